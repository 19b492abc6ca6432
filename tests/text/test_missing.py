import pytest

from bot.reading.hands import parse
from bot.reading.hands.yaku_names import NAMEABLE
from bot.riichi.rules import Rules
from bot.riichi.scoring import YAKU, Score, try_score
from bot.text import Locale, Words
from bot.text.missing import missing_lines, remedy_lines
from tests.support.scoring import random_wins, rules_of

SAY = Words(Locale.EN)


def lines(hand, named, rules, say=SAY):
    win = try_score(hand, rules)
    return list(missing_lines(say, named, hand, win if isinstance(win, Score) else None, rules))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("23455m12p234678s ron 3p pinfu", "Not pinfu: 3p is an edge wait."),
        ("23455m13p234678s ron 2p pinfu", "2p is a closed wait"),
        ("234m23p234678s11z ron 4p pinfu", "the pair, 11z, is a value tile"),
        ("22255m23p234678s ron 4p pinfu", "unlike 222m"),
        ("55m23p234678s (234m) ron 4p pinfu", "234m was called"),
        ("222m99p456777s33z ron 9p sanankou", "Not sanankou: ron completed 999p"),
        ("222m999p45s33z (777s) ron 6s sanankou", "calling 777s"),
        ("23455m23p234678s ron 1p tanyao", "1p is a terminal"),
        ("23455m23p234678s ron 1p sanshoku", "234p"),
        ("12345678m234p99s ron 6m ittsu", "789m"),
        ("123m789p23999s33z ron 4s chanta", "no 1, 9 or honor in 234s"),
        ("123789m11199p12s ron 3s chanta", "junchan counts in its place"),
        ("12334578p333z44s ron 9p honitsu", "4s cannot be part of it"),
        ("23455m567p23s (333z) ron 4s yakuhai", "West, but the seat is South"),
        ("234m23p234678s77z ron 4p yakuhai", "77z is a pair"),
        ("111222333m78p55s ron 9p iipeikou", "another grouping"),
        ("222m444p66688s33z tsumo 8s toitoi", "a yakuman takes no ordinary yaku"),
        ("1155m2288p44s336z ron 6z toitoi", "seven pairs"),
    ],
)
def test_a_named_yaku_that_is_missing_gets_its_reason(text, why):
    parsed = parse(text)
    (line,) = lines(parsed.hand, parsed.named, Rules())
    assert why in line


def test_a_yaku_that_the_rules_switch_off_says_so():
    hand = parse("55m23p234678s (234m) ron 4p").hand
    assert "closed hand" in lines(hand, ["tanyao"], rules_of(open_tanyao="false"))[0]


def test_exactly_the_yaku_that_a_win_lacks_are_explained_in_every_language():
    forms = {"kokushi", "suuankou", "chuuren"}
    for number, hand in enumerate(random_wins(9, 150, Rules())):
        say, win = Words(list(Locale)[number % 4]), try_score(hand, Rules())
        for yaku in {*NAMEABLE} & YAKU.keys() - forms:
            has_it = isinstance(win, Score) and yaku in win.yaku
            found = lines(hand, [yaku], Rules(), say)
            assert len(found) == (not has_it), (hand, yaku)
            assert "  " not in "".join(found)


@pytest.mark.parametrize(
    ("text", "remedies"),
    [
        ("13m234p345678s33z ron 2m", ["declaring riichi", "drawing 2m", "last tile"]),
        ("2355m567p678s (456s) ron 1m", ["4m instead: tanyao", "calling: pinfu", "houtei"]),
        ("23455m567p23s (333z) tsumo 4s", ["West seat", "calling: menzen tsumo", "haitei"]),
    ],
)
def test_a_hand_with_no_yaku_is_told_what_would_have_given_it_one(text, remedies):
    found = remedy_lines(SAY, parse(text).hand, Rules())
    assert all(part in line for part, line in zip(remedies, found, strict=True))
