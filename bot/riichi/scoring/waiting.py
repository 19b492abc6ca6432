"""What a hand one tile short would be worth."""

from dataclasses import replace
from typing import NamedTuple

from bot.riichi.hand import Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring.errors import HandError
from bot.riichi.scoring.possible import check_possible
from bot.riichi.scoring.result import Score
from bot.riichi.scoring.scorer import not_complete, score, wait_kinds
from bot.riichi.tiles import Tile


class WaitValue(NamedTuple):
    """The win on one tile each way, or why there is none."""

    tile: Tile
    ron: Score | HandError
    tsumo: Score | HandError


def wait_values(hand: Hand, rules: Rules) -> list[WaitValue]:
    """Every wait of the concealed tiles, a five as a plain one. Raises `NotCompleteError`."""
    waits = wait_kinds(hand, rules)
    if not waits:
        raise not_complete(hand, rules)
    return [
        WaitValue(
            winning,
            try_score(replace(hand, winning=winning, tsumo=False), rules),
            try_score(replace(hand, winning=winning, tsumo=True), rules),
        )
        for winning in map(Tile, waits)
    ]


def try_score(hand: Hand, rules: Rules) -> Score | HandError:
    """The score of a win that may never happen, or the reason why it could not."""
    try:
        check_possible(hand, rules)
        return score(hand, rules)
    except HandError as error:
        return error
