"""What the lessons teach is true, by the `mahjong` package's reckoning where it has one."""

import pytest
from mahjong.shanten import Shanten

from bot.learn.course import STAGES
from bot.learn.deals import RIGHT, view_after, view_before
from bot.riichi.game.actions import Move
from bot.riichi.game.perspective import wins
from bot.riichi.tiles import Tile, count_kinds, tiles


def before(exercise):
    return view_before(STAGES[exercise].deal, STAGES[exercise].exercise)


def after(exercise):
    stage = STAGES[exercise]
    return view_after(stage.deal, stage.exercise, stage.exercise.right.split()[0])


def waits(held):
    def completes(tile):
        counts = list(count_kinds([*held, tile]))
        return max(counts) <= 4 and Shanten().calculate_shanten(counts) == -1

    return {str(tile) for tile in map(Tile, range(34)) if completes(tile)}


def waits_by_discard(exercise):
    held = before(exercise).held
    return {str(tile): waits(held[:at] + held[at + 1 :]) for at, tile in enumerate(held)}


@pytest.mark.parametrize("name", STAGES)
def test_the_hand_shown_is_the_hand_played_and_each_right_move_is_legal(name):
    exercise, view = STAGES[name].exercise, before(name)
    if exercise.groups:
        held = view.concealed if exercise.options else view.held
        assert sorted(tiles(exercise.groups.replace(" ", ""))) == sorted(held)
    codes = [*map(str, tiles(exercise.options))] or [each.code for each in view.decision.actions]
    assert set(exercise.right.split()) <= {code.removesuffix("..drawn") for code in codes}


@pytest.mark.parametrize("name", ["two_sided", "one_sided"])
def test_the_waits_asked_for_are_all_the_waits(name):
    assert waits(before(name).concealed) == set(STAGES[name].exercise.right.split())


@pytest.mark.parametrize(
    ("name", "keeping_tenpai"),
    [
        ("groups", {"1z": "3s 6s"}),
        ("wider", {"4s": "5s 8s", "7s": "5s"}),
        ("after_chi", {"6z": "6s 9s"}),
        ("no_yaku", {"1z": "6s 9s"}),
        ("tanyao", {"1m": "5s 8s", "4m": "5s 8s"}),
        ("riichi", {"1z": "1p 4p"}),
        ("early_discard", {"1z": "3s 6s"}),
        ("still_waiting", {"9p": "3s 6s"}),
        ("keep_dora", {"4p": "2s 5s", "7p": "2s 5s"}),
    ],
)
def test_no_other_discard_does_what_is_asked(name, keeping_tenpai):
    found = {tile: " ".join(sorted(each)) for tile, each in waits_by_discard(name).items() if each}
    assert found == keeping_tenpai


@pytest.mark.parametrize(
    ("name", "yaku", "bonus", "points"),
    [
        ("tsumo", {"menzen_tsumo", "tanyao"}, 0, 2000),
        ("open_win", {"chun"}, 0, 1000),
        ("riichi_win", {"riichi"}, 1, 2600),
        ("points", {"tanyao", "pinfu"}, 2, 7700),
    ],
)
def test_a_win_is_worth_what_its_lesson_says(name, yaku, bonus, points):
    (score,) = [won.score for won in wins(after(name))]
    assert (set(score.yaku), score.dora + score.red + score.ura) == (yaku, bonus)
    assert score.points == points


def test_the_rash_pon_leaves_no_yaku_and_the_early_discard_leaves_furiten():
    assert [(wait.ron, wait.tsumo) for wait in after("no_yaku").waits] == [(0, 0)] * 2
    assert before("blocked").furiten == "discard"
    assert str(before("blocked").table.players[-1].river[-1].tile) == "6s"


@pytest.mark.parametrize("name", ["their_discard", "passed_tile", "last_honor"])
def test_only_the_answer_is_certainly_safe(name):
    view = before(name)
    threat = view.table.players[RIGHT]
    discards = [each for player in view.table.players for each in player.river]
    safe = {each.tile for each in threat.river}
    safe |= {each.tile for each in discards if each.order > threat.riichi_order}
    safe |= {tile for tile in tiles("1234567z") if view.seen()[tile.kind] == 4}
    moves = [each for each in view.decision.actions if each.move is Move.DISCARD]
    certain = {f"discard.{each.tile}" for each in moves if each.tile in safe}
    assert certain == set(STAGES[name].exercise.right.split())
    assert waits(tiles(STAGES[name].deal.riichi_hand)) == {"5m", "8m"}
