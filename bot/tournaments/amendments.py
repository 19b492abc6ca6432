"""Updating a tournament when the club changes one of its results, or links one of its guests.

A table's result names that table's players, and nobody has two games in a round.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.club.model import Result
from bot.club.organiser import Host, Organiser
from bot.club.store import roster
from bot.errors import RefusalError
from bot.store import Tx
from bot.tournaments import store
from bot.tournaments.copies import Copies
from bot.tournaments.model import (
    Entrant,
    Occupant,
    Pairing,
    Presence,
    SeatedRound,
    Substitute,
    TournamentRow,
    players_in,
)
from bot.tournaments.tournament import Tournament, seats_named


@dataclass(frozen=True)
class Amendments(Organiser):
    copies: Copies

    async def host_of(self, tx: Tx, guild_id: int, number: int) -> Host | None:
        row = await store.with_result(tx, guild_id, number)
        return as_host(row) if row else None

    async def hosts_of(self, tx: Tx, player_ids: Sequence[int], since: float) -> list[Host]:
        return [as_host(row) for row in await store.recent_of(tx, player_ids, since)]

    async def comes_to_count(self, tx: Tx, guild_id: int, result: Result) -> bool:
        is_held_back = result.booked_as == "casual" and not result.game_id
        row = await store.with_result(tx, guild_id, result.number) if is_held_back else None
        if not (row and row.format.counted):
            return False
        players = await roster.resolve(tx, result.sheet.players)
        return not any(
            isinstance(who, Substitute) and players[named].erased
            for seated in await store.rounds(tx, row.id)
            for table in seated.pairings
            if table.result == result.number
            for who, named in zip(table.seats, result.sheet.players, strict=True)
        )

    async def add_adjustment(self, tx: Tx, host_id: int, number: int) -> None:
        await store.add_adjustment(tx, host_id, number)

    async def vet(self, tx: Tx, guild_id: int, result: Result) -> None:
        if tournament := await self._tournament_of(tx, guild_id, result):
            await _seating_by(tx, tournament, result)

    async def changing(self, tx: Tx, guild_id: int, result: Result) -> None:
        if tournament := await self._tournament_of(tx, guild_id, result):
            if seating := await _seating_by(tx, tournament, result):
                await _reseat(tx, tournament, *seating)
            await self.copies.note_change(tx, tournament.id)

    async def linked(self, tx: Tx, guild_id: int, player_ids: Collection[int]) -> None:
        names = await roster.alias_ids(tx, player_ids)
        for tournament_id in await store.entered_by(tx, names):
            await _keep_present(tx, tournament_id, player_ids)
            await self.copies.note_change(tx, tournament_id)
            _require_one_seat(await self.copies.load(tx, tournament_id), player_ids)

    async def _tournament_of(self, tx: Tx, guild_id: int, result: Result) -> Tournament | None:
        if row := await store.with_result(tx, guild_id, result.number):
            return await self.copies.load(tx, row.id)
        if result.status != "void":
            raise RefusalError("event-result-replaced", number=str(result.number))
        return None


def as_host(row: TournamentRow) -> Host:
    format = row.format
    return Host(row.id, format.name, format.choice, format.rules, format.counted, row.is_open)


async def _seating_by(
    tx: Tx, tournament: Tournament, result: Result
) -> tuple[SeatedRound, Pairing, tuple[Occupant, ...]] | None:
    """The result's table, and the seats that the result gives it. None if it is in no round."""
    if result.status == "void" or result.sheet.is_adjustment:
        return None
    found = next((each for each in tournament.pairings() if each[1].result == result.number), None)
    if found is None:
        return None
    seated, table = found
    seats = seats_named(result.sheet, table.seats, await roster.resolve(tx, result.sheet.players))
    for other in seated.pairings:
        shared = [who for who in other.players if who in seats]
        if shared and other is not table and not tournament.is_idle(other):
            name = tournament.players[shared[0]].name or "?"
            raise RefusalError("event-two-games", name=name, table=other.number)
    return seated, table, seats


async def _reseat(
    tx: Tx, tournament: Tournament, seated: SeatedRound, table: Pairing, seats: Sequence[Occupant]
) -> None:
    """If the result names someone from a table with no result, the two change places."""
    if seats == table.seats:
        return
    await store.save_seats(tx, table.id, seats)
    came = [who for who in seats if who not in table.seats]
    exchange = dict(zip(came, (who for who in table.seats if who not in seats), strict=False))
    for other in seated.pairings:
        if exchange.keys() & other.seats:
            if not players_in(others := [exchange.get(who, who) for who in other.seats]):
                raise RefusalError("event-only-substitutes")
            await store.seat_table(tx, seated.id, other.number, others)
    presence = Presence.LEFT if tournament.has_more else Presence.IN
    for who in players_in(came):
        if who not in tournament.entrants:
            await store.save_entrant(tx, tournament.id, Entrant(who, presence, None))
    await store.save_plan(tx, tournament.id, [])


async def _keep_present(tx: Tx, tournament_id: int, player_ids: Collection[int]) -> None:
    """Someone who entered both as a guest and as a member stays in if either entry is in."""
    entered = {each.player_id: each for each in await store.entrants(tx, tournament_id)}
    for who, owner in (await roster.resolve(tx, entered.keys() & player_ids)).items():
        own = entered.get(owner.id)
        if own and entered[who].presence is Presence.IN:
            await store.save_entrant(tx, tournament_id, own._replace(presence=Presence.IN))


def _require_one_seat(tournament: Tournament, player_ids: Collection[int]) -> None:
    """Once a tournament is closed, a table without a result does not count as a seat."""
    for seated in tournament.rounds:
        tables = [
            each
            for each in seated.pairings
            if tournament.row.is_open or not tournament.is_idle(each)
        ]
        seats = [who for each in tables for who in each.players if who in player_ids]
        if twice := [who for who in seats if seats.count(who) > 1]:
            raise RefusalError(
                "event-link-clash",
                name=tournament.players[twice[0]].name or "?",
                event=tournament.format.name,
                round=seated.number,
            )
