import pytest

from tests.support.club import HEADER, Club, Table, press
from tests.support.server import controls_of, id_of, text_of


@pytest.fixture
async def table(server):
    table = Table(server)
    await table.record(players=[table.players[0], None, None, None], guests="Zoe, Bobby, Gran")
    return table


async def pick(person, shown, name):
    (menu,) = controls_of(shown, "guests-pick")
    (value,) = (each.value for each in menu.options if each.label == name)
    return await person.select(shown.response, [value], custom_id=menu.custom_id)


async def card(table, person, name):
    listed = await press(person, await table.run("leaderboard", person), "That's me")
    return await pick(person, listed, name)


async def test_a_claim_counts_once_a_scorekeeper_approves(server, table):
    alice, bob, carol, _ = table.players
    refused = await press(alice, await card(table, alice, "Zoe"), "That's me")
    assert "both played in result #1" in text_of(refused)
    requests = [
        (await press(who, await card(table, who, "Bobby"), "That's me")).followups[-1]
        for who in (bob, carol)
    ]
    for label in ("Approve", "Reject"):
        refused = await carol.click(requests[0], custom_id=id_of(requests[0], label))
        assert "Only a scorekeeper" in text_of(refused)
    assert (3, "Bobby", "-22.0") in await table.board()
    await server.restart()
    await press(table.manager, requests[0], "Approve")
    assert "since been claimed" in text_of(await press(table.manager, requests[1], "Approve"))
    assert (3, "Bob", "-22.0") in await table.board()
    assert "Dropped" in text_of(await press(carol, requests[1], "Reject"))


async def test_renaming_merging_and_erasing(server, table):
    manager, (alice, bob, carol, _) = table.manager, table.players

    async def rename(old, new):
        form = await press(manager, await card(table, manager, old), "Rename")
        return await manager.submit_modal(form, {"name": new})

    for old, new in ("Gran", "Nana"), ("Nana", "gran"), ("gran", "Gran"), ("Gran", "Nana"):
        await rename(old, new)
        assert (4, new, "-41.0") in await table.board()
    clash = await press(manager, await rename("Nana", "zoe"), "Merge")
    assert "both played" in text_of(clash)
    await table.record(players=[alice, bob, None, None], guests="Yuki, Gran", note="Yuki's day")
    assert (6, "Nana", "-82.0") in await table.board()

    others = await press(manager, await card(table, manager, "Yuki"), "Merge")
    await press(manager, await pick(manager, others, "Zoe"), "Merge")
    assert (3, "Zoe", "-11.0") in await table.board()

    assert len(controls_of(await card(table, carol, "Zoe"))) == 2
    asked = await press(manager, await card(table, manager, "Zoe"), "Erase")
    await press(manager, asked, "Erase")
    assert (3, "Anonymous", "-11.0") in await table.board()
    async with server.db.reading() as tx:
        stored = [
            tuple(row)
            for name in ("club_players", "results")
            for row in await tx.all(f"SELECT * FROM {name}")
        ]
    assert not any(name in str(stored).lower() for name in ("zoe", "yuki"))


async def test_a_sheet_imports_as_before_once_its_guests_have_changed(db):
    club, sheet = Club(db), f"{HEADER}\n2025-01-05,Ann,42000,Bo,31000,Cy,18000,Di,9000"
    await club.load(sheet)
    ann, bo, *_ = await club.service.guests.listed(1, "Ann")
    await club.service.guests.rename(1, ann.id, "Annabel")
    await club.load(sheet)
    assert await club.points() == {"Annabel": 52, "Bo": 11, "Cy": -22, "Di": -41}
    await club.service.guests.erase(club.manager, bo.id)
    await club.load(sheet)
    assert await club.points() == {"Annabel": 52, None: 11, "Cy": -22, "Di": -41}
