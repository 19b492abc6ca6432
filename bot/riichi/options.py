"""Rule options as people type them and as they are stored."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from functools import cached_property, lru_cache
from typing import Any, Literal, Self, get_args, get_origin

from bot.errors import RefusalError
from bot.riichi.rules import DEFAULT_PRESET, PRESETS, Rules

_SYNONYMS = {
    word: value
    for value, words in {
        "true": "on yes",
        "false": "off no",
        "east": "tonpuusen tonpuu tonpusen tonpu 東風 东风 東風戦 東風戰 东风战",
        "south": "hanchan 半荘 半莊 半庄 半荘戦 半莊戰 半庄战",
    }.items()
    for word in words.split()
}
_SEPARATOR = re.compile(r"[\s,、;/]+")


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower()


def _as_id(text: str) -> str:
    return re.sub(r"[\s-]+", "_", _tidy(text))


def write_value(value: object) -> str:
    """An option's value as it is typed."""
    match value:
        case tuple():
            return ",".join(map(write_value, value)) or "none"
        case float():
            return f"{value:g}"
    return str(value).lower()


@dataclass(frozen=True)
class OneOf:
    values: tuple[object, ...]

    def read(self, name: str, text: str) -> object:
        typed = re.sub(r"(?<=\d),(?=\d{3}$)|\.0+$", "", _as_id(text))
        for value in self.values:
            if write_value(value) in (typed, _SYNONYMS.get(typed)):
                return value
        choices = ", ".join(map(write_value, self.values))
        raise RefusalError("option-one-of", option=name, value=text, choices=choices)


@dataclass(frozen=True)
class SomeOf:
    values: tuple[str, ...]

    def read(self, name: str, text: str) -> object:
        if _as_id(text) == "all":
            return self.values
        typed = set(_SEPARATOR.split(_tidy(text).replace("-", "_"))) - {""}
        if typed == {"none"}:
            return ()
        if not typed <= set(self.values):
            choices = ", ".join(self.values)
            raise RefusalError("option-some-of", option=name, value=text, choices=choices)
        return tuple(value for value in self.values if value in typed)


@dataclass(frozen=True)
class Number:
    values: range

    def read(self, name: str, text: str) -> object:
        digits = re.sub(r"[,\s](?=\d{3}\b)", "", _tidy(text))
        if re.fullmatch(r"\d{1,9}", digits) and int(digits) in self.values:
            return int(digits)
        low, high, step = self.values[0], self.values[-1], self.values.step
        raise RefusalError("option-number", option=name, value=text, low=low, high=high, step=step)


@dataclass(frozen=True)
class Numbers:
    count: int
    highest: int

    def read(self, name: str, text: str) -> object:
        parts = _SEPARATOR.split(_tidy(text))
        if len(parts) == self.count and all(re.fullmatch(r"\d{1,3}", part) for part in parts):
            numbers = tuple(map(int, parts))
            if max(numbers) <= self.highest:
                return numbers
        raise RefusalError(
            "option-numbers",
            option=name,
            value=text,
            count=self.count,
            high=self.highest,
            example=write_value(getattr(Rules(), name)),
        )


Option = OneOf | SomeOf | Number | Numbers

_POINTS = Number(range(1000, 200_001, 100))
_NUMERIC: dict[str, Option] = {
    "red_fives": Numbers(count=3, highest=2),
    "extra_yakuman": OneOf((1, 0.5, 0.25, 0)),
    "target_points": _POINTS,
    "start_points": _POINTS,
    "return_points": _POINTS,
    "uma": Numbers(count=2, highest=200),
    "yakitori": Number(range(101)),
}


def _from_annotation(annotation: Any) -> Option:
    if annotation is bool:
        return OneOf((True, False))
    if get_origin(annotation) is Literal:
        return OneOf(get_args(annotation))
    return SomeOf(get_args(get_args(annotation)[0]))


OPTIONS: dict[str, Option] = {
    each.name: _NUMERIC.get(each.name) or _from_annotation(each.type) for each in fields(Rules)
}


def option_named(text: str) -> str:
    name = _as_id(text)
    if name not in OPTIONS:
        raise RefusalError("option-unknown", option=text, choices=", ".join(OPTIONS))
    return name


def preset_named(text: str) -> str:
    name = _as_id(text).replace("_", "")
    if name not in PRESETS:
        raise RefusalError("preset-unknown", preset=text, choices=", ".join(PRESETS))
    return name


@dataclass(frozen=True)
class RuleChoice:
    """A preset, and the options that someone set on top of it, with their values as typed."""

    preset: str = DEFAULT_PRESET
    changes: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def rules(self) -> Rules:
        values: dict[str, Any] = {
            name: OPTIONS[name].read(name, text) for name, text in self.changes.items()
        }
        return replace(PRESETS[self.preset], **values)

    def with_option(self, option: str, text: str) -> Self:
        name = option_named(option)
        value = write_value(OPTIONS[name].read(name, text))
        return replace(self, changes={**self.changes, name: value})

    def with_assignment(self, assignment: str) -> Self:
        """Apply text of the form `OPTION=VALUE`."""
        option, equals, text = _tidy(assignment).partition("=")
        if not equals:
            raise RefusalError("option-needs-value", option=assignment)
        return self.with_option(option, text)


def differences(one: Rules, other: Rules) -> list[str]:
    return [name for name in OPTIONS if getattr(one, name) != getattr(other, name)]


def rules_to_json(rules: Rules) -> dict[str, Any]:
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in asdict(rules).items()
    }


def rules_from_json(stored: Mapping[str, Any]) -> Rules:
    """Check every value. An option added since the rules were stored takes its default."""
    return _read_stored(json.dumps(dict(stored)))


@lru_cache(maxsize=256)
def _read_stored(text: str) -> Rules:
    choice = RuleChoice()
    for name, value in json.loads(text).items():
        choice = choice.with_option(
            name, write_value(tuple(value) if isinstance(value, list) else value)
        )
    return choice.rules
