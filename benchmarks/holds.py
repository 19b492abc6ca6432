"""How long each command and control holds the event loop at one stretch, beside Discord's 3 s.

Every command is run through simcord, the heavy ones on the largest input that they take, and each
kind of control in the replies is then used. A hold is the CPU time of one callback of the loop, so
it includes simcord's own share, any garbage collection, and the filling of cold caches.
"""

import asyncio
import random
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import patch

import discord

from benchmarks.measure import report
from bot.club.spreadsheet.grids import MOST_GAMES
from bot.quiz.model import Mode
from tests.support.club import HEADER, Table, random_scores
from tests.support.games import seeded_walls, start_game
from tests.support.server import controls_of, running_server

DEADLINE_SECONDS = 3
SHOWN = 12
NINE_GATES = "1112345678999m"
LOOKUPS = (
    ("score", {"hand": "11122233344455m tsumo 5m"}),
    ("score", {"hand": NINE_GATES}),
    ("score", {"hand": "1m " * 160}),
    ("hand", {"hand": " ".join(f"{'123456789' * 4}{suit}" for suit in "mps")}),
    ("efficiency", {"hand": f"{NINE_GATES}5p"}),
    ("efficiency", {"hand": "147m258p369s12345z"}),
    ("points", {"han": 200, "fu": 170}),
    *((name, {}) for name in ("points", "yaku", "rules", "help", "settings", "preferences")),
    *(("quiz", {"mode": mode.value}) for mode in Mode),
    ("quiz-daily", {"post": True}),
)


def largest_import(names):
    rng, rows = random.Random(0), [HEADER]
    names = [*names, *(f"Guest {number}" for number in range(200))]
    for number in range(MOST_GAMES):
        seats = zip(rng.sample(names, 4), random_scores(rng), strict=True)
        day = date(2010, 1, 1) + timedelta(number)
        rows.append(",".join([str(day), *(f"{name},{score}" for name, score in seats)]))
    return "club.csv", "\n".join(rows).encode()


def handler_of(control):
    return f"{control.custom_id.partition(':')[0]}:"


class Tour:
    def __init__(self, server):
        self.server = server
        self.holds = Counter()
        self.doing = "start-up"

    @contextmanager
    def timing(self):
        run = asyncio.Handle._run

        def timed(handle):
            doing, start = self.doing, time.thread_time()
            run(handle)
            self.holds[doing] = max(self.holds[doing], time.thread_time() - start)

        with patch.object(asyncio.Handle, "_run", timed):
            yield

    async def command(self, member, command, /, *, explore=True, **options):
        await self.begin(f"/{command}")
        reply = await member.slash(self.server.channel, command, **options)
        if explore:
            await self.explore(member, reply)
        return reply

    async def explore(self, member, reply):
        """Use the first control of each kind not used yet, and go on from its answer."""
        while control := reply.response and next(self._unused(reply), None):
            await self.begin(handler_of(control))
            if isinstance(control, discord.SelectMenu):
                chosen = [control.options[-1].value]
                answer = await member.select(reply.response, chosen, custom_id=control.custom_id)
            else:
                answer = await member.click(reply.response, custom_id=control.custom_id)
            await self.explore(member, answer)

    async def begin(self, doing):
        self.doing = doing
        await asyncio.sleep(0)
        self.holds[doing] += 0

    def _unused(self, reply):
        for control in controls_of(reply):
            if handler_of(control) not in self.holds:
                yield control

    async def look_up(self):
        for name, options in LOOKUPS:
            await self.command(self.server.member("Eve", manager=True), name, **options)

    async def play(self, club):
        ann = club.players[0]
        await self.begin("move:")
        with seeded_walls(0):
            await (await start_game(self.server, [ann], length="east")).play_out()
        await self.command(ann, "play history")
        await self.command(ann, "play new", computers=3)
        for name in ("hand", "orders", "list", "pause", "end"):
            await self.command(ann, f"play {name}")
        await self.command(ann, "play new", computers=3)
        await self.command(ann, "play move", move="1m")
        await self.command(ann, "play leave")
        await self.command(ann, "play new")

    async def keep_score(self, club):
        manager, ann = club.manager, club.players[0]
        file = largest_import(member.user.name for member in club.players)
        await self.command(manager, "results import", file=file)
        await self.begin("/record")
        await self.explore(ann, await club.record(date="2009-01-01"))
        for name in ("leaderboard", "stats", "results list", "results export", "season list"):
            await self.command(ann, name)
        await self.command(manager, "results correct", number=2, date="2009-06-01")
        await self.command(manager, "results void", number=3)
        await self.command(manager, "results link", guest="Guest 1", member=ann)
        await self.command(manager, "season start", name="Spring", first_day="2015-01-01")
        await self.command(manager, "season close")
        await self.command(manager, "season delete", name="Spring")
        await self.command(ann, "privacy")


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with running_server(Path(folder, "tenbou.sqlite3")) as server:
            server.env.settle_timeout = 120
            tour, club = Tour(server), Table(server)
            with tour.timing():
                await tour.look_up()
                await tour.play(club)
                await tour.keep_score(club)
            bot = server.bot
            commands = [each for each in bot.tree.walk_commands() if hasattr(each, "callback")]
            handlers = {f"/{each.qualified_name}" for each in commands}
            handlers |= {f"{prefix}:" for prefix in bot.router.prefixes}
    for doing, seconds in tour.holds.most_common(SHOWN):
        report(doing, seconds, DEADLINE_SECONDS)
    missed = sorted(handlers - tour.holds.keys())
    print(f"Reached {len(handlers) - len(missed)} of {len(handlers)}; not {' '.join(missed)}")


if __name__ == "__main__":
    asyncio.run(main())
