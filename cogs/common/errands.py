"""How another feature has a win scored in the builder, whose cog it cannot import."""

from typing import NamedTuple, Protocol

from bot.riichi.hand import Hand
from bot.riichi.options import RuleChoice
from bot.riichi.scoring import Score
from cogs.common.client import Interaction

BUILD_FOR = "build-for"
"""A button with the fields 0 and a ticket opens the builder. A ticket has 24 characters at most."""


class Errand(NamedTuple):
    """`hand` has no tiles, but the winds, honba, sticks, riichi and how it was won."""

    choice: RuleChoice
    hand: Hand


class Errands(Protocol):
    async def errand(self, interaction: Interaction, ticket: str) -> Errand:
        """Refuses a ticket that is no longer good."""

    async def deliver(
        self, interaction: Interaction, ticket: str, hand: Hand, score: Score
    ) -> None:
        """Take the score, and answer the interaction."""
