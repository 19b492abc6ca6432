"""Which game a command means, and a person's list of them."""

from discord import app_commands

from bot.errors import RefusalError
from bot.games.match import Match
from bot.text import Words
from bot.text.markup import shorten
from cogs.common import Interaction, Reply, audience_for, button, is_manager
from cogs.common.fitting import fitted
from cogs.common.limits import LAST_ROW, LONGEST_SUGGESTION, MOST_BUTTONS, MOST_SUGGESTIONS
from cogs.common.paging import nearest_page
from cogs.games.layout import due, linked_title, title

_PER_PAGE = 20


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
        ids = await games.games_in(interaction.guild_id, interaction.channel_id) or ids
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


async def listing(interaction: Interaction, page: int = 0) -> Reply:
    say, user_id = (await audience_for(interaction)).say, interaction.user.id
    matches = await interaction.client.games.games_of(user_id)
    if not matches:
        return Reply(say("play-no-games"))
    size = MOST_BUTTONS if len(matches) <= MOST_BUTTONS else _PER_PAGE
    page, pages = nearest_page(page, len(matches), size)
    entries, controls = [], []
    for match in matches[page * size : (page + 1) * size]:
        state = _state(say, match, user_id)
        if _waits_for(match, user_id):
            state = f"**{state}**{due(say, match, match.seat_of(user_id).clock.deadline)}"
        entries.append(f"{linked_title(say, match)} · {state}")
        if match.is_playing:
            controls.append(button(title(say, match), "my-hand", match.id))
    for label, to in (("review-back", page - 1), ("review-next", page + 1)):
        if 0 <= to < pages:
            controls.append(button(say(label), "my-games", to, row=LAST_ROW))
    return fitted(entries, None, controls)
