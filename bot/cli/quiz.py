"""`tenbou quiz`: a quiz in the terminal, or its questions as JSON."""

import json
import re
import unicodedata
from random import Random

import click

from bot.cli._common import chosen_rules, rule_options, say
from bot.quiz.model import USUAL_LENGTH, Mode
from bot.quiz.questions.advice import advice
from bot.quiz.questions.learner import Learner
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import (
    DEFAULT_LEVEL,
    Difficulty,
    Skill,
    Topic,
    require_arising,
    topic_for,
)
from bot.reading.hands import read_tiles
from bot.riichi.scoring import NotationError
from bot.riichi.tiles import Tile, spell, tiles
from bot.text import quiz as text
from bot.text import quiz_explanations as explanations


@click.command("quiz", help=say("cli-quiz"))
@click.option(
    "--kind",
    type=click.Choice([topic.value for topic in Topic], case_sensitive=False),
    help=say("quiz-command-kind"),
)
@click.option("--skill", help=say("quiz-cli-skill"))
@click.option(
    "--level",
    type=click.Choice([level.value for level in Difficulty], case_sensitive=False),
    default=DEFAULT_LEVEL.value,
    show_default=True,
    help=say("quiz-cli-level"),
)
@click.option(
    "--count",
    type=click.IntRange(min=0),
    default=USUAL_LENGTH[Mode.SOLO],
    show_default=True,
    help=say("quiz-command-count"),
)
@click.option("--seed", type=int, help=say("quiz-cli-seed"))
@click.option("--json", "as_json", is_flag=True, help=say("quiz-cli-json"))
@rule_options()
def command(
    kind: str | None,
    skill: str | None,
    level: str,
    count: int,
    seed: int | None,
    as_json: bool,
    preset: str,
    assignments: tuple[str, ...],
) -> None:
    rules = chosen_rules(preset, assignments).rules
    drilled = text.read_skill(say, skill) if skill else None
    require_arising(drilled, rules)
    topic = topic_for(drilled, Topic(kind) if kind else None)
    rng, learner, right = Random(seed), Learner(), 0
    missed: dict[int, tuple[Skill, ...]] = {}
    for number in range(1, count + 1):
        question = learner.next_question(rng, topic, Difficulty(level), rules, drilled)
        if as_json:
            click.echo(json.dumps(_as_json(question)))
            learner.learn(question, question.answers[0], number)
            continue
        click.echo(say("quiz-progress", number=number, length=count))
        if (given := _ask(question)) is None:
            break
        verdict = learner.learn(question, given, number)
        missed |= {number: (), **verdict.missed}
        right += verdict.right
        _explain(learner, question, given, is_last=number == count)
    if missed:
        click.echo("\n".join(text.summary(say, right, len(missed), advice(learner, missed))))


def _as_json(question: Question) -> dict[str, object]:
    answer: object
    match question.topic:
        case Topic.FU | Topic.HAN:
            answer = int(question.answers[0])
        case Topic.POINTS:
            answer = [int(points) for points in question.answers[0].split("/")]
        case Topic.WAITS | Topic.DISCARD:
            answer = [str(each) for choice in question.answers for each in tiles(choice)]
    return {"text": text.hand_text(question), question.topic: answer, "skills": question.skills}


def _ask(question: Question) -> str | None:
    """The choice that was typed, or None to stop."""
    lines = [text.hand_text(question), *text.situation(say, question)]
    choices = "  ".join(f"[{label}]" for label in text.labels(say, question, None))
    click.echo("\n".join([*lines, text.prompt(say, question, None), choices]))
    while True:
        try:
            typed = unicodedata.normalize("NFKC", input("> ")).strip()
        except EOFError:
            return None
        if typed.lower() in ("q", "quit"):
            return None
        if given := _choice_typed(question, typed):
            return given
        click.echo(say("quiz-cli-pick"))


def _choice_typed(question: Question, typed: str) -> str | None:
    """A choice as its label has it, as bare numbers, or as tiles in any notation."""
    for choice, label in zip(question.choices, text.labels(say, question, None), strict=True):
        if typed.casefold() == label.casefold():
            return choice
    if question.hand.winning:
        meant = "/".join(re.findall(r"\d+", typed.replace(",", "")))
    else:
        try:
            meant = spell(sorted({Tile(each.kind) for each in read_tiles(typed)}))
        except NotationError:
            return None
    return meant if meant in question.choices else None


def _explain(learner: Learner, question: Question, given: str, *, is_last: bool) -> None:
    causes = learner.diagnose(question, given)
    lines = [
        text.verdict(say, question, given),
        *explanations.diagnosis(say, question, given, causes),
        *explanations.doubt(say, causes, is_last=is_last),
        *(line for section in explanations.working(say, question) for line in section.plain()),
    ]
    click.echo("\n".join(lines) + "\n")
