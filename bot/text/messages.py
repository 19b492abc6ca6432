"""One language's Fluent files, of which only the messages that are used get parsed."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

_ENTRY = re.compile(r"\n(-?[a-zA-Z][\w-]*) *=")
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")
_PLAIN = re.compile(r" *([^{}\n]*[^{}\s])(?:\n(?:#.*)?)*")
"""One line with no blank in it, and then only comments."""


class Messages:
    """Parsing every file takes longer than all the rest of `tenbou score`, and Fluent itself takes
    a quarter of that to load.
    """

    def __init__(self, locale: str, folder: Path) -> None:
        text = "".join(f"\n{file.read_text('utf-8')}" for file in folder.glob("*.ftl"))
        _, *pieces = _ENTRY.split(text)
        self._locale = locale
        self._sources = dict(zip(pieces[::2], pieces[1::2], strict=True))
        self._parsed: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return name in self._sources

    def format(self, name: str, blanks: Mapping[str, str | float]) -> str:
        if plain := _PLAIN.fullmatch(self._sources[name]):
            return plain[1]
        self._parse(name)
        pattern = self._bundle.get_message(name).value
        if pattern is None:
            raise KeyError(name)
        text, errors = self._bundle.format_pattern(pattern, dict(blanks))
        if errors:
            raise ValueError(f"{self._locale} cannot say {name}: {errors[0]}")
        return str(text)

    @cached_property
    def _bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle

        return FluentBundle([self._locale], use_isolating=False)

    def _parse(self, name: str) -> None:
        from fluent.syntax import parse

        if name in self._parsed or name not in self:
            return
        source = self._sources[name]
        for other in _REFERENCE.findall(source):
            self._parse(other)
        self._bundle.add_resource(parse(f"{name} ={source}", with_spans=False))
        self._parsed.add(name)
