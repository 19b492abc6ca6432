"""What results, the history, the review and the replay share."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

import discord

from bot.games import records
from bot.games.match import Match
from bot.riichi.game.perspective import View, seat_of, side_of, table_of, wins
from bot.text import Words, escape
from bot.text import game as words
from bot.text.game.rows import ARROWS
from bot.text.score import fu_matter
from cogs.common import Interaction, button
from cogs.common.fitting import embedded
from cogs.common.limits import MOST_OPTIONS


async def open_game(interaction: Interaction, game: int) -> records.Record:
    """Checked again at every click, since a button may be on a public message."""
    user_id, guild_id = interaction.user.id, interaction.guild_id
    return await interaction.client.games.records.open(game, user_id=user_id, guild_id=guild_id)


def names_from(say: Words, game: Match, seat: int) -> list[str]:
    return words.placed_names([escape(name) for name in game.names(say)], seat)


def fu_buttons(say: Words, game: Match, view: View, row: int) -> list[discord.ui.Button[Any]]:
    """One for each win whose fu count, with an arrow to its winner if there are several."""
    deal, winners = table_of(view).header.deal, wins(view)
    buttons = []
    for won in (won for won in winners if fu_matter(won.score)):
        side = side_of(won.seat, seat_of(view) or 0, game.rules.players)
        arrow = ARROWS[side] if len(winners) > 1 else None
        buttons.append(
            button(say("ending-fu"), "fu", game.id, deal, won.seat, emoji=arrow, row=row)
        )
    return buttons


def embed_of(sections: Iterable[words.Section]) -> discord.Embed:
    """A triple ron, a table in words or aotenjou's numbers can be too long for a plain message."""
    return embedded(section.markdown for section in sections)


def hand_options(
    say: Words,
    hands: Mapping[int, records.PastHand],
    shown: int | None,
    describe: Callable[[int], str],
) -> list[discord.SelectOption]:
    """In a long game, the page of hands that holds the one shown, and a way to each next page."""
    per_page = MOST_OPTIONS if len(hands) <= MOST_OPTIONS else MOST_OPTIONS - 2
    first = (shown or 0) // per_page * per_page
    options = [
        discord.SelectOption(
            label=words.round_name(say, hand.header),
            description=describe(number) or None,
            value=str(number),
            default=number == shown,
        )
        for number, hand in islice(hands.items(), first, first + per_page)
    ]
    if first:
        options.insert(0, discord.SelectOption(label=say("review-earlier"), value=str(first - 1)))
    if first + per_page in hands:
        options.append(discord.SelectOption(label=say("review-later"), value=str(first + per_page)))
    return options
