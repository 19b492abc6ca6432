"""Rounds of puzzles, and votes on a position."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from bot.quiz.questions.skills import Difficulty
from bot.riichi.game.actions import Action
from bot.riichi.options import RuleChoice
from bot.riichi.puzzles.puzzle import Puzzle

USUAL_PUZZLES = 5


class PuzzleKind(StrEnum):
    BEST_MOVE = auto()
    DEFENCE = auto()
    MISTAKES = auto()


class Origin(NamedTuple):
    """One of a person's decisions in a finished game."""

    game_id: int
    hand: int
    step: int


class PuzzleRound(NamedTuple):
    user_id: int
    kind: PuzzleKind
    level: Difficulty
    choice: RuleChoice
    length: int


@dataclass(frozen=True)
class Posed:
    """A puzzle that has been put. `right_before` counts the round's earlier right answers."""

    round: PuzzleRound
    puzzle: Puzzle
    number: int = 1
    right_before: int = 0
    origins: tuple[Origin, ...] = ()
    """In a round of mistakes, those asked so far. This one is the last."""
    given: Action | None = None
    id: int = 0

    @property
    def is_last(self) -> bool:
        return self.number >= self.round.length

    @property
    def is_right(self) -> bool:
        return self.given in self.puzzle.right

    @property
    def right_so_far(self) -> int:
        return self.right_before + self.is_right


class Tally(NamedTuple):
    """A poll, as one of its voters may see it."""

    poll_id: int
    puzzle: Puzzle
    own: Action
    votes: Counter[Action]
