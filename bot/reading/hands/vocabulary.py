"""The words that bear on a hand, in each language.

An underscore stands for any spaces, hyphens or underscores, or none. `lexicon` makes case and the
script of a Chinese character not matter, so most words are listed in one script only. A word that
ends in `?` has other meanings too: it steers the guess, but no line with it is certain.
"""

from enum import Enum, auto
from itertools import product
from typing import NamedTuple, TypeAlias

from bot.riichi.hand import Condition, MeldType
from bot.riichi.tiles import CHUN, EAST, HAKU, HATSU, NORTH, SOUTH, WEST, Tile, Wind


class Word(Enum):
    RON = auto()
    TSUMO = auto()
    WIN = auto()
    """Says which tile won, but not how."""
    PLUS = auto()
    DREW = auto()
    DEALT_IN = auto()
    WAIT = auto()
    LAST_TILE = auto()
    NAGASHI = auto()
    PAO = auto()
    KAN = auto()
    OPEN = auto()
    CLOSED = auto()
    MELDS = auto()
    PAIR = auto()
    TRIPLET = auto()
    NON_DEALER = auto()
    AS = auto()
    SANMA = auto()
    NO = auto()
    NO_AFTER = auto()
    VALUE = auto()
    """What someone thinks that the hand is worth, which the answer settles."""
    JOINING = auto()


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
    RED = "aka"


class Fact(NamedTuple):
    """A key together with its value, or a condition that did not hold."""

    key: Key | Condition
    value: int


class Named(NamedTuple):
    """A yaku that the tiles ought to show."""

    yaku: str


class Giver(NamedTuple):
    """Another player, whom a tile came from."""

    seat: Wind | None


Meaning: TypeAlias = Word | Key | Condition | MeldType | Fact | Named | Giver
Sense: TypeAlias = tuple[Meaning, ...] | Tile | str
"""What a word says; or the honor that it names; or the tile notation that it stands for."""

DEALER = Fact(Key.SEAT, Wind.EAST)
GIVERS = tuple(map(Giver, (*Wind, None)))
WIN_WORDS = (Word.RON, Word.TSUMO, Word.WIN, Word.PLUS, Word.DREW, Word.DEALT_IN)
CALL_WORDS = (*MeldType, Word.KAN, Word.OPEN, Word.CLOSED)
BONUS_KEYS = (Key.DORA, Key.URA, Key.RED)
COUNT_KEYS = (Key.HONBA, Key.STICKS, Key.KITA, *BONUS_KEYS)
DORA_KEYS = (Key.INDICATOR, Key.URA_INDICATOR, Key.DORA, Key.URA)
TAKE_TILES = (*WIN_WORDS, *CALL_WORDS, *DORA_KEYS)

BINDING = "a an by for is of on the was had have has は が を の って 是 的 為 點"
"""Beside a seat or a condition, these may make it another player's, or the subject of a remark."""
ASKING = (
    "how_much how_many what what's worth score points han fu"
    " 何点 何翻 何飜 何符 いくら 点数 計算 多少 幾點 幾番 幾符 幾分 算"
)
GREETING = "please pls thanks thank_you thx hi hello hey すみません ありがとう 請問 麻煩 謝謝 你好"
LINKING = (
    "and with i my it this hand tile only"
    " で と です でしょう ます ました した して しました になります のみ 枚 個 本 つ 手牌"
    " この手 これ 教えて ください お願いします"
    " 我 有 了 跟 與 張 根 番 分 牌 這手 這個 這樣 請 幫我 一下 啊"
)
JOINING = f"{BINDING} {ASKING} か 嗎 呢 {GREETING} {LINKING}"


def joined(firsts: str, seconds: str, gap: str = "_") -> str:
    """Each first word followed by each second."""
    return " ".join(map(gap.join, product(firsts.split(), seconds.split())))


_DORA = "dora doras ドラ どら 寶牌 懸賞牌 朵拉 多拉 寶"
_URA = "ura uras ura_dora ura_doras 裏ドラ 裏どら ウラドラ ウラ うら 裏 裏寶牌 裏寶 裏dora 裏懸賞牌"
_DORA_OF_KAN = joined("kan カン 槓 新 表 omote", "dora ドラ 寶牌")
_URA_OF_KAN = "kan_ura kan_ura_dora カン裏 槓裏 槓裏ドラ カン裏ドラ 槓裏寶牌"
_INDICATOR = "indicator indicators ind indicator_tile marker 表示牌 表示 指示牌 指示 指標牌"
_RIICHI = "riichi richi reach 立直 リーチ りーち"
_KAN = "kan kong quad"

_KEYWORDS: dict[Meaning, str] = {
    Word.RON: "ron rong ronned roned ron'd ron'ed 榮和 荣和 栄和 榮胡 荣胡 榮 荣 ロン ろん 出アガリ"
    " 出あがり 出上がり 出和了 點和 點胡 食和 食胡 吃胡 捉炮 抓炮 接炮 銃和 直撃?",
    Word.TSUMO: "tsumo tsumo'd tsumod tsumoed tsumo'ed self_draw self_drawn self_drew self_pick"
    " self_picked zimo 自摸 自摸和 ツモ つも ヅモ 自模 ツモり ツモっ",
    Word.WIN: "hu win wins won winning winning_tile win_tile agari agari_hai went_out last_tile?"
    " completed? finished? mahjong_on? アガリ アガり あがり 上がり 上り 和了 和了り アガリ牌"
    " あがり牌 上がり牌 和了牌 当たり牌 アガっ あがっ 上がっ"
    " 和 胡 糊 和牌 胡牌 胡了 和張 胡張 和到 胡到",
    Word.PLUS: "+",
    Word.DREW: "drew draw? drawn? drawing? pulled? picked? 引い? 引き? 摸? 摸到 自己摸 抓到?",
    Word.DEALT_IN: "放銃 放炮 點炮 放槍 振り込み dealt_in deal_in dealt? fed? discarded? discard?"
    " threw? 振り込? 出銃? 打? 切? 捨て?",
    Word.WAIT: "wait waits waiting tanki kanchan penchan ryanmen shanpon shabo nobetan closed_wait"
    " open_wait edge_wait pair_wait 待ち 単騎 タンキ カンチャン ペンチャン リャンメン シャンポン"
    " シャボ 両面 嵌張 辺張 双碰 聽 坎張 單吊 單釣",
    Word.NAGASHI: "nagashi nagashi_mangan mangan_at_draw 流し満貫 流しマンガン ナガシマンガン 流し"
    " 流局滿貫 流滿 荒牌滿貫",
    Word.PAO: "pao sekinin_barai liability 包 包牌 パオ 責任払い 責任支付",
    Word.KAN: "kan kans kong kongs quad quads gang kanned kan'd 槓 杠 カン かん 槓子 カンツ 開槓",
    Word.OPEN: "meld melds open opened called call calls melded exposed naki claimed? 鳴き 鳴い?"
    " 鳴牌 鳴 副露 フーロ 仕掛け 喰い 食い 晒し 亮? 吃碰 on_the_table? 桌上?",
    Word.CLOSED: "closed concealed menzen fully_concealed 門前 門前清 門清 メンゼン 面前",
    Word.MELDS: "#",
    Word.PAIR: "pair 雀頭 アタマ 頭 対子 トイツ 一對 將 將牌 眼",
    Word.TRIPLET: "triplet triple ankou anko 暗刻 刻子 アンコ アンコウ アンコー コーツ",
    DEALER: "dealer oya 莊家 莊 親 親家 親番 おや オヤ 坐莊 當莊 做莊 東家 east_player",
    Fact(Key.SEAT, Wind.SOUTH): "南家 south_player",
    Fact(Key.SEAT, Wind.WEST): "西家 west_player",
    Fact(Key.SEAT, Wind.NORTH): "北家 north_player",
    Word.NON_DEALER: "non_dealer ko 閒家 閒 子家 子 子方 散家",
    Word.SANMA: "sanma three_player 3_player 三麻 サンマ 三人麻雀 三人麻將 三人打ち 3麻",
    Word.NO: "no not non without w/o 沒 沒有 無 不是 未 非 沒中 不? ノー",
    Word.NO_AFTER: "nashi なし 無し ナシ せず 乗らず じゃない",
    Word.VALUE: "yaku mangan haneman baiman sanbaiman yakuman kazoe double_yakuman 役 役種 滿貫"
    " 跳滿 倍滿 三倍滿 役滿 マンガン ハネマン ハネ満 バイマン ヤクマン 数え役満 雙倍役滿",
    # Everyday words that have a keyword in them.
    Word.JOINING: "riichi_mahjong? riichi_city? riichi_tile? reach_mangan? reach_tenpai?"
    " reached_tenpai? リーチ麻雀? 立直麻將? リーチ宣言牌? 立直宣言牌? 有沒有? 是不是? 算不算? 半莊?"
    " 東風戰? 東南戰? 連莊? 這裏? 手裏? 裏面? 包含? 包括? 切り上げ? ツモ切り? 親リー? 親リーチ?"
    " 那裏? seats? rounds?",
    MeldType.CHI: "吃進 chis chows chi chii chow chi'd chii'd chied chiied chowed 吃 チー ちー",
    MeldType.PON: "碰出 pons pungs pon pung pong peng ponned poned pon'd ponged punged minkou"
    " open_triplet 碰 ポン ぽん 明刻 ミンコ",
    MeldType.OPEN_KAN: f"{joined('open added called melded exposed extended promoted', _KAN)}"
    " upgraded_to_kan upgraded_to_a_kan minkan daiminkan shouminkan kakan"
    " 明槓 明杠 大明槓 大明杠 小明槓 加槓 加杠 補槓 明カン 大明カン 加カン ミンカン カカン",
    MeldType.CLOSED_KAN: f"ankan {joined('closed concealed hidden', _KAN)}"
    " 暗槓 暗杠 暗槓子 暗カン アンカン",
    Condition.RIICHI: f"{_RIICHI} riichi'd riichid riichied riichi'ed reached? rīchi richii lizhi"
    " 立了直 報聽 即リー 追っかけリーチ",
    Condition.DOUBLE_RIICHI: f"{joined('double daburu ダブル 兩 雙', _RIICHI)} daburi daburii"
    " ダブリー wリーチ w立直 w-riichi wriichi w立 雙立 兩立",
    Condition.IPPATSU: "ippatsu one_shot 一發 イッパツ",
    Condition.RINSHAN: "rinshan from_the_dead_wall dead_wall? rinshan_kaihou after_a_kan?"
    " replacement_tile dead_wall_draw 嶺上 嶺上牌 嶺上開花"
    " 槓上開花 槓上花 槓開 リンシャン リンシャンカイホウ リンシャンカイホー",
    Condition.CHANKAN: f"chankan {joined('robbing robbed', 'a_kan the_kan kan a_kong the_kong')}"
    " 搶槓 槍槓 チャンカン",
    Condition.HAITEI: "haitei haitei_raoyue under_the_sea last_draw? 海底 海底摸月"
    " 海底撈月 ハイテイ ハイテイラオユエ",
    Condition.HOUTEI: "houtei hotei houtei_raoyui under_the_river last_discard? final_discard? 河底"
    " 河底撈魚 河底摸魚 ホウテイ ホーテイ ホウテイラオユイ",
    Condition.TENHOU: "tenhou tenho blessing_of_heaven 天和 天胡 テンホウ テンホー",
    Condition.CHIIHOU: "chiihou chihou chiho blessing_of_earth 地和 地胡 チーホウ チーホー",
    Condition.RENHOU: "renhou renho blessing_of_man 人和 人胡 レンホウ レンホー",
    Condition.PAARENCHAN: "paarenchan parenchan 八連莊 パーレンチャン",
    Key.SEAT: "seat seat_wind jikaze own_wind player_wind 自風 自風牌 門風 門風牌 ジカゼ",
    Key.ROUND: "round round_wind prevalent prevalent_wind prevailing_wind table_wind bakaze"
    " 場風 場風牌 圈風 圈風牌 バカゼ",
    Key.HONBA: "honba honbas honba_stick honba_sticks counter counters repeat? repeats"
    " repeat_counter repeat_counters bonus_stick bonus_sticks 本付け 本積み"
    " 本場 本場數 本場棒 積み棒 積棒",
    Key.STICKS: "sticks stick riichi_sticks riichi_stick riichi_bet riichi_bets riichi_deposit"
    " riichi_deposits deposit deposits kyotaku kyoutaku 供託 立直棒 リーチ棒 リー棒 場供",
    Key.KITA: "拔 抜き 抜い? extracted? kita kitas nuki nuki_dora pei_nuki pei_dora 北抜き 抜き北"
    " 抜きドラ 北ドラ 拔北 拔北寶牌 北寶牌 キタ",
    Key.INDICATOR: f"ドラ表 {_INDICATOR} {joined(f'{_DORA} {_DORA_OF_KAN}', _INDICATOR)}"
    " indicator_of_the_dora ドラの表示牌 寶牌的指示牌",
    Key.URA_INDICATOR: joined(f"{_URA} {_URA_OF_KAN}", _INDICATOR),
    Key.DORA: f"{_DORA} {_DORA_OF_KAN}",
    Key.URA: f"{_URA} {_URA_OF_KAN}",
    Key.RED: "aka akas aka_dora aka_doras red reds red_dora red_doras red_fives red_tile red_tiles"
    " 赤 赤ドラ 赤牌 赤寶牌 赤寶 赤dora 紅 紅寶牌 紅寶 紅dora アカ",
    Fact(Key.DORA, 2): "ドラドラ どらどら dora_dora",
    Fact(Key.DORA, 3): "ドラドラドラ dora_dora_dora",
    Fact(Key.URA, 2): "裏裏 裏々 ウラウラ ura_ura",
    Fact(Key.RED, 2): "赤赤 赤々 aka_aka",
    Fact(Key.HONBA, 0): "平場",
    Fact(Key.ROUND, Wind.SOUTH): "all_last? オーラス?",
}
KEYWORDS = {word: meaning for meaning, words in _KEYWORDS.items() for word in words.split()}

_PINFU, _TANYAO, _TSUMO = Named("pinfu"), Named("tanyao"), Named("menzen_tsumo")
_PHRASES: dict[Sense, str] = {
    (Word.AS,): "as i'm i_am i_was sitting 我是 我坐 私は 自分は",
    (Word.RON,): "by_discard off_a_discard called_ron",
    (Word.TSUMO,): "off_the_wall from_the_wall called_tsumo",
    (Word.LAST_TILE,): "on_the_last_tile",
    (Condition.RIICHI,): "in_riichi called_riichi declared_riichi リーチをかけて リーチかけて",
    (Word.NO, Condition.RIICHI): "不立 不立直 沒立 沒立直",
    (Word.NO, Key.STICKS): "沒立直棒",
    (Word.CLOSED, Word.NO, Condition.RIICHI): "dama damaten ダマ ダマテン ヤミテン 黙聴 闇聴",
    (_TSUMO, Word.TSUMO): "menzen_tsumo menzenchin_tsumohou fully_concealed_hand mentsumo"
    " 門前清自摸和 門前清自摸 門清自摸 門前自摸 門前ツモ 面前ツモ メンゼンツモ 不求人",
    (Condition.RIICHI, _TANYAO, _PINFU): "men_tan_pin メンタンピン リータンピン 立斷平 門斷平?",
    (Condition.RIICHI, _PINFU): "men_pin メンピン リーピン 立平",
    (Condition.RIICHI, _TANYAO): "men_tan メンタン リータン 立斷",
    (Fact(Key.URA, 1), Fact(Key.DORA, 1)): "裏ドラドラ?",
    (_TANYAO, _PINFU): "tan_pin タンピン 斷平",
    (_PINFU, Word.TSUMO): "ピンヅモ ピンツモ",
    (Condition.RIICHI, Word.TSUMO): "リーヅモ リーツモ 立摸",
    (Condition.IPPATSU, Word.TSUMO): "即ヅモ 即ツモ",
    (DEALER, Word.VALUE): "親満 親マン 親跳 親っパネ 親倍 莊滿",
    (Word.OPEN, _TANYAO): "kuitan クイタン 喰いタン 食いタン 食斷 喰断",
    (Word.CLOSED, Named("honitsu")): "menhon メンホン 門混",
    (Word.CLOSED, Named("chinitsu")): "menchin メンチン",
    (DEALER, Fact(Key.ROUND, Wind.EAST)): "double_east dabuton ダブ東 ダブトン 雙東 連風東 w東",
    (Fact(Key.SEAT, Wind.SOUTH), Fact(Key.ROUND, Wind.SOUTH)): "double_south dabunan ダブ南"
    " ダブナン 雙南 連風南 w南",
}

_PLAYERS = {
    Giver(Wind.EAST): ("dealer oya east", "親 莊家 莊 東家"),
    Giver(Wind.SOUTH): ("south", "南家"),
    Giver(Wind.WEST): ("west", "西家"),
    Giver(Wind.NORTH): ("north", "北家"),
    Giver(None): ("someone non_dealer kamicha toimen shimocha", "上家 対面 對家 下家 閒家 子 別人"),
}
for giver, (latin, cjk) in _PLAYERS.items():
    gave = joined("from from_the off off_the", f"{latin} {joined(latin, 'player')}")
    dealt_in = joined(cjk, "が放銃 放銃 放炮 點炮 放槍 點的炮", gap="")
    _PHRASES[(giver,)] = f"{gave} {joined(cjk, 'から', gap='')}"
    _PHRASES[giver, Word.RON] = f"{joined(latin, 'dealt_in discarded')} {dealt_in}"

_HONOR_NAMES = {
    EAST: "east easts east_wind east_winds ton dong 東風 东风 トン",
    SOUTH: "south souths south_wind south_winds nan 南風 南风 ナン",
    WEST: "west wests west_wind west_winds xi sha shaa 西風 西风 シャー",
    NORTH: "north norths north_wind north_winds bei pei 北風 北风 ペー ペイ",
    HAKU: "white whites white_dragon white_dragons bai bai_ban haku ハク はく",
    HATSU: "green greens green_dragon green_dragons fa_cai hatsu ハツ はつ",
    CHUN: "red_dragon red_dragons zhong hong_zhong chun チュン",
}
HONOR_NAMES = {name: kind for kind, names in _HONOR_NAMES.items() for name in names.split()}

_SUIT_NAMES = {
    "m": "man manzu wan character characters char chars crak craks crack cracks"
    " マン まん ワン マンズ ワンズ 萬子",
    "p": "tong bing pin pins pinzu dot dots circle circles coin coins ball balls ピン ぴん ピンズ"
    " 筒子 餅子",
    "s": "tiao suo そう sou souzu sozu bamboo bamboos bam bams ソー ソウ そー ソーズ ソウズ 索子"
    " 條子",
    "z": "honor honors honour honours 字 字牌",
}
_KANA_DIGITS = "イー リャン サン スー ウー ロー チー パー キュー"
_KANA_SUITS = {"m": "マン ワン", "p": "ピン", "s": "ソー ソウ"}
_DIGITS = "zero,one ひとつ,two ふたつ,three みっつ,four,five,six,seven,eight,nine"

SPELLINGS: list[tuple[Sense, str]] = [
    *(((meaning,), words) for meaning, words in _KEYWORDS.items()),
    *_PHRASES.items(),
    *((Tile(kind), names) for kind, names in _HONOR_NAMES.items()),
    *((suit, f"{names} {joined('of', names)}") for suit, names in _SUIT_NAMES.items()),
    *((str(digit), names) for digit, names in enumerate(_DIGITS.split(","))),
    *(
        (f"{digit}{suit}", joined(name, suits, gap=""))
        for digit, name in enumerate(_KANA_DIGITS.split(), 1)
        for suit, suits in _KANA_SUITS.items()
    ),
    ("二", "兩"),
    ("1s", "么雞"),
]
