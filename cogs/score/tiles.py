"""/hand."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot import render
from bot.errors import RefusalError
from bot.reading.hands import Assumption, Parsed, UnclearError, parse
from bot.riichi.hand import Hand
from bot.riichi.notation import write_hand, write_tiles
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoring.possible import check_melds, check_table, check_tiles
from bot.text.reading import doubt_line
from cogs.common import (
    Interaction,
    Picture,
    Reply,
    anywhere,
    audience_for,
    command,
    preset_choices,
)
from cogs.score import turns
from cogs.score.showing import Discretion, Draw

_MOST_TILES = 136
_LARGEST_HAND = 18


class TilesCog(commands.Cog):
    def __init__(self, discretion: Discretion) -> None:
        self._discretion = discretion

    @anywhere
    @app_commands.choices(rules=preset_choices())
    @command("hand-command")
    async def hand(
        self, interaction: Interaction, hand: str, rules: str | None = None, private: bool = False
    ) -> None:
        audience = await audience_for(interaction)
        doubt = []
        try:
            parsed = await read_with_tiles(interaction, hand, audience.choice_or(rules).rules)
        except UnclearError as error:
            parsed, doubt, private = best_guess(error), [doubt_line(audience.say, error)], True
        if rules:
            check_tiles(parsed.hand.tiles, PRESETS[rules])
        text, draw = _drawing(parsed, audience.say.locale)
        secret = await self._discretion.own_hand_notes(interaction, audience, parsed.hand)
        content = "\n".join([*doubt, f"`{text}`", *(f"-# {note}" for note in secret)])

        def reply() -> Reply:
            if not audience.pictures:
                return Reply(content)
            alt = audience.say("score-alt", tiles=text)
            return Reply(content, Picture(draw(index=audience.tile_index), alt))

        await turns.send_drawn(interaction, reply, private=private or bool(secret))


def best_guess(error: UnclearError) -> Parsed:
    if not error.readings or error.readings[0].nagashi:
        raise error
    return error.readings[0]


async def read_with_tiles(interaction: Interaction, text: str, rules: Rules) -> Parsed:
    parsed = await turns.read(interaction, parse, text, rules)
    if parsed.nagashi:
        raise RefusalError("notation-no-tiles")
    return parsed


def _drawing(parsed: Parsed, locale: str) -> tuple[str, Draw]:
    """Bare tiles stay in the order typed. With a win or a table named, they are a hand."""
    hand, assumed, typed, *_ = parsed
    check_melds(hand.melds)
    check_table(hand)
    is_bare = hand == Hand(hand.concealed, hand.melds, hand.winning) and (
        hand.winning is None or {Assumption.RON, Assumption.WINNING_TILE} <= assumed
    )
    most = _MOST_TILES if is_bare else _LARGEST_HAND
    if len(hand.tiles) > most:
        raise RefusalError("hand-too-many", count=len(hand.tiles), most=most)
    if is_bare:
        return write_tiles(typed, hand.melds), partial(render.tiles_picture, typed, hand.melds)
    return write_hand(hand), partial(render.hand_picture, hand, locale=locale)
