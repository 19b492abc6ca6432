"""The process in which computers think. A thread would compete with the event loop for Python."""

import json
import logging
import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TypeAlias

from bot.riichi.game.actions import Action
from bot.riichi.game.game import Game
from bot.riichi.game.view import SeatView
from bot.riichi.players import Advice, Level

SECONDS_AT_A_TIME = 0.05
"""Then it is another game's turn."""

Decide: TypeAlias = Callable[[SeatView, Level], Advice]
Moves: TypeAlias = list[tuple[int, int, Action]]


def think(decide: Decide, snapshot: str | bytes, levels: dict[int, Level]) -> Moves:
    """These seats' next moves in a row, each as its seat, decision and action. It blocks."""
    process = started()
    assert process.stdin and process.stdout
    try:
        pickle.dump((decide, snapshot, levels), process.stdin)
        process.stdin.flush()
        moves: Moves = pickle.load(process.stdout)
    except (EOFError, OSError):
        started.cache_clear()
        raise
    return moves


@cache
def started() -> "subprocess.Popen[bytes]":
    """It ends when its input does, so it cannot outlive the bot, however that dies."""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-m", __name__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def _moves(decide: Decide, snapshot: str | bytes, levels: dict[int, Level]) -> Moves:
    game, until = Game.restore(json.loads(snapshot)), time.monotonic() + SECONDS_AT_A_TIME
    moves: Moves = []
    while (seats := game.decisions.keys() & levels) and (not moves or time.monotonic() < until):
        seat = min(seats)
        try:
            action = decide(game.view(seat), levels[seat]).action
        except Exception:  # A poor move is better than a game that can never go on.
            logging.exception("A computer could not decide")
            action = game.decisions[seat].fallback
        moves.append((seat, game.decisions[seat].id, action))
        game.act(seat, action)
    return moves


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):  # The bot has gone.
        while True:
            os.write(sys.stdout.fileno(), pickle.dumps(_moves(*pickle.load(sys.stdin.buffer))))
