"""The one suggestion under /score's `hand`: the text so far, led by its outcome.

The outcome comes first, as a phone cuts the line short. Discord may submit a suggestion's label in
place of its value, so an outcome has a form by which it can be taken off again.
"""

import re

from bot.quiz.model import Spoils
from bot.quiz.service import Quizzes
from bot.reading.hands import UnclearError
from bot.reading.hands.values import read_line
from bot.reading.problems import asks_discard
from bot.riichi.hand import HAND_SIZE
from bot.riichi.rules import Rules
from bot.riichi.scoring import HandError
from bot.riichi.scoring.values import Value
from bot.text import Words
from bot.text.points import value_title
from bot.text.score_report import preview
from cogs.common import Interaction
from cogs.common.alarm import now
from cogs.common.limits import LONGEST_SUGGESTION
from cogs.score import turns

_CERTAIN, _UNCERTAIN, _UNREADABLE = "✓", "❓", "⚠️"
_OUTCOME = re.compile(rf"^(?:{_CERTAIN} [^←]+|{_UNCERTAIN}|{_UNREADABLE}|\d+/14) ← ")


def without_outcome(text: str) -> str:
    return _OUTCOME.sub("", text)


async def suggestion(
    interaction: Interaction, quizzes: Quizzes, say: Words, text: str, rules: Rules
) -> str:
    typed = without_outcome(text)
    outcome = await _outcome(interaction, quizzes, say, typed, rules)
    label = f"{outcome} ← {typed}"
    return label if outcome and len(label) <= LONGEST_SUGGESTION else typed or text


async def _outcome(
    interaction: Interaction, quizzes: Quizzes, say: Words, text: str, rules: Rules
) -> str:
    if asks_discard(text):
        return ""
    try:
        read = await turns.read(interaction, read_line, text, rules)
    except UnclearError:
        return _UNCERTAIN
    except HandError:
        return _UNREADABLE
    if isinstance(read, Value):
        return f"{_CERTAIN} {value_title(say, read, rules)}"
    hand = read.hand
    if hand.surplus < 0 and not read.nagashi:
        return f"{HAND_SIZE + hand.surplus + bool(hand.winning)}/{HAND_SIZE + 1}"
    if await quizzes.spoils(hand, interaction.user.id, now()) is Spoils.ASKER:
        return ""
    outcome = preview(say, read, rules)
    return f"{_CERTAIN} {outcome}" if outcome else _UNREADABLE
