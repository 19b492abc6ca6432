"""The words that bear on a hand, in each language.

An underscore stands for any spaces, hyphens or underscores, or none. `lexicon` makes case and the
script of a Chinese character not matter, so most words are listed in one script only.
"""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from bot.riichi.hand import Condition, MeldType, Side
from bot.riichi.tiles import CHUN, EAST, HAKU, HATSU, NORTH, SOUTH, WEST, Wind


class Word(Enum):
    RON = auto()
    TSUMO = auto()
    WIN = auto()
    """Says which tile won, but not how."""
    PLUS = auto()
    DREW = auto()
    DEALT_IN = auto()
    DEALT_TO = auto()
    DISCARDED = auto()
    PAYS = auto()
    WAIT = auto()
    LAST_TILE = auto()
    FURITEN = auto()
    NAGASHI = auto()

    KAN = auto()
    OPEN = auto()
    CLOSED = auto()
    MELDS = auto()
    PAIR = auto()
    TRIPLET = auto()
    TIMES = auto()

    DEALER = auto()
    NON_DEALER = auto()
    SELF = auto()
    SOMEONE = auto()
    AS = auto()
    TO = auto()
    FROM = auto()
    FROM_AFTER = auto()
    AT = auto()
    """Like `FROM`, but a wind after it is a tile, as in "ron on east"."""
    ALL_LAST = auto()
    SANMA = auto()

    NO = auto()
    NO_AFTER = auto()
    CANNOT = auto()
    OR = auto()
    MAYBE_RIICHI = auto()

    UNIT = auto()
    GUESS = auto()
    """What someone thinks that the hand is worth, which the answer settles."""
    FILLER = auto()


class Hint(Enum):
    """What an everyday word may be saying."""

    TSUMO = auto()
    CALL = auto()
    LAST_TILE = auto()
    FIRST_TURN = auto()
    STICKS = auto()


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
    """A key together with its value."""

    key: Key
    value: int


class Named(NamedTuple):
    """A yaku that the tiles ought to show."""

    yaku: str


Meaning: TypeAlias = Word | Hint | Key | Condition | MeldType | Fact | Named | Side | Wind
"""A `Side` or a `Wind` is the player who sits there."""

WIN_WORDS = (Word.RON, Word.TSUMO, Word.WIN, Word.PLUS, Word.DREW)
DEAL_IN_WORDS = (Word.DEALT_IN, Word.DEALT_TO, Word.DISCARDED)
CALL_WORDS = (*MeldType, Word.KAN, Word.OPEN, Word.CLOSED)
BONUS_KEYS = (Key.DORA, Key.URA, Key.RED)
COUNT_KEYS = (Key.HONBA, Key.STICKS, Key.KITA, *BONUS_KEYS)


def joined(firsts: str, seconds: str) -> str:
    """Each first word followed by each second."""
    return " ".join(f"{first}_{second}" for first in firsts.split() for second in seconds.split())


_DORA = "dora doras ドラ どら 寶牌 懸賞牌 朵拉 多拉 寶"
_URA = "ura uras ura_dora ura_doras 裏ドラ 裏どら ウラドラ ウラ うら 裏 裏寶牌 裏寶 裏dora 裏懸賞牌"
_DORA_OF_KAN = joined("kan カン 槓 新 表 omote", "dora ドラ 寶牌")
_URA_OF_KAN = "kan_ura kan_ura_dora カン裏 槓裏 槓裏ドラ カン裏ドラ 槓裏寶牌"
_INDICATOR = "indicator indicators ind indicator_tile marker 表示牌 表示 指示牌 指示 指標牌"
_RIICHI = "riichi richi reach 立直 リーチ りーち"
_KAN = "kan kong quad"
_DEALT_IN = "放銃 放炮 點炮 放槍"
_FURIKOMI = "振り込み 振り込ん 振り込ま 振込 振込み 振込ん ふりこみ ふりこん 振っ"

_SPELLINGS: dict[Meaning, str] = {
    Word.RON: "ron rong 榮和 荣和 栄和 榮胡 荣胡 榮 荣 ロン ろん 出アガリ 出あがり 出上がり 出和了"
    " 點和 點胡 食和 食胡 吃胡 捉炮 抓炮 接炮 銃和 by_discard",
    Word.TSUMO: "tsumo tsumo'd tsumod tsumoed tsumo'ed self_draw self_drawn self_drew self_pick"
    f" self_picked {joined('from_the off_the from', 'wall')} 山から"
    " zimo 自摸 自摸和 ツモ つも ヅモ 自模",
    Word.WIN: "hu win wins won winning winning_tile win_tile winning_on agari agari_hai agaru"
    " mahjong_on went_out completed_by completed_with finished_with finished_on finishing_tile"
    " アガリ アガり あがり 上がり 上り 和了 和了り アガリ牌 あがり牌 上がり牌 和了牌 当たり牌"
    " アガっ あがっ 上がっ アガッ 和了っ アガる あがる 上がる アガれ あがれ 上がれ 和了れ"
    " 和 胡 糊 和牌 胡牌 胡了 和張 胡張 和的 胡的 和到 胡到",
    Word.PLUS: "+",
    Word.DREW: "drew draw drawn drawing pulled 引い 引き 摸 摸到 摸了 摸上 摸進 自己摸 抓到"
    " 持ってき",
    Word.DEALT_IN: f"dealt_into_me dealt_into_my dealt_in_to_me dealt_in deals_in deal_in"
    f" dealing_in dealt fed {_DEALT_IN} 銃 出銃 出沖 點的"
    f" 放 放的 點的炮 放的銃 放的炮 放的槍 {_FURIKOMI}"
    f" {joined('給我', f'點 點了 放 {_DEALT_IN}')} {joined(f'點 放 {_DEALT_IN}', '給我')} 給了我",
    Word.DISCARDED: "discarded discards discard threw throws dropped played cut cuts"
    " 出 打 打出 打了 打的 出了 出的 丟 丟出 切 切出 切っ 捨て 捨て牌 出し 出た 出て 打っ",
    Word.DEALT_TO: "dealt_into deal_into deals_into dealing_into dealt_in_to got_ronned was_ronned"
    f" ロンされ {joined('に', f'放銃 {_FURIKOMI}')} {joined(_DEALT_IN, '給')}",
    Word.PAYS: "pay pays paid owe owes 支払 支払い 支払う 払い 払う 付 支付 賠",
    Word.WAIT: "ペン 邊 wait waits waiting tenpai_on tanki kanchan penchan ryanmen shanpon shabo"
    " nobetan sanmenchan closed_wait open_wait edge_wait pair_wait single_wait middle_wait"
    " two_sided 2_sided three_sided 3_sided double_sided dual_pon dual_pair open_ended"
    " 待ち まち 単騎 タンキ カンチャン ペンチャン リャンメン シャンポン シャボ ノベタン 両面 三面張"
    " 三面 嵌張 辺張 双碰 聽 聽的 坎張 卡張 夾張 嵌 坎 卡 單吊 單釣 對碰 對倒 等",
    Word.LAST_TILE: f"{joined('on_the on on_the_very', 'last_tile final_tile')}"
    f" {joined('last_tile final_tile', 'of_the_wall in_the_wall')}",
    Word.FURITEN: "furiten フリテン 振聽",
    Word.NAGASHI: "nagashi nagashi_mangan mangan_at_draw 流し満貫 流しマンガン ナガシマンガン 流し"
    " 流局滿貫 流滿 荒牌滿貫",
    Word.KAN: "kan kans kong kongs quad quads gang kanned kan'd 槓 杠 カン かん 槓子 カンツ 開槓",
    Word.OPEN: "meld melds open opened called call calls melded exposed revealed naki 鳴き 鳴い"
    " 鳴く 鳴牌 鳴 副露 フーロ 仕掛け 喰い 食い 晒し 亮 吃碰 吃碰槓",
    Word.CLOSED: "closed concealed menzen fully_concealed 門前 門前清 門清 メンゼン 面前",
    Word.MELDS: "#",
    Word.PAIR: "pair 雀頭 アタマ 頭 対子 トイツ 一對 將 將牌 眼",
    Word.TRIPLET: "triplet triple set_of ankou anko 暗刻 刻子 アンコ アンコウ アンコー コーツ",
    Word.TIMES: "x × *",
    Word.DEALER: "dealer dealers my_deal oya 莊家 莊 親 親家 親番 おや オヤ 坐莊 當莊 做莊",
    Word.NON_DEALER: "non_dealer nondealer ko 閒家 閒 子家 子 子方 散家",
    Word.SELF: "i i've i'd me my myself 我 我的 自己 自家 私 僕 俺 自分 わたし",
    Word.SOMEONE: "someone somebody opponent opponents friend he she they him her them his their"
    f" {joined('other another', 'player players person')} guy"
    " 他 她 別人 他家 有人 對手 對方 朋友 人家 相手 友達 友人 誰か",
    Word.AS: "as sitting seated sat 坐",
    Word.TO: "給 被",
    Word.FROM: "from vs versus off against discarder loser shooter 放銃者 放槍者 點炮者 從",
    Word.FROM_AFTER: "から より にもらっ に貰っ 那裏",
    Word.ALL_LAST: "all_last oorasu orasu オーラス",
    Word.SANMA: "sanma three_player 3_player 三麻 サンマ 三人麻雀 三人麻將 三人打ち 3麻",
    Word.NO: "no not non without w/o never nor neither didn't didnt did_not wasn't wasnt isn't isnt"
    " weren't aren't"
    " doesn't doesnt don't dont hadn't haven't false none nobody no_one"
    " 沒 沒有 無 不 不是 未 非 沒中 不算 不含 不帶 不計 並非 否 ノー",
    Word.NO_AFTER: "以外 nashi なし 無し ナシ ない いない いなかっ いません 無い なく 無く なかっ"
    " ません ず せず じゃない"
    " ならず 乗らず のらず つかず 付かず ❌ ✖ ✗",
    Word.CANNOT: "can't cant cannot can_not couldn't couldnt could_not unable"
    f" {joined('''wouldn't won't didn't doesn't''', 'let_me')}"
    " 不能 不可以 沒法 無法 不了 不給 不讓 できない できなかっ できません 出来ない",
    Word.OR: "or 或 或者 還是",
    Word.UNIT: "han fan fu minipoints point points pts pt turn turns 翻 飜 番 ハン 符 點 分 台 巡"
    " 巡目",
    Word.GUESS: "yaku yakus mangan haneman baiman sanbaiman yakuman kazoe kiriage double_yakuman"
    " counted_yakuman triple_yakuman 役 役種 滿貫 跳滿 倍滿 三倍滿 役滿 マンガン ハネマン ハネ満"
    " バイマン ヤクマン 数え役満 累計役滿 雙倍役滿 兩倍役滿 ダブル役満 切り上げ 切上"
    " ザンク ゴンニ チッチー ニンロク ゴッパ ピンピンロク",
    Hint.TSUMO: f"{joined('everyone everybody each each_player all', 'pay pays paid')} from_each"
    " from_everyone picked by_myself オール ずつ 每人 每家 各付",
    Hint.CALL: "claim claimed claims took taken stole",
    Hint.LAST_TILE: "last_tile final_tile last_turn final_turn 最後の牌 最後の1枚 最後の一枚"
    " 最後一張 最後一巡 最終巡",
    Hint.FIRST_TURN: f"{joined('first 1st next', 'turn draw discard')} 一巡目 1巡目 第一巡 次巡",
    Hint.STICKS: "on_the_table in_the_pot 場上 桌上 卓上 場に",
    MeldType.CHI: "吃進 chis chows chi chii chow chi'd chii'd chied chiied chowed 吃 チー ちー",
    MeldType.PON: "碰出 pons pungs pon pung pong peng ponned poned pon'd ponged punged minkou"
    " open_triplet"
    " 碰 ポン ぽん 明刻 ミンコ",
    MeldType.OPEN_KAN: f"{joined('open added called melded exposed extended promoted', _KAN)}"
    " upgraded_to_kan upgraded_to_a_kan minkan daiminkan shouminkan kakan"
    " 明槓 明杠 大明槓 大明杠 小明槓 加槓 加杠 補槓 明カン 大明カン 加カン ミンカン カカン",
    MeldType.CLOSED_KAN: f"ankan {joined('closed concealed hidden', _KAN)}"
    " 暗槓 暗杠 暗槓子 暗カン アンカン",
    Condition.RIICHI: f"{_RIICHI} riichi'd riichid riichied riichi'ed reached rīchi richii lizhi"
    " 立了直 報聽 called_riichi call_riichi 即リー 追っかけリーチ 追立 先制リーチ 先制立直",
    Condition.DOUBLE_RIICHI: f"{joined('double daburu ダブル 兩 雙', _RIICHI)} daburi daburii"
    " ダブリー wリーチ w立直 w-riichi wriichi w立 雙立 兩立",
    Condition.IPPATSU: "ippatsu one_shot 一發 イッパツ",
    Condition.RINSHAN: "rinshan from_the_dead_wall dead_wall rinshan_kaihou after_a_kan"
    " replacement_tile dead_wall_draw 嶺上 嶺上牌 嶺上開花"
    " 槓上開花 槓上花 槓開 リンシャン リンシャンカイホウ リンシャンカイホー",
    Condition.CHANKAN: f"chankan {joined('robbing robbed', 'a_kan the_kan kan a_kong the_kong')}"
    " 搶槓 槍槓 チャンカン",
    Condition.HAITEI: "haitei haitei_raoyue under_the_sea last_draw final_draw 海底 海底摸月"
    " 海底撈月 ハイテイ ハイテイラオユエ",
    Condition.HOUTEI: "houtei hotei houtei_raoyui under_the_river last_discard final_discard 河底"
    " 河底撈魚 河底摸魚 ホウテイ ホーテイ ホウテイラオユイ",
    Condition.TENHOU: "tenhou tenho blessing_of_heaven 天和 天胡 テンホウ テンホー",
    Condition.CHIIHOU: "chiihou chihou chiho blessing_of_earth 地和 地胡 チーホウ チーホー",
    Condition.RENHOU: "renhou renho blessing_of_man 人和 人胡 レンホウ レンホー",
    Condition.PAARENCHAN: "paarenchan parenchan 八連莊 パーレンチャン",
    Key.SEAT: "seat seat_wind jikaze own_wind player_wind 自風 自風牌 門風 門風牌 ジカゼ",
    Key.ROUND: "round round_wind prevalent prevalent_wind prevailing_wind table_wind bakaze"
    " 場風 場風牌 圈風 圈風牌 バカゼ",
    Key.HONBA: "honba honbas honba_stick honba_sticks counter counters repeat repeats"
    " repeat_counter repeat_counters bonus_stick bonus_sticks 本付け 本積み"
    " 本場 本場數 本場棒 積み棒 積棒",
    Key.STICKS: "sticks stick riichi_sticks riichi_stick riichi_bet riichi_bets riichi_deposit"
    " riichi_deposits deposit deposits kyotaku kyoutaku 供託 立直棒 リーチ棒 リー棒 場供",
    Key.KITA: "拔 抜き 抜い extracted kita kitas nuki nuki_dora pei_nuki pei_dora 北抜き 抜き北"
    " 抜きドラ 北ドラ 拔北"
    " 拔北寶牌 北寶牌 キタ",
    Key.INDICATOR: f"ドラ表 {_INDICATOR} {joined(f'{_DORA} {_DORA_OF_KAN}', _INDICATOR)}",
    Key.URA_INDICATOR: joined(f"{_URA} {_URA_OF_KAN}", _INDICATOR),
    Key.DORA: f"{_DORA} {_DORA_OF_KAN}",
    Key.URA: f"{_URA} {_URA_OF_KAN}",
    Key.RED: "aka akas aka_dora aka_doras red reds red_dora red_doras red_fives red_tile red_tiles"
    " 赤 赤ドラ 赤牌 赤寶牌 赤寶 赤dora 紅 紅寶牌 紅寶 紅dora アカ",
    Fact(Key.DORA, 1): "single_dora ドライチ",
    Fact(Key.DORA, 2): "ドラドラ どらどら dora_dora double_dora pair_of_dora",
    Fact(Key.DORA, 3): "ドラドラドラ dora_dora_dora triple_dora",
    Fact(Key.URA, 2): "裏裏 裏々 ウラウラ ura_ura",
    Fact(Key.URA, 3): "裏裏裏",
    Fact(Key.RED, 2): "赤赤 赤々 aka_aka",
    Fact(Key.RED, 3): "赤赤赤",
    Fact(Key.HONBA, 0): "平場",
    Fact(Key.HONBA, 1): "first_honba",
    Fact(Key.HONBA, 2): "second_honba",
    Fact(Key.HONBA, 3): "third_honba",
    Wind.EAST: "東家 トンチャ east_player",
    Wind.SOUTH: "南家 ナンチャ south_player",
    Wind.WEST: "西家 シャーチャ west_player",
    Wind.NORTH: "北家 ペーチャ north_player",
}
# Apart from the winds, which they equal as numbers.
_SIDES: dict[Meaning, str] = {
    Side.LEFT: "kamicha left left_player player_on_my_left player_to_my_left 上家 カミチャ",
    Side.ACROSS: "toimen across opposite player_across 対面 對家 トイメン",
    Side.RIGHT: "shimocha right_player my_right the_right player_on_my_right player_to_my_right"
    " 下家 シモチャ",
}
KEYWORDS = {
    word: meaning
    for meaning, words in (*_SPELLINGS.items(), *_SIDES.items())
    for word in words.split()
}

_PINFU, _TANYAO, _TSUMO = Named("pinfu"), Named("tanyao"), Named("menzen_tsumo")
_RONNED = "ronned roned ron'd ron'ed"
PHRASES: dict[tuple[Meaning, ...], str] = {
    (Word.RON, Word.AT): f"ron_on ron_the {_RONNED}",
    (Word.TSUMO, Word.FILLER): "tsumo_on",
    (Word.WIN, Word.AT): "won_on win_on",
    (Word.RON, Word.FROM): f"{joined('discarded dealt_in dealt thrown fed', 'by')} 點了",
    (Word.FROM_AFTER, Word.RON): "から直撃 に直撃 を直撃 から出た から出て"
    " に振り込んでもらっ に放銃してもらっ に振り込まれ に放銃され",
    (Word.DEALT_TO, Word.AT): "direct_hit 直撃",
    (Word.SELF, Word.AS): "i'm im i_am i_was 我是 我坐",
    (Word.NO, Condition.RIICHI): "不立 不立直 沒立 沒立直",
    (Word.NO, Key.STICKS): "沒立直棒",
    (Word.NO, Word.OPEN): "鳴かず 鳴いてない",
    (Word.CLOSED, Word.NO, Condition.RIICHI): "silent silent_tenpai ヤミ dama damaten ダマ ダマテン"
    " 黙聴 黙テン ヤミテン 闇聴"
    " 闇テン 默聽 默 暗聽",
    (_TSUMO, Word.TSUMO): "menzen_tsumo menzenchin_tsumohou fully_concealed_hand mentsumo"
    " 門前清自摸和 門前清自摸 門清自摸 門前自摸 門前ツモ 面前ツモ メンゼンツモ 不求人",
    (Condition.RIICHI, _TANYAO, _PINFU): "men_tan_pin メンタンピン リータンピン 立斷平",
    (Word.MAYBE_RIICHI, _TANYAO, _PINFU): "門斷平",
    (Condition.RIICHI, _PINFU): "men_pin メンピン リーピン 立平",
    (Condition.RIICHI, _TANYAO): "men_tan メンタン リータン 立斷",
    (_TANYAO, _PINFU): "tan_pin タンピン 斷平",
    (_PINFU, Word.TSUMO): "ピンヅモ ピンツモ",
    (Condition.RIICHI, Word.TSUMO): "リーヅモ リーツモ 立摸",
    (Condition.RIICHI, Word.FILLER): "リーのみ",
    (Condition.IPPATSU, Word.TSUMO): "即ヅモ 即ツモ",
    (Word.DEALER, Condition.RIICHI): "親リー 親リーチ 莊立",
    (Word.DEALER, Word.GUESS): "親満 親マン 親跳 親っパネ 親倍 莊滿",
    (Word.OPEN, _TANYAO): "kuitan クイタン 喰いタン 食いタン 食斷 喰断",
    (Word.CLOSED, Named("honitsu")): "menhon メンホン 門混",
    (Word.CLOSED, Named("chinitsu")): "menchin メンチン",
    (Fact(Key.SEAT, Wind.EAST), Fact(Key.ROUND, Wind.EAST)): "double_east dabuton ダブ東 ダブトン"
    " 雙東 連風東 w東",
    (Fact(Key.SEAT, Wind.SOUTH), Fact(Key.ROUND, Wind.SOUTH)): "double_south dabunan ダブ南"
    " ダブナン 雙南 連風南 w南",
}
"""Spellings that say several things at once."""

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
SUIT_NAMES = {
    spelling: suit
    for suit, names in _SUIT_NAMES.items()
    for name in names.split()
    for spelling in ((name, f"of_{name}") if name.isascii() else (name,))
}

_DIGIT_NAMES = "zero one two three four five six seven eight nine"
_KANA_DIGITS = "イー リャン サン スー ウー ロー チー パー キュー"
_KANA_SUITS = {"マン": "m", "ワン": "m", "ピン": "p", "ソー": "s", "ソウ": "s"}
TILE_NAMES = {
    **{name: str(digit) for digit, name in enumerate(_DIGIT_NAMES.split())},
    **{
        name + suit: f"{digit}{letter}"
        for digit, name in enumerate(_KANA_DIGITS.split(), 1)
        for suit, letter in _KANA_SUITS.items()
    },
    "ひとつ": "1",
    "ふたつ": "2",
    "みっつ": "3",
    "兩": "二",
    "么雞": "1s",
}
"""Words for a digit or a numbered tile, and how the notation writes each."""
