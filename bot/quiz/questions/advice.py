"""What a round's answers say that a person, or a group, should practise."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from bot.quiz.questions.learner import Learner
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import Skill

_MOST_TO_PRACTISE = 3


class RoundAdvice(NamedTuple):
    practise: list[Skill]
    doubts: list[Skill]
    """Skills that fit a wrong answer, where the answers do not yet say which, if any, is weak."""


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
