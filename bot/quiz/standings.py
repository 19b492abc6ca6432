"""How people are ranked in races and daily quizzes."""

from collections.abc import Collection, Iterable
from typing import NamedTuple


class Answer(NamedTuple):
    user_id: int
    name: str
    given: str
    right: bool
    seconds: float


class RaceStanding(NamedTuple):
    user_id: int
    name: str
    right: int
    answered: int
    seconds: float
    """The mean time of the right answers."""


class DailyStanding(NamedTuple):
    user_id: int
    name: str
    streak: int
    best_streak: int
    right: int
    answered: int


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
