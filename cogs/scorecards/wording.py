"""A scorecard's people, hands and payments in words."""

from dataclasses import dataclass
from functools import cached_property

from bot.riichi.scoreboard.board import Scoreboard
from bot.riichi.scoring import payments
from bot.riichi.scoring.points import STICK
from bot.scorecards.lines import Kind, Line, Value, transfers
from bot.scorecards.model import CardView
from bot.text import Words, escape
from bot.text.game.rows import dotted
from bot.text.game.table import round_name
from bot.text.markup import Markup, shorten
from cogs.common.score_sheets import told_apart

_LONGEST_LABEL = 14


@dataclass(frozen=True)
class Wording:
    say: Words
    view: CardView

    @cached_property
    def plain_names(self) -> list[str]:
        say, players = self.say, self.view.players
        names = [
            (each.name or say("club-anonymous")) if each else say("event-a-substitute")
            for each in players
        ]
        guests = [bool(each and each.name and not each.user_id) for each in players]
        order = sorted(range(len(names)), key=guests.__getitem__)
        marks = [say("club-guest") * guests[seat] for seat in order]
        apart = dict(zip(order, told_apart([names[seat] for seat in order], marks), strict=True))
        return [apart[seat] for seat in range(len(names))]

    @cached_property
    def names(self) -> list[Markup]:
        return [*map(escape, self.plain_names)]

    @cached_property
    def labels(self) -> list[str]:
        """For buttons. Names are cut short only if they can still be told apart."""
        short = [shorten(name, _LONGEST_LABEL) for name in self.plain_names]
        return short if len({*short}) == len(short) else self.plain_names

    def value(self, value: Value) -> str:
        if value.limit:
            return self.say(f"score-limit-{value.limit}", multiple=value.yakuman)
        return self.say("table-han-fu", han=value.han, fu=value.fu)

    def priced(self, value: Value, *, dealer: bool, tsumo: bool) -> str:
        """As it is announced, before honba."""
        due = payments(value.base, dealer=dealer, tsumo=tsumo, rules=self.view.card.rules)
        if not tsumo:
            return dotted(self.value(value), f"{due[0].points:,}")
        price = "/".join(str(each.points) for each in due)
        return dotted(self.value(value), self.say("table-all", points=price) if dealer else price)

    def ending(self, line: Line, *, plain: bool = False) -> list[str]:
        """A line for each winner, or else one."""
        say, names = self.say, self.plain_names if plain else self.names

        def named(message: str, seats: frozenset[int]) -> str:
            return say(message, names=[names[seat] for seat in sorted(seats)])

        match line.kind:
            case Kind.ABORT:
                return [say("table-abort")]
            case Kind.CHOMBO:
                return [named("table-was-chombo", line.offenders)]
            case Kind.DRAW if line.nagashi:
                return [named("table-was-nagashi", line.nagashi)]
            case Kind.DRAW:
                return [
                    named("table-was-draw", line.tenpai) if line.tenpai else say("table-was-noten")
                ]
        message, source = "table-was-tsumo" if line.is_tsumo else "table-was-ron", line.source or 0
        return [
            dotted(
                say(message, name=names[seat], source=names[source]),
                self.value(value) if value else "",
                *(named("table-was-pao", frozenset({each.seat})) for each in liabilities),
            )
            for seat, value, liabilities in line.winners
        ]

    def hand(self, line: Line, before: Scoreboard) -> list[str]:
        """How it ended, and who pays whom."""
        say, names = self.say, self.names
        paid = [
            say("table-takes-sticks", name=names[payee], count=points // STICK)
            if payer is None
            else say("table-pays", payer=names[payer], payee=names[payee], points=points)
            for payer, payee, points in transfers(
                before.after(line.ending, riichi=line.riichi).paid
            )
        ]
        if not paid:
            paid = [say("game-chombo-later" if line.offenders else "table-nobody-pays")]
        return [*self.ending(line), *paid]

    def last_hand(self) -> list[str]:
        card = self.view.card
        if not card.lines:
            return []
        before = card.boards[-2]
        lines = (f"> {line}" for line in self.hand(card.lines[-1], before))
        return [f"-# {round_name(self.say, before.header)}", *lines]
