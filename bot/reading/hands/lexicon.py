"""Find the word that starts at a place in a line, however it is spelt."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from itertools import accumulate, product
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from bot.reading.hands.vocabulary import JOINING, SPELLINGS, Key, Named, Sense, Word
from bot.reading.hands.yaku_names import YAKU_NAMES
from bot.riichi.hand import Condition
from bot.riichi.scoring.missing import YAKUHAI
from bot.riichi.scoring.yaku import DRAGON_YAKU
from bot.riichi.tiles import NORTH, Tile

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
_TILES = re.compile(r"[mpsz]?r?\d|(?:[swnpfc]|ee)[eswnpfc]*(?![a-z'])")
_LETTER = re.compile("[a-z]|'[a-z]")
_LONGEST = 40
_YAKUHAI: dict[str, Sense] = {
    "seat_wind": (Key.SEAT,),
    "round_wind": (Key.ROUND,),
    "north": Tile(NORTH),
    **{yaku: Tile(dragon) for dragon, yaku in DRAGON_YAKU.items()},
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
    if folded[place : place + 1] not in beginnings:
        return None
    letters, gaps, found = "", set(), None
    for end, character in enumerate(folded[place : place + _LONGEST], place + 1):
        if (longer := letters + character) not in beginnings:
            if character not in " _-" or not letters:
                break
            gaps.add(len(letters))
            continue
        letters = longer
        for sense, may_part, is_certain in words.get(letters, ()):
            runs_on = character in ascii_lowercase and _LETTER.match(folded, end)
            may_run_on = len(letters) > 2 and sense != (Word.JOINING,)
            if gaps <= may_part and (not runs_on or (may_run_on and _TILES.match(folded, end))):
                found = Found(sense, end, is_certain)
    return found


def nearest_word(unknown: str) -> str | None:
    """The term that this may be a slip for. Everyday words are too like each other to guess at."""
    terms = {"dealer", "tsumo", "honba", "indicator", *Condition, *YAKU_NAMES} - {"tenhou"}
    alike = [term.replace("_", "-") for term in terms if term[0] == unknown[0].lower()]
    return next(iter(get_close_matches(unknown.lower(), alike, n=1, cutoff=0.8)), None)


def spellings_of(yaku: str) -> list[str]:
    """Every word for this yaku, whether it names the yaku itself or what earns it."""
    named = Named(yaku)
    ways: list[Sense] = [(named,), (named, Word.TSUMO), (Word.OPEN, named)]
    ways += [(each,) for each in Condition if each == yaku]
    ways += [(Named(YAKUHAI),), _YAKUHAI[yaku]] if yaku in _YAKUHAI else []
    found = (words for sense, words in _spellings() if sense in ways)
    return [word for words in found for word in words.split() if not word.endswith("?")]


@cache
def _spellings() -> list[tuple[Sense, str]]:
    """Where a spelling comes twice, the later sense holds."""
    yaku = [((Named(e),), " ".join(_vowel_lengths(names))) for e, names in YAKU_NAMES.items()]
    return [((Word.JOINING,), JOINING), *yaku, *SPELLINGS]


def _vowel_lengths(names: str) -> Iterator[str]:
    """Romanised Japanese writes a long vowel with two letters, one, or a macron."""
    ways = {"ou": ("ou", "o", "oo", "ō"), "uu": ("uu", "u", "ū"), "ii": ("ii", "i", "ī")}
    for name in names.split():
        yield from map("".join, product(*(ways.get(e, (e,)) for e in re.split("(ou|uu|ii)", name))))


@cache
def _index() -> tuple[set[str], dict[str, list[tuple[Sense, set[int], bool]]]]:
    """Every beginning of a word; and by its letters, its sense, its gaps and its certainty."""
    words: dict[str, list[tuple[Sense, set[int], bool]]] = {}
    for word, sense in ((word, sense) for sense, each in _spellings() for word in each.split()):
        parts = fold(word.removesuffix("?")).split("_")
        letters = "".join(parts)
        entry = sense, set(accumulate(map(len, parts))), not word.endswith("?")
        words.setdefault(letters, []).append(entry)
        # A shorter word in hiragana is as likely to be a scrap of grammar.
        if len(letters) > 2 and (soft := letters.translate(_HIRAGANA)) != letters:
            words.setdefault(soft, []).append(entry)
    return {each for word in words for each in accumulate(word)}, words
