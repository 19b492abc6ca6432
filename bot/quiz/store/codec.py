"""Questions, learners and puzzles as they are stored: JSON, with the version of its layout."""

import json
from typing import TypeVar

from bot.quiz.questions.learner import Learner
from bot.quiz.questions.question import Question
from bot.riichi.game.codec import from_json, to_json
from bot.riichi.puzzles.puzzle import Puzzle

VERSION = 2

_Stored = TypeVar("_Stored", Question, Learner, Puzzle)


def write(value: Question | Learner | Puzzle) -> str:
    return json.dumps({"version": VERSION, **to_json(value)}, separators=(",", ":"))


def read(kind: type[_Stored], text: str) -> _Stored:
    stored = json.loads(text)
    if stored["version"] != VERSION:
        raise ValueError(f"a {kind.__name__} of version {stored['version']}")
    return from_json(kind, stored)
