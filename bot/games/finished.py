"""A game that has just stopped, as it is handed to whoever keeps results."""

from dataclasses import dataclass

from bot.games import store
from bot.games.match import Terms
from bot.games.seat import Seat
from bot.games.table import Table
from bot.riichi.game.events import Event
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.standings import Standing
from bot.store import Tx


@dataclass(frozen=True)
class FinishedGame:
    id: int
    terms: Terms
    counted: bool
    """As the lobby promised."""
    ranked: bool
    ended_at: float
    seats: tuple[Seat, ...]
    standings: tuple[Standing, ...]
    """Empty unless it was played out."""
    scores: tuple[int, ...]
    hands: tuple[tuple[Event, ...], ...]

    @property
    def rules(self) -> Rules:
        return self.terms.rules


@dataclass(frozen=True)
class FinishedInServer(FinishedGame):
    guild_id: int


async def summarise(tx: Tx, table: Table) -> FinishedGame:
    hands = [hand for hand in await store.hands(tx, table.id) if hand.finished]
    scores = (table.rules.start_points,) * table.rules.players
    if table.is_readable:
        scores = tuple(player.score for player in table.game.table_view().players)
    game = FinishedGame(
        table.id,
        table.terms,
        table.counted,
        table.ranked,
        table.now.wall,
        tuple(seat.without_tiles() for seat in table.seats),
        table.standings,
        scores,
        hands=tuple(tuple(hand.read_events()) for hand in hands),
    )
    place = table.terms.place
    return FinishedInServer(**vars(game), guild_id=place.guild_id) if place else game
