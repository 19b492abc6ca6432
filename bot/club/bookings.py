"""Results that an event books inside its own transaction.

They are corrected, voided and restored like any other, whether or not they count toward a season.
"""

from bot.club.calendar import Calendar
from bot.club.doubts import recorded_apart
from bot.club.score_sheet import ScoreSheet
from bot.club.standings_updater import StandingsUpdater
from bot.club.store import results, roster
from bot.club.store.results import Change, Result
from bot.errors import RefusalError
from bot.store import Tx
from bot.tournaments import store as tournaments


async def book(
    keeper: StandingsUpdater,
    tx: Tx,
    guild_id: int,
    sheet: ScoreSheet,
    author: int,
    *,
    counted: bool,
    by_manager: bool = False,
) -> int:
    """Store a sheet that has been agreed, and give its number.

    If the season has this game already, that result becomes the event's, and so counts once.
    """
    calendar = await Calendar.load(tx, guild_id)
    now = calendar.present(sheet.played_at)
    is_game = not sheet.is_adjustment
    sheet = sheet._replace(played_at=now) if is_game else sheet
    if counted and is_game and (result := await recorded_apart(tx, guild_id, sheet)):
        same = result.sheet._replace(terms=sheet.terms, sticks=sheet.sticks, seats=sheet.seats)
        if same != result.sheet:
            if calendar.is_closed_at(same.played_at) and not by_manager:
                raise RefusalError("record-reserved-closed")
            log = Change(result.number, "correct", now, author, author, result.sheet)
            await keeper.change(tx, guild_id, [(result._replace(sheet=same), log)])
    else:
        (result,) = await results.add(tx, guild_id, [sheet], "counted" if counted else "casual")
        if counted:
            await keeper.count(tx, guild_id, sheet)
    await results.mark_booked(tx, guild_id, result.number)
    return result.number


async def comes_to_count(tx: Tx, guild_id: int, result: Result) -> bool:
    """Whether only substitutes kept this game out of the season, and it now names them all."""
    if result.booked_as != "casual" or result.game_id:
        return False
    event = await tournaments.with_result(tx, guild_id, result.number)
    if not (event and event.format.counted):
        return False
    players = await roster.resolve(tx, result.sheet.players)
    return all(
        who > 0 or not players[named].erased
        for seated in await tournaments.rounds(tx, event.id)
        for table in seated.pairings
        if table.result == result.number
        for who, named in zip(table.seats, result.sheet.players, strict=True)
    )


async def book_played(tx: Tx, guild_id: int, game_id: int) -> int | None:
    """Claim the result of a game that was played out in the bot, and give its number."""
    if number := await results.number_of_game(tx, guild_id, game_id):
        await results.mark_booked(tx, guild_id, number)
    return number
