"""How many days an East game takes among four who look in now and then, at the default pace.

Each looks in at random, every two hours on average, for sixteen hours of the day. They move and
plan as `normal` would with what they are shown, give no order and mark no tile. Everything goes
through `Games` and its database; only Discord and the passing of time are left out.
"""

import asyncio
import random
import statistics
from collections import Counter
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.games import clocks, messages, store, turns
from bot.games.clocks import DAY, HOUR
from bot.games.lobby import Person
from bot.games.match import Pace, Place, Terms
from bot.games.messages import Shown, ToSeat
from bot.games.seat import Choice
from bot.riichi.game.actions import WINS
from bot.riichi.game.ahead import LAST_TILES
from bot.riichi.game.events import Discarded
from bot.riichi.players import Level, decide
from bot.riichi.rules import Rules
from bot.store import Database
from tests.support.games import seeded_walls
from tests.support.narration import NOW, changing, let_computers_move, unwatched_tables

HOURS_BETWEEN_VISITS = 2
AWAKE_HOURS = 16
ZONES = {1: (0, 0, 0, 0), 4: (0, 1, -5, 8)}


def visits(rng, zone):
    hours = 0.0
    while True:
        hours += rng.expovariate(1 / HOURS_BETWEEN_VISITS)
        if (hours + zone) % 24 < AWAKE_HOURS:
            yield NOW + hours * HOUR


def cause_of_wait(match):
    seat = next(seat for seat in match.seats if seat.clock.asked is not None)
    view = match.game.view(seat.number)
    if any(action.move in WINS for action in view.decision.actions):
        return "a win to declare"
    if not seat.clock.on_turn:
        return "a call to decide"
    if seat.reopened:
        return "a reopened plan"
    if seat.inbox.acted_deal < match.deal or not view.me.river:
        return "a new hand"
    return "the last tiles" if view.table.tiles_left < LAST_TILES else "a plan that ran out"


class Sitting:
    def __init__(self, tables, careful):
        self.careful = careful
        self.tables, self.tally, self._dms = tables, Counter(), count(1)

    async def play(self, seed, ahead, zones):
        terms = Terms(
            place=Place(1, 1),
            preset="classic",
            rules=replace(Rules(), length="east"),
            pace=Pace.DAILY,
            level=Level.NORMAL,
            locale="en-US",
            ahead=ahead,
        )
        self._set_time(NOW)
        async with self.tables.db.transaction() as tx:
            people = [Person(4 * seed + n + 1, f"{n}", "en-US") for n in range(4)]
            self.id = await self.tables.arrange(tx, terms, people, counted=False)
        rng = random.Random(seed)
        habits = [visits(random.Random(rng.random()), zone) for zone in zones]
        coming, now = [*map(next, habits)], NOW
        while (match := await self._deliver()).is_playing:
            then, now = now, min(*coming, clocks.next_wake(match))
            self.tally[cause_of_wait(match)] += (now - then) / DAY
            self._set_time(now)
            if now in coming:
                seat = coming.index(now)
                coming[seat] = next(habits[seat])
                await self._look_in(seat)
            else:
                async with changing(self.tables, self.id) as (_, table):
                    turns.wake(table)
        async with self.tables.db.reading() as tx:
            events = [e for hand in await store.hands(tx, self.id) for e in hand.read_events()]
        self.tally["discards"] += sum(isinstance(event, Discarded) for event in events)
        return (now - NOW) / DAY

    def _set_time(self, now):
        self.tables.clock._running = now

    async def _deliver(self):
        match = await self.tables._table(self.id)
        if match.thinking:  # Someone has run out of time twice.
            async with changing(self.tables, self.id) as (_, match):
                let_computers_move(match)
        for number in range(4):
            while message := messages.for_seat(match, seat := match.seats[number]):
                is_new = message not in (ToSeat.RETIRE_PROMPT, ToSeat.REDRAW, ToSeat.TAKE_BACK)
                self.tally["alerts"] += is_new and not messages.is_silent(match, seat, message)
                shown = Shown(next(self._dms), match.question(seat))
                await self.tables.sent(
                    match.sight(seat), message, shown if message is ToSeat.SCREEN else None
                )
                match = await self.tables._table(self.id)
        return match

    async def _look_in(self, number):
        """Their taps are answered in place, so only what is left over afterwards is sent."""
        tables, match = self.tables, await self.tables.get(self.id)
        user_id = match.seats[number].user_id
        sight = await tables.look(self.id, user_id)
        while sight.match.is_playing:
            if self.careful and sight.seat.plan.may_stop:
                sight = await tables.stop_plan(self.id, user_id)
            if self.careful and not sight.seat.plan.may_call:
                sight = await tables.widen_calls(self.id, user_id, wanted=True)
            if (view := sight.hand.ahead).decision:
                question = sight.match.question(sight.seat)
                choice = Choice(number, question, decide(view, Level.NORMAL).action)
                sight, _ = await tables.tap(self.id, user_id, choice, is_sure=True)
            elif sight.hand.may_plan:
                sight = await tables.look_ahead(self.id, user_id)
            else:
                break
            await tables.sent(sight, shown=Shown(None, None))
            # They are still here when a result and the next hand arrive below.
            if sight.match.deal > sight.seat.inbox.deal:
                table = await self._deliver()
                sight = table.sight(table.seats[number])


async def measure(count, ahead, zones, careful):
    with TemporaryDirectory() as folder:
        db = await Database(Path(folder, "tenbou.sqlite3")).open()
        try:
            await db._writer.execute("PRAGMA synchronous = OFF")
            sitting, days = Sitting(unwatched_tables(db), careful), []
            for seed in range(count):
                with seeded_walls(seed):
                    days.append(await sitting.play(seed, ahead, zones))
        finally:
            await db.close()
    return days, sitting.tally


@click.command(help=__doc__)
@click.option("--games", "count", default=30)
@click.option("--ahead", "depths", type=int, multiple=True, help="Instead of the default.")
@click.option("--zones", type=click.Choice(ZONES), default=1)
@click.option(
    "--careful", is_flag=True, help="Everyone taps I may call, and Stop when they see it."
)
def main(count, depths, zones, careful):
    for ahead in depths or [None]:
        days, tally = asyncio.run(measure(count, ahead, ZONES[zones], careful))
        margin = 1.96 * statistics.stdev(days) / count**0.5
        alerts = tally.pop("alerts") / tally.pop("discards")
        causes = ", ".join(f"{name} {total / count:.2f}" for name, total in tally.most_common())
        click.echo(
            f"{'default' if ahead is None else ahead}:"
            f" {statistics.mean(days):.2f} ± {margin:.2f} days,"
            f" {alerts:.2f} notifying DMs a discard. Days spent on {causes}"
        )


if __name__ == "__main__":
    main()
