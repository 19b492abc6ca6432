"""The ladder of kyu and dan: what a place is worth, and where that leaves a player."""

from typing import NamedTuple

KYUS = DANS = 10
KYU_POINTS, DAN_POINTS = 60, 400
"""What it takes to go up."""
GAINS = {4: (40, 20, 0), 3: (60, 0)}
"""In an East game, for each place but the last. Equal players break even at 4 dan."""
KYU_LOSS, FIRST_DAN_LOSS, LOSS_PER_DAN = 10, 30, 10

_TOP = KYUS + DANS - 1


class Rank(NamedTuple):
    rung: int = 0
    """From 0, which is 10 kyu."""
    points: int = 0

    @property
    def is_dan(self) -> bool:
        return self.rung >= KYUS

    @property
    def number(self) -> int:
        """Kyu count down, and dan up."""
        return self.rung - KYUS + 1 if self.is_dan else KYUS - self.rung

    @property
    def goal(self) -> int:
        return DAN_POINTS if self.is_dan else KYU_POINTS

    @property
    def loss(self) -> int:
        return FIRST_DAN_LOSS + LOSS_PER_DAN * (self.number - 1) if self.is_dan else KYU_LOSS

    def plus(self, change: int) -> "Rank":
        points = self.points + change
        if points >= self.goal and self.rung < _TOP:
            return _fresh(self.rung + 1)
        if points < 0 and self.is_dan:
            return _fresh(self.rung - 1)
        return Rank(self.rung, max(0, min(points, self.goal)))


def _fresh(rung: int) -> Rank:
    return Rank(rung, DAN_POINTS // 2 if rung >= KYUS else 0)


class Climb(NamedTuple):
    """What one game did to a rank."""

    before: Rank
    after: Rank
    change: int
    forfeited: int = 0
    """The gain that the player would have had by playing alone and unaided."""


def climb(rank: Rank, place: int, players: int, *, is_long: bool, may_gain: bool) -> Climb:
    worth = (*GAINS[players], -rank.loss)[place - 1]
    if is_long:
        worth = worth * 3 // 2
    change = worth if may_gain else min(worth, 0)
    return Climb(rank, rank.plus(change), change, worth - change)
