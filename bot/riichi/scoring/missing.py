"""Why a hand lacks a yaku that someone expected of it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.riichi.hand import Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring.catalogue import YAKU
from bot.riichi.scoring.readings import find_readings
from bot.riichi.scoring.result import Group, Reading, Score, Shape, Wait
from bot.riichi.scoring.yaku import DRAGON_YAKU, GREEN, hand_yaku, reading_yaku, value_yaku
from bot.riichi.tiles import (
    DRAGONS,
    HONORS,
    KINDS,
    ORPHANS,
    TERMINALS,
    WINDS,
    Kind,
    Tile,
)

YAKUHAI = "yakuhai"
"""Stands for any yaku that is a triplet of honors."""

_FORMS = {
    YAKUHAI: ("haku", "hatsu", "chun", "seat_wind", "round_wind", "north"),
    "kokushi": ("kokushi_13",),
    "suuankou": ("suuankou_tanki",),
    "chuuren": ("junsei_chuuren",),
}
_REPLACED_BY = {
    "iipeikou": ("ryanpeikou",),
    "chiitoitsu": ("ryanpeikou",),
    "chanta": ("junchan", "honroutou"),
    "honitsu": ("chinitsu",),
    "sanrenkou": ("suurenkou",),
    "shousuushii": ("daisuushii",),
}
_ONLY_TILES = {
    "tanyao": frozenset(KINDS) - ORPHANS,
    "honroutou": ORPHANS,
    "kokushi": ORPHANS,
    "kokushi_13": ORPHANS,
    "chinroutou": TERMINALS,
    "tsuuiisou": HONORS,
    "ryuuiisou": GREEN,
}
_FLUSHES = {"honitsu": HONORS, "chinitsu": (), "chuuren": (), "junsei_chuuren": ()}
_CONCEALED_TRIPLETS = {"sanankou": 3, "suuankou": 4, "suuankou_tanki": 4}
_KANS = {"sankantsu": 3, "suukantsu": 4}
NEEDED_RUNS: dict[str, list[tuple[Kind, ...]]] = {
    "sanshoku": [(low, low + 9, low + 18) for low in range(7)],
    "ittsu": [(one, one + 3, one + 6) for one in (0, 9, 18)],
}
NEEDED_TRIPLETS: dict[str, list[tuple[Kind, ...]]] = {
    "sanshoku_doukou": [(low, low + 9, low + 18) for low in range(9)],
    "daisangen": [tuple(sorted(DRAGONS))],
    "daisuushii": [tuple(sorted(WINDS))],
    **{yaku: [(kind,)] for kind, yaku in DRAGON_YAKU.items()},
}
_TRIPLETS = (Shape.TRIPLET, Shape.KAN)


class Lack(NamedTuple):
    """A `reason`, and whichever of the other fields it speaks of."""

    reason: str
    groups: tuple[Group, ...] = ()
    tiles: tuple[Tile, ...] = ()
    other: str = ""
    """Another yaku, or a kind of wait."""
    count: int = 0  # type: ignore[assignment]  # hides tuple.count, which nobody needs here


def forms_of(yaku: str) -> set[str]:
    """The yaku that a name can stand for."""
    return {yaku, *_FORMS.get(yaku, ())}


def why_not(yaku: str, hand: Hand, win: Score | None, rules: Rules) -> Lack | None:
    """None if the complete hand has it. `win` is None for a hand with no yaku to win by.

    >>> from bot.riichi.tiles import tile, tiles
    >>> why_not("pinfu", Hand(tiles("23455m12p234678s"), winning=tile("3p")), None, Rules()).other
    'edge'
    """
    forms = forms_of(yaku)
    if win and not forms.isdisjoint(win.yaku):
        return None
    readings = find_readings(hand, hand.winning.kind, rules) if hand.winning else []
    common = hand_yaku(hand, [each.kind for each in hand.tiles])
    shown = forms & {name for each in readings for name in common + reading_yaku(hand, each, rules)}
    counted = value_yaku(shown, hand.is_closed, rules)
    is_ordinary = yaku == YAKUHAI or not YAKU[yaku].yakuman
    for greater in _REPLACED_BY.get(yaku, ()):
        if win and greater in win.yaku:
            return Lack("replaced", other=greater)
    if win and win.yakuman and is_ordinary:
        return Lack("yakuman")
    if counted:
        return Lack("other-reading") if win else None
    if not hand.is_closed and yaku != YAKUHAI and not YAKU[yaku].open:
        return Lack("open", tiles=next(meld.tiles for meld in hand.melds if meld.is_open))
    if shown:
        return Lack("not-played" if YAKU[yaku].local else "open-tanyao")
    reading = win.reading if win else readings[0]
    lacks = (*_wrong_tiles(yaku, hand), *_wrong_groups(yaku, hand, reading))
    return lacks[0] if lacks else Lack("shape")


def _wrong_tiles(yaku: str, hand: Hand) -> Iterator[Lack]:
    kinds = [each.kind for each in hand.tiles]
    allowed: Iterable[Kind] = _ONLY_TILES.get(yaku, KINDS)
    if yaku in _FLUSHES:
        suits = (range(one, one + 9) for one in (0, 9, 18))
        longest = max(suits, key=lambda suit: sum(kind in suit for kind in kinds))
        allowed = (*longest, *_FLUSHES[yaku])
    if foreign := sorted(set(kinds).difference(allowed)):
        yield Lack("not-simples" if yaku == "tanyao" else "foreign", tiles=(*map(Tile, foreign),))
    if yaku == "menzen_tsumo":
        yield Lack("by-ron")


def _wrong_groups(yaku: str, hand: Hand, reading: Reading) -> Iterator[Lack]:
    runs = tuple(each for each in reading.groups if each.shape is Shape.RUN)
    triplets = tuple(each for each in reading.groups if each.shape in _TRIPLETS)
    pairs = tuple(each for each in reading.groups if each.shape is Shape.PAIR)
    if yaku in (YAKUHAI, "seat_wind", "round_wind"):
        yield from _not_yakuhai(yaku, hand, triplets, pairs)
    if len(pairs) > 1:
        yield Lack("seven-pairs")
    if yaku == "pinfu":
        yield from _not_pinfu(hand, reading, triplets, pairs)
    elif yaku in ("chanta", "junchan"):
        ends = ORPHANS if yaku == "chanta" else TERMINALS
        inside = tuple(each for each in reading.groups if ends.isdisjoint(_kinds(each)))
        yield Lack(f"inside-{yaku}", inside)
    elif yaku in _CONCEALED_TRIPLETS:
        yield _not_concealed(_CONCEALED_TRIPLETS[yaku], reading, triplets)
    elif yaku in _KANS:
        yield Lack("kans", count=sum(each.shape is Shape.KAN for each in triplets))
    elif yaku in NEEDED_RUNS:
        yield _nearest(NEEDED_RUNS[yaku], runs, Shape.RUN)
    elif yaku in NEEDED_TRIPLETS:
        yield _nearest(NEEDED_TRIPLETS[yaku], triplets, Shape.TRIPLET)
    elif yaku == "toitoi" and runs:
        yield Lack("runs", runs)


def _kinds(group: Group) -> range:
    return range(group.kind, group.kind + (3 if group.shape is Shape.RUN else 1))


def _not_yakuhai(
    yaku: str, hand: Hand, triplets: tuple[Group, ...], pairs: tuple[Group, ...]
) -> Iterator[Lack]:
    wanted = {"seat_wind": {hand.seat.kind}, "round_wind": {hand.round.kind}}
    if winds := tuple(Tile(each.kind) for each in triplets if each.kind in WINDS):
        yield Lack("other-wind", tiles=winds)
    for pair in pairs:
        if pair.kind in wanted.get(yaku, {*DRAGONS, hand.seat.kind, hand.round.kind}):
            yield Lack("only-a-pair", (pair,))
    yield Lack("no-value-triplet")


def _not_pinfu(
    hand: Hand, reading: Reading, triplets: tuple[Group, ...], pairs: tuple[Group, ...]
) -> Iterator[Lack]:
    if triplets:
        yield Lack("triplets", triplets)
    if reading.wait is not Wait.TWO_SIDED and hand.winning:
        yield Lack("wait", tiles=(hand.winning,), other=reading.wait.value)
    yield Lack("value-pair", pairs)


def _not_concealed(needed: int, reading: Reading, triplets: tuple[Group, ...]) -> Lack:
    concealed = sum(each.concealed for each in triplets)
    by_ron = tuple(each for each in triplets if not (each.concealed or each.melded))
    if concealed >= needed:
        return Lack("shape")
    if by_ron and concealed + 1 == needed:
        return Lack("ron-triplet", by_ron)
    if len(triplets) >= needed:
        return Lack(
            "called", tuple(each for each in triplets if each.melded and not each.concealed)
        )
    return Lack("concealed-triplets", count=concealed)


def _nearest(ways: list[tuple[Kind, ...]], groups: tuple[Group, ...], shape: Shape) -> Lack:
    """The groups that are missing, where the hand is at most one short or there is only one way."""
    held = {each.kind for each in groups}
    absent = min(([kind for kind in way if kind not in held] for way in ways), key=len)
    if len(absent) > 1 and len(ways) > 1:
        return Lack("shape")
    return Lack("lacks", tuple(Group(shape, kind, True, False) for kind in absent))
