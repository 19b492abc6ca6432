"""Spotting a game that is being entered for the second time."""

from bot.club.dates import DAY
from bot.store import Tx, proposals, results, roster
from bot.store.proposals import Proposal
from bot.store.sheets import Sheet


async def _look_alike(tx: Tx, one: Sheet, other: Sheet) -> bool:
    """The same people with the same scores within a day, in whichever seats."""
    if abs(one.played_at - other.played_at) > DAY:
        return False
    if sorted(seat.score for seat in one.seats) != sorted(seat.score for seat in other.seats):
        return False
    behind = await roster.behind(tx, one.players + other.players)
    ours, theirs = (
        {(behind.get(seat.player or 0), seat.score) for seat in sheet.seats}
        for sheet in (one, other)
    )
    return ours == theirs


async def counted_twin(tx: Tx, proposal: Proposal) -> int | None:
    sheet = proposal.sheet
    (first,) = (await roster.behind(tx, sheet.players[:1])).values()
    ids = [alias.id for alias in await roster.aliases(tx, first.id)]
    span = sheet.played_at - DAY, sheet.played_at + DAY
    for result in await results.latest_of(tx, proposal.guild_id, ids, span=span):
        if result.status == "counted" and await _look_alike(tx, sheet, result.sheet):
            return result.number
    return None


async def has_waiting_twin(tx: Tx, proposal: Proposal) -> bool:
    for other in await proposals.of_server(tx, proposal.guild_id):
        is_waiting = other.kind == "record" and other.repeat != "suspected"
        if is_waiting and await _look_alike(tx, proposal.sheet, other.sheet):
            return True
    return False
