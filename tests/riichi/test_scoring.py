from dataclasses import replace

import pytest

from bot.reading.hands import read_hand
from bot.riichi.hand import Condition
from bot.riichi.notation import write_group, write_hand
from bot.riichi.options import OPTIONS
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import (
    YAKU,
    HandError,
    Limit,
    Reading,
    base_points,
    score_readings,
    try_score,
    wait_values,
)
from bot.riichi.scoring.what_if import points_by_preset, refit, runner_up
from bot.text import Locale, Words
from tests.support.reference import reference
from tests.support.scoring import (
    cases,
    facts,
    outcome,
    peer_arguments,
    peer_score,
    random_wins,
    rules_of,
)

PINFU = "23467m234p55789s"
CLASSIC = PRESETS["classic"]


@pytest.mark.parametrize("case", cases("options") + cases("reported"), ids=lambda case: case["why"])
def test_a_worked_case_is_right(case):
    result = outcome(case["text"], case["rules"], **case.get("set", {}))
    assert facts(result, case["expected"]) == case["expected"]


def test_every_reference_hand_is_right_and_is_written_back_as_given():
    for case in reference("hands"):
        hand = read_hand(case["text"])
        assert write_hand(hand) == case["text"]
        result = try_score(hand, PRESETS["tenhou"])
        assert facts(result, case["expected"]) == case["expected"], case["text"]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"double_yakuman": True, "kiriage": True},
        {"open_tanyao": False, "counted_yakuman": False},
    ],
)
def test_generated_hands_agree_with_the_mahjong_package(options):
    rules = replace(PRESETS["tenhou"], **options)
    for hand in random_wins(len(str(options)), 2500, rules):
        ours, theirs = try_score(hand, rules), peer_score(peer_arguments(hand, rules))
        text = write_hand(hand)
        if isinstance(ours, HandError):
            assert ours.code == theirs.error, text
        else:
            assert ours.total == theirs.cost["total"], text
            assert ours.yakuman or (ours.han, ours.fu) == (theirs.han, theirs.fu), text


@pytest.mark.parametrize("yaku", YAKU)
def test_each_example_shows_its_yaku(yaku):
    rules = replace(PRESETS["tenhou3"], north="yakuhai")
    if yaku != "north":
        rules = replace(CLASSIC, local_yaku=OPTIONS["local_yaku"].values)
    assert yaku in try_score(read_hand(YAKU[yaku].example), rules).yaku


def test_each_fu_names_the_group_that_earned_it():
    win = outcome("567m77p11s [1111z] (888p) ron 1s seat:W")
    assert [
        (item.reason, item.fu, item.group and write_group(item.group)) for item in win.fu_items
    ] == [
        ("base", 20, None),
        ("ron_triplet", 4, "111s"),
        ("closed_kan", 32, "[1111z]"),
        ("open_triplet", 2, "(888p)"),
    ]


@pytest.mark.parametrize(
    ("text", "paid"),
    [
        ("ron 8m honba:2", [("discarder", 1, 1000, 600)]),
        ("tsumo 8m honba:1", [("non_dealer", 2, 400, 100), ("dealer", 1, 700, 100)]),
        ("tsumo 8m dealer", [("non_dealer", 3, 700, 0)]),
    ],
)
def test_each_payer_has_a_share(text, paid):
    assert list(outcome(f"{PINFU} {text}").payments) == paid


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("567s4z (888m) (999m) (111p) ron 4z", {}, {"error": "no_yaku"}),
        ("8s (222p) (333p) (444p) (555p) ron 8s", {"local_yaku": "sanrenkou"}, {"han": 5}),
        ("13m234p345678s33z ron 2m paarenchan dealer", {}, {"error": "no_yaku"}),
        (f"{PINFU} ron 8m paarenchan dealer", {"min_han": "2"}, {"error": "no_yaku"}),
        (f"{PINFU} ron 8m paarenchan dealer", {"local_yaku": "none"}, {"points": 1500}),
        ("19m19p19s1234567z ron 1m paarenchan dealer", {}, {"yakuman": 3}),
        ("13m234p345678s33z ron 2m renhou", {"local_yaku": "all"}, {"yaku": {"renhou": 5}}),
        (f"{PINFU} ron 8m renhou dora:3", {"local_yaku": "all"}, {"han": 5, "dora": 0}),
        (f"{PINFU} ron 8m renhou dora:5", {"local_yaku": "all"}, {"yaku": {"pinfu": 1}, "han": 6}),
        (f"{PINFU} ron 8m dora:12", {}, {"yakuman": 0, "points": 32000}),
        (f"{PINFU} ron 8m dora:30", {"counted_yakuman": "false"}, {"points": 24000}),
        ("1112345678999p ron 5p", {"extra_yakuman": "0.5"}, {"points": 48000}),
        ("1112345678999p ron 5p", {"min_han": "4"}, {"yakuman": 2}),
        ("1111m2299p33s445z ron 5z", {}, {"error": "not_complete"}),
        ("119m19p19s123456z ron 7z", {"aotenjou": "true"}, {"han": 13, "points": 3_932_200}),
        ("19m19p19s1234567z tsumo 7z", {"aotenjou": "true"}, {"han": 27, "fu": 30}),
        (
            f"{PINFU} ron 8m dora:99",
            {"aotenjou": "true"},
            {"points": (120 << 102) // 100 * 100 + 100},
        ),
    ],
)
def test_options_change_the_score(text, options, expected):
    assert facts(outcome(text, **options), expected) == expected


@pytest.mark.parametrize(
    ("han", "fu", "base", "limit"),
    [(3, 60, 1920, None), (3, 70, 2000, Limit.MANGAN), (7, 20, 3000, Limit.HANEMAN)],
)
def test_the_base_is_capped(han, fu, base, limit):
    assert base_points(han, fu, CLASSIC) == (base, limit)


KAN = "234m567p2388s [9999m]"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("234m567p23488s9999m", "score-unmarked-kan"),
        (f"{PINFU}11z", "score-too-many-tiles"),
        (f"{PINFU}1z ron 8m", "score-too-many-tiles"),
        ("23467m234p5578s ron 8m", "score-too-few-tiles"),
        ("234m567p2388s (891m) ron 4s", "score-bad-meld"),
        ("234m567p2388s (123z) ron 4s", "score-bad-meld"),
        ("234m567p2388s (9m12p) ron 4s", "score-bad-meld"),
        ("234m567p2388s [999m] ron 4s", "score-bad-meld"),
        ("234m567p2388s pon 789m ron 4s", "score-bad-meld"),
        ("234m567p2388s kan 999m ron 4s", "score-bad-meld"),
        ("(111m) (222m) (333m) (444m) (555m)", "score-too-many-melds"),
        (f"{KAN} ron 4s indicator:9m", "score-fifth-copy"),
        ("23467m234p00789s ron 8m", "score-too-many-red"),
        ("23467m234p05789s ron 8m indicator:0s", "score-too-many-red"),
        (f"{PINFU} ron 8m sticks:100", "score-count-too-high"),
        (f"{PINFU} ron 8m indicator:123456z", "score-too-many-indicators"),
        (f"{PINFU} ron 8m ura:2m", "score-ura-needs-riichi"),
        (f"{PINFU} ron 8m ippatsu", "score-needs-riichi"),
        (f"{PINFU} ron 8m haitei", "score-needs-tsumo"),
        (f"{PINFU} ron 8m chiihou", "score-needs-tsumo"),
        (f"{PINFU} tsumo 8m chankan", "score-needs-ron"),
        (f"{PINFU} tsumo 8m renhou", "score-needs-ron"),
        (f"{PINFU} tsumo 8m rinshan", "score-needs-kan"),
        (f"{PINFU} tsumo 8m tenhou", "score-needs-dealer"),
        (f"{PINFU} tsumo 8m paarenchan", "score-needs-dealer"),
        (f"{PINFU} tsumo 8m chiihou dealer", "score-needs-non-dealer"),
        (f"{PINFU} tsumo 8m chiihou riichi", "score-conditions-clash"),
        (f"{PINFU} tsumo 8m chiihou haitei", "score-conditions-clash"),
        (f"{PINFU} ron 8m chankan houtei", "score-conditions-clash"),
        (f"{PINFU} ron 8m tsumo", "score-conditions-clash"),
        (f"{PINFU} ron 8m dealer seat:S", "score-conditions-clash"),
        (f"{PINFU} ron 8m non-dealer seat:E", "score-conditions-clash"),
        (f"{PINFU} ron 8m chankan indicator:8m", "score-robbed-tile-seen"),
        (f"{PINFU} ron 8m riichi ippatsu houtei", "score-ippatsu-houtei"),
        (f"{PINFU} tsumo 8m daburi ippatsu haitei", "score-first-go-round"),
        (f"{PINFU} ron 8m daburi ippatsu chankan", "score-first-go-round"),
        (f"{KAN} tsumo 4s daburi ippatsu", "score-first-go-round"),
        (f"{KAN} tsumo 4s riichi ippatsu rinshan", "score-conditions-clash"),
        (f"{KAN} tsumo 4s rinshan haitei", "score-conditions-clash"),
        (f"{KAN} tsumo 4s chiihou", "score-needs-no-melds"),
        ("234m567p2388s (999m) ron 4s riichi", "score-needs-closed"),
        (f"{PINFU} ron 1z", "score-not-complete-waits"),
        ("147m258p369s12345z", "score-not-complete"),
        (f"{KAN} ron 4s", "score-no-yaku-closed"),
        ("234m567p2388s (999m) ron 4s", "score-no-yaku-open"),
    ],
)
def test_a_hand_that_cannot_win_is_told_why_in_every_language(text, reason):
    error = outcome(text)
    assert error.reason == reason
    assert len({Words(locale).refusal(error, markdown=True) for locale in Locale}) == len(Locale)


def test_rare_but_possible_conditions_are_accepted():
    assert outcome(f"{PINFU} ron 8m riichi ippatsu houtei", "ema").han == 4
    assert outcome("119m19p19s123456z ron 7z daburi ippatsu chankan").yakuman == 1
    assert outcome("234m567p2388s [5555m] tsumo 4s").red == 0


def test_no_yaku_names_the_option_in_the_way():
    say = Words(Locale.EN)
    assert "open tanyao" in say.refusal(outcome("23467m55s (234p) (678s) +8m", open_tanyao="false"))
    assert "sanrenkou" in say.refusal(outcome("789p5s (222m) (333m) (444m) +5s", "tenhou"))
    assert "need 2 han from yaku, and the hand has 1" in say.refusal(
        outcome(f"{PINFU} +8m houtei", min_han="2")
    )


def test_each_wait_is_valued_both_ways():
    waits = wait_values(read_hand("2345666m234p789s"), CLASSIC)
    assert {str(tile): (facts(ron, ["points"]), tsumo.points) for tile, ron, tsumo in waits} == {
        **dict.fromkeys(["1m", "4m", "7m"], ({"points": 1000}, 1500)),
        **dict.fromkeys(["2m", "5m"], ({"error": "no_yaku"}, 1100)),
    }


def test_identical_pairs_may_wait_on_the_fourth_tile():
    waits = wait_values(read_hand("111m2299p33s4455z"), rules_of(identical_pairs="true"))
    assert [(str(wait.tile), wait.ron.fu) for wait in waits] == [("1m", 25)]


def test_the_runner_up_is_another_reading_even_one_without_a_yaku():
    def other(text):
        hand = read_hand(text)
        return runner_up(hand, score_readings(hand, CLASSIC), CLASSIC)

    assert other("88m66777889s444z tsumo 8s dora2").points == 7900
    assert isinstance(other("12334m234p56799s ron 2m"), Reading)
    assert other(f"{PINFU} ron 8m") is None


def test_presets_without_the_tiles_are_not_compared():
    points = points_by_preset(read_hand("23467m234p05789s ron 8m riichi dora1"))
    assert points == {"classic": 7700, "tenhou": 7700, "majsoul": 7700, "mleague": 8000}


def test_refitting_keeps_the_last_tile_and_drops_what_no_longer_fits():
    hand = read_hand(f"{PINFU} tsumo 8m riichi ippatsu haitei ura:2m")
    fitted = refit(replace(hand, tsumo=False), riichi=False, rules=CLASSIC)
    assert (fitted.conditions, fitted.ura_indicators) == ({Condition.HOUTEI}, ())
