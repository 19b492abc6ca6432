"""Writing a server's counted results as CSV files that can be imported again."""

import csv
import io
from collections.abc import AsyncIterator, Mapping

from bot.club.cells import guard, spell_tenths
from bot.club.dates import utc
from bot.club.entries import read_terms, settle
from bot.club.headings import SEAT_NAMES
from bot.club.spreadsheet import MOST_GAMES
from bot.riichi.tiles import SEATS
from bot.store import Database, results, roster
from bot.store.results import Result
from bot.store.roster import Player

_HEADER = [
    "number",
    "date",
    *(f"{seat}{field}" for seat in SEAT_NAMES for field in ("", "_score")),
    "sticks",
    "rules",
    *(f"{seat}_{field}" for field in ("result", "adjustment", "id") for seat in SEAT_NAMES),
]


async def export_files(db: Database, guild_id: int, anonymous: str) -> AsyncIterator[bytes]:
    """One file for every `MOST_GAMES` results, oldest first. `anonymous` names erased players."""
    players: dict[int, Player] = {}
    file, rows = io.StringIO(), 0
    writer = csv.writer(file)
    async for result in results.history(db, guild_id):
        if result.status != "counted":
            continue
        if unseen := set(result.sheet.players) - players.keys():
            async with db.reading() as tx:
                players |= await roster.behind(tx, unseen)
        if rows == 0:
            writer.writerow(_HEADER)
        writer.writerow(_row(result, players, anonymous))
        rows = (rows + 1) % MOST_GAMES
        if rows == 0:
            yield _drain(file)
    if rows:
        yield _drain(file)


def _drain(file: io.StringIO) -> bytes:
    # Without a byte-order mark, Excel garbles every name that is not ASCII.
    content = file.getvalue().encode("utf-8-sig")
    file.seek(0)
    file.truncate()
    return content


def _row(result: Result, players: Mapping[int, Player], anonymous: str) -> list[object]:
    sheet = result.sheet
    people = [players[player] for player in sheet.players]
    names = [f"{anonymous} {each.id}" if each.erased else each.name or "" for each in people]
    scores = [seat.score for seat in sheet.seats]
    plain = settle(scores, sheet.sticks, (0,) * SEATS, read_terms(sheet.terms))
    return [
        result.number,
        sheet.day or utc(sheet.played_at).isoformat(" ", "seconds"),
        *(cell for name, score in zip(names, scores, strict=True) for cell in (guard(name), score)),
        sheet.sticks,
        sheet.terms,
        *(spell_tenths(seat.points) for seat in sheet.seats),
        *(spell_tenths(a.points - b.points) for a, b in zip(sheet.seats, plain, strict=True)),
        # As a mention, for a spreadsheet rounds a bare id to 15 digits.
        *(f"<@{each.user_id}>" if each.user_id else "" for each in people),
    ]
