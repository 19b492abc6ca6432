"""A club to test with: without Discord, and in the simulated server."""

import re

from bot.club.calendar import Calendar
from bot.club.entries import Entry
from bot.club.model import Actor, ImportHints, Participant, Upload
from bot.club.service import Club as ClubService
from bot.club.spreadsheet.headings import SEAT_NAMES
from bot.club.store import imports, roster, standings
from tests.support.server import id_of, text_of

NOW = 1_750_000_000.0
"""15 June 2025."""
SCORES = (42000, 31000, 18000, 9000)
"""+52, +11, -22 and -41 under the classic rules."""
HEADER = "date,east,east_score,south,south_score,west,west_score,north,north_score"


def member(number):
    return Participant(10**17 + number, f"Player {number}")


def random_scores(rng):
    scores = [rng.randrange(-50, 550) * 100 for _ in range(3)]
    return (*scores, 100_000 - sum(scores))


class Club:
    """One server's club, run by a manager."""

    def __init__(self, db, guild_id=1, service=None):
        self.db, self.guild_id = db, guild_id
        self.service = service or ClubService(db)
        self.keeper = self.service.standings
        self.ledger, self.importer = self.service.ledger, self.service.importer
        self.manager = Actor(guild_id, 10**17 + 999, "Manager", True, NOW)

    async def record(self, numbers=(1, 2, 3, 4), scores=SCORES, rules=None, **details):
        people = tuple(member(n) if isinstance(n, int) else Participant(None, n) for n in numbers)
        return await self.ledger.record(self.manager, Entry(people, scores, **details), rules)

    async def preview(self, content, **hints):
        content = content.encode() if isinstance(content, str) else content
        return await self.importer.preview(
            Upload(self.guild_id, 9, NOW, content, ImportHints(**hints))
        )

    async def load(self, content, **hints):
        """Import a file that has no bad rows, and give its preview."""
        preview, upload_id = await self.preview(content, **hints)
        assert not (preview.contents.problems or preview.contents.question)
        if preview.can_import:
            await self.importer.accept(self.manager, upload_id)
        return preview

    async def undo(self, *answer, **options):
        """Of the last import."""
        async with self.db.reading() as tx:
            made = await imports.latest(tx, self.guild_id)
        return await self.importer.undo(self.manager, made.id, *answer, **options)

    async def careers(self, season=None, players=4):
        """Everything on the boards, by name, once any count has finished."""
        await self.keeper.settled()
        async with self.db.reading() as tx:
            found = (await Calendar.load(tx, self.guild_id)).find(season)
            names = {each.id: each.name for each, *_ in await roster.everyone(tx, self.guild_id)}
            careers = await standings.careers(tx, found.id, players, names) if found else {}
        for career in careers.values():
            career.rivals = {names[rival]: record for rival, record in career.rivals.items()}
        return {names[key.player_id]: career for key, career in careers.items()}

    async def points(self, season=None, players=4):
        return {
            name: career.points / 10
            for name, career in (await self.careers(season, players)).items()
        }


class Table:
    """Four members of the simulated server, and a manager who does not play."""

    def __init__(self, server, names=("Alice", "Bob", "Carol", "Dave")):
        self.server = server
        self.players = [server.member(name) for name in names]
        self.manager = server.member("Manager", manager=True)

    async def run(self, command, by=None, **options):
        return await (by or self.manager).slash(self.server.channel, command, **options)

    async def record(self, scores=SCORES, by=None, players=None, **options):
        for seat, player, score in zip(SEAT_NAMES, players or self.players, scores, strict=False):
            options |= {f"{seat}_score": score} | ({seat: player} if player else {})
        return await self.run("record", by, **options)

    async def board(self, by=None, **options):
        return rows_of(await self.run("leaderboard", by, **options))


def rows_of(shown):
    """A leaderboard's rows, as the rank, the name and the first figure."""
    rows = re.findall(r"(?m)^` ?(\d+)` (?:\*\*)?(.+?) · ([^ *\n]+)", text_of(shown))
    return [(int(rank), name, figure) for rank, name, figure in rows]


async def press(person, shown, label):
    return await person.click(getattr(shown, "response", shown), custom_id=id_of(shown, label))


async def erase(table, person):
    warning = await press(person, await table.run("privacy", person), "Erase my data")
    return await press(person, warning, "Yes, erase everything")
