"""Looking at a proposal: what it would change, what it repeats, and who may confirm it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple, TypeAlias

from bot.club.calendar import Calendar
from bot.club.careers import table_size
from bot.club.doubts import TOURNAMENT_SPAN, counted_repeat
from bot.club.entries import is_settled_by
from bot.club.model import Actor, Player, Proposal, ProposalKind, Result, Season
from bot.club.organiser import Host, Organiser
from bot.club.score_sheet import ScoreSheet
from bot.club.store import results, roster
from bot.errors import RefusalError
from bot.store import Tx

Reservation: TypeAlias = Literal["closed", "rules", "event-over", "event-players"]


class ProposalStage(Enum):
    NAME = auto()
    """A new guest is named much like someone else, and its author is asked."""
    REPEAT = auto()
    """It looks like a result already entered, and its author is asked."""
    TOURNAMENT = auto()
    """It adjusts someone who is in a tournament, and its author is asked where it belongs."""
    WAITING = auto()
    DONE = auto()
    DECLINED = auto()


class Receipt(NamedTuple):
    """Where a proposal stands, with all that is needed to tell of it.

    `number` is the result that it made or changes or, at `REPEAT`, the one that it resembles.
    `witnesses` are the members who played, who may confirm it unless it is `reserved` for a
    manager, for that reason. `missed` is as in `Calendar.missed_by`. `hosts` are the tournaments
    that an adjustment may go to, or the one that it went to.
    """

    stage: ProposalStage
    proposal: Proposal
    number: int | None
    before: ScoreSheet | None
    players: Mapping[int, Player]
    witnesses: Sequence[int]
    reserved: Reservation | None
    missed: Season | None
    hosts: Sequence[Host] = ()


@dataclass(frozen=True)
class Review:
    """One person's request to the ledger, inside its transaction. It stores no result."""

    tx: Tx
    actor: Actor
    calendar: Calendar
    organiser: Organiser

    async def propose(
        self, kind: ProposalKind, sheet: ScoreSheet, of: Result | None = None
    ) -> Proposal:
        author = await roster.enrol_actor(self.tx, self.actor)
        new = Proposal(self.actor.guild_id, kind, author, self.actor.now, sheet)
        return new._replace(number=of.number, revision=of.revision) if of else new

    async def target(self, proposal: Proposal) -> Result | None:
        if proposal.number is None:
            return None
        return await results.get(self.tx, proposal.guild_id, proposal.number)

    async def is_author(self, proposal: Proposal) -> bool:
        return (await roster.owner(self.tx, proposal.author)).user_id == self.actor.user_id

    async def changed(self, old: Result, proposal: Proposal) -> Result:
        new = old._replace(sheet=proposal.sheet)
        if proposal.kind == "correct" and await self.organiser.comes_to_count(
            self.tx, proposal.guild_id, new
        ):
            new = new._replace(booked_as="counted")
        return new._replace(
            status="void" if proposal.kind == "void" else new.booked_as or "counted"
        )

    async def new_repeat(self, proposal: Proposal) -> int | None:
        """The result whose game this would count twice, unless it does already."""
        guild_id, old = proposal.guild_id, await self.target(proposal)
        new = old and await self.changed(old, proposal)
        number = await counted_repeat(self.tx, guild_id, proposal.sheet, new)
        if number and old and number == await counted_repeat(self.tx, guild_id, old.sheet, old):
            return None
        return number

    async def hosts_for(self, adjustment: Proposal) -> list[Host]:
        player = await roster.owner(self.tx, adjustment.sheet.players[0])
        ids = await roster.alias_ids(self.tx, [player.id])
        return await self.organiser.hosts_of(self.tx, ids, adjustment.proposed_at - TOURNAMENT_SPAN)

    async def require_witness(self, proposal: Proposal, *, hosted: bool = False) -> None:
        """Refuse unless the actor may confirm it. A `hosted` game has its tournament's rules."""
        if self.actor.is_scorekeeper:
            return
        waiting = await self.receipt(ProposalStage.WAITING, proposal)
        if waiting.reserved and not hosted:
            raise RefusalError(f"record-reserved-{waiting.reserved}")
        if self.actor.user_id not in waiting.witnesses:
            is_own = await self.is_author(proposal)
            raise RefusalError("record-own" if is_own else "record-not-a-player")

    async def receipt(
        self, stage: ProposalStage, proposal: Proposal, number: int | None = None
    ) -> Receipt:
        """For a change, take it before the change is stored."""
        old = await self.target(proposal)
        # A change is confirmed by those who played, not by someone whom it would write in.
        played = (old or proposal).sheet.players
        named = [proposal.author, proposal.likely_player, *proposal.sheet.players, *played]
        players = await roster.resolve(self.tx, filter(None, named))
        members = (players[each].user_id for each in played)
        witnesses = [each for each in members if each and each != players[proposal.author].user_id]
        # A report is settled by its tournament's rules, whatever the season's are.
        may_be_reserved = stage is ProposalStage.WAITING and not proposal.report_id
        reserved = await self._reservation(proposal.sheet, old) if may_be_reserved else None
        missed = self.calendar.missed_by(proposal.sheet.played_at)
        is_asking = stage in (ProposalStage.NAME, ProposalStage.REPEAT)
        before = old.sheet if old and not is_asking else None
        return Receipt(stage, proposal, number, before, players, witnesses, reserved, missed)

    async def _reservation(self, sheet: ScoreSheet, old: Result | None) -> Reservation | None:
        if any(
            self.calendar.is_closed_at(each.played_at)
            for each in (sheet, old and old.sheet)
            if each
        ):
            return "closed"
        if old is None:
            usual = self.calendar.rules_at(sheet.played_at, table_size(sheet))
            return None if is_settled_by(sheet, usual) else "rules"
        if host := await self.organiser.host_of(self.tx, self.actor.guild_id, old.number):
            if sheet.players != old.sheet.players:
                return "event-players"
            if not host.is_open:
                return "event-over"
        return None if is_settled_by(sheet, old.sheet.terms) else "rules"
