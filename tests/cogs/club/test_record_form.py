import json

import pytest

from bot.club.spreadsheet.headings import SEAT_NAMES
from bot.club.typed import read_extras, split_scores
from bot.errors import RefusalError
from tests.support.club import Table, erase, press
from tests.support.server import text_of

FULL = [42000, 31000, 28000, -1000]


@pytest.mark.parametrize(
    ("typed", "figures", "sticks", "chombos"),
    [
        ("42000,31000,28000,-1000", FULL, 0, {}),
        ("42,000, 31,000, 28,000, -1,000", FULL, 0, {}),
        ("42,000,31,000,28,000,-1,000", FULL, 0, {}),
        ("42k / 31k / 28k / - 1k", FULL, 0, {}),
        ("４２０００　３１０００、２８０００、▲１０００、供託１本", FULL, 1, {}),
        ("420,300,280,0", [420, 300, 280, 0], 0, {}),
        ("420,310,180,90", [420, 310, 180, 90], 0, {}),
        ("43-31-18-8", [43, 31, 18, 8], 0, {}),
        ("43 - 31 - 18 - 8", [43, 31, 18, 8], 0, {}),
        ("130 -10 -10 -10", [130, -10, -10, -10], 0, {}),
        ("50 31 18 0 (1 riichi stick)", [50, 31, 18, 0], 1, {}),
        ("42,5 31,5 18 8", [42.5, 31.5, 18, 8], 0, {}),
        ("50 30 23 2 riichi sticks", [50, 30, 23], 2, {}),
        ("42 31 18 8 sticks: 1", [42, 31, 18, 8], 1, {}),
        ("42000 31000 18000 8000, 1 stick, chombo west", [42000, 31000, 18000, 8000], 1, {2: 1}),
        ("42000,31000,18000,8000,1 stick chombo west", [42000, 31000, 18000, 8000], 1, {2: 1}),
        ("42 31 18 8，立直棒1，錯和 西", [42, 31, 18, 8], 1, {2: 1}),
    ],
)
def test_scores_as_people_type_them(typed, figures, sticks, chombos):
    read, extras = split_scores(typed)
    assert (read, read_extras(extras, ())) == (figures, (sticks, chombos))


@pytest.mark.parametrize("typed", ["", "sticks", "42 58", "20 20 20 20 20", "Bo 42 Cy 31 Di 27"])
def test_what_is_not_three_or_four_scores_is_refused(typed):
    with pytest.raises(RefusalError, match="unreadable"):
        split_scores(typed)


async def fill(person, opened, players, scores):
    seats = {seat: [who] for seat, who in zip(SEAT_NAMES, players, strict=False) if who}
    return await person.submit_modal(opened, seats | {"scores": scores})


async def test_a_wrong_sum_is_edited_and_then_a_guest_is_named(server):
    table = Table(server)
    manager, players = table.manager, [*table.players[:3], None]
    wrong = await fill(manager, await table.run("record"), players, "42 31 18 8")
    assert wrong.ephemeral and "1,000 short" in text_of(wrong)
    await server.restart()
    again = await press(manager, wrong, "Edit")
    *pickers, box = (part["component"] for part in again.modal["components"])
    kept = [[int(each["id"]) for each in picker.get("default_values", [])] for picker in pickers]
    assert (kept, box["value"]) == ([*([each.id] for each in players[:3]), []], "42 31 18 8")
    asked = await fill(manager, again, players, "42 31 18 9, chombo east")
    naming = await press(manager, asked, "Name the guests")
    twice = await press(manager, asked, "Name the guests")
    done = await manager.submit_modal(naming, {"north": "Grandma"})
    assert "**+52.0** · chombo ×1" in text_of(done.followups[-1])
    assert await table.board() == [
        (1, "Alice", "+52.0"),
        (2, "Bob", "+11.0"),
        (3, "Carol", "-22.0"),
        (4, "Grandma", "-41.0"),
    ]
    assert "entered already" in text_of(await manager.submit_modal(twice, {"north": "Grandma"}))


async def test_three_members_need_no_second_step_and_a_namesake_is_asked_about(server):
    table = Table(server)
    manager, (alice, bob, carol, _) = table.manager, table.players
    done = await fill(manager, await table.run("record"), [alice, bob, carol], "50 35 20")
    assert not done.ephemeral and "#1 counts" in text_of(done)
    short = await fill(manager, await table.run("record"), table.players, "50 35 20")
    assert "only three scores" in text_of(short)
    asked = await table.record((45000, 40000, 20000), players=[alice, None, carol], guests="bob")
    assert f"the member <@{bob.id}> has that name too" in text_of(asked)
    await press(manager, asked, "The member")
    assert len(await table.board()) == 3
    assert "Or run" in text_of(await table.run("record", east_score=1000))


async def test_a_kept_form_is_exported_erased_and_expires(server):
    table = Table(server)
    alice, bob, carol, _ = table.players
    naming_bob = await fill(alice, await table.run("record", alice), [bob], "1 2 3")
    other = await fill(carol, await table.run("record", carol), [], "4 5 6")
    exported = await press(alice, await table.run("privacy", alice), "Export my data")
    data = json.loads(await exported.response.message.attachments[0].read())
    assert '"unfinished_forms": ["1 2 3"]' in json.dumps(data)
    await erase(table, bob)
    assert "over a day old" in text_of(await press(alice, naming_bob, "Edit"))
    assert (await press(carol, other, "Edit")).modal
    await server.restart(down_for=2 * 86400)
    async with server.db.reading() as tx:
        assert await tx.value("SELECT count(*) FROM record_forms") == 0


async def test_scores_after_names_or_winds_go_to_those_seats(server):
    table = Table(server, names=("Alice", "Bob 2", "山本", "Dave"))

    async def entered(typed, players=table.players):
        return text_of(await fill(table.manager, await table.run("record"), players, typed))

    for typed in (
        "dave -3,000\nBob 2 31,000\n山本 30,000\nAlice 42,000",
        "N: -3k, E: 42k, S: 31k, W: 30k",
        "東42000　南31000　西30000　北▲3000",
        "Alice - 42 / Bob 2 - 31 / 山本 - 30 / Dave -3",
    ):
        text = await entered(typed)
        assert "Alice (East) · 42,000" in text and "Dave (North) · -3,000" in text, typed
    text = await entered("Gran 8 Alice 42 Bob 2 31 山本 18 供託1", table.players[:3])
    assert "Gran (North) · 8,000" in text and "left over: 1" in text
    assert "left over: 1" in await entered("E 50 S 30 W 24 sticks: 1", table.players[:3])
    assert "which seat “Al” has" in await entered("Al 42 Bob 2 31 山本 18 Dave 9")
    assert "which seat “east” has" in await entered("Alice 42 east 31 山本 18 Dave 9")
