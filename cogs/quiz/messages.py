"""Quiz messages: a question, one person's answer to it, and a channel's."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import discord

from bot.practice.answers import Review, steps_in
from bot.riichi.quiz.learner import Learner
from bot.riichi.quiz.rounds import Answer, Mode, rank
from bot.riichi.quiz.skills import Topic
from bot.riichi.quiz.steps import Step
from bot.store import Database, quiz, quiz_records
from bot.store.database import Tx
from bot.store.quiz import Asked
from bot.text import Words
from bot.text import quiz as text
from bot.text import quiz_explanations as explanations
from bot.text.markup import escape, shorten
from bot.text.rules import rules_name
from cogs.common import Reader, Reply, button
from cogs.common.replies import ACCENT
from cogs.quiz.pictures import answer_picture, question_picture

_Control = discord.ui.Button[Any]
_RANKED = 20
_LONGEST_NAME = 32


async def asking(asked: Asked, reader: Reader) -> Reply:
    say, question, mode = reader.say, asked.question, asked.round.mode
    steps, done = steps_in(asked), len(asked.steps)
    step = steps[done] if done < len(steps) else None
    lines = [_heading(say, asked), *text.situation(say, question)]
    # A channel has readers of every preference.
    if mode.shared or not reader.pictures:
        lines.append(f"`{text.hand_text(question)}`")
    lines += _step_lines(say, asked, steps)
    if done and step is None and question.topic is Topic.FU:
        lines.append(say("quiz-step-base"))
    lines.append(f"**{text.prompt(say, question, step, after_steps=bool(done))}**")

    controls = _answer_buttons(asked, text.labels(say, question, step))
    if asked.closes_at:
        lines.append(say(f"quiz-closes-{mode}", when=f"<t:{int(asked.closes_at)}:R>"))
        if mode is Mode.RACE:
            controls.append(button(say("quiz-reveal"), "quiz-reveal", asked.id, row=4))
        else:
            controls.append(button(say("quiz-explain"), "quiz-explain", asked.id, row=4))
    picture = None
    if reader.pictures:
        picture = await asyncio.to_thread(question_picture, question, step, reader)
    return Reply("\n".join(lines), picture, controls)


async def reviewed(review: Review, reader: Reader) -> Reply:
    """One person's result: the solo message itself, or a private one beside a shared question."""
    say, asked = reader.say, review.asked
    given = review.answer.given if review.answer else None
    lines = [f"**{text.verdict(say, asked.question, given)}**"]
    if given:
        lines += explanations.diagnosis(say, asked.question, given, review.slips)
    closing = []
    if review.streak:
        closing.append(say("quiz-streak", days=review.streak.current, best=review.streak.best))
    elif asked.is_last and review.own_answers and asked.day is None:
        score, *advice = text.summary(say, review.own_answers, asked.round.length)
        closing += [f"### {score}", *advice]
    controls = [] if asked.round.mode.shared else [_onward(say, asked)]
    return await _explained(asked, reader, lines, closing, controls)


async def revealed(db: Database, asked: Asked, reader: Reader) -> Reply:
    """A race or daily question once it has closed, with the ranking."""
    say, question = reader.say, asked.question
    async with db.reading() as tx:
        answers = await quiz.answers_to(tx, asked.id)
        rows = await (_race_rows if asked.day is None else _daily_rows)(tx, say, asked, answers)
    right = sum(answer.right for answer in answers)
    turnout = "quiz-turnout" if answers else "quiz-no-turnout"
    lines = [
        f"**{text.verdict(say, question, None)}**",
        say(turnout, right=right, answered=len(answers)),
    ]
    for given, _ in Counter(each.given for each in answers if not each.right).most_common(1):
        if slips := Learner().diagnose(question, given):
            lines += explanations.diagnosis(say, question, given, slips)
    controls = [button(say("quiz-explain"), "quiz-explain", asked.id)]
    if asked.round.mode is Mode.RACE:
        controls.insert(0, _onward(say, asked))
    return await _explained(asked, reader, lines, [], controls, _ranking(say, asked, rows))


async def _explained(
    asked: Asked,
    reader: Reader,
    opening: Iterable[str],
    closing: Iterable[str],
    controls: Sequence[_Control],
    embeds: Sequence[discord.Embed] = (),
) -> Reply:
    say, question = reader.say, asked.question
    lines = [_heading(say, asked), *opening, "", *text.situation(say, question)]
    if asked.round.mode.shared or not reader.pictures:
        lines.append(f"`{text.hand_text(question)}`")
    lines += [*explanations.working(say, question), *closing]
    picture = None
    if reader.pictures:
        picture = await asyncio.to_thread(answer_picture, question, reader)
    return Reply("\n".join(lines), picture, controls, embeds)


def _heading(say: Words, asked: Asked) -> str:
    its = asked.round
    parts = [say(f"quiz-title-{its.topic}"), say(f"quiz-level-{its.level}")]
    if its.mode is Mode.DAILY:
        parts = [say("quiz-title-daily")]
    else:
        parts.append(say("quiz-progress", number=asked.number, length=its.length))
    return "-# " + " · ".join([*parts, rules_name(say, its.choice)])


def _step_lines(say: Words, asked: Asked, steps: Sequence[Step]) -> list[str]:
    return [
        explanations.step_result(say, asked.question, step, given)
        for step, given in zip(steps, asked.steps, strict=False)
    ]


def _answer_buttons(asked: Asked, labels: Sequence[str]) -> list[_Control]:
    """In even rows that fit a phone, leaving the last of Discord's five free."""
    is_wide = max(map(len, labels)) > 6
    across = 3 if len(labels) == 6 or (is_wide and len(labels) <= 12) else 4
    return [
        button(label, "answer", asked.id, len(asked.steps), place, row=place // across)
        for place, label in enumerate(labels)
    ]


def _onward(say: Words, asked: Asked) -> _Control:
    its, primary = asked.round, discord.ButtonStyle.primary
    if asked.is_last:
        settings = its.mode, its.topic, its.level, its.length
        return button(say("quiz-again"), "quiz-again", *settings, style=primary)
    return button(say("quiz-next"), "quiz-next", asked.id, style=primary)


async def _race_rows(tx: Tx, say: Words, asked: Asked, latest: list[Answer]) -> list[str]:
    marks, rows = _marks(latest), []
    for each in rank(await quiz.answers_so_far(tx, asked)):
        row = f"{marks.get(each.user_id, '➖')} {_name(each.name)} · {each.right}/{asked.number}"
        pace = say("quiz-seconds", seconds=f"{each.seconds:.1f}")
        rows.append(f"{row} · {pace}" if each.right else row)
    return rows


async def _daily_rows(tx: Tx, say: Words, asked: Asked, latest: list[Answer]) -> list[str]:
    marks, end = _marks(latest), asked.closes_at or 0
    board = await quiz_records.daily_board(tx, asked.round.guild_id or 0, end, until=end)
    return [
        f"{marks[each.user_id]} {_name(each.name)} · {each.streak}"
        for each in board
        if each.user_id in marks
    ]


def _ranking(say: Words, asked: Asked, rows: Sequence[str]) -> list[discord.Embed]:
    if not rows:
        return []
    lines = [f"{place}. {row}" for place, row in enumerate(rows[:_RANKED], 1)]
    if len(rows) > _RANKED:
        lines.append(say("quiz-more-players", count=len(rows) - _RANKED))
    if asked.round.mode is Mode.DAILY:
        title = say("quiz-streaks")
    else:
        title = say("quiz-final-standings" if asked.is_last else "quiz-standings")
    return [discord.Embed(title=title, description="\n".join(lines), colour=ACCENT)]


def _marks(answers: Iterable[Answer]) -> dict[int, str]:
    return {answer.user_id: text.mark(answer.right) for answer in answers}


def _name(name: str) -> str:
    return escape(shorten(name, _LONGEST_NAME))
