"""What a question can test, and which level teaches it."""

from enum import StrEnum, auto


class Topic(StrEnum):
    """What a question asks for: the `kind` of `/quiz`."""

    FU = auto()
    HAN = auto()
    POINTS = auto()
    WAITS = auto()
    DISCARD = auto()


class Level(StrEnum):
    BEGINNER = auto()
    INTERMEDIATE = auto()
    ADVANCED = auto()
    EXPERT = auto()

    @property
    def rank(self) -> int:
        """From 0 for a beginner."""
        return list(Level).index(self)


DEFAULT_LEVEL = Level.INTERMEDIATE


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

    DORA = auto()
    RED_FIVES = auto()
    URA_DORA = auto()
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
    Topic.HAN: _between(Skill.DORA, Skill.OPEN_VALUE),
    Topic.POINTS: _between(Skill.NON_DEALER_RON, Skill.LIMIT_HANDS),
    Topic.WAITS: _between(Skill.SIMPLE_WAITS, Skill.MANY_WAITS),
    Topic.DISCARD: _between(Skill.REACHING_TENPAI, Skill.TWO_AWAY),
}

EVERYDAY = frozenset(
    {
        Skill.CLOSED_RON,
        Skill.OPEN_RON,
        Skill.TSUMO,
        Skill.TWO_SIDED_WAIT,
        Skill.CONCEALED_TRIPLET,
        Skill.TERMINALS,
        Skill.ROUNDING,
    }
)
"""Skills that a great many hands call for, so that a mistake in one is worth finding early."""

BEYOND_BEGINNERS = frozenset(
    {
        Skill.RON_TRIPLET,
        Skill.OPEN_KAN,
        Skill.CLOSED_KAN,
        Skill.DOUBLE_WIND,
        Skill.READINGS,
        Skill.URA_DORA,
        Skill.OPEN_VALUE,
        Skill.MANY_WAITS,
        Skill.TWO_AWAY,
    }
)
_BENEATH_EXPERTS = frozenset(
    {Skill.PINFU_TSUMO, Skill.OPEN_PINFU, Skill.SEVEN_PAIRS, Skill.SIMPLE_WAITS}
)


def syllabus(topic: Topic, level: Level) -> tuple[Skill, ...]:
    """The skills that questions of this level are built around."""
    left_out = {Level.BEGINNER: BEYOND_BEGINNERS, Level.EXPERT: _BENEATH_EXPERTS}.get(level, ())
    return tuple(skill for skill in SKILLS[topic] if skill not in left_out)
