from unittest.mock import patch

import pytest

from bot.club.calendar import Calendar
from tests.support.club import Table, press
from tests.support.server import controls_of, id_of, text_of

BOARD = [(1, "Alice", "+52.0"), (2, "Bob", "+11.0"), (3, "Carol", "-22.0"), (4, "Dave", "-41.0")]


@pytest.fixture
def table(server):
    return Table(server)


async def test_a_managers_result_counts_at_once_and_outlives_a_restart(server, table):
    reply = await table.record()
    assert not reply.ephemeral
    assert "1st Alice (East) · 42,000 · **+52.0**" in text_of(reply)
    await server.restart()
    assert await table.board() == BOARD


async def test_a_players_result_counts_once_another_of_its_players_confirms(server, table):
    alice, bob, *_ = table.players
    asked = await table.record(by=alice)
    assert {each.id for each in asked.response.message.mentions} == {
        each.id for each in table.players[1:]
    }
    assert "another of its players" in text_of(await press(alice, asked, "Confirm"))
    assert "Only that game's" in text_of(await press(server.member("Eve"), asked, "Confirm"))
    assert await table.board() == []
    await server.restart()
    assert "Result #1 counts" in text_of(await press(bob, asked, "Confirm"))
    assert await table.board() == BOARD


async def test_two_confirmations_at_once_count_a_game_once(server, table):
    alice, bob, carol, _ = table.players
    asked = await table.record(by=alice)
    confirm = id_of(asked, "Confirm")
    async with server.simultaneously():
        for player in (bob, carol):
            await player.click(asked.response, custom_id=confirm)
    assert await table.board() == BOARD


async def test_a_rejected_or_forgotten_result_never_counts(server, table):
    alice, bob, *_ = table.players
    assert not controls_of(await press(bob, await table.record(by=alice), "Reject"))
    asked = await table.record(by=alice)
    await server.restart(down_for=15 * 86400)
    assert "14 days" in text_of(await press(bob, asked, "Confirm"))
    assert await table.board() == []


async def test_a_wrong_sum_is_refused_with_the_difference(table):
    short = await table.record((42000, 31000, 18000, 7000))
    assert short.ephemeral and "2,000 short of 100,000" in text_of(short)
    assert "“sticks”" in text_of(short)
    assert "in full and before uma" in text_of(await table.record((52, 11, -22, -41)))
    assert "300 more than" in text_of(await table.record((42300, 31000, 18000, 9000)))


async def test_a_repeated_player_or_an_empty_seat_is_refused(table):
    alice, bob, *_ = table.players
    assert "“Bob” is in more" in text_of(await table.record(players=[alice, bob, bob, alice]))
    seats = [alice, bob, None, None]
    assert "more than one seat" in text_of(await table.record(players=seats, guests="Eve, eve"))
    assert "Seats without a member: 2" in text_of(await table.record(players=seats, guests="Eve"))


async def test_sticks_chombo_and_split_ties_are_applied(table):
    await table.record((40000, 40000, 10000, 8000), sticks=2, chombo="Dave, 北", rules="mleague")
    assert await table.board() == [
        (1, "Alice", "+41.0"),
        (1, "Bob", "+41.0"),
        (3, "Carol", "-30.0"),
        (4, "Dave", "-92.0"),
    ]


async def test_a_seeming_duplicate_is_stored_only_if_its_author_insists(server, table):
    await table.record()
    await press(table.manager, await table.record(), "Cancel")
    asked = await table.record()
    assert asked.ephemeral and "duplicate** of result #1" in text_of(asked)
    assert await table.board() == BOARD
    await press(table.manager, asked, "Record it anyway")
    assert "Result #2 counts" in text_of(server.channel.history(viewer=table.players[0])[-1])
    assert (await table.board())[0] == (1, "Alice", "+104.0")


async def test_insisting_on_a_duplicate_does_not_skip_confirmation(server, table):
    alice, bob, *_ = table.players
    await table.record(by=alice)
    await press(bob, await table.record(by=bob), "Record it anyway")
    assert "Waiting for confirmation" in text_of(server.channel.last_message)
    assert await table.board() == []


async def test_a_guest_is_entered_by_name_and_linked_later(server, table):
    await table.record(players=[None, *table.players[1:]], guests="Grandma")
    assert (await table.board())[0] == (1, "Grandma", "+52.0")
    alice = table.players[0]
    link = {"guest": "grandma", "member": alice}
    assert "Manage Server" in text_of(await table.run("results link", by=alice, **link))
    await table.run("results link", **link)
    assert await table.board() == BOARD
    assert "#1" in text_of(await table.run("results list", member=alice))


async def test_a_correction_needs_confirming_and_is_announced_and_logged(server, table):
    alice, bob, *_ = table.players
    await table.record()
    asked = await table.run("results correct", bob, number=1, east_score=31000, south_score=42000)
    assert await table.board() == BOARD
    await press(alice, asked, "Confirm")
    assert "Result #1 was corrected" in text_of(server.channel.last_message)
    assert (await table.board())[:2] == [(1, "Bob", "+52.0"), (2, "Alice", "+11.0")]
    log = text_of(await table.run("results list", number=1))
    assert "Corrected by Bob · Confirmed by Alice" in log and "Alice 42,000" in log


async def test_someone_written_into_a_game_cannot_confirm_that(server, table):
    eve = server.member("Eve")
    await table.record()
    assert (await table.run("results void", eve, number=1)).ephemeral
    asked = await table.run("results correct", table.players[3], number=1, east=eve)
    await press(eve, asked, "Confirm")
    assert await table.board() == BOARD


async def test_a_request_made_before_another_change_is_not_applied(table):
    alice, bob, *_ = table.players
    await table.record()
    asked = await table.run("results correct", alice, number=1, chombo="south")
    await table.run("results void", number=1)
    assert "has changed since" in text_of(await press(bob, asked, "Confirm"))
    assert await table.board() == []
    assert "void" in text_of(await table.run("results list"))


async def test_one_record_loads_the_calendar_once(server):
    table = Table(server)
    await table.run("season start", name="Spring")
    await server.bot.club.standings.settled()
    with patch.object(Calendar, "load", wraps=Calendar.load) as load:
        assert "#1" in text_of(await table.record())
    assert load.call_count == 1
