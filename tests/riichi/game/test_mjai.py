"""Logs as other programs write them, and as they get damaged."""

import json
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from bot.errors import RefusalError
from bot.riichi.game.actions import WINS, Move
from bot.riichi.game.events import Foul, seen_by
from bot.riichi.game.game import Game
from bot.riichi.mjai.names import MELD_MOVES
from bot.riichi.mjai.play import MjaiTracker
from bot.riichi.mjai.replay import ReplayError, replay
from bot.riichi.mjai.write import write_action, write_game
from bot.riichi.players import Level
from bot.riichi.players.mjai import MjaiPlayer
from bot.riichi.rules import PRESETS
from bot.text import Locale, Words
from tests.support import scenes
from tests.support.engine import Scene, eager_choice, random_play
from tests.support.scenes import NO_YAKU, WAITING

TENHOU = PRESETS["tenhou"]
FUZZ = 500
JUNK = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    4,
    1.5,
    "",
    "?",
    "1m",
    "5pr",
    "C",
    "0m",
    [],
    {},
    [[]],
    ["1m"] * 4,
]
TYPES = [*MELD_MOVES, "tsumo", "dahai", "dora", "reach", "reach_accepted", "hora", "ryukyoku"]
TYPES += ["foul", "kita", "none", "start_game", "start_kyoku", "end_kyoku", "end_game"]


def log_of(scene):
    return list(write_game(scene.game.events))


def refereed(log, rules=TENHOU):
    return [
        each for game in replay(map(json.dumps, log), lambda _: rules) for each in game.messages()
    ]


def fault(log, rules=TENHOU):
    with pytest.raises(ReplayError) as caught:
        refereed(log, rules)
    return caught.value.line, caught.value.refusal.reason


def without(log, *keys):
    return [{key: value for key, value in each.items() if key not in keys} for each in log]


@cache
def whole_game():
    return tuple(event for events in random_play(Game(TENHOU), Random(3)) for event in events)


@cache
def eventful_hands():
    return [
        Scene({0: NO_YAKU, 1: "11z7z"}, "1z 3s")
        .riichi()
        .claim(1, "pon.1z.11z")
        .do(1, "discard.7z")
        .go()
        .claim(0, "ron"),
        scenes.added_kan("123m567m789p13s99s", riichi=True).claim(3, "ron"),
        scenes.open_kan().go(3),
        scenes.four_kans().go().all_pass(),
        scenes.rons([1, 2]),
        scenes.rons([1, 2, 3]),
        Scene({0: scenes.THIRTEEN_WAITS}, "5m").do(0, "nine_terminals"),
        Scene({1: "23m7z"}, "1m").go().claim(1, "chi.1m.23m").go(2),
    ]


def test_wrong_results_and_headers_are_put_right_and_reported():
    log = list(write_game(whole_game()))
    lies = {
        "scores": [1, 2, 3, 4],
        "deltas": "?",
        "oya": 3,
        "honba": 9,
        "kyotaku": -1,
        "bakaze": "N",
    }
    later = [each | {key: lies[key] for key in lies if key in each} for each in log[2:]]
    [game] = replay(map(json.dumps, [*log[:2], *later]), lambda _: TENHOU)
    assert list(game.messages()) == log
    assert {each.key for each in game.disagreements} == lies.keys()
    assert all(log[each.line - 1][each.key] == each.refereed for each in game.disagreements)


def test_events_that_follow_from_the_play_may_be_left_out():
    log = list(write_game(whole_game()))
    implied = {"start_game", "reach_accepted", "end_kyoku"}
    bare = [
        each for each in log if each["type"] not in implied and each.get("reason") != "exhaustive"
    ]
    assert refereed(bare) == log


def test_targets_and_reasons_may_be_left_out():
    for scene in eventful_hands():
        assert refereed(without(log_of(scene), "target", "reason")) == log_of(scene)


def test_a_log_may_stop_anywhere_and_no_tile_is_invented():
    for scene in eventful_hands():
        log = log_of(scene)
        for end in range(1, len(log)):
            answer = refereed(log[:end])
            if log[end - 1]["type"] not in ("hora", "dora"):
                assert answer[:end] == log[:end]
            assert not any("pai" in each or "dora_marker" in each for each in answer[end:])


def test_a_file_may_hold_several_games_finished_or_not():
    log = list(write_game(whole_game()))
    assert refereed([*log, *log[:3], *log]) == [*log, *log[:3], *log]


def test_a_ron_that_is_head_bumped_is_no_fault():
    answer = refereed(log_of(scenes.rons([1, 2])), replace(TENHOU, multiple_ron="head_bump"))
    assert [each["actor"] for each in answer if each["type"] == "hora"] == [1]


def test_indicators_are_turned_when_the_rules_say_wherever_the_log_names_them():
    immediate = scenes.open_kan(kan_dora="immediate").go(3)
    assert refereed(log_of(scenes.open_kan().go(3)), immediate.rules) == log_of(immediate)


def test_a_tile_that_the_score_depends_on_must_be_named():
    log = log_of(eventful_hands()[0])
    assert fault(without(log, "ura_markers")) == (len(log) - 1, "replay-missing-ura")
    log = [each for each in log_of(scenes.open_kan().go()) if each["type"] != "dora"]
    assert fault(log) == (7, "replay-missing-indicator")


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        ({"type": "tsumo", "actor": 1, "pai": "2m"}, "replay-too-many"),
        ({"type": "tsumo", "actor": 2, "pai": "7z"}, "replay-bad-tile"),
        ({"type": "tsumo", "actor": 2, "pai": "C"}, "replay-no-draw-due"),
        ({"type": "tsumo", "actor": 1, "pai": "?"}, "replay-hidden-tile"),
        ({"type": "tsumo", "actor": 4, "pai": "C"}, "replay-bad-value"),
        ({"type": "tsumo", "pai": "C"}, "replay-missing-key"),
        ({"type": "dahai", "actor": 1, "pai": "2s"}, "replay-missing-draw"),
        (
            {"type": "pon", "actor": 1, "target": 2, "pai": "2m", "consumed": ["2m"] * 2},
            "replay-wrong-target",
        ),
        ({"type": "dora", "dora_marker": "C"}, "replay-no-indicator-due"),
        ({"type": "ryukyoku", "reason": "exhaustive"}, "replay-not-drawn"),
        ({"type": "foul", "actor": 1, "foul": "timeout"}, "replay-fouls-prevented"),
        ({"type": "start_kyoku"}, "replay-hand-unfinished"),
        ({"type": "flower"}, "replay-bad-value"),
        ([], "replay-not-an-event"),
    ],
)
def test_a_line_that_does_not_fit_is_named_with_its_cause(event, reason):
    log = log_of(Scene({1: WAITING[1]}, "2m").go())
    assert fault([*log, event, "later damage"]) == (5, reason)


def test_a_hand_after_the_end_of_the_game_is_refused():
    log = log_of(scenes.rons([1, 2]))
    assert fault([*log, log[1]], replace(TENHOU, length="hand")) == (
        len(log) + 1,
        "replay-game-over",
    )


def damaged(log, rng):
    log = deepcopy(log)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(log))
        match rng.randrange(6):
            case 0:
                del log[at]
            case 1:
                log.insert(at, deepcopy(rng.choice(log)))
            case 2:
                log.insert(max(at - 1, 0), log.pop(at))
            case 3:
                log[at] |= {"type": rng.choice(TYPES), "foul": rng.choice(list(Foul))}
            case 4:
                log[at]["actor"] = rng.randrange(4)
            case _:
                log[at][rng.choice([*log[at], "rules", "names"])] = rng.choice(JUNK)
    return log


def test_a_damaged_log_gets_an_answer_or_a_named_error():
    rng, say, faults = Random(0), Words(Locale.EN), 0
    logs = [log_of(scene) * 2 for scene in eventful_hands()]
    for _ in range(FUZZ):
        rules = replace(
            TENHOU,
            fouls=rng.choice(["prevented", "penalised"]),
            chombo=rng.choice(["flat", "deferred"]),
        )
        try:
            answer = refereed(damaged(rng.choice(logs), rng), rules)
        except ReplayError as error:
            faults += bool(say.refusal(error.refusal))
        else:
            assert refereed(answer, rules) == answer
    assert FUZZ / 2 < faults < FUZZ


def test_a_computer_answers_damaged_messages_or_names_the_fault():
    rng, say, faults = Random(0), Words(Locale.EN), 0
    logs = [
        list(write_game(seen_by(event, 1) for event in scene.game.events))
        for scene in eventful_hands()
    ]
    for _ in range(FUZZ // 2):
        player = MjaiPlayer(TENHOU, rng.choice(list(Level)))
        for message in damaged(rng.choice(logs), rng):
            try:
                assert player.answer(json.dumps([message]))["type"]
            except RefusalError as refusal:
                faults += bool(say.refusal(refusal))
    assert faults


def test_after_its_own_reach_a_tracked_seat_has_only_the_discard_to_choose():
    tracker = MjaiTracker(TENHOU)
    for message in [*log_of(Scene({0: NO_YAKU}, "1z")), {"type": "reach", "actor": 0}]:
        tracker.feed(message)
    assert {action.move for action in tracker.view(0).decision.actions} == {Move.RIICHI}


def test_an_action_is_written_as_the_event_that_it_causes():
    game, rng = Game(TENHOU), Random(5)
    for _ in islice(random_play(game, rng), 600):
        for seat, decision in game.decisions.items():
            action = eager_choice(game, seat, rng)
            if action.move in (Move.DISCARD, Move.PASS) or len(game.decisions) > 1:
                continue
            written = write_action(action, game.view(seat))
            caused = write_game(Game.restore(game.snapshot()).act(decision.seat, action))
            if action.move in WINS:
                del written[-1]["pai"]
            assert any(written[-1].items() <= message.items() for message in caused)
