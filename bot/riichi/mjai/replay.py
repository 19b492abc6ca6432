"""Referees MJAI logs, taking from them the first header, the tiles and the choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.errors import RefusalError
from bot.riichi.game import events
from bot.riichi.game.codec import Json
from bot.riichi.game.events import Event
from bot.riichi.game.game import Game
from bot.riichi.mjai.hand_replay import HandReplay
from bot.riichi.mjai.logged_wall import LoggedWall
from bot.riichi.mjai.read import LogError, LogLine, Message, passages
from bot.riichi.mjai.write import write_event, write_game
from bot.riichi.options import rules_from_json
from bot.riichi.rules import PRESETS, Rules

_WORKED_OUT = {
    "start_kyoku": ("bakaze", "kyoku", "honba", "kyotaku", "oya", "scores"),
    "hora": ("deltas",),
    "ryukyoku": ("deltas",),
    "end_game": ("scores",),
}
_FOLLOW_BY_THEMSELVES = (events.HandDrawn, events.HandEnded, events.GameEnded)


class Disagreement(NamedTuple):
    """A header or a result that the referee works out otherwise, or does not reach at all."""

    line: int
    key: str
    logged: object
    refereed: object | None


@dataclass(slots=True)
class ReplayedGame:
    rules: Rules
    names: tuple[str, ...] | None = None
    states_rules: bool = False
    events: list[Event] = field(default_factory=list)
    declaring: int | None = None
    """Who had said riichi, but not discarded, when the log stopped."""
    disagreements: list[Disagreement] = field(default_factory=list)

    def messages(self) -> Iterator[Json]:
        rules = self.rules if self.states_rules else None
        yield from write_game(self.events, names=self.names, rules=rules)
        if self.declaring is not None:
            yield {"type": "reach", "actor": self.declaring}


class ReplayError(Exception):
    """The first line, counted from 1, that is illegal or cannot be read."""

    def __init__(self, line: int, refusal: RefusalError) -> None:
        super().__init__(line, refusal.reason)
        self.line = line
        self.refusal = refusal


def replay(
    text: Iterable[str], choose_rules: Callable[[Rules | None], Rules]
) -> Iterator[ReplayedGame]:
    """Each game of a log, under the rules chosen in the light of any it states or implies.

    At a fault, yields the game as far as it was legal, and then raises `ReplayError`.
    """
    log = _LogReplay(choose_rules)
    try:
        for passage in passages(text):
            yield from log.read(passage)
        yield from log.finish()
    except RefusalError as refusal:
        yield from log.abandon()
        raise ReplayError(log.line, refusal) from None


class _LogReplay:
    def __init__(self, choose_rules: Callable[[Rules | None], Rules]) -> None:
        self.line = 0
        self._choose_rules = choose_rules
        self._last_type: str | None = None
        self._opening: Message | None = None
        self._replayed: ReplayedGame | None = None
        self._hand: HandReplay | None = None
        self._results: list[tuple[int, Message]] = []
        """The hand's messages that say what the referee works out for itself."""

    def read(self, passage: Sequence[LogLine]) -> Iterator[ReplayedGame]:
        for line in passage:
            if line.type == "start_game":
                yield from self.finish()
            message = self._reach(line)
            if message.type == "start_game":
                self._opening, self._replayed = message, self._open(message, players=None)
            elif message.type == "start_kyoku":
                self._start_hand(message, passage)
            elif message.type == "end_game":
                if self._hand:
                    self._hand.close_claims()
            elif self._hand:
                self._hand.read(message)
            else:
                raise LogError("replay-no-hand")
            if self._hand and message.type in _WORKED_OUT:
                self._results.append((line.number, message))
            if message.type == "end_game":
                yield from self.finish()
            self._last_type = message.type

    def finish(self) -> Iterator[ReplayedGame]:
        if self._hand:
            self._hand.stop(self._last_type)
        if self._replayed:
            yield self._close(self._replayed)

    def abandon(self) -> Iterator[ReplayedGame]:
        """What was legal, without the draw that the faulty line may have been meant to prevent."""
        if self._replayed:
            replayed = self._close(self._replayed)
            if self._last_type == "dahai":
                while replayed.events and isinstance(replayed.events[-1], _FOLLOW_BY_THEMSELVES):
                    replayed.events.pop()
            yield replayed

    def _reach(self, line: LogLine) -> Message:
        self.line = line.number
        fault = self._hand and self._hand.named.fault
        content = fault.content if fault and fault.number == line.number else line.content
        if isinstance(content, RefusalError):
            raise content
        return content

    def _open(self, opening: Message, players: int | None) -> ReplayedGame:
        """The size of a game that states no rules is known only at its first deal."""
        rules = self._choose_rules(logged_rules(opening, players, Rules()))
        return ReplayedGame(rules, _names(opening, rules.players), "rules" in opening)

    def _start_hand(self, message: Message, passage: Sequence[LogLine]) -> None:
        if self._hand and self._replayed:
            self._hand.close_claims()
            game, replayed = self._hand.game, self._replayed
        else:
            opening = self._opening or Message({"type": "start_game"})
            replayed = self._replayed = self._open(opening, message.players())
            game = Game(replayed.rules, message.header(replayed.rules))
        if game.upcoming is None:
            raise LogError("replay-game-over" if game.standings else "replay-hand-unfinished")
        named = LoggedWall(passage, game.rules, game.upcoming.dealer)
        if named.fault and not named.hands:
            self._reach(named.fault)
        self._keep_hand(replayed)
        self._hand = HandReplay(game, named)

    def _keep_hand(self, replayed: ReplayedGame) -> None:
        if self._hand:
            played = self._hand.confirmed()
            replayed.events += played
            replayed.disagreements += _disagreements(self._results, played, replayed.rules.players)
        self._results = []

    def _close(self, replayed: ReplayedGame) -> ReplayedGame:
        self._keep_hand(replayed)
        replayed.declaring = self._hand.declaring if self._hand else None
        self._opening = self._replayed = self._hand = None
        return replayed


def _disagreements(
    logged: Iterable[tuple[int, Message]], played: Sequence[Event], players: int
) -> Iterator[Disagreement]:
    outcomes = (events.HandStarted, events.Won, events.HandDrawn, events.GameEnded)
    written = [write_event(event, players)[0] for event in played if isinstance(event, outcomes)]
    for line, message in logged:
        like = (each for each in written if each["type"] == message.type)
        if message.type == "hora":
            like = (each for each in like if each["actor"] == message.get("actor"))
        ours = next(like, {})
        for key in _WORKED_OUT[message.type]:
            if key in message and message.get(key) != ours.get(key):
                yield Disagreement(line, key, message.get(key), ours.get(key))


def logged_rules(opening: Message, players: int | None, usual: Rules) -> Rules | None:
    """Those that a `start_game` states or implies. None if nothing differs from the usual."""
    return _stated_rules(opening) or _implied_rules(opening, players, usual)


def _stated_rules(opening: Message) -> Rules | None:
    stated = opening.get("rules")
    if stated is None:
        return None
    if not isinstance(stated, dict):
        raise opening.bad("rules")
    return rules_from_json(stated)


def _implied_rules(opening: Message, players: int | None, usual: Rules) -> Rules | None:
    """The usual rules, if the log shows that its game is not the usual one."""
    rules = usual
    if players == 3:
        rules = PRESETS["tenhou3"]
    if length := opening.length():
        rules = replace(rules, length=length)
    if opening.get("aka_flag") is False:
        rules = replace(rules, red_fives=(0, 0, 0))
    return None if rules == usual else rules


def _names(opening: Message, players: int) -> tuple[str, ...] | None:
    names = opening.get("names")
    if isinstance(names, list) and [type(name) for name in names] == [str] * players:
        return tuple(names)
    return None
