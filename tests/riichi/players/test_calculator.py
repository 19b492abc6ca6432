from dataclasses import replace

import pytest
from mahjong.shanten import Shanten

from bot.riichi.hand import Hand, Meld, MeldType
from bot.riichi.players import calculate
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import Tile, count_kinds, spell, tiles

RULES = PRESETS["tenhou"]
NEAR = "234m456p2378s88p1z7z"


def hand(text, **more):
    return Hand(tuple(sorted(tiles(text))), **more)


def best(text, rules=RULES, more=None, **options):
    return calculate(hand(text, **more or {}), rules, **options)[0]


def named(kinds):
    return spell(map(Tile, kinds))


@pytest.mark.parametrize("text", [NEAR, "34567m12388p5779s", "1379m2468p1458s27z"])
def test_each_kind_has_a_line_whose_useful_tiles_another_library_agrees_with(text):
    found = calculate(hand(text), RULES)
    assert sorted(each.outlook.discard for each in found) == sorted(set(tiles(text)))
    expected = [each.forecast.expected for each in found]
    assert expected == sorted(expected, reverse=True)
    for each in found:
        counts = count_kinds(each.outlook.left.concealed)
        now = Shanten.calculate_shanten(counts)
        drawn = [[n + (at == kind) for at, n in enumerate(counts)] for kind in range(34)]
        useful = [kind for kind in range(34) if Shanten.calculate_shanten(drawn[kind]) < now]
        assert (each.outlook.shanten, [*each.outlook.useful]) == (now, useful)
        assert 0 <= each.forecast.win <= each.forecast.tenpai <= 1


def test_the_best_discards_expected_points_are_its_chance_times_its_value():
    forecast = best(NEAR).forecast
    assert forecast.expected == pytest.approx(forecast.win * forecast.value, abs=1)


@pytest.mark.parametrize(
    ("text", "turn"),
    [
        ("349m2356p46778s55z", 6),
        ("14588m239p257s225z", 1),
        ("44799m1226789p78s", 6),
        ("4557m335666888p3z", 7),
    ],
)
def test_a_needless_step_back_shows_worse_chances_than_the_best_discard(text, turn):
    first, *others = calculate(hand(text), RULES, turn=turn)
    back = [each.forecast for each in others if each.outlook.shanten > first.outlook.shanten]
    assert max(each.tenpai for each in back) <= first.forecast.tenpai
    assert max(each.win for each in back) < first.forecast.win


def test_chances_fall_as_the_turns_go_by():
    early, late, last = (best(NEAR, turn=turn).forecast for turn in (2, 12, 18))
    assert early.tenpai > late.tenpai > last.tenpai == 0
    assert early.win > 2 * late.win > last.win == 0


def test_tiles_seen_are_no_longer_useful():
    plain, starved = best(NEAR), best(NEAR, seen=tiles("111s444s"))
    assert (plain.outlook.live, starved.outlook.live) == (16, 10)
    assert starved.forecast.win < plain.forecast.win


@pytest.mark.parametrize("dora", [{"indicators": tiles("7p")}, {"extra_dora": 2}])
def test_dora_raise_the_value(dora):
    assert best(NEAR, more=dora).forecast.value > 1.5 * best(NEAR).forecast.value


def test_the_share_of_good_waits():
    assert best("234m456p2378s88p1z").good_waits == 1
    # Only the four 2s, of twelve useful tiles, leave the two-sided wait.
    assert best("234m456p1378s88p1z").good_waits == pytest.approx(4 / 12)
    assert best("1379m2468p1458s27z").good_waits is None


def test_a_tenpai_hand_knows_the_draws_that_widen_its_wait():
    found = best("234m456p678s88p35s")
    assert (found.outlook.discard, found.forecast.tenpai) == (None, 1)
    assert {*tiles("26s")} <= {*map(Tile, found.improving)}


def test_a_short_shape_has_counts_and_no_forecast():
    found = best("3445m")
    assert (named(found.outlook.useful), found.forecast) == ("4m", None)
    assert {*tiles("2356m")} <= {*map(Tile, found.improving)}


def test_an_open_hand_needs_a_yaku_to_win():
    def win(meld):
        melds = (Meld(MeldType.PON, tiles(meld)),)
        return best("123m789p2399s1z", more={"melds": melds}).forecast.win

    assert win("777z") > 0.3 > win("444s") + 0.25


def test_three_players_have_no_middle_characters_to_draw():
    found = calculate(replace(hand("19m234567p2378s11z"), kita=1), PRESETS["tenhou3"])
    kinds = {kind for each in found for kind in (*each.outlook.useful, *each.improving)}
    assert not kinds & {*range(1, 8)}
    assert found[0].outlook.discard.suit == "m"


@pytest.mark.parametrize("turn", [0, 19])
def test_a_turn_that_no_hand_has_is_refused(turn):
    with pytest.raises(ValueError, match="from 1 to 18"):
        best(NEAR, turn=turn)
