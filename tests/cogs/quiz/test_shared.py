import json
from datetime import UTC, datetime

import discord
import pytest

from bot.quiz.daily import day_around
from bot.quiz.model import DAY, RACE_SECONDS, DailySettings
from bot.quiz.store import records
from cogs.common.alarm import RETRY_SECONDS, now
from tests.support.quiz import answer, asked_in, press
from tests.support.server import controls_of, text_of


async def read(server, function, *arguments):
    async with server.db.reading() as tx:
        return await function(tx, *arguments)


async def test_a_race_is_private_until_it_ranks_by_accuracy_and_then_time(server, ann, bob):
    cat = server.member("**cat** @everyone")
    await ann.slash(server.channel, "quiz", mode="race", count=2)
    for member, right in ((ann, False), (cat, True), (bob, True)):
        await server.env.advance_time(2)
        result = await answer(server, member, right=right)
        assert result.ephemeral and "✅" not in text_of(result) and "❌" not in text_of(result)
    assert "already answered" in text_of(await answer(server, ann, right=True))
    assert await read(server, records.accuracy_by_skill, bob.id) == []
    assert await read(server, records.race_board, server.guild.id) == []
    exported = await read(server, records.export_user, ann.id)
    assert exported["answers"][0]["correct"] is None

    await server.env.advance_time(RACE_SECONDS)
    assert server.channel.last_message.embeds[0].description.splitlines() == [
        "1. ✅ \\*\\*cat\\*\\* @\u200beveryone · 1/1 · 4.0 s",
        "2. ✅ bob · 1/1 · 6.0 s",
        "3. ❌ ann · 0/1",
    ]
    assert await read(server, records.accuracy_by_skill, bob.id)

    await press(server, bob, "Next")
    await answer(server, bob, right=True)
    await press(server, ann, "Reveal")
    assert "Final standings\n1. ✅ bob · 2/2" in text_of(server.channel.last_message)
    board = await read(server, records.race_board, server.guild.id)
    assert [(each.user_id, each.right) for each in board] == [(bob.id, 2), (cat.id, 1), (ann.id, 0)]


async def test_only_the_host_reveals_early_and_only_racers_move_on(server, ann, bob):
    await ann.slash(server.channel, "quiz", mode="race")
    assert "whoever started" in text_of(await press(server, bob, "Reveal"))
    await press(server, ann, "Reveal")
    first = server.channel.last_message
    assert "Nobody answered" in text_of(first)
    assert "in this race" in text_of(await press(server, bob, "Next"))
    await press(server, ann, "Next")
    assert "already moved on" in text_of(await ann.click(first, label="Next"))


async def test_a_race_keeps_its_language_whoever_presses_next(server, ann):
    aki = server.member("aki", locale="ja")
    await ann.slash(server.channel, "quiz", mode="race")
    assert "受け付けました" in text_of(await answer(server, aki, right=True))
    await press(server, ann, "Reveal")
    await press(server, aki, "Next")
    assert "Question 2 of 5" in text_of(server.channel.last_message)


async def test_a_race_gets_its_time_back_after_a_restart(server, ann):
    await ann.slash(server.channel, "quiz", mode="race")
    await server.restart(down_for=600)
    assert "Your answer is in" in text_of(await answer(server, ann, right=True))
    await server.env.advance_time(RACE_SECONDS + 1)
    assert "1 of 1 got it right" in text_of(server.channel.last_message)


async def test_a_reveal_that_discord_drops_is_tried_again(server, ann):
    await ann.slash(server.channel, "quiz", mode="race")
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=3)
    await server.env.advance_time(RACE_SECONDS + 1)
    assert "Time is up for" in text_of(await answer(server, ann, right=True))
    await server.env.advance_time(RETRY_SECONDS)
    assert "The answer is" in text_of(server.channel.last_message)


async def test_anyone_can_reveal_a_finished_race_that_the_bot_may_not_edit(server, ann, bob):
    await ann.slash(server.channel, "quiz", mode="race")
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001, times=2)
    await server.env.advance_time(RACE_SECONDS + 1)
    await press(server, bob, "Reveal")
    assert "The answer is" in text_of(server.channel.last_message)


async def test_the_daily_hand_is_shared_and_explained_in_public_only_at_the_end(server, ann, bob):
    first = await ann.slash(server.channel, "quiz", mode="daily")
    second = await bob.slash(server.channel, "quiz", mode="daily", kind="han")
    assert await asked_in(server, first) == await asked_in(server, second)
    assert "one fu question" in text_of(second)
    assert "answer it first" in text_of(await press(server, bob, "My result"))

    result = await answer(server, ann, right=True)
    assert result.ephemeral and "✅ Right" in text_of(result)
    assert "already answered" in text_of(await answer(server, ann, right=False))
    public = server.channel.history(viewer=bob)
    assert not any("The answer is" in text_of(each) for each in public)
    assert await server.bot.quizzes.is_open_question(server.channel.last_message.id)

    await server.env.advance_time(DAY)
    for message in (each for each in server.channel.history(viewer=bob) if each.attachments):
        assert "The answer is" in text_of(message) and "1. ✅ ann · 1" in text_of(message)
        assert not controls_of(message, "answer:")


async def test_another_server_has_its_own_daily_hand_and_board(server, ann):
    other = server.env.create_guild()
    channel, eve = other.create_text_channel("c"), server.member("eve", guild=other)
    theirs = await asked_in(server, await eve.slash(channel, "quiz", mode="daily"))
    ours = await asked_in(server, await ann.slash(server.channel, "quiz", mode="daily"))
    await answer(server, ann, right=True)
    assert theirs.id != ours.id
    assert await read(server, records.daily_board, other.id, now()) == []


async def test_a_streak_grows_each_day_and_ends_with_a_wrong_or_missed_day(server, ann):
    for right, days, best in [(True, 1, 1), (True, 2, 2), (False, 0, 2), (True, 1, 2)]:
        await ann.slash(server.channel, "quiz", mode="daily")
        assert f"{days} (your best: {best})" in text_of(await answer(server, ann, right=right))
        await server.env.advance_time(DAY)
    for days in (1, 0):
        board = await read(server, records.daily_board, server.guild.id, now())
        assert board == [(ann.id, "ann", days, 2, 3, 4)]
        await server.env.advance_time(DAY)


async def test_erasing_ones_data_buys_no_second_daily_try(server, ann):
    await ann.slash(server.channel, "quiz", mode="daily")
    await answer(server, ann, right=False)
    exported = await read(server, records.export_user, ann.id)
    assert json.loads(json.dumps(exported))["answers"][0]["server"] == str(server.guild.id)
    async with server.db.transaction() as tx:
        await records.erase_user(tx, ann.id, now())
    exported = await read(server, records.export_user, ann.id)
    assert not exported["answers"] and not exported["accuracy"]
    assert not exported["practice"]["weakness"]
    assert "already answered" in text_of(await answer(server, ann, right=True))
    await server.env.advance_time(DAY)
    async with server.db.reading() as tx:
        assert await tx.all("SELECT * FROM quiz_spent_tries") == []


async def test_deleting_a_server_leaves_no_quiz_data_of_it(server, ann):
    await ann.slash(server.channel, "quiz-daily", post=True)
    await answer(server, ann, right=True)
    assert await read(server, records.servers_with_data) == {server.guild.id}
    async with server.db.transaction() as tx:
        await records.expire_server(tx, server.guild.id)
    assert await read(server, records.servers_with_data) == set()
    assert (await read(server, records.export_user, ann.id))["answers"] == []


async def test_the_daily_quiz_is_posted_once_a_day_until_stopped(server, ann):
    channel = server.guild.create_text_channel("daily")
    await ann.slash(server.channel, "quiz-daily", post=True, channel=channel)
    await server.restart()
    assert len(channel.history()) == 1
    await server.env.advance_time(DAY)
    yesterday, today = channel.history()
    assert "The answer is" in text_of(yesterday) and controls_of(today, "answer:")
    await server.restart(down_for=3 * DAY)
    assert len(channel.history()) == 3
    await ann.slash(server.channel, "quiz-daily", post=False)
    await server.env.advance_time(2 * DAY)
    assert len(channel.history()) == 3


async def test_a_refused_daily_post_waits_for_the_next_day(server, ann):
    channel = server.guild.create_text_channel("daily")
    server.env.inject_error("POST", f"/channels/{channel.id}/messages", status=403, times=2)
    await ann.slash(server.channel, "quiz-daily", post=True, channel=channel)
    await server.env.advance_time(DAY / 2)
    assert channel.history() == []
    await server.env.advance_time(DAY)
    assert len(channel.history()) == 1


async def test_the_daily_quiz_is_not_set_up_where_the_bot_cannot_attach_files(server, ann):
    muted = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("muted", overwrites=muted)
    result = await ann.slash(server.channel, "quiz-daily", post=True, channel=channel)
    assert "Attach Files" in text_of(result)
    assert await read(server, records.servers_with_data) == set()


async def test_a_moved_daily_quiz_is_posted_in_its_new_channel_at_once(server, ann):
    first, second = (server.guild.create_text_channel(name) for name in ("one", "two"))
    for channel in (first, second, first):
        await ann.slash(server.channel, "quiz-daily", post=True, channel=channel)
        await server.env.advance_time(10)
    assert (len(first.history()), len(second.history())) == (2, 1)
    await server.env.advance_time(DAY)
    assert all("The answer is" in text_of(each) for each in second.history())


@pytest.mark.parametrize("mode", ["race", "daily", "hands"])
async def test_a_shared_quiz_is_refused_where_the_bot_cannot_post(server, ann, mode):
    server.discord.deny(server.channel, "send_messages", "attach_files")
    result = await ann.slash(server.channel, "quiz", mode=mode)
    assert result.ephemeral and "Send Messages, Attach Files" in text_of(result)
    assert await read(server, records.servers_with_data) == set()
    assert controls_of(await ann.slash(server.channel, "quiz"), "answer:")


async def test_a_private_thread_or_voice_chat_that_is_closed_to_the_bot_is_refused(server, ann):
    thread = server.discord.thread(server.channel, ann, private=True, with_bot=False)
    voice = server.guild.create_voice_channel("table")
    server.discord.deny(voice, "connect")
    for channel, reason in ((thread, "private"), (voice, "Connect")):
        for result in (
            await ann.slash(channel, "quiz", mode="race"),
            await ann.slash(channel, "quiz-daily", post=True),
            await ann.slash(server.channel, "quiz-daily", channel=channel),
        ):
            assert result.ephemeral and reason in text_of(result)
    assert await read(server, records.servers_with_data) == set()


async def test_a_channel_that_closes_later_costs_no_refused_calls(server, ann):
    channel = server.guild.create_text_channel("daily")
    await ann.slash(server.channel, "quiz-daily", post=True, channel=channel)
    server.discord.deny(channel, "view_channel")
    await server.env.advance_time(3 * DAY)
    assert server.discord.refused == []
    server.discord.allow(channel, "view_channel")
    await server.env.advance_time(DAY)
    assert controls_of(channel.last_message, "answer:")


async def test_the_daily_quiz_has_the_servers_own_level_and_hour(server, ann):
    await ann.slash(server.channel, "quiz-daily", post=True)
    await answer(server, ann, right=True)
    await ann.slash(server.channel, "quiz-daily", level="beginner", hour=9, timezone="taipei")
    one_utc = (now() - 3600) // DAY * DAY + DAY + 3600
    for days in (2, 3):
        await server.env.advance_time(one_utc - now() + 1)
        message = server.channel.history(viewer=server.member(f"v{days}"))[-1]
        asked = await asked_in(server, message)
        one_utc += DAY
        assert "Beginner" in text_of(message) and asked.closes_at == one_utc
        assert f"in a row: {days}" in text_of(await answer(server, ann, right=True))
        (standing,) = await read(server, records.daily_board, server.guild.id, now())
        assert standing.streak == days
    refused = await ann.slash(server.channel, "quiz-daily", timezone="Atlantis")
    assert "Atlantis" in text_of(refused)


def test_a_day_keeps_its_hour_when_the_clocks_change():
    london = DailySettings(hour=9, zone="Europe/London")
    begins, ends = day_around(datetime(2026, 3, 28, 12, tzinfo=UTC).timestamp(), london)
    assert (begins % DAY, ends - begins) == (9 * 3600, 23 * 3600)
