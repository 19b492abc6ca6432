"""The whole answer about a typed hand: a win, or a hand that waits."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from decimal import Decimal

from bot.riichi.hand import Condition, Hand
from bot.riichi.notation import Assumption, Parsed, write_hand, write_nagashi
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.riichi.scoring import (
    YAKU,
    HandError,
    ImpossibleError,
    NoYakuError,
    Reading,
    Score,
    WaitValue,
    check_possible,
    score,
    wait_values,
)
from bot.riichi.scoring.nagashi import score_nagashi
from bot.riichi.scoring.what_if import points_by_preset, runner_up
from bot.riichi.tiles import COPIES, NORTH, count_kinds
from bot.text.missing import missing_lines, missing_wait_lines, remedy_lines
from bot.text.report import Passage, Report
from bot.text.rules import rules_name
from bot.text.score import (
    dora_lines,
    fu_lines,
    fu_matter,
    group_text,
    payment_lines,
    tiles_text,
    value_line,
    wait_name,
    yaku_lines,
    yaku_name,
)
from bot.text.words import Words

_LONGEST_ASIDE = 10**18


def win_report(
    say: Words,
    hand: Hand,
    scores: list[Score],
    choice: RuleChoice,
    assumed: Collection[Assumption],
    named: Iterable[str] = (),
) -> Report:
    """`scores` are the hand's readings, best first."""
    best = scores[0]
    passages = [Passage(say("score-title-yaku"), yaku_lines(say, best))]
    if not best.yakuman:
        title = say("score-title-fu") if fu_matter(best) else say("score-title-fu-unneeded")
        passages.append(Passage(title, fu_lines(say, best)))
    remarks = [
        *dora_lines(say, hand, choice.rules.players),
        *_unplayed_lines(say, hand, choice),
        *_other_reading_lines(say, runner_up(hand, scores, choice.rules)),
        *_other_rules_lines(say, hand, best, choice.rules.players),
    ]
    return Report(
        headline(say, best),
        [*payment_lines(say, best), *missing_lines(say, named, hand, best, choice.rules)],
        passages,
        remarks,
        write_hand(hand),
        small_print(say, hand, choice, assumed),
    )


def headline(say: Words, score: Score) -> str:
    return f"{say('score-points', points=score.points)} · {value_line(say, score)}"


def preview(say: Words, parsed: Parsed, rules: Rules) -> str:
    """The outcome, in words that the notation passes over. Empty if there is none."""
    hand = parsed.hand
    try:
        if parsed.nagashi:
            return say("score-points", points=score_nagashi(hand, rules).points)
        check_possible(hand, rules)
        if hand.winning:
            return headline(say, score(hand, rules))
        wait_values(hand, rules)
    except NoYakuError:
        return say("score-no-yaku")
    except HandError:
        return ""
    return say("efficiency-shanten", shanten=0)


def reading_names(say: Words, hands: list[Hand]) -> list[str]:
    """Each of several readings of a line, by what sets it apart."""
    details = [[*_details(say, hand)] for hand in hands]
    differing = [place for place, each in enumerate(zip(*details, strict=True)) if len({*each}) > 1]
    return [
        " · ".join(each[place] for place in differing) or write_hand(hand)
        for each, hand in zip(details, hands, strict=True)
    ]


def _details(say: Words, hand: Hand) -> Iterator[str]:
    called = [tiles_text(say, meld.tiles) for meld in hand.melds]
    yield say("score-reading-melds", melds=called) if called else say("score-reading-no-melds")
    yield (
        say("score-reading-won", tile=hand.winning) if hand.winning else say("score-reading-waits")
    )
    yield say("score-seat", wind=hand.seat, dealer=hand.is_dealer)
    yield say("score-round", wind=hand.round)
    yield say("score-reading-how", tsumo=hand.tsumo)
    for condition in Condition:
        name = say(f"yaku-{condition}")
        yield name if condition in hand.conditions else say("score-reading-without", name=name)
    yield say("score-reading-indicators", tiles=hand.indicators + hand.ura_indicators)
    counts = {"dora": hand.extra_dora, "ura": hand.extra_ura, "red": sum(t.red for t in hand.tiles)}
    for name, count in counts.items():
        yield f"{say(f'score-{name}')} +{count}"


def nagashi_report(
    say: Words, table: Hand, choice: RuleChoice, assumed: Collection[Assumption]
) -> Report:
    win = score_nagashi(table, choice.rules)
    is_draw = choice.rules.nagashi == "draw"
    return Report(
        f"{say('score-points', points=win.points)} · {say('rule-nagashi')}",
        payment_lines(say, win),
        remarks=[say("score-nagashi"), *([say("score-nagashi-draw")] if is_draw else [])],
        code=write_nagashi(table),
        notes=small_print(say, table, choice, assumed),
    )


def no_yaku_report(
    say: Words,
    hand: Hand,
    error: NoYakuError,
    choice: RuleChoice,
    assumed: Collection[Assumption],
    named: Iterable[str] = (),
) -> Report:
    remedies = remedy_lines(say, hand, choice.rules)
    is_plain = error.reason in ("score-no-yaku-closed", "score-no-yaku-open")
    cause = say("score-no-yaku-complete") if is_plain and remedies else say.refusal(error)
    return Report(
        say("score-no-yaku"),
        [cause, *missing_lines(say, named, hand, None, choice.rules)],
        [Passage(say("missing-with"), remedies)] if remedies else [],
        remarks=list(_unplayed_lines(say, hand, choice)),
        code=write_hand(hand),
        notes=small_print(say, hand, choice, assumed),
    )


def waits_report(
    say: Words,
    hand: Hand,
    waits: list[WaitValue],
    choice: RuleChoice,
    assumed: Collection[Assumption],
    named: Iterable[str] = (),
) -> Report:
    wins = (way for wait in waits for way in (wait.ron, wait.tsumo) if isinstance(way, Score))
    extras = max((win.total - win.points for win in wins), default=0)
    remarks = [say("score-wait-extras", points=extras)] if extras else []
    remarks += missing_wait_lines(say, named, hand, waits, choice.rules)
    return Report(
        say("score-title-waits", waits=[wait.tile for wait in waits]),
        passages=[Passage("", wait_lines(say, hand, waits))],
        remarks=[
            *remarks,
            *dora_lines(say, hand, choice.rules.players),
            *_unplayed_lines(say, hand, choice),
        ],
        code=write_hand(hand),
        notes=small_print(say, hand, choice, assumed),
    )


def wait_lines(
    say: Words, hand: Hand, waits: Iterable[WaitValue], *, furiten: bool = False
) -> list[str]:
    """One line for each set of waits that pay alike."""
    seen = count_kinds(hand.in_sight)
    seen[NORTH] += hand.kita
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


def _other_rules_lines(say: Words, hand: Hand, best: Score, players: int) -> Iterator[str]:
    presets = defaultdict(list)
    for preset, points in points_by_preset(hand, players).items():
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
