"""The canonical form."""

from collections.abc import Iterable

from bot.riichi.hand import Condition, Hand, Meld
from bot.riichi.scoring import Group, Shape
from bot.riichi.tiles import ORPHANS, Tile, spell

_STEPS = {
    Shape.RUN: (0, 1, 2),
    Shape.TRIPLET: (0, 0, 0),
    Shape.KAN: (0, 0, 0, 0),
    Shape.PAIR: (0, 0),
    Shape.ORPHANS: tuple(sorted(ORPHANS)),
}


def write_hand(hand: Hand) -> str:
    """One line that `read_hand` turns back into the hand, less who fed each meld."""
    parts = [write_tiles(hand.concealed, hand.melds)]
    if hand.winning:
        parts.append(f"{'tsumo' if hand.tsumo else 'ron'} {hand.winning}")
    parts += (each.replace("_", "-") for each in Condition if each in hand.conditions)
    values = {
        "seat": hand.seat.letter,
        "round": hand.round.letter,
        "honba": hand.honba,
        "sticks": hand.sticks,
        "kita": hand.kita,
        "indicator": "".join(map(str, hand.indicators)),
        "ura-indicator": "".join(map(str, hand.ura_indicators)),
        "dora": hand.extra_dora,
        "ura": hand.extra_ura,
    }
    parts += (f"{key}:{value}" for key, value in values.items() if value)
    return " ".join(filter(None, parts))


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
