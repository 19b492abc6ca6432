"""Nothing that leaves `bot.games` leads to a hidden tile, however it is searched."""

import gc
from enum import Enum

import pytest

from bot.games import planning, records
from bot.games.lobby import Person
from bot.games.match import Vote
from bot.games.messages import ToChannel
from bot.games.orders import NewOrders
from bot.games.seat import Choice
from bot.riichi.tiles import Tile, tiles
from tests.support import narration
from tests.support.games import arranged_walls

FOUR = [(number, f"p{number}") for number in range(1, 5)]
HANDS = ("111222333m4444p", "555666777m8888p", "111222333s4444s", "555666777s8888s")
PUBLIC = {*tiles("9m1z")}


def reachable(root):
    """Closures and private fields included."""
    found, queue = {}, [root]
    while queue:
        each = queue.pop()
        if id(each) not in found and not isinstance(each, type | Enum):
            found[id(each)] = each
            queue += gc.get_referents(each)
    return found.values()


def tiles_in(root):
    everything = reachable(root)
    # A snapshot or a wall, as text, is far longer than any name.
    assert not [each for each in everything if isinstance(each, str | bytes) and len(each) > 100]
    return {each for each in everything if isinstance(each, Tile)}


@pytest.fixture
async def games(db):
    """The dealer has drawn 1z, and the last seat has planned to discard an 8s."""
    games = narration.unwatched_tables(db)
    with arranged_walls(HANDS, "1z2z3z4z", indicators="9m"):
        await narration.begin(games, *FOUR, ahead=5)
    async with narration.changing(games, 1) as (_, table):
        planning.show_next_draw(table, seat := table.seats[3])
        actions = table.view_ahead(seat).decision.actions
        planning.choose(table, seat, next(each for each in actions if each.tile in tiles("8s")))
        table.seats[2].orders.queue = tiles("4s")
    return games


async def test_the_search_finds_the_tiles_of_a_table(games):
    table = await games._table(1)
    assert tiles_in(table.seats) == {*tiles("48s")}
    assert tiles_in(table.game) == {*table.rules.tile_set}
    with pytest.raises(AssertionError):
        tiles_in(table)


async def test_a_player_is_given_only_their_own_tiles(games):
    decision = (await games.sight(1, 1)).hand.now.decision
    choice = Choice(0, decision.id, decision.fallback)
    sights = [
        await games.look(1, 1),
        (await games.give_orders(1, 1, NewOrders()))[0],
        await games.mark(1, 1, [], []),
        (await games.type_move(1, 1, "1z"))[0],
        (await games.tap(1, 1, choice, is_sure=True))[0],
    ]
    assert [tiles_in(each) for each in sights] == [PUBLIC | {*tiles(HANDS[0])}] * len(sights)
    assert tiles_in(await games.look_ahead(1, 3)) == PUBLIC | {*tiles(HANDS[2] + "3z")}


async def test_a_match_holds_no_tile_and_a_message_keeps_each_hand_to_its_seat(games):
    heard = []
    games.watch(heard.append)
    await games.posted(await games.get(1), ToChannel.THREAD, None)
    assert heard and not tiles_in(heard)
    assert tiles_in(await games.for_channel(1)) == {*tiles("9m")}
    for number in (1, 2):
        assert tiles_in(await games.for_seat(1, number)) == {*tiles(HANDS[number] + "9m")}
    matches = [
        await games.get(1),
        await games.games_of(1),
        await games.propose(1, 1, Vote.PAUSE, None),
        await games.vote(1, 2, 1, agrees=False),
        await games.leave(1, 2),
    ]
    await narration.end_early(games, 1)
    matches += [
        await records.Records(games.db).page(1, 0),
        await games.rematch(1, Person(1, "", "en")),
    ]
    assert not tiles_in(matches)
