"""/score, the message menu, the builder, and the controls under their answers."""

import asyncio
import re

import discord
from discord import app_commands
from discord.ext import commands

from bot.errors import RefusalError
from bot.practice.spoilers import Spoils, spoils
from bot.riichi.hand import HAND_SIZE
from bot.riichi.notation import Assumption, Parsed, UnclearError, parse
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoring import HandError, NoYakuError, check_possible, try_score
from bot.riichi.tiles import Wind
from bot.store import quiz
from bot.text import Words
from bot.text.score_report import preview
from cogs.common import (
    Bot,
    Interaction,
    Reader,
    Reply,
    anywhere,
    control,
    edit,
    localised,
    preset_choices,
    reader_for,
    selected,
    send,
)
from cogs.common.alarm import now
from cogs.common.emojis import tile_emojis
from cogs.common.rule_options import LONGEST_SUGGESTION
from cogs.common.tree import answering_refusals
from cogs.score import builder
from cogs.score.answer import PREFIX, SEND_PREFIX, Amendment, answer, question, refusal
from cogs.score.builder import Builder, Panel
from cogs.score.panels import panel_reply
from cogs.score.query import Query
from cogs.score.showing import discretion, known_preset

_WINDS = {wind.letter: wind for wind in Wind}
_UNREADABLE = "⚠️"


class ScoreCog(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        # A context menu cannot be declared as a cog's method.
        menu = app_commands.ContextMenu(name=localised("score-menu"), callback=self.score_message)
        bot.tree.add_command(anywhere(menu))

    @anywhere
    @app_commands.command(description=localised("score-command"))
    @app_commands.describe(
        hand=localised("score-command-hand"),
        rules=localised("score-command-rules"),
        private=localised("score-command-private"),
    )
    @app_commands.choices(rules=preset_choices())
    @answering_refusals
    async def score(
        self,
        interaction: Interaction,
        hand: str | None = None,
        rules: str | None = None,
        private: bool = False,
    ) -> None:
        if hand is None:
            await _build(interaction, Builder(), rules or "")
        else:
            await _read(interaction, hand, rules or "", private)

    @score.autocomplete("hand")
    async def show_reading(
        self, interaction: Interaction, text: str
    ) -> list[app_commands.Choice[str]]:
        # A choice replaces what was typed, so it is offered only where it can hold all of it.
        if len(text) > LONGEST_SUGGESTION or not text.strip():
            return []
        reader, preset = await reader_for(interaction), interaction.namespace.rules
        rules = reader.choice_or(preset if preset in PRESETS else None).rules
        label = await _label(interaction, reader.say, text, rules)
        return [app_commands.Choice(name=label, value=text)]

    @answering_refusals
    async def score_message(self, interaction: Interaction, message: discord.Message) -> None:
        async with interaction.client.db.reading() as tx:
            if await quiz.is_open_question(tx, message.id):
                raise RefusalError("quiz-open-question")
        text = message.content
        # Our own prose is no part of the hand, which ends each message about one.
        if message.author == interaction.client.user:
            text = "".join(re.findall("`([^`]+)`", text)[-1:])
        await _read(interaction, text, "", message.flags.ephemeral)

    @control(SEND_PREFIX)
    async def send_answer(
        self, interaction: Interaction, private: bool, preset: str, packed: str
    ) -> None:
        reader = await reader_for(interaction)
        await _send(interaction, reader, Query.unpack(packed), known_preset(preset), private)

    @control(PREFIX)
    async def amend(
        self, interaction: Interaction, amendment: Amendment, asker: str, preset: str, packed: str
    ) -> None:
        """The asker changes the message itself; anyone else gets a copy of their own."""
        query = _amended(Query.unpack(packed), amendment, selected(interaction))
        reader = await reader_for(interaction)
        secret = await discretion(interaction, reader, query.typed)
        is_private = _is_private(interaction)
        reply = answer(
            reader,
            query,
            interaction.user.id,
            known_preset(preset),
            secret,
            postable=is_private and not secret,
        )
        if is_private or (asker == f"{interaction.user.id:x}" and not secret):
            await edit(interaction, reply)
        else:
            await send(interaction, reply, private=True)

    @control(builder.PREFIX)
    async def build(self, interaction: Interaction, place: int, preset: str, packed: str) -> None:
        """`place` only keeps a message's ids apart. A select's value stands for `packed`."""
        state = Builder.unpack(packed or "".join(selected(interaction)))
        await _build(interaction, state, known_preset(preset))


def _is_private(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def _read(interaction: Interaction, text: str, preset: str, private: bool) -> None:
    reader = await reader_for(interaction)
    rules = reader.choice_or(preset).rules
    try:
        parsed = await asyncio.to_thread(parse, text, rules)
    except UnclearError as error:
        await send(interaction, question(reader.say, error, preset, private=private), private=True)
        return
    query = Query.of(parsed)
    try:
        if not parsed.nagashi:
            check_possible(parsed.hand, rules)
        await _send(interaction, reader, query, preset, private)
    except HandError as error:
        await send(interaction, refusal(reader.say, error, query, rules, preset), private=True)


async def _send(
    interaction: Interaction, reader: Reader, query: Query, preset: str, private: bool
) -> None:
    secret = await discretion(interaction, reader, query.typed)
    rules = reader.choice_or(preset).rules
    is_error = interaction.message is None and isinstance(
        try_score(query.hand(rules), rules), NoYakuError
    )
    reply = answer(
        reader, query, interaction.user.id, preset, secret, postable=is_error and not secret
    )
    await send(interaction, reply, private=private or is_error or bool(secret))


async def _build(interaction: Interaction, state: Builder, preset: str) -> None:
    """The builder is private, so under a public answer it opens as a message of its own."""
    reader, emojis, query = (
        await reader_for(interaction),
        tile_emojis(interaction.client),
        state.query,
    )
    secret = [] if query.typed.surplus else await discretion(interaction, reader, query.typed)

    def reply() -> Reply:
        if state.panel is Panel.ANSWER:
            return answer(reader, query, interaction.user.id, preset, secret, postable=not secret)
        return panel_reply(reader, emojis, state, preset)

    if _is_private(interaction):
        await emojis.sending(lambda: edit(interaction, reply()))
    else:
        await emojis.sending(lambda: send(interaction, reply(), private=True))


def _amended(query: Query, amendment: Amendment, picked: list[str]) -> Query:
    match amendment, picked:
        case Amendment.WIN, _:
            return query.with_win_flipped()
        case Amendment.RIICHI, _:
            return query.with_riichi_flipped()
        case Amendment.SEAT, [letter] if letter in _WINDS:
            return query.stating(Assumption.SEAT, seat=_WINDS[letter])
        case Amendment.ROUND, [letter] if letter in _WINDS:
            return query.stating(Assumption.ROUND, round=_WINDS[letter])
    raise RefusalError("control-unknown")


async def _label(interaction: Interaction, say: Words, text: str, rules: Rules) -> str:
    """Discord may submit a label in place of its value, so it must read just as the text does.

    The outcome comes first, as a phone cuts the line short.
    """
    parsed = await asyncio.to_thread(_reading, text, rules)
    if isinstance(parsed, str):
        outcome = _UNREADABLE
    elif parsed.hand.surplus < 0 and not parsed.nagashi:
        outcome = f"{HAND_SIZE + parsed.hand.surplus + bool(parsed.hand.winning)}/{HAND_SIZE + 1}"
    elif (
        await spoils(interaction.client.db, parsed.hand, interaction.user.id, now()) is Spoils.ASKER
    ):
        return text
    else:
        outcome = preview(say, parsed, rules) or _UNREADABLE
    # What is being edited may be an earlier label.
    typed = text.partition(" ← ")[2] or text
    for label in (f"{outcome} ← {typed}", f"{outcome} ← {text}"):
        fits = len(label) <= LONGEST_SUGGESTION
        if fits and await asyncio.to_thread(_reading, label, rules) == parsed:
            return label
    return text


def _reading(text: str, rules: Rules) -> Parsed | str:
    try:
        return parse(text, rules)
    except HandError as error:
        return f"{error.reason} {error.details}"
