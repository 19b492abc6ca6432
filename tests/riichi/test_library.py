"""What `bot.riichi` promises to other programs."""

import ast
import doctest
import inspect
import re
import subprocess
import sys
import traceback
from dataclasses import replace

import pytest

import bot.riichi
from bot.reading.hands import read_hand
from bot.riichi import Action, Game, HandError, IllegalActionError, Move, Rules, score
from bot.riichi.notation import read_canonical, write_hand
from bot.riichi.scoring import YAKU
from bot.riichi.tiles import spell
from tests.support.reference import ROOT

PAGE = ROOT / "docs/library.md"


def loaded_by(code):
    script = f"import sys; {code}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()


def test_the_page_runs_and_imports_only_the_library():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted and not failed
    assert {*re.findall(r">>> (?:from|import) (\S+)", PAGE.read_text("utf-8"))} == {"bot.riichi"}


def test_the_interface_lists_just_the_exported_names():
    section = (ROOT / "docs/interface.md").read_text("utf-8").split("## Library")[1].split("## ")[0]
    assert sorted(re.findall(r"`(\w+)`", section)) == sorted(bot.riichi.__all__)


@pytest.mark.parametrize("name", bot.riichi.__all__)
def test_each_name_has_a_docstring_of_its_own(name):
    [definition] = ast.parse(inspect.getsource(getattr(bot.riichi, name))).body
    assert definition.name == name and ast.get_docstring(definition)


def test_the_library_loads_nothing_else_of_the_bot():
    loaded = loaded_by("from bot.riichi import *")
    assert {each.split(".")[1] for each in loaded if each.startswith("bot.")} == {
        "riichi",
        "errors",
    }
    assert not {"PIL", "discord", "cogs", "fluent", "aiosqlite"} & {*loaded}


def test_scoring_in_the_terminal_does_not_wait_for_the_engine():
    assert not {"bot.riichi.game.game", "cattrs"} & {*loaded_by("import bot.cli.score")}


@pytest.mark.parametrize(
    ("hand", "code", "words"),
    [
        ("my hand", "notation", "canonical notation"),
        ("23467m234p55s (124s) ron 8m", "notation", "canonical notation"),
        ("2346m234p55678s ron 8m", "impossible", "13"),
        ("11111m234p55678s ron 5s", "impossible", "appears 5 times"),
        ("13467m234p59s1z77z ron 8m", "not_complete", "not a winning hand"),
        ("12367m234p55678s ron 8m ippatsu", "impossible", "only with riichi"),
        ("12367m222p55678s ron 8m", "no_yaku", "has no yaku"),
    ],
)
def test_a_hand_with_no_score_says_why_in_english(hand, code, words):
    with pytest.raises(HandError, match=words) as caught:
        score(hand)
    assert caught.value.code == code


def test_whatever_win_is_written_is_read_back():
    rules = replace(Rules(), other_reds=("sevens", "winds"))
    lines = [yaku.example for yaku in YAKU.values()] + ["234m567p5r7s22z (r111z) ron 6s"]
    for hand in (read_hand(line, rules) for line in lines):
        assert read_canonical(write_hand(hand)) == hand


def test_an_illegal_action_says_why_without_naming_a_tile():
    def cheat(view):
        return Action(Move.CLOSED_KAN, consumed=view.held[:4])

    game = Game(Rules())
    with pytest.raises(IllegalActionError, match=r"\[tiles\] do not make that meld") as caught:
        game.play([cheat] * 4, seed=0)
    assert caught.value.details["tiles"] == game.view(0).held[:4]
    assert spell(game.view(0).held[:1]) not in traceback.format_exception_only(caught.value)[0]


def test_a_seed_repeats_a_game_of_three_and_every_seat_needs_a_player():
    rules = replace(Rules.preset("tenhou3"), length="hand")
    players = [lambda view: view.decision.fallback] * 3
    games = [Game(rules) for _ in range(3)]
    for game, seed in zip(games, (1, 1, 2), strict=True):
        game.play(players, seed)
    assert games[0].events == games[1].events != games[2].events
    with pytest.raises(ValueError, match="need 3 players"):
        Game(rules).play(players[:2])
    with pytest.raises(ValueError, match="tenhou3"):
        Rules.preset("sanma")
