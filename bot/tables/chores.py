"""Which message is next behind the state, for a seat and for the channel."""

from enum import Enum, auto
from hashlib import sha256

from bot.store.game_rows import LOBBY, Seat, Status
from bot.tables.table import Table


class SeatChore(Enum):
    PROMPT = auto()
    RETIRE_PROMPT = auto()
    NOTICE = auto()


class ChannelChore(Enum):
    RETIRE_BOARD = auto()
    ENDING = auto()
    BOARD = auto()
    MOTION = auto()
    GAME_END = auto()


def for_seat(table: Table, seat: Seat) -> SeatChore | None:
    is_prompted = seat.asked is not None and seat.prompted == seat.asked
    if seat.prompt_id and not is_prompted:
        return SeatChore.RETIRE_PROMPT
    if seat.notice and table.is_playing:
        return SeatChore.NOTICE
    if seat.asked is not None and not is_prompted and not table.row.paused:
        return SeatChore.PROMPT
    return None


def for_channel(table: Table) -> ChannelChore | None:
    row = table.row
    if row.board_id and (row.board_deal != row.deal or not table.is_open):
        return ChannelChore.RETIRE_BOARD
    if row.endings_shown < row.deal + (row.status is Status.FINISHED):
        return ChannelChore.ENDING
    if not table.is_open:
        return None if row.end_shown or row.deal == LOBBY else ChannelChore.GAME_END
    if row.board_shown != board_version(table):
        return ChannelChore.BOARD
    return ChannelChore.MOTION if row.motion and row.motions_shown < row.motions else None


def board_version(table: Table) -> str:
    """Made of public facts alone, so that not even an edit's timing shows an open claim."""
    row = table.row
    facts = [row.deal, row.moves, row.paused, *(f"{seat.role}{seat.name}" for seat in table.seats)]
    if row.status is Status.LOBBY:
        facts += [repr(row.rules), row.counted]
    return sha256(repr(facts).encode()).hexdigest()[:16]


def any_left(table: Table) -> bool:
    return bool(for_channel(table)) or any(for_seat(table, seat) for seat in table.seats)
