import json
from functools import reduce

import pytest

from bot.errors import RefusalError
from bot.riichi.options import RuleChoice, preset_named, rules_from_json, rules_to_json
from bot.riichi.rules import PRESETS
from bot.riichi.scoreboard.standings import final_results
from bot.text import Locale, Words


@pytest.mark.parametrize(
    ("assignment", "option", "value"),
    [
        ("kiriage=true", "kiriage", True),
        (" Open-Tanyao = OFF ", "open_tanyao", False),
        ("nagashi=off", "nagashi", "off"),
        ("multiple_ron=head bump", "multiple_ron", "head_bump"),
        ("extra_yakuman=0.25", "extra_yakuman", 0.25),
        ("extra_yakuman=1.0", "extra_yakuman", 1),
        ("honba_value=1,500", "honba_value", 1500),
        ("ｓｔａｒｔ＿ｐｏｉｎｔｓ＝３０，０００", "start_points", 30000),
        ("red_fives=1, 2, 1", "red_fives", (1, 2, 1)),
        ("uma=30,10", "uma", (30, 10)),
        ("local_yaku=renhou、sanrenkou", "local_yaku", ("sanrenkou", "renhou")),
        ("aborts=none", "aborts", ()),
        ("aborts=", "aborts", ()),
        ("pao=all", "pao", ("daisangen", "daisuushii", "suukantsu", "rinshan")),
    ],
)
def test_an_option_is_read_as_people_type_it(assignment, option, value):
    assert getattr(RuleChoice().with_assignment(assignment).rules, option) == value


@pytest.mark.parametrize(
    ("assignment", "reason"),
    [
        ("kiriage", "option-needs-value"),
        ("kiriyage=true", "option-unknown"),
        ("kiriage=maybe", "option-one-of"),
        ("min_han=5", "option-one-of"),
        ("red_fives=3,1,1", "option-numbers"),
        ("uma=20", "option-uma"),
        ("start_points=25050", "option-number"),
        ("start_points=" + "9" * 5000, "option-too-long"),
        ("aborts=four_winds,five_winds", "option-some-of"),
    ],
)
def test_a_bad_option_is_refused_by_name(assignment, reason):
    with pytest.raises(RefusalError) as refused:
        RuleChoice().with_assignment(assignment)
    assert refused.value.reason == reason


def test_a_preset_is_found_whatever_its_case():
    assert preset_named(" M-League ") == "mleague"


@pytest.mark.parametrize("preset", PRESETS)
def test_rules_survive_storage(preset):
    assert (
        rules_from_json(json.loads(json.dumps(rules_to_json(PRESETS[preset])))) == PRESETS[preset]
    )


def chosen(preset, *assignments):
    return reduce(RuleChoice.with_assignment, assignments, RuleChoice(preset))


@pytest.mark.parametrize(
    ("preset", "stored", "spellings"),
    [
        (
            "classic",
            [15, 5],
            "5,15|15,5|5-15|5 - 15|５ー１５|5〜15|15/5/-5/-15|+15+5-5-15|-15,-5,5,15",
        ),
        ("classic", [15, 5], "15-5-5-15|15,000/5,000|15000 5000 -5000 -15000|15k/5k|±15/±5"),
        (
            "classic",
            [30, 10],
            "10,30|+30 +10 -10 -30|30 / 10 / −10 / −30|+30 +10 ▲10 ▲30|ワンスリー",
        ),
        ("classic", [7.5, 2.5], "7.5,2.5|2.5-7.5|7,500/2,500|7.5/2.5/-2.5/-7.5"),
        ("classic", [30, 5, -10, -25], "30,5,-10,-25|+30/+5/-10/-25|-25,-10,5,30"),
        ("classic", [15, -5, -5, -5], "15,-5,-5,-5"),
        ("classic", [0, 0], "none|0|0,0|なし"),
        ("classic", "floating", "floating|Floating|浮きウマ"),
        ("tenhou3", [20, 0], "20,0|0-20|20|20,0,-20|+20/0/-20|20-0-20|+20/-20"),
        ("tenhou3", [30, -10, -20], "30,-10,-20|30-10-20"),
    ],
)
def test_uma_is_read_as_clubs_write_it(preset, stored, spellings):
    for text in spellings.split("|"):
        rules = chosen(preset, f"uma={text}").rules
        assert json.dumps(rules_to_json(rules)["uma"]) == json.dumps(stored), text
        assert rules_from_json(rules_to_json(rules)) == rules


@pytest.mark.parametrize(
    ("preset", "assignment", "reason"),
    [
        ("classic", "uma=50,10,-10,-30", "option-uma-sum"),
        ("classic", "uma=30,10,5,0", "option-uma-sum"),
        ("classic", "uma=20,0,-20", "option-uma"),
        ("classic", "uma=15,-5", "option-uma"),
        ("classic", "uma=+15,-15", "option-uma"),
        ("classic", "uma=7.25,2", "option-uma"),
        ("classic", "uma=500,10", "option-uma"),
        ("classic", "uma=ten,five", "option-uma"),
        ("classic", "oka=15", "option-oka"),
        ("classic", "oka=-20", "option-oka"),
        ("classic", "honba_value=200", "option-one-of"),
        ("classic", "players=3", "option-players"),
        ("tenhou3", "uma=20,10", "option-uma"),
        ("tenhou3", "uma=floating", "option-uma"),
        ("tenhou3", "red_fives=1,1,1", "option-no-red-man"),
        ("tenhou3", "honba_value=300", "option-one-of"),
        ("tenhou3", "aborts=four_winds", "option-some-of"),
    ],
)
def test_a_value_that_does_not_fit_is_refused_with_its_cause(preset, assignment, reason):
    with pytest.raises(RefusalError) as refused:
        chosen(preset, assignment)
    assert refused.value.reason == reason
    assert all(Words(locale).refusal(refused.value) for locale in Locale)


def test_an_uma_that_was_stored_in_rising_order_is_mended():
    assert RuleChoice("classic", {"uma": "5,15"}).rules.uma == (15, 5)
    assert rules_from_json({"uma": [5, 15]}).uma == (15, 5)


@pytest.mark.parametrize(
    ("uma", "scores", "paid"),
    [
        ("floating", (50000, 29900, 20000, 100), [120, -10, -30, -80]),
        ("floating", (50000, 30000, 15000, 5000), [80, 40, -40, -80]),
        ("floating", (32000, 31000, 30000, 7000), [80, 30, 10, -120]),
        ("floating", (28000, 26000, 24000, 22000), [80, 40, -40, -80]),
        ("7.5,2.5", (10000, 20000, 30000, 40000), [-75, -25, 25, 75]),
        ("30,5,-10,-25", (40000, 30000, 20000, 10000), [300, 50, -100, -250]),
    ],
)
def test_uma_is_paid_by_place(uma, scores, paid):
    standings = final_results(scores, chosen("classic", f"uma={uma}").rules)
    assert [each.uma for each in standings] == paid
    assert sum(each.result for each in standings) == 0


@pytest.mark.parametrize(
    ("preset", "assignments", "start", "back"),
    [
        ("classic", "oka=none", 25000, 25000),
        ("classic", "oka=10", 25000, 27500),
        ("majsoul", "oka=20,000", 25000, 30000),
        ("classic", "oka=20 start_points=30000", 30000, 35000),
        ("classic", "oka=20 return_points=26000", 25000, 26000),
        ("classic", "return_points=26000 oka=20", 25000, 30000),
        ("majsoul3", "oka=15", 35000, 40000),
        ("classic", "start_points=27000", 27000, 30000),
        ("classic", "start_points=35000", 35000, 35000),
        ("classic", "start_points=35000 start_points=25000", 25000, 30000),
        ("classic", "return_points=30000 start_points=35000", 35000, 30000),
    ],
)
def test_the_oka_is_negative_only_when_asked_for(preset, assignments, start, back):
    rules = chosen(preset, *assignments.split()).rules
    assert (rules.start_points, rules.return_points) == (start, back)


def test_new_starting_points_replace_the_return_points_of_an_earlier_setting():
    earlier = RuleChoice().with_option("return_points", "28000")
    assert earlier.with_option("start_points", "35000").rules.oka == 0
    assert earlier.with_option("start_points", "26000").rules.oka == 8


def test_rules_have_a_form_for_either_number_of_players():
    for preset in ("tenhou", "majsoul"):
        assert RuleChoice(preset).for_players(3) == RuleChoice(f"{preset}3")
        assert RuleChoice(f"{preset}3").for_players(4) == RuleChoice(preset)
    three = chosen("wrc", "honba_value=1500", "length=east").for_players(3).rules
    assert (three.players, three.honba_value, three.length) == (3, 1000, "east")
    assert (three.kiriage, three.red_fives, three.aborts) == (True, (0, 0, 0), ())
