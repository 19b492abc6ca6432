"""The changes that a player asks for, to their orders in one game and their habits in all."""

from dataclasses import dataclass, replace

from bot.riichi.notation import read_tiles
from bot.riichi.tiles import Tile
from bot.store.game_rows import Calls, Seat
from bot.store.players import Habits
from bot.tables import orders, quiet_hours
from bot.tables.table import Table

_NO_QUEUE = {"", "none", "off", "clear", "無", "无", "なし", "清除", "クリア"}


@dataclass(frozen=True, kw_only=True)
class Wishes:
    """None leaves a thing as it is."""

    auto_win: bool | None = None
    calls: str | None = None
    auto_riichi: bool | None = None
    queue: str | None = None
    queue_next: str | None = None
    confirm: bool | None = None
    quiet_hours: str | None = None
    zone: str | None = None

    def habits(self, habits: Habits) -> Habits:
        if self.confirm is not None:
            habits = replace(habits, confirm=self.confirm)
        if self.zone is not None:
            habits = replace(habits, zone=quiet_hours.read_zone(self.zone))
        if self.quiet_hours is not None:
            habits = quiet_hours.with_quiet_hours(habits, self.quiet_hours)
        return habits

    def give(self, table: Table, seat: Seat) -> None:
        seat.auto_win = seat.auto_win if self.auto_win is None else self.auto_win
        seat.auto_riichi = seat.auto_riichi if self.auto_riichi is None else self.auto_riichi
        seat.calls = Calls(self.calls or seat.calls)
        if self.queue is None and self.queue_next is None:
            return
        table.playing_seat_of(seat.user_id or 0)
        queue: tuple[Tile, ...] = ()
        if self.queue_next:
            queue = (*seat.queue, *read_tiles(self.queue_next))
        elif self.queue and self.queue.strip().lower() not in _NO_QUEUE:
            queue = read_tiles(self.queue)
        orders.set_queue(seat, table.view(seat.seat), queue)
