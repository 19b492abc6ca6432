"""Which message is next due, to a seat or to the channel, and noting that it went.

A player's clock starts only once they have been told.
"""

from enum import Enum, auto
from hashlib import sha256
from typing import NamedTuple

from bot.games import cards, clocks, standing
from bot.games.habits import Habits
from bot.games.match import Match, Status
from bot.games.seat import LOBBY, Dms, LatestScreen, Notice, PlannedDraw, Question, Role, Seat


class ToSeat(Enum):
    RETIRE_PROMPT = auto()
    RESULT = auto()
    GAME_END = auto()
    NOTICE = auto()
    LOBBY = auto()
    VOTE = auto()
    """These two only where there is no channel."""
    SCREEN = auto()
    REDRAW = auto()
    TAKE_BACK = auto()
    MENTION = auto()
    """In the channel, for someone whom DMs do not reach."""


class ToChannel(Enum):
    THREAD = auto()
    RETIRE_BOARD = auto()
    RESULT = auto()
    BOARD = auto()
    VOTE = auto()
    SETTLE_VOTE = auto()
    GAME_END = auto()


class Due(Enum):
    NOTHING = auto()
    UPKEEP = auto()
    """Nobody is kept waiting by it."""
    NEWS = auto()


class Shown(NamedTuple):
    """A screen: the DM that holds it, unless it is a private reply, and the question on it."""

    dm: int | None
    question: Question | None
    offers_ahead: bool = False
    has_table: bool = False
    is_closed: bool = False
    """It shows no hand, since that hand is over."""
    is_unasked: bool = False
    """It answers no tap or command."""


class Reach(NamedTuple):
    """What trying to send a DM showed."""

    dms: Dms
    channel_id: int | None = None


def spent_prompt(match: Match, seat: Seat) -> int | None:
    """A DM whose question or hand is over, and that is not to be redrawn."""
    question, screen = match.question(seat), seat.inbox.screen
    if screen and not standing.is_in_play(match, seat):
        return screen.dm
    kept = screen.dm if screen and not _is_due_a_screen(match, seat) else None
    spent = (dm for dm, asks in seat.inbox.prompts.items() if asks is None or asks != question)
    return next((dm for dm in spent if dm != kept), None)


def last_asked(seat: Seat, dm: int) -> Question | None:
    screen = seat.inbox.screen
    return screen.question if screen and screen.dm == dm else seat.inbox.prompts.get(dm)


def for_seat(match: Match, seat: Seat) -> ToSeat | None:
    """News comes before the upkeep of what was sent earlier."""
    if match.terms.is_on_the_spot:
        return None
    if news := _news_for(match, seat):
        return news
    if standing.is_outdated(match, seat) and not match.thinking:
        return ToSeat.REDRAW
    return ToSeat.TAKE_BACK if standing.lapsed(match, seat) else None


def due(match: Match, seat: Seat) -> Due:
    if not (message := for_seat(match, seat)):
        return Due.NOTHING
    is_awaited = seat.clock.asked not in (None, seat.inbox.alerted)
    is_upkeep = message in (ToSeat.REDRAW, ToSeat.TAKE_BACK) and not is_awaited
    return Due.UPKEEP if is_upkeep else Due.NEWS


def _news_for(match: Match, seat: Seat) -> ToSeat | None:
    inbox = seat.inbox
    if spent_prompt(match, seat):
        return ToSeat.RETIRE_PROMPT
    if cards.lobby_is_due(match, seat):
        return ToSeat.LOBBY
    if cards.vote_is_due(match, seat):
        return ToSeat.VOTE
    if seat.role is Role.PLAYER and inbox.results < match.hands_finished:
        return ToSeat.RESULT
    if not match.is_open:
        has_a_stake = seat.role is Role.PLAYER or (seat.user_id and match.standings)
        return ToSeat.GAME_END if has_a_stake and match.deal != LOBBY and not inbox.ended else None
    if inbox.notices:
        return ToSeat.NOTICE
    if seat.role is not Role.PLAYER or not match.is_playing or match.paused or match.thinking:
        return None
    if _is_due_a_screen(match, seat):
        return ToSeat.SCREEN
    return ToSeat.MENTION if _is_due_a_mention(match, seat) else None


def _is_due_a_screen(match: Match, seat: Seat) -> bool:
    inbox = seat.inbox
    has_news = inbox.deal < match.deal or inbox.reopenings < seat.reopenings
    is_asked = seat.clock.asked not in (None, inbox.alerted)
    is_due = is_asked or (has_news and not seat.is_away)
    return is_due and not match.paused and not standing.is_watching(match, seat)


def is_silent(match: Match, seat: Seat, message: ToSeat) -> bool:
    """A new hand notifies once: by its screen if that asks anything, else by the last result."""
    screen_asks = match.ahead > 0 or seat.clock.asked is not None
    match message:
        case ToSeat.RESULT:
            return screen_asks or match.is_solo or seat.is_away or not match.is_playing
        case ToSeat.SCREEN:
            return (not screen_asks and match.deal > 0) or standing.is_at_the_table(match, seat)
        case ToSeat.NOTICE:
            return seat.inbox.notices[0] is Notice.QUIET_HOURS
        case ToSeat.VOTE:
            return seat.agrees
    return False


def _is_due_a_mention(match: Match, seat: Seat) -> bool:
    """It follows from public facts alone, so that it shows nobody's claim, nor the lack of one."""
    is_unwatched = match.is_solo or match.mover == seat.number
    is_looking = is_unwatched and seat.clock.asked == seat.inbox.seen
    is_news = seat.inbox.mentioned != _position(match) and (match.nudges > 0 or not is_looking)
    is_deal = match.mover is None and (match.deal == 0 or match.ahead > 0) and not match.nudges
    is_for_them = match.may_need(seat) or (is_deal and seat.inbox.dms is not Dms.OPEN)
    return is_news and is_for_them and not match.board.wants_thread


def _position(match: Match) -> str:
    return f"{match.deal}:{match.moves}:{match.nudges}"


def for_channel(match: Match) -> ToChannel | None:
    board = match.board
    if match.terms.place is None:
        return None
    if board.wants_thread:
        return ToChannel.THREAD
    if board.message_id and (board.deal != match.deal or not match.is_open):
        return ToChannel.RETIRE_BOARD
    if board.vote_id and board.vote_state != match.vote_state(board.votes):
        return ToChannel.SETTLE_VOTE
    if board.results < match.hands_finished:
        return ToChannel.RESULT
    if not match.is_open:
        return None if board.ended or match.deal == LOBBY else ToChannel.GAME_END
    if board.version != _board_version(match) and not match.thinking:
        return ToChannel.BOARD
    return ToChannel.VOTE if match.vote and board.votes < match.votes else None


def _board_version(match: Match) -> str:
    """Made of public facts alone, so that not even an edit's timing shows an open claim."""
    facts = [match.deal, match.moves, match.paused, *(f"{s.role}{s.name}" for s in match.seats)]
    if match.status is Status.LOBBY:
        facts += [repr(match.terms), match.counted]
    elif downtime := clocks.downtime(match):
        facts.append(downtime)
    return sha256(repr(facts).encode()).hexdigest()[:16]


def posted(match: Match, then: Match, message: ToChannel, made: int | None) -> None:
    """The channel was sent this about the match as it was `then`, making a message or thread."""
    board = match.board
    match message:
        case ToChannel.THREAD:
            board.wants_thread, board.thread_id = False, made
        case ToChannel.RETIRE_BOARD:
            board.message_id, board.version = None, ""
        case ToChannel.RESULT:
            board.results = then.board.results + 1
        case ToChannel.BOARD:
            board.message_id = made or board.message_id
            board.deal, board.version = then.deal, _board_version(then)
        case ToChannel.VOTE:
            board.votes, board.vote_id, board.vote_state = then.votes, made, "open"
        case ToChannel.SETTLE_VOTE:
            board.vote_state = then.vote_state(then.board.votes)
            board.vote_id = None if board.vote_state in ("ended", "closed") else board.vote_id
        case ToChannel.GAME_END:
            board.ended = True


def sent(match: Match, seat: Seat, then: Match, message: ToSeat, habits: Habits) -> None:
    """A player was sent this about the match as it was `then`, or could not be reached."""
    inbox, before = seat.inbox, then.seats[seat.number]
    match message:
        case ToSeat.RETIRE_PROMPT if spent := spent_prompt(then, before):
            _retired(seat, before, spent)
        case ToSeat.REDRAW if gone := before.inbox.screen:  # Success is noted by `showed`.
            inbox.prompts.pop(gone.dm, None)
            inbox.screen = None if inbox.screen == gone else inbox.screen
        case ToSeat.TAKE_BACK:
            inbox.passing = [it for it in inbox.passing if it != standing.lapsed(then, before)]
        case ToSeat.RESULT:
            inbox.results = before.inbox.results + 1
        case ToSeat.GAME_END:
            inbox.ended = True
        case ToSeat.NOTICE:
            inbox.notices = [each for each in inbox.notices if each != before.inbox.notices[0]]
        case ToSeat.SCREEN:
            if before.clock.asked == seat.clock.asked:
                inbox.alerted = seat.clock.asked
            inbox.screens += 1
            inbox.deal, inbox.reopenings = then.deal, max(inbox.reopenings, before.reopenings)
        case ToSeat.MENTION:
            inbox.mentioned, inbox.told_closed = _position(then), inbox.dms is Dms.CLOSED
            if before.clock.asked == seat.clock.asked:
                clocks.start(match, seat, habits)


def _retired(seat: Seat, before: Seat, spent: int) -> None:
    inbox = seat.inbox
    if inbox.prompts.get(spent, ...) == before.inbox.prompts.get(spent, ...):
        inbox.prompts.pop(spent, None)
    elif spent in inbox.prompts:  # A tap crossed the edit, and either may have come last.
        inbox.prompts[spent] = None
    if inbox.screen and inbox.screen.dm == spent:
        inbox.screen = None
    if inbox.dms is Dms.OPEN and seat.clock.asked not in inbox.prompts.values():
        inbox.alerted = None


def showed(match: Match, seat: Seat, then: Match, shown: Shown, habits: Habits) -> None:
    """The player has their screen before them, as it was `then`."""
    inbox, dm, question = seat.inbox, shown.dm, shown.question
    inbox.reopenings = max(inbox.reopenings, then.seats[seat.number].reopenings)
    inbox.seen_moves = then.moves if then.deal == match.deal else inbox.seen_moves
    # An explanation that nobody asked for may not have been read, and so outlasts a redraw.
    has_met_ahead = shown.offers_ahead or isinstance(question, PlannedDraw)
    inbox.new_to_ahead &= shown.is_unasked or not has_met_ahead
    _note_latest(seat, then, shown)
    if dm and question is None:
        inbox.prompts.pop(dm, None)
    elif dm and dm in then.seats[seat.number].inbox.prompts.keys() - inbox.prompts.keys():
        inbox.prompts[dm] = None  # Retired meanwhile, perhaps overwriting this screen.
        return
    elif dm:
        inbox.prompts[dm] = question
    if question is not None and question == match.question(seat):
        is_unnoticed = shown.is_unasked and standing.is_at_the_table(then, then.seats[seat.number])
        is_new = seat.clock.deadline is None
        inbox.seen = question
        inbox.alerted = question if dm else inbox.alerted
        clocks.start(match, seat, habits)
        if is_unnoticed and is_new:
            standing.alert_later(match, seat)


def _note_latest(seat: Seat, then: Match, shown: Shown) -> None:
    """A screen in another DM leaves the one before to be retired."""
    inbox, before, dm = seat.inbox, then.seats[seat.number], shown.dm
    old = inbox.screen
    if dm is None:
        inbox.screen = old._replace(is_in_view=False) if old else None
        return
    same = old if old and old.dm == dm else None
    if shown.is_closed:
        inbox.screen = None if same else old
        return
    if old and not same and (old.dm < dm or old.dm not in inbox.prompts):
        inbox.prompts[old.dm] = None if old.question == then.question(before) else old.question
    # Two edits crossed, and either may have come last.
    is_crossed = same is not None and same != before.inbox.screen
    inbox.screen = LatestScreen(
        dm,
        then.deal,
        "" if is_crossed else standing.version(then, before),
        then.moves if shown.has_table else None,
        same.question if same and shown.question is None else shown.question,
        same.is_in_view if same and shown.is_unasked else True,
    )


def reached(seat: Seat, then: Match, reach: Reach) -> bool:
    """Note how a DM fared. Say whether that changed, as the seat's default orders depend on it."""
    inbox, was = seat.inbox, (seat.inbox.dms, seat.inbox.secret_dms)
    inbox.channel_id = reach.channel_id or inbox.channel_id
    if _is_secret(then, then.seats[seat.number]):
        inbox.secret_dms = None if reach.dms is inbox.dms else reach.dms
    else:
        inbox.dms, inbox.secret_dms = reach.dms, None
    return (inbox.dms, inbox.secret_dms) != was


def _is_secret(match: Match, seat: Seat) -> bool:
    """Whether the next DM is due only because of the seat's hidden tiles or plan."""
    match for_seat(match, seat):
        case ToSeat.SCREEN:
            return not seat.clock.on_turn and seat.inbox.deal == match.deal
        case ToSeat.NOTICE:
            return not seat.clock.on_turn and seat.inbox.notices[0] is Notice.REMINDER
    return False


def prompt_again(match: Match) -> None:
    """Whoever is waited for is told afresh, and their clock begins again."""
    match.vote, match.votes = None, match.votes + 1
    match.moved_at, match.nudges = match.now.running, 0
    for seat in match.seats:
        seat.inbox.alerted = seat.inbox.seen = None
        seat.inbox.prompts, seat.inbox.mentioned = dict.fromkeys(seat.inbox.prompts), ""
        if screen := seat.inbox.screen:
            seat.inbox.screen = screen._replace(version="")
        clocks.stop(seat)
