from random import Random

import pytest

from bot.quiz.store import codec
from bot.riichi.game.actions import Move
from bot.riichi.puzzles.finding import Hardness, Wanted, find
from bot.riichi.puzzles.puzzle import Puzzle
from bot.riichi.review import Grade, judge
from bot.riichi.rules import PRESETS

RULES = ["tenhou", "tenhou3"]


def found(preset, hardness, *, defence):
    return [find(Wanted(PRESETS[preset], defence, hardness), Random(seed)) for seed in range(3)]


@pytest.mark.parametrize("preset", RULES)
def test_what_a_review_would_pass_is_right_and_the_rest_is_far_behind(preset):
    for puzzle in found(preset, Hardness.ANY, defence=False):
        assert codec.read(Puzzle, codec.write(puzzle)) == puzzle
        assert 1 <= len(puzzle.right) <= 3 and len(puzzle.right) < len(puzzle.offered)
        for action in (*puzzle.right, puzzle.valuation.choices[len(puzzle.right)].action):
            verdict = judge(puzzle.view, action)
            assert (verdict.grade is not Grade.MISTAKE) == (action in puzzle.right)
        assert verdict.loss >= 200


@pytest.mark.parametrize("preset", RULES)
def test_a_tile_in_the_riichi_players_river_is_never_wrong(preset):
    checked = 0
    for puzzle in found(preset, Hardness.PLAIN, defence=True):
        threat = puzzle.view.table.players[puzzle.valuation.threat]
        river = {each.tile.kind for each in threat.river}
        passed = {each for each in puzzle.offered if each.tile.kind in river}
        assert threat.riichi and passed <= set(puzzle.right)
        assert {each.move for each in puzzle.offered} == {Move.DISCARD}
        checked += len(passed)
    assert checked


def test_in_defence_no_open_hand_rivals_the_riichi():
    for puzzle in found("tenhou", Hardness.SUBTLE, defence=True):
        assert all(len(each.melds) <= 1 for each in puzzle.view.table.players if not each.riichi)
