"""Servers' settings and people's preferences, and the audience that the two make."""

from collections.abc import Callable
from dataclasses import asdict, dataclass

from bot.riichi.options import RuleChoice
from bot.store import Database, Tx, memos, settings
from bot.store.settings import Preferences, ServerSettings
from bot.text import Locale, Words

__all__ = ["Audience", "Preferences", "ServerSettings", "Settings", "SettingsData"]


@dataclass(frozen=True)
class Audience:
    """Who is reading: their language, how they like tiles shown, and their server's rules."""

    say: Words
    tile_index: bool
    pictures: bool
    choice: RuleChoice

    def choice_or(self, preset: str | None) -> RuleChoice:
        """The preset named in a command, or else the server's rules."""
        return RuleChoice(preset) if preset else self.choice


class Settings:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def audience(
        self, *, user_id: int | None, guild_id: int | None, discord_locale: str
    ) -> Audience:
        """A person's own language comes first, then their server's, then Discord's.

        Without a user, this is how a channel is addressed.
        """
        async with self._db.reading() as tx:
            server = await settings.server_settings(tx, guild_id)
            own = await settings.preferences(tx, user_id)
        locale = Locale.nearest(own.locale or server.locale or discord_locale)
        tile_index = locale is Locale.EN if own.tile_index is None else own.tile_index
        return Audience(Words(locale), tile_index, own.pictures, server.choice)

    async def server(self, guild_id: int) -> ServerSettings:
        async with self._db.reading() as tx:
            return await settings.server_settings(tx, guild_id)

    async def change_server(
        self, guild_id: int, change: Callable[[ServerSettings], ServerSettings]
    ) -> tuple[ServerSettings, ServerSettings]:
        """Return them as they were, and as they are now."""
        async with self._db.transaction() as tx:
            before = await settings.server_settings(tx, guild_id)
            if (after := change(before)) != before:
                await settings.save_server_settings(tx, guild_id, after)
        return before, after

    async def change_preferences(
        self, user_id: int, change: Callable[[Preferences], Preferences]
    ) -> Preferences:
        async with self._db.transaction() as tx:
            before = await settings.preferences(tx, user_id)
            if (after := change(before)) != before:
                await settings.save_preferences(tx, user_id, after)
        return after

    async def uploaded_commands(self, application_id: int | None) -> str | None:
        """A digest of the commands that Discord was last given."""
        async with self._db.reading() as tx:
            return await memos.recall(tx, f"commands:{application_id}")

    async def note_upload(self, application_id: int | None, digest: str) -> None:
        async with self._db.transaction() as tx:
            await memos.remember(tx, f"commands:{application_id}", digest)


class SettingsData:
    """What `bot.privacy` exports, erases and expires."""

    async def export_user(self, tx: Tx, user_id: int) -> object:
        return asdict(await settings.preferences(tx, user_id))

    async def erase_user(self, tx: Tx, user_id: int, now: float) -> None:
        await settings.delete_preferences(tx, user_id)

    async def servers_with_data(self, tx: Tx) -> set[int]:
        return await settings.servers_with_settings(tx)

    async def expire_server(self, tx: Tx, guild_id: int) -> None:
        await settings.delete_server_settings(tx, guild_id)
