"""What an entry's author is asked before it goes on: is this a repeat, and is that guest new?"""

from bot.club.dates import DAY
from bot.club.names import Directory, NearNames, as_written
from bot.store import Tx, proposals, results, roster
from bot.store.proposals import Proposal
from bot.store.sheets import Sheet


async def _look_alike(tx: Tx, one: Sheet, other: Sheet) -> bool:
    """The same people with the same scores within a day, in whichever seats."""
    if abs(one.played_at - other.played_at) > DAY or sorted(one.scores) != sorted(other.scores):
        return False
    behind = await roster.behind(tx, one.players + other.players)
    ours, theirs = (
        {(behind.get(seat.player or 0), seat.score) for seat in sheet.seats}
        for sheet in (one, other)
    )
    return ours == theirs


async def counted_repeat(tx: Tx, proposal: Proposal) -> int | None:
    """The number of a result that seems to be the same game."""
    sheet = proposal.sheet
    (first,) = (await roster.behind(tx, sheet.players[:1])).values()
    ids = [alias.id for alias in await roster.aliases(tx, first.id)]
    span = sheet.played_at - DAY, sheet.played_at + DAY
    for result in await results.latest_of(tx, proposal.guild_id, ids, span=span):
        if result.status == "counted" and await _look_alike(tx, sheet, result.sheet):
            return result.number
    return None


async def has_waiting_repeat(tx: Tx, proposal: Proposal) -> bool:
    for other in await proposals.of_server(tx, proposal.guild_id):
        is_waiting = other.kind == "record" and not other.asks_author
        if is_waiting and await _look_alike(tx, proposal.sheet, other.sheet):
            return True
    return False


async def doubted_guest(tx: Tx, proposal: Proposal, first_seat: int) -> tuple[int, int] | None:
    """A seat whose new guest is named much like someone not at the table, and that player's id."""
    seated = await roster.behind(tx, proposal.sheet.players)
    if all(player.user_id or player.erased for player in seated.values()):
        return None
    directory = Directory(await roster.everyone(tx, proposal.guild_id))
    present = {as_written(player) for player in seated.values()}
    new = [
        (index, guest.name)
        for index, seat in enumerate(proposal.sheet.seats)
        if index >= first_seat and (guest := seated.get(seat.player or 0))
        if guest.name and as_written(guest) not in directory.ids
    ]
    near = NearNames.of(directory) if new else NearNames()
    for index, name in new:
        for likely in map(as_written, near.like(name)):
            if likely not in present and likely in directory.ids:
                return index, directory.ids[likely]
    return None
