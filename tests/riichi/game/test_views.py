"""What players and spectators are shown."""

from hashlib import sha256
from random import Random

import pytest

from bot.riichi.game.events import Drew, announced
from bot.riichi.game.game import Game
from bot.riichi.game.view import WaitView
from bot.riichi.game.viewing import waits_after
from bot.riichi.game.wall import Wall, draw_seats
from bot.riichi.rules import Rules
from bot.riichi.tiles import full_set, tile
from tests.support import scenes
from tests.support.engine import Scene, random_play
from tests.support.scenes import NO_YAKU


def assert_alike(claimed, unclaimed, seats):
    assert any(each.offer for each in claimed.game.decisions.values())
    assert not any(each.offer for each in unclaimed.game.decisions.values())
    assert claimed.game.table_view() == unclaimed.game.table_view()
    assert announced(claimed.game.events) == announced(unclaimed.game.events)
    for seat in seats:
        assert claimed.game.view(seat) == unclaimed.game.view(seat)


def test_nothing_shows_that_a_riichi_discard_could_be_called():
    claimed, unclaimed = (
        Scene({0: NO_YAKU, 1: "7z", 2: hand, 3: "1234p1234s23456z"}, "1z", indicators="9p").riichi()
        for hand in ("11z", "123456789m2345s")
    )
    assert_alike(claimed, unclaimed, [0, 3])
    assert claimed.game.table_view().sticks == 1


def test_nothing_shows_that_a_kan_could_be_robbed():
    robbable = scenes.added_kan("123m567m789p13s99s", kan_dora="immediate")
    before = robbable.game.table_view(), announced(robbable.game.events)
    robbable.all_pass()
    assert (robbable.game.table_view(), announced(robbable.game.events)) == before
    assert len(robbable.game.view(1).table.indicators) == 2
    assert len(robbable.go().game.table_view().indicators) == 2


def test_only_the_player_who_drew_is_told_of_the_draw():
    events = Scene(draws="1z").game.events
    assert announced(events, 0)[-1] == Drew(0, tile("1z"))
    assert [bool(hand) for hand in announced(events, 1)[-1].hands] == [False, True, False, False]


def test_each_wait_says_what_it_pays_and_how_many_are_left():
    view = Scene({1: "123m123p23s777m99s"}, indicators="4s").game.view(1)
    assert view.waits == (
        WaitView(tile("1s").kind, ron=2600, tsumo=4000, live=4),
        WaitView(tile("4s").kind, ron=0, tsumo=1100, live=3),
    )


@pytest.mark.parametrize(
    ("draws", "riichi", "points"),
    [("4s", False, 0), ("4s", True, 3900), ("? ? ? ? 4s", True, 2000)],
    ids=["no yaku", "double riichi", "riichi"],
)
def test_the_waits_of_a_discard_can_be_seen_beforehand(draws, riichi, points):
    view = Scene({0: NO_YAKU}, draws).go(draws.count("?")).all_pass().game.view(0)
    [wait] = waits_after(view, tile("1s"), riichi=riichi)
    assert (wait.kind, wait.ron) == (tile("3s").kind, points)


def test_a_river_tells_what_was_called_and_what_came_after_a_riichi():
    scene = (
        Scene({0: NO_YAKU, 2: "11z7z"}, "1z").riichi().claim(2, "pon.1z.11z").do(2, "discard.7z")
    )
    east, _, west, _ = scene.game.table_view().players
    assert (east.river[0].riichi, east.river[0].called, east.river[0].tsumogiri) == (True,) * 3
    assert west.river[0].order > east.riichi_order
    assert scene.game.table_view().face_up().count(tile("1z")) == 3


def test_a_wall_is_a_whole_set_and_survives_as_text():
    wall = Wall.shuffled(Rules(), Random(1))
    assert sorted(wall.tiles) == full_set((1, 1, 1))
    assert Wall.from_text(wall.text, wall.dice) == wall
    assert wall.fingerprint("salt") == sha256(f"salt:{wall.text}".encode()).hexdigest()


def test_any_entrant_may_take_any_seat():
    assert len({tuple(draw_seats(Random(seed), 4)[0]) for seed in range(300)}) == 24


def test_views_carry_the_events_that_their_reader_may_know():
    game = Game(Rules(length="hand"))
    for _ in random_play(game, Random(3)):
        assert list(game.table_view().events) == announced(game.events)
        for seat in range(4):
            view = game.view(seat)
            assert list(view.events) == announced(game.events, seat)
            assert view.table.events == game.table_view().events
