"""One seat's hands from anyone's MJAI log. It is believed, not refereed, so tiles may be hidden."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.errors import RefusalError
from bot.riichi.game.actions import NINE_TERMINALS, PASS, RON, TSUMO, Action
from bot.riichi.game.codec import Json
from bot.riichi.game.state import HandState
from bot.riichi.game.view import SeatView
from bot.riichi.mjai.play import MjaiTracker
from bot.riichi.mjai.read import LogError, LogLine, Message, passages
from bot.riichi.mjai.replay import ReplayError, logged_rules
from bot.riichi.mjai.write import write_action
from bot.riichi.review.moments import PlayedHand
from bot.riichi.review.verdicts import Grade, Verdict
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.tiles import COPIES, Tile

USUAL_PRESET = "tenhou"
"""What other programs play, unless they say otherwise."""

_TRIPLE_RON = ("triple_ron", "sanchaho")


class LoggedHand(NamedTuple):
    game: int
    """Counted from 1."""
    played: PlayedHand
    lines: list[int]
    """For each event, the number of its line."""


def logged_hands(
    text: Iterable[str], seat: int, choose_rules: Callable[[Rules | None], Rules]
) -> Iterator[LoggedHand]:
    """Raises `ReplayError` at a line that no game could hold, after the hands before it."""
    games, opening, tracker = 0, Message({"type": "start_game"}), None
    for passage in passages(text):
        first = passage[0]
        if isinstance(first.content, Message) and first.type == "start_game":
            opening, tracker = first.content, None
        if isinstance(first.content, Message) and first.type == "start_kyoku":
            if tracker is None:
                games, tracker = games + 1, _tracker(opening, first, choose_rules)
            yield _hand(games, tracker, passage, seat)
        else:
            for line in passage:
                _follow(MjaiTracker(Rules()), line, seat)


def write_verdict(verdict: Verdict, view: SeatView) -> Json:
    return {
        "played": _one_action(verdict.played.action, view),
        "best": _one_action(verdict.best.action, view),
        "loss": verdict.loss,
        "mistake": verdict.grade is Grade.MISTAKE,
        "candidates": [
            {
                "action": _one_action(each.action, view),
                "worth": each.worth,
                "deal_in": round(each.risk, 4),
            }
            for each in verdict.candidates
        ],
    }


def _one_action(action: Action, view: SeatView) -> Json:
    """A riichi is one decision here, so its `reach` names the discard too."""
    messages = write_action(action, view)
    return messages[-1] | messages[0]


def _tracker(
    opening: Message, deal: LogLine, choose_rules: Callable[[Rules | None], Rules]
) -> MjaiTracker:
    assert isinstance(deal.content, Message)
    try:
        rules = choose_rules(logged_rules(opening, deal.content.players(), PRESETS[USUAL_PRESET]))
    except RefusalError as refusal:
        raise ReplayError(deal.number, refusal) from None
    return MjaiTracker(rules)


def _hand(game: int, tracker: MjaiTracker, passage: Sequence[LogLine], seat: int) -> LoggedHand:
    lines: list[int] = []
    last = None
    for line in passage:
        last = _follow(tracker, line, seat) or last
        if tracker.in_hand:
            lines += [line.number] * (len(tracker.state.events) - len(lines))
    events = tracker.state.events[: len(lines)]
    return LoggedHand(game, PlayedHand(events, tracker.rules, seat, last=last), lines)


def _follow(tracker: MjaiTracker, line: LogLine, seat: int) -> Action | None:
    """For a result, what it shows that the seat did."""
    try:
        if isinstance(message := line.content, RefusalError):
            raise message
        tracker.read(message)
        if tracker.in_hand:
            _check(tracker, seat)
        elif message.type in ("hora", "ryukyoku") and tracker.has_dealt:
            return _answer(tracker.state, message, seat)
    except RefusalError as refusal:
        raise ReplayError(line.number, refusal) from None
    return None


def _check(tracker: MjaiTracker, seat: int) -> None:
    players = tracker.rules.players
    if seat >= players:
        raise LogError("review-no-such-seat", seat=seat, last=players - 1)
    if not tracker.state.players[seat].concealed:
        raise LogError("review-seat-hidden", seat=seat)
    for kind, count in enumerate(tracker.view(seat).seen()):
        if count > COPIES:
            raise LogError("replay-too-many", tile=Tile(kind), count=COPIES)
        if count and kind not in tracker.rules.kinds:
            raise LogError("replay-not-in-set", tile=Tile(kind))


def _answer(state: HandState, result: Message, seat: int) -> Action | None:
    if result.type == "hora":
        if result.seat(state.rules.players) != seat:
            return None
        return TSUMO if state.draw else RON
    if state.draw:
        return NINE_TERMINALS
    if result.get("reason") in _TRIPLE_RON:
        return RON
    return None if state.tiles_left else PASS
