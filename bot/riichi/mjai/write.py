"""Events and actions as MJAI messages."""

from collections.abc import Iterable, Iterator, Sequence

from bot.riichi.game import events
from bot.riichi.game.actions import CALLS, DISCARDS, WINS, Action, Move
from bot.riichi.game.codec import Json
from bot.riichi.game.events import DrawReason, Event
from bot.riichi.game.view import SeatView
from bot.riichi.hand import HAND_SIZE, MeldType
from bot.riichi.mjai.names import HIDDEN, MELD_NAMES, TILE_NAMES
from bot.riichi.options import rules_to_json
from bot.riichi.rules import Rules
from bot.riichi.tiles import Tile


def write_game(
    played: Iterable[Event],
    *,
    names: Sequence[str] | None = None,
    rules: Rules | None = None,
    walls: Iterable[tuple[str, str]] = (),
) -> Iterator[Json]:
    """A whole log. `walls` gives the text of each deal's wall, and the salt of its fingerprint."""
    start: Json = {"type": "start_game"}
    if names is not None:
        start["names"] = list(names)
    if rules is not None:
        start["rules"] = rules_to_json(rules)
    yield start
    proofs = iter(walls)
    players: int = rules.players if rules else 4
    for event in played:
        if isinstance(event, events.HandStarted):
            players = len(event.hands)
        messages = write_event(event, players)
        if isinstance(event, events.HandStarted) and (proof := next(proofs, None)):
            messages[0]["wall"], messages[0]["salt"] = proof
        yield from messages


def write_event(event: Event, players: int) -> list[Json]:
    """One message, or two for a riichi and its discard."""
    match event:
        case events.HandStarted():
            return [_start(event)]
        case events.Drew(seat, tile):
            return [{"type": "tsumo", "actor": seat, "pai": TILE_NAMES[tile] if tile else HIDDEN}]
        case events.Discarded():
            return _discard(event)
        case events.RiichiAccepted(seat):
            return [{"type": "reach_accepted", "actor": seat}]
        case events.Melded(seat, meld):
            source = meld.source.seat(seen_from=seat, players=players)
            return [_meld(Move(meld.type), seat, source, meld.added or meld.called, meld.consumed)]
        case events.Extracted(seat):
            return [_kita(seat)]
        case events.IndicatorTurned(tile):
            return [{"type": "dora", "dora_marker": TILE_NAMES[tile]}]
        case events.HandEnded():
            return [{"type": "end_kyoku"}]
        case events.GameEnded(standings):
            return [{"type": "end_game", "scores": [standing.score for standing in standings]}]
    return [{**_result(event), "deltas": list(event.deltas)}]


def write_action(action: Action, view: SeatView) -> list[Json]:
    """The answer to the view's decision: one message, or two for a riichi and its discard."""
    seat, move, tile = view.seat, action.move, action.tile
    offer = view.decision.offer if view.decision else None
    source, winning = (offer.seat, offer.tile) if offer else (seat, view.held[-1])
    if move in DISCARDS and tile:
        return _discard(events.Discarded(seat, tile, action.tsumogiri, move is Move.RIICHI))
    if move in WINS:
        return [{"type": "hora", "actor": seat, "target": source, "pai": TILE_NAMES[winning]}]
    if move is Move.KITA:
        return [_kita(seat)]
    if move is Move.NINE_TERMINALS:
        return [{"type": "ryukyoku", "actor": seat, "reason": DrawReason.NINE_TERMINALS.value}]
    if move is Move.PASS:
        return [{"type": "none"}]
    consumed = action.consumed
    if move is Move.ADDED_KAN and tile:
        pons = (meld for meld in view.me.melds if meld.type is MeldType.PON)
        consumed = next(pon.tiles for pon in pons if pon.kind == tile.kind)
    return [_meld(move, seat, source, tile, consumed)]


def _start(event: events.HandStarted) -> Json:
    header = event.header
    return {
        "type": "start_kyoku",
        "bakaze": header.round.letter,
        "kyoku": header.number,
        "honba": header.honba,
        "kyotaku": header.sticks,
        "oya": header.dealer,
        "scores": list(header.scores),
        "dora_marker": TILE_NAMES[event.indicator],
        "tehais": [_names(hand) or [HIDDEN] * HAND_SIZE for hand in event.hands],
        **({"piles": True} if event.piles else {}),
    }


def _discard(event: events.Discarded) -> list[Json]:
    discard = {
        "type": "dahai",
        "actor": event.seat,
        "pai": TILE_NAMES[event.tile],
        "tsumogiri": event.tsumogiri,
    }
    return [{"type": "reach", "actor": event.seat}, discard] if event.riichi else [discard]


def _kita(seat: int) -> Json:
    return {"type": "kita", "actor": seat, "pai": "N"}


def _meld(move: Move, seat: int, source: int, tile: Tile | None, consumed: Iterable[Tile]) -> Json:
    message: Json = {"type": MELD_NAMES[move], "actor": seat}
    if move in CALLS:
        message["target"] = source
    if tile:
        message["pai"] = TILE_NAMES[tile]
    return {**message, "consumed": _names(consumed)}


def _result(event: events.Won | events.HandDrawn | events.Fouled) -> Json:
    if isinstance(event, events.Won):
        ura = _names(event.hand.ura_indicators)
        return {"type": "hora", "actor": event.seat, "target": event.source, "ura_markers": ura}
    if isinstance(event, events.Fouled):
        foul, penalty = event.foul.value, event.penalty.value
        return {"type": "foul", "actor": event.seat, "foul": foul, "penalty": penalty}
    actor = {"actor": event.seats[0]} if event.reason is DrawReason.NINE_TERMINALS else {}
    return {"type": "ryukyoku", **actor, "reason": event.reason.value}


def _names(row: Iterable[Tile]) -> list[str]:
    return [TILE_NAMES[tile] for tile in row]
