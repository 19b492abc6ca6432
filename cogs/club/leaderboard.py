"""/leaderboard."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.club.calendar import Calendar
from bot.club.scorekeeper import Scorekeeper
from bot.errors import RefusalError
from bot.text import Words
from bot.text.game.rows import dotted
from cogs.club.boards import Board, Request, Row, read_page
from cogs.club.layout import content, page_buttons, season_name
from cogs.club.options import Number, Typed, described, suggest_seasons
from cogs.common import (
    Interaction,
    Reply,
    choices,
    control,
    custom_id,
    edit,
    in_servers,
    localised,
    reader_for,
    require_server,
    selected,
    send,
)

_PAGE = "leaderboard"
_SWITCH = "leaderboard-of"


class LeaderboardCog(commands.Cog):
    def __init__(self, keeper: Scorekeeper) -> None:
        self.keeper = keeper

    @in_servers
    @app_commands.command(description=localised("leaderboard-command"))
    @app_commands.describe(**described("leaderboard-command", "board", "season", "page"))
    @app_commands.choices(board=choices("leaderboard", Board))
    @app_commands.autocomplete(season=suggest_seasons)
    async def leaderboard(
        self,
        interaction: Interaction,
        board: str = Board.POINTS.value,
        season: Typed | None = None,
        page: Number = 1,
    ) -> None:
        guild_id, say = require_server(interaction), (await reader_for(interaction)).say
        async with self.keeper.db.reading() as tx:
            chosen = (await Calendar.load(tx, guild_id)).find(season)
        request = Request(guild_id, interaction.user.id, Board(board), chosen, page - 1)
        await send(interaction, await self.reply(say, request))

    @control(_PAGE)
    async def turn_page(
        self, interaction: Interaction, page: int, board: Board, season_id: int, viewer_id: int
    ) -> None:
        """Anyone but the person whose board it is gets a copy of their own."""
        guild_id, say = require_server(interaction), (await reader_for(interaction)).say
        async with self.keeper.db.reading() as tx:
            calendar = await Calendar.load(tx, guild_id)
        season = next((each for each in calendar.seasons if each.id == season_id), calendar.current)
        reply = await self.reply(say, Request(guild_id, interaction.user.id, board, season, page))
        if interaction.user.id == viewer_id:
            await edit(interaction, reply)
        else:
            await send(interaction, reply, private=True)

    @control(_SWITCH)
    async def switch_board(self, interaction: Interaction, season_id: int, viewer_id: int) -> None:
        board = next((each for each in Board if each in selected(interaction)), None)
        if board is None:
            raise RefusalError("control-unknown")
        await self.turn_page(interaction, 0, board, season_id, viewer_id)

    async def reply(self, say: Words, request: Request) -> Reply:
        async with self.keeper.db.reading() as tx:
            page = await read_page(tx, say, request)
        board, season = request.board, request.season
        lines = [f"## {dotted(say(f'leaderboard-{board}'), season_name(say, season))}"]
        lines += [_line(say, row, request.viewer_id) for row in page.rows]
        if not page.rows:
            empty = f"leaderboard-empty-{board}"
            lines.append(say(empty if say.has(empty) else "club-no-games"))
        if page.own and page.own not in page.rows:
            lines += ["…", _line(say, page.own, request.viewer_id)]
        if page.total > 1:
            lines.append(f"-# {say('leaderboard-page', page=page.number + 1, pages=page.total)}")
        if season and season.stale:
            self.keeper.resume(season.id)
            lines.append(f"-# {say('club-recounting')}")
        fields = season.id if season else 0, request.viewer_id
        has_next = page.number + 1 < page.total
        buttons = page_buttons(say, page.number, has_next, _PAGE, board, *fields)
        return Reply(content(lines), controls=[*buttons, _switch(say, board, *fields)])


def _line(say: Words, row: Row, viewer_id: int) -> str:
    # Not "1.", which Discord would turn into a list and renumber where ranks are shared.
    line = dotted(row.name, row.figures)
    if row.user_id == viewer_id:
        line = f"**{line}** ◀ {say('leaderboard-you')}"
    return f"`{row.rank:>2}` {line}"


def _switch(say: Words, shown: Board, *fields: int) -> discord.ui.Item[Any]:
    options = [
        discord.SelectOption(
            label=say(f"leaderboard-{board}"), value=board.value, default=board is shown
        )
        for board in Board
    ]
    return discord.ui.Select(custom_id=custom_id(_SWITCH, *fields), options=options)
