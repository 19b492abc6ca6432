"""What an entry's author is asked before it goes on: is this a repeat, and is that guest new?"""

from collections.abc import Sequence
from operator import attrgetter

from bot.club.model import Proposal, Result
from bot.club.names import Directory, NearNames, as_written
from bot.club.score_sheet import ScoreSheet
from bot.club.store import proposals, results, roster
from bot.reading.dates import DAY
from bot.store import Tx

TOURNAMENT_SPAN = 14 * DAY
"""How late a table may report, or a tournament's points be adjusted, and still be recognised."""


async def _look_alike(tx: Tx, one: ScoreSheet, other: ScoreSheet, within: float = DAY) -> bool:
    """The same people with the same scores at about the same time, in whichever seats."""
    figure = attrgetter("score" if one.has_scores and other.has_scores else "points")
    if abs(one.played_at - other.played_at) > within:
        return False
    if sorted(map(figure, one.seats)) != sorted(map(figure, other.seats)):
        return False
    owners = await roster.resolve(tx, one.players + other.players)
    ours, theirs = (
        {(seat.player and owners[seat.player], figure(seat)) for seat in sheet.seats}
        for sheet in (one, other)
    )
    return ours == theirs


async def _counted_near(tx: Tx, guild_id: int, sheet: ScoreSheet) -> list[Result]:
    ids = await roster.alias_ids(tx, [(await roster.owner(tx, sheet.players[0])).id])
    spans = [(sheet.played_at - each, sheet.played_at + each) for each in (DAY, TOURNAMENT_SPAN)]
    near = [
        each for span in spans for each in await results.latest_of(tx, guild_id, ids, span=span)
    ]
    return [each for each in near if each.status == "counted"]


async def counted_repeat(tx: Tx, guild_id: int, sheet: ScoreSheet, of: Result | None) -> int | None:
    """The number of a result that seems to be this game. `of` is the one that it is to be."""
    if sheet.is_adjustment or (of and of.status != "counted"):
        return None
    if of and of.booked_as:
        twin = await recorded_apart(tx, guild_id, sheet)
        return twin and twin.number
    for result in await _counted_near(tx, guild_id, sheet):
        is_other = of is None or of.number != result.number
        span = TOURNAMENT_SPAN if result.booked_as else DAY
        if is_other and await _look_alike(tx, sheet, result.sheet, span):
            return result.number
    return None


async def recorded_apart(tx: Tx, guild_id: int, sheet: ScoreSheet) -> Result | None:
    """A table's game as someone recorded or imported it, outside its tournament."""
    for result in await _counted_near(tx, guild_id, sheet):
        is_apart = not (result.booked_as or result.game_id)
        if is_apart and await _look_alike(tx, sheet, result.sheet, TOURNAMENT_SPAN):
            return result
    return None


async def has_waiting_repeat(tx: Tx, proposal: Proposal) -> bool:
    for other in await proposals.of_server(tx, proposal.guild_id):
        is_waiting = other.kind == "record" and not other.asks_author
        if is_waiting and await _look_alike(tx, proposal.sheet, other.sheet):
            return True
    return False


async def doubted_guest(
    tx: Tx, guild_id: int, seats: Sequence[int | None], first_seat: int
) -> tuple[int, int] | None:
    """A seat whose new guest is named much like someone not at the table, and that player's id."""
    seated = await roster.resolve(tx, filter(None, seats))
    if all(player.user_id or player.erased for player in seated.values()):
        return None
    directory = Directory(await roster.everyone(tx, guild_id))
    present = {as_written(player) for player in seated.values()}
    new = [
        (index, guest.name)
        for index, who in enumerate(seats)
        if index >= first_seat and who and (guest := seated[who])
        if guest.name and as_written(guest) not in directory.ids
    ]
    near = NearNames.of(directory) if new else NearNames()
    for index, name in new:
        for likely in map(as_written, near.like(name)):
            if likely not in present and likely in directory.ids:
                return index, directory.ids[likely]
    return None
