"""Build a hand from what a line says, once each word has its value."""

import re
from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from bot.reading.hands.bonuses import with_bonuses
from bot.reading.hands.sentence import Sentence
from bot.reading.hands.tokens import Gap, Mark, Row, Token, quote
from bot.reading.hands.vocabulary import (
    BONUS_KEYS,
    CALL_WORDS,
    WIN_WORDS,
    Fact,
    Giver,
    Key,
    Named,
    Word,
)
from bot.riichi.hand import HAND_SIZE, Condition, Hand, Meld, MeldType
from bot.riichi.rules import Rules
from bot.riichi.scoring import ImpossibleError, NotationError
from bot.riichi.scoring.missing import YAKUHAI
from bot.riichi.scoring.yaku import DRAGON_YAKU
from bot.riichi.tiles import DRAGONS, HONORS, NORTH, Kind, Tile, Wind, spell

_MOST_REMARKS = 4
_BY_TSUMO = re.compile(r"00[/-]\d+00|00 ?all|オール|(?:everyone|each|all) pa|每[人家]")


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
        self._blocks: list[Token] = []
        self._melds: list[Meld] = []
        self._winning: Tile | None = None
        self._named: list[str] = []
        self._reds: list[Tile] = []
        # What may be said once: a number, and the words that said it.
        self._facts: dict[Key | Word | Condition, tuple[int, str]] = {}

    def read(self) -> Parsed:
        for token in self._sentence.tokens:
            self._add(token)
        self._read_win()
        has_tiles = bool(self._blocks or self._melds or self._winning)
        is_stray = has_tiles and self._sentence.is_guess
        is_nagashi = self._sentence.has(Word.NAGASHI) and not is_stray
        if has_tiles == is_nagashi:
            raise NotationError("notation-nagashi-tiles" if has_tiles else "notation-no-tiles")
        self._take_remarks()
        self._drop_strays()
        typed = self._concealed()
        concealed, winning = self._take_winning(typed)
        hand = self._hand(concealed, winning)
        self._check_said(hand)
        unsaid = {
            Assumption.RON: winning and Word.TSUMO not in self._facts,
            Assumption.WINNING_TILE: winning and not self._winning,
            Assumption.SEAT: Key.SEAT not in self._facts,
            Assumption.ROUND: Key.ROUND not in self._facts and not is_nagashi,
        }
        assumed = frozenset(assumption for assumption, holds in unsaid.items() if holds)
        named, pao = tuple(dict.fromkeys(self._named)), self._sentence.has(Word.PAO)
        counts = {key: self._facts[key] for key in BONUS_KEYS if key in self._facts}
        hand = with_bonuses(hand, self._sentence, self._rules, counts, self._reds)
        return Parsed(hand, assumed, tuple(typed), named, is_nagashi, pao)

    def _add(self, token: Token) -> None:
        match token.meaning:
            case Mark.TILES | Mark.NUMBER if token.groups:
                self._blocks.append(token)
            case Condition() as condition:
                self._state(condition, token.number != 0, token)
            case Fact(key, value):
                self._add_fact(key, value, token)
            case Named(yaku):
                self._named.append(yaku)
            case Key.HONBA | Key.STICKS | Key.KITA as key:
                self._facts.setdefault(key, (1, token.text))
            case _ if token.means(*CALL_WORDS) and token.groups:
                row = tuple(sorted(token.tiles))
                self._melds.append(Meld(self._meld_type(token, row), row))
            case Word.NON_DEALER:
                self._state(Word.NON_DEALER, True, token)
            case Word.OPEN | Word.CLOSED:
                self._state(Word.CLOSED, token.means(Word.CLOSED), token)
            case Word.MAYBE_RIICHI:
                if self._sentence.pick("notation-riichi-or-not", token.text, True, False):
                    self._state(Condition.RIICHI, True, token)
            case Word.SANMA if self._rules.players != 3 and not self._sentence.is_guess:
                raise NotationError("notation-needs-sanma", word=quote(token.text))

    def _state(self, fact: Key | Word | Condition, value: int, token: Token) -> None:
        earlier, first = self._facts.setdefault(fact, (value, quote(token.text)))
        if earlier != value:
            self._clash("score-conditions-clash", first=first, second=quote(token.text))

    def _clash(self, reason: str, **details: object) -> None:
        self._sentence.clashes.append(ImpossibleError(reason, **details))

    def _fact(self, fact: Key | Word | Condition, default: int = 0) -> int:
        return self._facts[fact][0] if fact in self._facts else default

    def _add_fact(self, key: Key, value: int, token: Token) -> None:
        if key in (*BONUS_KEYS, Key.KITA) and value and self._fact(key) == value:
            # Said again, or as many more?
            self._sentence.misplaced(token)
            self._facts[key] = (2 * value, token.text)
            return
        self._state(key, value, token)
        if key is Key.SEAT:
            self._state(Word.NON_DEALER, value != Wind.EAST, token)

    def _read_win(self) -> None:
        sentence = self._sentence
        # In a guess, a word that merely suggests a win gives way to the others.
        words = sorted(sentence.each(*WIN_WORDS), key=lambda e: e.means(Word.DREW, Word.DEALT_IN))
        for word in words:
            if not word.means(Word.WIN, Word.PLUS) and (word.groups or not word.means(Word.DREW)):
                self._state(Word.TSUMO, word.means(Word.TSUMO, Word.DREW), word)
        if named := [*dict.fromkeys(each for word in words for each in word.tiles)]:
            if named[1:]:
                sentence.doubt("notation-one-winning-tile", part=spell(named))
            self._winning = sentence.pick("notation-which-tiles", words[0].text, *named[:3])
        line = "".join(each.before + each.text for each in sentence.tokens)
        if Word.TSUMO not in self._facts and (payment := _BY_TSUMO.search(line)):
            sentence.doubt("notation-tsumo-or-not", part=payment[0])
            self._facts[Word.TSUMO] = (True, payment[0])

    def _meld_type(self, token: Token, row: Row) -> MeldType:
        if isinstance(token.meaning, MeldType):
            return token.meaning
        if token.means(Word.KAN):
            kans = (MeldType.OPEN_KAN, MeldType.CLOSED_KAN)
            return self._sentence.pick("notation-which-kan", spell(row), *kans)
        if token.means(Word.CLOSED) or len(row) > 3:
            return MeldType.CLOSED_KAN if token.means(Word.CLOSED) else MeldType.OPEN_KAN
        return MeldType.PON if row[0].kind == row[-1].kind else MeldType.CHI

    def _surplus(self) -> int:
        """Tiles over the fourteen of a win, counting a named winning tile as one more."""
        held = sum(len(block.tiles) for block in self._blocks) + (self._winning is not None)
        return held + 3 * len(self._melds) - HAND_SIZE - 1

    def _take_remarks(self) -> None:
        """Tiles that the hand has no room for may be remarks on it: `中 ドラ1`, `east`, `赤5m`."""
        if not 0 < self._surplus() <= _MOST_REMARKS:
            return
        norths = [e for e in self._blocks if {each.kind for each in e.tiles} == {NORTH}]
        if self._rules.players == 3 and 1 < self._surplus() == sum(len(e.tiles) for e in norths):
            if not norths[0].number:
                self._sentence.doubt("notation-tile-or-remark", part=norths[0].text)
            self._add_fact(Key.KITA, self._surplus(), norths[0])
            self._blocks = [block for block in self._blocks if block not in norths]
            return
        remarks = [block for block in self._blocks if self._is_remark(block)]
        if not remarks:
            return
        if self._sentence.pick("notation-tile-or-remark", remarks[0].text, True, False):
            self._blocks = [block for block in self._blocks if block not in remarks]
            for block in remarks:
                self._add_remark(block.tiles[0], block)

    def _copies(self, kind: Kind) -> int:
        row = [each for block in self._blocks for each in block.tiles]
        row += (each for meld in self._melds for each in meld.tiles)
        return sum(each.kind == kind for each in [*row, *filter(None, [self._winning])])

    def _is_remark(self, block: Token) -> bool:
        if not block.is_single:
            return False
        sentence, named = self._sentence, block.tiles[0]
        left, right = sentence.left(block), sentence.right(block)
        if named.red:
            return (block.after_words or not left.is_loose) and self._copies(named.kind) > 1
        is_in_list = any(
            each.is_single
            and each.tiles == block.tiles
            and sentence.later(block, each).gap is not Gap.PAUSE
            for each in (left, right)
        )
        if is_in_list or named.kind not in HONORS or any(map(str.isdecimal, block.text)):
            return False
        return block.wind is not None or self._copies(named.kind) > 3

    def _drop_strays(self) -> None:
        """A lone tile beyond the hand may be a second winning tile. A guess leaves such out."""
        sentence, winning = self._sentence, self._winning
        runs: list[list[Token]] = []
        for block in self._blocks:
            if runs and not block.after_words and sentence.left(block) is runs[-1][-1]:
                runs[-1].append(block)
            else:
                runs.append([block])
        strays: set[Token] = set()
        if (surplus := self._surplus()) > 0 and winning:
            for *others, last in runs.copy():
                is_lone = last.is_single and not (others and others[-1].is_single)
                if is_lone and last.tiles[0].kind != winning.kind:
                    sentence.doubt("notation-one-winning-tile", part=spell([winning, *last.tiles]))
                    runs.append([last])
        runs.reverse()
        for run in sorted(runs, key=lambda run: sum(len(each.tiles) for each in run)):
            size = sum(len(each.tiles) for each in run if each not in strays)
            if sentence.is_guess and size <= surplus:
                strays, surplus = strays | {*run}, surplus - size
        self._blocks = [block for block in self._blocks if block not in strays]

    def _add_remark(self, named: Tile, token: Token) -> None:
        if named.red:
            self._reds.append(named)
        elif named.kind in DRAGONS:
            self._named.append(DRAGON_YAKU[named.kind])
        elif named.kind == NORTH and self._rules.players == 3:
            self._sentence.doubt("notation-needs-count", word=token.text, key=Key.KITA.value)
            self._facts.setdefault(Key.KITA, (int(self._copies(NORTH) < 3), token.text))
        else:
            wind = Wind(named.number - 1)
            in_play = (self._fact(Key.SEAT, Wind.SOUTH), self._fact(Key.ROUND, Wind.EAST))
            unsaid = [key for key in (Key.SEAT, Key.ROUND) if key not in self._facts]
            if self._copies(named.kind) >= 3 and (wind in in_play or not unsaid):
                self._named.append(YAKUHAI)
            elif not any(self._fact(key, -1) == wind for key in (Key.SEAT, Key.ROUND)):
                self._sentence.doubt("notation-seat-or-round", part=token.text)
                keys = unsaid or [Key.SEAT]
                key = self._sentence.pick("notation-seat-or-round", token.text, *keys)
                self._add_fact(key, wind, token)

    def _concealed(self) -> list[Tile]:
        """Without any meld that was listed among the tiles and then said to be called."""
        row = [each for block in self._blocks for each in block.tiles]
        for meld in self._melds[:4]:
            is_over = len(row) + 3 * len(self._melds) - len(meld.tiles) >= HAND_SIZE
            is_spoken = any(
                sorted(each.tiles) == list(meld.tiles) and each.text[0] not in "(["
                for each in self._sentence.each(*CALL_WORDS)
            )
            if is_over and is_spoken and not Counter(meld.tiles) - Counter(row):
                for each in meld.tiles:
                    row.remove(each)
        return row

    def _take_winning(self, typed: list[Tile]) -> tuple[list[Tile], Tile | None]:
        """The other concealed tiles and the winning one, which a full hand includes."""
        rest = typed.copy()
        if not rest or len(rest) + 3 * len(self._melds) != HAND_SIZE + 1:
            return rest, self._winning
        if self._winning is None:
            # The last tile, unless one stands apart, as in `4s riichi 234m…`.
            lone = [
                e.tiles[0]
                for e in self._blocks[:1]
                if e.is_single and not self._blocks[1].is_single
            ]
            winning = self._sentence.pick("notation-which-won", spell(lone), rest[-1], *lone)
            rest.remove(winning)
            return rest, winning
        # People rarely mark the red five twice.
        for candidate in (self._winning, Tile(self._winning.kind, plain=False)):
            if candidate in rest:
                rest.remove(candidate)
                return rest, candidate
        return rest, self._winning

    def _hand(self, concealed: list[Tile], winning: Tile | None) -> Hand:
        self._named_wind(Key.SEAT)
        self._named_wind(Key.ROUND)
        tsumo = bool(winning and self._fact(Word.TSUMO))
        conditions = {each for each in Condition if self._fact(each)}
        if Condition.DOUBLE_RIICHI in conditions:
            conditions.discard(Condition.RIICHI)
        if self._sentence.has(Word.LAST_TILE):
            conditions.add(Condition.HAITEI if tsumo else Condition.HOUTEI)
        return Hand(
            tuple(sorted(concealed)),
            tuple(self._melds),
            winning,
            tsumo=tsumo,
            conditions=frozenset(conditions),
            seat=self._seat(),
            round=Wind(self._fact(Key.ROUND, Wind.EAST)),
            honba=self._fact(Key.HONBA),
            sticks=self._fact(Key.STICKS),
            kita=self._fact(Key.KITA),
        )

    def _named_wind(self, key: Key) -> None:
        """To name the yaku "seat wind" beside one triplet of winds is to name the seat."""
        if (yaku := f"{key.value}_wind") in self._named and key not in self._facts:
            winds = [wind for wind in Wind if self._copies(wind.kind) >= 3]
            if winds:
                wind = self._sentence.pick("notation-seat-or-round", yaku, *winds)
                self._add_fact(key, wind, Token(Named(yaku), yaku))

    def _seat(self) -> Wind:
        givers = {
            e.meaning.seat: e.text for e in self._sentence.tokens if isinstance(e.meaning, Giver)
        }
        if Key.SEAT in self._facts:
            seat, said = self._facts[Key.SEAT]
            if other := givers.get(Wind(seat)):
                self._clash("notation-own-discard", seat=said, other=quote(other))
            return Wind(seat)
        if Wind.SOUTH not in givers:
            return Wind.SOUTH
        seats = [wind for wind in list(Wind)[2 : self._rules.players] if wind not in givers]
        return self._sentence.pick("notation-which-seat", givers[Wind.SOUTH], *seats or [Wind.EAST])

    def _check_said(self, hand: Hand) -> None:
        """Whatever else the line says of the hand has to be so."""
        if Word.CLOSED in self._facts:
            is_closed, word = self._facts[Word.CLOSED]
            if is_closed and not hand.is_closed:
                self._clash("score-needs-closed", condition=word)
            if hand.is_closed and not is_closed:
                self._sentence.doubt("notation-open-without-meld", word=word)
