"""Questions and learners as they are stored: JSON, with the version of its layout."""

import json
from typing import TypeVar

from bot.quiz.questions.learner import Learner
from bot.quiz.questions.question import Question
from bot.riichi.game.codec import Json, from_json, to_json

VERSION = 2

_Stored = TypeVar("_Stored", Question, Learner)
_MELD_FIELDS = ("type", "tiles", "called", "source", "added")


def write(value: Question | Learner) -> str:
    return json.dumps({"version": VERSION, **to_json(value)}, separators=(",", ":"))


def read(kind: type[_Stored], text: str) -> _Stored:
    stored = json.loads(text)
    if stored["version"] not in range(1, VERSION + 1):
        raise ValueError(f"a {kind.__name__} of version {stored['version']}")
    if stored["version"] == 1 and kind is Question:
        stored = _with_hand(stored)
    return from_json(kind, stored)


def _with_hand(flat: Json) -> Json:
    """Version 1 kept the hand's fields among the question's, and each meld as a list."""
    melds = [dict(zip(_MELD_FIELDS, meld, strict=True)) for meld in flat["melds"]]
    return flat | {"hand": flat | {"melds": melds}}
