"""What a try needs from the daily deal while it is played."""

import json
from hashlib import sha256

from bot.games.daily import store
from bot.games.daily.model import day_of
from bot.games.seat import Submission
from bot.games.table import Table
from bot.riichi.game.codec import event_to_json
from bot.store import Tx


async def as_for_everyone(tx: Tx, table: Table, move: Submission) -> Submission:
    """A computer's move is the first one that was made in this position, in anybody's try.

    A level always decides alike, but a slow worker, a fault or an upgrade could change its move.
    """
    decision = table.game.decisions.get(move.seat)
    if table.terms.daily is None or decision is None or decision.id != move.decision:
        return move
    position = json.dumps([move.seat, *map(event_to_json, table.game.events)], sort_keys=True)
    digest = sha256(position.encode()).digest()[:16]
    first = await store.first_move(tx, table.terms.daily, digest, move.action)
    return move._replace(action=first) if first in decision.actions else move


async def note_end(tx: Tx, table: Table) -> None:
    if table.terms.daily is not None and table.standings:
        (seat,) = (each for each in table.seats if each.is_person)
        points = table.standings[seat.number].score - table.rules.start_points
        is_in_time = day_of(table.now.wall) == table.terms.daily
        await store.finish_try(tx, table.id, points, is_ranked=is_in_time)
