"""Channels that refuse the bot, and players whom DMs do not reach."""

from unittest.mock import AsyncMock

import pytest

from bot.games.match import Status
from bot.games.seat import Calls
from tests.support.games import (
    NAMES,
    arranged_walls,
    button_for,
    force_click,
    labels,
    said,
    start_game,
)

HOUR = 3600


@pytest.fixture
def people(server, contested):
    return [server.member(name) for name in NAMES]


def calls_to(party, member):
    """But for the one that says that the game has begun."""
    calls = (each for each in party.channel.history() if member.mention in each.content)
    return [each for each in calls if "the tiles are dealt" not in each.content]


@pytest.mark.parametrize(
    ("denied", "named"),
    [
        (["send_messages"], "Send Messages"),
        (["embed_links", "attach_files"], "Embed Links, Attach Files"),
    ],
)
async def test_no_lobby_opens_where_the_bot_cannot_post(server, people, denied, named):
    server.discord.deny(server.channel, *denied)
    refusal = await people[0].slash(server.channel, "play new")
    assert refusal.ephemeral and named in said(refusal)
    assert await server.bot.games.games_of(people[0].id) == []


async def test_a_hidden_channel_a_voice_chat_and_a_private_thread_are_refused(server, people):
    ann = people[0]
    hidden, voice = server.guild.create_text_channel("h"), server.guild.create_voice_channel("v")
    server.discord.deny(hidden, "view_channel")
    server.discord.deny(voice, "connect")
    private = server.discord.thread(server.channel, ann, private=True)
    for channel, cause in ((hidden, "View Channel"), (voice, "Connect"), (private, "@mention me")):
        assert cause in said(await ann.slash(channel, "play new"))
    joined = server.discord.thread(server.channel, ann, private=True, with_bot=True)
    assert not (await ann.slash(joined, "play new")).ephemeral


@pytest.mark.parametrize("is_known", [True, False])
async def test_a_channel_that_refuses_is_not_tried_again(server, people, is_known):
    server.discord.deny(server.channel, "create_public_threads")
    party = await start_game(server, people, length="hand")
    if is_known:
        server.discord.deny(server.channel, "view_channel")
    else:
        server.env.inject_error(
            "*", f"/channels/{server.channel.id}/*", status=403, code=50001, times=None
        )
    assert (await party.play_out()).status is Status.FINISHED
    assert len(server.discord.refused) <= 2 * (not is_known)


async def test_the_board_comes_back_with_the_permission(server, party):
    server.discord.deny(server.channel, "view_channel")
    await party.discard_draw()
    server.discord.allow(server.channel, "view_channel")
    await party.discard_draw()
    assert "Cat to play" in said(await party.board())


@pytest.mark.parametrize(("status", "code"), [(400, 40003), (403, 40004)])
async def test_throttled_dms_change_no_orders_and_the_channel_stands_in(
    server, people, status, code
):
    party = await start_game(server, people)
    ann, bob, *_ = people
    server.discord.close_dms(bob, status=status, code=code)
    await party.tap(ann, "discard.1z")
    await server.env.advance_time(HOUR)

    (call,) = calls_to(party, bob)
    assert "holding back my DMs" in call.content
    assert len(server.discord.refused) <= 3
    seat = (await party.table()).seats[1]
    assert (seat.auto_win, seat.calls) == (False, Calls.ALL)

    server.discord.open_dms(bob)
    await server.env.advance_time(7.1 * HOUR)
    assert party.prompt(bob)


async def test_a_throttled_claim_is_neither_lost_nor_given_away(server, people):
    party = await start_game(server, people, pace="live")
    ann, bob, cat, dan = people
    server.discord.close_dms(dan, status=400, code=40003)
    await party.tap(ann, "discard.3m")
    await party.tap(bob, "pass")
    await party.tap(cat, "pass")
    assert calls_to(party, dan) == []
    await server.env.advance_time(40)
    screen = await dan.click(calls_to(party, dan)[0], label="Show my hand")
    assert "Ron" in labels(screen.response)


async def test_closed_dms_are_not_asked_about_claims_until_they_open(server, people):
    server.discord.close_dms(people[3])
    party = await start_game(server, people)
    server.discord.open_dms(people[3])
    await party.tap(people[0], "discard.3m")
    assert "Dan wins by ron" in said(party.dms(people[3])[0])
    seat = (await party.table()).seats[3]
    assert (seat.auto_win, seat.calls) == (False, Calls.ALL)


@pytest.mark.parametrize("tile", ["3m", "1z"])
async def test_someone_who_asks_for_claims_is_called_at_every_discard(server, people, tile):
    ann, _, cat, _ = people
    server.discord.close_dms(cat)
    party = await start_game(server, people, pace="none")
    await cat.slash(server.channel, "play orders", calls="all")
    await party.tap(ann, f"discard.{tile}")
    (call,) = calls_to(party, cat)
    screen = await cat.click(call, label="Show my hand")
    assert ("Pon 3m" in labels(screen.response)) is (tile == "3m")


@pytest.mark.parametrize("tile", ["3m", "1z"])
async def test_the_next_player_is_called_at_once_whether_or_not_a_claim_is_open(
    server, people, tile
):
    ann, bob, cat, dan = people
    server.discord.close_dms(bob)
    party = await start_game(server, people)
    await party.tap(ann, f"discard.{tile}")
    (call,) = calls_to(party, bob)
    assert "you are next to play" in call.content
    await server.env.advance_time(7 * HOUR)
    if tile == "3m":
        await party.tap(cat, "pass")
        await party.tap(dan, "pass")
    assert len(calls_to(party, bob)) == 1
    await server.env.advance_time(2 * HOUR)
    (again,) = calls_to(party, bob)
    assert again.id != call.id
    screen = (await bob.click(again, label="Show my hand")).response
    await bob.click(screen, custom_id=button_for(screen, "discard.1z"))
    assert (await party.rivers())[1] == "1z"


async def test_someone_with_closed_dms_hears_that_the_game_has_begun(server, people):
    server.discord.close_dms(people[2])
    party = await start_game(server, people)
    (call,) = (each for each in party.channel.history() if each.mentions)
    assert call.mentions[0].id == people[2].id and "I cannot DM you" in call.content


async def test_a_ron_that_would_be_a_foul_waits_for_nobody_who_is_never_told(server, people):
    server.discord.close_dms(people[3])
    hands = ("369m147p147s1234z", "158m258p258s1234z", "19m369p369s12355z", "12m234678p67899s")
    with arranged_walls(hands, "9p9s", indicators="8m"):
        party = await start_game(server, people, option="fouls", value="penalised")
    await party.tap(people[0], "discard.3m")
    assert await party.waiting() == ["Bob"]


async def test_a_dm_that_cannot_be_made_holds_back_no_other(server, party, monkeypatch, caplog):
    monkeypatch.setattr(
        "bot.games.records.Records.own_ending", AsyncMock(side_effect=ZeroDivisionError)
    )
    await party.people[3].user.slash("play orders", auto_win=True)
    ann, bob, *_ = party.people
    await force_click(ann.user, party.prompt(ann), button_for(party.prompt(ann), "discard.3m"))
    assert "could not show it here" in said(party.dms(bob)[-2])
    assert party.prompt(bob)
    caplog.clear()


async def test_players_are_added_to_their_thread(server, people):
    server.env.inject_error("PUT", f"*/thread-members/{people[0].id}", status=404, code=10007)
    party = await start_game(server, people)
    listed = [server.discord.is_listed_for(party.channel, each) for each in people]
    assert listed == [False, True, True, True]


async def test_a_game_whose_thread_is_locked_moves_to_its_channel_for_good(server, people):
    ann, bob, *_ = people
    server.discord.close_dms(bob)
    party = await start_game(server, people)
    server.discord.archive(party.channel, locked=True)
    await party.tap(ann, "discard.1z")
    assert any(bob.mention in each.content for each in server.channel.history())
    board = await party.board()
    assert board.channel_id == server.channel.id and "Bob to play" in said(board)

    refused = len(server.discord.refused)
    await server.env.advance_time(2 * HOUR)
    await party.discard_draw()
    assert (await party.board()).id == board.id and len(server.discord.refused) == refused


async def test_a_tap_in_a_locked_thread_is_no_fault(server, party):
    board = await party.board()
    server.discord.archive(party.channel, locked=True)
    await party.people[0].click(board, label="Legend")
    assert [each.code for each in server.discord.refused] == [50083]


@pytest.mark.parametrize("calls", [None, "all"])
async def test_a_claim_that_closed_dms_cannot_be_asked_about_holds_nobody_up(server, people, calls):
    ann, _, cat, dan = people
    party = await start_game(server, people, pace="none")
    for each in (cat, dan):
        await each.user.slash("play orders", **{"calls": calls, "auto_win": False} if calls else {})
        server.discord.close_dms(each)
    await party.tap(ann, "discard.3m")
    assert "Dan wins by ron" in said(party.dms(ann)[-2])


async def test_a_throttled_claim_calls_everyone_alike(server, people):
    party = await start_game(server, people, pace="none")
    ann, bob, cat, dan = people
    server.discord.close_dms(cat, status=403, code=40004)
    await party.tap(ann, "discard.3m")
    await party.tap(bob, "pass")
    await party.tap(dan, "pass")
    await server.env.advance_time(9 * HOUR)
    assert [len(calls_to(party, each)) for each in (bob, cat, dan)] == [1, 1, 1]
