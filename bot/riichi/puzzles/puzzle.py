"""A position with its answers fixed, so that it is marked alike whatever the weights become."""

from dataclasses import dataclass, replace

from bot.errors import RefusalError
from bot.riichi.game.actions import Action, Move
from bot.riichi.game.view import SeatView
from bot.riichi.hand import Hand
from bot.riichi.players import Calculation, Choice, Reason, Valuation, Why, calculate, weigh
from bot.riichi.players.reasons import speed
from bot.riichi.review import Grade, PlayedHand, moments, verdict_on
from bot.riichi.rules import Rules
from bot.riichi.tiles import Tile

_MOST_RIGHT = 3
_CLEAR_POINTS, _CLEAR_SHARE = 200, 0.06
"""Twice what a review calls close."""
_CLOSE_RISK, _CLEAR_RISK = 0.005, 0.015


@dataclass(frozen=True, slots=True)
class Typed:
    """A hand with no table. `seen` are the other tiles in sight."""

    hand: Hand
    players: int
    turn: int
    seen: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Puzzle:
    """It has a `view` or is `typed`. The choices come best first, and those `right` lead them."""

    valuation: Valuation
    right: tuple[Action, ...]
    view: SeatView | None = None
    typed: Typed | None = None
    played: Action | None = None
    """What was played, if it comes from a game."""
    planned: int = 0
    """How many discards at the end of its river were only planned."""

    @property
    def offered(self) -> list[Action]:
        """In an order that tells nothing of their worth."""
        moves, drawn = [*Move], self.view and self.view.drawn
        return sorted(
            (each.action for each in self.valuation.choices),
            key=lambda it: (moves.index(it.move), it.tile == drawn, it.tile or (), it.consumed),
        )


def weighed(view: SeatView) -> Puzzle:
    """Any decision, whether or not its answer is clear."""
    valuation = weigh(view)
    choices = tuple(
        replace(each, action=each.action._replace(tsumogiri=False), worth=round(each.worth, -1))
        for each in valuation.choices
    )
    valuation = replace(valuation, choices=choices)
    still = replace(view, table=replace(view.table, events=()), events=())
    return Puzzle(valuation, _close_to_best(valuation), still)


def played_at(hand: PlayedHand, step: int) -> Puzzle:
    steps = moments(hand)
    if not 0 <= step < len(steps):
        raise RefusalError("control-unknown")
    moment = steps[step]
    played = moment.action._replace(tsumogiri=False)
    return replace(weighed(moment.view), played=played, planned=moment.planned or 0)


def mistake_at(hand: PlayedHand, step: int) -> Puzzle | None:
    """None unless the best move leads clearly, and is not what was played."""
    puzzle = played_at(hand, step)
    return puzzle if is_clear(puzzle) and puzzle.played not in puzzle.right else None


def calculated(typed: Typed, rules: Rules) -> Puzzle:
    """The calculator's discards from a whole hand."""
    found = calculate(typed.hand, rules, turn=typed.turn, seen=typed.seen)
    valuation = Valuation(tuple(map(_discard, found)), None, ())
    return Puzzle(valuation, _close_to_best(valuation), typed=typed)


def is_clear(puzzle: Puzzle) -> bool:
    """Whether few moves are right, and every other is far behind."""
    best, wrong = puzzle.valuation.best, puzzle.valuation.choices[len(puzzle.right) :]
    if not wrong or len(puzzle.right) > _MOST_RIGHT:
        return False
    return best.worth - wrong[0].worth >= max(_CLEAR_POINTS, _CLEAR_SHARE * abs(best.worth))


def for_safety(puzzle: Puzzle) -> Puzzle | None:
    """Its discards, safest first. None unless the safest stand out, for a reason with a name."""
    valuation = puzzle.valuation
    shelters = {each.tile: each for each in valuation.shelters}
    furiten = {tile for tile, shelter in shelters.items() if shelter.why is Why.GENBUTSU}
    choices = sorted(
        (each for each in valuation.choices if each.action.move is Move.DISCARD),
        key=lambda each: (each.discard not in furiten, each.risk),
    )
    least = min(each.risk for each in choices)
    right = [each for each in choices if each.risk < least + _CLOSE_RISK]
    wrong = choices[len(right) :]
    if (
        not wrong
        or len(right) > _MOST_RIGHT
        or any(each.risk < least + _CLEAR_RISK for each in wrong)
        or any(each.discard not in shelters for each in right)
        or not furiten <= {each.discard for each in right}
    ):
        return None
    by_safety = replace(valuation, choices=tuple(choices))
    return replace(puzzle, valuation=by_safety, right=tuple(each.action for each in right))


def _close_to_best(valuation: Valuation) -> tuple[Action, ...]:
    verdicts = (verdict_on(valuation, each.action) for each in valuation.choices)
    return tuple(it.played.action for it in verdicts if it and it.grade is not Grade.MISTAKE)


def _discard(found: Calculation) -> Choice:
    outlook, forecast = found.outlook, found.forecast
    assert forecast
    reasons: tuple[Reason, ...] = (speed(outlook.shanten, outlook.live),)
    if points := round(forecast.value, -2):
        reasons += (Reason(Why.VALUE, points=points),)
    if forecast.riichi:
        reasons = (Reason(Why.RIICHI, count=outlook.live, points=points),)
    action, worth = Action(Move.DISCARD, outlook.discard), round(forecast.expected, -1)
    return Choice(action, worth, 0, reasons, outlook.shanten, outlook.live, outlook.discard)
