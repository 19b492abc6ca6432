"""Join each word to what it is about: `no riichi`, `2 dora`, `east seat`, `4sでロン`.

Each step takes the words of one kind. Whatever no step can place makes the reading a guess.
"""

import re

from bot.reading.hands import calls
from bot.reading.hands.context import weigh_keywords
from bot.reading.hands.sentence import Sentence
from bot.reading.hands.tokens import Mark, Token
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
from bot.riichi.tiles import FIVES, Tile, Wind, dora_of, spell

_LUCK = (Condition.IPPATSU, *BONUS_KEYS)
_DENIED: dict[Meaning | Mark, Meaning] = {
    **{each: Fact(each, 0) for each in (*Condition, *COUNT_KEYS)},
    **dict.fromkeys((*CALL_WORDS, Word.PAO, Word.VALUE), Word.VALUE),
    DEALER: Word.NON_DEALER,
    Word.TSUMO: Word.RON,
    Word.CLOSED: Word.OPEN,
    Word.OPEN: Word.CLOSED,
}
_ECHOES = ((Key.URA, Key.INDICATOR), (Key.URA_INDICATOR, Key.DORA))
_LIST_GAP = re.compile("[ ,]*(?:and|&|と|跟)? ?")
_MOST_IN_A_ROW = 6


def join_up(sentence: Sentence, players: int) -> None:
    calls.read_brackets(sentence)
    calls.read_listed_melds(sentence)
    _read_idioms(sentence)
    _read_negations(sentence)
    _read_counts(sentence)
    _read_winds(sentence, players)
    calls.read_repeats(sentence)
    calls.read_calls(sentence)
    _read_tile_values(sentence)
    weigh_keywords(sentence)
    calls.doubt_unmarked_melds(sentence)


def _read_idioms(sentence: Sentence) -> None:
    # "The 5m is red."
    for word in sentence.each(Key.RED):
        is_said_of_it = word.before.strip() in ("is", "was", "は", "が", "是")
        if is_said_of_it and word.left.is_listed and (five := word.left.tiles[0].kind) in FIVES:
            word.left.groups = ((Tile(five, plain=False),),)
            sentence.drop(word)
    # In `嶺上開花4s`, the yaku stands where "tsumo" would.
    for word in sentence.each(Condition.HAITEI, Condition.RINSHAN):
        drawn = word.right
        has_tile = drawn.means(Mark.TILES) and drawn.is_single and word.is_near(drawn)
        if has_tile and not word.left.means(Word.NO) and not sentence.has(*WIN_WORDS):
            sentence.replace(word, word, Token(Word.TSUMO, word.text))
    # カン is also a closed wait.
    for word in sentence.each(Word.KAN):
        if word.text == "カン" and word.right.is_single:
            word.meaning = sentence.pick("notation-which-tiles", word.text, Word.KAN, Word.WAIT)


def _read_negations(sentence: Sentence) -> None:
    for word in sentence.each(Word.NO, Word.NO_AFTER):
        left, right = word.left, word.right
        is_glued = not word.before and not word.text.isascii() and left.meaning in _DENIED
        is_suffix = word.after_sign or (is_glued and (right.before or not right.text))
        is_after = is_suffix or word.means(Word.NO_AFTER)
        denied, also = (left, left.left) if is_after else (right, right.right)
        is_deniable = denied.meaning in _DENIED or isinstance(denied.meaning, Named)
        if not is_deniable or denied.groups or not word.is_near(denied):
            sentence.doubt_word(word)
            word.before += word.text
            sentence.drop(word)
            continue
        is_plain = word.later(denied).before.strip(" -:=") in ("", "は", "が")
        if not is_plain or (denied.means(*COUNT_KEYS) and _is_count_of(denied, denied.right)):
            sentence.doubt_word(word)
        sentence.drop(word)
        if _may_be_denied_too(denied, also):
            is_both = denied.later(also).after_words or also.means(*BONUS_KEYS)
            if sentence.pick("notation-how-much-denied", also.text, is_both, not is_both):
                also.meaning = _DENIED[also.meaning]
        denied.meaning = _DENIED.get(denied.meaning, denied.meaning)


def _may_be_denied_too(denied: Token, other: Token) -> bool:
    """The far word of "no dora and ura", or of `一発裏なし`."""
    beyond = (other.left, other.right)
    if other.text == denied.text or any(each.means(Word.NO, Word.NO_AFTER) for each in beyond):
        return False
    if other.means(*BONUS_KEYS):
        has_value = any(e.means(Mark.NUMBER) or e.is_listed for e in beyond)
        return not (has_value or beyond[1].is_single)
    link = denied.later(other)
    is_alike = denied.means(*_LUCK) and other.means(*_LUCK)
    return other.means(*Condition) and (link.is_glued or link.after_words or is_alike)


def _settle(sentence: Sentence, key: Token, value: Token, number: int | None) -> None:
    assert isinstance(key.meaning, Key)
    key.meaning, key.text = Fact(key.meaning, number or 0), f"{key.text}:{value.text}"
    value.groups = ()
    sentence.absorb(key, value)


def _is_count_of(key: Token, value: Token) -> bool:
    # The 3 of `chun x3 dora` is the chun's.
    is_taken = value.text[:1] in "x×*" and value.left.is_listed
    return value.means(Mark.NUMBER) and key.is_near(value) and not is_taken


def _read_counts(sentence: Sentence) -> None:
    keys = [*sentence.each(Key.HONBA, Key.STICKS, Key.KITA), *sentence.each(*BONUS_KEYS)]
    for key, value in sentence.bind(keys, _is_count_of):
        # In print style a bare numeral is a tile too.
        may_be_tile = value.is_single and value is key.right
        if may_be_tile and key.means(Key.DORA, Key.URA) and not value.has_counter:
            ways = (False, True) if value.text.isdecimal() else (True,)
            if sentence.pick("notation-count-or-tile", value.text, *ways):
                value.meaning = Mark.TILES
                continue
        if value.before.endswith("-") and value.before != "-":
            sentence.doubt_word(key, "notation-needs-count")
        _settle(sentence, key, value, value.number)
    # `宝牌两番` is two dora, unless the han are the whole hand's.
    for key in sentence.each(*BONUS_KEYS):
        han = key.right
        is_han = han.means(Word.VALUE) and han.number and key.is_near(han)
        if is_han and not (key.left.is_single and key.after_words):
            sentence.doubt_word(key, "notation-needs-count")
            _settle(sentence, key, han, sentence.pick("notation-count-or-tile", "", han.number, 1))


def _read_winds(sentence: Sentence, players: int) -> None:
    for number in sentence.each(Mark.NUMBER):
        _read_numbered_wind(sentence, number, players)
    keys = [*sentence.each(Key.SEAT, Key.ROUND)]
    for key, value in sentence.bind(keys, lambda key, each: each.wind is not None):
        if not key.is_near(value):
            sentence.doubt_word(key)
        _settle(sentence, key, value, value.wind)
    for word in sentence.each(Key.SEAT, Key.ROUND, Word.AS):
        value = word.right
        if word.means(Word.AS):
            if value.wind is not None and value.right.tiles != value.tiles:
                value.meaning, value.groups = Fact(Key.SEAT, value.wind), ()
            # The winner's own seat stands clear of the words around it.
            value.before = re.sub("^ (?:the|a) $", " ", value.before)
            value.right.before = value.right.before or " "
            sentence.drop(word)
        elif isinstance(value.meaning, Fact) and value.meaning.key is word.meaning:
            sentence.drop(word)
        elif word.text.lower() in ("seat", "round") or value.after_sign:
            sentence.doubt_word(word, "notation-needs-wind")
        else:
            word.meaning = Named("seat_wind" if word.means(Key.SEAT) else "round_wind")


def _read_numbered_wind(sentence: Sentence, number: Token, players: int) -> None:
    """`East 2` names the round, and `East 2-1` the honba too. With three players, `北2` is kita."""
    named, honba = number.left, number.right
    is_close = named.is_near(number) and not number.after_words and not number.groups
    is_free = named.is_listed or named.left.left.is_single
    if named.wind is None or not is_close or not (is_free or not named.is_near(named.left)):
        return
    is_pei = named.text.lower() == "pei"
    if is_pei or (named.wind is Wind.NORTH and players == 3):
        if is_pei or sentence.pick("notation-tile-or-remark", named.text, True, False):
            named.meaning, named.groups = Fact(Key.KITA, number.number or 0), ()
            sentence.drop(number)
    elif number.number in range(1, 5) and not number.has_counter:
        if named.wind is Wind.NORTH and not named.text.isascii():
            sentence.doubt_word(named)
        named.meaning, named.groups = Fact(Key.ROUND, named.wind), ()
        if honba.means(Mark.NUMBER) and honba.before == "-":
            honba.meaning = Fact(Key.HONBA, honba.number or 0)
        sentence.drop(number)


def _may_take(word: Token, value: Token) -> bool:
    if not word.means(*DORA_KEYS):
        return value.is_single and (value is word.right or word.is_near(value))
    if value is word.right:
        return value.is_loose and word.is_near(value) and len(value.tiles) <= _MOST_IN_A_ROW
    # `中ドラ` is a yaku and a dora, where `中がドラ` names the dora.
    return value.is_single and word.is_near(value) and (word.after_words or not value.is_honor)


def _read_tile_values(sentence: Sentence) -> None:
    def fits(word: Token, value: Token) -> bool:
        # In "5m 5m won by ron on 4s", the tile before a win word is just the hand's last.
        is_led = any(each is not word and each.right is not value for each in led)
        return _may_take(word, value) and not (word in wins and value is word.left and is_led)

    wins = [each for each in sentence.each(*WIN_WORDS) if not each.groups]
    keys = [*sentence.each(*DORA_KEYS)]
    led = [each for each in wins if each.right.is_single]
    # A word takes the tile after it before another word can take the tile before it.
    for word, value in sentence.bind(sorted(wins + keys, key=lambda e: not fits(e, e.right)), fits):
        options: list[Token | None] = [value]
        # In `4sロン中のみ`, the honor is a yaku. In `4s dora`, the tile may be the hand's.
        if word in wins and value is word.right and value.is_honor and fits(word, word.left):
            options.append(word.left)
        elif word in keys and value is word.left and not word.after_words:
            options.append(None)
        taken = sentence.pick("notation-which-tiles", word.text, *options)
        if taken and taken in sentence.tokens:
            sentence.absorb(word, taken)
    for key in (each for each in keys if each.groups):
        _take_list(sentence, key)
        _drop_echo(sentence, key)
    for word in (each for each in wins if not each.groups):
        _find_winning_tile(sentence, word, is_named=any(each.groups for each in wins))


def _find_winning_tile(sentence: Sentence, word: Token, *, is_named: bool) -> None:
    """A win word may stand alone, or before the whole hand, but not before two tiles."""
    left, right = word.left, word.right
    # In `ドラの4sでロン` and "won on the dora 4s", one tile may be both the dora and the win.
    dora = left if word.is_glued and left.means(Key.DORA) else right
    is_linked = dora is left or (right.after_words and word.is_near(right))
    if dora.means(Key.DORA) and len(dora.tiles) == 1 and is_linked and not is_named:
        word.groups = sentence.pick("notation-which-tiles", word.text, dora.groups, ())
    follows_hand = any(each.is_loose for each in sentence.tokens[: sentence.tokens.index(word)])
    if follows_hand and right.is_loose and word.is_near(right):
        sentence.doubt("notation-one-winning-tile", part=spell(right.tiles))
        if len(right.tiles) <= 3:
            sentence.absorb(word, right)


def _drop_echo(sentence: Sentence, word: Token) -> None:
    """In `ura 7p (indicator 6p)` and `ura indicator 6p (dora 7p)`, the ura may be said twice."""
    shown, named = (word.left, word) if word.means(Key.DORA) else (word, word.left)
    is_its_own = [dora_of(each.kind, 4) for each in shown.tiles] == [e.kind for e in named.tiles]
    is_of_ura = (word.left.meaning, word.meaning) in _ECHOES and is_its_own
    if is_of_ura and sentence.pick("notation-which-tiles", word.text, True, False):
        sentence.drop(word)


def _take_list(sentence: Sentence, key: Token) -> None:
    """In `indicator 3m 7z`, the second tile may be an indicator or part of the hand."""
    more = key.row(key.right, lambda each: each.is_single and _LIST_GAP.fullmatch(each.before))
    counts = range(sum(each.before == "," for each in more), len(more) + 1)
    for value in more[: sentence.pick("notation-which-tiles", key.text, *counts)]:
        sentence.absorb(key, value)
    # The 2 of `dora 7p x2` is how many the hand holds.
    count = key.right
    if count.means(Mark.NUMBER) and not count.groups and key.means(Key.DORA, Key.URA):
        key.number = count.number
        sentence.absorb(key, count)
