"""From final scores to a score sheet: the checks, then uma, oka, ties and chombo."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bot.club.model import Participant
from bot.club.score_sheet import Placing, ScoreSheet
from bot.club.store import roster
from bot.club.terms import terms_of
from bot.errors import RefusalError
from bot.reading.dates import When, utc
from bot.reading.scores import in_full
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.standings import final_results
from bot.riichi.scoring.points import STICK
from bot.store import Tx

POINTS_PER_TENTH = 100

_MANY_STICKS = 10


class Entry(NamedTuple):
    """A game as someone enters it, by seat from East. Without `when` it ended just now."""

    people: tuple[Participant, ...]
    scores: tuple[int, ...]
    sticks: int = 0
    chombos: tuple[int, ...] = ()
    when: When | None = None
    note: str | None = None


def is_settled_by(sheet: ScoreSheet, rules: Rules) -> bool:
    """The rule for a chombo matters only if there was one."""
    own = sheet.terms
    if not any(seat.chombos for seat in sheet.seats):
        own = replace(own, chombo=rules.chombo)
    return own == terms_of(rules)


@cache
def result_chombo() -> int:
    """What a chombo adds to a result, in tenths, where it is not paid at the table."""
    return final_results((0,) * 4, Rules(), chombos=(1,) * 4)[0].chombo


def chombo_cost(rules: Rules) -> int:
    """Under the other rules it is paid at the table, and so is in the scores already."""
    return result_chombo() if rules.chombo == "result" else 0


def settle(
    scores: Sequence[int],
    rules: Rules,
    sticks: int = 0,
    chombos: Sequence[int] = (),
    adjustments: Sequence[int] = (),
) -> list[Placing]:
    """The seats of a sheet, with nobody in them yet. `adjustments` are beside any chombo."""
    if len(scores) != rules.players:
        raise RefusalError("club-table-size", scores=len(scores), players=rules.players)
    total, expected = sum(scores) + sticks * STICK, rules.players * rules.start_points
    if total != expected:
        raise _wrong_sum(total, expected, rules)
    for score in scores:
        if score % POINTS_PER_TENTH:
            raise RefusalError("club-score-not-round", score=score)
    seats = []
    for each in final_results(scores, rules, sticks=sticks):
        fouls = chombos[each.seat] if chombos else 0
        extra = fouls * chombo_cost(rules) + (adjustments[each.seat] if adjustments else 0)
        points = each.result + extra
        seats.append(Placing(None, scores[each.seat], each.place, points, extra, chombos=fouls))
    return seats


def other_adjustments(sheet: ScoreSheet) -> list[int]:
    cost = chombo_cost(sheet.terms)
    return [seat.adjustment - cost * seat.chombos for seat in sheet.seats]


def refilled(
    sheet: ScoreSheet, seats: Sequence[Placing], players: Sequence[int | None]
) -> ScoreSheet:
    """The sheet with seats that were settled anew. What the bot saw of their play stays."""
    kept = (
        (forfeit(seat) if was.forfeited else seat)._replace(player=player, play=was.play)
        for seat, was, player in zip(seats, sheet.seats, players, strict=True)
    )
    return sheet._replace(seats=tuple(kept))


def resettled(sheet: ScoreSheet, rules: Rules) -> ScoreSheet:
    """The same game under other rules. If the start differs, each keeps their gain or loss."""
    before = sheet.terms
    scores = [score + rules.start_points - before.start_points for score in sheet.scores]
    chombos = [seat.chombos for seat in sheet.seats]
    seats = settle(scores, rules, sheet.sticks, chombos, other_adjustments(sheet))
    new = refilled(sheet, seats, [seat.player for seat in sheet.seats])
    return new._replace(terms=terms_of(rules))


async def make_sheet(
    tx: Tx, guild_id: int, entry: Entry, rules: Rules, played_at: float, day: str | None
) -> ScoreSheet:
    """Check an entry and settle it. Its people are enrolled."""
    players = [await roster.enrol(tx, guild_id, person) for person in entry.people]
    await require_different(tx, players)
    rules = terms_of(rules)
    seats = settle(in_full(entry.scores, rules, entry.sticks), rules, entry.sticks, entry.chombos)
    return ScoreSheet(played_at, day, rules, entry.sticks, seated(seats, players), entry.note)


def _wrong_sum(total: int, expected: int, rules: Rules) -> RefusalError:
    by = abs(total - expected)
    if rules.players == 3:
        reason = "club-sum-three"  # As likely as not, a fourth score was left out.
    elif total > expected:
        reason = "club-sum-over"
    elif abs(total) < STICK:
        reason = "club-sum-tiny"  # Thousands, results after uma, or gains and losses.
    elif by % STICK == 0 and by < _MANY_STICKS * STICK:
        reason = "club-sum-sticks"
    else:
        reason = "club-sum-short"
    return RefusalError(reason, total=total, expected=expected, by=by, start=rules.start_points)


def seated(seats: Sequence[Placing], players: Sequence[int | None]) -> tuple[Placing, ...]:
    return tuple(Placing(player, *seat[1:]) for seat, player in zip(seats, players, strict=True))


def forfeit(seat: Placing) -> Placing:
    """A seat that a computer played for too long keeps a loss, and gains nothing."""
    return seat._replace(points=min(seat.points, 0), forfeited=True)


def require_distinct(identities: Sequence[Hashable], names: Sequence[str | None]) -> None:
    for seat, identity in enumerate(identities):
        if identity in identities[:seat]:
            raise RefusalError("club-player-repeated", name=names[seat] or "?")


async def require_different(tx: Tx, players: Sequence[int]) -> None:
    """As `require_distinct`, for enrolled players, of whom a guest may be linked to another."""
    owners = await roster.resolve(tx, players)
    people = [owners[player] for player in players]
    require_distinct(people, [person.name for person in people])


def day_played(sheet: ScoreSheet) -> str:
    return sheet.day or utc(sheet.played_at).date().isoformat()
