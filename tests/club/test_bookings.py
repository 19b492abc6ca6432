import pytest

from bot.club.corrections import Correction
from bot.club.entries import Entry, make_sheet
from bot.club.model import Participant
from bot.club.store import results, roster
from bot.riichi.rules import PRESETS
from tests.support.club import NOW, SCORES, Club, member

PEOPLE = (member(1), member(2), member(3), Participant(None, "Grandma"))
DAY = 86400


async def booked(club, *, counted, now=NOW):
    async with club.db.transaction() as tx:
        sheet = await make_sheet(tx, 1, Entry(PEOPLE, SCORES), PRESETS["mleague"], now, None)
        return (await club.ledger.report(tx, club.manager, 1, sheet, counted=counted)).number


async def state(club, number):
    async with club.db.reading() as tx:
        found = await results.get(tx, 1, number)
        players = await roster.resolve(tx, found.sheet.players)
    seats = {players[seat.player].name: seat.points for seat in found.sheet.seats}
    return found.status == "void", seats


@pytest.mark.parametrize("counted", [True, False])
async def test_a_booking_follows_its_changes_and_stays_on_or_off_the_boards(db, counted):
    club = Club(db)
    number = await booked(club, counted=counted)
    await club.ledger.correct(club.manager, number, Correction(scores={0: 43000, 3: 8000}))
    await club.ledger.void(club.manager, number)
    assert (await state(club, number))[0] and await club.points() == {}
    await club.ledger.restore(club.manager, number)
    points = {"Player 1": 630, "Player 2": 110, "Player 3": -220, "Grandma": -520}
    assert await state(club, number) == (False, points)
    assert (await club.points()).get("Player 1") == (63 if counted else None)
    await club.ledger.link(1, "Grandma", member(4))
    assert (await state(club, number))[1]["Player 4"] == -520
    await club.keeper.settled()


@pytest.mark.parametrize(("days", "number"), [(0, 1), (5, 1), (30, 2)])
async def test_a_booking_takes_over_the_same_game_if_it_was_recorded_lately(db, days, number):
    club = Club(db)
    await club.record(("Grandma", 3, 2, 1), SCORES[::-1])
    assert await booked(club, counted=True, now=NOW + days * DAY) == number
    assert (await club.points())["Player 1"] == 62 + 52 * (number - 1)
    assert await booked(club, counted=False) == number + 1
