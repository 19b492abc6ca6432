"""A computer player that hears of its games, and answers, in MJAI."""

import json

from bot.errors import RefusalError
from bot.riichi.game.actions import Move
from bot.riichi.game.codec import Json
from bot.riichi.mjai.read import LogError
from bot.riichi.mjai.tracker import MjaiTracker
from bot.riichi.mjai.write import write_action
from bot.riichi.players.levels import Level, decide
from bot.riichi.rules import Rules

NO_ACTION: Json = {"type": "none"}


class MjaiPlayer:
    def __init__(self, rules: Rules, level: Level) -> None:
        self._tracker = MjaiTracker(rules)
        self._level = level

    def answer(self, line: str) -> Json:
        """What to do after a JSON array of events, or after one event."""
        self._follow(line)
        if not self._tracker.in_hand:
            return NO_ACTION
        view = self._tracker.view(self._seat())
        if view.decision is None:
            return NO_ACTION
        if not view.decision.actions:
            raise LogError("mjai-no-move")  # After a call that these rules would not have allowed.
        # A riichi is two messages. Once the first has come back, only its discard is left.
        declared = all(action.move is Move.RIICHI for action in view.decision.actions)
        return write_action(decide(view, self._level).action, view)[-1 if declared else 0]

    def _follow(self, line: str) -> None:
        """Reads on past an event that is refused, since a new hand may start later in the line."""
        try:
            events = json.loads(line)
        except (ValueError, RecursionError):
            raise LogError("replay-not-json") from None
        refusal = None
        for event in events if isinstance(events, list) else [events]:
            try:
                self._tracker.feed(event)
            except RefusalError as error:
                refusal = refusal or error
        if refusal:
            raise refusal

    def _seat(self) -> int:
        """`start_game` may not name the seat, and then it is the one whose tiles are shown."""
        players = self._tracker.state.players
        shown = [seat for seat, player in enumerate(players) if player.concealed]
        if self._tracker.seat is None and len(shown) == 1:
            return shown[0]
        if self._tracker.seat is None or self._tracker.seat not in shown:
            raise LogError("mjai-no-seat")
        return self._tracker.seat
