"""A correction, and the score sheet that it makes of a result."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.club.calendar import Calendar
from bot.club.entries import other_adjustments, refilled, require_different, seated, settle
from bot.club.model import Actor, Participant, Result
from bot.club.score_sheet import ScoreSheet
from bot.club.store import roster
from bot.club.terms import terms_of
from bot.errors import RefusalError
from bot.reading.dates import When
from bot.reading.scores import in_full
from bot.riichi.rules import Rules
from bot.store import Tx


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


async def corrected(
    tx: Tx, actor: Actor, calendar: Calendar, result: Result, correction: Correction
) -> ScoreSheet:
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
        terms=terms_of(correction.rules) if correction.rules else old.terms,
    )
    if correction.when:
        played_at, day = calendar.place(correction.when, actor.now)
        new = new._replace(played_at=played_at, day=day)
    if correction.note not in (None, old.note or ""):
        author = await roster.enrol_actor(tx, actor) if correction.note else None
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
    rules = new.terms
    settled = settle(in_full(scores, rules, new.sticks), rules, new.sticks, chombos, others)
    return refilled(new, settled, players)
