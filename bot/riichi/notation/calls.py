"""The grammar of melds: brackets, call words, and sets named by one tile."""

import re

from bot.riichi.hand import HAND_SIZE, MeldType
from bot.riichi.notation.lexicon import fold
from bot.riichi.notation.sentence import Sentence, misplaced
from bot.riichi.notation.spelling import meld_type
from bot.riichi.notation.tokens import Gap, Mark, Row, Token, quote
from bot.riichi.notation.vocabulary import CALL_WORDS, WIN_WORDS, Key, Word
from bot.riichi.scoring import NotationError
from bot.riichi.tiles import COPIES, FIVES, HONORS, Tile, spell

_CLOSERS = {"(": ")", "[": "]"}
_KANS = (MeldType.OPEN_KAN, MeldType.CLOSED_KAN, Word.KAN, Word.CLOSED)
_PLURALS = frozenset({"melds", "calls", "pons", "pungs", "chis", "chows", "kans", "kongs"})
_ANDS = frozenset({"and", "と", "跟", "與", "与"})


def read_brackets(sentence: Sentence) -> None:
    """Around tiles they make a meld. Around words they are an aside."""
    # The last to open comes first, so a meld within an aside is read before the aside.
    for opening in reversed([*sentence.each(Mark.OPENING)]):
        inside = [sentence.right(opening)]
        while inside[-1].text and not inside[-1].means(Mark.CLOSING):
            inside.append(sentence.right(inside[-1]))
        closing = inside.pop()
        if closing.text != _CLOSERS[opening.text]:
            part = opening.text + "".join(each.before + each.text for each in inside)
            raise NotationError(
                "notation-unclosed", part=quote(part), bracket=_CLOSERS[opening.text]
            )
        if not inside and not closing.filler:
            raise NotationError("notation-needs-tiles", word=opening.text + closing.text)
        if _holds_meld(sentence, opening, inside):
            sentence.tokens.remove(closing)
            _bracketed_meld(sentence, opening, inside)
        else:
            sentence.drop(opening)
            sentence.drop(closing)
    for closing in sentence.each(Mark.CLOSING):
        raise NotationError(
            "notation-unopened", part=quote(sentence.left(closing).text + closing.text)
        )


def _holds_meld(sentence: Sentence, opening: Token, inside: list[Token]) -> bool:
    if not inside or not all(each.is_loose for each in inside):
        return False
    if sum(len(each.tiles) for each in inside) >= HAND_SIZE:
        return False
    word = sentence.left(opening)
    is_value = bool(word.text) and not isinstance(word.meaning, Mark)
    is_value = is_value or sentence.right(sentence.right(inside[0])).means(*WIN_WORDS)
    # With no word for the win, the `[4s]` that ends a line is the winning tile.
    is_last = not sentence.right(sentence.right(inside[0])).text
    is_value = is_value or (is_last and not sentence.has(*WIN_WORDS))
    return not (is_value and len(inside) == 1 and inside[0].is_single)


def _bracketed_meld(sentence: Sentence, meld: Token, inside: list[Token]) -> None:
    for each in inside:
        sentence.absorb(meld, each)
    is_square = meld.text == "["
    meld.meaning = MeldType.CLOSED_KAN if is_square else Word.OPEN
    for word in (sentence.right(meld), sentence.left(meld)):
        is_label = word.means(*CALL_WORDS) and not word.groups
        if is_label and (word is sentence.left(meld) or not _takes_next(sentence, word)):
            if is_square and not word.means(Word.KAN, Word.CLOSED, MeldType.CLOSED_KAN):
                tiles = spell(meld.tiles)
                raise NotationError("notation-open-or-closed", word=word.text, tiles=tiles)
            if not is_square and not word.means(Word.KAN, Word.CLOSED):
                meld.meaning = word.meaning
            if is_square or not word.means(Word.CLOSED):
                sentence.drop(word)
            return


def _takes_next(sentence: Sentence, word: Token) -> bool:
    return word.means(Word.CLOSED) or sentence.right(word).is_loose


def read_repeats(sentence: Sentence) -> None:
    """`chun x3`, `three red dragons`, `a pair of 5m`, `中の暗刻`."""
    for times in sentence.each(Word.TIMES):
        left, right = sentence.left(times), sentence.right(times)
        if right.means(Mark.NUMBER) and _is_listed(sentence, left):
            _repeat(left, right)
            sentence.drop(right)
        if right.means(Mark.NUMBER) or left.means(Mark.NUMBER):
            sentence.drop(times)
    words = [*sentence.each(Word.PAIR, Word.TRIPLET)]
    for word, single in sentence.bind(words, lambda word, each: _is_listed(sentence, each)):
        single.groups = (_copies(single.tiles[0], 2 if word.means(Word.PAIR) else 3),)
        sentence.drop(word)


def read_counted_tiles(sentence: Sentence) -> None:
    for count in sentence.each(Mark.NUMBER):
        named = sentence.right(count)
        if is_tally(sentence, count) and _is_listed(sentence, sentence.left(count)):
            _repeat(sentence.left(count), count)
            sentence.drop(count)
            continue
        if count.groups or named.gap is Gap.PAUSE or not named.groups:
            continue
        first = Token(Mark.TILES, named.text, groups=named.groups[:1])
        is_by_name = named.is_single and re.search("[a-z]{3}|[ァ-ン]", named.text)
        if named.is_loose and first.is_single and (named.filler or is_by_name):
            _repeat(first, count)
            named.groups = first.groups + named.groups[1:]
            sentence.drop(count)


def is_tally(sentence: Sentence, number: Token) -> bool:
    """Whether it counts the tile before it, as in `發3枚`. In `5m三张白` it counts the next."""
    following = sentence.right(number)
    counter = fold(following.before)
    leads = following.is_loose and counter in ("張", "個")
    is_counted = counter.startswith(("枚", "つ", "張", "個")) and not leads
    return is_counted and number.before in ("", "が")


def _is_listed(sentence: Sentence, token: Token) -> bool:
    """Whether this is one tile of the hand, and not the value of the word before it."""
    if not token.is_single:
        return False
    word = sentence.left(token)
    takes_it = word.means(*WIN_WORDS, *CALL_WORDS, Key.DORA, Key.URA, Key.INDICATOR, Word.WAIT)
    return bool(word.groups) or not (takes_it or word.means(Key.URA_INDICATOR))


def _repeat(single: Token, count: Token) -> None:
    if count.number is None or not 1 <= count.number <= COPIES:
        raise NotationError("notation-no-suit", digits=quote(count.text))
    single.groups = (_copies(single.tiles[0], count.number),)


def _copies(named: Tile, count: int) -> Row:
    """Only the one is red."""
    return (named, *[Tile(named.kind)] * (count - 1))


def read_calls(sentence: Sentence) -> None:
    _read_listed_melds(sentence)
    _read_face_down_kans(sentence)
    words = [each for each in sentence.each(*CALL_WORDS) if not each.groups]
    for word in words:
        _expose(sentence, word)
    for word, value in sentence.bind(words, lambda word, each: _makes_meld(word, each)):
        other = sentence.left(word)
        rival = sentence.right(value)
        is_wanted = value.is_single or (rival in words and not _has_own_meld(sentence, rival))
        if is_wanted and not value.after_sign and other is not value and _makes_meld(word, other):
            value = sentence.pick("notation-which-tiles", word.text, value, other)
        is_prefix = value is sentence.right(word)
        _fill_out(word, value)
        sentence.absorb(word, value)
        _take_more(sentence, word, is_prefix=is_prefix)
    for word in words:
        _settle_bare(sentence, word)


def _read_listed_melds(sentence: Sentence) -> None:
    """Every set after a `#` is a meld, and a capital suit makes a kan a closed one."""
    for sign in sentence.each(Word.MELDS):
        _split(sentence, sentence.right(sign))
        if not sentence.right(sign).is_loose:
            raise misplaced(sign)
        while (meld := sentence.right(sign)).is_loose and meld_type(meld.tiles):
            is_closed = len(meld.tiles) == COPIES and meld.text[-1].isupper()
            meld.meaning = MeldType.CLOSED_KAN if is_closed else Word.OPEN
            sentence.tokens.remove(sign)
            sentence.replace(meld, [meld, sign])
            _split(sentence, sentence.right(sign))
        sentence.drop(sign)


def _read_face_down_kans(sentence: Sentence) -> None:
    """`0990p` is a closed kan with its ends turned over, if it is not two red fives.

    So is `,m9999`, where the suit comes first.
    """
    for token in sentence.each(Mark.TILES):
        row = token.tiles
        if meld_type(row) is MeldType.OPEN_KAN and re.match(
            r",[mpsz]\d+$", token.before + token.text
        ):
            if sentence.pick("notation-face-down", token.text, True, False):
                token.meaning = MeldType.CLOSED_KAN
        elif len(row) != COPIES or row[0] != row[3] or row[1] != row[2] or row[1].red:
            continue
        elif row[0].red and row[0].kind in FIVES and row[0].suit == row[1].suit:
            kans = [(row[1],) * COPIES]
            kans += [_copies(row[0], COPIES)] if row[0].kind == row[1].kind else []
            if kan := sentence.pick("notation-face-down", token.text, *kans, None):
                token.meaning, token.groups = MeldType.CLOSED_KAN, (kan,)


def _split(sentence: Sentence, block: Token) -> None:
    if block.is_loose and len(block.groups) > 1 and not meld_type(block.tiles):
        pieces = [Token(Mark.TILES, spell(group), groups=(group,)) for group in block.groups]
        pieces[0].before = block.before
        sentence.replace(block, pieces)


def _expose(sentence: Sentence, word: Token) -> None:
    """Make one token of the meld beside a word, whether it was typed in pieces or in a row."""
    for step in (sentence.right, sentence.left):
        block = step(word)
        if step == sentence.right or word.gap is Gap.NONE:
            _split(sentence, block)
        pieces = [step(word)]
        while pieces[-1].is_loose and len(pieces) <= COPIES:
            pieces.append(step(pieces[-1]))
        for count in range(len(pieces) - 1, 1, -1):
            row = tuple(each for piece in pieces[:count] for each in piece.tiles)
            if _is_meld(word, row):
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


def _has_own_meld(sentence: Sentence, word: Token) -> bool:
    value = sentence.right(word)
    return bool(word.groups) or (value.is_loose and _is_meld(word, value.tiles))


def _fill_out(word: Token, value: Token) -> None:
    """A pon or a kan may be named by one of its tiles."""
    if value.is_single:
        value.groups = (_copies(value.tiles[0], COPIES if word.means(*_KANS) else 3),)


def _take_more(sentence: Sentence, word: Token, *, is_prefix: bool) -> None:
    """In `pon 333s 444s` or `7pと9sをポン`, the other set may be called too."""
    step = sentence.right if is_prefix else sentence.left
    more = [word]
    while _makes_meld(word, value := step(more[-1])):
        is_linked = not _ANDS.isdisjoint((value if is_prefix else more[-1]).filler)
        owner = sentence.right(value)
        has_own_word = owner.means(*CALL_WORDS) and not owner.groups
        if is_prefix and has_own_word and not sentence.right(owner).is_loose:
            break
        if not (is_linked or (is_prefix and (value.before or not value.is_single))):
            break
        more.append(value)
    part = " ".join([word.text, *(spell(each.tiles) for each in more)])
    counts = [*range(len(more))]
    if word.means(Word.OPEN) and more[1:] and not more[1].is_single:
        counts.reverse()
    if word.text.lower() in _PLURALS and more[1:]:
        counts.remove(0)
    for meld in more[1 : sentence.pick("notation-how-many-calls", part, *counts) + 1]:
        _fill_out(word, meld)
        meld.meaning = word.meaning


def _settle_bare(sentence: Sentence, word: Token) -> None:
    """A word without its meld. "Open" and "closed" may be about the hand as a whole.

    The kan of "pon haku, then added kan" is made from that pon.
    """
    pon, value = sentence.left(word), sentence.right(word)
    if word.groups:
        return
    if word.means(Word.CLOSED):
        if value.is_loose and value.gap is not Gap.PAUSE:
            sentence.drop(word)
    elif word.means(MeldType.OPEN_KAN) and pon.means(MeldType.PON) and pon.groups:
        word.groups = (*pon.groups, (Tile(pon.tiles[0].kind),))
        sentence.drop(pon)
    elif not word.means(Word.OPEN):
        if not value.is_loose:
            raise NotationError("notation-needs-tiles", word=word.text)
        # It is for `check_possible` to say what is wrong with these tiles.
        sentence.absorb(word, value)
