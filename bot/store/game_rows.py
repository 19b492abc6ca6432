"""What is stored of a game in Discord, beside the engine's own state."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from bot.riichi.game.codec import event_from_json, from_json
from bot.riichi.game.events import Event
from bot.riichi.game.results import Standing
from bot.riichi.players import Level
from bot.riichi.rules import Rules
from bot.riichi.tiles import Tile

LOBBY = -1
"""The deal number of a game that has not begun."""


class Status(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    FINISHED = auto()
    """Played out."""
    ENDED = auto()
    """Stopped early: by agreement, by a manager, or for want of players."""
    CANCELLED = auto()


class Pace(StrEnum):
    LIVE = auto()
    RELAXED = auto()
    HOURS = auto()
    DAILY = auto()
    NONE = auto()


class Motion(StrEnum):
    PAUSE = auto()
    END = auto()


class Role(StrEnum):
    PLAYER = auto()
    LEFT = auto()
    COMPUTER = auto()
    INVITED = auto()


class Calls(StrEnum):
    """Which calls a player wants to be asked about."""

    ALL = auto()
    VALUE_PONS = auto()
    NONE = auto()


class QueueStop(StrEnum):
    EMPTY = auto()
    PROGRESS = auto()
    CHOICE = auto()
    DORA = auto()
    RIICHI = auto()


class Notice(StrEnum):
    REMINDER = auto()
    AWAY = auto()


@dataclass(kw_only=True)
class GameRow:
    id: int = 0
    guild_id: int
    channel_id: int
    host_id: int | None
    status: Status = Status.LOBBY
    preset: str
    rules: Rules
    pace: Pace
    level: Level
    locale: str
    """Discord's locale for the channel, used unless the server has set a language."""
    counted: bool = False
    created_at: float
    active_at: float
    """When a person last did anything."""
    started_at: float | None = None
    ended_at: float | None = None
    standings: list[dict[str, Any]] | None = None

    paused: bool = False
    motion: Motion | None = None
    motions: int = 0

    deal: int = LOBBY
    moves: int = 0
    """How many events of this deal spectators have been allowed to know."""
    moved_at: float = 0
    wake_at: float | None = None

    unsent: bool = False
    """Some message is behind the state. What the channel has been shown follows."""
    board_id: int | None = None
    board_deal: int = LOBBY
    board_shown: str = ""
    endings_shown: int = 0
    motions_shown: int = 0
    end_shown: bool = False

    @property
    def final_standings(self) -> tuple[Standing, ...]:
        """By seat. Empty unless the game was played out."""
        return tuple(from_json(Standing, each) for each in self.standings or ())


@dataclass(kw_only=True)
class Seat:
    seat: int
    role: Role
    user_id: int | None = None
    name: str = ""
    discord_locale: str = ""
    turns: int = 0
    computer_turns: int = 0

    auto_win: bool = False
    calls: Calls = Calls.ALL
    auto_riichi: bool = True
    queue: tuple[Tile, ...] = ()
    queue_stop: QueueStop | None = None

    timeouts: int = 0
    """In a row."""
    agrees: bool = False

    asked: int | None = None
    """The decision that waits for this person: a turn if `on_turn`, else a claim."""
    on_turn: bool = False
    seen: int | None = None
    """The latest decision that they have been shown."""
    deadline: float | None = None
    remind_at: float | None = None
    notice: Notice | None = None
    """One that is yet to be sent."""

    prompted: int | None = None
    """The latest decision that they have been alerted to, as far as that was possible."""
    prompt_id: int | None = None
    """The DM that still has buttons."""
    dm_channel_id: int | None = None
    dms_closed: bool = False
    told_closed: bool = False
    acted_deal: int = 0
    acted_event: int = 0
    """With `acted_deal`, where the story since their last move begins."""


@dataclass(frozen=True)
class HandRow:
    number: int
    wall: str
    salt: str
    events: list[dict[str, Any]]
    finished: bool

    def read_events(self) -> list[Event]:
        return [event_from_json(event) for event in self.events]
