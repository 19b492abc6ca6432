"""Cut a tidy line into words, numbers, brackets and tile notation."""

import re
import unicodedata

from bot.reading.hands.lexicon import Found, Sense, fold, nearest_word, word_at
from bot.reading.hands.spelling import (
    KANJI,
    NUMERALS,
    RED_MARKS,
    SEPARATORS,
    SUITS,
    WHOLE_TILES,
    numbered,
)
from bot.reading.hands.tokens import Mark, Token
from bot.reading.hands.vocabulary import (
    COUNT_KEYS,
    TAKE_TILES,
    WIN_WORDS,
    Fact,
    Key,
    Meaning,
    Word,
)
from bot.riichi.hand import Condition, meld_type
from bot.riichi.tiles import CHUN, NORTH, Tile, Wind

_PUNCTUATION = " ,_-.;:=?!。|/\\\"'’‘“”「」『』《》~〜&·•"
_BRACKETS = dict.fromkeys("([", Mark.OPENING) | dict.fromkeys(")]", Mark.CLOSING)
_WINDS = {
    spelling: wind
    for wind, character in zip(Wind, "東南西北", strict=True)
    for spelling in (character, wind.letter.lower(), f"{wind + 1}z", f"z{wind + 1}")
}
_COUNTERS = "本個張枚根支顆隻つ"
_MOST_SLIPS = 8
_TILE_CHARACTERS = {*NUMERALS, *SUITS, *WHOLE_TILES}

# These are matched on the folded line.
_SMILEY = re.compile(r"(?<![^ ])[:;]-?[()dp](?![^ ])|(?<=[ぁ-ん])w+$|[😀-🙄🙇🙏🤔]")
_VALUE = re.compile(
    r"(?<![\da-z])(?:(?:[1-9]\d{0,2},\d|[1-9]\d{0,4})00(?:[/-]\d{1,3}00)?(?![\da-z]))"
    rf"|(?<![\d{KANJI}])(?:\d{{1,3}}|[{KANJI}兩十]{{1,3}})"
    " ?(?:(?:han|fan|fu)(?![a-z])|[符番翻飜](?!牌))"
)
_ROUND = re.compile(
    "([東南西北])風?(?:[場圈](?!風)|[1-4一二三四]?局)"
    "|(?<![^ ,])([東南西])[一二三四](?=[ ,莊親閒子]|.家|.本場|$)"
)
_EAST_ROUND = re.compile(r"(?<![^ ,(])e(?=[1-4](?:-\d)?(?![^ ,.)]))")
_WIND = re.compile(rf"([eswn東南西北]|[1-4]z|z[1-4])(?![\da-z東南西北白發中{KANJI}])")
_COUNT = re.compile(rf"\d{{1,2}}(?!\d)|[{KANJI}兩](?![{KANJI}])")
_FIVE = re.compile(r" ?(?:5|five(?!s)|[五伍⑤])")
_SUIT_FIRST_MELD = re.compile(
    r"(?<![^ ,])(?P<suit>[mpsz])(?P<digits>\d{1,4}[-=+]\d{0,2})(?![^ ,])(?!(?<=\+) [mpsz]\d\b)"
)
_SUIT_LAST_MELD = re.compile(
    r"""(?<!\d)(?<!\d[-*'"])(?P<digits>\*?\d(?:[-*'"]{0,2}\d){2,3}[-*'"]?)(?P<suit>[mpsz])"""
    r"(?![a-z]{2}(?<!ro))(?P<star>[*'](?![^ ,]))?"
)
_LATIN = re.compile("[A-Za-zÀ-ž]+(?:['’][a-z]+)?")
_LETTERS_OF_TILES = re.compile("[mpszhrMPSZHRESWNPFC]+(?:ron|tsumo|$)")
_ROW = re.compile(f"[{NUMERALS}{RED_MARKS}]{{0,20}} ?")
_SUIT_WANTED = re.compile(r"(?! \d+[mpsz萬筒餅索條](?![a-z])):? ?[r赤]?\d")
_SPACED_ROW = re.compile(f"[{NUMERALS}{RED_MARKS}{SEPARATORS}]{{0,12}}")


class Scanner:
    """`unknown` holds where each word is that is not understood, or only guessed at."""

    def __init__(self, line: str) -> None:
        self.tokens: list[Token] = []
        self.unknown: list[tuple[int, int]] = []
        self._line = line
        self._folded = fold(line)
        self._at = 0
        self._before = ""
        steps = (self._value, self._wind, self._marked_meld, self._word, self._number)
        while self._at < len(line):
            if not any(step() for step in steps):
                self._character()
        self.trailing = self._before

    @property
    def _last(self) -> Meaning | Mark | None:
        return self.tokens[-1].meaning if self.tokens else None

    @property
    def _block(self) -> str:
        """The tile notation that runs right up to here, back to the last space."""
        is_within = self._last is Mark.TEXT and not self._before
        return self.tokens[-1].text.rsplit(" ", 1)[-1] if is_within else ""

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

    def _value(self) -> bool:
        """A guess at the points, the han or the fu."""
        if not (match := _VALUE.match(self._folded, self._at)):
            return False
        is_count = self._last in COUNT_KEYS and self._before.strip() in (":", "=")
        if is_count or self._has_suit(match.end(), gaps=False):
            return False
        if self._block and self._block[-1] in NUMERALS + RED_MARKS:
            return False
        if self._last is Key.STICKS and re.fullmatch(r"\d,?000", match[0]):
            self._emit(Mark.NUMBER, match.end()).number = int(match[0][0])
        else:
            self._emit(Word.VALUE, match.end())
        return True

    def _wind(self) -> bool:
        if self._last in (Key.SEAT, Key.ROUND) and (match := _WIND.match(self._folded, self._at)):
            found = word_at(self._folded, self._at)
            is_longer = found and found.end > match.end() and match[1] != "w"
            if not is_longer and not _ROUND.match(self._folded, self._at):
                self._emit(Mark.TILES, match.end(), Tile(_WINDS[match[1]].kind))
                return True
        if match := _ROUND.match(self._folded, self._at):
            self._emit(Fact(Key.ROUND, _WINDS[match[1] or match[2]]), match.end())
        elif match := _EAST_ROUND.match(self._folded, self._at):
            self._emit(Mark.TILES, match.end(), Tile(Wind.EAST.kind))
        return bool(match)

    def _marked_meld(self) -> bool:
        """Other programs mark the called tile: `z777-`, `s6-78`, `77*7z`. `2-3-4m` is no meld."""
        match = _SUIT_FIRST_MELD.match(self._line, self._at)
        if not match and not self._block[:1].isalpha():
            match = _SUIT_LAST_MELD.match(self._line, self._at)
        if not match or match[0][:-1].isdecimal() or re.fullmatch(r"(\d-){2,}\d.", match[0]):
            return False
        if match[0][-1] == "'" and re.search(r"(?<![^ ])'", self._line[: self._at]):
            return False
        if match["suit"] == "z" and re.search("[089]", match["digits"]):
            return False
        row = numbered(match["digits"], match["suit"])
        meaning = Word.RON if len(row) == 1 and match[0][-1] in "-=+" else meld_type(row)
        if meaning:
            self._emit(meaning, match.end(), *row)
        return bool(meaning)

    def _word(self) -> bool:
        found = word_at(self._folded, self._at)
        if not found or self._is_tiles(found):
            return False
        sense, end = self._in_context(found), found.end
        # In mainland chat, 亲 is also "dear".
        if not found.is_certain or sense is None or self._line[self._at : end] == "亲":
            self._note(end)
        if re.match(r"(?:[Ss]eat|[Rr]ound)s\b", self._line[self._at :]):
            return False
        if re.match(r"(?:pon|pung|chi|chow)s[\ds]", self._folded[self._at :]):
            end -= 1
        if isinstance(sense, str):
            trailer = " " if sense == "赤" else ":"
            self._spell(sense, end + self._line.startswith(trailer, end))
        elif isinstance(sense, Tile):
            self._emit(Mark.TILES, end, sense)
        elif sense in (None, (Word.JOINING,)):
            self._skip(end)
        elif sense:
            self._say(sense, end)
        return True

    def _say(self, meanings: tuple[Meaning, ...], end: int) -> None:
        first = self._emit(meanings[0], end)
        self.tokens += (Token(each, first.text) for each in meanings[1:])
        if first.meaning is Key.RED and (five := _FIVE.match(self._folded, end)):
            self._at = five.end()

    def _is_tiles(self, found: Found) -> bool:
        """Whether what looks like a word is notation, as the `1` of `123麻` is."""
        text = self._line[self._at : found.end]
        if text[0].isdecimal():
            return self._block[-1:].isdecimal()
        return fold(text) == "兩" and not self._has_suit(found.end, gaps=False)

    def _in_context(self, found: Found) -> Sense | None:
        """The few words whose sense depends on their neighbours."""
        sense, end, _ = found
        word = self._folded[self._at : end]
        if word in ("赤", "紅", "red", "aka") and self._marks_a_tile(end):
            return "赤"
        if word in ("red", "reds") and self._names_dragon(end):
            return Tile(CHUN)
        if word == "pei" and self._counts_norths(end):
            return (Key.KITA,)
        is_sticks = word in ("riichi stick", "riichi sticks")
        if is_sticks and self._count_at(end) and not re.match(" ?[x×*]", self._folded[end:]):
            is_canonical = re.match(r":\d", self._folded[end:])
            return (Condition.RIICHI if is_canonical else Word.MAYBE_RIICHI, Key.STICKS)
        if word == "so" and self._block[-1:].isdecimal():
            return "s"
        if word == "*" and re.fullmatch(r"[mpsz].*\d", self._block) and not self._count_at(end):
            return (Condition.RIICHI,)
        if isinstance(sense, str) and sense in SUITS and not self._is_beside_numeral(end):
            return None
        return sense

    def _marks_a_tile(self, end: int) -> bool:
        if five := _FIVE.match(self._folded, end):
            is_in_row = self._block[-1:] in list(NUMERALS) or five[0] == "⑤"
            is_in_row |= self._line[five.end() : five.end() + 1] in list(NUMERALS)
            return is_in_row or self._last in WIN_WORDS or self._has_suit(five.end())
        if re.match("[東南西北]", self._folded[end : end + 1]):
            return not (word_at(self._folded, end) or _ROUND.match(self._folded, end))
        if self._count_at(end):
            return False
        follows_five = re.search("[5五伍⑤][^0-9]?$", self._block)
        if re.match(r" [179](?!\d)", self._folded[end:]):
            return True
        return bool(follows_five or self._folded[end : end + 1] in list(NUMERALS))

    def _names_dragon(self, end: int) -> bool:
        is_repeated = self._folded.startswith(" red", end)
        is_wanted = self._last in TAKE_TILES or self._last is Mark.TILES
        return is_repeated or (is_wanted and not self._count_at(end))

    def _counts_norths(self, end: int) -> bool:
        """`pei 2` and `2 pei` are kita; `ron pei` and `pei pei pei` are tiles."""
        if self._last in (*TAKE_TILES, Key.SEAT, Key.ROUND):
            return False
        word, last = [None, None, *self.tokens][-2:]
        is_after_north = last and last.tiles == (Tile(NORTH),)
        is_after_north = is_after_north and not (word and word.means(*WIN_WORDS))
        is_after_count = self._last is Mark.NUMBER
        return (is_after_count or self._count_at(end)) and not is_after_north

    def _is_beside_numeral(self, end: int) -> bool:
        is_after = self._last is Mark.TEXT and self.tokens[-1].text[-1] in NUMERALS + RED_MARKS
        return is_after or bool(_SUIT_WANTED.match(self._folded, end))

    def _count_at(self, place: int) -> bool:
        place += len(self._folded[place:]) - len(self._folded[place:].lstrip(" :=x×*"))
        count = _COUNT.match(self._folded, place)
        return bool(count and not self._has_suit(count.end(), gaps=False))

    def _has_suit(self, place: int, *, gaps: bool = True) -> bool:
        """Whether the numerals here, if any, end in a suit. With `gaps`, they may be spaced out."""
        match = (_SPACED_ROW if gaps else _ROW).match(self._line, place)
        end = match.end() if match else place
        # The run may have swallowed the first letter of a word such as `ron`, or 赤.
        for start in range(place, end + 1):
            if not self._line[start : start + 1].isdecimal() and (
                found := word_at(self._folded, start)
            ):
                if isinstance(found.sense, str) and found.sense in SUITS:
                    return True
                if self._folded[start : found.end] not in ("赤", "紅"):
                    return False
        if self._line[end - 1 : end] == " " and re.match(r"[mpszMPSZ]\d|[SP]", self._line[end:]):
            return False
        return self._line[end : end + 1] in SUITS

    def _number(self) -> bool:
        """A count beside its word, which would otherwise run into the tiles next to it."""
        match = _COUNT.match(self._folded, self._at)
        if not match or self._has_suit(match.end(), gaps=False):
            return False
        is_numeral = not match[0].isdecimal()
        if is_numeral and self._last in (Key.INDICATOR, Key.URA_INDICATOR):
            return False
        if self._block[-1:] in list(NUMERALS + RED_MARKS) or not self._is_count(match.end()):
            return False
        value = (
            2
            if match[0] == "兩"
            else int(unicodedata.numeric(match[0]) if is_numeral else match[0])
        )
        self._emit(Mark.NUMBER, match.end()).number = value
        return True

    def _is_count(self, end: int) -> bool:
        rest = self._folded[end:]
        if self._last in COUNT_KEYS or self._last is Word.TIMES:
            return not re.match(r"[-,]\d.*?[mpsz]", rest.split(" ")[0])
        if self._last is Mark.NUMBER and self._before == "-":
            return True
        is_after_wind = self._block in list("ESWN東东南西北") or (
            bool(self.tokens) and self.tokens[-1].wind is not None
        )
        if is_after_wind and re.match(r"(-\d)?(,? (\d\d|\d[mpsz])|, (?!\d,))", rest):
            return True
        if re.fullmatch(r"[mpszMPSZ]", self._block) or re.match(r"[mpsz].*[mpsz]$", self._block):
            return False
        if rest[:1] in list(_COUNTERS):
            return True
        found = word_at(self._folded, end + rest.startswith(" "))
        if not found or self._block:
            return False
        is_pei = found.sense == Tile(NORTH) and rest.lstrip().startswith("pei")
        return is_pei or found.sense in [(each,) for each in COUNT_KEYS]

    def _character(self) -> None:
        character, end = self._line[self._at], self._at + 1
        if character in _BRACKETS:
            self._emit(_BRACKETS[character], end)
        elif character == "/" and re.match(r"\d/\d", self._line[self._at - 1 : end + 1]):
            self._spell("-", end)
        elif character == "w" and self._block[-1:].isdecimal():
            self._spell("m", end)
        elif smiley := _SMILEY.match(self._folded, self._at):
            self._skip(smiley.end())
        elif character in _PUNCTUATION and not self._line.startswith("~~", self._at):
            self._skip(end)
        elif self._is_notation(character) and not self._is_in_word(character):
            self._spell(character, end)
        else:
            self._give_up()

    def _is_in_word(self, character: str) -> bool:
        """Whether it is part of a word that is not known, like the P of "PLZ" or the 中 of 其中."""
        if self._block or character.isdecimal():
            return False
        if word := _LATIN.match(self._line, self._at):
            return (
                not _LETTERS_OF_TILES.match(word[0]) and self._line[self._at - 1 : self._at] != "5"
            )
        following = self._line[self._at + 1 : self._at + 2]
        if self._last in TAKE_TILES or following in _TILE_CHARACTERS:
            return False
        if "一" <= following <= "鿿":
            return not word_at(self._folded, self._at + 1) and following not in RED_MARKS
        is_after_unknown = bool(self.unknown) and self.unknown[-1][1] == self._at
        return is_after_unknown and "一" <= self._line[self._at - 1] <= "鿿"

    def _is_notation(self, character: str) -> bool:
        if not (character.isascii() and character.isalpha()):
            if character in SUITS:
                return self._is_beside_numeral(self._at + 1)
            return character in NUMERALS or character in WHOLE_TILES
        rest = self._line[self._at + 1 :]
        if character in WHOLE_TILES and (self._block or not re.match("[a-z](?![0-9])", rest)):
            return True
        if character in RED_MARKS:
            return bool(self._block or re.match(f"[{NUMERALS}ESWN東南西北]", rest))
        is_after_numeral = (
            self._last is Mark.TEXT and self.tokens[-1].text[-1] in NUMERALS + RED_MARKS
        )
        gaps = "" if self._line[self._at - 1 : self._at].isalpha() else SEPARATORS
        is_before_digit = re.match(rf"[{RED_MARKS}{gaps}]*\d", rest)
        return character in SUITS and bool(is_after_numeral or is_before_digit)

    def _give_up(self) -> None:
        """Pass over the Latin word or the character here. The guess takes a slip for its term."""
        word = _LATIN.match(self._line, self._at)
        end = word.end() if word else self._at + 1
        self._note(end)
        term = nearest_word(word[0]) if word and len(self.unknown) <= _MOST_SLIPS else None
        if term and (found := word_at(term, 0)) and not isinstance(found.sense, Tile | str):
            self._say(found.sense, end)
        else:
            self._skip(end)

    def _note(self, end: int) -> None:
        is_joined = self.unknown and self.unknown[-1][1] == self._at
        self.unknown.append((self.unknown.pop()[0] if is_joined else self._at, end))
