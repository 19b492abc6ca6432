"""What happens with nobody tapping: questions close, and the daily quiz is posted."""

import asyncio
import logging
import math
from collections.abc import Awaitable

import aiohttp
import discord

from bot.practice import answers, daily
from bot.practice.rounds import RACE_SECONDS
from bot.riichi.quiz.rounds import DAY, Mode
from bot.store import quiz, quiz_posts
from bot.store.quiz_posts import DailyChannel, Post
from cogs.common import Bot, load_reader
from cogs.common.alarm import RETRY_SECONDS, Alarm, now
from cogs.quiz import messages
from cogs.quiz.posts import reader_of, remember

log = logging.getLogger(__name__)

_IDLE_ROUND_DAYS = 30


class Clock:
    """Deadlines live in the database. Races have their own alarm, so midnight cannot delay one."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._db = bot.db
        self._alarms = {Mode.RACE: Alarm(self._run_races), Mode.DAILY: Alarm(self._run_days)}

    async def start(self) -> None:
        """Nobody could answer while the bot was down, so open races get their time back."""
        async with self._db.transaction() as tx:
            await quiz.extend_races(tx, now() + RACE_SECONDS)
            for asked in await quiz.questions_without_open_hands(tx):
                await quiz.add_open_hand(tx, asked)
        for alarm in self._alarms.values():
            alarm.wake_at(now())

    async def stop(self) -> None:
        for alarm in self._alarms.values():
            await alarm.stop()

    def wake_at(self, mode: Mode, when: float) -> None:
        self._alarms[mode].wake_at(when)

    async def _run_races(self) -> float:
        deadline = await answers.close_overdue(self._db, Mode.RACE, now())
        async with self._db.reading() as tx:
            posts = await quiz_posts.posts_to_reveal(tx, Mode.RACE)
        return min([deadline, *await asyncio.gather(*map(self._reveal, posts))])

    async def _run_days(self) -> float:
        """One message at a time: every server's day ends at the same moment."""
        due = [now() + DAY, await answers.close_overdue(self._db, Mode.DAILY, now())]
        async with self._db.transaction() as tx:
            await quiz.delete_idle_rounds(tx, before=now() - _IDLE_ROUND_DAYS * DAY)
            posts = await quiz_posts.posts_to_reveal(tx, Mode.DAILY)
            channels = await quiz_posts.daily_channels(tx)
        due += [await self._reveal(post) for post in posts]
        due += [await self._post_daily(channel) for channel in channels]
        return min(due)

    async def _reveal(self, post: Post) -> float:
        """Show the answer on a message, and return when to try again."""
        async with self._db.reading() as tx:
            asked = await quiz.question(tx, post.question_id)
        if asked is None:
            return math.inf
        reply = await messages.revealed(self._db, asked, reader_of(post, asked))
        channel = self._bot.get_partial_messageable(post.channel_id)
        await self._bot.pacer.turn(urgent=asked.round.mode is Mode.RACE)
        if not await _settled(channel.get_partial_message(post.message_id).edit(**reply.to_edit())):
            return now() + RETRY_SECONDS
        async with self._db.transaction() as tx:
            await quiz_posts.mark_revealed(tx, post.message_id)
        return math.inf

    async def _post_daily(self, target: DailyChannel) -> float:
        """Post today's hand if it is due, and return when the next post is."""
        if target.due_at > now():
            return target.due_at
        asked = await daily.todays(self._db, target.guild_id, now())
        reader = await load_reader(
            self._db, user_id=None, guild_id=target.guild_id, discord_locale=target.locale
        )

        async def send() -> None:
            reply = await messages.asking(asked, reader)
            channel = self._bot.get_partial_messageable(target.channel_id)
            await self._bot.pacer.turn(urgent=False)
            message = await channel.send(**reply.to_send(), nonce=f"quiz-{asked.id}")
            await remember(self._db, message.id, target.channel_id, asked, reader)

        if not await _settled(send()) or asked.closes_at is None:
            return now() + RETRY_SECONDS
        async with self._db.transaction() as tx:
            await quiz_posts.postpone_daily(tx, target.guild_id, asked.closes_at)
        return asked.closes_at


async def _settled(call: Awaitable[object]) -> bool:
    """Whether Discord did it or refused for good, so that there is no point in trying again."""
    try:
        await call
    except discord.HTTPException as error:
        log.warning("A quiz message was not delivered: %s (%s)", error.status, error.code)
        return error.status < 500 and error.status != 429
    except (aiohttp.ClientError, OSError) as error:
        log.warning("A quiz message was not delivered: %s", type(error).__name__)
        return False
    return True
