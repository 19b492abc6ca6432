import pytest

from bot.games.match import Status
from tests.support.games import mend_discord, move_ids, said, start_game

MINUTE, HOUR, DAY = 60, 3600, 86400


@pytest.mark.parametrize(
    ("pace", "turn", "claim"),
    [
        ("live", 60, 15 + 30),
        ("relaxed", 15 * MINUTE, 5 * MINUTE),
        ("hours", 4 * HOUR, HOUR),
        ("daily", DAY, 8 * HOUR),
    ],
)
async def test_a_timeout_discards_the_draw_or_passes(server, contested, pace, turn, claim):
    party = await start_game(server, pace=pace)
    ann, bob, *_ = party.people
    await party.tap(ann, "discard.6m")
    await server.env.advance_time(claim - 8)
    assert "Do you want it?" in said(party.prompt(bob))
    await server.env.advance_time(8)
    assert "Time ran out" in said(party.dms(bob)[0]) and "pass" in said(party.dms(bob)[0])
    await server.env.advance_time(turn - 8)
    assert await party.rivers() == ["6m", "", "", ""]
    await server.env.advance_time(8)
    assert await party.rivers() == ["6m", "9s", "", ""]
    assert party.prompt(bob) is None
    assert any("Time ran out" in said(dm) and "9s" in said(dm) for dm in party.dms(bob))


async def test_a_timeout_takes_a_win(server, party):
    await party.tap(party.people[0], "discard.3m")
    await server.env.advance_time(8 * HOUR + 1)
    assert "Dan wins by ron" in said(party.channel.history()[-2])


async def test_a_long_clock_reminds_once_and_in_private(server, party):
    ann = party.people[0]
    posted = len(party.channel.history())
    await server.env.advance_time(23 * HOUR)
    prompt, reminder = party.dms(ann)
    assert "still waiting for you" in reminder.content
    assert move_ids(prompt)
    assert len(party.channel.history()) == posted


async def test_a_long_claim_has_a_reminder_too(server, party):
    await party.tap(party.people[0], "discard.6m")
    await server.env.advance_time(7 * HOUR)
    assert "still waiting for you" in party.dms(party.people[1])[-1].content


async def test_the_bank_is_spent_only_in_overtime_and_filled_each_hand(server, contested):
    party = await start_game(server, pace="live")
    ann, *_, dan = party.people
    await server.env.advance_time(70)
    await party.tap(ann, "discard.1z")
    await server.env.advance_time(20)
    for _ in range(3):
        await party.discard_draw()
    assert "bank of 20 s" in said(party.prompt(ann))
    assert (await party.table()).seats[1].clock.bank == 30
    await party.tap(ann, "discard.3m")
    await party.tap(dan, "ron")
    assert [seat.clock.bank for seat in (await party.table()).seats] == [30] * 4


async def test_a_long_clock_stands_still_in_quiet_hours(server, party):
    ann, bob, *_ = party.people
    assert server.env.now().hour == 0
    await bob.slash(server.channel, "play orders", quiet_hours="10-18", timezone="Tokyo")
    await party.tap(ann, "discard.6m")
    await server.env.advance_time(15.9 * HOUR)
    assert "Do you want it?" in said(party.prompt(bob))
    await server.env.advance_time(0.2 * HOUR)
    assert "You drew 9s" in said(party.prompt(bob))


async def test_after_two_timeouts_a_computer_covers_until_the_owner_returns(server, contested):
    party = await start_game(server, pace="live")
    ann = party.people[0]
    for _ in range(2):
        await server.env.advance_time(91)
        while "Ann" not in await party.waiting() and (await party.table()).seats[0].turns < 3:
            await party.step()
    assert "a computer covers for you" in party.dms(ann)[-1].content
    assert (await party.table()).seats[0].computer_turns == 3

    await ann.user.click(party.dms(ann)[-1], label="Show my hand")
    while "Ann" not in await party.waiting():
        await party.step()
    assert party.prompt(ann)
    assert (await party.table()).seats[0].computer_turns == 3


async def test_a_deserted_game_waits_and_then_expires(server, contested):
    party = await start_game(server, 1, pace="live")
    server.env.settle_timeout = 60
    await server.env.advance_time(13 * DAY)
    table = await party.table()
    assert table.is_playing
    assert table.seats[0].turns <= 2
    await server.env.advance_time(2 * DAY)
    assert (await party.table()).status is Status.ENDED
    assert "ended early" in server.channel.last_message.content
    assert party.prompt(party.people[0]) is None


async def test_without_a_clock_nothing_is_played_for_anyone(server, contested):
    party = await start_game(server, pace="none")
    await server.env.advance_time(10 * DAY)
    assert await party.rivers() == [""] * 4
    assert "⏱" not in said(party.prompt(party.people[0]))


async def test_a_clock_starts_only_when_its_prompt_is_delivered(server, contested):
    party = await start_game(server, pace="live")
    ann, bob, *_ = party.people
    server.env.inject_error("POST", f"/channels/{bob.user.dm_channel.id}/messages", times=None)
    await party.tap(ann, "discard.1z")
    await server.env.advance_time(140)
    assert party.dms(bob) == []
    mend_discord(server.env)
    await server.env.advance_time(50)
    assert party.prompt(bob)
    assert await party.waiting() == ["Bob"]


async def test_time_when_the_bot_was_down_is_given_back(server, party):
    await server.env.advance_time(10 * HOUR)
    await server.restart(down_for=5 * DAY)
    await server.env.advance_time(13.9 * HOUR)
    assert await party.rivers() == [""] * 4
    await server.env.advance_time(0.2 * HOUR)
    assert (await party.rivers())[0] == "9p"


async def test_whoever_comes_back_by_any_way_has_a_clock_again(server, contested):
    party = await start_game(server, 2, pace="live", level="easy")
    await server.env.advance_time(HOUR)
    (name,) = await party.waiting()
    member = next(each for each in party.people if each.user.name == name)
    await member.user.slash("play orders")
    assert (await party.table()).seat_of(member.id).clock.deadline
