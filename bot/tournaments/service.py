"""Everything that can be done to a tournament, by name. Nothing else changes one."""

import random
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from bot import worker
from bot.club.model import Actor, Participant, name_key
from bot.club.service import Club
from bot.club.store import roster
from bot.errors import RefusalError
from bot.games.finished import FinishedGame
from bot.games.lobby import Person
from bot.games.match import Pace, Terms
from bot.games.service import Games
from bot.riichi.players import DEFAULT_LEVEL
from bot.store import Tx
from bot.tournaments import reports, seating
from bot.tournaments import store as tournaments
from bot.tournaments.amendments import Amendments
from bot.tournaments.copies import Copies
from bot.tournaments.privacy import TournamentData
from bot.tournaments.reports import Reported
from bot.tournaments.seating import Seating, Turnout
from bot.tournaments.store import (
    Announced,
    Entrant,
    Format,
    Matching,
    Pairing,
    Presence,
    TableScores,
    TournamentRow,
    Venue,
)
from bot.tournaments.tournament import Tournament

MOST_ENTRANTS = 200
MOST_ROUNDS = 20
MOST_OPEN = 10
"""In one server."""
MOST_LISTED = 100


class Tournaments:
    def __init__(self, club: Club, games: Games) -> None:
        self.db = club.db
        self._copies = Copies(self.db)
        self.data = TournamentData(self._copies, self._note_change)
        self._ledger = club.ledger
        self._games = games
        self._watchers: list[Callable[[int], None]] = []
        club.ledger.organiser = Amendments(self._copies, self._note_change)

    def watch(self, watcher: Callable[[int], None]) -> None:
        """Have this called with a tournament's id after each commit that changes it."""
        self._watchers.append(watcher)

    async def get(self, tournament_id: int, guild_id: int | None = None) -> Tournament:
        return await self._copies.get(tournament_id, guild_id)

    async def of_server(self, guild_id: int) -> list[TournamentRow]:
        async with self.db.reading() as tx:
            return await tournaments.of_server(tx, guild_id, MOST_LISTED)

    async def find(self, guild_id: int, channel_id: int, name: str | None = None) -> Tournament:
        """The one named. Or else this channel's open one, the server's only one, or the last."""
        rows = await self.of_server(guild_id)
        running = [row for row in rows if row.is_open]
        if name is not None:
            rows = [row for row in rows if name_key(row.format.name) == name_key(name)]
            if not rows:
                raise RefusalError("event-unknown", name=name)
        elif here := [row for row in running or rows if row.channel_id == channel_id]:
            rows = here
        elif len(running) > 1:
            raise RefusalError("event-which", channels=[f"<#{row.channel_id}>" for row in running])
        if not rows:
            raise RefusalError("event-none")
        return await self.get(rows[0].id)

    async def open(self, guild_id: int, channel_id: int, format: Format) -> Tournament:
        async with self.db.transaction() as tx:
            if len(await _require_free(tx, guild_id, channel_id, format.name)) >= MOST_OPEN:
                raise RefusalError("event-server-limit", limit=MOST_OPEN)
            tournament_id = await tournaments.add(tx, guild_id, channel_id, format)
            await self._note_change(tx, tournament_id)
        return await self.get(tournament_id)

    async def edit(self, actor: Actor, tournament_id: int, **changes: Any) -> None:
        """`changes` are fields of its `Format`."""
        async with self._changing(actor, tournament_id) as (tx, event):
            row, format = event.row, replace(event.format, **changes)
            if event.rounds and "rules" in changes:
                raise RefusalError("event-rules-fixed")
            if event.has_final and changes.keys() - {"name"}:
                raise RefusalError("event-final-seated")
            if format.rounds < len(event.rounds) - event.has_final:
                raise RefusalError("event-rounds-seated", rounds=len(event.rounds))
            await _require_free(tx, row.guild_id, row.channel_id, format.name, but=row.id)
            await tournaments.save(tx, row._replace(format=format))
            if format.substitutes != event.format.substitutes:
                await tournaments.save_plan(tx, row.id, [])

    async def move(self, actor: Actor, tournament_id: int, channel_id: int) -> None:
        """Have its board posted afresh, in this channel from now on."""
        async with self._changing(actor, tournament_id) as (tx, event):
            row, shown = event.row, event.row.announced
            await _require_free(tx, row.guild_id, channel_id, row.format.name, but=row.id)
            old = (row.channel_id, shown.board_id) if shown.board_id else shown.old_board
            shown = replace(shown, board_id=None, old_board=old)
            await tournaments.save(tx, row._replace(channel_id=channel_id, announced=shown))

    async def close(self, actor: Actor, tournament_id: int) -> None:
        """A game in the bot goes on, and its result still counts."""
        async with self._changing(actor, tournament_id) as (tx, event):
            for _, pairing in event.pairings():
                if pairing.report_id:
                    await tournaments.delete_report(tx, pairing.id)
            await tournaments.save(tx, event.row._replace(is_open=False))
            await tournaments.save_plan(tx, event.id, [])

    async def join(self, actor: Actor, tournament_id: int, discord_locale: str) -> None:
        """Where games may be in the bot, to sign up is to agree to its DMs."""
        async with self._changing(actor, tournament_id) as (tx, event):
            who = await roster.enrol_actor(tx, actor)
            was = event.entrants.get(who)
            if was and was.presence is Presence.DROPPED and not actor.is_manager:
                raise RefusalError("event-was-dropped")
            locale = None if event.format.venue is Venue.REAL else discord_locale
            await _admit(tx, event, [Entrant(who, Presence.IN, locale)])

    async def add(
        self, actor: Actor, tournament_id: int, people: Sequence[Participant]
    ) -> list[int]:
        async with self._changing(actor, tournament_id) as (tx, event):
            ids = [await roster.enrol(tx, actor.guild_id, person) for person in people]
            behind = await roster.resolve(tx, ids)
            owners = list(dict.fromkeys(behind[each].id for each in ids))
            known = [event.entrants.get(who, Entrant(who, Presence.IN, None)) for who in owners]
            await _admit(tx, event, [each._replace(presence=Presence.IN) for each in known])
        return owners

    async def leave(self, actor: Actor, tournament_id: int) -> None:
        """A table that they already have is still theirs, but no game in the bot starts for it."""
        async with self._changing(actor, tournament_id) as (tx, event):
            who = event.entrant_of(actor.user_id)
            if who is None or who not in event.present:
                raise RefusalError("event-not-entered")
            if event.rounds:
                await tournaments.save_entrant(tx, event.id, Entrant(who, Presence.LEFT, None))
            else:
                for alias in await roster.aliases(tx, who):
                    await tournaments.delete_entrant(tx, event.id, alias.id)

    async def drop(self, actor: Actor, tournament_id: int, who: int) -> None:
        async with self._changing(actor, tournament_id) as (tx, event):
            await tournaments.save_entrant(tx, event.id, Entrant(who, Presence.DROPPED, None))

    async def seat(self, actor: Actor, tournament_id: int, number: int) -> None:
        """Seat the round with this number, which a second tap therefore cannot seat again."""
        while True:
            event = await self.get(tournament_id, actor.guild_id)
            require_next(event, number)
            first, *later = await self._plan(event)
            async with self._changing(actor, tournament_id) as (tx, latest):
                if _basis(latest) == _basis(event):
                    await self._begin_round(tx, latest, first, later)
                    return

    async def unseat(self, actor: Actor, tournament_id: int, round_id: int) -> None:
        async with self._changing(actor, tournament_id) as (tx, event):
            if event.current is None or event.current.id != round_id:
                raise RefusalError("event-reseated")
            for pairing in event.current.pairings:
                reports.require_idle(event, pairing)
            await tournaments.delete_round(tx, event.current.id)
            await tournaments.save_plan(tx, event.id, [])

    async def swap(self, actor: Actor, tournament_id: int, one: int, other: int | None) -> None:
        """Two people change places in this round. Without `other`, a substitute takes the seat.

        An `other` below zero is a substitute who is seated now.
        """
        async with self._changing(actor, tournament_id) as (tx, event):
            if (seated := event.current) is None:
                raise RefusalError("event-not-begun")
            taken = [who for pairing in seated.pairings for who in pairing.seats]
            other = min(0, *taken) - 1 if other is None else other
            if one == other or not {one, other} & set(taken):
                raise RefusalError("event-swap-nothing")
            exchange, now_seated = {one: other, other: one}, set[int]()
            for pairing in seated.pairings:
                seats = tuple(exchange.get(who, who) for who in pairing.seats)
                now_seated.update(seats)
                if max(seats) < 0:
                    raise RefusalError("event-only-substitutes")
                if seats != pairing.seats:
                    reports.require_idle(event, pairing)
                    await tournaments.seat_table(tx, seated.id, pairing.number, seats)
            resting = dict.fromkeys([] if seated.is_final else [*seated.byes, one, other])
            byes = [who for who in resting if who in event.present and who not in now_seated]
            await tournaments.save_byes(tx, seated.id, byes)
            await tournaments.save_plan(tx, event.id, [])

    async def start(self, actor: Actor, tournament_id: int, pairing_id: int) -> int:
        """Begin a table's game in the bot, and give its number."""
        async with self._changing(actor, tournament_id) as (tx, event):
            _, pairing = event.pairing(pairing_id)
            reports.require_voice(event, pairing, actor)
            reports.require_idle(event, pairing)
            reports.require_different(event, pairing)
            if not event.may_start(pairing):
                raise RefusalError("event-cannot-start")
            return await self._start(tx, event, pairing)

    async def report(
        self, actor: Actor, tournament_id: int, pairing_id: int, scores: TableScores
    ) -> Reported:
        """A manager may still enter a table after the close."""
        async with self._changing(actor, tournament_id, even_closed=actor.is_manager) as (
            tx,
            event,
        ):
            return await reports.enter(self._ledger, tx, event, actor, pairing_id, scores)

    async def answer(
        self, actor: Actor, tournament_id: int, report_id: int, *, agrees: bool
    ) -> Reported:
        async with self._changing(actor, tournament_id) as (tx, event):
            return await reports.answer(self._ledger, tx, event, actor, report_id, agrees=agrees)

    async def seated_in(self, tx: Tx, game_id: int) -> list[int]:
        """The players of the table that this game is for, if it is for one."""
        found = await tournaments.playing(tx, game_id)
        return await tournaments.seats(tx, found[1]) if found else []

    async def game_over(self, tx: Tx, game: FinishedGame) -> None:
        """Call after its result is stored. If it was cut short, its table is out again."""
        if found := await tournaments.playing(tx, game.id):
            tournament_id, pairing_id = found
            result = (
                await self._ledger.claim_game(tx, game.guild_id, game.id)
                if game.standings
                else None
            )
            await tournaments.save_outcome(tx, pairing_id, result=result)
            await self._note_change(tx, tournament_id)

    async def unannounced(self) -> list[int]:
        async with self.db.reading() as tx:
            return await tournaments.unannounced(tx)

    async def announced(self, then: TournamentRow, shown: Announced) -> None:
        """Note what the channel has now seen, unless the board has been moved since `then`."""
        async with self.db.transaction() as tx:
            row = await tournaments.get(tx, then.id)
            if row and (row.channel_id, row.announced) == (then.channel_id, then.announced):
                await tournaments.save(tx, row._replace(announced=shown))

    @asynccontextmanager
    async def _changing(
        self, actor: Actor, tournament_id: int, *, even_closed: bool = False
    ) -> AsyncIterator[tuple[Tx, Tournament]]:
        async with self.db.transaction() as tx:
            event = await self._copies.load(tx, tournament_id, actor.guild_id)
            event.require_open(unless=even_closed)
            yield tx, event
            await self._note_change(tx, tournament_id)

    async def _note_change(self, tx: Tx, tournament_id: int) -> None:
        await tournaments.note_change(tx, tournament_id)
        for watcher in self._watchers:
            tx.after_commit(partial(watcher, tournament_id))

    async def _plan(self, event: Tournament) -> list[Seating]:
        """The next round, and any that are planned after it."""
        turnout, guild_id = _turnout(event), event.row.guild_id
        if _goes_by_standings(event):
            return [await worker.CHORES.run(guild_id, seating.by_standings, turnout)]
        async with self.db.reading() as tx:
            kept = [Seating(*each) for each in await tournaments.plan(tx, event.id)]
        if kept and kept[0].players == set(turnout.players):
            return kept
        is_mixed = event.format.matching is Matching.MIXED
        rounds = event.format.rounds - len(event.rounds) if is_mixed else 1
        return await worker.CHORES.run(guild_id, seating.mixed, turnout, rounds)

    async def _begin_round(
        self, tx: Tx, event: Tournament, first: Seating, later: Sequence[Seating]
    ) -> None:
        await tournaments.add_round(tx, event.id, *first, is_final=event.final_is_next)
        await tournaments.save_plan(tx, event.id, later)
        if event.format.venue is Venue.BOT:
            for pairing in (await tournaments.rounds(tx, event.id))[-1].pairings:
                if event.may_start(pairing):
                    await self._start(tx, event, pairing)

    async def _start(self, tx: Tx, event: Tournament, pairing: Pairing) -> int:
        row, format = event.row, event.format
        terms = Terms(
            guild_id=row.guild_id,
            channel_id=row.channel_id,
            preset=format.preset,
            rules=format.rules,
            pace=Pace(format.pace),
            level=DEFAULT_LEVEL,
            locale=format.locale,
        )
        people = [_person(event, who) if who > 0 else None for who in pairing.seats]
        game_id = await self._games.arrange(tx, terms, people, counted=event.counts(pairing))
        await tournaments.save_outcome(tx, pairing.id, game_id=game_id)
        return game_id


def require_next(event: Tournament, number: int) -> None:
    """Refuse unless this round can be seated now."""
    event.require_open()
    if number != len(event.rounds) + 1:
        raise RefusalError("event-not-next")
    if not event.has_more:
        raise RefusalError("event-no-more-rounds")
    needed = 2 if event.format.substitutes and not event.final_is_next else event.size
    if len(event.present) < needed:
        raise RefusalError("event-too-few", needed=needed, players=len(event.present))


def _goes_by_standings(event: Tournament) -> bool:
    is_wanted = event.format.matching is Matching.STANDINGS and bool(event.rounds)
    return is_wanted or event.final_is_next


def _turnout(event: Tournament) -> Turnout:
    players = event.present
    if _goes_by_standings(event):
        players = [each.player_id for each in event.standings if each.player_id in players]
    else:  # Friends sign up together, and nobody should gain by signing up first.
        random.Random(event.id).shuffle(players)
    past = [Seating(tuple(p.seats for p in each.pairings), each.byes) for each in event.rounds]
    wanted = event.size if event.final_is_next else len(players)
    return Turnout(players[:wanted], event.size, past, event.format.substitutes)


def _basis(event: Tournament) -> object:
    """All that a seating was worked out from."""
    return _turnout(event), event.format


def _person(event: Tournament, who: int) -> Person:
    player = event.players[who]
    return Person(player.user_id or 0, player.name or "", event.entrants[who].discord_locale or "")


async def _admit(tx: Tx, event: Tournament, entrants: Sequence[Entrant]) -> None:
    if len({*event.present, *(each.player_id for each in entrants)}) > MOST_ENTRANTS:
        raise RefusalError("event-full", limit=MOST_ENTRANTS)
    if event.has_final:
        raise RefusalError("event-final-seated")
    for entrant in entrants:
        await tournaments.save_entrant(tx, event.id, entrant)


async def _require_free(
    tx: Tx, guild_id: int, channel_id: int, name: str, but: int | None = None
) -> list[TournamentRow]:
    """Refuse a channel or a name that another open tournament has. Give all those others."""
    rows = await tournaments.of_server(tx, guild_id, MOST_OPEN)
    others = [row for row in rows if row.is_open and row.id != but]
    for row in others:
        if row.channel_id == channel_id:
            raise RefusalError("event-channel-taken", name=row.format.name)
        if name_key(row.format.name) == name_key(name):
            raise RefusalError("event-name-taken", name=row.format.name)
    return others
