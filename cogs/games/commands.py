"""/play."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias, cast, get_args

from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot.errors import RefusalError
from bot.games.match import Match, Pace, Place, Terms, Vote
from bot.games.orders import NewOrders
from bot.games.seat import Calls
from bot.games.votes import PlayedOutError
from bot.matchmaking.model import Wish
from bot.riichi.game.ahead import MOST_TURNS
from bot.riichi.players import DEFAULT_LEVEL, Level
from bot.riichi.rules import Length
from bot.text import Words
from bot.text.rules import with_named_option
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    button,
    choices,
    command,
    control,
    edit,
    is_manager,
    localised,
    preset_choices,
    require_posting,
    send,
)
from cogs.common.button_rows import unwrapped
from cogs.common.rule_options import suggest_options, suggest_values
from cogs.games import board, by_dm
from cogs.games.alerts import show_alerts
from cogs.games.finding import find, leave_queue
from cogs.games.history import show_history
from cogs.games.layout import audience_at, title
from cogs.games.lists import listing, meant, suggest_games
from cogs.games.lobbies import open_lobby
from cogs.games.orders import give_orders
from cogs.games.turns import show_hand, type_move

GameNumber: TypeAlias = app_commands.Range[int, 1]
Computers: TypeAlias = app_commands.Range[int, 0, 3]
TurnsAhead: TypeAlias = app_commands.Range[int, 0, MOST_TURNS]
Players: TypeAlias = app_commands.Range[int, 3, 4]


class Play(commands.GroupCog, group_name="play", group_description=localised("play-command")):
    @app_commands.choices(
        length=choices("rule-length", get_args(Length)),
        rules=preset_choices(),
        pace=choices("play-pace", Pace),
        level=choices("play-level", Level),
    )
    @app_commands.autocomplete(option=suggest_options, value=suggest_values)
    @command("play-command-new")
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
        ahead: TurnsAhead | None = None,
        players: Players | None = None,
    ) -> None:
        if interaction.guild_id:
            await require_posting(interaction)
        if bool(option) != bool(value):
            raise RefusalError("settings-needs-both")
        audience = await audience_for(interaction)
        length = length or audience.choice.changes.get("length", "east")
        choice = audience.choice_or(rules)
        choice = choice.for_players(players or choice.rules.players).with_option("length", length)
        if option and value:
            choice = with_named_option(audience.say, choice, option, value)
        guild_id, channel_id = interaction.guild_id, interaction.channel_id
        terms = Terms(
            place=Place(guild_id, channel_id) if guild_id and channel_id else None,
            preset=choice.preset,
            rules=choice.rules,
            pace=Pace(pace),
            level=Level(level),
            locale=audience.say.locale,
            ahead=ahead,
        )
        await open_lobby(interaction, terms, computers, invite)

    @app_commands.choices(
        pace=choices("play-pace", Pace), length=choices("rule-length", get_args(Length))
    )
    @command("play-command-find")
    async def find(
        self,
        interaction: Interaction,
        pace: str = Pace.DAILY,
        length: str = "east",
        players: Players = 4,
        anywhere: bool | None = None,
    ) -> None:
        wish = Wish(None, Pace(pace), cast(Length, length), players)
        await find(interaction, wish, anywhere=anywhere)

    @command("play-command-join")
    async def join(self, interaction: Interaction, code: str) -> None:
        await by_dm.join_with_code(interaction, code)

    @app_commands.autocomplete(game=suggest_games)
    @command("play-command-hand")
    async def hand(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        try:
            game = await meant(interaction, game, to_play=True)
        except RefusalError as refusal:
            if refusal.reason != "play-which-game":
                raise
            await send(interaction, await listing(interaction), private=True)
        else:
            await show_hand(interaction, game)

    @app_commands.autocomplete(game=suggest_games)
    @command("play-command-move")
    async def move(
        self, interaction: Interaction, move: str, game: GameNumber | None = None
    ) -> None:
        await type_move(interaction, await meant(interaction, game, to_play=True), move)

    @app_commands.choices(calls=choices("orders-calls", Calls))
    @app_commands.autocomplete(game=suggest_games)
    @command("play-command-orders")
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
        auto_kita: bool | None = None,
        coach: bool | None = None,
    ) -> None:
        habits = NewOrders(confirm=confirm, quiet_hours=quiet_hours, zone=timezone, coach=coach)
        new = replace(
            habits,
            auto_win=auto_win,
            calls=calls,
            auto_riichi=auto_riichi,
            auto_kita=auto_kita,
            queue=queue,
        )
        try:
            game = await meant(interaction, game)
        except RefusalError as refusal:
            # Habits belong to no game, so those can be seen and set without one.
            if new != habits or (new == NewOrders() and refusal.reason == "play-which-game"):
                raise
        await send(interaction, await give_orders(interaction, game, new), private=True)

    @command("play-command-list", name="list")
    async def list_games(self, interaction: Interaction) -> None:
        await send(interaction, await listing(interaction), private=True)

    @command("play-command-alerts")
    async def alerts(self, interaction: Interaction) -> None:
        await show_alerts(interaction)

    @control("my-games")
    async def turn_page(self, interaction: Interaction, page: int) -> None:
        await edit(interaction, await listing(interaction, page))

    @app_commands.autocomplete(game=suggest_games)
    @command("play-command-pause")
    async def pause(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        await _propose(interaction, game, Vote.PAUSE)

    @app_commands.autocomplete(game=suggest_games)
    @command("play-command-end")
    async def end(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        await _propose(interaction, game, Vote.END)

    @app_commands.autocomplete(game=suggest_games)
    @command("play-command-leave")
    async def leave(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        if game is None and await leave_queue(interaction):
            return
        game_id = await meant(interaction, game)
        if not await _asks_before_giving_up(interaction, game_id):
            await _leave(interaction, game_id, partial(send, private=True))

    @control("quit")
    async def quit(self, interaction: Interaction, game_id: int) -> None:
        await _leave(interaction, game_id, edit)

    @command("history-command")
    async def history(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        await show_history(interaction, game)

    @control("vote")
    async def vote(self, interaction: Interaction, game_id: int, number: int, agrees: bool) -> None:
        bot = interaction.client
        match = await bot.games.vote(game_id, interaction.user.id, number, agrees=agrees)
        if match.terms.place is None:  # The outbox edits each player's copy.
            await interaction.response.defer()
            return
        say = (await audience_at(bot, match)).say
        reply = board.vote(say, match) if match.vote else _outcome(say, match, "play-declined")
        await edit(interaction, reply)


async def _leave(
    interaction: Interaction,
    game_id: int,
    respond: Callable[[Interaction, Reply], Awaitable[object]],
) -> None:
    before = await interaction.client.games.get(game_id)
    match = await interaction.client.games.leave(game_id, interaction.user.id)
    say = (await audience_for(interaction)).say
    message = "play-left-to-computer" if match.is_playing else "play-left"
    message = "ladder-left" if match.is_playing and match.ranked else message
    await respond(interaction, Reply(say(message, game=title(say, match), counts=match.is_binding)))
    await by_dm.left_lobby(interaction, before)


async def _asks_before_giving_up(interaction: Interaction, game_id: int) -> bool:
    """A try at today's deal cannot be had again, and the command may have meant another game."""
    games = interaction.client.games
    mine = await games.games_of(interaction.user.id)
    if not any(each.id == game_id and each.terms.daily == games.daily.today for each in mine):
        return False
    say = (await audience_for(interaction)).say
    await _offer_to_quit(interaction, say, game_id, say("daily-give-up-ask"), say("daily-give-up"))
    return True


async def _offer_to_quit(
    interaction: Interaction, say: Words, game_id: int, text: str, label: str
) -> None:
    controls = [
        button(label, "quit", game_id, style=ButtonStyle.danger),
        button(say("play-keep-playing"), "my-hand", game_id),
    ]
    await send(interaction, Reply(text, controls=unwrapped(controls)), private=True)


async def _propose(interaction: Interaction, game: int | None, vote: Vote) -> None:
    game_id = await meant(interaction, game, to_manage=True)
    if vote is Vote.END and await _asks_before_giving_up(interaction, game_id):
        return
    manages = interaction.guild_id if is_manager(interaction) else None
    say = (await audience_for(interaction)).say
    try:
        match = await interaction.client.games.propose(game_id, interaction.user.id, vote, manages)
    except PlayedOutError as refusal:
        await _offer_to_quit(interaction, say, game_id, say(refusal.reason), say("play-quit"))
        return
    if match.vote is vote:
        put = "play-vote-put" if match.terms.place else "dm-vote-put"
        await send(interaction, Reply(say(put)), private=True)
    else:
        is_elsewhere = interaction.guild_id != match.terms.guild_id
        private = is_elsewhere or not match.is_playing
        await send(interaction, _outcome(say, match, "play-resumed"), private=private)


def _outcome(say: Words, match: Match, otherwise: str) -> Reply:
    paused = "ladder-paused" if match.ranked else "play-now-paused"
    outcome = paused if match.paused else otherwise
    return Reply(say(outcome if match.is_playing else "play-ended-early", game=title(say, match)))
