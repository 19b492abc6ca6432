"""Making a question of any topic: dealing its hand, or taking one that someone set."""

from collections.abc import Mapping
from random import Random

from bot.errors import RefusalError
from bot.quiz.questions.mistakes import Mistake
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import Difficulty, Skill, Topic, syllabus
from bot.quiz.questions.waits_and_discards import (
    discard_question,
    question_on_discards,
    question_on_waits,
    waits_question,
)
from bot.quiz.questions.wins import question_on_win, win_question
from bot.quiz.questions.wrong_answers import Counting
from bot.riichi.efficiency import waits
from bot.riichi.hand import Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring import check_possible, score_readings
from bot.riichi.tiles import count_kinds

_NO_HABITS = dict.fromkeys(Mistake, 0.0)


def deal_question(
    rng: Random,
    topic: Topic,
    level: Difficulty,
    rules: Rules,
    focus: Skill | None = None,
    habits: Mapping[Mistake, float] = _NO_HABITS,
) -> Question:
    """Without a `focus` or `habits` it suits a channel, where any skill may be someone's worst."""
    focus = focus or rng.choice(syllabus(topic, level, rules))
    if topic is Topic.WAITS:
        return waits_question(rng, level, rules, focus)
    if topic is Topic.DISCARD:
        return discard_question(rng, level, rules, focus)
    return win_question(rng, topic, level, rules, focus, habits)


def question_on(rng: Random, topic: Topic, hand: Hand, rules: Rules) -> Question:
    """Refuses a hand that cannot occur, or that has nothing to ask on this topic."""
    check_possible(hand, rules)
    if topic is Topic.DISCARD:
        held = Hand(tuple(sorted(hand.held)), hand.melds)
        if held.surplus != 1:
            raise RefusalError("quiz-hand-needs-14")
        return question_on_discards(held, rules)
    if topic is Topic.WAITS:
        if hand.surplus:
            raise RefusalError("quiz-hand-not-tenpai")
        waiting = waits(count_kinds(hand.concealed), identical_pairs=rules.identical_pairs)
        if not waiting:
            raise RefusalError("quiz-hand-not-tenpai")
        return question_on_waits(rng, Hand(hand.concealed, hand.melds), rules, waiting)
    if hand.winning is None:
        raise RefusalError("quiz-hand-needs-win")
    scores = score_readings(hand, rules)
    if scores[0].yakuman:
        raise RefusalError("quiz-hand-is-yakuman")
    return question_on_win(rng, Counting(topic, hand, scores, rules), None, _NO_HABITS)
