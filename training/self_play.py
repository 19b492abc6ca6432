"""Games of `strong` against itself, with what it believed at each discard and what was true."""

from random import Random
from typing import NamedTuple

from bot.riichi.game.actions import DISCARDS, Action
from bot.riichi.game.game import Game
from bot.riichi.game.view import SeatView
from bot.riichi.game.wall import Wall
from bot.riichi.players.levels import obvious_move
from bot.riichi.players.situation import Situation
from bot.riichi.players.strong.judge import Candidate, Judge
from bot.riichi.players.strong.moves import advise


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
            judge = Judge(Situation(view))
            advice, candidate = obvious_move(view), None
            if advice is None:
                advice, candidate = advise(judge, view.decision.fair)
            game.act(seat, advice.action)
            if advice.action.move in DISCARDS:
                views = views | {seat: game.view(seat)}
                discards.append(PlayedDiscard(seat, advice.action, judge, candidate, views))
        hands.append(PlayedHand(discards, game.events))
    return hands, game.standings
