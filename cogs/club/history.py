"""Past results as messages: a page of them, or one with its log."""

from typing import Any

import discord

from bot.club.model import Actor, Import, Result
from bot.club.service import Club
from bot.text import Words
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from cogs.club.guest_screens import guests_button
from cogs.common import Reply, button
from cogs.common.fitting import content
from cogs.common.paging import page_buttons
from cogs.common.score_sheets import (
    PlayersById,
    by_place,
    date_played,
    local_date,
    name_of,
    sheet_lines,
    terms_line,
)

PAGE = "results"
UNDO = "import-undo"
EVERYONE = 0
"""In a page's button, in place of a member's id."""

_PER_PAGE = 5
_CHANGES_SHOWN = 5


async def results_page(club: Club, say: Words, reader: Actor, user_id: int, page: int) -> Reply:
    """The server's results, or one member's whole history."""
    guild_id, found = reader.guild_id, []
    directory = await club.directory(guild_id)
    member = None if user_id == EVERYONE else directory.member(user_id)
    if member or user_id == EVERYONE:
        found = await club.history(guild_id, member, page * _PER_PAGE, _PER_PAGE + 1)
    title = say("results-title-of", name=name_of(say, member)) if member else say("results-title")
    made = (
        None if user_id or page or not reader.is_scorekeeper else await club.latest_import(guild_id)
    )
    shown, players = found[:_PER_PAGE], directory.resolved
    lines = [line for result in shown for line in _summary(say, result, players)]
    lines.append(f"-# {say('results-hint')}" if shown else say("club-no-games"))
    controls = page_buttons(say, page, len(found) > _PER_PAGE, PAGE, user_id)
    if directory.guests:
        controls.append(
            guests_button(say("guests-title" if reader.is_scorekeeper else "guests-me"))
        )
    if made:
        lines.append(_import_line(say, made, players, "import-latest"))
        controls.append(undo_button(say, made))
    return Reply(content([f"## {title}", *lines]), controls=controls)


async def result_in_full(club: Club, say: Words, reader: Actor, number: int) -> Reply:
    result, changes, made = await club.result(reader.guild_id, number)
    players = (await club.directory(reader.guild_id)).resolved
    lines = [f"## {dotted(say('results-number', number=str(number)), _status(say, result))}"]
    lines += sheet_lines(say, result.sheet, players, points=_has_points(result))
    for change in reversed(changes[-_CHANGES_SHOWN:]):
        author, approver = (
            name_of(say, players[each]) for each in (change.author, change.approver)
        )
        entry = say(f"results-log-{change.kind}", name=author)
        confirmed = say("record-confirmed-by", name=approver)
        by_another = change.author != change.approver
        lines.append(dotted(local_date(change.changed_at), entry, confirmed if by_another else ""))
        if change.kind == "settle":
            lines.append(f"-# {say('results-was')} {terms_line(say, change.before.terms)}")
        elif change.kind == "correct":
            was = [
                f"{name_of(say, players[seat.player] if seat.player else None)} "
                + (f"{seat.score:,}" if change.before.has_scores else tenths(seat.points))
                for seat in change.before.seats
            ]
            lines.append(f"-# {say('results-was')} {dotted(date_played(change.before), *was)}")
    if made:
        lines.append(_import_line(say, made, players, "import-source"))
    controls = [undo_button(say, made)] if made and reader.is_scorekeeper else []
    return Reply(content(lines), controls=controls)


def undo_button(say: Words, made: Import) -> discord.ui.Button[Any]:
    return button(say("import-undo"), UNDO, made.id)


def import_summary(say: Words, made: Import) -> str:
    return dotted(
        say("club-games", count=made.games) if made.games else "",
        say("import-adjustments", count=made.adjustments) if made.adjustments else "",
        say("import-corrections", count=made.corrections) if made.corrections else "",
    )


def _import_line(say: Words, made: Import, players: PlayersById, message: str) -> str:
    about = say(message, name=name_of(say, players[made.author]), date=local_date(made.imported_at))
    return f"-# {dotted(about, import_summary(say, made))}"


def _has_points(result: Result) -> bool:
    return result.status != "casual" or result.booked_as is not None


def _status(say: Words, result: Result) -> str:
    if result.sheet.is_adjustment and result.status == "counted":
        return say("results-adjustment")
    return "" if result.status == "counted" else say(f"results-status-{result.status}")


def _summary(say: Words, result: Result, players: PlayersById) -> list[str]:
    seats = dotted(
        *(
            f"{name_of(say, players[seat.player] if seat.player else None)} "
            + (tenths(seat.points) if _has_points(result) else f"{seat.score:,}")
            for _, seat in by_place(result.sheet)
        )
    )
    heading = dotted(f"**#{result.number}**", date_played(result.sheet), _status(say, result))
    return [heading, f"~~{seats}~~" if result.status == "void" else seats]
