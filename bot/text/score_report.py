"""The whole answer about a typed hand: a win, or a hand that waits."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from decimal import Decimal

from bot.reading.hands import Assumption, Parsed
from bot.riichi.hand import Condition, Hand
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.riichi.scoring import (
    YAKU,
    HandError,
    ImpossibleError,
    NoYakuError,
    Payer,
    Reading,
    Score,
    WaitValue,
    check_possible,
    score,
    try_score,
    wait_values,
)
from bot.riichi.scoring.nagashi import score_nagashi
from bot.riichi.scoring.pao import pao_cause, under_pao
from bot.riichi.scoring.possible import check_conditions
from bot.riichi.scoring.what_if import points_by_preset, runner_up
from bot.riichi.tiles import COPIES, NORTH, Wind, count_kinds
from bot.text.missing import (
    holding_lines,
    missing_lines,
    missing_wait_lines,
    name_in_sentence,
    remedy_lines,
)
from bot.text.reading import assumed_lines, notation, reading_lines
from bot.text.report import Passage, Report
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
from bot.text.words import Words

_LONGEST_ASIDE = 10**18


def win_report(say: Words, parsed: Parsed, scores: list[Score], choice: RuleChoice) -> Report:
    """`scores` are the hand's readings, best first."""
    hand, rules = parsed.hand, choice.rules
    best = under_pao(hand, scores[0], rules) if parsed.pao else scores[0]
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
    lead = [
        *payment_lines(say, best),
        *(_pao_lines(say, hand, best, rules) if parsed.pao else ()),
        *_dealer_lines(say, parsed, rules),
        *missing_lines(say, parsed.named, hand, best, rules),
        *holding_lines(say, parsed.named, hand, best),
    ]
    return _about(say, parsed, choice, Report(headline(say, best), lead, passages, remarks))


def _about(say: Words, parsed: Parsed, choice: RuleChoice, report: Report) -> Report:
    return replace(
        report,
        reading=reading_lines(say, parsed, choice.rules.players),
        code=notation(parsed),
        notes=[say("score-rules", rules=rules_name(say, choice))],
    )


def _pao_lines(say: Words, hand: Hand, win: Score, rules: Rules) -> Iterator[str]:
    if cause := pao_cause(hand, rules):
        if len(win.payments) > 1:
            yield say("score-pao-shared", yaku=name_in_sentence(say, cause), tsumo=hand.tsumo)
    elif rules.pao:
        yield say("score-pao-unmet", yaku=[name_in_sentence(say, each) for each in rules.pao])
    else:
        yield say("score-pao-off")


def _as_dealer(parsed: Parsed, rules: Rules) -> Hand | None:
    """The hand in the dealer's seat, where the line leaves that open."""
    if Assumption.SEAT not in parsed.assumed or parsed.hand.is_dealer:
        return None
    hand = replace(parsed.hand, seat=Wind.EAST)
    try:
        check_conditions(hand, rules)
    except ImpossibleError:
        return None
    return hand


def _dealer_lines(say: Words, parsed: Parsed, rules: Rules) -> Iterator[str]:
    if not (hand := _as_dealer(parsed, rules)):
        return
    win = score_nagashi(hand, rules) if parsed.nagashi else try_score(hand, rules)
    if not isinstance(win, Score):
        yield say("score-as-dealer", value=_wait_value(say, win))
        return
    if parsed.pao:
        win = under_pao(hand, win, rules)
    value = _aside(win.points) if parsed.nagashi else _value(say, win)
    first = win.payments[0]
    if first.payer is Payer.NON_DEALER:
        value += f" · {say('points-all', points=_aside(first.points + first.honba))}"
    if win.total != win.points:
        value += f" · {say('score-in-all', total=_aside(win.total))}"
    yield say("score-as-dealer", value=value)


def headline(say: Words, score: Score) -> str:
    return f"{say('score-points', points=score.points)} · {value_line(say, score)}"


def preview(say: Words, parsed: Parsed, rules: Rules) -> str:
    """The outcome in a few words. Empty if there is none."""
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


def nagashi_report(say: Words, parsed: Parsed, choice: RuleChoice) -> Report:
    win = score_nagashi(parsed.hand, choice.rules)
    is_draw = choice.rules.nagashi == "draw"
    report = Report(
        f"{say('score-points', points=win.points)} · {say('rule-nagashi')}",
        [*payment_lines(say, win), *_dealer_lines(say, parsed, choice.rules)],
        remarks=[say("score-nagashi"), *([say("score-nagashi-draw")] if is_draw else [])],
    )
    return _about(say, parsed, choice, report)


def no_yaku_report(say: Words, parsed: Parsed, error: NoYakuError, choice: RuleChoice) -> Report:
    hand = parsed.hand
    remedies = remedy_lines(say, hand, choice.rules)
    is_plain = error.reason in ("score-no-yaku-closed", "score-no-yaku-open")
    cause = say("score-no-yaku-complete") if is_plain and remedies else say.refusal(error)
    report = Report(
        say("score-no-yaku"),
        [cause, *missing_lines(say, parsed.named, hand, None, choice.rules)],
        [Passage(say("missing-with"), remedies)] if remedies else [],
        remarks=list(_unplayed_lines(say, hand, choice)),
    )
    return _about(say, parsed, choice, report)


def waits_report(say: Words, parsed: Parsed, waits: list[WaitValue], choice: RuleChoice) -> Report:
    hand, rules = parsed.hand, choice.rules
    wins = (way for wait in waits for way in (wait.ron, wait.tsumo) if isinstance(way, Score))
    extras = max((win.total - win.points for win in wins), default=0)
    passages = [Passage("", wait_lines(say, hand, waits))]
    if dealer := _as_dealer(parsed, rules):
        lines = wait_lines(say, dealer, wait_values(dealer, rules))
        passages.append(Passage(say("score-title-dealer"), lines))
    report = Report(
        say("score-title-waits", waits=[wait.tile for wait in waits]),
        passages=passages,
        remarks=[
            *([say("score-wait-extras", points=extras)] if extras else []),
            *missing_wait_lines(say, parsed.named, hand, waits, rules),
            *dora_lines(say, hand, rules.players),
            *_unplayed_lines(say, hand, choice),
        ],
    )
    return _about(say, parsed, choice, report)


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
    return [*assumed_lines(say, hand, assumed), say("score-rules", rules=rules_name(say, choice))]
