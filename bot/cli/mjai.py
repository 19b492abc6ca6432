"""`tenbou mjai`: a computer player for other people's arenas."""

import json

import click

from bot.cli._common import chosen_rules, rule_options, say
from bot.errors import RefusalError
from bot.riichi.players import DEFAULT_LEVEL, Level
from bot.riichi.players.mjai import NO_ACTION, MjaiPlayer


@click.command("mjai", help=say("cli-mjai"))
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    default=DEFAULT_LEVEL.value,
    show_default=True,
    help=say("mjai-level"),
)
@click.option("--name", default="Tenbou", show_default=True, help=say("mjai-name"))
@click.option("--room", default="default", show_default=True, help=say("mjai-room"))
@rule_options("tenhou")
def command(level: str, name: str, room: str, preset: str, assignments: tuple[str, ...]) -> None:
    rules = chosen_rules(preset, assignments).rules
    player = MjaiPlayer(rules, Level(level), name=name, room=room)
    lines = click.open_file("-", encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            answer = player.answer(line)
        except RefusalError as refusal:
            # The arena is waiting for a line, and the next hand will set things right.
            click.echo(
                say("mjai-bad-line", line=str(number), reason=say.refusal(refusal)), err=True
            )
            answer = NO_ACTION
        click.echo(json.dumps(answer, separators=(",", ":")))
