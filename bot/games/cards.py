"""The DMs that show each player the lobby and the votes of a game with no channel."""

from hashlib import sha256

from bot.games.match import Match, Status
from bot.games.seat import Card, Role, Seat


def lobby_is_due(match: Match, seat: Seat) -> bool:
    card = seat.inbox.lobby
    return card is not None and card.version != _lobby_version(match)


def note_lobby(seat: Seat, then: Match, made: int | None) -> None:
    """A new DM is drawn once more, since Discord may have taken it for a repeat of an older one."""
    card = then.seats[seat.number].inbox.lobby
    if card is None or card != seat.inbox.lobby:
        return
    if card.dm and then.status is Status.LOBBY:
        seat.inbox.lobby = Card(card.dm, _lobby_version(then))
    else:
        seat.inbox.lobby = Card(made) if made else None


def _lobby_version(match: Match) -> str:
    facts = match.status, match.terms, match.host_id, [(s.role, s.name) for s in match.seats]
    return sha256(repr(facts).encode()).hexdigest()[:16]


def vote_is_due(match: Match, seat: Seat) -> bool:
    """The DM about the last vote is settled before the next is put."""
    inbox = seat.inbox
    if inbox.vote:
        return inbox.vote.version != _vote_version(match, inbox.votes)
    is_asked = match.vote is not None and seat.role is Role.PLAYER
    return match.terms.place is None and is_asked and inbox.votes != match.votes


def note_vote(seat: Seat, then: Match, made: int | None) -> None:
    inbox, before = seat.inbox, then.seats[seat.number].inbox
    dm, inbox.votes = (before.vote.dm, before.votes) if before.vote else (made, then.votes)
    is_final = then.vote_state(inbox.votes) in ("ended", "closed", "declined")
    inbox.vote = Card(dm, _vote_version(then, inbox.votes)) if dm and not is_final else None


def _vote_version(match: Match, number: int) -> str:
    state = match.vote_state(number)
    return f"{state}{[seat.number for seat in match.undecided]}" if state == "open" else state
