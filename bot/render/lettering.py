"""Numbers, and the few labels that pictures carry. Names and sentences belong in the message."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

import tile_images
from bot.render.layout import row
from bot.render.palette import FELT, Colour, Sprite, paint
from bot.riichi.scoring import Limit
from bot.riichi.tiles import Wind
from tile_images import IVORY

_OVERSAMPLING = 4


class Label(NamedTuple):
    """A word in each language. All but the English are written with a brush."""

    english: str
    japanese: str
    traditional: str
    simplified: str

    def spelt(self, locale: str) -> str:
        return self[("en", "ja", "zh-TW", "zh-CN").index(locale)]


HAN = Label(" han", "翻", "番", "番")
FU = Label(" fu", "符", "符", "符")
DORA_LABEL = Label("dora", "ドラ", "寶牌", "宝牌")
URA = Label("ura", "裏", "裏", "里")
KITA = Label("kita", "北抜き", "拔北", "拔北")
RON = Label("ron", "ロン", "榮和", "荣和")
TSUMO = Label("tsumo", "ツモ", "自摸", "自摸")
ROUND = Label(" round", "場", "場", "场")
SEAT = Label(" seat", "家", "家", "家")
SHANTEN = Label("away", "向聴", "向聽", "向听")
USEFUL = Label("tiles", "枚数", "張數", "张数")
GOOD_WAIT = Label("good", "良形", "好型", "好型")
TENPAI = Label("tenpai", "聴牌", "聽牌", "听牌")
WIN = Label("win", "和了", "和牌", "和牌")
EXPECTED = Label("points", "期待値", "期望值", "期望值")
KYU = Label(" kyu", "級", "級", "级")
DAN = Label(" dan", "段", "段", "段")
FIRST_DAN = Label("1 dan", "初段", "初段", "初段")
AVERAGE_PLACE = Label("average place", "平均順位", "平均順位", "平均顺位")
DEAL_IN = Label("deal-in", "放銃", "放銃", "放铳")
RIICHI = Label("riichi", "立直", "立直", "立直")
CALL = Label("call", "副露", "副露", "副露")
ACCURACY = Label("accuracy", "正確度", "準確率", "准确率")
BEST_HAND = Label("best hand", "最高和了", "最高和牌", "最高和牌")
LIMITS = {
    Limit.MANGAN: Label("Mangan", "満貫", "滿貫", "满贯"),
    Limit.HANEMAN: Label("Haneman", "跳満", "跳滿", "跳满"),
    Limit.BAIMAN: Label("Baiman", "倍満", "倍滿", "倍满"),
    Limit.SANBAIMAN: Label("Sanbaiman", "三倍満", "三倍滿", "三倍满"),
    Limit.YAKUMAN: Label("Yakuman", "役満", "役滿", "役满"),
}


def wind_name(wind: Wind, index: bool) -> str:
    """As on the tiles, which are the same in every language."""
    return wind.letter if index else "東南西北"[wind]


def wind_label(wind: Wind, label: Label, locale: str) -> str:
    winds = Label("ESWN", "東南西北", "東南西北", "东南西北")
    return winds.spelt(locale)[wind] + label.spelt(locale)


def figure(points: int, digits: int) -> str:
    """A number in full or, where aotenjou has made it longer than so many digits, as `1.2e15`."""
    if abs(points) < 10**digits:
        return str(points)
    return f"{Decimal(points):.1e}".replace("+", "")


@lru_cache(maxsize=256)
def text(words: str, size: int, ink: Colour = IVORY, ground: Colour = FELT) -> Sprite:
    """A line of ASCII and of the glyphs in `tile_images`, a little over `size` pixels high."""
    return row([_character(each, size, ink, ground) for each in words], ground=ground)


@lru_cache(maxsize=1024)
def _character(character: str, size: int, ink: Colour, ground: Colour) -> Sprite:
    height = size + size // 8
    if character.isascii():
        large = size * _OVERSAMPLING
        font = ImageFont.load_default(large)
        width = round(font.getlength(character) / _OVERSAMPLING + size / 24)
        mask = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
        baseline = (mask.width / 2, large * 0.9)
        ImageDraw.Draw(mask).text(baseline, character, 255, font, "ms", stroke_width=large / 44)
    else:
        width = height
        mask = tile_images.load(tile_images.glyph_file(character))
    return paint(mask.resize((width, height), Image.Resampling.LANCZOS), ink, ground)
