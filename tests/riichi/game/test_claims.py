"""Several claims on one tile, and furiten."""

from itertools import permutations

import pytest

from bot.riichi.game.actions import RON
from bot.riichi.game.events import DrawReason, Melded, Won
from bot.riichi.game.view import Furiten
from bot.riichi.tiles import tile, tiles
from tests.support import scenes
from tests.support.engine import Scene
from tests.support.scenes import NO_YAKU, WAITING

ANSWERS = {1: "chi.2s.34s", 2: "pon.2s.22s", 3: "ron"}
TWO_SIDED = "234m567m678p34s88s"


def contested(**options):
    return Scene({1: "34s", 2: "22s", 3: WAITING[3]}, "2s", **options).go()


@pytest.mark.parametrize("order", list(permutations(ANSWERS)))
def test_ron_beats_calls_in_any_order_and_waits_for_none(order):
    scene = contested()
    for seat in order[: order.index(3) + 1]:
        assert scene.all(Melded) == []
        scene.do(seat, ANSWERS[seat])
    assert scene.win.seat == 3
    assert scene.game.decisions == {}


def test_a_pon_waits_for_a_ron_but_not_for_a_chi():
    scene = contested().do(2, ANSWERS[2])
    assert set(scene.game.decisions) == {1, 3}
    scene.do(3, "pass")
    assert [event.seat for event in scene.all(Melded)] == [2]
    assert scene.refusal(1, ANSWERS[1]) == "nothing-to-claim"


def test_a_chi_waits_for_everyone():
    scene = contested().do(1, ANSWERS[1]).do(3, "pass")
    assert scene.all(Melded) == []
    assert [event.seat for event in scene.do(2, "pass").all(Melded)] == [1]


def test_an_answer_is_final_and_asking_again_tells_nothing_of_the_others():
    scene = contested().do(2, "pass")
    assert scene.refusal(2, ANSWERS[2]) == "already-answered"
    assert scene.all_pass().refusal(2, ANSWERS[2]) == "already-answered"


def test_a_decision_keeps_its_id_while_others_answer_and_the_next_has_a_new_one():
    scene = contested()
    asked = scene.game.decisions[1]
    assert scene.do(3, "pass").game.decisions[1] == asked
    turn = scene.all_pass().game.decisions[1]
    assert turn.id > asked.id
    assert turn.id == Scene(draws="1z").go().all_pass().game.decisions[1].id


@pytest.mark.parametrize(("multiple_ron", "waits"), [("head_bump", False), ("double", True)])
def test_the_nearest_ron_waits_only_if_another_could_count(multiple_ron, waits):
    scene = Scene(WAITING, "2s", multiple_ron=multiple_ron).go().do(1, "ron")
    assert bool(scene.game.decisions) == waits


def test_three_ron_pay_nothing_and_the_sticks_stay():
    scene = scenes.rons([1, 2, 3], header={"sticks": 2})
    assert (scene.drawn.reason, scene.changes) == (DrawReason.TRIPLE_RON, [0, 0, 0, 0])
    assert (scene.next, scene.game.upcoming.sticks) == ("E1-1", 2)


@pytest.mark.parametrize(("preset", "second"), [("tenhou", 8000), ("ema", 8300)])
def test_two_mangan_on_one_discard_with_a_honba(preset, second):
    hands = {1: "222m333m444p678p2s", 2: "666m777m333p678p2s"}
    scene = Scene(hands, "? ? ? ? 2s", indicators="1s", preset=preset, header={"honba": 1})
    scene.go(5).do(2, "ron").do(1, "ron")
    assert [won.deltas for won in scene.all(Won)] == [
        (-8300, 8300, 0, 0),
        (-second, 0, second, 0),
    ]


def test_the_dealer_stays_as_the_second_of_two_winners():
    scene = Scene({0: WAITING[1], 2: WAITING[2]}, "? 2s").go(2).do(0, "ron").do(2, "ron")
    assert ([won.seat for won in scene.all(Won)], scene.next) == ([2, 0], "E1-1")


def test_a_discard_that_was_called_still_makes_furiten():
    scene = Scene({0: TWO_SIDED, 2: "22s1z"}, "2s 5s").go().claim(2, "pon.2s.22s")
    scene.do(2, "discard.1z").go()
    assert scene.refusal(0, "ron") == "furiten-discard"
    assert scene.game.view(0).furiten_kinds == (tile("2s").kind,)


def test_a_refusal_for_furiten_names_the_tile():
    scene = Scene({0: TWO_SIDED}, "2s 5s").go(2)
    refusal = scene.game.refusal(0, RON)
    assert refusal.details == {"tiles": tiles("2s")}


def test_passing_a_win_is_furiten_until_ones_own_discard():
    scene = Scene({0: TWO_SIDED}, "1z 2s 5s 2z 3z 5s").go(2)
    assert scene.game.view(0).furiten is None
    assert scene.go().refusal(0, "ron") == "furiten-temporary"
    assert "ron" in scene.go(3).choices(0)


def test_passing_a_tile_that_gave_no_yaku_is_furiten_too():
    scene = Scene({0: "123m123p23s777m99s"}, "1z 4s 1s").go(2)
    assert scene.refusal(0, "ron") == "no-yaku"
    assert scene.go().refusal(0, "ron") == "furiten-temporary"


@pytest.mark.parametrize(("riichi", "furiten"), [(False, None), (True, Furiten.RIICHI)])
def test_passing_an_added_kan_is_furiten_and_for_good_in_riichi(riichi, furiten):
    scene = scenes.added_kan("123m567m789p13s99s", riichi=riichi).all_pass()
    assert scene.game.view(3).furiten is (furiten or Furiten.TEMPORARY)
    assert scene.go(3).game.view(3).furiten is furiten


def test_furiten_forbids_robbing_but_not_tsumo():
    scene = Scene({0: TWO_SIDED, 1: "22s1z"}, "5s ? 2s ? ? 2s")
    scene.go(3).claim(1, "pon.2s.22s").do(1, "discard.1z").go(2)
    assert "tsumo" in scene.all_pass().choices(0)
    scene = Scene({0: TWO_SIDED, 1: "22s1z"}, "5s ? 2s ? ? ? 2s")
    scene.go(3).claim(1, "pon.2s.22s").do(1, "discard.1z").go(3).do(1, "added_kan.2s")
    assert scene.refusal(0, "ron") == "furiten-discard"


def test_a_win_needs_a_yaku():
    assert Scene({1: NO_YAKU}, "3s").go().refusal(1, "ron") == "no-yaku"
    assert Scene({1: WAITING[1]}, "2s", min_han=2).go().refusal(1, "ron") == "min-han"
