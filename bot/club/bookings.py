"""Results that an event books inside its own transaction, and reads back as they now stand.

They are corrected, voided and restored like any other, whether or not they count toward a season.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.club.calendar import Calendar
from bot.club.entries import Entry, make_sheet
from bot.club.scorekeeper import Scorekeeper
from bot.riichi.rules import Rules
from bot.store import Tx, results, roster
from bot.store.roster import Player
from bot.store.sheets import Sheet


class Booking(NamedTuple):
    """`players` says whom each id on the sheet now stands for, after any link or erasure."""

    number: int
    void: bool
    sheet: Sheet
    players: Mapping[int, Player]


async def book(
    keeper: Scorekeeper,
    tx: Tx,
    guild_id: int,
    entry: Entry,
    rules: Rules,
    now: float,
    *,
    counted: bool,
) -> int:
    """Store a game that has been agreed, and give its number. Bad scores are refused."""
    played_at, day = (await Calendar.load(tx, guild_id)).place(entry.when, now)
    sheet = await make_sheet(tx, guild_id, entry, rules, played_at, day)
    (added,) = await results.add(tx, guild_id, [sheet], "counted" if counted else "casual")
    await results.mark_booked(tx, guild_id, added.number)
    if counted:
        await keeper.count(tx, guild_id, sheet)
    return added.number


async def book_played(tx: Tx, guild_id: int, game_id: int) -> int | None:
    """Claim the result of a game that was played out in the bot, and give its number."""
    if number := await results.number_of_game(tx, guild_id, game_id):
        await results.mark_booked(tx, guild_id, number)
    return number


async def bookings(tx: Tx, guild_id: int, numbers: Iterable[int]) -> dict[int, Booking]:
    found = (await results.numbered(tx, guild_id, numbers)).values()
    players = await roster.behind(tx, (each for result in found for each in result.sheet.players))
    return {
        result.number: Booking(result.number, result.status == "void", result.sheet, players)
        for result in found
    }
