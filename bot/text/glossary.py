"""Finding a yaku or a term by any of its names."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache

from bot.reading.hands import fold, spellings_of
from bot.riichi.scoring import YAKU
from bot.text.score import yaku_name
from bot.text.words import Locale, Words

LONGEST_QUERY = 100

# In a typed hand these mean something else, so the notation does not know them as yaku.
_SEARCHED_ONLY = {
    "riichi": "ready hand",
    "menzen_tsumo": "ツモ, 自摸, tsumo",
    "pinfu": "no points",
    "haku": "白",
    "hatsu": "發",
    "chun": "中",
}
TERMS = {
    "honors": "honours, winds, dragons, jihai, ジハイ, 風牌, 风牌, 三元牌",
    "terminals": "simples, routouhai, yaochuu, 么九牌, 幺九牌, ヤオチュウ, 中張牌, 中张牌",
    "group": "meld, set, run, sequence, triplet, pair, mentsu, shuntsu, koutsu, メンツ, 雀頭, 对子",
    "yaku": "ヤク, 役種, 役种",
    "closed": "open hand, concealed, menzen, 門前清, 门前清, 副露, 鳴き, 鳴牌, 鸣牌",
    "tenpai": "noten, ノーテン",
    "shanten": "iishanten, イーシャンテン",
    "wait": "machi, ryanmen, two-sided, マチ, 両面, リャンメン, 兩面, 两面",
    "furiten": "sacred discard",
    "damaten": "dama, 黙聴, ヤミテン",
    "chi": "chow",
    "pon": "pung, pong",
    "kan": "kong, quad, ankan, minkan, closed kan, 暗槓, 明槓, 加槓, 暗杠, 明杠, 加杠",
    "ron": "deal in, 栄和, 放銃, 放铳, 点炮",
    "tsumo": "self-draw",
    "tsumogiri": "grey tile, gray tile, ツモギリ",
    "kuikae": "クイカエ",
    "genbutsu": "safe, fold, defence, defense, betaori, ゲンブツ, 安牌, ベタオリ",
    "suji": "筋",
    "draw": "ryuukyoku, noten payment, リュウキョク",
    "abort": "redeal, nine terminals, kyuushu kyuuhai, 九種九牌, 九种九牌, 四風連打, 四风连打",
    "hanchan": "tonpuusen, east game, ハンチャン, 東風戦, 東風戰, 东风战",
    "kita": "nuki dora, pei, キタ, 抜きドラ",
    "han": "fan, 飜",
    "fu": "minipoints, フ",
    "dora": "indicator, 表示牌, 指示牌, 懸賞牌",
    "ura": "uradora, ウラドラ",
    "red": "akadora, red dora, アカドラ, 赤五, 红宝牌",
    "mangan": "haneman, baiman, sanbaiman, マンガン, 跳満, 倍満, 三倍満, 跳滿, 跳满, 倍滿, 倍满",
    "yakuman": "ヤクマン",
    "nagashi": "mangan at draw, ナガシマンガン",
    "dealer": "renchan, オヤ, 連荘, 連莊, 连庄",
    "honba": "repeat counter, ホンバ, 積み棒",
    "pao": "sekinin barai, パオ",
    "chombo": "chonbo, 詐和, 诈和",
    "uma": "順位点, 马点",
    "oka": "トップ賞",
    "yakitori": "ヤキトリ",
}
"""Each with its other names. No term has the id of a yaku."""
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def _fold(name: str) -> str:
    """Without case, script, punctuation or long vowels, which people spell in every way."""
    letters = fold(unicodedata.normalize("NFKD", name)).casefold().translate(_KATAKANA)
    return re.sub(r"[\W_ー]|(?<=[ou])u|(?<=i)i|(?<=o)o|(?<=a)a|(?<=.)ウ", "", letters)


def entry_name(say: Words, entry: str) -> str:
    return yaku_name(say, entry) if entry in YAKU else say(f"term-{entry}")


@cache
def _names() -> list[tuple[str, str]]:
    """Names as shown come first, so that a picked suggestion always finds its own entry."""
    others = _SEARCHED_ONLY | TERMS
    entries = [*YAKU, *TERMS]
    shown = [(entry_name(Words(locale), each), each) for each in entries for locale in Locale]
    spellings = [
        *shown,
        *((each, each) for each in YAKU),
        *((name, each) for each in entries for name in others.get(each, "").split(",")),
        *((part, each) for name, each in shown for part in re.split("[(（·]", name)),
        *((name, each) for each in YAKU for name in spellings_of(each)),
    ]
    return [(_fold(name), each) for name, each in spellings]


def look_up(text: str) -> list[str]:
    """The ids that match, best first: exactly, by their start, in part, or else nearly."""
    wanted = _fold(text[:LONGEST_QUERY])
    if not wanted:
        return []
    hits = [(name, entry) for name, entry in _names() if wanted in name]
    hits.sort(key=lambda hit: (hit[0] != wanted, not hit[0].startswith(wanted)))
    if not hits:
        by_name = dict(reversed(_names()))
        hits = [(name, by_name[name]) for name in get_close_matches(wanted, by_name, cutoff=0.75)]
    return list(dict.fromkeys(entry for _, entry in hits))
