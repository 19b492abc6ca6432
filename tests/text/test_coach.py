from dataclasses import replace
from random import Random

import pytest

from bot.riichi import coach
from bot.riichi.game.actions import CALLS
from bot.riichi.game.game import Game
from bot.riichi.rules import PRESETS
from bot.text import Locale, Words
from bot.text.coach import coach_lines
from tests.support.engine import Scene, random_play

EN = Words(Locale.EN)
NAMES = ("Ann", "Bob", "Cat", "Dan")
NO_YAKU = "123m456p13789s99p"


def said(scene, seat, since=0):
    return " ".join(coach_lines(EN, scene.game.view(seat), NAMES, since))


@pytest.mark.parametrize(
    ("hand", "discard", "warned"),
    [
        ("23m456p789p11s35s9s", "1m", True),
        ("23m456p678p22s35s9s", "4m", False),  # All simples.
        ("23m456p678p22s35s9s", "1m", True),
        ("23m456p789p11s5s77z", "1m", False),  # A pair of dragons.
        ("23m456p789p11s5s44z", "1m", True),  # A pair of guest winds.
        ("2356789m344z19p3s", "1m", False),  # One suit, or ittsu.
        ("23m123p12s567p99s4z", "1m", False),  # Sanshoku.
        ("23m789p11p789s19s4z", "1m", False),  # An outside hand.
        ("11m44p99p33s88s5m1z4z", "1m", False),  # All triplets.
        ("23m456p789p11s5s55z", "5z", False),
    ],
)
def test_a_call_is_warned_of_only_if_it_leaves_no_likely_yaku(hand, discard, warned):
    scene = Scene({1: hand}, discard).go()
    assert any(each.move in CALLS for each in scene.game.decisions[1].actions)
    assert ("Careful" in said(scene, 1)) == warned


def test_all_simples_is_no_hope_where_it_must_be_closed():
    scene = Scene({1: "23m456p678p22s35s9s"}, "4m", open_tanyao=False).go()
    assert "Careful: Chi 2m 3m would rule out riichi" in said(scene, 1)


def test_only_the_calls_that_spoil_the_hand_are_named():
    scene = Scene({1: "1245m456p678p22s5s"}, "3m").go()
    warning = coach_lines(EN, scene.game.view(1), NAMES, 0)[0]
    assert "1m 2m" in warning and "4m" not in warning


def test_a_discard_that_completes_a_hand_without_a_yaku_is_explained_once():
    scene = Scene({2: NO_YAKU}, "2s").go()
    assert "With 2s your hand is complete, but it lacks the yaku" in said(scene, 2)
    assert said(scene, 2, len(scene.game.view(2).events)) == ""


def test_an_open_hand_that_draws_its_tile_is_told_why_it_cannot_win():
    scene = Scene({1: "23m456p13789s99p1z"}, "1m ? ? ? 2s").go()
    scene.do(1, "chi.1m.23m").do(1, "discard.1z").go(3).all_pass()
    assert "With 2s your hand is complete" in said(scene, 1)
    assert "After a call" in said(scene, 1)


def test_a_closed_hand_that_draws_its_tile_can_win():
    assert "you can win now" in said(Scene({0: NO_YAKU}, "2s"), 0)


def after_a_round(hand, draws, discard):
    """What seat 0 is told at its second turn."""
    first, second = draws.split()
    scene = Scene({0: hand}, f"{first} ? ? ? {second}")
    since = len(scene.game.view(0).events)
    scene.do(0, f"discard.{discard}").go(3).all_pass()
    return said(scene, 0, since), said(scene, 0, len(scene.game.view(0).events))


def test_progress_is_told_only_when_there_is_some():
    hand = "23m456p78p22s35s14z"
    assert "needs 2 useful tiles" in said(Scene({0: hand}, "7z"), 0)
    assert after_a_round(hand, "7z 6z", "1z")[0] == ""
    assert "Drawing 4s helped: one more" in after_a_round(hand, "7z 4s", "1z")[0]


def test_a_discard_that_set_the_hand_back_is_named_once_with_better_ones():
    told, later = after_a_round("23m456p78p22s35s14z", "7z 6z", "5p")
    assert told == "Discarding 5p set you back a step. Spare tiles were: East, North, Red."
    assert later == ""


def against_riichi(hand):
    """Bob discards 9s and declares with 4m, and then lets Cat's 7p and Dan's West pass."""
    hands = {0: hand, 1: "123456789p1122z"}
    scene = Scene(hands, "7z 9s 7z 7z 6z 4m 7p 3z 6z 6z 5z 5z 5z")
    return scene.go(5).riichi().go(2).all_pass()


def test_the_safe_tiles_are_named_and_explained_once_and_a_fold_is_no_setback():
    scene = against_riichi("14567m67p2345s9s3z")
    assert said(scene, 0, 1).startswith("Safe against Bob: 4m, 7p, 9s, West. They cannot ron")
    since = len(scene.game.view(0).events)
    scene.do(0, "discard.7p")
    assert said(scene, 0, since) == ""
    assert said(scene.go(3).all_pass(), 0, since) == "Safe against Bob: 4m, 9s, West, White, Green."


def test_suji_is_never_called_safe():
    told = said(against_riichi("1255m2356p2345s8s"), 0, 1)
    assert told == "Nothing is sure against Bob. Safer: 1m, Green."


@pytest.mark.parametrize("preset", ["tenhou", "tenhou3"])
def test_nobody_in_riichi_could_ron_a_tile_that_is_called_safe(preset):
    game, checked = Game(replace(PRESETS[preset], length="east")), 0
    for _ in random_play(game, Random(3)):
        for seat in game.decisions:
            if defence := coach.defence(game.view(seat)):
                for threat in map(game.view, defence.seats):
                    waits = {each.kind for each in threat.waits}
                    assert threat.furiten or not waits & {each.kind for each in defence.safe}
                    checked += len(defence.safe)
    assert checked


@pytest.mark.parametrize("preset", ["tenhou", "tenhou3"])
@pytest.mark.parametrize("locale", Locale)
def test_the_coach_has_words_for_every_moment_of_a_hand(preset, locale):
    game = Game(replace(PRESETS[preset], length="hand"))
    for _ in random_play(game, Random(locale)):
        for seat in game.decisions:
            view = game.view(seat)
            assert coach_lines(Words(locale), view, NAMES, 0)
            assert set(coach.calls_without_yaku(view)) <= set(view.decision.actions)
