"""The grammar of melds: brackets, call words, and sets named by one tile."""

import re

from bot.reading.hands.lexicon import fold
from bot.reading.hands.sentence import Sentence
from bot.reading.hands.tokens import Gap, Mark, Row, Token
from bot.reading.hands.vocabulary import (
    BONUS_KEYS,
    CALL_WORDS,
    GIVERS,
    TAKE_TILES,
    WIN_WORDS,
    Word,
)
from bot.riichi.hand import HAND_SIZE, MeldType, meld_type
from bot.riichi.tiles import COPIES, FIVES, HONORS, Tile, spell

_CLOSERS = {"(": ")", "[": "]"}
_KANS = (MeldType.OPEN_KAN, MeldType.CLOSED_KAN, Word.KAN, Word.CLOSED)
_PLURALS = frozenset({"melds", "calls", "pons", "pungs", "chis", "chows", "kans", "kongs"})
_MOST_MELDS = 4


def read_brackets(sentence: Sentence) -> None:
    """Around tiles they make a meld. Around words they are an aside."""
    # The last to open comes first, so a meld within an aside is read before the aside.
    for opening in reversed([*sentence.each(Mark.OPENING)]):
        rest = sentence.tokens[sentence.tokens.index(opening) + 1 :]
        closing = next((each for each in rest if each.means(Mark.CLOSING)), rest[-1])
        inside = rest[: rest.index(closing)]
        if closing.text != _CLOSERS[opening.text]:
            part = opening.text + "".join(each.before + each.text for each in inside)
            sentence.doubt("notation-unclosed", part=part, bracket=_CLOSERS[opening.text])
            inside = [each for each in inside[:1] if _is_set(each)]
        elif not inside:
            sentence.doubt("notation-misplaced", word=opening.text + closing.text)
        elif any(e.means(*BONUS_KEYS) for e in inside) and sentence.left(opening).means(
            Mark.NUMBER
        ):
            # `ドラ3(赤1)` may be three in all.
            sentence.doubt("notation-misplaced", word="".join(each.text for each in inside))
        held = sum(len(each.tiles) for each in inside)
        if closing.text:
            sentence.drop(closing)
        if 1 < held < HAND_SIZE and all(each.is_loose for each in inside):
            _bracketed_meld(sentence, opening, inside)
        else:
            sentence.drop(opening)
    for closing in sentence.each(Mark.CLOSING):
        sentence.doubt("notation-unopened", part=sentence.left(closing).text + closing.text)
        sentence.drop(closing)


def _bracketed_meld(sentence: Sentence, meld: Token, inside: list[Token]) -> None:
    for each in inside:
        sentence.absorb(meld, each)
    is_square = meld.text == "["
    meld.meaning = MeldType.CLOSED_KAN if is_square else Word.OPEN
    for word in (sentence.right(meld), sentence.left(meld)):
        if word.means(*CALL_WORDS) and not word.groups and not sentence.right(word).is_loose:
            if is_square and not word.means(Word.KAN, Word.CLOSED, MeldType.CLOSED_KAN):
                sentence.doubt("notation-open-or-closed", word=word.text, tiles=spell(meld.tiles))
            if not word.means(Word.KAN, Word.CLOSED):
                meld.meaning = word.meaning
            if is_square or not word.means(Word.CLOSED):
                sentence.drop(word)
            return


def read_listed_melds(sentence: Sentence) -> None:
    """Every set after a `#` is a meld, and so is every set after the tile of `hand+tile+meld`."""
    has_won = False
    for sign in sentence.each(Word.MELDS, Word.PLUS):
        meld = sentence.right(sign)
        if sign.means(Word.PLUS) and meld.is_single:
            has_won = True
            continue
        is_extra = meld.means(Word.VALUE) and meld.text.isdecimal()
        if is_extra or (sign.means(Word.MELDS) and not meld.is_loose):
            sentence.misplaced(sign)
        while (has_won or sign.means(Word.MELDS)) and _is_set(meld := _split(sentence, meld)):
            meld.meaning = Word.OPEN
            if len(meld.tiles) == COPIES and sign.means(Word.PLUS):
                meld.meaning = Word.KAN
            elif len(meld.tiles) == COPIES and meld.text[-1].isupper():
                meld.meaning = MeldType.CLOSED_KAN
            meld = sentence.right(meld)
        sign.before += sign.text
        sentence.drop(sign)


def read_repeats(sentence: Sentence) -> None:
    """`chun x3`, `a pair of 5m`, `中の暗刻`."""
    for times in sentence.each(Word.TIMES):
        left, right = sentence.left(times), sentence.right(times)
        if right.means(Mark.NUMBER) and is_listed(sentence, left) and left.wind is None:
            _repeat(sentence, left, right)
            sentence.drop(times)
        elif right.means(Mark.NUMBER) or left.means(Mark.NUMBER):
            if right.means(Mark.NUMBER) and left.wind is not None:
                sentence.right(right).before = "枚" + sentence.right(right).before
            sentence.drop(times)
    words = [*sentence.each(Word.PAIR, Word.TRIPLET)]
    for word, single in sentence.bind(words, lambda word, each: is_listed(sentence, each)):
        single.groups = (_copies(single.tiles[0], 2 if word.means(Word.PAIR) else 3),)
        single.number = len(single.tiles)
        sentence.drop(word)
    for word in sentence.each(Word.PAIR, Word.TRIPLET):
        if not (sentence.left(word).is_loose or sentence.right(word).is_loose):
            sentence.misplaced(word)


def read_counted_tiles(sentence: Sentence) -> None:
    """`發3枚`, `三张白`, `three red dragons`."""
    for count in sentence.each(Mark.NUMBER):
        left, named = sentence.left(count), sentence.right(count)
        leads = named.is_loose and fold(named.before) in ("張", "個")
        if has_counter(sentence, count) and not leads and is_listed(sentence, left):
            _repeat(sentence, left, count)
        elif named.is_loose and len(named.groups[0]) == 1 and not count.groups:
            is_by_name = named.is_single and re.search("[a-z]{3}|[ァ-ン]", named.text)
            if leads or (is_by_name and named.gap is not Gap.PAUSE):
                _repeat(sentence, named, count)


def has_counter(sentence: Sentence, number: Token) -> bool:
    return fold(sentence.right(number).before).startswith(("枚", "つ", "張", "個"))


def is_listed(sentence: Sentence, token: Token) -> bool:
    """Whether this is one tile of the hand, and not the value of the word before it."""
    word = sentence.left(token)
    return token.is_single and (bool(word.groups) or not word.means(*TAKE_TILES))


def _repeat(sentence: Sentence, named: Token, count: Token) -> None:
    if count.number is not None and 1 <= count.number <= COPIES:
        named.groups = (_copies(named.tiles[0], count.number), *named.groups[1:])
        named.number = count.number
        sentence.drop(count)


def _copies(named: Tile, count: int) -> Row:
    """Only the one is red."""
    return (named, *[Tile(named.kind)] * (count - 1))


def read_calls(sentence: Sentence) -> None:
    _read_face_down_kans(sentence)
    words = [each for each in sentence.each(*CALL_WORDS) if not each.groups]
    for word in words:
        _expose(sentence, word)
    for word, value in sentence.bind(words, _makes_meld):
        other, rival = sentence.left(word), sentence.right(value)
        is_wanted = value.is_single or (rival in words and not _is_set(sentence.right(rival)))
        if is_wanted and not value.after_sign and other is not value and _makes_meld(word, other):
            value = sentence.pick("notation-which-tiles", word.text, value, other)
        if value in sentence.tokens:
            is_prefix = value is sentence.right(word)
            sentence.absorb(word, _filled_out(word, value))
            _take_more(sentence, word, is_prefix=is_prefix)
    for word in words:
        value = sentence.right(word)
        if word.groups or word.means(Word.OPEN):
            continue
        if word.means(Word.CLOSED):
            word.meaning = (
                Word.VALUE if value.is_loose and value.gap is not Gap.PAUSE else Word.CLOSED
            )
        elif value.is_loose and len(value.tiles) <= COPIES:
            # It is for `check_possible` to say what is wrong with these tiles.
            sentence.absorb(word, value)
        else:
            sentence.doubt("notation-needs-tiles", word=word.text)


def _read_face_down_kans(sentence: Sentence) -> None:
    """`0990p` is a closed kan with its ends turned over, if not two red fives. So is `,m9999`."""
    for token in sentence.each(Mark.TILES):
        row = token.tiles
        if len(row) != COPIES:
            continue
        if _is_set(token) and re.match(r",[mpsz]\d+$", token.before + token.text):
            if sentence.pick("notation-face-down", token.text, True, False):
                token.meaning = MeldType.CLOSED_KAN
            token.number = COPIES
        elif row == row[::-1] and row[0].red and not row[1].red and row[0].kind in FIVES:
            kans = [(row[1],) * COPIES] if row[0].suit == row[1].suit else []
            kans += [_copies(row[0], COPIES)] if row[0].kind == row[1].kind else []
            if kan := sentence.pick("notation-face-down", token.text, *kans, None):
                token.meaning, token.groups = MeldType.CLOSED_KAN, (kan,)


def _is_set(token: Token) -> bool:
    return token.is_loose and meld_type(token.tiles) is not None


def _split(sentence: Sentence, block: Token) -> Token:
    """Part a row into its suits, and give the first."""
    if not block.is_loose or len(block.groups) == 1 or _is_set(block):
        return block
    pieces = [Token(Mark.TILES, spell(group), groups=(group,)) for group in block.groups]
    pieces[0].before = block.before
    sentence.replace(block, *pieces)
    return pieces[0]


def _expose(sentence: Sentence, word: Token) -> None:
    """Make one token of the meld beside a word, whether it was typed in pieces or in a row."""
    for step in (sentence.right, sentence.left):
        if step == sentence.right or word.gap is Gap.NONE:
            _split(sentence, step(word))
        pieces = [step(word)]
        while pieces[-1].is_loose and len(pieces) <= COPIES:
            pieces.append(step(pieces[-1]))
        for count in range(len(pieces) - 1, 1, -1):
            if _is_meld(word, sum((piece.tiles for piece in pieces[:count]), ())):
                for piece in pieces[1:count]:
                    sentence.absorb(pieces[0], piece)
                break


def _is_meld(word: Token, row: Row) -> bool:
    shape = meld_type(row)
    if word.means(Word.OPEN):
        return shape is not None
    return shape is (MeldType.OPEN_KAN if word.means(*_KANS) else word.meaning)


def _makes_meld(word: Token, value: Token) -> bool:
    if value.is_single:
        is_honor = value.tiles[0].kind in HONORS
        return is_honor if word.means(Word.OPEN) else not word.means(MeldType.CHI, Word.CLOSED)
    return value.is_loose and _is_meld(word, value.tiles)


def _filled_out(word: Token, value: Token) -> Token:
    """A pon or a kan may be named by one of its tiles."""
    if value.is_single:
        value.groups = (_copies(value.tiles[0], COPIES if word.means(*_KANS) else 3),)
    return value


def _take_more(sentence: Sentence, word: Token, *, is_prefix: bool) -> None:
    """In `pon 333s 444s` or `7pと9sをポン`, the other set may be called too."""
    step = sentence.right if is_prefix else sentence.left
    more = [word]
    while len(more) < _MOST_MELDS and _makes_meld(word, value := step(more[-1])):
        link, owner = sentence.later(more[-1], value), sentence.right(value)
        has_own_word = owner.means(*CALL_WORDS) and not owner.groups
        if is_prefix and has_own_word and not sentence.right(owner).is_loose:
            break
        is_listed_with = link.after_words or link.before in (",", "&")
        if not (is_listed_with or (is_prefix and (value.before or not value.is_single))):
            break
        more.append(value)
    counts = [*range(len(more))]
    if more[1:] and not more[1].is_single:
        counts = counts[word.text.lower() in _PLURALS :][::-1]
    part = " ".join([word.text, *(spell(each.tiles) for each in more)])
    for meld in more[1 : sentence.pick("notation-how-many-calls", part, *counts) + 1]:
        _filled_out(word, meld).meaning = word.meaning


def doubt_unmarked_melds(sentence: Sentence) -> None:
    """Other programs take sets for melds where they stand apart from the rest of the hand."""
    for giver in sentence.each(*GIVERS):
        called, following = sentence.left(giver), sentence.right(giver)
        is_of_win = following.means(*WIN_WORDS) and following.gap is not Gap.PAUSE
        if _is_set(called) and (giver.after_words or not is_of_win):
            is_called = sentence.pick("notation-set-apart", called.text, True, False)
            called.meaning = Word.OPEN if is_called else Mark.TILES
    blocks = [
        each for each in sentence.tokens if each.is_loose and not (each.is_single or each.number)
    ]
    if sum(len(each.tiles) for each in sentence.tokens) < HAND_SIZE:
        return
    if len(blocks) == 2 and "|" in blocks[1].before and _is_set(blocks[0]):
        _ask_if_called(sentence, blocks[:1])
        return
    gaps = set()
    for place, block in enumerate(blocks[1:], 1):
        gap, last = block.before, blocks[place - 1]
        if not (sentence.left(block).is_loose or sentence.left(block).means(*CALL_WORDS)):
            gap = "after a word"
        is_by_suit = len(last.groups) == 1 and last.tiles[0].suit != block.tiles[0].suit
        is_spacing = gap in (" ", "-", "_") and (is_by_suit or len(last.tiles) <= COPIES)
        is_apart = gap and gap not in gaps and not is_spacing
        if is_apart and len(blocks) - place <= _MOST_MELDS:
            rest = blocks[place:]
            if all(meld_type(group) for each in rest for group in _sets_of(each)):
                _ask_if_called(sentence, rest)
                return
        gaps.add(gap)


def _sets_of(block: Token) -> tuple[Row, ...]:
    return (block.tiles,) if _is_set(block) else block.groups


def _ask_if_called(sentence: Sentence, blocks: list[Token]) -> None:
    is_likely = blocks[0].before != " " or blocks[0].text[0].isdecimal()
    part = " ".join(each.text for each in blocks)
    if sentence.pick("notation-set-apart", part, is_likely, not is_likely):
        for block in blocks:
            kinds = {3: Word.OPEN, COPIES: Word.KAN}
            melds = (
                Token(kinds[len(row)], f"({spell(row)})", " ", (row,)) for row in _sets_of(block)
            )
            sentence.replace(block, *melds)
