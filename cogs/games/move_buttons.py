"""A decision's buttons: its tiles, and then everything else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import discord

from bot.games.match import Match
from bot.games.seat import PlannedDraw, Question
from bot.riichi.game.actions import DISCARDS, WINS, Action, Decision, Move
from bot.riichi.game.view import TableView
from bot.riichi.tiles import Tile
from bot.text import Words
from bot.text.game import action_label, short_label
from cogs.common import button
from cogs.common.button_rows import Button, Row, fits, in_fives, in_rows

CHOOSE_RIICHI = "riichi"
"""The code of the button that opens the riichi discards, where they are too many for one row."""

_TILE_ROWS, _MOST_ROWS = 3, 4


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

    def rows(self, *, choosing_riichi: bool = False) -> list[Row]:
        actions = sorted(self.decision.actions, key=lambda action: action.move not in WINS)
        if self.decision.offer:
            return in_rows(map(self._in_words, actions))
        tiles = self._tiles([action for action in actions if action.move is Move.DISCARD])
        riichis = [action for action in actions if action.move is Move.RIICHI]
        others = [self._in_words(action) for action in actions if action.move not in DISCARDS]
        if riichis and not fits([*others, *map(self._in_words, riichis)]):
            if choosing_riichi or self.armed in riichis:
                back = button(self.say("play-back"), "refresh", self.match.id)
                return [*self._tiles(riichis), [back]]
            opener = self._button(self.say("play-choose-riichi"), CHOOSE_RIICHI)
            opener.style = discord.ButtonStyle.primary
            others.append(opener)
        else:
            others += map(self._in_words, riichis)
        rows = tiles + in_rows(others)
        return rows if len(rows) <= _MOST_ROWS else tiles + in_fives(others)

    def _tiles(self, actions: Sequence[Action]) -> list[Row]:
        """In the picture's order, the drawn tile last, with the fullest labels that will fit."""
        actions = sorted(actions, key=lambda action: (action.tsumogiri, action.tile))
        has_emojis = any(action.tile and self.emoji(action.tile) for action in actions)
        ways: list[Callable[[Action], Button]]
        ways = [self._short, partial(self._short, tells_drawn=False)]
        for way in ways if has_emojis else [self._in_words, *ways]:
            if len(rows := in_rows(buttons := [*map(way, actions)])) <= _TILE_ROWS:
                return rows
        return in_fives(buttons)

    def _short(self, action: Action, *, tells_drawn: bool = True) -> Button:
        assert action.tile
        emoji = self.emoji(action.tile)
        label = short_label(self.say, action.tile, self.table, has_picture=emoji is not None)
        if action.tsumogiri and tells_drawn:
            label = self.say("game-label-drawn", label=label)
        made = self._for(action, label)
        made.emoji = emoji
        return made

    def _in_words(self, action: Action) -> Button:
        return self._for(action, action_label(self.say, action, self.table))

    def _for(self, action: Action, label: str) -> Button:
        made = self._button(label, action.code, sure=action == self.armed)
        made.style = self._style(action)
        return made

    def _style(self, action: Action) -> discord.ButtonStyle:
        if action == self.armed:
            return discord.ButtonStyle.danger
        if action.move in WINS:
            return discord.ButtonStyle.success
        is_plain = action.move in (Move.DISCARD, Move.PASS)
        return discord.ButtonStyle.secondary if is_plain else discord.ButtonStyle.primary

    def _button(self, label: str, code: str, *, sure: bool = False) -> Button:
        asked = -self.question.number if isinstance(self.question, PlannedDraw) else self.question
        fields = self.match.id, asked, self.decision.seat, code, sure, self.match.era
        return button(label, "move", *fields)
