"""Looking sentences up in one language, and filling their blanks."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cache, lru_cache
from pathlib import Path

from bot.errors import RefusalError
from bot.riichi.hand import Condition
from bot.riichi.tiles import HONORS, Tile, Wind
from bot.text.markup import Markup, escape, shorten, without_directions
from bot.text.messages import Messages

LONGEST_DETAIL = 600
# Fluent rounds numbers to 28 digits, and aotenjou goes far beyond that.
_LARGEST_NUMBER = 10**15
_LOCALES = Path(__file__).with_name("locales")


class Locale(StrEnum):
    EN = "en"
    ZH_TW = "zh-TW"
    ZH_CN = "zh-CN"
    JA = "ja"

    @classmethod
    @lru_cache(maxsize=64)
    def nearest(cls, code: str) -> "Locale":
        """Our language for a code such as `en-GB` or `zh_HK.UTF-8`; English if we have none."""
        language, *rest = code.lower().split(".")[0].replace("_", "-").split("-")
        if language == "zh":
            return cls.ZH_TW if {"tw", "hk", "mo", "hant"} & set(rest) else cls.ZH_CN
        return next((locale for locale in cls if locale == language), cls.EN)


@cache
def _messages(locale: Locale) -> Messages:
    return Messages(locale, _LOCALES / locale)


@lru_cache(maxsize=4096)
def _format(locale: Locale, message: str, blanks: tuple[tuple[str, str | float], ...]) -> str:
    return _messages(locale).format(message, dict(blanks))


@dataclass(frozen=True, slots=True)
class Words:
    """One language. `Words(Locale.EN)("tile-red", tile="5m")` is "red 5m".

    A blank may be text, a number (printed with commas), a bool or an enum (to select on), a wind,
    a tile, a condition, or a tuple or list of these.
    """

    locale: Locale

    def __call__(self, message: str, /, **blanks: object) -> str:
        filled = tuple((name, self._blank(value)) for name, value in blanks.items())
        return _format(self.locale, message, filled)

    def has(self, message: str) -> bool:
        return message in _messages(self.locale)

    def refusal(self, error: RefusalError, *, markdown: bool = False) -> str:
        """The reason for a refusal. Its details may quote a user, so `markdown` escapes them."""
        details = dict(error.details)
        for name, value in details.items():
            if isinstance(value, str) and not isinstance(value, Enum | Markup):
                quoted = shorten(value, LONGEST_DETAIL)
                details[name] = escape(quoted) if markdown else without_directions(quoted)
        return self(error.reason, **details)

    def join(self, items: Iterable[str]) -> str:
        return self("list-separator").join(items)

    def tile(self, tile: Tile) -> str:
        return _tile_name(self.locale, tile)

    def wind(self, wind: Wind) -> str:
        return self.tile(Tile(wind.kind))

    def _blank(self, value: object) -> str | float:
        match value:
            case Tile():
                return self.tile(value)
            case Wind():
                return self.wind(value)
            case Condition():
                return self(f"yaku-{value}")
            case bool():
                return "true" if value else "false"
            case int() | float():
                return value if abs(value) < _LARGEST_NUMBER else f"{value:,}"
            case tuple() | list():
                return self.join(str(self._blank(each)) for each in value)
        return str(value)


@cache
def _tile_name(locale: Locale, tile: Tile) -> str:
    say = Words(locale)
    if tile.kind in HONORS:
        name = say(f"tile-{Tile(tile.kind)}")
    else:
        name = say(f"tile-{tile.suit}", number=tile.number)
    return say("tile-red", tile=name) if tile.red else name
