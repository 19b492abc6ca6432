"""Finished hands and games, read from their events. Of a running game, only what was seen."""

import json
import time
from collections.abc import AsyncGenerator, Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot import worker
from bot.errors import RefusalError
from bot.games import store
from bot.games.daily import store as daily
from bot.games.daily.model import day_of
from bot.games.match import Match, NoSuchGameError
from bot.games.seat import LOBBY
from bot.games.store import HandRow
from bot.games.table import Table
from bot.riichi.game.ahead import PlannedMove
from bot.riichi.game.codec import event_from_json, from_json
from bot.riichi.game.events import Event, HandEnded, HandStarted, Won, seen_by
from bot.riichi.game.tracker import Tracker
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.game.wall import Wall
from bot.riichi.mjai.write import write_game
from bot.riichi.review import HandReview, PlayedHand, review_hand
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.tenhou import write_tenhou
from bot.store import Database, Tx
from bot.text import Locale, Words

PAGE_SIZE = 10


class PastHand(NamedTuple):
    """A finished hand, and what it did to each seat's score."""

    header: Header
    changes: list[int]


def _past_hand(hand: HandRow) -> PastHand:
    """Only its two ends are read, since a menu sums up every hand of a game."""
    header = from_json(HandStarted, hand.events[0]).header
    backwards = map(event_from_json, reversed(hand.events))
    scores = next(event.scores for event in backwards if isinstance(event, HandEnded))
    return PastHand(header, [new - old for new, old in zip(scores, header.scores, strict=True)])


@dataclass(frozen=True)
class Record:
    game: Match
    hands: list[HandRow]
    is_sealed: bool = False
    """A try at a deal whose day is not over: it may not be posted, downloaded or dealt again."""

    def finished_hands(self) -> dict[int, PastHand]:
        """By number. A game that was ended early also has a hand that never finished."""
        return {hand.number: _past_hand(hand) for hand in self.hands if hand.finished}

    def played(self, hand: int, seat: int) -> PlayedHand:
        row, game = self.hands[hand], self.game
        return PlayedHand(row.read_events(), game.rules, seat, row.plans, game.seats[seat].unchosen)

    async def review(self, hand: int, seat: int) -> HandReview:
        return await worker.CHORES.run(self.game.owner, review_hand, self.played(hand, seat))

    async def logs(self) -> list[tuple[str, bytes]]:
        """As files, by name."""
        if self.is_sealed:
            return []
        return await worker.ANSWERS.run(self.game.owner, Record._write_logs, self)

    def _write_logs(self) -> list[tuple[str, bytes]]:
        logs = [(f"game-{self.game.id}.jsonl", self.log())]
        if any(hand.finished for hand in self.hands):
            logs.append((f"game-{self.game.id}.json", self.tenhou_log()))
        return logs

    def log(self) -> bytes:
        """MJAI, an event to a line."""
        names, walls = self.game.names(Words(Locale.EN)), [(h.wall, h.salt) for h in self.hands]
        messages = write_game(self._events(), names=names, rules=self.game.rules, walls=walls)
        return "".join(json.dumps(message) + "\n" for message in messages).encode()

    def tenhou_log(self) -> bytes:
        """The JSON of Tenhou's log viewer, on one line."""
        names = self.game.names(Words(Locale.EN))
        game = write_tenhou(self._events(), names=names, rules=self.game.rules)
        return (json.dumps(game, separators=(",", ":")) + "\n").encode()

    def _events(self) -> Iterator[Event]:
        return (event for hand in self.hands for event in hand.read_events())


class Replayed(NamedTuple):
    """One finished hand, among the game's others. Its events hold only what `only` saw, if set."""

    game: Match
    hands: dict[int, PastHand]
    number: int
    events: list[Event]
    only: int | None
    is_sealed: bool


def require_hand(hands: Mapping[int, PastHand], hand: int) -> None:
    if hand not in hands:
        raise RefusalError("control-unknown" if hands else "playback-no-hands")


class Page(NamedTuple):
    entries: list[Match]
    has_older: bool


@dataclass(frozen=True)
class Records:
    _db: Database
    _wall_clock: Callable[[], float] = time.time

    async def page(self, owner: int | None, number: int, *, of_server: bool = False) -> Page:
        """A person's games, or a server's."""
        rows = range(number * PAGE_SIZE, (number + 1) * PAGE_SIZE + 1)
        async with self._db.reading() as tx:
            ids = await store.past_games(tx, owner, of_server=of_server, rows=rows)
            entries = [await _match(tx, each) for each in ids[:PAGE_SIZE]]
        return Page(entries, has_older=len(ids) > PAGE_SIZE)

    async def open(self, game_id: int, *, user_id: int, guild_id: int | None) -> Record:
        """A game's record, for one of its players or for anyone in its server."""
        async with self._db.reading() as tx:
            game = await self._visible(tx, game_id, user_id, guild_id)
            if game.is_open:
                raise _unknown(game_id)
            hands = [hand for hand in await store.hands(tx, game_id) if hand.events]
        return Record(game, hands, self._is_sealed(game))

    async def replay(
        self, game_id: int, hand: int, *, user_id: int, guild_id: int | None
    ) -> Replayed:
        """While the game goes on, only for its players, and only what each of them saw."""
        async with self._db.reading() as tx:
            game = await self._visible(tx, game_id, user_id, guild_id)
            rows = await store.hands(tx, game_id)
        if game.is_open and user_id not in game.by_user_id:
            raise RefusalError("playback-players-only")
        hands = Record(game, rows).finished_hands()
        if game.is_open and hand not in hands:
            raise _unknown(game_id)
        require_hand(hands, hand)
        events, only = rows[hand].read_events(), None
        if game.is_open:
            only = game.seat_of(user_id).number
            events = [seen_by(event, only) for event in events]
        return Replayed(game, hands, hand, events, only, self._is_sealed(game))

    async def win(
        self, game_id: int, hand: int, seat: int, *, user_id: int, guild_id: int | None
    ) -> Won:
        """A winning hand was laid face up, so the game need not be over."""
        async with self._db.reading() as tx:
            await self._visible(tx, game_id, user_id, guild_id)
            rows = await store.hands(tx, game_id, only=hand)
        for event in (event for row in rows for event in row.read_events()):
            if isinstance(event, Won) and event.seat == seat:
                return event
        raise RefusalError("control-unknown")

    async def played_out(self) -> AsyncGenerator[Record, None]:
        """Every game that was played to its end, oldest first, one in memory at a time."""
        async with self._db.reading() as tx:
            for game_id in await store.played_out(tx):
                if not self._is_sealed(game := await _match(tx, game_id)):
                    yield Record(game, await store.hands(tx, game_id))

    async def wall_hash(self, match: Match, deal: int) -> str:
        async with self._db.reading() as tx:
            hand = await store.salted_wall(tx, match.id, deal)
        return Wall.from_text(hand["wall"]).fingerprint(hand["salt"]) if hand else ""

    async def public_ending(self, match: Match, deal: int) -> TableView | None:
        tracker = await self._at_the_end(match, deal)
        return tracker.table_view() if tracker else None

    async def own_ending(self, match: Match, deal: int, seat: int) -> SeatView | None:
        tracker = await self._at_the_end(match, deal)
        return tracker.view(seat) if tracker else None

    async def own_plan(self, match: Match, deal: int, seat: int) -> list[PlannedMove]:
        """All that a seat planned in a finished hand."""
        async with self._db.reading() as tx:
            hands = await store.hands(tx, match.id, only=deal)
        return [move for hand in hands for move in hand.plans if move.seat == seat]

    async def headers(self, match: Match) -> list[Header]:
        async with self._db.reading() as tx:
            return [_past_hand(h).header for h in await store.hands(tx, match.id) if h.finished]

    async def _at_the_end(self, match: Match, deal: int) -> Tracker | None:
        async with self._db.reading() as tx:
            hands = await store.hands(tx, match.id, deal)
        events = [event for hand in hands for event in hand.read_events()]
        tracker = Tracker(match.rules)
        for event in events:
            tracker.apply(event)
        return tracker if events else None

    def _is_sealed(self, game: Match) -> bool:
        return game.terms.daily is not None and game.terms.daily >= day_of(self._wall_clock())

    async def _visible(self, tx: Tx, game_id: int, user_id: int, guild_id: int | None) -> Match:
        """A game that was dealt, for one of its players or for anyone in its server.

        A try at the daily deal is in each server where it was entered.
        """
        try:
            game = await _match(tx, game_id)
        except NoSuchGameError:
            raise _unknown(game_id) from None
        is_here = guild_id is not None and game.terms.guild_id == guild_id
        if game.deal != LOBBY and (is_here or game.number_of(user_id) is not None):
            return game
        if game.terms.daily is None or not await daily.is_entered(tx, game_id, guild_id):
            raise _unknown(game_id)
        if not await daily.may_see_others(
            tx, user_id, game.terms.daily, day_of(self._wall_clock())
        ):
            raise RefusalError("daily-finish-first")
        return game


def _unknown(game_id: int) -> RefusalError:
    return RefusalError("history-unknown", game=str(game_id))


async def _match(tx: Tx, game_id: int) -> Match:
    return (await Table.load(tx, game_id)).public()
