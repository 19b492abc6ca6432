"""Rounds, the questions put in them, and where those are shown."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.errors import RefusalError
from bot.quiz.questions.advice import RoundAdvice
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import Difficulty, Skill, Topic
from bot.quiz.questions.steps import Step, steps_of
from bot.quiz.questions.wrong_answers import Miscount
from bot.quiz.standings import Answer, DailyStanding, RaceStanding, Streak
from bot.riichi.options import RuleChoice

LONGEST_ROUND = 50
RACE_SECONDS = 60
DAY = 86400


class Mode(StrEnum):
    SOLO = auto()
    STEPS = auto()
    RACE = auto()
    DAILY = auto()

    @property
    def shared(self) -> bool:
        """Whether the whole channel answers, and is ranked."""
        return self in (Mode.RACE, Mode.DAILY)


USUAL_LENGTH = {Mode.SOLO: 10, Mode.STEPS: 3, Mode.RACE: 5, Mode.DAILY: 1}


@dataclass(frozen=True)
class Round:
    """Its questions are dealt, on one `skill` or on any, unless its owner set their own `hands`."""

    mode: Mode
    topic: Topic
    level: Difficulty
    length: int
    owner_id: int | None
    guild_id: int | None
    choice: RuleChoice
    skill: Skill | None = None
    hands: tuple[str, ...] = ()
    id: int = 0


@dataclass(frozen=True)
class Asked:
    """A question that has been put. `steps` are the answers given to its steps so far."""

    round: Round
    number: int
    question: Question
    asked_at: float
    closes_at: float | None = None
    day: int | None = None
    steps: tuple[int, ...] = ()
    closed: bool = False
    id: int = 0

    @property
    def is_last(self) -> bool:
        return self.number == self.round.length

    @property
    def all_steps(self) -> list[Step]:
        return steps_of(self.question) if self.round.mode is Mode.STEPS else []

    def is_over(self, now: float) -> bool:
        return self.closed or (self.closes_at is not None and now >= self.closes_at)

    def require_owner(self, user_id: int) -> None:
        if self.round.owner_id != user_id:
            raise RefusalError("quiz-not-yours")


class Tap(NamedTuple):
    """A press of an answer button. `step` counts the steps before it, `place` the buttons."""

    question_id: int
    step: int
    place: int
    user_id: int
    name: str


@dataclass(frozen=True)
class Feedback:
    """One person's view of a question whose answer they may see."""

    asked: Asked
    answer: Answer | None
    causes: list[tuple[Miscount, ...]]
    """The likeliest ways to their wrong answer."""
    own_answers: list[Answer]
    """Theirs in the round so far."""
    advice: RoundAdvice | None
    """At the end of the round."""
    streak: Streak | None


class Outcome(NamedTuple):
    """What a channel is shown when a race or daily question closes."""

    answers: list[Answer]
    standings: list[RaceStanding] | list[DailyStanding]
    missed: list[tuple[tuple[Skill, ...], int]]
    """At the end of a race: the skills that were missed, and by how many people."""


class Accuracy(NamedTuple):
    skill: Skill
    right: int
    asked: int


class Post(NamedTuple):
    message_id: int
    channel_id: int
    question_id: int
    locale: str
    tile_index: bool
    pictures: bool
    awaits_reveal: bool


class DailyChannel(NamedTuple):
    guild_id: int
    channel_id: int
    locale: str
    due_at: float


class DailySettings(NamedTuple):
    """A server's day begins at the `hour` in its `zone`, which is one of its own settings."""

    level: Difficulty = Difficulty.ADVANCED
    hour: int = 0
    zone: str = "UTC"


class Daily(NamedTuple):
    settings: DailySettings
    channel: DailyChannel | None


class Spoils(Enum):
    """For whom an answer about a hand would spoil a question."""

    NOBODY = auto()
    OTHERS = auto()
    """The asker has had their try, or set the hand, so they may be told in private."""
    ASKER = auto()


class AlreadyAnsweredError(RefusalError):
    def __init__(self, asked: Asked) -> None:
        super().__init__("quiz-already-answered")
        self.asked = asked


class LineError(RefusalError):
    """One line of someone's own hands cannot be asked, for the reason that is its `cause`."""

    def __init__(self, number: int, cause: RefusalError) -> None:
        super().__init__("quiz-hands-line", number=number)
        self.cause = cause
