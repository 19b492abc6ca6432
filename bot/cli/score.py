"""`tenbou score`."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

import click

from bot.cli._common import arriving_lines, chosen_rules, rule_options, say
from bot.errors import RefusalError
from bot.reading.hands import Parsed, UnclearError
from bot.reading.hands.values import read_line
from bot.riichi.hand import Hand
from bot.riichi.notation import write_group, write_hand
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.riichi.scoring import (
    FuItem,
    HandError,
    NoYakuError,
    Payment,
    Score,
    check_possible,
    score,
    score_readings,
    wait_values,
)
from bot.riichi.scoring.nagashi import score_nagashi
from bot.riichi.scoring.pao import under_pao
from bot.riichi.scoring.values import Value, payouts
from bot.text import Locale
from bot.text.points import points_report
from bot.text.reading import notation, reading_lines
from bot.text.score_report import nagashi_report, no_yaku_report, waits_report, win_report

_In = TypeVar("_In")
_Out = TypeVar("_Out")
_Rules = TypeVar("_Rules", Rules, RuleChoice)

_dump = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


@click.command("score", help=say("cli-score"))
@click.argument("text", nargs=-1, required=True, metavar="TEXT")
@rule_options()
@click.option("--json", "as_json", is_flag=True, help=say("cli-score-json"))
@click.option(
    "--image", type=click.Path(path_type=Path), metavar="FILE", help=say("cli-score-image")
)
def command(
    text: tuple[str, ...],
    preset: str,
    assignments: tuple[str, ...],
    as_json: bool,
    image: Path | None,
) -> None:
    choice = chosen_rules(preset, assignments)
    if text == ("-",):
        if image:
            raise RefusalError("cli-score-one-image")
        # Not `click.echo`, which would search every answer for colours.
        out, end = click.open_file("-", "w"), "\n" if as_json else "\n\n"
        for lines in arriving_lines():
            out.write("".join(answer + end for answer, _ in _answers(lines, choice, as_json)))
            out.flush()
        return
    line = " ".join(text)
    [(answer, is_error)] = _answers([line], choice, as_json)
    click.echo(answer, err=is_error and not as_json)
    if is_error:
        raise click.exceptions.Exit(1)
    if image:
        _save_picture(read_line(line, choice.rules), choice.rules, image)


def _answers(lines: list[str], choice: RuleChoice, as_json: bool) -> list[tuple[str, bool]]:
    """What to print for each line, and whether it is an error.

    Each step takes all the lines, which keeps its code in the processor's cache: a fifth quicker.
    """
    rules = choice.rules
    asked = _each(_checked, _each(read_line, lines, rules), rules)
    if as_json:
        return [
            (_dump(_error_json(each)), True)
            if isinstance(each, HandError)
            else (_dump(each), False)
            for each in _each(_json, _each(_scored, asked, rules), rules)
        ]
    return [
        (_error_text(each, rules), True) if isinstance(each, HandError) else each
        for each in _each(_report, asked, choice)
    ]


def _each(
    step: Callable[[_In, _Rules], _Out], items: Sequence[_In | HandError], rules: _Rules
) -> list[_Out | HandError]:
    """A line that is refused goes on as its error."""
    done: list[_Out | HandError] = []
    for item in items:
        try:
            done.append(item if isinstance(item, HandError) else step(item, rules))
        except HandError as error:
            done.append(error)
    return done


def _checked(read: Value | Parsed, rules: Rules) -> Value | Parsed:
    if isinstance(read, Parsed) and not read.nagashi:
        check_possible(read.hand, rules)
    return read


def _report(read: Value | Parsed, choice: RuleChoice) -> tuple[str, bool]:
    if isinstance(read, Value):
        return points_report(say, read, choice).plain(), False
    if read.nagashi:
        return nagashi_report(say, read, choice).plain(), False
    hand, rules = read.hand, choice.rules
    if not hand.winning:
        return waits_report(say, read, wait_values(hand, rules), choice).plain(), False
    try:
        return win_report(say, read, score_readings(hand, rules), choice).plain(), False
    except NoYakuError as error:
        return no_yaku_report(say, read, error, choice).plain(), True


def _scored(read: Value | Parsed, rules: Rules) -> tuple[Value | Parsed, Score | None]:
    if isinstance(read, Value):
        return read, None
    if read.nagashi:
        return read, score_nagashi(read.hand, rules)
    return read, score(read.hand, rules) if read.hand.winning else None


def _json(scored: tuple[Value | Parsed, Score | None], rules: Rules) -> dict[str, Any]:
    read, win = scored
    if isinstance(read, Value):
        return _value_json(read, rules)
    if not win:
        return _waits_json(read, rules)
    if read.nagashi:
        return _score_json(read.hand, win, rules) | {"hand": notation(read)}
    return _score_json(read.hand, win, rules, pao=read.pao)


def _error_text(error: HandError, rules: Rules) -> str:
    lines = [say.refusal(error)]
    if isinstance(error, UnclearError) and error.readings:
        lines.append(say("cli-score-readings", count=len(error.readings)))
        for each in error.readings:
            lines.append(f"  {notation(each)}")
            lines += (f"    {line}" for line in reading_lines(say, each, rules.players))
    return "\n".join(lines)


def _value_json(value: Value, rules: Rules) -> dict[str, Any]:
    cases = [
        each._asdict() | {"payments": [*map(_payment_json, each.payments)]}
        for each in payouts(value, rules)
    ]
    return {"han": value.han, "payouts": cases}


def _waits_json(parsed: Parsed, rules: Rules) -> dict[str, Any]:
    hand, pao = parsed.hand, parsed.pao
    waits = []
    for winning, *ways in wait_values(hand, rules):
        ron, tsumo = (
            _score_json(replace(hand, winning=winning, tsumo=by_tsumo), win, rules, pao=pao)
            if isinstance(win, Score)
            else _error_json(win)
            for by_tsumo, win in zip((False, True), ways, strict=True)
        )
        waits.append({"tile": str(winning), "ron": ron, "tsumo": tsumo})
    return {"hand": notation(parsed), "waits": waits}


def _score_json(hand: Hand, win: Score, rules: Rules, *, pao: bool = False) -> dict[str, Any]:
    if pao:
        win = under_pao(hand, win, rules)
    return {
        "hand": write_hand(hand) + " pao" * pao,
        "yaku": win.yaku,
        "dora": win.dora,
        "red": win.red,
        "ura": win.ura,
        **({"kita": win.kita} if rules.players == 3 else {}),
        "han": win.han,
        "fu": win.fu,
        "fu_items": [*map(_fu_json, win.fu_items)],
        "yakuman": win.yakuman,
        "limit": win.limit,
        "points": win.points,
        "payments": [*map(_payment_json, win.payments)],
        "total": win.total,
    }


@cache
def _fu_json(item: FuItem) -> dict[str, Any]:
    group = write_group(item.group) if item.group else None
    return {"reason": item.reason.value, "fu": item.fu, "group": group}


@lru_cache(maxsize=1024)
def _payment_json(payment: Payment) -> dict[str, Any]:
    return payment._asdict()


def _error_json(error: HandError) -> dict[str, Any]:
    answer: dict[str, Any] = {"error": error.code, "message": say.refusal(error)}
    if isinstance(error, UnclearError):
        answer |= {"readings": [*map(notation, error.readings)], "words": list(error.words)}
    return answer


def _save_picture(read: Parsed | Value, rules: Rules, file: Path) -> None:
    # Imported here so that a plain answer does not wait for Pillow.
    from bot import render

    if isinstance(read, Value) or read.nagashi:
        raise RefusalError("notation-no-tiles")
    hand, index = read.hand, say.locale is Locale.EN
    if hand.winning:
        png = render.fu_picture(hand, score(hand, rules), index=index, locale=say.locale)
    else:
        waits = [wait.tile.kind for wait in wait_values(hand, rules)]
        png = render.waits_picture(hand, waits, index=index, locale=say.locale)
    try:
        file.write_bytes(png)
    except OSError as error:
        raise RefusalError("cli-score-unwritable", file=str(file), cause=error.strerror) from None
