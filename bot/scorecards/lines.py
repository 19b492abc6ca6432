"""One line of a scorecard: how a hand ended, as the people at the table say it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import NamedTuple, Self

from bot.riichi.rules import Pao, Rules
from bot.riichi.scoreboard.board import Scoreboard
from bot.riichi.scoreboard.endings import Abort, Chombo, Draw, Ending, Liability, Win
from bot.riichi.scoreboard.payments import Deltas
from bot.riichi.scoring import Limit, Score, base_points, payments, yakuman_base


class Value(NamedTuple):
    """`fu` is 0 where they make no difference. Only tiles that were scored give `yaku`."""

    base: int
    han: int = 0
    fu: int = 0
    limit: Limit | None = None
    yakuman: int = 0
    yaku: tuple[str, ...] = ()

    @classmethod
    def counted(cls, han: int, fu: int, rules: Rules) -> Self:
        base, limit = base_points(han, fu, rules)
        return cls(base, han, 0 if limit else fu, limit)

    @classmethod
    def of_yakuman(cls, multiple: int, rules: Rules) -> Self:
        return cls(yakuman_base(multiple, rules), limit=Limit.YAKUMAN, yakuman=multiple)

    @classmethod
    def scored(cls, score: Score) -> Self:
        yaku = tuple(sorted(score.yaku, key=lambda name: -score.yaku[name]))
        return cls(score.base, score.han, score.fu, score.limit, score.yakuman, yaku)

    def points(self, rules: Rules, *, dealer: bool, tsumo: bool) -> int:
        """Before honba and sticks."""
        due = payments(self.base, dealer=dealer, tsumo=tsumo, rules=rules)
        return sum(each.count * each.points for each in due)


class Winner(NamedTuple):
    """`value` is None until it has been entered."""

    seat: int
    value: Value | None = None
    liabilities: tuple[Liability, ...] = ()


class Kind(StrEnum):
    WIN = auto()
    DRAW = auto()
    ABORT = auto()
    CHOMBO = auto()


class Line(NamedTuple):
    """It holds no payment, so that it follows a correction that changes who dealt.

    `source` dealt in, or is the winner of a tsumo.
    """

    kind: Kind = Kind.WIN
    winners: tuple[Winner, ...] = ()
    source: int | None = None
    riichi: frozenset[int] = frozenset()
    tenpai: frozenset[int] = frozenset()
    nagashi: frozenset[int] = frozenset()
    offenders: frozenset[int] = frozenset()

    @property
    def is_tsumo(self) -> bool:
        return any(winner.seat == self.source for winner in self.winners)

    @property
    def ending(self) -> Ending:
        match self.kind:
            case Kind.DRAW:
                return Draw(sorted(self.tenpai), sorted(self.nagashi))
            case Kind.ABORT:
                return Abort()
            case Kind.CHOMBO:
                return Chombo(sorted(self.offenders))
        return [
            Win(seat, self.source, value.base, liabilities)
            for seat, value, liabilities in self.winners
            if value and self.source is not None
        ]

    def pao_causes(self, winner: Winner, rules: Rules) -> list[Pao]:
        """What someone could be liable for in this win."""
        if (value := winner.value) is None:
            return []
        if value.yaku:
            return [yaku for yaku in rules.pao if yaku in value.yaku]
        return [
            yaku for yaku in rules.pao if (self.is_tsumo if yaku == "rinshan" else value.yakuman)
        ]


class Transfer(NamedTuple):
    """Without a `payer`, it is the riichi sticks on the table."""

    payer: int | None
    payee: int
    points: int


def transfers(paid: Iterable[Deltas]) -> Iterator[Transfer]:
    """Who hands what to whom."""
    for row in paid:
        debts = {seat: -delta for seat, delta in enumerate(row) if delta < 0}
        for payee, due in enumerate(row):
            for payer, debt in debts.items():
                if (points := min(debt, due)) > 0:
                    yield Transfer(payer, payee, points)
                    debts[payer], due = debt - points, due - points
            if due > 0:
                yield Transfer(None, payee, due)


def boards_of(lines: Iterable[Line], rules: Rules) -> list[Scoreboard]:
    """The scoreboard before each line, and after the last. It stops where the game does."""
    boards = [Scoreboard(rules)]
    for line in lines:
        if boards[-1].is_over:
            break
        boards.append(boards[-1].after(line.ending, riichi=line.riichi))
    return boards
