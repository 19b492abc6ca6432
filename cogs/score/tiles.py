"""/hand and /efficiency."""

import asyncio
from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot import render
from bot.errors import RefusalError
from bot.riichi.hand import Hand
from bot.riichi.notation import Assumption, Parsed, parse, write_hand, write_tiles
from bot.riichi.outlook import outlooks
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoring import check_possible
from bot.riichi.scoring.possible import check_melds, check_table, check_tiles
from bot.text.efficiency import efficiency_report
from cogs.common import (
    Interaction,
    Picture,
    Reply,
    anywhere,
    localised,
    preset_choices,
    reader_for,
    send,
)
from cogs.common.tree import answering_refusals
from cogs.score.showing import Draw, discretion, secrecy_notes, show

_MOST_TILES = 136
_LARGEST_HAND = 18


class TilesCog(commands.Cog):
    @anywhere
    @app_commands.command(description=localised("hand-command"))
    @app_commands.describe(
        hand=localised("hand-command-hand"),
        rules=localised("hand-command-rules"),
        private=localised("score-command-private"),
    )
    @app_commands.choices(rules=preset_choices())
    @answering_refusals
    async def hand(
        self, interaction: Interaction, hand: str, rules: str | None = None, private: bool = False
    ) -> None:
        reader = await reader_for(interaction)
        parsed = await _with_tiles(hand, reader.choice_or(rules).rules)
        if rules:
            check_tiles(parsed.hand.tiles, PRESETS[rules])
        text, draw = _drawing(parsed, reader.say.locale)
        picture = None
        if reader.pictures:
            png = await asyncio.to_thread(draw, index=reader.tile_index)
            picture = Picture(png, reader.say("score-alt", tiles=text))
        secret = await secrecy_notes(interaction, reader, parsed.hand)
        content = "\n".join([f"`{text}`", *(f"-# {note}" for note in secret)])
        await send(interaction, Reply(content, picture), private=private or bool(secret))

    @anywhere
    @app_commands.command(description=localised("efficiency-command"))
    @app_commands.describe(
        hand=localised("efficiency-command-hand"),
        rules=localised("score-command-rules"),
        private=localised("score-command-private"),
    )
    @app_commands.choices(rules=preset_choices())
    @answering_refusals
    async def efficiency(
        self, interaction: Interaction, hand: str, rules: str | None = None, private: bool = False
    ) -> None:
        reader = await reader_for(interaction)
        choice = reader.choice_or(rules)
        parsed = await _with_tiles(hand, choice.rules)
        if parsed.hand.surplus < 0:
            raise RefusalError("efficiency-too-few", missing=-parsed.hand.surplus)
        check_possible(parsed.hand, choice.rules)
        found = outlooks(parsed.hand, choice.rules)
        secret = await discretion(interaction, reader, parsed.hand)
        report = efficiency_report(reader.say, parsed, found, choice)
        report = replace(report, notes=[*report.notes, *secret])
        draw = partial(render.efficiency_picture, parsed.hand, found)
        reply = await asyncio.to_thread(show, reader, report, draw)
        await send(interaction, reply, private=private or bool(secret))


async def _with_tiles(text: str, rules: Rules) -> Parsed:
    parsed = await asyncio.to_thread(parse, text, rules)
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
