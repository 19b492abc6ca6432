"""Years of a club's play, written straight into its database."""

from typing import NamedTuple
from unittest.mock import patch

from benchmarks.leaderboard import random_sheet
from bot.club.model import Participant
from bot.club.recount import Recount
from bot.club.store import results, roster, seasons
from cogs.common.alarm import now

YEARS = 5 * 365 * 86400


class Size(NamedTuple):
    people: int
    results: int
    games: int
    """Played in the bot, all by one person."""
    entrants: int


SIZES = {"small": Size(20, 50, 2, 40), "large": Size(1000, 20_000, 2000, 200)}


async def add_results(bot, guild_id, members, size, rng):
    """Each of `members` is in about a tenth of them. Half the guests never meet the other half."""
    people = [Participant(None, f"Guest {number}") for number in range(size.people)]
    people += [Participant(each.id, each.name) for each in members]
    start = now() - YEARS
    async with bot.db.transaction() as tx:
        players = [await roster.enrol(tx, guild_id, person) for person in people]
        guests, regulars = players[: size.people], players[size.people :]
        for index in range(size.results):
            present = rng.sample(guests[index % 2 :: 2], 8) + rng.sample(regulars, 1)
            sheet = random_sheet(rng, present, start + YEARS * index / size.results)
            await results.add(tx, guild_id, sheet, "counted")


async def count(bot, guild_id):
    async with bot.db.transaction() as tx:
        await bot.club.standings.recount_at(tx, guild_id, [now()])
    await bot.club.standings.settled()


def not_counting_again():
    """All time's standings stay as they are: simcord would wait for each of dozens of recounts."""
    run = Recount.run

    async def run_if_named(recount):
        if recount._season.name:
            await run(recount)
            return
        async with recount._db.transaction() as tx:
            await seasons.mark_fresh(tx, recount._season.id)

    return patch.object(Recount, "run", run_if_named)


async def copy_game(db, game_id, count):
    """Gives the first id of the copies."""
    async with db.transaction() as tx:
        first = await tx.value("SELECT max(id) + 1 FROM games")
        await tx.run("CREATE TEMP TABLE numbers (n)")
        await tx.many("INSERT INTO numbers VALUES (?)", [(first + n,) for n in range(count)])
        for table in ("games", "deliveries", "seats", "hands", "snapshots", "logbook", "mistakes"):
            key = "id" if table == "games" else "game_id"
            columns = await tx.all("SELECT name FROM pragma_table_info(?)", table)
            values = ", ".join("n" if name == key else name for (name,) in columns)
            copies = f"SELECT {values} FROM numbers, {table} WHERE {key} = ?"
            await tx.run(f"INSERT INTO {table} {copies}", game_id)
        await tx.run("UPDATE games SET body = json_set(body, '$.id', id)")
    await db.empty_log()
    return first
