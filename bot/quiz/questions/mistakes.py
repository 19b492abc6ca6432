"""The known mistakes: the skill that each belongs to, and how common we take it to be."""

from enum import StrEnum
from typing import Self

from bot.quiz.questions.skills import Skill

_COMMON, _USUAL, _RARE = 0.03, 0.02, 0.012


class Mistake(StrEnum):
    """`odds` are those that a stranger makes it habitually. They are judged, not measured."""

    skill: Skill
    odds: float

    def __new__(cls, value: str, skill: Skill = Skill.READINGS, odds: float = _USUAL) -> Self:
        member = str.__new__(cls, value)
        member._value_, member.skill, member.odds = value, skill, odds
        return member

    PINFU_TSUMO_COUNTED = "pinfu_tsumo_counted", Skill.PINFU_TSUMO, _COMMON
    OPEN_PINFU_LEFT_AT_20 = "open_pinfu_left_at_20", Skill.OPEN_PINFU, _COMMON
    SEVEN_PAIRS_ROUNDED = "seven_pairs_rounded", Skill.SEVEN_PAIRS
    SEVEN_PAIRS_ADDED_TO = "seven_pairs_added_to", Skill.SEVEN_PAIRS, _RARE
    RON_TRIPLET_AS_CONCEALED = "ron_triplet_as_concealed", Skill.RON_TRIPLET, _COMMON
    OTHER_READING = "other_reading", Skill.READINGS
    DOUBLE_WIND_MISCOUNTED = "double_wind_miscounted", Skill.DOUBLE_WIND
    EDGE_WAIT_FORGOTTEN = "edge_wait_forgotten", Skill.EDGE_WAIT, _RARE
    CLOSED_WAIT_FORGOTTEN = "closed_wait_forgotten", Skill.CLOSED_WAIT, _RARE
    PAIR_WAIT_FORGOTTEN = "pair_wait_forgotten", Skill.PAIR_WAIT, _RARE
    VALUE_PAIR_FORGOTTEN = "value_pair_forgotten", Skill.VALUE_PAIR, _COMMON
    TSUMO_FORGOTTEN = "tsumo_forgotten", Skill.TSUMO, _COMMON
    CLOSED_RON_FORGOTTEN = "closed_ron_forgotten", Skill.CLOSED_RON, _COMMON
    TERMINALS_NOT_DOUBLED = "terminals_not_doubled", Skill.TERMINALS, _COMMON
    CLOSED_KAN_AS_OPEN = "closed_kan_as_open", Skill.CLOSED_KAN, _RARE
    CLOSED_KAN_AS_TRIPLET = "closed_kan_as_triplet", Skill.CLOSED_KAN, _RARE
    CLOSED_KAN_FORGOTTEN = "closed_kan_forgotten", Skill.CLOSED_KAN, _RARE
    OPEN_KAN_AS_TRIPLET = "open_kan_as_triplet", Skill.OPEN_KAN, _RARE
    OPEN_KAN_AS_CLOSED = "open_kan_as_closed", Skill.OPEN_KAN, _RARE
    OPEN_KAN_FORGOTTEN = "open_kan_forgotten", Skill.OPEN_KAN, _RARE
    CONCEALED_TRIPLET_AS_OPEN = "concealed_triplet_as_open", Skill.CONCEALED_TRIPLET, _RARE
    CONCEALED_TRIPLET_FORGOTTEN = "concealed_triplet_forgotten", Skill.CONCEALED_TRIPLET, _RARE
    GUEST_WIND_COUNTED = "guest_wind_counted", Skill.GUEST_WIND_PAIR
    TWO_PAIRS_WAIT_COUNTED = "two_pairs_wait_counted", Skill.TWO_PAIRS_WAIT
    OPEN_TRIPLET_AS_CONCEALED = "open_triplet_as_concealed", Skill.OPEN_TRIPLET, _RARE
    OPEN_TRIPLET_FORGOTTEN = "open_triplet_forgotten", Skill.OPEN_TRIPLET, _RARE
    TWO_SIDED_WAIT_COUNTED = "two_sided_wait_counted", Skill.TWO_SIDED_WAIT
    CLOSED_BONUS_ON_TSUMO = "closed_bonus_on_tsumo", Skill.TSUMO
    CLOSED_BONUS_ON_OPEN_HAND = "closed_bonus_on_open_hand", Skill.OPEN_RON
    ROUNDED_DOWN = "rounded_down", Skill.ROUNDING

    RIICHI_FORGOTTEN = "riichi_forgotten", Skill.RIICHI, _COMMON
    DORA_FORGOTTEN = "dora_forgotten", Skill.DORA
    INDICATOR_AS_DORA = "indicator_as_dora", Skill.DORA
    RED_FIVES_FORGOTTEN = "red_fives_forgotten", Skill.RED_FIVES, _COMMON
    URA_DORA_FORGOTTEN = "ura_dora_forgotten", Skill.URA_DORA, _COMMON
    KITA_FORGOTTEN = "kita_forgotten", Skill.KITA, _COMMON
    OPEN_VALUE_NOT_LOWERED = "open_value_not_lowered", Skill.OPEN_VALUE, _COMMON
    CLOSED_TSUMO_MISSED = "closed_tsumo_missed", Skill.CLOSED_TSUMO, _COMMON
    PINFU_MISSED = "pinfu_missed", Skill.PINFU, _COMMON
    VALUE_TRIPLET_MISSED = "value_triplet_missed", Skill.VALUE_TRIPLETS, _RARE
    SEAT_WIND_MISSED = "seat_wind_missed", Skill.VALUE_TRIPLETS, _RARE
    ROUND_WIND_MISSED = "round_wind_missed", Skill.VALUE_TRIPLETS, _RARE
    TANYAO_MISSED = "tanyao_missed", Skill.PATTERNS
    IIPEIKOU_MISSED = "iipeikou_missed", Skill.PATTERNS
    SANSHOKU_MISSED = "sanshoku_missed", Skill.PATTERNS
    ITTSU_MISSED = "ittsu_missed", Skill.PATTERNS, _RARE
    OUTSIDE_HAND_MISSED = "outside_hand_missed", Skill.PATTERNS, _RARE
    FLUSH_MISSED = "flush_missed", Skill.PATTERNS, _RARE
    SEVEN_PAIRS_MISSED = "seven_pairs_missed", Skill.PATTERNS, _RARE
    PATTERN_MISSED = "pattern_missed", Skill.PATTERNS, _RARE

    PAID_AS_DEALER = "paid_as_dealer", Skill.NON_DEALER_RON
    PAID_AS_NON_DEALER = "paid_as_non_dealer", Skill.DEALER_RON, _COMMON
    NON_DEALER_TSUMO_MISREMEMBERED = (
        "non_dealer_tsumo_misremembered",
        Skill.NON_DEALER_TSUMO,
        _COMMON,
    )
    DEALER_TSUMO_MISREMEMBERED = "dealer_tsumo_misremembered", Skill.DEALER_TSUMO, _COMMON
    LIMIT_MISREMEMBERED = "limit_misremembered", Skill.LIMIT_HANDS, _COMMON
    KIRIAGE_MISTAKEN = "kiriage_mistaken", Skill.LIMIT_HANDS, _RARE
    HONBA_FORGOTTEN = "honba_forgotten", Skill.HONBA, _COMMON
    HONBA_NOT_SHARED = "honba_not_shared", Skill.HONBA, _RARE


MISTAKES = {skill: tuple(each for each in Mistake if each.skill is skill) for skill in Skill}

FAMILIES: dict[frozenset[Mistake], float] = {
    frozenset(
        {Mistake.EDGE_WAIT_FORGOTTEN, Mistake.CLOSED_WAIT_FORGOTTEN, Mistake.PAIR_WAIT_FORGOTTEN}
    ): _USUAL,
    frozenset({Mistake.OPEN_KAN_AS_TRIPLET, Mistake.CLOSED_KAN_AS_TRIPLET}): _RARE,
    frozenset({Mistake.CONCEALED_TRIPLET_AS_OPEN, Mistake.CLOSED_KAN_AS_OPEN}): _RARE,
    frozenset({Mistake.OPEN_TRIPLET_AS_CONCEALED, Mistake.OPEN_KAN_AS_CLOSED}): _RARE / 2,
    frozenset(
        {Mistake.DORA_FORGOTTEN, Mistake.RED_FIVES_FORGOTTEN, Mistake.URA_DORA_FORGOTTEN}
    ): _RARE / 2,
    frozenset(MISTAKES[Skill.VALUE_TRIPLETS]): _RARE,
}
"""Mistakes that one gap in knowledge causes together, and the odds of that gap."""
