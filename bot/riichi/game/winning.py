"""What a win that is on offer would be worth."""

from dataclasses import replace

from bot.riichi.game.actions import WINS
from bot.riichi.game.tracker import Tracker
from bot.riichi.game.view import SeatView
from bot.riichi.game.wins import winning_hand
from bot.riichi.scoring import Score, score


def win_on_offer(view: SeatView) -> Score | None:
    """Before ura dora, honba and sticks. None where fouls are penalised: it may be a false win."""
    decision, rules = view.decision, view.table.rules
    if not decision or rules.fouls == "penalised":
        return None
    if WINS.isdisjoint(action.move for action in decision.actions):
        return None
    tracker = Tracker(rules)
    for event in view.events:
        tracker.apply(event)
    player = tracker.state.players[view.seat]
    if decision.offer or (player.drawn and len(player.river) == len(view.me.river)):
        return score(winning_hand(tracker.state, player, decision.offer), rules)
    # A draw that is shown ahead of its turn is in no event yet.
    return score(replace(view.hand, winning=view.drawn, tsumo=True), rules)
