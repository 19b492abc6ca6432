"""A line made tidy, and the pieces that it is cut into."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import TypeAlias
from urllib.parse import unquote

from bot.reading.hands.vocabulary import HONOR_NAMES, TAKE_TILES, Meaning
from bot.riichi.hand import meld_type
from bot.riichi.scoring import NotationError
from bot.riichi.tiles import COPIES, HONORS, WINDS, Tile, Wind, tiles

MAX_LENGTH = 500
_MAX_MARKED_UP = 2000
"""Before emojis and links are cut down to the tiles that they stand for."""
_MAX_QUOTE = 40
_PAUSE = re.compile("[,;.?!。]")

Row: TypeAlias = tuple[Tile, ...]
compiled = cache(re.compile)
"""For patterns that are used often, but not by every run."""


class Mark(Enum):
    """What a token is, when it is no word."""

    TEXT = auto()
    """Tile notation, yet to be read."""
    TILES = auto()
    NUMBER = auto()
    OPENING = auto()
    CLOSING = auto()


@dataclass(slots=True, eq=False)
class Token:
    """`before` is what lies between it and the last token: punctuation, and words passed over."""

    meaning: Meaning | Mark
    text: str
    before: str = ""
    groups: tuple[Row, ...] = ()
    """Its tiles, a suit or an honor at a time."""
    number: int | None = None
    left: "Token" = field(init=False, repr=False)
    right: "Token" = field(init=False, repr=False)

    def means(self, *meanings: Meaning | Mark) -> bool:
        return self.meaning in meanings

    def later(self, neighbour: "Token") -> "Token":
        """The one of the two whose `before` lies between them."""
        return neighbour if neighbour is self.right else self

    def is_near(self, neighbour: "Token") -> bool:
        return not _PAUSE.search(self.later(neighbour).before)

    def row(self, neighbour: "Token", fits: Callable[["Token"], object]) -> list["Token"]:
        """That neighbour and those beyond it, for as long as they fit. Four at most."""
        row: list[Token] = []
        each = neighbour
        while len(row) < COPIES and fits(each):
            row.append(each)
            each = each.right if neighbour is self.right else each.left
        return row

    @property
    def tiles(self) -> Row:
        return sum(self.groups, ())

    @property
    def is_glued(self) -> bool:
        """Whether no space or pause parts it from the last token."""
        return self.after_sign or (" " not in self.before and self.is_near(self.left))

    @property
    def after_sign(self) -> bool:
        return self.before.strip() in (":", "=")

    @property
    def after_words(self) -> bool:
        return any(map(str.isalpha, self.before))

    @property
    def is_loose(self) -> bool:
        """Whether it is tiles that no word or bracket has yet claimed."""
        return bool(self.groups) and self.meaning in (Mark.TILES, Mark.NUMBER)

    @property
    def is_single(self) -> bool:
        return len(self.groups) == 1 and len(self.groups[0]) == 1 and self.is_loose

    @property
    def is_listed(self) -> bool:
        """Whether it is one tile of the hand, and not the value of the word before it."""
        return self.is_single and (bool(self.left.groups) or not self.left.means(*TAKE_TILES))

    @property
    def is_honor(self) -> bool:
        return self.is_single and self.tiles[0].kind in HONORS

    @property
    def is_set(self) -> bool:
        return self.is_loose and meld_type(self.tiles) is not None

    @property
    def has_counter(self) -> bool:
        return self.text[0] in "x×*" or self.right.before.startswith(tuple("枚つ張张個个"))

    @property
    def wind(self) -> Wind | None:
        is_wind = self.is_single and self.tiles[0].kind in WINDS
        return Wind(self.tiles[0].number - 1) if is_wind else None


_LOOKALIKES = str.maketrans(
    dict(zip("【】〔〕{}、・‐–—−", "[][](),,----", strict=True))
    # Variation selectors, and the invisible marks that come along with pasted text.
    | dict.fromkeys("\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
)
_EMOJI = re.compile(r"<a?:(\w{2,32}):\d+>|(?<![A-Za-z0-9]):(\w{2,32}):", re.ASCII)
_EMOJI_TILE = re.compile(
    r"(?:.*_|mj|tile)?(?P<red>r|aka|red)?_?"
    r"(?:(?P<n>\d)(?P<s>[mpsz])(?:an|in|ou)?|(?P<suit>[mpsz])(?:an|in|ou)?_?(?P<number>\d))"
    r"_?(?P<red_after>r|aka|red|dora)?(?:_indexed)?"
)
_LINK = re.compile(r"<(?:@[!&]?|#)\d+>|(?:\[\w*\]\()?<?(?:https?://|tenhou\.net/)[!-~]+")
_TENHOU_HAND = re.compile(r"tenhou\.net/2/?\?(?:.*&)?[qp]=([^&#>|*`)]+)")
# Other programs mark the called tile. A word with its suit first is taken whole, as `m123-p456` is.
_MARKED_MELD = re.compile(
    r"(?<![^ ,])(?:([mpsz]\d{2,4}[-=+]\d{0,2}|[mpsz]\d[-=+]\d\d)(?![^ ,])(?!(?<=\+) [mpsz]\d\b)"
    r"""|[mpszMPSZ]\d[^ ,]*)|(?<!\d)(?<!\d[-*'"])(?!\d+[mpsz](?![*']))(?!(?:\d-){2,}\d[mpsz])"""
    r"""(\*?\d(?:[-*'"]{0,2}\d){2,3}[-*'"]?[mpsz](?![a-z]{2}(?<!ro))(?:[*'](?![^ ,]))?)"""
)
_RESPELLINGS = {
    "[紅红](?=中)|[青綠绿](?=[發发])|(?<=白)[板皮]|(?<=[發发])[財财]": "",
    # A Japanese keyboard's hyphen key gives the long-vowel mark.
    "ー(?<=[0-9a-zA-Z]ー)": "-",
    "🀫([🀀-🀡])\\1🀫": r"[\1\1\1\1]",
    # Markup, quotation marks and a pasted command
    r"(?:\s|```(?:txt|text)?|`|\|\||(?<!\d)\*\*+|\*\*+(?!\d))+": " ",
    r"(?<![^ ])(?:\*([^*]+)\*|'(.+?)')(?!\w)": r"\1\2",
    r"^ ?(?:>+ )?(?:(?:/\w+ )?hand:)?": "",
    # <777z>
    r"<(\d{3,4}[mpsz])>": r"(\1)",
    # 77(7)z
    r"(?<=\d)\((\d)\)(?=\d*[mpsz])|\((\d)\)(?=\d+[mpsz])": r"\1\2*",
    # x99xm and 0110z, whose ends can only be face down
    r"(?<!\w)(?:x(?=..x)|0(?=..0z))([1-9])\1[x0]([mpsz])": r"[\1\1\1\1\2]",
    # 万:123
    r"(?<![^ ,])([萬万筒餅饼索條条]):": r"\1",
    # 2.3.4m
    r"(?<=\d)[.·](?=\d(?:[.·]\d)*[mpsz]\b)": ",",
    # 2nd honba
    r"(?<=\d)(?:st|nd|rd|th)(?= honba| repeat)": "",
    r"(?<![\d,])(\d),?000 on the table": r"sticks:\1",
    r"(供託|供托|sticks?)[ :]*(\d),?000(?!\d)": r"\1:\2",
    # 123w, 789so and 123/456m
    r"w(?<=\dw)(?![a-z立リ東南])": "m",
    r"so(?<=\dso)(?![a-z])": "s",
    r"/(?<=\d/)(?<!00/)(?=\d)": "-",
    # e1, the round
    r"(?<![^ ,(])[eE](?=[1-4](?:-\d)?(?![^ ,.)]))": "east ",
    # s4=, the tile of a ron, and m23455p567s236784*
    r"(?<![^ ,])([mpsz])(\d)[-=+](?![^ ,])(?!(?<=\+) [mpsz]\d\b)": r"ron ⟨\2\1⟩",
    r"(?<![^ ,])([mpsz]\d[\dmpsz]*\d)\*(?![ :]*\d)": r"\1 riichi ",
    r"(?i)\briichi (?=sticks?:\d)": "riichi, ",
    # The katakana looks just like the numeral.
    "ニ(?<!コニ)(?![コンッュャョー])": "二",
}


def tidy(text: str) -> str:
    """The line in half-width characters and single spaces, with no markup left in it."""
    line = text
    if len(text) <= _MAX_MARKED_UP:
        line = _LINK.sub(_linked_tiles, _EMOJI.sub(_emoji_text, text))
    if len(line) <= MAX_LENGTH:
        # Circled digits are pin tiles, which NFKC would make into bare digits.
        line = re.sub("[^①-⑨⓪]+", lambda run: unicodedata.normalize("NFKC", run[0]), line)
    if len(line) > MAX_LENGTH:
        raise NotationError("notation-too-long", length=max(len(text), len(line)), most=MAX_LENGTH)
    line = line.translate(_LOOKALIKES)
    for spelling, plainer in _RESPELLINGS.items():
        line = compiled(spelling).sub(plainer, line)
    return " ".join(_MARKED_MELD.sub(_in_brackets, line).split())


def _in_brackets(marked: re.Match[str]) -> str:
    """`z777-`, `s6-78` or `77*7z`, if it is a meld. These brackets set no style for the line."""
    row = re.sub(r"\D", "", marked[0]) + re.sub("[^mpsz]", "", marked[0])
    is_meld = marked.lastindex and not re.search("[089].*z", row) and meld_type(tiles(row))
    return f"⟨{row}⟩" if is_meld else marked[0]


def _emoji_text(emoji: re.Match[str]) -> str:
    """A tile's emoji is the tile. Any other is its name, which has to be understood like a word."""
    name = (emoji[1] or emoji[2]).lower()
    if found := _EMOJI_TILE.fullmatch(name):
        number, suit = found["n"] or found["number"], found["s"] or found["suit"]
        if found["red"] or found["red_after"]:
            number = "0" if number == "5" else f"r{number}"
        return number + suit
    honor = re.sub(r"^(?:mj|tile|mahjong)_?", "", name) or "chun"
    return str(Tile(HONOR_NAMES[honor])) if honor in HONOR_NAMES else f" :{name}: "


def _linked_tiles(link: re.Match[str]) -> str:
    found = _TENHOU_HAND.search(link[0])
    return f" {unquote(found[1])} " if found else " "


def quote(text: str) -> str:
    """The part at fault, short enough for a message, with nothing in it invisible."""
    shown = "".join(each if each.isprintable() else f"U+{ord(each):04X}" for each in text.strip())
    return shown if len(shown) <= _MAX_QUOTE else shown[: _MAX_QUOTE - 1] + "…"
