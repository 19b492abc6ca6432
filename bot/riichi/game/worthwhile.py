"""The calls that a player who is ahead would be sorry to miss. No computer's opinion is used."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.riichi.efficiency import TENPAI, shanten
from bot.riichi.game.actions import Move
from bot.riichi.game.shapes import swap_kinds
from bot.riichi.game.view import SeatView
from bot.riichi.game.viewing import ways_to_win
from bot.riichi.hand import Hand, Meld, MeldType
from bot.riichi.rules import Rules
from bot.riichi.tiles import Tile, count_kinds


def has_call_that_matters(view: SeatView, *, may_open: bool) -> bool:
    """One that lowers the shanten of an open hand, or brings tenpai with a yaku.

    With `may_open`, one that lowers the shanten of a closed hand matters too.
    """
    rules = view.table.rules
    now = _shanten(view.concealed, rules)
    for hand in _hands_after_calls(view):
        if (then := _shanten(hand.concealed, rules)) >= now:
            continue
        if may_open or not view.hand.is_closed:
            return True
        if then == TENPAI and any(ron or tsumo for _, ron, tsumo in ways_to_win(hand, rules)):
            return True
    return False


def _hands_after_calls(view: SeatView) -> Iterator[Hand]:
    """After each chi and pon on offer, and each discard that may follow it."""
    hand = view.hand
    for call in view.decision.fair if view.decision else ():
        if call.tile is None or call.move not in (Move.CHI, Move.PON):
            continue
        meld = Meld(MeldType(call.move), tuple(sorted((call.tile, *call.consumed))), call.tile)
        rest = Counter(hand.concealed) - Counter(call.consumed)
        swaps = swap_kinds(call.tile.kind, tuple(each.kind for each in call.consumed))
        for discard in rest:
            if discard.kind not in swaps or view.table.rules.kuikae != "banned":
                kept = tuple((rest - Counter([discard])).elements())
                yield replace(hand, concealed=kept, melds=(*hand.melds, meld))


def _shanten(row: Sequence[Tile], rules: Rules) -> int:
    return shanten(count_kinds(row), identical_pairs=rules.identical_pairs, players=rules.players)
