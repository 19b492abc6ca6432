"""The state of one hand, built up from its events. It trusts them, and checks no rule."""

from bisect import insort
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.riichi.game import events
from bot.riichi.game.actions import Move, Offer
from bot.riichi.game.events import Event, Foul, HandStarted, Penalty
from bot.riichi.game.shapes import is_thirteen_orphans, swap_kinds, waits_of
from bot.riichi.game.view import Furiten, RiverTile
from bot.riichi.game.wall import MAX_KANS, draws_in_a_hand
from bot.riichi.hand import Condition, Meld, MeldType
from bot.riichi.rules import Rules
from bot.riichi.scoring.points import STICK
from bot.riichi.tiles import NORTH, ORPHANS, WINDS, Kind, Tile, count_kinds


class Phase(Enum):
    DRAW = auto()
    TURN = auto()
    CLAIM = auto()
    OVER = auto()


@dataclass(slots=True)
class SeatState:
    """Where the hand is hidden from whoever follows the game, `concealed` stays empty."""

    seat: int
    score: int
    concealed: list[Tile]
    drawn: Tile | None = None
    melds: list[Meld] = field(default_factory=list)
    last_kan: Meld | None = None
    kita: int = 0
    river: list[RiverTile] = field(default_factory=list)
    waits: tuple[Kind, ...] = ()
    passed: dict[Kind, int] = field(default_factory=dict)
    """The waits that others have offered, and the move at which each first did."""
    riichi: Condition | None = None
    deposited: bool = False
    ippatsu: bool = False
    dead: bool = False
    deferred_foul: Foul | None = None
    shown: tuple[Tile, ...] = ()

    @property
    def held(self) -> list[Tile]:
        return self.concealed if self.drawn is None else [*self.concealed, self.drawn]

    @property
    def is_closed(self) -> bool:
        return not any(meld.is_open for meld in self.melds)

    @property
    def kans(self) -> int:
        return sum(meld.is_kan for meld in self.melds)

    @property
    def pons(self) -> dict[Kind, Meld]:
        return {meld.kind: meld for meld in self.melds if meld.type is MeldType.PON}

    def give_up(self, tiles: Iterable[Tile]) -> None:
        """Take the drawn tile into the hand, and these out of it."""
        if self.concealed:
            if self.drawn is not None:
                insort(self.concealed, self.drawn)
            for tile in tiles:
                self.concealed.remove(tile)
        self.drawn = None

    def furiten(self, before: float) -> tuple[Furiten | None, tuple[Kind, ...]]:
        """Why a ron is barred, and by which waits, going by the tiles passed before that move."""
        discarded = {each.tile.kind for each in self.river}
        if kinds := tuple(wait for wait in self.waits if wait in discarded):
            return Furiten.DISCARD, kinds
        if kinds := tuple(wait for wait, order in self.passed.items() if order < before):
            return (Furiten.RIICHI if self.riichi else Furiten.TEMPORARY), kinds
        return None, ()


class HandState:
    def __init__(self, rules: Rules, start: HandStarted) -> None:
        self.rules = rules
        self.header = start.header
        self.dice = start.dice
        self.players = [
            SeatState(seat, self.header.scores[seat], sorted(hand))
            for seat, hand in enumerate(start.hands)
        ]
        self.sticks = self.header.sticks
        self.indicators = [start.indicator]
        self.announced_indicators: int | None = None
        """How many preceded the latest kan or kita. One more would reveal that nobody robs it."""
        self.seats = range(rules.players)
        self.no_payments = (0,) * rules.players
        self.tiles_left = draws_in_a_hand(rules.players)
        self.completed_kans = 0
        """Those whose replacement tile has been drawn, so that they are beyond robbing."""
        self.follows_kita = False
        """The latest move was a kita, so the next replacement tile is for no kan."""
        self.phase = Phase.DRAW
        self.turn = self.header.dealer
        """Who is playing, or will be if nobody claims."""
        self.moves = 0
        self.draw: events.Drew | None = None
        """The draw that began this turn."""
        self.offer: Offer | None = None
        """The tile of the latest move. It is kept after its claims close, to refuse a late one."""
        self.swap_kinds: frozenset[Kind] = frozenset()
        self.interrupted = False
        """A call, a kan or a kita has been completed."""
        self.winners: list[int] = []
        self.events: list[Event] = [start]
        self._seen: dict[int | None, list[Event]] = {}
        for player in self.players:
            self._find_waits(player)

    @property
    def kans(self) -> int:
        return sum(player.kans for player in self.players)

    def others(self, seat: int) -> list[SeatState]:
        """The other players, from the next in turn."""
        return self.players[seat + 1 :] + self.players[:seat]

    def is_first_turn(self, player: SeatState) -> bool:
        return not (self.interrupted or player.river)

    def due_abort(self) -> events.DrawReason | None:
        """The abort that follows if nobody wins on the latest discard."""
        aborts, players = self.rules.aborts, self.players
        if "four_winds" in aborts and not self.interrupted and self._is_fourth_turn_of_four():
            kinds = {each.tile.kind for player in players for each in player.river}
            if len(kinds) == 1 and kinds <= WINDS:
                return events.DrawReason.FOUR_WINDS
        if "four_riichi" in aborts and len(players) == 4 and all(each.riichi for each in players):
            return events.DrawReason.FOUR_RIICHI
        if "four_kans" in aborts and self.completed_kans == MAX_KANS:
            shared = all(player.kans < MAX_KANS for player in players)
            return events.DrawReason.FOUR_KANS if shared else None
        return None

    def _is_fourth_turn_of_four(self) -> bool:
        return draws_in_a_hand(len(self.players)) - self.tiles_left == len(self.players) == 4

    def may_rob(self, player: SeatState, offer: Offer) -> bool:
        """Whether the way a tile is offered lets this hand win on it."""
        return offer.move is not Move.CLOSED_KAN or (
            self.rules.kokushi_robs_closed_kan
            and is_thirteen_orphans(count_kinds(player.concealed), offer.tile.kind)
        )

    def announced(self, seat: int | None) -> tuple[Event, ...]:
        """What a seat, or spectators, may be told so far. Each event is masked only once."""
        seen = self._seen.setdefault(seat, [])
        for event in self.events[len(seen) :]:
            seen.append(events.seen_by(event, seat))
        return tuple(seen[: events.announced_count(seen, seat)])

    def apply(self, event: Event) -> None:
        self.events.append(event)
        match event:
            case events.Drew():
                self._draw(event)
            case events.Discarded():
                self._discard(event)
            case events.RiichiAccepted(seat):
                self.players[seat].deposited = True
                self.players[seat].score -= self.rules.deposit * STICK
                self.sticks += self.rules.deposit
            case events.Melded(seat, meld):
                self._meld(self.players[seat], meld)
            case events.Extracted(seat):
                self._extract(self.players[seat])
            case events.IndicatorTurned(tile):
                self.indicators.append(tile)
            case events.Won():
                self._win(event)
            case events.HandDrawn():
                self._end_drawn(event)
            case events.Fouled():
                self._punish(event)
            case events.HandEnded(scores, sticks):
                self.phase, self.sticks = Phase.OVER, sticks
                for player in self.players:
                    player.score = scores[player.seat]

    def _draw(self, event: events.Drew) -> None:
        self.phase, self.turn, self.draw = Phase.TURN, event.seat, event
        self.players[event.seat].drawn = event.tile
        self.tiles_left -= 1
        if event.replacement:
            self.completed_kans += not self.follows_kita
            self._interrupt()

    def _discard(self, event: events.Discarded) -> None:
        player = self.players[event.seat]
        hand_changes = event.tile != player.drawn
        player.give_up([event.tile])
        if hand_changes:
            self._find_waits(player)
        if not player.riichi:
            player.passed.clear()
        if event.riichi:
            first = self.is_first_turn(player)
            player.riichi = Condition.DOUBLE_RIICHI if first else Condition.RIICHI
        player.ippatsu = event.riichi
        self._note_move()
        player.river.append(RiverTile(event.tile, self.moves, event.tsumogiri, event.riichi))
        self.turn = (event.seat + 1) % len(self.players)
        self._open_claims(event.seat, event.tile, Move.DISCARD)

    def _meld(self, player: SeatState, meld: Meld) -> None:
        self._note_move()
        self.turn = player.seat
        if meld.is_kan:
            player.last_kan = meld
        if meld.added is not None:
            player.give_up([meld.added])
            player.melds[player.melds.index(player.pons[meld.kind])] = meld
            self.announced_indicators = len(self.indicators)
            self._open_claims(player.seat, meld.added, Move.ADDED_KAN)
        elif meld.called is None:
            player.give_up(meld.tiles)
            player.melds.append(meld)
            if self.rules.kokushi_robs_closed_kan and meld.kind in ORPHANS:
                self.announced_indicators = len(self.indicators)
            self._open_claims(player.seat, meld.tiles[-1], Move.CLOSED_KAN)
        else:
            self._call(player, meld, meld.called)
        self._find_waits(player)

    def _call(self, player: SeatState, meld: Meld, called: Tile) -> None:
        player.give_up(meld.consumed)
        player.melds.append(meld)
        source = meld.source.seat(seen_from=player.seat, players=len(self.players))
        river = self.players[source].river
        river[-1] = river[-1]._replace(called=True)
        self._interrupt()
        self.phase = Phase.DRAW if meld.is_kan else Phase.TURN
        if not meld.is_kan and self.rules.kuikae == "banned":
            self.swap_kinds = swap_kinds(called.kind, tuple(tile.kind for tile in meld.consumed))

    def _extract(self, player: SeatState) -> None:
        north = Tile(NORTH)
        self._note_move()
        player.give_up([north])
        player.kita += 1
        self.follows_kita = True
        self.announced_indicators = len(self.indicators)
        self._open_claims(player.seat, north, Move.KITA)
        self._find_waits(player)

    def _note_move(self) -> None:
        self.moves += 1
        self.follows_kita = False
        self.draw = self.offer = self.announced_indicators = None
        self.swap_kinds = frozenset()

    def _open_claims(self, seat: int, tile: Tile, move: Move) -> None:
        self.phase = Phase.CLAIM
        self.offer = Offer(seat, tile, move, self.moves, last=not self.tiles_left)
        for player in self.others(seat):
            if tile.kind in player.waits and self.may_rob(player, self.offer):
                player.passed.setdefault(tile.kind, self.moves)

    def _interrupt(self) -> None:
        self.interrupted = True
        for player in self.players:
            player.ippatsu = False

    def _find_waits(self, player: SeatState) -> None:
        is_waiting = len(player.concealed) % 3 == 1 and not player.dead
        player.waits = waits_of(count_kinds(player.concealed), self.rules) if is_waiting else ()

    def _win(self, event: events.Won) -> None:
        self.phase, self.sticks = Phase.OVER, 0
        self.winners.append(event.seat)
        self.players[event.seat].shown = event.hand.held
        self._pay(event.deltas)

    def _end_drawn(self, event: events.HandDrawn) -> None:
        self.phase = Phase.OVER
        self._pay(event.deltas)
        for seat, shown in enumerate(event.shown):
            self.players[seat].shown = shown
        if event.reason is events.DrawReason.NAGASHI and self.rules.nagashi == "win":
            self.winners += event.seats
            self.sticks = 0

    def _punish(self, event: events.Fouled) -> None:
        player = self.players[event.seat]
        self._pay(event.deltas)
        if event.penalty is Penalty.STICK:
            self.sticks += 1
        elif event.penalty is Penalty.CHOMBO:
            self.phase, player.shown = Phase.OVER, event.shown
        else:
            player.dead, player.waits = True, ()
            player.deferred_foul = None if event.foul is Foul.SWAP_CALL else event.foul
            # After a false tsumo the same turn goes on, as a new decision.
            self.moves += event.foul is Foul.FALSE_TSUMO

    def _pay(self, deltas: Sequence[int]) -> None:
        for seat, delta in enumerate(deltas):
            self.players[seat].score += delta
