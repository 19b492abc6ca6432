"""/score, the message menu, the builder, and the controls under their answers."""

import re
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.errors import RefusalError
from bot.reading.hands import Assumption, UnclearError
from bot.reading.hands.values import read_line
from bot.reading.problems import asks_discard
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import HandError, NoYakuError, check_possible, try_score
from bot.riichi.scoring.values import Value
from bot.riichi.tiles import WINDS_BY_LETTER
from bot.text.points import points_report
from bot.text.reading import DOUBT, doubt_line
from cogs.common import (
    Audience,
    Bot,
    Interaction,
    Reply,
    anywhere,
    audience_for,
    command,
    control,
    localised,
    preset_choices,
    selected,
    send,
)
from cogs.common.emojis import tile_emojis
from cogs.common.limits import LONGEST_SUGGESTION
from cogs.common.tree import answering_refusals
from cogs.score import builder, turns
from cogs.score.answer import PREFIX, SEND_PREFIX, Amendment, answer, check_answerable, refusal
from cogs.score.builder import Builder, Panel
from cogs.score.efficiency import EfficiencyCog
from cogs.score.panels import panel_reply
from cogs.score.query import Pending, Query
from cogs.score.showing import Discretion, known_preset, show
from cogs.score.suggestion import suggestion, without_outcome


class ScoreCog(commands.Cog):
    def __init__(self, bot: Bot, discretion: Discretion, calculator: EfficiencyCog) -> None:
        self._discretion, self._calculator = discretion, calculator
        # A context menu cannot be declared as a cog's method.
        menu = app_commands.ContextMenu(name=localised("score-menu"), callback=self.score_message)
        bot.tree.add_command(anywhere(menu))

    @anywhere
    @app_commands.choices(rules=preset_choices())
    @command("score-command")
    async def score(
        self,
        interaction: Interaction,
        hand: str | None = None,
        rules: str | None = None,
        private: bool = False,
    ) -> None:
        if hand is None:
            await self._build(interaction, Builder(), rules or "")
        else:
            await self._read(interaction, without_outcome(hand), rules or "", private)

    @score.autocomplete("hand")
    async def show_reading(
        self, interaction: Interaction, text: str
    ) -> list[app_commands.Choice[str]]:
        # A choice replaces what was typed, so it is offered only where it can hold all of it.
        if len(text) > LONGEST_SUGGESTION or not text.strip():
            return []
        audience, preset = await audience_for(interaction), interaction.namespace.rules
        rules = audience.choice_or(preset if preset in PRESETS else None).rules
        label = await suggestion(interaction, self._discretion.quizzes, audience.say, text, rules)
        return [app_commands.Choice(name=label, value=text)]

    @answering_refusals
    async def score_message(self, interaction: Interaction, message: discord.Message) -> None:
        if await self._discretion.quizzes.is_open_question(message.id):
            raise RefusalError("quiz-open-question")
        text = message.content
        # In the bot's own message, the hand is the last code span.
        if message.author == interaction.client.user:
            text = "".join(re.findall("`([^`]+)`", text)[-1:])
        await self._read(interaction, text, "", message.flags.ephemeral)

    @control("score-start")
    async def start_building(self, interaction: Interaction) -> None:
        await self._build(interaction, Builder(), "")

    @control(SEND_PREFIX)
    async def send_answer(
        self, interaction: Interaction, private: bool, preset: str, packed: str
    ) -> None:
        audience = await audience_for(interaction)
        query, preset = Query.unpack(packed), known_preset(preset)
        check_answerable(query, audience.choice_or(preset).rules)
        secret = await self._discretion.notes(interaction, audience, query.typed)
        reply = partial(answer, audience, query, interaction.user.id, preset, secret)
        await turns.send_drawn(interaction, reply, private=private or bool(secret))

    @control(PREFIX)
    async def amend(
        self, interaction: Interaction, amendment: Amendment, asker: str, preset: str, packed: str
    ) -> None:
        """The asker changes the message itself; anyone else gets a copy of their own."""
        query = _amended(Query.unpack(packed), amendment, selected(interaction))
        audience = await audience_for(interaction)
        secret = await self._discretion.notes(interaction, audience, query.typed)
        is_private = _is_private(interaction)
        reply = partial(
            answer,
            audience,
            query,
            interaction.user.id,
            known_preset(preset),
            secret,
            postable=is_private and not secret,
        )
        if is_private or (asker == f"{interaction.user.id:x}" and not secret):
            await turns.edit_drawn(interaction, reply)
        else:
            await turns.send_drawn(interaction, reply, private=True)

    @control(builder.PREFIX)
    async def build(self, interaction: Interaction, place: int, preset: str, packed: str) -> None:
        """`place` only makes each `custom_id` unique. A select sends `packed` as its value."""
        state = Builder.unpack(packed or "".join(selected(interaction)))
        await self._build(interaction, state, known_preset(preset))

    async def _read(self, interaction: Interaction, text: str, preset: str, private: bool) -> None:
        if asks_discard(text):
            await self._calculator.read(interaction, text, preset, private)
            return
        audience = await audience_for(interaction)
        choice = audience.choice_or(preset)
        try:
            read = await turns.read(interaction, read_line, text, choice.rules)
        except UnclearError as error:
            await self._ask(interaction, audience, error, preset, private)
            return
        if isinstance(read, Value):
            reply = show(audience, points_report(audience.say, read, choice))
            await send(interaction, reply, private=private)
            return
        query = Query.of(read)
        try:
            if not read.nagashi:
                check_possible(read.hand, choice.rules)
            await self._answer(interaction, audience, query, preset, private)
        except HandError as error:
            reply = refusal(audience.say, error, query, choice.rules, preset)
            await send(interaction, reply, private=True)

    async def _ask(
        self,
        interaction: Interaction,
        audience: Audience,
        error: UnclearError,
        preset: str,
        private: bool,
    ) -> None:
        """The card for the best reading that could be scored, or else why the best could not."""
        say, rules = audience.say, audience.choice_or(preset).rules
        doubt = doubt_line(say, error)
        sound, unsound = [], []
        for reading in error.readings:
            fitted = Query.of(Query.of(reading).parsed(rules))
            guess = replace(fitted, pending=Pending.ASKER if private else Pending.CHANNEL)
            try:
                check_answerable(guess, rules)
                sound.append(guess)
            except HandError as fault:
                unsound.append(refusal(say, fault, guess, rules, preset))
        if error.readings:
            await self._discretion.notes(interaction, audience, error.readings[0].hand)
        if sound:
            best, *others = dict.fromkeys(sound)
            card = Builder.editing(best, Panel.CARD)
            emojis = tile_emojis(interaction.client)
            draw = partial(panel_reply, audience, emojis, card, preset, doubt, others)
            await turns.send_drawn(interaction, draw, private=True)
        else:
            reply = unsound[0] if unsound else Reply()
            await send(
                interaction, replace(reply, content=f"{doubt}\n{reply.content}"), private=True
            )

    async def _answer(
        self, interaction: Interaction, audience: Audience, query: Query, preset: str, private: bool
    ) -> None:
        """Answer a certain or confirmed line. A private answer replaces the card that asked."""
        rules = audience.choice_or(preset).rules
        secret = await self._discretion.notes(interaction, audience, query.typed)
        check_answerable(query, rules)
        is_error = isinstance(try_score(query.hand(rules), rules), NoYakuError)
        reply = partial(
            answer,
            audience,
            query,
            interaction.user.id,
            preset,
            secret,
            postable=is_error and not secret,
        )
        private = private or is_error or bool(secret)
        if private and _is_private(interaction):
            await turns.edit_drawn(interaction, reply)
        else:
            await turns.send_drawn(interaction, reply, private=private)

    async def _build(self, interaction: Interaction, state: Builder, preset: str) -> None:
        """The builder is private, so under a public answer it opens as a message of its own."""
        audience, query = await audience_for(interaction), state.query
        if state.panel is Panel.ANSWER and query.pending:
            confirmed = replace(query, pending=Pending.NOBODY)
            await self._answer(
                interaction, audience, confirmed, preset, query.pending is Pending.ASKER
            )
            return
        emojis = tile_emojis(interaction.client)
        secret = (
            []
            if query.typed.surplus
            else await self._discretion.notes(interaction, audience, query.typed)
        )

        def reply() -> Reply:
            if state.panel is Panel.ANSWER:
                return answer(
                    audience, query, interaction.user.id, preset, secret, postable=not secret
                )
            return panel_reply(audience, emojis, state, preset, _doubt_shown(interaction))

        if _is_private(interaction):
            await emojis.sending(lambda: turns.edit_drawn(interaction, reply))
        else:
            await emojis.sending(lambda: turns.send_drawn(interaction, reply, private=True))


def _is_private(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


def _doubt_shown(interaction: Interaction) -> str:
    """No `custom_id` has room for the words in doubt, so each screen takes them from the last."""
    content = interaction.message.content if interaction.message else ""
    return content.partition("\n")[0] if content.startswith(DOUBT) else ""


def _amended(query: Query, amendment: Amendment, picked: list[str]) -> Query:
    match amendment, picked:
        case Amendment.WIN, _:
            return query.with_win_flipped()
        case Amendment.RIICHI, _:
            return query.with_riichi_flipped()
        case Amendment.SEAT, [letter] if letter in WINDS_BY_LETTER:
            return query.stating(Assumption.SEAT, seat=WINDS_BY_LETTER[letter])
        case Amendment.ROUND, [letter] if letter in WINDS_BY_LETTER:
            return query.stating(Assumption.ROUND, round=WINDS_BY_LETTER[letter])
    raise RefusalError("control-unknown")
