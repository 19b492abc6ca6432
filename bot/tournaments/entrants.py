"""Letting people into a tournament."""

from collections.abc import Sequence

from bot.errors import RefusalError
from bot.store import Tx
from bot.tournaments import store
from bot.tournaments.model import Entrant
from bot.tournaments.tournament import Tournament

MOST_ENTRANTS = 200


async def admit(tx: Tx, tournament: Tournament, entrants: Sequence[Entrant]) -> None:
    if len({*tournament.present, *(each.player_id for each in entrants)}) > MOST_ENTRANTS:
        raise RefusalError("event-full", limit=MOST_ENTRANTS)
    if tournament.has_final:
        raise RefusalError("event-final-seated")
    for entrant in entrants:
        await store.save_entrant(tx, tournament.id, entrant)
