"""A hand written out as a person, or another program, might write it."""

from itertools import groupby

from bot.riichi.hand import Condition, MeldType
from bot.riichi.tiles import Tile, dora_of, spell

KANJI = "一二三四五六七八九"
UNICODE = [*range(7, 16), *range(25, 34), *range(16, 25), 0, 1, 2, 3, 6, 5, 4]
ENGLISH_HONORS = ["east", "south", "west", "north", "white dragon", "hatsu", "chun"]


def by_suit(row, suited, honor, gap=" "):
    return gap.join(
        gap.join(honor(each.number - 1) for each in run) if suit == "z" else suited([*run], suit)
        for suit, run in groupby(row, lambda each: each.suit)
    )


def digits(run):
    return spell(run)[:-1]


def english_tiles(row):
    suits = {"m": "man", "p": "dots", "s": "bamboo"}
    return by_suit(
        row, lambda run, suit: f"{digits(run)} {suits[suit]}", ENGLISH_HONORS.__getitem__
    )


def japanese_tiles(row):
    return by_suit(row, lambda run, suit: spell(run), "東南西北白發中".__getitem__, "")


def taiwanese_tiles(row):
    suits = dict(zip("mps", "萬筒索", strict=True))
    return by_suit(
        row, lambda run, suit: digits(run) + suits[suit], "東南西北白發中".__getitem__, ""
    )


def mainland_tiles(row):
    suits = dict(zip("mps", "万饼条", strict=True))
    honors = ["东", "南", "西", "北", "白板", "发财", "红中"]

    def suited(run, suit):
        return "".join("赤" * each.red + KANJI[each.number - 1] for each in run) + suits[suit]

    return by_suit(row, suited, honors.__getitem__, "")


def emoji_tiles(row):
    return "".join(f"<:{each}:81234567890123456{each.number}>" for each in row)


def unicode_tiles(row):
    return "".join(str(each) if each.red else chr(0x1F000 + UNICODE[each.kind]) for each in row)


ENGLISH = {
    "gap": ", ",
    "ron": ["ron {}", "won on {} off a discard", "{} ron", "someone dealt in with the {}"],
    "tsumo": ["tsumo {}", "drew {}", "won by self draw on {}"],
    MeldType.CHI: ["chi {}", "{} chi", "called {}"],
    MeldType.PON: ["pon {}", "ponned {one}", "pung of {one}", "{} (pon)"],
    MeldType.OPEN_KAN: ["open kan {one}", "minkan {}"],
    MeldType.CLOSED_KAN: ["closed kan of {one}", "{} ankan"],
    "conditions": {each: each.replace("_", " ") for each in Condition},
    "no riichi": ["", "no riichi", "without riichi"],
    "loser": ["", "from {}", "off the {} player", "{} dealt in"],
    "seat": ["{} seat", "seat: {}", "I was {}"],
    "round": ["{} round", "{} 3"],
    "winds": ENGLISH_HONORS,
    "honba": ["{} honba", "honba x{}"],
    "sticks": ["{} riichi sticks", "sticks: {}"],
    "indicator": ["dora indicator {}", "dora is {dora}"],
    "around": ["{}", "how much is {}?", "{}. thanks!"],
}
JAPANESE = {
    "gap": " ",
    "ron": ["ロン{}", "{}でロン", "{}をロン"],
    "tsumo": ["ツモ{}", "{}ツモ"],
    MeldType.CHI: ["チー{}", "{}をチー"],
    MeldType.PON: ["ポン{}", "{one}ポン"],
    MeldType.OPEN_KAN: ["{one}明カン", "加槓{}"],
    MeldType.CLOSED_KAN: ["{one}を暗槓", "暗カン{}"],
    "conditions": dict(
        zip(Condition, ["リーチ", "ダブリー", "一発", "嶺上", "槍槓", "海底", "河底"], strict=False)
    ),
    "no riichi": ["", "リーチなし"],
    "loser": ["", "{}家から", "{}家が放銃"],
    "seat": ["{}家", "自風{}"],
    "round": ["{}場", "{}2局"],
    "winds": "東南西北",
    "honba": ["{}本場"],
    "sticks": ["供託{}", "リー棒{}本"],
    "indicator": ["ドラ表示牌{}", "ドラは{dora}"],
    "around": ["{}", "{} 何点ですか？"],
}
CHINESE = {
    "gap": "，",
    "ron": ["榮和{}", "胡{}", "{}荣和"],
    "tsumo": ["自摸{}", "{}自摸"],
    MeldType.CHI: ["吃{}"],
    MeldType.PON: ["碰{}", "碰了{one}"],
    MeldType.OPEN_KAN: ["明槓{one}", "加杠{}"],
    MeldType.CLOSED_KAN: ["暗槓{one}", "暗杠{}"],
    "conditions": dict(
        zip(Condition, ["立直", "雙立直", "一發", "嶺上", "抢杠", "海底", "河底"], strict=False)
    ),
    "no riichi": ["", "沒有立直", "没立直"],
    "loser": ["", "{}家放槍", "{}家点的炮"],
    "seat": ["我是{}家", "自風{}"],
    "round": ["{}場", "{}一局", "场风{}"],
    "winds": "東南西北",
    "honba": ["{}本場", "本场{}"],
    "sticks": ["{}根立直棒", "供托{}"],
    "indicator": ["寶牌指示牌{}", "宝牌是{dora}"],
    "around": ["{}", "請問{}，多少點？"],
}
STYLES = {
    "English": (ENGLISH, spell),
    "English with suits by name": (ENGLISH, english_tiles),
    "emojis": (ENGLISH, emoji_tiles),
    "Unicode tiles": (JAPANESE, unicode_tiles),
    "Japanese": (JAPANESE, japanese_tiles),
    "Taiwanese": (CHINESE, taiwanese_tiles),
    "mainland": (CHINESE, mainland_tiles),
}


def spoken(hand, style, dice):
    words, write = STYLES[style]

    def say(what, *values, **blanks):
        return dice.choice(words[what]).format(*values, **blanks)

    (indicator,) = hand.indicators
    melds = [say(each.type, write(each.tiles), one=write(each.tiles[:1])) for each in hand.melds]
    rest = [
        say("tsumo" if hand.tsumo else "ron", write([hand.winning])),
        *(words["conditions"][each] for each in sorted(hand.conditions)),
        "" if hand.in_riichi else say("no riichi"),
        say("seat", words["winds"][hand.seat]),
        "" if hand.tsumo else say("loser", words["winds"][(hand.seat + 3) % 4]),
        say("round", words["winds"][hand.round]),
        say("honba", hand.honba),
        say("sticks", hand.sticks),
        say("indicator", write([indicator]), dora=write([Tile(dora_of(indicator.kind, 4))])),
    ]
    dice.shuffle(rest)
    return say("around", words["gap"].join(filter(None, [write(hand.concealed), *melds, *rest])))


def marked(hand, dice):
    """Suit first, with a mark after each called tile, and the winning tile last."""

    def row(tiles):
        return by_suit(tiles, lambda run, suit: suit + digits(run), lambda n: f"z{n + 1}", "")

    def meld(each):
        text = each.tiles[0].suit + digits(each.tiles)
        place = dice.randint(2, 4) if each.type is MeldType.CHI else len(text)
        mark = "-" if each.type is MeldType.CHI else dice.choice("-=+")
        return text[:place] + mark * each.is_open + text[place:]

    words = [each.replace("_", "-") for each in hand.conditions]
    table = f"seat:{hand.seat.letter} round:{hand.round.letter} honba:{hand.honba}"
    table += f" sticks:{hand.sticks} indicator:{row(hand.indicators)}"
    tiles = ",".join([row(hand.held), *map(meld, hand.melds)])
    return " ".join([tiles, "tsumo" if hand.tsumo else "ron", *words, table])
