"""The builder, when it scores a win for another feature."""

from dataclasses import replace

import discord
from discord.ext import commands

from bot.riichi.scoring import Score, try_score
from cogs.common import Audience, Interaction, Reply, audience_for, button, control, selected
from cogs.common.button_rows import unwrapped
from cogs.common.emojis import tile_emojis
from cogs.common.errands import BUILD_FOR, Errands
from cogs.score import turns
from cogs.score.answer import answer
from cogs.score.builder import Builder, Panel
from cogs.score.panels import panel_reply
from cogs.score.query import Query
from cogs.score.showing import Discretion

_USE = "build-use"


class ErrandCog(commands.Cog):
    def __init__(self, discretion: Discretion, errands: Errands) -> None:
        self._discretion, self._errands = discretion, errands

    @control(BUILD_FOR)
    async def build(
        self, interaction: Interaction, place: int, ticket: str, packed: str = ""
    ) -> None:
        """It opens as a message of its own, so that whatever asked for it is still there."""
        choice, hand = await self._errands.errand(interaction, ticket)
        audience = replace(await audience_for(interaction), choice=choice)
        packed = packed or "".join(selected(interaction))
        empty = Builder(rest=Query(hand, hand.in_riichi, frozenset()))
        state, emojis = Builder.unpack(packed) if packed else empty, tile_emojis(interaction.client)
        if not state.query.typed.surplus:
            await self._discretion.notes(interaction, audience, state.query.typed)

        def reply() -> Reply:
            if state.panel is Panel.ANSWER:
                return _answer(audience, state, interaction.user.id, ticket)
            return panel_reply(audience, emojis, state, "", ticket=ticket)

        if packed:
            await emojis.sending(lambda: turns.edit_drawn(interaction, reply))
        else:
            await emojis.sending(lambda: turns.send_drawn(interaction, reply, private=True))

    @control(_USE)
    async def use(self, interaction: Interaction, ticket: str, packed: str) -> None:
        rules = (await self._errands.errand(interaction, ticket)).choice.rules
        hand = Query.unpack(packed).hand(rules)
        scored = try_score(hand, rules)
        if not isinstance(scored, Score):
            raise scored
        await self._errands.deliver(interaction, ticket, hand, scored)


def _answer(audience: Audience, state: Builder, asker: int, ticket: str) -> Reply:
    say, rules = audience.say, audience.choice.rules
    hand = state.hand(rules)
    changes = {say("score-dora"): state.at(Panel.DORA)}
    if hand.in_riichi:
        changes[say("score-ura")] = state.at(Panel.URA)
    if hand.is_closed:
        label = say("score-remove-riichi" if hand.in_riichi else "score-add-riichi")
        changes[label] = state.in_riichi(not hand.in_riichi)
    changes[say("score-edit")] = state.at(Panel.DETAILS)
    controls = [
        button(label, BUILD_FOR, place, ticket, then.pack(), row=0)
        for place, (label, then) in enumerate(changes.items())
    ]
    if isinstance(try_score(hand, rules), Score):
        green = discord.ButtonStyle.success
        controls.append(
            button(say("table-use-score"), _USE, ticket, state.query.pack(), style=green, row=1)
        )
    return replace(answer(audience, state.query, asker, ""), controls=unwrapped(controls))
