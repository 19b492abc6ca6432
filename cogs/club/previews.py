"""What an import would do, or why it cannot be done, as a message."""

from collections.abc import Sequence

import discord

from bot.club.cells import LONGEST_NAME
from bot.club.dates import day_of
from bot.club.matching import Plan
from bot.club.spreadsheet import Game, Problem
from bot.text import Words, escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from bot.text.markup import shorten
from cogs.club.layout import content, missed_line, terms_line
from cogs.common import Reply, button

ACCEPT = "import-yes"
DISCARD = "import-no"

_PROBLEMS_SHOWN = 6
_GAMES_SHOWN = 2
_NAMES_SHOWN = 6


def preview_reply(say: Words, plan: Plan, upload_id: int | None) -> Reply:
    if plan.problems:
        return _problems_reply(say, plan.problems)
    if upload_id is None:
        return Reply(
            say("import-nothing-new", count=plan.known) if plan.known else say("import-empty")
        )
    days = [day_of(game.when) for game in plan.new]
    lines = [
        f"## {say('import-preview')}",
        say("import-new", count=len(plan.new), first=min(days), last=max(days)),
    ]
    if plan.known:
        lines.append(say("import-known", count=plan.known))
    for game in plan.new[:_GAMES_SHOWN]:
        lines += _sample(say, game)
    members = [each.name or "" for each in plan.namesakes.values()]
    guests = [
        person.name or ""
        for written, person in plan.strangers.items()
        if person.user_id is None and written not in plan.namesakes
    ]
    lists = {
        "import-members": members,
        "import-guests": guests,
        "import-unused": plan.unused_columns,
    }
    for message, names in lists.items():
        if names:
            lines.append(say(message, count=len(names), names=_first_few(names)))
    if plan.missed:
        lines.append(missed_line(say, plan.missed))
    controls = [
        button(say("import-accept"), ACCEPT, upload_id, style=discord.ButtonStyle.success),
        button(say("club-cancel"), DISCARD, upload_id),
    ]
    return Reply(content(lines), controls=controls)


def _first_few(names: Sequence[str]) -> list[str]:
    shown: list[str] = [escape(shorten(name, LONGEST_NAME)) for name in names[:_NAMES_SHOWN]]
    return shown if len(names) <= _NAMES_SHOWN else [*shown, "…"]


def _sample(say: Words, game: Game) -> list[str]:
    seats = (
        f"{escape(person.name) if person.name else f'<@{person.user_id}>'} {tenths(seat.points)}"
        for person, seat in zip(game.people, game.seats, strict=True)
    )
    about = dotted(say("import-row", row=str(game.row)), str(day_of(game.when)))
    return [f"> {dotted(*seats)}", f"> -# {dotted(about, terms_line(say, game.terms))}"]


def _problems_reply(say: Words, problems: Sequence[Problem]) -> Reply:
    def line(problem: Problem, *, markdown: bool) -> str:
        cause = say.refusal(problem.error, markdown=markdown)
        return say("import-problem", row=str(problem.row), cause=cause)

    lines = [say("import-problems", count=len(problems))]
    lines += [f"- {line(problem, markdown=True)}" for problem in problems[:_PROBLEMS_SHOWN]]
    if len(problems) <= _PROBLEMS_SHOWN:
        return Reply(content(lines))
    report = "\n".join(line(problem, markdown=False) for problem in problems)
    lines.append(say("import-problems-attached"))
    return Reply(content(lines), documents=[("problems.txt", report.encode())])
