"""Everything that a seat may do now."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from bot.riichi.game import legality
from bot.riichi.game.actions import (
    CALLS,
    KITA,
    NINE_TERMINALS,
    PASS,
    RON,
    TSUMO,
    Action,
    Decision,
    Move,
    Offer,
)
from bot.riichi.game.shapes import runs_through, tenpai_discards
from bot.riichi.game.state import HandState, Phase, SeatState
from bot.riichi.hand import Meld, MeldType, Side
from bot.riichi.tiles import ALL_FACES, COPIES, KINDS, NORTH, Kind, Tile, count_kinds

_IDS_PER_DEAL = 1000
_FROM_HAND = {face: Action(Move.DISCARD, face) for face in ALL_FACES}
_TSUMOGIRI = {face: Action(Move.DISCARD, face, tsumogiri=True) for face in ALL_FACES}


def decision_for(state: HandState, seat: int) -> Decision | None:
    """The seat's turn, or its claim on the tile offered, if it has either."""
    player = state.players[seat]
    if state.phase is Phase.TURN and state.turn == seat:
        return _turn(state, player)
    if state.phase is Phase.CLAIM and state.offer and state.offer.seat != seat:
        return _claim(state, player, state.offer)
    return None


def meld_of(state: HandState, seat: int, action: Action) -> Meld:
    """What a call or a kan lays on the table."""
    tile = action.tile
    if tile is None:
        return Meld(MeldType.CLOSED_KAN, action.consumed)
    if action.move in CALLS and state.offer:
        source = Side.of(state.offer.seat, seen_from=seat, players=state.rules.players)
        return Meld(MeldType(action.move), tuple(sorted((tile, *action.consumed))), tile, source)
    pon = state.players[seat].pons[tile.kind]
    return Meld(MeldType.ADDED_KAN, tuple(sorted((*pon.tiles, tile))), pon.called, pon.source, tile)


def _turn(state: HandState, player: SeatState) -> Decision:
    discards = [_FROM_HAND[tile] for tile in dict.fromkeys(player.concealed)]
    if player.drawn is not None:
        discards.append(_TSUMOGIRI[player.drawn])
    # Most turns put no limit on discards, and checking each is most of the cost of a game.
    is_limited = player.riichi or state.swap_kinds
    candidates = [*(discards if is_limited else ()), *_declarations(state, player, discards)]
    judged = [(action, legality.to_play(state, player, action)) for action in candidates]
    return _decision(state, player, None, [] if is_limited else discards, judged)


def _declarations(state: HandState, player: SeatState, discards: list[Action]) -> Iterator[Action]:
    """What the tiles allow besides a plain discard."""
    if player.drawn is None:
        return
    held = player.held
    counts = count_kinds(held)
    if player.is_closed and not player.riichi:
        is_unchecked = state.rules.fouls == "penalised"
        if kinds := KINDS if is_unchecked else tenpai_discards(counts, state.rules):
            for discard in discards:
                if discard.tile and discard.tile.kind in kinds:
                    yield discard._replace(move=Move.RIICHI)
    yield from _kans(player, held, counts)
    if counts[NORTH] and state.rules.has_kita:
        yield KITA
    if player.drawn.kind in player.waits:
        yield TSUMO
    if not player.river:
        yield NINE_TERMINALS


def _kans(player: SeatState, held: list[Tile], counts: list[int]) -> Iterator[Action]:
    if COPIES in counts:
        for kind in KINDS:
            if counts[kind] == COPIES:
                yield Action(Move.CLOSED_KAN, consumed=tuple(sorted(_copies(held, kind))))
    for meld in player.melds:
        if meld.type is MeldType.PON and counts[meld.kind]:
            yield Action(Move.ADDED_KAN, _copies(held, meld.kind)[0])


def _claim(state: HandState, player: SeatState, offer: Offer) -> Decision | None:
    tile = offer.tile
    candidates: list[Action] = []
    if player.seat == state.turn and state.rules.players == 4:
        faces = set(player.concealed)
        candidates += [chi for chi in _chis(tile) if faces.issuperset(chi.consumed)]
    if len(like := _copies(player.concealed, tile.kind)) > 1:
        pairs = dict.fromkeys(combinations(like, 2))
        candidates += (Action(Move.PON, tile, pair) for pair in pairs)
        candidates += (Action(Move.OPEN_KAN, tile, three) for three in combinations(like, 3))
    if tile.kind in player.waits:
        candidates.append(RON)
    if not candidates:
        return None
    judged = [(action, legality.to_claim(state, player, offer, action)) for action in candidates]
    decision = _decision(state, player, offer, [], [*judged, (PASS, None)])
    return decision if decision.actions != (PASS,) else None


def _decision(
    state: HandState,
    player: SeatState,
    offer: Offer | None,
    actions: list[Action],
    judged: list[tuple[Action, legality.Objection]],
) -> Decision:
    fouls = []
    for action, objection in judged:
        if objection is None:
            actions.append(action)
        elif state.rules.fouls == "penalised" and isinstance(objection, legality.FoulError):
            actions.append(action)
            fouls.append(action)
    number = state.header.deal * _IDS_PER_DEAL + 2 * state.moves + (offer is None)
    return Decision(number, player.seat, tuple(actions), frozenset(fouls), offer)


@cache
def _chis(tile: Tile) -> list[Action]:
    """Every way to chi a tile, with and without red tiles."""
    found = []
    for run in runs_through(tile.kind):
        low, high = (sorted(_copies(ALL_FACES, kind)) for kind in run if kind != tile.kind)
        found += [Action(Move.CHI, tile, (first, second)) for first in low for second in high]
    return found


def _copies(row: Sequence[Tile], kind: Kind) -> list[Tile]:
    return [tile for tile in row if tile.kind == kind]
