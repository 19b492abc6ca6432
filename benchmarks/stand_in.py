"""A computer that works for half a second over every decision."""

import time

from bot.riichi import players

SECONDS = 0.5


def decide(view, _level):
    until = time.process_time() + SECONDS
    while time.process_time() < until:
        pass
    return players.decide(view, players.Level.EASY)
