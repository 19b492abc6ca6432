import re

import pytest

from bot.riichi.game.actions import KITA, Action
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.players import decide
from bot.riichi.review import Grade, Slip, judge
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import tiles
from bot.text import Locale, Words
from bot.text.game import review as told
from tests.support.players import position


def efficient():
    return position("234m456p34s67m88p7z", draw="6z")


def threatened():
    return position("345m1369p13579s5p", draw="7m", riichi="765z2p8s4m")


def verdict_on(view, code):
    return judge(view, Action.from_code(code))


def in_words(verdict, locale=Locale.EN):
    return told.verdict(Words(locale), verdict, "ABCD")


def test_the_hinted_move_is_the_best_and_loses_nothing():
    for view in (efficient(), threatened()):
        verdict = judge(view, decide(view).action)
        assert (verdict.grade, verdict.loss, verdict.marks) == (Grade.BEST, 0, 1)
        assert len(verdict.candidates) == 3


def test_an_equally_good_discard_is_close_and_no_mistake():
    verdicts = [verdict_on(efficient(), code) for code in ("discard.7z", "discard.6z..drawn")]
    assert {each.grade for each in verdicts} == {Grade.BEST, Grade.CLOSE}
    assert [each.marks for each in verdicts] == [1, 1]


def test_a_poor_move_is_listed_after_the_best_three():
    verdict = verdict_on(efficient(), "discard.5p")
    worths = [each.worth for each in verdict.candidates]
    assert verdict.candidates[3] == verdict.played
    assert worths == sorted(worths, reverse=True)
    assert verdict.loss == worths[0] - worths[3]
    assert [line.endswith("← you") for line in in_words(verdict).lines[:4]] == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("view", "code", "slip", "why"),
    [
        (efficient(), "discard.3s", Slip.STEP_BACK, "leaves you 1 from tenpai"),
        (threatened(), "discard.5p", Slip.RISKY, "Deal-in: 5p"),
        (position("234m456p678s2355s", offer="4s"), "pass", Slip.MISSED_WIN, "Take the win"),
        (position("123m789p1388s44z6z", offer="2s"), "chi.2s.13s", Slip.RASH_CALL, "no yaku"),
        (
            position("234m789p2388s55z9m", offer="5z", indicator="7z"),
            "pass",
            Slip.MISSED_CALL,
            "tenpai",
        ),
        (position("123m456p789s23s99p", draw="7z"), "discard.7z", Slip.MISSED_RIICHI, "riichi"),
        (position("123m456p789s13s99p", draw="4s"), "riichi.4s", Slip.NARROW, "Winning tiles"),
    ],
)
def test_a_mistake_is_named_and_explained(view, code, slip, why):
    verdict = verdict_on(view, code)
    assert (verdict.grade, verdict.slip) == (Grade.MISTAKE, slip)
    assert why in in_words(verdict).text
    assert len({in_words(verdict, locale).text for locale in Locale}) == len(Locale)


def test_every_kind_of_mistake_has_a_name():
    assert all(Words(Locale.EN).has(f"review-slip-{slip}") for slip in Slip)


def test_a_north_that_was_thrown_and_not_extracted_is_a_mistake():
    game = Game(PRESETS["tenhou3"])
    game.deal(Wall.arranged(game.rules, hands=[tiles("234567p2358s11z4z")], draws=tiles("7s")))
    verdict = verdict_on(game.view(0), "discard.4z")
    assert (verdict.grade, verdict.slip) == (Grade.MISTAKE, Slip.MISSED_KITA)
    assert verdict.best.action == KITA


def test_reasons_say_which_move_they_are_about():
    lines = in_words(verdict_on(efficient(), "discard.3s")).lines
    assert lines[4].startswith("Why “Discard") and lines[5].endswith("and 3s leaves you 2.")
    assert "Why" not in in_words(judge(efficient(), decide(efficient()).action)).text


def test_a_cheaper_hand_is_told_with_both_values():
    cheap = in_words(verdict_on(position("234m406p34s678m88p", draw="5p"), "riichi.0p")).text
    high, low = re.search(r"about ([\d,]+) after discarding 5p, but ([\d,]+)", cheap).groups()
    assert int(high.replace(",", "")) > int(low.replace(",", ""))
