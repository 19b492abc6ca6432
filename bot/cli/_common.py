"""What the terminal commands share."""

import codecs
import io
import os
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar, cast

import click

from bot.riichi.options import RuleChoice, preset_named
from bot.riichi.rules import DEFAULT_PRESET
from bot.text import Locale, Words

_F = TypeVar("_F", bound=Callable[..., object])

_CHUNK = 16_384
_LANGUAGE_SETTINGS = ("LC_ALL", "LC_MESSAGES", "LANG")
say = Words(Locale.nearest(next(filter(None, map(os.environ.get, _LANGUAGE_SETTINGS)), "en")))


def arriving_lines() -> Iterator[list[str]]:
    """Standard input, as many whole lines at a time as have come. None waits for the next."""
    stdin = cast(io.BufferedIOBase, click.open_file("-", "rb"))
    utf8 = codecs.getincrementaldecoder("utf-8-sig")("replace")
    decoder, rest = io.IncrementalNewlineDecoder(utf8, translate=True), ""
    while chunk := stdin.read1(_CHUNK):
        first, *others = decoder.decode(chunk).split("\n")
        rest += first
        if others:
            *lines, rest = rest, *others
            yield lines
    if rest := rest + decoder.decode(b"", final=True):
        yield rest.removesuffix("\n").split("\n")


def rule_options(default: str = DEFAULT_PRESET) -> Callable[[_F], _F]:
    """Add `--rules` and `--set`, which arrive as `preset` and `assignments`."""
    preset = click.option(
        "--rules",
        "preset",
        default=default,
        show_default=True,
        metavar="PRESET",
        help=say("cli-rules"),
    )
    assignments = click.option(
        "--set", "assignments", multiple=True, metavar="OPTION=VALUE", help=say("cli-set")
    )
    return lambda command: preset(assignments(command))


def chosen_rules(preset: str, assignments: Iterable[str]) -> RuleChoice:
    choice = RuleChoice(preset_named(preset))
    for assignment in assignments:
        choice = choice.with_assignment(assignment)
    return choice
