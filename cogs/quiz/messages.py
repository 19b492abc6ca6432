"""Quiz messages: a question, one person's answer to it, and a channel's."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import discord

from bot import render
from bot.quiz.model import Asked, Feedback, Mode, Outcome
from bot.quiz.questions.learner import Learner
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import Difficulty, Topic
from bot.quiz.questions.steps import Step
from bot.riichi.outlook import outlooks
from bot.riichi.scoring import score
from bot.riichi.tiles import tiles
from bot.text import Words
from bot.text import quiz as text
from bot.text import quiz_explanations as explanations
from bot.text.rules import rules_name
from cogs.common import Audience, Picture, Reply, button
from cogs.common.button_rows import fits, unwrapped
from cogs.common.limits import LAST_ROW
from cogs.quiz.rankings import rankings

_Control = discord.ui.Button[Any]


async def asking(asked: Asked, audience: Audience) -> Reply:
    say, question, mode = audience.say, asked.question, asked.round.mode
    steps, done = asked.all_steps, len(asked.steps)
    step = steps[done] if done < len(steps) else None
    lines = [_heading(say, asked), *text.situation(say, question)]
    # A channel has readers of every preference.
    if mode.shared or not audience.pictures:
        lines.append(f"`{text.hand_text(question)}`")
    for taken, given in zip(steps, asked.steps, strict=False):
        lines.append(explanations.step_result(say, question, taken, given))
    if done and step is None and question.topic is Topic.FU:
        lines.append(say("quiz-step-base"))
    lines.append(f"**{text.prompt(say, question, step, after_steps=bool(done))}**")
    if step and asked.round.level is Difficulty.BEGINNER:
        lines += (f"-# {rule}" for rule in text.reminder(say, step))

    controls = _answer_buttons(asked, text.labels(say, question, step))
    if asked.closes_at:
        lines.append(say(f"quiz-closes-{mode}", when=f"<t:{int(asked.closes_at)}:R>"))
        action = "quiz-reveal" if mode is Mode.RACE else "quiz-explain"
        controls.append(button(say(action), action, asked.id, row=LAST_ROW))
    picture = None
    if audience.pictures:
        picture = await asyncio.to_thread(_question_picture, question, step, audience)
    return Reply("\n".join(lines), picture, unwrapped(controls))


async def with_feedback(feedback: Feedback, audience: Audience) -> Reply:
    """One person's result: the solo message itself, or a private one beside a shared question."""
    say, asked = audience.say, feedback.asked
    given = feedback.answer.given if feedback.answer else None
    lines = [f"**{text.verdict(say, asked.question, given)}**"]
    if given:
        lines += explanations.diagnosis(say, asked.question, given, feedback.causes)
        is_last = asked.is_last or asked.round.mode.shared
        lines += explanations.doubt(say, feedback.causes, is_last=is_last)
    closing = []
    if feedback.streak:
        closing.append(say("quiz-streak", days=feedback.streak.current, best=feedback.streak.best))
    elif feedback.advice and asked.day is None:
        right = sum(each.right for each in feedback.own_answers)
        result, *advice = text.summary(say, right, asked.round.length, feedback.advice)
        closing += [f"### {result}", *advice]
    controls = [] if asked.round.mode.shared else [_onward(say, asked)]
    return await _explained(asked, audience, lines, closing, controls)


async def revealed(asked: Asked, outcome: Outcome, audience: Audience) -> Reply:
    """A race or daily question once it has closed, with the ranking."""
    say, question, answers = audience.say, asked.question, outcome.answers
    right = sum(answer.right for answer in answers)
    turnout = "quiz-turnout" if answers else "quiz-no-turnout"
    lines = [
        f"**{text.verdict(say, question, None)}**",
        say(turnout, right=right, answered=len(answers)),
    ]
    for given, _ in Counter(each.given for each in answers if not each.right).most_common(1):
        if causes := Learner().diagnose(question, given):
            lines += explanations.diagnosis(say, question, given, causes)
    controls = [button(say("quiz-explain"), "quiz-explain", asked.id)]
    if asked.round.mode is Mode.RACE:
        controls.insert(0, _onward(say, asked))
    return await _explained(asked, audience, lines, [], controls, rankings(say, asked, outcome))


async def _explained(
    asked: Asked,
    audience: Audience,
    opening: Iterable[str],
    closing: Iterable[str],
    controls: Sequence[_Control],
    embeds: Sequence[discord.Embed] = (),
) -> Reply:
    say, question = audience.say, asked.question
    lines = [_heading(say, asked), *opening, "", *text.situation(say, question)]
    for section in explanations.working(say, question):
        lines += section.markdown()
    lines += [f"`{text.hand_text(question)}`", *closing]
    picture = None
    if audience.pictures:
        picture = await asyncio.to_thread(_answer_picture, question, audience)
    return Reply("\n".join(lines), picture, controls, embeds)


def _heading(say: Words, asked: Asked) -> str:
    its = asked.round
    parts = [
        say("quiz-title-daily" if its.mode is Mode.DAILY else f"quiz-title-{its.topic}"),
        say("quiz-own-hands" if its.hands else f"quiz-level-{its.level}"),
    ]
    if its.skill:
        parts.append(text.skill_name(say, its.skill))
    if its.mode is not Mode.DAILY:
        parts.append(say("quiz-progress", number=asked.number, length=its.length))
    return "-# " + " · ".join([*parts, rules_name(say, its.choice)])


def _answer_buttons(asked: Asked, labels: Sequence[str]) -> list[_Control]:
    """In even rows that fit a phone, leaving the last of Discord's five free."""
    made = [
        button(label, "answer", asked.id, len(asked.steps), at) for at, label in enumerate(labels)
    ]
    for across in (3, 2) if len(made) == 6 else (4, 3, 2):
        if len(made) > across * LAST_ROW:
            # With no row to spare, payments do without their commas and spaces.
            for each, label in zip(made, labels, strict=True):
                each.label = re.sub(r"(?<=\d),(?=\d{3})| (?=/)|(?<=/) ", "", label)
            break
        for at, each in enumerate(made):
            each.row = at // across
        if all(fits(made[at : at + across]) for at in range(0, len(made), across)):
            break
    return made


def _onward(say: Words, asked: Asked) -> _Control:
    its, primary = asked.round, discord.ButtonStyle.primary
    if not asked.is_last:
        return button(say("quiz-next"), "quiz-next", asked.id, style=primary)
    # Rules with changes are the server's, which the next round takes anyway.
    preset = "" if its.choice.changes else its.choice.preset
    if its.hands:
        return button(say("quiz-set-hands"), "quiz-hands", its.topic, preset, style=primary)
    settings = its.mode, its.topic, its.level, its.length, preset, its.skill or ""
    return button(say("quiz-again"), "quiz-again", *settings, style=primary)


def _question_picture(question: Question, step: Step | None, audience: Audience) -> Picture:
    hand, index, locale = question.hand, audience.tile_index, audience.say.locale
    if hand.winning is None:
        png = render.tiles_picture(hand.concealed, index=index)
    elif step and step.group is not None:
        reading = score(hand, question.rules).reading
        png = render.group_picture(hand, reading, step.group, index=index, locale=locale)
    else:
        png = render.question_picture(hand, index=index, locale=locale)
    return Picture(png, audience.say("quiz-alt-question", hand=text.hand_text(question)))


def _answer_picture(question: Question, audience: Audience) -> Picture:
    hand, index, locale = question.hand, audience.tile_index, audience.say.locale
    if question.topic is Topic.WAITS:
        waits = [each.kind for each in tiles(question.answers[0])]
        png = render.waits_picture(hand, waits, index=index, locale=locale)
    elif question.topic is Topic.DISCARD:
        best = outlooks(hand, question.rules)[: explanations.DISCARDS_SHOWN]
        png = render.efficiency_picture(hand, best, index=index)
    elif question.topic is Topic.HAN:
        png = render.group_picture(
            hand, score(hand, question.rules).reading, None, index=index, locale=locale
        )
    else:
        png = render.fu_picture(hand, score(hand, question.rules), index=index, locale=locale)
    return Picture(png, audience.say("quiz-alt-answer", hand=text.hand_text(question)))
