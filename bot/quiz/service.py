"""The one way in to quizzes, for their own cogs and for other features."""

import asyncio
import math
import re
from collections.abc import Awaitable, Callable
from random import Random

from bot.errors import RefusalError
from bot.quiz import daily, marking
from bot.quiz.model import (
    DAY,
    LONGEST_ROUND,
    RACE_SECONDS,
    Accuracy,
    Asked,
    Daily,
    DailyChannel,
    Feedback,
    LineError,
    Mode,
    Outcome,
    Post,
    Round,
    Spoils,
    Tap,
)
from bot.quiz.questions.advice import advice, missed_by_group
from bot.quiz.questions.asking import deal_question, question_on
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import Topic, require_arising
from bot.quiz.standings import DailyStanding, RaceStanding, rank
from bot.quiz.store import posts, records, rounds
from bot.reading.hands import read_hand
from bot.riichi.hand import Hand
from bot.riichi.notation import write_hand
from bot.riichi.rules import Rules
from bot.store import Database, Tx, settings

_IDLE_ROUND_DAYS = 30
_LIST_MARK = re.compile(r"^\s*(?:\d{1,2}[.)]\s|\d{1,2}[．、）]|[-*•]\s)")


class Quizzes:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def start(self, new: Round, now: float) -> Asked:
        require_arising(new.skill, new.choice.rules)
        question = await self._deal(new, 1)
        async with self._db.transaction() as tx:
            return await _put(tx, await rounds.add_round(tx, new), 1, question, now)

    async def read_own_hands(
        self,
        typed: str,
        topic: Topic,
        rules: Rules,
        now: float,
        is_in_play: Callable[[Hand], Awaitable[bool]],
    ) -> tuple[str, ...]:
        """One hand a line, in canonical notation. A bad line raises `LineError`."""
        lines = [
            (number, line) for number, line in enumerate(typed.splitlines(), 1) if line.strip()
        ]
        if not 0 < len(lines) <= LONGEST_ROUND:
            raise RefusalError("quiz-hands-count", most=LONGEST_ROUND, count=len(lines))
        hands = []
        for number, line in lines:
            try:
                hand = read_hand(_LIST_MARK.sub("", line), rules)
                if await is_in_play(hand):
                    raise RefusalError("poll-secret")
                # Revealing it would answer that question, as scoring it would.
                async with self._db.reading() as tx:
                    if await rounds.open_questions_on(tx, hand, now):
                        raise RefusalError("quiz-hand-is-open")
                question_on(Random(), topic, hand, rules)
            except RefusalError as cause:
                raise LineError(number, cause) from cause
            hands.append(write_hand(hand))
        return tuple(hands)

    async def current(self, question_id: int, user_id: int) -> Asked:
        """Where the round that holds this question now stands, for someone who may move it on."""
        async with self._db.reading() as tx:
            asked = await rounds.load(tx, question_id)
            latest = await rounds.latest_question(tx, asked.round.id) or asked
            if latest.round.mode is not Mode.RACE:
                latest.require_owner(user_id)
            elif latest.round.owner_id != user_id:
                answers = await rounds.answers_so_far(tx, latest)
                if all(answer.user_id != user_id for answer in answers):
                    raise RefusalError("quiz-not-racing")
        return latest

    async def advance(self, latest: Asked, now: float) -> Asked | None:
        """The next question. None if this is open or the last, or another tap came first."""
        if not latest.closed or latest.is_last:
            return None
        question = await self._deal(latest.round, latest.number + 1)
        async with self._db.transaction() as tx:
            still = await rounds.latest_question(tx, latest.round.id)
            if still is None or still.id != latest.id:
                return None
            return await _put(tx, latest.round, latest.number + 1, question, now)

    async def answer(self, tap: Tap, now: float) -> Asked:
        """Record an answer to a question or to its next step. Returns the question as it stands."""
        async with self._db.transaction() as tx:
            return await marking.take(tx, tap, now)

    async def feedback(self, question_id: int, user_id: int) -> Feedback:
        """Refused while the question is open, except to someone who has had their daily try."""
        async with self._db.reading() as tx:
            asked = await rounds.load(tx, question_id)
            own = [
                each for each in await rounds.answers_so_far(tx, asked) if each.user_id == user_id
            ]
            made = await rounds.answer_of(tx, asked.id, user_id)
            had_try = asked.round.mode is Mode.DAILY and await rounds.has_tried(
                tx, asked.id, user_id
            )
            if not asked.closed and not had_try:
                raise RefusalError("quiz-answer-first")
            learner = await records.learner(tx, user_id)
            missed = await rounds.missed_in(tx, asked.round.id, user_id) if asked.is_last else None
            streak = None
            if made and asked.day is not None:
                streak = await records.streak_on(tx, asked.round.guild_id, user_id, asked.day)
        causes = (
            learner.diagnose(asked.question, made.given, after_steps=bool(asked.steps))
            if made
            else []
        )
        advised = await asyncio.to_thread(advice, learner, missed) if missed else None
        return Feedback(asked, made, causes, own, advised, streak)

    async def reveal(self, question_id: int, user_id: int, now: float) -> Asked:
        """Close a race's question: early for whoever began the race, and on time for anyone."""
        async with self._db.transaction() as tx:
            asked = await rounds.load(tx, question_id)
            is_host = asked.round.mode is Mode.RACE and asked.round.owner_id == user_id
            if not is_host and not asked.is_over(now):
                raise RefusalError("quiz-not-host")
            return await marking.close(tx, asked)

    async def close_overdue(self, mode: Mode, now: float) -> float:
        """Close the questions whose time is up, and say when the next one's is."""
        async with self._db.reading() as tx:
            deadlines = await rounds.deadlines(tx, mode)
        for question_id, deadline in deadlines.items():
            if deadline <= now:
                async with self._db.transaction() as tx:
                    if asked := await rounds.question(tx, question_id):
                        await marking.close(tx, asked)
        return min(
            (deadline for deadline in deadlines.values() if deadline > now), default=math.inf
        )

    async def outcome(self, asked: Asked) -> Outcome:
        async with self._db.reading() as tx:
            answers = await rounds.answers_to(tx, asked.id)
            if asked.round.guild_id and asked.closes_at and asked.round.mode is Mode.DAILY:
                end, took_part = asked.closes_at, {each.user_id for each in answers}
                board = await records.daily_board(tx, asked.round.guild_id, end, until=end)
                return Outcome(answers, [each for each in board if each.user_id in took_part], [])
            standings = rank(await rounds.answers_so_far(tx, asked))
            papers = await rounds.papers_in(tx, asked.round.id) if asked.is_last else []
        return Outcome(answers, standings, await asyncio.to_thread(missed_by_group, papers))

    async def extend_races(self, now: float) -> None:
        """Nobody could answer while the bot was down, so open races get their time back."""
        async with self._db.transaction() as tx:
            await rounds.extend_races(tx, now + RACE_SECONDS)

    async def delete_idle_rounds(self, now: float) -> None:
        async with self._db.transaction() as tx:
            await rounds.delete_idle_rounds(tx, before=now - _IDLE_ROUND_DAYS * DAY)

    async def todays(self, guild_id: int, now: float) -> Asked:
        """Today's question, dealt when it is first wanted. It closes at the server's hour."""
        async with self._db.reading() as tx:
            if asked := await daily.still_open(tx, guild_id, now):
                return asked
            choice = (await settings.server_settings(tx, guild_id)).choice
            level = (await posts.daily_settings(tx, guild_id)).level
        new = Round(Mode.DAILY, Topic.FU, level, 1, None, guild_id, choice)
        question = await self._deal(new, 1)
        async with self._db.transaction() as tx:
            if asked := await daily.still_open(tx, guild_id, now):
                return asked
            chosen = await posts.daily_settings(tx, guild_id)
            last = await rounds.latest_daily(tx, guild_id)
            day = daily.day_after(last, daily.day_around(now, chosen)[0])
            ends = daily.next_end(last, now, chosen)
            asked = Asked(await rounds.add_round(tx, new), 1, question, now, ends, day)
            return await rounds.add_question(tx, asked)

    async def change_daily(
        self, guild_id: int, change: Callable[[Daily], Daily], now: float
    ) -> tuple[Daily, float]:
        """Also gives when today's hand closes: at a new hour, or by the server's present zone."""
        async with self._db.transaction() as tx:
            old = await posts.daily_settings(tx, guild_id)
            chosen, channel = change(Daily(old, await posts.daily_channel(tx, guild_id)))
            await posts.save_daily_settings(tx, guild_id, chosen)
            asked = await daily.still_open(tx, guild_id, now)
            if asked and asked.closes_at:
                ends = daily.end_near(
                    asked.closes_at if chosen.hour == old.hour else now, now, chosen
                )
                await rounds.move_deadline(tx, asked.id, ends)
            else:
                ends = daily.next_end(await rounds.latest_daily(tx, guild_id), now, chosen)
            if channel is None:
                await posts.delete_daily_channel(tx, guild_id)
            else:
                due_at = ends if channel.due_at > now else channel.due_at
                await posts.save_daily_channel(tx, channel._replace(due_at=due_at))
        return Daily(chosen, channel), ends

    async def daily_channel(self, guild_id: int) -> DailyChannel | None:
        async with self._db.reading() as tx:
            return await posts.daily_channel(tx, guild_id)

    async def daily_channels(self) -> list[DailyChannel]:
        async with self._db.reading() as tx:
            return await posts.daily_channels(tx)

    async def note_daily_posted(self, channel: DailyChannel, now: float) -> float:
        """Returns when the next post is due. A channel chosen meanwhile is left as it is."""
        async with self._db.transaction() as tx:
            asked = await daily.still_open(tx, channel.guild_id, now)
            due_at = asked.closes_at if asked and asked.closes_at else now
            if await posts.daily_channel(tx, channel.guild_id) == channel:
                await posts.save_daily_channel(tx, channel._replace(due_at=due_at))
        return due_at

    async def note_post(self, post: Post) -> None:
        async with self._db.transaction() as tx:
            await posts.save_post(tx, post)

    async def note_revealed(self, message_id: int) -> None:
        async with self._db.transaction() as tx:
            await posts.mark_revealed(tx, message_id)

    async def shown_in(self, message_id: int) -> tuple[Post, Asked] | None:
        async with self._db.reading() as tx:
            post = await posts.post(tx, message_id)
            asked = await rounds.question(tx, post.question_id) if post else None
        return (post, asked) if post and asked else None

    async def messages_to_reveal(self, mode: Mode) -> list[int]:
        async with self._db.reading() as tx:
            return await posts.messages_to_reveal(tx, mode)

    async def is_open_question(self, message_id: int) -> bool:
        """Whether a message shows a question that can still be answered."""
        shown = await self.shown_in(message_id)
        return shown is not None and not shown[1].closed

    async def spoils(self, hand: Hand, user_id: int, now: float) -> Spoils:
        """Any hand that shares thirteen tiles with an open question counts, however it was won.

        So does every server's question: Discord does not tell us which servers a person is in.
        """
        async with self._db.reading() as tx:
            questions = await rounds.open_questions_on(tx, hand, now)
            for asked in questions:
                is_theirs = asked.round.hands and asked.round.owner_id == user_id
                if not is_theirs and not await rounds.has_tried(tx, asked.id, user_id):
                    return Spoils.ASKER
        return Spoils.OTHERS if questions else Spoils.NOBODY

    async def accuracy(self, user_id: int, guild_id: int | None = None) -> list[Accuracy]:
        async with self._db.reading() as tx:
            return await records.accuracy_by_skill(tx, user_id, guild_id)

    async def race_board(
        self, guild_id: int, since: float | None = None, until: float | None = None
    ) -> list[RaceStanding]:
        async with self._db.reading() as tx:
            return await records.race_board(tx, guild_id, since, until)

    async def daily_board(
        self, guild_id: int, now: float, since: float | None = None, until: float | None = None
    ) -> list[DailyStanding]:
        async with self._db.reading() as tx:
            return await records.daily_board(tx, guild_id, now, since, until)

    async def _deal(self, its: Round, number: int) -> Question:
        """Suited to the round's owner, unless a whole channel is to answer it."""
        rules = its.choice.rules
        if its.hands:
            return question_on(Random(), its.topic, read_hand(its.hands[number - 1], rules), rules)
        asking = Random(), its.topic, its.level, rules, its.skill
        if its.owner_id is None or its.mode.shared:
            return await asyncio.to_thread(deal_question, *asking)
        async with self._db.reading() as tx:
            learner = await records.learner(tx, its.owner_id)
        return await asyncio.to_thread(learner.next_question, *asking)


async def _put(tx: Tx, its_round: Round, number: int, question: Question, now: float) -> Asked:
    closes_at = now + RACE_SECONDS if its_round.mode is Mode.RACE else None
    return await rounds.add_question(tx, Asked(its_round, number, question, now, closes_at))
