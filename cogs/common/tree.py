"""The command tree: its rate limit, its errors, and keeping Discord's copy up to date."""

import functools
import hashlib
import inspect
import json
import logging
import math
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import Any, ParamSpec

import discord
from discord import app_commands

from bot.errors import RefusalError
from cogs.common.alarm import now
from cogs.common.client import Bot, Interaction
from cogs.common.errors import answer_error
from cogs.common.localising import Translator, localised

log = logging.getLogger(__name__)

COMMANDS_PER_WINDOW = 600
WINDOW_MINUTES = 5

_P = ParamSpec("_P")


def command(
    message: str, /, shared: Mapping[str, str] = {}, *, name: str = discord.utils.MISSING
) -> Callable[[Callable[..., Awaitable[None]]], app_commands.Command[Any, ..., None]]:
    """A slash command, described by this message, and each option by `message-option`.

    `shared` gives the messages of options that are described as in other commands.
    """

    def make(callback: Callable[..., Awaitable[None]]) -> app_commands.Command[Any, ..., None]:
        options = inspect.signature(callback).parameters.keys() - {"self", "interaction"}
        messages = {option: shared.get(option, f"{message}-{option}") for option in options}
        describe = app_commands.describe(**{o: localised(each) for o, each in messages.items()})
        declare = app_commands.command(name=name, description=localised(message))
        return describe(declare(answering_refusals(callback)))

    return make


def answering_refusals(
    callback: Callable[_P, Awaitable[None]],
) -> Callable[_P, Coroutine[Any, Any, None]]:
    """Answer a command's refusals here, so that only faults ever reach `on_error`.

    discord.py cannot mark an error as handled, and whatever watches `on_error`, as simcord and
    error trackers do, would count each refusal as a crash.
    """

    @functools.wraps(callback)
    async def run(*arguments: _P.args, **options: _P.kwargs) -> None:
        try:
            await callback(*arguments, **options)
        except RefusalError as refusal:
            interaction = next(each for each in arguments if isinstance(each, discord.Interaction))
            await answer_error(interaction, refusal)

    return run


class Tree(app_commands.CommandTree[Bot]):
    def __init__(self, client: Bot) -> None:
        super().__init__(client)
        self._window_ends = 0.0
        self._commands_by_user: Counter[int] = Counter()

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        if now() >= self._window_ends:
            self._window_ends = now() + WINDOW_MINUTES * 60
            self._commands_by_user.clear()
        self._commands_by_user[interaction.user.id] += 1
        if self._commands_by_user[interaction.user.id] <= COMMANDS_PER_WINDOW:
            return True
        refusal = RefusalError(
            "command-rate",
            limit=COMMANDS_PER_WINDOW,
            minutes=WINDOW_MINUTES,
            seconds=math.ceil(self._window_ends - now()),
        )
        await answer_error(interaction, refusal)
        return False

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await answer_error(interaction, error)

    async def sync_if_changed(self) -> None:
        """Upload the commands if they differ from the last upload, or Discord has lost any."""
        translator = Translator()
        await self.set_translator(translator)
        ours = self.get_commands()
        payloads = [await command.get_translated_payload(self, translator) for command in ours]
        digest = hashlib.sha256(json.dumps(payloads, sort_keys=True).encode()).hexdigest()
        settings, application_id = self.client.settings, self.client.application_id
        if await settings.uploaded_commands(application_id) == digest:
            theirs = await self.fetch_commands()
            if {command.name for command in theirs} == {command.name for command in ours}:
                self.client.mentions.learn(theirs)
                return
        self.client.mentions.learn(await self.sync())
        await settings.note_upload(application_id, digest)
        log.info("Uploaded %d commands", len(ours))
