import json
import os
import sys
from subprocess import PIPE, Popen

import pytest
from click.testing import CliRunner
from PIL import Image

from bot.cli import main

HAND = "567m77p11s [1111z] (888p) ron 1s seat:W"


def run(*arguments, lines=None):
    return CliRunner().invoke(main, ["score", *arguments], input=lines)


def test_json_has_every_promised_key():
    assert json.loads(run(f"{HAND} honba:1", "--json").stdout) == {
        "hand": f"{HAND} round:E honba:1",
        "yaku": {"round_wind": 1},
        "dora": 0,
        "red": 0,
        "ura": 0,
        "han": 1,
        "fu": 60,
        "fu_items": [
            {"reason": "base", "fu": 20, "group": None},
            {"reason": "ron_triplet", "fu": 4, "group": "111s"},
            {"reason": "closed_kan", "fu": 32, "group": "[1111z]"},
            {"reason": "open_triplet", "fu": 2, "group": "(888p)"},
        ],
        "yakuman": 0,
        "limit": None,
        "points": 2000,
        "payments": [{"payer": "discarder", "count": 1, "points": 2000, "honba": 300}],
        "total": 2300,
    }


def test_the_reading_and_the_answer_come_first_and_quotes_are_optional():
    result = run(*HAND.split())
    assert result.stdout.splitlines()[:4] == [
        "Ron on 1s · West seat (non-dealer) · no dora · closed kan 1111z, pon 888p",
        "Assumed: East round.",
        "2,000 points · 1 han 60 fu",
        "The discarder pays 2,000",
    ]


def test_a_hand_one_tile_short_lists_its_waits():
    (wait,) = json.loads(run("13m234p345678s33z", "--json").stdout)["waits"]
    assert (wait["tile"], wait["ron"]["error"], wait["tsumo"]["points"]) == ("2m", "no_yaku", 1100)


def test_an_error_exits_with_1():
    plain, as_json = run("123x"), run("123x", "--json")
    assert (plain.exit_code, plain.stdout, as_json.exit_code) == (1, "", 1)
    assert json.loads(as_json.stdout) == {"error": "notation", "message": plain.stderr.strip()}


def test_each_input_line_gets_one_answer_whatever_it_holds():
    lines = f"\ufeff{HAND}\r\n\n".encode() + b"\xff\n1m\n" + HAND.encode()
    result = run("-", "--json", "--set", "bazoro=0", lines=lines)
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert [each.get("error") or each["points"] for each in answers] == [
        500,
        "notation",
        "notation",
        "impossible",
        500,
    ]


def test_a_picture_is_saved_or_the_failure_explained(tmp_path):
    assert run(HAND, "--image", str(tmp_path / "hand.png")).exit_code == 0
    with Image.open(tmp_path / "hand.png") as picture:
        assert picture.format == "PNG"
    failed = run(HAND, "--image", str(tmp_path / "absent" / "hand.png"))
    assert failed.exit_code == 1
    assert "Cannot write" in failed.stderr


@pytest.mark.parametrize("chunk", [1, 2, 7, 16_384])
@pytest.mark.parametrize("end", ["", "\n", "\r", "\r\n"])
def test_lines_are_whole_however_the_input_is_cut(monkeypatch, chunk, end):
    monkeypatch.setattr("bot.cli._common._CHUNK", chunk)
    hand = "23467m234p55678s ron 8m"
    text = f"\ufeff{hand} 立直\r\n\r{hand}\nnonsense\n{hand} 親{end}"
    answers = CliRunner().invoke(main, ["score", "-", "--json"], input=text.encode()).stdout
    totals = [json.loads(line).get("total") for line in answers.splitlines()]
    assert totals == [3900, None, 2000, None, 2900]


def test_a_line_is_answered_before_the_next_is_whole():
    command = [sys.executable, "-m", "bot.cli", "score", "-", "--json"]
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=buffered) as scorer:
        for piece, total in (("23467m234p55678s ron 8m\n3 han", 2000), (" 30 fu\n", None)):
            print(piece, end="", file=scorer.stdin, flush=True)
            assert json.loads(scorer.stdout.readline()).get("total") == total
