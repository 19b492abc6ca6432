"""A finished game's review: its summary, and each of one's own decisions beside the best."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot import render, worker
from bot.errors import RefusalError
from bot.games import records
from bot.quiz.puzzles.service import Puzzles
from bot.riichi.game.playback import Playback
from bot.riichi.players import Choice
from bot.riichi.puzzles.puzzle import played_at
from bot.riichi.review import GameReview, Grade, HandReview, Mistake, Moment, moments
from bot.text import Words
from bot.text import game as words
from bot.text.game import review as told
from bot.text.game.rows import dotted
from cogs.common import (
    Audience,
    Interaction,
    Picture,
    Reply,
    acknowledge,
    audience_for,
    button,
    control,
    custom_id,
    edit,
    selected,
    send,
)
from cogs.common.button_rows import unwrapped
from cogs.common.fitting import menu
from cogs.common.positions import ask_channel
from cogs.games.layout import ending_picture
from cogs.games.past_games import embed_of, hand_options, names_from, open_game
from cogs.games.replay import replay_button

_GAMES_KEPT = 64


def review_button(say: Words, game_id: int) -> discord.ui.Button[Any]:
    """Opens the review privately, from any message."""
    return button(say("review-open"), "review-game", game_id)


def hand_menu(
    say: Words,
    record: records.Record,
    seat: int,
    review: GameReview | None = None,
    shown: int | None = None,
) -> list[discord.ui.Select[Any]]:
    """With a `review` it is the review's own menu, which marks the hands that hold mistakes."""
    hands, judged = record.finished_hands(), review.hands if review else {}
    mistakes = {number: len(hand.mistakes) for number, hand in judged.items()}
    options = hand_options(
        say, hands, shown, lambda n: _remark(say, hands[n].changes[seat], mistakes.get(n, 0))
    )
    for option in options:
        if option.description and mistakes.get(int(option.value)):
            option.emoji = told.MISTAKE_MARK
    name = custom_id("review-hand", record.game.id, review is not None)
    return menu(name, say("review-choose"), options, 2)


def _remark(say: Words, change: int, mistakes: int) -> str:
    return dotted(
        f"{change:+,}" if change else "", say("review-mistakes", count=mistakes) if mistakes else ""
    )


class Reviews(commands.Cog):
    def __init__(self, puzzles: Puzzles) -> None:
        self._puzzles = puzzles
        self._kept: dict[tuple[int, int], dict[int, HandReview]] = {}
        """By game and seat, the most recently read last."""
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """A server's reviews wait here, since the worker would refuse a long line of them."""

    @control("review-game")
    async def open(self, interaction: Interaction, game: int, in_place: bool = False) -> None:
        await self._show(interaction, game, None, 0, in_place=in_place)

    @control("review-hand")
    async def choose_hand(self, interaction: Interaction, game: int, in_place: bool) -> None:
        await self._show(interaction, game, int(selected(interaction)[0]), 0, in_place=in_place)

    @control("review")
    async def go_to(
        self, interaction: Interaction, game: int, hand: int, step: int, _: str
    ) -> None:
        """The last field only keeps apart two buttons that lead to the same step."""
        await self._show(interaction, game, hand, step, in_place=True)

    @control("review-ask")
    async def ask(self, interaction: Interaction, game: int, hand: int, step: int) -> None:
        record, seat = await _own_record(interaction, game, hand)
        if record.is_sealed:
            raise RefusalError("daily-sealed")
        weighing = partial(played_at, record.played(hand, seat), step)
        await ask_channel(interaction, self._puzzles, weighing)

    async def _show(
        self, interaction: Interaction, game: int, hand: int | None, step: int, *, in_place: bool
    ) -> None:
        record, seat = await _own_record(interaction, game, hand or 0)
        audience, hands = await audience_for(interaction), record.finished_hands()
        await acknowledge(interaction, in_place=in_place)
        review = await self._review(record, seat, hands if hand is None else [hand])
        reader, owner = (audience, record, seat, review), record.game.owner
        if hand is None:
            reply = await worker.ANSWERS.run(owner, _summary, *reader)
        else:
            may_ask = interaction.guild_id is not None and not record.is_sealed
            reply = await worker.ANSWERS.run(owner, _page, *reader, hand, step, may_ask)
        await (edit(interaction, reply) if in_place else send(interaction, reply, private=True))

    async def _review(self, record: records.Record, seat: int, needed: Iterable[int]) -> GameReview:
        """Of the hands that are needed, and any others that have been judged already."""
        key = record.game.id, seat
        judged = self._kept[key] = self._kept.pop(key, {})
        if len(self._kept) > _GAMES_KEPT:
            del self._kept[next(iter(self._kept))]
        turn = self._turns.setdefault(record.game.owner, asyncio.Lock())
        for number in [each for each in needed if each not in judged]:
            # A hand at a time, so that a long game holds nobody else's review up.
            async with turn:
                if number not in judged:
                    judged[number] = await record.review(number, seat)
        return GameReview(dict(sorted(judged.items())))


async def _own_record(interaction: Interaction, game: int, hand: int) -> tuple[records.Record, int]:
    """A stopped game in which this hand was finished, and the presser's seat in it."""
    record = await open_game(interaction, game)
    if (seat := record.game.number_of(interaction.user.id)) is None:
        raise RefusalError("review-not-yours")
    records.require_hand(record.finished_hands(), hand)
    return record, seat


def _reply(
    sections: list[words.Section],
    footer: str,
    picture: Picture | None,
    controls: list[discord.ui.Item[Any]],
) -> Reply:
    embed = embed_of(sections).set_footer(text=footer or None)
    return Reply(picture=picture, embeds=[embed], controls=unwrapped(controls))


def _mistake_button(label: str, game: int, mistake: Mistake, row: int) -> discord.ui.Button[Any]:
    style, place = discord.ButtonStyle.primary, (game, mistake.hand, mistake.step)
    return button(label, "review", *place, "mistake", style=style, emoji=told.MISTAKE_MARK, row=row)


def _summary(audience: Audience, record: records.Record, seat: int, review: GameReview) -> Reply:
    say, game = audience.say, record.game.id
    sections = told.summary(say, review, names_from(say, record.game, seat))
    losses, picture = told.losses(say, review), None
    if review.mistakes and audience.pictures:
        hands = review.hands.values()
        labels = [(hand.header.round, hand.header.number) for hand in hands]
        png = render.bars_picture([hand.lost for hand in hands], labels, index=audience.tile_index)
        picture = Picture(png, losses.text, "losses.png")
    elif review.mistakes:
        sections.append(losses)
    controls = [
        *(_mistake_button(f"{-each.verdict.loss:,}", game, each, 0) for each in review.costliest),
        *hand_menu(say, record, seat, review),
    ]
    title = dotted(say("play-game", game=str(game)), losses.title if picture else "")
    return replace(_reply(sections, say("advice-opinion"), picture, controls), content=title)


def _page(
    audience: Audience,
    record: records.Record,
    seat: int,
    review: GameReview,
    hand: int,
    step: int,
    may_ask: bool,
) -> Reply:
    return _Pages(audience, record, seat, review, hand).page(step, may_ask=may_ask)


class _Pages:
    """One for each of a seat's decisions in a hand, and a last one for how the hand ended."""

    def __init__(
        self, audience: Audience, record: records.Record, seat: int, review: GameReview, hand: int
    ) -> None:
        self._reader, self._say = audience, audience.say
        self._record, self._seat, self._review, self._hand = record, seat, review, hand
        self._names = names_from(audience.say, record.game, seat)
        played = record.played(hand, seat)
        self._steps = moments(played)
        self._playback = Playback(played.events, played.rules)

    def page(self, at: int, *, may_ask: bool) -> Reply:
        at = max(0, min(at, len(self._steps)))
        return self._ending() if at == len(self._steps) else self._decision(at, may_ask=may_ask)

    def _decision(self, at: int, *, may_ask: bool) -> Reply:
        say, moment = self._say, self._steps[at]
        verdict = self._review.hands[self._hand].verdicts.get(at)
        better = verdict.best if verdict and verdict.grade is Grade.MISTAKE else None
        picture, lines = self._table(moment, better)
        if moment.planned is not None:
            lines.append(say("review-planned"))
        if not verdict:
            message = "review-played" if moment.is_own else "review-not-chosen"
            lines.append(say(message, move=words.action_in_full(say, moment.action)))
        else:
            judged = told.verdict(say, verdict, self._names)
            lines += [""] * bool(lines) + judged.markdown.splitlines()
        hand = words.round_name(say, moment.view.table.header)
        title = dotted(hand, say("review-step", step=at + 1, steps=len(self._steps)))
        legend = say("review-legend") if verdict else ""
        controls = self._controls(at)
        if verdict and may_ask:
            place = self._record.game.id, self._hand, at
            controls.append(button(say("poll-ask"), "review-ask", *place, row=1))
        return _reply([words.Section(title, lines)], legend, picture, controls)

    def _table(self, moment: Moment, better: Choice | None) -> tuple[Picture | None, list[str]]:
        say, names, view, planned = self._say, self._names, moment.view, moment.planned or 0
        if not self._reader.pictures:
            return None, [
                dotted(
                    say("game-tiles-left", count=view.table.tiles_left),
                    words.dora_line(say, view.table),
                ),
                *words.table_lines(say, view, names, planned),
                *words.recent_moves(say, view, names),
                words.hand_line(say, view),
            ]
        marked = better.action.from_hand if better else ()
        index = self._reader.tile_index
        png = render.turn_picture(view, index=index, highlighted=marked, planned=planned)
        return Picture(png, words.turn_alt(say, view, planned)), []

    def _ending(self) -> Reply:
        view = self._playback.views(-1)[self._seat]
        sections = words.ending(self._say, view, self._names)
        picture = ending_picture(self._reader, view)
        return _reply(sections, "", picture, self._controls(len(self._steps)))

    def _controls(self, at: int) -> list[discord.ui.Item[Any]]:
        say, game, hand, last = self._say, self._record.game.id, self._hand, len(self._steps)
        ways = {"first": 0, "back": max(at - 1, 0), "next": min(at + 1, last), "last": last}
        position = self._playback.after(self._steps[at].known) if at < last else self._playback.last
        later = [each for each in self._review.mistakes if (each.hand, each.step) > (hand, at)]
        replay = replay_button(say, game, hand, position)
        replay.row = 1
        return [
            *(
                button(
                    say(f"review-{way}"), "review", game, hand, to, way, disabled=to == at, row=0
                )
                for way, to in ways.items()
            ),
            *(_mistake_button(say("review-next-mistake"), game, each, 1) for each in later[:1]),
            button(say("review-summary"), "review-game", game, True, row=1),
            replay,
            *hand_menu(say, self._record, self._seat, self._review, hand),
        ]
