"""Find the word that starts at a place in a line, however it is spelt."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from itertools import accumulate, product
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple, TypeAlias

from bot.reading.hands.vocabulary import (
    DEALT_IN,
    GAVE,
    HONOR_NAMES,
    JOINING,
    KEYWORDS,
    PHRASES,
    PLAYERS,
    SUIT_NAMES,
    TILE_NAMES,
    Giver,
    Key,
    Meaning,
    Named,
    Word,
)
from bot.reading.hands.yaku_names import YAKU_NAMES
from bot.riichi.hand import Condition
from bot.riichi.scoring.missing import YAKUHAI
from bot.riichi.scoring.yaku import DRAGON_YAKU
from bot.riichi.tiles import NORTH, Tile

Sense: TypeAlias = tuple[Meaning, ...] | Tile | str
"""What a word says; or the honor that it names; or the tile notation that it stands for."""

# Traditional first, then its simplified and Japanese forms.
_SCRIPTS = """
東东 發发発 萬万 條条 餅饼 紅红 寶宝 懸悬 賞赏 裏裡里 榮荣栄 點点 銃铳 槍枪 搶抢 槓杠 莊庄荘 親亲
閒閑闲 雙双 嶺岭 開开 撈捞 魚鱼 連连 風风 門门 場场 數数 託托 標标 對对対 斷断 么幺麼麽 盃杯
帶带帯 順顺 氣气気 貫贯 龍龙 頭头 純纯 國国 無无 綠绿緑 蓮莲 燈灯 單单単 騎骑 聽听聴 張张 邊边辺
釣钓 滿满満 計计 補补 鳴鸣 將将 當当 別别 給给 沒没 種种 進进 拔抜 請请 問问 幫帮 煩烦 謝谢 這这
個个 樣样 為为 嗎吗 幾几 過过 與与 顆颗 隻只 雞鸡 戰战戦 默黙 圈圏 報报 責责 兩两両倆俩
"""
_FOLDS = str.maketrans(
    dict(zip(ascii_uppercase + "’", ascii_lowercase + "'", strict=True))
    | {form: forms[0] for forms in _SCRIPTS.split() for form in forms[1:]}
)
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_LONG_VOWEL = re.compile("(ou|uu|ii)")
_TILES = re.compile(r"[mpsz]?r?\d|(?:[swnpfc]|ee)[eswnpfc]*(?![a-z'])")
_LETTER = re.compile("[a-z]|'[a-z]")
_LONGEST = 40
_SHORTEST_HIRAGANA = 3
_YAKUHAI: dict[str, Sense] = {
    "seat_wind": (Key.SEAT,),
    "round_wind": (Key.ROUND,),
    "north": Tile(NORTH),
    **{yaku: Tile(dragon) for dragon, yaku in DRAGON_YAKU.items()},
}
_YAKU_PHRASES: dict[str, list[Sense]] = {
    "menzen_tsumo": [(Named("menzen_tsumo"), Word.TSUMO)],
    "tanyao": [(Word.OPEN, Named("tanyao"))],
}


class Found(NamedTuple):
    sense: Sense
    end: int
    is_certain: bool


def fold(text: str) -> str:
    """In lower case and one script, with every character in its place."""
    return text.translate(_FOLDS)


def word_at(folded: str, place: int) -> Found | None:
    """The longest word there. A Latin one may run on into tiles, as in `rons4`."""
    beginnings, words = _index()
    letters, gaps, found = "", set(), None
    for end, character in enumerate(folded[place : place + _LONGEST], place + 1):
        if letters + character not in beginnings:
            if character not in " _-" or not letters:
                break
            gaps.add(len(letters))
            continue
        letters += character
        for sense, may_part, is_certain in words.get(letters, ()):
            runs_on = character in ascii_lowercase and _LETTER.match(folded, end)
            may_run_on = len(letters) > 2 and sense != (Word.JOINING,)
            if gaps <= may_part and (not runs_on or (may_run_on and _TILES.match(folded, end))):
                found = Found(sense, end, is_certain)
    return found


def nearest_word(unknown: str) -> str | None:
    """The term that this may be a slip for. Everyday words are too like each other to guess at."""
    terms = ["dealer", "tsumo", "honba", "indicator", *Condition, *YAKU_NAMES]
    alike = [term.replace("_", "-") for term in terms if term[0] == unknown[0].lower()]
    alike = [term for term in alike if term != "tenhou"]
    return next(iter(get_close_matches(unknown.lower(), alike, n=1, cutoff=0.8)), None)


def spellings_of(yaku: str) -> list[str]:
    """Every word for this yaku, whether it names the yaku itself or what earns it."""
    ways: list[Sense] = [(Named(yaku),), *((each,) for each in Condition if each == yaku)]
    if yaku in _YAKUHAI:
        ways += [(Named(YAKUHAI),), _YAKUHAI[yaku]]
    ways += _YAKU_PHRASES.get(yaku, [])
    return [word for sense in ways for word in _by_sense().get(sense, [])]


@cache
def _by_sense() -> dict[Sense, list[str]]:
    index: dict[Sense, list[str]] = {}
    for word, sense in _senses():
        if not word.endswith("?"):
            index.setdefault(sense, []).append(word)
    return index


def _senses() -> Iterator[tuple[str, Sense]]:
    """Where a spelling comes twice, the later sense holds."""
    yield from ((word, (Word.JOINING,)) for word in JOINING.split())
    for yaku, names in YAKU_NAMES.items():
        for name in names.split():
            yield from ((spelling, (Named(yaku),)) for spelling in _vowel_lengths(name))
    yield from ((word, (meaning,)) for word, meaning in KEYWORDS.items())
    yield from ((word, said) for said, words in PHRASES.items() for word in words.split())
    for seat, players in PLAYERS.items():
        for player, phrase in product(players.split(), f"{GAVE} {DEALT_IN}".split()):
            said = (Giver(seat),) if phrase in GAVE.split() else (Giver(seat), Word.RON)
            if player.isascii() == ("_" in phrase):
                yield phrase.replace("…", player), said
    yield from ((name, Tile(kind)) for name, kind in HONOR_NAMES.items())
    yield from (SUIT_NAMES | TILE_NAMES).items()


def _vowel_lengths(name: str) -> Iterator[str]:
    """Romanised Japanese writes a long vowel with two letters, one, or a macron."""
    ways = {"ou": ("ou", "o", "oo", "ō"), "uu": ("uu", "u", "ū"), "ii": ("ii", "i", "ī")}
    pieces = (ways.get(piece, (piece,)) for piece in _LONG_VOWEL.split(name))
    return map("".join, product(*pieces))


@cache
def _index() -> tuple[set[str], dict[str, list[tuple[Sense, set[int], bool]]]]:
    """Every beginning of a word; and by its letters, its sense, its gaps and its certainty."""
    words: dict[str, list[tuple[Sense, set[int], bool]]] = {}
    for word, sense in _senses():
        parts = fold(word.removesuffix("?")).split("_")
        letters = "".join(parts)
        entry = sense, set(accumulate(map(len, parts))), not word.endswith("?")
        words.setdefault(letters, []).append(entry)
        # A shorter word in hiragana is as likely to be a scrap of grammar.
        if len(letters) >= _SHORTEST_HIRAGANA and (soft := letters.translate(_HIRAGANA)) != letters:
            words.setdefault(soft, []).append(entry)
    return {each for word in words for each in accumulate(word)}, words
