"""Recording, correcting, voiding and restoring results, and who must agree to each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple, TypeAlias

from bot.club.bookings import book, comes_to_count
from bot.club.calendar import Calendar, rules_of
from bot.club.careers import table_size
from bot.club.doubts import EVENT_SPAN, counted_repeat, doubted_guest, has_waiting_repeat
from bot.club.entries import (
    Entry,
    is_settled_by,
    make_sheet,
    other_adjustments,
    read_terms,
    refilled,
    require_different,
    seated,
    settle,
    spell_terms,
)
from bot.club.score_sheet import Placing, ScoreSheet
from bot.club.standings_updater import StandingsUpdater
from bot.club.store import proposals, results, roster
from bot.club.store.proposals import Proposal, ProposalKind
from bot.club.store.results import Change, Result
from bot.club.store.roster import Participant, Player
from bot.club.store.seasons import Season
from bot.errors import RefusalError
from bot.reading.dates import DAY, When
from bot.reading.scores import in_full
from bot.riichi.rules import Rules
from bot.store import Tx
from bot.tournaments import store as tournaments
from bot.tournaments.store import TournamentRow

PROPOSAL_DAYS = 14
PREVIEW_DAYS = 1

Reservation: TypeAlias = Literal["closed", "rules", "event-over", "event-players"]


class Actor(NamedTuple):
    """Who is asking, where and when."""

    guild_id: int
    user_id: int
    name: str
    is_manager: bool
    now: float


@dataclass(frozen=True)
class Correction:
    """Only what changes. The mappings are by seat."""

    people: Mapping[int, Participant] = field(default_factory=dict)
    scores: Mapping[int, int] = field(default_factory=dict)
    sticks: int | None = None
    chombos: Mapping[int, int] | None = None
    rules: Rules | None = None
    when: When | None = None
    note: str | None = None


class ProposalStage(Enum):
    NAME = auto()
    """A new guest is named much like someone else, and its author is asked."""
    REPEAT = auto()
    """It looks like a result already entered, and its author is asked."""
    EVENT = auto()
    """It adjusts someone who is in an event, and its author is asked where it belongs."""
    WAITING = auto()
    DONE = auto()
    DECLINED = auto()


class Receipt(NamedTuple):
    """Where a proposal stands, with all that is needed to tell of it.

    `number` is the result that it made or changes or, at `REPEAT`, the one that it resembles.
    `witnesses` are the members who played, who may confirm it unless it is `reserved` for a
    manager, for that reason. `missed` is as in `Calendar.missed_by`. `events` are those that an
    adjustment may go to, or the one that it went to.
    """

    stage: ProposalStage
    proposal: Proposal
    number: int | None
    before: ScoreSheet | None
    players: Mapping[int, Player]
    witnesses: Sequence[int]
    reserved: Reservation | None
    missed: Season | None
    events: Sequence[TournamentRow] = ()


class Ledger:
    def __init__(self, keeper: StandingsUpdater) -> None:
        self._keeper = keeper
        self._db = keeper.db

    async def record(self, actor: Actor, entry: Entry, rules: Rules | None = None) -> Receipt:
        """Without `rules`, those of the season that it falls in settle it."""
        async with self._db.transaction() as tx:
            calendar = await Calendar.load(tx, actor.guild_id)
            played_at, day = calendar.place(entry.when, actor.now)
            rules = rules or await _usual_rules(tx, actor.guild_id, played_at, len(entry.scores))
            sheet = await make_sheet(tx, actor.guild_id, entry, rules, played_at, day)
            if sheet.note:
                sheet = sheet._replace(noted_by=await enrol(tx, actor))
            return await self._question(tx, actor, await _propose(tx, actor, "record", sheet))

    async def adjust(
        self,
        actor: Actor,
        person: Participant,
        tenths: int,
        reason: str,
        players: int | None = None,
        when: When | None = None,
    ) -> Receipt:
        """Give or take points outside any game, on the boards for tables of so many `players`."""
        async with self._db.transaction() as tx:
            if person.user_id is None:
                await _require_guest(tx, actor.guild_id, person.name or "")
            calendar = await Calendar.load(tx, actor.guild_id)
            played_at, day = calendar.place(when, actor.now)
            choice = await rules_of(tx, actor.guild_id, calendar.at(played_at))
            terms = spell_terms(choice.for_players(players or choice.rules.players).rules)
            seat = Placing(await roster.enrol(tx, actor.guild_id, person), 0, 0, tenths, tenths)
            sheet = ScoreSheet(played_at, day, terms, 0, (seat,), reason, await enrol(tx, actor))
            proposal = await _propose(tx, actor, "record", sheet)
            if events := await _events_of(tx, sheet, actor.now):
                proposal = await proposals.add(tx, proposal._replace(repeat="suspected"))
                return (await _receipt(tx, ProposalStage.EVENT, proposal))._replace(events=events)
            return await self._submit(tx, actor, proposal)

    async def adjust_event(self, actor: Actor, proposal_id: int, event_id: int) -> Receipt:
        """The adjustment is that event's, and the season's only if the event counts toward it."""
        async with self._db.transaction() as tx:
            proposal, _ = await _take(tx, actor, proposal_id)
            guild_id, sheet = proposal.guild_id, proposal.sheet
            if not (actor.is_manager and proposal.asks_author and sheet.is_adjustment):
                raise RefusalError("needs-manager")
            events = await _events_of(tx, sheet, proposal.proposed_at)
            if (event := next((each for each in events if each.id == event_id), None)) is None:
                raise RefusalError("event-gone")
            sheet, counted = (
                sheet._replace(terms=spell_terms(event.format.rules)),
                event.format.counted,
            )
            number = await book(
                self._keeper, tx, guild_id, sheet, proposal.author, counted=counted, by_manager=True
            )
            await tournaments.add_adjustment(tx, event.id, number)
            await self._keeper.tell_watchers(
                tx, guild_id, (await results.numbered(tx, guild_id, [number])).values()
            )
            receipt = await _receipt(tx, ProposalStage.DONE, proposal._replace(sheet=sheet), number)
            return receipt._replace(events=[event], missed=receipt.missed if counted else None)

    async def correct(self, actor: Actor, number: int, correction: Correction) -> Receipt:
        async with self._db.transaction() as tx:
            result = await changeable(tx, actor, number)
            if result.sheet.is_adjustment:
                raise RefusalError("results-is-adjustment", number=str(number))
            if result.game_id is not None and (correction.people or correction.when):
                raise RefusalError("results-played-here")
            sheet = await _corrected(tx, actor, result, correction)
            if sheet == result.sheet:
                raise RefusalError("results-unchanged")
            proposal = await _propose(tx, actor, "correct", sheet, result)
            return await self._question(tx, actor, proposal)

    async def void(self, actor: Actor, number: int) -> Receipt:
        async with self._db.transaction() as tx:
            result = await changeable(tx, actor, number)
            proposal = await _propose(tx, actor, "void", result.sheet, result)
            return await self._submit(tx, actor, proposal)

    async def restore(self, actor: Actor, number: int) -> Receipt:
        async with self._db.transaction() as tx:
            result = await _own_result(tx, actor, number)
            if result.status != "void":
                raise RefusalError("results-not-void", number=str(number))
            proposal = await _propose(tx, actor, "restore", result.sheet, result)
            return await self._question(tx, actor, proposal)

    async def identify(self, actor: Actor, proposal_id: int, *, is_same: bool) -> Receipt:
        """The author says whether a doubted guest is the player whom their name suggests."""
        async with self._db.transaction() as tx:
            proposal, _ = await _take(tx, actor, proposal_id)
            doubted, seats = proposal.doubted_seat, list(proposal.sheet.seats)
            if doubted is None or await _author_of(tx, proposal) != actor.user_id:
                raise RefusalError("record-not-yours")
            if is_same:
                seats[doubted] = seats[doubted]._replace(player=proposal.likely_player)
            sheet = proposal.sheet._replace(seats=tuple(seats))
            answered = proposal._replace(sheet=sheet, doubted_seat=None, likely_player=None)
            return await self._question(tx, actor, answered, first_seat=doubted + 1)

    async def confirm(self, actor: Actor, proposal_id: int) -> Receipt:
        """A witness agrees; or the author says that a seeming repeat is another game."""
        async with self._db.transaction() as tx:
            proposal, before = await _take(tx, actor, proposal_id)
            is_author = await _author_of(tx, proposal) == actor.user_id
            if proposal.asks_author:
                if not is_author or proposal.doubted_seat is not None:
                    raise RefusalError("record-not-yours")
                return await self._submit(tx, actor, proposal._replace(repeat="intended"))
            waiting = await _receipt(tx, ProposalStage.WAITING, proposal, before=before)
            if not actor.is_manager and waiting.reserved:
                raise RefusalError(f"record-reserved-{waiting.reserved}")
            if not actor.is_manager and actor.user_id not in waiting.witnesses:
                raise RefusalError("record-own" if is_author else "record-not-a-player")
            if proposal.repeat is None and (number := await _new_repeat(tx, proposal)):
                raise RefusalError("record-meanwhile", number=str(number))
            return await self._apply(tx, actor, proposal)

    async def decline(self, actor: Actor, proposal_id: int) -> Receipt:
        async with self._db.transaction() as tx:
            proposal, before = await _take(tx, actor, proposal_id)
            receipt = await _receipt(tx, ProposalStage.DECLINED, proposal, proposal.number, before)
            involved = [await _author_of(tx, proposal), *receipt.witnesses]
            if not actor.is_manager and actor.user_id not in involved:
                raise RefusalError("record-not-a-player")
            return receipt

    async def link(self, guild_id: int, guest_name: str, member: Participant | None) -> Player:
        """Give a guest's results to a member or, without one, back to the guest."""
        async with self._db.transaction() as tx:
            guest, owner = await _require_guest(tx, guild_id, guest_name), None
            own = await roster.spellings(tx, guest.id)
            was = (await roster.resolve(tx, [guest.id]))[guest.id]
            if member is not None:
                owner = Player(await roster.enrol(tx, guild_id, member), guild_id, *member)
                others = [
                    each.id for each in await roster.aliases(tx, owner.id) if each.id not in own
                ]
                if shared := await results.shared_by(tx, guild_id, own, others):
                    raise RefusalError("results-link-clash", number=str(shared))
            await roster.link(tx, guest.id, owner)
            await self._keeper.recount(tx, (await Calendar.load(tx, guild_id)).seasons)
            await self._keeper.linked(tx, guild_id, {was.id, (owner or guest).id})
        return guest

    async def _question(
        self, tx: Tx, actor: Actor, proposal: Proposal, first_seat: int = 0
    ) -> Receipt:
        """Ask the author about the next doubt or, if none is left, submit it."""
        if old := await _target(tx, proposal):
            await self._keeper.vet(tx, proposal.guild_id, await _changed(tx, old, proposal))
        if doubt := await doubted_guest(tx, proposal, first_seat):
            proposal = proposal._replace(doubted_seat=doubt[0], likely_player=doubt[1])
            return await _receipt(tx, ProposalStage.NAME, await proposals.add(tx, proposal))
        number = await _new_repeat(tx, proposal)
        if number or (proposal.kind == "record" and await has_waiting_repeat(tx, proposal)):
            proposal = await proposals.add(tx, proposal._replace(repeat="suspected"))
            return await _receipt(tx, ProposalStage.REPEAT, proposal, number)
        return await self._submit(tx, actor, proposal)

    async def _submit(self, tx: Tx, actor: Actor, proposal: Proposal) -> Receipt:
        if actor.is_manager:
            return await self._apply(tx, actor, proposal)
        proposal = await proposals.add(tx, proposal)
        before = await _target(tx, proposal)
        return await _receipt(
            tx, ProposalStage.WAITING, proposal, proposal.number, before and before.sheet
        )

    async def _apply(self, tx: Tx, actor: Actor, proposal: Proposal) -> Receipt:
        guild_id, sheet = proposal.guild_id, proposal.sheet
        await require_different(tx, sheet.players)  # A guest may have been linked since.
        old = await _target(tx, proposal)
        if old is None:
            (added,) = await results.add(tx, guild_id, [sheet])
            await self._keeper.count(tx, guild_id, sheet)
            return await _receipt(tx, ProposalStage.DONE, proposal, added.number)
        if old.revision != proposal.revision:
            raise RefusalError("results-changed-meanwhile", number=str(old.number))
        approver = await enrol(tx, actor)
        log = Change(old.number, proposal.kind, actor.now, proposal.author, approver, old.sheet)
        await self._keeper.change(tx, guild_id, [(await _changed(tx, old, proposal), log)])
        return await _receipt(tx, ProposalStage.DONE, proposal, old.number, old.sheet)


async def enrol(tx: Tx, actor: Actor) -> int:
    return await roster.enrol(tx, actor.guild_id, Participant(actor.user_id, actor.name))


async def changeable(tx: Tx, actor: Actor, number: int) -> Result:
    result = await _own_result(tx, actor, number)
    if result.status not in ("counted", result.booked_as):
        raise RefusalError(f"results-is-{result.status}", number=str(number))
    return result


async def _own_result(tx: Tx, actor: Actor, number: int) -> Result:
    """A game that the actor played or, for a manager, any result."""
    result = await results.get(tx, actor.guild_id, number)
    if result is None:
        raise RefusalError("results-unknown", number=str(number))
    if not actor.is_manager:
        if result.sheet.is_adjustment:
            raise RefusalError("needs-manager")
        players = await roster.resolve(tx, result.sheet.players)
        if all(each.user_id != actor.user_id for each in players.values()):
            raise RefusalError("record-not-a-player")
    return result


async def _require_guest(tx: Tx, guild_id: int, name: str) -> Player:
    if guest := await roster.guest(tx, guild_id, name):
        return guest
    raise RefusalError("results-link-unknown", name=name)


async def _usual_rules(tx: Tx, guild_id: int, played_at: float, players: int) -> Rules:
    season = (await Calendar.load(tx, guild_id)).at(played_at)
    return (await rules_of(tx, guild_id, season)).for_players(players).rules


async def _propose(
    tx: Tx, actor: Actor, kind: ProposalKind, sheet: ScoreSheet, result: Result | None = None
) -> Proposal:
    number, revision = (result.number, result.revision) if result else (None, None)
    author = await enrol(tx, actor)
    return Proposal(
        actor.guild_id, kind, author, actor.now, number, revision, None, None, None, sheet
    )


async def _take(tx: Tx, actor: Actor, proposal_id: int) -> tuple[Proposal, ScoreSheet | None]:
    """Remove a proposal, and give it with the sheet it would change. A refusal puts it back."""
    proposal = await proposals.get(tx, actor.guild_id, proposal_id)
    if proposal is None or actor.now > proposal.proposed_at + PROPOSAL_DAYS * DAY:
        raise RefusalError("record-gone", days=PROPOSAL_DAYS)
    await proposals.delete(tx, proposal_id)
    target = await _target(tx, proposal)
    return proposal, target and target.sheet


async def _target(tx: Tx, proposal: Proposal) -> Result | None:
    if proposal.number is None:
        return None
    return await results.get(tx, proposal.guild_id, proposal.number)


async def _changed(tx: Tx, old: Result, proposal: Proposal) -> Result:
    new = old._replace(sheet=proposal.sheet)
    if proposal.kind == "correct" and await comes_to_count(tx, proposal.guild_id, new):
        new = new._replace(booked_as="counted")
    return new._replace(status="void" if proposal.kind == "void" else new.booked_as or "counted")


async def _new_repeat(tx: Tx, proposal: Proposal) -> int | None:
    """The result whose game this would count twice, unless it does already."""
    guild_id, old = proposal.guild_id, await _target(tx, proposal)
    new = old and await _changed(tx, old, proposal)
    number = await counted_repeat(tx, guild_id, proposal.sheet, new)
    if number and old and number == await counted_repeat(tx, guild_id, old.sheet, old):
        return None
    return number


async def _events_of(tx: Tx, adjustment: ScoreSheet, now: float) -> list[TournamentRow]:
    (player,) = (await roster.resolve(tx, adjustment.players)).values()
    ids = [alias.id for alias in await roster.aliases(tx, player.id)]
    return await tournaments.recent_of(tx, ids, now - EVENT_SPAN)


async def _author_of(tx: Tx, proposal: Proposal) -> int | None:
    return (await roster.resolve(tx, [proposal.author]))[proposal.author].user_id


async def _corrected(tx: Tx, actor: Actor, result: Result, correction: Correction) -> ScoreSheet:
    old = result.sheet
    seats = range(len(old.seats))
    if not {*correction.people, *correction.scores, *(correction.chombos or ())} <= set(seats):
        raise RefusalError("results-no-north")
    players = [seat.player for seat in old.seats]
    for index, person in correction.people.items():
        players[index] = await roster.enrol(tx, actor.guild_id, person)
    await require_different(tx, list(filter(None, players)))
    new = old._replace(
        sticks=old.sticks if correction.sticks is None else correction.sticks,
        terms=spell_terms(correction.rules) if correction.rules else old.terms,
    )
    if correction.when:
        played_at, day = (await Calendar.load(tx, actor.guild_id)).place(correction.when, actor.now)
        new = new._replace(played_at=played_at, day=day)
    if correction.note not in (None, old.note or ""):
        author = await enrol(tx, actor) if correction.note else None
        new = new._replace(note=correction.note or None, noted_by=author)
    if not old.has_scores and len(correction.scores) < len(seats):
        if (
            correction.scores
            or correction.chombos
            or (new.sticks, new.terms) != (old.sticks, old.terms)
        ):
            raise RefusalError("results-no-scores", number=str(result.number))
        return new._replace(seats=seated(old.seats, players))
    chombos, others = [seat.chombos for seat in old.seats], other_adjustments(old)
    if correction.chombos is not None:
        chombos, others = [correction.chombos.get(seat, 0) for seat in seats], []
    scores = [correction.scores.get(seat, old.seats[seat].score) for seat in seats]
    rules = read_terms(new.terms)
    settled = settle(in_full(scores, rules, new.sticks), rules, new.sticks, chombos, others)
    return refilled(new, settled, players)


async def _reservation(
    tx: Tx, calendar: Calendar, proposal: Proposal, before: ScoreSheet | None
) -> Reservation | None:
    sheet = proposal.sheet
    if any(calendar.is_closed_at(each.played_at) for each in (sheet, before) if each):
        return "closed"
    if before and (
        event := await tournaments.with_result(tx, proposal.guild_id, proposal.number or 0)
    ):
        if sheet.players != before.players:
            return "event-players"
        if not event.is_open:
            return "event-over"
    if before:
        usual = read_terms(before.terms)
    else:
        usual = await _usual_rules(tx, proposal.guild_id, sheet.played_at, table_size(sheet))
    return None if is_settled_by(sheet, usual) else "rules"


async def _receipt(
    tx: Tx,
    stage: ProposalStage,
    proposal: Proposal,
    number: int | None = None,
    before: ScoreSheet | None = None,
) -> Receipt:
    # A change is confirmed by those who played, not by someone whom it would write in.
    played = (before or proposal.sheet).players
    named = [proposal.author, proposal.likely_player or 0, *proposal.sheet.players, *played]
    players = await roster.resolve(tx, named)
    members = (players[each].user_id for each in played)
    witnesses = [each for each in members if each and each != players[proposal.author].user_id]
    calendar = await Calendar.load(tx, proposal.guild_id)
    reserved = (
        await _reservation(tx, calendar, proposal, before)
        if stage is ProposalStage.WAITING
        else None
    )
    missed = calendar.missed_by(proposal.sheet.played_at)
    return Receipt(stage, proposal, number, before, players, witnesses, reserved, missed)
