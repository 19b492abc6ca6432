"""A computer player that hears of its games, and answers, in MJAI."""

import json

from bot.errors import RefusalError
from bot.riichi.game.actions import Move
from bot.riichi.game.codec import Json
from bot.riichi.mjai.play import MjaiTracker
from bot.riichi.mjai.read import LogError
from bot.riichi.mjai.write import write_action
from bot.riichi.players.levels import Level, decide
from bot.riichi.rules import Rules

NO_ACTION: Json = {"type": "none"}
# The original server sends each event alone, and takes any answer to these for a foul.
_UNANSWERED = ("dora", "reach_accepted", "ankan", "log", "error")


class MjaiPlayer:
    def __init__(
        self, rules: Rules, level: Level, *, name: str = "Tenbou", room: str = "default"
    ) -> None:
        self._tracker = MjaiTracker(rules)
        self._join: Json = {"type": "join", "name": name, "room": room}
        self._greeted = False
        self._level = level

    def answer(self, line: str) -> Json:
        """What to do after a JSON array of events, or after one event."""
        types = self._follow(line)
        self._greeted |= "hello" in types
        if types[-1:] == ["hello"]:
            return self._join
        if not self._tracker.in_hand or (self._greeted and set(types) <= set(_UNANSWERED)):
            return NO_ACTION
        view = self._tracker.view(self._seat())
        if view.decision is None:
            return NO_ACTION
        if not view.decision.actions:
            raise LogError("mjai-no-move")  # After a call that these rules would not have allowed.
        # A riichi is two messages. Once the first has come back, only its discard is left.
        declared = all(action.move is Move.RIICHI for action in view.decision.actions)
        answer = write_action(decide(view, self._level).action, view)[-1 if declared else 0]
        if self._greeted and answer["type"] == "ryukyoku":
            answer["reason"] = "kyushukyuhai"
        return answer

    def _follow(self, line: str) -> list[str]:
        """The events' types. It reads on past a refused one, since a new hand may follow."""
        try:
            events = json.loads(line)
        except (ValueError, RecursionError):
            raise LogError("replay-not-json") from None
        types, refusal = [], None
        for event in events if isinstance(events, list) else [events]:
            try:
                self._tracker.feed(event)
                types.append(event["type"])
            except RefusalError as error:
                refusal = refusal or error
        if refusal:
            raise refusal
        return types

    def _seat(self) -> int:
        """`start_game` may not name the seat, and then it is the one whose tiles are shown."""
        players = self._tracker.state.players
        shown = [seat for seat, player in enumerate(players) if player.concealed]
        if self._tracker.seat is None and len(shown) == 1:
            return shown[0]
        if self._tracker.seat is None or self._tracker.seat not in shown:
            raise LogError("mjai-no-seat")
        return self._tracker.seat
