"""What an import would do, or what must be answered or mended first, as a message."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, TypeAlias

import discord

from bot.club.model import Participant
from bot.club.score_sheet import Placing
from bot.club.spreadsheet.answers import ROLES, Answers, Role
from bot.club.spreadsheet.cells import guard, spell_tenths
from bot.club.spreadsheet.contents import Column, Origin, Problem, Question, ReadGame
from bot.club.spreadsheet.exporting import NamedFile, csv_file, csv_text
from bot.club.spreadsheet.grids import column_letters
from bot.club.spreadsheet.importing import QUESTIONS_AT_A_TIME, Offer
from bot.club.spreadsheet.planning import EXAMPLES, Preview
from bot.reading.dates import day_of
from bot.text import Words, escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from bot.text.markup import LONGEST_NAME, shorten, without_directions
from cogs.common import Reply, button, custom_id
from cogs.common.fitting import content
from cogs.common.limits import LAST_ROW, LONGEST_CONTENT
from cogs.common.score_sheets import date_played, missed_line, name_of, terms_line

ACCEPT = "import-yes"
DISCARD = "import-no"
SAME_NAMES = "import-same"
NEW_NAMES = "import-different"
MEANING = "import-meaning"
COLUMN = "import-column"
ROLE = "import-role"
BACK = "import-back"
STICKS = "import-sticks"
DATES = "import-dates"
AFRESH = "import-afresh"

MORE_COLUMNS = "from-"
"""Begins the value of the option that turns the menu of columns to its next page."""

Controls: TypeAlias = list[discord.ui.Item[Any]]

_PROBLEMS_SHOWN = 3
_NAMES_SHOWN = 6
_TOTALS_SHOWN = 24
_COLUMNS_TO_A_PAGE = 24
_LONGEST_HEADING = 20
_LONGEST_ASKED_NAME = 12


def preview_reply(say: Words, offer: Offer, first_column: int = 0) -> Reply:
    preview, upload_id = offer
    contents = preview.contents
    if upload_id is None:
        return Reply(content([_nothing_new(say, preview), *_unused(say, preview)]))
    documents: list[NamedFile] = []
    controls: Controls = []
    if contents.refusal:
        lines = [f"**{say('import-refused')}**", say.refusal(contents.refusal, markdown=True)]
        lines += _reading(say, preview)
    elif contents.question:
        lines = [*_question(say, contents.question), *_reading(say, preview)]
        controls += (
            button(say(f"sheet-meaning-{each.meaning}"), MEANING, upload_id, each.meaning)
            for each in contents.question.choices
        )
    elif preview.questions:
        return _names_reply(say, preview, upload_id)
    else:
        lines = list(_outcome(say, preview))
        controls += _offers(say, preview, upload_id)
        documents += left_out_files(say, preview) + _long_lists(say, preview, lines)
    if preview.answers != Answers(date_order=preview.answers.date_order):
        controls.append(button(say("import-afresh"), AFRESH, upload_id))
    controls.append(button(say("club-cancel"), DISCARD, upload_id))
    if contents.columns:
        controls.append(_column_menu(say, contents.columns, upload_id, first_column))
    return Reply(content(lines), controls=controls, documents=documents)


def role_reply(say: Words, column: Column, index: int, upload_id: int) -> Reply:
    options = [
        discord.SelectOption(label=_role(say, role), value=role, default=role == column.role)
        for role in ROLES
    ]
    lines = [f"## {say('import-role', column=escape(_title(column)))}"]
    lines += [f"> {escape(shorten(column.example, LONGEST_NAME))}"] if column.example else []
    controls: Controls = [
        discord.ui.Select(custom_id=custom_id(ROLE, upload_id, index), options=options),
        button(say("import-back"), BACK, upload_id),
    ]
    return Reply(content(lines), controls=controls)


def left_out_files(say: Words, preview: Preview) -> list[NamedFile]:
    contents = preview.contents
    files = [("left-out.csv", contents.left_out)] if contents.left_out else []
    if len(contents.problems) > _PROBLEMS_SHOWN:
        causes = (_problem(say, each, markdown=False) for each in contents.problems)
        files.append(("problems.txt", "\n".join(causes).encode()))
    return files


def _outcome(say: Words, preview: Preview) -> Iterator[str]:
    if preview.can_import:
        yield f"## {say('import-preview')}"
        yield from _games(say, preview)
    elif preview.contents.problems and not preview.known:
        yield f"**{say('import-refused')}**"
    else:
        yield _nothing_new(say, preview)
    yield from _problems(say, preview.contents.problems)
    if preview.can_import:
        yield from (say(doubt, count=n) for doubt, n in preview.contents.doubts.items() if n)
        yield from [missed_line(say, preview.missed)] if preview.missed else []
    if preview.can_import or preview.known:
        yield from _forms(say, preview)
    yield from _reading(say, preview)
    if preview.can_import:
        yield from _newcomers(say, preview)
        yield from _totals(say, preview)


def _offers(say: Words, preview: Preview, upload_id: int) -> Iterator[discord.ui.Item[Any]]:
    contents, style = preview.contents, discord.ButtonStyle
    if contents.short:
        label = say("sheet-offer-sticks", count=contents.short)
        yield button(label, STICKS, upload_id, style=style.primary)
    if contents.undated:
        label = say("sheet-offer-dates", count=contents.undated)
        yield button(label, DATES, upload_id, style=style.primary)
    if preview.can_import:
        label = say("import-accept-good" if contents.problems else "import-accept")
        yield button(label, ACCEPT, upload_id, style=style.success)
    if preview.edits:
        yield button(say("import-as-new"), ACCEPT, upload_id, True)


def _long_lists(say: Words, preview: Preview, lines: Sequence[str]) -> list[NamedFile]:
    files = []
    is_cut = len(preview.totals) > _TOTALS_SHOWN or len("\n".join(lines)) > LONGEST_CONTENT
    if preview.can_import and is_cut:
        rows = (
            [size, guard(who.name or f"<@{who.user_id}>"), spell_tenths(points)]
            for size, who, points in preview.totals
        )
        files.append(("totals.csv", csv_file(["players", "player", "points"], [csv_text(rows)])))
    if len(preview.edits) > EXAMPLES:
        edits = (_edit_title(say, *edit, markdown=False) for edit in preview.edits)
        files.append(("corrections.txt", "\n".join(edits).encode()))
    return files


def _nothing_new(say: Words, preview: Preview) -> str:
    return say("import-nothing-new", count=preview.known) if preview.known else say("import-empty")


def _question(say: Words, question: Question) -> Iterator[str]:
    yield say("sheet-question")
    if any(question.worksheets):
        yield f"-# {say.join(_quoted(question.worksheets))}"
    for meaning, example, games, following in question.choices:
        yield f"**{say(f'sheet-meaning-{meaning}')}**"
        yield f"-# {say(f'sheet-about-{meaning}', count=games)}"
        yield f"> {_line(_short_names(example), example.seats)}"
        if following:
            points = _points(_short_names(following), following.seats)
            yield f"-# {say('import-next-game', points=points)}"


def _forms(say: Words, preview: Preview) -> Iterator[str]:
    for arrangement, unit in preview.contents.forms[:EXAMPLES]:
        figures = say(f"import-figures-{unit.kind}", scale=say(f"import-scale-{unit.scale}"))
        yield say("import-form", layout=say(f"import-layout-{arrangement}"), figures=figures)


def _reading(say: Words, preview: Preview) -> Iterator[str]:
    if preview.remembered:
        yield say("import-remembered")
    headings: defaultdict[Role, list[str]] = defaultdict(list)
    for column in preview.contents.columns:
        headings[column.role].append(column.heading or column.label)
    yield from _unused(say, preview)
    if headings:
        yield f"-# {say('sheet-columns')}"
    for role, names in headings.items():
        yield f"-# {say('import-columns', role=_role(say, role), names=_quoted(names))}"


def _unused(say: Words, preview: Preview) -> Iterator[str]:
    if names := preview.contents.unused_columns:
        yield say("sheet-unused-numbers", names=_quoted(names))
    if names := preview.contents.unused_worksheets:
        yield say("import-unused-worksheets", count=len(names), names=_quoted(names))


def _role(say: Words, role: Role) -> str:
    return say(f"sheet-role-{role}")


def _title(column: Column) -> str:
    return dotted(column.label, without_directions(shorten(column.heading, LONGEST_NAME)))


def _column_menu(
    say: Words, columns: Sequence[Column], upload_id: int, first: int
) -> discord.ui.Select[Any]:
    first = first if 0 <= first < len(columns) else 0
    end = first + _COLUMNS_TO_A_PAGE
    options = [
        discord.SelectOption(label=_title(each), description=_role(say, each.role), value=str(at))
        for at, each in enumerate(columns[first:end], start=first)
    ]
    if len(columns) > _COLUMNS_TO_A_PAGE:
        more = say("import-more-columns")
        options.append(discord.SelectOption(label=more, value=f"{MORE_COLUMNS}{end}"))
    return discord.ui.Select(
        custom_id=custom_id(COLUMN, upload_id),
        placeholder=say("import-change-column"),
        options=options,
        row=LAST_ROW,
    )


def _games(say: Words, preview: Preview) -> Iterator[str]:
    if preview.days:
        first, last = preview.days
        yield say("import-new", count=preview.games - preview.undated, first=first, last=last)
    if preview.undated:
        yield say("import-new-undated", count=preview.undated)
    for game in preview.examples:
        terms = terms_line(say, game.terms) if game.has_scores else ""
        yield f"> {_seats(game)}"
        yield f"> -# {dotted(_origin(say, game.origin), _day(game), terms)}"
    if preview.adjustments:
        yield say("import-new-adjustments", count=preview.adjustments)
    if preview.edits:
        yield say("import-edits", count=len(preview.edits))
    for game, number, sheet, players in preview.edit_examples:
        names = [name_of(say, each) for each in players]
        yield f"> {dotted(_edit_title(say, game.origin, number), _day(game), _seats(game))}"
        yield f"> -# {say('results-was')} {dotted(date_played(sheet), _line(names, sheet.seats))}"
    if preview.known:
        yield say("import-known", count=preview.known)


def _problems(say: Words, problems: Sequence[Problem]) -> Iterator[str]:
    if problems:
        yield say("import-problems", count=len(problems))
    yield from (f"- {_problem(say, each, markdown=True)}" for each in problems[:_PROBLEMS_SHOWN])
    if len(problems) > _PROBLEMS_SHOWN:
        yield say("import-all-attached")


def _problem(say: Words, problem: Problem, *, markdown: bool) -> str:
    where = _origin(say, problem.origin, markdown=markdown)
    return say("import-problem", where=where, cause=say.refusal(problem.error, markdown=markdown))


def _totals(say: Words, preview: Preview) -> Iterator[str]:
    for size, rows in groupby(preview.totals[:_TOTALS_SHOWN], key=lambda row: row[0]):
        yield f"### {dotted(say('import-totals'), say('club-three') if size == 3 else '')}"
        yield dotted(*(f"{_name(person)} **{tenths(points)}**" for _, person, points in rows))
    if len(preview.totals) > _TOTALS_SHOWN:
        yield say("import-all-attached")


def _newcomers(say: Words, preview: Preview) -> Iterator[str]:
    meant = [(each, who) for each, who in preview.newcomers if not each.user_id]
    lists = {
        "import-members": [f"{_name(each)} → {_name(who)}" for each, who in meant if who != each],
        "import-guests": [_name(each) for each, who in meant if who == each],
    }
    for message, names in lists.items():
        if names:
            yield say(message, count=len(names), names=_first_few(names))


def _names_reply(say: Words, preview: Preview, upload_id: int) -> Reply:
    asked = preview.questions[:QUESTIONS_AT_A_TIME]
    lines = [f"## {say('import-names')}"]
    lines += [
        f"- {say('club-same-person', written=_name(each.written), likely=_name(each.likely))}"
        for each in asked
    ]
    if len(preview.questions) > len(asked):
        lines.append(say("import-names-more", count=len(preview.questions) - len(asked)))
    options = [
        discord.SelectOption(label=f"{each.written.name} → {each.likely.name}", value=each.id)
        for each in asked
    ]
    controls: Controls = [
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


def _edit_title(say: Words, origin: Origin, number: int, *, markdown: bool = True) -> str:
    return f"{_origin(say, origin, markdown=markdown)} → #{number}"


def _origin(say: Words, origin: Origin, *, markdown: bool = True) -> str:
    worksheet = shorten(origin.worksheet, LONGEST_NAME)
    if origin.is_column:
        line = say("import-column", column=column_letters(origin.line))
    else:
        line = say("import-row", row=str(origin.line))
    return dotted(escape(worksheet) if markdown else worksheet, line)


def _day(game: ReadGame) -> str:
    return str(day_of(game.when)) if game.when else ""


def _name(person: Participant, longest: int = LONGEST_NAME) -> str:
    return escape(shorten(person.name, longest)) if person.name else f"<@{person.user_id}>"


def _short_names(game: ReadGame) -> list[str]:
    """A question repeats them under every answer, and must still fit in one message."""
    return [_name(each, _LONGEST_ASKED_NAME) for each in game.people]


def _seats(game: ReadGame) -> str:
    return _line([_name(each) for each in game.people], game.seats)


def _line(names: Sequence[str], seats: Sequence[Placing]) -> str:
    if not any(seat.score for seat in seats):
        return _points(names, seats)
    pairs = zip(names, seats, strict=True)
    return dotted(*(f"{name} {seat.score:,} ({tenths(seat.points)})" for name, seat in pairs))


def _points(names: Sequence[str], seats: Sequence[Placing]) -> str:
    pairs = zip(names, seats, strict=True)
    return dotted(*_first_few([f"{name} {tenths(seat.points)}" for name, seat in pairs]))


def _quoted(names: Sequence[str]) -> list[str]:
    return _first_few([escape(shorten(each, _LONGEST_HEADING)) for each in dict.fromkeys(names)])


def _first_few(names: Sequence[str]) -> list[str]:
    return [*names] if len(names) <= _NAMES_SHOWN else [*names[:_NAMES_SHOWN], "…"]
