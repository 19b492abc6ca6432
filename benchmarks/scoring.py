"""Scoring beside the `mahjong` package, and a whole /score answer beside saving its picture."""

from benchmarks.measure import cpu_seconds, default_save, report
from bot.riichi.notation import parse, write_hand
from bot.riichi.options import RuleChoice
from bot.riichi.quiz.skills import Topic
from bot.riichi.scoring import NoYakuError, Score, readings, score, try_score
from bot.text import Locale, Words
from cogs.common import Reader
from cogs.score.answer import answer
from cogs.score.query import Query
from tests.support.quiz import questions
from tests.support.scoring import peer_arguments, peer_score, random_wins

CHOICE = RuleChoice("tenhou")
RULES = CHOICE.rules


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


def answering(count=300):
    """From typed text to the arguments for Discord: reading, scoring, words, controls, picture."""
    wins = (
        hand for hand in random_wins(2, count, RULES) if isinstance(try_score(hand, RULES), Score)
    )
    texts = [write_hand(hand) for hand in wins]
    reader = Reader(Words(Locale.EN), tile_index=True, pictures=True, choice=CHOICE)

    def reply(text):
        return answer(reader, Query.of(parse(text)), 1, "")

    replies = [reply(text) for text in texts]
    saves = [default_save(each.picture.png) for each in replies]
    us, them = cpu_seconds(
        lambda: [reply(text).to_send() for text in texts], lambda: [save() for save in saves]
    )
    report("A /score answer, against a default PNG save", us / len(texts), them / len(texts))
    sent = sum(len(each.picture.png) + len(each.content.encode()) for each in replies)
    saved = sum(len(save()) for save in saves)
    report("Its picture and text, in bytes", sent / len(texts), saved / len(texts), "kB", 1e-3)


if __name__ == "__main__":
    scoring("a random win", random_wins(1, 10_000, RULES))
    asked = questions(10_000, topic=Topic.HAN, rules=RULES)
    scoring("a quiz hand", [question.hand for question in asked])
    answering()
