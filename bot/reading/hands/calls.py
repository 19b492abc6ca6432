"""The grammar of melds: brackets, call words, and sets named by one tile."""

import re
from itertools import pairwise

from bot.reading.hands.lexicon import fold
from bot.reading.hands.sentence import Sentence
from bot.reading.hands.tokens import Mark, Row, Token
from bot.reading.hands.vocabulary import BONUS_KEYS, CALL_WORDS, GIVERS, WIN_WORDS, Meaning, Word
from bot.riichi.hand import HAND_SIZE, Meld, MeldType, meld_type
from bot.riichi.tiles import COPIES, FIVES, Tile, spell

_CLOSERS = {"(": ")", "[": "]", "⟨": "⟩"}
_KANS = (MeldType.OPEN_KAN, MeldType.CLOSED_KAN, Word.KAN, Word.CLOSED)
_PLURALS = frozenset({"melds", "calls", "pons", "pungs", "chis", "chows", "kans", "kongs"})
_SIZES: dict[Meaning | Mark, int] = {Word.PAIR: 2, Word.TRIPLET: 3}
_MOST_MELDS = 4


def read_brackets(sentence: Sentence) -> None:
    """Around tiles they make a meld. Around words they are an aside."""
    # The last to open comes first, so a meld within an aside is read before the aside.
    for opening in reversed([*sentence.each(Mark.OPENING)]):
        rest = sentence.tokens[sentence.tokens.index(opening) + 1 :]
        closing = next((each for each in rest if each.means(Mark.CLOSING)), rest[-1])
        inside = rest[: rest.index(closing)]
        part = opening.text + "".join(each.before + each.text for each in inside)
        if closing.text != _CLOSERS[opening.text]:
            sentence.doubt("notation-unclosed", part=part, bracket=_CLOSERS[opening.text])
            inside = [each for each in inside[:1] if each.is_set]
        # `ドラ3(赤1)` may be three in all.
        is_share = opening.left.means(Mark.NUMBER) and any(e.means(*BONUS_KEYS) for e in inside)
        if is_share or not inside:
            sentence.doubt("notation-misplaced", word=part + closing.text)
        if closing.text:
            sentence.drop(closing)
        if 1 < sum(len(e.tiles) for e in inside) < HAND_SIZE and all(e.is_loose for e in inside):
            _bracketed_meld(sentence, opening, inside)
        else:
            sentence.drop(opening)
    for closing in sentence.each(Mark.CLOSING):
        sentence.doubt("notation-unopened", part=closing.left.text + closing.text)
        sentence.drop(closing)


def _bracketed_meld(sentence: Sentence, meld: Token, inside: list[Token]) -> None:
    for each in inside:
        sentence.absorb(meld, each)
    is_square = meld.text == "["
    meld.meaning = MeldType.CLOSED_KAN if is_square else Word.OPEN
    for word in (meld.right, meld.left):
        if word.means(*CALL_WORDS) and not word.groups and not word.right.is_loose:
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
        meld, is_plus = sign.right, sign.means(Word.PLUS)
        if is_plus and meld.is_single:
            has_won = True
            continue
        if not (is_plus or meld.is_loose):
            sentence.doubt_word(sign)
        while (has_won or not is_plus) and (meld := _split(sentence, meld)).is_set:
            kan = Word.KAN if is_plus else Word.CLOSED if meld.text[-1].isupper() else Word.OPEN
            meld.meaning = kan if len(meld.tiles) == COPIES else Word.OPEN
            meld = meld.right
        sign.before += sign.text
        sentence.drop(sign)


def read_repeats(sentence: Sentence) -> None:
    """`chun x3`, `發3枚`, `三张白`, `three red dragons`, `a pair of 5m`, `中の暗刻`."""

    def fits(count: Token, named: Token) -> bool:
        if not count.means(Mark.NUMBER):
            return named.is_listed
        if named is count.left:
            return count.has_counter and named.is_listed
        is_word = named.is_single and re.search("[a-z]{3}|[ァ-ン]", named.text)
        leads = fold(named.before) in ("張", "個") or (is_word and count.is_near(named))
        return bool(leads and named.is_loose and len(named.groups[0]) == 1 and not count.groups)

    for count, named in sentence.bind([*sentence.each(Mark.NUMBER, *_SIZES)], fits):
        if (size := _SIZES.get(count.meaning, count.number)) and size <= COPIES:
            named.groups, named.number = (_copies(named.tiles[0], size), *named.groups[1:]), size
            sentence.drop(count)


def _copies(named: Tile, count: int) -> Row:
    """Only the one is red."""
    return (named, *[Tile(named.kind)] * (count - 1))


def read_calls(sentence: Sentence) -> None:
    for token in sentence.each(Mark.TILES):
        _read_face_down_kan(sentence, token)
    words = [each for each in sentence.each(*CALL_WORDS) if not each.groups]
    for word in words:
        _expose(sentence, word)
    for word, value in sentence.bind(words, _makes_meld):
        is_wanted = value.is_single or (value.right in words and not value.right.right.is_set)
        is_open = is_wanted and value is word.right and not value.after_sign
        if is_open and _makes_meld(word, word.left):
            value = sentence.pick("notation-which-tiles", word.text, value, word.left)
        if value in sentence.tokens:
            _take_melds(sentence, word, value)
    for word in (each for each in words if not each.groups and each.right.is_loose):
        if word.means(Word.CLOSED) and word.is_near(word.right):
            word.meaning = Word.VALUE
        elif not word.means(Word.OPEN, Word.CLOSED) and len(word.right.tiles) <= COPIES:
            # It is for `check_possible` to say what is wrong with these tiles.
            sentence.absorb(word, word.right)


def _read_face_down_kan(sentence: Sentence, token: Token) -> None:
    """`0990p` is a closed kan with its ends turned over, if not two red fives. So is `,m9999`."""
    kans: list[Row] = []
    match token.tiles:
        case (_, _, _, _) if token.is_set and re.match(r",[mpsz]\d+$", token.before + token.text):
            kans, token.number = [token.tiles], COPIES
        case (end, tile, other, last) if (end, tile) == (last, other) and end.red and not tile.red:
            kans = [(tile,) * COPIES] * (end.suit == tile.suit and end.kind in FIVES)
            kans += [_copies(end, COPIES)] * (end.kind == tile.kind)
    if kans and (kan := sentence.pick("notation-face-down", token.text, *kans, None)):
        token.meaning, token.groups = MeldType.CLOSED_KAN, (kan,)


def _split(sentence: Sentence, block: Token) -> Token:
    """Part a row into its suits, and give the first."""
    if not block.is_loose or len(block.groups) == 1 or block.is_set:
        return block
    pieces = [Token(Mark.TILES, spell(group), groups=(group,)) for group in block.groups]
    pieces[0].before = block.before
    sentence.replace(block, *pieces)
    return pieces[0]


def _expose(sentence: Sentence, word: Token) -> None:
    """Make one token of the meld beside a word, whether it was typed in pieces or in a row."""
    _split(sentence, word.right)
    if word.is_glued:
        _split(sentence, word.left)
    for first in (word.right, word.left):
        pieces = word.row(first, lambda each: each.is_loose)
        while pieces and not _is_meld(word, sum((each.tiles for each in pieces), ())):
            pieces.pop()
        for piece in pieces[1:]:
            sentence.absorb(first, piece)


def _is_meld(word: Token, row: Row) -> bool:
    shape = meld_type(row)
    if word.means(Word.OPEN):
        return shape is not None
    return shape is (MeldType.OPEN_KAN if word.means(*_KANS) else word.meaning)


def _makes_meld(word: Token, value: Token) -> bool:
    """A pon or a kan may be named by one of its tiles."""
    if value.is_single and not word.means(MeldType.CHI, Word.CLOSED):
        return value.is_honor or not word.means(Word.OPEN)
    return value.is_loose and _is_meld(word, value.tiles)


def _take_melds(sentence: Sentence, word: Token, first: Token) -> None:
    """In `pon 333s 444s` or `7pと9sをポン`, the other set may be called too."""

    def goes_on(value: Token) -> bool:
        link, owner = value if first is word.right else value.right, value.right
        is_listed = link.after_words or link.before in (",", "&")
        if first is word.right:
            has_own_word = owner.means(*CALL_WORDS) and not (owner.groups or owner.right.is_loose)
            is_listed = bool(value.before or not value.is_single) and not has_own_word
        return is_listed and _makes_meld(word, value)

    melds = word.row(first, lambda each: each is first or goes_on(each))
    counts = [*range(1, len(melds) + 1)]
    if melds[1:] and not melds[1].is_single:
        counts = counts[word.text.lower() in _PLURALS :][::-1]
    part = " ".join([word.text, *(spell(each.tiles) for each in melds)])
    for meld in melds[: sentence.pick("notation-how-many-calls", part, *counts)]:
        if meld.is_single:
            meld.groups = (_copies(meld.tiles[0], COPIES if word.means(*_KANS) else 3),)
        meld.meaning = word.meaning
    sentence.absorb(word, first)


def doubt_unmarked_melds(sentence: Sentence) -> None:
    """Other programs take sets for melds where they stand apart from the rest of the hand."""
    for giver in sentence.each(*GIVERS):
        is_of_win = giver.right.means(*WIN_WORDS) and giver.is_near(giver.right)
        if giver.left.is_set and (giver.after_words or not is_of_win):
            _ask_if_called(sentence, [giver.left])
    blocks = [e for e in sentence.tokens if e.is_loose and not (e.is_single or e.number)]
    if sum(len(each.tiles) for each in sentence.tokens) >= HAND_SIZE:
        _ask_if_called(sentence, _set_apart(blocks))


def _set_apart(blocks: list[Token]) -> list[Token]:
    """The sets after the first gap of a new kind, or the one before a `|`."""
    if len(blocks) == 2 and "|" in blocks[1].before and blocks[0].is_set:
        return blocks[:1]
    gaps = {""}
    for place, (last, block) in enumerate(pairwise(blocks), 1):
        gap = block.before if block.left.is_loose or block.left.means(*CALL_WORDS) else "a word"
        is_by_suit = len(last.groups) == 1 and last.tiles[0].suit != block.tiles[0].suit
        is_spacing = gap in (" ", "-", "_") and (is_by_suit or len(last.tiles) <= COPIES)
        is_apart = gap not in gaps and not is_spacing and len(blocks) - place <= _MOST_MELDS
        if is_apart and all(e.is_set or all(map(meld_type, e.groups)) for e in blocks[place:]):
            return blocks[place:]
        gaps.add(gap)
    return []


def _ask_if_called(sentence: Sentence, blocks: list[Token]) -> None:
    part = " ".join(each.text for each in blocks)
    # Honors that are written out after a space are usually just part of the hand.
    is_likely = not (part[:1].isalpha() and blocks[0].before == " ") or blocks[0].right.after_words
    is_called = bool(blocks) and sentence.pick("notation-set-apart", part, is_likely, not is_likely)
    if is_called:
        for block in blocks:
            rows = (block.tiles,) if block.is_set else block.groups
            melds = (Token(Word.KAN if row[3:] else Word.OPEN, "(", " ", (row,)) for row in rows)
            sentence.replace(block, *melds)


def meld_of(sentence: Sentence, word: Token) -> Meld:
    row = tuple(sorted(word.tiles))
    shape = MeldType.PON if row[0].kind == row[-1].kind else MeldType.CHI
    ways = [MeldType.OPEN_KAN if row[3:] else shape]
    if word.means(Word.KAN, Word.CLOSED):
        ways = [MeldType.OPEN_KAN] * word.means(Word.KAN) + [MeldType.CLOSED_KAN]
    elif isinstance(word.meaning, MeldType):
        ways = [word.meaning]
    return Meld(sentence.pick("notation-which-kan", spell(row), *ways), row)
