"""Cut a line into keywords, brackets, spaces, and the text between them."""

import re
import unicodedata
from difflib import get_close_matches
from enum import Enum, auto
from typing import NamedTuple

from bot.riichi.notation.vocabulary import KEYWORDS, WIN_WORDS, Key, Meaning
from bot.riichi.scoring import NotationError

MAX_LENGTH = 500
_MAX_QUOTE = 40


class Mark(Enum):
    TEXT = auto()
    SPACE = auto()
    OPEN = auto()
    CLOSE = auto()


class Token(NamedTuple):
    """`value` is for a key that follows its value, as in `2本場`."""

    meaning: Meaning | Mark
    text: str
    start: int
    value: str = ""


_LOOKALIKES = str.maketrans(
    dict(zip("【】〔〕、・‐–—−", "[][],,----", strict=True))
    # Variation selectors, and the invisible marks that come along with pasted text.
    | dict.fromkeys("\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
)
_DRAGON_AFFIXES = re.compile("[紅红](?=中)|(?<=白)板|(?<=[發发])[財财]")
# A Japanese keyboard's hyphen key gives the long-vowel mark.
_LONG_HYPHEN = re.compile("(?<=[0-9a-zA-Z])ー")
# What comes along with a pasted hand: a quote mark or the command before it, markup around it.
_PASTED = re.compile(
    r"""
    (?: >+[ ] | (?:/\w+[ ])?hand: ) (.+) | ```(?:txt|text)[ ] (.+) ```
    | \*(.+)\* | \|\|(.+)\|\| | "(.+)" | '(.+)' | “(.+)” | 「(.+)」
    """,
    re.VERBOSE,
)
_MEANINGS = {re.sub("[_-]", "", word): meaning for word, meaning in KEYWORDS.items()}
_LATIN_WORDS = [word.replace("_", "-") for word in KEYWORDS if word.isascii()]
_ANY_KEYWORD = "|".join(
    re.escape(word).replace("_", "[ _-]*") for word in sorted(KEYWORDS, key=len, reverse=True)
)
_TOKEN = re.compile(
    rf"""
    (?P<SPACE>[ ]) | (?P<OPEN>[(\[]) | (?P<CLOSE>[)\]])
    | (?P<HONBA>(?<!\d)\d+|[一二三四五六七八九])本[場场](?![ ]?[:=數数])
    | (?P<SEAT>[東东南西北])家
    | (?P<ROUND>[東东南西北])(?:[風风]?[場场圈](?![風风])|[1-4一二三四]局)
    | (?<![^ ,])(?P<value>(?P<count>\d\d?)|east|south|west|north)[ ]?
      (?P<key>(?(count)(?:honba|sticks?|dora(?![ ][^a-z]))|(?:seat|round)(?:[ ]wind)?))
      (?![ ]?[:=]|\w)
    | (?<![^ ,])(?P<w>w)(?:立直|リーチ)
    | (?P<suit>[萬万筒索]子)
    | (?P<keyword>{_ANY_KEYWORD})
    """,
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


def tidy(text: str) -> str:
    """The normalised line, out of any backticks, quotation marks or markup."""
    if len(text) > MAX_LENGTH:
        raise NotationError("notation-too-long", length=len(text), most=MAX_LENGTH)
    line = normalise(text)
    while wrapped := _PASTED.fullmatch(line):
        line = "".join(wrapped.groups("")).strip()
    return line.strip("` ")


def normalise(text: str) -> str:
    """Half-width characters, single spaces, and each dragon as one character."""
    # Circled digits are pin tiles, which NFKC would make into bare digits.
    text = re.sub("[^①-⑨⓪]+", lambda run: unicodedata.normalize("NFKC", run[0]), text)
    text = _LONG_HYPHEN.sub("-", _DRAGON_AFFIXES.sub("", text))
    return " ".join(text.translate(_LOOKALIKES).split())


def tokenise(line: str) -> list[Token]:
    """The tokens of a tidied line. Keywords are matched before tiles."""
    tokens: list[Token] = []
    position = 0
    match = _TOKEN.search(line)
    while match:
        if match["suit"]:
            match = _TOKEN.search(line, match.end())
            continue
        if match["value"] and _awaits_value(tokens, is_count=bool(match["count"])):
            match = _TOKEN.search(line, match.end("value"))
            continue
        if match.start() > position:
            tokens.append(Token(Mark.TEXT, line[position : match.start()], position))
        meaning, value = _interpret(match)
        tokens.append(Token(meaning, match[0], match.start(), value))
        position = match.end()
        match = _TOKEN.search(line, position)
    if position < len(line):
        tokens.append(Token(Mark.TEXT, line[position:], position))
    return tokens


def _awaits_value(tokens: list[Token], *, is_count: bool) -> bool:
    """In `honba 2 sticks 1` or `ron east seat W`, a value belongs to the word before it."""
    said = [token for token in tokens[-4:] if token.text not in " :="]
    if not said or said[-1].value:
        return False
    return isinstance(said[-1].meaning, Key) or (said[-1].meaning in WIN_WORDS and not is_count)


def _interpret(match: re.Match[str]) -> tuple[Meaning | Mark, str]:
    match match.lastgroup:
        case "keyword":
            return _MEANINGS[re.sub("[ _-]", "", match[0]).lower()], ""
        case "key":
            return _MEANINGS[match["key"].lower().split()[0]], match["value"]
        case "w":
            return _MEANINGS["doubleriichi"], ""
        case "HONBA" | "SEAT" | "ROUND" as name:
            return Key[name], match[name]
        case name:
            return Mark[str(name)], ""


def quote(text: str) -> str:
    """The part at fault, short enough for a message, with nothing in it invisible."""
    shown = "".join(each if each.isprintable() else f"U+{ord(each):04X}" for each in text.strip())
    return shown if len(shown) <= _MAX_QUOTE else shown[: _MAX_QUOTE - 1] + "…"


def unreadable(line: str, position: int) -> NotationError:
    """The error for a character that means nothing, quoting the word around it."""
    for word in re.finditer("[A-Za-z]{3,}", line):
        if word.start() <= position < word.end():
            for guess in get_close_matches(word[0].lower(), _LATIN_WORDS, n=1, cutoff=0.8):
                return NotationError("notation-misspelt", word=quote(word[0]), guess=guess)
            return NotationError("notation-unknown-word", word=quote(word[0]))
    part = line[line.rfind(" ", 0, position) + 1 :].split(" ")[0]
    if part.isalpha() and not part.isascii():
        return NotationError("notation-unknown-word", word=quote(part))
    return NotationError("notation-unknown", character=quote(line[position]), part=quote(part))
