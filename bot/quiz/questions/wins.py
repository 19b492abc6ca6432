"""Questions about a winning hand: its fu, its han, or its payment."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random

from bot.quiz.questions.deals import deal
from bot.quiz.questions.diagnosis import SUSPECTED, information
from bot.quiz.questions.mistakes import MISTAKES, Mistake
from bot.quiz.questions.question import Question
from bot.quiz.questions.recipes import LIGHT_FU, aim_fu, also_inviting, recipe_for
from bot.quiz.questions.skills import (
    BEYOND_BEGINNERS,
    SKILLS,
    Difficulty,
    Skill,
    Topic,
    syllabus,
)
from bot.quiz.questions.wrong_answers import (
    SKILL_OF_ITEM,
    Counting,
    guest_wind_pair,
    is_orphan_set,
    payment_answer,
)
from bot.riichi.hand import Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring import (
    FU_VALUES,
    MANGAN,
    YAKU,
    FuReason,
    NoYakuError,
    Wait,
    base_points,
    score_readings,
)
from bot.riichi.scoring.points import can_occur

HAN_VALUES = tuple(range(1, 11))
_CHOICES = {Topic.FU: tuple(map(str, FU_VALUES)), Topic.HAN: tuple(map(str, HAN_VALUES))}
_PAYMENTS_OFFERED = 12
_MISTAKES_OFFERED = 8
_HONBA_SHARE = 0.3
"""Of advanced points questions, besides those that are asked for their honba."""

# Unusual rules can leave no hand that tests a skill, so each demand gets only so many deals.
_PATIENCE = 400
_ALL_DEMANDS = 4
# While a mistake is in question, the most telling of several hands is asked.
_IN_QUESTION = 0.005
_HANDS_COMPARED, _DEALS_TO_COMPARE = 5, 45
_KEPT_AT_30 = 0.5
# By level: the fewest han that make a han question worth asking.
_LEAST_HAN = (1, 2, 3, 4)

SKILL_OF_WAIT = {
    Wait.TWO_SIDED: Skill.TWO_SIDED_WAIT,
    Wait.EDGE: Skill.EDGE_WAIT,
    Wait.CLOSED: Skill.CLOSED_WAIT,
    Wait.PAIR: Skill.PAIR_WAIT,
    Wait.TWO_PAIRS: Skill.TWO_PAIRS_WAIT,
}


def win_question(
    rng: Random,
    topic: Topic,
    level: Difficulty,
    rules: Rules,
    focus: Skill,
    habits: Mapping[Mistake, float],
) -> Question:
    """A question that tests `focus`, wherever the rules allow one.

    One of that skill's mistakes changes its answer, instead of vanishing in the rounding. `habits`
    holds the chance that the person asked makes each mistake.
    """
    # Three players have no sanshoku to miss.
    mistakes = [
        m for m in MISTAKES[focus] if rules.players == 4 or m is not Mistake.SANSHOKU_MISSED
    ]
    (mistake,) = rng.choices(mistakes, [habits[each] ** 2 + 1e-8 for each in mistakes])
    return question_on_win(rng, _find(rng, topic, level, rules, mistake, habits), focus, habits)


def question_on_win(
    rng: Random, counting: Counting, focus: Skill | None, habits: Mapping[Mistake, float]
) -> Question:
    topic, right = counting.topic, counting.right
    if topic is Topic.POINTS:
        choices = _payment_choices(rng, counting, habits)
    elif right not in (choices := _CHOICES[topic]):
        step = 10 if topic is Topic.FU else 1
        lowest = int(right) - step * rng.randrange(len(HAN_VALUES))
        choices = tuple(str(lowest + step * place) for place in range(len(HAN_VALUES)))
    skills = _skills(counting)
    if focus and topic is Topic.POINTS:
        skills |= {focus} & {mistake.skill for mistake in counting.miscounts}
    ordered = tuple(skill for skill in Skill if skill in skills)
    hand, rules = counting.hand, counting.rules
    return Question(topic, hand, rules, choices, (right,), ordered, focus or ordered[0])


@lru_cache(maxsize=64)
def counting_of(question: Question) -> Counting | None:
    """None for a question about waits or discards."""
    topic, hand, rules = question.topic, question.hand, question.rules
    return Counting(topic, hand, score_readings(hand, rules), rules) if hand.winning else None


def _find(
    rng: Random,
    topic: Topic,
    level: Difficulty,
    rules: Rules,
    mistake: Mistake,
    habits: Mapping[Mistake, float],
) -> Counting:
    """The most telling hand that meets every demand, or else the one that came nearest."""
    focus = mistake.skill
    aim = aim_fu(rng, focus, level)
    if focus in SKILLS[Topic.HAN] or not _fu_matters(rules.min_han, aim[0], rules):
        aim = LIGHT_FU
    honba = _honba(rng, topic, level, focus)
    # With a high han minimum and bazoro, even a 20-fu pinfu is a mangan.
    below_mangan = topic is Topic.FU and _fu_matters(max(2, rules.min_han), 20, rules)

    def demands_met(win: Counting) -> int:
        """Counted from the most important demand, up to the first that the hand fails."""
        if below_mangan and not _fu_matters(win.score.han, win.score.fu, rules):
            return 0
        if mistake not in win.miscounts or (topic is Topic.FU and focus not in _skills(win)):
            return 1
        if not win.exposes(mistake, _CHOICES.get(topic)):
            return 2
        return _ALL_DEMANDS if win.score.fu in aim and _suits(rng, win, level, focus) else 3

    wanted = _HANDS_COMPARED if habits[mistake] >= _IN_QUESTION else 1
    skills = syllabus(Topic.HAN if focus in SKILLS[Topic.HAN] else Topic.FU, level, rules)
    others = [
        m for skill in skills for m in MISTAKES[skill] if _IN_QUESTION <= habits[m] < SUSPECTED
    ]
    nearest: list[Counting] = []
    most, dealt = 0, 0
    while not nearest or dealt < _PATIENCE * (1 if most else 10):
        dealt += 1
        recipe = recipe_for(rng, mistake, level, aim)
        if others and dealt < _DEALS_TO_COMPARE:
            for other in rng.choices(others, [habits[each] for each in others], k=2):
                recipe = also_inviting(recipe, other)
        if dealt > _PATIENCE:
            plain = rng.choice(syllabus(topic, Difficulty.BEGINNER, rules))
            recipe = recipe_for(rng, MISTAKES[plain][0], level, LIGHT_FU)
        win = _fair_win(deal(rng, recipe, rules), honba, topic, rules)
        if win and (met := demands_met(win)) >= most:
            nearest, most = [*nearest, win] if met == most else [win], met
        if most == _ALL_DEMANDS and (len(nearest) >= wanted or dealt >= _DEALS_TO_COMPARE):
            break
    return max(nearest[:_HANDS_COMPARED], key=lambda win: information(win, habits))


def _honba(rng: Random, topic: Topic, level: Difficulty, focus: Skill) -> int:
    is_advanced = topic is Topic.POINTS and level.rank >= Difficulty.ADVANCED.rank
    has_honba = focus is Skill.HONBA or (is_advanced and rng.random() < _HONBA_SHARE)
    return rng.choice((1, 1, 2, 2, 3, 4)) if has_honba else 0


def _fu_matters(han: int, fu: int, rules: Rules) -> bool:
    base, limit = base_points(han, fu, rules)
    return limit is None and base < MANGAN


def _fair_win(hand: Hand, honba: int, topic: Topic, rules: Rules) -> Counting | None:
    """None unless the hand wins, fits the buttons, and has an answer that nobody disputes."""
    hand = replace(hand, honba=honba) if honba else hand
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
    return Counting(topic, hand, scores, rules)


def _suits(rng: Random, win: Counting, level: Difficulty, focus: Skill) -> bool:
    score = win.score
    if level is Difficulty.BEGINNER and _skills(win) & BEYOND_BEGINNERS - {focus}:
        return False
    if win.topic is Topic.HAN:
        return score.han >= _LEAST_HAN[level.rank]
    if win.topic is Topic.POINTS:
        plain = level is not Difficulty.BEGINNER or score.fu <= 40
        return plain and (score.limit is None or focus is Skill.LIMIT_HANDS)
    if score.fu == 20:
        return focus in (Skill.PINFU_TSUMO, Skill.READINGS)
    return score.fu != 30 or rng.random() < _KEPT_AT_30


def _skills(win: Counting) -> set[Skill]:
    """Those that the hand tests, whether or not a mistake in them would show."""
    hand, score = win.hand, win.score
    if win.topic is Topic.HAN:
        return {mistake.skill for mistake in win.miscounts}
    if win.topic is Topic.POINTS:
        present = {
            Skill.NON_DEALER_RON: not hand.is_dealer and not hand.tsumo,
            Skill.NON_DEALER_TSUMO: not hand.is_dealer and hand.tsumo,
            Skill.DEALER_RON: hand.is_dealer and not hand.tsumo,
            Skill.DEALER_TSUMO: hand.is_dealer and hand.tsumo,
            Skill.LIMIT_HANDS: score.limit is not None,
            Skill.HONBA: hand.honba > 0,
        }
        return {skill for skill, found in present.items() if found}
    items = score.fu_items
    skills = {Skill.READINGS} if any(other.fu != score.fu for other in win.scores) else set()
    if items[0].reason is FuReason.SEVEN_PAIRS:
        return skills | {Skill.SEVEN_PAIRS}
    skills.add(SKILL_OF_WAIT[score.reading.wait])
    skills.update(SKILL_OF_ITEM[item.reason] for item in items if item.reason in SKILL_OF_ITEM)
    present = {
        Skill.OPEN_RON: not hand.tsumo and not hand.is_closed,
        Skill.PINFU_TSUMO: hand.tsumo and "pinfu" in score.yaku,
        Skill.TERMINALS: any(map(is_orphan_set, items)),
        Skill.GUEST_WIND_PAIR: guest_wind_pair(score) is not None,
        # Nearly every sum is rounded. Those that tempt people to round down are just past a ten.
        Skill.ROUNDING: sum(item.fu for item in items) % 10 in (2, 4),
    }
    return skills | {skill for skill, found in present.items() if found}


def _payment_choices(
    rng: Random, win: Counting, habits: Mapping[Mistake, float]
) -> tuple[str, ...]:
    """What the likeliest mistakes give, padded so that the answer's position is random."""
    hand, right = win.hand, win.right
    likeliest = sorted(win.outcomes, key=lambda mistake: (-habits[mistake], -mistake.odds))
    wrong = (answer for mistake in likeliest for answer in sorted(win.outcomes[mistake]))
    payable = [each for each in wrong if each.count("/") == right.count("/") and len(each) > 1]
    chosen = list(dict.fromkeys([right, *payable]))[: _MISTAKES_OFFERED + 1]
    # With honba, payments come both with and without, or the odd one out would be the answer.
    table = {
        each
        for honba in (0, hand.honba)
        for each in _payment_table(win.rules, hand.is_dealer, hand.tsumo, honba)
    }
    others = sorted(table.difference(chosen), key=_amounts)
    below = [each for each in others if _amounts(each) < _amounts(right)]
    above = others[len(below) :][::-1]
    place = rng.randrange(_PAYMENTS_OFFERED)
    while len(chosen) < _PAYMENTS_OFFERED and (below or above):
        too_low = sum(_amounts(each) < _amounts(right) for each in chosen) < place
        chosen.append((below if below and (too_low or not above) else above).pop())
    return tuple(sorted(chosen, key=_amounts))


@lru_cache(maxsize=256)
def _payment_table(rules: Rules, dealer: bool, tsumo: bool, honba: int) -> set[str]:
    return {
        payment_answer(han, fu, rules, dealer=dealer, tsumo=tsumo, honba=honba)
        for han in range(1, 14)
        for fu in FU_VALUES
        if can_occur(han, fu, tsumo=tsumo)
    }


def _amounts(payment: str) -> list[int]:
    return [int(points) for points in payment.split("/")]
