"""A tournament as it now stands: its people, its rounds, and the standings that follow."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from bot.club.bookings import Booking, bookings
from bot.errors import RefusalError
from bot.store import Tx, roster, tournaments
from bot.store.roster import Player
from bot.store.sheets import Placing
from bot.store.tournaments import (
    Entrant,
    Final,
    Format,
    Pairing,
    Presence,
    SeatedRound,
    TournamentRow,
    Venue,
)


class Total(NamedTuple):
    """One line of the standings. `games` are by round; `rank` is None until there is one."""

    player_id: int
    games: Mapping[int, Placing]
    rank: int | None = None
    final: Placing | None = None

    @property
    def points(self) -> int:
        return sum(game.points for game in self.games.values())


@dataclass(frozen=True)
class Tournament:
    """A guest who has been linked to a member is that member throughout."""

    row: TournamentRow
    entrants: Mapping[int, Entrant]
    rounds: Sequence[SeatedRound]
    results: Mapping[int, Booking]
    players: Mapping[int, Player]

    @classmethod
    async def load(cls, tx: Tx, tournament_id: int, guild_id: int | None = None) -> Self:
        """With `guild_id`, one of another server is refused."""
        row = await tournaments.get(tx, tournament_id)
        if row is None or guild_id not in (None, row.guild_id):
            raise RefusalError("event-gone")
        rounds = await tournaments.rounds(tx, row.id)
        entered = await tournaments.entrants(tx, row.id)
        pairings = [pairing for each in rounds for pairing in each.pairings]
        seated = {who for pairing in pairings for who in pairing.seats if who > 0}
        seated.update(who for each in rounds for who in each.byes)
        players = await roster.behind(tx, seated.union(each.player_id for each in entered))

        def owners(ids: Sequence[int]) -> tuple[int, ...]:
            return tuple(players[each].id if each in players else each for each in ids)

        entrants: dict[int, Entrant] = {}
        for entrant in entered:
            owner = players[entrant.player_id].id
            if owner == entrant.player_id or owner not in entrants:
                entrants[owner] = entrant._replace(player_id=owner)
        for owner in owners(sorted(seated)):  # A member who sat as a guest, until an unlinking.
            entrants.setdefault(owner, Entrant(owner, Presence.LEFT, None))
        return cls(
            row,
            entrants,
            [
                each._replace(
                    byes=owners(each.byes),
                    pairings=tuple(p._replace(seats=owners(p.seats)) for p in each.pairings),
                )
                for each in rounds
            ],
            await bookings(tx, row.guild_id, (each.result for each in pairings if each.result)),
            {player.id: player for player in players.values()},
        )

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def format(self) -> Format:
        return self.row.format

    @property
    def size(self) -> int:
        """How many sit at a table."""
        return self.format.rules.players

    @property
    def present(self) -> list[int]:
        """Those whom the next round will seat."""
        return [who for who, entrant in self.entrants.items() if entrant.presence is Presence.IN]

    @property
    def current(self) -> SeatedRound | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def has_final(self) -> bool:
        """Whether one has been seated."""
        return bool(self.current and self.current.is_final)

    @property
    def final_is_next(self) -> bool:
        return self.has_more and len(self.rounds) >= self.format.rounds

    @property
    def has_more(self) -> bool:
        planned = self.format.rounds + (self.format.final is not Final.NONE)
        return self.row.is_open and not self.has_final and len(self.rounds) < planned

    def require_open(self) -> None:
        if not self.row.is_open:
            raise RefusalError("event-closed", name=self.format.name)

    def entrant_of(self, user_id: int) -> int | None:
        return next((who for who in self.entrants if self.players[who].user_id == user_id), None)

    def pairings(self) -> Iterator[tuple[SeatedRound, Pairing]]:
        return ((each, pairing) for each in self.rounds for pairing in each.pairings)

    def pairing(self, pairing_id: int) -> tuple[SeatedRound, Pairing]:
        for seated, pairing in self.pairings():
            if pairing.id == pairing_id:
                return seated, pairing
        raise RefusalError("event-reseated")

    def result_of(self, pairing: Pairing) -> Booking | None:
        """None while it is out, and if its result is void."""
        booking = self.results.get(pairing.result or 0)
        return booking if booking and not booking.void else None

    def still_out(self, seated: SeatedRound | None) -> list[Pairing]:
        return [each for each in seated.pairings if not self.result_of(each)] if seated else []

    def members_at(self, pairing: Pairing) -> list[int]:
        """Their user ids."""
        return [user for who in pairing.seats if who > 0 and (user := self.players[who].user_id)]

    def without_dms(self, pairing: Pairing) -> list[int]:
        """Those at the table who have not agreed to games by DM, and so keep it out of the bot."""
        return [who for who in pairing.seats if who > 0 and not self.entrants[who].discord_locale]

    def may_start(self, pairing: Pairing) -> bool:
        is_free = not (pairing.game_id or self.result_of(pairing) or self.without_dms(pairing))
        return is_free and self.format.venue is not Venue.REAL

    def counts(self, pairing: Pairing) -> bool:
        """Toward the season, which has no place for a substitute."""
        return self.format.counted and min(pairing.seats) > 0

    @cached_property
    def standings(self) -> list[Total]:
        """Finalists lead. Equal points are split by more first places, then seconds, and so on."""
        games: dict[int, dict[int, Placing]] = {who: {} for who in self.entrants}
        finals: dict[int, Placing] = {}
        for seated, pairing in self.pairings():
            if booking := self.result_of(pairing):
                for seat in booking.sheet.seats:
                    if seat.player and (who := booking.players[seat.player].id) in games:
                        games[who][seated.number] = seat
                        finals |= {who: seat} if seated.is_final else {}
        totals = [
            Total(who, played, final=finals.get(who))
            for who, played in games.items()
            if played or self.entrants[who].presence is Presence.IN
        ]
        merits = {total.player_id: self._merit(total) for total in totals}
        totals.sort(key=lambda total: merits[total.player_id], reverse=True)
        order = [merits[total.player_id] for total in totals]
        return [
            total._replace(rank=order.index(merits[total.player_id]) + 1) if total.games else total
            for total in totals
        ]

    def deciding_points(self, total: Total) -> int:
        is_fresh = self.format.final is Final.FRESH
        return total.final.points if total.final and is_fresh else total.points

    def _merit(self, total: Total) -> tuple[int, ...]:
        places = [game.place for game in total.games.values()]
        counts = map(places.count, range(1, self.size))
        points = self.deciding_points(total), total.points
        return bool(total.games), bool(total.final), *points, *counts
