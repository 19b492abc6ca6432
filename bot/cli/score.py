"""`tenbou score`."""

import json
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import click

from bot.cli._common import chosen_rules, rule_options, say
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
        with click.open_file("-", encoding="utf-8-sig", errors="replace") as lines:
            # `click.echo` is slow to do this line by line. Each answer still goes out at once.
            out, end = click.open_file("-", "w"), "\n" if as_json else "\n\n"
            for typed in lines:
                out.write(_answer(typed.rstrip("\r\n"), choice, as_json)[0] + end)
                out.flush()
        return
    line = " ".join(text)
    answer, is_error = _answer(line, choice, as_json)
    click.echo(answer, err=is_error and not as_json)
    if is_error:
        raise click.exceptions.Exit(1)
    if image:
        _save_picture(read_line(line, choice.rules), choice.rules, image)


def _answer(line: str, choice: RuleChoice, as_json: bool) -> tuple[str, bool]:
    """What to print, and whether it is an error."""
    rules = choice.rules
    try:
        parsed = read_line(line, rules)
        if isinstance(parsed, Value):
            if as_json:
                return _dump(_value_json(parsed, rules)), False
            return points_report(say, parsed, choice).plain(), False
        hand = parsed.hand
        if parsed.nagashi:
            if as_json:
                win = _score_json(hand, score_nagashi(hand, rules), rules)
                return _dump(win | {"hand": notation(parsed)}), False
            return nagashi_report(say, parsed, choice).plain(), False
        check_possible(hand, rules)
        if as_json:
            return _dump(_hand_json(parsed, rules)), False
        if not hand.winning:
            return waits_report(say, parsed, wait_values(hand, rules), choice).plain(), False
        try:
            return win_report(say, parsed, score_readings(hand, rules), choice).plain(), False
        except NoYakuError as error:
            return no_yaku_report(say, parsed, error, choice).plain(), True
    except HandError as error:
        return _dump(_error_json(error)) if as_json else _error_text(error, rules), True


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


def _hand_json(parsed: Parsed, rules: Rules) -> dict[str, Any]:
    hand, pao = parsed.hand, parsed.pao
    if hand.winning:
        return _score_json(hand, score(hand, rules), rules, pao=pao)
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
