"""Hands as people type them in chat. The lines in `cases` are model-written."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from bot.reading.hands import UnclearError, parse, read_hand
from bot.reading.hands.lexicon import nearest_word
from bot.reading.hands.reader import read_freely, read_quickly
from bot.riichi.notation import write_hand
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoring import HandError, NotationError, Score, try_score
from bot.riichi.scoring.nagashi import score_nagashi
from bot.riichi.tiles import FIVES, Tile
from bot.text import Locale, Words
from tests.support.scoring import cases, facts, random_wins, rules_of
from tests.support.spoken import STYLES, marked, spoken

PINFU = "234m567p23678s55m"


def scored(parsed, rules):
    try:
        return (score_nagashi if parsed.nagashi else try_score)(parsed.hand, rules)
    except HandError as error:
        return error


def result(text, rules):
    try:
        return scored(parse(text, rules), rules)
    except HandError as error:
        return error


def worth(win):
    if isinstance(win, Score):
        return win.yaku, win.han, win.fu, win.payments, win.total
    return win.reason


def wins(seed, count):
    """With the first plain five of some hands made red."""
    for hand in random_wins(seed, count, Rules()):
        five = next((each for each in hand.concealed if each.kind in FIVES), None)
        if five and hand.honba:
            row = list(hand.concealed)
            row[row.index(five)] = Tile(five.kind, plain=False)
            hand = replace(hand, concealed=tuple(row))
        yield hand


def verdict(case):
    """How a line fares. It fails on a wrong score, and on a line with a hand but no guess."""
    rules = PRESETS[case.get("rules", "tenhou")]
    found = result(case["text"], rules)
    if case.get("ask"):
        assert isinstance(found, UnclearError), case["text"]
        return "asked"
    if "expected" in case:
        assert facts(found, case["expected"]) == case["expected"], case["text"]
        return "asked" if isinstance(found, NotationError) else "scored"
    meant = worth(result(case["same_as"], rules))
    if isinstance(found, UnclearError):
        return "guessed" if worth(scored(found.readings[0], rules)) == meant else "misguessed"
    assert worth(found) == meant, case["text"]
    return "scored"


def test_no_misleading_line_gets_a_wrong_score():
    for case in cases("misread"):
        is_direct = case["why"].startswith(("plain", "refused", "kita count read as the North"))
        assert verdict(case) == "scored" or not is_direct, case["text"]


def test_lines_in_plain_words_are_scored_directly():
    assert Counter(map(verdict, cases("spoken"))) == {"scored": 72, "asked": 1}


def test_lines_from_chat_are_scored_rightly_or_mostly_guessed_rightly():
    verdicts = Counter(map(verdict, cases("chat")))
    assert verdicts["scored"] > 600
    assert verdicts["guessed"] > 8 * verdicts["misguessed"]


@pytest.mark.parametrize("style", [*STYLES, "marks"])
def test_a_hand_written_in_any_style_reads_back(style):
    dice, asked = random.Random(style), 0
    for hand in wins(5, 120):
        text = marked(hand, dice) if style == "marks" else spoken(hand, style, dice)
        try:
            assert read_hand(text) == hand, text
        except UnclearError as question:
            assert hand in [each.hand for each in question.readings], text
            asked += 1
        except HandError as error:
            pytest.fail(f"{text}: {error}")
    assert asked <= 2


def test_a_mangled_line_gets_the_right_hand_or_a_named_error():
    """Noise of the kinds that leave a line's meaning alone, or add a word that has none."""
    dice, read = random.Random(6), 0
    strays = ["zorp", "ほげ", "龘", "%", "\0", "§", "Ω", " ", "  ", "\u200b", "!", "…", "😅", "**"]
    for hand in wins(7, 700):
        text = spoken(hand, dice.choice(["English", "Japanese", "Taiwanese", "mainland"]), dice)
        place = dice.randrange(len(text) + 1)
        mangled = text[:place] + dice.choice(strays) + text[place:]
        try:
            found = read_hand(mangled)
        except HandError as error:
            assert Words(dice.choice(list(Locale))).refusal(error)
            continue
        win = try_score(found, Rules())
        if found.winning and isinstance(win, Score):
            assert worth(win) == worth(try_score(hand, Rules())), mangled
            read += 1
    assert read > 100


def test_the_short_cut_for_the_canonical_form_agrees_with_the_grammar():
    for hand in wins(8, 200):
        for text in (write_hand(hand), re.sub(" (seat|round):.", "", write_hand(hand))):
            assert read_quickly(text) == read_freely(text, Rules()), text


@pytest.mark.parametrize(
    ("text", "reason", "readings"),
    [
        (
            "11m22p pon 333s 444s 555m tsumo 2p",
            "how-many-calls",
            ["(555m)", "(444s) t", "(333s) t"],
        ),
        (f"{PINFU} ロン4s リーチ一発裏なし", "how-much-denied", ["ippatsu", "riichi seat"]),
        ("345m567p2278s kan 6z ron 9s", "which-kan", ["(6666z)", "[6666z]"]),
        ("456m12388p34s2s 555z", "set-apart", ["(555z)", "ron 5z"]),
        ("567m34455p78999s ron 3p 6p", "one-winning-tile", ["ron 3p"]),
        ("234m567p2388s111z ron 4s east", "seat-or-round", ["seat:S", "seat:E"]),
        (f"{PINFU} ron 4s dora 2 indicator 4m", "dora-twice", ["indicator:4m", "dora:2"]),
        ("234m567p2388s333z ron 4s riichi, from south", "which-seat", ["seat:W", "seat:N"]),
        (f"{PINFU} ron 4s, should have riichi'd", "unknown-word", ["4s seat"]),
        ("345m678p2355s 0550p ron 4s riichi", "face-down", ["[5555p]", "[0555p]"]),
        (f"{PINFU} ron 4s, chombo", "unknown-word", ["ron 4s"]),
    ],
)
def test_readings_that_pay_differently_are_all_offered(text, reason, readings):
    with pytest.raises(UnclearError, check=lambda error: reason in error.reason) as caught:
        parse(text)
    offered = [write_hand(each.hand) for each in caught.value.readings]
    assert len(offered) == len(readings)
    assert all(part in whole for part, whole in zip(readings, offered, strict=True)), offered
    assert all(Words(locale).refusal(caught.value) for locale in Locale)


def test_readings_that_pay_alike_need_no_question():
    assert len(read_hand("23s55m pon 777z chi 234m 567p ron 4s").melds) == 2


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("5r78s", "5r78s"),
        ("赤789s", "r789s"),
        ("red 1m 赤九筒", "r1mr9p"),
        ("r1z赤南rW", "r1r2r3z"),
    ],
)
def test_other_red_tiles_are_read_where_the_rules_have_them(typed, canonical):
    rules = rules_of(other_reds="all")
    assert write_hand(read_hand(typed, rules)).startswith(f"{canonical} ")


def test_without_other_reds_an_r_after_a_five_still_marks_the_five():
    assert read_hand("5r78s") == read_hand("078s")


def test_a_count_of_red_tiles_must_fit_the_tiles_and_the_rules():
    assert result(f"{PINFU} ron 4s aka 3", Rules()).details == {"count": 3, "possible": 2}
    assert result(f"{PINFU} ron 4s aka 1", PRESETS["ema"]).reason == "notation-red-count"
    assert result("23405m567p23678s ron 4s aka 1", Rules()).red == 1


@pytest.mark.parametrize(
    ("preset", "text", "total"),
    [
        ("classic", "nagashi mangan honba:1 sticks:1", 9300),
        ("tenhou", "nagashi mangan honba:1 sticks:1", 8000),
        ("tenhou", "親 流し満貫", 12000),
        ("tenhou3", "流局滿貫", 6000),
    ],
)
def test_nagashi_mangan_needs_no_tiles(preset, text, total):
    assert result(text, PRESETS[preset]).total == total
    assert result(text, PRESETS["ema"]).code == "no_yaku"


@pytest.mark.parametrize("word", ["how", "chop", "sound", "stuck", "teach", "heat", "corn", "pond"])
def test_an_everyday_word_gets_no_suggestion(word):
    assert nearest_word(word) is None


@pytest.mark.parametrize(("slip", "term"), [("tanyo", "tanyao"), ("Tsump", "tsumo")])
def test_a_slip_gets_its_term(slip, term):
    assert nearest_word(slip) == term


def test_length_is_checked_before_normalising(monkeypatch):
    monkeypatch.setattr("bot.reading.hands.tokens.unicodedata", None)
    for text in ("1m" + "\u0301" * 600, "ﷺ" * 4000):
        with pytest.raises(NotationError, match="500 at most"):
            parse(text)


@pytest.mark.parametrize("text", ["和1m" * 160, "dora 1m 2m " * 45, "kan 1m " * 20])
def test_a_line_of_endless_doubts_is_refused_without_following_them_all(text):
    with pytest.raises(NotationError, match=r"too many ways|dora itself or its indicator"):
        parse(text)
