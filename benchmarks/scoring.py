"""Scoring beside the `mahjong` package."""

from benchmarks.measure import cpu_seconds, report
from bot.quiz.questions.skills import Topic
from bot.riichi.options import RuleChoice
from bot.riichi.scoring import NoYakuError, readings, score
from tests.support.quiz import questions
from tests.support.scoring import peer_arguments, peer_score, random_wins

RULES = RuleChoice("tenhou").rules


def scoring(name, hands):
    """Our cache of suit shapes is emptied each round, so that no hand has been seen before."""
    arguments = [peer_arguments(hand, RULES) for hand in hands]

    def ours():
        readings._split.cache_clear()
        for hand in hands:
            try:
                score(hand, RULES)
            except NoYakuError:
                continue

    def theirs():
        for each in arguments:
            peer_score(each)

    us, them = cpu_seconds(ours, theirs)
    report(f"Scoring {name}, against mahjong", us / len(hands), them / len(hands), "µs", 1e6)


if __name__ == "__main__":
    scoring("a random win", random_wins(1, 10_000, RULES))
    asked = questions(10_000, topic=Topic.HAN, rules=RULES)
    scoring("a quiz hand", [question.hand for question in asked])
