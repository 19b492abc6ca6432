"""What the commands about typed tiles share: a report with its picture, and discretion."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import discord

from bot.errors import RefusalError
from bot.games.service import Games
from bot.quiz.model import Spoils
from bot.quiz.service import Quizzes
from bot.riichi.hand import Hand
from bot.riichi.rules import PRESETS
from bot.text.report import Report
from cogs.common import Audience, Interaction, Picture, Reply
from cogs.common.alarm import now
from cogs.common.controls import known
from cogs.common.limits import LONGEST_CONTENT


class Draw(Protocol):
    def __call__(self, *, index: bool) -> bytes: ...


def show(
    audience: Audience,
    report: Report,
    draw: Draw | None = None,
    controls: Sequence[discord.ui.Item[Any]] = (),
) -> Reply:
    """The picture is drawn only for those who want pictures."""
    say, picture = audience.say, None
    if draw and audience.pictures:
        alt = say("score-alt", tiles=report.code) if report.code else report.headline
        picture = Picture(draw(index=audience.tile_index), alt)
    return Reply(report.markdown(say, LONGEST_CONTENT), picture, controls)


@dataclass(frozen=True)
class Discretion:
    """Keeps an answer from giving away a hand in a running game or an open quiz."""

    games: Games
    quizzes: Quizzes

    async def own_hand_notes(
        self, interaction: Interaction, audience: Audience, hand: Hand
    ) -> list[str]:
        """A note if this is the caller's own hand in a running game, or from today's deal."""
        if await self.games.daily.gives_away(interaction.user.id, hand):
            return [audience.say("daily-kept-private")]
        is_theirs = await self.games.holds(interaction.user.id, hand.held)
        return [audience.say("score-kept-private")] if is_theirs else []

    async def notes(self, interaction: Interaction, audience: Audience, hand: Hand) -> list[str]:
        """The reasons to answer in private. Refuses someone who may still answer its quiz."""
        whom = await self.quizzes.spoils(hand, interaction.user.id, now())
        if whom is Spoils.ASKER:
            raise RefusalError("quiz-open-question")
        notes = await self.own_hand_notes(interaction, audience, hand)
        return [*notes, audience.say("score-kept-for-quiz")] if whom is Spoils.OTHERS else notes


def known_preset(field: str) -> str:
    """A control's preset, which is empty for the server's rules."""
    return field and known(field, PRESETS)
