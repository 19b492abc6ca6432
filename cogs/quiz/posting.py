"""What happens with nobody tapping: questions close, and the outbox is told what is due."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial

from discord.ext import commands

from bot.games.daily.service import Daily
from bot.quiz.model import DAY, Asked, Mode, Post
from bot.quiz.service import Quizzes
from bot.settings import Settings
from bot.text import Locale, Words
from bot.text.daily import yesterdays_best
from cogs.common import Audience
from cogs.common.alarm import Alarm, now
from cogs.common.outbox import Outbox
from cogs.quiz import messages


class QuizPoster(commands.Cog):
    """Deadlines live in the database. Races have their own alarm, so midnight cannot delay one."""

    def __init__(self, quizzes: Quizzes, deals: Daily, settings: Settings, outbox: Outbox) -> None:
        self._quizzes = quizzes
        self._deals = deals
        self._settings = settings
        self._outbox = outbox
        close_races = partial(self._close, Mode.RACE)
        self._alarms = {Mode.RACE: Alarm(close_races), Mode.DAILY: Alarm(self._run_days)}

    async def cog_load(self) -> None:
        await self._quizzes.extend_races(now())
        for alarm in self._alarms.values():
            alarm.wake_at(now())

    async def cog_unload(self) -> None:
        for alarm in self._alarms.values():
            await alarm.stop()

    @commands.Cog.listener()
    async def on_zone_change(self, guild_id: int) -> None:
        await self._quizzes.change_daily(guild_id, lambda daily: daily, now())
        self.wake_at(Mode.DAILY, now())

    def wake_at(self, mode: Mode, when: float) -> None:
        self._alarms[mode].wake_at(when)

    async def remember(
        self, message_id: int, channel_id: int, asked: Asked, audience: Audience
    ) -> None:
        """Note which question a message shows, and how it was written."""
        style = audience.say.locale, audience.tile_index, audience.pictures
        post = Post(message_id, channel_id, asked.id, *style, awaits_reveal=asked.round.mode.shared)
        await self._quizzes.note_post(post)

    async def _run_days(self) -> float:
        deadline, moment = await self._close(Mode.DAILY), now()
        await self._quizzes.delete_idle_rounds(moment)
        channels = await self._quizzes.daily_channels()
        for channel in channels:
            if channel.due_at <= moment:
                self._outbox.serve(_QuizLane(self._post_daily, channel.guild_id, is_urgent=False))
        return min(moment + DAY, deadline, *(c.due_at for c in channels if c.due_at > moment))

    async def _close(self, mode: Mode) -> float:
        """Close what is overdue, and say when the next question is."""
        deadline = await self._quizzes.close_overdue(mode, now())
        for message_id in await self._quizzes.messages_to_reveal(mode):
            self._outbox.serve(_QuizLane(self._reveal, message_id, mode is Mode.RACE))
        return deadline

    async def _reveal(self, message_id: int) -> None:
        """If the channel refuses, the message's own buttons can still show the answer."""
        shown = await self._quizzes.shown_in(message_id)
        if shown and shown[0].awaits_reveal:
            post, asked = shown
            audience = self._fitted(audience_of(post, asked), post.channel_id)
            reply = await messages.revealed(asked, await self._quizzes.outcome(asked), audience)
            await self._outbox.rewrite(post.channel_id, message_id, reply)
            await self._quizzes.note_revealed(message_id)

    async def _post_daily(self, guild_id: int) -> None:
        """A channel that refuses is left alone until the next day."""
        target = await self._quizzes.daily_channel(guild_id)
        if target is None or target.due_at > now():
            return
        asked = await self._quizzes.todays(guild_id, now())
        audience = await self._settings.audience(
            user_id=None, guild_id=guild_id, discord_locale=target.locale
        )
        reply = await messages.asking(asked, self._fitted(audience, target.channel_id))
        if best := await self._deals.yesterdays_best(guild_id):
            line = yesterdays_best(audience.say, [each.name for each in best], best[0].points)
            reply = replace(reply, content=f"{line}\n\n{reply.content}")
        if sent := await self._outbox.post(target.channel_id, reply, asked.id, target.due_at):
            await self.remember(sent, target.channel_id, asked, audience)
        self.wake_at(Mode.DAILY, await self._quizzes.note_daily_posted(target, now()))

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
