"""/hand and /efficiency."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot import render
from bot.errors import RefusalError
from bot.reading.hands import Assumption, Parsed, UnclearError, parse
from bot.riichi.hand import Hand
from bot.riichi.notation import write_hand, write_tiles
from bot.riichi.outlook import outlooks
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoring import check_possible
from bot.riichi.scoring.possible import check_melds, check_table, check_tiles
from bot.text.efficiency import efficiency_report
from bot.text.reading import doubt_line, notation
from cogs.common import (
    Audience,
    Interaction,
    Picture,
    Reply,
    anywhere,
    audience_for,
    button,
    command,
    control,
    preset_choices,
    send,
)
from cogs.score import turns
from cogs.score.query import Query
from cogs.score.showing import Discretion, Draw, known_preset, show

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
            parsed = await _with_tiles(interaction, hand, audience.choice_or(rules).rules)
        except UnclearError as error:
            parsed, doubt, private = _guess(error), [doubt_line(audience.say, error)], True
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

    @anywhere
    @app_commands.choices(rules=preset_choices())
    @command("efficiency-command")
    async def efficiency(
        self, interaction: Interaction, hand: str, rules: str | None = None, private: bool = False
    ) -> None:
        audience = await audience_for(interaction)
        try:
            parsed = await _with_tiles(interaction, hand, audience.choice_or(rules).rules)
        except UnclearError as error:
            await send(interaction, _question(audience, error, rules or "", private), private=True)
        else:
            await self._efficiency(interaction, audience, parsed, rules or "", private)

    @control("efficiency")
    async def confirm(
        self, interaction: Interaction, private: bool, preset: str, packed: str
    ) -> None:
        audience = await audience_for(interaction)
        parsed = Query.unpack(packed).parsed(audience.choice_or(known_preset(preset)).rules)
        await self._efficiency(interaction, audience, parsed, preset, private)

    async def _efficiency(
        self,
        interaction: Interaction,
        audience: Audience,
        parsed: Parsed,
        preset: str,
        private: bool,
    ) -> None:
        choice = audience.choice_or(preset)
        _check_whole(parsed.hand, choice.rules)
        secret = await self._discretion.notes(interaction, audience, parsed.hand)

        def reply() -> Reply:
            found = outlooks(parsed.hand, choice.rules)
            report = efficiency_report(audience.say, parsed, found, choice)
            report = replace(report, notes=[*report.notes, *secret])
            return show(audience, report, partial(render.efficiency_picture, parsed.hand, found))

        await turns.send_drawn(interaction, reply, private=private or bool(secret))


def _check_whole(hand: Hand, rules: Rules) -> None:
    if hand.surplus < 0:
        raise RefusalError("efficiency-too-few", missing=-hand.surplus)
    check_possible(hand, rules)


def _question(audience: Audience, error: UnclearError, preset: str, private: bool) -> Reply:
    """The best guess at a hand for /efficiency, with the button that confirms it."""
    say, rules, guess = audience.say, audience.choice_or(preset).rules, _guess(error)
    doubt = doubt_line(say, error)
    try:
        _check_whole(guess.hand, rules)
    except RefusalError as fault:
        return Reply(f"{doubt}\n{say.refusal(fault, markdown=True)}")
    label, packed = say("efficiency-confirm"), Query.of(guess).pack()
    go = button(label, "efficiency", private, preset, packed, style=discord.ButtonStyle.success)
    return Reply(f"{doubt}\n`{notation(guess)}`", controls=[go])


def _guess(error: UnclearError) -> Parsed:
    if not error.readings or error.readings[0].nagashi:
        raise error
    return error.readings[0]


async def _with_tiles(interaction: Interaction, text: str, rules: Rules) -> Parsed:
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
