import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.reading.hands import read_hand
from bot.riichi.notation import write_hand
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import score


def run(*arguments, typed=None):
    return CliRunner().invoke(main, ["quiz", *arguments], input=typed)


def printed(*arguments):
    return [json.loads(line) for line in run("--json", *arguments).output.splitlines()]


@pytest.mark.parametrize("preset", ["classic", "wrc"])
def test_json_gives_canonical_text_with_its_fu_and_skills(preset):
    lines = printed("--count", "40", "--seed", "1", "--rules", preset)
    assert len({line["text"] for line in lines}) == 40
    for line in lines:
        hand = read_hand(line["text"])
        assert list(line) == ["text", "fu", "skills"] and line["skills"]
        assert (write_hand(hand), score(hand, PRESETS[preset]).fu) == (line["text"], line["fu"])


def test_a_seed_repeats_its_questions():
    assert printed("--seed", "7") == printed("--seed", "7") != printed("--seed", "8")


@pytest.mark.parametrize(
    ("kind", "typing"),
    [
        ("fu", lambda fu: f" {fu} fu".translate({0x30 + n: 0xFF10 + n for n in range(10)})),
        ("han", str),
        ("points", lambda points: "-".join(f"{each:,}" for each in points)),
        ("waits", lambda waits: " ".join(reversed(waits))),
        ("discard", lambda best: best[0].upper()),
    ],
)
def test_answers_can_be_typed_as_people_type_them(kind, typing):
    options = "--kind", kind, "--count", "3", "--seed", "2"
    typed = "".join(f"what?\n{typing(line[kind])}\n" for line in printed(*options))
    output = run(*options, typed=typed).output
    assert output.count("Type one of the answers") == output.count("✅") == 3
    assert "3 of 3 right" in output


@pytest.mark.parametrize("ending", ["", "q\n"])
def test_stopping_early_sums_up_what_was_answered(ending):
    wrong = 110 if printed("--seed", "3")[0]["fu"] != 110 else 20
    result = run("--seed", "3", typed=f"{wrong}\n{ending}")
    assert result.exit_code == 0
    assert "0 of 1 right\nTo practise: " in result.output


def test_a_skill_is_drilled_by_its_name_or_id_under_three_player_rules():
    for name in ("kita", "extracted norths", "拔北"):
        lines = printed("--skill", name, "--rules", "tenhou3", "--count", "3")
        assert len(lines) == 3 and all("kita:" in line["text"] and line["han"] for line in lines)
    refused = run("--skill", "kita")
    assert refused.exit_code and "never comes up" in refused.output
