"""/help."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.text import Words
from cogs.common import (
    Interaction,
    Reply,
    anywhere,
    audience_for,
    button,
    choices,
    command,
    control,
    custom_id,
    edit,
    selected,
    send,
)
from cogs.common.button_rows import Button

TOPICS = ("start", "notation", "play", "quiz", "club", "event")


def _doors(say: Words) -> list[Button]:
    """Each is answered by its own feature's cog."""
    return [
        button(say("help-play"), "play-easy", style=discord.ButtonStyle.primary, row=0),
        button(say("help-find"), "find", style=discord.ButtonStyle.primary, row=0),
        button(say("daily-play"), "daily", style=discord.ButtonStyle.success, row=1),
        button(say("help-score"), "score-start", row=1),
        button(say("help-learn"), "learn", "", row=1),
    ]


def _page(say: Words, topic: str) -> Reply:
    options = [
        discord.SelectOption(label=say(f"help-topic-{each}"), value=each, default=each == topic)
        for each in TOPICS
    ]
    doors = _doors(say) if topic == TOPICS[0] else []
    return Reply(
        f"## {say(f'help-topic-{topic}')}\n{say(f'help-page-{topic}')}",
        controls=[*doors, discord.ui.Select(custom_id=custom_id("help"), options=options)],
    )


class HelpCog(commands.Cog):
    @anywhere
    @app_commands.choices(topic=choices("help-topic", TOPICS))
    @command("help-command")
    async def help(self, interaction: Interaction, topic: str = TOPICS[0]) -> None:
        await send(interaction, _page((await audience_for(interaction)).say, topic), private=True)

    @control("help")
    async def turn_page(self, interaction: Interaction) -> None:
        say = (await audience_for(interaction)).say
        await edit(interaction, _page(say, selected(interaction)[0]))
