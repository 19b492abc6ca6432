"""Dealing a question, beside scoring its hand with `mahjong`; with --check, checking 10,000."""

import sys
from collections import Counter

from benchmarks.measure import cpu_seconds, report
from bot.quiz.questions.skills import Topic
from bot.riichi.rules import PRESETS
from tests.support.quiz import agrees_with_mahjong, is_possible, questions
from tests.support.scoring import peer_arguments, peer_score

ROUNDS, LENGTH = 8, 15


def time_topic(topic):
    """A new learner's questions are the slowest, since every mistake is still in question."""

    def generate():
        return [
            each for seed in range(ROUNDS) for each in questions(LENGTH, topic=topic, seed=seed)
        ]

    count = ROUNDS * LENGTH
    hands = [peer_arguments(each.hand, each.rules) for each in questions(count)]
    ours, theirs = cpu_seconds(generate, lambda: [*map(peer_score, hands)], rounds=3)
    report(f"{topic} question against mahjong scoring one hand", ours / count, theirs / count)


def check_questions(count=10_000):
    asked = list(questions(count, rules=PRESETS["tenhou"]))
    print(f"Of {count:,} questions, {sum(map(is_possible, asked)):,} are possible deals")
    print(f"and {sum(map(agrees_with_mahjong, asked)):,} agree with the mahjong package")
    answers = Counter(int(question.answers[0]) for question in asked)
    print(", ".join(f"{fu}: {answers[fu] / count:.1%}" for fu in sorted(answers)))


if __name__ == "__main__":
    if "--check" in sys.argv:
        check_questions()
    else:
        for each in Topic:
            time_topic(each)
