"""What was asked about a hand, small enough to ride in each control's `custom_id`."""

import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Self, TypeVar

from bot.errors import RefusalError
from bot.reading.hands import Assumption, Parsed
from bot.reading.hands.yaku_names import NAMEABLE
from bot.riichi.hand import Condition, Hand, Meld, MeldType
from bot.riichi.rules import Rules
from bot.riichi.scoring.what_if import refit
from bot.riichi.tiles import ALL_FACES, Tile, Wind

_T = TypeVar("_T")

# Buttons already sent hold this format. A number can be added at the end, and so can a member of
# an enum in it; any other change needs a new version.
_VERSION = "1"
_LETTERS = string.ascii_letters
_MELD_MARKS = dict(zip(MeldType, "01234", strict=True))
_NUMBERS = (2, 2, 4, 4, 100, 100, 100, 100, 1 << 4, 1 << 11, 5, 2, 2, 3)
_MOST_NAMED = 8


class Pending(IntEnum):
    """Who is to get the answer, once a guess has been confirmed."""

    NOBODY = 0
    """It is no guess."""
    CHANNEL = 1
    ASKER = 2


@dataclass(frozen=True)
class Query:
    """`typed` keeps every condition that was typed, so that undoing a change brings it back."""

    typed: Hand
    riichi: bool
    assumed: frozenset[Assumption]
    named: tuple[str, ...] = ()
    nagashi: bool = False
    pao: bool = False
    pending: Pending = Pending.NOBODY

    @classmethod
    def of(cls, parsed: Parsed) -> Self:
        hand = parsed.hand
        return cls(hand, hand.in_riichi, parsed.assumed, parsed.named, parsed.nagashi, parsed.pao)

    def parsed(self, rules: Rules) -> Parsed:
        hand = self.hand(rules)
        return Parsed(hand, self.assumed, hand.concealed, self.named, self.nagashi, self.pao)

    def hand(self, rules: Rules) -> Hand:
        return refit(self.typed, riichi=self.riichi, rules=rules)

    def stating(self, *settled: Assumption, **changes: Any) -> Self:
        """With these fields of the hand changed, and these things no longer merely assumed."""
        typed = replace(self.typed, **changes)
        return replace(self, typed=typed, assumed=self.assumed.difference(settled))

    def with_win_flipped(self) -> Self:
        return self.stating(Assumption.RON, tsumo=not self.typed.tsumo)

    def with_riichi_flipped(self) -> Self:
        return replace(self, riichi=not self.riichi)

    def pack(self) -> str:
        """A letter for each tile and each yaku named, and one hexadecimal number for all else."""
        hand = self.typed
        numbers = (
            *(hand.tsumo, self.riichi, hand.seat, hand.round),
            *(hand.honba, hand.sticks, hand.extra_dora, hand.extra_ura),
            _bits(self.assumed, Assumption),
            _bits(hand.conditions, Condition),
            *(hand.kita, self.nagashi, self.pao, self.pending),
        )
        packed = 0
        for number, size in zip(numbers[::-1], _NUMBERS[::-1], strict=True):
            packed = packed * size + number
        winning = hand.held[len(hand.concealed) :]
        rows = (hand.concealed, winning, hand.indicators, hand.ura_indicators)
        parts = [f"{_VERSION}{packed:x}", *map(pack_tiles, rows), *map(pack_meld, hand.melds)]
        named = "".join(_LETTERS[NAMEABLE.index(each)] for each in self.named[:_MOST_NAMED])
        return ".".join(parts) + (named and f"~{named}")

    @classmethod
    def unpack(cls, text: str) -> Self:
        try:
            return cls._unpack(text)
        except (ValueError, IndexError):
            raise RefusalError("control-unknown") from None

    @classmethod
    def _unpack(cls, text: str) -> Self:
        text, _, named = text.partition("~")
        head, concealed, winning, indicators, ura_indicators, *melds = text.split(".")
        if not head.startswith(_VERSION):
            raise ValueError(head)
        packed, numbers = int(head[1:], 16), []
        for size in _NUMBERS:
            packed, number = divmod(packed, size)
            numbers.append(number)
        tsumo, riichi, seat, wind, honba, sticks, dora, ura, *rest = numbers
        assumed, conditions, kita, nagashi, pao, pending = rest
        hand = Hand(
            tuple(sorted(unpack_tiles(concealed))),
            tuple(map(unpack_meld, melds)),
            next(iter(unpack_tiles(winning)), None),
            tsumo=bool(tsumo),
            conditions=_members(conditions, Condition),
            seat=Wind(seat),
            round=Wind(wind),
            indicators=unpack_tiles(indicators),
            ura_indicators=unpack_tiles(ura_indicators),
            extra_dora=dora,
            extra_ura=ura,
            honba=honba,
            sticks=sticks,
            kita=kita,
        )
        yaku = tuple(NAMEABLE[_LETTERS.index(letter)] for letter in named)
        return cls(
            hand,
            bool(riichi),
            _members(assumed, Assumption),
            yaku,
            bool(nagashi),
            bool(pao),
            Pending(pending),
        )


def pack_tiles(row: Sequence[Tile]) -> str:
    return "".join(_LETTERS[ALL_FACES.index(each)] for each in row)


def unpack_tiles(letters: str) -> tuple[Tile, ...]:
    return tuple(ALL_FACES[_LETTERS.index(letter)] for letter in letters)


def pack_meld(meld: Meld) -> str:
    return _MELD_MARKS[meld.type] + pack_tiles(meld.tiles)


def unpack_meld(text: str) -> Meld:
    return Meld(list(MeldType)[int(text[0])], unpack_tiles(text[1:]))


def _bits(members: frozenset[_T], kinds: Iterable[_T]) -> int:
    return sum(1 << place for place, each in enumerate(kinds) if each in members)


def _members(bits: int, kinds: Iterable[_T]) -> frozenset[_T]:
    return frozenset(each for place, each in enumerate(kinds) if bits >> place & 1)
