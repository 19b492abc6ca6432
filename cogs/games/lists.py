"""Which game a command means, and a person's list of them."""

from discord import app_commands

from bot.errors import RefusalError
from bot.games.match import Match
from bot.text import Words
from bot.text.markup import shorten
from cogs.common import Interaction, Reply, audience_for, button, is_manager
from cogs.common.fitting import fitted
from cogs.common.limits import LAST_ROW, LONGEST_SUGGESTION, MOST_SUGGESTIONS
from cogs.games.layout import due, linked_title, title

_MOST_BUTTONS, _PER_PAGE = 25, 20


def _waits_for(match: Match, user_id: int) -> bool:
    return match.waits_for(match.seat_of(user_id))


async def meant(
    interaction: Interaction, game: int | None, *, to_play: bool = False, to_manage: bool = False
) -> int:
    """The game named, or else the only one that makes sense here. Never a guess between two."""
    if game is not None:
        return game
    mine = await interaction.client.games.games_of(interaction.user.id)
    at = interaction.channel_id
    here = [match for match in mine if at in (match.terms.channel_id, match.board.thread_id)]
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
    labels = {
        match.id: " · ".join(
            [
                title(say, match),
                _state(say, match, user_id),
                say.join(seat.name for seat in match.players),
            ]
        )
        for match in await interaction.client.games.games_of(user_id)
    }
    return [
        app_commands.Choice(name=shorten(label, LONGEST_SUGGESTION), value=game_id)
        for game_id, label in labels.items()
        if str(current).casefold() in label.casefold()
    ][:MOST_SUGGESTIONS]


async def listing(interaction: Interaction, page: int = 0) -> Reply:
    say, user_id = (await audience_for(interaction)).say, interaction.user.id
    matches = await interaction.client.games.games_of(user_id)
    if not matches:
        return Reply(say("play-no-games"))
    size = _MOST_BUTTONS if len(matches) <= _MOST_BUTTONS else _PER_PAGE
    last = (len(matches) - 1) // size
    page = max(0, min(page, last))
    entries, controls = [], []
    for match in matches[page * size : (page + 1) * size]:
        state = _state(say, match, user_id)
        if _waits_for(match, user_id):
            state = f"**{state}**{due(say, match, match.seat_of(user_id).clock.deadline)}"
        entries.append(f"{linked_title(say, match)} · {state}")
        if match.is_playing:
            controls.append(button(title(say, match), "my-hand", match.id))
    for label, to in (("review-back", page - 1), ("review-next", page + 1)):
        if 0 <= to <= last:
            controls.append(button(say(label), "my-games", to, row=LAST_ROW))
    return fitted(entries, None, controls)
