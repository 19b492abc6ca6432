"""Under a revealed race or daily question: the ranking, and what a race's players missed."""

import discord

from bot.quiz.model import Asked, Mode, Outcome
from bot.quiz.standings import DailyStanding, RaceStanding
from bot.text import Words
from bot.text import quiz as text
from bot.text.markup import escape, shorten
from cogs.common.replies import ACCENT

_RANKED = 20
_LONGEST_NAME = 32


def rankings(say: Words, asked: Asked, outcome: Outcome) -> list[discord.Embed]:
    """There is no embed if nobody has answered."""
    marks = {answer.user_id: text.mark(answer.right) for answer in outcome.answers}
    rows = [
        f"{marks.get(each.user_id, '➖')} {escape(shorten(each.name, _LONGEST_NAME))}"
        f" · {_record(say, asked, each)}"
        for each in outcome.standings
    ]
    lines = [f"{place}. {row}" for place, row in enumerate(rows[:_RANKED], 1)]
    if len(rows) > _RANKED:
        lines.append(say("quiz-more-players", count=len(rows) - _RANKED))
    if asked.round.mode is Mode.DAILY:
        sections = {"quiz-streaks": lines}
    elif not asked.is_last:
        sections = {"quiz-standings": lines}
    else:
        missed = text.group_lines(say, outcome.missed, len(rows))
        sections = {"quiz-final-standings": lines, "quiz-group-missed": missed}
    return [
        discord.Embed(title=say(title), description="\n".join(body), colour=ACCENT)
        for title, body in sections.items()
        if body
    ]


def _record(say: Words, asked: Asked, standing: RaceStanding | DailyStanding) -> str:
    if isinstance(standing, DailyStanding):
        return str(standing.streak)
    right = f"{standing.right}/{asked.number}"
    pace = say("quiz-seconds", seconds=f"{standing.seconds:.1f}")
    return f"{right} · {pace}" if standing.right else right
