"""Events, and any other dataclass or named tuple, as JSON and back.

Field names are the stored keys. A new field needs a default; any other change needs a new
`VERSION`, and a reader for the old one.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar

from cattrs import Converter
from cattrs.cols import (
    is_namedtuple,
    namedtuple_dict_structure_factory,
    namedtuple_dict_unstructure_factory,
)
from cattrs.strategies import configure_union_passthrough

from bot.riichi.game import events
from bot.riichi.game.events import Event
from bot.riichi.options import rules_from_json, rules_to_json
from bot.riichi.rules import Rules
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
    "extracted": events.Extracted,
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
    stored: Json = _CONVERTER.unstructure(record)
    return stored


def from_json(kind: type[_Value], stored: Json) -> _Value:
    return _CONVERTER.structure(stored, kind)


def _converter() -> Converter:
    converter = Converter(
        detailed_validation=False,
        unstruct_collection_overrides={
            tuple: list,
            set: _sorted_as_text,
            frozenset: _sorted_as_text,
        },
    )
    configure_union_passthrough(str | bool | int | float | None, converter)
    converter.register_structure_hook_factory(is_namedtuple, namedtuple_dict_structure_factory)
    converter.register_unstructure_hook_factory(is_namedtuple, namedtuple_dict_unstructure_factory)

    def stored_as(annotation: Any, write: Callable[[Any], Any], read: Callable[[Any], Any]) -> None:
        converter.register_unstructure_hook_func(lambda each: each == annotation, write)
        converter.register_structure_hook_func(
            lambda each: each == annotation, lambda stored, _: read(stored)
        )

    stored_as(Tile, str, tile)
    stored_as(tuple[Tile, ...], spell, tiles)
    stored_as(Rules, rules_to_json, rules_from_json)
    stored_as(Event, event_to_json, event_from_json)
    return converter


def _sorted_as_text(members: Iterable[object]) -> list[object]:
    return sorted(members, key=str)


_CONVERTER = _converter()
