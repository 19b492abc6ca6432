"""A leaderboard page and /stats with 100,000 games against 1,000, and both during a recount.

The games are among the same 200 members, with hand statistics as from games in the bot. A reply is
timed from its first query to its finished text and chart, without Discord.
"""

import asyncio
import random
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.measure import report
from bot.club.calendar import Calendar
from bot.club.entries import Entry, seated, settle
from bot.club.model import Actor, Participant
from bot.club.score_sheet import BigHand, PlayRecord, ScoreSheet
from bot.club.service import Club as ClubService
from bot.club.store import results, roster, seasons
from bot.club.terms import terms_of
from bot.quiz.service import Quizzes
from bot.riichi.rules import Rules
from bot.riichi.scoring import YAKU
from bot.store import Database
from bot.text import Locale, Words
from cogs.club.boards import BoardKind, BoardRequest
from cogs.club.leaderboard import LeaderboardCog
from cogs.club.stats import StatsCog, StatsRequest, chart

MEMBERS = [Participant(user_id, f"Member {user_id}") for user_id in range(1, 201)]
SERVER = 1
SAY = Words(Locale.EN)
MANAGER = Actor(SERVER, 999, "Manager", True, now=2e9)


def random_scores(rng):
    scores = [rng.randrange(550) * 100 for _ in range(3)]
    return (*scores, 100_000 - sum(scores))


def random_sheet(rng, players, played_at):
    def play():
        yaku = tuple(rng.sample(list(YAKU), 3))
        best = BigHand(rng.randrange(10, 480) * 100, yaku)
        return PlayRecord(
            10, 2, 1, 2, 3, best.points + 1000, tuple((each, 1) for each in yaku), best
        )

    seats = seated(settle(random_scores(rng), Rules()), rng.sample(players, 4))
    seats = tuple(seat._replace(play=play()) for seat in seats)
    return ScoreSheet(played_at, None, terms_of(Rules()), 0, seats)


class Club:
    def __init__(self, db):
        self.service = ClubService(db)
        self.db, self.keeper, self.rng = db, self.service.standings, random.Random(6)
        self.ledger = self.service.ledger

    async def fill(self, games):
        async with self.db.transaction() as tx:
            players = [await roster.enrol(tx, SERVER, person) for person in MEMBERS]
            for index in range(games):
                sheet = random_sheet(self.rng, players, 1e9 + 600 * index)
                await results.add(tx, SERVER, sheet, "counted")
            await self.keeper.recount_at(tx, SERVER, [1e9])
        await self.keeper.settled()

    async def leaderboard(self):
        async with self.db.reading() as tx:
            season = (await Calendar.load(tx, SERVER)).current
        await LeaderboardCog(self.service, Quizzes(self.db)).reply(
            SAY, BoardRequest(SERVER, 7, BoardKind.POINTS, season, 9)
        )

    async def stats(self, pictures=True):
        _, career = await StatsCog(self.service, Quizzes(self.service.db), None).text(
            SAY, StatsRequest(SERVER, 7, "Member 7", 8)
        )
        if pictures:
            await chart(SAY, career, SERVER)

    async def stats_without_chart(self):
        await self.stats(pictures=False)

    async def record(self):
        entry = Entry(tuple(self.rng.sample(MEMBERS, 4)), random_scores(self.rng))
        await self.ledger.record(MANAGER, entry)

    async def is_counting(self):
        async with self.db.reading() as tx:
            return bool(await seasons.stale(tx))


async def timed(job, clock):
    start = clock()
    await job()
    return clock() - start


async def compare_sizes(large, small):
    for command in ("leaderboard", "stats", "stats_without_chart", "record"):
        rounds = [
            [await timed(getattr(club, command), time.process_time) for club in (large, small)]
            for _ in range(60)
        ]
        report(f"{command}, 100,000 games", *map(statistics.median, zip(*rounds, strict=True)))


async def compare_during_recount(club):
    """What a command waits for is the whole process's work, so that is what is counted."""
    jobs = club.leaderboard, club.record
    idle = [[await timed(job, time.process_time) for job in jobs] for _ in range(50)]
    busy, start = [], time.process_time()
    await club.ledger.void(MANAGER, 1)
    while await club.is_counting():
        busy.append([await timed(job, time.process_time) for job in jobs])
        await asyncio.sleep(0.25)
    print(f"recount of 100,000 games: {time.process_time() - start:.1f} s")
    start = time.process_time()
    await club.ledger.void(MANAGER, 99_900)
    await club.keeper.settled()
    print(f"recount after a recent change: {time.process_time() - start:.1f} s")
    for index, job in enumerate(jobs):
        during, before = ([row[index] for row in rows] for rows in (busy, idle))
        name = f"{job.__name__} during it, {len(during)} times"
        report(f"{name}, median", statistics.median(during), statistics.median(before))
        report(f"{name}, slowest", max(during), max(before))


async def main():
    with tempfile.TemporaryDirectory() as folder:
        large, small = [Club(await Database(Path(folder, name)).open()) for name in "ab"]
        try:
            await large.fill(100_000)
            await small.fill(1000)
            await compare_sizes(large, small)
            await compare_during_recount(large)
        finally:
            for club in (large, small):
                await club.keeper.stop()
                await club.db.close()


if __name__ == "__main__":
    asyncio.run(main())
