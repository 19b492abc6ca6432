"""How likely each opponent is to be waiting, on what, and for how much.

A tile's danger is the share, among all the waits that an opponent could still have, of those that
it completes. Suji, walls and honors in sight all fall out of that count.
"""

from typing import NamedTuple

from bot.riichi.game.view import PlayerView, TableView
from bot.riichi.hand import MeldType
from bot.riichi.players.kindsets import (
    EVERY_KIND,
    HONORS,
    ORPHANS,
    SIMPLES,
    SUIT_STARTS,
    SUITS,
    KindSet,
    kind_set,
    members,
)
from bot.riichi.players.reasons import Reason, Why
from bot.riichi.players.situation import Situation
from bot.riichi.players.worth import price, price_list
from bot.riichi.tiles import COPIES, EAST, KINDS, Kind, Tile, Wind

_NEGLIGIBLE = 0.1
_TENPAI_BY_CALLS = ((-0.06, 0.011), (-0.05, 0.031), (-0.03, 0.045), (0.35, 0.033), (1.0, 0.0))
"""By the number of open melds: the chance at the deal, and what each turn adds."""
_RIICHI_HAN = 3.55
_EARLY_DISCARDS = 6
_THROWN_EARLY = 0.7
"""What was thrown away early is less often part of the final shape."""
_OFF_COURSE = 0.45
"""And so is what does not suit the yaku that the melds point to."""

# How readily players wait on each shape, for one choice of unseen tiles to make it from.
_TWO_SIDED = 2.7
_ONE_SIDED = (0, 1.1, 0.8, 0.5, 0.5, 0.5, 0.8, 1.1, 0)
_EDGE = 0.8
_PAIRED = (*(1.2, 1.1, 0.8, 0.7, 0.7, 0.7, 0.8, 1.1, 1.2) * 3, *(1.6,) * 7)
_SINGLE = (*(0.9, 0.7, 0.5, 0.5, 0.5, 0.5, 0.5, 0.7, 0.9) * 3, *(1.8,) * 7)
_DOUBT = 12
"""The weight of having misread the hand, which tells once few waits are left."""


class Threat(NamedTuple):
    seat: int
    tenpai: float
    points: float
    waits: list[float]
    """By kind, the chance of being a wait if the hand is tenpai."""


def threats(situation: Situation) -> list[Threat]:
    """The opponents who may well be tenpai, the most fearsome first."""
    found = [
        _threat(situation, rival, tenpai)
        for rival in situation.table.players
        if rival.seat != situation.me.seat and (tenpai := _tenpai_chance(rival)) > _NEGLIGIBLE
    ]
    return sorted(found, key=lambda threat: -threat.tenpai * threat.points)


def _tenpai_chance(rival: PlayerView) -> float:
    if rival.dead:
        return 0
    if rival.riichi:
        return 1
    start, growth = _TENPAI_BY_CALLS[sum(meld.is_open for meld in rival.melds)]
    return min(1, start + growth * len(rival.river))


def _threat(situation: Situation, rival: PlayerView, tenpai: float) -> Threat:
    likely, han = _read_hand(situation, rival)
    points = price(price_list(situation.rules, rival.wind is Wind.EAST), han)
    # A tile that passed since their hand last changed is as good as safe.
    changes = [each.order for each in rival.river if not each.tsumogiri]
    safe = _refused(situation.table, rival, max(changes, default=-1))
    holdable = [float(count) for count in situation.unseen]
    for kind in members(EVERY_KIND & ~likely):
        holdable[kind] *= _OFF_COURSE
    for each in rival.river[:_EARLY_DISCARDS]:
        holdable[each.tile.kind] *= _THROWN_EARLY
    return Threat(rival.seat, tenpai, points, _waits(situation.unseen, holdable, safe))


def _read_hand(situation: Situation, rival: PlayerView) -> tuple[KindSet, float]:
    """The kinds that an opponent's melds suggest they use, and the han to expect."""
    shown = [each for meld in rival.melds for each in meld.tiles]
    dora = sum(map(situation.bonus, shown)) + situation.kita_han(rival)
    extra_indicators = len(situation.dora) - 1
    if rival.riichi:
        return EVERY_KIND, _RIICHI_HAN + dora + 0.6 * extra_indicators
    if not any(meld.is_open for meld in rival.melds):
        return EVERY_KIND, 3 + dora
    dora_han = dora + (1.3 + 0.3 * extra_indicators) * (1 - len(rival.melds) / 5)
    yakuhai = situation.yakuhai_of(rival.wind)
    han = sum(yakuhai.get(meld.kind, 0) for meld in rival.melds)
    melded = kind_set(each.kind for each in shown)
    early = kind_set(each.tile.kind for each in rival.river[: _EARLY_DISCARDS + 1])
    for suit in SUITS:
        if len(rival.melds) > 1 and not melded & ~(suit | HONORS) and not early & suit:
            return suit | HONORS, han + dora_han + 2.2
    if len(rival.melds) > 2 and all(meld.type is not MeldType.CHI for meld in rival.melds):
        return EVERY_KIND, max(1, han + 1.5) + dora_han
    return EVERY_KIND if melded & ORPHANS else SIMPLES, max(1, han) + dora_han + 0.1


def _refused(table: TableView, rival: PlayerView, since: int) -> KindSet:
    """Their own discards, and all that they have let pass since riichi or else since that move."""
    if rival.riichi_order is not None:
        since = rival.riichi_order
    return kind_set(
        each.tile.kind
        for player in table.players
        for each in player.river
        if player is rival or each.order > since
    )


def _waits(unseen: list[int], holdable: list[float], safe: KindSet) -> list[float]:
    weights = [
        0.0 if safe >> kind & 1 else held * (_SINGLE[kind] + _PAIRED[kind] * (count - 1))
        for kind, count, held in zip(KINDS, unseen, holdable, strict=True)
    ]
    # A wait on two pairs is counted under each of them, and is one wait.
    total = 0.55 * sum(weights)
    for first in SUIT_STARTS:
        for place in range(8):
            kind = first + place
            sides = [each for each in (kind - 1, kind + 2) if first <= each < first + 9]
            if not (safe >> sides[0] | safe >> sides[-1]) & 1:
                weight = holdable[kind] * holdable[kind + 1]
                weight *= _TWO_SIDED if len(sides) == 2 else _EDGE
                total += weight
                for each in sides:
                    weights[each] += weight
            if place and not safe >> kind & 1:
                weight = _ONE_SIDED[place] * holdable[kind - 1] * holdable[kind + 1]
                total += weight
                weights[kind] += weight
    return [min(1, weight / (total + _DOUBT)) for weight in weights]


def shelter(situation: Situation, threat: Threat, tile: Tile) -> Reason | None:
    """What makes a tile safer than it looks against one opponent, if anything."""
    kind = tile.kind
    rival = situation.table.players[threat.seat]
    genbutsu = _refused(situation.table, rival, rival.river[-1].order if rival.river else -1)
    if genbutsu >> kind & 1:
        return Reason(Why.GENBUTSU, tile=tile, seat=threat.seat)
    if kind >= EAST:
        in_sight = COPIES - situation.unseen[kind]
        return Reason(Why.SEEN_HONOR, tile=tile, count=in_sight) if in_sight > 1 else None
    exposed = [way for way in _directions(kind) if not genbutsu >> (kind + 3 * way) & 1]
    if not exposed:
        return Reason(Why.SUJI, tile=tile, seat=threat.seat)
    unseen = situation.unseen
    if not any(unseen[kind + way] and unseen[kind + 2 * way] for way in exposed):
        return Reason(Why.WALL, tile=tile, seat=threat.seat)
    return None


def _directions(kind: Kind) -> list[int]:
    """On which sides of a tile a two-sided wait for it could lie."""
    return [way for way in (-1, 1) if 0 <= kind % 9 + 3 * way < 9]
