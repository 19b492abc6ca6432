"""Quiz questions and results, in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.riichi.notation import write_hand
from bot.riichi.quiz.question import Question
from bot.riichi.quiz.rounds import Answer, to_practise
from bot.riichi.quiz.skills import Skill, Topic
from bot.riichi.quiz.steps import Part, Step
from bot.riichi.scoring import score
from bot.riichi.tiles import HONORS, Tile, spell, tiles
from bot.text.score import group_text, tiles_text
from bot.text.words import Words

_MOST_SKILLS_LISTED = 12


def skill_name(say: Words, skill: Skill) -> str:
    return say(f"quiz-skill-{skill}")


def mark(right: bool) -> str:
    return "✅" if right else "❌"


def hand_text(question: Question) -> str:
    hand = question.hand
    return write_hand(hand) if hand.winning else spell(hand.concealed)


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
    if hand.in_riichi:
        parts.append(say("quiz-in-riichi"))
    return [" · ".join(parts)]


def prompt(say: Words, question: Question, step: Step | None, *, after_steps: bool = False) -> str:
    """What is being asked: one step, or with none the question itself."""
    hand = question.hand
    if step is not None:
        return say(f"quiz-ask-step-{step.part}", group=step_group(say, question, step))
    if question.topic is Topic.FU and after_steps:
        return say("quiz-ask-total")
    if question.topic is Topic.POINTS and hand.tsumo:
        return say("quiz-ask-dealer-tsumo" if hand.is_dealer else "quiz-ask-tsumo")
    return say(f"quiz-ask-{question.topic}")


def step_group(say: Words, question: Question, step: Step) -> str:
    if step.group is None:
        return ""
    return group_text(say, score(question.hand, question.rules).reading.groups[step.group])


def labels(say: Words, question: Question, step: Step | None) -> list[str]:
    if step is None:
        return [choice_label(say, question, choice) for choice in question.choices]
    return [step_label(say, step, choice) for choice in step.choices]


def step_label(say: Words, step: Step, choice: int) -> str:
    return say("efficiency-shanten", shanten=choice) if step.part is Part.SHANTEN else str(choice)


def reminder(say: Words, step: Step) -> list[str]:
    """The rule that a step of counting fu applies. It is the same whatever the hand."""
    is_fu = step.part in (Part.GROUP, Part.WAIT, Part.WIN)
    return [say(f"quiz-rule-{step.part}")] if is_fu else []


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


def summary(say: Words, answers: Sequence[Answer], length: int) -> list[str]:
    """The score of a round, then what to practise."""
    lines = [say("quiz-summary", right=sum(each.right for each in answers), length=length)]
    if skills := to_practise(answers):
        lines.append(say("quiz-practise", skills=[skill_name(say, skill) for skill in skills]))
    elif len(answers) == length and all(each.right for each in answers):
        lines.append(say("quiz-flawless"))
    return lines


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
