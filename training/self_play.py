"""Games of `strong` against itself, with what it believed at each discard and what was true."""

from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from bot.riichi.game.actions import DISCARDS, Action
from bot.riichi.game.game import Game
from bot.riichi.game.view import SeatView
from bot.riichi.game.wall import Wall
from bot.riichi.players.levels import obvious_move
from bot.riichi.players.strong.judge import Candidate, Judge
from bot.riichi.players.strong.models import models_for
from bot.riichi.players.strong.moves import Moves
from bot.riichi.players.strong.stakes import forget_stakes


class PlayedDiscard(NamedTuple):
    """One discard. It has no `candidate` if it was forced."""

    seat: int
    action: Action
    judge: Judge
    candidate: Candidate | None
    views: dict[int, SeatView]
    """Each seat's own view just after its latest discard, this one included."""


class PlayedHand(NamedTuple):
    discards: list[PlayedDiscard]
    events: list


@contextmanager
def playing_by(rules, weights):
    """Puts those weights, by model, in place of the stored ones."""
    for name, model in models_for(rules.players)._asdict().items():
        model.clear()
        model.update(weights[name])
    forget_stakes()
    try:
        yield
    finally:
        models_for.cache_clear()
        forget_stakes()


def play(rules, seed):
    """A game's hands and its standings."""
    game, walls, hands = Game(rules), Random(seed), []
    while game.standings is None:
        game.deal(Wall.shuffled(rules, walls))
        views = {seat: game.view(seat) for seat in range(rules.players)}
        discards = []
        while game.decisions:
            seat = min(game.decisions)
            view = game.view(seat)
            moves, obvious = Moves(view, view.decision.fair), obvious_move(view)
            advice = obvious or moves.best()
            game.act(seat, advice.action)
            if advice.action.move in DISCARDS:
                views = views | {seat: game.view(seat)}
                candidate = None if obvious else moves.likeliest[0]
                discards.append(PlayedDiscard(seat, advice.action, moves.judge, candidate, views))
        hands.append(PlayedHand(discards, game.events))
    return hands, game.standings
