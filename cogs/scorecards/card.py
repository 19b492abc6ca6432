"""A scorecard's public message: its seats, its game in play, or its result."""

from dataclasses import dataclass

import discord

from bot.riichi.scoreboard.comeback import place_of
from bot.riichi.scoreboard.schedule import is_all_last
from bot.riichi.tiles import Wind
from bot.scorecards.drafts import Tap
from bot.text import escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from bot.text.game.table import needs_lines, round_name
from bot.text.rules import rules_name, value_name
from cogs.common import Reply, button, custom_id
from cogs.common.button_rows import Button, Control, unwrapped
from cogs.common.fitting import content, menu
from cogs.common.real_tables import time_line
from cogs.scorecards.wording import Wording

SIT, VACATE, GUESTS = "table-sit", "table-vacate", "table-guests"
BEGIN, CANCEL, AGAIN, MOVE = "table-begin", "table-cancel", "table-again", "table-move"
RIICHI, ENTER, FILE = "table-riichi", "table-enter", "table-file"
GREY, BLUE = discord.ButtonStyle.secondary, discord.ButtonStyle.primary
GREEN, RED = discord.ButtonStyle.success, discord.ButtonStyle.danger


@dataclass(frozen=True)
class Card(Wording):
    def reply(self) -> Reply:
        card = self.view.card
        show = self._over if card.is_over else self._playing if card.has_begun else self._seating
        lines, controls = show()
        return Reply(content(lines), controls=unwrapped(controls))

    def discarded(self, by: str) -> Reply:
        """It keeps the scores, so that nobody can make a game vanish."""
        heading = self.say("table-discarded", name=escape(by))
        return Reply(content([heading, *(self._scores() if self.view.card.lines else ())]))

    def _terms(self) -> list[str]:
        say, view, card = self.say, self.view, self.view.card
        where = [escape(view.tournament.format.name)] if view.tournament else []
        terms = [rules_name(say, card.choice), value_name(say, "length", card.rules.length)]
        if view.table:
            seated, pairing = view.table
            name = say("event-round", number=seated.number, final=seated.is_final)
            return [f"-# {dotted(*where, name, say('event-table', number=pairing.number))}"]
        apart = [say("table-unranked")] if view.tournament and not view.is_ranked else []
        return [f"-# {dotted(*where, *terms, *apart)}"]

    def _seating(self) -> tuple[list[str], list[Control]]:
        say, view = self.say, self.view
        lines = [f"### {say('table-seating')}", *self._terms()]
        controls: list[Control] = []
        taken = []
        for wind, player in zip(Wind, view.players, strict=False):
            name = self.names[wind] if player else say("table-free-seat")
            lines.append(say("event-seat", wind=wind, name=name))
            style = GREY if player else BLUE
            controls.append(button(say.wind(wind), SIT, view.id, wind.value, style=style, row=0))
            if player:
                taken.append(
                    discord.SelectOption(
                        label=self.plain_names[wind], value=str(view.card.seats[wind])
                    )
                )
        can_begin = view.card.can_begin
        start = say(
            "table-begin-three" if can_begin and len(taken) < len(view.players) else "table-begin"
        )
        controls += [
            button(
                start,
                BEGIN,
                view.id,
                view.card.revision,
                style=GREEN,
                row=1,
                disabled=not can_begin,
            ),
            button(say("table-guests"), GUESTS, view.id, row=1, disabled=all(view.players)),
            button(say("club-cancel"), CANCEL, view.id, row=1),
            *menu(custom_id(VACATE, view.id), say("table-vacate"), taken, row=2),
        ]
        return [*lines, f"-# {say('table-seating-hint')}"], controls

    def _scores(self) -> list[str]:
        say, card, lines = self.say, self.view.card, []
        now = card.now
        for seat, score in enumerate(now.scores):
            wind = say.wind(now.wind(seat))
            place = say("game-place", place=place_of(seat, now.scores, card.rules))
            lines.append(
                dotted(
                    say("table-dealer", wind=wind) if seat == now.dealer else wind,
                    self.names[seat],
                    f"**{score:,}**",
                    place if len({*now.scores}) > 1 else "",
                    say("game-in-riichi") if seat in card.riichi else "",
                )
            )
        return lines

    def _playing(self) -> tuple[list[str], list[Control]]:
        say, view, card = self.say, self.view, self.view.card
        now, is_last = card.now, is_all_last(card.board.header, card.rules)
        heading = dotted(
            round_name(say, now),
            say("game-sticks", count=now.sticks) if now.sticks else "",
            say("game-all-last") if is_last else "",
        )
        lines = [f"### {heading}", *self._terms(), *self._scores(), *self.last_hand()]
        for seat, name in enumerate(self.names) if is_last and card.lines else ():
            if needs := needs_lines(say, now, seat, card.rules, self.names):
                lines += [f"-# **{name}**", *(f"-# {each}" for each in needs)]
        if view.table and (ends_at := view.table[0].ends_at):
            lines.append(time_line(say, ends_at))
        marks = [
            button(
                label,
                RIICHI,
                view.id,
                card.revision,
                seat,
                seat not in card.riichi,
                style=RED if seat in card.riichi else GREY,
                row=0,
            )
            for seat, label in enumerate(self.labels)
        ]
        endings = [self._enter(tap, 1, BLUE) for tap in (Tap.RON, Tap.TSUMO, Tap.DRAW)]
        hint = [] if is_last else [f"-# {say('table-riichi-hint')}"]
        return [*lines, *hint], [*marks, *endings, *self._mending(2)]

    def _over(self) -> tuple[list[str], list[Control]]:
        say, view, card = self.say, self.view, self.view.card
        lines, header = [f"### {say('table-over')}", *self._terms()], card.board.header
        for each in sorted(card.board.standings, key=lambda each: each.place):
            place, result = say("game-place", place=each.place), f"**{tenths(each.result)}**"
            score = f"{header.scores[each.seat]:,}"
            lines.append(dotted(place, self.names[each.seat], score, result))
        if header.sticks:
            lines.append(f"-# {say('club-sticks', count=header.sticks)}")
        if card.result:
            again = button(say("table-again", players=len(card.seats)), AGAIN, view.id)
            return [*lines, say("event-booked", number=str(card.result))], [again]
        author = escape(view.author.name or say("club-anonymous"))
        lines += [*self.last_hand(), say("table-file-hint", name=author)]
        file = button(say("table-file"), FILE, view.id, card.revision, style=GREEN, row=0)
        return lines, [file, *self._mending(0)]

    def _mending(self, row: int) -> list[Button]:
        card = self.view.card
        undo = self._enter(Tap.UNDO, row)
        undo.disabled = not (card.lines or card.is_stopped)
        return [undo, self._enter(Tap.MORE, row)]

    def _enter(self, tap: Tap, row: int, style: discord.ButtonStyle = GREY) -> Button:
        fields = self.view.id, self.view.card.revision, tap
        return button(self.say(f"table-{tap}"), ENTER, *fields, style=style, row=row)
