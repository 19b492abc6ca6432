"""Ways to play a quiz, and how people are ranked in them."""

from collections import Counter
from collections.abc import Collection, Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from bot.riichi.quiz.skills import Skill

LONGEST_ROUND = 50
DAY = 86400


class Mode(StrEnum):
    SOLO = auto()
    STEPS = auto()
    RACE = auto()
    DAILY = auto()

    @property
    def shared(self) -> bool:
        """Whether the whole channel answers, and is ranked."""
        return self in (Mode.RACE, Mode.DAILY)


USUAL_LENGTH = {Mode.SOLO: 10, Mode.STEPS: 3, Mode.RACE: 5, Mode.DAILY: 1}


class Answer(NamedTuple):
    """`missed` holds the skills that were blamed for a wrong answer or a wrong step."""

    user_id: int
    name: str
    given: str
    right: bool
    seconds: float
    missed: tuple[Skill, ...] = ()


class RaceStanding(NamedTuple):
    user_id: int
    name: str
    right: int
    answered: int
    seconds: float
    """The mean time of the right answers."""


class Streak(NamedTuple):
    current: int
    best: int


def rank(answers: Iterable[Answer]) -> list[RaceStanding]:
    """Most right answers first, then the quickest. A question left alone counts as wrong."""
    by_user: dict[int, list[Answer]] = {}
    for answer in answers:
        by_user.setdefault(answer.user_id, []).append(answer)
    standings = []
    for user_id, own in by_user.items():
        times = [answer.seconds for answer in own if answer.right]
        mean = sum(times) / len(times) if times else 0
        standings.append(RaceStanding(user_id, own[-1].name, len(times), len(own), mean))
    return sorted(standings, key=lambda each: (-each.right, each.seconds))


def streak(right_days: Collection[int], last_day: int) -> Streak:
    """Days in a row answered right: the run that reaches `last_day`, and the longest."""
    runs: dict[int, int] = {}
    for day in sorted(right_days):
        runs[day] = runs.get(day - 1, 0) + 1
    return Streak(runs.get(last_day, 0), max(runs.values(), default=0))


def to_practise(answers: Iterable[Answer]) -> list[Skill]:
    """The three skills that were missed most."""
    misses = Counter(skill for answer in answers for skill in answer.missed)
    return [skill for skill, _ in misses.most_common(3)]
