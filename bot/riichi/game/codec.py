"""Events and other values of a game as JSON, and back.

Field names are the stored keys. A new field needs a default; any other change needs a new
`VERSION`, and a reader for the old one.
"""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints

from bot.riichi.game import events
from bot.riichi.game.events import Event
from bot.riichi.tiles import Tile, spell, tile, tiles

VERSION = 1

Json: TypeAlias = dict[str, Any]
_Value = TypeVar("_Value")

_EVENTS: dict[str, type[Event]] = {
    "hand_started": events.HandStarted,
    "drew": events.Drew,
    "discarded": events.Discarded,
    "riichi_accepted": events.RiichiAccepted,
    "melded": events.Melded,
    "indicator_turned": events.IndicatorTurned,
    "won": events.Won,
    "hand_drawn": events.HandDrawn,
    "fouled": events.Fouled,
    "hand_ended": events.HandEnded,
    "game_ended": events.GameEnded,
}
_NAMES = {kind: name for name, kind in _EVENTS.items()}


def event_to_json(event: Event) -> Json:
    return {"type": _NAMES[type(event)], **to_json(event)}


def event_from_json(stored: Json) -> Event:
    return from_json(_EVENTS[stored["type"]], stored)


def to_json(record: object) -> Json:
    """A dataclass or named tuple as a JSON object."""
    kind: Any = type(record)
    stored: Json = _codec(kind).write(record)
    return stored


def from_json(kind: type[_Value], stored: Json) -> _Value:
    annotation: Any = kind
    record: _Value = _codec(annotation).read(stored)
    return record


class _Codec(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


_PLAIN = _Codec(lambda value: value, lambda stored: stored)


@cache
def _codec(annotation: Any) -> _Codec:
    if annotation is Tile:
        return _Codec(str, tile)
    if annotation == tuple[Tile, ...]:
        return _Codec(spell, tiles)
    if origin := get_origin(annotation):
        return _generic_codec(origin, get_args(annotation))
    if issubclass(annotation, Enum):
        return _Codec(lambda member: member.value, annotation)
    if is_dataclass(annotation) or issubclass(annotation, tuple):
        return _record_codec(annotation)
    return _PLAIN


def _generic_codec(origin: Any, arguments: tuple[Any, ...]) -> _Codec:
    if origin is Mapping:
        return _Codec(dict, dict)
    write, read = _codec(next(each for each in arguments if each is not NoneType))
    if origin in (Union, UnionType):
        return _Codec(
            lambda value: None if value is None else write(value),
            lambda stored: None if stored is None else read(stored),
        )
    order: Any = partial(sorted, key=str) if origin is frozenset else iter
    return _Codec(lambda row: [*map(write, order(row))], lambda stored: origin(map(read, stored)))


def _record_codec(kind: Any) -> _Codec:
    fields = {name: _codec(annotation) for name, annotation in get_type_hints(kind).items()}
    return _Codec(
        lambda record: {name: codec.write(getattr(record, name)) for name, codec in fields.items()},
        lambda stored: kind(
            **{name: codec.read(stored[name]) for name, codec in fields.items() if name in stored}
        ),
    )
