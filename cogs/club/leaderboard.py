"""/leaderboard."""

from typing import Any, cast

import discord
from discord import app_commands

from bot.club.rankings import BoardRules, Period
from bot.club.service import Club
from bot.errors import RefusalError
from bot.quiz.service import Quizzes
from bot.text import Words
from bot.text.game.rows import dotted
from cogs.club.boards import (
    BoardKind,
    BoardPage,
    BoardRequest,
    BoardRow,
    board_name,
    quiz_page,
    results_page,
)
from cogs.club.guest_screens import guests_button
from cogs.club.options import BestGames, ClubCog, MinGames, Ordinal
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    button,
    choices,
    command,
    control,
    custom_id,
    edit,
    in_servers,
    require_server,
    selected,
    send,
)
from cogs.common.controls import known
from cogs.common.fitting import content
from cogs.common.members import TABLE_SIZES, Typed
from cogs.common.paging import page_buttons
from cogs.common.score_sheets import season_name

_PAGE = "leaderboard"
_SWITCH = "leaderboard-of"
_PERIODS: tuple[Period, ...] = ("week", "month")


class LeaderboardCog(ClubCog):
    def __init__(self, club: Club, quizzes: Quizzes) -> None:
        super().__init__(club)
        self.quizzes = quizzes

    @in_servers
    @app_commands.choices(
        board=choices("leaderboard", BoardKind), period=choices("leaderboard", _PERIODS)
    )
    @app_commands.choices(players=TABLE_SIZES)
    @app_commands.autocomplete(season=ClubCog.suggest_seasons)
    @command("leaderboard-command")
    async def leaderboard(
        self,
        interaction: Interaction,
        board: str | None = None,
        season: Typed | None = None,
        page: Ordinal = 1,
        period: str | None = None,
        players: int | None = None,
        min_games: MinGames | None = None,
        best: BestGames | None = None,
    ) -> None:
        guild_id, say = require_server(interaction), (await audience_for(interaction)).say
        chosen = await self.season_named(guild_id, season)
        if period:
            await interaction.response.defer()  # It is counted now, from the results.
        rules = BoardRules(None, players, min_games, best, cast(Period | None, period))
        shown = BoardKind(board) if board else None
        request = BoardRequest(guild_id, interaction.user.id, shown, chosen, page - 1, rules)
        await send(interaction, await self.reply(say, request))

    @control(_PAGE)
    async def turn_page(
        self,
        interaction: Interaction,
        page: int,
        board: BoardKind,
        season_id: int,
        viewer_id: int,
        players: int = 0,
        min_games: int = 0,
        best: int = 0,
        period: str = "",
    ) -> None:
        """Anyone but the person whose board it is gets a copy of their own."""
        guild_id, say = require_server(interaction), (await audience_for(interaction)).say
        known(period, ("", *_PERIODS))
        is_own = interaction.user.id == viewer_id
        if period:
            await interaction.response.defer(ephemeral=not is_own, thinking=not is_own)
        calendar = await self.club.calendar(guild_id)
        season = calendar.numbered(season_id) or calendar.current
        rules = BoardRules(None, players, min_games, best, cast(Period | None, period or None))
        request = BoardRequest(guild_id, interaction.user.id, board, season, page, rules)
        if is_own:
            await edit(interaction, await self.reply(say, request))
        else:
            await send(interaction, await self.reply(say, request), private=True)

    @control(_SWITCH)
    async def switch_board(
        self,
        interaction: Interaction,
        season_id: int,
        viewer_id: int,
        players: int = 0,
        min_games: int = 0,
        best: int = 0,
        period: str = "",
    ) -> None:
        board = next((each for each in BoardKind if each in selected(interaction)), None)
        if board is None:
            raise RefusalError("control-unknown")
        await self.turn_page(
            interaction, 0, board, season_id, viewer_id, players, min_games, best, period
        )

    async def reply(self, say: Words, request: BoardRequest) -> Reply:
        if request.board and request.board.is_quiz:
            page = await quiz_page(self.club, self.quizzes, say, request)
        else:
            page = await results_page(self.club, say, request)
        season, period, ranking = request.season, request.rules.period, page.ranking
        board = BoardKind(ranking.measure) if ranking else request.board or BoardKind.POINTS
        span = say(f"leaderboard-{period}") if period else ""
        whole = season_name(say, season) if not period or (season and season.name) else ""
        lines = [f"## {dotted(board_name(say, board, ranking), whole, span)}"]
        lines += [board_line(say, row, request.viewer_id) for row in page.rows]
        if not page.rows and not (ranking and ranking.unranked) and not (season and season.stale):
            empty = f"leaderboard-empty-{board}"
            lines.append(say(empty if say.has(empty) else "club-no-games"))
        if page.own and page.own not in page.rows:
            lines += ["…", board_line(say, page.own, request.viewer_id)]
        if ranking and ranking.unranked:
            short = say("leaderboard-minimum", games=ranking.min_games, count=len(ranking.unranked))
            lines.append(f"-# {short}")
        if page.total > 1:
            lines.append(f"-# {say('leaderboard-page', page=page.number + 1, pages=page.total)}")
        lines += self.recount_note(say, season)
        return Reply(content(lines), controls=_controls(say, request, board, page))


def board_line(say: Words, row: BoardRow, viewer_id: int) -> str:
    # Not "1.", which Discord would turn into a list and renumber where ranks are shared.
    line = dotted(row.name, row.figures)
    if row.user_id == viewer_id:
        line = f"**{line}** ◀ {say('leaderboard-you')}"
    return f"`{row.rank or '–':>2}` {line}"


def _controls(
    say: Words, request: BoardRequest, board: BoardKind, page: BoardPage
) -> list[discord.ui.Item[Any]]:
    season, ranking = request.season, page.ranking

    def fields(rules: BoardRules) -> tuple[int | str, ...]:
        numbers = rules.players or 0, rules.min_games or 0, rules.best_games or 0
        return season.id if season else 0, request.viewer_id, *numbers, rules.period or ""

    def view(label: str, rules: BoardRules) -> discord.ui.Item[Any]:
        return button(label, _PAGE, 0, board, *fields(rules))

    rules, has_next = request.rules, page.number + 1 < page.total
    controls = page_buttons(say, page.number, has_next, _PAGE, board, *fields(rules))
    if ranking:
        controls += [
            view(say("leaderboard-players", players=size), rules._replace(players=size))
            for size in ranking.table_sizes
            if size != ranking.players
        ][:1]
    if season and season.is_open:
        whole = say("leaderboard-season" if season.name else "season-all-time")
        controls += [
            view(say(f"leaderboard-{period}") if period else whole, rules._replace(period=period))
            for period in (None, *_PERIODS)
            if period != rules.period
        ]
    if any(row.is_guest for row in page.rows):
        controls.append(guests_button(say("guests-me")))
    options = [
        discord.SelectOption(
            label=say(f"leaderboard-{each}"), value=each.value, default=each is board
        )
        for each in BoardKind
    ]
    return [
        *controls,
        discord.ui.Select(custom_id=custom_id(_SWITCH, *fields(rules)), options=options),
    ]
