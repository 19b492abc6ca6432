"""Whom an answer is written for."""

from bot.settings import Audience
from cogs.common.client import Interaction


async def audience_for(interaction: Interaction) -> Audience:
    return await interaction.client.settings.audience(
        user_id=interaction.user.id,
        guild_id=interaction.guild_id,
        discord_locale=interaction.locale.value,
    )
