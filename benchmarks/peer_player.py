"""jansou's `SmartEfficiencyAgent` at one of our tables, told everything in its own terms."""

from jansou.core import hand as their_hand
from jansou.core import tiles as their_tiles
from jansou.game import actions as their_actions
from jansou.game import events as their_events
from jansou.game.agents import SmartEfficiencyAgent
from jansou.game.flow import DecisionKind

from bot.riichi.game.actions import Move
from bot.riichi.game.events import Discarded, Drew, HandStarted, IndicatorTurned, Melded, seen_by
from bot.riichi.hand import MeldType
from bot.riichi.tiles import FACES

_TILES = {face: their_tiles.Tile(their_tiles.TileKind(face.kind), face.red) for face in FACES}
_MELDS = {
    MeldType.CHI: their_hand.MeldType.CHII,
    MeldType.PON: their_hand.MeldType.PON,
    MeldType.OPEN_KAN: their_hand.MeldType.DAIMINKAN,
    MeldType.ADDED_KAN: their_hand.MeldType.SHOUMINKAN,
    MeldType.CLOSED_KAN: their_hand.MeldType.ANKAN,
}
_BARE_ACTIONS = {
    Move.TSUMO: their_actions.Tsumo(),
    Move.RON: their_actions.Ron(),
    Move.PASS: their_actions.Pass(),
    Move.OPEN_KAN: their_actions.OpenKan(),
    Move.NINE_TERMINALS: their_actions.NineTerminals(),
}


class PeerPlayer:
    def __init__(self, seat, seed):
        self._seat = seat
        self._agent = SmartEfficiencyAgent(seed)

    def observe(self, game, events):
        for event in events:
            if translated := _event(seen_by(event, self._seat)):
                self._agent.observe(translated)

    def choose(self, game, decision):
        offered = {_action(action): action for action in decision.fair}
        kind = DecisionKind.DISCARD_REACTION if decision.offer else DecisionKind.SELF
        return offered[self._agent.act(self._seat, kind, list(offered))]


def _row(tiles):
    return tuple(_TILES[each] for each in tiles)


def _event(event):
    """The events that the agent takes notice of."""
    match event:
        case Drew(seat, tile, replacement):
            return their_events.Draw(seat, tile and _TILES[tile], replacement)
        case Discarded(seat, tile, tsumogiri, riichi):
            return their_events.Discard(seat, _TILES[tile], tsumogiri, riichi)
        case Melded(seat, meld):
            own = meld.type in (MeldType.CLOSED_KAN, MeldType.ADDED_KAN)
            source = seat if own else meld.source.seat(seen_from=seat, players=4)
            return their_events.Call(_MELDS[meld.type], seat, source, _row(meld.tiles))
        case IndicatorTurned(tile):
            return their_events.IndicatorReveal(_TILES[tile])
        case HandStarted(header, hands, indicator):
            return their_events.DealStart(
                dealer=header.dealer,
                round_wind=their_tiles.Wind(header.round),
                round_number=header.number,
                honba=header.honba,
                deposits=header.sticks * 1000,
                scores=header.scores,
                hands=tuple(_row(hand) or None for hand in hands),
                dora_indicator=_TILES[indicator],
            )
    return None


def _action(action):
    match action.move:
        case Move.DISCARD:
            return their_actions.Discard(_TILES[action.tile], action.tsumogiri)
        case Move.RIICHI:
            return their_actions.Riichi(_TILES[action.tile], action.tsumogiri)
        case Move.CHI:
            return their_actions.Chii(_row(action.consumed))
        case Move.PON:
            return their_actions.Pon(_row(action.consumed))
        case Move.CLOSED_KAN:
            return their_actions.ClosedKan(_TILES[action.consumed[0]].kind)
        case Move.ADDED_KAN:
            return their_actions.AddedKan(_TILES[action.tile])
    return _BARE_ACTIONS[action.move]
