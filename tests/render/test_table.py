from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import median

import pytest

from bot import render
from bot.render.lettering import text
from bot.render.markers import arrow, numbered, yakitori_marker
from bot.render.palette import GOLD, PANEL, Tint
from bot.render.pieces import LARGE, SMALL, TileSet
from bot.render.table import HELD
from bot.riichi.game.actions import PASS, Decision, Move, Offer
from bot.riichi.game.perspective import dora_kinds
from bot.riichi.game.view import RiverTile
from bot.riichi.hand import Meld, MeldType, Side
from bot.riichi.rules import Rules
from bot.riichi.tiles import FACES, Wind, tile, tiles
from tests.support.engine import Scene
from tests.support.pictures import (
    opened,
    places,
    played_views,
    seat_view,
    table_view,
    with_discard,
    with_player,
)
from tile_images import IVORY

PLAYERS = 4
TILES = TileSet(SMALL, index=True)
TABLE = table_view(8, rules=Rules(yakitori=10))


def board(table):
    return render.table_picture(table, index=True)


def river_of(text):
    return tuple(RiverTile(each, order) for order, each in enumerate(tiles(text)))


def added_kan(name):
    return Meld(MeldType.ADDED_KAN, (tile(name),) * 4, tile(name), Side.ACROSS, tile(name))


def claim(table, seat, name, move):
    decision = Decision(1, 0, (PASS,), offer=Offer(seat, tile(name), move, 1, last=False))
    return render.turn_picture(seat_view(table, drawn=None, decision=decision), index=True)


def test_everything_public_changes_the_board():
    header = TABLE.header
    tables = [
        TABLE,
        *(replace(TABLE, turn=turn) for turn in (1, 2, 3, None)),
        replace(TABLE, sticks=2),
        replace(TABLE, tiles_left=41),
        replace(TABLE, indicators=tiles("3p1z")),
        replace(TABLE, last_discarder=2),
        replace(TABLE, header=replace(header, honba=2)),
        replace(TABLE, header=replace(header, number=3)),
        replace(TABLE, header=replace(header, round=Wind.SOUTH)),
    ]
    for seat in range(PLAYERS):
        for change in ({"score": -100}, {"riichi": True}, {"yakitori": False}, {"dead": True}):
            tables.append(with_player(TABLE, seat, **change))
        tables.append(with_player(TABLE, seat, shown=tiles("1112345678999m")))
        for flag in ("tsumogiri", "riichi", "called"):
            tables.append(with_discard(TABLE, seat, 3, **{flag: True}))
    assert len(set(map(board, tables))) == len(tables)


def test_a_river_runs_six_to_a_row_with_the_riichi_tile_sideways():
    table = with_player(table_view(), 0, river=river_of("12345678m"))
    png = board(with_discard(table, 0, 7, riichi=True))
    spots = [places(TILES.upright(each), png)[0] for each in tiles("1234567m")]
    left, top = spots[0]
    assert spots == [(left + n * SMALL.width, top) for n in range(6)] + [(left, top + SMALL.height)]
    assert places(TILES.sideways(tile("8m")), png)[0][0] == left + SMALL.width


def test_the_far_river_reads_upright():
    png = board(with_player(table_view(), 2, river=river_of("6m")))
    [(_, y)] = places(TILES.upright(tile("6m")), png)
    assert y < opened(png).height / 2


@pytest.mark.parametrize("seat", range(PLAYERS))
def test_a_turn_puts_its_own_seat_at_the_bottom(seat):
    table = with_player(table_view(), seat, river=river_of("6m"))
    png = render.turn_picture(seat_view(table, seat), index=True)
    [(_, y)] = places(TILES.upright(tile("6m")), png)
    assert y > opened(png).height / 2


def test_the_next_player_sits_to_the_right():
    png = render.turn_picture(seat_view(table_view(), 1), index=True)
    [(right, _)] = places(text("18800", 32, IVORY, PANEL), png)
    [(across, _)] = places(text("24000", 32, IVORY, PANEL), png)
    assert right > across


def test_nothing_is_covered_on_the_most_crowded_table():
    table = table_view()
    for seat in range(PLAYERS):
        kans = tuple(map(added_kan, ("1m", "2m", "3m", "4m")))
        table = with_player(table, seat, river=river_of("1s" * 31), melds=kans, riichi=True)
    picture = opened(board(table))

    def copies(name):
        face = TILES.upright(tile(name))
        return sum(len(places(face.rotate(90 * n, expand=True), picture)) for n in range(4))

    assert copies("1s") == 31 * PLAYERS
    assert [copies(name) for name in ("1m", "2m", "3m", "4m")] == [4 * PLAYERS] * 4


def test_the_drawn_tile_stands_apart_and_highlights_are_marked():
    held = TileSet(HELD, True)
    png = render.turn_picture(seat_view(TABLE), index=True, highlighted=tiles("7z"))
    [(last, _)] = places(held.upright(tile("7z"), Tint.MARKED), png)
    [(drawn, _)] = places(held.upright(tile("6m")), png)
    assert drawn > last + HELD.width


def test_a_discard_is_marked_for_a_seat_only_while_it_may_claim():
    table = with_player(table_view(last_discarder=2), 2, river=river_of("66m"))
    marked = TILES.upright(tile("6m"), Tint.MARKED)
    assert len(places(marked, claim(table, 2, "6m", Move.DISCARD))) == 1
    assert not places(marked, render.turn_picture(seat_view(table), index=True))


def test_the_tile_added_to_a_kan_is_marked_for_a_seat_that_may_rob_it():
    table = with_player(table_view(), 1, melds=(added_kan("6m"), added_kan("7m")))
    png = claim(table, 1, "6m", Move.ADDED_KAN)
    assert len(places(TILES.upright(tile("6m"), Tint.MARKED), png)) == 1
    assert not places(TILES.upright(tile("7m"), Tint.MARKED), png)


@pytest.mark.parametrize(("seat", "score"), [(1, "31200"), (2, "18800"), (3, "24000")])
def test_a_claim_points_at_the_discarder_and_not_at_who_plays_next(seat, score):
    png = claim(table_view(3, turn=(seat + 1) % PLAYERS), seat, "6m", Move.DISCARD)
    assert places(arrow(seat, 40, GOLD, PANEL), png)
    lit = [each for each in TABLE.header.scores if places(text(str(each), 32, GOLD, PANEL), png)]
    assert lit == [int(score)]


def test_dora_are_starred_in_the_hand_the_melds_and_the_rivers():
    pon = Meld(MeldType.PON, tiles("222p"), tile("2p"))
    table = with_player(
        table_view(indicators=tiles("1p6z")), 0, river=river_of("2p7z"), melds=(pon,)
    )
    png = render.turn_picture(seat_view(table), index=True)
    dora = frozenset(each.kind for each in tiles("2p7z"))
    for size, counts in ((SMALL, [3, 1]), (HELD, [2, 1])):
        starred, plain = TileSet(size, True, dora=dora), TileSet(size, True)
        assert [len(places(starred.upright(each), png)) for each in tiles("2p7z")] == counts
        assert not any(places(plain.upright(each), png) for each in tiles("2p7z"))


@pytest.mark.parametrize(("cost", "drawn"), [(0, False), (10, True)])
def test_yakitori_markers_are_drawn_only_when_they_cost_something(cost, drawn):
    assert (
        bool(places(yakitori_marker(PANEL), board(table_view(rules=Rules(yakitori=cost))))) == drawn
    )


def test_planned_discards_are_blue_and_numbered_in_the_readers_river_alone():
    table = with_player(table_view(), 1, river=river_of("1234s"))
    table = with_player(table, 3, river=river_of("34s"))
    png = render.turn_picture(seat_view(table, 1), index=True, planned=2)
    for number, each in enumerate(tiles("34s"), 1):
        assert len(places(numbered(TILES.upright(each, Tint.PLANNED), number), png)) == 1
    assert [len(places(TILES.upright(each), png)) for each in tiles("1234s")] == [1, 1, 1, 1]


def test_of_three_players_nobody_sits_across_and_their_norths_lie_with_their_melds():
    scene = Scene({0: "44z", 1: "123456789p123s4z"}, preset="tenhou3", indicators="1m")
    png = render.turn_picture(scene.do(0, "kita").game.view(1), index=True)
    assert places(arrow(Side.LEFT, 40, GOLD, PANEL), png)
    assert places(TILES.upright(tile("4z"), Tint.MARKED).rotate(270, expand=True), png)
    png = board(scene.all_pass().do(0, "kita").game.table_view())
    assert len(places(TILES.upright(tile("4z")), png)) == 2
    assert not places(text("35000", 32, IVORY, PANEL), opened(png).crop((0, 0, 656, 230)))


@pytest.mark.parametrize("preset", ["tenhou", "tenhou3"])
def test_a_replay_shows_every_tile_of_the_hands_that_it_is_given_and_no_others(preset):
    game = Scene(preset=preset).go(9).all_pass().game
    everyone = [game.view(seat) for seat in range(game.rules.players)]
    faces = TileSet(HELD, True, dora=dora_kinds(game.table_view()))
    for views in (everyone, everyone[1:2]):
        picture = opened(render.replay_picture(views, index=True, nearest=1))
        held = Counter(each for view in views for each in view.concealed)
        assert Counter({face: len(places(faces.upright(face), picture)) for face in FACES}) == held


def test_a_hand_alone_has_its_dora_starred():
    png = render.held_picture(seat_view(table_view(indicators=tiles("1p"))), index=True)
    starred = TileSet(LARGE, True, dora=frozenset({tile("2p").kind}))
    assert len(places(starred.upright(tile("2p")), png)) == 2


def test_a_view_gives_the_same_bytes_in_any_order_and_thread():
    views = list(played_views(1))[::5]
    draw = partial(render.turn_picture, index=False)
    with ThreadPoolExecutor(4) as pool:
        backwards = list(pool.map(draw, reversed(views)))
    assert backwards[::-1] == list(map(draw, views))


def test_a_turn_is_light_enough_for_a_phone():
    for view in list(played_views(2))[::20]:
        assert len(render.turn_picture(view, index=True)) < 128_000


def test_tiles_are_over_21_pixels_wide_on_a_phone_unless_a_kan_or_a_fourth_row_needs_room():
    widths = [opened(render.turn_picture(each, index=True)).width for each in played_views(3)]
    assert SMALL.width * 314 / median(widths) > 21
    assert SMALL.width * 314 / max(widths) > 18
