"""Servers' settings and people's preferences."""

import json
from dataclasses import dataclass, field
from datetime import UTC, tzinfo

from bot.riichi.options import RuleChoice
from bot.store.database import Tx
from bot.zones import zone_of


@dataclass(frozen=True)
class ServerSettings:
    choice: RuleChoice = field(default_factory=RuleChoice)
    locale: str | None = None
    scorekeeper_role: int | None = None
    zone: str | None = None

    @property
    def clock(self) -> tzinfo:
        """What its days are told by."""
        return zone_of(self.zone) if self.zone else UTC


@dataclass(frozen=True)
class Preferences:
    locale: str | None = None
    tile_index: bool | None = None
    pictures: bool = True


async def server_settings(tx: Tx, guild_id: int | None) -> ServerSettings:
    row = await tx.by_key("SELECT * FROM server_settings WHERE guild_id = ?", guild_id)
    if row is None:
        return ServerSettings()
    choice = RuleChoice(row["preset"], json.loads(row["changes"]))
    return ServerSettings(choice, row["locale"], row["scorekeeper_role"], row["zone"])


async def save_server_settings(tx: Tx, guild_id: int, settings: ServerSettings) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO server_settings VALUES (?, ?, ?, ?, ?, ?)",
        guild_id,
        settings.choice.preset,
        json.dumps(settings.choice.changes),
        settings.locale,
        settings.scorekeeper_role,
        settings.zone,
    )


async def delete_server_settings(tx: Tx, guild_id: int) -> None:
    await tx.run("DELETE FROM server_settings WHERE guild_id = ?", guild_id)


async def servers_with_settings(tx: Tx) -> set[int]:
    return {guild_id for (guild_id,) in await tx.all("SELECT guild_id FROM server_settings")}


async def preferences(tx: Tx, user_id: int | None) -> Preferences:
    row = await tx.by_key("SELECT * FROM preferences WHERE user_id = ?", user_id)
    if row is None:
        return Preferences()
    tile_index = None if row["tile_index"] is None else bool(row["tile_index"])
    return Preferences(row["locale"], tile_index, bool(row["pictures"]))


async def save_preferences(tx: Tx, user_id: int, chosen: Preferences) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO preferences VALUES (?, ?, ?, ?)",
        user_id,
        chosen.locale,
        chosen.tile_index,
        chosen.pictures,
    )


async def delete_preferences(tx: Tx, user_id: int) -> None:
    await tx.run("DELETE FROM preferences WHERE user_id = ?", user_id)
