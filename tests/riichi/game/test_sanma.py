"""Three players, where the reference games and riichienv do not reach."""

from dataclasses import replace

import pytest

from bot.errors import RefusalError
from bot.reading.hands import read_hand
from bot.reading.moves import read_move
from bot.riichi.game.actions import KITA, Move
from bot.riichi.game.events import Extracted
from bot.riichi.game.retrace import retrace
from bot.riichi.hand import Side
from bot.riichi.rules import PRESETS
from bot.riichi.scoreboard.standings import final_results
from bot.riichi.scoring import MANGAN, ImpossibleError, payments, try_score
from bot.riichi.tiles import tile
from tests.support.engine import Scene
from tests.support.reference import reference
from tests.support.scoring import facts

SANMA = PRESETS["tenhou3"]
ON_NORTH = "123456789p123s4z"


def scene(*arguments, **options):
    return Scene(*arguments, preset="tenhou3", **options)


def scored(text, **options):
    return try_score(read_hand(text), replace(SANMA, **options))


def test_every_reference_hand_is_right():
    for case in reference("sanma-hands"):
        assert facts(scored(case["text"]), case["expected"]) == case["expected"], case["text"]


@pytest.mark.parametrize(
    ("base", "dealer", "with_loss", "without"),
    [
        (240, False, [300, 500], [500, 700]),
        (MANGAN, False, [2000, 4000], [3000, 5000]),
        (MANGAN, True, [4000], [6000]),
    ],
)
def test_the_absent_players_share_is_lost_or_split(base, dealer, with_loss, without):
    for loss, expected in ((True, with_loss), (False, without)):
        rules = replace(SANMA, tsumo_loss=loss)
        paid = payments(base, dealer=dealer, tsumo=True, honba=1, rules=rules)
        assert [(each.points, each.honba) for each in paid] == [(each, 100) for each in expected]


def test_north_is_a_value_tile_only_under_yakuhai():
    triplet, pair = "123456p2399s (444z) ron 4s", "123567p23789s44z ron 4s riichi"
    assert scored(triplet, north="yakuhai").yaku == {"north": 1}
    assert scored(triplet, north="guest").code == "no_yaku"
    assert [scored(pair, north=north).fu for north in ("kita", "yakuhai")] == [30, 40]
    assert "pinfu" not in scored(pair, north="yakuhai").yaku
    assert try_score(read_hand(triplet), replace(PRESETS["tenhou"], north="yakuhai")).code


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("234m567p2388s777z tsumo 4s", {}),
        ("234567p2388s777z tsumo 4s indicator:0m", {}),
        ("567p2388s777z (234p) tsumo 4s", {}),
        ("234567p2388s777z tsumo 4s seat:N", {}),
        ("234567p23s44777z tsumo 4s kita:2 indicator:4z", {}),
        ("234567p2388s777z tsumo 4s kita:1", {"players": 4}),
        ("234567p2388s777z tsumo 4s kita:1", {"north": "guest"}),
        ("234567p2388s777z tsumo 4s kita:1 chiihou", {}),
        ("234567p2388s777z tsumo 4s kita:1 double-riichi ippatsu", {}),
        ("234567p2388s777z tsumo 4s rinshan", {}),
    ],
)
def test_an_impossible_hand_is_refused(text, options):
    assert isinstance(scored(text, **options), ImpossibleError)


def test_a_ron_on_a_kita_is_no_chankan_keeps_ippatsu_and_turns_no_indicator():
    play = scene({0: ON_NORTH, 1: "4z"}, "7z 6z").riichi().do(1, "kita").claim(0, "ron")
    assert play.win.score.yaku.keys() == {"double_riichi", "ippatsu", "ittsu"}
    play = scene({1: "4555z", 2: ON_NORTH}, "5z").go().claim(1, "open_kan.5z.555z")
    assert len(play.do(1, "kita").claim(2, "ron").win.hand.indicators) == 1


def test_a_win_after_a_kan_and_then_a_kita_is_rinshan_without_pao():
    play = scene({1: "123456p23s99s555z"}, "5z", replacements="4z1s", pao=("rinshan",))
    won = play.go().claim(1, "open_kan.5z.555z").do(1, "kita").do(1, "tsumo").win
    assert (won.liable, won.score.kita, len(won.hand.indicators)) == ((), 1, 2)
    assert "rinshan" in won.score.yaku


@pytest.mark.parametrize("north", ["guest", "yakuhai"])
def test_other_rules_for_north_extract_nothing(north):
    play = scene({0: "4z"}, north=north)
    assert not play.choices(0, Move.KITA)
    assert play.refusal(0, "kita") == "kita-off"


def test_everyone_sees_a_kita_and_a_review_retraces_it():
    play = scene({0: "4z"}).do(0, "kita").all_pass()
    table = play.game.table_view()
    assert ([each.kita for each in table.players], table.events[-1]) == ([1, 0, 0], Extracted(0))
    assert tile("4z") in table.face_up()
    assert retrace(play.go().game.events, play.rules, 0).steps[0].action == KITA


def test_the_player_before_sits_on_the_left():
    play = scene({1: "55z", 2: "66z"}, "6z").go().claim(2, "pon.6z.66z")
    assert play.game.view(2).me.melds[0].source is Side.RIGHT
    play = scene({1: "55z"}, "5z").go().claim(1, "pon.5z.55z")
    assert play.game.view(1).me.melds[0].source is Side.LEFT


def test_results_have_three_places_and_an_oka_from_three():
    standings = final_results((30000, 45000, 30000), SANMA)
    assert [(each.place, each.result) for each in standings] == [(2, -100), (1, 400), (3, -300)]


@pytest.mark.parametrize(
    "text",
    ["kita", "Kita!", "pei", "nuki", "kita north", "北抜き", "抜き北", "拔北", "拔 北", "ペー"],
)
def test_a_kita_can_be_typed(text):
    assert read_move(text, scene({0: "4z"}).game.view(0)) == KITA


@pytest.mark.parametrize("text", ["north", "北", "4z", "discard pei", "打北"])
def test_a_north_can_still_be_discarded(text):
    action = read_move(text, scene({0: "4z"}).game.view(0))
    assert (action.move, action.tile) == (Move.DISCARD, tile("4z"))


def test_with_four_players_pei_is_the_tile_and_nothing_else_is_extracted():
    assert read_move("pei", Scene({0: "4z"}).game.view(0)).move is Move.DISCARD
    with pytest.raises(RefusalError, match="typed-only-north"):
        read_move("kita 1p", scene({0: "1p4z"}).game.view(0))
