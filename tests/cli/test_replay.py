import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.riichi.mjai.write import write_game
from tests.support import scenes
from tests.support.engine import Scene

NAMES = ["Ami", "Ben\x1b[2J", "千夏", "Dai"]


def text_of(log):
    return "".join(f"{json.dumps(message, ensure_ascii=False)}\n" for message in log)


def run(text, *options):
    return CliRunner().invoke(main, ["replay", "-", *options], input=text)


def messages(result):
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def export():
    scene = scenes.rons([1, 2], length="hand", honba_value=1500)
    walls = [(scene.game.wall.text, "salt")]
    return list(write_game(scene.game.events, names=NAMES, rules=scene.rules, walls=walls))


def test_an_export_is_refereed_under_its_own_rules(export):
    answer = messages(run(text_of(export * 2), "--json"))
    del export[1]["wall"], export[1]["salt"]
    assert answer == export * 2


def test_options_on_the_command_line_outrank_those_of_the_log(export):
    stated = messages(run(text_of(export), "--json", "--set", "bazoro=0"))[0]["rules"]
    assert (stated["bazoro"], stated["honba_value"]) == (0, 1500)
    stated = messages(run(text_of(export), "--json", "--rules", "majsoul"))[0]["rules"]
    assert (stated["length"], stated["honba_value"]) == ("hand", 300)


def test_without_json_each_hand_and_the_standings_are_told(export):
    told = run(text_of(export)).stdout
    assert all(part in told for part in ("East 1", "千夏", "1,300", "22,400"))
    assert "\x1b" not in told


def test_a_file_saved_on_windows_reads_the_same(export, tmp_path):
    file = tmp_path / "game.jsonl"
    file.write_bytes(text_of(export).replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    result = CliRunner().invoke(main, ["replay", str(file), "--json"])
    assert messages(result) == messages(run(text_of(export), "--json"))


def test_an_illegal_action_is_named_by_its_line_after_what_was_legal():
    log = list(write_game(Scene({0: "234m567m678p34s88s"}, "2s 5s").go(2).game.events))[:6]
    text = "\n" * 1200 + text_of([*log, {"type": "hora", "actor": 0, "target": 1}])
    result = run(text, "--rules", "tenhou", "--json")
    assert result.exit_code == 1
    assert result.stderr.startswith("Line 1207: ")
    assert "furiten" in result.stderr
    assert [json.loads(line) for line in result.stdout.splitlines()] == log


@pytest.mark.parametrize("damage", [b"{", b"\xff\xfe", b"[" * 100_000, b"9" * 5000], ids=len)
def test_a_line_that_is_not_json_is_named(damage):
    result = run(b'{"type": "start_game"}\n' + damage)
    assert (result.exit_code, result.stderr[:24]) == (1, "Line 2: This is not JSON")


def test_an_empty_log_is_no_fault():
    assert messages(run("", "--json")) == []
