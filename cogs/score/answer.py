"""The messages that answer /score."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Any

import discord

from bot import render
from bot.reading import building
from bot.reading.hands import Assumption
from bot.riichi.hand import ANY_RIICHI, Condition, Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring import (
    HandError,
    NotCompleteError,
    NoYakuError,
    check_possible,
    score_readings,
    try_score,
    wait_values,
)
from bot.riichi.scoring.nagashi import score_nagashi
from bot.riichi.tiles import Wind
from bot.text import Words
from bot.text.score_report import (
    nagashi_report,
    no_yaku_report,
    waits_report,
    win_report,
)
from cogs.common import Audience, Reply, button, custom_id
from cogs.common.button_rows import unwrapped
from cogs.score import builder, problem
from cogs.score.builder import Builder, Panel
from cogs.score.query import Query
from cogs.score.showing import Draw, show

PREFIX = "score"
SEND_PREFIX = "score-send"


class Amendment(StrEnum):
    WIN = "w"
    RIICHI = "r"
    SEAT = "s"
    ROUND = "o"


def check_answerable(query: Query, rules: Rules) -> None:
    """Raise whatever `answer` would."""
    hand = query.hand(rules)
    if query.nagashi:
        score_nagashi(hand, rules)
        return
    check_possible(hand, rules)
    if hand.winning is None:
        wait_values(hand, rules)
    elif isinstance(error := try_score(hand, rules), NotCompleteError):
        raise error


def answer(
    audience: Audience,
    query: Query,
    asker: int,
    preset: str,
    notes: Sequence[str] = (),
    *,
    postable: bool = False,
) -> Reply:
    """A hand without a yaku keeps its controls, since riichi or tsumo may give it one.

    `preset` is empty for the server's rules. Other errors are raised.
    """
    say, choice = audience.say, audience.choice_or(preset)
    parsed, rules = query.parsed(choice.rules), choice.rules
    hand = parsed.hand
    draw: Draw | None = None
    if query.nagashi:
        report = nagashi_report(say, parsed, choice)
    else:
        check_possible(hand, rules)
        if hand.winning is None:
            waits = wait_values(hand, rules)
            report = waits_report(say, parsed, waits, choice)
            kinds = [wait.tile.kind for wait in waits]
            draw = partial(render.waits_picture, hand, kinds, locale=say.locale)
        else:
            try:
                scores = score_readings(hand, rules)
            except NoYakuError as error:
                report = no_yaku_report(say, parsed, error, choice)
                draw = partial(render.hand_picture, hand, locale=say.locale)
            else:
                report = win_report(say, parsed, scores, choice)
                draw = partial(render.fu_picture, hand, scores[0], locale=say.locale)
    report = replace(report, notes=[*_set_aside(say, query.typed, hand), *report.notes, *notes])
    fields = (f"{asker:x}", preset, query.pack())
    controls = _buttons(say, query, hand, fields)
    if postable:
        controls.append(button(say("score-post"), SEND_PREFIX, False, preset, query.pack()))
    return show(audience, report, draw, unwrapped([*controls, *_winds(say, query, rules, fields)]))


def _set_aside(say: Words, typed: Hand, hand: Hand) -> list[str]:
    """A note naming what a change made impossible, such as ippatsu once riichi is removed."""
    lost = typed.conditions - hand.conditions - ANY_RIICHI
    names = [say(f"yaku-{condition}") for condition in Condition if condition in lost]
    if (typed.ura_indicators or typed.extra_ura) and not hand.in_riichi:
        names.append(say("score-ura"))
    return [say("score-set-aside", names=names)] if names else []


def _buttons(
    say: Words, query: Query, hand: Hand, fields: tuple[str, str, str]
) -> list[discord.ui.Item[Any]]:
    buttons: list[discord.ui.Item[Any]] = []
    if hand.winning:
        label = say("score-to-ron") if hand.tsumo else say("score-to-tsumo")
        buttons.append(button(label, PREFIX, Amendment.WIN, *fields))
    if hand.is_closed and not query.nagashi:
        label = say("score-remove-riichi") if hand.in_riichi else say("score-add-riichi")
        buttons.append(button(label, PREFIX, Amendment.RIICHI, *fields))
    panels = {Panel.DORA: say("score-dora"), Panel.DETAILS: say("score-edit")}
    for panel, label in list(panels.items())[query.nagashi :]:
        editing = Builder.editing(query, panel).pack()
        buttons.append(button(label, builder.PREFIX, 0, fields[1], editing))
    return buttons


def _winds(
    say: Words, query: Query, rules: Rules, fields: Sequence[str]
) -> list[discord.ui.Item[Any]]:
    seats = {
        wind: say("score-seat", wind=wind, dealer=wind is Wind.EAST)
        for wind in list(Wind)[: rules.players]
    }
    menus = [(Amendment.SEAT, seats, query.typed.seat)]
    if not query.nagashi:
        rounds = {wind: say("score-round", wind=wind) for wind in Wind}
        menus.append((Amendment.ROUND, rounds, query.typed.round))
    return [
        discord.ui.Select(
            custom_id=custom_id(PREFIX, amendment, *fields),
            options=[
                discord.SelectOption(label=label, value=wind.letter, default=wind is now)
                for wind, label in labels.items()
            ],
        )
        for amendment, labels, now in menus
    ]


def refusal(say: Words, error: HandError, query: Query, rules: Rules, preset: str) -> Reply:
    """Tiles that are too few, or that do not win, can be taken on into the builder or weighed."""
    held = query.stating(Assumption.WINNING_TILE, winning=None)
    controls = []
    is_wrong_tiles = error.code == "not_complete" or error.reason == "score-too-few-tiles"
    if is_wrong_tiles and building.could_be(held.typed, rules):
        editing = Builder.editing(held, Panel.TILES).pack()
        controls.append(button(say("score-mend"), builder.PREFIX, 0, preset, editing))
    if error.code == "not_complete":
        fields = problem.Problem.of(query.parsed(rules)).fields()
        controls.append(button(say("efficiency-offer"), problem.PREFIX, True, preset, *fields))
    return Reply(say.refusal(error, markdown=True), controls=controls)
