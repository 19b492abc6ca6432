"""Finding puzzles in hands that computers play, under any rules."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from bot.riichi.efficiency import shanten
from bot.riichi.game.actions import DISCARDS, KITA, PASS, WINS, Move
from bot.riichi.game.game import Game
from bot.riichi.game.view import SeatView
from bot.riichi.game.wall import Wall
from bot.riichi.players import Level, Why, decide
from bot.riichi.puzzles.puzzle import Puzzle, for_safety, is_clear, weighed
from bot.riichi.rules import Rules
from bot.riichi.tiles import count_kinds

_MOST_HANDS, _MOST_POSITIONS = 60, 150
_PATIENCE = 20
"""After weighing this many positions, a clear puzzle of another hardness will do."""
_FIRST_TURN, _FURTHEST, _FEWEST_TILES_LEFT = 3, 2, 8
_PASSES_KEPT = 0.1
"""Most tiles on offer are not worth calling, and always passing should not solve them."""


class Hardness(Enum):
    PLAIN = auto()
    """Counting useful tiles gives the answer, or in defence the hand holds a genbutsu."""
    ANY = auto()
    SUBTLE = auto()


class Wanted(NamedTuple):
    rules: Rules
    defence: bool
    hardness: Hardness


def find(wanted: Wanted, rng: Random) -> Puzzle | None:
    """None if these rules hardly ever give one."""
    spare = None
    for tried, view in enumerate(islice(_positions(wanted, rng), _MOST_POSITIONS)):
        if puzzle := _defence(view) if wanted.defence else _best_move(view, rng):
            spare = puzzle
            if wanted.hardness in (Hardness.ANY, hardness_of(puzzle, defence=wanted.defence)):
                break
        if spare and tried >= _PATIENCE:
            break
    return spare


def hardness_of(puzzle: Puzzle, *, defence: bool) -> Hardness:
    valuation = puzzle.valuation
    if defence:
        is_plain = any(each.why is Why.GENBUTSU for each in valuation.shelters)
    else:
        fastest = min((each.shanten, -each.live) for each in valuation.choices)
        right = valuation.choices[: len(puzzle.right)]
        is_plain = any((each.shanten, -each.live) == fastest for each in right)
    return Hardness.PLAIN if is_plain else Hardness.SUBTLE


def _best_move(view: SeatView, rng: Random) -> Puzzle | None:
    puzzle = weighed(view)
    if PASS in puzzle.right and rng.random() >= _PASSES_KEPT:
        return None
    return puzzle if is_clear(puzzle) else None


def _defence(view: SeatView) -> Puzzle | None:
    puzzle = weighed(view)
    threat = puzzle.valuation.threat
    return for_safety(puzzle) if threat is not None and view.table.players[threat].riichi else None


def _positions(wanted: Wanted, rng: Random) -> Iterator[SeatView]:
    suits = partial(_suits_defence, wanted.hardness) if wanted.defence else _suits_best_move
    for _ in range(_MOST_HANDS):
        views = [it for it in _play(wanted.rules, rng) if _is_open_question(it) and suits(it)]
        yield from rng.sample(views, len(views))


def _play(rules: Rules, rng: Random) -> Iterator[SeatView]:
    game = Game(rules)
    game.deal(Wall.shuffled(rules, rng))
    while game.decisions:
        view = game.view(min(game.decisions))
        yield view
        game.act(view.seat, decide(view, Level.NORMAL).action)


def _is_open_question(view: SeatView) -> bool:
    assert view.decision
    actions = view.decision.fair
    return (
        len(actions) > 1
        and not view.me.riichi
        and view.table.tiles_left >= _FEWEST_TILES_LEFT
        and not any(each.move in WINS or each == KITA for each in actions)
    )


def _suits_best_move(view: SeatView) -> bool:
    return len(view.me.river) + 1 >= _FIRST_TURN and shanten(count_kinds(view.held)) <= _FURTHEST


def _suits_defence(hardness: Hardness, view: SeatView) -> bool:
    assert view.decision
    moves = {each.move for each in view.decision.fair}
    in_riichi = [player for player in view.table.players if player.riichi]
    passed = {each.tile.kind for player in in_riichi for each in player.river}
    is_plain = any(tile.kind in passed for tile in view.held)
    return (
        len(in_riichi) == 1
        and not (is_plain and hardness is Hardness.SUBTLE)
        and Move.DISCARD in moves
        and moves <= DISCARDS
        # A far-gone open hand beside the riichi would add dangers that the reasons do not name.
        and all(len(each.melds) <= 1 for each in view.table.players if not each.riichi)
    )
