"""A game, from the first deal to the final standings."""

from collections.abc import Sequence
from random import Random
from typing import Self

from bot.riichi.game import viewing
from bot.riichi.game.actions import Action, Decision
from bot.riichi.game.claims import Claim
from bot.riichi.game.codec import (
    VERSION,
    Json,
    event_from_json,
    event_to_json,
    from_json,
    to_json,
)
from bot.riichi.game.events import Event, GameEnded, HandStarted
from bot.riichi.game.legality import IllegalActionError
from bot.riichi.game.referee import Referee
from bot.riichi.game.state import HandState
from bot.riichi.game.view import Player, SeatView, TableView
from bot.riichi.game.wall import Wall
from bot.riichi.options import rules_from_json, rules_to_json
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.board import Scoreboard
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.scoreboard.standings import Standing
from bot.riichi.tiles import Tile


class Game:
    """Deterministic: the same walls and the same choices give the same events.

    While `needs_deal`, hand `deal` a wall. Otherwise `act` on any of the `decisions`, until there
    are `standings`. Both return the events that they caused, with every tile visible.
    """

    def __init__(self, rules: Rules, header: Header | None = None) -> None:
        """With a `header`, the game is taken up at that hand."""
        self.rules = rules
        self.upcoming: Header | None = Scoreboard(rules, header).header
        """The hand that waits to be dealt."""
        self._hand: Referee | None = None

    @property
    def needs_deal(self) -> bool:
        return self.upcoming is not None

    @property
    def decisions(self) -> dict[int, Decision]:
        """Who must decide: one seat on its turn, or any of the others on a claim."""
        return dict(self._hand.decisions) if self._hand else {}

    @property
    def events(self) -> list[Event]:
        """Those of the latest hand."""
        return list(self._hand.events) if self._hand else []

    @property
    def standings(self) -> tuple[Standing, ...] | None:
        last = self._hand and self._hand.events[-1]
        return last.standings if isinstance(last, GameEnded) else None

    @property
    def wall(self) -> Wall:
        return self._referee.wall

    @property
    def state(self) -> HandState:
        """The latest hand, hidden tiles and all. To show or to play, take a view."""
        return self._referee.state

    @property
    def _referee(self) -> Referee:
        if self._hand is None:
            raise LookupError("no hand has been dealt")
        return self._hand

    def pile(self, seat: int) -> tuple[Tile, ...]:
        """The seat's undrawn tiles, top first. They are hidden, and without piles it has none."""
        return tuple(self._referee.live.pile(seat)) if self.wall.piles else ()

    def view(self, seat: int) -> SeatView:
        referee = self._referee
        return viewing.seat_view(referee.state, seat, referee.decisions.get(seat))

    def table_view(self) -> TableView:
        return viewing.table_view(self.state)

    def play(self, players: Sequence[Player], seed: int | None = None) -> tuple[Standing, ...]:
        """Play to the end, with a player for each seat. Raises `IllegalActionError`."""
        if len(players) != self.rules.players:
            raise ValueError(f"These rules need {self.rules.players} players.")
        rng = Random(seed)
        while not (standings := self.standings):
            if self.needs_deal:
                self.deal(Wall.shuffled(self.rules, rng))
            seat = min(self.decisions)
            self.act(seat, players[seat](self.view(seat)))
        return standings

    def deal(self, wall: Wall) -> list[Event]:
        header = self.upcoming
        if header is None:
            raise RuntimeError("no hand is due to be dealt")
        hands = wall.hands(header.dealer)
        start = HandStarted(header, hands, wall.indicator(0), wall.dice, wall.piles)
        self.upcoming, self._hand = None, Referee(self.rules, wall, start)
        self._hand.begin()
        return self.events

    def act(self, seat: int, action: Action) -> list[Event]:
        """Raises `IllegalActionError`. A claim causes no events while another could beat it."""
        referee = self._referee
        known = len(referee.events)
        referee.act(seat, action)
        if referee.settled and not referee.settled.is_over:
            self.upcoming = referee.settled.header
        return referee.events[known:]

    def refusal(self, seat: int, action: Action) -> IllegalActionError:
        """Why `act` would refuse an action that is not among the seat's choices."""
        return self._referee.refusal(seat, action)

    def time_out(self, seat: int) -> list[Event]:
        """Move for an absent player. A missed claim is not fined, as a fine would reveal it."""
        referee = self._referee
        decision = referee.decisions[seat]
        known = len(referee.events)
        if self.rules.fouls == "penalised" and decision.offer is None:
            self.fine(seat)
        self.act(seat, decision.fallback)
        return referee.events[known:]

    def fine(self, seat: int) -> list[Event]:
        """Take a stick for running out of time, and leave the move still to be made."""
        self._referee.fine(seat)
        return self._referee.events[-1:]

    def snapshot(self) -> Json:
        """All there is to store: it holds every hidden tile, and nothing of earlier hands."""
        stored: Json = {
            "version": VERSION,
            "rules": rules_to_json(self.rules),
            "upcoming": self.upcoming and to_json(self.upcoming),
        }
        if hand := self._hand:
            stored["wall"] = to_json(hand.wall)
            stored["events"] = [event_to_json(event) for event in hand.events]
            stored["decisions"] = [to_json(decision) for decision in hand.decisions.values()]
            stored["answers"] = {str(seat): to_json(each) for seat, each in hand.answers.items()}
        return stored

    @classmethod
    def restore(cls, stored: Json) -> Self:
        """Nothing is judged again, so a later change to the rules cannot alter what happened."""
        if stored["version"] != VERSION:
            raise ValueError(f"unknown snapshot version {stored['version']}")
        game = cls(rules_from_json(stored["rules"]))
        game.upcoming = stored["upcoming"] and from_json(Header, stored["upcoming"])
        if "wall" in stored:
            start, *rest = stored["events"]
            wall = from_json(Wall, stored["wall"])
            hand = game._hand = Referee(game.rules, wall, from_json(HandStarted, start))
            for event in rest:
                hand.recall(event_from_json(event))
            hand.decisions = {
                each["seat"]: from_json(Decision, each) for each in stored["decisions"]
            }
            hand.answers = {
                int(seat): from_json(Claim, each) for seat, each in stored["answers"].items()
            }
        return game
