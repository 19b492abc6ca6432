"""Read tile notation, in any of the ways that it is written."""

import re
from typing import NamedTuple

from bot.reading.hands.tokens import Mark, Row, Token, compiled, quote
from bot.riichi.scoring import NotationError
from bot.riichi.tiles import Tile, tile, tiles

SEPARATORS = " ,_-"
KANJI = "〇一二三四五六七八九"
RED_MARKS = "rR赤紅红"

_CIRCLED = "⓪①②③④⑤⑥⑦⑧⑨"
_DIGITS = str.maketrans(KANJI + _CIRCLED, "0123456789" * 2)
_CJK_SUITS = dict(zip("萬万筒餅饼索條条", "mmpppsss", strict=True))
SUITS = _CJK_SUITS | dict(zip("mpszhMPSZH", "mpszz" * 2, strict=True))
_UNICODE_TILES = "".join(map(chr, range(0x1F000, 0x1F022)))
WHOLE_TILES = {
    **dict(zip("ESWNPFC", tiles("1234567z"), strict=True)),
    **dict(zip("東东南西北白發発发中", tiles("1123456667z"), strict=True)),
    **dict(zip(_UNICODE_TILES, tiles("1234765z123456789m123456789s123456789p"), strict=True)),
}
NUMERALS = f"0123456789{KANJI}伍{_CIRCLED}"
_NUMBER = re.compile("r?[0-9]")
_RED_FIVES = {"5": "0", "五": "〇", "⑤": "⓪"}
_RED_MARK = re.compile(f"[{RED_MARKS}]")
_OTHER_RED = re.compile("[179一七九①⑦⑨東东南西北ESWN]|[234][r1-7]*[zh]")

_GAP = f"[{SEPARATORS}]*"
_NUMBERS = f"r?[0-9](?:{_GAP}r?[0-9])*"
_NUMERALS = f"r?[{KANJI}](?:{_GAP}r?[{KANJI}])*"
# After kanji or circled digits, or in print style, a capital S or P is an honor.
_CLEAR_SUIT = f"[mpszhMZH{''.join(_CJK_SUITS)}]"
_NEUTRAL = (
    f"(?P<whole>r?[{''.join(WHOLE_TILES)}])|(?P<gap>[{SEPARATORS}])"
    f"|(?P<circled>(?:r?[{_CIRCLED}])+)[p筒餅饼]?"
    f"|(?P<kanji>{_NUMERALS})(?:{_GAP}(?P<kanji_suit>{_CLEAR_SUIT}))?"
    "|(?P<number>[0-9]+)"
)
_SUIT_LAST = f"(?P<digits>{_NUMBERS}){_GAP}(?P<suit>{_CLEAR_SUIT}|[SP])|{_NEUTRAL}"
_SUIT_FIRST = f"(?P<suit>{_CLEAR_SUIT}{_GAP}|[SP])(?P<digits>{_NUMBERS})|{_NEUTRAL}"
# With no suit to end a row, a gap does.
_PRINT = (
    f"(?P<digits>(?:r?[0-9])+)(?P<suit>{_GAP}{_CLEAR_SUIT}|S(?!S)|P(?!P))?|"
    + _NEUTRAL.replace(_NUMERALS, f"(?:r?[{KANJI}])+")
)
_SUITLESS = f"[{_CIRCLED}]|[{KANJI}伍](?![{KANJI}伍{RED_MARKS}{SEPARATORS}]*{_CLEAR_SUIT})"
_LEADING_SUIT = (
    rf"({_CLEAR_SUIT}|[SP])[{RED_MARKS}{SEPARATORS}]*\d|[{NUMERALS}][^/]*{_CLEAR_SUIT}|\d[SP]"
)


class Style(NamedTuple):
    """How one whole line is written. In `print` style a bare digit is sou."""

    suit_first: bool = False
    print: bool = False
    other_reds: bool = False
    """Whether the `r` of `5r7s` goes with the seven."""


def styles_of(texts: list[str], *, other_reds: bool) -> list[Style]:
    """The likelier first. There may be two, since capital S and P are suits or honors."""
    spelled = "/".join(texts)
    styles = [Style(False, bool(re.search(_SUITLESS, spelled)), other_reds)]
    leading = re.search(_LEADING_SUIT, spelled)
    if leading and leading[1]:
        styles.insert(leading[1] in "SP", Style(True, False, other_reds))
    return styles


def read_text(text: Token, style: Style) -> list[Token]:
    """The tiles between one gap and the next, and the numbers that have no suit."""
    if re.fullmatch(rf"\d+ ?{_CLEAR_SUIT}", text.text):
        # Alone between words, as in `ron 4s`, it has one reading whatever the line's style.
        style = style._replace(suit_first=False)
    pattern = compiled(_SUIT_FIRST if style.suit_first else _PRINT if style.print else _SUIT_LAST)
    plain = _fold_red_marks(text.text.replace("伍", "五"), style)
    tokens: list[Token] = []
    before, position = text.before, 0
    while match := pattern.match(plain, position):
        position = match.end()
        if match["number"]:
            tokens.append(Token(Mark.NUMBER, match[0], before, number=int(match[0])))
        elif not match["gap"]:
            if before or not tokens or tokens[-1].means(Mark.NUMBER):
                tokens.append(Token(Mark.TILES, "", before))
            _extend(tokens[-1], match, _tiles(match, text.text))
        before = before + match[0] if match["gap"] else ""
    if rest := plain[position:]:
        reason = "notation-mixed-order" if re.match(r".\d", rest) else "notation-no-numbers"
        raise NotationError(reason, suit=rest[0], part=quote(text.text))
    return tokens


def _extend(block: Token, match: re.Match[str], row: Row) -> None:
    """The three of `中中中` are one group."""
    if match["whole"] and block.groups and {e.kind for e in block.groups[-1]} == {row[0].kind}:
        block.groups, row = block.groups[:-1], block.groups[-1] + row
    block.groups, block.text = (*block.groups, row), block.text + match[0]


def _tiles(match: re.Match[str], text: str) -> Row:
    if whole := match["whole"]:
        return (Tile(WHOLE_TILES[whole[-1]].kind, plain=not whole[1:]),)
    if match["circled"]:
        return numbered(match["circled"], "p")
    if match["kanji"]:
        return numbered(match["kanji"], match["kanji_suit"] or "m")
    if not match["suit"] and match.string.startswith(("S", "P"), match.end()):
        raise NotationError("notation-suit-or-honor", part=quote(text))
    return numbered(match["digits"], match["suit"] or "s")


def numbered(numbers: str, suit: str) -> Row:
    letter = SUITS[suit.lstrip(SEPARATORS)[0]]
    try:
        return tuple(tile(each + letter) for each in _NUMBER.findall(numbers.translate(_DIGITS)))
    except KeyError as missing:
        raise NotationError("notation-no-such-tile", tile=missing.args[0]) from None


def _fold_red_marks(text: str, style: Style) -> str:
    """Turn each marked five into a zero, and the mark before any other red tile into `r`.

    Beside a five, an `r` may stand on either side; 赤 prefers to lead.
    """
    characters = list(text)
    for mark in _RED_MARK.finditer(text):
        place = mark.start()
        before = place - 1
        if before > 0 and text[before] in SUITS and not style.suit_first:
            before -= 1
        fives = [
            each
            for each in (place + 1, before)
            if 0 <= each < len(text) and characters[each] in _RED_FIVES
        ]
        if _OTHER_RED.match(text, place + 1) and (style.other_reds or not fives):
            characters[place] = "r"
            continue
        if not fives:
            raise NotationError("notation-red-without-five", mark=mark[0], part=quote(text))
        if len(fives) > 1 and mark[0] in "rR":
            raise NotationError("notation-red-ambiguous", part=quote(text[before : place + 2]))
        characters[fives[0]] = _RED_FIVES[characters[fives[0]]]
        characters[place] = ""
    return "".join(characters)
