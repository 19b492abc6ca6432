"""Payments for han and fu, with the working, and the whole table as text."""

from collections.abc import Iterator
from itertools import groupby

from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.riichi.scoring import MANGAN
from bot.riichi.scoring.points import STICK, can_occur, shares, uncapped_base
from bot.riichi.scoring.values import Payout, Value, payouts
from bot.text.report import Passage, Report
from bot.text.rules import rules_name
from bot.text.words import Words

_TABLE_HAN = (1, 2, 3, 4)
_LIMIT_HAN = (5, 6, 8, 11, 13)
_ROUNDING = 100


def points_report(say: Words, value: Value, choice: RuleChoice) -> Report:
    """Without fu, a han count that needs them gets a line for each."""
    rules = choice.rules
    cases = list(payouts(value, rules))
    seats = list(dict.fromkeys(each.dealer for each in cases))
    notes = [say("score-rules", rules=rules_name(say, choice))]
    title = " · ".join([value_title(say, value, rules), *_said(say, value)])
    sticks = [say("score-sticks", points=value.sticks * STICK)] if value.sticks else []
    if value.fu is None and value.fu_matter(rules):
        rows = [
            Passage(_winner(say, dealer), _row(say, value._replace(dealer=dealer), rules))
            for dealer in seats
        ]
        lead = [say("points-table-key", dealer=seats[0])]
        lead += [say("points-with-honba")] if value.honba else []
        return Report(title, [*lead, *sticks], rows, notes=notes)
    passages = [
        Passage(_winner(say, dealer), [line for each in own for line in _working(say, each, rules)])
        for dealer, own in groupby(cases, lambda each: each.dealer)
    ]
    lead = [*_summary(say, cases), *_base_lines(say, value, cases[0], rules)]
    remarks = [
        say("points-never-tsumo" if each.tsumo else "points-never-ron")
        for each in cases
        if each.dealer == seats[0] and value.han and each.fu and value.fu_matter(rules)
        if not can_occur(value.han, each.fu, tsumo=each.tsumo)
    ]
    notes.insert(0, say("points-rounding"))
    return Report(title, [*lead, *sticks], passages, remarks, notes=notes)


def value_title(say: Words, value: Value, rules: Rules) -> str:
    """Such as "3 han 40 fu", "Haneman · 6 han" or "Mangan"."""
    case = next(payouts(value, rules))
    if value.fu_matter(rules):
        if value.fu is None:
            return say("score-han", han=value.han)
        count = say("score-han-fu", han=value.han, fu=case.fu)
    else:
        count = say("score-han", han=value.han) if value.han else ""
    limit = say(f"score-limit-{case.limit}", multiple=value.yakuman) if case.limit else ""
    return " · ".join(filter(None, [limit, count]))


def _said(say: Words, value: Value) -> Iterator[str]:
    if value.dealer is not None:
        yield _winner(say, value.dealer)
    if value.tsumo is not None:
        yield say("score-tsumo" if value.tsumo else "score-ron")
    for name, count in (("honba", value.honba), ("sticks", value.sticks)):
        if count:
            yield say(f"reading-{name}", count=count)


def _summary(say: Words, cases: list[Payout]) -> Iterator[str]:
    """The payments as they are called at the table, ahead of the working."""
    for dealer, own in groupby(cases, lambda each: each.dealer):
        figures = " · ".join(f"{_way(say, each)} {_figure(say, each)}" for each in own)
        yield say("score-item", name=_winner(say, dealer), value=figures)


def _way(say: Words, case: Payout) -> str:
    return say("score-tsumo" if case.tsumo else "score-ron")


def _base_lines(say: Words, value: Value, case: Payout, rules: Rules) -> Iterator[str]:
    if value.han and case.fu and value.fu_matter(rules):
        if case.fu != value.fu:
            yield say("score-fu-rounded", sum=value.fu, fu=case.fu)
        uncapped = uncapped_base(value.han, case.fu, rules)
        working = f"{case.fu} × 2^({value.han} + {rules.bazoro}) = {uncapped:,}"
        yield say("points-base", working=working)
        if case.limit and uncapped < MANGAN:
            yield say("points-kiriage")
    if case.limit:
        name = say(f"score-limit-{case.limit}", multiple=value.yakuman)
        yield say("points-base-limit", limit=name, base=case.base)


def table_report(say: Words, choice: RuleChoice, *, dealer: bool, figures: bool) -> Report:
    """The table's heading, and its `figures` for those who have no picture of them."""
    rules = choice.rules
    passages = []
    if figures:
        passages = [
            Passage(say("score-han", han=han), _row(say, Value(han, dealer=dealer), rules))
            for han in _TABLE_HAN
        ]
        passages += [] if rules.aotenjou else [Passage("", _limits(say, dealer, rules))]
    return Report(
        say("points-table", winner=_winner(say, dealer)),
        [say("points-table-key", dealer=dealer)],
        passages,
        notes=[say("score-rules", rules=rules_name(say, choice))],
    )


def _winner(say: Words, dealer: bool) -> str:
    return say("points-dealer") if dealer else say("points-non-dealer")


def _working(say: Words, case: Payout, rules: Rules) -> Iterator[str]:
    way, base = _way(say, case), case.base
    owed = shares(dealer=case.dealer, tsumo=case.tsumo, players=rules.players)
    for payment, (payer, _, times) in zip(case.payments, owed, strict=True):
        unrounded = "" if base * times == payment.points else f" = {base * times:,}"
        working = f"{base:,} × {times}{unrounded}"
        if payment.points - base * times >= _ROUNDING:
            working = say("points-made-up", working=working)
        if payment.honba:
            working = say("points-plus-honba", working=working, honba=payment.honba)
        amount = f"{payment.points + payment.honba:,} ({working})"
        yield say("score-item", name=way, value=say(f"score-pays-{payer}", amount=amount))
    if case.total not in (case.points, case.payments[0].points + case.payments[0].honba):
        yield say("score-item", name=way, value=say("score-total", total=case.total))


def _figure(say: Words, case: Payout) -> str:
    amounts = "/".join(f"{each.points + each.honba:,}" for each in case.payments)
    return say("points-all", points=amounts) if case.dealer and case.tsumo else amounts


def _row(say: Words, value: Value, rules: Rules) -> list[str]:
    """Ron and then tsumo, for each fu."""
    lines = []
    for fu, cases in groupby(payouts(value._replace(tsumo=None), rules), lambda each: each.fu):
        figures = {each.tsumo: _figure(say, each) for each in cases}
        both = " · ".join(figures.get(tsumo, "–") for tsumo in (False, True))
        lines.append(say("score-item", name=say("score-fu", fu=fu), value=both))
    return lines


def _limits(say: Words, dealer: bool, rules: Rules) -> list[str]:
    lines = {}
    for han in _LIMIT_HAN:
        value = Value(han, dealer=dealer)
        ron, tsumo = payouts(value, rules)
        if ron.limit not in lines:
            figures = f"{_figure(say, ron)} · {_figure(say, tsumo)}"
            lines[ron.limit] = say("score-item", name=value_title(say, value, rules), value=figures)
    return list(lines.values())
