"""Positions for the computer players, written as a player would describe them."""

from dataclasses import replace

from bot.riichi.efficiency import waits
from bot.riichi.game.events import Discarded, Drew, HandStarted, Melded, RiichiAccepted
from bot.riichi.game.tracker import Tracker
from bot.riichi.hand import Meld, MeldType, Side
from bot.riichi.rules import PRESETS
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.tiles import Wind, count_kinds, tile, tiles

ME = 1
QUIET = "1z 2z 3z 4z 9m 9p 9s 1m 1p 1s"


def position(
    hand, *, draw=None, offer=None, pon=None, turns=2, riichi=None, indicator="1z", **more
):
    """South's view on drawing `draw`, or when the dealer discards `offer`.

    Everyone has thrown `turns` tiles of no interest. `riichi` is instead North's whole river, the
    last of it declaring. `pon` was called earlier, and is part of `hand`'s thirteen as a pair
    beside the tile discarded for it, which comes last. `more` are `last_hand` scores, and rules.
    """
    scores = more.pop("last_hand", None)
    header = Header(scores=scores or (25000,) * 4)
    dealer = 0
    if scores:
        header, dealer = replace(header, rotation=7, round=Wind.SOUTH, number=4), 3
    held = tiles(hand)
    tracker = Tracker(replace(PRESETS["tenhou"], aborts=("nine_terminals",), **more))
    hands = tuple(tuple(sorted(held)) if seat == ME else () for seat in range(4))
    tracker.apply(HandStarted(header, hands, tile(indicator)))

    def throw(seat, thrown, declares=False):
        tracker.apply(Drew(seat, thrown if seat == ME else None))
        tracker.apply(Discarded(seat, thrown, tsumogiri=seat == ME, riichi=declares))
        if declares:
            tracker.apply(RiichiAccepted(seat))

    north = list(tiles(riichi or ""))
    named = [*held, *north, *tiles(indicator + (draw or "") + (offer or "") + (pon or ""))]
    junk = [each for each in map(tile, QUIET.split()) for _ in range(4 - named.count(each))]
    waiting = waits(count_kinds(held))
    junk.sort(key=lambda each: (each.kind not in waiting, each not in named))
    if dealer:
        throw(dealer, junk.pop())
    if pon:
        throw(0, tile(pon))
        tracker.apply(Melded(ME, Meld(MeldType.PON, (tile(pon),) * 3, tile(pon), Side.LEFT)))
        tracker.apply(Discarded(ME, held[-1]))
        throw(2, junk.pop())
        throw(3, junk.pop())
    for _ in range(len(north) or turns):
        for seat in range(4):
            if seat == 3 and north:
                thrown = north.pop(0)
                throw(seat, thrown, declares=not north)
            else:
                throw(seat, junk.pop())
    throw(0, tile(offer) if offer else junk.pop())
    if draw:
        tracker.apply(Drew(ME, tile(draw)))
    return tracker.view(ME)


def whys(decision):
    return [reason.why.value for reason in decision.reasons]
