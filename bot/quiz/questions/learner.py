"""What one person gets wrong, and so what to ask them next."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from bot.quiz.questions.asking import deal_question
from bot.quiz.questions.diagnosis import (
    SURE,
    SUSPECTED,
    Evidence,
    Mistakes,
    evidence_of,
    information,
    weigh,
)
from bot.quiz.questions.mistakes import MISTAKES, Mistake
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import SKILLS, Difficulty, Skill, Topic, syllabus
from bot.quiz.questions.wins import counting_of
from bot.quiz.questions.wrong_answers import Miscount
from bot.riichi.rules import Rules

_MOST_NAMED = 3
_ANSWERS_WEIGHED = 60
_LONGEST_DRILL = 6
"""After so many questions in a row on missed skills, one is a change of subject."""
_RIVALS_TRIED = 2
_DRILL_SHARE = 0.5
"""How many questions go to a habit once it is known. The rest look for others."""
_WEAK_WEIGHT = 12
"""A skill that is always missed comes up this many times as often as a known one."""
_FADING = 0.5
"""What is left of a weakness after one answer that shows no sign of it."""
_SETTLED, _CLEARED = 0.97, 0.001
_WORTH_NAMING = 0.2
"""How likely an explanation must be, beside the best, to be named with it."""
_WORTH_MENTIONING = 0.4
"""How likely it must be that some skill in doubt, and not chance, caused a wrong answer."""
_LEFT_AFTER_STEPS = frozenset(
    {Skill.ROUNDING, Skill.OPEN_PINFU, Skill.SEVEN_PAIRS, *SKILLS[Topic.POINTS]}
)
"""What can still go wrong when the parts of the answer have been given."""
_STRANGER = weigh([]).habits


class Verdict(NamedTuple):
    right: bool
    proved: tuple[Skill, ...]
    """The skills in which a mistake would have shown, and did not."""
    missed: Mapping[int, tuple[Skill, ...]]
    """By question, the skills now known to have caused a wrong answer: this, or an earlier one."""


@dataclass(slots=True)
class Learner:
    weakness: dict[Skill, float] = field(default_factory=dict)
    """From 0 to 1, for each skill that has been tested."""
    habits: dict[Mistake, float] = field(default_factory=dict)
    """The chance of each mistake being one, by the `evidence`."""
    missed: list[Skill] = field(default_factory=list)
    """Skills that were asked outright and missed, which are owed another question."""
    drilled: int = 0
    evidence: list[Evidence] = field(default_factory=list)

    def next_question(
        self, rng: Random, topic: Topic, level: Difficulty, rules: Rules, skill: Skill | None = None
    ) -> Question:
        """On the `skill` chosen, or else on the one that this person has most to gain from."""
        habits = _STRANGER | self.habits
        skills = [skill] if skill else self._next_skills(rng, topic, level, rules, habits)
        questions = [deal_question(rng, topic, level, rules, each, habits) for each in skills]
        return max(questions, key=lambda question: _information(question, habits))

    def _next_skills(
        self,
        rng: Random,
        topic: Topic,
        level: Difficulty,
        rules: Rules,
        habits: dict[Mistake, float],
    ) -> list[Skill]:
        """In order of choice: a skill just missed, suspected ones, a known weak one, or any."""
        own = syllabus(topic, level, rules)
        skills = own
        if topic is Topic.POINTS:
            skills += syllabus(Topic.HAN, level, rules) + syllabus(Topic.FU, level, rules)
        chances = {skill: min(1, sum(habits[m] for m in MISTAKES[skill])) for skill in skills}
        if self.drilled < _LONGEST_DRILL:
            if owed := [skill for skill in self.missed if skill in skills]:
                return owed[:1]
            doubted = [s for s in skills if any(_is_in_doubt(habits[m]) for m in MISTAKES[s])]
            if doubted:
                doubted.sort(key=lambda skill: abs(chances[skill] - 0.5))
                # One of the others has a turn too: the most doubtful may all be of one family.
                first, others = doubted[:_RIVALS_TRIED], doubted[_RIVALS_TRIED:]
                return first + rng.sample(others, min(1, len(others)))
        known = [skill for skill in skills if chances[skill] >= _SETTLED]
        if known and rng.random() < _DRILL_SHARE:
            return [rng.choice(known)]

        def weight(skill: Skill) -> float:
            unsure = [min(habits[mistake], SUSPECTED) for mistake in MISTAKES[skill]]
            untested = 0 if skill in known else sum((each / _CLEARED) ** 2 for each in unsure)
            weakness = self.weakness.get(skill, 0 if unsure else 1)
            return untested + (1 + (_WEAK_WEIGHT - 1) * weakness) * (skill in own)

        return rng.choices(skills, [*map(weight, skills)])

    def learn(
        self,
        question: Question,
        given: str,
        question_id: int,
        steps: Mapping[Skill | None, bool] = {},
    ) -> Verdict:
        """Mark an answer and remember it. `steps` says which skills were got right on the way."""
        right = given in question.answers
        proved = {skill for skill, passed in steps.items() if skill and passed}
        stumbled = tuple(skill for skill, passed in steps.items() if skill and not passed)
        missed: dict[int, tuple[Skill, ...]] = {}
        was_drill = bool(self.missed) or any(map(_is_in_doubt, self.habits.values()))
        if counting := counting_of(question):
            evidence = evidence_of(question_id, counting, question.choices, given)
            if steps and not (right and all(steps.values())):
                evidence = _narrowed(evidence, _LEFT_AFTER_STEPS.difference(stumbled))
            if right:
                proved |= self._proved(evidence.exposed, counting.miscounts)
            missed = self._weigh(evidence)
        elif right:
            proved.update(question.skills)
        else:
            stumbled += question.skills
        if stumbled:
            missed[question_id] = tuple(dict.fromkeys(stumbled + missed.get(question_id, ())))
        proved.difference_update(missed.get(question_id, ()))

        self.drilled = self.drilled + 1 if was_drill and self.drilled < _LONGEST_DRILL else 0
        owed = [skill for skill in self.missed if skill not in {question.focus, *proved}]
        self.missed = list(dict.fromkeys([*owed, *stumbled]))
        for skill in sorted(proved):
            self.weakness[skill] = self.weakness.get(skill, 0) * _FADING
        for skills in missed.values():
            for skill in skills:
                self.weakness[skill] = 1 - (1 - self.weakness.get(skill, 0)) * _FADING
        return Verdict(right, tuple(sorted(proved)), missed)

    def _proved(self, exposed: Mistakes, invited: Collection[Mistake]) -> set[Skill]:
        """The skills whose likeliest mistake on this hand would have changed the answer."""
        by_chance = sorted(invited, key=(_STRANGER | self.habits).__getitem__)
        likeliest = {mistake.skill: mistake for mistake in by_chance}
        return {skill for skill, mistake in likeliest.items() if mistake in exposed}

    def _weigh(self, latest: Evidence) -> dict[int, tuple[Skill, ...]]:
        """Add an answer, and charge each wrong one whose cause has become clear."""
        if latest.right:
            for mistake in sorted(latest.exposed):
                if self.habits.get(mistake, 0) >= _SETTLED:
                    self._start_mending(mistake)
        self.evidence = [*self.evidence, latest][-_ANSWERS_WEIGHED:]
        self.habits, causes = weigh(self.evidence)
        charges = {
            question_id: skills
            for question_id, chances in causes.items()
            if (skills := tuple(skill for skill, chance in chances.items() if chance >= SURE))
        }
        self.evidence = [
            replace(each, charged=True) if each.question_id in charges else each
            for each in self.evidence
        ]
        return charges

    def _start_mending(self, habit: Mistake) -> None:
        """People learn: however old a habit, a few right answers from now on will clear it.

        Its last two wrong answers are kept and pinned to it, so that no other skill is blamed.
        """
        its = [each for each in self.evidence if habit in each.suspects]
        self.evidence = [
            _narrowed(each, {habit.skill}) if each in its else each
            for each in self.evidence
            if each not in its[:-2]
        ]

    def doubts(self, question_ids: Collection[int]) -> list[Skill]:
        """The skills that may have caused those of these wrong answers that are not yet charged."""
        chances: dict[Skill, float] = defaultdict(float)
        causes = weigh(self.evidence).causes
        for each in self.evidence:
            # One answer that no mistake gives is too little to suspect anything.
            fitting = {mistake.skill for made in each.fitting if len(made) == 1 for mistake in made}
            likely = {s: p for s, p in causes.get(each.question_id, {}).items() if s in fitting}
            if each.question_id in question_ids and sum(likely.values()) >= _WORTH_MENTIONING:
                for skill, chance in likely.items():
                    chances[skill] += chance
        best = sorted(chances, key=lambda skill: -chances[skill])[:_MOST_NAMED]
        return [skill for skill in best if chances[skill] >= chances[best[0]] * _WORTH_NAMING]

    def diagnose(
        self, question: Question, given: str, *, after_steps: bool = False
    ) -> list[tuple[Miscount, ...]]:
        """The likeliest ways in which this person came to a wrong answer, the best first."""
        counting = counting_of(question)
        if counting is None or given in question.answers:
            return []
        habits = _STRANGER | self.habits
        fitting = counting.explanations(given)
        if after_steps:
            fitting = [each for each in fitting if {m.skill for m in each} <= _LEFT_AFTER_STEPS]
        chances = {each: min(habits[mistake] for mistake in each) for each in fitting}
        # Two mistakes at once are named only if both are suspected: some pair gives any number.
        named = [each for each in fitting if len(each) == 1 or chances[each] >= _WORTH_NAMING]
        named = [each for each in named if not any(other < each for other in named)]
        named.sort(key=lambda each: -chances[each])
        if not named and not after_steps:
            return [(each,) for each in counting.one_group_miscounts(given)[:_MOST_NAMED]]
        return [
            counting.ways_to(given, each)
            for each in named[:_MOST_NAMED]
            if chances[each] >= chances[named[0]] * _WORTH_NAMING
        ]


def _information(question: Question, habits: Mapping[Mistake, float]) -> float:
    counting = counting_of(question)
    return information(counting, habits) if counting else 0


def _is_in_doubt(chance: float) -> bool:
    return SUSPECTED <= chance < _SETTLED


def _narrowed(evidence: Evidence, skills: Collection[Skill]) -> Evidence:
    """As if only the mistakes of these skills could have been made."""
    kept = frozenset(mistake for skill in skills for mistake in MISTAKES[skill])
    return replace(
        evidence,
        exposed=evidence.exposed & kept,
        fitting=tuple(each for each in evidence.fitting if each <= kept),
        guessing=evidence.guessing & kept,
    )
