import gzip
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.riichi.mjai.write import write_game
from tests.support import scenes
from tests.support.engine import Scene

LOGS = Path(__file__).with_name("logs")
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


def sample(name):
    return [json.loads(line) for line in (LOGS / f"{name}.jsonl").read_text().splitlines()]


def test_a_log_that_starts_in_south_is_scored_as_south():
    result = run(text_of(sample("starts-in-south")), "--rules", "tenhou", "--json")
    assert (messages(result)[-2]["deltas"], result.stderr) == ([-2600, 2600, 0, 0], "")


def test_the_first_header_gives_the_dealer_honba_sticks_and_scores():
    start, draw, discard, win = sample("starts-in-south")
    header = {"bakaze": "E", "kyoku": 3, "oya": 0, "honba": 2, "kyotaku": 1}
    start |= header | {"scores": [9000, 40000, 26000, 24000]}
    result = run(text_of([start, draw, discard, win]), "--rules", "tenhou", "--json")
    assert messages(result)[1].items() >= header.items()
    assert messages(result)[-2]["deltas"] == [-1900, 2900, 0, 0]
    assert result.stderr.startswith("Line 4: ")
    assert "[-2600, 2600, 0, 0]" in result.stderr
    assert "[-1900, 2900, 0, 0]" in result.stderr


def test_kyoku_first_makes_an_east_game():
    log = sample("east-only")
    assert messages(run(text_of(log), "--rules", "tenhou", "--json"))[-1]["type"] == "end_game"
    log[0]["kyoku_first"] = 0
    assert messages(run(text_of(log), "--rules", "tenhou", "--json"))[-1]["type"] == "end_kyoku"


@pytest.mark.parametrize("key", ["uradora_markers", "uradora_marker"])
def test_ura_may_go_by_other_programs_names(key):
    scene = Scene({0: scenes.NO_YAKU}, "1z 3s").riichi().go().claim(0, "ron")
    text = text_of(write_game(scene.game.events))
    assert messages(run(text.replace("ura_markers", key), "--json")) == messages(
        run(text, "--json")
    )


def test_a_gzipped_log_reads_the_same_and_a_damaged_one_is_explained(export):
    packed = gzip.compress(text_of(export).encode())
    assert messages(run(packed, "--json")) == messages(run(text_of(export), "--json"))
    result = run(packed[:-20])
    assert (result.exit_code, "gzipped" in result.stderr) == (1, True)


@pytest.fixture
def sanma():
    scene = Scene({0: "123456p23s99s555z"}, "4z", replacements="1s", preset="tenhou3")
    return list(write_game(scene.do(0, "kita").do(0, "tsumo").game.events))


def test_three_hands_are_a_three_player_game(sanma):
    assert messages(run(text_of(sanma), "--json")) == sanma
    assert "East 1" in run(text_of(sanma)).stdout
    assert "tenhou3" in run(text_of(sanma), "--rules", "tenhou").stderr


@pytest.mark.parametrize("change", [{"pai": "5m"}, {"actor": 3}])
def test_three_players_have_no_middle_man_and_no_fourth_seat(sanma, change):
    sanma[2] |= change
    result = run(text_of(sanma), "--rules", "tenhou3")
    assert (result.exit_code, result.stderr[:8]) == (1, "Line 3: ")
