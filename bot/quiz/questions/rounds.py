"""Ways to play a quiz, how people are ranked in them, and what a round says of them."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from itertools import chain
from typing import NamedTuple

from bot.quiz.questions.learner import Learner
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import Skill

LONGEST_ROUND = 50
DAY = 86400
_MOST_TO_PRACTISE = 3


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
    user_id: int
    name: str
    given: str
    right: bool
    seconds: float


class RoundAdvice(NamedTuple):
    practise: list[Skill]
    doubts: list[Skill]
    """Skills that fit a wrong answer, where the answers do not yet say which, if any, is weak."""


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


def advice(learner: Learner, missed: Mapping[int, Iterable[Skill]]) -> RoundAdvice:
    """For a round, given the skills charged with each of its answers, by question."""
    charges = Counter(chain.from_iterable(missed.values()))
    doubts = [skill for skill in learner.doubts(missed) if skill not in charges]
    return RoundAdvice([skill for skill, _ in charges.most_common(_MOST_TO_PRACTISE)], doubts)


def missed_by_group(
    papers: Iterable[Sequence[tuple[Question, str]]],
) -> list[tuple[tuple[Skill, ...], int]]:
    """How many people missed each skill, or one of several that their answers do not tell apart.

    A paper is one person's questions and answers. Nothing else that is known of them is used.
    """
    people = Counter[tuple[Skill, ...]]()
    for paper in papers:
        learner = Learner()
        missed: dict[int, tuple[Skill, ...]] = dict.fromkeys(range(len(paper)), ())
        for number, (question, given) in enumerate(paper):
            missed |= learner.learn(question, given, number).missed
        charged = set(chain.from_iterable(missed.values()))
        doubts = {tuple(sorted(learner.doubts([number]))) for number in missed}
        people.update((skill,) for skill in sorted(charged))
        people.update(sorted(each for each in doubts if each and charged.isdisjoint(each)))
    return people.most_common()
