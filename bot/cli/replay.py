"""`tenbou replay`."""

import json
import reprlib
from collections.abc import Iterator
from typing import Any

import click

from bot.cli._common import rule_options, say
from bot.cli._logs import reading, rule_chooser
from bot.riichi.game.events import GameEnded, HandEnded, HandStarted
from bot.riichi.game.tracker import Tracker
from bot.riichi.mjai.replay import Disagreement, ReplayedGame, replay
from bot.text import game as words


@click.command("replay", help=say("cli-replay"))
@click.argument("file", type=click.File("rb"))
@rule_options()
@click.option("--json", "as_json", is_flag=True, help=say("replay-help-json"))
def command(file: Any, preset: str, assignments: tuple[str, ...], as_json: bool) -> None:
    choose_rules, count = rule_chooser(preset, assignments), 0
    with reading(file) as text:
        for count, game in enumerate(replay(text, choose_rules), start=1):
            lines = map(json.dumps, game.messages()) if as_json else _account(game, count)
            click.echo("\n".join(lines))
            for each in game.disagreements:
                click.echo(_disagreement(each), err=True)
    if not count:
        click.echo(say("replay-empty"), err=True)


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
