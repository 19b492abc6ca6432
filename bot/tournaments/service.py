"""Everything that can be done to a tournament."""

import math
import random
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from bot import worker
from bot.club import entries
from bot.club.model import Actor, Participant, Proposal, name_key
from bot.club.review import Receipt
from bot.club.score_sheet import ScoreSheet
from bot.club.service import Club
from bot.club.store import roster
from bot.club.terms import terms_of
from bot.errors import RefusalError
from bot.games.finished import FinishedInServer
from bot.games.lobby import Person
from bot.games.match import Pace, Place, Terms
from bot.games.service import Games
from bot.riichi.players import DEFAULT_LEVEL
from bot.store import Tx
from bot.tournaments import seating, store
from bot.tournaments.amendments import Amendments, as_host
from bot.tournaments.copies import Copies
from bot.tournaments.entrants import admit
from bot.tournaments.free_tables import FreeTables
from bot.tournaments.model import (
    Announced,
    Entrant,
    Format,
    Matching,
    Occupant,
    Pairing,
    Presence,
    Seating,
    Substitute,
    TableScores,
    TournamentRow,
    Venue,
    players_in,
)
from bot.tournaments.privacy import TournamentData
from bot.tournaments.seating import Turnout
from bot.tournaments.tournament import Tournament

MOST_OPEN = 10
"""In one server."""
MOST_LISTED = 100
_NIGHT_PLANS_AHEAD = 4


class Tournaments:
    def __init__(self, club: Club, games: Games) -> None:
        self._db = club.db
        self._copies = Copies(self._db)
        self.data = TournamentData(self._copies)
        self.free_tables = FreeTables(self._copies, club.ledger)
        self._games = games
        self.club = club
        club.ledger.organiser = Amendments(self._copies)

    def watch(self, watcher: Callable[[int], None]) -> None:
        """Have this called with a tournament's id after each commit that changes it."""
        self._copies.watchers.append(watcher)

    async def get(self, tournament_id: int, guild_id: int | None = None) -> Tournament:
        return await self._copies.get(tournament_id, guild_id)

    async def load(self, tx: Tx, tournament_id: int, guild_id: int | None = None) -> Tournament:
        return await self._copies.load(tx, tournament_id, guild_id)

    async def of_server(self, guild_id: int) -> list[TournamentRow]:
        async with self._db.reading() as tx:
            return await store.of_server(tx, guild_id, MOST_LISTED)

    async def find(self, guild_id: int, channel_id: int, name: str | None = None) -> Tournament:
        """By name, or else this channel's open one, the server's only open one, or the newest."""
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
        async with self._db.transaction() as tx:
            if len(await _require_free(tx, guild_id, channel_id, format.name)) >= MOST_OPEN:
                raise RefusalError("event-server-limit", limit=MOST_OPEN)
            tournament_id = await store.add(tx, guild_id, channel_id, format)
            await self._copies.note_change(tx, tournament_id)
        return await self.get(tournament_id)

    async def edit(self, actor: Actor, tournament_id: int, **changes: Any) -> None:
        """`changes` are fields of its `Format`."""
        async with self._changing(actor, tournament_id) as (tx, tournament):
            row, format = tournament.row, replace(tournament.format, **changes)
            if tournament.rounds and "rules" in changes:
                raise RefusalError("event-rules-fixed")
            if tournament.has_final and changes.keys() - {"name"}:
                raise RefusalError("event-final-seated")
            if (format.rounds or math.inf) < len(tournament.rounds) - tournament.has_final:
                raise RefusalError("event-rounds-seated", rounds=len(tournament.rounds))
            await _require_free(tx, row.guild_id, row.channel_id, format.name, but=row.id)
            await store.save(tx, row._replace(format=format))
            if format.substitutes != tournament.format.substitutes:
                await store.save_plan(tx, row.id, [])

    async def move(self, actor: Actor, tournament_id: int, channel_id: int) -> None:
        """Have its board posted afresh, in this channel from now on."""
        async with self._changing(actor, tournament_id) as (tx, tournament):
            row, shown = tournament.row, tournament.row.announced
            await _require_free(tx, row.guild_id, channel_id, row.format.name, but=row.id)
            old = (row.channel_id, shown.board_id) if shown.board_id else shown.old_board
            shown = replace(shown, board_id=None, old_board=old)
            await store.save(tx, row._replace(channel_id=channel_id, announced=shown))

    async def close(self, actor: Actor, tournament_id: int) -> None:
        """A game in the bot goes on, and its result still counts."""
        async with self._changing(actor, tournament_id) as (tx, tournament):
            for _, pairing in tournament.pairings():
                if pairing.report_id:
                    await store.delete_report(tx, pairing.id)
            await store.save(tx, tournament.row._replace(is_open=False))
            await store.save_plan(tx, tournament.id, [])

    async def join(self, actor: Actor, tournament_id: int, discord_locale: str) -> None:
        """Where games may be in the bot, to sign up is to agree to its DMs."""
        async with self._changing(actor, tournament_id) as (tx, tournament):
            who = await roster.enrol_actor(tx, actor)
            was = tournament.entrants.get(who)
            if was and was.presence is Presence.DROPPED and not actor.is_scorekeeper:
                raise RefusalError("event-was-dropped")
            locale = None if tournament.format.venue is Venue.REAL else discord_locale
            await admit(tx, tournament, [Entrant(who, Presence.IN, locale)])

    async def add(
        self, actor: Actor, tournament_id: int, people: Sequence[Participant]
    ) -> list[int]:
        async with self._changing(actor, tournament_id) as (tx, tournament):
            ids = [await roster.enrol(tx, actor.guild_id, person) for person in people]
            resolved = await roster.resolve(tx, ids)
            owners = list(dict.fromkeys(resolved[each].id for each in ids))
            known = [
                tournament.entrants.get(who, Entrant(who, Presence.IN, None)) for who in owners
            ]
            await admit(tx, tournament, [each._replace(presence=Presence.IN) for each in known])
        return owners

    async def leave(self, actor: Actor, tournament_id: int) -> None:
        """They keep their seat in this round, but its game can no longer be played in the bot."""
        async with self._changing(actor, tournament_id) as (tx, tournament):
            who = tournament.entrant_of(actor.user_id)
            if who is None or who not in tournament.present:
                raise RefusalError("event-not-entered")
            if tournament.rounds:
                await store.save_entrant(tx, tournament.id, Entrant(who, Presence.LEFT, None))
            else:
                for alias in await roster.aliases(tx, who):
                    await store.delete_entrant(tx, tournament.id, alias.id)

    async def drop(self, actor: Actor, tournament_id: int, who: int) -> None:
        async with self._changing(actor, tournament_id) as (tx, tournament):
            await store.save_entrant(tx, tournament.id, Entrant(who, Presence.DROPPED, None))

    async def seat(self, actor: Actor, tournament_id: int, number: int) -> None:
        """Seat the next round. Its number is given so that a second tap is refused."""
        while True:
            tournament = await self.get(tournament_id, actor.guild_id)
            require_next(tournament, number)
            first, *later = await self._plan(tournament)
            async with self._changing(actor, tournament_id) as (tx, latest):
                # Planning takes time. If someone joined or left meanwhile, plan again.
                if (_turnout(latest), latest.format) == (_turnout(tournament), tournament.format):
                    await self._begin_round(tx, latest, first, later, actor.now)
                    return

    async def unseat(self, actor: Actor, tournament_id: int, round_id: int) -> None:
        async with self._changing(actor, tournament_id) as (tx, tournament):
            if tournament.current is None or tournament.current.id != round_id:
                raise RefusalError("event-reseated")
            for pairing in tournament.current.pairings:
                tournament.require_idle(pairing)
            await store.delete_round(tx, tournament.current.id)
            await store.save_plan(tx, tournament.id, [])

    async def swap(
        self, actor: Actor, tournament_id: int, one: Occupant, other: Occupant | None
    ) -> None:
        """Two people change places in this round. Without `other`, a substitute takes the seat."""
        async with self._changing(actor, tournament_id) as (tx, tournament):
            if (seated := tournament.current) is None:
                raise RefusalError("event-not-begun")
            taken = [who for pairing in seated.pairings for who in pairing.seats]
            if other is None:
                numbers = (who.number for who in taken if isinstance(who, Substitute))
                other = Substitute(max(numbers, default=0) + 1)
            if one == other or not {one, other} & set(taken):
                raise RefusalError("event-swap-nothing")
            exchange, now_seated = {one: other, other: one}, set[Occupant]()
            for pairing in seated.pairings:
                seats = tuple(exchange.get(who, who) for who in pairing.seats)
                now_seated.update(seats)
                if not players_in(seats):
                    raise RefusalError("event-only-substitutes")
                if seats != pairing.seats:
                    tournament.require_idle(pairing)
                    await store.seat_table(tx, seated.id, pairing.number, seats)
            resting = dict.fromkeys(
                [] if seated.is_final else players_in([*seated.byes, one, other])
            )
            byes = [who for who in resting if who in tournament.present and who not in now_seated]
            await store.save_byes(tx, seated.id, byes)
            await store.save_plan(tx, tournament.id, [])

    async def start(self, actor: Actor, tournament_id: int, pairing_id: int) -> int:
        """Begin a table's game in the bot, and give its number."""
        async with self._changing(actor, tournament_id) as (tx, tournament):
            pairing = tournament.playable(pairing_id, actor)
            if not tournament.may_start(pairing):
                raise RefusalError("event-cannot-start")
            return await self._start(tx, tournament, pairing)

    async def report(
        self, actor: Actor, tournament_id: int, pairing_id: int, typed: TableScores
    ) -> Receipt:
        """Enter a real table's scores, for another of its players to confirm."""
        async with self._changing(actor, tournament_id, even_closed=True) as (tx, tournament):
            counted = tournament.counts(tournament.playable(pairing_id, actor))
            rules, players = tournament.format.rules, await store.seated_players(tx, pairing_id)
            settled = entries.settle(typed.scores, rules, typed.sticks, typed.chombos)
            seats = entries.seated(settled, players)
            sheet = ScoreSheet(actor.now, None, terms_of(rules), typed.sticks, seats)
            report_id = await store.add_report(tx, pairing_id)
            receipt = await self.club.ledger.report(tx, actor, report_id, sheet, counted=counted)
            if receipt.number:
                await store.save_outcome(tx, pairing_id, result=receipt.number)
            return receipt

    async def answer(
        self, actor: Actor, tournament_id: int, report_id: int, *, agrees: bool
    ) -> tuple[Tournament, Pairing, Receipt]:
        async with self._changing(actor, tournament_id) as (tx, tournament):
            pairing = tournament.reported(report_id)
            tournament.require_at_table(pairing, actor)
            if agrees:
                tournament.playable(pairing.id, actor)  # A void result may have been restored.
            receipt = await self.club.ledger.answer_report(
                tx, actor, report_id, agrees=agrees, counted=tournament.counts(pairing)
            )
            await store.save_outcome(tx, pairing.id, result=receipt.number or pairing.result)
            return tournament, pairing, receipt

    async def book(
        self, tx: Tx, actor: Actor, tournament: Tournament, pairing_id: int, game: Proposal
    ) -> int:
        """The actor confirms a table's game, which was kept hand by hand. Gives its number."""
        counted = tournament.counts(tournament.playable(pairing_id, actor))
        number = await self.club.ledger.book_witnessed(tx, actor, game, counted=counted)
        await store.save_outcome(tx, pairing_id, result=number)
        await self._copies.note_change(tx, tournament.id)
        return number

    async def penalise(
        self, actor: Actor, tournament_id: int, who: int, tenths: int, reason: str
    ) -> int:
        """Take points off someone. Gives the number of the result that does so."""
        async with self._changing(actor, tournament_id, even_closed=True) as (tx, tournament):
            host = as_host(tournament.row)
            return await self.club.ledger.adjust_in(tx, actor, host, who, -tenths, reason)

    async def call_time(self, now: float) -> float:
        """End the timers that have run out, and say when the next one does."""
        async with self._db.reading() as tx:
            soonest = await store.next_time_up(tx) or math.inf
        if soonest > now:
            return soonest
        async with self._db.transaction() as tx:
            for tournament_id in await store.call_time(tx, now):
                await self._copies.note_change(tx, tournament_id)
            return await store.next_time_up(tx) or math.inf

    async def game_over(self, tx: Tx, game: FinishedInServer) -> None:
        """Store any game's result. A table whose game was cut short can be played again."""
        found = await store.playing(tx, game.id)
        seated = await store.seated_players(tx, found[1]) if found else []
        number = await self.club.ledger.add_game(tx, game, seated)
        if found:
            tournament_id, pairing_id = found
            await store.save_outcome(tx, pairing_id, result=number if game.standings else None)
            await self._copies.note_change(tx, tournament_id)

    async def unannounced(self) -> list[int]:
        async with self._db.reading() as tx:
            return await store.unannounced(tx)

    async def announced(self, then: TournamentRow, shown: Announced) -> None:
        """Note what the channel has now seen, unless the board has been moved since `then`."""
        async with self._db.transaction() as tx:
            row = await store.get(tx, then.id)
            if row and (row.channel_id, row.announced) == (then.channel_id, then.announced):
                await store.save(tx, row._replace(announced=shown))

    @asynccontextmanager
    async def _changing(
        self, actor: Actor, tournament_id: int, *, even_closed: bool = False
    ) -> AsyncIterator[tuple[Tx, Tournament]]:
        async with self._db.transaction() as tx:
            tournament = await self._copies.load(tx, tournament_id, actor.guild_id)
            tournament.require_open(unless=even_closed)
            yield tx, tournament
            await self._copies.note_change(tx, tournament_id)

    async def _plan(self, tournament: Tournament) -> list[Seating]:
        """The next round, and any that are planned after it."""
        turnout, guild_id = _turnout(tournament), tournament.row.guild_id
        if _goes_by_standings(tournament):
            return [await worker.CHORES.run(guild_id, seating.by_standings, turnout)]
        async with self._db.reading() as tx:
            kept = await store.plan(tx, tournament.id)
        if kept and kept[0].players == set(turnout.players):
            return kept
        is_mixed = tournament.format.matching is Matching.MIXED
        planned = tournament.format.rounds or len(tournament.rounds) + _NIGHT_PLANS_AHEAD
        rounds = planned - len(tournament.rounds) if is_mixed else 1
        return await worker.CHORES.run(guild_id, seating.mixed, turnout, rounds)

    async def _begin_round(
        self, tx: Tx, tournament: Tournament, first: Seating, later: Sequence[Seating], now: float
    ) -> None:
        ends_at = now + 60 * tournament.format.minutes if tournament.format.minutes else None
        await store.add_round(
            tx, tournament.id, first, is_final=tournament.final_is_next, ends_at=ends_at
        )
        await store.save_plan(tx, tournament.id, later)
        if tournament.format.venue is Venue.BOT:
            for pairing in (await store.rounds(tx, tournament.id))[-1].pairings:
                if tournament.may_start(pairing):
                    await self._start(tx, tournament, pairing)

    async def _start(self, tx: Tx, tournament: Tournament, pairing: Pairing) -> int:
        row, format = tournament.row, tournament.format
        terms = Terms(
            place=Place(row.guild_id, row.channel_id),
            preset=format.preset,
            rules=format.rules,
            pace=Pace(format.pace),
            level=DEFAULT_LEVEL,
            locale=format.locale,
        )
        people = [
            None if isinstance(who, Substitute) else _person(tournament, who)
            for who in pairing.seats
        ]
        game_id = await self._games.arrange(tx, terms, people, counted=tournament.counts(pairing))
        await store.save_outcome(tx, pairing.id, game_id=game_id)
        return game_id


def require_next(tournament: Tournament, number: int) -> None:
    """Refuse unless this round can be seated now."""
    tournament.require_open()
    if number != len(tournament.rounds) + 1:
        raise RefusalError("event-not-next")
    if not tournament.has_more:
        raise RefusalError("event-no-more-rounds")
    needed = (
        2 if tournament.format.substitutes and not tournament.final_is_next else tournament.size
    )
    if len(tournament.to_seat) < needed:
        raise RefusalError("event-too-few", needed=needed, players=len(tournament.to_seat))


def _goes_by_standings(tournament: Tournament) -> bool:
    is_wanted = tournament.format.matching is Matching.STANDINGS and bool(tournament.rounds)
    return is_wanted or tournament.final_is_next


def _turnout(tournament: Tournament) -> Turnout:
    players = tournament.to_seat
    if _goes_by_standings(tournament):
        players = [each.player_id for each in tournament.standings if each.player_id in players]
    else:  # Friends sign up together, and nobody should gain by signing up first.
        random.Random(tournament.id).shuffle(players)
    past = [each.seating for each in tournament.rounds]
    if played := [table.seats for table in tournament.free_tables if table.result]:
        past.append(Seating(tuple(played)))
    wanted = tournament.size if tournament.final_is_next else len(players)
    return Turnout(players[:wanted], tournament.size, past, tournament.format.substitutes)


def _person(tournament: Tournament, who: int) -> Person:
    player, locale = tournament.players[who], tournament.entrants[who].discord_locale
    assert player.user_id and locale, "only a member can agree to games by DM"
    return Person(player.user_id, player.name or "", locale)


async def _require_free(
    tx: Tx, guild_id: int, channel_id: int, name: str, but: int | None = None
) -> list[TournamentRow]:
    """Refuse a channel or a name that another open tournament has. Give all those others."""
    rows = await store.of_server(tx, guild_id, MOST_OPEN)
    others = [row for row in rows if row.is_open and row.id != but]
    for row in others:
        if row.channel_id == channel_id:
            raise RefusalError("event-channel-taken", name=row.format.name)
        if name_key(row.format.name) == name_key(name):
            raise RefusalError("event-name-taken", name=row.format.name)
    return others
