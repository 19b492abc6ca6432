"""Games that are over, from their stored events. Nothing here opens one that is still running."""

import json
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import NamedTuple

from bot.errors import RefusalError
from bot.riichi.game.codec import event_from_json, from_json
from bot.riichi.game.events import HandEnded, HandStarted, Header
from bot.riichi.game.results import Standing
from bot.riichi.mjai.write import write_game
from bot.store import Database, games, history
from bot.store.database import Tx
from bot.store.game_rows import GameRow, HandRow, Seat, Status
from bot.tables.names import raw_names
from bot.text import Locale, Words

PAGE_SIZE = 10
_OVER = (Status.FINISHED, Status.ENDED)


@dataclass(frozen=True)
class Entry:
    """A game as a list shows it."""

    game: GameRow
    seats: list[Seat]

    @property
    def standings(self) -> tuple[Standing, ...]:
        return self.game.final_standings

    def seat_of(self, user_id: int) -> int | None:
        return next((seat.seat for seat in self.seats if seat.user_id == user_id), None)


class Summary(NamedTuple):
    """A finished hand, and what it did to each seat's score."""

    header: Header
    changes: list[int]


def _summary(hand: HandRow) -> Summary:
    """Only its two ends are read, since a menu sums up every hand of a game."""
    header = from_json(HandStarted, hand.events[0]).header
    backwards = map(event_from_json, reversed(hand.events))
    scores = next(event.scores for event in backwards if isinstance(event, HandEnded))
    return Summary(header, [new - old for new, old in zip(scores, header.scores, strict=True)])


@dataclass(frozen=True)
class Record(Entry):
    hands: list[HandRow]

    def finished_hands(self) -> dict[int, Summary]:
        """By number. A game that was ended early also has a hand that never finished."""
        return {hand.number: _summary(hand) for hand in self.hands if hand.finished}

    def log(self) -> bytes:
        """MJAI, an event to a line."""
        messages = write_game(
            (event for hand in self.hands for event in hand.read_events()),
            names=raw_names(Words(Locale.EN), self.seats),
            rules=self.game.rules,
            walls=[(hand.wall, hand.salt) for hand in self.hands],
        )
        return "".join(json.dumps(message) + "\n" for message in messages).encode()


@dataclass(frozen=True)
class Page:
    entries: list[Entry]
    has_older: bool


async def player_page(db: Database, user_id: int, page: int) -> Page:
    async with db.reading() as tx:
        ids = await history.of_player(tx, user_id, limit=PAGE_SIZE + 1, offset=page * PAGE_SIZE)
        return await _page(tx, ids)


async def server_page(db: Database, guild_id: int | None, page: int) -> Page:
    async with db.reading() as tx:
        ids = await history.of_server(tx, guild_id, limit=PAGE_SIZE + 1, offset=page * PAGE_SIZE)
        return await _page(tx, ids)


async def open_record(db: Database, game_id: int, *, user_id: int, guild_id: int | None) -> Record:
    """A game's record, for one of its players or for anyone in its server."""
    async with db.reading() as tx:
        entry = await _entry(tx, game_id)
        if entry and (entry.seat_of(user_id) is not None or entry.game.guild_id == guild_id):
            return await _record(tx, entry)
    raise RefusalError("history-unknown", game=str(game_id))


async def played_out(db: Database) -> AsyncGenerator[Record, None]:
    """Every game that was played to its end, oldest first, one in memory at a time."""
    async with db.reading() as tx:
        for game_id in await history.played_out(tx):
            if entry := await _entry(tx, game_id):
                yield await _record(tx, entry)


async def _page(tx: Tx, ids: list[int]) -> Page:
    entries = [entry for game_id in ids[:PAGE_SIZE] if (entry := await _entry(tx, game_id))]
    return Page(entries, has_older=len(ids) > PAGE_SIZE)


async def _entry(tx: Tx, game_id: int) -> Entry | None:
    game = await games.get(tx, game_id)
    if game is None or game.status not in _OVER:
        return None
    return Entry(game, await games.seats(tx, game_id))


async def _record(tx: Tx, entry: Entry) -> Record:
    return Record(entry.game, entry.seats, await games.hands(tx, entry.game.id))
