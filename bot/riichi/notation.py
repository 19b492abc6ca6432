"""A hand as one canonical line. For the other ways in which people write, see `bot.reading`."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache

from bot.riichi import scoring
from bot.riichi.hand import Condition, Hand, Meld, MeldType, meld_type
from bot.riichi.rules import Rules
from bot.riichi.scoring import Group, NotationError, Score, Shape
from bot.riichi.tiles import ORPHANS, WINDS_BY_LETTER, Tile, Wind, spell, tile, tiles

_STEPS = {
    Shape.RUN: (0, 1, 2),
    Shape.TRIPLET: (0, 0, 0),
    Shape.KAN: (0, 0, 0, 0),
    Shape.PAIR: (0, 0),
    Shape.ORPHANS: tuple(sorted(ORPHANS)),
}
_CONDITIONS = {each.replace("_", "-"): each for each in Condition}
_GROUP = "[0-9r]+[mpsz]"
_TILE = "r?[0-9][mpsz]"
_COUNT = "[0-9]{1,500}"
_ROW = f"(?:{_GROUP})+"
_COUNTS = ("honba", "sticks", "kita")
_LINE = re.compile(
    rf"({_ROW})((?: \({_GROUP}\)| \[{_GROUP}\])*) (ron|tsumo) ({_TILE})"
    rf"((?: (?:{'|'.join(_CONDITIONS)}))*)(?: seat:([ESWN]))?(?: round:([ESWN]))?"
    + "".join(f"(?: {key}:({_COUNT}))?" for key in _COUNTS)
    + f"(?: indicator:({_ROW}))?(?: ura-indicator:({_ROW}))?"
    + f"(?: dora:({_COUNT}))?(?: ura:({_COUNT}))?"
)
_GROUPS = re.compile(_GROUP)
_USUAL = Rules()


def score(hand: str, rules: Rules = _USUAL) -> Score:
    """What a win in canonical notation is worth. Raises `HandError` if it is no valid win.

    >>> score("23467m234p55678s ron 8m riichi seat:E").points
    5800
    """
    read = read_canonical(hand)
    if read is None:
        raise NotationError("notation-not-canonical")
    scoring.check_possible(read, rules)
    return scoring.score(read, rules)


def read_canonical(text: str) -> Hand | None:
    """A win as `write_hand` would write it, but perhaps unsorted or without its winds."""
    match = _LINE.fullmatch(text)
    try:
        return _hand(match) if match else None
    except KeyError:  # No such tile, or no such meld.
        return None


def _hand(match: re.Match[str]) -> Hand:
    held, called, how, winning, said, seat, wind, *rest = match.groups()
    honba, sticks, kita, indicators, ura_indicators, dora, ura = rest
    return Hand(
        tuple(sorted(read_row(held))),
        tuple(map(_meld, called.split())),
        tile(winning),
        how == "tsumo",
        _conditions(said),
        WINDS_BY_LETTER[seat or "S"],
        WINDS_BY_LETTER[wind or "E"],
        _short_row(indicators) if indicators else (),
        _short_row(ura_indicators) if ura_indicators else (),
        int(dora or 0),
        int(ura or 0),
        int(honba or 0),
        int(sticks or 0),
        int(kita or 0),
    )


_short_row = lru_cache(maxsize=1 << 14)(tiles)


@lru_cache(maxsize=1)
def read_row(text: str) -> tuple[Tile, ...]:
    """As `tiles`, but quicker. The reader of typed lines asks again, for the order typed."""
    return sum(map(_short_row, _GROUPS.findall(text)), ())


@lru_cache(maxsize=1024)
def _meld(text: str) -> Meld:
    row = tuple(sorted(tiles(text[1:-1])))
    if not (shape := meld_type(row)):
        raise KeyError(text)
    return Meld(MeldType.CLOSED_KAN if text[0] == "[" else shape, row)


@lru_cache(maxsize=256)
def _conditions(text: str) -> frozenset[Condition]:
    said = frozenset(_CONDITIONS[word] for word in text.split())
    return said - {Condition.RIICHI} if Condition.DOUBLE_RIICHI in said else said


def write_hand(hand: Hand) -> str:
    """One line that `bot.reading` turns back into the hand, less who fed each meld."""
    line = write_tiles(hand.concealed, hand.melds)
    if hand.winning:
        line += f" {'tsumo' if hand.tsumo else 'ron'} {_tile_name(hand.winning)}"
    line += _write_table(hand.conditions, hand.seat, hand.round)
    values = (
        ("honba", hand.honba),
        ("sticks", hand.sticks),
        ("kita", hand.kita),
        ("indicator", "".join(map(_tile_name, hand.indicators))),
        ("ura-indicator", hand.ura_indicators and "".join(map(_tile_name, hand.ura_indicators))),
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
