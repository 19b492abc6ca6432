"""Everything that a seat may do now."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from bot.riichi.game import legality
from bot.riichi.game.actions import (
    CALLS,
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
from bot.riichi.tiles import COPIES, FACES, KINDS, SEATS, Kind, Tile, count_kinds

_IDS_PER_DEAL = 1000
_FROM_HAND = {face: Action(Move.DISCARD, face) for face in FACES}
_TSUMOGIRI = {face: Action(Move.DISCARD, face, tsumogiri=True) for face in FACES}


def decision_for(table: HandState, seat: int) -> Decision | None:
    """The seat's turn, or its claim on the tile offered, if it has either."""
    player = table.players[seat]
    if table.phase is Phase.TURN and table.turn == seat:
        return _turn(table, player)
    if table.phase is Phase.CLAIM and table.offer and table.offer.seat != seat:
        return _claim(table, player, table.offer)
    return None


def meld_of(table: HandState, seat: int, action: Action) -> Meld:
    """What a call or a kan lays on the table."""
    tile = action.tile
    if tile is None:
        return Meld(MeldType.CLOSED_KAN, action.consumed)
    if action.move in CALLS and table.offer:
        source = Side((table.offer.seat - seat) % SEATS)
        return Meld(MeldType(action.move), tuple(sorted((tile, *action.consumed))), tile, source)
    pon = table.players[seat].pons[tile.kind]
    return Meld(MeldType.ADDED_KAN, tuple(sorted((*pon.tiles, tile))), pon.called, pon.source, tile)


def _turn(table: HandState, player: SeatState) -> Decision:
    discards = [_FROM_HAND[tile] for tile in dict.fromkeys(player.concealed)]
    if player.drawn is not None:
        discards.append(_TSUMOGIRI[player.drawn])
    # Most turns put no limit on discards, and checking each is most of the cost of a game.
    is_limited = player.riichi or table.swap_kinds
    candidates = [*(discards if is_limited else ()), *_declarations(table, player, discards)]
    judged = [(action, legality.to_play(table, player, action)) for action in candidates]
    return _decision(table, player, None, [] if is_limited else discards, judged)


def _declarations(table: HandState, player: SeatState, discards: list[Action]) -> Iterator[Action]:
    """What the tiles allow besides a plain discard."""
    if player.drawn is None:
        return
    held = player.held
    counts = count_kinds(held)
    if player.is_closed and not player.riichi:
        is_unchecked = table.rules.fouls == "penalised"
        if kinds := KINDS if is_unchecked else tenpai_discards(counts, table.rules):
            for discard in discards:
                if discard.tile and discard.tile.kind in kinds:
                    yield discard._replace(move=Move.RIICHI)
    yield from _kans(player, held, counts)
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


def _claim(table: HandState, player: SeatState, offer: Offer) -> Decision | None:
    tile = offer.tile
    candidates: list[Action] = []
    if player.seat == (offer.seat + 1) % SEATS:
        faces = set(player.concealed)
        candidates += (chi for chi in _chis(tile) if faces.issuperset(chi.consumed))
    if len(like := _copies(player.concealed, tile.kind)) > 1:
        pairs = dict.fromkeys(combinations(like, 2))
        candidates += (Action(Move.PON, tile, pair) for pair in pairs)
        candidates += (Action(Move.OPEN_KAN, tile, three) for three in combinations(like, 3))
    if tile.kind in player.waits:
        candidates.append(RON)
    if not candidates:
        return None
    judged = [(action, legality.to_claim(table, player, offer, action)) for action in candidates]
    decision = _decision(table, player, offer, [], [*judged, (PASS, None)])
    return decision if decision.actions != (PASS,) else None


def _decision(
    table: HandState,
    player: SeatState,
    offer: Offer | None,
    actions: list[Action],
    judged: list[tuple[Action, legality.Objection]],
) -> Decision:
    fouls = []
    for action, objection in judged:
        if objection is None:
            actions.append(action)
        elif table.rules.fouls == "penalised" and isinstance(objection, legality.FoulError):
            actions.append(action)
            fouls.append(action)
    number = table.header.deal * _IDS_PER_DEAL + 2 * table.moves + (offer is None)
    return Decision(number, player.seat, tuple(actions), frozenset(fouls), offer)


@cache
def _chis(tile: Tile) -> list[Action]:
    """Every way to chi a tile, with and without a red five."""
    found = []
    for run in runs_through(tile.kind):
        low, high = (_copies(FACES, kind) for kind in run if kind != tile.kind)
        found += [Action(Move.CHI, tile, (first, second)) for first in low for second in high]
    return found


def _copies(row: Sequence[Tile], kind: Kind) -> list[Tile]:
    return [tile for tile in row if tile.kind == kind]
