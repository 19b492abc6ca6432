"""The whole answer about a typed hand: a win, or a hand that waits."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from decimal import Decimal

from bot.riichi.hand import Condition, Hand
from bot.riichi.notation import Assumption, write_hand
from bot.riichi.options import RuleChoice
from bot.riichi.scoring import (
    YAKU,
    HandError,
    ImpossibleError,
    NoYakuError,
    Reading,
    Score,
    WaitValue,
)
from bot.riichi.scoring.what_if import points_by_preset, runner_up
from bot.riichi.tiles import COPIES, count_kinds
from bot.text.rules import rules_name
from bot.text.score import (
    dora_lines,
    fu_lines,
    fu_matter,
    group_text,
    payment_lines,
    value_line,
    wait_name,
    yaku_lines,
    yaku_name,
)
from bot.text.sheet import Section, Sheet
from bot.text.words import Words

_LONGEST_ASIDE = 10**18


def win_sheet(
    say: Words, hand: Hand, scores: list[Score], choice: RuleChoice, assumed: Collection[Assumption]
) -> Sheet:
    """`scores` are the hand's readings, best first."""
    best = scores[0]
    sections = [Section(say("score-title-yaku"), yaku_lines(say, best))]
    if not best.yakuman:
        title = say("score-title-fu") if fu_matter(best) else say("score-title-fu-unneeded")
        sections.append(Section(title, fu_lines(say, best)))
    remarks = [
        *dora_lines(say, hand),
        *_unplayed_lines(say, hand, choice),
        *_other_reading_lines(say, runner_up(hand, scores, choice.rules)),
        *_other_rules_lines(say, hand, best),
    ]
    return Sheet(
        headline(say, best),
        payment_lines(say, best),
        sections,
        remarks,
        write_hand(hand),
        small_print(say, hand, choice, assumed),
    )


def headline(say: Words, score: Score) -> str:
    return f"{say('score-points', points=score.points)} · {value_line(say, score)}"


def no_yaku_sheet(
    say: Words, hand: Hand, error: NoYakuError, choice: RuleChoice, assumed: Collection[Assumption]
) -> Sheet:
    return Sheet(
        say("score-no-yaku"),
        [say.refusal(error)],
        remarks=list(_unplayed_lines(say, hand, choice)),
        code=write_hand(hand),
        notes=small_print(say, hand, choice, assumed),
    )


def waits_sheet(
    say: Words,
    hand: Hand,
    waits: list[WaitValue],
    choice: RuleChoice,
    assumed: Collection[Assumption],
) -> Sheet:
    wins = (way for wait in waits for way in (wait.ron, wait.tsumo) if isinstance(way, Score))
    extras = max((win.total - win.points for win in wins), default=0)
    remarks = [say("score-wait-extras", points=extras)] if extras else []
    return Sheet(
        say("score-title-waits", waits=[wait.tile for wait in waits]),
        sections=[Section("", wait_lines(say, hand, waits))],
        remarks=[*remarks, *dora_lines(say, hand), *_unplayed_lines(say, hand, choice)],
        code=write_hand(hand),
        notes=small_print(say, hand, choice, assumed),
    )


def wait_lines(
    say: Words, hand: Hand, waits: Iterable[WaitValue], *, furiten: bool = False
) -> list[str]:
    """One line for each set of waits that pay alike."""
    seen = count_kinds(hand.in_sight)
    alike = defaultdict(list)
    gone = []
    for winning, ron, tsumo in waits:
        if seen[winning.kind] == COPIES:
            gone.append(winning)
        else:
            by_ron = say("efficiency-wait-furiten") if furiten else _wait_value(say, ron)
            alike[by_ron, _wait_value(say, tsumo)].append(winning)
    lines = [
        say("score-wait-line", tiles=row, ron=by_ron, tsumo=by_tsumo)
        for (by_ron, by_tsumo), row in alike.items()
    ]
    return [*lines, say("score-wait-none-left", tiles=gone)] if gone else lines


def _wait_value(say: Words, win: Score | HandError) -> str:
    if isinstance(win, Score):
        return _value(say, win)
    if isinstance(win, ImpossibleError):
        return say("score-wait-impossible")
    return say("score-wait-too-low" if "minimum" in win.details else "score-wait-no_yaku")


def _value(say: Words, score: Score) -> str:
    return say("score-wait-value", points=_aside(score.points), value=value_line(say, score))


def _aside(points: int) -> str:
    """Aotenjou can run to a hundred digits, which only the answer itself has room for."""
    return f"{points:,}" if points < _LONGEST_ASIDE else f"≈{Decimal(points):.3e}"


def _unplayed_lines(say: Words, hand: Hand, choice: RuleChoice) -> Iterator[str]:
    unplayed = [
        yaku_name(say, condition)
        for condition in Condition
        if condition in hand.conditions
        and YAKU[condition].local
        and condition not in choice.rules.local_yaku
    ]
    if unplayed:
        yield say("score-not-played", names=unplayed)


def _other_reading_lines(say: Words, other: Score | Reading | None) -> Iterator[str]:
    if other is None:
        return
    reading = other.reading if isinstance(other, Score) else other
    blanks = {
        "groups": " ".join(group_text(say, group) for group in reading.groups if not group.melded),
        "group": group_text(say, reading.groups[reading.completed]),
        "wait": wait_name(say, reading.wait),
    }
    if isinstance(other, Score):
        yield say("score-other-reading", value=_value(say, other), **blanks)
    else:
        yield say("score-other-reading-no-win", **blanks)


def _other_rules_lines(say: Words, hand: Hand, best: Score) -> Iterator[str]:
    presets = defaultdict(list)
    for preset, points in points_by_preset(hand).items():
        if points != best.points:
            value = say("score-wait-no_yaku") if points is None else _aside(points)
            presets[value].append(say(f"preset-{preset}"))
    if presets:
        values = (say("score-wait-value", points=value, value=by) for value, by in presets.items())
        yield say("score-other-rules", values=" / ".join(values))


def small_print(
    say: Words, hand: Hand, choice: RuleChoice, assumed: Collection[Assumption]
) -> list[str]:
    """What was assumed, and the rules used."""
    wordings = {
        Assumption.RON: say("score-assumed-ron"),
        Assumption.WINNING_TILE: say("score-assumed-winning_tile", tile=hand.winning or ""),
        Assumption.SEAT: say("score-seat", wind=hand.seat, dealer=hand.is_dealer),
        Assumption.ROUND: say("score-round", wind=hand.round),
    }
    items = [wording for assumption, wording in wordings.items() if assumption in assumed]
    rules = say("score-rules", rules=rules_name(say, choice))
    return [say("score-assumed", items=items), rules] if items else [rules]
