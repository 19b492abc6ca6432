"""Who is reading: their language, how they like tiles shown, and their server's rules."""

from dataclasses import dataclass

from bot.riichi.options import RuleChoice
from bot.store import Database, settings
from bot.text import Locale, Words
from cogs.common.client import Interaction


@dataclass(frozen=True)
class Audience:
    say: Words
    tile_index: bool
    pictures: bool
    choice: RuleChoice

    def choice_or(self, preset: str | None) -> RuleChoice:
        """The preset named in a command, or else the server's rules."""
        return RuleChoice(preset) if preset else self.choice


async def load_audience(
    db: Database, *, user_id: int | None, guild_id: int | None, discord_locale: str
) -> Audience:
    """A person's own language comes first, then their server's, then Discord's.

    Without a user, this is how a channel is addressed.
    """
    async with db.reading() as tx:
        server = await settings.server_settings(tx, guild_id)
        own = await settings.preferences(tx, user_id)
    locale = Locale.nearest(own.locale or server.locale or discord_locale)
    tile_index = locale is Locale.EN if own.tile_index is None else own.tile_index
    return Audience(Words(locale), tile_index, own.pictures, server.choice)


async def audience_for(interaction: Interaction) -> Audience:
    return await load_audience(
        interaction.client.db,
        user_id=interaction.user.id,
        guild_id=interaction.guild_id,
        discord_locale=interaction.locale.value,
    )
