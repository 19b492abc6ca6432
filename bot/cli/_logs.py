"""What the commands that read MJAI logs share."""

import gzip
import io
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import click
from click.core import ParameterSource

from bot.cli._common import chosen_rules, say
from bot.riichi.mjai.replay import ReplayError
from bot.riichi.rules import Rules

_GZIP = b"\x1f\x8b"
_LONGEST_LINE = 1_000_000


@contextmanager
def reading(file: Any) -> Iterator[Iterator[str]]:
    """The lines of a file that may be gzipped. A fault in them is explained, and ends the run."""
    try:
        yield _lines(file)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        click.echo(say("replay-bad-gzip"), err=True)
        raise click.exceptions.Exit(1) from None
    except ReplayError as error:
        reason = say.refusal(error.refusal)
        click.echo(say("replay-at-line", line=str(error.line), reason=reason), err=True)
        raise click.exceptions.Exit(1) from None


def rule_chooser(preset: str, assignments: Iterable[str]) -> Callable[[Rules | None], Rules]:
    """From the rules that a log states, if any, to those that the options ask for."""
    choice = chosen_rules(preset, assignments)
    source = click.get_current_context().get_parameter_source("preset")

    def choose(stated: Rules | None) -> Rules:
        """A preset says nothing of how long a game is, so the log's own length outlasts it."""
        if stated is None:
            return choice.rules
        is_named = source is not ParameterSource.DEFAULT
        return choice.applied_to(
            replace(choice.rules, length=stated.length) if is_named else stated
        )

    return choose


def _lines(file: Any) -> Iterator[str]:
    data = io.BufferedReader(file)
    unpacked: Any = gzip.GzipFile(fileobj=data) if data.peek().startswith(_GZIP) else data
    with io.TextIOWrapper(unpacked, encoding="utf-8-sig", errors="replace") as text:
        while line := text.readline(_LONGEST_LINE):
            yield line
