import gzip
import json
from itertools import takewhile

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.support.reference import reference

KEYS = {"line", "played", "best", "loss", "mistake", "candidates"}
HAND = ["1m", "2m", "3m", "4p", "5p", "6p", "7s", "8s", "9s", "2s", "3s", "9p", "9p"]


def run(log, *options, pack=bytes):
    text = "".join(f"{json.dumps(message)}\n" for message in log)
    return CliRunner().invoke(main, ["review", "-", *options], input=pack(text.encode()))


def decisions(log, seat, *options, **more):
    result = run(log, "--seat", str(seat), "--json", *options, **more)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def as_seen_by(log, seat):
    for message in log:
        if message["type"] == "start_kyoku":
            hands = [hand if n == seat else ["?"] * 13 for n, hand in enumerate(message["tehais"])]
            yield message | {"tehais": hands}
        elif message["type"] == "tsumo" and message["actor"] != seat:
            yield message | {"pai": "?"}
        else:
            yield message


def short_log(*later):
    """The dealer is dealt a tenpai on 1s and 4s, and draws a red dragon."""
    return [
        {"type": "start_game", "id": 0},
        {"type": "start_kyoku", "dora_marker": "E", "tehais": [HAND, *[["?"] * 13] * 3]},
        {"type": "tsumo", "actor": 0, "pai": "C"},
        *later,
    ]


def discard(seat, tile, **more):
    return {"type": "dahai", "actor": seat, "pai": tile, **more}


OFFERED = discard(0, "C"), {"type": "tsumo", "actor": 1, "pai": "?"}, discard(1, "4s")


@pytest.mark.parametrize("name", ["games", "sanma-games"])
def test_another_engine_s_log_is_reviewed_alike_with_the_other_hands_hidden(name):
    log = [*takewhile(lambda each: each["type"] != "end_kyoku", reference(name)[3]["events"])]
    found = decisions(log, 1)

    assert found == decisions(as_seen_by(log, 1), 1, pack=gzip.compress)
    own = [each for each in log if each.get("actor") == 1]
    free = takewhile(lambda each: each["type"] != "reach", own)
    thrown = [each["pai"] for each in free if each["type"] == "dahai"]
    assert [each["played"]["pai"] for each in found if each["played"]["type"] == "dahai"] == thrown
    for each in found:
        worths = {json.dumps(move["action"]): move["worth"] for move in each["candidates"]}
        assert each.keys() == KEYS
        assert each["loss"] == worths[json.dumps(each["best"])] - worths[json.dumps(each["played"])]
        assert each["loss"] >= 100 * each["mistake"]


def test_a_riichi_is_one_decision_that_names_its_tile():
    [missed] = decisions(short_log(discard(0, "C", tsumogiri=False)), 0)
    [made] = decisions(short_log({"type": "reach", "actor": 0}, discard(0, "C")), 0)

    reach = {"type": "reach", "actor": 0, "pai": "C", "tsumogiri": True}
    assert (missed["line"], missed["best"], missed["mistake"]) == (3, reach, True)
    assert missed["played"] == discard(0, "C", tsumogiri=True)
    assert (made["played"], made["best"], made["loss"], made["mistake"]) == (reach, reach, 0, False)


@pytest.mark.parametrize(
    ("then", "answers"),
    [
        ([], []),
        ([{"type": "hora", "actor": 2, "target": 1}], []),
        ([{"type": "hora", "actor": n, "target": 1} for n in (2, 0)], [("hora", False)]),
        ([{"type": "ryukyoku", "reason": "sanchaho"}], [("hora", False)]),
        ([{"type": "tsumo", "actor": 2, "pai": "?"}], [("none", True)]),
        ([{"type": "chi", "actor": 2, "pai": "4s", "consumed": ["5s", "6s"]}], [("none", True)]),
    ],
)
def test_a_claim_is_judged_only_where_the_log_tells_the_answer(then, answers):
    _, *claims = decisions(short_log(*OFFERED, *then), 0)
    assert [(each["played"]["type"], each["mistake"]) for each in claims] == answers


def test_each_game_ends_with_its_summary():
    text = run(short_log(discard(0, "C")) * 2, "--seat", "0").stdout
    for part in (
        "=== Game ",
        "Accuracy ",
        "0 best · 0 close · 1 mistake",
        "Good deals",
        "█ East 1",
    ):
        assert text.count(part) == 2
    assert "East 1 · Move 1: Red → Riichi Red" in text


@pytest.mark.parametrize(
    ("log", "seat", "cause"),
    [
        ([], 0, "holds no game"),
        (short_log(), 1, "Line 2: The log hides the tiles of seat 1"),
        (short_log(discard(0, "5m")), 0, "Line 4:"),
        (short_log([]), 0, "Line 4: This is not an event"),
        (short_log(*[{"type": "dora", "dora_marker": "9p"}] * 3), 0, "one 9p too many"),
        ([discard(0, "C")], 0, "Line 1: No hand"),
        ([{"type": "start_kyoku", "dora_marker": "E", "tehais": [["?"] * 13] * 3}], 3, "0 to 2"),
    ],
)
def test_a_log_that_cannot_be_reviewed_is_refused_with_its_cause(log, seat, cause):
    result = run(log, "--seat", str(seat))
    assert result.exit_code == 1
    assert cause in result.stderr
