"""Stepping through one's own decisions in a finished game, with the computer's opinion of them."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot import render, worker
from bot.errors import RefusalError
from bot.games import records
from bot.riichi.game.playback import Playback
from bot.riichi.game.retrace import retrace
from bot.riichi.players import Lapse
from bot.text import Words
from bot.text import game as words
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
from cogs.games.layout import ending_picture
from cogs.games.past_games import embed_of, hand_options, names_from, open_game
from cogs.games.replay import replay_button

Opinions: TypeAlias = Mapping[int, tuple[Lapse, ...]]
"""A seat's worst decisions, by the number of the hand."""

_MARK = "🔍"
_GAMES_KEPT = 256


def review_button(say: Words, game_id: int) -> discord.ui.Button[Any]:
    """Opens the review privately, from any message."""
    return button(say("review-open"), "review-game", game_id)


def hand_menu(
    say: Words,
    record: records.Record,
    seat: int,
    opinions: Opinions | None = None,
    shown: int | None = None,
) -> list[discord.ui.Select[Any]]:
    """With `opinions` it is the review's own menu, which marks the hands that hold mistakes."""
    hands, found = record.finished_hands(), opinions or {}
    options = hand_options(
        say, hands, shown, lambda n: _remark(say, hands[n], seat, found.get(n, ()))
    )
    for option in options:
        if option.description and found.get(int(option.value)):
            option.emoji = _MARK
    name = custom_id("review-hand", record.game.id, opinions is not None)
    return menu(name, say("review-choose"), options, 2)


def _remark(say: Words, hand: records.PastHand, seat: int, lapses: tuple[Lapse, ...]) -> str:
    change = hand.changes[seat]
    return dotted(
        f"{change:+,}" if change else "",
        say("review-mistakes", count=len(lapses)) if lapses else "",
    )


class Reviews(commands.Cog):
    def __init__(self) -> None:
        self._kept: dict[tuple[int, int], dict[int, tuple[Lapse, ...]]] = {}
        """By game and seat, the most recently read last."""
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """A server's reviews wait here, since the worker would refuse a long line of them."""

    @control("review-game")
    async def open(self, interaction: Interaction, game: int) -> None:
        await self._show(interaction, game, None, 0, in_place=False)

    @control("review-hand")
    async def choose_hand(self, interaction: Interaction, game: int, in_place: bool) -> None:
        await self._show(interaction, game, int(selected(interaction)[0]), 0, in_place=in_place)

    @control("review")
    async def go_to(
        self, interaction: Interaction, game: int, hand: int, step: int, _: str
    ) -> None:
        """The last field only keeps apart two buttons that lead to the same step."""
        await self._show(interaction, game, hand, step, in_place=True)

    async def _show(
        self, interaction: Interaction, game: int, hand: int | None, step: int, *, in_place: bool
    ) -> None:
        record, audience = await open_game(interaction, game), await audience_for(interaction)
        seat, hands = record.game.number_of(interaction.user.id), record.finished_hands()
        if seat is None:
            raise RefusalError("review-not-yours")
        records.require_hand(hands, hand or 0)
        opinions = self._kept[game, seat] = self._kept.pop((game, seat), {})
        if len(self._kept) > _GAMES_KEPT:
            del self._kept[next(iter(self._kept))]
        await acknowledge(interaction, in_place=in_place)
        if len(opinions) < len(hands):
            turn = self._turns.setdefault(record.game.owner, asyncio.Lock())
            for number in hands:
                # A hand at a time, so that a long game holds nobody else's review up.
                async with turn:
                    if number not in opinions:
                        opinions[number] = await record.opinion(number, seat)
        if hand is None:
            reply = _overview(audience.say, record, seat, opinions)
        else:
            place = audience, record, hand, seat, opinions, step
            reply = await worker.ANSWERS.run(record.game.owner, _page, *place)
        await (edit(interaction, reply) if in_place else send(interaction, reply, private=True))


def _reply(
    say: Words,
    sections: list[words.Section],
    picture: Picture | None,
    controls: list[discord.ui.Item[Any]],
) -> Reply:
    embed = embed_of(sections).set_footer(text=say("advice-opinion"))
    return Reply(picture=picture, embeds=[embed], controls=controls)


def _overview(say: Words, record: records.Record, seat: int, opinions: Opinions) -> Reply:
    lines = [
        dotted(words.round_name(say, hand.header), _remark(say, hand, seat, ()))
        + f" {_MARK}" * len(opinions[number])
        for number, hand in record.finished_hands().items()
    ]
    total = say("review-mistakes", count=sum(map(len, opinions.values())))
    title = say("review-overview", game=str(record.game.id))
    section = words.Section(title, [*lines, "", f"{_MARK} {total}"])
    return _reply(say, [section], None, [*hand_menu(say, record, seat, opinions)])


def _page(
    audience: Audience, record: records.Record, hand: int, seat: int, opinions: Opinions, step: int
) -> Reply:
    return _Review(audience, record, hand, seat, opinions).page(step)


class _Review:
    """A page for each of a seat's decisions in a hand, and a last one for how the hand ended."""

    def __init__(
        self, audience: Audience, record: records.Record, hand: int, seat: int, opinions: Opinions
    ) -> None:
        self._reader, self._say = audience, audience.say
        self._record, self._hand, self._seat = record, hand, seat
        self._names = names_from(audience.say, record.game, seat)
        events = record.hands[hand].read_events()
        self._steps = retrace(events, record.game.rules, seat).steps
        self._playback = Playback(events, record.game.rules)
        self._opinions = opinions
        self._lapses = {lapse.index: lapse for lapse in opinions[hand]}

    def page(self, at: int) -> Reply:
        at = max(0, min(at, len(self._steps)))
        is_end = at == len(self._steps)
        sections, picture = self._ending() if is_end else self._decision(at)
        sections.append(words.verdict(self._say, self._lapses.values()))
        return _reply(self._say, sections, picture, self._controls(at))

    def _decision(self, at: int) -> tuple[list[words.Section], Picture | None]:
        say, names, audience = self._say, self._names, self._reader
        view, action, _ = self._steps[at]
        lapse = self._lapses.get(at)
        if audience.pictures:
            better = lapse and lapse.better.action.tile
            marked = [better] if better else []
            png = render.turn_picture(view, index=audience.tile_index, highlighted=marked)
            picture = Picture(png, words.turn_alt(say, view))
            lines = words.seat_lines(say, view, names)
        else:
            picture = None
            lines = [
                words.dora_line(say, view.table),
                *words.table_lines(say, view, names),
                words.hand_line(say, view),
            ]
        lines += ["", *words.recent_moves(say, view, names)]
        if view.drawn:
            lines.append(say("review-drew", tile=view.drawn))
        if not lapse:
            lines.append(say("review-played", move=words.action_in_full(say, action)))
        step = say("review-step", step=at + 1, steps=len(self._steps))
        sections = [words.Section(dotted(words.header_line(say, view.table), step), lines)]
        if lapse:
            sections.append(words.second_opinion(say, lapse, names))
        return sections, picture

    def _ending(self) -> tuple[list[words.Section], Picture | None]:
        view = self._playback.views(-1)[self._seat]
        return words.ending(self._say, view, self._names), ending_picture(self._reader, view)

    def _controls(self, at: int) -> list[discord.ui.Item[Any]]:
        say, game, last = self._say, self._record.game.id, len(self._steps)
        ways = {"first": 0, "back": max(at - 1, 0), "next": min(at + 1, last), "last": last}
        position = self._playback.after(self._steps[at].known) if at < last else self._playback.last

        def step(label: str, to: int, way: str, **look: Any) -> discord.ui.Button[Any]:
            return button(label, "review", game, self._hand, to, way, disabled=to == at, **look)

        lapse = partial(step, way="lapse", style=discord.ButtonStyle.primary, emoji=_MARK, row=1)
        controls = [
            *(step(say(f"review-{way}"), to, way, row=0) for way, to in ways.items()),
            replay_button(say, game, self._hand, position),
            *(lapse(say("review-move", step=to + 1), to) for to in self._lapses),
            *hand_menu(say, self._record, self._seat, self._opinions, self._hand),
        ]
        return [*unwrapped(controls)]
