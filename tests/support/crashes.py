"""The crash run: the real process is killed again and again while a crowd plays on a bad line."""

import asyncio
import random
import time
from collections import Counter
from contextlib import suppress

from bot.club.service import Club
from bot.store import Database
from tests.support import audit
from tests.support.child import Child
from tests.support.crowd import Crowd, query
from tests.support.loopback import GATEWAY_FAULTS, TOKEN, until

FAULT_RATE = 0.05
KILLS_WHILE_STARTING = 0.1
LIVES_WITH_A_GATEWAY_FAULT = 0.3
KILLS_BETWEEN_STOPS = 20
STUCK_SECONDS = 180
"""Longer than the bot waits to send a message again after four failures running."""

_OPEN = "SELECT count(*) FROM games WHERE status IN ('lobby', 'playing')"
_FINISHED = "SELECT count(*) FROM games WHERE status = 'finished'"
_UNSETTLED = (
    "SELECT 'game ' || id FROM games JOIN deliveries ON game_id = id"
    " WHERE status != 'finished' OR pending"
    " UNION ALL SELECT 'ticket ' || id FROM tickets WHERE state != 'waiting' OR changes"
    " UNION ALL SELECT 'card ' || id FROM scorecards WHERE shown != version"
)


class CrashRun:
    """`games` stay open until the last kill, each made with one of `kinds` of options.

    Each kind of `visitors` goes about its own business meanwhile.
    """

    def __init__(self, loopback, folder, *, games, kinds, calls_per_life, visitors=(), seed=0):
        self.loopback, self.folder = loopback, folder
        self.games, self.kinds, self.calls_per_life = games, kinds, calls_per_life
        self.rng = random.Random(seed)
        self.child = Child(loopback, folder)
        self.crowd = Crowd(loopback, self.child.database, self.rng, people=max(4, 2 * games))
        self.visitors = [kind(self.crowd) for kind in visitors]
        self.faults = []
        self.tally = Counter()
        self._start_up_seconds = 0

    async def run(self, kills, progress=lambda: None):
        """Returns every fault found."""
        await self._open_season()
        self.loopback.fault_rate = FAULT_RATE
        try:
            async with asyncio.TaskGroup() as people:
                playing = people.create_task(self.crowd.play())
                visits = {people.create_task(each.come()): each for each in self.visitors}
                while self.tally["kills"] < kills:
                    await self._live_and_die()
                    if self.tally["kills"] % KILLS_BETWEEN_STOPS == 0:
                        await self._start()
                        await self._some_calls()
                        await self._stop()
                    progress()
                self.loopback.fault_rate = 0
                await self._start()
                await self._see_out(visits)
                await self._play_out()
                await self._stop()
                playing.cancel()
        finally:
            await self.child.kill()
        await self._audit()
        return list(dict.fromkeys(self.faults))

    async def faults_at_rest(self, database, finished):
        """Of the results and the visitors, once everything has been played out."""
        faults = [*audit.miscounted_results(database, finished, self.crowd.guild.id)]
        for each in self.visitors:
            faults += [*each.faults(database), *await each.faults_at_rest(database)]
        return faults

    async def _open_season(self):
        """One in which single hands count, so that many results are made among the kills."""
        db = await Database(self.child.database).open()
        club, lengths = Club(db), ("hand", "east")
        await club.start_season(self.crowd.guild.id, "Crashes", time.time(), lengths=lengths)
        await club.standings.settled()
        await db.close()

    async def _live_and_die(self):
        if self._start_up_seconds and self.rng.random() < KILLS_WHILE_STARTING:
            await self.child.start()
            await asyncio.sleep(self.rng.uniform(0.5, 1) * self._start_up_seconds)
            self.tally["kills while starting"] += 1
        else:
            await self._start()
            await self._fill_tables()
            if self.rng.random() < LIVES_WITH_A_GATEWAY_FAULT:
                await self._some_calls()
                await self.loopback.drop_gateway(self.rng.choice(GATEWAY_FAULTS))
                await self.child.connected()
            await self._some_calls()
        await self.child.kill()
        self.tally["kills"] += 1
        wreck = audit.wreck_of(self.child.database, self.folder)
        self.faults += audit.lost_moves(wreck, self.crowd)
        for each in self.visitors:
            self.faults += each.faults(wreck)
        self.tally["open games, summed over the kills"] += query(wreck, _OPEN)[0][0]
        self.tally["games finished by the last kill"] = query(wreck, _FINISHED)[0][0]
        self.tally["moves acknowledged by the last kill"] = len(self.crowd.acknowledged)

    async def _start(self):
        """As a supervisor would: a failed login ends the process, with a message."""
        while True:
            began = time.monotonic()
            await self.child.start()
            if await self.child.connects():
                self._start_up_seconds = min(time.monotonic() - began, self._start_up_seconds or 60)
                return
            assert "Could not connect" in self.child.log.splitlines()[-1], self.child.log[-3000:]
            self.tally["failed starts"] += 1

    async def _stop(self):
        self.tally["stops by SIGTERM"] += 1
        if code := await self.child.stop():
            self.faults.append(f"exit code {code} after SIGTERM")

    async def _fill_tables(self):
        ((open_games,),) = query(self.child.database, _OPEN)
        for _ in range(self.games - open_games):
            await self.crowd.open_game(**self.rng.choice(self.kinds))

    async def _some_calls(self):
        """A random while, measured in work so that a slow machine gets as far as a fast one."""
        goal = self._calls() + self.rng.randint(1, 2 * self.calls_per_life)
        with suppress(TimeoutError):
            await until(lambda: self._calls() >= goal, seconds=20)
        await asyncio.sleep(self.rng.uniform(0, 0.05))

    def _calls(self):
        """Uploading the emojis is no part of playing."""
        return self.loopback.calls.total() - self.loopback.calls["POST", "applications"]

    async def _see_out(self, visits):
        for each in self.visitors:
            each.is_closing = True
        for visit, visitors in visits.items():
            await asyncio.wait([visit], timeout=STUCK_SECONDS)
            if visit.cancel():
                self.faults.append(f"the {type(visitors).__name__} are stuck")

    async def _play_out(self):
        moves, moved_at = None, 0
        while unsettled := query(self.child.database, _UNSETTLED):
            if len(self.crowd.acknowledged) != moves:
                moves, moved_at = len(self.crowd.acknowledged), time.monotonic()
            elif time.monotonic() - moved_at > STUCK_SECONDS:
                self.faults += [f"{each} is stuck" for (each,) in unsettled]
                return
            await asyncio.sleep(0.2)

    async def _audit(self):
        path, crowd = self.child.database, self.crowd
        finished = await audit.finished_games(path)
        for record in finished:
            self.faults += audit.strayed_moves(record, crowd)
        for each in self.visitors:
            self.tally.update(each.tally)
        self.faults += [
            *audit.doubled_moves(crowd),
            *await self.faults_at_rest(path, finished),
            *await asyncio.to_thread(list, audit.unreplayable_logs(path, finished)),
            *audit.damaged_file(path),
            *audit.bad_log(self.child.log, [TOKEN, *self.loopback.backend.interaction_tokens]),
        ]
        self.tally.update(
            {
                "games finished": len(finished),
                "games counted": sum(record.game.counted for record in finished),
                "hands": sum(len(record.hands) for record in finished),
                "moves chosen": len(crowd.chosen),
                "moves acknowledged": len(crowd.acknowledged),
                "of them planned": sum(each.decision < 0 for each in crowd.acknowledged),
                "doubled or stale taps": crowd.slips,
                "messages left with buttons": len(crowd.live),
            }
        )
