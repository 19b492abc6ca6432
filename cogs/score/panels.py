"""The builder's screens. Each control holds the whole builder as it will be once it is used."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import discord

from bot import render
from bot.reading import building
from bot.reading.hands import Assumption
from bot.riichi.hand import ANY_RIICHI, HAND_SIZE, Condition, Meld, MeldType
from bot.riichi.notation import write_tiles
from bot.riichi.scoring.pao import pao_cause
from bot.riichi.scoring.scorer import wait_kinds
from bot.riichi.tiles import SUITS, Tile, Wind
from bot.text.markup import shorten
from bot.text.reading import difference, meld_name, notation, reading_lines
from bot.text.score import tiles_text
from cogs.common import Audience, Picture, Reply, button, custom_id
from cogs.common.button_rows import unwrapped
from cogs.common.emojis import TileEmojis
from cogs.common.errands import BUILD_FOR
from cogs.common.limits import LAST_ROW, LONGEST_BUTTON_LABEL, MOST_OPTIONS, ROW_WIDTH
from cogs.score.builder import PREFIX, Builder, Panel
from cogs.score.query import Query

_MOST_READING_BUTTONS = 3
_COUNTS = range(13)
_CALLS = {
    Panel.CHI: MeldType.CHI,
    Panel.PON: MeldType.PON,
    Panel.OPEN_KAN: MeldType.OPEN_KAN,
    Panel.CLOSED_KAN: MeldType.CLOSED_KAN,
}
_DORA_FIELDS = {
    Panel.DORA: ("indicators", "extra_dora"),
    Panel.URA: ("ura_indicators", "extra_ura"),
}
_WIN = (Assumption.RON, Assumption.WINNING_TILE)
_ON, _GO = discord.ButtonStyle.primary, discord.ButtonStyle.success


def panel_reply(
    audience: Audience,
    emojis: TileEmojis,
    builder: Builder,
    preset: str,
    doubt: str = "",
    others: Sequence[Query] = (),
    *,
    ticket: str = "",
) -> Reply:
    """`doubt` says why a line was not scored outright, and `others` are its other readings.

    With an errand's `ticket`, how the hand was won and what is on the table cannot be changed.
    """
    reply = _Panel(audience, emojis, builder, preset, ticket).reply(others)
    return replace(reply, content=f"{doubt}\n{reply.content}".lstrip())


class _Panel:
    def __init__(
        self, audience: Audience, emojis: TileEmojis, builder: Builder, preset: str, ticket: str
    ) -> None:
        self._audience = audience
        self._say = audience.say
        self._emojis = emojis
        self._builder = builder
        self._is_errand = bool(ticket)
        self._prefix, self._tag = (BUILD_FOR, ticket) if ticket else (PREFIX, preset)
        self._rules = audience.choice_or(preset).rules
        self._parsed = builder.query.parsed(self._rules)
        self._hand = self._parsed.hand
        self._controls: list[discord.ui.Item[Any]] = []

    def reply(self, others: Sequence[Query]) -> Reply:
        panel, hand, say = self._builder.panel, self._hand, self._say
        building.check_so_far(hand, self._rules)
        if panel is Panel.CARD:
            prompt = self._card(others)
        elif panel is Panel.DETAILS:
            prompt = self._details()
        elif panel in _DORA_FIELDS:
            prompt = self._indicators(*_DORA_FIELDS[panel])
        elif panel in _CALLS:
            prompt = self._call(_CALLS[panel])
        else:
            prompt = self._tiles() if hand.surplus else self._waits()
        controls = unwrapped(self._controls)
        if not hand.tiles:
            return Reply(prompt, controls=controls)
        code = write_tiles(hand.concealed, hand.melds) if hand.surplus else notation(self._parsed)
        picture = None
        if self._audience.pictures:
            is_whole = panel in (Panel.CARD, Panel.DETAILS)
            draw = render.question_picture if is_whole else render.hand_picture
            png = draw(hand, index=self._audience.tile_index, locale=say.locale)
            picture = Picture(png, say("score-alt", tiles=code))
        if picture and panel is Panel.CARD:
            return Reply(prompt, picture, controls)
        return Reply(f"{prompt}\n`{code}`", picture, controls)

    def _is_possible(self, builder: Builder) -> bool:
        return building.could_be(builder.hand(self._rules), self._rules)

    def _button(self, label: str, then: Builder | None, row: int, **looks: Any) -> None:
        """It is disabled if it leads nowhere, or to a hand that could not be."""
        if then and not self._is_possible(then):
            then = None
        fields = (len(self._controls), self._tag, then.pack() if then else "")
        self._controls.append(
            button(label, self._prefix, *fields, row=row, disabled=not then, **looks)
        )

    def _select(self, title: str, options: Sequence[tuple[str, Builder]], row: int) -> None:
        possible = {then.pack(): label for label, then in options if self._is_possible(then)}
        items = [discord.SelectOption(label=label, value=then) for then, label in possible.items()]
        if items:
            name = custom_id(self._prefix, len(self._controls), self._tag, "")
            self._controls.append(
                discord.ui.Select(
                    custom_id=name, placeholder=title, options=items[:MOST_OPTIONS], row=row
                )
            )

    def _tile_button(self, tile: Tile, then: Builder | None, row: int, label: str = "") -> None:
        """Five fit across a phone with an emoji or a label, but not with both."""
        in_words = label or not self._audience.pictures
        emoji = None if in_words else self._emojis.get(tile, index=self._audience.tile_index)
        self._button(label or ("" if emoji else self._say.tile(tile)), then, row, emoji=emoji)

    def _keyboard(self, keys: Iterable[tuple[Tile, str, Builder]]) -> None:
        """Two suits, each on its own two rows, and the button that turns to the other two."""
        builder, keys = self._builder, list(keys)
        first_row = 0
        for suit in SUITS[2:] if builder.second_page else SUITS[:2]:
            shown = [key for key in keys if key[0].suit == suit]
            for place, (tile, label, then) in enumerate(shown):
                self._tile_button(tile, then, first_row + place // ROW_WIDTH, label)
            first_row += -(-len(shown) // ROW_WIDTH)
        turned = replace(builder, second_page=not builder.second_page)
        other = self._say("builder-page", second=turned.second_page)
        self._button(other, turned, LAST_ROW, style=_ON)

    def _undo(self, row: int) -> None:
        builder = self._builder
        then = builder.without(builder.pieces[-1]) if builder.pieces else None
        self._button(self._say("builder-undo"), then, row)

    def _tiles(self) -> str:
        builder, say, missing = self._builder, self._say, -self._hand.surplus
        self._keyboard((tile, "", builder.adding(tile)) for tile in building.faces(self._rules))
        calls = [Panel.CHI, Panel.PON, Panel.OPEN_KAN][self._rules.players == 3 :]
        for panel in calls:
            label = say("builder-kan" if panel is Panel.OPEN_KAN else f"builder-{_CALLS[panel]}")
            self._button(label, builder.at(panel) if missing >= 3 else None, LAST_ROW)
        self._kita(LAST_ROW - 1)  # With three players, neither page fills that row.
        self._undo(LAST_ROW)
        if not builder.pieces:
            return say("builder-start")
        return say("builder-tiles", count=HAND_SIZE - missing)

    def _kita(self, row: int) -> None:
        """It counts up, and round to none."""
        if self._rules.has_kita:
            more = self._builder.stating(kita=self._hand.kita + 1)
            then = more if self._is_possible(more) else self._builder.stating(kita=0)
            self._button(self._say("builder-kita", count=self._hand.kita), then, row)

    def _call(self, call: MeldType) -> str:
        builder, say = self._builder, self._say
        keys = []
        for meld in building.melds_of(call, self._rules):
            label = say.tile(Tile(meld.kind))
            if call is MeldType.CHI:
                label = tiles_text(say, (Tile(each.kind) for each in meld.tiles))
            if not meld.is_kan:
                label += "".join(f" ({say.tile(each)})" for each in meld.tiles if each.red)
            keys.append((meld.tiles[0], label, builder.adding(meld)))
        self._keyboard(keys)
        if builder.panel in (Panel.OPEN_KAN, Panel.CLOSED_KAN):
            other = Panel.CLOSED_KAN if builder.panel is Panel.OPEN_KAN else Panel.OPEN_KAN
            self._button(say(f"builder-{_CALLS[other]}"), builder.at(other), LAST_ROW)
        self._button(say("builder-back"), builder.at(Panel.TILES), LAST_ROW)
        return say(f"builder-ask-{call}")

    def _waits(self) -> str:
        builder, say, hand = self._builder, self._say, self._hand
        kinds = wait_kinds(hand, self._rules)
        wins = {
            tile: builder.stating(*_WIN, winning=tile).back()
            for tile in building.faces(self._rules)
            if tile.kind in kinds
        }
        offered = [tile for tile, then in wins.items() if self._is_possible(then)]
        for place, tile in enumerate(offered):
            self._tile_button(tile, wins[tile], place // ROW_WIDTH)
        row = -(-len(offered) // ROW_WIDTH)
        if offered:
            self._win_and_riichi(row, can_flip=not self._is_errand)
        if offered and not self._is_errand:
            waiting = builder.stating(tsumo=False).back()
            self._button(say("builder-values"), waiting, row)
        self._undo(row)
        self._select(say("builder-take-back"), [*self._removals()], row + 1)
        if row + 2 <= LAST_ROW:
            self._select(say("builder-mark-call"), [*self._markings()], row + 2)
        if not offered:
            return say("builder-none-left" if kinds else "builder-not-tenpai")
        return say("builder-waits", tsumo=hand.tsumo)

    def _win_and_riichi(self, row: int, *, can_flip: bool) -> None:
        builder, say, hand = self._builder, self._say, self._hand
        if can_flip:
            flipped = replace(builder, rest=builder.rest.with_win_flipped())
            self._button(say("score-to-ron" if hand.tsumo else "score-to-tsumo"), flipped, row)
        if hand.is_closed:
            label = say("score-remove-riichi" if hand.in_riichi else "score-add-riichi")
            self._button(label, builder.in_riichi(not hand.in_riichi), row)

    def _removals(self) -> Iterator[tuple[str, Builder]]:
        for tile in self._hand.concealed:
            yield self._say.tile(tile), self._builder.without(tile)
        for meld in self._hand.melds:
            yield meld_name(self._say, meld), self._builder.without(meld)

    def _markings(self) -> Iterator[tuple[str, Builder]]:
        """Only those that leave the hand waiting, which are the ones that can have been meant."""
        for meld in building.sets_within(self._hand):
            then = self._builder.without(*meld.tiles[:3]).adding(meld).at(self._builder.panel)
            hand = then.hand(self._rules)
            waits = wait_kinds(hand, self._rules)
            if hand.winning.kind in waits if hand.winning else waits:
                yield meld_name(self._say, meld), then

    def _indicators(self, row_field: str, count_field: str) -> str:
        """Dora are given by their indicators or by a count, so each clears the other."""
        builder, say = self._builder, self._say
        row, count = getattr(self._hand, row_field), getattr(self._hand, count_field)

        def answer(indicators: Sequence[Tile], extra: int) -> Builder:
            changed = builder.stating(**{row_field: indicators, count_field: extra})
            return changed.back()

        self._keyboard((tile, "", answer((*row, tile), 0)) for tile in building.faces(self._rules))
        self._button(say("builder-one-more", count=count + 1), answer((), count + 1), LAST_ROW)
        self._button(say("builder-clear"), answer((), 0) if row or count else None, LAST_ROW)
        self._button(say("builder-back"), builder.back(), LAST_ROW)
        return say("builder-ask-dora" if builder.panel is Panel.DORA else "builder-ask-ura")

    def _card(self, others: Sequence[Query]) -> str:
        """A guess at a typed line. It shows no points, which only Score does."""
        builder, say, hand = self._builder, self._say, self._hand
        has_tiles = not builder.rest.nagashi
        self._button(say("builder-done"), builder.at(Panel.ANSWER), 0, style=_GO)
        self._other_readings(others, 1)
        row = 2 if len(others) > _MOST_READING_BUTTONS else 1
        if has_tiles:
            self._win_and_riichi(row if others else 0, can_flip=bool(hand.winning))
            self._edit_tiles(row)
            self._button(say("score-dora"), builder.at(Panel.DORA), row)
        self._button(say("builder-more"), builder.at(Panel.DETAILS), row)
        self._select(say("builder-winds"), [*self._winds()], row + 1)
        if has_tiles:
            self._select(say("builder-conditions"), [*self._conditions()], row + 2)
            if row + 3 <= LAST_ROW:
                self._select(
                    say("builder-calls"), [*self._unmarkings(), *self._markings()], row + 3
                )
        reading = reading_lines(say, self._parsed, self._rules.players)
        return "\n".join([*reading, say("builder-card")])

    def _other_readings(self, others: Sequence[Query], row: int) -> None:
        """Each is scored as soon as it is picked. A few stand beside Score, and more in a menu."""
        say, rules = self._say, self._rules
        options = []
        for other in others:
            apart = difference(say, other.parsed(rules), self._parsed, rules.players)
            label = shorten(say("builder-score-as", reading=apart), LONGEST_BUTTON_LABEL)
            options.append((label, Builder.editing(other, Panel.ANSWER)))
        if len(options) > _MOST_READING_BUTTONS:
            self._select(say("builder-other-readings"), options, row)
        else:
            for label, then in options:
                self._button(label, then, 0, style=_ON)

    def _winds(self) -> Iterator[tuple[str, Builder]]:
        builder, say = self._builder, self._say
        for wind in Wind:
            label = say("score-seat", wind=wind, dealer=wind is Wind.EAST)
            yield label, builder.stating(Assumption.SEAT, seat=wind)
        for wind in () if builder.rest.nagashi else Wind:
            yield say("score-round", wind=wind), builder.stating(Assumption.ROUND, round=wind)

    def _unmarkings(self) -> Iterator[tuple[str, Builder]]:
        """A chi or a pon back into the hand, or a kan the other way round."""
        for meld in self._hand.melds:
            rest = self._builder.without(meld)
            if meld.is_kan:
                other = Meld(MeldType.CLOSED_KAN if meld.is_open else MeldType.OPEN_KAN, meld.tiles)
                yield meld_name(self._say, other), rest.adding(other).back()
            else:
                label = self._say("builder-not-called", tiles=tiles_text(self._say, meld.tiles))
                yield label, replace(rest, pieces=(*rest.pieces, *meld.tiles))

    def _edit_tiles(self, row: int) -> None:
        then = self._builder.stating(*_WIN, winning=None).at(Panel.TILES)
        self._button(self._say("builder-edit-tiles"), then, row)

    def _details(self) -> str:
        builder, say, hand = self._builder, self._say, self._hand
        has_tiles = not builder.rest.nagashi
        if builder.rest.pending:
            self._button(say("builder-back"), builder.back(), 0)
        elif has_tiles:
            self._edit_tiles(0)
        if has_tiles:
            self._button(say("score-dora"), builder.at(Panel.DORA), 0)
            if hand.in_riichi:
                self._button(say("score-ura"), builder.at(Panel.URA), 0)
            self._kita(0)
        self._button(say("builder-done"), builder.at(Panel.ANSWER), 0, style=_GO)
        if has_tiles:
            self._select(say("builder-conditions"), [*self._conditions()], 1)
            self._select(say("builder-reds"), [*self._reds()], 2)
        for row, field in enumerate(() if self._is_errand else ("honba", "sticks"), 3):
            name = f"builder-{field}"
            counts = [(say(name, count=each), builder.stating(**{field: each})) for each in _COUNTS]
            self._select(say(name, count=getattr(hand, field)), counts, row)
        reading = reading_lines(say, self._parsed, self._rules.players)
        return "\n".join([say("builder-details"), *reading])

    def _conditions(self) -> Iterator[tuple[str, Builder]]:
        hand = self._hand
        for condition in building.conditions_for(hand, self._rules):
            conditions = hand.conditions ^ {condition}
            if condition in ANY_RIICHI:
                conditions -= ANY_RIICHI - {condition}
            then = self._builder.stating(conditions=conditions)
            change = "builder-remove" if condition in hand.conditions else "builder-add"
            label = self._say(change, name=Condition(condition))
            yield label, then.in_riichi(not ANY_RIICHI.isdisjoint(conditions))
        query = self._builder.rest
        if query.pao or pao_cause(hand, self._rules):
            change = "builder-remove" if query.pao else "builder-add"
            label = self._say(change, name=self._say("builder-pao"))
            yield label, replace(self._builder, rest=replace(query, pao=not query.pao))

    def _reds(self) -> Iterator[tuple[str, Builder]]:
        for tile in sorted(set(self._hand.tiles)):
            other = Tile(tile.kind, plain=tile.red)
            if other in self._rules.tile_set:
                label = f"{self._say.tile(tile)} → {self._say.tile(other)}"
                yield label, self._builder.swapping(tile, other)
