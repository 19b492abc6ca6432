"""Pao, draws, aborts and fouls."""

import pytest

from bot.riichi.game.actions import Move
from bot.riichi.game.events import Discarded, DrawReason, Foul, Fouled, Penalty
from tests.support import scenes
from tests.support.engine import Scene
from tests.support.scenes import NO_YAKU, WAITING

NINE_KINDS = "19m19p19s123z2345m"


@pytest.mark.parametrize(
    ("preset", "changes"),
    [("tenhou", [0, 32600, -16000, -16600]), ("ema", [0, 32600, -16600, -16000])],
)
def test_the_liable_player_pays_half_of_a_ron(preset, changes):
    scene = scenes.big_dragons("123p9s", "9s", preset=preset, header={"honba": 2})
    assert (scene.changes, scene.win.liable) == (changes, (3,))


@pytest.mark.parametrize(
    ("preset", "tsumo", "changes"),
    [
        ("tenhou", False, [0, 64000, -32000, -32000]),
        ("majsoul", False, [0, 64000, -48000, -16000]),
        ("tenhou", True, [0, 64000, 0, -64000]),
        ("majsoul", True, [-16000, 64000, -8000, -40000]),
    ],
)
def test_pao_covers_the_hand_or_one_yakuman(preset, tsumo, changes):
    assert scenes.big_dragons("1112z", "2z", tsumo=tsumo, preset=preset).changes == changes


def test_under_aotenjou_the_liable_player_shares_the_whole_hand():
    scene = scenes.big_dragons("123p9s", "9s", aotenjou=True, pao_scope="yakuman")
    assert scene.changes[0] == sum(scene.changes) == 0
    assert abs(scene.changes[2] - scene.changes[3]) <= 100 < 10**6 < scene.changes[1]


def test_nobody_is_liable_when_the_last_dragon_set_is_a_closed_kan():
    scene = Scene({1: "5566z7777z123p28m"}, "5z 6z ? ? ? 9s 9s", replacements="9s")
    scene.go().claim(1, "pon.5z.55z").do(1, "discard.2m").go().claim(1, "pon.6z.66z")
    scene.do(1, "discard.8m").go(3).do(1, "closed_kan..7777z").do(1, "tsumo")
    assert scene.changes == [-16000, 32000, -8000, -8000]


@pytest.mark.parametrize(("preset", "liable"), [("tenhou", ()), ("mleague", (2,))])
def test_the_feeder_of_a_fourth_kan_may_be_liable(preset, liable):
    scene = Scene({0: "111m222p333s444z7z"}, "1m ? 4z", replacements="2p3s6z7z", preset=preset)
    for kan in ("1111m", "2222p", "3333s"):
        scene.do(0, f"closed_kan..{kan}")
    scene.go(3).claim(0, "open_kan.4z.444z").do(0, "tsumo")
    assert (scene.win.liable, scene.changes[0]) == (liable, 48000)


@pytest.mark.parametrize(
    ("tenpai", "changes", "following"),
    [
        ([], [0, 0, 0, 0], "E2-1"),
        ([0], [3000, -1000, -1000, -1000], "E1-1"),
        ([1, 2], [-1500, 1500, 1500, -1500], "E2-1"),
        ([1, 2, 3], [-3000, 1000, 1000, 1000], "E2-1"),
    ],
)
def test_tenpai_payments(tenpai, changes, following):
    scene = Scene({seat: WAITING.get(seat, NO_YAKU) for seat in tenpai}).run_out()
    assert (scene.changes, scene.next) == (changes, following)
    assert [bool(each.shown) for each in scene.game.table_view().players] == [
        seat in tenpai for seat in range(4)
    ]


def test_an_open_hand_is_tenpai_even_on_a_tile_whose_other_copies_it_has_melded():
    scene = Scene({1: "111m456p789p123s7z"}, "1m").go().claim(1, "pon.1m.11m")
    assert scene.do(1, "discard.7z").run_out().drawn.tenpai == (1,)


def test_nagashi_as_a_draw_replaces_the_tenpai_payments():
    scene = scenes.nagashi({0: WAITING[1]}).riichi().run_out()
    assert scene.drawn.deltas == (-4000, 8000, -2000, -2000)
    assert (scene.next, scene.game.upcoming.sticks) == ("E1-1", 1)


def test_nagashi_as_a_win_takes_the_honba_the_sticks_and_the_deal():
    scene = scenes.nagashi({0: WAITING[1]}, nagashi="win", header={"honba": 1}).riichi().run_out()
    assert scene.drawn.deltas == (-4100, 9300, -2100, -2100)
    assert (scene.next, scene.game.upcoming.sticks) == ("E2-0", 0)
    assert scene.game.upcoming.yakitori == (True, False, True, True)


def test_a_called_discard_spoils_nagashi():
    scene = scenes.nagashi({2: "11z"}).go(2).claim(2, "pon.1z.11z")
    assert 1 not in scene.run_out().drawn.seats


def test_nine_terminals_is_for_the_first_draw_only():
    scene = Scene({0: NINE_KINDS}).do(0, "nine_terminals")
    assert (scene.drawn.reason, scene.next) == (DrawReason.NINE_TERMINALS, "E1-1")
    late = Scene({0: NINE_KINDS}).go(4).all_pass()
    assert late.refusal(0, "nine_terminals") == "nine-terminals-late"
    assert Scene({0: NO_YAKU}).refusal(0, "nine_terminals") == "nine-terminals-few"


def test_four_winds_abort_and_four_dragons_do_not():
    assert Scene(draws="3z 3z 3z 3z").go(4).drawn.reason is DrawReason.FOUR_WINDS
    assert Scene(draws="5z 5z 5z 5z").go(4).game.decisions


def test_four_riichi_abort_with_four_sticks_paid():
    scene = Scene({0: "123m123s789s11z44z", **WAITING}, "5z 5z 6z 6z")
    scene.riichi().riichi().riichi().riichi()
    assert (scene.drawn.reason, scene.game.upcoming.sticks) == (DrawReason.FOUR_RIICHI, 4)


def test_the_discard_after_a_fourth_shared_kan_can_only_be_won_on():
    scene = scenes.four_kans({2: "345m678m678p3455s"}).go()
    assert scene.choices(2) == {"ron", "pass"}
    assert scene.refusal(2, "pon.5s.55s") == scene.refusal(2, "chi.5s.34s") == "only-ron"
    assert scene.all_pass().drawn.reason is DrawReason.FOUR_KANS


def test_a_chombo_voids_the_hand_and_hands_back_its_sticks():
    scene = Scene(
        {1: NO_YAKU, 2: WAITING[2]},
        "? ? ? ? 3s",
        fouls="penalised",
        header={"honba": 2, "sticks": 1},
    )
    scene.go(2).riichi().go(2).claim(1, "ron")
    assert scene.changes == [4000, -8000, 2000, 2000]
    assert (scene.next, scene.game.upcoming.sticks, scene.game.upcoming.streak) == ("E1-2", 1, 1)


def test_a_valid_win_on_the_same_tile_cancels_a_false_one():
    hands = {1: "123m567m789p13s99s", 2: WAITING[2]}
    scene = Scene(hands, "2s", fouls="penalised", multiple_ron="head_bump").go()
    scene.do(1, "ron").do(2, "ron")
    assert (scene.win.seat, scene.all(Fouled)) == (2, [])


def test_a_riichi_that_is_not_tenpai_is_a_chombo_at_the_draw():
    scene = Scene({1: WAITING[1]}, fouls="penalised").riichi().run_out()
    assert [event.foul for event in scene.all(Fouled)] == [Foul.NOTEN_RIICHI]
    assert (scene.changes, scene.next) == ([-12000, 4000, 4000, 4000], "E1-0")


def test_a_deferred_chombo_is_not_paid_if_someone_wins():
    hands = {1: NO_YAKU, 2: WAITING[2]}
    scene = Scene(hands, "3s 2s", fouls="penalised", chombo="deferred").go().claim(1, "ron")
    assert scene.game.table_view().players[1].dead
    assert scene.go().claim(2, "ron").changes == [0, -1300, 1300, 0]


def test_after_a_deferred_false_tsumo_the_player_still_discards():
    scene = Scene({1: "11m567m789p12s99s1z"}, "1m ? ? ? 3s", fouls="penalised", chombo="deferred")
    scene.go().claim(1, "pon.1m.11m").do(1, "discard.1z").go(3).all_pass()
    asked = scene.game.decisions[1]
    again = scene.do(1, "tsumo").game.decisions[1]
    assert again.id > asked.id
    assert {action.move for action in again.actions} == {Move.DISCARD}


def test_a_swap_call_kills_the_hand_and_costs_nothing_more():
    scene = Scene({1: "123m456m789p11s55z"}, "1m 5z", fouls="penalised").go().claim(1, "chi.1m.23m")
    scene.do(1, "discard.1m").go()
    assert [event.penalty for event in scene.all(Fouled)] == [Penalty.DEAD_HAND]
    assert scene.refusal(1, "ron") == scene.refusal(1, "pon.5z.55z") == "dead-hand"
    assert (scene.run_out().drawn.tenpai, scene.changes) == ((), [0, 0, 0, 0])


@pytest.mark.parametrize(
    ("fouls", "changes"), [("prevented", [-1300, 1300]), ("penalised", [-2300, 2300])]
)
def test_timeouts_discard_the_draw_and_take_a_win(fouls, changes):
    scene = Scene({1: WAITING[1]}, "2s", fouls=fouls)
    scene.game.time_out(0)
    scene.game.time_out(1)
    assert scene.all(Discarded)[0].tsumogiri
    assert scene.changes[:2] == changes


def test_a_timeout_never_declares_a_false_win():
    scene = Scene({1: NO_YAKU}, "3s", fouls="penalised").go()
    scene.game.time_out(1)
    assert scene.all(Fouled) == []
