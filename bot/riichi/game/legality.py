"""Why an action is not allowed. Each check returns its objection, or None."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from bot.errors import RefusalError
from bot.riichi.errors import RiichiError
from bot.riichi.game.actions import CALLS, CLAIMS, DISCARDS, Action, Move, Offer
from bot.riichi.game.shapes import (
    may_be_in_run,
    swap_kinds,
    tenpai_discards,
    waits_of,
    without,
)
from bot.riichi.game.state import HandState, Phase, SeatState
from bot.riichi.game.wall import MAX_KANS
from bot.riichi.game.wins import winning_hand
from bot.riichi.hand import MeldType, meld_type
from bot.riichi.scoring import NoYakuError, score
from bot.riichi.scoring.points import STICK
from bot.riichi.tiles import COPIES, NORTH, ORPHANS, Kind, Tile, count_kinds

_NINE_KINDS = 9


class IllegalActionError(RiichiError):
    """An action that the rules forbid. It has changed nothing."""

    def _printable(self) -> RefusalError:
        """A traceback may reach a log, where no hidden tile may."""
        hidden = {name: f"[{name}]" for name in ("tile", "tiles")}
        return RefusalError(self.reason, **self.details | hidden)


class FoulError(IllegalActionError):
    """One that `fouls: penalised` lets through, and punishes."""


Objection: TypeAlias = IllegalActionError | None


def objection(state: HandState, seat: int, action: Action) -> Objection:
    """What is wrong with any action at all. It tells nothing of anyone else's hand."""
    player = state.players[seat]
    if impossible := impossibility(state, seat, action):
        return impossible
    if action.move in CLAIMS and state.offer:
        return to_claim(state, player, state.offer, action)
    return to_play(state, player, action)


def impossibility(state: HandState, seat: int, action: Action) -> Objection:
    """Why an action cannot even be made: the game lacks it, or its moment or tiles are wrong."""
    player, offer = state.players[seat], state.offer
    if action.move is Move.CHI and state.rules.players == 3:
        return IllegalActionError("illegal-no-chi")
    if action.move is Move.KITA and not state.rules.has_kita:
        return IllegalActionError("illegal-kita-off")
    if action.move in CLAIMS and offer and offer.seat != seat and action.tile in (None, offer.tile):
        return _unheld_call(player, offer, action)
    if state.phase is Phase.OVER:
        return IllegalActionError("illegal-hand-over")
    if action.move in CLAIMS:
        return IllegalActionError("illegal-nothing-to-claim")
    if state.phase is not Phase.TURN or state.turn != seat:
        return IllegalActionError("illegal-not-your-turn")
    return _unheld_play(player, action)


def to_play(state: HandState, player: SeatState, action: Action) -> Objection:
    """The objection to a move on the player's turn, made with tiles that they hold."""
    if action.move is Move.DISCARD:
        return to_discard(state, player, action)
    if player.dead:
        return IllegalActionError("illegal-dead-hand")
    if action.move is Move.RIICHI:
        return to_riichi(state, player) or _to_riichi_discard(state, player, action)
    if player.drawn is None:
        return IllegalActionError("illegal-discard-first")
    if action.move is Move.TSUMO:
        return _to_win(state, player, player.drawn, None)
    if action.move is Move.NINE_TERMINALS:
        return _to_nine_terminals(state, player)
    if action.move is Move.KITA:
        return _to_kita(state, player, player.drawn)
    if action.move is Move.CLOSED_KAN and player.riichi:
        return _to_kan(state) or _to_riichi_kan(state, player, action.consumed[0].kind)
    return _to_kan(state)


def to_claim(state: HandState, player: SeatState, offer: Offer, action: Action) -> Objection:
    """The objection to a claim, made with tiles that the player holds and that form the meld."""
    if action.move is Move.PASS:
        return None
    if player.dead:
        return IllegalActionError("illegal-dead-hand")
    if action.move is Move.RON:
        return _to_win(state, player, offer.tile, offer)
    if offer.last:
        return IllegalActionError("illegal-last-discard")
    if offer.move is not Move.DISCARD or state.due_abort():
        return IllegalActionError("illegal-only-ron")
    if player.riichi:
        return IllegalActionError("illegal-in-riichi")
    if action.move is Move.OPEN_KAN:
        return IllegalActionError("illegal-fifth-kan") if state.kans == MAX_KANS else None
    if action.move is Move.CHI and player.seat != state.turn:
        return IllegalActionError("illegal-chi-seat")
    return _to_stranding_call(state, player, offer, action)


def to_discard(state: HandState, player: SeatState, action: Action) -> Objection:
    if player.riichi and not action.tsumogiri:
        return IllegalActionError("illegal-in-riichi")
    if action.tile and action.tile.kind in state.swap_kinds:
        return FoulError("illegal-swap-call", tile=action.tile)
    return None


def to_riichi(state: HandState, player: SeatState) -> Objection:
    """The objection to a riichi, whatever the tiles."""
    rules = state.rules
    if player.dead:
        return IllegalActionError("illegal-dead-hand")
    if player.riichi:
        return IllegalActionError("illegal-in-riichi")
    if not player.is_closed:
        return IllegalActionError("illegal-riichi-open")
    if rules.bust and player.score < rules.deposit * STICK:
        return IllegalActionError("illegal-riichi-points", points=STICK)
    if state.tiles_left < rules.riichi_min_tiles:
        return IllegalActionError("illegal-riichi-tiles", count=rules.riichi_min_tiles)
    return None


def _to_riichi_discard(state: HandState, player: SeatState, action: Action) -> Objection:
    kinds = tenpai_discards(count_kinds(player.held), state.rules)
    if not kinds:
        return FoulError("illegal-riichi-not-tenpai")
    if action.tile and action.tile.kind not in kinds:
        return FoulError("illegal-riichi-discard", tile=action.tile, tiles=_faces(kinds))
    return None


def _to_win(state: HandState, player: SeatState, winning: Tile, offer: Offer | None) -> Objection:
    if winning.kind not in player.waits:
        return IllegalActionError("illegal-not-complete")
    if offer:
        if not state.may_rob(player, offer):
            return IllegalActionError("illegal-rob-closed-kan")
        furiten, kinds = player.furiten(before=offer.order)
        if furiten:
            return FoulError(f"illegal-furiten-{furiten}", tiles=_faces(kinds))
    try:
        score(winning_hand(state, player, offer), state.rules)
    except NoYakuError:
        if state.rules.min_han > 1:
            return FoulError("illegal-min-han", han=state.rules.min_han)
        return FoulError("illegal-no-yaku")
    return None


def _to_kan(state: HandState) -> Objection:
    if not state.tiles_left:
        return IllegalActionError("illegal-kan-last-draw")
    return IllegalActionError("illegal-fifth-kan") if state.kans == MAX_KANS else None


def _to_kita(state: HandState, player: SeatState, drawn: Tile) -> Objection:
    if not state.tiles_left:
        return IllegalActionError("illegal-kita-last-draw")
    if player.riichi and drawn.kind != NORTH:
        return IllegalActionError("illegal-riichi-kita")
    return None


def _to_riichi_kan(state: HandState, player: SeatState, kind: Kind) -> Objection:
    if player.drawn is None or player.drawn.kind != kind:
        return IllegalActionError("illegal-riichi-kan-drawn")
    counts = count_kinds(player.concealed)
    if waits_of(without(counts, kind, kind, kind), state.rules) != player.waits:
        return IllegalActionError("illegal-riichi-kan-waits")
    if state.rules.riichi_kan == "same_shape" and may_be_in_run(counts, kind):
        return IllegalActionError("illegal-riichi-kan-shape")
    return None


def _to_nine_terminals(state: HandState, player: SeatState) -> Objection:
    if "nine_terminals" not in state.rules.aborts:
        return IllegalActionError("illegal-abort-off")
    if not state.is_first_turn(player):
        return IllegalActionError("illegal-nine-terminals-late")
    count = len(ORPHANS.intersection(tile.kind for tile in player.held))
    if count < _NINE_KINDS:
        return IllegalActionError("illegal-nine-terminals-few", count=count)
    return None


def _to_stranding_call(
    state: HandState, player: SeatState, offer: Offer, action: Action
) -> Objection:
    if state.rules.kuikae == "allowed":
        return None
    banned = swap_kinds(offer.tile.kind, tuple(tile.kind for tile in action.consumed))
    free = sum(tile.kind not in banned for tile in player.concealed)
    spent = sum(tile.kind not in banned for tile in action.consumed)
    return FoulError("illegal-no-discard-left") if free == spent else None


def _unheld_play(player: SeatState, action: Action) -> Objection:
    """The objection to a move on one's turn whose tiles are not there, or make no kan."""
    tile = Tile(NORTH) if action.move is Move.KITA else action.tile
    if missing := _missing(action.consumed or ([tile] if tile else []), player.held):
        return missing
    if action.move in DISCARDS and tile and player.concealed:
        if action.tsumogiri and tile != player.drawn:
            return IllegalActionError("illegal-not-drawn", tile=tile)
        if not action.tsumogiri and tile not in player.concealed:
            return IllegalActionError("illegal-only-drawn", tile=tile)
    if action.move is Move.ADDED_KAN and tile and tile.kind not in player.pons:
        return IllegalActionError("illegal-no-pon", tile=tile)
    if action.move is Move.CLOSED_KAN and COPIES not in count_kinds(action.consumed):
        return IllegalActionError("illegal-not-a-meld", tiles=action.consumed)
    return None


def _unheld_call(player: SeatState, offer: Offer, action: Action) -> Objection:
    if action.move not in CALLS:
        return None
    meld = tuple(sorted((offer.tile, *action.consumed)))
    if meld_type(meld) is not MeldType(action.move):
        return IllegalActionError("illegal-not-a-meld", tiles=meld)
    return _missing(action.consumed, player.concealed)


def _missing(needed: Sequence[Tile], held: Sequence[Tile]) -> Objection:
    """A hidden hand might hold anything."""
    if held and Counter(needed) - Counter(held):
        return IllegalActionError("illegal-not-held", tiles=tuple(needed))
    return None


def _faces(kinds: Iterable[Kind]) -> tuple[Tile, ...]:
    return tuple(map(Tile, kinds))
