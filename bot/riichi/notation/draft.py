"""Build a hand from the parts of a line."""

import re
import unicodedata
from enum import StrEnum, auto
from typing import NamedTuple

from bot.riichi.hand import HAND_SIZE, Condition, Hand, Meld, MeldType
from bot.riichi.notation.parts import Bare, Part
from bot.riichi.notation.spelling import SEPARATORS, Style, read_row
from bot.riichi.notation.tokens import quote
from bot.riichi.notation.vocabulary import HONOR_NAMES, WIN_WORDS, Key, Word
from bot.riichi.scoring import ImpossibleError, NotationError
from bot.riichi.tiles import Tile, Wind, indicator_of

_WINDS = {
    spelling: wind
    for wind, characters in zip(Wind, ("東东", "南", "西", "北"), strict=True)
    for spelling in (
        *characters,
        wind.letter.lower(),
        f"{wind + 1}z",
        f"z{wind + 1}",
        chr(0x1F000 + wind),
        *(name for name, kind in HONOR_NAMES.items() if kind == wind.kind),
    )
}
_INDICATORS = {Key.DORA: Key.INDICATOR, Key.URA: Key.URA_INDICATOR}


class Assumption(StrEnum):
    """What the line left unsaid."""

    RON = auto()
    WINNING_TILE = auto()
    SEAT = auto()
    ROUND = auto()


class Parsed(NamedTuple):
    hand: Hand
    assumed: frozenset[Assumption]
    typed: tuple[Tile, ...]
    """The concealed tiles in the order typed."""


def holds_tiles(part: Part) -> bool:
    if part.meaning in _INDICATORS:
        return not re.fullmatch(r"[-\d]+", part.value)
    return part.meaning not in (Key.SEAT, Key.ROUND, Key.HONBA, Key.STICKS, Key.KITA)


def names_honor(part: Part) -> bool:
    return part.meaning is not Bare.CONCEALED and part.value.lower() in HONOR_NAMES


class Draft:
    """A hand as far as it has been read."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self.concealed: list[Tile] = []
        self.melds: list[Meld] = []
        self.winning: Tile | None = None
        self.conditions: set[Condition] = set()
        self.indicators: dict[Key, list[Tile]] = {key: [] for key in _INDICATORS.values()}
        # What may be said once: a number, and the words that said it.
        self.facts: dict[Key | Word, tuple[int, str]] = {}

    def read(self, parts: list[Part]) -> Parsed:
        for part in parts:
            self._add(part)
        if not (self.concealed or self.melds or self.winning):
            raise NotationError("notation-no-tiles")
        return self._finish()

    def _add(self, part: Part) -> None:
        match part.meaning:
            case Bare.CONCEALED:
                self.concealed += read_row(part.value, self.style)
            case Condition() as condition:
                self.conditions.add(condition)
            case Key() as key:
                self._add_value(key, part)
            case Word.DEALER:
                self._state(Word.DEALER, True, part)
                self._state(Key.SEAT, Wind.EAST, part)
            case Word.NON_DEALER:
                self._state(Word.DEALER, False, part)
            case meaning if meaning in WIN_WORDS:
                self._add_win(part)
            case _:
                row = tuple(sorted(self._tiles(part)))
                self.melds.append(Meld(_meld_type(part, row), row))

    def _tiles(self, part: Part) -> list[Tile]:
        if names_honor(part):
            return [Tile(HONOR_NAMES[part.value.lower()])]
        if row := read_row(part.value, self.style):
            return row
        raise NotationError("notation-needs-tiles", word=part.word)

    def _state(self, fact: Key | Word, value: int, part: Part) -> None:
        said = quote(f"{part.word}:{part.value}" if part.value not in part.word else part.word)
        earlier, first = self.facts.setdefault(fact, (value, said))
        if earlier != value:
            raise ImpossibleError("score-conditions-clash", first=first, second=said)

    def _add_win(self, part: Part) -> None:
        if part.meaning is not Word.PLUS:
            self._state(Word.TSUMO, part.meaning is Word.TSUMO, Part(part.meaning, part.word))
            if not part.value:
                return
        row = self._tiles(part)
        if len(row) == 1 and self.winning in (None, row[0]):
            self.winning = row[0]
        elif self._leads_hand(part):
            self.concealed += row
        else:
            raise NotationError("notation-one-winning-tile", part=quote(part.value))

    def _leads_hand(self, part: Part) -> bool:
        """Whether `tsumo 123m…` is the word alone and then the hand, unlike `tsumo 1m,23m…`."""
        if self.concealed or self.winning or part.meaning is Word.PLUS:
            return False
        first, *others = re.split(f"[{SEPARATORS}]", part.value)
        return not others or len(first) > 2

    def _add_value(self, key: Key, part: Part) -> None:
        if key in (Key.SEAT, Key.ROUND):
            wind = _WINDS.get(part.value.lower().lstrip(SEPARATORS))
            if wind is None:
                raise NotationError("notation-needs-wind", word=part.word, key=key.value)
            self._state(key, wind, part)
            if key is Key.SEAT:
                self._state(Word.DEALER, wind is Wind.EAST, part)
        elif not holds_tiles(part):
            self._state(key, _count(key, part), part)
        elif key in _INDICATORS:
            named = (Tile(indicator_of(dora.kind)) for dora in self._tiles(part))
            self.indicators[_INDICATORS[key]] += named
        else:
            self.indicators[key] += self._tiles(part)

    def _fact(self, fact: Key | Word, default: int = 0) -> int:
        return self.facts[fact][0] if fact in self.facts else default

    def _take_winning(self) -> tuple[list[Tile], Tile | None]:
        """The other concealed tiles and the winning one, which a full hand includes."""
        rest = self.concealed.copy()
        if not rest or len(rest) + 3 * len(self.melds) != HAND_SIZE + 1:
            return rest, self.winning
        if self.winning is None:
            return rest[:-1], rest[-1]
        # People rarely mark the red five twice.
        for candidate in (self.winning, Tile(self.winning.kind, plain=False)):
            if candidate in rest:
                rest.remove(candidate)
                return rest, candidate
        return rest, self.winning

    def _finish(self) -> Parsed:
        for count, row in _INDICATORS.items():
            if self._fact(count) and self.indicators[row]:
                raise NotationError("notation-dora-twice", count=self.facts[count][1])
        if Condition.DOUBLE_RIICHI in self.conditions:
            self.conditions.discard(Condition.RIICHI)
        concealed, winning = self._take_winning()
        hand = Hand(
            tuple(sorted(concealed)),
            tuple(self.melds),
            winning,
            tsumo=bool(winning and self._fact(Word.TSUMO)),
            conditions=frozenset(self.conditions),
            seat=Wind(self._fact(Key.SEAT, Wind.SOUTH)),
            round=Wind(self._fact(Key.ROUND, Wind.EAST)),
            indicators=tuple(self.indicators[Key.INDICATOR]),
            ura_indicators=tuple(self.indicators[Key.URA_INDICATOR]),
            extra_dora=self._fact(Key.DORA),
            extra_ura=self._fact(Key.URA),
            honba=self._fact(Key.HONBA),
            sticks=self._fact(Key.STICKS),
            kita=self._fact(Key.KITA),
        )
        unsaid = {
            Assumption.RON: winning and Word.TSUMO not in self.facts,
            Assumption.WINNING_TILE: winning and not self.winning,
            Assumption.SEAT: Key.SEAT not in self.facts,
            Assumption.ROUND: Key.ROUND not in self.facts,
        }
        assumed = frozenset(assumption for assumption, holds in unsaid.items() if holds)
        return Parsed(hand, assumed, tuple(self.concealed))


def _count(key: Key, part: Part) -> int:
    if part.value.isdecimal():
        return int(part.value)
    if re.fullmatch("[一二三四五六七八九]", part.value):
        return int(unicodedata.numeric(part.value))
    raise NotationError("notation-needs-count", word=part.word, key=key.value)


def _meld_type(part: Part, row: tuple[Tile, ...]) -> MeldType:
    if isinstance(part.meaning, MeldType):
        return part.meaning
    if part.meaning is Word.KAN or len(row) > 3:
        return MeldType.OPEN_KAN
    return MeldType.PON if row[0].kind == row[-1].kind else MeldType.CHI
