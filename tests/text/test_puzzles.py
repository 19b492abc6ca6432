from dataclasses import replace

import pytest

from bot.riichi.game.actions import Action, Move
from bot.riichi.players import Choice, Reason, Valuation, Why
from bot.riichi.puzzles.puzzle import Puzzle
from bot.riichi.tiles import tiles
from bot.text import Locale, Words
from bot.text.puzzles import safety_verdict


@pytest.mark.parametrize(
    ("typed", "in_sight", "reason"),
    [
        ("4m", None, "two-sided wait"),
        ("6z", None, "No other Green is in sight"),
        ("6z", 2, "few hands"),
        ("6z", 3, "only a pair wait"),
        ("6z", 4, "only thirteen orphans"),
    ],
)
def test_a_tiles_danger_is_told_in_terms_that_apply_to_it(typed, in_sight, reason):
    (tile,) = tiles(typed)
    action = Action(Move.DISCARD, tile)
    valuation = Valuation((Choice(action, 0, 0, (), 1, 4, tile),), None, ())
    if in_sight:
        valuation = replace(
            valuation, shelters=(Reason(Why.SEEN_HONOR, tile=tile, count=in_sight),)
        )
    assert reason in safety_verdict(Words(Locale.EN), Puzzle(valuation, (action,)), action)[-1]
