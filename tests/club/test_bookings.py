import pytest

from bot.club.bookings import book, bookings
from bot.club.entries import Entry
from bot.club.ledger import Correction
from bot.errors import RefusalError
from bot.riichi.rules import PRESETS
from bot.store import results
from bot.store.roster import Participant
from tests.support.club import NOW, SCORES, Club, member

PEOPLE = (member(1), member(2), member(3), Participant(None, "Grandma"))


async def booked(club, scores=SCORES, *, counted):
    async with club.db.transaction() as tx:
        entry = Entry(PEOPLE, scores)
        return await book(club.keeper, tx, 1, entry, PRESETS["mleague"], NOW, counted=counted)


async def state(club, number):
    async with club.db.reading() as tx:
        found = (await bookings(tx, 1, [number]))[number]
    seats = {found.players[seat.player].name: seat.points for seat in found.sheet.seats}
    return found.void, seats


@pytest.mark.parametrize("counted", [True, False])
async def test_a_booking_follows_its_changes_and_stays_on_or_off_the_boards(db, counted):
    club, heard = Club(db), []

    async def watcher(tx, guild_id, numbers):
        heard.append((guild_id, numbers))

    club.keeper.watch(watcher)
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
    assert heard == [(1, [number])] * 4


async def test_bad_scores_book_nothing(db):
    with pytest.raises(RefusalError, match="club-sum-over"):
        await booked(Club(db), (50000, *SCORES[1:]), counted=True)
    async with db.reading() as tx:
        assert await results.latest(tx, 1, 0, 9) == []
