"""What the history, the review and the replay share."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice

import discord

from bot.errors import RefusalError
from bot.games import records
from bot.text import Words, escape
from bot.text import game as words
from cogs.common import Interaction
from cogs.common.fitting import embedded
from cogs.common.limits import MOST_OPTIONS


async def open_game(interaction: Interaction, game: int) -> records.Record:
    """Checked again at every click, since a button may be on a public message."""
    user_id, guild_id = interaction.user.id, interaction.guild_id
    return await interaction.client.games.records.open(game, user_id=user_id, guild_id=guild_id)


def require_hand(hands: Mapping[int, records.PastHand], hand: int) -> None:
    if hand not in hands:
        raise RefusalError("control-unknown" if hands else "playback-no-hands")


def names_from(say: Words, record: records.Record, seat: int) -> list[str]:
    return words.placed_names([escape(name) for name in record.game.names(say)], seat)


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
