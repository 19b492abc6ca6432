"""/score, its controls, and the message menu."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.errors import RefusalError
from bot.riichi.notation import find_hand, parse
from bot.riichi.notation.tokens import normalise
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import check_possible
from bot.riichi.tiles import Wind
from bot.store import quiz
from bot.text import escape
from bot.text.markup import shorten
from cogs.common import (
    Bot,
    Interaction,
    Reader,
    anywhere,
    control,
    edit,
    localised,
    preset_choices,
    reader_for,
    selected,
    send,
)
from cogs.score.answer import PREFIX, Change, answer, preview, without_preview
from cogs.score.question import Question
from cogs.score.showing import known_preset, secrecy_notes

_LONGEST_CHOICE = 100
_LONGEST_EXCERPT = 120
_WINDS = {wind.letter: wind for wind in Wind}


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
    async def score(
        self, interaction: Interaction, hand: str, rules: str | None = None, private: bool = False
    ) -> None:
        reader = await reader_for(interaction)
        await _score(interaction, reader, without_preview(hand), rules or "", private, [])

    @score.autocomplete("hand")
    async def show_reading(
        self, interaction: Interaction, text: str
    ) -> list[app_commands.Choice[str]]:
        text = without_preview(text)
        # A choice replaces what was typed, so it is offered only where it can hold all of it.
        if not text.strip() or len(text) > _LONGEST_CHOICE:
            return []
        preset = interaction.namespace.rules
        line = preview(await reader_for(interaction), text, preset if preset in PRESETS else None)
        return [app_commands.Choice(name=shorten(line, _LONGEST_CHOICE), value=text)]

    async def score_message(self, interaction: Interaction, message: discord.Message) -> None:
        async with interaction.client.db.reading() as tx:
            if await quiz.is_open_question(tx, message.id):
                raise RefusalError("quiz-open-question")
        reader = await reader_for(interaction)
        text = find_hand(message.content)
        notes = []
        if f"`{text}`" not in message.content and text != normalise(message.content):
            notes.append(reader.say("score-excerpt", text=escape(shorten(text, _LONGEST_EXCERPT))))
        await _score(interaction, reader, text, "", message.flags.ephemeral, notes)

    @control(PREFIX)
    async def change(
        self, interaction: Interaction, change: Change, asker: str, preset: str, packed: str
    ) -> None:
        """The asker changes the message itself; anyone else gets a copy of their own."""
        question = _changed(Question.unpack(packed), change, selected(interaction))
        reader = await reader_for(interaction)
        reply = answer(reader, question, interaction.user.id, known_preset(preset)).reply
        if asker == f"{interaction.user.id:x}":
            await edit(interaction, reply)
        else:
            await send(interaction, reply, private=True)


async def _score(
    interaction: Interaction,
    reader: Reader,
    text: str,
    preset: str,
    private: bool,
    notes: list[str],
) -> None:
    parsed = parse(text)
    check_possible(parsed.hand, reader.choice_or(preset).rules)
    secret = await secrecy_notes(interaction, reader, parsed.hand)
    result = answer(reader, Question.of(parsed), interaction.user.id, preset, notes + secret)
    await send(interaction, result.reply, private=private or result.is_error or bool(secret))


def _changed(question: Question, change: Change, picked: list[str]) -> Question:
    match change, picked:
        case Change.WIN, _:
            return question.with_win_flipped()
        case Change.RIICHI, _:
            return question.with_riichi_flipped()
        case Change.SEAT, [letter] if letter in _WINDS:
            return question.with_seat(_WINDS[letter])
        case Change.ROUND, [letter] if letter in _WINDS:
            return question.with_round(_WINDS[letter])
    raise RefusalError("control-unknown")
