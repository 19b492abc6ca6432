"""What a question can test, and which level teaches it."""

from collections.abc import Collection
from enum import StrEnum, auto

from bot.errors import RefusalError
from bot.riichi.rules import Rules


class Topic(StrEnum):
    """What a question asks for: the `kind` of `/quiz`."""

    FU = auto()
    HAN = auto()
    POINTS = auto()
    WAITS = auto()
    DISCARD = auto()


class Difficulty(StrEnum):
    BEGINNER = auto()
    INTERMEDIATE = auto()
    ADVANCED = auto()
    EXPERT = auto()

    @property
    def rank(self) -> int:
        """From 0 for a beginner."""
        return list(Difficulty).index(self)


DEFAULT_LEVEL = Difficulty.INTERMEDIATE


class Skill(StrEnum):
    CLOSED_RON = auto()
    OPEN_RON = auto()
    TSUMO = auto()
    PINFU_TSUMO = auto()
    OPEN_PINFU = auto()
    SEVEN_PAIRS = auto()
    TWO_SIDED_WAIT = auto()
    EDGE_WAIT = auto()
    CLOSED_WAIT = auto()
    PAIR_WAIT = auto()
    TWO_PAIRS_WAIT = auto()
    OPEN_TRIPLET = auto()
    CONCEALED_TRIPLET = auto()
    RON_TRIPLET = auto()
    TERMINALS = auto()
    OPEN_KAN = auto()
    CLOSED_KAN = auto()
    VALUE_PAIR = auto()
    GUEST_WIND_PAIR = auto()
    DOUBLE_WIND = auto()
    ROUNDING = auto()
    READINGS = auto()

    RIICHI = auto()
    DORA = auto()
    RED_FIVES = auto()
    URA_DORA = auto()
    KITA = auto()
    VALUE_TRIPLETS = auto()
    CLOSED_TSUMO = auto()
    PINFU = auto()
    PATTERNS = auto()
    OPEN_VALUE = auto()

    NON_DEALER_RON = auto()
    NON_DEALER_TSUMO = auto()
    DEALER_RON = auto()
    DEALER_TSUMO = auto()
    LIMIT_HANDS = auto()
    HONBA = auto()

    SIMPLE_WAITS = auto()
    THREE_WAITS = auto()
    MANY_WAITS = auto()

    REACHING_TENPAI = auto()
    ONE_AWAY = auto()
    TWO_AWAY = auto()


def _between(first: Skill, last: Skill) -> tuple[Skill, ...]:
    skills = tuple(Skill)
    return skills[skills.index(first) : skills.index(last) + 1]


SKILLS = {
    Topic.FU: _between(Skill.CLOSED_RON, Skill.READINGS),
    Topic.HAN: _between(Skill.RIICHI, Skill.OPEN_VALUE),
    Topic.POINTS: _between(Skill.NON_DEALER_RON, Skill.HONBA),
    Topic.WAITS: _between(Skill.SIMPLE_WAITS, Skill.MANY_WAITS),
    Topic.DISCARD: _between(Skill.REACHING_TENPAI, Skill.TWO_AWAY),
}
TOPIC_OF = {skill: topic for topic, skills in SKILLS.items() for skill in skills}

BEYOND_BEGINNERS = frozenset(
    {
        Skill.RON_TRIPLET,
        Skill.OPEN_KAN,
        Skill.CLOSED_KAN,
        Skill.DOUBLE_WIND,
        Skill.READINGS,
        Skill.URA_DORA,
        Skill.OPEN_VALUE,
        Skill.HONBA,
        Skill.MANY_WAITS,
        Skill.TWO_AWAY,
    }
)
_LEFT_OUT: dict[Difficulty, Collection[Skill]] = {
    Difficulty.BEGINNER: BEYOND_BEGINNERS,
    Difficulty.INTERMEDIATE: {Skill.HONBA},
    Difficulty.ADVANCED: (),
    Difficulty.EXPERT: {Skill.PINFU_TSUMO, Skill.OPEN_PINFU, Skill.SEVEN_PAIRS, Skill.SIMPLE_WAITS},
}


def syllabus(topic: Topic, level: Difficulty, rules: Rules) -> tuple[Skill, ...]:
    """The skills that questions of this level are built around."""
    left_out = _LEFT_OUT[level]
    return tuple(each for each in SKILLS[topic] if each not in left_out and arises(each, rules))


def arises(skill: Skill, rules: Rules) -> bool:
    """Whether these rules have the tiles and the calls that a skill is about."""
    match skill:
        case Skill.RED_FIVES:
            return any(rules.red_fives) or bool(rules.other_reds)
        case Skill.KITA:
            return rules.has_kita
        case Skill.OPEN_PINFU:
            return rules.players == 4
    return True


def require_arising(skill: Skill | None, rules: Rules) -> None:
    if skill and not arises(skill, rules):
        raise RefusalError("quiz-skill-not-in-rules")


def topic_for(skill: Skill | None, topic: Topic | None) -> Topic:
    """A skill's own topic, unless points are asked for, which take fu and han as well."""
    if skill is None:
        return topic or Topic.FU
    own = TOPIC_OF[skill]
    return topic if topic is Topic.POINTS and own in (Topic.FU, Topic.HAN) else own
