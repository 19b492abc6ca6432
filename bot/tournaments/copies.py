"""Loading tournaments, and caching them so that a roomful of taps costs one load."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.club.model import Player, Result
from bot.club.store import results, roster
from bot.errors import RefusalError
from bot.store import Database, Tx
from bot.tournaments import store
from bot.tournaments.model import (
    Entrant,
    FreeTable,
    Occupant,
    Presence,
    SeatedRound,
    Substitute,
    TournamentRow,
)
from bot.tournaments.tournament import Tournament, in_force, seats_named

MOST_KEPT = 64


class Copies:
    """A copy is valid until its tournament's version changes, which `note_change` sees to."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self.watchers: list[Callable[[int], None]] = []
        self._kept: OrderedDict[int, Tournament] = OrderedDict()
        self._reading: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, tournament_id: int, guild_id: int | None = None) -> Tournament:
        """As it was last committed. With `guild_id`, one of another server is refused."""
        async with (
            self._reading.setdefault(tournament_id, asyncio.Lock()),
            self._db.reading() as tx,
        ):
            tournament = self._kept[tournament_id] = await self.load(tx, tournament_id, guild_id)
        self._kept.move_to_end(tournament_id)
        if len(self._kept) > MOST_KEPT:
            self._kept.popitem(last=False)
        return tournament

    async def load(self, tx: Tx, tournament_id: int, guild_id: int | None = None) -> Tournament:
        """As a transaction sees it. That may yet be rolled back, so it is not kept."""
        row = await store.get(tx, tournament_id)
        if row is None or guild_id not in (None, row.guild_id):
            raise RefusalError("event-gone")
        kept = self._kept.get(tournament_id)
        if kept is None or kept.row.version != row.version:
            return await _load(tx, row, kept.results if kept else {})
        return kept if kept.row == row else replace(kept, row=row)

    async def note_change(self, tx: Tx, tournament_id: int) -> None:
        await store.note_change(tx, tournament_id)
        for watcher in self.watchers:
            tx.after_commit(partial(watcher, tournament_id))


async def _load(tx: Tx, row: TournamentRow, known: Mapping[int, Result]) -> Tournament:
    """`known` results are not read again, unless they have changed."""
    rounds = await store.rounds(tx, row.id)
    entered = await store.entrants(tx, row.id)
    adjustments = await store.adjustments(tx, row.id)
    numbers = [pairing.result for each in rounds for pairing in each.pairings if pairing.result]
    free = await store.free_tables(tx, row.id)
    numbers += [table.result for table in free if table.result]
    booked = await _results(tx, row, [*adjustments, *numbers], known)
    named = {who for each in rounds for who in each.seating.players}
    named.update(who for result in booked.values() for who in result.sheet.players)
    named.update(who for table in free for who in table.seats)
    players = await roster.resolve(tx, named.union(each.player_id for each in entered))
    players |= {player.id: player for player in players.values()}

    entrants: dict[int, Entrant] = {}
    for entrant in entered:
        owner = players[entrant.player_id].id
        if owner == entrant.player_id or owner not in entrants:
            entrants[owner] = entrant._replace(player_id=owner)
    rounds = [_as_played(each, booked, players) for each in rounds]
    seated = {who for each in rounds for who in each.seating.players}
    free = [_free_as_played(table, booked, players) for table in free]
    seated.update(who for table in free for who in table.seats)
    for who in sorted(seated - entrants.keys()):  # Guests who were unlinked after being seated.
        entrants[who] = Entrant(who, Presence.LEFT, None)
    return Tournament(row, entrants, rounds, booked, adjustments, players, free)


def _free_as_played(
    table: FreeTable, booked: Mapping[int, Result], players: Mapping[int, Player]
) -> FreeTable:
    result = in_force(booked, table.result)
    seats = result.sheet.players if result else table.seats
    return table._replace(seats=tuple(players[who].id for who in seats))


def _as_played(
    seated: SeatedRound, booked: Mapping[int, Result], players: Mapping[int, Player]
) -> SeatedRound:
    """Each table has those whom its result names, but nobody who sits at another table.

    Results stored by 0.2 can name one person at two tables.
    """
    owners: list[tuple[Occupant, ...]] = [
        tuple([who if isinstance(who, Substitute) else players[who].id for who in each.seats])
        for each in seated.pairings
    ]
    taken = {who for seats in owners for who in seats}
    pairings = []
    for pairing, seats in zip(seated.pairings, owners, strict=True):
        result = in_force(booked, pairing.result)
        if result and tuple(result.sheet.players) != pairing.seats:
            seats = seats_named(result.sheet, seats, players, but=taken.difference(seats))
            taken.update(seats)
        pairings.append(pairing if seats == pairing.seats else pairing._replace(seats=seats))
    resting = dict.fromkeys(players[who].id for who in seated.byes)
    byes = tuple(who for who in resting if who not in taken)
    return seated._replace(byes=byes, pairings=tuple(pairings))


async def _results(
    tx: Tx, row: TournamentRow, numbers: Sequence[int], known: Mapping[int, Result]
) -> dict[int, Result]:
    """Without their notes, so that no copy keeps one after its author is erased."""
    revisions = await results.revisions(tx, row.guild_id, numbers, booked=True)
    booked = {n: known[n] for n in revisions if n in known and known[n].revision == revisions[n]}
    for result in (await results.numbered(tx, row.guild_id, revisions.keys() - booked)).values():
        booked[result.number] = result._replace(sheet=result.sheet._replace(note=None))
    return booked
