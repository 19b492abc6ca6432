"""Payments for han and fu, with the working, and the whole table as text."""

from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.riichi.scoring import MANGAN, base_points, payments
from bot.riichi.scoring.fu import round_fu
from bot.riichi.scoring.points import FU_VALUES, can_occur, shares, uncapped_base
from bot.text.report import Passage, Report
from bot.text.rules import rules_name
from bot.text.words import Words

_TABLE_HAN = (1, 2, 3, 4)
_LIMIT_HAN = (5, 6, 8, 11, 13)
_ANY_FU = 30
_ROUNDING = 100


def points_report(say: Words, han: int, typed_fu: int | None, choice: RuleChoice) -> Report:
    """Without fu, a han count that needs them gets a line for each."""
    rules = choice.rules
    notes = [say("score-rules", rules=rules_name(say, choice))]
    fu_matter = han in _TABLE_HAN or rules.aotenjou
    if typed_fu is None and fu_matter:
        rows = [
            Passage(_winner(say, dealer), _row(say, han, dealer, rules)) for dealer in (False, True)
        ]
        key = say("points-table-key", dealer=False)
        return Report(say("score-han", han=han), [key], rows, notes=notes)
    fu = round_fu(typed_fu or _ANY_FU)
    base, limit = base_points(han, fu, rules)
    title = say("score-han-fu", han=han, fu=fu) if fu_matter else say("score-han", han=han)
    lead = []
    if fu_matter:
        if fu != typed_fu:
            lead.append(say("score-fu-rounded", sum=typed_fu, fu=fu))
        uncapped = uncapped_base(han, fu, rules)
        lead.append(say("points-base", working=f"{fu} × 2^({han} + {rules.bazoro}) = {uncapped:,}"))
        if limit and uncapped < MANGAN:
            lead.append(say("points-kiriage"))
    if limit:
        name = say(f"score-limit-{limit}")
        title = f"{name} · {title}"
        lead.append(say("points-base-limit", limit=name, base=base))
    passages = [
        Passage(_winner(say, dealer), _working(say, base, dealer, rules))
        for dealer in (False, True)
    ]
    remarks = [
        say(f"points-never-{way}")
        for way in ("ron", "tsumo")
        if fu_matter and not can_occur(han, fu, tsumo=way == "tsumo")
    ]
    return Report(title, lead, passages, remarks, notes=[say("points-rounding"), *notes])


def table_report(say: Words, choice: RuleChoice, *, dealer: bool, figures: bool) -> Report:
    """The table's heading, and its `figures` for those who have no picture of them."""
    rules = choice.rules
    passages = []
    if figures:
        passages = [
            Passage(say("score-han", han=han), _row(say, han, dealer, rules)) for han in _TABLE_HAN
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


def _working(say: Words, base: int, dealer: bool, rules: Rules) -> list[str]:
    lines = []
    for tsumo, way in enumerate((say("score-ron"), say("score-tsumo"))):
        paid = payments(base, dealer=dealer, tsumo=bool(tsumo), rules=rules)
        owed = shares(dealer=dealer, tsumo=bool(tsumo), players=rules.players)
        for payment, (payer, _, times) in zip(paid, owed, strict=True):
            unrounded = "" if base * times == payment.points else f" = {base * times:,}"
            working = f"{base:,} × {times}{unrounded}"
            if payment.points - base * times >= _ROUNDING:
                working = say("points-made-up", working=working)
            amount = f"{payment.points:,} ({working})"
            pays = say(f"score-pays-{payer}", amount=amount)
            lines.append(say("score-item", name=way, value=pays))
    return lines


def _figure(say: Words, base: int, dealer: bool, tsumo: bool, rules: Rules) -> str:
    paid = payments(base, dealer=dealer, tsumo=tsumo, rules=rules)
    amounts = "/".join(f"{each.points:,}" for each in paid)
    return say("points-all", points=amounts) if dealer and tsumo else amounts


def _row(say: Words, han: int, dealer: bool, rules: Rules) -> list[str]:
    lines = []
    for fu in FU_VALUES:
        base, _ = base_points(han, fu, rules)
        figures = [
            _figure(say, base, dealer, tsumo, rules) if can_occur(han, fu, tsumo=tsumo) else "–"
            for tsumo in (False, True)
        ]
        if set(figures) != {"–"}:
            lines.append(say("score-item", name=say("score-fu", fu=fu), value=" · ".join(figures)))
    return lines


def _limits(say: Words, dealer: bool, rules: Rules) -> list[str]:
    lines = {}
    for han in _LIMIT_HAN:
        base, limit = base_points(han, _ANY_FU, rules)
        if limit not in lines:
            name = f"{say(f'score-limit-{limit}')} · {say('score-han', han=han)}"
            figures = (_figure(say, base, dealer, tsumo, rules) for tsumo in (False, True))
            lines[limit] = say("score-item", name=name, value=" · ".join(figures))
    return list(lines.values())
