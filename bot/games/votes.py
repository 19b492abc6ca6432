"""Pausing and ending a game, which take everyone's agreement or a manager's word."""

from bot.errors import RefusalError
from bot.games import clocks, messages, turns
from bot.games.match import Status, Vote
from bot.games.table import Table


class PlayedOutError(RefusalError):
    """The game cannot be ended, but its player may leave it to a computer."""


def propose(table: Table, user_id: int, vote: Vote, *, is_manager: bool) -> None:
    """To propose what is already proposed is to agree. To pause a paused game is to resume."""
    table.require_playing()
    # A manager who plays, or played, in a binding game must not be able to void their own result.
    has_a_stake = table.is_binding and table.number_of(user_id) is not None
    decides_alone = is_manager and not (has_a_stake and vote is Vote.END)
    if not decides_alone:
        table.seat_of(user_id)
    if vote is Vote.END and not table.is_readable:
        decides_alone = True
    elif vote is Vote.END and table.must_be_played_out and not decides_alone:
        is_alone = table.ranked and table.is_solo
        raise PlayedOutError("ladder-played-out" if is_alone else "play-must-be-played-out")
    if vote is Vote.PAUSE and table.paused:
        _resume(table)
    elif decides_alone:
        _carry(table, vote)
    else:
        if table.vote is not vote:
            # Each vote notifies everyone, and strangers have no manager to turn to.
            if table.terms.matched and table.seat_of(user_id).declined_in == table.deal:
                raise RefusalError("dm-vote-declined")
            table.vote, table.votes = vote, table.votes + 1
            for seat in table.seats:
                seat.agrees = False
        cast(table, user_id, table.votes, agrees=True)


def cast(table: Table, user_id: int, number: int, *, agrees: bool) -> None:
    seat = table.playing_seat_of(user_id)
    if table.vote is None or number != table.votes:
        raise RefusalError("play-vote-closed")
    turns.attend(table, seat)
    seat.agrees, table.vote = agrees, table.vote if agrees else None
    for loser in (each for each in table.players if each.agrees and not agrees):
        loser.declined_in = table.deal
    count(table)
    turns.advance(table)


def leave(table: Table, user_id: int) -> None:
    """Leaving may complete a vote, but cancels one to end a binding game unless they agreed."""
    seat = table.seat_of(user_id)
    if table.vote is Vote.END and table.is_binding and not seat.agrees:
        table.vote = None
    seat.deserted = len(table.players) > 1
    turns.leave(table, seat)
    count(table)


def count(table: Table) -> None:
    if table.vote and any(seat.agrees for seat in table.players) and not table.undecided:
        _carry(table, table.vote)


def _resume(table: Table) -> None:
    table.paused = False
    table.note_activity()
    messages.prompt_again(table)
    turns.advance(table)


def _carry(table: Table, vote: Vote) -> None:
    if vote is Vote.END:
        turns.stop(table, Status.ENDED)
        return
    table.paused, table.thinking, table.vote = True, False, None
    table.note_activity()
    for seat in table.seats:
        clocks.stop(seat)
