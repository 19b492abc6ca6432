"""The `tenbou` command. Each module here that defines `command` is a subcommand of that name."""

import atexit
import gc
import importlib
import io
import pkgutil
import sys
from functools import cache
from typing import Any

import click

from bot.cli._common import say
from bot.errors import RefusalError


@cache
def _load(name: str) -> click.Command:
    """What is imported stays for good, so the garbage collector need never look through it."""
    gc.disable()
    try:
        command: click.Command = importlib.import_module(f"{__name__}.{name}").command
    finally:
        gc.freeze()
        gc.enable()
    return command


class _Commands(click.Group):
    """Imports a subcommand only when it is run, so that scoring does not wait for discord.py."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return sorted(name for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in self.list_commands(ctx) else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Listing them imports none."""
        listed = [click.Command(name, help=say(f"cli-{name}")) for name in self.list_commands(ctx)]
        click.Group(commands=listed).format_commands(ctx, formatter)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Where output is redirected, Windows would choose a code page that lacks most tiles."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        # Or Python spends a tenth of a short run looking for garbage on its way out.
        atexit.register(gc.freeze)
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except RefusalError as refusal:
            click.echo(say.refusal(refusal), err=True)
            ctx.exit(1)


@click.group(
    "tenbou",
    cls=_Commands,
    invoke_without_command=True,
    help=say("cli-tenbou"),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="tenbou")
@click.pass_context
def main(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        ctx.invoke(_load("run"))
