"""`tenbou replay`."""

import gzip
import io
import json
import reprlib
import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import click
from click.core import ParameterSource

from bot.cli._common import chosen_rules, rule_options, say
from bot.riichi.game.events import GameEnded, HandEnded, HandStarted
from bot.riichi.game.tracker import Tracker
from bot.riichi.mjai.replay import Disagreement, ReplayedGame, ReplayError, replay
from bot.riichi.rules import Rules
from bot.text import game as words

_GZIP = b"\x1f\x8b"
_LONGEST_LINE = 1_000_000


@click.command("replay", help=say("replay-help"))
@click.argument("file", type=click.File("rb"))
@rule_options()
@click.option("--json", "as_json", is_flag=True, help=say("replay-help-json"))
@click.pass_context
def command(
    context: click.Context, file: Any, preset: str, assignments: tuple[str, ...], as_json: bool
) -> None:
    choice = chosen_rules(preset, assignments)
    names_preset = context.get_parameter_source("preset") is not ParameterSource.DEFAULT

    def choose_rules(stated: Rules | None) -> Rules:
        """A preset says nothing of how long a game is, so the log's own length outlasts it."""
        if stated is None:
            return choice.rules
        base = replace(choice.rules, length=stated.length) if names_preset else stated
        return choice.applied_to(base)

    count = 0
    try:
        for count, game in enumerate(replay(_lines(file), choose_rules), start=1):
            lines = map(json.dumps, game.messages()) if as_json else _account(game, count)
            click.echo("\n".join(lines))
            for each in game.disagreements:
                click.echo(_disagreement(each), err=True)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        click.echo(say("replay-bad-gzip"), err=True)
        context.exit(1)
    except ReplayError as error:
        reason = say.refusal(error.refusal)
        click.echo(say("replay-at-line", line=str(error.line), reason=reason), err=True)
        context.exit(1)
    if not count:
        click.echo(say("replay-empty"), err=True)


def _lines(file: Any) -> Iterator[str]:
    data = io.BufferedReader(file)
    unpacked: Any = gzip.GzipFile(fileobj=data) if data.peek().startswith(_GZIP) else data
    with io.TextIOWrapper(unpacked, encoding="utf-8-sig", errors="replace") as text:
        while line := text.readline(_LONGEST_LINE):
            yield line


def _disagreement(found: Disagreement) -> str:
    logged, refereed = reprlib.repr(found.logged), reprlib.repr(found.refereed)
    if found.refereed is None:
        reason = say("replay-not-reached", key=found.key, logged=logged)
    else:
        reason = say("replay-disagrees", key=found.key, logged=logged, refereed=refereed)
    return say("replay-at-line", line=str(found.line), reason=reason)


def _account(game: ReplayedGame, number: int) -> Iterator[str]:
    """How each hand ended, and then the game."""
    names = [_name(game, seat) for seat in range(game.rules.players)]
    yield f"=== {say('replay-game', number=number)} ==="
    tracker = Tracker(game.rules)
    for event in game.events:
        tracker.apply(event)
        if isinstance(event, HandStarted):
            yield f"\n--- {words.round_name(say, event.header)} ---"
        elif isinstance(event, HandEnded):
            ending = words.ending(say, tracker.table_view(), names)
            yield from (f"\n{section.text}" for section in ending)
        elif isinstance(event, GameEnded):
            yield f"\n{words.standings(say, event.standings, names).text}\n"
            return
    yield f"\n{say('replay-unfinished')}\n"


def _name(game: ReplayedGame, seat: int) -> str:
    """A name from a log must not be able to drive the terminal."""
    name = " ".join(game.names[seat].split()) if game.names else ""
    return "".join(filter(str.isprintable, name)) or say("replay-seat", seat=seat)
