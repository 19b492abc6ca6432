"""Build a hand from what a line says, once each word has its value."""

from collections import Counter, defaultdict
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from bot.riichi.hand import ANY_RIICHI, HAND_SIZE, Condition, Hand, Meld, MeldType
from bot.riichi.notation.sentence import Sentence, misplaced
from bot.riichi.notation.tokens import Gap, Mark, Row, Token, quote
from bot.riichi.notation.vocabulary import (
    BONUS_KEYS,
    CALL_WORDS,
    DEAL_IN_WORDS,
    WIN_WORDS,
    Fact,
    Key,
    Named,
    Word,
)
from bot.riichi.rules import Rules
from bot.riichi.scoring import ImpossibleError, NotationError
from bot.riichi.scoring.missing import DRAGON_YAKU, YAKUHAI
from bot.riichi.tiles import (
    DRAGONS,
    HONORS,
    NORTH,
    WINDS,
    Kind,
    Tile,
    Wind,
    dora_of,
    indicator_of,
    spell,
)

_INDICATORS = {Key.DORA: Key.INDICATOR, Key.URA: Key.URA_INDICATOR}
_BY_RON = (Word.RON, Word.DEALT_IN, Word.DEALT_TO, Word.DISCARDED)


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
        self._rows: defaultdict[Key | Word, list[Tile]] = defaultdict(list)
        self._bare: Counter[Key] = Counter()
        # What may be said once: a number, and the words that said it.
        self._facts: dict[Key | Word | Condition, tuple[int, str]] = {}

    def read(self) -> Parsed:
        for token in self._sentence.tokens:
            self._add(token)
        is_nagashi = self._sentence.has(Word.NAGASHI)
        has_tiles = bool(self._blocks or self._melds or self._winning)
        if has_tiles == is_nagashi:
            raise NotationError("notation-nagashi-tiles" if has_tiles else "notation-no-tiles")
        self._take_remarks()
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
        hand = self._with_bonuses(hand)
        return Parsed(hand, assumed, tuple(typed), tuple(dict.fromkeys(self._named)), is_nagashi)

    def _add(self, token: Token) -> None:
        match token.meaning:
            case Mark.TILES | Mark.NUMBER if token.groups:
                self._blocks.append(token)
            case Mark.NUMBER:
                raise NotationError("notation-no-suit", digits=quote(token.text))
            case Condition() as condition:
                self._state(condition, token.number != 0, token)
            case Fact(key, value):
                self._add_fact(key, value, token)
            case Wind() as wind:
                self._add_fact(Key.SEAT, wind, token)
            case Named(yaku):
                self._named.append(yaku)
            case Key() as key:
                self._add_dora(key, token)
            case _ if token.means(*WIN_WORDS, *DEAL_IN_WORDS):
                self._add_win(token)
            case _ if token.means(*CALL_WORDS) and token.groups:
                row = tuple(sorted(token.tiles))
                self._melds.append(Meld(self._meld_type(token, row), row))
            case _:
                self._add_word(token)

    def _add_word(self, token: Token) -> None:
        pick = self._sentence.pick
        match token.meaning:
            case Word.DEALER:
                self._add_fact(Key.SEAT, Wind.EAST, token)
            case Word.NON_DEALER:
                self._state(Word.DEALER, False, token)
            case Word.OPEN | Word.CLOSED:
                self._state(Word.CLOSED, token.means(Word.CLOSED), token)
            case Word.WAIT:
                self._rows[Word.WAIT] += token.tiles
            case Word.MAYBE_RIICHI if pick("notation-riichi-or-not", token.text, True, False):
                self._state(Condition.RIICHI, True, token)
            case Word.SANMA if self._rules.players != 3:
                raise NotationError("notation-needs-sanma", word=quote(token.text))
            case Word.TIMES | Mark.OPENING | Mark.CLOSING:
                raise misplaced(token)

    def _state(self, fact: Key | Word | Condition, value: int, token: Token) -> None:
        earlier, first = self._facts.setdefault(fact, (value, quote(token.text)))
        if earlier != value:
            raise ImpossibleError("score-conditions-clash", first=first, second=quote(token.text))

    def _fact(self, fact: Key | Word | Condition, default: int = 0) -> int:
        return self._facts[fact][0] if fact in self._facts else default

    def _add_fact(self, key: Key, value: int, token: Token) -> None:
        self._state(key, value, token)
        if key is Key.SEAT:
            self._state(Word.DEALER, value == Wind.EAST, token)

    def _add_dora(self, key: Key, token: Token) -> None:
        if not token.groups:
            self._bare[key] += 1
        elif key in _INDICATORS:
            players = self._rules.players
            named = (Tile(indicator_of(dora.kind, players)) for dora in token.tiles)
            self._rows[_INDICATORS[key]] += named
        else:
            self._rows[key] += token.tiles

    def _add_win(self, token: Token) -> None:
        if not token.means(Word.WIN, Word.PLUS):
            self._state(Word.TSUMO, not token.means(*_BY_RON), token)
        if token.groups:
            if self._winning and self._winning != token.tiles[0]:
                raise NotationError("notation-one-winning-tile", part=spell(token.tiles))
            self._winning = token.tiles[0]

    def _meld_type(self, token: Token, row: Row) -> MeldType:
        if isinstance(token.meaning, MeldType):
            return token.meaning
        # A kan in a hand that is said to be closed can only be a closed one.
        is_closed = any(
            each.means(*ANY_RIICHI, Word.CLOSED) and each.number != 0 and not each.groups
            for each in self._sentence.tokens
        )
        if token.means(Word.CLOSED) or (token.means(Word.KAN) and is_closed):
            return MeldType.CLOSED_KAN
        if token.means(Word.KAN) or len(row) > 3:
            return MeldType.OPEN_KAN
        return MeldType.PON if row[0].kind == row[-1].kind else MeldType.CHI

    def _surplus(self) -> int:
        """Tiles over the fourteen of a win, counting a named winning tile as one more."""
        held = sum(len(block.tiles) for block in self._blocks) + (self._winning is not None)
        return held + 3 * len(self._melds) - HAND_SIZE - 1

    def _take_remarks(self) -> None:
        """Tiles that the hand has no room for may be remarks on it: `中 ドラ1`, `east`, `赤5m`."""
        if self._surplus() <= 0:
            return
        remarks = [block for block in self._blocks if self._is_remark(block)]
        if not remarks or self._sentence.pick(
            "notation-tile-or-remark", remarks[0].text, True, False
        ):
            return
        self._blocks = [block for block in self._blocks if block not in remarks]
        for block in remarks:
            for each in block.tiles:
                self._add_remark(each, block)

    def _copies(self, kind: Kind, *, besides: Token | None = None) -> int:
        row = [each for block in self._blocks if block is not besides for each in block.tiles]
        row += (each for meld in self._melds for each in meld.tiles)
        return sum(each.kind == kind for each in [*row, *filter(None, [self._winning])])

    def _is_remark(self, block: Token) -> bool:
        sentence, row = self._sentence, block.tiles
        if block.is_single and row[0].red:
            is_apart = bool(block.filler) or not sentence.left(block).is_loose
            return is_apart and self._copies(row[0].kind, besides=block) > 0
        is_in_list = any(
            each.is_single and sentence.gap(block, each) is not Gap.PAUSE and each.tiles == row
            for each in (sentence.left(block), sentence.right(block))
        )
        is_honors = all(each.kind in HONORS for each in row) and len(set(row)) == len(row)
        if is_in_list or not is_honors or any(map(str.isdecimal, block.text)):
            return False
        is_yakuhai = all(self._copies(each.kind, besides=block) >= 3 for each in row)
        if block.text == "中" and not block.before and sentence.left(block).means(*ANY_RIICHI):
            return True
        if block.text.lower() == "pei" and not is_yakuhai:
            raise NotationError("notation-needs-count", word=block.text, key=Key.KITA.value)
        if block.wind is Wind.NORTH and self._rules.players == 3:
            return is_yakuhai
        return is_yakuhai or block.wind is not None

    def _add_remark(self, named: Tile, token: Token) -> None:
        if named.red:
            self._rows[Key.RED].append(named)
        elif named.kind in DRAGONS:
            # With no triplet, it is the "in" of `リーチ中`.
            self._named += [DRAGON_YAKU[named.kind]] * (self._copies(named.kind) >= 3)
        else:
            wind = Wind(named.number - 1)
            in_play = (self._fact(Key.SEAT, Wind.SOUTH), self._fact(Key.ROUND, Wind.EAST))
            unsaid = [key for key in (Key.SEAT, Key.ROUND) if key not in self._facts]
            if self._copies(named.kind) >= 3 and (wind in in_play or not unsaid):
                self._named.append(YAKUHAI)
            elif not any(self._fact(key, -1) == wind for key in (Key.SEAT, Key.ROUND)):
                keys = unsaid or [Key.SEAT]
                key = self._sentence.pick("notation-seat-or-round", token.text, *keys)
                self._add_fact(key, wind, token)

    def _concealed(self) -> list[Tile]:
        """Without any meld that was listed among the tiles and then said to be called."""
        row = [each for block in self._blocks for each in block.tiles]
        for meld in self._melds:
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
        rest, waits = typed.copy(), self._rows[Word.WAIT]
        is_full = bool(rest) and len(rest) + 3 * len(self._melds) == HAND_SIZE + 1
        is_won = is_full or self._sentence.has(*WIN_WORDS, *DEAL_IN_WORDS)
        if not self._winning and len(waits) == 1 and is_won:
            self._winning = waits[0]
        if not is_full:
            return rest, self._winning
        if self._winning is None:
            winning = self._unnamed_winner(rest[-1])
            rest.remove(winning)
            return rest, winning
        # People rarely mark the red five twice.
        for candidate in (self._winning, Tile(self._winning.kind, plain=False)):
            if candidate in rest:
                rest.remove(candidate)
                return rest, candidate
        return rest, self._winning

    def _unnamed_winner(self, last: Tile) -> Tile:
        """The last tile, unless words set another apart, as in "got 4s with 234m…"."""
        first, *others = self._blocks
        if (
            first.is_single
            and others
            and (others[0].filler or self._sentence.right(first) is not others[0])
        ):
            return self._sentence.pick("notation-which-won", first.text, last, first.tiles[0])
        return last

    def _hand(self, concealed: list[Tile], winning: Tile | None) -> Hand:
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
            round=self._round(),
            indicators=tuple(self._rows[Key.INDICATOR]),
            ura_indicators=tuple(self._rows[Key.URA_INDICATOR]),
            honba=self._fact(Key.HONBA),
            sticks=self._fact(Key.STICKS),
            kita=self._fact(Key.KITA),
        )

    def _named_wind(self, key: Key) -> None:
        """To name the yaku "seat wind" beside one triplet of winds is to name the seat."""
        triplets = [kind for kind in WINDS if self._copies(kind) >= 3]
        yaku = f"{key.value}_wind"
        if yaku in self._named and key not in self._facts and len(triplets) == 1:
            self._add_fact(key, Tile(triplets[0]).number - 1, Token(Named(yaku), yaku))

    def _seat(self) -> Wind:
        self._named_wind(Key.SEAT)
        others = {Wind(each.number or 0): each for each in self._sentence.each(Word.FROM)}
        if Key.SEAT in self._facts:
            seat, said = self._facts[Key.SEAT]
            if other := others.get(Wind(seat)):
                raise ImpossibleError("notation-own-discard", seat=said, other=quote(other.text))
            return Wind(seat)
        if Wind.SOUTH not in others:
            return Wind.SOUTH
        seats = [wind for wind in list(Wind)[2 : self._rules.players] if wind not in others]
        return self._sentence.pick(
            "notation-which-seat", others[Wind.SOUTH].text, *seats or [Wind.EAST]
        )

    def _round(self) -> Wind:
        self._named_wind(Key.ROUND)
        for word in self._sentence.each(Word.ALL_LAST):
            if Key.ROUND not in self._facts:
                return self._sentence.pick("notation-which-round", word.text, Wind.SOUTH, Wind.EAST)
        return Wind(self._fact(Key.ROUND, Wind.EAST))

    def _check_said(self, hand: Hand) -> None:
        """Whatever else the line says of the hand has to be so."""
        if Word.CLOSED in self._facts:
            is_closed, word = self._facts[Word.CLOSED]
            if is_closed and not hand.is_closed:
                raise ImpossibleError("score-needs-closed", condition=word)
            if hand.is_closed and not is_closed:
                raise NotationError("notation-open-without-meld", word=word)
        waits = [each.kind for each in self._rows[Word.WAIT]]
        if waits and hand.winning and hand.winning.kind not in waits:
            raise NotationError("notation-one-winning-tile", part=spell(self._rows[Word.WAIT]))
        if self._sentence.has(Word.FURITEN) and not hand.tsumo:
            raise ImpossibleError("notation-furiten")

    def _with_bonuses(self, hand: Hand) -> Hand:
        for key, count in self._bare.items():
            if key is not Key.RED:
                self._state(key, count, Token(key, key.value))
        counts = {key: self._fact(key) for key in BONUS_KEYS}
        for key, row in _INDICATORS.items():
            if counts[key] and self._rows[row]:
                beyond = max(counts[key] - self._shown_dora(hand, self._rows[row]), 0)
                said = self._facts[key][1]
                if beyond == counts[key]:
                    raise NotationError("notation-dora-twice", part=said)
                counts[key] = self._sentence.pick("notation-dora-twice", said, beyond, counts[key])
        hand = replace(hand, extra_dora=counts[Key.DORA], extra_ura=counts[Key.URA])
        for red in self._rows[Key.RED]:
            hand = hand if red in hand.tiles else _with_red(hand, red)
        marked = sum(each.red for each in hand.tiles)
        wanted = self._fact(Key.RED, max(marked, self._bare[Key.RED]))
        spare = Counter(each for each in self._rules.tile_set if each.red) - Counter(hand.in_sight)
        for red in spare.elements():
            if marked < wanted and Tile(red.kind) in hand.tiles:
                hand, marked = _with_red(hand, red), marked + 1
        if marked != wanted:
            raise ImpossibleError("notation-red-count", count=wanted, possible=marked)
        return hand

    def _shown_dora(self, hand: Hand, indicators: list[Tile]) -> int:
        kinds = [each.kind for each in hand.tiles] + [NORTH] * hand.kita
        return sum(kinds.count(dora_of(each.kind, self._rules.players)) for each in indicators)


def _with_red(hand: Hand, red: Tile) -> Hand:
    """With one plain tile of that kind made red."""
    plain = Tile(red.kind)

    def swapped(row: Row) -> Row:
        place = row.index(plain)
        return tuple(sorted((*row[:place], red, *row[place + 1 :])))

    if plain in hand.concealed:
        return replace(hand, concealed=swapped(hand.concealed))
    for place, meld in enumerate(hand.melds):
        if plain in meld.tiles:
            changed = replace(meld, tiles=swapped(meld.tiles))
            return replace(hand, melds=(*hand.melds[:place], changed, *hand.melds[place + 1 :]))
    return replace(hand, winning=red) if hand.winning == plain else hand
