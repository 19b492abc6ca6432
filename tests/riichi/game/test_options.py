"""Every option, at work in a game."""

from dataclasses import fields
from random import Random

import pytest

from bot.riichi.game.actions import Move
from bot.riichi.game.events import Won
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.mjai.write import write_game
from bot.riichi.rules import Rules
from tests.support import scenes
from tests.support.engine import Scene
from tests.support.scenes import NO_YAKU, THIRTEEN_WAITS, WAITING


def gain(hand, tile, **fixed):
    return lambda **option: scenes.ron(hand, tile, **fixed, **option).changes[1]


def may_ron(hand, tile):
    return lambda **option: "ron" in Scene({1: hand}, tile, **option).go().choices(1)


def last_hand(scores, sticks=0, **options):
    return Scene(header={"rotation": 7, "scores": scores, "sticks": sticks}, **options).run_out()


def results(scores=(40000, 30000, 20000, 10000), sticks=0, **options):
    return [each.result for each in last_hand(scores, sticks, **options).game.standings]


def red_fives(**option):
    return sum(tile.red for tile in Scene(**option).game.wall.tiles)


def open_tanyao(**option):
    scene = Scene({1: "22m456m333p678p2s1z"}, "2m ? ? ? 2s", **option).go().claim(1, "pon.2m.22m")
    return "tsumo" in scene.do(1, "discard.1z").go(3).all_pass().choices(1)


def double_wind_pair(**option):
    scene = Scene({0: "999m234p678p34s11z"}, "? 2s", **option).riichi().go().claim(0, "ron")
    return scene.win.score.fu


def robs_closed_kan(**option):
    return "ron" in Scene({0: "7777z", 1: "119m19p19s123456z"}, **option).do(
        0, "closed_kan..7777z"
    ).choices(1)


def late_riichi(**option):
    return bool(Scene({0: NO_YAKU}, **option).go(68).all_pass().choices(0, Move.RIICHI))


def swap_call(**option):
    return "discard.4m" in Scene({1: "234m"}, "1m", **option).go().claim(1, "chi.1m.23m").choices(1)


def chombo(**option):
    scene = scenes.false_ron(**option).run_out()
    return scene.changes, scene.game.upcoming.chombos[1]


def yakitori(**option):
    scene = scenes.ron(WAITING[1], "2s", length="hand", **option)
    return [each.yakitori for each in scene.game.standings]


def nagashi(**option):
    scene = scenes.nagashi(**option).run_out()
    return scene.changes[1], scene.next


def winners(**option):
    return [won.seat for won in scenes.rons([1, 2, 3], **option).all(Won)]


def other_reds(**option):
    return sum(each.red for each in Rules(red_fives=(0, 0, 0), **option).tile_set)


def three_player_tsumo(**option):
    scene = Scene({1: "123678p13789s99m"}, "7z 6z 7z 6z 2s", preset="tenhou3", **option)
    return scene.go(4).do(1, "tsumo").changes


LEVEL = (25000,) * 4
PAID = [4000, -8000, 2000, 2000]
# Each option: what is looked at, and what it comes to under each value.
CASES = {
    "red_fives": (red_fives, {(0, 0, 0): 0, (1, 2, 1): 4}),
    "players": (
        lambda **option: len(Wall.shuffled(Rules(**option), Random(0)).tiles),
        {3: 108, 4: 136},
    ),
    "other_reds": (other_reds, {(): 0, ("ones", "winds"): 7, ("sevens", "nines"): 6}),
    "tsumo_loss": (three_player_tsumo, {True: [-500, 800, -300], False: [-700, 1200, -500]}),
    "north": (
        lambda **option: "kita" in Scene({0: "4z"}, preset="tenhou3", **option).choices(0),
        {"kita": True, "guest": False},
    ),
    "open_tanyao": (open_tanyao, {True: True, False: False}),
    "local_yaku": (gain("222333444m678p2s", "2s"), {(): 6400, ("sanrenkou",): 8000}),
    "identical_pairs": (may_ron("1111m4477p2255s7z", "7z"), {False: False, True: True}),
    "aotenjou": (gain("119m19p19s123456z", "7z"), {False: 32000, True: 3932200}),
    "min_han": (may_ron(WAITING[1], "2s"), {1: True, 2: False}),
    "bazoro": (gain(WAITING[1], "2s"), {2: 1300, 0: 400}),
    "double_wind_fu": (double_wind_pair, {2: 40, 4: 50}),
    "kiriage": (gain("234m234p34s678s88p", "2s"), {False: 7700, True: 8000}),
    "counted_yakuman": (gain("2233446677880m", "5m", indicators="1m"), {True: 32000, False: 24000}),
    "double_yakuman": (gain(THIRTEEN_WAITS, "1z"), {False: 32000, True: 64000}),
    "extra_yakuman": (gain(THIRTEEN_WAITS, "1z", double_yakuman=True), {0.5: 48000, 0: 32000}),
    "honba_value": (gain(WAITING[1], "2s", header={"honba": 2}), {300: 1900, 1500: 4300}),
    "multiple_ron": (winners, {"head_bump": [1], "double": [], "all": [1, 2, 3]}),
    "honba_to_each": (
        lambda **option: scenes.rons([1, 2], header={"honba": 1}, **option).changes,
        {False: [-2900, 1600, 1300, 0], True: [-3200, 1600, 1600, 0]},
    ),
    "aborts": (
        lambda **option: scenes.four_kans(**option).go().all_pass().next,
        {("four_kans",): "E1-1", ("four_winds",): None},
    ),
    "nagashi": (
        nagashi,
        {"win": (8000, "E2-0"), "draw": (8000, "E2-1"), "off": (0, "E2-1")},
    ),
    "kan_dora": (
        lambda **option: scenes.open_kan(indicators="1z1m", **option).do(1, "tsumo").win.score.dora,
        {"immediate": 4, "before_discard": 0},
    ),
    "kuikae": (swap_call, {"banned": False, "allowed": True}),
    "kokushi_robs_closed_kan": (robs_closed_kan, {True: True, False: False}),
    "riichi_kan": (
        lambda **option: len(scenes.riichi_draws("111222333m11p79s", "1m", **option).choices(0)),
        {"same_waits": 2, "same_shape": 1},
    ),
    "riichi_min_tiles": (late_riichi, {1: True, 2: False}),
    "pao": (
        lambda **option: scenes.open_kan(**option).do(1, "tsumo").changes,
        {(): [-1300, 2700, -700, -700], ("rinshan",): [-2700, 2700, 0, 0]},
    ),
    "pao_scope": (
        lambda **option: scenes.big_dragons("1112z", "2z", **option).changes[3],
        {"hand": -32000, "yakuman": -16000},
    ),
    "pao_honba": (
        lambda **option: scenes.big_dragons("123p9s", "9s", header={"honba": 1}, **option).changes[
            3
        ],
        {"liable": -16300, "discarder": -16000},
    ),
    "length": (
        lambda **option: last_hand((40000, 20000, 20000, 20000), **option).next,
        {"south": None, "full": "W1-1"},
    ),
    "bust": (
        lambda **option: scenes.ron(THIRTEEN_WAITS, "1z", **option).next,
        {True: None, False: "E2-0"},
    ),
    "last_dealer": (
        lambda **option: (
            scenes.dealer_wins(
                header={"rotation": 7, "number": 4}, target_points=26000, **option
            ).game.needs_deal
        ),
        {"continues": True, "stops_if_first": False, "never_repeats": False},
    ),
    "extension": (
        lambda **option: last_hand(LEVEL, **option).next,
        {"none": None, "rounds": "W1-1"},
    ),
    "target_points": (
        lambda **option: last_hand(LEVEL, **option).next,
        {25000: None, 25100: "W1-1"},
    ),
    "start_points": (
        lambda **option: scenes.ron(THIRTEEN_WAITS, "1z", **option).next,
        {31900: None, 32000: "E2-0"},
    ),
    "return_points": (results, {30000: [500, 100, -200, -400], 25000: [350, 150, -150, -350]}),
    "uma": (results, {(20, 10): [500, 100, -200, -400], (0, 0): [300, 0, -100, -200]}),
    "ties": (
        lambda **option: results((30000, 30000, 20000, 20000), **option),
        {"seat": [400, 100, -200, -300], "split": [250, 250, -250, -250]},
    ),
    "leftover_sticks": (
        lambda **option: results((40000, 30000, 20000, 9000), sticks=1, **option)[0],
        {"first": 510, "nobody": 500},
    ),
    "yakitori": (yakitori, {0: [0, 0, 0, 0], 10: [-100, 300, -100, -100]}),
    "fouls": (may_ron(NO_YAKU, "3s"), {"prevented": False, "penalised": True}),
    "chombo": (
        chombo,
        {
            "mangan": (PAID, 0),
            "flat": ([3000, -9000, 3000, 3000], 0),
            "deferred": (PAID, 0),
            "result": ([0, 0, 0, 0], 1),
        },
    ),
}


@pytest.mark.parametrize("option", [field.name for field in fields(Rules)])
def test_an_option_changes_the_outcome(option):
    observe, outcomes = CASES[option]
    assert {value: observe(**{option: value}) for value in outcomes} == outcomes
    assert len(set(map(repr, outcomes.values()))) > 1


def test_a_chombo_under_result_costs_twenty_at_the_end():
    scene = Scene(header={"chombos": (0, 1, 0, 0)}, length="hand").run_out()
    assert [each.chombo for each in scene.game.standings] == [0, -200, 0, 0]


def test_another_red_tile_is_called_stored_logged_and_scored():
    hands = {1: "r79m234p567p23s99s1z"}
    scene = Scene(hands, "8m", other_reds=("sevens",)).go().claim(1, "chi.8m.r79m")
    assert Game.restore(scene.game.snapshot()).view(1) == scene.game.view(1)
    assert list(write_game(scene.game.events))[-1]["consumed"] == ["7mr", "9m"]
    orphans = Scene({1: "r19m19p19s1234567z"}, "1m", other_reds=("ones",)).go().claim(1, "ron")
    assert "kokushi_13" in orphans.win.score.yaku
    scene = Scene({1: "234m56r7p23s99s555z"}, "1s", other_reds=("sevens",)).go().claim(1, "ron")
    assert (scene.win.score.red, scene.win.score.han) == (1, 2)
