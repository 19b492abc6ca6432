"""Stepping through a finished hand, with the computer's opinion of one's own decisions."""

import asyncio
from itertools import islice
from typing import Any

import discord
from discord.ext import commands

from bot import render
from bot.errors import RefusalError
from bot.riichi.game.retrace import retrace
from bot.riichi.players import review
from bot.tables import records
from bot.tables.names import escaped_names
from bot.text import Words
from bot.text import game as words
from cogs.common import (
    Bot,
    Interaction,
    Picture,
    Reader,
    Reply,
    button,
    control,
    custom_id,
    edit,
    reader_for,
    selected,
    send,
)
from cogs.common.replies import ACCENT

_MOST_OPTIONS = 25


def embed_of(sections: list[words.Section]) -> discord.Embed:
    """A triple ron, a table in words or aotenjou's numbers can be too long for a plain message."""
    text = "\n\n".join(section.markdown for section in sections)
    return discord.Embed(description=text, colour=ACCENT)


def hand_menu(
    say: Words, record: records.Record, seat: int, shown: int | None = None
) -> list[discord.ui.Select[Any]]:
    """In a long game, the page of hands that holds the one shown, and a way to each next page."""
    hands = record.finished_hands()
    per_page = _MOST_OPTIONS if len(hands) <= _MOST_OPTIONS else _MOST_OPTIONS - 2
    first = (shown or 0) // per_page * per_page
    options = [
        discord.SelectOption(
            label=words.round_name(say, header),
            description=f"{changes[seat]:+,}" if changes[seat] else None,
            value=str(number),
            default=number == shown,
        )
        for number, (header, changes) in islice(hands.items(), first, first + per_page)
    ]
    if first:
        options.insert(0, discord.SelectOption(label=say("review-earlier"), value=str(first - 1)))
    if first + per_page in hands:
        options.append(discord.SelectOption(label=say("review-later"), value=str(first + per_page)))
    menu: discord.ui.Select[Any] = discord.ui.Select(
        custom_id=custom_id("review-hand", record.game.id, shown is not None),
        placeholder=say("review-choose"),
        options=options,
        row=2,
    )
    return [menu] if options else []


class Reviews(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    @control("review-hand")
    async def choose_hand(self, interaction: Interaction, game: int, in_place: bool) -> None:
        reply = await self._page(interaction, game, int(selected(interaction)[0]), 0)
        await (edit(interaction, reply) if in_place else send(interaction, reply, private=True))

    @control("review")
    async def go_to(
        self, interaction: Interaction, game: int, hand: int, step: int, _: str
    ) -> None:
        """The last field only keeps apart two buttons that lead to the same step."""
        await edit(interaction, await self._page(interaction, game, hand, step))

    async def _page(self, interaction: Interaction, game: int, hand: int, step: int) -> Reply:
        user_id = interaction.user.id
        record = await records.open_record(
            self._bot.db, game, user_id=user_id, guild_id=interaction.guild_id
        )
        seat = record.seat_of(user_id)
        if seat is None:
            raise RefusalError("review-not-yours")
        if hand not in record.finished_hands():
            raise RefusalError("control-unknown")
        reader = await reader_for(interaction)
        return await asyncio.to_thread(lambda: _Review(reader, record, hand, seat).page(step))


class _Review:
    """A page for each of a seat's decisions in a hand, and a last one for how the hand ended."""

    def __init__(self, reader: Reader, record: records.Record, hand: int, seat: int) -> None:
        self._reader, self._say = reader, reader.say
        self._record, self._hand, self._seat = record, hand, seat
        self._names = escaped_names(reader.say, record.seats)
        self._events = record.hands[hand].read_events()
        self._steps, self._end = retrace(self._events, record.game.rules, seat)
        lapses = review((step.view, step.action) for step in self._steps)
        self._lapses = {lapse.index: lapse for lapse in lapses}

    def page(self, at: int) -> Reply:
        at = max(0, min(at, len(self._steps)))
        is_end = at == len(self._steps)
        sections, picture = self._ending() if is_end else self._decision(at)
        sections.append(words.verdict(self._say, self._lapses.values()))
        embed = embed_of(sections)
        embed.set_footer(text=self._say("advice-opinion"))
        return Reply(picture=picture, embeds=[embed], controls=self._controls(at))

    def _decision(self, at: int) -> tuple[list[words.Section], Picture | None]:
        say, names, reader = self._say, self._names, self._reader
        view, action, known = self._steps[at]
        lapse = self._lapses.get(at)
        if reader.pictures:
            better = lapse and lapse.better.action.tile
            marked = [better] if better else []
            png = render.turn_picture(view, index=reader.tile_index, highlighted=marked)
            picture = Picture(png, words.turn_alt(say, view))
            lines = words.seat_lines(say, view.table, names)
        else:
            picture = None
            lines = [
                words.dora_line(say, view.table),
                *words.table_lines(say, view.table, names),
                words.hand_line(say, view),
            ]
        lines += ["", *words.moves_since(say, self._events[:known], names, view.seat)]
        if view.drawn:
            lines.append(say("review-drew", tile=view.drawn))
        if not lapse:
            lines.append(say("review-played", move=words.action_in_full(say, action)))
        step = say("review-step", step=at + 1, steps=len(self._steps))
        sections = [words.Section(f"{words.header_line(say, view.table)} · {step}", lines)]
        if lapse:
            sections.append(words.second_opinion(say, lapse, names))
        return sections, picture

    def _ending(self) -> tuple[list[words.Section], Picture | None]:
        say, reader = self._say, self._reader
        sections = words.ending(say, self._events, self._names)
        if not reader.pictures:
            return sections, None
        png = render.table_picture(self._end, index=reader.tile_index, nearest=self._seat)
        return sections, Picture(png, words.table_alt(say, self._end))

    def _controls(self, at: int) -> list[discord.ui.Item[Any]]:
        say, last = self._say, len(self._steps)
        place = ("review", self._record.game.id, self._hand)
        ways = {"first": 0, "back": max(at - 1, 0), "next": min(at + 1, last), "last": last}
        return [
            *(
                button(say(f"review-{way}"), *place, to, way, row=0, disabled=to == at)
                for way, to in ways.items()
            ),
            *(
                button(
                    say("review-move", step=to + 1),
                    *place,
                    to,
                    "lapse",
                    style=discord.ButtonStyle.primary,
                    emoji="🔍",
                    row=1,
                    disabled=to == at,
                )
                for to in self._lapses
            ),
            *hand_menu(say, self._record, self._seat, self._hand),
        ]
