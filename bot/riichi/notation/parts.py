"""Pair each keyword with the text that belongs to it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bot.riichi.hand import MeldType
from bot.riichi.notation.spelling import SEPARATORS
from bot.riichi.notation.tokens import Mark, Token, quote
from bot.riichi.notation.vocabulary import WIN_WORDS, Key, Meaning, Word
from bot.riichi.scoring import NotationError

_CLOSERS = {"(": ")", "[": "]"}


class Bare(Enum):
    """Tiles that no keyword introduces."""

    CONCEALED = auto()
    OPEN_MELD = auto()


class Part(NamedTuple):
    """`word` is the keyword as typed, and `value` the text after it, which begins at `start`."""

    meaning: Meaning | Bare
    word: str = ""
    value: str = ""
    start: int = 0


def split_parts(line: str, tokens: list[Token]) -> Iterator[Part]:
    rest = tokens[::-1]
    while rest:
        meaning = rest[-1].meaning
        if meaning in (Mark.TEXT, Mark.SPACE):
            text = _take_text(rest)
            if text.value.strip(SEPARATORS):
                yield text
        elif isinstance(meaning, Mark):
            yield _take_bracket(line, rest)
        else:
            yield _take_keyword(line, meaning, rest)


def _take_text(rest: list[Token]) -> Part:
    """Everything up to the next keyword or bracket, spaces included."""
    start, text = rest[-1].start if rest else 0, ""
    while rest and rest[-1].meaning in (Mark.TEXT, Mark.SPACE):
        text += rest.pop().text
    return Part(Bare.CONCEALED, value=text, start=start)


def _take_bracket(line: str, rest: list[Token]) -> Part:
    opening = rest.pop()
    if opening.meaning is Mark.CLOSE:
        word = line[: opening.start + 1].rsplit(" ", 1)[-1]
        raise NotationError("notation-unopened", part=quote(word))
    inside = _take_text(rest)
    closer = _CLOSERS[opening.text]
    if rest and not isinstance(rest[-1].meaning, Mark) and not inside.value.strip():
        raise NotationError("notation-word-in-brackets", word=quote(rest[-1].text))
    if not rest or rest.pop().text != closer:
        part = quote(opening.text + inside.value)
        raise NotationError("notation-unclosed", part=part, bracket=closer)
    meaning = Bare.OPEN_MELD if closer == ")" else MeldType.CLOSED_KAN
    return Part(meaning, opening.text + closer, inside.value, inside.start)


def _take_keyword(line: str, meaning: Meaning, rest: list[Token]) -> Part:
    keyword = rest.pop()
    is_call = isinstance(meaning, MeldType) or meaning is Word.KAN
    if keyword.value or not (is_call or isinstance(meaning, Key) or meaning in WIN_WORDS):
        return Part(meaning, keyword.text, keyword.value, keyword.start)
    while rest and (rest[-1].meaning is Mark.SPACE or rest[-1].text in ":="):
        rest.pop()
    if is_call and rest and rest[-1].meaning is Mark.OPEN:
        meld = _take_bracket(line, rest)
        if meld.meaning is Bare.OPEN_MELD:
            return meld._replace(meaning=meaning)
        if meaning in (Word.KAN, MeldType.CLOSED_KAN):
            return meld
        raise NotationError("notation-open-or-closed", word=keyword.text, tiles=quote(meld.value))
    if not rest or rest[-1].meaning is not Mark.TEXT:
        return Part(meaning, keyword.text)
    text = rest.pop()
    sign = text.text[0] in ":="
    return Part(meaning, keyword.text, text.text[sign:].rstrip(SEPARATORS), text.start + sign)
