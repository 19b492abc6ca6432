"""Dealing a question, beside scoring its hand with `mahjong`, and a puzzle while workers are busy.

With --check, checking 10,000 questions.
"""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks.measure import cpu_seconds, report
from bot import worker
from bot.quiz.questions.skills import Difficulty, Topic
from bot.riichi.rules import PRESETS
from tests.support.puzzles import moves_of
from tests.support.quiz import agrees_with_mahjong, is_possible, questions
from tests.support.scoring import peer_arguments, peer_score
from tests.support.server import running_server

ROUNDS, LENGTH = 8, 15
DEADLINE = 3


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


async def time_puzzles(folder):
    """By the clock, from the command to the picture. The first also starts the puzzles' worker."""
    async with running_server(Path(folder) / "quiz.sqlite3") as server:
        ann, taken, done = server.member("ann"), [], asyncio.Event()
        busy = asyncio.gather(*(keep_busy(each, done) for each in (worker.ANSWERS, worker.CHORES)))
        for _, kind, level in product(range(5), ("best_move", "defence"), Difficulty):
            start = time.perf_counter()
            shown = await ann.slash(server.channel, "quiz", kind=kind, level=level.value)
            taken.append(time.perf_counter() - start)
            assert moves_of(shown)
        done.set()
        await busy
    for name, seconds in {"median": median(taken), "first": taken[0], "worst": max(taken)}.items():
        report(f"{name} of {len(taken)} puzzles against Discord's deadline", seconds, DEADLINE)


async def keep_busy(line, done):
    while not done.is_set():
        await line.run(0, sum, range(10**7))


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
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(time_puzzles(folder))
