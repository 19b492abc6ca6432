"""Whether a win could be a game's last, which is when a player may want to pass it."""

from dataclasses import replace

from bot.riichi.game.tracker import Tracker
from bot.riichi.game.view import SeatView
from bot.riichi.game.wins import winning_hand
from bot.riichi.scoreboard.board import Scoreboard
from bot.riichi.scoreboard.endings import Win
from bot.riichi.scoring import score
from bot.riichi.tiles import NORTH, count_kinds


def win_could_end_game(view: SeatView) -> bool:
    """Of the win that a seat in riichi is offered, with the most ura dora that it could have.

    The real ones are left face down, or being asked would tell of them.
    """
    table, offer = view.table, view.decision.offer if view.decision else None
    if table.all_last:
        return True
    tracker = Tracker(table.rules)
    for event in view.events:
        tracker.apply(event)
    hand = winning_hand(tracker.state, tracker.state.players[view.seat], offer)
    copies = count_kinds(hand.tiles)
    copies[NORTH] += hand.kita
    best = score(replace(hand, extra_ura=max(copies) * len(hand.indicators)), table.rules)
    header = replace(table.header, scores=tuple(each.score for each in table.players))
    win = Win(view.seat, offer.seat if offer else view.seat, best.base)
    return Scoreboard(table.rules, header).after(win).is_over
