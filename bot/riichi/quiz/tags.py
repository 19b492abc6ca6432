"""Which skills a winning hand tests."""

from collections.abc import Sequence

from bot.riichi.hand import Hand
from bot.riichi.quiz.mistakes import SKILL_OF
from bot.riichi.quiz.skills import Skill
from bot.riichi.quiz.slips import guest_wind_pair, han_slips, is_orphan_set
from bot.riichi.scoring import FuReason, Score, Wait

SKILL_OF_ITEM = {
    FuReason.CLOSED_RON: Skill.CLOSED_RON,
    FuReason.TSUMO: Skill.TSUMO,
    FuReason.OPEN_TRIPLET: Skill.OPEN_TRIPLET,
    FuReason.CONCEALED_TRIPLET: Skill.CONCEALED_TRIPLET,
    FuReason.RON_TRIPLET: Skill.RON_TRIPLET,
    FuReason.OPEN_KAN: Skill.OPEN_KAN,
    FuReason.CLOSED_KAN: Skill.CLOSED_KAN,
    FuReason.DRAGON_PAIR: Skill.VALUE_PAIR,
    FuReason.SEAT_WIND_PAIR: Skill.VALUE_PAIR,
    FuReason.ROUND_WIND_PAIR: Skill.VALUE_PAIR,
    FuReason.DOUBLE_WIND_PAIR: Skill.DOUBLE_WIND,
    FuReason.OPEN_PINFU: Skill.OPEN_PINFU,
}
SKILL_OF_WAIT = {
    Wait.TWO_SIDED: Skill.TWO_SIDED_WAIT,
    Wait.EDGE: Skill.EDGE_WAIT,
    Wait.CLOSED: Skill.CLOSED_WAIT,
    Wait.PAIR: Skill.PAIR_WAIT,
    Wait.TWO_PAIRS: Skill.TWO_PAIRS_WAIT,
}


def fu_skills(hand: Hand, scores: Sequence[Score]) -> set[Skill]:
    """`scores` are the hand's readings, best first."""
    score = scores[0]
    items = score.fu_items
    skills = {Skill.READINGS} if any(other.fu != score.fu for other in scores) else set()
    if items[0].reason is FuReason.SEVEN_PAIRS:
        return skills | {Skill.SEVEN_PAIRS}
    skills.add(SKILL_OF_WAIT[score.reading.wait])
    skills.update(SKILL_OF_ITEM[item.reason] for item in items if item.reason in SKILL_OF_ITEM)
    present = {
        Skill.OPEN_RON: not hand.tsumo and not hand.is_closed,
        Skill.PINFU_TSUMO: hand.tsumo and "pinfu" in score.yaku,
        Skill.TERMINALS: any(map(is_orphan_set, items)),
        Skill.GUEST_WIND_PAIR: guest_wind_pair(hand, score) is not None,
        # Nearly every sum is rounded. The one that tempts people to round down is just past a ten.
        Skill.ROUNDING: sum(item.fu for item in items) % 10 == 2,
    }
    return skills | {skill for skill, found in present.items() if found}


def han_skills(hand: Hand, score: Score) -> set[Skill]:
    return {SKILL_OF[slip.mistake] for slip in han_slips(hand, score)}


def points_skills(hand: Hand, score: Score) -> set[Skill]:
    if hand.is_dealer:
        skill = Skill.DEALER_TSUMO if hand.tsumo else Skill.DEALER_RON
    else:
        skill = Skill.NON_DEALER_TSUMO if hand.tsumo else Skill.NON_DEALER_RON
    return {skill, Skill.LIMIT_HANDS} if score.limit else {skill}
