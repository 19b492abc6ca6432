"""Small log-linear models, whose weights `python -m training` fits to games of self-play."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import exp
from typing import NamedTuple


class Case(NamedTuple):
    """What a model is asked about: a first guess, facts that hold, and facts that have a size."""

    guess: float
    facts: tuple[str, ...] = ()
    amounts: Mapping[str, float] = {}


class Model(dict[str, float]):
    """Each fact multiplies the guess by e to the power of its weight."""

    def __missing__(self, fact: str) -> float:
        return 0

    def mean(self, case: Case) -> float:
        guess, facts, amounts = case
        total = 0.0
        for fact in facts:
            total += self[fact]
        for fact, amount in amounts.items():
            total += self[fact] * amount
        return guess * exp(total)

    def chance(self, case: Case) -> float:
        """For a model whose mean is odds."""
        odds = self.mean(case)
        return odds / (1 + odds)


USUAL = {
    "share of wins by tsumo": 0.4,
    "tenpai at an exhaustive draw": 0.35,
    "turns from near to tenpai": 3,
    "danger of the tile that an advance gives up": 1.25,
}
"""With a first guess at each. A danger is against that of the average draw."""


def usual_case(name: str) -> Case:
    return Case(USUAL[name], (name,))


class Models(NamedTuple):
    tenpai: Model
    """The odds that an opponent who has not declared riichi could ron."""
    tenpai_later: Model
    """The same, some turns from now."""
    riichi: Model
    """How often a new riichi comes in a turn."""
    wait: Model
    """The chance that a tenpai opponent could ron a tile."""
    deal_in: Model
    """What that ron would cost, in thousands."""
    other_win: Model
    """How often a tenpai opponent wins in a turn, from the wall or from a third player."""
    draw: Model
    """The chance of drawing a tile."""
    discard: Model
    """How often the others discard it in a turn."""
    step: Model
    """How often a hand moves one shanten nearer in a turn, or wins."""
    points: Model
    """What it will be worth once it is tenpai, in thousands."""
    swap: Model
    """What a draw and a discard that leave the shanten as it is multiply a hand's worth by."""
    usual: Model
    """The averages that are named in `USUAL`."""
    luck: Model
    """The han that ippatsu and ura add to a riichi."""
    place: Model
    """The odds of finishing the game ahead of another player."""

    def average(self, name: str) -> float:
        return self.usual.mean(usual_case(name))


@cache
def models_for(players: int) -> Models:
    stored = json.loads(
        files("bot.riichi.players.strong").joinpath(f"weights_{players}.json").read_bytes()
    )
    return Models(**{name: Model(weights) for name, weights in stored.items()})
