"""One language's Fluent files, of which only the messages that are used get parsed."""

import re
from collections.abc import Mapping
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

_ENTRY = re.compile(r"\n(-?[a-zA-Z][\w-]*) *=")
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


class Messages:
    """Parsing every file would take longer than all the rest of `tenbou score`."""

    def __init__(self, locale: str, folder: Path) -> None:
        text = "".join(f"\n{file.read_text('utf-8')}" for file in folder.glob("*.ftl"))
        _, *pieces = _ENTRY.split(text)
        self._sources = dict(zip(pieces[::2], pieces[1::2], strict=True))
        self._parsed: set[str] = set()
        self._bundle = FluentBundle([locale], use_isolating=False)

    def __contains__(self, name: str) -> bool:
        return name in self._sources

    def format(self, name: str, blanks: Mapping[str, str | float]) -> str:
        self._parse(name)
        pattern = self._bundle.get_message(name).value
        if pattern is None:
            raise KeyError(name)
        text, errors = self._bundle.format_pattern(pattern, dict(blanks))
        if errors:
            raise ValueError(f"{self._bundle.locales[0]} cannot say {name}: {errors[0]}")
        return str(text)

    def _parse(self, name: str) -> None:
        if name in self._parsed or name not in self:
            return
        source = self._sources[name]
        for other in _REFERENCE.findall(source):
            self._parse(other)
        self._bundle.add_resource(FluentParser(with_spans=False).parse(f"{name} ={source}"))
        self._parsed.add(name)
