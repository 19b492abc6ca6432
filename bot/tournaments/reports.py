"""A real table's scores: one of its players enters them, and another confirms."""

from typing import NamedTuple

from bot.club.entries import seated, settle
from bot.club.ledger import Ledger
from bot.club.model import Actor, Participant, Player
from bot.club.score_sheet import ScoreSheet
from bot.club.store import roster
from bot.club.terms import SheetTerms
from bot.errors import RefusalError
from bot.store import Tx
from bot.tournaments import store
from bot.tournaments.model import Pairing, ScoreReport, SeatedRound, Substitute, TableScores
from bot.tournaments.tournament import Tournament


class Reported(NamedTuple):
    """Scores that wait under `report_id`, were booked as `result`, or else were rejected."""

    tournament: Tournament
    round: SeatedRound
    pairing: Pairing
    author: Player
    sheet: ScoreSheet
    report_id: int | None = None
    result: int | None = None


async def enter(
    ledger: Ledger,
    tx: Tx,
    tournament: Tournament,
    actor: Actor,
    pairing_id: int,
    scores: TableScores,
) -> Reported:
    """A manager's word is enough, as it is for any result."""
    tournament.playable(pairing_id, actor)
    report = ScoreReport(pairing_id, await roster.enrol_actor(tx, actor), scores)
    reported = await _reported(tx, tournament, report, actor.now)
    if actor.is_manager:
        return await _book(ledger, tx, actor, reported)
    return reported._replace(report_id=await store.add_report(tx, report))


async def answer(
    ledger: Ledger,
    tx: Tx,
    tournament: Tournament,
    actor: Actor,
    report_id: int,
    *,
    agrees: bool,
) -> Reported:
    if (report := await store.report(tx, report_id)) is None:
        raise RefusalError("event-report-gone")
    reported = await _reported(tx, tournament, report, actor.now)
    tournament.require_at_table(reported.pairing, actor)
    if not agrees:
        await store.delete_report(tx, report.pairing_id)
        return reported
    tournament.playable(report.pairing_id, actor)  # A void result may have been restored.
    return await _book(ledger, tx, actor, reported)


async def _reported(tx: Tx, tournament: Tournament, report: ScoreReport, now: float) -> Reported:
    its_round, pairing = tournament.pairing(report.pairing_id)
    rules, (scores, sticks, chombos) = tournament.format.rules, report.scores
    seats = tuple(settle(scores, rules, sticks, chombos))
    author = (await roster.resolve(tx, [report.author]))[report.author]
    sheet = ScoreSheet(now, None, SheetTerms.of(rules), sticks, seats)
    return Reported(tournament, its_round, pairing, author, sheet)


async def _book(ledger: Ledger, tx: Tx, actor: Actor, reported: Reported) -> Reported:
    """A substitute is nameless in the club's results."""
    tournament, pairing, guild_id = (
        reported.tournament,
        reported.pairing,
        reported.tournament.row.guild_id,
    )
    players = [
        await roster.enrol(tx, guild_id, Participant(None, None))
        if isinstance(who, Substitute)
        else who
        for who in await store.seats(tx, pairing.id)
    ]
    sheet = reported.sheet._replace(seats=seated(reported.sheet.seats, players))
    author, counted = reported.author.id, tournament.counts(pairing)
    number = await ledger.confirm_report(tx, actor, sheet, author, counted=counted)
    await store.save_outcome(tx, pairing.id, result=number)
    return reported._replace(result=number)
