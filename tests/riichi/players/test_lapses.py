from bot.riichi.game.actions import KITA, PASS, RON, Action
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.players import LapseKind, Reason, Why, decide, review
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import tile, tiles
from tests.support.players import position, whys


def efficient():
    return position("234m456p34s67m88p7z", draw="6z")


def threatened():
    return position("345m1369p13579s5p", draw="7m", riichi="765z2p8s4m")


def move(view, code):
    return view, Action.from_code(code)


def test_the_strong_players_own_moves_are_no_lapses():
    assert review((view, decide(view).action) for view in (efficient(), threatened())) == ()


def test_an_equally_good_discard_is_no_lapse():
    assert review([move(efficient(), "discard.7z"), move(efficient(), "discard.6z..drawn")]) == ()


def test_breaking_a_shape_is_shown_beside_the_better_discard():
    [lapse] = review([move(efficient(), "discard.3s")])
    assert lapse.kind is LapseKind.EFFICIENCY
    assert lapse.played.reasons[0].shanten == 2
    assert lapse.better.reasons[0] == Reason(Why.EFFICIENCY, shanten=1, count=16)
    assert lapse.better.action.tile in (tile("6z"), tile("7z"))


def test_a_needless_risk_is_shown_beside_the_safe_tile():
    [lapse] = review([move(threatened(), "discard.5p")])
    assert lapse.kind is LapseKind.RISK
    assert lapse.played.reasons[0].why is Why.RISK
    assert lapse.played.reasons[0].percent >= 5
    assert lapse.better.reasons[0] == Reason(Why.GENBUTSU, tile=tile("4m"), seat=3)


def test_a_win_that_was_let_go_is_a_lapse():
    [lapse] = review([(position("234m456p678s2355s", offer="4s"), PASS)])
    assert lapse.better.action == RON


def test_a_call_that_leaves_no_yaku_is_a_lapse():
    [lapse] = review([move(position("123m789p1388s44z6z", offer="2s"), "chi.2s.13s")])
    assert lapse.better.action == PASS
    assert whys(lapse.better) == ["pass_no_yaku"]


def test_only_the_costliest_are_kept_and_in_playing_order():
    moves = [
        move(efficient(), code) for code in ("discard.3s", "discard.7z", "discard.5p", "discard.8p")
    ]
    every = review(moves)
    assert [lapse.index for lapse in every] == [0, 2, 3]
    least = min(every, key=lambda lapse: lapse.cost)
    assert review(moves, limit=2) == tuple(lapse for lapse in every if lapse is not least)


def test_a_north_that_was_thrown_and_not_extracted_is_a_lapse():
    game = Game(PRESETS["tenhou3"])
    game.deal(Wall.arranged(game.rules, hands=[tiles("234567p2358s11z4z")], draws=tiles("7s")))
    [lapse] = review([move(game.view(0), "discard.4z")])
    assert lapse.better.action == KITA
    assert whys(lapse.better) == ["kita"]
