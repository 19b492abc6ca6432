"""The worth of a move in points: what it may win, less what it may cost."""

from typing import NamedTuple

from bot.riichi.efficiency import TENPAI, spare_bits, useful_bits
from bot.riichi.hand import Meld
from bot.riichi.players.kindsets import members
from bot.riichi.players.situation import Situation, without
from bot.riichi.players.strong.appraisal import Appraiser
from bot.riichi.players.strong.opponents import Opponent, read_opponents
from bot.riichi.players.strong.prospects import Holding, Prospect
from bot.riichi.players.strong.race import Leg, Race
from bot.riichi.players.strong.stakes import stakes_at
from bot.riichi.players.strong.supply import Supply
from bot.riichi.tiles import Tile

_SECOND_ROUTE = 0.15
"""What an equally good route in reserve adds."""
_REAL_THREAT = 0.5


class Candidate(NamedTuple):
    """A discard, or keeping the hand as it is. `risk` is the chance of dealing in with it."""

    worth: float
    tile: Tile | None
    prospect: Prospect
    risk: float
    promise: float
    """What the hand that it leaves would be worth with no danger about."""


class Judge:
    """All that is read from the table once, for every move of a decision."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.opponents = read_opponents(situation)
        self.supply = Supply(situation)
        self.stakes = stakes_at(situation.table, situation.me.seat)
        self.race = Race(situation, self.opponents, self.supply, self.stakes)
        self.appraiser = Appraiser(situation, self.supply, self.stakes, self.race)

    @property
    def threat(self) -> Opponent | None:
        """The most fearsome of the opponents who are probably tenpai."""
        return next((each for each in self.opponents if each.tenpai >= _REAL_THREAT), None)

    def standing_pat(
        self, row: tuple[Tile, ...], melds: tuple[Meld, ...], before: int, *, riichi: bool = False
    ) -> Candidate:
        """A hand that waits for its draw, with `before` players to move first."""
        holding = Holding(self.appraiser, row, melds)
        found = holding.prospects(None, holding.routes, search=True, riichi=riichi)
        return self.weigh(holding, None, found, before)

    def weigh(
        self, holding: Holding, tile: Tile | None, found: list[Prospect], before: int
    ) -> Candidate:
        """A discard by the best of its prospects."""
        counts = holding.after(tile)
        shanten, useful = useful_bits(counts)
        waiting = [each for each in found if each.shanten == TENPAI]
        building = [each for each in found if each.shanten > TENPAI]
        found = [*waiting, *_most_promising(holding, building)]
        found = found or [Prospect(None, shanten, self.situation.live(useful), (Leg(),), 0)]

        row = without(holding.row, tile) if tile else holding.row
        spare = members(spare_bits(counts)) if shanten else ()
        defence = self.race.defence([each.kind for each in row], spare, tile.kind if tile else None)
        worths = [self.race.worth(each.legs, defence, len(holding.melds), before) for each in found]
        worth = max(worths)
        prospect = found[worths.index(worth)]
        risk, cost = self.race.danger(tile) if tile else (0, 0)
        return Candidate(worth * (1 - risk) - cost, tile, prospect, risk, holding.promise(prospect))


def _most_promising(holding: Holding, found: list[Prospect]) -> list[Prospect]:
    """The best if there is any, with a little more to gain if it has another route in reserve."""
    if len(found) < 2:
        return found
    promises = {holding.promise(each): each for each in found}
    best = promises[first := max(promises)]
    second = max([0, *(key for key, each in promises.items() if each.route != best.route)])
    return [best.scaled(1 + _SECOND_ROUTE * (second / first) ** 2 if first > 0 else 1)]
