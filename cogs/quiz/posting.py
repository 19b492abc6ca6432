"""What happens with nobody tapping: questions close, and the outbox is told what is due."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from bot.quiz import answers, daily
from bot.quiz.questions.rounds import DAY, Mode
from bot.quiz.rounds import RACE_SECONDS
from bot.quiz.store import posts as quiz_posts
from bot.quiz.store import rounds as quiz
from bot.quiz.store.posts import Post
from bot.quiz.store.rounds import Asked
from bot.settings import Settings
from bot.store import Database
from bot.text import Locale, Words
from cogs.common import Audience
from cogs.common.alarm import Alarm, now
from cogs.common.outbox import Outbox
from cogs.quiz import messages

_IDLE_ROUND_DAYS = 30


class QuizPoster:
    """Deadlines live in the database. Races have their own alarm, so midnight cannot delay one."""

    def __init__(self, db: Database, settings: Settings, outbox: Outbox) -> None:
        self._settings = settings
        self._db = db
        self._outbox = outbox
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

    async def remember(
        self, message_id: int, channel_id: int, asked: Asked, audience: Audience
    ) -> None:
        """Note which question a message shows, and how it was written."""
        style = audience.say.locale, audience.tile_index, audience.pictures
        post = Post(message_id, channel_id, asked.id, *style, awaits_reveal=asked.round.mode.shared)
        async with self._db.transaction() as tx:
            await quiz_posts.save_post(tx, post)

    async def _run_races(self) -> float:
        return await self._close(Mode.RACE)

    async def _run_days(self) -> float:
        deadline, moment = await self._close(Mode.DAILY), now()
        async with self._db.transaction() as tx:
            await quiz.delete_idle_rounds(tx, before=moment - _IDLE_ROUND_DAYS * DAY)
            channels = await quiz_posts.daily_channels(tx)
        for channel in channels:
            if channel.due_at <= moment:
                self._outbox.serve(_QuizLane(self._post_daily, channel.guild_id, is_urgent=False))
        return min(moment + DAY, deadline, *(c.due_at for c in channels if c.due_at > moment))

    async def _close(self, mode: Mode) -> float:
        """Close what is overdue, and say when the next question is."""
        deadline = await answers.close_overdue(self._db, mode, now())
        async with self._db.reading() as tx:
            posts = await quiz_posts.posts_to_reveal(tx, mode)
        for post in posts:
            self._outbox.serve(_QuizLane(self._reveal, post.message_id, mode is Mode.RACE))
        return deadline

    async def _reveal(self, message_id: int) -> None:
        """If the channel refuses, the message's own buttons can still show the answer."""
        async with self._db.reading() as tx:
            post = await quiz_posts.post(tx, message_id)
            asked = await quiz.question(tx, post.question_id) if post else None
        if post and asked and post.awaits_reveal:
            audience = self._fitted(audience_of(post, asked), post.channel_id)
            reply = await messages.revealed(self._db, asked, audience)
            await self._outbox.rewrite(post.channel_id, message_id, reply)
            async with self._db.transaction() as tx:
                await quiz_posts.mark_revealed(tx, message_id)

    async def _post_daily(self, guild_id: int) -> None:
        """A channel that refuses is left alone until the next day."""
        async with self._db.reading() as tx:
            target = await quiz_posts.daily_channel(tx, guild_id)
        if target is None or target.due_at > now():
            return
        asked = await daily.todays(self._db, guild_id, now())
        audience = await self._settings.audience(
            user_id=None, guild_id=guild_id, discord_locale=target.locale
        )
        reply = await messages.asking(asked, self._fitted(audience, target.channel_id))
        if sent := await self._outbox.post(target.channel_id, reply, asked.id, target.due_at):
            await self.remember(sent, target.channel_id, asked, audience)
        async with self._db.transaction() as tx:
            due_at = await daily.note_posted(tx, target, now())
        self.wake_at(Mode.DAILY, due_at)

    def _fitted(self, audience: Audience, channel_id: int) -> Audience:
        may_attach = self._outbox.may_post(channel_id, files=True)
        return audience if may_attach else replace(audience, pictures=False)


@dataclass(frozen=True)
class _QuizLane:
    """One message to reveal, or one server's daily post."""

    send: Callable[[int], Awaitable[None]] = field(repr=False)
    subject_id: int
    is_urgent: bool

    async def deliver(self) -> None:
        await self.send(self.subject_id)


def audience_of(post: Post, asked: Asked) -> Audience:
    say = Words(Locale(post.locale))
    return Audience(say, bool(post.tile_index), bool(post.pictures), asked.round.choice)
