"""The message that answers /score, and the line that previews it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Any

import discord

from bot import render
from bot.riichi.hand import ANY_RIICHI, Condition, Hand
from bot.riichi.notation import read_hand, write_hand, write_tiles
from bot.riichi.scoring import (
    HandError,
    NoYakuError,
    check_possible,
    score,
    score_readings,
    wait_values,
)
from bot.riichi.tiles import Wind
from bot.text import Words
from bot.text.score_sheet import headline, no_yaku_sheet, waits_sheet, win_sheet
from cogs.common import Reader, Reply, button, custom_id
from cogs.score.question import Question
from cogs.score.showing import show

PREFIX = "score"
_READ_FROM = " ← "


class Change(StrEnum):
    WIN = "w"
    RIICHI = "r"
    SEAT = "s"
    ROUND = "o"


@dataclass(frozen=True)
class Answer:
    reply: Reply
    is_error: bool


def answer(
    reader: Reader, question: Question, asker: int, preset: str, notes: Sequence[str] = ()
) -> Answer:
    """A hand without a yaku keeps its controls, since riichi or tsumo may give it one.

    `preset` is empty for the server's rules. Other errors are raised.
    """
    say, choice, assumed = reader.say, reader.choice_or(preset), question.assumed
    hand = question.hand(choice.rules)
    check_possible(hand, choice.rules)
    is_error = False
    if hand.winning is None:
        waits = wait_values(hand, choice.rules)
        sheet = waits_sheet(say, hand, waits, choice, assumed)
        draw = partial(render.waits_picture, hand, [wait.tile.kind for wait in waits])
    else:
        try:
            scores = score_readings(hand, choice.rules)
        except NoYakuError as error:
            is_error = True
            sheet = no_yaku_sheet(say, hand, error, choice, assumed)
            draw = partial(render.hand_picture, hand)
        else:
            sheet = win_sheet(say, hand, scores, choice, assumed)
            draw = partial(render.fu_picture, hand, scores[0])
    sheet = replace(sheet, notes=[*_set_aside(say, question.typed, hand), *sheet.notes, *notes])
    controls = _controls(say, question, hand, asker, preset)
    return Answer(show(reader, sheet, draw, controls), is_error)


def _set_aside(say: Words, typed: Hand, hand: Hand) -> list[str]:
    """What a change ruled out along the way, other than the riichi that was asked away."""
    lost = typed.conditions - hand.conditions - ANY_RIICHI
    names = [say(f"yaku-{condition}") for condition in Condition if condition in lost]
    if (typed.ura_indicators or typed.extra_ura) and not hand.in_riichi:
        names.append(say("score-ura"))
    return [say("score-set-aside", names=names)] if names else []


def _controls(
    say: Words, question: Question, hand: Hand, asker: int, preset: str
) -> list[discord.ui.Item[Any]]:
    fields = (f"{asker:x}", preset, question.pack())
    controls: list[discord.ui.Item[Any]] = []
    if hand.winning:
        label = say("score-to-ron") if hand.tsumo else say("score-to-tsumo")
        controls.append(button(label, PREFIX, Change.WIN, *fields))
    if hand.is_closed:
        label = say("score-remove-riichi") if hand.in_riichi else say("score-add-riichi")
        controls.append(button(label, PREFIX, Change.RIICHI, *fields))
    seats = [say("score-seat", wind=wind, dealer=wind is Wind.EAST) for wind in Wind]
    rounds = [say("score-round", wind=wind) for wind in Wind]
    for change, labels, now in (
        (Change.SEAT, seats, hand.seat),
        (Change.ROUND, rounds, hand.round),
    ):
        options = [
            discord.SelectOption(label=label, value=wind.letter, default=wind is now)
            for wind, label in zip(Wind, labels, strict=True)
        ]
        controls.append(
            discord.ui.Select(custom_id=custom_id(PREFIX, change, *fields), options=options)
        )
    return controls


def preview(reader: Reader, text: str, preset: str | None) -> str:
    """How the text reads so far: the outcome first, as a phone cuts the line short."""
    say, rules = reader.say, reader.choice_or(preset).rules
    try:
        hand = read_hand(text)
        if hand.surplus < 0:
            count = say("score-so-far", count=len(hand.tiles))
            return f"{count}{_READ_FROM}{write_tiles(sorted(hand.held), hand.melds)}"
        check_possible(hand, rules)
        if hand.winning:
            outcome = headline(say, score(hand, rules))
        else:
            waits = [wait.tile for wait in wait_values(hand, rules)]
            outcome = say("score-title-waits", waits=waits)
    except HandError as error:
        return say.refusal(error)
    return f"{outcome}{_READ_FROM}{write_hand(hand)}"


def without_preview(text: str) -> str:
    """Picking a suggestion puts its label in the box, and any edit then sends the label."""
    return text.rpartition(_READ_FROM)[2]
