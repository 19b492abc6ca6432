"""A tournament as it now stands: its people, its rounds, and the standings that follow."""

import math
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.club.careers import counted_place
from bot.club.entries import require_distinct
from bot.club.model import Actor, Player, Result
from bot.club.score_sheet import Placing, ScoreSheet
from bot.errors import RefusalError
from bot.tournaments.model import (
    Entrant,
    Final,
    Format,
    FreeTable,
    Occupant,
    Pairing,
    Presence,
    SeatedRound,
    Substitute,
    TournamentRow,
    Venue,
)

MOST_ROUNDS = 20


class Total(NamedTuple):
    """One line of the standings. `rank` is None until there is a game.

    `by_round` has the games of rounds, and `free` those at free tables.
    `adjustment` is all that managers gave or took, and `final_adjustment` their part in the final.
    """

    player_id: int
    by_round: Mapping[int, Placing]
    free: Sequence[Placing] = ()
    rank: int | None = None
    final: Placing | None = None
    adjustment: int = 0
    final_adjustment: int = 0

    @property
    def games(self) -> list[Placing]:
        return [*self.by_round.values(), *self.free]

    @property
    def points(self) -> int:
        return sum(game.points for game in self.games) + self.adjustment


@dataclass(frozen=True, eq=False)
class Tournament:
    """A guest who has been linked to a member is that member throughout."""

    row: TournamentRow
    entrants: Mapping[int, Entrant]
    rounds: Sequence[SeatedRound]
    results: Mapping[int, Result]
    adjustments: Mapping[int, bool]
    players: Mapping[int, Player]
    """Whom each id stands for."""
    free_tables: Sequence[FreeTable]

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
        return [who for who, entrant in self.entrants.items() if entrant.presence is Presence.IN]

    @property
    def to_seat(self) -> list[int]:
        """Those whom the next round will seat."""
        busy = {who for table in self.free_tables_out for who in table.seats}
        return [who for who in self.present if who not in busy]

    @property
    def free_tables_out(self) -> list[FreeTable]:
        return [table for table in self.free_tables if table.result is None]

    @property
    def free(self) -> list[int]:
        """Those who are at no table."""
        return [who for who in self.present if who not in self._playing]

    @cached_property
    def _playing(self) -> set[Occupant]:
        tables: list[Pairing | FreeTable] = [*self.still_out(self.current), *self.free_tables_out]
        return {who for table in tables for who in table.seats}

    def require_free(self, people: Iterable[int]) -> None:
        self.require_open()
        for who in people:
            if who in self._playing:
                raise RefusalError("event-not-free", name=self.players[who].name or "?")

    def ranks_free_table(self, players: int) -> bool:
        """With set rounds, nobody may add to their points by playing more."""
        return self.format.is_night and players == self.size

    @property
    def current(self) -> SeatedRound | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def has_final(self) -> bool:
        """Whether one has been seated."""
        return bool(self.current and self.current.is_final)

    @property
    def final_is_next(self) -> bool:
        return self.has_more and len(self.rounds) >= (self.format.rounds or math.inf)

    @property
    def has_more(self) -> bool:
        planned = (self.format.rounds or MOST_ROUNDS) + (self.format.final is not Final.NONE)
        return self.row.is_open and not self.has_final and len(self.rounds) < planned

    def require_open(self, *, unless: bool = False) -> None:
        if not (self.row.is_open or unless):
            raise RefusalError("event-closed", name=self.format.name)

    def require_open_to(self, actor: Actor) -> None:
        """A scorekeeper can still enter a table that was out at the close."""
        if not (self.row.is_open or actor.is_scorekeeper):
            raise RefusalError("event-closed-table", name=self.format.name)

    def entrant_of(self, user_id: int) -> int | None:
        return self._members.get(user_id)

    @cached_property
    def _members(self) -> dict[int | None, int]:
        return {self.players[who].user_id: who for who in self.entrants}

    def pairings(self) -> Iterator[tuple[SeatedRound, Pairing]]:
        return ((each, pairing) for each in self.rounds for pairing in each.pairings)

    def pairing(self, pairing_id: int) -> tuple[SeatedRound, Pairing]:
        for seated, pairing in self.pairings():
            if pairing.id == pairing_id:
                return seated, pairing
        raise RefusalError("event-reseated")

    def round(self, round_id: int) -> SeatedRound:
        for seated in self.rounds:
            if seated.id == round_id:
                return seated
        raise RefusalError("event-reseated")

    def table_in(self, round_id: int, number: int | None, actor: Actor) -> Pairing:
        """The table of this number, or else the actor's."""
        for pairing in self.round(round_id).pairings:
            if pairing.number == number if number else actor.user_id in self.members_at(pairing):
                return pairing
        raise RefusalError("event-no-own-table")

    def reported(self, report_id: int) -> Pairing:
        for _, pairing in self.pairings():
            if pairing.report_id == report_id:
                return pairing
        raise RefusalError("event-report-gone")

    def result_of(self, pairing: Pairing) -> Result | None:
        """None until it has one, and while that is void."""
        return in_force(self.results, pairing.result)

    def is_idle(self, pairing: Pairing) -> bool:
        return not (pairing.game_id or self.result_of(pairing))

    def still_out(self, seated: SeatedRound | None) -> list[Pairing]:
        return [each for each in seated.pairings if not self.result_of(each)] if seated else []

    def user_of(self, who: Occupant) -> int | None:
        return None if isinstance(who, Substitute) else self.players[who].user_id

    def members_at(self, pairing: Pairing) -> list[int]:
        """Their user ids."""
        return [user for who in pairing.seats if (user := self.user_of(who))]

    def require_idle(self, pairing: Pairing) -> None:
        if pairing.game_id:
            raise RefusalError("event-in-play", table=pairing.number, game=str(pairing.game_id))
        if self.result_of(pairing):
            raise RefusalError("event-has-result", table=pairing.number, number=str(pairing.result))

    def require_at_table(self, pairing: Pairing, actor: Actor) -> None:
        if not actor.is_scorekeeper and actor.user_id not in self.members_at(pairing):
            raise RefusalError("event-not-your-table")

    def playable(self, pairing_id: int, actor: Actor) -> Pairing:
        """A table whose game the actor may start or report. A manager may report after a close."""
        self.require_open_to(actor)
        _, pairing = self.pairing(pairing_id)
        self.require_at_table(pairing, actor)
        self.require_idle(pairing)
        require_distinct(pairing.players, [self.players[who].name for who in pairing.players])
        return pairing

    def without_dms(self, pairing: Pairing) -> list[int]:
        """Those at the table who have not agreed to games by DM, and so keep it out of the bot."""
        return [who for who in pairing.players if not self.entrants[who].discord_locale]

    def may_start(self, pairing: Pairing) -> bool:
        is_free = self.row.is_open and self.is_idle(pairing) and not self.without_dms(pairing)
        return (
            is_free and self.format.venue is not Venue.REAL and len({*pairing.seats}) == self.size
        )

    def counts(self, pairing: Pairing) -> bool:
        """Toward the season, which has no place for a substitute."""
        return self.format.counted and len(pairing.players) == self.size

    @cached_property
    def standings(self) -> list[Total]:
        """Finalists lead. Equal points are split by more first places, then seconds, and so on."""
        games: dict[int, dict[int, Placing]] = {who: {} for who in self.entrants}
        finals: dict[int, Placing] = {}
        for seated, pairing in self.pairings():
            if result := self.result_of(pairing):
                for who, seat in zip(pairing.seats, result.sheet.seats, strict=True):
                    if not isinstance(who, Substitute):
                        games[who][seated.number] = seat
                        if seated.is_final:
                            finals[who] = seat
        free: dict[int, list[Placing]] = {who: [] for who in self.entrants}
        for table in self.free_tables:
            if result := in_force(self.results, table.result):
                for who, seat in zip(table.seats, result.sheet.seats, strict=True):
                    free[who].append(seat)
        adjusted, in_final = Counter[int](), Counter[int]()
        for number, is_in_final in self.adjustments.items():
            if result := in_force(self.results, number):
                who, points = self.players[result.sheet.players[0]].id, result.sheet.seats[0].points
                adjusted[who] += points
                in_final[who] += points * is_in_final
        totals = [
            Total(who, played, free[who], None, finals.get(who), adjusted[who], in_final[who])
            for who, played in games.items()
            if played or free[who] or self.entrants[who].presence is Presence.IN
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
        return (
            total.final.points + total.final_adjustment
            if total.final and is_fresh
            else total.points
        )

    def _merit(self, total: Total) -> tuple[int, ...]:
        places = [counted_place(game) for game in total.games]
        counts = map(places.count, range(1, self.size))
        points = self.deciding_points(total), total.points
        return bool(total.games), bool(total.final), *points, *counts


def seats_named(
    sheet: ScoreSheet,
    seats: Sequence[Occupant],
    players: Mapping[int, Player],
    but: Container[Occupant] = (),
) -> tuple[Occupant, ...]:
    """Whom a table's sheet names. A nameless seat stays with whoever was given it."""
    named = (None if seat.player is None else players[seat.player] for seat in sheet.seats)
    return tuple(
        who if player is None or player.erased or player.id in but else player.id
        for who, player in zip(seats, named, strict=True)
    )


def in_force(booked: Mapping[int, Result], number: int | None) -> Result | None:
    result = None if number is None else booked.get(number)
    return result if result and result.status != "void" else None
