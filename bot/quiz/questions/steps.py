"""A question taken apart, so that a beginner can answer it a little at a time."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import Skill, Topic
from bot.quiz.questions.wins import HAN_VALUES, SKILL_OF_WAIT
from bot.quiz.questions.wrong_answers import SKILL_OF_ITEM, guest_wind_pair, is_orphan_set
from bot.riichi.hand import Hand
from bot.riichi.outlook import outlooks
from bot.riichi.scoring import FU_VALUES, FuItem, FuReason, Score, score
from bot.riichi.tiles import tiles

_GROUP_FU = (0, 2, 4, 8, 16, 32)
_WAIT_REASONS = frozenset({FuReason.EDGE_WAIT, FuReason.CLOSED_WAIT, FuReason.PAIR_WAIT})
_WIN_REASONS = frozenset({FuReason.CLOSED_RON, FuReason.TSUMO})


class StepKind(StrEnum):
    GROUP = auto()
    WAIT = auto()
    WIN = auto()
    YAKU = auto()
    DORA = auto()
    HAN = auto()
    FU = auto()
    WAIT_COUNT = auto()
    SHANTEN = auto()


class Step(NamedTuple):
    """`group` is a place in the reading's groups, and `item` the fu item that is the answer."""

    kind: StepKind
    choices: tuple[int, ...]
    answer: int
    skill: Skill | None = None
    group: int | None = None
    item: FuItem | None = None


def steps_of(question: Question) -> list[Step]:
    """The steps that come before the question itself."""
    hand, rules = question.hand, question.rules
    if question.topic is Topic.WAITS:
        return [Step(StepKind.WAIT_COUNT, tuple(range(1, 10)), len(tiles(question.answers[0])))]
    if question.topic is Topic.DISCARD:
        return [Step(StepKind.SHANTEN, (0, 1, 2, 3), outlooks(hand, rules)[0].shanten)]
    result = score(hand, rules)
    if question.topic is Topic.FU:
        return _fu_steps(hand, result)
    if question.topic is Topic.POINTS:
        return [Step(StepKind.HAN, HAN_VALUES, result.han), Step(StepKind.FU, FU_VALUES, result.fu)]
    dora = result.dora + result.red + result.ura + result.kita
    return [
        Step(StepKind.YAKU, HAN_VALUES, result.han - dora),
        Step(StepKind.DORA, tuple(range(HAN_VALUES[-1])), dora, Skill.DORA),
    ]


def _fu_steps(hand: Hand, result: Score) -> list[Step]:
    reading, items = result.reading, result.fu_items
    win = next((item for item in items if item.reason in _WIN_REASONS), None)
    wait = next((item for item in items if item.reason in _WAIT_REASONS), None)
    steps = []
    if items[0].reason is FuReason.SEVEN_PAIRS:
        wait_skill = win_skill = Skill.SEVEN_PAIRS
    else:
        wait_skill = SKILL_OF_WAIT[reading.wait]
        no_fu = Skill.PINFU_TSUMO if hand.tsumo else Skill.OPEN_RON
        win_skill = SKILL_OF_ITEM[win.reason] if win else no_fu
        steps = [_group_step(result, place) for place in range(len(reading.groups))]
    return [
        *steps,
        Step(StepKind.WAIT, (0, 2), wait.fu if wait else 0, wait_skill, reading.completed, wait),
        Step(StepKind.WIN, (0, 2, 10), win.fu if win else 0, win_skill, item=win),
    ]


def _group_step(result: Score, place: int) -> Step:
    group = result.reading.groups[place]
    for item in result.fu_items:
        if item.group == group and item.reason not in _WAIT_REASONS:
            plain = item.reason is FuReason.RON_TRIPLET or not is_orphan_set(item)
            skill = SKILL_OF_ITEM[item.reason] if plain else Skill.TERMINALS
            return Step(StepKind.GROUP, _GROUP_FU, item.fu, skill, place, item)
    guest = Skill.GUEST_WIND_PAIR if group == guest_wind_pair(result) else None
    return Step(StepKind.GROUP, _GROUP_FU, 0, guest, place)
