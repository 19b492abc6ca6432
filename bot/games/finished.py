"""A game that has just stopped, as it is handed to whoever keeps results."""

from dataclasses import dataclass

from bot.games import store
from bot.games.seat import Role
from bot.games.table import Table
from bot.riichi.game.events import Event
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.standings import Standing
from bot.store import Tx


@dataclass(frozen=True)
class FinishedSeat:
    user_id: int | None
    """None for a computer, and for someone who has erased their data."""
    name: str
    is_person: bool
    turns: int
    computer_turns: int


@dataclass(frozen=True)
class FinishedGame:
    id: int
    guild_id: int
    rules: Rules
    counted: bool
    """As the lobby promised."""
    ended_at: float
    seats: tuple[FinishedSeat, ...]
    standings: tuple[Standing, ...]
    """Empty unless it was played out."""
    scores: tuple[int, ...]
    hands: tuple[tuple[Event, ...], ...]


async def summarise(tx: Tx, table: Table) -> FinishedGame:
    hands = [hand for hand in await store.hands(tx, table.id) if hand.finished]
    seats = (
        FinishedSeat(s.user_id, s.name, s.role is not Role.COMPUTER, s.turns, s.computer_turns)
        for s in table.seats
    )
    scores = (table.rules.start_points,) * table.rules.players
    if table.is_readable:
        scores = tuple(player.score for player in table.table_view().players)
    return FinishedGame(
        table.id,
        table.terms.guild_id or 0,
        table.rules,
        table.counted,
        table.now.wall,
        tuple(seats),
        table.standings,
        scores,
        hands=tuple(tuple(hand.read_events()) for hand in hands),
    )
