"""Choosing never to be matched with a player again."""

from typing import Any

import discord
from discord.ext import commands

from bot.errors import RefusalError
from bot.games.match import Match
from bot.text import Words
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    button,
    control,
    custom_id,
    edit,
    selected,
    send,
)
from cogs.common.controls import known
from cogs.games.past_games import open_game


def avoid_buttons(say: Words, match: Match) -> list[discord.ui.Button[Any]]:
    """For a game whose players may not have chosen one another."""
    is_offered = (match.terms.matched or match.terms.place is None) and not match.is_solo
    return [button(say("avoid-button"), "avoid", match.id)] if is_offered else []


async def _menu(interaction: Interaction, game_id: int) -> Reply:
    say, user_id = (await audience_for(interaction)).say, interaction.user.id
    match = (await open_game(interaction, game_id)).game
    if match.number_of(user_id) is None:
        raise RefusalError("play-not-seated")
    avoided = await interaction.client.matchmaking.avoided_in(match)
    options = [
        discord.SelectOption(
            label=seat.name, value=str(seat.number), default=(user_id, other_id) in avoided
        )
        for other_id, seat in match.others_than(user_id).items()
    ]
    if not options:
        raise RefusalError("avoid-nobody")
    menu: discord.ui.Select[Any] = discord.ui.Select(
        custom_id=custom_id("avoid-seats", game_id),
        placeholder=say("avoid-choose"),
        options=options,
        min_values=0,
        max_values=len(options),
    )
    return Reply(say("avoid-ask", count=sum(each.default for each in options)), controls=[menu])


class Avoiding(commands.Cog):
    @control("avoid")
    async def ask(self, interaction: Interaction, game_id: int) -> None:
        await send(interaction, await _menu(interaction, game_id), private=True)

    @control("avoid-seats")
    async def choose(self, interaction: Interaction, game_id: int) -> None:
        seats = [int(known(each, [*"0123"])) for each in selected(interaction)]
        await interaction.client.matchmaking.avoid(game_id, interaction.user.id, seats)
        await edit(interaction, await _menu(interaction, game_id))
