"""The parts of a score in words: plain lines, for any message to use."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from bot.riichi.hand import Hand
from bot.riichi.notation import group_tiles
from bot.riichi.scoring import YAKU, FuItem, FuReason, Group, Score, Wait
from bot.riichi.tiles import HONORS, TERMINALS, Tile, dora_of, spell
from bot.text.words import Locale, Words


def yaku_name(say: Words, yaku: str) -> str:
    name = say(f"yaku-{yaku}")
    return say("yaku-local", name=name) if YAKU[yaku].local else name


def wait_name(say: Words, wait: Wait) -> str:
    return say(f"score-wait-{wait}")


def limit_name(say: Words, score: Score) -> str:
    """Empty below mangan."""
    return say(f"score-limit-{score.limit}", multiple=score.yakuman) if score.limit else ""


def value_line(say: Words, score: Score) -> str:
    """Such as "3 han 40 fu", "Mangan · 4 han 40 fu", "Haneman · 6 han" or "Yakuman"."""
    if score.yakuman:
        return limit_name(say, score)
    if fu_matter(score):
        count = say("score-han-fu", han=score.han, fu=score.fu)
    else:
        count = say("score-han", han=score.han)
    return f"{limit_name(say, score)} · {count}" if score.limit else count


def fu_matter(score: Score) -> bool:
    return score.limit is None or score.han < 5


def yaku_lines(say: Words, score: Score) -> list[str]:
    """Each yaku and each sort of dora, with what it is worth."""
    values = {yaku_name(say, yaku): value for yaku, value in score.yaku.items()}
    values |= {
        say("score-dora"): score.dora,
        say("score-red"): score.red,
        say("score-ura"): score.ura,
        say("score-kita"): score.kita,
    }
    unit = "score-limit-yakuman" if score.yakuman else "score-han"
    return [
        say("score-item", name=name, value=say(unit, han=value, multiple=value))
        for name, value in values.items()
        if value
    ]


def dora_lines(say: Words, hand: Hand, players: int) -> Iterator[str]:
    rows = {"score-indicators": hand.indicators, "score-ura-indicators": hand.ura_indicators}
    for message, row in rows.items():
        if row:
            dora = {each: Tile(dora_of(each.kind, players)) for each in row}
            pairs = [f"{say.tile(each)} → {say.tile(dora[each])}" for each in row]
            yield say(message, pairs=pairs)


def tiles_text(say: Words, row: Iterable[Tile]) -> str:
    """A row of tiles in short: `567m11z` in English, `567萬東東` otherwise. Both can be typed."""
    if say.locale is Locale.EN:
        return spell(row)
    return "".join(
        "".join(map(say.tile, run)) if suit == "z" else say(f"tile-{suit}", number=spell(run)[:-1])
        for suit, run in groupby(row, key=lambda each: each.suit)
    )


def group_text(say: Words, group: Group) -> str:
    return tiles_text(say, group_tiles(group))


def fu_reason(say: Words, item: FuItem) -> str:
    if item.group is None:
        return say(f"score-fu-{item.reason}")
    kind = item.group.kind
    sort = "honors" if kind in HONORS else "terminals" if kind in TERMINALS else "simples"
    group = group_text(say, item.group)
    if kind in HONORS and say.locale is Locale.EN:
        group += f" ({say.tile(Tile(kind))})"
    return say(f"score-fu-{item.reason}", group=group, sort=say(f"score-{sort}"))


def fu_lines(say: Words, score: Score) -> list[str]:
    """Each item, and then the sum with its rounding."""
    items = score.fu_items
    lines = [say("score-item", name=fu_reason(say, item), value=item.fu) for item in items]
    if len(items) == 1:
        is_pinfu = items[0].reason is FuReason.BASE
        return [*lines, say("score-fu-pinfu-tsumo")] if is_pinfu else lines
    addends = " + ".join(str(item.fu) for item in items)
    total = sum(item.fu for item in items)
    if total == score.fu:
        return [*lines, f"{addends} = {say('score-fu', fu=total)}"]
    return [*lines, say("score-fu-rounded", sum=f"{addends} = {total}", fu=score.fu)]


def payment_lines(say: Words, score: Score) -> list[str]:
    """Who pays what; then the sticks and the total, where honba or sticks add to the points."""
    lines = []
    sticks = score.total
    for payer, count, points, honba in score.payments:
        with_honba = say("score-with-honba", sum=points + honba, points=points, honba=honba)
        lines.append(say(f"score-pays-{payer}", amount=with_honba if honba else points))
        sticks -= count * (points + honba)
    if sticks:
        lines.append(say("score-sticks", points=sticks))
    if score.total != score.points:
        lines.append(say("score-total", total=score.total))
    return lines
