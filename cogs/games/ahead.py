"""The parts of a player's screen that show their planned turns and the calls that they want."""

from typing import Any

import discord

from bot.games.match import Match
from bot.games.seat import Seat
from bot.riichi.game.ahead import callable_kinds
from bot.riichi.game.view import SeatView
from bot.riichi.tiles import Tile
from bot.text import Words
from bot.text.game import action_in_full
from cogs.common import custom_id
from cogs.common.limits import MOST_OPTIONS


def plan_lines(say: Words, match: Match, seat: Seat, view: SeatView) -> list[str]:
    if not seat.plan.seen:
        return []
    turns = " → ".join(action_in_full(say, turn) for turn in seat.plan.turns)
    marked = [tile for tile in _markable(match, seat, view) if seat.is_marked(view, tile.kind)]
    calls = say("ahead-marked", tiles=sorted(marked)) if marked else say("ahead-none-marked")
    return [say("ahead-planned", turns=turns) if turns else "", f"-# {calls}"]


def marks_menu(
    say: Words, match: Match, seat: Seat, view: SeatView, row: int
) -> list[discord.ui.Item[Any]]:
    if not (seat.plan.seen and seat.may_mark) or seat.clock.asked is not None:
        return []
    options = [
        discord.SelectOption(
            label=say.tile(tile), value=str(tile), default=seat.is_marked(view, tile.kind)
        )
        for tile in sorted(_markable(match, seat, view)[:MOST_OPTIONS])
    ]
    menu: discord.ui.Select[Any] = discord.ui.Select(
        custom_id=custom_id("mark", match.id, match.deal, match.era),
        placeholder=say("ahead-mark"),
        options=options,
        min_values=0,
        max_values=len(options),
        row=row,
    )
    return [menu] if options else []


def _markable(match: Match, seat: Seat, view: SeatView) -> list[Tile]:
    """What the hand could call at any point of its plan."""
    discards = [turn.tile for turn in seat.plan.turns if turn.tile]
    kinds = callable_kinds([*view.held, *discards], with_chi=match.rules.players == 4)
    return [*map(Tile, kinds)]
