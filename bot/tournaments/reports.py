"""A real table's scores: one of its players enters them, and another confirms."""

from typing import NamedTuple

from bot.club.entries import require_distinct, seated, settle
from bot.club.ledger import Ledger
from bot.club.model import Actor, Participant, Player
from bot.club.score_sheet import ScoreSheet
from bot.club.store import roster
from bot.club.terms import SheetTerms
from bot.errors import RefusalError
from bot.store import Tx
from bot.tournaments import store as tournaments
from bot.tournaments.store import Pairing, ScoreReport, SeatedRound, TableScores
from bot.tournaments.tournament import Tournament


class Reported(NamedTuple):
    """Scores that wait under `report_id`, were booked as `result`, or else were rejected."""

    event: Tournament
    round: SeatedRound
    pairing: Pairing
    author: Player
    sheet: ScoreSheet
    report_id: int | None = None
    result: int | None = None


def require_voice(event: Tournament, pairing: Pairing, actor: Actor) -> None:
    if not actor.is_manager and actor.user_id not in event.members_at(pairing):
        raise RefusalError("event-not-your-table")


def require_idle(event: Tournament, pairing: Pairing) -> None:
    if pairing.game_id:
        raise RefusalError("event-in-play", table=pairing.number, game=str(pairing.game_id))
    if event.result_of(pairing):
        raise RefusalError("event-has-result", table=pairing.number, number=str(pairing.result))


def require_different(event: Tournament, pairing: Pairing) -> None:
    names = [event.players[who].name if who > 0 else None for who in pairing.seats]
    require_distinct(pairing.seats, names)


async def enter(
    ledger: Ledger,
    tx: Tx,
    event: Tournament,
    actor: Actor,
    pairing_id: int,
    scores: TableScores,
) -> Reported:
    """A manager's word is enough, as it is for any result."""
    _, pairing = event.pairing(pairing_id)
    require_voice(event, pairing, actor)
    require_idle(event, pairing)
    report = ScoreReport(pairing_id, await roster.enrol_actor(tx, actor), scores)
    reported = await _reported(tx, event, report, actor.now)
    if actor.is_manager:
        return await _book(ledger, tx, actor, reported)
    return reported._replace(report_id=await tournaments.add_report(tx, report))


async def answer(
    ledger: Ledger,
    tx: Tx,
    event: Tournament,
    actor: Actor,
    report_id: int,
    *,
    agrees: bool,
) -> Reported:
    if (report := await tournaments.report(tx, report_id)) is None:
        raise RefusalError("event-report-gone")
    reported = await _reported(tx, event, report, actor.now)
    require_voice(event, reported.pairing, actor)
    if not agrees:
        await tournaments.delete_report(tx, report.pairing_id)
        return reported
    require_idle(event, reported.pairing)  # A void result may have been restored.
    return await _book(ledger, tx, actor, reported)


async def _reported(tx: Tx, event: Tournament, report: ScoreReport, now: float) -> Reported:
    its_round, pairing = event.pairing(report.pairing_id)
    require_different(event, pairing)
    rules, (scores, sticks, chombos) = event.format.rules, report.scores
    seats = seated(settle(scores, rules, sticks, chombos), pairing.seats)
    author = (await roster.resolve(tx, [report.author]))[report.author]
    sheet = ScoreSheet(now, None, SheetTerms.of(rules), sticks, seats)
    return Reported(event, its_round, pairing, author, sheet)


async def _book(ledger: Ledger, tx: Tx, actor: Actor, reported: Reported) -> Reported:
    """A substitute is nameless in the club's results."""
    event, pairing, guild_id = reported.event, reported.pairing, reported.event.row.guild_id
    players = [
        who if who > 0 else await roster.enrol(tx, guild_id, Participant(None, None))
        for who in await tournaments.seats(tx, pairing.id)
    ]
    sheet = reported.sheet._replace(seats=seated(reported.sheet.seats, players))
    author, counted = reported.author.id, event.counts(pairing)
    number = await ledger.confirm_report(tx, actor, sheet, author, counted=counted)
    await tournaments.save_outcome(tx, pairing.id, result=number)
    return reported._replace(result=number)
