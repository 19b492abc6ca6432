"""Generating a question, beside saving its picture; and, with --check, the long checks."""

import sys
from collections import Counter
from random import Random

from benchmarks.measure import cpu_seconds, default_save, report
from bot import render
from bot.riichi.quiz.learner import Learner
from bot.riichi.quiz.mistakes import MISTAKES
from bot.riichi.quiz.skills import DEFAULT_LEVEL, SKILLS, Topic
from bot.riichi.rules import PRESETS
from tests.support.quiz import agrees_with_mahjong, is_possible, questions, sit

QUESTIONS = 100
SITTINGS = 20


def time_topic(topic):
    """A race's questions are the slowest case: each must expose a mistake."""

    def generate():
        rng, rules, learner = Random(0), PRESETS["classic"], Learner.anyone()
        return [learner.next_question(rng, topic, DEFAULT_LEVEL, rules) for _ in range(QUESTIONS)]

    saves = [default_save(picture_of(question.hand)) for question in generate()]
    ours, baseline = cpu_seconds(generate, lambda: [save() for save in saves], rounds=3)
    report(f"{topic} question against a default PNG save", ours / QUESTIONS, baseline / QUESTIONS)


def picture_of(hand):
    if hand.winning:
        return render.question_picture(hand, index=True)
    return render.tiles_picture(hand.concealed, index=True)


def check_questions(count=10_000):
    asked = list(questions(count, rules=PRESETS["tenhou"]))
    print(f"Of {count:,} questions, {sum(map(is_possible, asked)):,} are possible deals")
    print(f"and {sum(map(agrees_with_mahjong, asked)):,} agree with the mahjong package")
    answers = Counter(int(question.answers[0]) for question in asked)
    print(", ".join(f"{fu}: {answers[fu] / count:.1%}" for fu in sorted(answers)))


def check_learners():
    usual = sum((sit(None, seed).skills for seed in range(SITTINGS)), Counter())
    for skill in SKILLS[Topic.FU]:
        for mistake in MISTAKES[skill]:
            sittings = [sit(mistake, seed) for seed in range(SITTINGS)]
            named = sum(each.named for each in sittings) / sum(each.wrong for each in sittings)
            drilled = sum(each.skills[skill] for each in sittings) / usual[skill]
            print(f"{mistake}: named in {named:.1%}, its skill asked {drilled:.1f} times as often")


if __name__ == "__main__":
    if "--check" in sys.argv:
        check_questions()
        check_learners()
    else:
        for each in Topic:
            time_topic(each)
