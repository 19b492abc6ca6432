"""The private screens on which one person enters a hand, or changes the card."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

import discord

from bot.errors import RefusalError
from bot.riichi.scoreboard.board import MOST_WINNERS, Scoreboard
from bot.scorecards.drafts import Change, Draft, Pad, Step, Tap
from bot.scorecards.lines import Kind, Value
from bot.scorecards.service import Ticket
from bot.text.game.rows import dotted
from bot.text.game.table import round_name
from cogs.common import Reply, button, custom_id
from cogs.common.button_rows import Button, Control, unwrapped
from cogs.common.controls import known
from cogs.common.errands import BUILD_FOR
from cogs.common.fitting import content, menu
from cogs.common.limits import LAST_ROW, MOST_OPTIONS, ROW_WIDTH
from cogs.scorecards.card import BLUE, GREEN, GREY, MOVE, RED
from cogs.scorecards.wording import Wording

PAD = "table-pad"

Screen: TypeAlias = tuple[list[str], Sequence[Control]]

_USUAL_RON = (
    (1, 30),
    (1, 40),
    (2, 25),
    (2, 30),
    (2, 40),
    (2, 50),
    (3, 25),
    (3, 30),
    (3, 40),
    (3, 50),
    (4, 25),
    (4, 30),
)
_USUAL_TSUMO = (
    (1, 30),
    (1, 40),
    (2, 20),
    (2, 30),
    (2, 40),
    (3, 20),
    (3, 25),
    (3, 30),
    (3, 40),
    (4, 20),
    (4, 25),
    (4, 30),
)
_USUAL_LIMITS = (5, 30), (6, 30), (8, 30)
_USUAL_IN_ROW = 4
"""They wrap on a phone, in pairs."""
_HAN, _YAKUMAN = range(1, 14), range(1, 5)


def spell_ticket(ticket: Ticket) -> str:
    return ".".join(f"{number:x}" for number in ticket)


def read_ticket(text: str) -> Ticket:
    numbers = read_numbers(text, base=16)
    known(len(numbers), [len(Ticket._fields)])
    return Ticket(*numbers)


def read_numbers(text: str, base: int = 10) -> list[int]:
    try:
        return [known(int(part, base), range(2**63)) for part in text.split(".") if part]
    except ValueError:
        raise RefusalError("control-unknown") from None


@dataclass(frozen=True)
class PadScreen(Wording):
    pad: Pad

    def reply(self) -> Reply:
        lines, controls = {
            Step.MORE: self._more,
            Step.HANDS: self._hands,
            Step.ENDING: self._ending,
            Step.WINNER: self._winner,
            Step.WINNERS: self._winners,
            Step.SOURCE: self._source,
            Step.VALUE: self._value,
            Step.HAN: self._han,
            Step.FU: self._fu,
            Step.PAO: self._pao,
            Step.NAGASHI: self._nagashi,
            Step.CONFIRM: self._confirm,
        }[self._draft.step]()
        back = [self._tap(Tap.BACK, LAST_ROW)] if len(self.pad.drafts) > 1 else []
        heading = (
            []
            if self._draft.step in (Step.MORE, Step.HANDS)
            else [f"-# {round_name(self.say, self._before.header)}"]
        )
        return Reply(content([*heading, *lines]), controls=unwrapped([*controls, *back]))

    @property
    def _draft(self) -> Draft:
        return self.pad.draft

    @property
    def _before(self) -> Scoreboard:
        return self.view.card.boards[self._draft.at]

    @property
    def _ticket(self) -> str:
        return spell_ticket(Ticket(self.view.id, self.pad.id, self.pad.turn))

    @property
    def _seats(self) -> range:
        return range(len(self.names))

    @property
    def _most_winners(self) -> int:
        return min(MOST_WINNERS[self.view.card.rules.multiple_ron], len(self.names) - 1)

    def _button(
        self,
        label: str,
        tap: Tap,
        numbers: Iterable[int],
        row: int,
        style: discord.ButtonStyle = GREY,
    ) -> Button:
        return button(
            label, PAD, self._ticket, tap, ".".join(map(str, numbers)), style=style, row=row
        )

    def _tap(
        self, tap: Tap, row: int, style: discord.ButtonStyle = GREY, *, when: bool = True
    ) -> Button:
        made = self._button(self.say(f"table-{tap}"), tap, (), row, style)
        made.disabled = not when
        return made

    def _people(self, seats: Iterable[int], row: int = 0) -> list[Button]:
        return [self._button(self.labels[seat], Tap.SEAT, [seat], row, BLUE) for seat in seats]

    def _ticks(self, chosen: Collection[int], fixed: Collection[int] = ()) -> list[Button]:
        ticks = self._people(self._seats)
        for seat, tick in enumerate(ticks):
            tick.style, tick.disabled = BLUE if seat in chosen else GREY, seat in fixed
            tick.label = f"✓ {tick.label}" if seat in chosen else tick.label
        return ticks

    def _riichi(self) -> list[Button]:
        riichi, buttons = self._draft.line.riichi, []
        for seat, name in enumerate(self.labels):
            label = self.say("table-riichi-tick", name=name, declared=seat in riichi)
            buttons.append(
                self._button(label, Tap.RIICHI, [seat], 1, RED if seat in riichi else GREY)
            )
        return buttons

    def _rare_endings(self, row: int) -> list[Button]:
        rules = self.view.card.rules
        offered = {
            Tap.SEVERAL: self._most_winners > 1,
            Tap.PAO: bool(rules.pao),
            Tap.NAGASHI: rules.nagashi != "off",
            Tap.ABORT: bool(rules.aborts) or rules.multiple_ron == "double",
            Tap.CHOMBO: True,
        }
        return [self._tap(tap, row) for tap, is_offered in offered.items() if is_offered]

    def _more(self) -> Screen:
        card = self.view.card
        controls = [] if card.is_over else self._rare_endings(0)
        controls += [self._tap(Tap.HANDS, 1, BLUE)] if card.lines else []
        controls += [self._tap(Tap.STOP, 1, BLUE)] if card.lines and not card.is_over else []
        move = button(self.say("table-move"), MOVE, self.view.id, row=2)
        return [self.say("table-ask-more")], [*controls, move, self._tap(Tap.DISCARD, 2)]

    def _hands(self) -> Screen:
        """The latest first."""
        card = self.view.card
        options = [
            discord.SelectOption(
                label=round_name(self.say, card.boards[at].header),
                description=dotted(*self.ending(line, plain=True)),
                value=str(at),
            )
            for at, line in enumerate(card.lines)
        ][::-1]
        menus: list[Control] = []
        for row, start in enumerate(range(0, len(options), MOST_OPTIONS)):
            page = options[start : start + MOST_OPTIONS]
            title = f"{page[-1].label} – {page[0].label}" if page[1:] else page[0].label
            menus += menu(custom_id(PAD, self._ticket, Tap.HAND, row), title, page, row)
        return [self.say("table-ask-hand")], menus

    def _ending(self) -> Screen:
        usual = [self._tap(tap, 0, BLUE) for tap in (Tap.RON, Tap.TSUMO, Tap.DRAW)]
        return [self.say("table-ask-ending")], [*usual, *self._rare_endings(1)]

    def _winner(self) -> Screen:
        return [self.say("table-ask-winner")], self._people(self._seats)

    def _winners(self) -> Screen:
        chosen = [each.seat for each in self._draft.line.winners]
        onward = self._tap(Tap.NEXT, LAST_ROW, GREEN, when=1 < len(chosen) <= self._most_winners)
        return [self.say("table-ask-winners", most=self._most_winners)], [
            *self._ticks(chosen),
            onward,
        ]

    def _source(self) -> Screen:
        winners = [each.seat for each in self._draft.line.winners]
        controls = self._people(seat for seat in self._seats if seat not in winners)
        if self._draft.began_with is Tap.PAO:
            controls.append(self._button(self.say("table-tsumo"), Tap.SEAT, winners, 1, BLUE))
        return [
            self.say("table-ask-source", names=[self.names[seat] for seat in winners])
        ], controls

    def _priced(self, value: Value, tap: Tap, numbers: Iterable[int], row: int) -> Button:
        winner, line = self._draft.unvalued, self._draft.line
        is_dealer = winner is not None and winner.seat == self._before.header.dealer
        return self._button(
            self.priced(value, dealer=is_dealer, tsumo=line.is_tsumo), tap, numbers, row
        )

    def _asking(self, message: str) -> list[str]:
        winner = self._draft.unvalued
        assert winner
        return [self.say(message, name=self.names[winner.seat])]

    def _value(self) -> Screen:
        rules = self.view.card.rules
        usual = _USUAL_TSUMO if self._draft.line.is_tsumo else _USUAL_RON
        counts = {
            Value.counted(han, fu, rules): (han, fu)
            for han, fu in (*usual, *_USUAL_LIMITS)
            if han >= rules.min_han
        }
        controls = [
            self._priced(value, Tap.VALUE, counts[value], place // _USUAL_IN_ROW)
            for place, value in enumerate(sorted(counts, key=counts.__getitem__))
        ]
        if not rules.aotenjou:
            row = len(controls) // _USUAL_IN_ROW
            controls.append(self._priced(Value.of_yakuman(1, rules), Tap.YAKUMAN, [1], row))
        tiles = button(
            self.say("table-tiles"), BUILD_FOR, 0, self._ticket, style=BLUE, row=LAST_ROW
        )
        return self._asking("table-ask-value"), [*controls, tiles, self._tap(Tap.OTHER, LAST_ROW)]

    def _han(self) -> Screen:
        rules = self.view.card.rules
        controls = [
            self._button(str(han), Tap.HAN, [han], place // ROW_WIDTH)
            for place, han in enumerate(_HAN[rules.min_han - 1 :])
        ]
        for multiple in () if rules.aotenjou else _YAKUMAN:
            label = self.value(Value.of_yakuman(multiple, rules))
            controls.append(self._button(label, Tap.YAKUMAN, [multiple], LAST_ROW - 1))
        return self._asking("table-ask-han"), controls

    def _fu(self) -> Screen:
        """Of those that reach a limit, only the first."""
        han, rules = self._draft.han, self.view.card.rules
        least: dict[Value, int] = {}
        for fu in self._draft.possible_fu(han):
            least.setdefault(Value.counted(han, fu, rules), fu)
        return self._asking("table-ask-value"), [
            self._priced(value, Tap.VALUE, [han, fu], place // _USUAL_IN_ROW)
            for place, (value, fu) in enumerate(least.items())
        ]

    def _pao(self) -> Screen:
        say, line, rules = self.say, self._draft.line, self.view.card.rules
        menus: list[Control] = []
        for row, winner in enumerate(line.winners):
            options = [
                discord.SelectOption(
                    label=dotted(self.plain_names[seat], say(f"yaku-{cause}")),
                    value=f"{winner.seat}.{seat}.{rules.pao.index(cause)}",
                    description=say("table-pao-off")
                    if (seat, cause) in (each[:2] for each in winner.liabilities)
                    else None,
                )
                for cause, seat in product(line.pao_causes(winner, rules), self._seats)
                if seat != winner.seat
            ]
            title = say("table-pao-for", name=self.plain_names[winner.seat])
            menus += menu(custom_id(PAD, self._ticket, Tap.LIABLE, row), title, options, row)
        return [say("table-ask-pao")], menus

    def _nagashi(self) -> Screen:
        chosen = self._draft.line.nagashi
        onward = self._tap(Tap.NEXT, LAST_ROW, GREEN, when=bool(chosen))
        return [self.say("table-ask-nagashi")], [*self._ticks(chosen), onward]

    def _confirm(self) -> Screen:
        say, draft, line = self.say, self._draft, self._draft.line
        if draft.change not in (Change.ADD, Change.REPLACE, Change.INSERT):
            about = self.ending(line) if draft.change in (Change.UNDO, Change.REMOVE) else []
            lines = [say(f"table-ask-{draft.change}"), *about, *self._effects()]
            return lines, [
                self._tap(Tap.CONFIRM, LAST_ROW, RED if draft.change is Change.DISCARD else GREEN)
            ]
        lines = [*self.hand(line, self._before), *self._effects()] if draft.is_complete else []
        controls: list[Control] = []
        if line.kind is Kind.CHOMBO:
            lines.append(say("table-ask-chombo"))
            controls += self._ticks(line.offenders)
        elif line.kind is Kind.DRAW and not (
            line.nagashi and self.view.card.rules.nagashi == "win"
        ):
            lines.append(say("table-ask-tenpai"))
            controls += [*self._ticks(line.tenpai, line.riichi), *self._riichi()]
        else:
            lines.append(f"-# {say('table-check-riichi')}")
            controls += self._riichi()
        if draft.may_have_pao(self.view.card):
            controls.append(self._tap(Tap.PAO, 2))
        if draft.change is Change.REPLACE and draft.began_with is Tap.MORE:
            controls += [
                self._tap(Tap.REDO, 3, BLUE),
                self._tap(Tap.REMOVE, 3),
                self._tap(Tap.INSERT, 3),
            ]
        return lines, [*controls, self._tap(Tap.CONFIRM, LAST_ROW, GREEN, when=draft.is_complete)]

    def _effects(self) -> list[str]:
        """What a correction does to the scores as they now stand, and to later hands."""
        say, draft, old = self.say, self._draft, self.view.card
        added = {Change.REPLACE: 0, Change.INSERT: 1, Change.REMOVE: -1}.get(draft.change)
        if added is None:
            return []
        new = draft.applied_to(old)
        scores = zip(self.names, old.now.scores, new.now.scores, strict=True)
        lines = [f"> {name} {was:,} → **{now:,}**" for name, was, now in scores if was != now]
        if lost := len(old.lines) + added - len(new.lines):
            lines.append(say("table-hands-lost", count=lost))
        return lines
