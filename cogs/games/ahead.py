"""The parts of a player's screen that show their planned turns and the calls that they want."""

from typing import Any

import discord

from bot.games.match import Match
from bot.games.seat import Calls, Seat
from bot.games.sights import Sight
from bot.riichi.game.actions import Action, Move
from bot.riichi.game.ahead import callable_kinds
from bot.riichi.game.view import SeatView
from bot.riichi.tiles import KINDS, Tile
from bot.text import Words
from bot.text.game import action_in_full
from cogs.common import button, custom_id
from cogs.common.button_rows import Button
from cogs.common.limits import MOST_OPTIONS


def plan_news(say: Words, sight: Sight) -> str:
    """Why the plan has stopped, and what of it still goes."""
    seat = sight.seat
    if not seat.reopened:
        return ""
    news = say(f"ahead-reopened-{seat.reopened}")
    goes_on = seat.plan.plays_safe and not seat.clock.on_turn
    return f"{news} {say('ahead-plays-safe')}" if goes_on else news


def plan_lines(say: Words, match: Match, seat: Seat, view: SeatView) -> list[str]:
    plan = seat.plan
    turns = " → ".join(_turn_in_brief(say, turn) for turn in plan.turns or plan.stopped)
    return [
        say("ahead-planned" if plan.turns else "ahead-stopped", turns=turns) if turns else "",
        f"-# {_calls_line(say, match, seat, view)}" if _shows_calls(seat) else "",
    ]


def _shows_calls(seat: Seat) -> bool:
    """A stopped plan needs the room for its warning."""
    return bool(seat.plan.seen) and not (seat.clock.on_turn or seat.plan.stopped)


def _turn_in_brief(say: Words, turn: Action) -> str:
    is_plain = turn.move is Move.DISCARD
    return say.tile(turn.tile) if turn.tile and is_plain else action_in_full(say, turn)


def _calls_line(say: Words, match: Match, seat: Seat, view: SeatView) -> str:
    if not seat.may_mark:
        return say("ahead-cannot-mark")
    marked = sorted(
        each for each in _markable(match, seat, view) if seat.is_marked(view, each.kind)
    )
    if seat.calls is not Calls.ALL or not any(seat.plan.marks.get(kind, True) for kind in KINDS):
        return say("ahead-marked", tiles=marked) if marked else say("ahead-none-marked")
    is_wide = seat.plan.may_call or not view.hand.is_closed
    calls = say("ahead-calls-progress" if is_wide else "ahead-calls-tenpai")
    if marked:
        return say("ahead-asked-and-marked", calls=calls, tiles=marked)
    return say("ahead-asked", calls=calls)


def plan_buttons(say: Words, sight: Sight) -> list[Button]:
    """Stop or Keep my plan, and I may call."""
    match, seat, plan, hand = sight.match, sight.seat, sight.seat.plan, sight.hand
    style, buttons = discord.ButtonStyle, list[Button]()
    if match.paused:
        return buttons
    if plan.may_stop:
        buttons.append(button(say("ahead-stop"), "stop", match.id, style=style.danger))
    if hand.may_keep:
        fields = match.id, seat.reopenings, match.era
        buttons.append(button(say("ahead-keep"), "keep-plan", *fields, style=style.primary))
    is_ahead = plan.seen and seat.clock.asked is None
    if is_ahead and seat.calls is Calls.ALL and hand.now.hand.is_closed:
        label = f"✓ {say('ahead-may-call')}" if plan.may_call else say("ahead-may-call")
        shade = style.success if plan.may_call else style.secondary
        buttons.append(button(label, "may-call", match.id, not plan.may_call, style=shade))
    return buttons


def marks_menu(say: Words, match: Match, seat: Seat, view: SeatView) -> list[discord.ui.Item[Any]]:
    if not (_shows_calls(seat) and seat.may_mark) or seat.clock.asked is not None:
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
    )
    return [menu] if options else []


def _markable(match: Match, seat: Seat, view: SeatView) -> list[Tile]:
    """What the hand could call at any point of its plan."""
    discards = [turn.tile for turn in seat.plan.turns if turn.tile]
    kinds = callable_kinds([*view.held, *discards], with_chi=match.rules.players == 4)
    return [*map(Tile, kinds)]
