"""Find the word that starts at a place in a line, however it is spelt."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from itertools import product
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple, TypeAlias

from bot.riichi.hand import Condition
from bot.riichi.notation.fillers import FILLERS
from bot.riichi.notation.vocabulary import (
    HONOR_NAMES,
    KEYWORDS,
    PHRASES,
    SUIT_NAMES,
    TILE_NAMES,
    Key,
    Meaning,
    Named,
    Word,
)
from bot.riichi.notation.yaku_names import YAKU_NAMES
from bot.riichi.scoring.missing import DRAGON_YAKU, YAKUHAI
from bot.riichi.tiles import NORTH, Tile

Sense: TypeAlias = tuple[Meaning, ...] | Tile | str
"""What a word says; or the honor that it names; or the tile notation that it stands for."""

# Traditional first, then its simplified and Japanese forms.
_SCRIPTS = """
東东 發发発 萬万 條条 餅饼 紅红 寶宝 懸悬 賞赏 裏裡里 榮荣栄 點点 銃铳 槍枪 搶抢 槓杠 莊庄荘 親亲
閒閑闲 雙双 嶺岭 開开 撈捞 魚鱼 連连 風风 門门 場场 數数 託托 標标 對对対 斷断 么幺麼麽 盃杯
帶带帯 順顺 氣气気 貫贯 龍龙 頭头 純纯 國国 無无 綠绿緑 蓮莲 燈灯 單单単 騎骑 聽听聴 張张 邊边辺
夾夹 釣钓 滿满満 計计 補补 鳴鸣 將将 當当 別别 給给 從从 沒没 並并 讓让 還还 種种 進进 丟丢 沖冲
拔抜 請请 問问 幫帮 煩烦 謝谢 們们 這这 個个 樣样 為为 嗎吗 幾几 總总 會会 該该 應应 錯错 確确 覺觉
說说 後后 剛刚 現现 時时 過过 與与 來来 經经 顆颗 隻只 組组 贏赢 話话 況况 雞鸡 鳳凤 戰战戦 結结
認认 默黙 圈圏 誰谁 錢钱 擊击撃 質质 題题 釋释 講讲 訴诉 學学 習习 鳥鸟 師师 輩辈 樓楼 機机 遊游
戲戏 賽赛 實实 線线 終终 於于 約约 記记 顯显 統统 喲哟 額额 誒诶 囉啰 圖图 設设 湊凑 獲获 蠻蛮 構构
複复 疊叠 曉晓 幹干 報报 兩两両倆俩
"""
_FOLDS = str.maketrans(
    dict(zip(ascii_uppercase + "’", ascii_lowercase + "'", strict=True))
    | {form: forms[0] for forms in _SCRIPTS.split() for form in forms[1:]}
)
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_LONG_VOWEL = re.compile("(ou|uu|ii)")
_TILES = re.compile(r"[mpsz]?r?\d|(?:[swnpfc]|ee)[eswnpfc]*(?![a-z'])")
_GAPS = re.compile("[ _-]")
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


def fold(text: str) -> str:
    """In lower case and one script, with every character in its place."""
    return text.translate(_FOLDS)


def word_at(folded: str, place: int) -> Found | None:
    """The longest word there. A Latin one may run on into tiles, as in `rons4`."""
    if place >= len(folded) or folded[place] not in _by_initial():
        return None
    whole, glued, senses = _patterns(folded[place])
    match, longer = whole.match(folded, place), glued.match(folded, place)
    if not match or (longer and longer.end() > match.end() and _TILES.match(folded, longer.end())):
        match = longer
    return Found(senses[_GAPS.sub("", match[0])], match.end()) if match else None


def nearest_word(unknown: str) -> str | None:
    """The term that this may be a slip for. Everyday words are too like each other to guess at."""
    terms = ["dealer", "tsumo", "honba", "indicator", *Condition, *YAKU_NAMES]
    alike = [term.replace("_", "-") for term in terms if term[0] == unknown[0].lower()]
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
        index.setdefault(sense, []).append(word)
    return index


def _senses() -> Iterator[tuple[str, Sense]]:
    """Where a spelling comes twice, the later sense holds."""
    yield from ((word, (Word.FILLER,)) for word in FILLERS)
    for yaku, names in YAKU_NAMES.items():
        for name in names.split():
            yield from ((spelling, (Named(yaku),)) for spelling in _vowel_lengths(name))
    yield from ((word, (meaning,)) for word, meaning in KEYWORDS.items())
    yield from ((word, said) for said, words in PHRASES.items() for word in words.split())
    yield from ((name, Tile(kind)) for name, kind in HONOR_NAMES.items())
    yield from (SUIT_NAMES | TILE_NAMES).items()


def _vowel_lengths(name: str) -> Iterator[str]:
    """Romanised Japanese writes a long vowel with two letters, one, or a macron."""
    ways = {"ou": ("ou", "o", "oo", "ō"), "uu": ("uu", "u", "ū"), "ii": ("ii", "i", "ī")}
    pieces = (ways.get(piece, (piece,)) for piece in _LONG_VOWEL.split(name))
    return map("".join, product(*pieces))


@cache
def _by_initial() -> dict[str, dict[str, Sense]]:
    index: dict[str, dict[str, Sense]] = {}
    for word, sense in _senses():
        spellings = [fold(word)]
        # A shorter word in hiragana is as likely to be a scrap of grammar.
        if len(word) >= _SHORTEST_HIRAGANA:
            spellings.append(spellings[0].translate(_HIRAGANA))
        for spelling in spellings:
            index.setdefault(spelling[0], {})[spelling] = sense
    return index


@cache
def _patterns(initial: str) -> tuple[re.Pattern[str], re.Pattern[str], dict[str, Sense]]:
    """Compiled an initial at a time, since a line needs few of them."""
    senses = _by_initial()[initial]
    whole, glued = [], ["(?!)"]
    for word in sorted(senses, key=lambda each: len(_GAPS.sub("", each)), reverse=True):
        pattern = re.escape(word).replace("_", "[ _-]*")
        is_latin = word[-1] in ascii_lowercase
        whole.append(f"{pattern}(?![a-z])" if is_latin else pattern)
        if is_latin and len(word) > 2 and senses[word] != (Word.FILLER,):
            glued.append(pattern)
    by_letters = {_GAPS.sub("", word): sense for word, sense in senses.items()}
    return re.compile("|".join(whole)), re.compile("|".join(glued)), by_letters
