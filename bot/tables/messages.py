"""Which message is next due, to a seat or to the channel, and noting that it went.

A player's clock starts only once they have been told.
"""

from enum import Enum, auto
from hashlib import sha256
from typing import NamedTuple

from bot.store.players import Habits
from bot.tables import clocks
from bot.tables.match import LOBBY, Match, Seat, Status


class ToSeat(Enum):
    RETIRE_PROMPT = auto()
    NOTICE = auto()
    PROMPT = auto()


class ToChannel(Enum):
    RETIRE_BOARD = auto()
    ENDING = auto()
    BOARD = auto()
    VOTE = auto()
    GAME_END = auto()


class Sent(NamedTuple):
    """Where a DM went."""

    channel_id: int
    message_id: int


def spent_prompt(seat: Seat) -> int | None:
    """A DM whose moves are for a decision that is no longer open."""
    prompts = seat.inbox.prompts
    return next((dm for dm, asks in prompts.items() if not asks or asks != seat.clock.asked), None)


def for_seat(match: Match, seat: Seat) -> ToSeat | None:
    if spent_prompt(seat):
        return ToSeat.RETIRE_PROMPT
    if seat.inbox.notices and match.is_playing:
        return ToSeat.NOTICE
    is_due = match.waits_for(seat) and seat.inbox.alerted != seat.clock.asked
    return ToSeat.PROMPT if is_due else None


def for_channel(match: Match) -> ToChannel | None:
    board = match.board
    if board.message_id and (board.deal != match.deal or not match.is_open):
        return ToChannel.RETIRE_BOARD
    if board.endings < match.deal + (match.status is Status.FINISHED):
        return ToChannel.ENDING
    if not match.is_open:
        return None if board.ended or match.deal == LOBBY else ToChannel.GAME_END
    if board.version != _board_version(match) and not match.thinking:
        return ToChannel.BOARD
    return ToChannel.VOTE if match.vote and board.votes < match.votes else None


def any_due(match: Match) -> bool:
    return bool(for_channel(match)) or any(for_seat(match, seat) for seat in match.seats)


def _board_version(match: Match) -> str:
    """Made of public facts alone, so that not even an edit's timing shows an open claim."""
    facts = [match.deal, match.moves, match.paused, *(f"{s.role}{s.name}" for s in match.seats)]
    if match.status is Status.LOBBY:
        facts += [repr(match.terms), match.counted]
    return sha256(repr(facts).encode()).hexdigest()[:16]


def posted(match: Match, shown: Match, message: ToChannel, message_id: int | None) -> None:
    """The channel was sent this message about the match as it was in `shown`."""
    board = match.board
    match message:
        case ToChannel.RETIRE_BOARD:
            board.message_id, board.version = None, ""
        case ToChannel.ENDING:
            board.endings = shown.board.endings + 1
        case ToChannel.BOARD:
            board.message_id = message_id or board.message_id
            board.deal, board.version = shown.deal, _board_version(shown)
        case ToChannel.VOTE:
            board.votes = shown.votes
        case ToChannel.GAME_END:
            board.ended = True


def sent(
    match: Match, seat: Seat, shown: Seat, message: ToSeat, dm: Sent | None, habits: Habits
) -> None:
    """The same for a player. Without `dm`, they were told as best we could."""
    inbox, asked = seat.inbox, shown.clock.asked
    inbox.channel_id = dm.channel_id if dm else inbox.channel_id
    match message:
        case ToSeat.RETIRE_PROMPT:
            if (spent := spent_prompt(shown)) and spent == spent_prompt(seat):
                del inbox.prompts[spent]
        case ToSeat.NOTICE:
            inbox.notices = [each for each in inbox.notices if each != shown.inbox.notices[0]]
        case ToSeat.PROMPT if dm:
            # A click on it may have come first.
            if dm.message_id not in inbox.prompts:
                showed(match, seat, asked, dm.message_id, habits)
        case ToSeat.PROMPT:
            inbox.alerted = asked
            inbox.told_closed |= inbox.closed and shown.clock.on_turn
            if asked == seat.clock.asked:
                clocks.start(match, seat, habits)


def showed(match: Match, seat: Seat, decision: int | None, dm: int | None, habits: Habits) -> None:
    """The player has this decision, or none, before them: in that DM, or else in a reply."""
    inbox = seat.inbox
    if dm and decision is None:
        inbox.prompts.pop(dm, None)
    elif dm:
        inbox.prompts[dm] = inbox.alerted = decision
    if decision is not None and decision == seat.clock.asked:
        inbox.seen = decision
        clocks.start(match, seat, habits)


def prompt_again(match: Match) -> None:
    """Whoever is waited for is told afresh, and their clock begins again."""
    match.vote, match.votes = None, match.votes + 1
    for seat in match.seats:
        seat.inbox.alerted = seat.inbox.seen = None
        seat.inbox.prompts = dict.fromkeys(seat.inbox.prompts)
        clocks.stop(seat)
