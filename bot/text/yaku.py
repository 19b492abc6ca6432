"""Describing yaku and terms: one at a time, and as pages of a list."""

import re

from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.riichi.scoring import YAKU
from bot.riichi.scoring.catalogue import YAKUMAN_HAN
from bot.riichi.scoring.yaku import value_yaku
from bot.text.glossary import entry_name
from bot.text.rules import rules_name
from bot.text.words import Locale, Words

PAGES = {
    "common": "riichi tanyao pinfu menzen_tsumo ippatsu haku hatsu chun seat_wind round_wind north",
    "occasional": "honitsu iipeikou sanshoku toitoi chiitoitsu ittsu chanta chinitsu sanankou",
    "rare": "houtei junchan haitei rinshan double_riichi shousangen honroutou sanrenkou chankan"
    " ryanpeikou sanshoku_doukou renhou sankantsu",
    "yakuman": "suuankou kokushi daisangen shousuushii suuankou_tanki tsuuiisou chinroutou chiihou",
    "rarest": "ryuuiisou chuuren kokushi_13 tenhou daisuushii suurenkou junsei_chuuren paarenchan"
    " suukantsu",
    "hand": "honors terminals group yaku closed tenpai shanten wait furiten damaten",
    "play": "chi pon kan ron tsumo tsumogiri kuikae genbutsu suji draw abort hanchan kita",
    "points": "han fu dora ura red mangan yakuman nagashi dealer honba pao chombo uma oka yakitori",
}
"""The yaku run roughly from the commonest in four-player games to the rarest."""
ENTRIES = [entry for page in PAGES.values() for entry in page.split()]

_LESSONS = {
    "tiles": "honors terminals",
    "hand": "group ron tsumo",
    "waits": "tenpai wait",
    "calls": "chi pon",
    "yaku": "yaku closed tanyao",
    "riichi": "riichi ura",
    "furiten": "furiten",
    "dora": "dora red han mangan",
    "defence": "genbutsu",
}


def _is_played(yaku: str, rules: Rules) -> bool:
    if yaku == "north":
        return rules.north_is_yakuhai
    if yaku == "sanshoku":  # Three players have no run of characters.
        return rules.players == 4
    return not YAKU[yaku].local or yaku in rules.local_yaku


def _worth(say: Words, yaku: str, rules: Rules) -> str:
    closed = value_yaku([yaku], True, rules).get(yaku, YAKU[yaku].closed)
    played = _is_played(yaku, rules)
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


def describe(say: Words, entry: str, related: list[str], choice: RuleChoice) -> str:
    lines = [f"## {entry_name(say, entry)}"]
    kind = "yaku" if entry in YAKU else "term"
    if entry in YAKU:
        lines += [_worth(say, entry, choice.rules), say(f"yaku-about-{entry}")]
        lines += [] if _is_played(entry, choice.rules) else [say("yaku-not-played")]
        lines.append(f"`{YAKU[entry].example}`")
    else:
        lines.append(say(f"term-about-{entry}"))
    names = dict.fromkeys(Words(locale)(f"{kind}-{entry}") for locale in Locale)
    notes = [" · ".join(name for name in names if name != say(f"{kind}-{entry}"))]
    if related:
        notes.append(say("yaku-see-also", names=[entry_name(say, each) for each in related]))
    notes += (
        say("term-lesson", title=say(f"lesson-{lesson}"))
        for lesson, taught in _LESSONS.items()
        if entry in taught.split()
    )
    if entry in YAKU:
        notes.append(say("score-rules", rules=rules_name(say, choice)))
    return "\n".join([*lines, *(f"-# {note}" for note in notes)])


def list_page(say: Words, page: str, choice: RuleChoice) -> str:
    """The first page also names every other yaku that these rules play."""
    rules, entries = choice.rules, PAGES[page].split()
    played = [each for each in ENTRIES if each in YAKU and _is_played(each, rules)]
    lines = [f"## {say(f'yaku-page-{page}')}"]
    if entries[0] not in YAKU:
        return "\n".join([*lines, *(f"- {_term_line(say, each)}" for each in entries)])
    lines += (f"- {_yaku_line(say, each, rules)}" for each in played if each in entries)
    notes = [say("yaku-list-hint"), say("score-rules", rules=rules_name(say, choice))]
    if entries[0] == ENTRIES[0]:
        rest = [say(f"yaku-{each}") for each in played if each not in entries]
        notes.insert(0, say("yaku-elsewhere", names=[re.sub(r" \(.*", "", each) for each in rest]))
    return "\n".join([*lines, *(f"-# {note}" for note in notes)])


def _yaku_line(say: Words, yaku: str, rules: Rules) -> str:
    worth, about = _worth(say, yaku, rules), say(f"yaku-about-{yaku}")
    return say("yaku-entry", name=entry_name(say, yaku), worth=worth, about=about)


def _term_line(say: Words, term: str) -> str:
    return say("term-entry", name=entry_name(say, term), about=say(f"term-about-{term}"))
