"""Past results as messages: a page of them, or one with its log."""

from typing import Any

import discord

from bot.club.model import Actor, Import, Result
from bot.club.store import imports, results, roster
from bot.errors import RefusalError
from bot.store import Tx
from bot.text import Words
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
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

_PER_PAGE = 5
_CHANGES_SHOWN = 5


async def results_page(tx: Tx, say: Words, reader: Actor, user_id: int, page: int) -> Reply:
    """The server's results or, given a `user_id` other than 0, one member's whole history."""
    guild_id, window = reader.guild_id, (page * _PER_PAGE, _PER_PAGE + 1)
    if not user_id:
        title, found = say("results-title"), await results.latest(tx, guild_id, *window)
    elif member := await roster.member(tx, guild_id, user_id):
        ids = [alias.id for alias in await roster.aliases(tx, member.id)]
        title = say("results-title-of", name=name_of(say, member))
        found = await results.latest_of(tx, guild_id, ids, *window)
    else:
        title, found = say("results-title"), []
    shown = found[:_PER_PAGE]
    players = await roster.resolve(tx, (each for result in shown for each in result.sheet.players))
    lines = [line for result in shown for line in _summary(say, result, players)]
    lines.append(f"-# {say('results-hint')}" if shown else say("club-no-games"))
    controls = page_buttons(say, page, len(found) > _PER_PAGE, PAGE, user_id)
    if reader.is_manager and not (user_id or page) and (made := await imports.latest(tx, guild_id)):
        lines += await _import_lines(tx, say, made, "import-latest")
        controls.append(undo_button(say, made))
    return Reply(content([f"## {title}", *lines]), controls=controls)


async def result_in_full(tx: Tx, say: Words, reader: Actor, number: int) -> Reply:
    guild_id = reader.guild_id
    result = await results.get(tx, guild_id, number)
    if result is None:
        raise RefusalError("results-unknown", number=str(number))
    changes = (await results.changes(tx, guild_id, [number]))[-_CHANGES_SHOWN:]
    named = [each for c in changes for each in (c.author, c.approver, *c.before.players)]
    players = await roster.resolve(tx, result.sheet.players + named)
    lines = [f"## {dotted(say('results-number', number=str(number)), _status(say, result))}"]
    lines += sheet_lines(say, result.sheet, players, points=_has_points(result))
    for change in reversed(changes):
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
    if made := await imports.of_result(tx, guild_id, number):
        lines += await _import_lines(tx, say, made, "import-source")
    controls = [undo_button(say, made)] if made and reader.is_manager else []
    return Reply(content(lines), controls=controls)


def undo_button(say: Words, made: Import) -> discord.ui.Button[Any]:
    return button(say("import-undo"), UNDO, made.id)


def import_summary(say: Words, made: Import) -> str:
    return dotted(
        say("club-games", count=made.games) if made.games else "",
        say("import-adjustments", count=made.adjustments) if made.adjustments else "",
        say("import-corrections", count=made.corrections) if made.corrections else "",
    )


async def _import_lines(tx: Tx, say: Words, made: Import, message: str) -> list[str]:
    name = name_of(say, (await roster.resolve(tx, [made.author]))[made.author])
    about = say(message, name=name, date=local_date(made.imported_at))
    return [f"-# {dotted(about, import_summary(say, made))}"]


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
