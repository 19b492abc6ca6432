"""Finding out what a wall is worth to each level, which is work for a worker."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.players import Level, decide
from bot.riichi.rules import PRESETS, Rules

PRESET = "tenhou"
RULES = replace(PRESETS[PRESET], length="hand")
OPPONENTS = Level.STRONG

_ENOUGH_TURNS = 8
_ENOUGH_SPREAD = 3000
_IF_NONE_GAINS = 0.5


@dataclass(frozen=True)
class Deal:
    """It is stored under these field names."""

    rules: Rules
    wall: Wall
    seat: int
    levels: dict[Level, int]
    """The points that each level makes in that seat."""


class Candidate(NamedTuple):
    deal: Deal
    interest: float
    """1 where choices matter: no level's hand is short, one gains, and they end far apart."""


def try_out(wall: Wall, seat: int) -> Candidate:
    levels, turns = {}, _ENOUGH_TURNS
    for level in Level:
        game = Game(RULES)
        game.deal(wall)
        while not game.standings:
            mover = min(game.decisions)
            game.act(mover, decide(game.view(mover), level if mover == seat else OPPONENTS).action)
        levels[level] = game.standings[seat].score - RULES.start_points
        turns = min(turns, len(game.view(seat).me.river))
    best = max(levels.values())
    spread = min(best - min(levels.values()), _ENOUGH_SPREAD) / _ENOUGH_SPREAD
    interest = turns / _ENOUGH_TURNS * spread * (1 if best > 0 else _IF_NONE_GAINS)
    return Candidate(Deal(RULES, wall, seat, levels), interest)
