"""Following a game from the MJAI messages that one seat is sent."""

from collections.abc import Sequence
from dataclasses import replace

from bot.riichi.game import events
from bot.riichi.game.actions import CALLS, Action, Move
from bot.riichi.game.choices import meld_of
from bot.riichi.game.legality import impossibility
from bot.riichi.game.state import Phase
from bot.riichi.game.tracker import Tracker
from bot.riichi.game.view import SeatView
from bot.riichi.mjai.names import HIDDEN, KITA_NAMES, MELD_MOVES
from bot.riichi.mjai.read import LogError, Message
from bot.riichi.options import resized
from bot.riichi.rules import Rules
from bot.riichi.tiles import COPIES, MIDDLE_MAN, Tile, count_kinds

_MOST_PLAYERS = 4
_ENDINGS = ("hora", "ryukyoku", "end_kyoku")
_MOVES = ("tsumo", "dahai", "reach", "reach_accepted", "dora", *MELD_MOVES, *KITA_NAMES)


class MjaiTracker(Tracker):
    """Believes the headers, and leaves the rules to whoever sends the messages.

    `feed` raises a `RefusalError` only for a message that no game could contain, and then
    changes nothing.
    """

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._usual_rules = rules
        self._scores: tuple[int, ...] = ()
        """The latest that a result gave, since the original server's headers have none."""
        self.seat: int | None = None
        self._declaring: int | None = None

    @property
    def has_dealt(self) -> bool:
        return self._state is not None

    @property
    def in_hand(self) -> bool:
        return self.has_dealt and self.state.phase is not Phase.OVER

    def view(self, seat: int) -> SeatView:
        view = super().view(seat)
        if view.decision and seat == self._declaring:
            riichi = tuple(each for each in view.decision.actions if each.move is Move.RIICHI)
            return (
                replace(view, decision=replace(view.decision, actions=riichi)) if riichi else view
            )
        return view

    def feed(self, fields: object) -> None:
        self.read(Message(fields))

    def read(self, message: Message) -> None:
        """Messages of a type that does not bear on the table are passed over."""
        if message.type == "start_game":
            rules = replace(self._usual_rules, length=message.length() or self._usual_rules.length)
            self.seat = message.seat(_MOST_PLAYERS, "id") if "id" in message else None
            self.rules, self._state, self._scores = rules, None, ()
        elif message.type == "start_kyoku":
            self.apply(self._start(message))
            self._declaring = None
        elif message.type in _ENDINGS:
            self._end(message)
        elif message.type in _MOVES:
            if not self.in_hand:
                raise LogError("replay-no-hand")
            self._follow(message)

    def _start(self, message: Message) -> events.HandStarted:
        rules, scores = self.rules, self._scores
        if message.players() != rules.players:
            rules, scores = resized(rules, message.players()), ()
        header = message.header(rules, scores)
        if self._state:
            header = replace(header, deal=self._state.header.deal + 1)
        hands = message.hands(may_hide=True)
        for hand in hands:
            _check_tiles(hand, rules)
        start = events.HandStarted(header, hands, message.tile("dora_marker"))
        self.rules = rules
        return start

    def _end(self, message: Message) -> None:
        if "scores" in message:
            self._scores = message.scores(self.rules.players)
        if self.in_hand:
            scores = tuple(player.score for player in self.state.players)
            self.apply(events.HandEnded(scores, self.state.sticks))

    def _follow(self, message: Message) -> None:
        state = self.state
        if message.type == "dora":
            self.apply(events.IndicatorTurned(message.tile("dora_marker")))
            return
        seat = message.seat(self.rules.players)
        if message.type == "tsumo":
            self._draw(seat, message)
        elif message.type == "reach":
            self._declaring = seat
        elif message.type == "reach_accepted":
            self.apply(events.RiichiAccepted(seat))
        elif message.type == "dahai":
            riichi, tile = self._declaring == seat, message.tile()
            tsumogiri = message.discard(state, riichi=riichi).tsumogiri
            # Senders disagree about the flag when a like tile is held, so only the tile is checked.
            self._check(seat, Action(Move.DISCARD, tile, (), tile == state.players[seat].drawn))
            self.apply(events.Discarded(seat, tile, tsumogiri, riichi))
            self._declaring = None
        elif message.type in KITA_NAMES:
            self._check(seat, message.kita())
            self.apply(events.Extracted(seat))
        else:
            action = message.meld(state)
            self._check(seat, action)
            self.apply(events.Melded(seat, meld_of(state, seat, action)))

    def _draw(self, seat: int, message: Message) -> None:
        state = self.state
        if state.phase is Phase.TURN or seat != state.turn or not state.tiles_left:
            raise LogError("replay-no-draw-due", seat=seat)
        concealed = state.players[seat].concealed
        tile = None if message.get("pai") == HIDDEN and not concealed else message.tile()
        if tile:
            _check_tiles([*concealed, tile], self.rules)
        is_replacement = state.offer.move is not Move.DISCARD if state.offer else state.moves > 0
        self.apply(events.Drew(seat, tile if concealed else None, is_replacement))

    def _check(self, seat: int, action: Action) -> None:
        state = self.state
        if impossible := impossibility(state, seat, action):
            raise impossible
        on_discard = state.phase is Phase.CLAIM and state.offer and state.offer.move is Move.DISCARD
        if action.move in CALLS and not on_discard:
            raise LogError("illegal-nothing-to-claim")
        if action.move in (Move.CLOSED_KAN, Move.ADDED_KAN, Move.KITA) and state.draw is None:
            raise LogError("illegal-discard-first")


def _check_tiles(held: Sequence[Tile], rules: Rules) -> None:
    for tile in held:
        if rules.players == 3 and tile.kind in MIDDLE_MAN:
            raise LogError("replay-not-in-set", tile=tile)
    counts = count_kinds(held)
    if max(counts) > COPIES:
        raise LogError("replay-too-many", tile=Tile(counts.index(max(counts))), count=COPIES)
