import random
import re
from dataclasses import replace

import pytest

from bot.reading.hands import Assumption, parse, read_hand, read_tiles
from bot.reading.hands.vocabulary import KEYWORDS
from bot.riichi.notation import write_hand
from bot.riichi.rules import Rules
from bot.riichi.scoring import HandError, NotationError, check_possible
from bot.riichi.tiles import spell
from bot.text import Locale, Words
from tests.support.scoring import cases, outcome, random_wins

WAITING = "123m406p789s1155z"
WIN = f"{WAITING} ron 5z"


@pytest.mark.parametrize("case", cases("notation"), ids=lambda case: case["text"])
def test_a_worked_case_is_right(case):
    if "same_as" in case:
        assert read_hand(case["text"]) == read_hand(case["same_as"])
    else:
        assert outcome(case["text"]).code == case["expected"]["error"]


@pytest.mark.parametrize(
    "text",
    [
        "M123P406S789Z11555",
        "m123 p4r56 s789 EE PP ron P",
        "m123p45r6s789z1155+z5",
        "EE123m406p789sPPP",
        "123M406P789SEEPPP",
        "PP 123M 406P 789S EE P",
        "123m 4p5pr6p 789s 1155z5z",
        "123m4p r5p6p789s1155zron5z",
        "1,2,3m 4 0 6 p 789s_11z_555z",
        "一二三萬四赤五六筒七八九條东东白白白",
        "一二三万 四红伍六饼 七八九条 東東白白 荣和白板",
        "123萬子 406筒子 789索子 東東白白 栄和 白",
        "一二三 ④赤⑤⑥ ７８９ EE PPP",
        "一二三406p789東東白白 ﾛﾝ 白",
        "ron 123m406p789s11555z",
        f"ron 5z {WAITING}",
        f"{WAITING} 5z ron",
        f"{WAITING} ron:5z",
        f"{WAITING} ron haku",
        f"{WAITING} ron +5z",
        f"{WAITING} + 5z, non-dealer",
        f"{WIN} seat: south, round = E",
        f"{WIN} 南家 東場",
        f"{WAITING}榮和白自風南場風東",
        f"{WIN} 東1局 子 0本場",
        f"{WAITING} Ron on White, South seat, East round",
        f"{WIN} seat south round east",
        f"{WAITING} 点炮白板 东风圈",
        "１２３ｍー４０６ｐー７８９ｓー東東白板白板　ロン白",
        f"/score hand:{WIN}",
        f"> **`{WIN}`**",
        f"||{WIN}||",
        f"「{WIN}」",
        f"```text\n{WIN}\n```",
        f"\ufeff```\n{WAITING}\u200b\n\tron\u00a05z\n```",
    ],
)
def test_a_spelling_reads_as_the_clean_hand(text):
    assert read_hand(text) == read_hand(WIN)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("double riichi", "double-riichi"),
        ("Riichi DOUBLE_RIICHI", "double-riichi"),
        ("W立直", "double-riichi"),
        ("ダブルリーチ一発", "double-riichi ippatsu"),
        ("两立直 一发", "double-riichi ippatsu"),
        ("搶槓 八連莊 莊家", "chankan paarenchan seat:E"),
        ("チーホー", "chiihou"),
        ("2 honba 1 stick", "honba:2 sticks:1"),
        ("honba 2 sticks 1", "honba:2 sticks:1"),
        ("二本場 供託1", "honba:2 sticks:1"),
        ("riichi-sticks:1", "sticks:1"),
        ("riichi sticks:1", "sticks:1 riichi"),
        ("2 dora, 1 honba", "dora:2 honba:1"),
        ("dora east seat W", "dora:1z seat:W"),
        ("west seat south round", "seat:W round:S"),
        ("碰红中红中红中 (發財發財發財)", "(777z) (666z)"),
        ("dora2 ura 1", "dora:2 ura:1"),
        ("ドラ2 裏ドラ1", "dora:2 ura:1"),
        ("dora:1m1z dora:P ura:0p", "indicator:9m4z7z ura-indicator:4p"),
        ("dora indicator 3m,7z ura_ind=E", "indicator:3m7z ura-indicator:1z"),
        ("ドラ表示牌:三萬 裏ドラ表示牌中", "indicator:3m ura-indicator:7z"),
        ("【9999m】（321p）", "[9999m] (123p)"),
        ("kan [9999m] pon(EEE) カン5550s", "[9999m] (111z) (0555s)"),
        ("ankan(9999m)碰中中中明槓2222p", "[9999m] (777z) (2222p)"),
    ],
)
def test_a_word_has_many_spellings(typed, clean):
    assert read_hand(f"{WIN} {typed}") == read_hand(f"{WIN} {clean}")


def test_a_wind_after_a_win_word_is_the_winning_tile():
    assert read_hand(f"{WAITING} ron east seat W") == read_hand(f"{WAITING} ron 1z seat:W")


def test_a_full_hand_gives_up_the_named_tile_even_if_it_is_red():
    assert read_hand("123m406p789s11555z ron 5p") == read_hand("123m46p789s11555z ron 0p")


def test_what_was_left_unsaid_is_listed():
    assert parse("123m406p789s11555z").assumed == set(Assumption)
    assert parse(f"{WAITING} +5z dealer").assumed == {Assumption.RON, Assumption.ROUND}
    assert parse(f"{WIN} seat:S round:E").assumed == set()


@pytest.mark.parametrize(
    ("text", "reason", "quoted"),
    [
        ("", "no-tiles", "123m"),
        ("riichi", "no-tiles", "123m"),
        ("1m" * 251, "too-long", "502"),
        ("123m456", "no-suit", "456"),
        ("123m 456東東", "no-suit", "456"),
        ("123m萬", "unknown-word", "萬"),
        ("m123 456p", "no-numbers", "456p"),
        ("123m p456", "mixed-order", "p456"),
        ("P123S456P789S", "suit-or-honor", "P123S"),
        ("①②③789SS", "suit-or-honor", "789SS"),
        ("5r5m", "red-ambiguous", "5r5"),
        ("345mr567p", "red-ambiguous", "5mr5"),
        ("r4m", "red-without-five", "r4m"),
        ("r5z", "no-such-tile", "0z"),
        ("9z", "no-such-tile", "9z"),
        ("123m%", "unknown-word", "%"),
        ("123m ee", "unknown-word", "ee"),
        ("123m\x00", "unknown-word", "U+0000"),
        ("123m 🀢", "unknown-word", "🀢"),
        ("123m ipatsu", "misspelt", "ippatsu"),
        ("123m chombo", "unknown-word", "chombo"),
        ("123m which chop stuck", "unknown-word", "which, chop, stuck"),
        ("123m not", "misplaced", "not"),
        ("1234m open", "open-without-meld", "open"),
        ("123m nagashi", "nagashi-tiles", ""),
        ("123m kita", "needs-count", "kita"),
        ("(123m]", "unclosed", "(123m"),
        ("123m)", "unopened", "123m)"),
        ("123m pon", "needs-tiles", "pon"),
        ("123m indicator:", "needs-tiles", "indicator"),
        ("pon [111m]", "open-or-closed", "(111m)"),
        ("123m seat:X", "needs-wind", "seat"),
        ("123m seat:5z", "needs-wind", "seat"),
        ("123m honba:-1", "needs-count", "honba"),
        ("123m dora:-1", "needs-count", "dora"),
        ("123m honba:1.5", "no-suit", "5"),
        ("123m ron 45s", "one-winning-tile", "45s"),
        ("123m ron 4s ron 5s", "one-winning-tile", "5s"),
        ("123m dora2 dora:4m", "dora-twice", "dora:2"),
    ],
)
def test_an_error_names_its_cause_and_quotes_the_fault(text, reason, quoted):
    with pytest.raises(NotationError) as caught:
        parse(text)
    assert caught.value.reason == f"notation-{reason}"
    assert all(quoted in Words(locale).refusal(caught.value) for locale in Locale)


@pytest.mark.parametrize(
    ("text", "row"),
    [("9s1m", "9s1m"), ("M3", "3m"), ("S", "2z"), ("East", "1z"), ("赤五萬", "0m"), ("🀄️", "7z")],
)
def test_loose_tiles_keep_their_order(text, row):
    assert spell(read_tiles(text)) == row


@pytest.mark.parametrize("text", ["", "3", "pon 3m", "(123m)"])
def test_loose_tiles_are_nothing_but_tiles(text):
    with pytest.raises(NotationError):
        read_tiles(text)


@pytest.mark.parametrize(
    "message",
    [
        f"{WIN} seat:west",
        f"Is `{WIN} seat:W` worth 8000?",
        f"<@123456789012345678> what's {WIN} seat:W worth? thanks",
        f"この手{WAITING}ロン白 自風西は何点？",
        f"how much is **{WIN}** ||west seat|| worth?",
        f"my hand:\n{WIN}\nseat=W\nthanks",
    ],
)
def test_a_hand_is_found_among_other_words(message):
    assert read_hand(message) == read_hand(f"{WIN} seat:W")


def test_a_misspelling_inside_backticks_is_not_passed_over():
    with pytest.raises(NotationError, check=lambda error: error.reason == "notation-misspelt"):
        read_hand(f"Is `{WIN} riichy` worth 8000?")


def test_parts_come_in_any_order():
    dice = random.Random(3)
    for hand in random_wins(4, 300, Rules()):
        parts = re.findall(r"(?:ron |tsumo )?\S+", write_hand(replace(hand, melds=hand.melds[:1])))
        dice.shuffle(parts)
        assert read_hand(" ".join(parts)) == replace(hand, melds=hand.melds[:1]), parts


def test_the_canonical_form_reads_back_as_the_same_hand():
    for hand in random_wins(1, 500, Rules()):
        assert read_hand(write_hand(hand)) == hand


def test_any_text_gives_a_hand_or_an_error_that_can_be_said():
    dice = random.Random(2)
    pieces = [
        *"0123456789mpszhrMPSEWNFC()[]+:=,-_*|> `ー板一五伍⑤赤萬筒子東中🀄²٣İ\n",
        *KEYWORDS,
        WAITING,
    ]
    weights = [1 if piece in KEYWORDS else 8 for piece in pieces]
    seeds = [case["text"] for case in cases("notation")]
    read = 0
    for _ in range(3000):
        text = list(dice.choice(seeds)) if dice.random() < 0.7 else []
        for piece in dice.choices(pieces, weights, k=dice.randint(1, 2 if text else 60)):
            place = dice.randint(0, len(text))
            text[place : place + dice.randint(0, 1)] = [piece]
        try:
            hand = read_hand("".join(text))
            check_possible(hand, Rules())
        except HandError as error:
            assert Words(dice.choice(list(Locale))).refusal(error)
        else:
            assert read_hand(write_hand(hand)) == hand
            read += 1
    assert read > 75
