"""The log viewer's JSON, against jansou's reader and engine."""

from dataclasses import replace
from random import Random

import pytest
from jansou.io.paifu import replay_round, settled_scores
from jansou.io.replay import replay_paifu
from jansou.io.tenhou_json import parse_tenhou_json
from jansou.scoring.score import score

from bot.riichi.game.events import HandEnded
from bot.riichi.game.game import Game
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import YAKU
from bot.riichi.tenhou import YAKU_NAMES, write_tenhou
from tests.support import scenes
from tests.support.engine import Scene, random_play

RULES = replace(PRESETS["tenhou"], length="east")


def written(events, rules):
    return write_tenhou(events, names="ABCD"[: rules.players], rules=rules)


@pytest.mark.parametrize("seed", range(6))
def test_jansou_plays_our_game_again_to_the_same_scores(seed):
    events = [event for caused in random_play(Game(RULES), Random(seed)) for event in caused]
    paifu = parse_tenhou_json(written(events, RULES))
    assert list(replay_paifu(paifu))
    ours = [event.scores for event in events if isinstance(event, HandEnded)]
    assert [settled_scores(hand) for hand in paifu.rounds] == ours
    for hand in paifu.rounds:
        for win in replay_round(hand, paifu.rules, 4):
            theirs = score(win.hand, win.winning_tile, win.context)
            assert win.expected_fu in (None, theirs.fu.total)


def test_a_win_is_worded_as_the_viewer_words_it():
    scene = scenes.open_kan(length="hand").do(1, "tsumo")
    game = written(scene.game.events, scene.rules)
    [hand] = game["log"]
    assert hand[-1][:2] == ["和了", [-1300, 2700, -700, -700]]
    assert hand[-1][2][:5] == [1, 1, 1, "40符2飜700-1300点", "嶺上開花(1飜)"]
    assert (game["rule"]["disp"], game["sc"][2]) == ("般東喰赤", 27700)


def test_three_players_leave_the_fourth_column_empty():
    scene = Scene({0: "123456p23s99s555z"}, "4z", replacements="1s", preset="tenhou3")
    game = written(scene.do(0, "kita").do(0, "tsumo").game.events, scene.rules)
    [hand] = game["log"]
    assert (game["name"], game["rule"]["disp"]) == (["A", "B", "C", ""], "三般南喰赤")
    assert (hand[1], hand[5:7], hand[13:16]) == ([35000] * 3 + [0], [[44, 31], ["f44"]], [[]] * 3)


def test_a_hand_that_never_ended_is_left_out():
    assert written(Scene().go().game.events, RULES)["log"] == []


def test_every_yaku_has_a_name():
    assert YAKU_NAMES.keys() == YAKU.keys()
