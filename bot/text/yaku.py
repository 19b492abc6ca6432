"""Finding a yaku by any of its names, and describing it."""

import re
import unicodedata
from collections import defaultdict
from difflib import get_close_matches
from functools import cache

from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.riichi.scoring import YAKU
from bot.riichi.scoring.catalogue import YAKUMAN_HAN
from bot.riichi.scoring.yaku import value_yaku
from bot.text.rules import rules_name
from bot.text.score import yaku_name
from bot.text.sheet import Section, Sheet
from bot.text.words import Locale, Words

# Searched but never shown: kana readings, nicknames, and other English names.
_OTHER_NAMES = {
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
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def _fold(name: str) -> str:
    """Without case, punctuation or long vowels, which people spell in every way."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_KATAKANA)
    return re.sub(r"[\W_ー]|(?<=[ou])u|(?<=i)i|(?<=o)o|(?<=a)a|(?<=.)ウ", "", letters)


@cache
def _names() -> list[tuple[str, str]]:
    names: list[tuple[str, str]] = []
    for yaku in YAKU:
        spellings = [yaku, *_OTHER_NAMES[yaku].split(",")]
        for locale in Locale:
            name = Words(locale)(f"yaku-{yaku}")
            spellings += [name, yaku_name(Words(locale), yaku), *name.split("(")]
        names += ((_fold(spelling), yaku) for spelling in spellings)
    return names


def find_yaku(text: str) -> list[str]:
    """The ids that match, best first: exactly, by their start, in part, or else nearly."""
    wanted = _fold(text)
    if not wanted:
        return []
    hits = [(name, yaku) for name, yaku in _names() if wanted in name]
    hits.sort(key=lambda hit: (hit[0] != wanted, not hit[0].startswith(wanted)))
    if not hits:
        by_name = dict(_names())
        hits = [(name, by_name[name]) for name in get_close_matches(wanted, by_name, cutoff=0.75)]
    return list(dict.fromkeys(yaku for _, yaku in hits))


def _worth(say: Words, yaku: str, rules: Rules) -> str:
    closed = value_yaku([yaku], True, rules).get(yaku, YAKU[yaku].closed)
    played = not YAKU[yaku].local or yaku in rules.local_yaku
    opened = value_yaku([yaku], False, rules).get(yaku, 0) if played else YAKU[yaku].open
    if opened and opened != closed:
        return say("yaku-less-open", closed=closed, open=opened)
    if yaku == "renhou":
        value = say("score-limit-mangan")
    elif closed >= YAKUMAN_HAN and not rules.aotenjou:
        value = say("score-limit-yakuman", multiple=closed // YAKUMAN_HAN)
    else:
        value = say("score-han", han=closed)
    return say("yaku-open-or-closed" if opened else "yaku-closed-only", value=value)


def yaku_sheet(say: Words, yaku: str, others: list[str], choice: RuleChoice) -> Sheet:
    lead = [_worth(say, yaku, choice.rules), say(f"yaku-about-{yaku}")]
    if YAKU[yaku].local and yaku not in choice.rules.local_yaku:
        lead.append(say("yaku-not-played"))
    name = say(f"yaku-{yaku}")
    names = dict.fromkeys(Words(locale)(f"yaku-{yaku}") for locale in Locale)
    notes = [" · ".join(each for each in names if each != name)]
    if others:
        notes.append(say("yaku-see-also", names=[yaku_name(say, each) for each in others]))
    notes.append(say("score-rules", rules=rules_name(say, choice)))
    return Sheet(yaku_name(say, yaku), lead, code=YAKU[yaku].example, notes=notes)


def yaku_list(say: Words, choice: RuleChoice) -> Sheet:
    """The yaku that these rules play, by their worth, without the glosses that English adds."""
    by_worth = defaultdict(list)
    for yaku in sorted(YAKU.values(), key=lambda each: (each.closed, each.open)):
        if not yaku.local or yaku.id in choice.rules.local_yaku:
            name = re.sub(r" \(.*\)", "", yaku_name(say, yaku.id))
            by_worth[_worth(say, yaku.id, choice.rules)].append(name)
    return Sheet(
        say("yaku-list"),
        sections=[Section(worth, [say.join(names)]) for worth, names in by_worth.items()],
        notes=[say("yaku-list-hint"), say("score-rules", rules=rules_name(say, choice))],
    )
