"""A question, and the form in which it is stored while it waits for an answer."""

from dataclasses import dataclass
from typing import Any

from bot.riichi.hand import Condition, Hand, Meld, MeldType, Side
from bot.riichi.options import rules_from_json, rules_to_json
from bot.riichi.quiz.skills import Skill, Topic
from bot.riichi.rules import Rules
from bot.riichi.tiles import Tile, Wind, spell, tile, tiles

_VERSION = 1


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


def question_to_json(question: Question) -> dict[str, Any]:
    hand = question.hand
    return {
        "version": _VERSION,
        "topic": question.topic,
        "concealed": spell(hand.concealed),
        "melds": [
            [meld.type, spell(meld.tiles), _name(meld.called), meld.source, _name(meld.added)]
            for meld in hand.melds
        ],
        "winning": _name(hand.winning),
        "tsumo": hand.tsumo,
        "conditions": sorted(hand.conditions),
        "seat": hand.seat,
        "round": hand.round,
        "indicators": spell(hand.indicators),
        "ura_indicators": spell(hand.ura_indicators),
        "rules": rules_to_json(question.rules),
        "choices": question.choices,
        "answers": question.answers,
        "skills": question.skills,
        "focus": question.focus,
    }


def question_from_json(stored: dict[str, Any]) -> Question:
    hand = Hand(
        concealed=tiles(stored["concealed"]),
        melds=tuple(
            Meld(MeldType(name), tiles(row), _tile(called), Side(source), _tile(added))
            for name, row, called, source, added in stored["melds"]
        ),
        winning=_tile(stored["winning"]),
        tsumo=stored["tsumo"],
        conditions=frozenset(map(Condition, stored["conditions"])),
        seat=Wind(stored["seat"]),
        round=Wind(stored["round"]),
        indicators=tiles(stored["indicators"]),
        ura_indicators=tiles(stored["ura_indicators"]),
    )
    return Question(
        topic=Topic(stored["topic"]),
        hand=hand,
        rules=rules_from_json(stored["rules"]),
        choices=tuple(stored["choices"]),
        answers=tuple(stored["answers"]),
        skills=tuple(map(Skill, stored["skills"])),
        focus=Skill(stored["focus"]),
    )


def _name(face: Tile | None) -> str | None:
    return None if face is None else str(face)


def _tile(name: str | None) -> Tile | None:
    return None if name is None else tile(name)
