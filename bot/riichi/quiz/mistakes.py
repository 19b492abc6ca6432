"""The known mistakes, and the skill that each belongs to."""

from enum import StrEnum, auto

from bot.riichi.quiz.skills import Skill


class Mistake(StrEnum):
    """Commonest first, as far as we can judge: the order breaks ties in a diagnosis."""

    PINFU_TSUMO_COUNTED = auto()
    OPEN_PINFU_LEFT_AT_20 = auto()
    SEVEN_PAIRS_ROUNDED = auto()
    SEVEN_PAIRS_ADDED_TO = auto()
    RON_TRIPLET_AS_CONCEALED = auto()
    OTHER_READING = auto()
    DOUBLE_WIND_MISCOUNTED = auto()
    EDGE_WAIT_FORGOTTEN = auto()
    CLOSED_WAIT_FORGOTTEN = auto()
    PAIR_WAIT_FORGOTTEN = auto()
    VALUE_PAIR_FORGOTTEN = auto()
    TSUMO_FORGOTTEN = auto()
    CLOSED_RON_FORGOTTEN = auto()
    TERMINALS_NOT_DOUBLED = auto()
    CLOSED_KAN_AS_OPEN = auto()
    CLOSED_KAN_AS_TRIPLET = auto()
    OPEN_KAN_AS_TRIPLET = auto()
    OPEN_KAN_AS_CLOSED = auto()
    CONCEALED_TRIPLET_AS_OPEN = auto()
    GUEST_WIND_COUNTED = auto()
    TWO_PAIRS_WAIT_COUNTED = auto()
    OPEN_TRIPLET_AS_CONCEALED = auto()
    TWO_SIDED_WAIT_COUNTED = auto()
    CLOSED_BONUS_ON_TSUMO = auto()
    CLOSED_BONUS_ON_OPEN_HAND = auto()
    ROUNDED_DOWN = auto()

    DORA_FORGOTTEN = auto()
    INDICATOR_AS_DORA = auto()
    RED_FIVES_FORGOTTEN = auto()
    URA_DORA_FORGOTTEN = auto()
    OPEN_VALUE_NOT_LOWERED = auto()
    CLOSED_TSUMO_MISSED = auto()
    PINFU_MISSED = auto()
    VALUE_TRIPLET_MISSED = auto()
    PATTERN_MISSED = auto()

    PAID_AS_DEALER = auto()
    PAID_AS_NON_DEALER = auto()


MISTAKES = {
    Skill.CLOSED_RON: (Mistake.CLOSED_RON_FORGOTTEN,),
    Skill.OPEN_RON: (Mistake.CLOSED_BONUS_ON_OPEN_HAND,),
    Skill.TSUMO: (Mistake.TSUMO_FORGOTTEN, Mistake.CLOSED_BONUS_ON_TSUMO),
    Skill.PINFU_TSUMO: (Mistake.PINFU_TSUMO_COUNTED,),
    Skill.OPEN_PINFU: (Mistake.OPEN_PINFU_LEFT_AT_20,),
    Skill.SEVEN_PAIRS: (Mistake.SEVEN_PAIRS_ROUNDED, Mistake.SEVEN_PAIRS_ADDED_TO),
    Skill.TWO_SIDED_WAIT: (Mistake.TWO_SIDED_WAIT_COUNTED,),
    Skill.EDGE_WAIT: (Mistake.EDGE_WAIT_FORGOTTEN,),
    Skill.CLOSED_WAIT: (Mistake.CLOSED_WAIT_FORGOTTEN,),
    Skill.PAIR_WAIT: (Mistake.PAIR_WAIT_FORGOTTEN,),
    Skill.TWO_PAIRS_WAIT: (Mistake.TWO_PAIRS_WAIT_COUNTED,),
    Skill.OPEN_TRIPLET: (Mistake.OPEN_TRIPLET_AS_CONCEALED,),
    Skill.CONCEALED_TRIPLET: (Mistake.CONCEALED_TRIPLET_AS_OPEN,),
    Skill.RON_TRIPLET: (Mistake.RON_TRIPLET_AS_CONCEALED,),
    Skill.TERMINALS: (Mistake.TERMINALS_NOT_DOUBLED,),
    Skill.OPEN_KAN: (Mistake.OPEN_KAN_AS_TRIPLET, Mistake.OPEN_KAN_AS_CLOSED),
    Skill.CLOSED_KAN: (Mistake.CLOSED_KAN_AS_TRIPLET, Mistake.CLOSED_KAN_AS_OPEN),
    Skill.VALUE_PAIR: (Mistake.VALUE_PAIR_FORGOTTEN,),
    Skill.GUEST_WIND_PAIR: (Mistake.GUEST_WIND_COUNTED,),
    Skill.DOUBLE_WIND: (Mistake.DOUBLE_WIND_MISCOUNTED,),
    Skill.ROUNDING: (Mistake.ROUNDED_DOWN,),
    Skill.READINGS: (Mistake.OTHER_READING,),
    Skill.DORA: (Mistake.DORA_FORGOTTEN, Mistake.INDICATOR_AS_DORA),
    Skill.RED_FIVES: (Mistake.RED_FIVES_FORGOTTEN,),
    Skill.URA_DORA: (Mistake.URA_DORA_FORGOTTEN,),
    Skill.VALUE_TRIPLETS: (Mistake.VALUE_TRIPLET_MISSED,),
    Skill.CLOSED_TSUMO: (Mistake.CLOSED_TSUMO_MISSED,),
    Skill.PINFU: (Mistake.PINFU_MISSED,),
    Skill.PATTERNS: (Mistake.PATTERN_MISSED,),
    Skill.OPEN_VALUE: (Mistake.OPEN_VALUE_NOT_LOWERED,),
    Skill.NON_DEALER_RON: (Mistake.PAID_AS_DEALER,),
    Skill.DEALER_RON: (Mistake.PAID_AS_NON_DEALER,),
}
SKILL_OF = {mistake: skill for skill, mistakes in MISTAKES.items() for mistake in mistakes}
