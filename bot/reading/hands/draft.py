"""Build a hand from what a line says, once each word has its value."""

import re
from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from bot.reading.hands.bonuses import with_dora, with_reds
from bot.reading.hands.calls import meld_of
from bot.reading.hands.sentence import Sentence
from bot.reading.hands.tokens import Row, Token, quote
from bot.reading.hands.vocabulary import (
    BONUS_KEYS,
    CALL_WORDS,
    COUNT_KEYS,
    GIVERS,
    WIN_WORDS,
    Fact,
    Giver,
    Key,
    Meaning,
    Named,
    Word,
)
from bot.riichi.hand import HAND_SIZE, Condition, Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring import ImpossibleError, NotationError
from bot.riichi.scoring.missing import YAKUHAI
from bot.riichi.scoring.yaku import DRAGON_YAKU
from bot.riichi.tiles import DRAGONS, NORTH, Kind, Tile, Wind, spell

_MOST_REMARKS = 4
_WEAK = (Word.DREW, Word.DEALT_IN, *COUNT_KEYS)
"""A word that merely suggests a win, or has no count, gives way to the others."""
_STATES = {
    **dict.fromkeys((Word.TSUMO, Word.DREW), (Word.TSUMO, True)),
    **dict.fromkeys((Word.RON, Word.DEALT_IN), (Word.TSUMO, False)),
    Word.CLOSED: (Word.CLOSED, True),
    Word.OPEN: (Word.CLOSED, False),
    Word.NON_DEALER: (Word.NON_DEALER, True),
}
_BY_TSUMO = re.compile(r"\d+00[/-]\d+00|00 ?all|オール|(?:everyone|each|all) pa|每[人家]")


class Assumption(StrEnum):
    """What the line left unsaid."""

    RON = auto()
    WINNING_TILE = auto()
    SEAT = auto()
    ROUND = auto()


class Parsed(NamedTuple):
    hand: Hand
    assumed: frozenset[Assumption]
    typed: Row
    """The concealed tiles in the order typed."""
    named: tuple[str, ...] = ()
    """The yaku that the line names and the tiles ought to show."""
    nagashi: bool = False
    """A nagashi mangan, whose hand has no tiles."""
    pao: bool = False
    """Another player is liable for the hand."""


class Draft:
    """A hand as far as it has been read."""

    def __init__(self, sentence: Sentence, rules: Rules) -> None:
        self._sentence = sentence
        self._rules = rules
        self._blocks = [each for each in sentence.tokens if each.is_loose]
        self._calls = [each for each in sentence.each(*CALL_WORDS) if each.groups]
        self._named = [e.meaning.yaku for e in sentence.tokens if isinstance(e.meaning, Named)]
        self._reds: list[Tile] = []
        self._clashes: list[ImpossibleError] = []
        # What may be said once, and the words that said it.
        self._facts: dict[Meaning, int] = {}
        self._said: dict[Meaning, str] = {}
        for token in sorted(sentence.tokens, key=lambda each: each.means(*_WEAK)):
            self._add(token)
        self._melds = tuple(meld_of(sentence, each) for each in self._calls)
        self._winning = self._named_winning_tile()

    def read(self) -> Parsed:
        sentence, facts = self._sentence, self._facts
        has_tiles = bool(self._blocks or self._melds or self._winning)
        is_nagashi = sentence.has(Word.NAGASHI) and not (has_tiles and sentence.is_guess)
        if has_tiles == is_nagashi:
            raise NotationError("notation-nagashi-tiles" if has_tiles else "notation-no-tiles")
        self._take_remarks()
        self._drop_strays()
        typed = self._concealed()
        hand = self._hand(*self._take_winning(typed))
        if facts.get(Word.CLOSED) and not hand.is_closed:
            self._clash("score-needs-closed", condition=self._said[Word.CLOSED])
        if facts.get(Word.CLOSED) == 0 and hand.is_closed:
            sentence.doubt("notation-open-without-meld", word=self._said[Word.CLOSED])
        unsaid = {
            Assumption.RON: hand.winning and Word.TSUMO not in facts,
            Assumption.WINNING_TILE: hand.winning and not self._winning,
            Assumption.SEAT: Key.SEAT not in facts,
            Assumption.ROUND: Key.ROUND not in facts and not is_nagashi,
        }
        assumed = frozenset(assumption for assumption, holds in unsaid.items() if holds)
        hand = with_dora(hand, sentence, self._rules.players, facts)
        hand = with_reds(hand, self._reds, wanted := facts.get(Key.RED, 0), self._rules)
        # A bare `aka` is however many are marked.
        marked = sum(each.red for each in hand.tiles)
        if Key.RED in facts and marked != wanted and not (marked and sentence.has(Key.RED)):
            self._clash("notation-red-count", count=wanted, possible=marked)
        if self._clashes and not sentence.is_guess:
            raise self._clashes[0]
        named = tuple(dict.fromkeys(self._named))
        return Parsed(hand, assumed, tuple(typed), named, is_nagashi, sentence.has(Word.PAO))

    def _add(self, token: Token) -> None:
        match token.meaning:
            case Fact(key, value):
                self._state(key, value, token.text)
            case Condition() as condition:
                self._state(condition, True, token.text)
            case Word() as word if word in _STATES and token not in self._calls:
                self._state(*_STATES[word], token.text)
            case Key() as key if key in COUNT_KEYS and not token.groups:
                self._state(key, self._facts.get(key) or 1, token.text)
            case Word.SANMA if self._rules.players != 3 and not self._sentence.is_guess:
                raise NotationError("notation-needs-sanma", word=quote(token.text))

    def _state(self, fact: Meaning, value: int, text: str) -> None:
        if fact in (*BONUS_KEYS, Key.KITA) and value and self._facts.get(fact) == value:
            # Said again, or as many more?
            self._sentence.doubt("notation-misplaced", word=text)
            self._facts[fact] = value = 2 * value
        first = self._said.setdefault(fact, quote(text))
        if self._facts.setdefault(fact, value) != value:
            self._clash("score-conditions-clash", first=first, second=quote(text))
        if fact is Key.SEAT:
            self._state(Word.NON_DEALER, value != Wind.EAST, text)

    def _clash(self, reason: str, **details: object) -> None:
        self._clashes.append(ImpossibleError(reason, **details))

    def _named_winning_tile(self) -> Tile | None:
        sentence = self._sentence
        line = "".join(each.before + each.text for each in sentence.tokens)
        if Word.TSUMO not in self._facts and (payment := _BY_TSUMO.search(line)):
            sentence.doubt("notation-tsumo-or-not", part=payment[0])
            self._facts[Word.TSUMO] = True
        named = [*dict.fromkeys(each for word in sentence.each(*WIN_WORDS) for each in word.tiles)]
        if named[1:]:
            sentence.doubt("notation-one-winning-tile", part=spell(named))
        return sentence.pick("notation-which-tiles", "", *named[:3]) if named else None

    def _surplus(self) -> int:
        """Tiles over the fourteen of a win, counting a named winning tile as one more."""
        held = sum(len(block.tiles) for block in self._blocks) + (self._winning is not None)
        return held + 3 * len(self._melds) - HAND_SIZE - 1

    def _copies(self, kind: Kind) -> int:
        row = [each for token in (*self._blocks, *self._calls) for each in token.tiles]
        return sum(each.kind == kind for each in [*row, *filter(None, [self._winning])])

    def _take_remarks(self) -> None:
        """Tiles that the hand has no room for may be remarks on it: `中 ドラ1`, `east`, `赤5m`."""
        if not 0 < self._surplus() <= _MOST_REMARKS:
            return
        remarks = [block for block in self._blocks if self._is_remark(block)]
        part = " ".join(each.text for each in remarks[:1])
        if part != "" and self._sentence.pick("notation-tile-or-remark", part, True, False):
            self._blocks = [block for block in self._blocks if block not in remarks]
            for block in remarks:
                self._add_remark(block)

    def _is_remark(self, block: Token) -> bool:
        named = block.tiles[0]
        if self._rules.players == 3 and set(block.tiles) == {Tile(NORTH)}:
            return True
        if named.red and block.is_single:
            return (block.after_words or not block.left.is_loose) and self._copies(named.kind) > 1
        beside = (each for each in (block.left, block.right) if block.is_near(each))
        is_in_list = any(each.is_single and each.tiles == block.tiles for each in beside)
        is_word = block.is_honor and not is_in_list and not re.search(r"\d", block.text)
        return is_word and (block.wind is not None or self._copies(named.kind) > 3)

    def _add_remark(self, block: Token) -> None:
        named, text = block.tiles[0], block.text
        said = [self._facts[key] for key in (Key.SEAT, Key.ROUND) if key in self._facts]
        in_play = (self._facts.get(Key.SEAT, Wind.SOUTH), self._facts.get(Key.ROUND, Wind.EAST))
        wind = named.number - 1
        if named.red:
            self._reds.append(named)
        elif named.kind in DRAGONS:
            self._named.append(DRAGON_YAKU[named.kind])
        elif named.kind == NORTH and self._rules.players == 3:
            if not block.number:
                self._sentence.doubt("notation-needs-count", word=text, key=Key.KITA.value)
            self._state(Key.KITA, len(block.tiles), text)
        elif self._copies(named.kind) >= 3 and (wind in in_play or said[1:]):
            self._named.append(YAKUHAI)
            # "East" may name the triplet, or say that the winner was the dealer.
            may_be_seat = wind == Wind.EAST and Word.NON_DEALER not in self._facts
            if may_be_seat and self._sentence.pick("notation-seat-or-round", text, False, True):
                self._state(Key.SEAT, wind, text)
        elif wind not in said:
            self._sentence.doubt("notation-seat-or-round", part=text)
            keys = [key for key in (Key.SEAT, Key.ROUND) if key not in self._facts] or [Key.SEAT]
            self._state(self._sentence.pick("notation-seat-or-round", text, *keys), wind, text)

    def _drop_strays(self) -> None:
        """A lone tile beyond the hand may be a second winning tile. A guess leaves such out."""
        sentence, winning = self._sentence, self._winning
        for block in sorted(self._blocks, key=lambda each: -len(each.tiles))[::-1]:
            if (left_over := self._surplus() - len(block.tiles)) < 0:
                return
            starts = block.after_words or not block.left.is_loose
            ends = block.right.after_words or block.right not in self._blocks
            is_lone = ends and block.is_single and (starts or not block.left.is_single)
            if winning and is_lone and block.tiles[0].kind != winning.kind:
                sentence.doubt("notation-one-winning-tile", part=spell([winning, *block.tiles]))
            if sentence.is_guess and (is_lone or (ends and (starts or left_over))):
                self._blocks.remove(block)

    def _concealed(self) -> list[Tile]:
        """Without any meld that was listed among the tiles and then said to be called."""
        row = [each for block in self._blocks for each in block.tiles]
        for call in self._calls[:4]:
            is_over = len(row) + 3 * len(self._melds) - len(call.tiles) >= HAND_SIZE
            if is_over and call.text[0] not in "([" and not Counter(call.tiles) - Counter(row):
                for each in call.tiles:
                    row.remove(each)
        return row

    def _take_winning(self, typed: list[Tile]) -> tuple[list[Tile], Tile | None]:
        """The other concealed tiles and the winning one, which a full hand includes."""
        rest, winning = typed.copy(), self._winning
        if not rest or len(rest) + 3 * len(self._melds) != HAND_SIZE + 1:
            return rest, winning
        if winning is None:
            # The last tile, unless one stands apart, as in `4s riichi 234m…`.
            first, *others = self._blocks
            lone = first.tiles if first.is_single and not others[0].is_single else ()
            winning = self._sentence.pick("notation-which-won", spell(lone), rest[-1], *lone)
        # People rarely mark the red five twice.
        for candidate in (winning, Tile(winning.kind, plain=False)):
            if candidate in rest:
                rest.remove(candidate)
                return rest, candidate
        return rest, winning

    def _hand(self, concealed: list[Tile], winning: Tile | None) -> Hand:
        facts = self._facts
        # To name the yaku "seat wind" beside one triplet of winds is to name the seat.
        for key, yaku in ((Key.SEAT, "seat_wind"), (Key.ROUND, "round_wind")):
            unsaid = Wind if yaku in self._named and key not in facts else ()
            if winds := [wind for wind in unsaid if self._copies(wind.kind) >= 3]:
                self._state(key, self._sentence.pick("notation-seat-or-round", yaku, *winds), yaku)
        tsumo = bool(winning and facts.get(Word.TSUMO))
        conditions = {each for each in facts if isinstance(each, Condition) and facts[each]}
        if Condition.DOUBLE_RIICHI in conditions:
            conditions.discard(Condition.RIICHI)
        if self._sentence.has(Word.LAST_TILE):
            conditions.add(Condition.HAITEI if tsumo else Condition.HOUTEI)
        return Hand(
            tuple(sorted(concealed)),
            self._melds,
            winning,
            tsumo=tsumo,
            conditions=frozenset(conditions),
            seat=self._seat(),
            round=Wind(facts.get(Key.ROUND, Wind.EAST)),
            honba=facts.get(Key.HONBA, 0),
            sticks=facts.get(Key.STICKS, 0),
            kita=facts.get(Key.KITA, 0),
        )

    def _seat(self) -> Wind:
        givers = {e.meaning: e.text for e in self._sentence.each(*GIVERS)}
        seat = Wind(self._facts.get(Key.SEAT, Wind.SOUTH))
        if not (giver := givers.get(Giver(seat))):
            return seat
        if Key.SEAT in self._facts:
            self._clash("notation-own-discard", seat=self._said[Key.SEAT], other=quote(giver))
            return seat
        seats = [wind for wind in list(Wind)[2 : self._rules.players] if Giver(wind) not in givers]
        return self._sentence.pick("notation-which-seat", giver, *seats or [Wind.EAST])
