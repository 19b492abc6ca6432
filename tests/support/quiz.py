"""Quiz questions from notation, simulated learners, and reading a quiz message."""

import json
from collections import Counter
from random import Random
from typing import NamedTuple

from bot.riichi.notation import read_hand
from bot.riichi.quiz.learner import Learner
from bot.riichi.quiz.question import Question, question_to_json
from bot.riichi.quiz.skills import DEFAULT_LEVEL, Topic
from bot.riichi.quiz.tags import fu_skills
from bot.riichi.quiz.wins import slips_of
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import FU_VALUES, score, score_readings
from bot.riichi.tiles import full_set
from bot.store import quiz
from tests.support.scoring import peer_arguments, peer_score
from tests.support.server import controls_of, id_of

CLASSIC = PRESETS["classic"]


def fu_question(text, rules=CLASSIC):
    hand = read_hand(text)
    scores = score_readings(hand, rules)
    skills = tuple(sorted(fu_skills(hand, scores)))
    choices = tuple(map(str, FU_VALUES))
    return Question(Topic.FU, hand, rules, choices, (str(scores[0].fu),), skills, skills[0])


def questions(count, *, topic=Topic.FU, level=DEFAULT_LEVEL, rules=CLASSIC, seed=0, reply=None):
    """What a learner is asked, who answers with `reply(question)` or else is always right."""
    rng, learner = Random(seed), Learner()
    for _ in range(count):
        question = learner.next_question(rng, topic, level, rules)
        learner.learn(question, reply(question) if reply else question.answers[0])
        yield question


def is_possible(question):
    """Whether one set holds every tile shown, and the indicators are as many as they should be."""
    hand = question.hand
    shown = Counter([*hand.tiles, *hand.indicators, *hand.ura_indicators])
    indicators = 1 + sum(meld.is_kan for meld in hand.melds) if hand.winning else 0
    return (
        shown <= Counter(full_set(question.rules.red_fives))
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


class Sitting(NamedTuple):
    skills: Counter
    wrong: int
    named: int


def sit(mistake, seed, count=30):
    """A new learner who makes this mistake wherever it can be made, and no other."""
    rng, learner = Random(seed), Learner()
    skills, wrong, named = Counter(), 0, 0
    for _ in range(count):
        question = learner.next_question(rng, Topic.FU, DEFAULT_LEVEL, CLASSIC)
        own = (slip.answer for slip in slips_of(question) if slip.mistake is mistake)
        verdict = learner.learn(question, next(own, question.answers[0]))
        skills.update(question.skills)
        wrong += not verdict.right
        named += any(slip.mistake is mistake for slip in verdict.slips)
    return Sitting(skills, wrong, named)


async def asked_in(server, shown):
    """The stored question behind a message's answer buttons."""
    question_id = int(controls_of(shown, "answer:")[0].custom_id.split(":")[1])
    async with server.db.reading() as tx:
        return await quiz.question(tx, question_id)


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
    body = json.dumps(question_to_json(fu_question(text)))
    async with server.db.transaction() as tx:
        await tx.run("UPDATE quiz_questions SET body = ? WHERE id = ?", body, asked.id)
