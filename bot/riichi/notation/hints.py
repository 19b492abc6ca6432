"""Everyday words that bear on the score in some lines, and are small talk in the rest."""

import re

from bot.riichi.hand import Condition
from bot.riichi.notation.sentence import Sentence
from bot.riichi.notation.spelling import meld_type
from bot.riichi.notation.tokens import Gap, Mark, Token, quote
from bot.riichi.notation.vocabulary import DEAL_IN_WORDS, WIN_WORDS, Fact, Hint, Key, Word
from bot.riichi.scoring import NotationError

_SAY_HOW = (Word.RON, Word.TSUMO, Word.DREW, *DEAL_IN_WORDS)
_FIRST_TURN_YAKU = (
    Condition.DOUBLE_RIICHI,
    Condition.IPPATSU,
    Condition.TENHOU,
    Condition.CHIIHOU,
    Condition.RENHOU,
)


def read_hints(sentence: Sentence) -> None:
    for word in sentence.each(Hint.TSUMO):
        is_open = not sentence.has(*_SAY_HOW)
        if is_open and sentence.pick("notation-tsumo-or-not", word.text, True, False):
            word.meaning = Word.TSUMO
    for word in sentence.each(Hint.LAST_TILE):
        is_open = not sentence.has(Condition.HAITEI, Condition.HOUTEI)
        if sentence.right(word).is_single and not sentence.has(*WIN_WORDS, *DEAL_IN_WORDS):
            word.meaning = Word.WIN
        elif is_open and sentence.pick("notation-last-or-not", word.text, True, False):
            word.meaning = Word.LAST_TILE
    for word in sentence.each(Hint.FIRST_TURN):
        if not sentence.has(*_FIRST_TURN_YAKU):
            raise NotationError("notation-first-turn", part=quote(word.text))
    for word in sentence.each(Hint.CALL):
        _read_claim(sentence, word)
    for word in sentence.each(Hint.STICKS):
        _read_pot(sentence, word)
    for word in sentence.each(*Hint):
        word.before += word.text
        sentence.drop(word)
    _read_drawn_tile(sentence)


def _read_claim(sentence: Sentence, word: Token) -> None:
    """A set is claimed in a call, and one tile for the win."""
    following = sentence.right(word)
    claimed = following if following.is_loose else sentence.left(word)
    is_near = claimed.is_loose and sentence.gap(word, claimed) is not Gap.PAUSE
    if is_near and meld_type(claimed.tiles):
        is_clear = claimed is following and word.text.lower().startswith("claim")
        part = f"{word.text} {claimed.text}"
        if is_clear or sentence.pick("notation-how-many-calls", part, True, False):
            word.meaning = Word.OPEN


def _read_pot(sentence: Sentence, word: Token) -> None:
    """The 2000 of "2000 on the table" is no guess at the hand."""
    for points in (sentence.left(word), sentence.right(word)):
        is_sticks = points.means(Word.GUESS) and re.fullmatch(r"\d,?000", points.text)
        if is_sticks and sentence.gap(word, points) is not Gap.PAUSE:
            if not sentence.has(Key.STICKS):
                points.meaning = Fact(Key.STICKS, int(points.text[0]))
            return


def _read_drawn_tile(sentence: Sentence) -> None:
    """In `嶺上開花4s`, the yaku stands where "tsumo" would."""
    for word in sentence.each(Condition.HAITEI, Condition.RINSHAN):
        drawn = sentence.right(word)
        has_tile = drawn.means(Mark.TILES) and drawn.is_single and drawn.gap is not Gap.PAUSE
        is_denied = sentence.left(word).means(Word.NO)
        if has_tile and not is_denied and not sentence.has(*WIN_WORDS, *DEAL_IN_WORDS):
            sentence.replace(word, [word, Token(Word.TSUMO, word.text)])
