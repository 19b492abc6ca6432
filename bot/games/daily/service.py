"""Dealing the day's hand, and telling how it went."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import takewhile

from bot import worker
from bot.errors import RefusalError
from bot.games import lobby, walls
from bot.games import store as games
from bot.games.daily import deals, lines, store
from bot.games.daily.model import (
    Entry,
    Parting,
    Result,
    Rival,
    Try,
    Week,
    WeekRow,
    day_of,
    end_of,
    week_of,
)
from bot.games.lobby import Person
from bot.games.match import Pace, Terms
from bot.games.records import Records
from bot.games.sights import Sight
from bot.games.table import Table
from bot.games.writer import Writer
from bot.riichi.game.playback import Playback
from bot.riichi.hand import Hand
from bot.riichi.review import GameReview
from bot.store import Tx
from bot.text import Markup
from bot.text.play import relative

log = logging.getLogger(__name__)

CANDIDATES = 12
"""The most walls that are tried for one deal."""
MOST_RIVALS = 25
_NOBODY = 0


class Daily:
    """A spare deal is drawn ahead, and becomes a day's when that day's first player asks."""

    def __init__(
        self, writer: Writer, records: Records, new_table: Callable[[Tx, Terms], Awaitable[Table]]
    ) -> None:
        self._writer, self._db, self._records = writer, writer.db, records
        self._new_table = new_table
        self._drawing: asyncio.Task[None] | None = None
        self._first_in_line = asyncio.Lock()

    @property
    def today(self) -> int:
        return day_of(self._writer.now().wall)

    async def stop(self) -> None:
        if self._drawing:
            self._drawing.cancel()
            await asyncio.wait([self._drawing])

    async def is_ready(self) -> bool:
        """If not, `play` must first wait for a worker."""
        async with self._db.reading() as tx:
            return bool(await store.deal(tx, self.today) or await store.deal(tx, None))

    async def play(self, person: Person, guild_id: int | None, known_as: str) -> Sight:
        """Today's try, begun if need be. In a server it is entered there, under `known_as`."""
        async with self._first_in_line:
            if not await self.is_ready():
                await self._draw(worker.ANSWERS, candidates=1)
        async with self._db.transaction() as tx:
            own = await store.try_of(tx, person.id, day := self.today)
            own = own or await self._begin(tx, person, day)
            if not own.is_open and own.points is None:
                raise _spent(day)
            if guild_id:
                await store.enter(tx, guild_id, own, known_as)
            table = await Table.load(tx, own.game_id)
            has_spare = await store.deal(tx, None) is not None
        if not has_spare and (self._drawing is None or self._drawing.done()):
            self._drawing = asyncio.create_task(self._draw_ahead())
        table.now = self._writer.now()
        return table.sight(table.seat_of(person.id))

    async def enter(self, user_id: int, day: int, guild_id: int, known_as: str) -> None:
        async with self._db.transaction() as tx:
            await store.enter(tx, guild_id, await _finished(tx, user_id, day), known_as)

    async def result(self, user_id: int, day: int, guild_id: int | None) -> Result:
        """The first time, it waits for the review."""
        async with self._db.reading() as tx:
            own = await _finished(tx, user_id, day)
        if own.accuracy is None:
            # The rest is worth showing, and the next look tries again.
            with suppress(RefusalError):
                own = await self._with_accuracy(own)
        async with self._db.reading() as tx:
            entries = await store.entries(tx, guild_id, range(day, day + 1))
            best = entries[:MOST_RIVALS]
            best += [each for each in entries[MOST_RIVALS:] if each.user_id == user_id]
            rivals, field = await _rivals(tx, own, best), await store.field(tx, day)
            streak = _streak(await store.tries_of(tx, user_id), day)
        return Result(own, field, streak, rivals, len(entries) - len(best))

    async def week(self, user_id: int, day: int, guild_id: int | None) -> Week:
        """The week of this day, without the days whose results the reader may not see yet."""
        today, fields = self.today, {}
        async with self._db.reading() as tx:
            week = week_of((await _finished(tx, user_id, day)).day)
            for each in week:
                if await store.may_see_others(tx, user_id, each, today):
                    fields[each] = await store.field(tx, each)
            entries = await store.entries(tx, guild_id, week)
            tries = await store.tries_of(tx, user_id)
        rows: dict[int, WeekRow] = {}
        for entry in (each for each in entries if each.day in fields):
            _, _, score, days = rows.get(entry.user_id, (0, "", 0, 0))
            score += fields[entry.day].score(entry.points)
            rows[entry.user_id] = WeekRow(entry.user_id, entry.name, score, days + 1)
        own = {
            each.day: fields[each.day].score(each.points or 0)
            for each in tries
            if each.is_ranked and each.day in fields
        }
        return Week(week, sorted(rows.values(), key=lambda row: -row.score), own)

    async def yesterdays_best(self, guild_id: int) -> list[Entry]:
        """Several, if they tied."""
        async with self._db.reading() as tx:
            entries = await store.entries(tx, guild_id, range(self.today - 1, self.today))
        return [each for each in entries if each.points == entries[0].points]

    async def gives_away(self, user_id: int, typed: Hand) -> bool:
        """Whether this is a hand from the person's stopped try at today's deal.

        Only hands that they have been shown are compared, so the answer tells them nothing.
        """
        async with self._db.reading() as tx:
            own = await store.try_of(tx, user_id, self.today)
            if own is None or own.is_open:
                return False
            table, hands = await Table.load(tx, own.game_id), await games.hands(tx, own.game_id)
        seen = [each.number for each in table.seats if each.is_person or table.standings]
        return any(lines.was_held(typed, hand.read_events(), seen) for hand in hands)

    async def tidy(self) -> None:
        async with self._db.in_turns() as tx:
            await store.tidy(tx, self.today)

    async def _begin(self, tx: Tx, person: Person, day: int) -> Try:
        deal = await store.deal(tx, day) or await store.take_spare(tx, day)
        if deal is None:
            raise RefusalError("daily-just-changed")
        if not await store.spend_try(tx, day, person.id):
            raise _spent(day)
        terms = Terms(
            daily=day,
            preset=deals.PRESET,
            rules=deal.rules,
            pace=Pace.NONE,
            level=deals.OPPONENTS,
            locale=person.discord_locale,
            ahead=0,
        )
        table = await self._new_table(tx, terms)
        table.coming = [deal.wall]
        lobby.seat_alone(table, person, deal.seat)
        await self._writer.save(tx, table)
        await store.add_try(tx, table.id, day, person.id)
        return Try(table.id, day, person.id, True, None, False, None)

    async def _draw_ahead(self) -> None:
        try:
            await self._draw(worker.CHORES, CANDIDATES)
        except RefusalError as error:
            log.warning("The next daily deal is not drawn yet: %s", error.reason)

    async def _draw(self, by: worker.Worker, candidates: int) -> None:
        found: list[deals.Candidate] = []
        while len(found) < candidates and not any(each.interest == 1 for each in found):
            wall, seat = walls.shuffled(deals.RULES, piles=True), walls.seating(deals.RULES)[0]
            found.append(await by.run(_NOBODY, deals.try_out, wall, seat))
        async with self._db.transaction() as tx:
            await store.add_spare(tx, max(found, key=lambda each: each.interest).deal)

    async def _with_accuracy(self, own: Try) -> Try:
        record = await self._records.open(own.game_id, user_id=own.user_id, guild_id=None)
        review = await record.review(0, record.game.seat_of(own.user_id).number)
        if (accuracy := GameReview({0: review}).accuracy) is not None:
            async with self._db.transaction() as tx:
                await store.save_accuracy(tx, own.game_id, accuracy)
        return own._replace(accuracy=accuracy)


def _spent(day: int) -> RefusalError:
    return RefusalError("daily-spent", when=Markup(relative(end_of(day))))


async def _finished(tx: Tx, user_id: int, day: int) -> Try:
    own = await store.try_of(tx, user_id, day)
    if own is None or own.points is None:
        raise RefusalError("daily-finish-first")
    return own


def _streak(tries: list[Try], day: int) -> int:
    days = (each.day for each in tries if each.is_ranked and each.day <= day)
    return len([*takewhile(lambda pair: sum(pair) == day, enumerate(days))])


async def _rivals(tx: Tx, own: Try, entries: list[Entry]) -> list[Rival]:
    if not entries:
        return []
    rivals, (ours,) = [], await games.hands(tx, own.game_id)
    playback = Playback(ours.read_events(), deals.RULES)
    for entry in entries:
        for theirs in await games.hands(tx, entry.game_id):  # None, if erased just now.
            parting = None
            if (shared := lines.events_shared(ours.events, theirs.events)) is not None:
                at = min(playback.after(shared), playback.last)
                parting = Parting(playback.positions[at].turn, at)
            rivals.append(Rival(entry, parting))
    return rivals
