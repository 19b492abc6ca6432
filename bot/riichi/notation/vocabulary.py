"""The words of the notation, in each language. Case does not matter.

An underscore in a spelling stands for any spaces, hyphens or underscores, or none.
"""

from enum import Enum, auto
from typing import TypeAlias

from bot.riichi.hand import Condition, MeldType
from bot.riichi.tiles import CHUN, EAST, HAKU, HATSU, NORTH, SOUTH, WEST


class Word(Enum):
    RON = auto()
    TSUMO = auto()
    PLUS = auto()
    KAN = auto()
    DEALER = auto()
    NON_DEALER = auto()


class Key(Enum):
    """A word that takes a value. Each value here is the canonical spelling."""

    SEAT = "seat"
    ROUND = "round"
    HONBA = "honba"
    STICKS = "sticks"
    KITA = "kita"
    INDICATOR = "indicator"
    URA_INDICATOR = "ura-indicator"
    DORA = "dora"
    URA = "ura"


Meaning: TypeAlias = Word | Key | Condition | MeldType

WIN_WORDS = (Word.RON, Word.TSUMO, Word.PLUS)

_DORA = "dora ドラ どら 寶牌 宝牌 懸賞牌 悬赏牌"
_URA = "ura ura_dora 裏ドラ 裏どら ウラドラ 裏 裡 里 裏寶牌 裡寶牌 里宝牌 裏寶 裡寶 里宝"
_INDICATOR = "indicator indicators ind 表示牌 表示 指示牌"


def _compounds(firsts: str, seconds: str) -> str:
    return " ".join(f"{first}_{second}" for first in firsts.split() for second in seconds.split())


_RIICHI = "riichi richi reach 立直 リーチ りーち"
_SPELLINGS: dict[Meaning, str] = {
    Word.RON: "ron ron_on 榮和 荣和 栄和 榮胡 荣胡 榮 荣 點炮 点炮 放炮 放銃 放铳 ロン ろん",
    Word.TSUMO: (
        "tsumo tsumo_on menzen_tsumo self_draw zimo 自摸 自摸和 門前清自摸和 门前清自摸和 ツモ つも"
    ),
    Word.PLUS: "+",
    Word.KAN: "kan kong 槓 杠 カン かん",
    Word.DEALER: "dealer oya 莊家 庄家 荘家 莊 庄 親 親家 亲家 親番",
    Word.NON_DEALER: "non_dealer 閒家 閑家 闲家 子家 子",
    MeldType.CHI: "chi chii chow 吃 チー ちー",
    MeldType.PON: "pon pung 碰 ポン ぽん",
    MeldType.OPEN_KAN: (
        "open_kan added_kan minkan daiminkan shouminkan kakan "
        "明槓 明杠 大明槓 大明杠 加槓 加杠 明カン 加カン ミンカン"
    ),
    MeldType.CLOSED_KAN: "ankan closed_kan concealed_kan 暗槓 暗杠 暗カン アンカン",
    Condition.RIICHI: _RIICHI,
    Condition.DOUBLE_RIICHI: (
        _compounds("double daburu ダブル 兩 两 両 雙 双", _RIICHI) + " daburi daburii ダブリー"
    ),
    Condition.IPPATSU: "ippatsu 一發 一发 一発 イッパツ いっぱつ",
    Condition.RINSHAN: (
        "rinshan rinshan_kaihou 嶺上 岭上 嶺上開花 岭上开花 槓上開花 杠上开花 "
        "リンシャン リンシャンカイホウ リンシャンカイホー"
    ),
    Condition.CHANKAN: "chankan 搶槓 抢杠 槍槓 枪杠 チャンカン",
    Condition.HAITEI: (
        "haitei haitei_raoyue 海底 海底摸月 海底撈月 海底捞月 ハイテイ ハイテイラオユエ"
    ),
    Condition.HOUTEI: (
        "houtei houtei_raoyui 河底 河底撈魚 河底捞鱼 河底摸魚 河底摸鱼 ホウテイ ホウテイラオユイ"
    ),
    Condition.TENHOU: "tenhou tenho 天和 天胡 テンホウ テンホー",
    Condition.CHIIHOU: "chiihou chihou chiho 地和 地胡 チーホウ チーホー",
    Condition.RENHOU: "renhou renho 人和 人胡 レンホウ レンホー",
    Condition.PAARENCHAN: "paarenchan parenchan 八連莊 八连庄 八連荘 パーレンチャン",
    Key.SEAT: "seat seat_wind 自風 自风 門風 门风",
    Key.ROUND: "round round_wind prevalent prevalent_wind 場風 场风 圈風 圈风",
    Key.HONBA: "honba 本場 本场 本場數 本场数 積み棒",
    Key.STICKS: (
        "sticks stick riichi-sticks riichi-stick kyotaku kyoutaku 供託 供托 立直棒 リーチ棒 リー棒"
    ),
    Key.INDICATOR: f"{_INDICATOR} {_compounds(_DORA, _INDICATOR)}",
    Key.URA_INDICATOR: _compounds(_URA, _INDICATOR),
    Key.KITA: "kita nuki nukidora 北抜き 抜き北 抜きドラ 拔北",
    Key.DORA: _DORA,
    Key.URA: _URA,
}
KEYWORDS = {word: meaning for meaning, words in _SPELLINGS.items() for word in words.split()}

_HONOR_NAMES = {
    EAST: "east ton 東風 东风",
    SOUTH: "south nan 南風 南风",
    WEST: "west sha shaa 西風 西风",
    NORTH: "north pei 北風 北风",
    HAKU: "white haku",
    HATSU: "green hatsu",
    CHUN: "chun",
}
HONOR_NAMES = {name: kind for kind, names in _HONOR_NAMES.items() for name in names.split()}
"""Read only where a single tile is expected: in a hand, `east` might as well mean the seat."""
