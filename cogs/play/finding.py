"""Which game a command means, and a person's list of them."""

from discord import app_commands

from bot.errors import RefusalError
from bot.store import games
from bot.tables.names import raw_names
from bot.tables.table import Table
from bot.text import Words
from bot.text.markup import shorten
from bot.text.play import relative
from cogs.common import Interaction, Reply, button, is_manager, reader_for
from cogs.common.rule_options import LONGEST_SUGGESTION, MOST_SUGGESTIONS
from cogs.play.layout import board_url, fitted, title


def _waits_for(table: Table, user_id: int) -> bool:
    return table.seat_of(user_id).asked is not None and not table.row.paused


async def meant(
    interaction: Interaction, game: int | None, *, to_play: bool = False, to_manage: bool = False
) -> int:
    """The game named, or else the only one that makes sense here. Never a guess between two."""
    if game is not None:
        return game
    mine = await interaction.client.tables.games_of(interaction.user.id)
    here = [table for table in mine if table.row.channel_id == interaction.channel_id]
    candidates = here or mine
    if to_play:
        waiting = [table for table in candidates if _waits_for(table, interaction.user.id)]
        candidates = waiting or [table for table in candidates if table.is_playing] or candidates
    ids = [table.id for table in candidates]
    if to_manage and not here and interaction.guild_id and is_manager(interaction):
        async with interaction.client.db.reading() as tx:
            channels = await games.open_games_in(tx, interaction.guild_id)
        ids = [each for each in channels if channels[each] == interaction.channel_id] or ids
    if not ids:
        raise RefusalError("play-no-games")
    if len(ids) > 1:
        raise RefusalError("play-which-game", games=[*map(str, ids[:MOST_SUGGESTIONS])])
    return ids[0]


def _state(say: Words, table: Table, user_id: int) -> str:
    if not table.is_playing:
        return say("play-state-lobby")
    if table.row.paused:
        return say("play-state-paused")
    return say("play-state-yours" if _waits_for(table, user_id) else "play-state-theirs")


async def suggest_games(interaction: Interaction, current: str) -> list[app_commands.Choice[int]]:
    say, user_id = (await reader_for(interaction)).say, interaction.user.id
    labels = {
        table.id: " · ".join(
            [
                title(say, table),
                _state(say, table, user_id),
                say.join(raw_names(say, table.players)),
            ]
        )
        for table in await interaction.client.tables.games_of(user_id)
    }
    return [
        app_commands.Choice(name=shorten(label, LONGEST_SUGGESTION), value=game_id)
        for game_id, label in labels.items()
        if str(current).casefold() in label.casefold()
    ][:MOST_SUGGESTIONS]


def listing(say: Words, tables: list[Table], user_id: int) -> Reply:
    if not tables:
        return Reply(say("play-no-games"))
    entries = []
    for table in tables:
        state = _state(say, table, user_id)
        if _waits_for(table, user_id):
            deadline = table.seat_of(user_id).deadline
            due = f" {say('play-due', when=relative(deadline))}" if deadline else ""
            state = f"**{state}**{due}"
        entries.append(f"[{title(say, table)}](<{board_url(table)}>) · {state}")
    playing = [table for table in tables if table.is_playing]
    return fitted(entries, None, [button(title(say, each), "my-hand", each.id) for each in playing])
