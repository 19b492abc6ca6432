"""Games put straight into the database, for tests of what is done with them afterwards."""

from dataclasses import replace
from random import Random
from unittest.mock import patch

from bot.riichi.players import Level
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import SEATS
from bot.store.game_rows import GameRow, Pace, Status
from bot.tables import lobby, play, walls

NOW = 1_800_000_000


async def begin(tables, *people, guild_id=1, seed=0, preset="tenhou", length="hand", **options):
    """A game with computers in the seats that the people, as ids and names, leave free."""
    row = GameRow(
        guild_id=guild_id,
        channel_id=1,
        host_id=people[0][0],
        preset=preset,
        rules=replace(PRESETS[preset], length=length, **options),
        pace=Pace.NONE,
        level=Level.NORMAL,
        locale="en-US",
        created_at=NOW,
        active_at=NOW,
    )
    host, *guests = (lobby.Person(user_id, name, "en-US") for user_id, name in people)
    with patch.object(walls, "randomness", Random(seed)):
        game_id = (await tables.open(row, host, SEATS - len(people), ())).id
        for guest in guests:
            async with tables.changing_lobby(game_id, NOW) as table:
                lobby.join(table, guest, NOW)
    return game_id


async def play_out(tables, game_id, seed=0):
    """The people discard whatever they draw, which leaves a review plenty to say."""
    with patch.object(walls, "randomness", Random(seed)):
        async with tables.changing(game_id) as (_, table):
            while table.is_playing:
                if seat := next((seat for seat in table.players if seat.asked is not None), None):
                    play.move(table, seat, table.game.decisions[seat.seat].fallback, NOW)
                else:
                    play.advance(table, NOW)
    return game_id


async def end_early(tables, game_id):
    async with tables.changing(game_id) as (_, table):
        play.stop(table, Status.ENDED, NOW)
    return game_id


async def begin_in(server, *members, **details):
    """The same in a simulated server, where nothing is posted about it."""
    tables = server.bot.tables
    tables.on_change = None
    people = ((member.id, member.user.name) for member in members)
    return await begin(tables, *people, guild_id=server.guild.id, **details)


async def finished_in(server, *members, **details):
    return await play_out(server.bot.tables, await begin_in(server, *members, **details))
