import pytest
from click.testing import CliRunner

from bot.cli import main


def play(*options, keys=""):
    return CliRunner().invoke(main, ["play", "--seed", "1", *options], input=keys)


def test_a_whole_game_can_be_played_with_the_enter_key():
    result = play("--level", "easy", keys="\n" * 1000)
    assert result.exit_code == 0
    assert "Scores after East 1" in result.output
    assert "Final standings" in result.output


def test_a_seed_repeats_a_game_and_another_seed_does_not():
    assert play(keys="\n").output == play(keys="\n").output != play("--seed", "2", keys="\n").output


@pytest.mark.parametrize("keys", ["", "quit\n"])
def test_leaving_is_clean(keys):
    result = play(keys=keys)
    assert result.exit_code == 0
    assert result.output.endswith("You left the game.\n")


def test_ctrl_c_while_a_computer_thinks_is_clean_too(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("bot.cli.play.decide", interrupted)
    result = play(keys="\n" * 5)
    assert (result.exit_code, result.output.splitlines()[-1]) == (0, "You left the game.")


def test_a_bad_move_or_a_hint_leaves_the_same_question_open():
    output = play(keys="banana\ntsumo\nhint\n").output
    assert "I cannot read “banana”" in output
    assert "Hint: " in output
    assert output.count("Your hand:") == 1


@pytest.mark.parametrize("options", [("--length", "hand"), ("--set", "length=hand")])
def test_the_rules_and_length_can_be_chosen(options):
    output = play("--rules", "wrc", *options, keys="\n" * 100).output
    assert "· 30,000" in output
    assert output.count("Scores after") == 1
    assert "Final standings" in output


def test_a_three_player_game_can_be_played_out():
    result = play("--rules", "tenhou3", "--level", "easy", keys="kita\n\n" * 1000)
    assert result.exit_code == 0
    assert "Final standings" in result.output
    assert "Computer 2" in result.output
    assert "Computer 3" not in result.output
