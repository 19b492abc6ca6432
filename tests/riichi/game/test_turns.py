"""Discards, calls, riichi and kans."""

import pytest

from bot.riichi.efficiency import shanten
from bot.riichi.game.actions import Move
from bot.riichi.game.events import Discarded, Drew, IndicatorTurned, Melded, RiichiAccepted, Won
from bot.riichi.tiles import count_kinds, spell, tiles
from tests.support import scenes
from tests.support.engine import Scene
from tests.support.scenes import NO_YAKU, WAITING


@pytest.mark.parametrize("hand", ["123456789m1111p", "1112223334444z", "5566m233799p4444z"])
def test_nobody_waits_on_a_fifth_copy(hand):
    assert shanten(count_kinds(tiles(hand))) == 1
    *dealt, drawn = tiles(hand) if len(tiles(hand)) == 14 else tiles(hand + "9s")
    assert (
        Scene({0: spell(dealt)}, str(drawn))
        .refusal(0, f"riichi.{drawn}..drawn")
        .startswith("riichi")
    )


@pytest.mark.parametrize(("hand", "expected"), [("19m19p19s12345z", 6), ("245568m245568p77s", 2)])
def test_shanten_of_awkward_hands(hand, expected):
    assert shanten(count_kinds(tiles(hand))) == expected


@pytest.mark.parametrize(
    ("hand", "tile", "chi"),
    [
        ("3456m", "6m", "45m"),
        ("1123444m", "1m", "23m"),
        ("1123444m", "4m", "23m"),
        ("1112344p", "4p", "23p"),
        ("1223s", "2s", "13s"),
    ],
)
def test_a_chi_that_would_leave_no_discard_is_not_offered(hand, tile, chi):
    scene = scenes.chi_offered(hand, tile)
    assert scene.choices(1, Move.CHI) == set()
    assert scene.refusal(1, f"chi.{tile}.{chi}") == "no-discard-left"


@pytest.mark.parametrize("number", "14")
def test_a_pon_is_offered_where_the_chi_is_not(number):
    scene = scenes.chi_offered("1123444m", f"{number}m")
    assert scene.choices(1, Move.PON) == {f"pon.{number}m.{number * 2}m"}


def test_a_plain_five_may_not_follow_a_call_on_the_red_one():
    scene = Scene({1: "456p"}, "0p").go().claim(1, "chi.0p.46p")
    assert scene.refusal(1, "discard.5p") == "swap-call"


def test_each_way_to_call_is_offered_with_and_without_the_red_five():
    scene = Scene({1: "340556m1234567z"}, "4m").go()
    assert scene.choices(1, Move.CHI) == {"chi.4m.30m", "chi.4m.35m", "chi.4m.06m", "chi.4m.56m"}
    scene = Scene({2: "055m"}, "5m").go()
    assert scene.choices(2) == {"pon.5m.05m", "pon.5m.55m", "open_kan.5m.055m", "pass"}


def test_no_kan_or_win_comes_straight_after_a_pon():
    scene = Scene({1: "11m2222p"}, "1m").go().claim(1, "pon.1m.11m")
    assert scene.refusal(1, "closed_kan..2222p") == "discard-first"
    assert scene.refusal(1, "tsumo") == "discard-first"


def test_the_drawn_tile_and_a_like_one_from_the_hand_are_told_apart():
    scene = Scene({0: NO_YAKU}, "1m")
    assert {"discard.1m", "discard.1m..drawn"} <= scene.choices(0)
    assert scene.refusal(0, "discard.2m..drawn") == "not-drawn"
    assert Scene({0: NO_YAKU}, "1z").refusal(0, "discard.1z") == "only-drawn"


def test_a_kan_in_riichi_must_keep_the_waits():
    assert "closed_kan..3333s" in scenes.riichi_draws("3335666s555777z", "3s").choices(0)
    scene = scenes.riichi_draws("3335666s555777z", "6s")
    assert scene.refusal(0, "closed_kan..6666s") == "riichi-kan-waits"


def test_a_kan_in_riichi_may_have_to_keep_the_shape():
    assert "closed_kan..1111m" in scenes.riichi_draws("111222333m11p79s", "1m").choices(0)
    scene = scenes.riichi_draws("111222333m11p79s", "1m", riichi_kan="same_shape")
    assert scene.refusal(0, "closed_kan..1111m") == "riichi-kan-shape"
    scene = scenes.riichi_draws("111m456m789m11p79s", "1m", riichi_kan="same_shape")
    assert "closed_kan..1111m" in scene.choices(0)


def test_a_wait_on_a_tile_of_ones_own_kan_still_counts_as_kept():
    scene = Scene({0: "1111m23m444p55s77z"}, "7z 1z 1z 1z 4p", replacements="4z")
    scene.do(0, "closed_kan..1111m").riichi().go(3).all_pass()
    assert scene.game.view(0).waits[0].live == 0
    assert "closed_kan..4444p" in scene.choices(0)


def test_four_copies_held_since_the_riichi_make_no_kan():
    scene = scenes.riichi_draws("111123m456p789s1z", "9p")
    assert scene.choices(0) == {"discard.9p..drawn"}
    assert scene.refusal(0, "closed_kan..1111m") == "riichi-kan-drawn"


def test_a_riichi_player_makes_no_fifth_kan():
    scene = scenes.four_kans({2: "999m456p789s666z7z"}, draws="? ? 4z ? ? ? 9m", aborts=())
    scene.go().riichi().go(3).all_pass()
    assert scene.refusal(2, "closed_kan..9999m") == "fifth-kan"


def test_the_player_chooses_among_the_discards_that_keep_a_riichi_tenpai():
    scene = Scene({0: "3567889m234789p"}, "9m")
    assert scene.choices(0, Move.RIICHI) == {"riichi.3m", "riichi.8m"}
    assert scene.refusal(0, "riichi.5m") == "riichi-discard"


def test_a_closed_kan_does_not_bar_riichi_but_ends_the_chance_of_a_double_one():
    scene = Scene({0: "111m456p789s1122z"}, "1m 1z", replacements="7z")
    scene.do(0, "closed_kan..1111m").riichi().go().claim(0, "ron")
    assert {"riichi", "ippatsu"} <= scene.win.score.yaku.keys()


def test_riichi_needs_no_points_when_nobody_can_bust():
    header = {"scores": (-500, 40500, 30000, 30000)}
    assert Scene({0: NO_YAKU}, "1z", header=header, bust=False).choices(0, Move.RIICHI)
    header = {"scores": (900, 39100, 30000, 30000)}
    assert (
        Scene({0: NO_YAKU}, "1z", header=header).refusal(0, "riichi.1z..drawn") == "riichi-points"
    )


def test_a_riichi_discard_that_is_won_on_costs_no_stick():
    scene = Scene({0: NO_YAKU, 1: WAITING[1]}, "2s").riichi().claim(1, "ron")
    assert scene.all(RiichiAccepted) == []
    assert scene.changes == [-1300, 1300, 0, 0]


def test_a_call_ends_ippatsu():
    scene = Scene({0: NO_YAKU, 1: "11z7z"}, "1z 3s").riichi().claim(1, "pon.1z.11z")
    scene.do(1, "discard.7z").go().claim(0, "ron")
    assert scene.win.score.yaku == {"double_riichi": 2}


def test_a_robbed_kan_leaves_ippatsu_and_turns_no_indicator():
    scene = scenes.added_kan("123m567m789p13s99s", riichi=True, kan_dora="immediate")
    scene.claim(3, "ron")
    assert scene.win.score.yaku == {"riichi": 1, "ippatsu": 1, "chankan": 1}
    assert scene.all(IndicatorTurned) == []


def test_an_indicator_still_due_is_not_turned_for_the_robber_of_the_next_kan():
    scene = Scene({1: "22s111m1z", 3: "234m567m789p13s99s"}, "2s ? 1m", replacements="2s")
    scene.go().claim(1, "pon.2s.22s").do(1, "discard.1z").go(2).claim(1, "open_kan.1m.111m")
    scene.do(1, "added_kan.2s").claim(3, "ron")
    assert len(scene.win.hand.indicators) == 1


@pytest.mark.parametrize(
    ("kan_dora", "order"),
    [
        ("immediate", [Melded, IndicatorTurned, Drew, Discarded]),
        ("before_discard", [Melded, Drew, IndicatorTurned, Discarded]),
    ],
)
def test_an_open_kans_indicator_is_turned_when_the_rules_say(kan_dora, order):
    scene = scenes.open_kan(kan_dora=kan_dora).go()
    assert [type(event) for event in scene.game.events[3:7]] == order


def test_only_thirteen_orphans_robs_a_closed_kan():
    scene = Scene({0: "9999m", 1: "78m123p456p789s11z"}, kokushi_robs_closed_kan=True)
    scene.do(0, "closed_kan..9999m")
    assert scene.refusal(1, "ron") == "rob-closed-kan"
    assert scene.game.view(1).furiten is None


def test_first_turn_wins():
    assert Scene({0: NO_YAKU}, "3s").do(0, "tsumo").win.score.yaku == {"tenhou": 1}
    assert Scene({1: NO_YAKU}, "? 3s").go().do(1, "tsumo").win.score.yaku == {"chiihou": 1}
    scene = Scene({1: NO_YAKU}, "3s", preset="wrc").go().claim(1, "ron")
    assert scene.win.score.yaku == {"renhou": 5}


def test_a_dealt_thirteen_orphans_is_won_on_the_fourteenth_tile():
    scene = Scene({0: "119m19p19s123456z"}, "7z").do(0, "tsumo")
    assert scene.win.score.yaku == {"tenhou": 1, "kokushi": 1}


@pytest.mark.parametrize(("streak", "is_yakuman"), [(7, False), (8, True), (9, True)])
def test_paarenchan_comes_with_the_eighth_deal(streak, is_yakuman):
    scene = scenes.dealer_wins(preset="classic", bust=False, header={"streak": streak})
    assert ("paarenchan" in scene.win.score.yaku) == is_yakuman
    assert scene.game.upcoming.streak == streak + 1


def test_the_last_discard_cannot_be_called():
    scene = Scene({3: "33s"}, {69: "3s"})
    scene.go(70)
    assert scene.refusal(3, "pon.3s.33s") == "last-discard"


def test_a_replacement_tile_that_empties_the_wall_is_not_haitei():
    scene = Scene({0: "111z567m789p123s7z"}, {68: "1z"}, replacements="7z")
    scene.go(68).do(0, "closed_kan..1111z").do(0, "tsumo")
    assert scene.game.table_view().tiles_left == 0
    assert {"rinshan", "haitei"} & scene.all(Won)[0].score.yaku.keys() == {"rinshan"}
