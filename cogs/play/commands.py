"""/play."""

from dataclasses import replace
from typing import TypeAlias, get_args

from discord import app_commands
from discord.ext import commands

from bot.errors import RefusalError
from bot.riichi.players import DEFAULT_LEVEL, Level
from bot.riichi.rules import Length
from bot.riichi.tiles import SEATS
from bot.store.game_rows import Calls, GameRow, Motion, Pace
from bot.tables.wishes import Wishes
from bot.text.rules import with_named_option
from cogs.common import (
    Interaction,
    Reply,
    choices,
    localised,
    preset_choices,
    reader_for,
    require_server,
    send,
)
from cogs.common.alarm import now
from cogs.common.rule_options import suggest_options, suggest_values
from cogs.play.finding import listing, meant, suggest_games
from cogs.play.layout import title
from cogs.play.lobbies import Lobbies
from cogs.play.orders import Orders
from cogs.play.turns import Turns
from cogs.play.votes import Votes

GameNumber: TypeAlias = app_commands.Range[int, 1]
Computers: TypeAlias = app_commands.Range[int, 0, SEATS - 1]

_GAME = localised("play-command-game")


class Play(commands.GroupCog, group_name="play", group_description=localised("play-command")):
    def __init__(self, lobbies: Lobbies, turns: Turns, orders: Orders, votes: Votes) -> None:
        self._lobbies, self._turns, self._orders, self._votes = lobbies, turns, orders, votes

    @app_commands.command(description=localised("play-command-new"))
    @app_commands.describe(
        length=localised("play-command-length"),
        rules=localised("play-command-rules"),
        pace=localised("play-command-pace"),
        computers=localised("play-command-computers"),
        level=localised("play-command-level"),
        invite=localised("play-command-invite"),
        option=localised("settings-command-option"),
        value=localised("settings-command-value"),
    )
    @app_commands.choices(
        length=choices("rule-length", get_args(Length)),
        rules=preset_choices(),
        pace=choices("play-pace", Pace),
        level=choices("play-level", Level),
    )
    @app_commands.autocomplete(option=suggest_options, value=suggest_values)
    async def new(
        self,
        interaction: Interaction,
        length: str | None = None,
        rules: str | None = None,
        pace: str = Pace.DAILY,
        computers: Computers = 0,
        level: str = DEFAULT_LEVEL,
        invite: str = "",
        option: str | None = None,
        value: str | None = None,
    ) -> None:
        guild_id = require_server(interaction)
        if bool(option) != bool(value):
            raise RefusalError("settings-needs-both")
        reader = await reader_for(interaction)
        length = length or reader.choice.changes.get("length", "east")
        choice = reader.choice_or(rules).with_option("length", length)
        if option and value:
            choice = with_named_option(reader.say, choice, option, value)
        row = GameRow(
            guild_id=guild_id,
            channel_id=interaction.channel_id or 0,
            host_id=interaction.user.id,
            preset=choice.preset,
            rules=choice.rules,
            pace=Pace(pace),
            level=Level(level),
            locale=reader.say.locale,
            created_at=now(),
            active_at=now(),
        )
        await self._lobbies.open(interaction, row, computers, invite)

    @app_commands.command(description=localised("play-command-hand"))
    @app_commands.describe(game=_GAME)
    @app_commands.autocomplete(game=suggest_games)
    async def hand(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        await self._turns.show_hand(interaction, await meant(interaction, game, to_play=True))

    @app_commands.command(description=localised("play-command-move"))
    @app_commands.describe(move=localised("play-command-typed"), game=_GAME)
    @app_commands.autocomplete(game=suggest_games)
    async def move(
        self, interaction: Interaction, move: str, game: GameNumber | None = None
    ) -> None:
        await self._turns.type_move(interaction, await meant(interaction, game, to_play=True), move)

    @app_commands.command(description=localised("play-command-orders"))
    @app_commands.describe(
        game=_GAME,
        auto_win=localised("play-command-auto_win"),
        calls=localised("play-command-calls"),
        auto_riichi=localised("play-command-auto_riichi"),
        queue=localised("play-command-queue"),
        confirm=localised("play-command-confirm"),
        quiet_hours=localised("play-command-quiet_hours"),
        timezone=localised("play-command-timezone"),
    )
    @app_commands.choices(calls=choices("orders-calls", Calls))
    @app_commands.autocomplete(game=suggest_games)
    async def orders(
        self,
        interaction: Interaction,
        game: GameNumber | None = None,
        auto_win: bool | None = None,
        calls: str | None = None,
        auto_riichi: bool | None = None,
        queue: str | None = None,
        confirm: bool | None = None,
        quiet_hours: str | None = None,
        timezone: str | None = None,
    ) -> None:
        habits = Wishes(confirm=confirm, quiet_hours=quiet_hours, zone=timezone)
        wishes = replace(
            habits, auto_win=auto_win, calls=calls, auto_riichi=auto_riichi, queue=queue
        )
        try:
            game = await meant(interaction, game)
        except RefusalError as refusal:
            # Habits belong to no game, so those can be seen and set without one.
            if wishes != habits or (wishes == Wishes() and refusal.reason == "play-which-game"):
                raise
        await send(interaction, await self._orders.change(interaction, game, wishes), private=True)

    @app_commands.command(name="list", description=localised("play-command-list"))
    async def list_games(self, interaction: Interaction) -> None:
        say, user_id = (await reader_for(interaction)).say, interaction.user.id
        tables = await interaction.client.tables.games_of(user_id)
        await send(interaction, listing(say, tables, user_id), private=True)

    @app_commands.command(description=localised("play-command-pause"))
    @app_commands.describe(game=_GAME)
    @app_commands.autocomplete(game=suggest_games)
    async def pause(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        game_id = await meant(interaction, game, to_manage=True)
        await self._votes.propose(interaction, game_id, Motion.PAUSE)

    @app_commands.command(description=localised("play-command-end"))
    @app_commands.describe(game=_GAME)
    @app_commands.autocomplete(game=suggest_games)
    async def end(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        game_id = await meant(interaction, game, to_manage=True)
        await self._votes.propose(interaction, game_id, Motion.END)

    @app_commands.command(description=localised("play-command-leave"))
    @app_commands.describe(game=_GAME)
    @app_commands.autocomplete(game=suggest_games)
    async def leave(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        game_id = await meant(interaction, game)
        table = await interaction.client.tables.leave(game_id, interaction.user.id, now())
        say = (await reader_for(interaction)).say
        message = "play-left-to-computer" if table.is_playing else "play-left"
        await send(interaction, Reply(say(message, game=title(say, table))), private=True)
