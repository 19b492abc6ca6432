"""What computers work out in the worker process. It imports little, so that it starts quickly."""

import json
import logging
import time
from collections.abc import Callable
from typing import TypeAlias

from bot.riichi.game.actions import Action
from bot.riichi.game.game import Game
from bot.riichi.game.view import SeatView
from bot.riichi.players import Advice, Level

log = logging.getLogger(__name__)

SECONDS_AT_A_TIME = 0.05
"""Then it is another game's turn."""

Decide: TypeAlias = Callable[[SeatView, Level], Advice]


def next_moves(
    decide: Decide, snapshot: str | bytes, levels: dict[int, Level]
) -> list[tuple[int, int, Action]]:
    """These seats' next moves in a row, each as its seat, its decision and its action."""
    game, until = Game.restore(json.loads(snapshot)), time.monotonic() + SECONDS_AT_A_TIME
    moves: list[tuple[int, int, Action]] = []
    while (seats := game.decisions.keys() & levels) and (not moves or time.monotonic() < until):
        decision = game.decisions[seat := min(seats)]
        try:
            action = decide(game.view(seat), levels[seat]).action
        except Exception:  # A poor move is better than a game that can never go on.
            log.exception("A computer could not decide")
            action = decision.fallback
        moves.append((seat, decision.id, action))
        game.act(seat, action)
    return moves
