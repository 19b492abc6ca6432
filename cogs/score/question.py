"""What was asked about a hand, small enough to ride in each control's `custom_id`."""

import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from bot.errors import RefusalError
from bot.riichi.hand import Condition, Hand, Meld, MeldType
from bot.riichi.notation import Assumption, Parsed
from bot.riichi.rules import Rules
from bot.riichi.scoring.what_if import refit
from bot.riichi.tiles import FACES, Tile, Wind

_T = TypeVar("_T")

# Buttons already sent hold this format, so a change to it, or to the order of an enum in it,
# needs a new version.
_VERSION = "1"
_LETTERS = string.ascii_letters[: len(FACES)]
_MELD_MARKS = dict(zip(MeldType, "01234", strict=True))
_NUMBERS = (2, 2, 4, 4, 100, 100, 100, 100, 1 << len(Assumption), 1 << len(Condition))


@dataclass(frozen=True)
class Question:
    """`typed` keeps every condition that was typed, so that undoing a change brings it back."""

    typed: Hand
    riichi: bool
    assumed: frozenset[Assumption]

    @classmethod
    def of(cls, parsed: Parsed) -> "Question":
        return cls(parsed.hand, parsed.hand.in_riichi, parsed.assumed)

    def hand(self, rules: Rules) -> Hand:
        return refit(self.typed, riichi=self.riichi, rules=rules)

    def with_win_flipped(self) -> "Question":
        return self._stating(Assumption.RON, replace(self.typed, tsumo=not self.typed.tsumo))

    def with_riichi_flipped(self) -> "Question":
        return replace(self, riichi=not self.riichi)

    def with_seat(self, seat: Wind) -> "Question":
        return self._stating(Assumption.SEAT, replace(self.typed, seat=seat))

    def with_round(self, wind: Wind) -> "Question":
        return self._stating(Assumption.ROUND, replace(self.typed, round=wind))

    def _stating(self, settled: Assumption, typed: Hand) -> "Question":
        return Question(typed, self.riichi, self.assumed - {settled})

    def pack(self) -> str:
        """A letter for each tile, and one hexadecimal number for all else."""
        hand = self.typed
        numbers = (
            *(hand.tsumo, self.riichi, hand.seat, hand.round),
            *(hand.honba, hand.sticks, hand.extra_dora, hand.extra_ura),
            _bits(self.assumed, Assumption),
            _bits(hand.conditions, Condition),
        )
        packed = 0
        for number, size in zip(numbers[::-1], _NUMBERS[::-1], strict=True):
            packed = packed * size + number
        rows = (
            hand.concealed,
            hand.held[len(hand.concealed) :],
            hand.indicators,
            hand.ura_indicators,
        )
        melds = (_MELD_MARKS[meld.type] + _letters(meld.tiles) for meld in hand.melds)
        return ".".join([f"{_VERSION}{packed:x}", *map(_letters, rows), *melds])

    @classmethod
    def unpack(cls, text: str) -> "Question":
        try:
            return cls._unpack(text)
        except (ValueError, IndexError):
            raise RefusalError("control-unknown") from None

    @classmethod
    def _unpack(cls, text: str) -> "Question":
        head, concealed, winning, indicators, ura_indicators, *melds = text.split(".")
        if not head.startswith(_VERSION):
            raise ValueError(head)
        packed, numbers = int(head[1:], 16), []
        for size in _NUMBERS:
            packed, number = divmod(packed, size)
            numbers.append(number)
        tsumo, riichi, seat, wind, honba, sticks, dora, ura, assumed, conditions = numbers
        hand = Hand(
            _tiles(concealed),
            tuple(Meld(list(MeldType)[int(meld[0])], _tiles(meld[1:])) for meld in melds),
            next(iter(_tiles(winning)), None),
            tsumo=bool(tsumo),
            conditions=_members(conditions, Condition),
            seat=Wind(seat),
            round=Wind(wind),
            indicators=_tiles(indicators),
            ura_indicators=_tiles(ura_indicators),
            extra_dora=dora,
            extra_ura=ura,
            honba=honba,
            sticks=sticks,
        )
        return cls(hand, bool(riichi), _members(assumed, Assumption))


def _letters(row: Sequence[Tile]) -> str:
    return "".join(_LETTERS[FACES.index(each)] for each in row)


def _tiles(letters: str) -> tuple[Tile, ...]:
    return tuple(FACES[_LETTERS.index(letter)] for letter in letters)


def _bits(members: frozenset[_T], kinds: Iterable[_T]) -> int:
    return sum(1 << place for place, each in enumerate(kinds) if each in members)


def _members(bits: int, kinds: Iterable[_T]) -> frozenset[_T]:
    return frozenset(each for place, each in enumerate(kinds) if bits >> place & 1)
