"""Finding a yaku or a term by any of its names."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache

from bot.riichi.scoring import YAKU
from bot.text.score import yaku_name
from bot.text.words import Locale, Words

LONGEST_QUERY = 100

# Searched but never shown: kana readings, nicknames, and other English names.
_OTHER_YAKU_NAMES = {
    "riichi": "リーチ, reach, ready hand",
    "double_riichi": "ダブルリーチ, ダブリー, daburi, 兩立直, 双立直",
    "ippatsu": "イッパツ, one shot",
    "menzen_tsumo": "メンゼンツモ, ツモ, 自摸, tsumo, fully concealed hand",
    "rinshan": "リンシャンカイホウ, rinshan kaihou, 槓上開花, 杠上开花",
    "chankan": "チャンカン",
    "haitei": "ハイテイ, haitei raoyue, under the sea, 海底撈月, 海底捞月",
    "houtei": "ホウテイ, houtei raoyui, under the river",
    "pinfu": "ピンフ, all runs, no points, 平胡",
    "tanyao": "タンヤオ, クイタン, 喰いタン, kuitan, 斷幺九, 断么",
    "iipeikou": "イーペーコー, pure double sequence, pure double chow, 一般高",
    "seat_wind": "ジカゼ, ヤクハイ, jikaze, yakuhai, 門風, 门风",
    "round_wind": "バカゼ, ヤクハイ, bakaze, yakuhai, prevalent wind, 圈風, 圈风",
    "north": "ペー, ヤクハイ, yakuhai",
    "haku": "ハク, ヤクハイ, 白, yakuhai",
    "hatsu": "ハツ, ヤクハイ, 發, 发, 発, yakuhai",
    "chun": "チュン, ヤクハイ, 中, yakuhai",
    "chiitoitsu": "チートイツ, 7 pairs",
    "chanta": "チャンタ, half outside hand",
    "sanshoku": "サンショクドウジュン, sanshoku doujun, mixed triple sequence, 三色",
    "ittsu": "イッツー, イッキツウカン, 一通, ikkitsuukan, pure straight, 一條龍, 一条龙",
    "toitoi": "トイトイホー, toitoihou, all pungs, 対対和, 碰碰和, 碰碰胡",
    "sanshoku_doukou": "サンショクドウコウ, triple triplets",
    "sanankou": "サンアンコウ",
    "sankantsu": "サンカンツ, three quads",
    "honroutou": "ホンロウトウ",
    "shousangen": "ショウサンゲン",
    "sanrenkou": "サンレンコウ",
    "ryanpeikou": "リャンペーコー, twice pure double sequence, 兩盃口, 两杯口",
    "honitsu": "ホンイツ, ホンイーソー",
    "junchan": "ジュンチャン, 純チャン, fully outside hand",
    "renhou": "レンホウ",
    "chinitsu": "チンイツ, チンイーソー",
    "tenhou": "テンホウ",
    "chiihou": "チーホウ",
    "kokushi": "コクシムソウ, 13 orphans, 十三么, 十三幺",
    "suuankou": "スーアンコウ",
    "daisangen": "ダイサンゲン",
    "chinroutou": "チンロウトウ",
    "ryuuiisou": "リューイーソー",
    "tsuuiisou": "ツーイーソー",
    "shousuushii": "ショウスーシー",
    "suukantsu": "スーカンツ, four quads",
    "chuuren": "チューレンポウトウ",
    "suurenkou": "スーレンコウ",
    "paarenchan": "パーレンチャン",
    "kokushi_13": "コクシムソウジュウサンメン",
    "suuankou_tanki": "スーアンコウタンキ, スッタン",
    "junsei_chuuren": "ジュンセイチューレンポウトウ, true nine gates",
    "daisuushii": "ダイスーシー",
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
    """Without case, punctuation or long vowels, which people spell in every way."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_KATAKANA)
    return re.sub(r"[\W_ー]|(?<=[ou])u|(?<=i)i|(?<=o)o|(?<=a)a|(?<=.)ウ", "", letters)


def entry_name(say: Words, entry: str) -> str:
    return yaku_name(say, entry) if entry in YAKU else say(f"term-{entry}")


@cache
def _names() -> list[tuple[str, str]]:
    """Names as shown come first, so that a picked suggestion always finds its own entry."""
    others = _OTHER_YAKU_NAMES | TERMS
    entries = [*YAKU, *TERMS]
    shown = [(entry_name(Words(locale), each), each) for each in entries for locale in Locale]
    spellings = [
        *shown,
        *((each, each) for each in YAKU),
        *((name, each) for each in entries for name in others.get(each, "").split(",")),
        *((part, each) for name, each in shown for part in re.split("[(（·]", name)),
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
