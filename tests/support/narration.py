"""Games put straight into the database, for tests of what is done with them afterwards."""

from dataclasses import replace
from random import Random
from unittest.mock import AsyncMock, patch

from bot.games import turns, walls
from bot.games.lobby import Person
from bot.games.match import Pace, Place, Status, Terms
from bot.games.seat import Submission
from bot.games.service import Games
from bot.games.turns import Mover
from bot.riichi.players import Level, decide
from bot.riichi.rules import PRESETS

NOW = 1_800_000_000


def unwatch(tables):
    """From now on nothing is posted about a game, and no computer moves by itself."""
    tables._writer.watchers.clear()
    return tables


def unwatched_tables(db, wall_clock=lambda: NOW):
    never = AsyncMock(return_value=False)
    return unwatch(Games(db, wall_clock=wall_clock, will_count=never, on_finish=AsyncMock()))


def changing(tables, game_id):
    return tables._writer.changing(game_id)


def move(table, seat, action=None, by=Mover.PLAYER):
    """By default, discard the drawn tile or pass."""
    decision = table.game.decisions[seat]
    assert turns.submit(table, Submission(seat, decision.id, action or decision.fallback), by)
    turns.advance(table)


def let_computers_move(table):
    while table.thinking:
        levels = table.computers
        seat = min(table.game.decisions.keys() & levels)
        move(table, seat, decide(table.game.view(seat), levels[seat]).action, Mover.COMPUTER)


async def begin(
    tables,
    *people,
    guild_id=1,
    channel_id=1,
    seed=0,
    preset="tenhou",
    length="hand",
    ahead=None,
    **options,
):
    """A game with computers in the seats that the people, as ids and names, leave free."""
    terms = Terms(
        place=Place(guild_id, channel_id),
        preset=preset,
        rules=replace(PRESETS[preset], length=length, **options),
        pace=Pace.NONE,
        level=Level.NORMAL,
        locale="en-US",
        ahead=ahead,
    )
    host, *guests = (Person(user_id, name, "en-US") for user_id, name in people)
    with patch.object(walls, "randomness", Random(seed)):
        game_id = (await tables.open(terms, host, terms.rules.players - len(people), [])).id
        for guest in guests:
            await tables.join(game_id, guest, guild_id)
    return game_id


async def play_out(tables, game_id, seed=0):
    """The people discard whatever they draw, which leaves a review plenty to say."""
    with patch.object(walls, "randomness", Random(seed)):
        async with changing(tables, game_id) as (_, table):
            let_computers_move(table)
            while table.is_playing:
                move(table, min(table.game.decisions))
                let_computers_move(table)
    return game_id


async def end_early(tables, game_id):
    async with changing(tables, game_id) as (_, table):
        turns.stop(table, Status.ENDED)
    return game_id


async def begin_in(server, *members, **details):
    """The same in a simulated server, where nothing is posted about it."""
    people = ((member.id, member.user.name) for member in members)
    place = {"guild_id": server.guild.id, "channel_id": server.channel.id}
    return await begin(unwatch(server.bot.games), *people, **place, **details)


async def finished_in(server, *members, **details):
    return await play_out(server.bot.games, await begin_in(server, *members, **details))
