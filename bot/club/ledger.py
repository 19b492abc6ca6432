"""Recording, correcting and voiding results, and who must agree to each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from bot.club.calendar import Calendar, rules_of
from bot.club.dates import DAY, When
from bot.club.entries import (
    Entry,
    forfeit,
    read_terms,
    require_distinct,
    seated,
    settle,
    spell_terms,
)
from bot.club.scorekeeper import Scorekeeper
from bot.club.twins import counted_twin, has_waiting_twin
from bot.errors import RefusalError
from bot.riichi.rules import Rules
from bot.store import Tx, proposals, results, roster
from bot.store.proposals import Kind, Proposal
from bot.store.results import Change, Result
from bot.store.roster import Person, Player
from bot.store.seasons import Season
from bot.store.sheets import Sheet

PROPOSAL_DAYS = 14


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

    people: Mapping[int, Person] = field(default_factory=dict)
    scores: Mapping[int, int] = field(default_factory=dict)
    sticks: int | None = None
    adjustments: Sequence[int] | None = None
    rules: Rules | None = None
    when: When | None = None


class Stage(Enum):
    REPEAT = auto()
    """It looks like a result already entered, and its author is asked."""
    WAITING = auto()
    DONE = auto()
    DECLINED = auto()


class Outcome(NamedTuple):
    """Where a proposal stands, with all that is needed to tell of it.

    `number` is the result that it made or changes or, at `REPEAT`, the one that it resembles.
    `witnesses` are the members who may confirm it. `missed` is as in `Calendar.missed_by`.
    """

    stage: Stage
    proposal: Proposal
    number: int | None
    before: Sheet | None
    players: Mapping[int, Player]
    witnesses: Sequence[int]
    missed: Season | None


async def _counted_result(tx: Tx, guild_id: int, number: int) -> Result:
    result = await results.get(tx, guild_id, number)
    if result is None:
        raise RefusalError("results-unknown", number=str(number))
    if result.status != "counted":
        raise RefusalError(f"results-is-{result.status}", number=str(number))
    return result


class Ledger:
    def __init__(self, keeper: Scorekeeper) -> None:
        self._keeper = keeper
        self._db = keeper.db

    async def record(self, actor: Actor, entry: Entry) -> Outcome:
        async with self._db.transaction() as tx:
            calendar = await Calendar.load(tx, actor.guild_id)
            played_at, day = calendar.place(entry.when, actor.now)
            usual = await rules_of(tx, actor.guild_id, calendar.at(played_at))
            terms = spell_terms(entry.rules or usual.rules)
            players = [await roster.enrol(tx, actor.guild_id, each) for each in entry.people]
            await _require_distinct(tx, players)
            seats = settle(entry.scores, entry.sticks, entry.adjustments, read_terms(terms))
            sheet = Sheet(played_at, day, terms, entry.sticks, seated(seats, players))
            proposal = await _propose(tx, actor, "record", sheet)
            twin = await counted_twin(tx, proposal)
            if twin or await has_waiting_twin(tx, proposal):
                proposal = await proposals.add(tx, proposal._replace(repeat="suspected"))
                return await _outcome(tx, Stage.REPEAT, proposal, twin)
            return await self._submit(tx, actor, proposal)

    async def correct(self, actor: Actor, number: int, correction: Correction) -> Outcome:
        async with self._db.transaction() as tx:
            result = await _changeable(tx, actor, number)
            if result.game_id is not None and (correction.people or correction.when):
                raise RefusalError("results-played-here")
            sheet = await _corrected(tx, actor, result.sheet, correction)
            if sheet == result.sheet:
                raise RefusalError("results-unchanged")
            return await self._submit(
                tx, actor, await _propose(tx, actor, "correct", sheet, result)
            )

    async def void(self, actor: Actor, number: int) -> Outcome:
        async with self._db.transaction() as tx:
            result = await _changeable(tx, actor, number)
            proposal = await _propose(tx, actor, "void", result.sheet, result)
            return await self._submit(tx, actor, proposal)

    async def confirm(self, actor: Actor, proposal_id: int) -> Outcome:
        """A witness agrees; or the author says that a seeming repeat is another game."""
        async with self._db.transaction() as tx:
            proposal, before = await _take(tx, actor, proposal_id)
            is_author = await _author_of(tx, proposal) == actor.user_id
            if proposal.repeat == "suspected":
                if not is_author:
                    raise RefusalError("record-not-yours")
                return await self._submit(tx, actor, proposal._replace(repeat="intended"))
            waiting = await _outcome(tx, Stage.WAITING, proposal, before=before)
            if not actor.is_manager and actor.user_id not in waiting.witnesses:
                raise RefusalError("record-own" if is_author else "record-not-a-player")
            unquestioned = proposal.kind == "record" and proposal.repeat is None
            if unquestioned and (twin := await counted_twin(tx, proposal)):
                raise RefusalError("record-meanwhile", number=str(twin))
            return await self._apply(tx, actor, proposal)

    async def decline(self, actor: Actor, proposal_id: int) -> Outcome:
        async with self._db.transaction() as tx:
            proposal, before = await _take(tx, actor, proposal_id)
            outcome = await _outcome(tx, Stage.DECLINED, proposal, proposal.number, before)
            involved = [await _author_of(tx, proposal), *outcome.witnesses]
            if not actor.is_manager and actor.user_id not in involved:
                raise RefusalError("record-not-a-player")
            return outcome

    async def link(self, guild_id: int, guest_name: str, member: Person | None) -> Player:
        """Give a guest's results to a member or, without one, back to the guest."""
        async with self._db.transaction() as tx:
            guest = await roster.guest(tx, guild_id, guest_name)
            if guest is None:
                raise RefusalError("results-link-unknown", name=guest_name)
            member_id = None
            if member is not None:
                member_id = await roster.enrol(tx, guild_id, member)
                others = [each.id for each in await roster.aliases(tx, member_id) if each != guest]
                if shared := await results.shared_by(tx, guild_id, guest.id, others):
                    raise RefusalError("results-link-clash", number=str(shared))
            await roster.link(tx, guest.id, member_id)
            await self._keeper.recount(tx, (await Calendar.load(tx, guild_id)).seasons)
        return guest

    async def _submit(self, tx: Tx, actor: Actor, proposal: Proposal) -> Outcome:
        if actor.is_manager:
            return await self._apply(tx, actor, proposal)
        proposal = await proposals.add(tx, proposal)
        before = await _target(tx, proposal)
        return await _outcome(tx, Stage.WAITING, proposal, proposal.number, before and before.sheet)

    async def _apply(self, tx: Tx, actor: Actor, proposal: Proposal) -> Outcome:
        guild_id, sheet = proposal.guild_id, proposal.sheet
        await _require_distinct(tx, sheet.players)  # A guest may have been linked since.
        old = await _target(tx, proposal)
        if old is None:
            (added,) = await results.add(tx, guild_id, [sheet])
            await self._keeper.count(tx, guild_id, sheet)
            return await _outcome(tx, Stage.DONE, proposal, added.number)
        if old.revision != proposal.revision:
            raise RefusalError("results-changed-meanwhile", number=str(old.number))
        new = old._replace(
            status="void" if proposal.kind == "void" else "counted",
            revision=old.revision + 1,
            sheet=sheet,
        )
        approver = await _enrol(tx, actor)
        log = Change(old.number, proposal.kind, actor.now, proposal.author, approver, old.sheet)
        await results.change(tx, guild_id, new, log)
        await self._keeper.recount_at(tx, guild_id, [old.sheet.played_at, sheet.played_at])
        return await _outcome(tx, Stage.DONE, proposal, old.number, old.sheet)


async def _enrol(tx: Tx, actor: Actor) -> int:
    return await roster.enrol(tx, actor.guild_id, Person(actor.user_id, actor.name))


async def _propose(
    tx: Tx, actor: Actor, kind: Kind, sheet: Sheet, result: Result | None = None
) -> Proposal:
    number, revision = (result.number, result.revision) if result else (None, None)
    author = await _enrol(tx, actor)
    return Proposal(actor.guild_id, kind, author, actor.now, number, revision, None, sheet)


async def _take(tx: Tx, actor: Actor, proposal_id: int) -> tuple[Proposal, Sheet | None]:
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


async def _author_of(tx: Tx, proposal: Proposal) -> int | None:
    return (await roster.behind(tx, [proposal.author]))[proposal.author].user_id


async def _changeable(tx: Tx, actor: Actor, number: int) -> Result:
    result = await _counted_result(tx, actor.guild_id, number)
    players = await roster.behind(tx, result.sheet.players)
    if not actor.is_manager and all(each.user_id != actor.user_id for each in players.values()):
        raise RefusalError("record-not-a-player")
    return result


async def _corrected(tx: Tx, actor: Actor, old: Sheet, correction: Correction) -> Sheet:
    players = old.players
    for index, person in correction.people.items():
        players[index] = await roster.enrol(tx, actor.guild_id, person)
    await _require_distinct(tx, players)
    scores = [correction.scores.get(index, seat.score) for index, seat in enumerate(old.seats)]
    sticks = old.sticks if correction.sticks is None else correction.sticks
    terms = spell_terms(correction.rules) if correction.rules else old.terms
    adjustments = correction.adjustments or [seat.adjustment for seat in old.seats]
    seats = []
    settled = seated(settle(scores, sticks, adjustments, read_terms(terms)), players)
    for seat, was in zip(settled, old.seats, strict=True):
        seats.append((forfeit(seat) if was.forfeited else seat)._replace(play=was.play))
    played_at, day = old.played_at, old.day
    if correction.when:
        played_at, day = (await Calendar.load(tx, actor.guild_id)).place(correction.when, actor.now)
    return Sheet(played_at, day, terms, sticks, tuple(seats))


async def _require_distinct(tx: Tx, players: Sequence[int]) -> None:
    behind = await roster.behind(tx, players)
    people = [behind[player] for player in players]
    require_distinct(people, [person.name for person in people])


async def _outcome(
    tx: Tx,
    stage: Stage,
    proposal: Proposal,
    number: int | None = None,
    before: Sheet | None = None,
) -> Outcome:
    # A change is confirmed by those who played, not by someone whom it would write in.
    played = (before or proposal.sheet).players
    players = await roster.behind(tx, [proposal.author, *proposal.sheet.players, *played])
    members = (players[each].user_id for each in played)
    witnesses = [each for each in members if each and each != players[proposal.author].user_id]
    missed = (await Calendar.load(tx, proposal.guild_id)).missed_by(proposal.sheet.played_at)
    return Outcome(stage, proposal, number, before, players, witnesses, missed)
