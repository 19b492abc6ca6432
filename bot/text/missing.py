"""In words: why a yaku that was named holds or does not, and what would have given one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.riichi.hand import Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring import Score, Shape, WaitValue
from bot.riichi.scoring.grounds import grounds
from bot.riichi.scoring.missing import YAKUHAI, Lack, forms_of, why_not
from bot.riichi.scoring.what_if import ways_to_a_yaku
from bot.text.score import group_text, tiles_text
from bot.text.words import Words


def missing_lines(
    say: Words, named: Iterable[str], hand: Hand, win: Score | None, rules: Rules
) -> Iterator[str]:
    for yaku in named:
        if lack := why_not(yaku, hand, win, rules):
            yield say("missing", yaku=name_in_sentence(say, yaku), why=_why(say, yaku, hand, lack))


def holding_lines(say: Words, named: Iterable[str], hand: Hand, win: Score) -> Iterator[str]:
    forms = {form for yaku in named for form in forms_of(yaku)}
    for yaku in filter(forms.__contains__, win.yaku):
        blanks = {
            "yaku": name_in_sentence(say, yaku),
            "groups": " ".join(group_text(say, each) for each in grounds(yaku, hand, win.reading)),
            "tile": hand.winning,
        }
        if yaku == "pinfu":
            pair = next(each for each in win.reading.groups if each.shape is Shape.PAIR)
            run = win.reading.groups[win.reading.completed]
            yield say("holds-pinfu", pair=group_text(say, pair), run=group_text(say, run), **blanks)
        elif yaku == "menzen_tsumo":
            yield say("holds-menzen_tsumo", **blanks)
        else:
            yield say("holds", about=say(f"yaku-about-{yaku}"), **blanks)


def missing_wait_lines(
    say: Words, named: Iterable[str], hand: Hand, waits: list[WaitValue], rules: Rules
) -> Iterator[str]:
    """Each wait is taken by ron."""
    for yaku in named:
        alike = defaultdict(list)
        for tile, ron, _ in waits:
            won = replace(hand, winning=tile)
            if lack := why_not(yaku, won, ron if isinstance(ron, Score) else None, rules):
                alike[_why(say, yaku, won, lack)].append(tile)
        for why, row in alike.items():
            yield say("missing-on", yaku=name_in_sentence(say, yaku), tiles=row, why=why)


def remedy_lines(say: Words, hand: Hand, rules: Rules) -> list[str]:
    return [
        say(
            f"missing-with-{change}",
            yaku=[name_in_sentence(say, each) for each in win.yaku],
            tile=other.winning or "",
            seat=other.seat,
            round=other.round,
        )
        for change, other, win in ways_to_a_yaku(hand, rules)
    ]


def name_in_sentence(say: Words, yaku: str) -> str:
    """As it is said within a sentence: English adds a gloss and a capital."""
    name = say("missing-yakuhai" if yaku == YAKUHAI else f"yaku-{yaku}")
    return re.sub(r" \(.*\)", "", name).lower()


def _why(say: Words, yaku: str, hand: Hand, lack: Lack) -> str:
    if lack.reason == "shape":
        return say("missing-shape", about=say(f"yaku-about-{yaku}").rstrip(".。"))
    return say(
        f"missing-{lack.reason}",
        groups=[group_text(say, each) for each in lack.groups],
        row=tiles_text(say, lack.tiles),
        tiles=lack.tiles,
        count=lack.count or len(lack.groups) + len(lack.tiles),
        other=name_in_sentence(say, lack.other) if lack.reason == "replaced" else lack.other,
        seat=hand.seat,
        round=hand.round,
    )
