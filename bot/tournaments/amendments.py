"""Keeping events whole when the club changes one of their results, or links one of their guests.

A table's result names that table's players, and nobody has two games in a round.
"""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass

from bot.club.model import Result
from bot.club.store import roster
from bot.errors import RefusalError
from bot.store import Tx
from bot.tournaments import store as tournaments
from bot.tournaments.copies import Copies
from bot.tournaments.hosting import Hosting
from bot.tournaments.store import Entrant, Pairing, Presence, SeatedRound
from bot.tournaments.tournament import Tournament, seats_named


@dataclass(frozen=True)
class Amendments(Hosting):
    copies: Copies
    note_change: Callable[[Tx, int], Awaitable[None]]

    async def vet(self, tx: Tx, guild_id: int, result: Result) -> None:
        if event := await self._event_of(tx, guild_id, result):
            await _seating_by(tx, event, result)

    async def changing(self, tx: Tx, guild_id: int, result: Result) -> None:
        if event := await self._event_of(tx, guild_id, result):
            if seating := await _seating_by(tx, event, result):
                await _reseat(tx, event, *seating)
            await self.note_change(tx, event.id)

    async def linked(self, tx: Tx, guild_id: int, player_ids: Collection[int]) -> None:
        names = [alias.id for who in player_ids for alias in await roster.aliases(tx, who)]
        for tournament_id in await tournaments.entered_by(tx, names):
            await _keep_present(tx, tournament_id, player_ids)
            await self.note_change(tx, tournament_id)
            _require_one_seat(await self.copies.load(tx, tournament_id), player_ids)

    async def _event_of(self, tx: Tx, guild_id: int, result: Result) -> Tournament | None:
        if row := await tournaments.with_result(tx, guild_id, result.number):
            return await self.copies.load(tx, row.id)
        if result.status != "void":
            raise RefusalError("event-result-replaced", number=str(result.number))
        return None


async def _seating_by(
    tx: Tx, event: Tournament, result: Result
) -> tuple[SeatedRound, Pairing, tuple[int, ...]] | None:
    """The table of a game that is to stand, and who then sat at it."""
    if result.status == "void" or result.sheet.is_adjustment:
        return None
    seated, table = next(each for each in event.pairings() if each[1].result == result.number)
    seats = seats_named(result.sheet, table.seats, await roster.resolve(tx, result.sheet.players))
    for other in seated.pairings:
        shared = [who for who in other.seats if who > 0 and who in seats]
        if shared and other is not table and not event.is_idle(other):
            name = event.players[shared[0]].name or "?"
            raise RefusalError("event-two-games", name=name, table=other.number)
    return seated, table, seats


async def _reseat(
    tx: Tx, event: Tournament, seated: SeatedRound, table: Pairing, seats: Sequence[int]
) -> None:
    """Someone written in from a table that is still out leaves their seat to whom they replace."""
    if seats == table.seats:
        return
    await tournaments.save_seats(tx, table.id, seats)
    came = [who for who in seats if who not in table.seats]
    exchange = dict(zip(came, (who for who in table.seats if who not in seats), strict=False))
    for other in seated.pairings:
        if exchange.keys() & other.seats:
            if max(others := [exchange.get(who, who) for who in other.seats]) < 0:
                raise RefusalError("event-only-substitutes")
            await tournaments.seat_table(tx, seated.id, other.number, others)
    presence = Presence.LEFT if event.has_more else Presence.IN
    for who in came:
        if who not in event.entrants:
            await tournaments.save_entrant(tx, event.id, Entrant(who, presence, None))
    await tournaments.save_plan(tx, event.id, [])


async def _keep_present(tx: Tx, tournament_id: int, player_ids: Collection[int]) -> None:
    """Someone who entered as a guest and as a member plays on if either entry was to."""
    entered = {each.player_id: each for each in await tournaments.entrants(tx, tournament_id)}
    for who, owner in (await roster.resolve(tx, entered.keys() & player_ids)).items():
        own = entered.get(owner.id)
        if own and entered[who].presence is Presence.IN:
            await tournaments.save_entrant(tx, tournament_id, own._replace(presence=Presence.IN))


def _require_one_seat(event: Tournament, player_ids: Collection[int]) -> None:
    """A table that a closed event never heard from will have no game."""
    for seated in event.rounds:
        tables = [each for each in seated.pairings if event.row.is_open or not event.is_idle(each)]
        seats = [who for each in tables for who in each.seats if who in player_ids]
        if twice := [who for who in seats if seats.count(who) > 1]:
            raise RefusalError(
                "event-link-clash",
                name=event.players[twice[0]].name or "?",
                event=event.format.name,
                round=seated.number,
            )
