"""Quiz questions and results, in words."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import groupby

from bot.errors import RefusalError
from bot.quiz.questions.advice import RoundAdvice
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import TOPIC_OF, Skill, Topic
from bot.quiz.questions.steps import Step, StepKind
from bot.riichi.hand import Condition
from bot.riichi.notation import write_hand, write_tiles
from bot.riichi.scoring import score
from bot.riichi.tiles import HONORS, Tile, tiles
from bot.text.score import group_text, tiles_text
from bot.text.words import Locale, Words

_MOST_SKILLS_LISTED = 12
_MOST_GROUP_SKILLS = 6


def skill_name(say: Words, skill: Skill) -> str:
    return say(f"quiz-skill-{skill}")


def skill_label(say: Words, skill: Skill) -> str:
    """Its name and its topic, for choosing it from a list."""
    return f"{skill_name(say, skill)} · {say(f'quiz-kind-{TOPIC_OF[skill]}')}"


def matching_skills(typed: str) -> list[Skill]:
    """The skill whose id, name or label this is in any language, or else each that holds it."""
    wanted = _folded(typed)
    names = _skill_names()
    exact = [skill for skill in Skill if wanted in names[skill]]
    return exact or [skill for skill in Skill if any(wanted in name for name in names[skill])]


def read_skill(say: Words, typed: str) -> Skill:
    match matching_skills(typed):
        case [skill]:
            return skill
        case []:
            raise RefusalError("quiz-skill-unknown", typed=typed)
        case several:
            names = [skill_name(say, skill) for skill in several[:_MOST_SKILLS_LISTED]]
            raise RefusalError("quiz-skill-ambiguous", typed=typed, skills=names)


@cache
def _skill_names() -> dict[Skill, set[str]]:
    namers = [(name, Words(locale)) for name in (skill_name, skill_label) for locale in Locale]
    return {
        skill: {_folded(skill), *(_folded(name(say, skill)) for name, say in namers)}
        for skill in Skill
    }


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def mark(right: bool) -> str:
    return "✅" if right else "❌"


def hand_text(question: Question) -> str:
    hand = question.hand
    return write_hand(hand) if hand.winning else write_tiles(hand.concealed, hand.melds)


def situation(say: Words, question: Question) -> list[str]:
    """The winds and how the hand was won, if it was."""
    hand = question.hand
    if hand.winning is None:
        return []
    winds = "quiz-winds-dealer" if hand.is_dealer else "quiz-winds"
    parts = [
        say(winds, round=hand.round, seat=hand.seat),
        say("quiz-won-by-tsumo" if hand.tsumo else "quiz-won-by-ron", tile=hand.winning),
    ]
    parts += (say(f"yaku-{each}") for each in Condition if each in hand.conditions)
    counts = {"quiz-kita": hand.kita, "quiz-honba": hand.honba}
    parts += (say(message, count=count) for message, count in counts.items() if count)
    return [" · ".join(parts)]


def prompt(say: Words, question: Question, step: Step | None, *, after_steps: bool = False) -> str:
    """What is being asked: one step, or with none the question itself."""
    hand = question.hand
    if step is not None:
        return say(f"quiz-ask-step-{step.kind}", group=step_group(say, question, step))
    if question.topic is Topic.FU and after_steps:
        return say("quiz-ask-total")
    if question.topic is not Topic.POINTS:
        return say(f"quiz-ask-{question.topic}")
    win = "points" if not hand.tsumo else "dealer-tsumo" if hand.is_dealer else "tsumo"
    asking = say(f"quiz-ask-{win}")
    return say("quiz-ask-with-honba", question=asking) if hand.honba else asking


def step_group(say: Words, question: Question, step: Step) -> str:
    if step.group is None:
        return ""
    return group_text(say, score(question.hand, question.rules).reading.groups[step.group])


def labels(say: Words, question: Question, step: Step | None) -> list[str]:
    if step is None:
        return [choice_label(say, question, choice) for choice in question.choices]
    return [step_label(say, step, choice) for choice in step.choices]


def step_label(say: Words, step: Step, choice: int) -> str:
    return (
        say("efficiency-shanten", shanten=choice) if step.kind is StepKind.SHANTEN else str(choice)
    )


def reminder(say: Words, step: Step) -> list[str]:
    """The rule that a step of counting fu applies. It is the same whatever the hand."""
    is_fu = step.kind in (StepKind.GROUP, StepKind.WAIT, StepKind.WIN)
    return [say(f"quiz-rule-{step.kind}")] if is_fu else []


def choice_label(say: Words, question: Question, choice: str) -> str:
    if question.topic in (Topic.WAITS, Topic.DISCARD):
        return tiles_label(say, tiles(choice))
    label = " / ".join(f"{int(number):,}" for number in choice.split("/"))
    if question.topic is Topic.POINTS and question.hand.tsumo and question.hand.is_dealer:
        return say("points-all", points=label)
    return label


def tiles_label(say: Words, row: Sequence[Tile]) -> str:
    """Short enough for a button: suits as in `147m`, and honors by name."""
    numbered = (each for each in row if each.kind not in HONORS)
    suits = (tiles_text(say, run) for _, run in groupby(numbered, key=lambda each: each.suit))
    return " ".join([*suits, *(say.tile(each) for each in row if each.kind in HONORS)])


def verdict(say: Words, question: Question, given: str | None) -> str:
    """The right answer, set against the one given if there is one."""
    answers = say("quiz-or").join(choice_label(say, question, each) for each in question.answers)
    answer = say(f"quiz-answer-{question.topic}", answer=answers)
    if given is None:
        return say("quiz-the-answer", answer=answer)
    if given in question.answers:
        return f"{mark(True)} {say('quiz-right', answer=answer)}"
    wrong = say("quiz-wrong", answer=answer, given=choice_label(say, question, given))
    return f"{mark(False)} {wrong}"


def summary(say: Words, right: int, length: int, advice: RoundAdvice) -> list[str]:
    """The score of a round. The last line is what to practise."""
    practise, doubts = ([skill_name(say, skill) for skill in each] for each in advice)
    lines = [say("quiz-summary", right=right, length=length)]
    either = say("quiz-or").join(doubts)
    if practise:
        lines += [say("quiz-doubts", skills=either)] if doubts else []
        return [*lines, say("quiz-practise", skills=practise)]
    if len(doubts) == 1:
        return [*lines, say("quiz-few-answers"), say("quiz-practise", skills=doubts)]
    if doubts:
        return [*lines, say("quiz-practise-one-of", skills=either)]
    return [*lines, say("quiz-flawless" if right == length else "quiz-practise-nothing")]


def group_lines(
    say: Words, missed: Sequence[tuple[Sequence[Skill], int]], people: int
) -> list[str]:
    """The skills that most people in a race missed."""
    return [
        say(
            "quiz-group-skill",
            skills=say("quiz-or").join(skill_name(say, skill) for skill in skills),
            count=count,
            people=people,
        )
        for skills, count in missed[:_MOST_GROUP_SKILLS]
    ]


def accuracy_lines(say: Words, accuracy: Sequence[tuple[Skill, int, int]]) -> list[str]:
    """How often each skill was got right, of the times that it was asked. The weakest lead."""
    lines = [
        f"{skill_name(say, skill)} · {right / asked:.0%} ({right}/{asked})"
        for skill, right, asked in accuracy[:_MOST_SKILLS_LISTED]
    ]
    if rest := accuracy[_MOST_SKILLS_LISTED:]:
        least = min(right / asked for _, right, asked in rest)
        lines.append(say("quiz-other-skills", count=len(rest), least=f"{least:.0%}"))
    return lines
