"""Cut a tidy line into words, numbers, brackets and tile notation."""

import re

from bot.reading.hands.lexicon import Found, fold, nearest_word, word_at
from bot.reading.hands.spelling import KANJI, NUMERALS, RED_MARKS, SEPARATORS, SUITS, WHOLE_TILES
from bot.reading.hands.tokens import Mark, Token, compiled
from bot.reading.hands.vocabulary import COUNT_KEYS, TAKE_TILES, Fact, Key, Meaning, Sense, Word
from bot.riichi.tiles import CHUN, Tile

_BRACKETS = dict.fromkeys("([⟨", Mark.OPENING) | dict.fromkeys(")]⟩", Mark.CLOSING)
_MOST_SLIPS = 8
_ROW = f"{NUMERALS}{RED_MARKS}"
_DIGIT = f"[{KANJI}兩]"

# These are matched on the folded line.
_SMILEY = r"(?<![^ ])[:;]-?[()dp](?![^ ])|(?<=[ぁ-ん])w+$|[😀-🙄🙇🙏🤔]"
_NOISE = _SMILEY + r"""|(?!~~)[ ,_.;:=?!。|/\\"'’‘“”「」『』《》~〜&·•-]"""
_NOISES = f"(?:{_NOISE})+"
_VALUE = (
    r"(?<![\da-z])(?:(?:[1-9]\d{0,2},\d|[1-9]\d{0,4})00(?:[/-]\d{1,3}00)?(?![\da-z]))"
    rf"|(?<![\d{KANJI}])(?:(?P<han>\d|{_DIGIT})(?= ?(?:han|[番翻飜]))"
    rf"|\d{{1,3}}|[{KANJI}兩十]{{1,3}})"
    " ?(?:(?:han|fan|fu)(?![a-z])|[符番翻飜](?!牌))"
)
_ROUND = (
    "([東南西北])風?(?:[場圈](?!風)|[1-4一二三四]?局)"
    "|(?<![^ ,])([東南西])[一二三四](?=[ ,莊親閒子]|.家|.本場|$)"
)
_WIND = rf"[eswn東南西北](?![\da-z東南西北白發中{KANJI}])"
_COUNT = (
    rf"(?P<times>[x×*] ?)?(?P<count>\d\d?(?!\d)|{_DIGIT}(?![{KANJI}]))(?P<of> ?[x×](?![a-z]| ?\d))?"
)
_FIVE = r" ?(?:5|five(?!s)|[五伍⑤])"
_ROW_GOES_ON = rf"(?<=⑤)|[{NUMERALS}]|[ ,-]\d[ ,-]?\d?[mps]"
_NUMERAL = rf"[{NUMERALS}]| [179](?!\d)"
_TO_SUIT = rf"[{NUMERALS}赤紅]{{0,20}}(?:r(?=[\dmps]))?\d*(?: (?![mpsz]\d))?"
# In mainland chat 亲 is also "dear", and `riichi sticks 2` may be riichi too.
_TWO_SENSES = re.compile(r"(?i)亲(?![家番满跳倍])|riichi sticks?[ :=]*\d\d?(?![\dmpsz])")
_LATIN = re.compile("[A-Za-zÀ-ž]+(?:['’][a-z]+)?")
_LETTERS_OF_TILES = re.compile("[mpszhrMPSZHRESWNPFC]+(?:ron|tsumo|$)")
_SUIT_WANTED = r"(?! \d+[mpsz萬筒餅索條](?![a-z])):? ?[r赤]?\d"


class Scanner:
    """`unknown` holds where each word is that is not understood, or only guessed at."""

    def __init__(self, line: str) -> None:
        self.tokens: list[Token] = []
        self.unknown: list[tuple[int, int]] = []
        self._line = line
        self._folded = fold(line)
        self._at = 0
        self._before = ""
        while self._at < len(line):
            if noise := self._match(_NOISES, self._at):
                self._skip(noise.end())
            elif self._is_in_row and (digits := self._match("[0-9]+", self._at)):
                self._spell(digits[0], digits.end())
            elif not (self._value() or self._wind() or self._word() or self._number()):
                self._character()
        self._emit(Word.JOINING, len(line))

    @property
    def _last(self) -> Meaning | Mark | None:
        return self.tokens[-1].meaning if self.tokens else None

    @property
    def _block(self) -> str:
        """The tile notation that runs right up to here, back to the last space."""
        is_within = self._last is Mark.TEXT and not self._before
        return self.tokens[-1].text.rsplit(" ", 1)[-1] if is_within else ""

    @property
    def _is_in_row(self) -> bool:
        return self._last is Mark.TEXT and not self._before and self.tokens[-1].text[-1] in _ROW

    def _emit(self, meaning: Meaning | Mark, end: int, *row: Tile) -> Token:
        token = Token(meaning, self._line[self._at : end], self._before, (row,) if row else ())
        self.tokens.append(token)
        self._at, self._before = end, ""
        return token

    def _spell(self, notation: str, end: int) -> None:
        if self._last is Mark.TEXT and not self._before.strip(SEPARATORS):
            self.tokens[-1].text += self._before + notation
            self._at, self._before = end, ""
        else:
            self._emit(Mark.TEXT, end).text = notation

    def _skip(self, end: int) -> None:
        self._before += self._line[self._at : end]
        self._at = end

    def _match(self, pattern: str, place: int) -> re.Match[str] | None:
        return compiled(pattern).match(self._folded, place)

    def _value(self) -> bool:
        """A guess at the points, the han or the fu."""
        if not (match := self._match(_VALUE, self._at)) or self._is_in_row:
            return False
        is_count = self._last in COUNT_KEYS and self._before.strip() in (":", "=")
        if is_count or self._has_suit(match.end()):
            return False
        self._emit(Word.VALUE, match.end()).number = _count(match["han"] or "0")
        return True

    def _wind(self) -> bool:
        if match := self._match(_ROUND, self._at):
            self._emit(Fact(Key.ROUND, "東南西北".index(match[1] or match[2])), match.end())
        elif self._last in (Key.SEAT, Key.ROUND) and (match := self._match(_WIND, self._at)):
            if word_at(self._folded, self._at) and match[0] != "w":
                return False
            self._emit(Mark.TILES, match.end(), WHOLE_TILES[match[0].upper()])
        return bool(match)

    def _word(self) -> bool:
        found = word_at(self._folded, self._at)
        # 兩 is a count, unless it has a suit.
        if not found or (found.sense == "二" and not self._has_suit(found.end)):
            return False
        sense, end = self._in_context(found), found.end
        if not found.is_certain or sense is None or _TWO_SENSES.match(self._line, self._at):
            self.unknown.append((self._at, end))
        self._take(sense, end)
        return True

    def _take(self, sense: Sense | None, end: int) -> None:
        if isinstance(sense, str):
            self._spell(sense, end + self._line.startswith(" " if sense == "赤" else ":", end))
        elif isinstance(sense, Tile):
            self._emit(Mark.TILES, end, sense)
        elif sense is None or sense == (Word.JOINING,):
            self._skip(end)
        else:
            first = self._emit(sense[0], end)
            self.tokens += (Token(each, first.text) for each in sense[1:])
            if first.meaning is Key.RED and (five := self._match(_FIVE, end)):
                self._at = five.end()

    def _in_context(self, found: Found) -> Sense | None:
        """The few words whose sense depends on their neighbours."""
        sense, end, _ = found
        word = self._folded[self._at : end]
        if word in ("赤", "紅", "red", "aka") and self._marks_a_tile(end):
            return "赤"
        if word in ("red", "reds") and not self._count_at(end):
            is_dragon = self._last in (*TAKE_TILES, Mark.TILES) or self._match(" red", end)
            return Tile(CHUN) if is_dragon else sense
        is_suit = isinstance(sense, str) and sense in SUITS
        return None if is_suit and not self._is_beside_numeral(end) else sense

    def _marks_a_tile(self, end: int) -> bool:
        if five := self._match(_FIVE, end):
            end = five.end()
            is_tile = self._is_in_row or self._last in (Word.RON, Word.TSUMO, Word.WIN)
            return bool(is_tile or self._match(_ROW_GOES_ON, end) or self._has_suit(end))
        if self._match("[東南西北]", end):
            return not (word_at(self._folded, end) or self._match(_ROUND, end))
        is_beside = re.search("[5五伍⑤][^0-9]?$", self._block) or self._match(_NUMERAL, end)
        return bool(is_beside) and not self._count_at(end)

    def _is_beside_numeral(self, end: int) -> bool:
        is_after = self._last is Mark.TEXT and self.tokens[-1].text[-1] in _ROW
        return is_after or bool(self._match(_SUIT_WANTED, end))

    def _count_at(self, place: int) -> bool:
        count = self._match(f"[ :=]*{_COUNT}", place)
        return bool(count and not self._has_suit(count.end()))

    def _has_suit(self, place: int) -> bool:
        """Whether the numerals here, if any, end in a suit."""
        row = self._match(_TO_SUIT, place)
        if found := word_at(self._folded, end := row.end() if row else place):
            return isinstance(found.sense, str) and found.sense in SUITS
        return self._line[end : end + 1] in SUITS and not re.match(" [SP]", self._line[end - 1 :])

    def _number(self) -> bool:
        """A count beside its word, which would otherwise run into the tiles next to it."""
        match = self._match(_COUNT, self._at)
        if not match or self._has_suit(match.end()) or self._is_in_row:
            return False
        if not (match["times"] or match["of"] or self._is_count(match.end())):
            return False
        self._emit(Mark.NUMBER, match.end()).number = _count(match["count"])
        return True

    def _is_count(self, end: int) -> bool:
        if self._last in COUNT_KEYS:
            return not self._match(r"[-,]\d\S*?[mpsz]", end)
        is_after_wind = self._last is Mark.TILES or self._block in [*"ESWN東东南西北"]
        if is_after_wind and self._match(r"(-\d)?(,? (\d\d|\d[mpsz])|, (?!\d,))", end):
            return True
        if re.fullmatch("[mpszMPSZ]|[mpsz].*[mpsz]", self._block):
            return False
        found = None if self._block else word_at(self._folded, end + bool(self._match(" ", end)))
        is_before_key = found and found.sense in [(each,) for each in COUNT_KEYS]
        is_honba = self._last is Mark.NUMBER and self._before == "-"
        return bool(is_before_key or is_honba or self._match("[本個張枚根支顆隻つ]", end))

    def _character(self) -> None:
        character, end = self._line[self._at], self._at + 1
        if character in _BRACKETS:
            self._emit(_BRACKETS[character], end)
        elif self._is_notation(character, end):
            self._spell(character, end)
        else:
            self._give_up()

    def _is_notation(self, character: str, end: int) -> bool:
        """Not if it is part of a word that is not known, like the P of "PLZ"."""
        word = _LATIN.match(self._line, self._at)
        is_in_row = self._block or self._line[self._at - 1 : self._at] == "5"
        if word and not is_in_row and not _LETTERS_OF_TILES.match(word[0]):
            return False
        if character in WHOLE_TILES or character in NUMERALS:
            return True
        if character in RED_MARKS:
            return bool(self._block or self._match(f"[{NUMERALS}eswn東南西北]", end))
        is_second_suit = self._block[-1:] in SUITS and not self._match("[r赤]?\\d", end)
        return character in SUITS and not is_second_suit and self._is_beside_numeral(end)

    def _give_up(self) -> None:
        """Pass over the Latin word or the character here. The guess takes a slip for its term."""
        word = _LATIN.match(self._line, self._at)
        end = word.end() if word else self._at + 1
        term = nearest_word(word[0]) if word and len(self.unknown) < _MOST_SLIPS else None
        found = word_at(term, 0) if term else None
        self.unknown.append((self._at, end))
        self._take(found.sense if found else None, end)


def _count(numeral: str) -> int:
    return int(numeral) if numeral.isdecimal() else KANJI.index(numeral.replace("兩", "二"))
