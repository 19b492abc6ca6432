"""Which game a command means, and a person's list of games and open tables."""

from discord import app_commands

from bot.errors import RefusalError
from bot.games.match import Match
from bot.text import Words
from bot.text.markup import shorten
from cogs.common import Interaction, Reply, audience_for, button, is_manager
from cogs.common.button_rows import Button, in_rows
from cogs.common.fitting import fitted
from cogs.common.invite import lacks_bot
from cogs.common.limits import LAST_ROW, LONGEST_SUGGESTION, MOST_SUGGESTIONS, ROW_WIDTH
from cogs.common.paging import nearest_page
from cogs.games.alerts import alerts_button
from cogs.games.layout import due, lines, linked_title, title
from cogs.games.tables import (
    join_button,
    open_queues,
    open_tables,
    queue_button,
    queue_entry,
    table_entry,
)
from cogs.games.tickets import summary

_PER_PAGE, _PER_PAGE_WITH_TABLES = 18, 8


def _waits_for(match: Match, user_id: int) -> bool:
    return match.waits_for(match.seat_of(user_id))


def _is_here(match: Match, interaction: Interaction) -> bool:
    if place := match.terms.place:
        return interaction.channel_id in (place.channel_id, match.board.thread_id)
    return interaction.guild_id is None


async def meant(
    interaction: Interaction, game: int | None, *, to_play: bool = False, to_manage: bool = False
) -> int:
    """The game named, or else the only one that makes sense here. Never a guess between two."""
    if game is not None:
        return game
    mine = await interaction.client.games.games_of(interaction.user.id)
    here = [match for match in mine if _is_here(match, interaction)]
    candidates = here or mine
    if to_play:
        waiting = [match for match in candidates if _waits_for(match, interaction.user.id)]
        candidates = waiting or [match for match in candidates if match.is_playing] or candidates
    ids = [match.id for match in candidates]
    if to_manage and not here and interaction.guild_id and is_manager(interaction):
        games = interaction.client.games
        ids = sorted({*ids, *await games.games_in(interaction.guild_id, interaction.channel_id)})
    if not ids:
        raise RefusalError("play-no-games")
    if len(ids) > 1:
        raise RefusalError("play-which-game", games=[*map(str, ids[:MOST_SUGGESTIONS])])
    return ids[0]


def _state(say: Words, match: Match, user_id: int) -> str:
    if not match.is_playing:
        return say("play-state-lobby")
    if match.paused:
        return say("play-state-paused")
    return say("play-state-yours" if _waits_for(match, user_id) else "play-state-theirs")


async def suggest_games(interaction: Interaction, current: str) -> list[app_commands.Choice[int]]:
    say, user_id = (await audience_for(interaction)).say, interaction.user.id
    suggestions = []
    for match in await interaction.client.games.games_of(user_id):
        names = say.join(seat.name for seat in match.players)
        label = f"{title(say, match)} · {_state(say, match, user_id)} · {names}"
        if str(current).casefold() in label.casefold():
            name = shorten(label, LONGEST_SUGGESTION)
            suggestions.append(app_commands.Choice(name=name, value=match.id))
    return suggestions[:MOST_SUGGESTIONS]


def _own_entry(say: Words, match: Match, user_id: int) -> str:
    state = _state(say, match, user_id)
    if _waits_for(match, user_id):
        state = f"**{state}**{due(say, match, match.seat_of(user_id).clock.deadline)}"
    return f"{linked_title(say, match)} · {state}"


def _arranged(buttons: list[Button], below: list[Button]) -> list[Button]:
    rows = in_rows(buttons)
    if len(rows) > LAST_ROW:
        rows = [buttons[at : at + ROW_WIDTH] for at in range(0, len(buttons), ROW_WIDTH)]
    for number, row in enumerate([*rows, below]):
        for each in row:
            each.row = number
    return buttons + below


async def _queues(interaction: Interaction, say: Words) -> tuple[list[str], list[Button]]:
    """The person's own place, and the server's queue that is nearest to starting."""
    entries, buttons = [], []
    if own := await interaction.client.matchmaking.status_of(interaction.user.id):
        entries.append(lines(say("tables-own-place"), summary(say, own.ticket.wish)))
        buttons.append(button(say("tables-show-place"), "find-place"))
    for wish, waiting in (await open_queues(interaction))[:1]:
        entries.append(queue_entry(say, wish, waiting))
        buttons.append(queue_button(say, wish))
    if entries:
        entries[0] = lines(f"### {say('tables-queues')}", entries[0])
    return entries, buttons


async def listing(interaction: Interaction, page: int = 0) -> Reply:
    """A person's games, and then the tables and the queue that they could join."""
    bot, guild_id, user_id = interaction.client, interaction.guild_id, interaction.user.id
    say = (await audience_for(interaction)).say
    mine, tables = await bot.games.games_of(user_id), await open_tables(interaction)
    matches = mine + tables
    size = _PER_PAGE_WITH_TABLES if tables else _PER_PAGE
    page, pages = nearest_page(page, len(matches), size)
    shown = matches[page * size : (page + 1) * size]
    own = [match for match in shown if user_id in match.by_user_id]
    others = shown[len(own) :]

    entries = [_own_entry(say, match, user_id) for match in own]
    entries += [table_entry(say, match) for match in others]
    if others:
        entries[len(own)] = lines(f"### {say('tables-heading')}", entries[len(own)])
    buttons = [button(title(say, match), "my-hand", match.id) for match in own if match.is_playing]
    buttons += [join_button(say, match) for match in others]
    if page == 0:
        queues, queue_buttons = await _queues(interaction, say)
        entries, buttons = entries + queues, buttons + queue_buttons
    if not entries:
        buttons.append(button(say("help-find"), "find"))
    below = [
        button(say(label), "my-games", to)
        for label, to in (("review-back", page - 1), ("review-next", page + 1))
        if 0 <= to < pages
    ]
    if guild_id and pages == 1 and not lacks_bot(interaction):
        has_asked = await bot.alerts.has_asked(guild_id, user_id)
        below.append(alerts_button(say, guild_id, turn_on=not has_asked))
    return fitted(entries or [say("play-no-games")], None, _arranged(buttons, below))
