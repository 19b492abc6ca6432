"""Pausing and ending a game, which take everyone's agreement or a manager's word."""

from bot.errors import RefusalError
from bot.store.game_rows import Motion, Status
from bot.tables import clocks, play
from bot.tables.table import Table


def propose(table: Table, user_id: int, motion: Motion, *, is_manager: bool, now: float) -> None:
    """Proposing what is already proposed is agreeing to it."""
    row = table.row
    if not table.is_playing:
        raise RefusalError("play-not-begun" if table.is_open else "play-over")
    # Whoever has left is still due its result, and so has as much reason to want it gone.
    has_a_stake = row.counted and any(seat.user_id == user_id for seat in table.seats)
    if is_manager and not (has_a_stake and motion is Motion.END):
        _carry(table, motion, now)
        return
    table.seat_of(user_id)
    if row.motion is not motion:
        row.motion, row.motions = motion, row.motions + 1
        for seat in table.seats:
            seat.agrees = False
    vote(table, user_id, row.motions, agrees=True, now=now)


def vote(table: Table, user_id: int, number: int, *, agrees: bool, now: float) -> None:
    seat = table.playing_seat_of(user_id)
    if table.row.motion is None or number != table.row.motions:
        raise RefusalError("play-motion-closed")
    play.attend(table, seat, now)
    seat.agrees = agrees
    if agrees:
        count(table, now)
    else:
        table.row.motion = None


def undecided(table: Table) -> list[int]:
    """Those who are away hold up only the ending of a counted game."""
    needs_all = table.row.counted and table.row.motion is Motion.END
    voters = table.players if needs_all else table.present
    return [seat.seat for seat in voters if not seat.agrees]


def count(table: Table, now: float) -> None:
    is_supported = any(seat.agrees for seat in table.players)
    if table.row.motion and is_supported and not undecided(table):
        _carry(table, table.row.motion, now)


def resume(table: Table, user_id: int, *, is_manager: bool, now: float) -> None:
    if not is_manager:
        table.seat_of(user_id)
    table.row.paused = False
    table.row.active_at = table.row.moved_at = now
    # Prompting afresh tells whoever is waited for, and restarts their clock.
    for seat in table.seats:
        seat.prompted = None
    play.advance(table, now)


def _carry(table: Table, motion: Motion, now: float) -> None:
    if motion is Motion.END:
        play.stop(table, Status.ENDED, now)
        return
    row = table.row
    row.paused, row.motion, row.motions, row.active_at = True, None, row.motions + 1, now
    for seat in table.seats:
        clocks.stop(seat)
