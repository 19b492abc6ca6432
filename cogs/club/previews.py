"""What an import would do, or why it cannot be done, as a message."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import discord

from bot.club.dates import day_of
from bot.club.spreadsheet.cells import guard, spell_tenths
from bot.club.spreadsheet.exporting import csv_file, csv_text
from bot.club.spreadsheet.games import Origin, Problem, ReadGame
from bot.club.spreadsheet.grids import column_letters
from bot.club.spreadsheet.importing import QUESTIONS_AT_A_TIME
from bot.club.spreadsheet.matching import Edit, ImportPlan
from bot.store.roster import Participant
from bot.text import Words, escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from bot.text.markup import LONGEST_NAME, shorten
from cogs.club.layout import content, date_played, missed_line, name_of, terms_line
from cogs.common import Reply, button, custom_id
from cogs.common.replies import LONGEST_CONTENT

ACCEPT = "import-yes"
DISCARD = "import-no"
SAME_NAMES = "import-same"
NEW_NAMES = "import-different"

_PROBLEMS_SHOWN = 6
_GAMES_SHOWN = 2
_NAMES_SHOWN = 6
_TOTALS_SHOWN = 24


def preview_reply(say: Words, plan: ImportPlan, upload_id: int | None) -> Reply:
    if plan.problems:
        return _problems_reply(say, plan)
    if upload_id is None:
        nothing = say("import-nothing-new", count=plan.known) if plan.known else say("import-empty")
        return Reply(content([nothing, *_left_out(say, plan)]))
    if plan.questions:
        return _questions_reply(say, plan, upload_id)
    lines = [f"## {say('import-preview')}", *_forms(say, plan), *_games(say, plan)]
    lines += [say(doubt, count=count) for doubt, count in plan.contents.doubts.items() if count]
    lines += [missed_line(say, plan.missed)] if plan.missed else []
    lines += [*_left_out(say, plan), *_newcomers(say, plan), *_totals(say, plan)]
    controls = [button(say("import-accept"), ACCEPT, upload_id, style=discord.ButtonStyle.success)]
    if plan.edits:
        controls.append(button(say("import-as-new"), ACCEPT, upload_id, True))
    controls.append(button(say("club-cancel"), DISCARD, upload_id))
    documents = []
    if len(plan.totals()) > _TOTALS_SHOWN or len("\n".join(lines)) > LONGEST_CONTENT:
        rows = (
            [size, guard(who.name or f"<@{who.user_id}>"), spell_tenths(points)]
            for size, who, points in plan.totals()
        )
        documents.append(
            ("totals.csv", csv_file(["players", "player", "points"], [csv_text(rows)]))
        )
    if len(plan.edits) > _GAMES_SHOWN:
        edits = (_edit_title(say, edit, markdown=False) for edit in plan.edits)
        documents.append(("corrections.txt", "\n".join(edits).encode()))
    return Reply(content(lines), controls=controls, documents=documents)


def _forms(say: Words, plan: ImportPlan) -> Iterator[str]:
    for arrangement, unit in plan.contents.forms[:_GAMES_SHOWN]:
        figures = say(f"import-figures-{unit.kind}", scale=say(f"import-scale-{unit.scale}"))
        yield say("import-form", layout=say(f"import-layout-{arrangement}"), figures=figures)


def _games(say: Words, plan: ImportPlan) -> Iterator[str]:
    days = [day_of(game.when) for game in plan.new if game.when]
    if days:
        yield say("import-new", count=len(days), first=min(days), last=max(days))
    if undated := len(plan.new) - len(days):
        yield say("import-new-undated", count=undated)
    for game in plan.new[:_GAMES_SHOWN]:
        when = str(day_of(game.when)) if game.when else ""
        yield f"> {_seats(plan, game)}"
        yield f"> -# {dotted(_origin(say, game.origin), when, terms_line(say, game.terms))}"
    if plan.edits:
        yield say("import-edits", count=len(plan.edits))
    for edit in plan.edits[:_GAMES_SHOWN]:
        sheet = edit.stored.sheet
        was = (
            f"{name_of(say, plan.directory.behind[seat.player or 0])} {seat.score:,}"
            f" ({tenths(seat.points)})"
            for seat in sheet.seats
        )
        when = str(day_of(edit.game.when)) if edit.game.when else ""
        yield f"> {dotted(_edit_title(say, edit), when, _seats(plan, edit.game))}"
        yield f"> -# {say('results-was')} {dotted(date_played(sheet), *was)}"
    if plan.known:
        yield say("import-known", count=plan.known)


def _edit_title(say: Words, edit: Edit, *, markdown: bool = True) -> str:
    return f"{_origin(say, edit.game.origin, markdown=markdown)} → #{edit.stored.number}"


def _name(person: Participant) -> str:
    return escape(person.name) if person.name else f"<@{person.user_id}>"


def _seats(plan: ImportPlan, game: ReadGame) -> str:
    return dotted(
        *(
            f"{_name(plan.meant_by(person))} {seat.score:,} ({tenths(seat.points)})"
            for person, seat in zip(game.people, game.seats, strict=True)
        )
    )


def _origin(say: Words, origin: Origin, *, markdown: bool = True) -> str:
    worksheet = shorten(origin.worksheet, LONGEST_NAME)
    if origin.is_column:
        line = say("import-column", column=column_letters(origin.line))
    else:
        line = say("import-row", row=str(origin.line))
    return dotted(escape(worksheet) if markdown else worksheet, line)


def _totals(say: Words, plan: ImportPlan) -> Iterator[str]:
    totals = plan.totals()
    for size, rows in groupby(totals[:_TOTALS_SHOWN], key=lambda row: row[0]):
        yield f"### {dotted(say('import-totals'), say('club-three') if size == 3 else '')}"
        yield dotted(*(f"{_name(person)} **{tenths(points)}**" for _, person, points in rows))
    if len(totals) > _TOTALS_SHOWN:
        yield say("import-all-attached")


def _newcomers(say: Words, plan: ImportPlan) -> Iterator[str]:
    meant = [(each, plan.meant_by(each)) for each in plan.strangers.values() if not each.user_id]
    lists = {
        "import-members": [f"{_name(each)} → {_name(who)}" for each, who in meant if who != each],
        "import-guests": [_name(each) for each, who in meant if who == each],
    }
    for message, names in lists.items():
        if names:
            yield say(message, count=len(names), names=_first_few(names))


def _left_out(say: Words, plan: ImportPlan) -> Iterator[str]:
    lists = {
        "import-unused": plan.contents.unused_columns,
        "import-unused-worksheets": plan.contents.unused_worksheets,
    }
    for message, names in lists.items():
        if names:
            shown = _first_few([escape(shorten(name, LONGEST_NAME)) for name in names])
            yield say(message, count=len(names), names=shown)


def _first_few(names: Sequence[str]) -> list[str]:
    return [*names] if len(names) <= _NAMES_SHOWN else [*names[:_NAMES_SHOWN], "…"]


def _questions_reply(say: Words, plan: ImportPlan, upload_id: int) -> Reply:
    asked = plan.questions[:QUESTIONS_AT_A_TIME]
    lines = [f"## {say('import-names')}"]
    lines += [
        f"- {say('club-same-person', written=_name(each.written), likely=_name(each.likely))}"
        for each in asked
    ]
    if len(plan.questions) > len(asked):
        lines.append(say("import-names-more", count=len(plan.questions) - len(asked)))
    options = [
        discord.SelectOption(label=f"{each.written.name} → {each.likely.name}", value=each.id)
        for each in asked
    ]
    controls: list[discord.ui.Item[Any]] = [
        discord.ui.Select(
            custom_id=custom_id(SAME_NAMES, upload_id),
            placeholder=say("import-names-pick"),
            options=options,
            max_values=len(options),
        ),
        button(say("import-names-differ"), NEW_NAMES, upload_id),
        button(say("club-cancel"), DISCARD, upload_id),
    ]
    return Reply(content(lines), controls=controls)


def _problems_reply(say: Words, plan: ImportPlan) -> Reply:
    def line(problem: Problem, *, markdown: bool) -> str:
        origin = _origin(say, problem.origin, markdown=markdown)
        return say(
            "import-problem", where=origin, cause=say.refusal(problem.error, markdown=markdown)
        )

    problems = plan.problems
    if unclear := [each for each in problems if each.error.reason == "import-scores-unclear"]:
        worksheet = escape(shorten(unclear[0].origin.worksheet, LONGEST_NAME))
        return Reply(dotted(worksheet, say("import-scores-unclear")))
    lines = [say("import-problems", count=len(problems))]
    lines += [f"- {line(problem, markdown=True)}" for problem in problems[:_PROBLEMS_SHOWN]]
    documents = []
    if len(problems) > _PROBLEMS_SHOWN:
        report = "\n".join(line(problem, markdown=False) for problem in problems)
        lines.append(say("import-all-attached"))
        documents.append(("problems.txt", report.encode()))
    if plan.contents.games:
        lines += (f"-# {form}" for form in _forms(say, plan))
    lines += (f"-# {unused}" for unused in _left_out(say, plan))
    return Reply(content(lines), documents=documents)
