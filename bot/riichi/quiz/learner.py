"""What one person gets wrong, and so what to ask them next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from random import Random
from typing import Any, NamedTuple, Self

from bot.riichi.quiz.discards import discard_question
from bot.riichi.quiz.mistakes import MISTAKES, SKILL_OF, Mistake
from bot.riichi.quiz.question import Question
from bot.riichi.quiz.skills import EVERYDAY, Level, Skill, Topic, syllabus
from bot.riichi.quiz.slips import Slip
from bot.riichi.quiz.waits import waits_question
from bot.riichi.quiz.wins import slips_of, win_question
from bot.riichi.rules import Rules

_VERSION = 1
MOST_NAMED = 2
_LONGEST_DRILL = 6
"""After so many questions in a row on missed skills, one is a change of subject."""
_WEAK_WEIGHT = 12
"""A skill that is always missed comes up this many times as often as a known one."""
_FADING = 0.5
"""What is left of a weakness or a habit after one answer that shows no sign of it."""
_NOTICEABLE = 0.2
_PRIOR = {mistake: 0.1 - place / 1000 for place, mistake in enumerate(Mistake)}


class Verdict(NamedTuple):
    right: bool
    slips: tuple[Slip, ...]
    """The likeliest mistakes that give a wrong answer, if any does."""
    marks: Mapping[Skill, bool]
    """The skills that the answer says something about, and whether each was got right."""

    @property
    def missed(self) -> tuple[Skill, ...]:
        return tuple(skill for skill, right in self.marks.items() if not right)


@dataclass(slots=True)
class Learner:
    """`weakness` and `habits` run from 0 to 1. A skill not in `weakness` is yet to be tested."""

    weakness: dict[Skill, float] = field(default_factory=dict)
    habits: dict[Mistake, float] = field(default_factory=dict)
    missed: list[Skill] = field(default_factory=list)
    """Skills that are owed another question, oldest first."""
    drilled: int = 0

    @classmethod
    def anyone(cls) -> Self:
        """Stands for a whole channel, where any skill may be someone's weak one."""
        return cls(weakness=dict.fromkeys(Skill, 1))

    def next_question(self, rng: Random, topic: Topic, level: Level, rules: Rules) -> Question:
        """On a skill just missed, else on one not yet tested, else likelier on a weak one."""
        skills = syllabus(topic, level)
        owed = [skill for skill in self.missed if skill in skills]
        untested = [skill for skill in skills if skill not in self.weakness]
        if owed and self.drilled < _LONGEST_DRILL:
            focus = owed[0]
        elif untested:
            focus = rng.choices(untested, [6 if each in EVERYDAY else 1 for each in untested])[0]
        else:
            weights = [1 + (_WEAK_WEIGHT - 1) * self.weakness[skill] for skill in skills]
            focus = rng.choices(skills, weights)[0]

        if topic is Topic.WAITS:
            return waits_question(rng, level, rules, focus)
        if topic is Topic.DISCARD:
            return discard_question(rng, level, rules, focus)
        in_doubt = focus in owed or self.weakness.get(focus, 1) >= _NOTICEABLE
        return win_question(rng, topic, level, rules, focus, decisive=in_doubt)

    def diagnose(self, question: Question, given: str) -> tuple[Slip, ...]:
        """The mistakes that give this answer, those that this person has made before first."""
        return tuple(self._fitting(slips_of(question), given)[:MOST_NAMED])

    def learn(self, question: Question, given: str, stumbles: Collection[Skill] = ()) -> Verdict:
        """Mark an answer and remember it. `stumbles` were missed in steps on the way to it."""
        right = given in question.answers
        slips = slips_of(question)
        fitting = self._fitting(slips, given)
        blame = self._update_habits(slips, fitting)
        if not right and not fitting:
            blame = {_suspect(question, slips, given): 0.5}
        blame |= dict.fromkeys(stumbles, 1.0)

        proved = _proved(question, slips) - blame.keys() if right else set()

        self.drilled = self.drilled + 1 if self.missed and self.drilled < _LONGEST_DRILL else 0
        self.missed = [skill for skill in self.missed if skill not in {question.focus, *proved}]
        self.weakness.setdefault(question.focus, 0)
        for skill in proved:
            self.weakness[skill] = self.weakness.get(skill, 0) * _FADING
        for skill, share in blame.items():
            self.weakness[skill] = _raised(self.weakness.get(skill, 0), share)
        blamed = [skill for skill, share in blame.items() if share >= max(blame.values()) * 0.6]
        self.missed += [skill for skill in blamed if skill not in self.missed]

        marks = dict.fromkeys(sorted(proved), True) | dict.fromkeys(blamed[:MOST_NAMED], False)
        marks |= dict.fromkeys(stumbles, False)
        return Verdict(right, tuple(fitting[:MOST_NAMED]), marks)

    def _fitting(self, slips: Sequence[Slip], given: str) -> list[Slip]:
        first = {slip.mistake: slip for slip in reversed(slips) if slip.answer == given}
        return sorted(first.values(), key=lambda slip: -self._odds(slip.mistake))

    def _odds(self, mistake: Mistake) -> float:
        """A habit outweighs the prior, and a skill once proved counts against its mistakes."""
        weakness = self.weakness.get(SKILL_OF[mistake], 1)
        return self.habits.get(mistake, 0) + _PRIOR[mistake] * (0.25 + 0.75 * weakness)

    def _update_habits(self, slips: Sequence[Slip], fitting: Sequence[Slip]) -> dict[Skill, float]:
        """Share the blame among the mistakes that fit, and return each skill's share."""
        odds = {slip.mistake: self._odds(slip.mistake) for slip in fitting}
        for mistake in {slip.mistake for slip in slips} & self.habits.keys() - odds.keys():
            self.habits[mistake] *= _FADING**2
        blame: dict[Skill, float] = {}
        for mistake, likelihood in odds.items():
            share = likelihood / sum(odds.values())
            self.habits[mistake] = _raised(self.habits.get(mistake, 0), share)
            blame[SKILL_OF[mistake]] = blame.get(SKILL_OF[mistake], 0) + share
        return blame


def _suspect(question: Question, slips: Sequence[Slip], given: str) -> Skill:
    """Where no one mistake gives a wrong count, the skill whose mistake comes nearest to it."""
    if question.topic in (Topic.FU, Topic.HAN) and slips:
        nearest = min(slips, key=lambda slip: abs(int(slip.answer) - int(given)))
        if abs(int(nearest.answer) - int(given)) < abs(int(question.answers[0]) - int(given)):
            return SKILL_OF[nearest.mistake]
    focus = question.focus
    return focus if focus in question.skills else next(iter(question.skills), focus)


def _proved(question: Question, slips: Sequence[Slip]) -> set[Skill]:
    """The skills in which every known mistake would have shown in the answer."""
    shown = {slip.mistake for slip in slips}
    return {skill for skill in question.skills if shown.issuperset(MISTAKES.get(skill, ()))}


def _raised(level: float, share: float) -> float:
    return level + (1 - level) * share * 0.7


def learner_to_json(learner: Learner) -> dict[str, Any]:
    return {"version": _VERSION, **asdict(learner)}


def learner_from_json(stored: dict[str, Any]) -> Learner:
    return Learner(
        weakness={Skill(name): level for name, level in stored["weakness"].items()},
        habits={Mistake(name): level for name, level in stored["habits"].items()},
        missed=list(map(Skill, stored["missed"])),
        drilled=stored["drilled"],
    )
