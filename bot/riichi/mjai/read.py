"""MJAI messages from outside. Each key is checked as it is asked for, and others are ignored."""

import json
import reprlib
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple, Self

from bot.errors import RefusalError
from bot.riichi.game.actions import CALLS, KITA, Action, Move
from bot.riichi.game.state import HandState
from bot.riichi.hand import HAND_SIZE
from bot.riichi.mjai.names import HIDDEN, MELD_MOVES, TILES
from bot.riichi.rules import Length, Rules
from bot.riichi.scoreboard.schedule import Header, rotation_of
from bot.riichi.tiles import NORTH, WINDS_BY_LETTER, Tile, Wind

_LENGTHS: dict[int, Length] = {0: "south", 4: "east"}
_LARGEST_COUNT = 9999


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
        if type(value) is not int or not 0 <= value <= _LARGEST_COUNT:
            raise self.bad(key)
        return value

    def seat(self, players: int, key: str = "actor", default: int | None = None) -> int:
        if default is None:
            self._required(key)
        value = self.number(key, default or 0)
        if value >= players:
            raise self.bad(key)
        return value

    def scores(self, players: int) -> tuple[int, ...]:
        row = self._list("scores", players)
        if any(type(score) is not int for score in row):
            raise self.bad("scores")
        return tuple(row)

    def length(self) -> Length | None:
        """What a `start_game` says by `kyoku_first`, which counts back from a hanchan's end."""
        return _LENGTHS.get(self.number("kyoku_first", 0)) if "kyoku_first" in self else None

    def players(self) -> int:
        """How many a `start_kyoku` deals to."""
        if len(hands := self._list("tehais")) not in (3, 4):
            raise self.bad("tehais")
        return len(hands)

    def header(self, rules: Rules, scores: tuple[int, ...] = ()) -> Header:
        """A `start_kyoku`'s header, with these scores or else the first ones if it gives none."""
        players = rules.players
        if self.players() != players:
            raise LogError("replay-players", count=self.players(), players=players)
        wind = (
            WINDS_BY_LETTER[self.text("bakaze", WINDS_BY_LETTER)] if "bakaze" in self else Wind.EAST
        )
        number = self.number("kyoku", self.seat(players, "oya", 0) + 1)
        if number < 1 or (number > players and rules.length != "east_east"):
            raise self.bad("kyoku")
        rotation = rotation_of(wind, number, rules)
        return Header(
            scores=self.scores(players)
            if "scores" in self
            else scores or (rules.start_points,) * players,
            rotation=rotation,
            round=wind,
            number=number,
            honba=self.number("honba", 0),
            sticks=self.number("kyotaku", 0),
            first_dealer=(self.seat(players, "oya", rotation % players) - rotation) % players,
        )

    def tile(self, key: str = "pai") -> Tile:
        return self._tile(key, self._required(key))

    def tiles(self, key: str) -> tuple[Tile, ...]:
        return tuple(self._tile(key, name) for name in self._list(key))

    def ura(self) -> tuple[Tile, ...]:
        """A win's ura indicators, under any of the keys that programs use."""
        for key in ("ura_markers", "uradora_markers", "uradora_marker"):
            if self.get(key):
                return (self.tile(key),) if isinstance(self.get(key), str) else self.tiles(key)
        return ()

    def hands(self, *, may_hide: bool = False) -> tuple[tuple[Tile, ...], ...]:
        hands = self._list("tehais")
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
            tsumogiri = tile == state.players[self.seat(state.rules.players)].drawn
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

    def kita(self) -> Action:
        if "pai" in self and self.tile() != Tile(NORTH):
            raise self.bad("pai")
        return KITA

    def check_target(self, state: HandState) -> None:
        """A claim may leave out whose tile it takes, but may not name the wrong seat."""
        offer = state.offer
        if offer and self.seat(state.rules.players, "target", offer.seat) != offer.seat:
            raise LogError("replay-wrong-target", seat=offer.seat)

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


class LogLine(NamedTuple):
    """A line that cannot be read is only reported once all before it have been judged."""

    number: int
    content: Message | RefusalError

    @property
    def type(self) -> str | None:
        return self.content.type if isinstance(self.content, Message) else None


def passages(text: Iterable[str]) -> Iterator[list[LogLine]]:
    """The lines in runs, each begun by the start of a game or of a hand."""
    passage: list[LogLine] = []
    for number, written in enumerate(text, start=1):
        if not written.strip():
            continue
        try:
            line = LogLine(number, Message.parse(written))
        except LogError as error:
            passage.append(LogLine(number, error))
            break
        if passage and line.type in ("start_game", "start_kyoku"):
            yield passage
            passage = []
        passage.append(line)
    if passage:
        yield passage
