import pytest

from bot.games.match import Status
from tests.support.games import mend_discord, move_ids, said, start_game

MINUTE, DAY = 60, 86400


async def win_by_ron(party):
    await party.tap(party.people[0], "discard.3m")
    await party.tap(party.people[3], "ron")


async def test_a_deleted_board_is_posted_again(server, party):
    board = await party.board()
    server.env.backend.delete_message(board.channel_id, board.id)
    await party.tap(party.people[0], "discard.1z")
    assert (await party.board()).id != board.id
    assert "Bob" in said(await party.board())


async def test_after_a_deleted_prompt_the_hand_is_played_from_the_board(server, party):
    ann = party.people[0]
    prompt = party.prompt(ann)
    server.env.backend.delete_message(prompt.channel_id, prompt.id)
    screen = (await ann.click(await party.board(), label="Show my hand")).response
    await ann.click(screen, custom_id=move_ids(screen)[0])
    assert (await party.rivers())[0]
    assert not (await party.table()).pending


@pytest.mark.parametrize("loss", ["channel", "view_channel", "send_messages"])
async def test_without_its_channel_a_game_goes_on_and_ends_in_dms(server, contested, loss):
    party = await start_game(server, length="hand")
    if loss == "channel":
        server.env.backend.delete_channel(server.channel.id)
    else:
        server.discord.deny(server.channel, loss, "send_messages_in_threads")
    await server.env.settle()

    await win_by_ron(party)

    table = await party.table()
    assert table.status is Status.FINISHED
    assert not table.pending
    assert all("Final standings" in said(party.dms(each)[-1]) for each in party.people)


async def test_a_channel_that_takes_no_files_gets_the_board_in_words(server, party):
    server.discord.deny(server.channel, "attach_files")
    await win_by_ron(party)
    ending = party.channel.history()[-2]
    assert "Dan wins by ron" in said(ending)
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
