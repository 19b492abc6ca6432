"""Showing a player their hand, and taking their move."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from bot import worker
from bot.errors import RefusalError
from bot.games.planning import Request, read_request
from bot.games.seat import Choice, Tapped
from bot.games.sights import Sight
from bot.riichi.game.actions import Action
from bot.riichi.players import decide
from bot.riichi.tiles import Kind, tile, tiles
from bot.store import StoreUnavailableError
from bot.text import game as words
from cogs.common import Interaction, Reply, acknowledge, audience_for, control, edit, selected, send
from cogs.common.emojis import tile_emojis
from cogs.common.failures import CALL_ERRORS
from cogs.common.ranks import forfeit_warning
from cogs.games import board, by_dm, on_the_spot
from cogs.games.dms import SeatLane
from cogs.games.layout import audience_at, names_at
from cogs.games.move_buttons import CHOOSE_RIICHI, read_question
from cogs.games.screen import Screen

log = logging.getLogger(__name__)


class Turns(commands.Cog):
    @control("my-hand")
    async def my_hand(self, interaction: Interaction, game_id: int) -> None:
        await show_hand(interaction, game_id)

    @control("board")
    async def show_board(self, interaction: Interaction, game_id: int) -> None:
        """For a game with no channel to hold it."""
        bot = interaction.client
        match, view = await bot.games.board(game_id, interaction.user.id)
        proof = await bot.games.records.wall_hash(match, match.deal)
        reply = board.board(await audience_for(interaction), match, view, proof)
        await send(interaction, reply, private=True)

    @control("refresh")
    async def refresh(self, interaction: Interaction, game_id: int) -> None:
        await show_hand(interaction, game_id, in_place=True)

    @control("move")
    async def tap(
        self,
        interaction: Interaction,
        game_id: int,
        question: int,
        seat: int,
        code: str,
        sure: bool = False,
        era: int = 0,
    ) -> None:
        if code == CHOOSE_RIICHI:
            await show_hand(interaction, game_id, in_place=True, choosing_riichi=True)
            return
        bot, action = interaction.client, _read_code(code)
        with bot.outbox.holding(SeatLane(bot, game_id, seat)):
            choice = Choice(seat, read_question(question), action)
            sight, tapped = await bot.games.tap(
                game_id, interaction.user.id, choice, is_sure=sure, era=era
            )
            if tapped is Tapped.STALE and _dm_of(interaction):
                raise RefusalError("play-stale")

            def build(screen: Screen) -> Reply:
                if tapped is Tapped.UNCONFIRMED:
                    return screen.full(armed=action)
                if tapped is Tapped.PLANNED:  # The screen lists the plan.
                    return screen.after_move("")
                return screen.after_move(_note(screen, tapped, action, "play-stale"))

            await answer(interaction, sight, build, in_place=True)

    @control("ahead")
    async def ahead(self, interaction: Interaction, game_id: int) -> None:
        await _look_ahead(interaction, game_id, in_place=True)

    @control("stop")
    async def stop_plan(self, interaction: Interaction, game_id: int) -> None:
        sight = await interaction.client.games.stop_plan(game_id, interaction.user.id)
        await answer(interaction, sight, in_place=True)

    @control("keep-plan")
    async def keep_plan(
        self, interaction: Interaction, game_id: int, reopenings: int, era: int = 0
    ) -> None:
        games, user_id = interaction.client.games, interaction.user.id
        sight, is_kept = await games.keep_plan(game_id, user_id, reopenings, era)
        await answer(interaction, sight, partial(_after_keep, is_kept=is_kept), in_place=True)

    @control("may-call")
    async def may_call(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        games, user_id = interaction.client.games, interaction.user.id
        sight = await games.widen_calls(game_id, user_id, wanted=wanted)
        await answer(interaction, sight, in_place=True)

    @control("mark")
    async def mark(self, interaction: Interaction, game_id: int, deal: int, era: int = 0) -> None:
        games, user_id = interaction.client.games, interaction.user.id
        wanted = [each.kind for value in selected(interaction) for each in tiles(value)]
        sight = await games.sight(game_id, user_id)
        if (sight.match.deal, sight.match.era) == (deal, era):
            sight = await games.mark(game_id, user_id, wanted, _marked_in_menu(interaction))
        await answer(interaction, sight, in_place=True)

    @control("hint")
    async def hint(
        self, interaction: Interaction, game_id: int, decision: int, forfeits: bool = False
    ) -> None:
        sight = await interaction.client.games.sight(game_id, interaction.user.id)
        match, view = sight.match, sight.hand.now
        if not match.allows_help:
            raise RefusalError("daily-no-help" if match.is_solo else "hint-not-solo")
        if view.decision is None or view.decision.id != decision:
            raise RefusalError("hint-too-late")
        say, is_at_stake = (await audience_for(interaction)).say, match.would_forfeit(sight.seat)
        if is_at_stake and not forfeits:
            warning = forfeit_warning(say, [game_id], "hint", game_id, decision, True)
            await send(interaction, warning, private=True)
            return
        await acknowledge(interaction)
        names = words.placed_names(names_at(say, match), view.seat)
        hint = words.hint(say, await worker.ANSWERS.run(match.owner, decide, view), names)
        if is_at_stake:
            await interaction.client.games.forfeit_gain(game_id, interaction.user.id)
        await send(interaction, Reply(f"{hint.markdown}\n-# {say('advice-opinion')}"), private=True)


async def type_move(interaction: Interaction, game_id: int, text: str) -> None:
    games, user_id = interaction.client.games, interaction.user.id
    request, kinds = read_request(text)
    if request is Request.NEXT_DRAW:
        await _look_ahead(interaction, game_id, in_place=False)
    elif request is Request.STOP:
        await answer(interaction, await games.stop_plan(game_id, user_id))
    elif request is Request.KEEP:
        sight, is_kept = await games.keep_plan(game_id, user_id)
        await answer(interaction, sight, partial(_after_keep, is_kept=is_kept))
    elif request is Request.MAY_CALL:
        await answer(interaction, await games.widen_calls(game_id, user_id, wanted=True))
    elif request:
        wanted, unwanted = (kinds, []) if request is Request.MARK else ([], kinds)
        await answer(interaction, await games.mark(game_id, user_id, wanted, unwanted))
    else:
        sight, tapped, action = await games.type_move(game_id, user_id, text)
        note = partial(_note, tapped=tapped, action=action, if_stale="play-not-shown")
        await answer(interaction, sight, lambda screen: screen.full(note(screen)))


async def show_hand(
    interaction: Interaction, game_id: int, *, in_place: bool = False, choosing_riichi: bool = False
) -> None:
    sight = await interaction.client.games.look(game_id, interaction.user.id)

    def build(screen: Screen) -> Reply:
        note = by_dm.missed(screen.audience.say, sight.match, sight.seat)
        return screen.full(note, choosing_riichi=choosing_riichi)

    await answer(interaction, sight, build, in_place=in_place)


async def _look_ahead(interaction: Interaction, game_id: int, *, in_place: bool) -> None:
    def build(screen: Screen) -> Reply:
        has_a_choice = screen.shown(None).question is not None
        return screen.full("" if has_a_choice else screen.audience.say("ahead-no-further"))

    sight = await interaction.client.games.look_ahead(game_id, interaction.user.id)
    await answer(interaction, sight, build, in_place=in_place)


def _after_keep(screen: Screen, *, is_kept: bool) -> Reply:
    return screen.full(screen.audience.say("ahead-kept" if is_kept else "play-not-shown"))


def _note(screen: Screen, tapped: Tapped, action: Action, if_stale: str) -> str:
    say = screen.audience.say
    if tapped is Tapped.PLANNED:
        return say("ahead-done", move=words.action_in_full(say, action))
    return words.action_done(say, action) if tapped is Tapped.PLAYED else say(if_stale)


def _read_code(code: str) -> Action:
    try:
        return Action.from_code(code)
    except (KeyError, ValueError):
        raise RefusalError("control-unknown") from None


def _marked_in_menu(interaction: Interaction) -> list[Kind]:
    rows = interaction.message.components if interaction.message else []
    items = (item for row in rows if isinstance(row, discord.ActionRow) for item in row.children)
    menus = (item for item in items if isinstance(item, discord.SelectMenu))
    return [tile(each.value).kind for menu in menus for each in menu.options if each.default]


def _dm_of(interaction: Interaction) -> int | None:
    """The prompt that was clicked, unless it was a private reply."""
    message = interaction.message
    is_dm = message and interaction.guild_id is None and not message.flags.ephemeral
    return message.id if message and is_dm else None


async def answer(
    interaction: Interaction,
    sight: Sight,
    build: Callable[[Screen], Reply] = Screen.full,
    *,
    in_place: bool = False,
) -> None:
    """Any move is already committed. Should this fail, the outbox makes it good."""
    bot = interaction.client
    with bot.outbox.holding(SeatLane(bot, sight.match.id, sight.seat.number)):
        await _answer(interaction, sight, build, in_place=in_place)


async def _answer(
    interaction: Interaction, sight: Sight, build: Callable[[Screen], Reply], *, in_place: bool
) -> None:
    bot, dm = interaction.client, _dm_of(interaction) if in_place else None
    if sight.match.thinking and not interaction.response.is_done():
        with suppress(*CALL_ERRORS):  # The answer itself may still get through.
            await acknowledge(interaction, in_place=in_place)
    audience = await audience_at(bot, sight.match, sight.seat)
    sight = await bot.games.after_computers(sight)
    if sight.match.terms.is_on_the_spot and sight.match.standings:
        await on_the_spot.finish(interaction, sight, audience, in_place=in_place)
        return
    screen = await Screen.load(bot, sight, audience, in_dm=dm is not None)
    respond = edit if in_place else partial(send, private=True)
    try:
        await tile_emojis(bot).sending(lambda: respond(interaction, build(screen)))
        await bot.games.sent(sight, shown=screen.shown(dm))
    except (*CALL_ERRORS, StoreUnavailableError) as error:
        log.warning("A player of game %d went unanswered: %r", sight.match.id, error)
