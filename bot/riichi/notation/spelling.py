"""Read a run of tiles, in any of the ways that they are written."""

import re
from typing import NamedTuple

from bot.riichi.notation.tokens import quote
from bot.riichi.scoring import NotationError
from bot.riichi.tiles import Tile, tile, tiles

SEPARATORS = " ,_-"

_KANJI = "〇一二三四五六七八九"
_CIRCLED = "⓪①②③④⑤⑥⑦⑧⑨"
_DIGITS = str.maketrans(_KANJI + _CIRCLED, "0123456789" * 2)
_CJK_SUITS = dict(zip("萬万筒餅饼索條条", "mmpppsss", strict=True))
_SUITS = _CJK_SUITS | dict(zip("mpszhMPSZH", "mpszz" * 2, strict=True))
_UNICODE_TILES = "".join(map(chr, range(0x1F000, 0x1F022)))
_WHOLE_TILES = {
    **dict(zip("ESWNPFC", tiles("1234567z"), strict=True)),
    **dict(zip("東东南西北白發発发中", tiles("1123456667z"), strict=True)),
    **dict(zip(_UNICODE_TILES, tiles("1234765z123456789m123456789s123456789p"), strict=True)),
}
_RED_MARKS = "rR赤紅红"
_RED_FIVES = {"5": "0", "五": "〇", "⑤": "⓪"}

_WHOLE = f"[{''.join(_WHOLE_TILES)}]"
_CJK_SUIT = f"[{''.join(_CJK_SUITS)}]"
_GAP = f"[{SEPARATORS}]*"
_NUMBERS = f"[0-9](?:{_GAP}[0-9])*"
_NUMERALS = f"[{_KANJI}](?:{_GAP}[{_KANJI}])*"
# After kanji or circled digits, or in print style, a capital S or P is an honor.
_CLEAR_SUIT = f"(?:[mpszhMZH]|{_CJK_SUIT}子?)"
_NEUTRAL = (
    f"(?P<whole>{_WHOLE})|(?P<gap>[{SEPARATORS}])"
    f"|(?P<circled>[{_CIRCLED}]+)(?:p|[筒餅饼]子?)?"
    f"|(?P<kanji>{_NUMERALS})(?:{_GAP}(?P<kanji_suit>{_CLEAR_SUIT}))?"
)
_SUIT_LAST = re.compile(f"(?P<digits>{_NUMBERS}){_GAP}(?P<suit>{_CLEAR_SUIT}|[SP])|{_NEUTRAL}")
_SUIT_FIRST = re.compile(f"(?P<suit>[mpszhMZH]{_GAP}|[SP])(?P<digits>{_NUMBERS})|{_NEUTRAL}")
_PRINT = re.compile(
    f"(?P<digits>{_NUMBERS})(?P<suit>{_GAP}{_CLEAR_SUIT}|S(?!S)|P(?!P))?|{_NEUTRAL}"
)
_SUITLESS = re.compile(
    f"[{_CIRCLED}]|[{_KANJI}伍](?![{_KANJI}伍{_RED_MARKS}{SEPARATORS}]*{_CLEAR_SUIT})"
)
_FOREIGN = re.compile(
    f"[^0-9{_KANJI}伍{_CIRCLED}{''.join(_SUITS)}子{''.join(_WHOLE_TILES)}{_RED_MARKS}{SEPARATORS}]"
)


class Style(NamedTuple):
    """How one whole line is written. In `print` style a bare digit is sou."""

    suit_first: bool = False
    print: bool = False


def is_print_style(text: str) -> bool:
    return bool(_SUITLESS.search(text))


def first_foreign(text: str) -> int | None:
    """The place of the first character that is in no spelling of any tile."""
    found = _FOREIGN.search(text)
    return found.start() if found else None


def read_row(text: str, style: Style) -> list[Tile]:
    """The tiles in the order typed."""
    pattern = _SUIT_FIRST if style.suit_first else _PRINT if style.print else _SUIT_LAST
    plain = _fold_red_marks(text.replace("伍", "五"), style)
    row = []
    position = 0
    while position < len(plain):
        match = pattern.match(plain, position)
        if not match:
            raise _stray(plain[position:], text, style)
        position = match.end()
        if match["whole"]:
            row.append(_WHOLE_TILES[match["whole"]])
        elif match["circled"]:
            row += _numbered(match["circled"], "p")
        elif match["kanji"]:
            row += _numbered(match["kanji"], match["kanji_suit"] or "m")
        elif match["digits"]:
            if not match["suit"] and plain.startswith(("S", "P"), position):
                raise NotationError("notation-suit-or-honor", part=quote(text))
            row += _numbered(match["digits"], match["suit"] or "s")
    return row


def _numbered(numbers: str, suit: str) -> list[Tile]:
    letter = _SUITS[suit.lstrip(SEPARATORS)[0]]
    names = [digit + letter for digit in numbers.translate(_DIGITS) if digit not in SEPARATORS]
    try:
        return [tile(name) for name in names]
    except KeyError as missing:
        raise NotationError("notation-no-such-tile", tile=missing.args[0]) from None


def _fold_red_marks(text: str, style: Style) -> str:
    """Turn each marked five into a zero. An `r` may stand on either side; 赤 prefers to lead."""
    characters = list(text)
    for mark in re.finditer(f"[{_RED_MARKS}]", text):
        place = mark.start()
        before = place - 1
        if before > 0 and text[before] in _SUITS and not style.suit_first:
            before -= 1
        fives = [
            each
            for each in (place + 1, before)
            if 0 <= each < len(text) and characters[each] in _RED_FIVES
        ]
        if not fives:
            raise NotationError("notation-red-without-five", mark=mark[0], part=quote(text))
        if len(fives) > 1 and mark[0] in "rR":
            raise NotationError("notation-red-ambiguous", part=quote(text[before : place + 2]))
        characters[fives[0]] = _RED_FIVES[characters[fives[0]]]
        characters[place] = ""
    return "".join(characters)


def _stray(rest: str, text: str, style: Style) -> NotationError:
    if digits := re.match(_NUMBERS, rest):
        if not style.suit_first:
            return NotationError("notation-no-suit", digits=quote(digits[0]))
    elif not re.match(r".\d", rest):
        return NotationError("notation-no-numbers", suit=rest[0], part=quote(text))
    return NotationError("notation-mixed-order", part=quote(text))
