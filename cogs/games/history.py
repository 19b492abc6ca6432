"""`/play history`: finished games, each with its log."""

from typing import Any, NamedTuple

import discord
from discord.ext import commands

from bot.errors import RefusalError
from bot.games import records
from bot.games.match import Match
from bot.text import Words, escape
from bot.text import game as words
from bot.text.daily import signed
from bot.text.rules import value_name
from cogs.common import (
    Interaction,
    Reply,
    acknowledge,
    audience_for,
    button,
    control,
    custom_id,
    edit,
    selected,
    send,
)
from cogs.common.fitting import menu
from cogs.games.avoiding import avoid_buttons
from cogs.games.layout import title
from cogs.games.past_games import embed_of, open_game
from cogs.games.replay import replay_button
from cogs.games.review import hand_menu, review_button

_PAGES = range(2**32)


class _Listed(NamedTuple):
    """Which list is shown: the server's games or the reader's own, and which page of them."""

    of_server: bool = False
    page: int = 0


async def show_history(interaction: Interaction, game: int | None) -> None:
    await acknowledge(interaction)
    own = await interaction.client.games.records.page(interaction.user.id, 0)
    listed = _Listed(of_server=not own.entries and interaction.guild_id is not None)
    await send(interaction, await _show(interaction, listed, game), private=True)


class History(commands.Cog):
    @control("history")
    async def turn_to(self, interaction: Interaction, of_server: bool, page: int) -> None:
        await acknowledge(interaction, in_place=True)
        await edit(interaction, await _show(interaction, _Listed(of_server, page), None))

    @control("history-game")
    async def choose_game(self, interaction: Interaction, of_server: bool, page: int) -> None:
        await acknowledge(interaction, in_place=True)
        game = int(selected(interaction)[0])
        await edit(interaction, await _show(interaction, _Listed(of_server, page), game))


async def _show(interaction: Interaction, listed: _Listed, game: int | None) -> Reply:
    """A page of games, with one of them opened: the newest, unless another is named."""
    if listed.page not in _PAGES:
        raise RefusalError("control-unknown")
    user_id, guild_id = interaction.user.id, interaction.guild_id
    say = (await audience_for(interaction)).say
    owner = guild_id if listed.of_server else user_id
    page = await interaction.client.games.records.page(
        owner, listed.page, of_server=listed.of_server
    )
    buttons = _buttons(say, listed, page, in_server=guild_id is not None)
    if game is None and not page.entries:
        return Reply(say("history-none"), controls=buttons)

    game = page.entries[0].id if game is None else game
    record = await open_game(interaction, game)
    listing = words.Section(
        say("history-server" if listed.of_server else "history-own"),
        [_line(say, entry, user_id) for entry in page.entries],
    )
    sections = [listing] if page.entries else []
    sections.append(_details(say, record))
    seat = record.game.number_of(user_id)
    if record.finished_hands():
        buttons.append(replay_button(say, game))
        if seat is not None:
            buttons.append(review_button(say, game))
    return Reply(
        embeds=[embed_of(sections)],
        documents=await record.logs(),
        controls=[
            *buttons,
            *_game_menu(say, listed, page, game, user_id),
            *(() if seat is None else hand_menu(say, record, seat)),
            *(() if seat is None else avoid_buttons(say, record.game)),
        ],
    )


def _title(say: Words, entry: Match) -> str:
    is_daily = entry.terms.daily is not None
    kind = title(say, entry) if is_daily else value_name(say, "length", entry.rules.length)
    return f"{say('history-game', game=str(entry.id))} · {kind}"


def _line(say: Words, entry: Match, user_id: int) -> str:
    date = f"<t:{int(entry.ended_at or 0)}:d>"
    return f"{_title(say, entry)} · {date} · {escape(_outcome(say, entry, user_id))}"


def _outcome(say: Words, entry: Match, user_id: int) -> str:
    if entry.terms.daily is not None and entry.standings:
        (seat,) = (each for each in entry.seats if each.is_person)
        return signed(entry.standings[seat.number].score - entry.rules.start_points)
    return words.outcome(say, entry.standings, entry.names(say), entry.number_of(user_id))


def _details(say: Words, record: records.Record) -> words.Section:
    names = [escape(name) for name in record.game.names(say)]
    if record.game.standings and record.game.terms.daily is not None:
        scores = (each.score - record.game.rules.start_points for each in record.game.standings)
        lines = [f"{name} · {signed(each)}" for name, each in zip(names, scores, strict=True)]
    elif record.game.standings:
        lines = words.standings(say, record.game.standings, names).lines
    else:
        lines = [f"{say.join(names)} · {say('history-ended-early')}"]
    log = say("daily-log-later" if record.is_sealed else "history-log")
    return words.Section(_title(say, record.game), [*lines, f"-# {log}"])


def _game_menu(
    say: Words, listed: _Listed, page: records.Page, shown: int, user_id: int
) -> list[discord.ui.Select[Any]]:
    options = [
        discord.SelectOption(
            label=_title(say, entry),
            description=_outcome(say, entry, user_id),
            value=str(entry.id),
            default=entry.id == shown,
        )
        for entry in page.entries
    ]
    return menu(custom_id("history-game", *listed), say("history-choose"), options, 1)


def _buttons(
    say: Words, listed: _Listed, page: records.Page, *, in_server: bool
) -> list[discord.ui.Button[Any]]:
    ways = {}
    if listed.page:
        ways["history-newer"] = listed._replace(page=listed.page - 1)
    if page.has_older:
        ways["history-older"] = listed._replace(page=listed.page + 1)
    if in_server:
        other = "history-show-own" if listed.of_server else "history-show-server"
        ways[other] = _Listed(not listed.of_server)
    return [button(say(label), "history", *to, row=0) for label, to in ways.items()]
