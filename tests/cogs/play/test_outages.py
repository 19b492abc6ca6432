import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.tables import messages
from bot.tables.match import Calls, Status
from tests.support.games import close_dms, mend_discord, move_ids, start_game
from tests.support.server import text_of

MINUTE, DAY = 60, 86400


def deny(server, permission):
    denied = discord.Permissions(**{permission: True}).value
    overwrite = Overwrite(server.guild.id, OverwriteType.ROLE, deny=denied)
    server.env.backend.set_overwrite(server.channel.id, overwrite)


async def win_by_ron(party):
    await party.tap(party.people[0], "discard.3m")
    await party.tap(party.people[3], "ron")


async def test_a_deleted_board_is_posted_again(server, party):
    board = await party.board()
    server.env.backend.delete_message(board.channel_id, board.id)
    await party.tap(party.people[0], "discard.1z")
    assert (await party.board()).id != board.id
    assert "Bob" in text_of(await party.board())


async def test_after_a_deleted_prompt_the_hand_is_played_from_the_board(server, party):
    ann = party.people[0]
    prompt = party.prompt(ann)
    server.env.backend.delete_message(prompt.channel_id, prompt.id)
    screen = (await ann.click(await party.board(), label="Show my hand")).response
    await ann.click(screen, custom_id=move_ids(screen)[0])
    assert (await party.rivers())[0]
    assert not messages.any_due(await party.table())


@pytest.mark.parametrize("loss", ["channel", "view_channel", "send_messages"])
async def test_without_its_channel_a_game_goes_on_and_ends_in_dms(server, contested, loss):
    party = await start_game(server, length="hand")
    if loss == "channel":
        server.env.backend.delete_channel(server.channel.id)
    else:
        deny(server, loss)
    await server.env.settle()

    await win_by_ron(party)

    table = await party.table()
    assert table.status is Status.FINISHED
    assert not messages.any_due(table)
    assert all("Final standings" in text_of(party.dms(each)[-1]) for each in party.people)


async def test_a_channel_that_takes_no_files_gets_the_board_in_words(server, party):
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=403)
    await win_by_ron(party)
    ending = server.channel.history()[-2]
    assert "Dan wins by ron" in ending.content
    assert not ending.attachments


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_messages_catch_up_after_an_outage_and_no_clock_runs_meanwhile(
    server, contested, status
):
    party = await start_game(server, pace="live")
    ann, bob, *_ = party.people
    server.env.inject_error("*", "*", status=status, times=None)
    await party.tap(ann, "discard.1z")
    await server.env.advance_time(30 * MINUTE)
    mend_discord(server.env)
    while not party.prompt(bob):
        await server.env.advance_time(30)
    await server.env.advance_time(1)

    assert await party.rivers() == ["1z", "", "", ""]
    assert len(party.dms(bob)) == 1


async def test_someone_who_leaves_the_server_is_covered_for(server, contested):
    party = await start_game(server, 2, length="hand", level="normal")
    ann, bob = party.people
    server.guild.remove_member(bob)
    path = f"/channels/{bob.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50278, times=None)

    while (table := await party.table()).is_playing:
        if party.prompt(ann):
            await party.take_fallback(ann)
        else:
            await server.env.advance_time(DAY + 1)

    assert table.status is Status.FINISHED
    assert table.seats[1].computer_turns == table.seats[1].turns > 0


async def test_closed_dms_get_a_mention_on_each_turn_and_none_for_a_claim(server, contested):
    people = [server.member(name) for name in ("Ann", "Bob", "Cat", "Dan")]
    ann, bob, cat, _ = people
    close_dms(server.env, bob)
    close_dms(server.env, cat)
    party = await start_game(server, people)
    board = server.channel.last_message

    await party.tap(ann, "discard.3m")
    assert server.channel.last_message.id == board.id
    await party.tap(people[3], "pass")

    call = server.channel.last_message
    assert [each.id for each in call.mentions] == [bob.id]
    assert "I cannot DM you" in call.content
    seat = (await party.table()).seat_of(bob.id)
    assert (seat.orders.auto_win, seat.orders.calls) == (True, Calls.NONE)


async def test_closed_dms_win_without_being_asked(server, contested):
    people = [server.member(name) for name in ("Ann", "Bob", "Cat", "Dan")]
    close_dms(server.env, people[3])
    party = await start_game(server, people)
    await party.tap(people[0], "discard.3m")
    assert any("Dan wins by ron" in message.content for message in server.channel.history())
