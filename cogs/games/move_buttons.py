"""A decision's buttons: up to three rows of tiles, and a row of everything else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.games.match import Match
from bot.games.seat import PlannedDraw, Question
from bot.riichi.game.actions import DISCARDS, WINS, Action, Decision, Move
from bot.riichi.game.view import TableView
from bot.riichi.tiles import Tile
from bot.text import Words
from bot.text.game import action_label
from cogs.common import button
from cogs.common.limits import ROW_WIDTH

CHOOSE_RIICHI = "riichi"
"""The code of the button that opens the riichi discards, where they are too many for one row."""

OTHER_ROW = 3


def read_question(field: int) -> Question:
    """In a button's id, a planned draw's number follows a minus sign."""
    return PlannedDraw(-field) if field < 0 else field


@dataclass(frozen=True)
class MoveButtons:
    say: Words
    match: Match
    question: Question
    decision: Decision
    table: TableView
    emoji: Callable[[Tile], discord.PartialEmoji | None]
    armed: Action | None = None
    """The discard that one more tap confirms."""

    def all(self, *, choosing_riichi: bool = False) -> list[discord.ui.Item[Any]]:
        actions = self.decision.actions
        if self.decision.offer:
            return self._rows(sorted(actions, key=lambda action: action.move not in WINS))
        discards = [action for action in actions if action.move is Move.DISCARD]
        riichis = [action for action in actions if action.move is Move.RIICHI]
        others = [action for action in actions if action.move not in DISCARDS]
        if len(riichis) + len(others) <= ROW_WIDTH:
            return self._tiles(discards) + self._rows(others + riichis, OTHER_ROW)
        if choosing_riichi or self.armed in riichis:
            back = button(self.say("play-back"), "refresh", self.match.id, row=OTHER_ROW)
            return [*self._tiles(riichis), back]
        opener = self._button(self.say("play-choose-riichi"), CHOOSE_RIICHI, OTHER_ROW)
        opener.style = discord.ButtonStyle.primary
        # So many kans leave few kinds of tile, and so a row to spare above.
        first = OTHER_ROW - len(others) // ROW_WIDTH
        return [*self._tiles(discards), *self._rows(others, first), opener]

    def _tiles(self, actions: Sequence[Action]) -> list[discord.ui.Item[Any]]:
        """In the picture's order: the hand, then the drawn tile."""
        return self._rows(sorted(actions, key=lambda action: (action.tsumogiri, action.tile)))

    def _rows(self, actions: Sequence[Action], first: int = 0) -> list[discord.ui.Item[Any]]:
        return [self._for(action, first + at // ROW_WIDTH) for at, action in enumerate(actions)]

    def _for(self, action: Action, row: int) -> discord.ui.Button[Any]:
        label = action_label(self.say, action, self.table)
        if action == self.armed:
            made = self._button(self.say("play-confirm", move=label), action.code, row, sure=True)
        else:
            made = self._button(label, action.code, row)
        made.style = self._style(action)
        made.emoji = self.emoji(action.tile) if action.tile else None
        return made

    def _style(self, action: Action) -> discord.ButtonStyle:
        if action == self.armed:
            return discord.ButtonStyle.danger
        if action.move in WINS:
            return discord.ButtonStyle.success
        is_plain = action.move in (Move.DISCARD, Move.PASS)
        return discord.ButtonStyle.secondary if is_plain else discord.ButtonStyle.primary

    def _button(
        self, label: str, code: str, row: int, *, sure: bool = False
    ) -> discord.ui.Button[Any]:
        asked = -self.question.number if isinstance(self.question, PlannedDraw) else self.question
        fields = self.match.id, asked, self.decision.seat, code, sure, self.match.era
        return button(label, "move", *fields, row=row)
