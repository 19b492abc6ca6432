"""Stepping through finished hands: from one's own seat, and after the game with all face up."""

from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot import render, worker
from bot.errors import RefusalError
from bot.games import records
from bot.games.match import Place
from bot.riichi.game.perspective import wins
from bot.riichi.game.playback import Playback
from bot.text import Markup, Words, escape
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
from cogs.common.fitting import menu
from cogs.common.guards import require_writing
from cogs.common.limits import MOST_OPTIONS
from cogs.games.layout import ending_picture, title
from cogs.games.past_games import embed_of, fu_buttons, hand_options, names_from, open_game

_OPEN = "open"
_END = 999
"""Past the last position of any hand."""


def replay_button(say: Words, game_id: int, hand: int = 0, at: int = 0) -> discord.ui.Button[Any]:
    """Opens the replay privately, from any message."""
    return button(say("playback-open"), "replay", game_id, hand, at, _OPEN)


def play_button(label: str, game_id: int, hand: int) -> discord.ui.Button[Any]:
    return button(label, "play-hand", game_id, hand, style=discord.ButtonStyle.success)


async def show_replay(
    interaction: Interaction, game: int, hand: int, at: int, *, in_place: bool = False
) -> None:
    replayed, audience = await _load(interaction, game, hand), await audience_for(interaction)
    match, message = replayed.game, interaction.message
    seat = match.number_of(interaction.user.id)
    has_channel = bool(interaction.guild_id or match.terms.guild_id)
    may_post = seat is not None and has_channel and _is_free(replayed)
    # A page must never take the place of a message that others can read.
    in_place = in_place and message is not None and message.flags.ephemeral
    await acknowledge(interaction, in_place=in_place)
    reply = await worker.ANSWERS.run(match.owner, _page, audience, replayed, at, seat, may_post)
    await (edit(interaction, reply) if in_place else send(interaction, reply, private=True))


class Replays(commands.Cog):
    @control("replay")
    async def go_to(
        self, interaction: Interaction, game: int, hand: int, at: int, way: str
    ) -> None:
        """`way` also keeps apart two buttons that lead to the same position."""
        await show_replay(interaction, game, hand, at, in_place=way != _OPEN)

    @control("replay-hand")
    async def choose_hand(self, interaction: Interaction, game: int) -> None:
        await self.go_to(interaction, game, int(selected(interaction)[0]), 0, "")

    @control("replay-move")
    async def choose_move(self, interaction: Interaction, game: int, hand: int, way: str) -> None:
        await self.go_to(interaction, game, hand, int(selected(interaction)[0]), way)

    @control("replay-post")
    async def post(self, interaction: Interaction, game: int, hand: int, at: int) -> None:
        """To the channel where it is pressed or, from a DM, to the game's own."""
        record = await open_game(interaction, game)
        seat, terms = record.game.number_of(interaction.user.id), record.game.terms
        if seat is None:
            raise RefusalError("playback-not-yours")
        if record.is_sealed:
            raise RefusalError("daily-sealed")
        replayed = await _load(interaction, game, hand)
        if interaction.guild_id:
            require_writing(interaction.channel, interaction.permissions)
        await interaction.response.defer(ephemeral=not interaction.guild_id, thinking=True)
        guild_id = interaction.guild_id or terms.guild_id
        locale = interaction.guild_locale.value if interaction.guild_locale else terms.locale
        audience = await interaction.client.settings.audience(
            user_id=None, guild_id=guild_id, discord_locale=locale
        )
        reply = await worker.ANSWERS.run(record.game.owner, _post, audience, replayed, at, seat)
        if guild_id != terms.guild_id:
            reply = replace(reply, controls=())  # Nobody there could open it.
        if interaction.guild_id:
            await send(interaction, reply)
        else:
            await self._post_from_dm(interaction, terms.place, reply)

    async def _post_from_dm(
        self, interaction: Interaction, place: Place | None, reply: Reply
    ) -> None:
        """Only for someone who could still write there themselves."""
        channel = place and interaction.client.get_channel(place.channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            raise RefusalError("playback-cannot-post")
        try:
            member = await channel.guild.fetch_member(interaction.user.id)
        except discord.NotFound:
            raise RefusalError("playback-cannot-post") from None
        require_writing(channel, channel.permissions_for(member))
        if not await interaction.client.outbox.post(channel.id, reply, interaction.id):
            raise RefusalError("playback-cannot-post")
        say = (await audience_for(interaction)).say
        done = say("playback-posted", channel=Markup(channel.mention))
        await send(interaction, Reply(done), private=True)


async def _load(interaction: Interaction, game: int, hand: int) -> records.Replayed:
    user_id, guild_id = interaction.user.id, interaction.guild_id
    return await interaction.client.games.records.replay(
        game, hand, user_id=user_id, guild_id=guild_id
    )


def _is_free(replayed: records.Replayed) -> bool:
    """Nobody is left from whom its tiles must be kept."""
    return replayed.only is None and not replayed.is_sealed


def _page(
    audience: Audience, replayed: records.Replayed, at: int, seat: int | None, may_post: bool
) -> Reply:
    return _Replay(audience, replayed, at, seat).page(may_post=may_post)


def _post(audience: Audience, replayed: records.Replayed, at: int, seat: int) -> Reply:
    return _Replay(audience, replayed, at, seat).post()


class _Replay:
    """One position, from behind the reader's seat or else the usual one."""

    def __init__(
        self, audience: Audience, replayed: records.Replayed, at: int, seat: int | None
    ) -> None:
        self._game, self._hands, self._hand, events, self._only, _ = replayed
        self._is_free = _is_free(replayed)
        self._reader, self._say, self._seat = audience, audience.say, self._game.usual_seat(seat)
        self._names = names_from(audience.say, self._game, self._seat)
        self._playback = Playback(events, self._game.rules)
        self._last = self._playback.last
        self._at = max(0, min(at, self._last))
        self._position = self._playback.positions[self._at]
        self._views = self._playback.views(self._at, self._only)
        self._own = next(view for view in self._views if view.seat == self._seat)

    def page(self, *, may_post: bool) -> Reply:
        controls = [*self._buttons(may_post=may_post), *self._menus()]
        return Reply(picture=self._picture(), embeds=[self._embed()], controls=controls)

    def post(self) -> Reply:
        say, game = self._say, self._game
        picture = ending_picture(self._reader, self._own) if wins(self._own) else self._picture()
        shared = say("playback-shared", name=escape(game.names(say)[self._seat]))
        controls = [replay_button(say, game.id, self._hand, self._at)]
        return Reply(f"-# {shared}", picture, controls, [self._embed()])

    def _picture(self) -> Picture | None:
        if not self._reader.pictures:
            return None
        png = render.replay_picture(
            self._views,
            index=self._reader.tile_index,
            nearest=self._seat,
            drawn=self._position.drawn,
        )
        return Picture(png, words.position_alt(self._say, self._views), "replay.png")

    def _embed(self) -> discord.Embed:
        say, names, table, turn = self._say, self._names, self._own.table, self._position.turn
        heading = dotted(
            title(say, self._game),
            words.round_name(say, table.header),
            say("playback-turn", turn=turn) if turn else "",
        )
        is_end = self._at == self._last
        # Where fouls are penalised, players are not told their waits during the game.
        told = () if self._only is not None and table.rules.fouls == "penalised" else self._views
        lines = [] if is_end else words.position_lines(say, self._position, told, names)
        if not self._reader.pictures:
            lines += ["", *words.open_hands(say, self._views, names), ""]
            lines += [words.dora_line(say, table), *words.table_lines(say, table, names)]
        elif not is_end:
            lines += ["", *words.seat_lines(say, table, names)]
        if self._only is not None:
            lines.append(f"-# {say('playback-own-seat')}")
        tell = words.brief_ending if self._reader.pictures else words.ending
        return embed_of([words.Section(heading, lines), *tell(say, table, names)])

    def _buttons(self, *, may_post: bool) -> list[discord.ui.Button[Any]]:
        say, game, hand, at = self._say, self._game.id, self._hand, self._at
        earlier = (hand, at - 1) if at else (hand - 1, _END)
        rows = [
            {
                "playback-turn-back": (hand, self._playback.turn_before(at)),
                "review-back": earlier,
                "review-next": (hand, at + 1) if at < self._last else (hand + 1, 0),
                "playback-turn-next": (hand, self._playback.turn_after(at)),
                "review-last": (hand, self._last),
            },
        ]
        if len(self._hands) > 1:
            rows.append({"playback-hand-back": (hand - 1, 0), "playback-hand-next": (hand + 1, 0)})
        buttons = [
            button(
                say(label),
                "replay",
                game,
                *to,
                f"{row}{column}",
                row=row,
                disabled=to == (hand, at) or to[0] not in self._hands,
            )
            for row, ways in enumerate(rows)
            for column, (label, to) in enumerate(ways.items())
        ]
        if may_post:
            buttons.append(button(say("playback-post"), "replay-post", game, hand, at, row=1))
        if self._is_free:
            buttons.append(play_button(say("again-button"), game, hand))
            buttons[-1].row = 1
        return buttons

    def _menus(self) -> list[discord.ui.Item[Any]]:
        """At a win, the fu take the row of the turns."""
        say, game = self._say, self._game
        names = words.placed_names(game.names(say), self._seat)
        moments = [
            discord.SelectOption(
                label=words.position_name(say, position, names),
                description=say("playback-turn", turn=position.turn) if position.turn else None,
                value=str(at),
            )
            for at, position in enumerate(self._playback.positions)
            if position.is_notable
        ]
        turns = [
            discord.SelectOption(label=say("playback-turn", turn=turn), value=str(at))
            for turn, at in self._playback.turns().items()
            if turn
        ]

        def gains(number: int) -> str:
            changes = zip(names, self._hands[number].changes, strict=True)
            gained = (f"{name} {change:+,}" for name, change in changes if change > 0)
            return dotted(*gained)

        hands = hand_options(say, self._hands, self._hand, gains) if len(self._hands) > 1 else []
        jump = partial(custom_id, "replay-move", game.id, self._hand)
        return [
            *menu(jump("moment"), say("playback-choose-moment"), moments[-MOST_OPTIONS:], 2),
            *(
                fu_buttons(say, game, self._own, 3)
                or menu(jump("turn"), say("playback-choose-turn"), turns[:MOST_OPTIONS], 3)
            ),
            *menu(custom_id("replay-hand", game.id), say("playback-choose-hand"), hands, 4),
        ]
