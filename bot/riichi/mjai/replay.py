"""Referees MJAI logs, taking from them only the tiles and the choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from bot.errors import RefusalError
from bot.riichi.game import events
from bot.riichi.game.codec import Json
from bot.riichi.game.events import Event
from bot.riichi.game.game import Game
from bot.riichi.mjai.hand_replay import HandReplay
from bot.riichi.mjai.log import Line, NamedTiles, passages
from bot.riichi.mjai.read import LogError, Message
from bot.riichi.mjai.write import write_game
from bot.riichi.options import rules_from_json
from bot.riichi.rules import Rules
from bot.riichi.tiles import SEATS

_FOLLOW_BY_THEMSELVES = (events.HandDrawn, events.HandEnded, events.GameEnded)


@dataclass(slots=True)
class ReplayedGame:
    rules: Rules
    names: tuple[str, ...] | None = None
    states_rules: bool = False
    events: list[Event] = field(default_factory=list)
    declaring: int | None = None
    """Who had said riichi, but not discarded, when the log stopped."""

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
    """Each game of a log, under the rules chosen in the light of any that it states.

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
        self._current: tuple[Game, ReplayedGame] | None = None
        self._hand: HandReplay | None = None

    def read(self, passage: Sequence[Line]) -> Iterator[ReplayedGame]:
        for line in passage:
            if line.type == "start_game":
                yield from self.finish()
            message = self._reach(line)
            if message.type == "start_game":
                self._current = self._start_game(message)
            elif message.type == "start_kyoku":
                self._start_hand(passage)
            elif message.type == "end_game":
                if self._hand:
                    self._hand.close_claims()
                yield from self.finish()
            elif self._hand:
                self._hand.read(message)
            else:
                raise LogError("replay-no-hand")
            self._last_type = message.type

    def finish(self) -> Iterator[ReplayedGame]:
        if self._hand:
            self._hand.stop(self._last_type)
        if self._current:
            yield self._close(self._current[1])

    def abandon(self) -> Iterator[ReplayedGame]:
        """What was legal, without the draw that the faulty line may have been meant to prevent."""
        if self._current:
            replayed = self._close(self._current[1])
            if self._last_type == "dahai":
                while replayed.events and isinstance(replayed.events[-1], _FOLLOW_BY_THEMSELVES):
                    replayed.events.pop()
            yield replayed

    def _reach(self, line: Line) -> Message:
        self.line = line.number
        fault = self._hand and self._hand.named.fault
        content = fault.content if fault and fault.number == line.number else line.content
        if isinstance(content, RefusalError):
            raise content
        return content

    def _start_game(self, message: Message) -> tuple[Game, ReplayedGame]:
        stated = _stated_rules(message)
        rules = self._choose_rules(stated)
        return Game(rules), ReplayedGame(rules, _names(message), stated is not None)

    def _start_hand(self, passage: Sequence[Line]) -> None:
        self._current = self._current or self._start_game(Message({"type": "start_game"}))
        game, replayed = self._current
        if self._hand:
            self._hand.close_claims()
        if game.upcoming is None:
            raise LogError("replay-game-over" if game.standings else "replay-hand-unfinished")
        named = NamedTiles(passage, game.rules)
        if named.fault and not named.hands:
            self._reach(named.fault)
        if self._hand:
            replayed.events += self._hand.confirmed()
        self._hand = HandReplay(game, named, game.upcoming.dealer)

    def _close(self, replayed: ReplayedGame) -> ReplayedGame:
        if self._hand:
            replayed.events += self._hand.confirmed()
            replayed.declaring = self._hand.declaring
        self._current = self._hand = None
        return replayed


def _stated_rules(message: Message) -> Rules | None:
    stated = message.get("rules")
    if stated is None:
        return None
    if not isinstance(stated, dict):
        raise message.bad("rules")
    return rules_from_json(stated)


def _names(message: Message) -> tuple[str, ...] | None:
    names = message.get("names")
    if isinstance(names, list) and [type(name) for name in names] == [str] * SEATS:
        return tuple(names)
    return None
