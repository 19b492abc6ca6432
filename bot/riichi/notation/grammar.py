"""Join each word to what it is about: `no riichi`, `2 dora`, `east seat`, `4sでロン`.

Each step takes the words of one kind. Whatever no step can place is refused, and never dropped.
"""

import re
from functools import partial

from bot.riichi.hand import Condition
from bot.riichi.notation import calls
from bot.riichi.notation.hints import read_hints
from bot.riichi.notation.lexicon import fold
from bot.riichi.notation.players import PEOPLE, read_players
from bot.riichi.notation.sentence import Sentence, misplaced
from bot.riichi.notation.spelling import Style, meld_type, numbered
from bot.riichi.notation.tokens import Gap, Mark, Token, quote
from bot.riichi.notation.vocabulary import (
    BONUS_KEYS,
    CALL_WORDS,
    COUNT_KEYS,
    DEAL_IN_WORDS,
    WIN_WORDS,
    Fact,
    Key,
    Named,
    Word,
)
from bot.riichi.scoring import YAKU, NotationError
from bot.riichi.scoring.catalogue import YAKUMAN_HAN
from bot.riichi.scoring.missing import YAKUHAI
from bot.riichi.tiles import FIVES, HONORS, Tile, Wind, spell

_LUCK = (Condition.IPPATSU, *BONUS_KEYS)
_TAKE_TILES = (Key.INDICATOR, Key.URA_INDICATOR, Key.DORA, Key.URA)
_OPPOSITES = {
    Word.DEALER: Word.NON_DEALER,
    Word.TSUMO: Word.RON,
    Word.OPEN: Word.CLOSED,
    Word.CLOSED: Word.OPEN,
    Word.FURITEN: Word.GUESS,
}
_PAUSE = "[,;.?!。]"
_UNREAL_BEFORE = re.compile(
    r"\b(?:[sw]h?ould|could|can|might|may|maybe|perhaps|if|whether|forgot|about|want|tr[yi]|need"
    r"|supposed|hope|going)|想|要|該|能|可以|如果|假|若"
)
_UNREAL_AFTER = re.compile("たかっ|たい|れば|つもり|たら|なら|はず|よう|かも")
_HANDS_IN_A_ROUND = range(1, 5)
_MOST_IN_A_LIST = 5


def join_up(sentence: Sentence, style: Style, players: int) -> None:
    if style.print:
        for token in sentence.each(Mark.NUMBER):
            token.groups = (numbered(token.text, "s" if token.text.isdecimal() else "m"),)
    calls.read_brackets(sentence)
    read_hints(sentence)
    _read_double_meanings(sentence)
    _read_red_remarks(sentence)
    _read_negations(sentence)
    _read_units(sentence)
    calls.read_repeats(sentence)
    _drop_echoes(sentence)
    _read_counts(sentence)
    _drop_han(sentence)
    _read_winds(sentence)
    calls.read_counted_tiles(sentence)
    read_players(sentence, players)
    _doubt_hypotheticals(sentence)
    calls.read_calls(sentence)
    _read_tile_values(sentence)
    _read_bare_bonuses(sentence)


def _read_double_meanings(sentence: Sentence) -> None:
    """和 may be "and", カン a closed wait, 点 a deal-in, and to call ron is not to call a meld."""
    for word in sentence.each(Word.UNIT):
        is_verb = sentence.left(word).means(*PEOPLE) and sentence.right(word).is_single
        if fold(word.text) == "點" and is_verb and not word.before:
            word.meaning = Word.DEALT_IN
    for word in sentence.each(Word.FROM):
        if fold(word.text) == "點了" and sentence.right(word).is_single:
            sentence.left(word).meaning = Word.DEALT_IN
            sentence.drop(word)
    for word in sentence.each(Word.KAN):
        if word.text == "カン" and sentence.right(word).is_single:
            word.meaning = sentence.pick("notation-which-tiles", word.text, Word.KAN, Word.WAIT)
    for word in sentence.each(Word.WIN):
        following = sentence.right(word)
        is_between = word.text == "和" and sentence.left(word).is_loose and following.is_loose
        has_other = len([*sentence.each(*WIN_WORDS, *DEAL_IN_WORDS)]) > 1
        if is_between and has_other and sentence.pick("notation-which-tiles", "和", True, False):
            following.before += "and"
            sentence.drop(word)
    for word in sentence.each(Word.OPEN):
        following, row = sentence.right(word), sentence.left(word).tiles
        is_win = following.means(Word.RON, Word.TSUMO) and following.gap is not Gap.PAUSE
        if is_win and word.text.lower().startswith("call") and not word.groups:
            may_be_meld = bool(row and meld_type(row)) and not word.filler
            if not may_be_meld or sentence.pick("notation-which-tiles", word.text, False, True):
                sentence.drop(word)


def _read_red_remarks(sentence: Sentence) -> None:
    """To say "the 5p is red" is to say "red 5p"."""
    for word in sentence.each(Key.RED):
        five = sentence.left(word)
        is_said_of_it = word.before.strip() in ("is", "was", "は", "が", "是")
        is_dora = sentence.left(five).means(*_TAKE_TILES)
        if five.is_single and five.tiles[0].kind in FIVES and is_said_of_it and not is_dora:
            five.groups = ((Tile(five.tiles[0].kind, plain=False),),)
            sentence.drop(word)


def _read_negations(sentence: Sentence) -> None:
    for word in sentence.each(Word.CANNOT):
        neighbours = (sentence.left(word), sentence.right(word))
        is_about_winning = any(each.means(*WIN_WORDS) for each in neighbours)
        if not is_about_winning and any(each.means(*Condition, *COUNT_KEYS) for each in neighbours):
            raise misplaced(word)
        sentence.drop(word)
    for word in sentence.each(Word.NO, Word.NO_AFTER):
        denied = _denied_by(sentence, word)
        step = sentence.right if denied is sentence.right(word) else sentence.left
        sentence.drop(word)
        while denied:
            also = _also_denied(sentence, denied, step(denied))
            _deny(sentence, denied)
            denied = also
    for word in sentence.each(Word.OR):
        sentence.drop(word)


def _is_deniable(token: Token) -> bool:
    asked_about = (Word.WIN, Word.RON, Word.GUESS, Word.UNIT)
    is_word = token.means(*Condition, *COUNT_KEYS, *CALL_WORDS, *_OPPOSITES, *asked_about)
    return (is_word and not token.groups) or isinstance(token.meaning, Named)


def _denied_by(sentence: Sentence, word: Token) -> Token | None:
    left, right = sentence.left(word), sentence.right(word)
    follows = word.means(Word.NO_AFTER)
    has_left = _is_deniable(left) and (follows or word.gap is Gap.NONE or "?" in word.before)
    has_right = _is_deniable(right) and not follows and right.gap is not Gap.PAUSE
    if has_left and has_right:
        if word.gap is Gap.NONE and (word.after_sign or right.gap is Gap.SPACE):
            return left
        if word.gap is Gap.NONE and re.search("[ァ-ヶ]", left.text + right.text):
            return sentence.pick("notation-how-much-denied", word.text, right, left)
    if has_right or has_left:
        return right if has_right else left
    # "Why isn't this hand pinfu?" denies nothing that was said.
    is_question = not left.text and right.is_loose and word.text.lower() != "no"
    if is_question and not sentence.has(*Condition, Word.DEALER, Word.TSUMO, *COUNT_KEYS):
        return None
    raise misplaced(word)


def _also_denied(sentence: Sentence, denied: Token, other: Token) -> Token | None:
    """The second word of "no dora or ura", and perhaps of `一発裏なし`."""
    step = sentence.right if other is sentence.right(denied) else sentence.left
    if other.means(Word.OR) and _is_deniable(beyond := step(other)):
        sentence.drop(other)
        return beyond
    if not (denied.means(*_LUCK) and other.means(*_LUCK)) or step(other).means(Mark.NUMBER):
        return None
    link = (other if step == sentence.right else denied).before
    if link == " " or link.startswith(", ") or sentence.right(other).is_single:
        return None
    return sentence.pick("notation-how-much-denied", other.text, other, None)


def _deny(sentence: Sentence, token: Token) -> None:
    meaning = token.meaning
    is_moot = token.means(Word.RON) and sentence.has(Word.TSUMO, Word.DREW)
    if isinstance(meaning, Key):
        token.meaning = Fact(meaning, 0)
    elif isinstance(meaning, Condition):
        token.number = 0
    elif isinstance(meaning, Word) and meaning in _OPPOSITES:
        token.meaning = _OPPOSITES[meaning]
    elif is_moot or token.means(*CALL_WORDS):
        sentence.drop(token)


def _read_units(sentence: Sentence) -> None:
    """`3 han` is a guess. In `dora 3 han` or `3番宝牌`, the number may be the count of dora too."""
    for unit in sentence.each(Word.UNIT):
        unit.meaning = Word.GUESS
        number = sentence.left(unit)
        if not number.means(Mark.NUMBER) or unit.filler or unit.gap is Gap.PAUSE:
            number = sentence.right(unit)
            if number.means(Mark.NUMBER) and (number.after_sign or unit.text.lower() == "turn"):
                sentence.drop(number)
            continue
        key = sentence.left(number)
        wants_it = key.means(*COUNT_KEYS) and number.gap is not Gap.PAUSE
        is_doubtful = wants_it and not sentence.left(key).means(Mark.NUMBER)
        later = sentence.right(unit)
        is_bare = later.means(*BONUS_KEYS) and not sentence.right(later).means(Mark.NUMBER)
        is_han = (number.number or 0) <= YAKUMAN_HAN
        is_doubtful |= is_bare and is_han and later.gap is not Gap.PAUSE
        if is_doubtful and sentence.pick("notation-whose-number", number.text, True, False):
            sentence.drop(unit)
        else:
            sentence.drop(number)


def _drop_echoes(sentence: Sentence) -> None:
    """The 345 of "345 sanshoku" and the North of `北2枚抜き` say nothing new."""
    for number in sentence.each(Mark.NUMBER):
        is_run = len(number.text) == 3 and number.text in "123456789" and not number.groups
        if is_run and isinstance(sentence.right(number).meaning, Named):
            sentence.drop(number)
    for key in sentence.each(Key.KITA):
        for step in (sentence.left, sentence.right):
            north = step(step(key)) if step(key).means(Mark.NUMBER) else step(key)
            is_verb = fold(key.text) in ("拔き", "拔い", "拔", "extracted")
            if is_verb and north.wind is Wind.NORTH:
                sentence.drop(north)


def _doubt_hypotheticals(sentence: Sentence) -> None:
    """What someone should have done, or meant to do, may not have happened."""
    for word in sentence.each(*Condition):
        before = re.split(_PAUSE, fold(word.before))[-1]
        after = re.split(_PAUSE, fold(sentence.right(word).before))[0]
        is_unreal = word.number is None and (
            _UNREAL_BEFORE.search(before) or _UNREAL_AFTER.search(after)
        )
        if is_unreal and not sentence.pick("notation-did-it-happen", word.text, True, False):
            word.number = 0


def _read_counts(sentence: Sentence) -> None:
    def fits(key: Token, value: Token) -> bool:
        if not value.means(Mark.NUMBER):
            return False
        is_tile = value.groups and not value.text.isdecimal() and key.means(Key.DORA, Key.URA)
        return not is_tile and (sentence.gap(key, value) is not Gap.PAUSE)

    for plus in sentence.each(Word.PLUS):
        number = sentence.right(plus)
        is_own = number.means(Mark.NUMBER) and not sentence.right(number).means(*COUNT_KEYS)
        if is_own and sentence.left(plus).means(*COUNT_KEYS) and not number.groups:
            sentence.drop(plus)
    keys = [*sentence.each(Key.HONBA, Key.STICKS, Key.KITA), *sentence.each(*BONUS_KEYS)]
    for key, value in sentence.bind(keys, fits):
        if value.before.endswith("-") and value.before != "-":
            raise NotationError("notation-needs-count", word=key.text, key=_key(key).value)
        key.meaning = Fact(_key(key), value.number or 0)
        key.text = f"{key.text}:{value.text}"
        value.groups = ()
        sentence.absorb(key, value)
    for key in sentence.each(Key.HONBA, Key.STICKS, Key.KITA):
        if key.filler[-1:] != ["a"]:
            raise NotationError("notation-needs-count", word=key.text, key=_key(key).value)
        key.meaning = Fact(_key(key), 1)


def _drop_han(sentence: Sentence) -> None:
    """In a list such as "pinfu 1, honitsu 3", each number is that yaku's han."""
    for number in sentence.each(Mark.NUMBER):
        named = sentence.left(number).meaning
        yaku = named.yaku if isinstance(named, Named) else named
        if yaku is Word.TSUMO or yaku == YAKUHAI:
            yaku = "menzen_tsumo"
        worth = YAKU[yaku][1:3] if isinstance(yaku, str) and yaku in YAKU else ()
        if number.number and number.number in worth and not number.groups:
            sentence.drop(number)


def _key(token: Token) -> Key:
    assert isinstance(token.meaning, Key)
    return token.meaning


def _read_winds(sentence: Sentence) -> None:
    for number in sentence.each(Mark.NUMBER):
        _read_hand_number(sentence, number)
    keys = [*sentence.each(Key.SEAT, Key.ROUND)]
    for key, value in sentence.bind(keys, lambda key, each: each.wind is not None):
        wind = value.wind or Wind.EAST
        # "West seat" is a person, who may turn out to have dealt in.
        is_person = key.means(Key.SEAT) and value is sentence.left(key)
        key.meaning = wind if is_person else Fact(_key(key), wind)
        key.text = f"{key.text}:{value.text}"
        value.groups = ()
        sentence.absorb(key, value)
    for key in sentence.each(Key.SEAT, Key.ROUND):
        value = sentence.right(key)
        is_yaku = key.text.lower() != _key(key).value and not value.after_sign
        if isinstance(value.meaning, Fact) and value.meaning.key is key.meaning:
            sentence.drop(key)
        elif is_yaku:
            key.meaning = Named(f"{_key(key).value}_wind")
        else:
            raise NotationError("notation-needs-wind", word=key.text, key=_key(key).value)


def _read_hand_number(sentence: Sentence, number: Token) -> None:
    """`East 2` names the round, and `East 2-1` the honba too."""
    word = sentence.left(number)
    named = sentence.left(word) if word.means(Key.ROUND) else word
    is_close = number.gap is not Gap.PAUSE and not number.filler and not number.groups
    is_close = is_close and not calls.is_tally(sentence, number)
    # In "two east two haku", each number counts the honor after it.
    is_close &= not (sentence.left(word).means(Mark.NUMBER) and sentence.right(number).is_single)
    if named.wind is None or number.number not in _HANDS_IN_A_ROUND or not is_close:
        return
    named.meaning, named.groups = Fact(Key.ROUND, named.wind), ()
    honba = sentence.right(number)
    if honba.means(Mark.NUMBER) and honba.before == "-":
        honba.meaning = Fact(Key.HONBA, honba.number or 0)
    sentence.drop(number)
    if word is not named:
        sentence.drop(word)


def _read_tile_values(sentence: Sentence) -> None:
    wins = [each for each in sentence.each(*WIN_WORDS, *DEAL_IN_WORDS) if not each.groups]
    keys = [*sentence.each(*_TAKE_TILES)]
    for word in wins:
        _part_from_yakuhai(sentence, sentence.right(word))
    fits = partial(_takes_tiles, sentence, wins)
    # A word takes the tile after it before another word can take the tile before it.
    words = sorted(wins + keys, key=lambda each: not fits(each, sentence.right(each)))
    for word, value in sentence.bind(words, fits):
        # In `4sロン中のみ`, the honor is a yaku.
        other = sentence.left(word)
        if word in wins and value.tiles[0].kind in HONORS and fits(word, other):
            value = sentence.pick("notation-which-tiles", word.text, *dict.fromkeys([value, other]))
        sentence.absorb(word, value)
    for key in keys:
        if key.groups:
            _take_list(sentence, key)
        elif key.means(Key.INDICATOR, Key.URA_INDICATOR):
            raise NotationError("notation-needs-tiles", word=key.text)
    for word in sentence.each(Word.WAIT):
        _read_wait(sentence, word)
    for word in wins:
        _check_winless(sentence, word)


def _takes_tiles(sentence: Sentence, wins: list[Token], word: Token, value: Token) -> bool:
    follows = value is sentence.right(word)
    is_near = sentence.gap(word, value) is not Gap.PAUSE
    if word.means(*_TAKE_TILES) and follows:
        return is_near and value.is_loose and len(value.tiles) <= _MOST_IN_A_LIST + 1
    if not value.is_single or follows:
        return value.is_single
    if word.means(*_TAKE_TILES):
        # `中ドラ` is a yaku and a dora, where `中がドラ` names the dora.
        return is_near and (value.tiles[0].kind not in HONORS or bool(word.filler))
    # In "5m 5m won by ron on 4s", the tile before a win word is just the hand's last.
    others = [each for each in wins if each is not word and each is not sentence.left(value)]
    return is_near and not any(each.groups or sentence.right(each).is_single for each in others)


def _part_from_yakuhai(sentence: Sentence, block: Token) -> None:
    """In `ロン4s中ドラ1`, only the first tile won."""
    if (
        block.is_loose
        and len(block.groups) > 1
        and re.fullmatch(r".[mps萬万筒餅饼索條条][白發発发中東东南西北]+", block.text)
    ):
        rest = Token(Mark.TILES, block.text[2:], groups=block.groups[1:])
        block.groups = block.groups[:1]
        sentence.replace(block, [block, rest])


def _take_list(sentence: Sentence, key: Token) -> None:
    """In `indicator 3m 7z`, the second tile may be an indicator or part of the hand."""
    while (value := sentence.right(key)).is_loose and value.before == ",":
        sentence.absorb(key, value)
    more = [key]
    while (value := sentence.right(more[-1])).is_single and len(more) < _MOST_IN_A_LIST:
        more.append(value)
    for value in more[1 : sentence.pick("notation-which-tiles", key.text, *range(len(more))) + 1]:
        sentence.absorb(key, value)


def _read_wait(sentence: Sentence, word: Token) -> None:
    """The tiles of "waiting on 1s or 4s" are not in the hand, but those of "23s wait" are."""
    for step in (sentence.right, sentence.left):
        value = step(word)
        row = value.tiles
        if not value.is_loose or len(row) > _MOST_IN_A_LIST or len(set(row)) < len(row):
            continue
        listed = [value]
        while value.is_single and step(listed[-1]).is_single and len(listed) < _MOST_IN_A_LIST:
            listed.append(step(listed[-1]))
        count = sentence.pick("notation-which-tiles", word.text, *range(len(listed), -1, -1))
        for each in listed[:count]:
            sentence.absorb(word, each)
        if count:
            return


def _check_winless(sentence: Sentence, word: Token) -> None:
    """A win word may stand alone, or before the whole hand, but not before two winning tiles."""
    value = sentence.right(word)
    if word.groups:
        is_in_row = value.is_single and value.before == "," and not sentence.left(word).is_loose
        if is_in_row and sentence.right(value).is_loose:
            raise NotationError("notation-one-winning-tile", part=spell(word.tiles + value.tiles))
        return
    if word.means(Word.PLUS) and not value.text:
        raise NotationError("notation-needs-tiles", word=word.text)
    if not value.is_loose or value.gap is Gap.PAUSE or value.filler:
        return
    place = sentence.tokens.index(word)
    is_after_hand = any(each.is_loose for each in sentence.tokens[:place])
    if is_after_hand and word.means(Word.RON, Word.TSUMO):
        raise NotationError("notation-one-winning-tile", part=quote(value.text))


def _read_bare_bonuses(sentence: Sentence) -> None:
    """In a list of yaku, "dora" is one dora. In "with dora" or `ドラあり` it is any number."""
    for key in sentence.each(*BONUS_KEYS):
        if key.groups:
            continue
        following = sentence.right(key)
        is_listed = set(key.filler) <= {"and", "plus"} or key.filler[-1] in ("a", "an")
        is_open_ended = following.after_sign or following.before.startswith(("あり", "有", "アリ"))
        # 里 and 裡 also mean "in".
        if key.means(Key.RED) and len(key.text) > 1 and key.text[-1] in "5五e":
            is_listed = True
        if not is_listed or is_open_ended or key.text in ("里", "裡") or key.text[-1] == "s":
            raise NotationError("notation-needs-count", word=key.text, key=_key(key).value)
        key.number = 1
