"""Running a tournament through simcord, by its messages and buttons."""

import re
from collections import Counter
from itertools import combinations

from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.tournaments.model import players_in
from tests.support.club import SCORES, press
from tests.support.server import controls_of, text_of


def repeats(rounds):
    """How many times two players meet who have met before."""
    tables = (sorted(players_in(table)) for seating in rounds for table in seating.tables)
    pairs = Counter(pair for table in tables for pair in combinations(table, 2))
    return pairs.total() - len(pairs)


class Cup:
    """A tournament in the server's channel, run by a manager who does not play."""

    def __init__(self, server):
        self.server = server
        self.manager = server.member("Manager", manager=True)
        self.members = {}

    async def run(self, command, by=None, **options):
        return await (by or self.manager).slash(self.server.channel, command, **options)

    async def open(self, members=0, guests=0, **options):
        await self.run("event open", **{"name": "Spring Cup", "rounds": 2} | options)
        for number in range(1, members + 1):
            await self.join(f"P{number}")
        if guests:
            await self.run("event add", guests=", ".join(f"G{n}" for n in range(1, guests + 1)))
        return self

    async def join(self, name):
        if name not in self.members:
            self.members[name] = self.server.member(name)
        return await self.tap(self.members[name], self.board, "event-join:")

    async def tap(self, person, shown, prefix):
        message = getattr(shown, "response", shown)
        return await person.click(message, custom_id=controls_of(message, prefix)[0].custom_id)

    @property
    def posts(self):
        """What everyone can see in the channel, oldest first."""
        stored = self.server.env.backend.messages.get(self.server.channel.id, {}).values()
        shown = (ResponseMessage(self.server.env, each) for each in stored)
        return [each for each in shown if not each.ephemeral]

    def with_control(self, prefix):
        return [
            post
            for post in self.posts
            if any(
                c.get("custom_id", "").startswith(prefix) for c in walk_components(post.components)
            )
        ]

    @property
    def board(self):
        return next(post for post in self.posts if post.content.startswith("## ") and post.embeds)

    @property
    def standings(self):
        """Each row's rank, name and points."""
        rows = re.findall(r"(?m)^` ?(\d+)` (.+?) · \*\*(.+?)\*\*", text_of(self.board))
        return [(int(rank), name, float(points)) for rank, name, points in rows]

    async def seat(self):
        """Tap the board's button, and read the tables from the announcement."""
        seen = len(self.posts)
        await self.tap(self.manager, self.board, "event-seat:")
        return self.tables_in(self.posts[seen:])

    def tables_in(self, posts):
        text = "\n".join(post.content for post in posts)
        for name, member in self.members.items():
            text = text.replace(f"<@{member.id}>", name)
        rows = re.findall(r"(?m)^East: .*", text)
        return [[seat.partition(": ")[2] for seat in row.split(" · ")] for row in rows]

    async def fill(self, person, form, scores=SCORES, extras=""):
        typed = [*map(str, scores), extras]
        return await person.submit_modal(
            form, {str(at): text for at, text in enumerate(typed) if text}
        )

    async def enter(self, name, scores=SCORES, extras=""):
        """As a player, from the round's announcement."""
        member = self.members[name]
        form = await self.tap(member, self.with_control("event-mine:")[-1], "event-mine:")
        return await self.fill(member, form, scores, extras)

    async def play(self, table, scores=SCORES):
        """One member at the table enters the scores, and another confirms."""
        author, witness, *_ = (name for name in table if name in self.members)
        entered = await self.enter(author, scores)
        await self.tap(self.members[witness], entered, "event-answer:")
        return int(re.search(r"#(\d+)", text_of(entered))[1])

    async def dictate(self, number, scores=SCORES, **options):
        """The manager enters a table's scores."""
        table = await self.run("event table", number=number, **options)
        return await self.fill(
            self.manager, await self.tap(self.manager, table, "event-form:"), scores
        )

    async def close(self):
        asked = await self.run("event close")
        if controls_of(asked):
            await press(self.manager, asked, "Close it")
