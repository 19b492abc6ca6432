"""Views of a table, and what a player's waits are worth."""

import math
from dataclasses import replace
from functools import lru_cache

from bot.riichi.game.actions import Decision, Move
from bot.riichi.game.state import HandState, Phase, SeatState
from bot.riichi.game.view import PlayerView, SeatView, TableView, WaitView
from bot.riichi.hand import Condition, Hand
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.schedule import is_all_last
from bot.riichi.scoring import NoYakuError, score
from bot.riichi.scoring.points import STICK
from bot.riichi.scoring.scorer import wait_kinds
from bot.riichi.tiles import COPIES, Kind, Tile


def table_view(state: HandState, seat: int | None = None) -> TableView:
    """The table as a seat, or a spectator, is shown it."""
    is_over = state.phase is Phase.OVER
    # Showing the next draw or indicator would reveal that nobody is considering a claim.
    holds_back = not is_over and not (state.draw and state.draw.seat == seat)
    shown_indicators = state.announced_indicators if holds_back else None
    promised = [
        state.rules.deposit * bool(player.riichi and not player.deposited and not is_over)
        for player in state.players
    ]
    offer = state.offer
    return TableView(
        state.rules,
        state.header,
        tuple(_player_view(state, player, promised[player.seat]) for player in state.players),
        tuple(state.indicators[:shown_indicators]),
        sticks=state.sticks + sum(promised),
        tiles_left=state.tiles_left + (holds_back and state.draw is not None),
        turn=None if is_over else state.turn,
        last_discarder=offer.seat if offer and offer.move is Move.DISCARD else None,
        dice=state.dice,
        all_last=is_all_last(state.header, state.rules),
        events=state.announced(None),
    )


def _player_view(state: HandState, player: SeatState, promised_sticks: int) -> PlayerView:
    seat = player.seat
    return PlayerView(
        seat,
        state.header.wind(seat),
        player.score - promised_sticks * STICK,
        tuple(player.river),
        tuple(player.melds),
        player.riichi is not None,
        state.header.yakitori[seat] and seat not in state.winners,
        player.dead,
        player.shown,
        player.kita,
    )


def seat_view(state: HandState, seat: int, decision: Decision | None) -> SeatView:
    player = state.players[seat]
    view = SeatView(
        table_view(state, seat),
        seat,
        tuple(player.concealed),
        player.drawn,
        decision=decision,
        events=state.announced(seat),
    )
    if not player.waits:
        return view
    # A tile has not been passed while the player may yet claim it, or once the hand ended on it.
    undecided = state.offer if state.phase is Phase.OVER else decision and decision.offer
    furiten, kinds = player.furiten(before=undecided.order if undecided else math.inf)
    hand = replace(view.hand, conditions=frozenset(filter(None, [player.riichi])))
    return replace(view, waits=_waits(view, hand), furiten=furiten, furiten_kinds=kinds)


def waits_after(view: SeatView, tile: Tile, *, riichi: bool = False) -> tuple[WaitView, ...]:
    """The waits that discarding this tile would leave."""
    rest = sorted(view.held)
    rest.remove(tile)
    hand = replace(view.hand, concealed=tuple(rest))
    if riichi:
        is_late = view.me.river or any(each.melds or each.kita for each in view.table.players)
        declared = Condition.RIICHI if is_late else Condition.DOUBLE_RIICHI
        hand = replace(hand, conditions=frozenset({declared}))
    return _waits(view, hand)


def _waits(view: SeatView, hand: Hand) -> tuple[WaitView, ...]:
    wins = ways_to_win(hand, view.table.rules)
    seen = view.seen() if wins else []
    return tuple(WaitView(kind, ron, tsumo, COPIES - seen[kind]) for kind, ron, tsumo in wins)


@lru_cache(maxsize=512)
def ways_to_win(hand: Hand, rules: Rules) -> tuple[tuple[Kind, int, int], ...]:
    def points(kind: Kind, *, tsumo: bool) -> int:
        try:
            return score(replace(hand, winning=Tile(kind), tsumo=tsumo), rules).points
        except NoYakuError:
            return 0

    return tuple(
        (kind, points(kind, tsumo=False), points(kind, tsumo=True))
        for kind in wait_kinds(hand, rules)
    )
