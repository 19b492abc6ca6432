"""Han and fu without tiles, pao, the dealer's payment, and why a yaku holds."""

import json

import pytest
from click.testing import CliRunner

from bot.cli.score import command
from bot.reading.hands import parse
from bot.reading.hands.values import read_value
from bot.reading.hands.yaku_names import NAMEABLE
from bot.riichi.rules import Rules
from bot.riichi.scoring import YAKU, Limit, score
from bot.riichi.scoring.values import Value
from bot.text import Locale, Words
from bot.text.missing import holding_lines

DRAGONS = "23m99p (555z) (666z) (777z)"
DOUBLE = "1122z (555z) (666z) (777z)"


def text(*arguments):
    return CliRunner().invoke(command, arguments).output


def data(*arguments):
    return json.loads(text(*arguments, "--json"))


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("3 han 40 fu", Value(3, 40)),
        ("3han40fu", Value(3, 40)),
        ("han:3, fu:40", Value(3, 40)),
        ("How much is three han 40 fu?", Value(3, 40)),
        ("3翻30符", Value(3, 30)),
        ("３０符３飜は何点？", Value(3, 30)),
        ("三番四十符是多少点", Value(3, 40)),
        ("一翻百十符", Value(1, 110)),
        ("闲家 两番25符 荣和", Value(2, 25, dealer=False, tsumo=False)),
        ("親の3翻30符ツモ 1本場 供託2本", Value(3, 30, dealer=True, tsumo=True, honba=1, sticks=2)),
        ("non-dealer 6 han 2 honba 1 riichi stick", Value(6, dealer=False, honba=2, sticks=1)),
        ("親満貫", Value(limit=Limit.MANGAN, dealer=True)),
        ("三倍满", Value(limit=Limit.SANBAIMAN)),
        ("double yakuman", Value(yakuman=2)),
        ("3 han 40 fu 2 dora", None),
        ("3 han 40 fu from the dealer", None),
        ("3 han 4 han", None),
        ("nagashi mangan", None),
        ("40 fu", None),
        ("123m456p789s1155z ron 5z 3 han", None),
    ],
)
def test_a_value_is_read_only_if_every_word_is(line, value):
    assert read_value(line) == value


@pytest.mark.parametrize(
    ("line", "totals"),
    [
        ("3 han 40 fu", [5200, 5200, 7700, 7800]),
        ("3翻30符 親 ロン 2本場 供託1", [7400]),
        ("2 han 32 fu ron", [2600, 3900]),
        ("haneman tsumo", [12000, 18000]),
        ("dealer double yakuman ron", [96000]),
    ],
)
def test_a_value_gets_its_payments(line, totals):
    assert [each["total"] for each in data(line)["payouts"]] == totals
    assert all(f"{each:,}" in text(line) for each in totals if "ron" in line)


def test_a_values_payments_come_before_the_working():
    assert text("3 han 40 fu 1 honba").splitlines()[1:3] == [
        "Non-dealer: Ron 5,500 · Tsumo 1,400/2,700",
        "Dealer: Ron 8,000 · Tsumo 2,700 all",
    ]


@pytest.mark.parametrize("line", ["3 han 40 fu 2 dora", "3 han 40 fu zorp", "30符"])
def test_a_value_that_cannot_be_read_is_told_how_to_write_one(line):
    assert "Count dora and yaku into the han" in data(line)["message"]
    assert "There are no tiles" in data("zorp")["message"]


def test_a_count_out_of_range_is_named():
    assert "from 20 to 170" in data("3 han 4000 fu")["message"]


@pytest.mark.parametrize(
    ("line", "rules", "paid"),
    [
        (f"{DRAGONS} tsumo 1m honba:1", "tenhou", {"liable": 32300}),
        (f"{DRAGONS} ron 1m honba:1", "tenhou", {"liable": 16300, "discarder": 16000}),
        (f"{DRAGONS} ron 1m seat:E honba:1", "ema", {"liable": 24000, "discarder": 24300}),
        (f"{DOUBLE} tsumo 1z", "tenhou", {"liable": 64000}),
        (f"{DOUBLE} tsumo 1z", "majsoul", {"liable": 32000, "non_dealer": 8000, "dealer": 16000}),
        (f"{DOUBLE} ron 1z", "majsoul", {"liable": 16000, "discarder": 48000}),
        ("23m99p555z (666z) (777z) ron 1m", "tenhou", {"discarder": 32000}),
    ],
)
def test_pao_moves_the_payment_and_keeps_the_total(line, rules, paid):
    win = data(f"{line} pao", "--rules", rules)
    assert {each["payer"]: each["points"] + each["honba"] for each in win["payments"]} == paid
    assert win["total"] == data(line, "--rules", rules)["total"]
    assert data(win["hand"], "--rules", rules) == win
    assert ("No pao" in text(f"{line} pao", "--rules", rules)) == ("liable" not in paid)


def test_an_assumed_seat_gets_the_dealers_payment_with_the_dealers_yaku():
    hand = "234m567p2388s (111z) tsumo 4s"
    assert "As dealer: 3,000 (2 han 30 fu) · 1,000 all" in text(hand)
    assert "dealer:" not in text(f"{hand} seat:W")
    assert "As dealer" not in text("23466m345p45678s tsumo 3s chiihou")


def test_a_guess_is_an_error_that_holds_it():
    error = data("23466m345p45678s ron 3s zorp")
    assert error["error"] == "notation"
    assert error["words"] == ["zorp"]
    assert data(error["readings"][0])["points"] == 2000


@pytest.mark.parametrize("locale", Locale)
def test_every_yaku_that_can_be_named_says_why_it_holds(locale):
    rules = Rules(local_yaku=("sanrenkou", "suurenkou"))
    for yaku in set(NAMEABLE) & YAKU.keys():
        hand = parse(YAKU[yaku].example, rules).hand
        (line,) = holding_lines(Words(locale), [yaku], hand, score(hand, rules))
        assert ": ." not in line
        assert "：。" not in line


def test_a_yaku_that_holds_names_its_own_groups():
    assert "Yes, sanshoku: 345m 345p 345s. " in text("34566m345p45678s ron 3s sanshoku")
