import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner
from riichienv import RiichiEnv

from bot.cli import main
from bot.riichi.players import Level
from bot.riichi.players.mjai import MjaiPlayer
from bot.riichi.rules import PRESETS

HIDDEN = ["?"] * 13
READY = ["1m", "2m", "3m", "4p", "5p", "6p", "7s", "8s", "9s", "2s", "3s", "W", "W"]


def deal(seat, **changes):
    hands = [READY if each == seat else HIDDEN for each in range(4)]
    start = {"type": "start_kyoku", "bakaze": "E", "kyoku": seat + 1, "oya": seat}
    return {**start, "dora_marker": "9p", "tehais": hands, **changes}


def draw(seat, name):
    return {"type": "tsumo", "actor": seat, "pai": name}


def run(*lines, options=()):
    text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
    result = CliRunner().invoke(main, ["mjai", *options], input=text)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


def play_in_riichienv(seed, answerers, mode="4p-red-east"):
    """Counts the answers by type. Each must be one of riichienv's legal actions."""
    env, answered = RiichiEnv(game_mode=mode, seed=seed), Counter()
    observations = env.reset()
    while not env.done():
        actions = {}
        for seat, observation in observations.items():
            answer = answerers[seat](f"[{','.join(observation.new_events())}]")
            actions[seat] = observation.select_action_from_mjai(answer)
            assert actions[seat] is not None, (seed, answer, env.mjai_log[-5:])
            answered[answer["type"]] += 1
        observations = env.step(actions)
    return answered


def test_every_level_plays_game_after_game_on_the_events_that_riichienv_hands_a_seat():
    players = [MjaiPlayer(PRESETS["tenhou"], level) for level in (*Level, Level.STRONG)]
    answered = Counter()
    for game in range(4):
        players.append(players.pop(0))
        answered += play_in_riichienv(game * 1000, [player.answer for player in players])
    assert answered.keys() >= {"dahai", "reach", "hora", "chi", "pon", "none"}


def test_the_command_answers_each_line_before_the_next_is_sent():
    command = [sys.executable, "-m", "bot.cli", "mjai", "--level", "normal"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:

        def ask(line):
            print(line, file=bot.stdin, flush=True)
            return json.loads(bot.stdout.readline())

        others = [MjaiPlayer(PRESETS["tenhou"], Level.EASY).answer for _ in range(3)]
        assert play_in_riichienv(7000, [*others, ask])["dahai"]
    assert bot.returncode == 0


def test_a_riichi_is_declared_and_then_its_tile_is_discarded():
    answers, _ = run(
        [{"type": "start_game", "id": 2}],
        [deal(2), draw(2, "N")],
        [{"type": "reach", "actor": 2}],
    )
    assert answers == [
        {"type": "none"},
        {"type": "reach", "actor": 2},
        {"type": "dahai", "actor": 2, "pai": "N", "tsumogiri": True},
    ]


def test_events_may_come_one_at_a_time_with_blank_lines_between():
    answers, complaints = run("\ufeff" + json.dumps(deal(0)), "", draw(0, "4s"))
    assert answers == [{"type": "none"}, {"type": "hora", "actor": 0, "target": 0, "pai": "4s"}]
    assert not complaints


def test_the_seat_in_start_game_counts_even_if_other_hands_are_shown():
    shown = deal(0, tehais=[READY, READY, HIDDEN, HIDDEN])
    answers, _ = run([{"type": "start_game", "id": 1}, shown, draw(0, "4s")])
    assert answers == [{"type": "none"}]


@pytest.mark.parametrize(
    "line",
    ["{", "[3]", [draw(0, "1m")], [deal(0), draw(0, "0z")], [deal(0, tehais=[HIDDEN] * 4)]],
)
def test_a_bad_line_is_explained_and_answered_and_play_goes_on(line):
    answers, complaints = run(line, [deal(1), draw(1, "1s")])
    assert [answer["type"] for answer in answers] == ["none", "hora"]
    assert complaints.startswith("Line 1: ")


def test_a_call_that_leaves_no_legal_move_is_explained():
    in_riichi = [deal(0), draw(0, "N"), {"type": "reach", "actor": 0}]
    in_riichi += [{"type": "dahai", "actor": 0, "pai": "N"}, {"type": "reach_accepted", "actor": 0}]
    discard = [draw(1, "?"), {"type": "dahai", "actor": 1, "pai": "W"}]
    pon = {"type": "pon", "actor": 0, "target": 1, "pai": "W", "consumed": ["W", "W"]}
    answers, complaints = run([*in_riichi, *discard, pon])
    assert answers == [{"type": "none"}]
    assert "no legal move" in complaints


def test_the_rules_are_followed():
    first = [deal(0), draw(0, "N"), {"type": "dahai", "actor": 0, "pai": "N"}, draw(1, "?")]
    line = [*first, {"type": "dahai", "actor": 1, "pai": "4s"}]
    assert run(line)[0][0]["type"] == "hora"
    assert run(line, options=["--set", "min_han=2"])[0][0]["type"] == "none"


def test_every_level_plays_three_player_games_without_being_told():
    players = [MjaiPlayer(PRESETS["tenhou"], level) for level in Level]
    answered = play_in_riichienv(3000, [player.answer for player in players], "3p-red-east")
    assert answered.keys() >= {"dahai", "hora"}


HELLO = {"type": "hello", "protocol": "mjsonp", "protocol_version": 3}


def test_after_a_hello_it_joins_and_speaks_as_the_original_server_does():
    lines = (Path(__file__).with_name("logs") / "nine-terminals.jsonl").read_text().splitlines()
    assert run(*lines)[0][-1]["reason"] == "nine_terminals"
    answers, _ = run(HELLO, *lines, options=["--room", "club"])
    assert answers[0] == {"type": "join", "name": "Tenbou", "room": "club"}
    assert answers[-1] == {"type": "ryukyoku", "actor": 0, "reason": "kyushukyuhai"}


def test_the_original_server_is_not_answered_twice_for_one_tile():
    riichi = [draw(1, "?"), {"type": "reach", "actor": 1}]
    discard = {"type": "dahai", "actor": 1, "pai": "4s", "tsumogiri": False}
    first = deal(0, kyoku=2, oya=1)
    answers, _ = run(HELLO, first, *riichi, discard, {"type": "reach_accepted", "actor": 1})
    assert answers[-2:] == [
        {"type": "hora", "actor": 0, "target": 1, "pai": "4s"},
        {"type": "none"},
    ]


def test_scores_carry_over_from_a_result_when_a_header_has_none():
    drawn = {"type": "ryukyoku", "reason": "fanpai", "scores": [900, 33000, 33000, 33100]}
    assert run([deal(0), deal(0), draw(0, "N")])[0][0]["type"] == "reach"
    assert run([deal(0), drawn, deal(0), draw(0, "N")])[0][0]["type"] == "dahai"
