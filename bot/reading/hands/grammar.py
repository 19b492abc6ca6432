"""Join each word to what it is about: `no riichi`, `2 dora`, `east seat`, `4sでロン`.

Each step takes the words of one kind. Whatever no step can place makes the reading a guess.
"""

import re
import unicodedata

from bot.reading.hands import calls
from bot.reading.hands.context import is_bound, weigh_keywords
from bot.reading.hands.lexicon import fold
from bot.reading.hands.sentence import Sentence
from bot.reading.hands.spelling import KANJI
from bot.reading.hands.tokens import Gap, Mark, Token
from bot.reading.hands.vocabulary import (
    BONUS_KEYS,
    CALL_WORDS,
    COUNT_KEYS,
    DEALER,
    DORA_KEYS,
    WIN_WORDS,
    Fact,
    Key,
    Meaning,
    Named,
    Word,
)
from bot.riichi.hand import Condition
from bot.riichi.tiles import FIVES, HONORS, Tile, Wind, dora_of, spell

_LUCK = (Condition.IPPATSU, *BONUS_KEYS)
_DENIABLE = (*Condition, *COUNT_KEYS, *CALL_WORDS, DEALER, Word.TSUMO, Word.PAO, Word.VALUE)
_OPPOSITES: dict[Meaning | Mark, Word] = {
    DEALER: Word.NON_DEALER,
    Word.TSUMO: Word.RON,
    Word.CLOSED: Word.OPEN,
    Word.OPEN: Word.CLOSED,
}
_LIST_GAP = re.compile("[ ,]*(?:and|&|と|跟)? ?")
_MOST_IN_A_LIST = 5
_HAN = re.compile(f"([1-9{KANJI}兩]) ?(?:han|[番翻飜])")


def join_up(sentence: Sentence, players: int) -> None:
    calls.read_brackets(sentence)
    calls.read_listed_melds(sentence)
    _read_idioms(sentence)
    _doubt_the_dealer(sentence)
    _read_negations(sentence)
    calls.read_repeats(sentence)
    _read_counts(sentence)
    _guess_counts_in_han(sentence)
    _read_winds(sentence, players)
    calls.read_counted_tiles(sentence)
    calls.read_calls(sentence)
    _read_tile_values(sentence)
    _pair_with_ura(sentence)
    _read_bare_words(sentence)
    weigh_keywords(sentence)
    calls.doubt_unmarked_melds(sentence)


def _read_idioms(sentence: Sentence) -> None:
    for word in sentence.each(*WIN_WORDS):
        _part_from_yakuhai(sentence, sentence.right(word))
    for word in sentence.each(Key.RED):
        five = sentence.left(word)
        is_said_of_it = word.before.strip() in ("is", "was", "は", "が", "是")
        if is_said_of_it and calls.is_listed(sentence, five) and five.tiles[0].kind in FIVES:
            five.groups = ((Tile(five.tiles[0].kind, plain=False),),)
            sentence.drop(word)
    # In `嶺上開花4s`, the yaku stands where "tsumo" would.
    for word in sentence.each(Condition.HAITEI, Condition.RINSHAN):
        drawn = sentence.right(word)
        has_tile = drawn.means(Mark.TILES) and drawn.is_single and drawn.gap is not Gap.PAUSE
        if has_tile and not sentence.left(word).means(Word.NO) and not sentence.has(*WIN_WORDS):
            sentence.replace(word, word, Token(Word.TSUMO, word.text))
    # 和 is also "and", カン a closed wait, and the last tile may be the hand's.
    for word in sentence.each(Word.WIN, Word.KAN, Word.LAST_TILE):
        is_and = word.text == "和" and sentence.left(word).is_single and not word.before
        if word.text == "和" and sentence.right(word).means(*Condition, *BONUS_KEYS):
            sentence.right(word).before += "跟"
            sentence.drop(word)
        elif sentence.right(word).is_single and (is_and or word.means(Word.LAST_TILE)):
            sentence.misplaced(word)
        elif word.text == "カン" and sentence.right(word).is_single:
            word.meaning = sentence.pick("notation-which-tiles", word.text, Word.KAN, Word.WAIT)


def _doubt_the_dealer(sentence: Sentence) -> None:
    """The dealer of `親の4sでロン` gave the tile, and the one of `庄家立直` may have."""
    for dealer in sentence.each(DEALER):
        owned = sentence.right(dealer)
        if sentence.left(dealer).means(Word.AS):
            continue
        is_given = owned.is_single and not sentence.right(owned).means(Word.TSUMO)
        is_liable = owned.means(Word.PAO) and owned.gap is Gap.NONE
        if is_liable or (is_given and owned.before in ("の", "的")):
            sentence.misplaced(dealer)
            owned.before = ""
            sentence.drop(dealer)
        elif owned.means(Condition.RIICHI) and not owned.before and not sentence.has(Word.TSUMO):
            sentence.misplaced(dealer)


def _read_negations(sentence: Sentence) -> None:
    for word in sentence.each(Word.NO, Word.NO_AFTER):
        left, right = sentence.left(word), sentence.right(word)
        is_glued = not word.before and not word.text.isascii() and left.means(*_DENIABLE)
        is_suffix = word.after_sign or (is_glued and (right.before or not right.text))
        step = sentence.left if is_suffix or word.means(Word.NO_AFTER) else sentence.right
        denied = step(word)
        link = sentence.later(word, denied)
        is_plain = link.gap is not Gap.PAUSE and link.before.strip(" -:=") in ("", "は", "が")
        is_deniable = denied.means(*_DENIABLE) or isinstance(denied.meaning, Named)
        after = sentence.right(denied)
        has_value = (
            denied.means(*COUNT_KEYS) and after.means(Mark.NUMBER) and after.gap is not Gap.PAUSE
        )
        if not (is_plain and is_deniable) or has_value:
            sentence.misplaced(word)
        if denied.wind is not None and is_plain and not after.means(Mark.TILES, Key.ROUND):
            sentence.drop(denied)
        if not is_deniable or denied.groups or link.gap is Gap.PAUSE:
            word.before += word.text
            sentence.drop(word)
            continue
        sentence.drop(word)
        also = step(denied)
        if _may_be_denied_too(sentence, denied, also):
            is_both = sentence.later(denied, also).after_words or also.means(*BONUS_KEYS)
            if sentence.pick("notation-how-much-denied", also.text, is_both, not is_both):
                _deny(sentence, also)
        _deny(sentence, denied)


def _may_be_denied_too(sentence: Sentence, denied: Token, other: Token) -> bool:
    """The far word of "no dora and ura", or of `一発裏なし`."""
    if not other.means(*Condition, *BONUS_KEYS) or other.text == denied.text:
        return False
    beyond = (sentence.left(other), sentence.right(other))
    has_value = any(e.means(Mark.NUMBER) or calls.is_listed(sentence, e) for e in beyond)
    if other.means(*BONUS_KEYS) and (has_value or beyond[1].is_single):
        return False
    if any(each.means(Word.NO, Word.NO_AFTER) for each in beyond) or other.number == 0:
        return False
    link = sentence.later(denied, other)
    is_close = link.gap is Gap.NONE or link.after_words or other.means(*BONUS_KEYS)
    return is_close or (denied.means(*_LUCK) and other.means(*_LUCK))


def _deny(sentence: Sentence, token: Token) -> None:
    if isinstance(token.meaning, Key):
        token.meaning = Fact(token.meaning, 0)
    elif isinstance(token.meaning, Condition):
        token.number = 0
    elif token.meaning in _OPPOSITES:
        token.meaning = _OPPOSITES[token.meaning]
    elif token.means(Word.PAO, *CALL_WORDS):
        token.meaning = Word.VALUE


def _key(token: Token) -> Key:
    assert isinstance(token.meaning, Key)
    return token.meaning


def _read_counts(sentence: Sentence) -> None:
    def fits(key: Token, value: Token) -> bool:
        return value.means(Mark.NUMBER) and sentence.later(key, value).gap is not Gap.PAUSE

    keys = [*sentence.each(Key.HONBA, Key.STICKS, Key.KITA), *sentence.each(*BONUS_KEYS)]
    for key, value in sentence.bind(keys, fits):
        # In print style a bare numeral is a tile too.
        if value.is_single and key.means(Key.DORA, Key.URA) and value is sentence.right(key):
            is_digit = value.text.isdecimal()
            is_tile = not calls.has_counter(sentence, value) and (
                not is_digit or sentence.pick("notation-count-or-tile", value.text, False, True)
            )
            if is_tile:
                value.meaning = Mark.TILES
                continue
        if value.before.endswith("-") and value.before != "-":
            sentence.doubt("notation-needs-count", word=key.text, key=_key(key).value)
        key.meaning, key.text = Fact(_key(key), value.number or 0), f"{key.text}:{value.text}"
        value.groups = ()
        sentence.absorb(key, value)


def _guess_counts_in_han(sentence: Sentence) -> None:
    """`宝牌两番` is two dora, unless the han are the whole hand's."""
    for key in sentence.each(*BONUS_KEYS):
        value = sentence.right(key)
        han = _HAN.fullmatch(fold(value.text))
        names_tile = sentence.left(key).is_single and key.after_words
        if han and value.gap is not Gap.PAUSE and not names_tile:
            sentence.doubt("notation-needs-count", word=key.text, key=_key(key).value)
            count = 2 if han[1] == "兩" else int(unicodedata.numeric(han[1]))
            count = sentence.pick("notation-count-or-tile", value.text, count, 1)
            key.meaning = Fact(_key(key), count)


def _read_winds(sentence: Sentence, players: int) -> None:
    for number in sentence.each(Mark.NUMBER):
        _read_numbered_wind(sentence, number, players)
    keys = [*sentence.each(Key.SEAT, Key.ROUND)]
    for key, value in sentence.bind(keys, lambda key, each: each.wind is not None):
        if sentence.later(key, value).gap is Gap.PAUSE:
            sentence.misplaced(key)
        key.meaning, key.text = Fact(_key(key), value.wind or 0), f"{key.text}:{value.text}"
        value.groups = ()
        sentence.absorb(key, value)
    for key in sentence.each(Key.SEAT, Key.ROUND):
        value = sentence.right(key)
        if isinstance(value.meaning, Fact) and value.meaning.key is key.meaning:
            sentence.drop(key)
        elif key.text.lower() != _key(key).value and not value.after_sign:
            key.meaning = Named(f"{_key(key).value}_wind")
        else:
            sentence.doubt("notation-needs-wind", word=key.text, key=_key(key).value)
    for word in sentence.each(Word.AS):
        named = sentence.right(word)
        if named.wind is not None and sentence.right(named).tiles != named.tiles:
            named.meaning, named.groups = Fact(Key.SEAT, named.wind), ()
        if named.before.strip() in ("the", "a"):
            named.before = " "
        sentence.drop(word)


def _read_numbered_wind(sentence: Sentence, number: Token, players: int) -> None:
    """`East 2` names the round, and `East 2-1` the honba too. With three players, `北2` is kita."""
    word = sentence.left(number)
    named = sentence.left(word) if word.means(Key.ROUND) else word
    is_close = number.gap is not Gap.PAUSE and not number.after_words and not number.groups
    if named.wind is None or number.number not in range(1, 5) or not is_close:
        return
    is_free = named.gap is Gap.PAUSE or calls.is_listed(sentence, named)
    if not (is_free or sentence.left(sentence.left(named)).is_single):
        return
    if named.wind is Wind.NORTH and players == 3:
        if sentence.pick("notation-tile-or-remark", named.text, True, False):
            named.meaning, named.groups = Fact(Key.KITA, number.number or 0), ()
            sentence.drop(number)
        return
    if calls.has_counter(sentence, number):
        return
    if named.wind is Wind.NORTH and word is named and not named.text.isascii():
        sentence.misplaced(named)
    named.meaning, named.groups = Fact(Key.ROUND, named.wind), ()
    honba = sentence.right(number)
    if honba.means(Mark.NUMBER) and honba.before == "-":
        honba.meaning = Fact(Key.HONBA, honba.number or 0)
    sentence.drop(number)
    if word is not named:
        sentence.drop(word)


def _read_tile_values(sentence: Sentence) -> None:
    def fits(word: Token, value: Token) -> bool:
        follows = value is sentence.right(word)
        is_near = sentence.later(word, value).gap is not Gap.PAUSE
        if follows and word.means(*DORA_KEYS):
            return is_near and value.is_loose and len(value.tiles) <= _MOST_IN_A_LIST + 1
        if not value.is_single or follows:
            return value.is_single
        if word.means(*DORA_KEYS):
            # `中ドラ` is a yaku and a dora, where `中がドラ` names the dora.
            return is_near and (value.tiles[0].kind not in HONORS or word.after_words)
        # In "5m 5m won by ron on 4s", the tile before a win word is just the hand's last.
        return is_near and not any(e is not word and sentence.right(e) is not value for e in led)

    wins = [each for each in sentence.each(*WIN_WORDS) if not each.groups]
    keys = [*sentence.each(*DORA_KEYS)]
    led = [each for each in wins if sentence.right(each).is_single]
    # A word takes the tile after it before another word can take the tile before it.
    words = sorted(wins + keys, key=lambda each: not fits(each, sentence.right(each)))
    for word, value in sentence.bind(words, fits):
        other = sentence.left(word)
        # In `4sロン中のみ`, the honor is a yaku. In `4s dora`, the tile may be the hand's.
        if (
            word in wins
            and other is not value
            and value.tiles[0].kind in HONORS
            and fits(word, other)
        ):
            value = sentence.pick("notation-which-tiles", word.text, value, other)
        is_unlinked = word in keys and other is value and not word.after_words
        if is_unlinked and sentence.pick("notation-which-tiles", word.text, False, True):
            continue
        if value in sentence.tokens:
            sentence.absorb(word, value)
    for word in words:
        (_take_list if word in keys and word.groups else _doubt_second_tile)(sentence, word)
    if not any(each.groups for each in wins):
        _share_winning_dora(sentence, wins)


def _share_winning_dora(sentence: Sentence, wins: list[Token]) -> None:
    """In `ドラの4sでロン` and "won on the dora 4s", one tile may be both the dora and the win."""
    for word in wins:
        left, right = sentence.left(word), sentence.right(word)
        is_after = word.gap is Gap.NONE and left.means(Key.DORA)
        is_before = right.gap is not Gap.PAUSE and right.after_words and right.means(Key.DORA)
        dora = left if is_after else right
        is_shared = (is_after or is_before) and len(dora.tiles) == 1
        if is_shared and sentence.pick("notation-which-tiles", word.text, True, False):
            word.groups = dora.groups


def _pair_with_ura(sentence: Sentence) -> None:
    """In `ura 7p (indicator 6p)` and `ura indicator 6p (dora 7p)`, both words are of the ura."""
    for word in sentence.each(Key.INDICATOR, Key.DORA):
        ura = sentence.left(word)
        is_count = isinstance(ura.meaning, Fact) and ura.meaning.key is Key.URA
        if word.means(Key.INDICATOR) and (ura.means(Key.URA) or is_count):
            meaning, shown, named = Key.URA_INDICATOR, word.tiles, ura.tiles
        elif word.means(Key.DORA) and ura.means(Key.URA_INDICATOR):
            meaning, shown, named = Key.URA, ura.tiles, word.tiles
        else:
            continue
        is_its_own = named and [dora_of(e.kind, 4) for e in shown] == [e.kind for e in named]
        if is_its_own or (is_count and word.gap is not Gap.PAUSE):
            word.meaning = sentence.pick("notation-which-tiles", word.text, meaning, word.meaning)


def _part_from_yakuhai(sentence: Sentence, block: Token) -> None:
    """In `ロン4s中ドラ1`, only the first tile won."""
    if block.is_loose and re.fullmatch(
        r".[mps萬万筒餅饼索條条][白發発发中东東南西北]+", block.text
    ):
        rest = Token(Mark.TILES, block.text[2:], groups=block.groups[1:])
        block.groups = block.groups[:1]
        sentence.replace(block, block, rest)


def _take_list(sentence: Sentence, key: Token) -> None:
    """In `indicator 3m 7z`, the second tile may be an indicator or part of the hand."""
    more = [key]
    while (value := sentence.right(more[-1])).is_single and len(more) < _MOST_IN_A_LIST:
        if not _LIST_GAP.fullmatch(value.before):
            break
        more.append(value)
    counts = range(sum(each.before == "," for each in more[1:]), len(more))
    for value in more[1 : sentence.pick("notation-which-tiles", key.text, *counts) + 1]:
        sentence.absorb(key, value)
    # The 2 of `dora 7p x2` is how many the hand holds.
    count = sentence.right(key)
    if count.means(Mark.NUMBER) and not count.groups and key.means(Key.DORA, Key.URA):
        key.number = count.number
        sentence.absorb(key, count)


def _doubt_second_tile(sentence: Sentence, word: Token) -> None:
    """A win word may stand alone, or before the whole hand, but not before two tiles."""
    value = sentence.right(word)
    if word.groups or word.means(*DORA_KEYS) or not value.is_loose or value.gap is Gap.PAUSE:
        return
    if any(each.is_loose for each in sentence.tokens[: sentence.tokens.index(word)]):
        sentence.doubt("notation-one-winning-tile", part=spell(value.tiles))
        if len(value.tiles) <= 3:
            sentence.absorb(word, value)


def _read_bare_words(sentence: Sentence) -> None:
    for token in sentence.tokens[:-1]:
        left, right = sentence.left(token), sentence.right(token)
        if token.means(Mark.NUMBER) and not token.groups:
            sentence.doubt("notation-no-suit", digits=token.text)
            if token.number == 0 and left.means(*Condition):
                left.number = 0
        elif token.is_single and is_bound(sentence, token) and not token.tiles[0].red:
            leads_hand = right.is_loose and right.before == " " and left.text == ""
            if not (leads_hand or (left.is_loose and not token.after_words)):
                sentence.misplaced(token)
        elif token.groups:
            continue
        elif token.means(*COUNT_KEYS) and not _is_one(sentence, token):
            sentence.doubt("notation-needs-count", word=token.text, key=_key(token).value)
        elif token.means(Key.INDICATOR, Key.URA_INDICATOR):
            sentence.doubt("notation-needs-tiles", word=token.text)
        elif token.means(Word.TIMES, Word.DREW) or (
            token.means(Word.WAIT) and any(e.is_loose and len(e.tiles) < 4 for e in (left, right))
        ):
            sentence.misplaced(token)


def _is_one(sentence: Sentence, key: Token) -> bool:
    """In a list of yaku, "dora" is one dora. In "with dora" or `dora 3 han` it is any number."""
    lead, trail = sentence.around(key)
    if key.text.endswith("s") or key.text in ("里", "裡") or sentence.right(key).after_sign:
        return False
    # `裏ドラドラ` can be cut in two places.
    if key.means(Key.URA) and key.text[1:] == sentence.right(key).text == "ドラ":
        return False
    if re.search(r"\ban?$", lead):
        return not trail
    is_crowded = any(
        sentence.later(key, each).gap is not Gap.PAUSE
        and (each.means(Word.VALUE) or isinstance(each.meaning, Fact))
        and (any(map(str.isdecimal, each.text)) or _HAN.fullmatch(fold(each.text)))
        for each in (sentence.left(key), sentence.right(key))
    )
    return (
        key.means(*BONUS_KEYS) and lead in ("", "and", "+") and not (trail.strip("+") or is_crowded)
    )
