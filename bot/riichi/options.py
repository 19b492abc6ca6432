"""Rule options as people type them and as they are stored."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property, lru_cache
from typing import Any, Literal, Self, get_args, get_origin

from bot.errors import RefusalError
from bot.riichi.rules import DEFAULT_PRESET, PRESETS, Rules
from bot.riichi.uma import read_uma

LONGEST_VALUE = 200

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
    if len(text) > LONGEST_VALUE:
        raise RefusalError("option-too-long", most=LONGEST_VALUE)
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
class RedFives:
    players: int

    def read(self, name: str, text: str) -> object:
        parts = _SEPARATOR.split(_tidy(text))
        if len(parts) != 3 or not all(re.fullmatch("0*[012]", part) for part in parts):
            example = write_value(_USUAL[self.players].red_fives)
            raise RefusalError(
                "option-numbers", option=name, value=text, count=3, high=2, example=example
            )
        if self.players == 3 and int(parts[0]):
            raise RefusalError("option-no-red-man", value=text)
        return tuple(map(int, parts))


@dataclass(frozen=True)
class UmaOption:
    players: int

    def read(self, _name: str, text: str) -> object:
        return read_uma(_tidy(text), self.players)


@dataclass(frozen=True)
class Oka:
    """First place's prize, in thousands or in points. It is another way to give `return_points`."""

    players: int

    def read(self, _name: str, text: str) -> float:
        typed = re.sub(r"^\+|[,\s](?=\d{3}\b)|k$", "", _tidy(text))
        named = {"none": "0", "false": "0", "true": str(_USUAL[self.players].oka)}
        typed = named.get(_SYNONYMS.get(typed, typed), typed)
        if re.fullmatch(r"\d{1,6}(\.\d)?", typed):
            points = round(float(typed) * (1 if float(typed) >= 1000 else 1000))
            if points <= _POINTS.values[-1] and points % (100 * self.players) == 0:
                return points / 1000
        raise RefusalError("option-oka", value=text, players=self.players, example=named["true"])


Option = OneOf | SomeOf | Number | RedFives | UmaOption

_POINTS = Number(range(1000, 200_001, 100))
_USUAL_PRESET = {3: "tenhou3", 4: DEFAULT_PRESET}
_USUAL = {players: PRESETS[preset] for players, preset in _USUAL_PRESET.items()}
THREE_PLAYER_OPTIONS = ("tsumo_loss", "north")
"""These mean nothing with four."""


def _from_annotation(annotation: Any) -> Option:
    if annotation is bool:
        return OneOf((True, False))
    if get_origin(annotation) is Literal:
        return OneOf(get_args(annotation))
    return SomeOf(get_args(get_args(annotation)[0]))


@cache
def options_for(players: int) -> dict[str, Option]:
    """Every option, with the values that it can take at a table of this size."""
    special: dict[str, Option] = {
        "red_fives": RedFives(players),
        "extra_yakuman": OneOf((1, 0.5, 0.25, 0)),
        "honba_value": OneOf((100 * (players - 1), 500 * (players - 1))),
        "target_points": _POINTS,
        "start_points": _POINTS,
        "return_points": _POINTS,
        "uma": UmaOption(players),
        "yakitori": Number(range(101)),
    }
    if players == 3:
        special["aborts"] = SomeOf(_USUAL[3].aborts)
    return {
        each.name: special.get(each.name) or _from_annotation(each.type)
        for each in fields(Rules)
        if each.name != "players"
    }


OPTIONS = options_for(4)
SETTABLE = (*OPTIONS, "oka")
_RESULT_OPTIONS = ("target_points", "start_points", "return_points", "uma")


def option_named(text: str) -> str:
    name = _as_id(text)
    if name == "players":
        raise RefusalError("option-players")
    if name not in SETTABLE:
        raise RefusalError("option-unknown", option=text, choices=", ".join(SETTABLE))
    return name


def preset_named(text: str) -> str:
    name = _as_id(text).replace("_", "")
    if name not in PRESETS:
        raise RefusalError("preset-unknown", preset=text, choices=", ".join(PRESETS))
    return name


@dataclass(frozen=True)
class RuleChoice:
    """A preset, and the options that someone set on top of it, with their values as typed.

    >>> choice = RuleChoice("tenhou").with_option("uma", "5-15").with_option("oka", "none")
    >>> choice.rules.uma, choice.rules.return_points
    ((15, 5), 25000)
    """

    preset: str = DEFAULT_PRESET
    changes: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def rules(self) -> Rules:
        return self.applied_to(PRESETS[self.preset])

    def applied_to(self, base: Rules) -> Rules:
        """The changes, made to other rules than the preset's."""
        values: dict[str, Any] = {
            name: _read(name, text, base.players) for name, text in self.changes.items()
        }
        start = values.get("start_points", base.start_points)
        if (oka := values.pop("oka", None)) is not None:
            values["return_points"] = start + round(oka * 1000) // base.players
        elif "start_points" in values:
            # Left behind, the return points would make first place pay the oka.
            values.setdefault("return_points", max(start, base.return_points))
        if values.get("return_points", 0) > _POINTS.values[-1]:
            raise RefusalError("option-oka-too-high", high=_POINTS.values[-1])
        return replace(base, **values)

    def with_option(self, option: str, text: str) -> Self:
        """Change one setting. New starting points replace return points that they overtake."""
        choice = self._with(option, text)
        if option_named(option) == "start_points" and choice.rules.oka < 0 <= self.rules.oka:
            return choice._without("return_points")
        return choice

    def with_assignment(self, assignment: str) -> Self:
        """Apply one `OPTION=VALUE` of several that were given together, in any order."""
        option, equals, text = _tidy(assignment).partition("=")
        if not equals:
            raise RefusalError("option-needs-value", option=assignment)
        return self._with(option, text)

    def for_players(self, players: int) -> "RuleChoice":
        """These rules at a table of that size, whose own preset gives the points and the uma."""
        rules = self.rules
        if players == rules.players:
            return self
        preset = _counterpart(self.preset, players)
        usual, usual_before = PRESETS[preset], _USUAL[rules.players]
        values = {name: getattr(rules, name) for name in OPTIONS if name not in _RESULT_OPTIONS}
        _, pin, sou = rules.red_fives
        values["red_fives"] = (0 if players == 3 else min(pin, sou), pin, sou)
        values["honba_value"] = rules.honba_value // (rules.players - 1) * (players - 1)
        values["aborts"] = tuple(
            each
            for each in usual.aborts
            if each in rules.aborts or (rules.aborts and each not in usual_before.aborts)
        )
        if rules.riichi_min_tiles == rules.players:
            values["riichi_min_tiles"] = players
        changed = {name: value for name, value in values.items() if value != getattr(usual, name)}
        return RuleChoice(preset, {name: write_value(value) for name, value in changed.items()})

    def _with(self, option: str, text: str) -> Self:
        name = option_named(option)
        value = write_value(_read(name, text, PRESETS[self.preset].players))
        kept = self._without("return_points", "oka") if name in ("return_points", "oka") else self
        choice = replace(kept, changes={**kept.changes, name: value})
        _ = choice.rules  # Values that do not go together are refused now, before they are stored.
        return choice

    def _without(self, *names: str) -> Self:
        kept = {name: text for name, text in self.changes.items() if name not in names}
        return replace(self, changes=kept)


def _read(name: str, text: str, players: int) -> object:
    return (Oka(players) if name == "oka" else options_for(players)[name]).read(name, text)


def _counterpart(preset: str, players: int) -> str:
    if players == 4:
        return preset.removesuffix("3")
    return f"{preset}3" if f"{preset}3" in PRESETS else _USUAL_PRESET[3]


def resized(rules: Rules, players: int) -> Rules:
    """The nearest rules for a table of that size."""
    changes = {name: write_value(getattr(rules, name)) for name in OPTIONS}
    return RuleChoice(_USUAL_PRESET[rules.players], changes).for_players(players).rules


def differences(one: Rules, other: Rules) -> list[str]:
    return [name for name in OPTIONS if getattr(one, name) != getattr(other, name)]


def rules_to_json(rules: Rules) -> dict[str, Any]:
    values = {name: getattr(rules, name) for name in ("players", *OPTIONS)}
    return {name: list(each) if isinstance(each, tuple) else each for name, each in values.items()}


def rules_from_json(stored: Mapping[str, Any]) -> Rules:
    """Check every value. An option added since the rules were stored takes its default."""
    return _read_stored(json.dumps(dict(stored)))


@lru_cache(maxsize=256)
def _read_stored(text: str) -> Rules:
    typed = {
        name: write_value(tuple(value) if isinstance(value, list) else value)
        for name, value in json.loads(text).items()
    }
    players: Any = OneOf((3, 4)).read("players", typed.pop("players", "4"))
    changes = {option_named(name): value for name, value in typed.items()}
    return RuleChoice(_USUAL_PRESET[players], changes).rules
