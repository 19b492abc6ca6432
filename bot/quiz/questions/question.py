"""A question, as it is asked and stored."""

from dataclasses import dataclass

from bot.quiz.questions.skills import Skill, Topic
from bot.riichi.hand import Hand
from bot.riichi.rules import Rules


@dataclass(frozen=True, slots=True)
class Question:
    """`choices` are numbers, payments such as `1000/2000`, or tiles in canonical text.

    Only a discard question can have more than one of them among its `answers`.
    """

    topic: Topic
    hand: Hand
    rules: Rules
    choices: tuple[str, ...]
    answers: tuple[str, ...]
    skills: tuple[Skill, ...]
    focus: Skill
    """The skill that it was asked for. Unusual rules can keep it out of `skills`."""
