"""Quiz questions from notation, dealt ones, and reading a quiz message."""

from collections import Counter
from random import Random

from bot.quiz.questions.asking import question_on
from bot.quiz.questions.learner import Learner
from bot.quiz.questions.skills import DEFAULT_LEVEL, Topic
from bot.quiz.store import codec, rounds
from bot.reading.hands import read_hand
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import score
from bot.riichi.tiles import tiles
from tests.support.scoring import peer_arguments, peer_score
from tests.support.server import controls_of, id_of

CLASSIC = PRESETS["classic"]


def question_from(text, topic=Topic.FU, rules=CLASSIC):
    return question_on(Random(0), topic, read_hand(text), rules)


def questions(count, *, topic=Topic.FU, level=DEFAULT_LEVEL, rules=CLASSIC, seed=0, reply=None):
    """What a learner is asked, who answers with `reply(question)` or else is always right."""
    rng, learner = Random(seed), Learner()
    for number in range(count):
        question = learner.next_question(rng, topic, level, rules)
        learner.learn(question, reply(question) if reply else question.answers[0], number)
        yield question


def is_possible(question):
    """Whether one set holds every tile shown, and the indicators are as many as they should be."""
    hand = question.hand
    shown = Counter([*hand.tiles, *hand.indicators, *hand.ura_indicators, *tiles("4z") * hand.kita])
    indicators = 1 + sum(meld.is_kan for meld in hand.melds) if hand.winning else 0
    return (
        shown <= Counter(question.rules.tile_set)
        and len(hand.indicators) == indicators
        and len(hand.ura_indicators) == (indicators if hand.in_riichi else 0)
        and (hand.is_closed or not hand.in_riichi)
    )


def agrees_with_mahjong(question):
    """Whether the `mahjong` package finds the same fu, han and points under Tenhou's rules."""
    hand = question.hand
    theirs = peer_score(peer_arguments(hand, question.rules))
    ours = score(hand, question.rules)
    found = theirs.fu, theirs.han, theirs.cost and theirs.cost["total"]
    return found == (int(question.answers[0]), ours.han, ours.points)


async def asked_in(server, shown):
    """The stored question behind a message's answer buttons."""
    question_id = int(controls_of(shown, "answer:")[0].custom_id.split(":")[1])
    async with server.db.reading() as tx:
        return await rounds.question(tx, question_id)


async def answer_id(server, shown, *, right):
    """The `custom_id` of a right or a wrong answer to the question itself."""
    question = (await asked_in(server, shown)).question
    offered = zip(controls_of(shown, "answer:"), question.choices, strict=True)
    return next(item.custom_id for item, each in offered if (each in question.answers) == right)


async def answer(server, member, *, right):
    message = server.channel.last_message
    return await member.click(message, custom_id=await answer_id(server, message, right=right))


async def press(server, member, label):
    message = server.channel.last_message
    return await member.click(message, custom_id=id_of(message, label))


async def replace_question(server, asked, text):
    """Put a chosen hand behind a message's buttons."""
    body = codec.write(question_from(text))
    async with server.db.transaction() as tx:
        await tx.run("UPDATE quiz_questions SET body = ? WHERE id = ?", body, asked.id)
