"""Buttons, selects and modals that outlive a restart.

A control's `custom_id` is `prefix:field:field`. It holds all that its handler needs, so no view is
kept in memory. Ids already sent must keep working: add fields at the end, with defaults.
"""

import inspect
from collections.abc import Awaitable, Callable, Container
from typing import Any, TypeAlias, TypeVar

import discord
from discord.ext import commands

from bot.errors import RefusalError
from cogs.common.client import Interaction
from cogs.common.limits import LONGEST_ID

_SQLITE_INTEGERS = range(-(2**63), 2**63)

Handler: TypeAlias = Callable[..., Awaitable[None]]
_F = TypeVar("_F", str, int)
_H = TypeVar("_H", bound=Handler)

_prefixes: dict[Handler, str] = {}


def control(prefix: str) -> Callable[[_H], _H]:
    """Mark a cog's method `(self, interaction, *fields)` as the handler for a prefix.

    Each field is annotated `str`, `int`, `bool` or an enum. Only the last may hold a colon.
    """

    def mark(handler: _H) -> _H:
        _prefixes[handler] = prefix
        return handler

    return mark


def custom_id(prefix: str, *fields: str | int) -> str:
    parts = (str(int(field)) if isinstance(field, int) else field for field in fields)
    text = f"{prefix}:{':'.join(parts)}"
    if len(text) > LONGEST_ID:
        raise ValueError(f"a {prefix} custom_id has {len(text)} characters")
    return text


def button(
    label: str,
    prefix: str,
    *fields: str | int,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    emoji: str | discord.PartialEmoji | None = None,
    row: int | None = None,
    disabled: bool = False,
) -> discord.ui.Button[Any]:
    return discord.ui.Button(
        label=label,
        custom_id=custom_id(prefix, *fields),
        style=style,
        emoji=emoji,
        row=row,
        disabled=disabled,
    )


def known(field: _F, among: Container[_F]) -> _F:
    """Refuse a field that none of our controls could have held."""
    if field not in among:
        raise RefusalError("control-unknown")
    return field


def selected(interaction: Interaction) -> list[str]:
    """The values picked in a select."""
    data: dict[str, Any] = dict(interaction.data or {})
    return list(data.get("values", ()))


def _read_field(text: str, kind: type[Any]) -> object:
    if not issubclass(kind, int):
        return kind(text)
    if int(text) not in _SQLITE_INTEGERS:
        raise ValueError(text)
    return kind(int(text))


class Router:
    """Finds the handler that a `custom_id` names, and reads its fields."""

    def __init__(self) -> None:
        self._routes: dict[str, tuple[Handler, inspect.Signature]] = {}

    @property
    def prefixes(self) -> list[str]:
        return list(self._routes)

    def add(self, cog: commands.Cog) -> None:
        for name, function in inspect.getmembers(type(cog), inspect.isfunction):
            if (prefix := _prefixes.get(function)) is None:
                continue
            if prefix in self._routes:
                raise ValueError(f"two handlers for {prefix}")
            handler = getattr(cog, name)
            self._routes[prefix] = handler, inspect.signature(handler, eval_str=True)

    def resolve(self, text: str) -> tuple[Handler, list[object]]:
        prefix, _, rest = text.partition(":")
        try:
            handler, signature = self._routes[prefix]
            _, *parameters = signature.parameters.values()
            parts = rest.split(":", len(parameters) - 1) if parameters else []
            signature.bind(None, *parts)
            return handler, [
                _read_field(part, parameter.annotation)
                for part, parameter in zip(parts, parameters, strict=False)
            ]
        except (KeyError, TypeError, ValueError):
            raise RefusalError("control-unknown") from None
