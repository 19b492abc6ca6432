"""Questions about a winning hand: its fu, its han, or its payment."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from bot.riichi.hand import Hand
from bot.riichi.quiz.deals import deal
from bot.riichi.quiz.mistakes import MISTAKES
from bot.riichi.quiz.question import Question
from bot.riichi.quiz.recipes import LIGHT_FU, aim_fu, recipe_for
from bot.riichi.quiz.skills import BEYOND_BEGINNERS, EVERYDAY, Level, Skill, Topic, syllabus
from bot.riichi.quiz.slips import Slip, fu_slips, han_slips, payment_answer, points_slips
from bot.riichi.quiz.tags import fu_skills, han_skills, points_skills
from bot.riichi.rules import Rules
from bot.riichi.scoring import (
    FU_VALUES,
    MANGAN,
    YAKU,
    NoYakuError,
    Score,
    base_points,
    score_readings,
)
from bot.riichi.scoring.points import can_occur

HAN_VALUES = tuple(range(1, 11))
_PAYMENTS_OFFERED = 10

# Unusual rules can leave no hand that tests a skill, so each demand gets only so many deals.
_PATIENCE = 400
_ALL_DEMANDS = 4

# Hands are thinned for each everyday skill that they bring along unasked. Those would otherwise
# fill half of all questions, and leave no room to drill someone who needs them.
_KEPT_PER_EXTRA = 0.7
_KEPT_AT_30 = 0.5
# By level: the fewest han that make a han question worth asking.
_LEAST_HAN = (1, 2, 3, 4)


class _Win(NamedTuple):
    hand: Hand
    scores: list[Score]
    skills: set[Skill]


def win_question(
    rng: Random, topic: Topic, level: Level, rules: Rules, focus: Skill, *, decisive: bool
) -> Question:
    """A question that tests `focus`, wherever the rules allow one.

    If `decisive`, each known mistake in that skill changes the answer, so that it cannot hide in
    the rounding.
    """
    hand, scores, skills = _find(rng, topic, level, rules, focus, decisive)
    score = scores[0]
    if topic is Topic.POINTS:
        answer = payment_answer(score.han, score.fu, rules, dealer=hand.is_dealer, tsumo=hand.tsumo)
        choices = _nearby(rng, _ladder(rules, hand.is_dealer, hand.tsumo), answer)
    else:
        answer = str(score.fu if topic is Topic.FU else score.han)
        choices = tuple(map(str, FU_VALUES if topic is Topic.FU else HAN_VALUES))
    ordered = tuple(skill for skill in Skill if skill in skills)
    return Question(topic, hand, rules, choices, (answer,), ordered, focus)


def slips_of(question: Question) -> list[Slip]:
    """The known ways to arrive at one of the wrong choices."""
    if question.hand.winning is None:
        return []
    scores = score_readings(question.hand, question.rules)
    slips = _slips(question.topic, question.hand, scores, question.rules)
    return [slip for slip in slips if slip.answer in question.choices]


def _slips(topic: Topic, hand: Hand, scores: Sequence[Score], rules: Rules) -> list[Slip]:
    if topic is Topic.FU:
        return fu_slips(hand, scores)
    return han_slips(hand, scores[0]) if topic is Topic.HAN else points_slips(hand, scores, rules)


def _find(
    rng: Random, topic: Topic, level: Level, rules: Rules, focus: Skill, decisive: bool
) -> _Win:
    """The first hand that meets every demand, or else the one that came nearest."""
    aim = aim_fu(rng, focus, level)
    if topic is Topic.HAN or not _fu_matters(rules.min_han, aim[0], rules):
        aim = LIGHT_FU
    needed = set(MISTAKES.get(focus, ())) if decisive else set()
    # With a high han minimum and bazoro, even a 20-fu pinfu is a mangan.
    below_mangan = topic is Topic.FU and _fu_matters(max(2, rules.min_han), 20, rules)

    def demands_met(win: _Win) -> int:
        """How many in a row, from the one that matters most."""
        score = win.scores[0]
        if below_mangan and not _fu_matters(score.han, score.fu, rules):
            return 0
        if focus not in win.skills:
            return 1
        if needed and needed - {s.mistake for s in _slips(topic, win.hand, win.scores, rules)}:
            return 2
        return _ALL_DEMANDS if score.fu in aim and _suits(rng, win, topic, level, focus) else 3

    nearest, most, dealt = None, -1, 0
    while nearest is None or dealt < _PATIENCE * (1 if most else 10):
        dealt += 1
        skill = focus if dealt <= _PATIENCE else rng.choice(syllabus(topic, Level.BEGINNER))
        recipe = recipe_for(rng, skill, level, aim if dealt <= _PATIENCE else LIGHT_FU)
        win = _fair_win(deal(rng, recipe, rules), topic, rules)
        if win and (met := demands_met(win)) > most:
            nearest, most = win, met
            if met == _ALL_DEMANDS:
                break
    return nearest


def _fu_matters(han: int, fu: int, rules: Rules) -> bool:
    base, limit = base_points(han, fu, rules)
    return limit is None and base < MANGAN


def _fair_win(hand: Hand, topic: Topic, rules: Rules) -> _Win | None:
    """None unless the hand wins, fits the buttons, and has an answer that nobody disputes."""
    try:
        scores = score_readings(hand, rules)
    except NoYakuError:
        return None
    score = scores[0]
    if score.han not in HAN_VALUES or score.fu not in FU_VALUES:
        return None
    # Some rule books take the reading with most han, where ours takes the one that pays most.
    if any((other.han, other.fu) > (score.han, score.fu) for other in scores):
        return None
    # A local yaku is a trick question, however fair under the server's rules.
    if any(YAKU[name].local for name in score.yaku):
        return None
    if topic is Topic.FU:
        return _Win(hand, scores, fu_skills(hand, scores))
    skills = han_skills(hand, score) if topic is Topic.HAN else points_skills(hand, score)
    return _Win(hand, scores, skills)


def _suits(rng: Random, win: _Win, topic: Topic, level: Level, focus: Skill) -> bool:
    score = win.scores[0]
    if level is Level.BEGINNER and not BEYOND_BEGINNERS.isdisjoint(win.skills):
        return False
    if topic is Topic.HAN:
        return score.han >= _LEAST_HAN[level.rank]
    if topic is Topic.POINTS:
        plain = level is not Level.BEGINNER or score.fu <= 40
        return plain and (score.limit is None or focus is Skill.LIMIT_HANDS)
    if Skill.PINFU_TSUMO in win.skills:
        return focus in (Skill.PINFU_TSUMO, Skill.READINGS)
    kept = _KEPT_PER_EXTRA ** len(win.skills & EVERYDAY - {focus})
    return rng.random() < kept * (_KEPT_AT_30 if score.fu == 30 else 1)


@lru_cache(maxsize=64)
def _ladder(rules: Rules, dealer: bool, tsumo: bool) -> tuple[str, ...]:
    """Every payment for such a win, smallest first."""
    rungs = {
        payment_answer(han, fu, rules, dealer=dealer, tsumo=tsumo)
        for han in HAN_VALUES
        for fu in FU_VALUES
        if can_occur(han, fu, tsumo=tsumo)
    }
    return tuple(sorted(rungs, key=lambda rung: [int(points) for points in rung.split("/")]))


def _nearby(rng: Random, ladder: tuple[str, ...], answer: str) -> tuple[str, ...]:
    """A stretch of the ladder that holds the answer, anywhere along it."""
    start = ladder.index(answer) - rng.randrange(_PAYMENTS_OFFERED)
    start = max(0, min(start, len(ladder) - _PAYMENTS_OFFERED))
    return ladder[start : start + _PAYMENTS_OFFERED]
