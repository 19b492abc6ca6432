import asyncio

import pytest

from bot.club import privacy
from bot.club.ledger import Correction
from bot.club.store import imports, results
from bot.errors import RefusalError
from tests.support.club import HEADER, NOW, Club, member

GAMES = [
    "2024-03-25,Ann,42000,Bo,31000,Cy,18000,Grandma,9000",
    "2024-03-26,Bo,36000,Ann,29000,Grandma,24000,Cy,11000",
]
FILE = "\n".join([HEADER, *GAMES])
GROWN = "\n".join(
    [
        HEADER,
        GAMES[0],
        GAMES[1].replace("36000,Ann,29000", "37000,Flo,28000"),
        "2024-04-02,Cy,50000,Ed,30000,Player 1,15000,Granma,5000",
    ]
)


@pytest.fixture
async def club(db):
    club = Club(db)
    yield club
    await club.keeper.stop()


async def stored(club):
    queries = (
        "SELECT number, status, played_at, sheet FROM results",
        "SELECT * FROM result_players",
        "SELECT * FROM result_changes",
        "SELECT * FROM club_players",
        "SELECT * FROM imports",
    )
    async with club.db.reading() as tx:
        tables = [[tuple(row) for row in await tx.all(query)] for query in queries]
    return tables, await club.careers()


async def load_grown(club):
    asked, upload_id = await club.preview(GROWN)
    _, upload_id = await club.importer.identify(club.manager, upload_id, [asked.questions[0].id])
    return (await club.importer.accept(club.manager, upload_id))[1]


async def guests(club):
    async with club.db.reading() as tx:
        return {
            row[0] for row in await tx.all("SELECT name FROM club_players WHERE guest_key > ''")
        }


async def test_undo_takes_back_games_corrections_guests_and_links(club):
    await club.record()
    await club.load(FILE)
    before = await stored(club)
    made = await load_grown(club)
    after = await club.careers()
    assert (made.games, made.corrections) == (1, 1)
    assert (await club.undo()).is_done
    assert await stored(club) == before
    await load_grown(club)
    assert await club.careers() == after


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
async def test_two_imports_can_be_undone_in_either_order(club, order):
    await club.record()
    before = await stored(club)
    await club.load(FILE)
    await load_grown(club)
    for import_id in order:
        undoing = await club.importer.undo(club.manager, import_id)
        assert undoing.is_done == (order == (2, 1) or import_id == 2)
        if not undoing.is_done:
            await club.importer.undo(club.manager, import_id, undoing.last_change)
    assert await stored(club) == before


async def test_later_changes_are_asked_about_and_can_be_spared(club):
    await club.load(FILE)
    await load_grown(club)
    await club.ledger.correct(club.manager, 2, Correction(scores={0: 38000, 1: 27000}))
    before = await stored(club)
    asked = await club.undo()
    assert (asked.is_done, asked.changed, await stored(club)) == (False, [2], before)
    assert (await club.undo(asked.last_change, spare=True)).kept == [2]
    assert (await club.points())["Flo"] == 7
    assert await guests(club) == {"Ann", "Bo", "Cy", "Grandma", "Flo"}


async def test_undoing_all_of_it_drops_only_the_later_changes_that_were_shown(club):
    await club.load(FILE)
    before = await stored(club)
    await load_grown(club)
    await club.ledger.void(club.manager, 2)
    asked = await club.undo()
    await club.ledger.void(club.manager, 3)
    again = await club.undo(asked.last_change)
    assert (again.is_done, again.changed) == (False, [2, 3])
    await club.undo(again.last_change)
    assert await stored(club) == before


async def test_a_guest_who_has_played_since_or_waits_to_be_confirmed_stays(club):
    await club.load(FILE)
    await club.record((1, 2, 3, "Ann"))
    manager, club.manager = club.manager, club.manager._replace(is_scorekeeper=False)
    await club.record((1, 2, 3, "Bo"))
    club.manager = manager
    await club.undo()
    assert await guests(club) == {"Ann", "Bo"}


async def test_a_waiting_change_cannot_reach_the_result_that_takes_its_number(club):
    await club.record()
    await club.load(FILE.replace("Cy", "Player 1"))
    player = club.manager._replace(user_id=member(1).user_id, name="Player 1", is_scorekeeper=False)
    waiting = await club.ledger.void(player, 2)
    await club.undo()
    await club.record((5, 6, 7, 8))
    with pytest.raises(RefusalError, match="record-gone"):
        await club.ledger.confirm(club.manager, waiting.proposal.id)


async def test_a_result_that_an_event_has_booked_stays(club):
    await club.load(FILE)
    async with club.db.transaction() as tx:
        await results.mark_booked(tx, 1, 1)
    assert (await club.undo()).kept == [1]
    assert (await club.points())["Ann"] == 52


async def test_an_import_is_undone_once_and_only_in_its_server(club):
    await club.load(FILE)
    actors = club.manager._replace(guild_id=2), club.manager, club.manager
    tries = (club.importer.undo(actor, 1) for actor in actors)
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert [isinstance(each, RefusalError) for each in outcomes] == [True, False, True]


async def test_an_import_or_an_undo_that_is_cut_short_changes_nothing(club, monkeypatch):
    async def crash(*_):
        raise OSError

    await club.load(FILE)
    before = await stored(club)
    _, upload_id = await club.preview(GROWN.replace("Granma", "Grandma"))
    with monkeypatch.context() as patched, pytest.raises(OSError):
        patched.setattr(club.keeper, "recount_at", crash)
        await club.importer.accept(club.manager, upload_id)
    assert await stored(club) == before
    await club.importer.accept(club.manager, upload_id)
    imported = await stored(club)
    with monkeypatch.context() as patched, pytest.raises(OSError):
        patched.setattr(club.keeper, "recount_at", crash)
        await club.undo()
    assert await stored(club) == imported != before


async def test_a_link_made_while_the_file_is_read_stops_the_import(club, monkeypatch):
    await club.load(FILE)
    _, upload_id = await club.preview(GROWN)
    in_worker = club.importer._in_worker

    async def then_link(*job):
        prepared = await in_worker(*job)
        await club.ledger.link(1, "Cy", member(1))
        return prepared

    monkeypatch.setattr(club.importer, "_in_worker", then_link)
    with pytest.raises(RefusalError, match="import-changed-meanwhile"):
        await club.importer.accept(club.manager, upload_id)


async def test_imports_and_answers_are_exported_erased_and_expired(club):
    await club.load(FILE)
    user_id = club.manager.user_id
    async with club.db.transaction() as tx:
        (own,) = await privacy.export_user(tx, user_id)
        assert (own["imports"][0]["games"], own["sheets_answered"]) == (2, 1)
        await privacy.erase_user(tx, user_id, NOW)
        assert await tx.all("SELECT * FROM sheet_answers") == []
    await load_grown(club)
    await club.keeper.settled()
    async with club.db.transaction() as tx:
        await privacy.expire_server(tx, 1)
        assert await imports.latest(tx, 1) is None
        assert await tx.all("SELECT * FROM sheet_answers") == []
