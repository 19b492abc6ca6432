"""A line is scored as it was meant, or confirmed first. There is no third outcome."""

import random
import re
from pathlib import Path

import pytest

import bot.text
from bot.reading.hands import UnclearError, fold, parse
from bot.reading.hands.lexicon import word_at
from bot.reading.hands.values import read_value
from bot.reading.hands.vocabulary import JOINING, Word
from bot.riichi.notation import write_hand
from bot.riichi.rules import Rules
from tests.reading.test_spoken import result, verdict, worth
from tests.support.scoring import cases

CERTAIN = [
    ["567m12377p45789s", "ron 6s"],
    ["23466m345p45678s", "tsumo 3s", "riichi", "dora 1", "east seat"],
    ["567m12377p45789s", "リーチ", "ツモ6s", "ドラ7p", "南家", "2本場"],
    ["456万12388筒34条", "碰白", "荣和2条", "东2局"],
    ["345m567p2278s", "暗槓發", "自摸9s", "莊家", "寶牌指示牌1s"],
]


def words_of(locale):
    """Words from the bot's own sentences, but for those that say something about a hand."""
    folder = Path(bot.text.__file__).parent / "locales" / locale
    prose = " ".join(each.read_text("utf-8") for each in sorted(folder.glob("*.ftl")))
    pattern = r"(?<= )[A-Za-z']{2,}(?= )" if locale == "en" else "[ァ-ヶー]{2,}|[ぁ-ん一-鿿]{2,4}"
    # Before "riichi", "double" is part of a keyword.
    words = {*re.findall(pattern, prose)} - {"double", "Double"}
    return [word for word in sorted(words) if not is_notation(fold(word))]


def is_notation(word):
    """Whether it is all keywords, tiles and joining words, with more than just the last."""
    place, says_something = 0, False
    while place < len(word):
        found = word_at(word, place)
        if not found and word[place] not in "一二三四五六七八九東南西北白發中":
            return False
        says_something |= not found or found.sense != (Word.JOINING,)
        place = found.end if found else place + 1
    return says_something


def strays(words, seed, count):
    """The lines which, with those words put in, get neither their score nor the card."""
    dice = random.Random(seed)
    joining = JOINING.replace("_", "\0").split()
    for _ in range(count):
        parts = dice.choice(CERTAIN).copy()
        meant = worth(result(" ".join(parts), Rules()))
        for _ in range(dice.randint(1, 3)):
            word = dice.choice(dice.choice([words, words, joining])).replace("\0", " ")
            parts.insert(dice.randint(0, len(parts)), word)
        line = dice.choice([" ", " ", ", "]).join(parts)
        found = result(line, Rules())
        if not isinstance(found, UnclearError) and worth(found) != meant:
            yield line


@pytest.mark.parametrize("parts", CERTAIN)
def test_a_certain_line_is_scored(parts):
    assert result(" ".join(parts), Rules()).total > 0


@pytest.mark.parametrize("locale", ["en", "ja", "zh-CN", "zh-TW"])
def test_any_words_around_a_certain_line_give_the_same_score_or_the_card(locale):
    assert [*strays(words_of(locale), locale, 400)] == []


def test_no_trap_gets_a_wrong_score():
    assert {verdict(case) for case in cases("traps")} >= {"scored", "guessed", "asked"}


def test_a_guess_names_the_words_that_were_not_understood():
    with pytest.raises(UnclearError) as caught:
        parse("567m12377p45789s ron 6s yesterday, 2 honba 真是太棒")
    assert caught.value.words == ("yesterday", "真是太棒")
    assert write_hand(caught.value.readings[0].hand).endswith("ron 6s seat:S round:E honba:2")


@pytest.mark.parametrize("word", ["pao", "包牌", "責任払い", "sekinin barai"])
def test_a_line_can_say_pao(word):
    hand = "23m55p (555z) (666z) (777z) tsumo 4m"
    assert parse(f"{hand} {word}").pao
    assert not parse(f"{hand} no {word}").pao
    assert parse(f"{hand} seat:E {word}").hand.is_dealer
    assert not parse(hand).pao


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("ドラの4sでロン", "ron 4s dora:4s"),
        ("ドラ4sツモ", "tsumo 4s dora:4s"),
        ("won on the dora 4s", "ron 4s dora:4s"),
        ("荣和4索 立直一番 宝牌两番", "ron 4s riichi dora:2"),
        ("荣和4索 宝牌两番", "ron 4s dora:2"),
        ("4sロン ドラ三翻", "ron 4s dora:3"),
        ("ron 4s dora 2 han", "ron 4s dora:2"),
        ("4sロン リーチ 裏ドラドラ", "ron 4s riichi dora:1 ura:1"),
        ("荣和4索 庄家立直", "ron 4s riichi seat:E"),
        ("親の4sでロン", "ron 4s"),
        ("ron 4s not east", "ron 4s"),
    ],
)
def test_keywords_with_two_senses_are_confirmed_with_the_likelier_first(said, meant):
    tiles = "234m456p678s23s99m"
    with pytest.raises(UnclearError) as caught:
        parse(f"{tiles} {said}")
    assert caught.value.readings[0].hand == parse(f"{tiles} {meant}").hand


@pytest.mark.parametrize(
    "said", ["the indicator of the dora is", "ドラの表示牌は", "宝牌的指示牌是"]
)
def test_the_indicator_of_the_dora_is_an_indicator(said):
    hand = "234m456p678s23s99m ron 4s"
    assert parse(f"{hand} {said} 8m").hand == parse(f"{hand} indicator:8m").hand


@pytest.mark.parametrize("said", ["リーチはなし", "riichi: no", "no-riichi", "I have no riichi"])
def test_a_denial_holds_whatever_joining_words_stand_around_it(said):
    hand = "234m456p678s23s99m ron 4s"
    assert parse(f"{hand} {said}").hand == parse(hand).hand


@pytest.mark.parametrize(
    "said", ["有役吗 -riichi", "dora 2 riichi sticks 1", "riichi ura 1 (indicator 8m)", "門斷平"]
)
def test_a_keyword_that_may_not_be_meant_is_confirmed(said):
    with pytest.raises(UnclearError):
        parse(f"234m456p678s23s99m ron 4s {said}")


@pytest.mark.parametrize("rest", ["m234p456s23m99", "234m456p23s99m"])
def test_a_marked_meld_leaves_the_other_suits_on_either_side(rest):
    assert parse(f"s6-78 {rest} s4=").hand == parse("23499m456p23s (678s) ron 4s").hand


@pytest.mark.parametrize("said", ["两番宝牌", "三翻のドラ", "2 han of dora"])
def test_han_before_a_bare_dora_are_not_taken_for_one_dora(said):
    with pytest.raises(UnclearError):
        parse(f"234m456p678s23s99m ron 4s {said}")


@pytest.mark.parametrize("said", ["庄家包牌", "親の責任払い"])
def test_a_liable_dealer_is_not_guessed_to_be_the_winner(said):
    with pytest.raises(UnclearError) as caught:
        parse(f"23m55p (555z) (666z) (777z) tsumo 4m {said}")
    guess = caught.value.readings[0]
    assert guess.pao
    assert not guess.hand.is_dealer


@pytest.mark.parametrize("said", ["ron on the dealer", "dealer dealt in", "親からロン", "庄家点炮"])
def test_a_value_dealt_in_by_the_dealer_is_a_non_dealers_ron(said):
    value = read_value(f"3 han 30 fu {said}")
    assert (value.han, value.fu, value.dealer, value.tsumo) == (3, 30, False, False)
