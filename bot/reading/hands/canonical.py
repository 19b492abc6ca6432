"""The canonical form: writing it, and reading it back without the grammar, which is slower."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache

from bot.reading.hands.draft import Assumption, Parsed
from bot.reading.hands.spelling import meld_type
from bot.reading.hands.tokens import MAX_LENGTH, Row
from bot.riichi.hand import HAND_SIZE, Condition, Hand, Meld, MeldType
from bot.riichi.scoring import Group, Shape
from bot.riichi.tiles import ORPHANS, Tile, Wind, spell, tile, tiles

_STEPS = {
    Shape.RUN: (0, 1, 2),
    Shape.TRIPLET: (0, 0, 0),
    Shape.KAN: (0, 0, 0, 0),
    Shape.PAIR: (0, 0),
    Shape.ORPHANS: tuple(sorted(ORPHANS)),
}
_CONDITIONS = {each.replace("_", "-"): each for each in Condition}
_WINDS = {wind.letter: wind for wind in Wind}
_GROUP = "[0-9]+[mps]|[1-7]+z"
_ROW = f"(?:{_GROUP})+"
_COUNTS = ("honba", "sticks", "kita")
_LINE = re.compile(
    rf"({_ROW})((?: \((?:{_GROUP})\)| \[(?:{_GROUP})\])*) (ron|tsumo) ([0-9][mps]|[1-7]z)"
    rf"((?: (?:{'|'.join(_CONDITIONS)}))*)(?: seat:([ESWN]))?(?: round:([ESWN]))?"
    + "".join(f"(?: {key}:([0-9]+))?" for key in _COUNTS)
    + f"(?: indicator:({_ROW}))?(?: ura-indicator:({_ROW}))?(?: dora:([0-9]+))?(?: ura:([0-9]+))?"
)
_GROUPS = re.compile(_GROUP)
_ASSUMED = {
    (no_seat, no_round): frozenset([Assumption.SEAT] * no_seat + [Assumption.ROUND] * no_round)
    for no_seat in (False, True)
    for no_round in (False, True)
}


def read_canonical(text: str) -> Parsed | None:
    """A win written just as `write_hand` would write it, but perhaps without its winds."""
    match = _LINE.fullmatch(text) if len(text) <= MAX_LENGTH else None
    if not match:
        return None
    held, called, how, winning, said, seat, wind, *rest = match.groups()
    honba, sticks, kita, indicators, ura_indicators, dora, ura = rest
    typed = _row(held)
    melds = [*map(_meld, called.split())]
    is_doubtful = (dora and indicators) or (ura and ura_indicators) or None in melds
    if is_doubtful or len(typed) + 3 * len(melds) != HAND_SIZE:
        return None
    hand = Hand(
        tuple(sorted(typed)),
        tuple(filter(None, melds)),
        tile(winning),
        how == "tsumo",
        _conditions(said),
        _WINDS[seat or "S"],
        _WINDS[wind or "E"],
        _row(indicators) if indicators else (),
        _row(ura_indicators) if ura_indicators else (),
        int(dora or 0),
        int(ura or 0),
        int(honba or 0),
        int(sticks or 0),
        int(kita or 0),
    )
    return Parsed(hand, _ASSUMED[not seat, not wind], typed)


_group = lru_cache(maxsize=1 << 14)(tiles)


def _row(text: str) -> Row:
    return sum(map(_group, _GROUPS.findall(text)), ())


@lru_cache(maxsize=1024)
def _meld(text: str) -> Meld | None:
    row = tuple(sorted(tiles(text[1:-1])))
    shape = meld_type(row)
    return Meld(MeldType.CLOSED_KAN if text[0] == "[" else shape, row) if shape else None


@lru_cache(maxsize=256)
def _conditions(text: str) -> frozenset[Condition]:
    said = frozenset(_CONDITIONS[word] for word in text.split())
    return said - {Condition.RIICHI} if Condition.DOUBLE_RIICHI in said else said


def write_hand(hand: Hand) -> str:
    """One line that `read_hand` turns back into the hand, less who fed each meld."""
    line = write_tiles(hand.concealed, hand.melds)
    if hand.winning:
        line += f" {'tsumo' if hand.tsumo else 'ron'} {_tile_name(hand.winning)}"
    line += _write_table(hand.conditions, hand.seat, hand.round)
    values = (
        ("honba", hand.honba),
        ("sticks", hand.sticks),
        ("kita", hand.kita),
        ("indicator", "".join(map(_tile_name, hand.indicators))),
        ("ura-indicator", "".join(map(_tile_name, hand.ura_indicators))),
        ("dora", hand.extra_dora),
        ("ura", hand.extra_ura),
    )
    for key, value in values:
        if value:
            line += f" {key}:{value}"
    return line.lstrip()


_tile_name = cache(Tile.__str__)


@lru_cache(maxsize=1024)
def _write_table(conditions: frozenset[Condition], seat: Wind, wind: Wind) -> str:
    words = [word for word, condition in _CONDITIONS.items() if condition in conditions]
    return " ".join(["", *words, f"seat:{seat.letter}", f"round:{wind.letter}"])


def write_nagashi(table: Hand) -> str:
    return f"nagashi-mangan {write_hand(replace(table, conditions=frozenset()))}"


def write_tiles(concealed: Iterable[Tile], melds: Iterable[Meld]) -> str:
    return " ".join([spell(concealed), *map(_write_meld, melds)]).strip()


def _write_meld(meld: Meld) -> str:
    return f"({spell(meld.tiles)})" if meld.is_open else f"[{spell(meld.tiles)}]"


def group_tiles(group: Group) -> tuple[Tile, ...]:
    """A group's tiles, any five as a plain one."""
    return tuple(Tile(group.kind + step) for step in _STEPS[group.shape])


def write_group(group: Group) -> str:
    text = spell(group_tiles(group))
    if not group.melded:
        return text
    return f"[{text}]" if group.concealed else f"({text})"
