"""MJAI messages from outside. Each key is checked as it is asked for, and others are ignored."""

import json
import reprlib
from collections.abc import Collection
from typing import Any, Self

from bot.errors import RefusalError
from bot.riichi.game.actions import CALLS, Action, Move
from bot.riichi.game.state import HandState
from bot.riichi.hand import HAND_SIZE
from bot.riichi.mjai.names import HIDDEN, MELD_MOVES, TILES
from bot.riichi.tiles import SEATS, Tile


class LogError(RefusalError):
    """A message that cannot be read, or that does not fit those before it."""


class Message:
    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise LogError("replay-not-an-event")
        self._fields: dict[str, Any] = fields
        self.type = self.text("type")

    @classmethod
    def parse(cls, line: str) -> Self:
        try:
            return cls(json.loads(line))
        except (ValueError, RecursionError):
            raise LogError("replay-not-json") from None

    def __contains__(self, key: str) -> bool:
        return self._fields.get(key) is not None

    def get(self, key: str) -> object:
        """A value that is optional and unchecked."""
        return self._fields.get(key)

    def text(self, key: str, among: Collection[str] | None = None) -> str:
        value = self._required(key)
        if not isinstance(value, str) or (among is not None and value not in among):
            raise self.bad(key)
        return value

    def number(self, key: str, default: int) -> int:
        value = self._fields[key] if key in self else default
        if type(value) is not int or value < 0:
            raise self.bad(key)
        return value

    def seat(self, key: str = "actor", default: int | None = None) -> int:
        if default is None:
            self._required(key)
        value = self.number(key, default or 0)
        if value >= SEATS:
            raise self.bad(key)
        return value

    def scores(self, default: int) -> tuple[int, ...]:
        row = self._list("scores", SEATS) if "scores" in self else [default] * SEATS
        if any(type(score) is not int for score in row):
            raise self.bad("scores")
        return tuple(row)

    def tile(self, key: str = "pai") -> Tile:
        return self._tile(key, self._required(key))

    def tiles(self, key: str) -> tuple[Tile, ...]:
        return tuple(self._tile(key, name) for name in self._list(key))

    def hands(self, *, may_hide: bool = False) -> tuple[tuple[Tile, ...], ...]:
        hands = self._list("tehais", SEATS)
        if not all(isinstance(hand, list) and len(hand) == HAND_SIZE for hand in hands):
            raise LogError("replay-hand-size", count=HAND_SIZE)
        return tuple(
            ()
            if may_hide and hand == [HIDDEN] * HAND_SIZE
            else tuple(sorted(self._tile("tehais", name) for name in hand))
            for hand in hands
        )

    def discard(self, state: HandState, *, riichi: bool) -> Action:
        tile = self.tile()
        tsumogiri = self.get("tsumogiri")
        if tsumogiri is None:
            tsumogiri = tile == state.players[self.seat()].drawn
        if not isinstance(tsumogiri, bool):
            raise self.bad("tsumogiri")
        return Action(Move.RIICHI if riichi else Move.DISCARD, tile, tsumogiri=tsumogiri)

    def meld(self, state: HandState) -> Action:
        move = MELD_MOVES[self.type]
        if move is Move.ADDED_KAN:
            return Action(move, self.tile())
        consumed = tuple(sorted(self.tiles("consumed")))
        if not 0 < len(consumed) <= HAND_SIZE:
            raise self.bad("consumed")
        if move not in CALLS:
            return Action(move, consumed=consumed)
        self.check_target(state)
        return Action(move, self.tile(), consumed)

    def check_target(self, state: HandState) -> None:
        """A claim may leave out whose tile it takes, but may not name the wrong seat."""
        if state.offer and self.seat("target", state.offer.seat) != state.offer.seat:
            raise LogError("replay-wrong-target", seat=state.offer.seat)

    def bad(self, key: str) -> LogError:
        return LogError("replay-bad-value", key=key, value=reprlib.repr(self._fields[key]))

    def _required(self, key: str) -> Any:
        if key not in self:
            raise LogError("replay-missing-key", key=key)
        return self._fields[key]

    def _list(self, key: str, length: int | None = None) -> list[Any]:
        value = self._required(key)
        if not isinstance(value, list) or length not in (None, len(value)):
            raise self.bad(key)
        return value

    def _tile(self, key: str, name: object) -> Tile:
        if name == HIDDEN:
            raise LogError("replay-hidden-tile", key=key)
        if not isinstance(name, str) or name not in TILES:
            raise LogError("replay-bad-tile", key=key, value=reprlib.repr(name))
        return TILES[name]
