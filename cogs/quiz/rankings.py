"""Under a revealed race or daily question: the ranking, and what a race's players missed."""

from collections.abc import Iterable

import discord

from bot.quiz.answers import group_report
from bot.quiz.questions.rounds import Answer, Mode, rank
from bot.quiz.store import records as quiz_records
from bot.quiz.store import rounds as quiz
from bot.quiz.store.rounds import Asked
from bot.store import Database
from bot.store.database import Tx
from bot.text import Words
from bot.text import quiz as text
from bot.text.markup import escape, shorten
from cogs.common.replies import ACCENT

_RANKED = 20
_LONGEST_NAME = 32


async def rankings(
    db: Database, say: Words, asked: Asked, latest: list[Answer]
) -> list[discord.Embed]:
    """`latest` are the answers to this question. There is no embed if nobody has answered."""
    is_race = asked.round.mode is Mode.RACE
    async with db.reading() as tx:
        rows = await (
            _race_rows(tx, say, asked, latest) if is_race else _daily_rows(tx, asked, latest)
        )
    lines = [f"{place}. {row}" for place, row in enumerate(rows[:_RANKED], 1)]
    if len(rows) > _RANKED:
        lines.append(say("quiz-more-players", count=len(rows) - _RANKED))
    if not is_race:
        sections = {"quiz-streaks": lines}
    elif not asked.is_last:
        sections = {"quiz-standings": lines}
    else:
        missed = text.group_lines(say, await group_report(db, asked.round.id), len(rows))
        sections = {"quiz-final-standings": lines, "quiz-group-missed": missed}
    return [
        discord.Embed(title=say(title), description="\n".join(body), colour=ACCENT)
        for title, body in sections.items()
        if body
    ]


async def _race_rows(tx: Tx, say: Words, asked: Asked, latest: list[Answer]) -> list[str]:
    marks, rows = _marks(latest), []
    for each in rank(await quiz.answers_so_far(tx, asked)):
        row = f"{marks.get(each.user_id, '➖')} {_name(each.name)} · {each.right}/{asked.number}"
        pace = say("quiz-seconds", seconds=f"{each.seconds:.1f}")
        rows.append(f"{row} · {pace}" if each.right else row)
    return rows


async def _daily_rows(tx: Tx, asked: Asked, latest: list[Answer]) -> list[str]:
    marks, end = _marks(latest), asked.closes_at or 0
    board = await quiz_records.daily_board(tx, asked.round.guild_id or 0, end, until=end)
    return [
        f"{marks[each.user_id]} {_name(each.name)} · {each.streak}"
        for each in board
        if each.user_id in marks
    ]


def _marks(answers: Iterable[Answer]) -> dict[int, str]:
    return {answer.user_id: text.mark(answer.right) for answer in answers}


def _name(name: str) -> str:
    return escape(shorten(name, _LONGEST_NAME))
