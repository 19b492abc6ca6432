"""The one place where results are added, confirmed and changed."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.club.calendar import Calendar
from bot.club.corrections import Correction, corrected
from bot.club.doubts import doubted_guest, has_waiting_repeat, recorded_apart
from bot.club.entries import Entry, make_sheet, require_different, seated
from bot.club.games import EndedGame, sheet_of
from bot.club.model import Actor, Change, Import, Participant, Player, Proposal, Result
from bot.club.organiser import Host, Organiser
from bot.club.review import ProposalStage, Receipt, Review
from bot.club.score_sheet import Placing, ScoreSheet
from bot.club.spreadsheet.planning import Batch
from bot.club.standings_updater import StandingsUpdater
from bot.club.store import imports, proposals, results, roster
from bot.club.terms import terms_of
from bot.errors import RefusalError
from bot.reading.dates import DAY, When
from bot.riichi.rules import Rules
from bot.store import Tx

PROPOSAL_DAYS = 14
PREVIEW_DAYS = 1


class Ledger:
    def __init__(self, standings: StandingsUpdater) -> None:
        self.db = standings.db
        self.standings = standings
        self.organiser = Organiser()

    async def record(self, actor: Actor, entry: Entry, rules: Rules | None = None) -> Receipt:
        """Without `rules`, those of the season that it falls in settle it."""
        async with self._opened(actor) as (tx, review):
            played_at, day = review.calendar.place(entry.when, actor.now)
            rules = rules or review.calendar.rules_at(played_at, len(entry.scores))
            sheet = await make_sheet(tx, actor.guild_id, entry, rules, played_at, day)
            if sheet.note:
                sheet = sheet._replace(noted_by=await roster.enrol_actor(tx, actor))
            return await self._question(review, await review.propose("record", sheet))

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
        async with self._opened(actor) as (tx, review):
            if person.user_id is None:
                await roster.require_guest(tx, actor.guild_id, person.name or "")
            played_at, day = review.calendar.place(when, actor.now)
            terms = terms_of(review.calendar.rules_at(played_at, players))
            seat = Placing(await roster.enrol(tx, actor.guild_id, person), 0, 0, tenths, tenths)
            author = await roster.enrol_actor(tx, actor)
            sheet = ScoreSheet(played_at, day, terms, 0, (seat,), reason, author)
            proposal = await review.propose("record", sheet)
            if hosts := await review.hosts_for(proposal):
                proposal = await proposals.add(tx, proposal._replace(repeat="suspected"))
                receipt = await review.receipt(ProposalStage.TOURNAMENT, proposal)
                return receipt._replace(hosts=hosts)
            return await self._submit(review, proposal)

    async def adjust_tournament(self, actor: Actor, proposal_id: int, host_id: int) -> Receipt:
        """The adjustment is that tournament's, and the season's only if the tournament counts."""
        async with self._opened(actor) as (tx, review):
            proposal = await _take(tx, actor, proposal_id)
            if not (actor.is_scorekeeper and proposal.asks_author and proposal.sheet.is_adjustment):
                raise RefusalError("needs-scorekeeper")
            hosts = await review.hosts_for(proposal)
            if (host := next((each for each in hosts if each.id == host_id), None)) is None:
                raise RefusalError("event-gone")
            sheet = proposal.sheet._replace(terms=terms_of(host.rules))
            proposal = proposal._replace(sheet=sheet)
            number = await self._book_adjustment(review, proposal, host)
            receipt = await review.receipt(ProposalStage.DONE, proposal, number)
            return receipt._replace(hosts=[host], missed=receipt.missed if host.counted else None)

    async def adjust_in(
        self, tx: Tx, actor: Actor, host: Host, player_id: int, tenths: int, reason: str
    ) -> int:
        """As `adjust`, where the tournament is known. Gives the result's number."""
        review, author = await self._review(tx, actor), await roster.enrol_actor(tx, actor)
        seat, now = Placing(player_id, 0, 0, tenths, tenths), review.calendar.present(actor.now)
        sheet = ScoreSheet(now, None, terms_of(host.rules), 0, (seat,), reason, author)
        return await self._book_adjustment(review, await review.propose("record", sheet), host)

    async def add_witnessed(
        self, tx: Tx, actor: Actor, game: Proposal, *, counted: bool = True, hosted: bool = False
    ) -> int:
        """The actor confirms a game that was kept hand by hand. Gives its result's number."""
        review = await self._review(tx, actor)
        sheet = game.sheet._replace(played_at=review.calendar.present(game.sheet.played_at))
        await review.require_witness(game._replace(sheet=sheet), hosted=hosted)
        await require_different(tx, sheet.players)
        if counted and game.repeat is None and (number := await review.new_repeat(game)):
            raise RefusalError("record-repeat", number=str(number))
        sheet = await _with_substitutes(review, sheet)
        return (await self._add(tx, review.calendar, sheet, counted=counted)).number

    async def book_witnessed(self, tx: Tx, actor: Actor, game: Proposal, *, counted: bool) -> int:
        """The same for a game in a tournament's standings."""
        review = await self._review(tx, actor)
        await review.require_witness(game, hosted=True)
        await require_different(tx, game.sheet.players)
        booked = game._replace(sheet=await _with_substitutes(review, game.sheet))
        return (await self._book(review, booked, counted=counted)).number

    async def report(
        self, tx: Tx, actor: Actor, report_id: int, sheet: ScoreSheet, *, counted: bool
    ) -> Receipt:
        """Propose a tournament table's scores. A seat without a player is a substitute's."""
        review = await self._review(tx, actor)
        proposal = (await review.propose("record", sheet))._replace(report_id=report_id)
        if actor.is_scorekeeper:
            return await self._accept_report(review, proposal, counted=counted)
        return await self._submit(review, proposal)

    async def answer_report(
        self, tx: Tx, actor: Actor, report_id: int, *, agrees: bool, counted: bool
    ) -> Receipt:
        """The caller then deletes the report, and the proposal goes with it."""
        review, proposal = await self._review(tx, actor), await proposals.of_report(tx, report_id)
        proposal = proposal._replace(sheet=proposal.sheet._replace(played_at=actor.now))
        if not agrees:
            return await review.receipt(ProposalStage.DECLINED, proposal)
        await review.require_witness(proposal)
        return await self._accept_report(review, proposal, counted=counted)

    async def add_game(self, tx: Tx, game: EndedGame, seated: Sequence[int | None] = ()) -> int:
        """Call once, in the transaction that ends a game in the bot. Gives its result's number.

        A tournament says whom it `seated`, and the result is then its own if it was played out.
        """
        calendar = await Calendar.load(tx, game.guild_id)
        sheet = await sheet_of(tx, game, seated, calendar.present(game.ended_at))
        counted = game.counted and bool(game.standings)
        result = await self._add(tx, calendar, sheet, counted=counted, game_id=game.id)
        if seated and game.standings:
            await results.mark_booked(tx, game.guild_id, result.number)
        return result.number

    async def add_import(self, tx: Tx, made: Import, batch: Batch, ids: Sequence[int]) -> None:
        """A manager has accepted its preview. `ids` are the players whom its drafts name."""
        await imports.add_results(tx, made, batch.added, ids)
        await imports.correct_results(tx, made, batch.corrected, ids)
        await self.standings.recount_at(tx, made.guild_id, batch.moments)

    async def correct(self, actor: Actor, number: int, correction: Correction) -> Receipt:
        async with self._opened(actor) as (tx, review):
            result = await changeable(tx, actor, number)
            if result.sheet.is_adjustment:
                raise RefusalError("results-is-adjustment", number=str(number))
            if result.game_id is not None and (correction.people or correction.when):
                raise RefusalError("results-played-here")
            sheet = await corrected(tx, actor, review.calendar, result, correction)
            if sheet == result.sheet:
                raise RefusalError("results-unchanged")
            return await self._question(review, await review.propose("correct", sheet, result))

    async def void(self, actor: Actor, number: int) -> Receipt:
        async with self._opened(actor) as (tx, review):
            result = await changeable(tx, actor, number)
            return await self._submit(review, await review.propose("void", result.sheet, result))

    async def restore(self, actor: Actor, number: int) -> Receipt:
        async with self._opened(actor) as (tx, review):
            result = await _own_result(tx, actor, number)
            if result.status != "void":
                raise RefusalError("results-not-void", number=str(number))
            return await self._question(
                review, await review.propose("restore", result.sheet, result)
            )

    async def identify(self, actor: Actor, proposal_id: int, *, is_same: bool) -> Receipt:
        """The author says whether a doubted guest is the player whom their name suggests."""
        async with self._opened(actor) as (tx, review):
            proposal = await _take(tx, actor, proposal_id)
            doubted, seats = proposal.doubted_seat, list(proposal.sheet.seats)
            if doubted is None or not await review.is_author(proposal):
                raise RefusalError("record-not-yours")
            if is_same:
                seats[doubted] = seats[doubted]._replace(player=proposal.likely_player)
            sheet = proposal.sheet._replace(seats=tuple(seats))
            answered = proposal._replace(sheet=sheet, doubted_seat=None, likely_player=None)
            return await self._question(review, answered, first_seat=doubted + 1)

    async def confirm(self, actor: Actor, proposal_id: int) -> Receipt:
        """A witness agrees; or the author says that a seeming repeat is another game."""
        async with self._opened(actor) as (tx, review):
            proposal = await _take(tx, actor, proposal_id)
            if proposal.asks_author:
                if proposal.doubted_seat is not None or not await review.is_author(proposal):
                    raise RefusalError("record-not-yours")
                return await self._submit(review, proposal._replace(repeat="intended"))
            await review.require_witness(proposal)
            if proposal.repeat is None and (number := await review.new_repeat(proposal)):
                raise RefusalError("record-meanwhile", number=str(number))
            return await self._apply(review, proposal)

    async def decline(self, actor: Actor, proposal_id: int) -> Receipt:
        async with self._opened(actor) as (tx, review):
            proposal = await _take(tx, actor, proposal_id)
            receipt = await review.receipt(ProposalStage.DECLINED, proposal, proposal.number)
            is_involved = actor.user_id in receipt.witnesses or await review.is_author(proposal)
            if not (actor.is_scorekeeper or is_involved):
                raise RefusalError("record-not-a-player")
            return receipt

    async def change(self, tx: Tx, guild_id: int, changed: Sequence[tuple[Result, Change]]) -> None:
        """Store results as they now stand, and see that tournaments and boards follow."""
        for new, _ in changed:
            if new.booked_as:
                await self.organiser.changing(tx, guild_id, new)
        await results.change(tx, guild_id, changed)
        sheets = [sheet for new, log in changed for sheet in (new.sheet, log.before)]
        await self.standings.recount_at(tx, guild_id, [sheet.played_at for sheet in sheets])

    async def link(self, guild_id: int, guest_name: str, member: Participant | None) -> Player:
        """Give a guest's results to a member or, without one, back to the guest."""
        async with self.db.transaction() as tx:
            guest = await roster.require_guest(tx, guild_id, guest_name)
            owner = member and Player(await roster.enrol(tx, guild_id, member), guild_id, *member)
            await self.give(tx, guest, owner)
        return guest

    async def give(self, tx: Tx, guest: Player, owner: Player | None) -> None:
        """As `link`, where the owner may also be another guest."""
        guild_id, own = guest.guild_id, await roster.spellings(tx, guest.id)
        was = await roster.owner(tx, guest.id)
        if owner:
            others = [each for each in await roster.alias_ids(tx, [owner.id]) if each not in own]
            if shared := await results.shared_by(tx, guild_id, own, others):
                raise RefusalError("results-link-clash", number=str(shared))
        await roster.link(tx, guest.id, owner)
        await self.standings.recount(tx, (await Calendar.load(tx, guild_id)).seasons)
        await self.organiser.linked(tx, guild_id, {was.id, (owner or guest).id})

    async def _review(self, tx: Tx, actor: Actor) -> Review:
        return Review(tx, actor, await Calendar.load(tx, actor.guild_id), self.organiser)

    @asynccontextmanager
    async def _opened(self, actor: Actor) -> AsyncIterator[tuple[Tx, Review]]:
        async with self.db.transaction() as tx:
            yield tx, await self._review(tx, actor)

    async def _question(self, review: Review, proposal: Proposal, first_seat: int = 0) -> Receipt:
        """Ask the author about the next doubt or, if none is left, submit it."""
        tx = review.tx
        if (old := await review.target(proposal)) and old.booked_as:
            await self.organiser.vet(tx, proposal.guild_id, await review.changed(old, proposal))
        seats = [seat.player for seat in proposal.sheet.seats]
        if doubt := await doubted_guest(tx, proposal.guild_id, seats, first_seat):
            proposal = proposal._replace(doubted_seat=doubt[0], likely_player=doubt[1])
            return await review.receipt(ProposalStage.NAME, await proposals.add(tx, proposal))
        number = await review.new_repeat(proposal)
        if number or (proposal.kind == "record" and await has_waiting_repeat(tx, proposal)):
            proposal = await proposals.add(tx, proposal._replace(repeat="suspected"))
            return await review.receipt(ProposalStage.REPEAT, proposal, number)
        return await self._submit(review, proposal)

    async def _submit(self, review: Review, proposal: Proposal) -> Receipt:
        if review.actor.is_scorekeeper:
            return await self._apply(review, proposal)
        proposal = await proposals.add(review.tx, proposal)
        return await review.receipt(ProposalStage.WAITING, proposal, proposal.number)

    async def _apply(self, review: Review, proposal: Proposal) -> Receipt:
        tx, actor = review.tx, review.actor
        await require_different(tx, proposal.sheet.players)  # A guest may have been linked since.
        if (old := await review.target(proposal)) is None:
            added = await self._add(tx, review.calendar, proposal.sheet, counted=True)
            return await review.receipt(ProposalStage.DONE, proposal, added.number)
        if old.revision != proposal.revision:
            raise RefusalError("results-changed-meanwhile", number=str(old.number))
        approver = await roster.enrol_actor(tx, actor)
        receipt = await review.receipt(ProposalStage.DONE, proposal, old.number)
        log = Change(old.number, proposal.kind, actor.now, proposal.author, approver, old.sheet)
        await self.change(tx, actor.guild_id, [(await review.changed(old, proposal), log)])
        return receipt

    async def _accept_report(self, review: Review, proposal: Proposal, *, counted: bool) -> Receipt:
        sheet = await _with_substitutes(review, proposal.sheet)
        result = await self._book(review, proposal._replace(sheet=sheet), counted=counted)
        return await review.receipt(ProposalStage.DONE, proposal, result.number)

    async def _book_adjustment(self, review: Review, proposal: Proposal, host: Host) -> int:
        result = await self._book(review, proposal, counted=host.counted)
        await self.organiser.add_adjustment(review.tx, host.id, result.number)
        await self.organiser.changing(review.tx, proposal.guild_id, result)
        return result.number

    async def _book(self, review: Review, proposal: Proposal, *, counted: bool) -> Result:
        """If the season has this game already, that result becomes the tournament's."""
        tx, guild_id, sheet, author = review.tx, proposal.guild_id, proposal.sheet, proposal.author
        if (
            counted
            and not sheet.is_adjustment
            and (old := await recorded_apart(tx, guild_id, sheet))
        ):
            same = old.sheet._replace(terms=sheet.terms, sticks=sheet.sticks, seats=sheet.seats)
            result = old._replace(sheet=same)
            if result != old:
                if review.calendar.is_closed_at(same.played_at) and not review.actor.is_scorekeeper:
                    raise RefusalError("record-reserved-closed")
                log = Change(old.number, "correct", sheet.played_at, author, author, old.sheet)
                await self.change(tx, guild_id, [(result, log)])
        else:
            result = await self._add(tx, review.calendar, sheet, counted=counted)
        await results.mark_booked(tx, guild_id, result.number)
        return result._replace(booked_as=result.status)

    async def _add(
        self,
        tx: Tx,
        calendar: Calendar,
        sheet: ScoreSheet,
        *,
        counted: bool,
        game_id: int | None = None,
    ) -> Result:
        added = await results.add(
            tx, calendar.guild_id, sheet, "counted" if counted else "casual", game_id
        )
        if counted:
            await self.standings.count(tx, calendar, sheet)
        return added


async def _with_substitutes(review: Review, sheet: ScoreSheet) -> ScoreSheet:
    """As it is stored: with a nameless player in any seat that has none, and in an open season."""
    nameless = Participant(None, None)
    players = [
        seat.player or await roster.enrol(review.tx, review.actor.guild_id, nameless)
        for seat in sheet.seats
    ]
    played_at = review.calendar.present(sheet.played_at)
    return sheet._replace(played_at=played_at, seats=seated(sheet.seats, players))


async def _take(tx: Tx, actor: Actor, proposal_id: int) -> Proposal:
    """Remove a proposal, and give it. A refusal rolls the transaction back, which restores it."""
    proposal = await proposals.get(tx, actor.guild_id, proposal_id)
    if proposal is None or actor.now > proposal.proposed_at + PROPOSAL_DAYS * DAY:
        raise RefusalError("record-gone", days=PROPOSAL_DAYS)
    await proposals.delete(tx, proposal_id)
    return proposal


async def changeable(tx: Tx, actor: Actor, number: int) -> Result:
    result = await _own_result(tx, actor, number)
    if result.status not in ("counted", result.booked_as):
        raise RefusalError(f"results-is-{result.status}", number=str(number))
    return result


async def _own_result(tx: Tx, actor: Actor, number: int) -> Result:
    """A game that the actor played or, for a manager, any result."""
    result = await results.require(tx, actor.guild_id, number)
    if not actor.is_scorekeeper:
        if result.sheet.is_adjustment:
            raise RefusalError("needs-scorekeeper")
        players = await roster.resolve(tx, result.sheet.players)
        if all(each.user_id != actor.user_id for each in players.values()):
            raise RefusalError("record-not-a-player")
    return result
