"""The databases that released versions left. `python -m tests.support.saved FILE` makes one.

Make one more when a release changes what is stored. Never remake one that has been released.
"""

import asyncio
import itertools
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.store import files
from tests.support import quiz
from tests.support.club import Table
from tests.support.games import seeded_walls, start_game
from tests.support.server import running_server

FIRST_ID = 10**18


def same_club(server):
    """A server and people whose ids are the same in every run, whatever the bot has done."""
    with patch.object(server.env.backend, "snowflake", itertools.count(FIRST_ID, 1000).__next__):
        server.guild = server.env.create_guild(id=FIRST_ID - 1)
        server.channel = server.guild.create_text_channel("mahjong")
        club = Table(server)
        for player in club.players:
            server.env.backend.get_dm_channel(player.id)
    return club


async def use(server):
    club = same_club(server)
    alice, bob, carol, _ = club.players
    await club.run("settings", preset="tenhou", option="kiriage", value="on")
    await club.run("season start", name="Winter")
    await club.run("preferences", carol, language="ja")
    await club.record()

    await club.run("quiz", alice, count=3)
    await quiz.answer(server, alice, right=True)
    await quiz.press(server, alice, "Next")
    await quiz.answer(server, alice, right=False)

    with seeded_walls(1):
        await (await start_game(server, [alice, bob], length="hand")).play_out()
        party = await start_game(server, club.players, length="east", ahead=None)
        await club.run("play orders", bob, quiet_hours="23-7", timezone="Tokyo")
        while not is_late_and_in_mid_plan(await party.table()):
            member, _ = await party.next_move()
            assert await party.step()
            await party.plan_ahead(member)
    await club.run("event open", name="Cup", rounds=2)
    await club.run("learn", carol)


def is_late_and_in_mid_plan(table):
    assert table.is_playing, "the game ended too soon: try another seed"
    is_late = table.game.table_view().header.number == 4
    return is_late and sum(len(seat.plan.turns) > 1 for seat in table.seats) > 1


async def make(path):
    with TemporaryDirectory() as folder:
        async with running_server(Path(folder, "tenbou.sqlite3")) as server:
            await use(server)
            files.back_up(server.config.database, path)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA page_size = 512; VACUUM;")


if __name__ == "__main__":
    asyncio.run(make(Path(sys.argv[1])))
