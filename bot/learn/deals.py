"""Playing an arranged deal up to one of its exercises."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from bot.riichi.game.actions import PASS, Action, Decision, Move
from bot.riichi.game.game import Game
from bot.riichi.game.view import SeatView
from bot.riichi.game.wall import Wall
from bot.riichi.rules import Rules
from bot.riichi.tiles import Tile, tile, tiles

RULES = Rules()
LEFT, LEARNER, RIGHT, ACROSS = range(4)
"""The learner sits South, and so is paid what most players are."""


@dataclass(frozen=True)
class Exercise:
    """One tap. Its sentences are `learn-ID`, and that with `-task`, `-hint` and `-done`."""

    id: str
    right: str
    """The codes of the right moves. Where there are `options`, the right tiles."""
    options: str = ""
    """For a question: the tiles to choose from. Answering it moves nothing."""
    groups: str = ""
    """The hand, grouped as it is explained. Without this or `samples`, the table is shown."""
    samples: str = ""
    """Rows of tiles to show above the hand."""


@dataclass(frozen=True)
class Deal:
    """Each exercise starts from the first right answer of the one before."""

    exercises: tuple[Exercise, ...]
    hand: str
    draws: str
    rivers: tuple[str, str, str]
    """What the players on the left, on the right and across discard."""
    skipped: int = 1
    """The learner's first turns are played for them. A win on the very first is a yakuman."""
    indicator: str = "3z"
    ura: str = "3z"
    riichi_hand: str = ""
    """With this, the player on the right declares riichi just before the first exercise."""
    tells_yaku: bool = False
    """Its outcome names the yaku, or says that there is none. The first lessons do not."""

    def river(self, seat: int) -> tuple[Tile, ...]:
        return tiles(self.rivers[(LEFT, RIGHT, ACROSS).index(seat)])


@cache
def view_before(deal: Deal, exercise: Exercise) -> SeatView:
    return _played_to(deal, exercise).view(LEARNER)


@cache
def view_after(deal: Deal, exercise: Exercise, answer: str) -> SeatView:
    game = _played_to(deal, exercise)
    if not exercise.options:
        game.act(LEARNER, _action(game.decisions[LEARNER], answer))
    return game.view(LEARNER)


def offered_moves(view: SeatView, exercise: Exercise) -> list[Action]:
    """Riichi is kept out of sight except where it is being taught."""
    assert view.decision
    taught = Move.RIICHI in exercise.right
    return [each for each in view.decision.actions if taught or each.move is not Move.RIICHI]


def is_right(exercise: Exercise, answer: str) -> bool:
    return answer.removesuffix("..drawn") in exercise.right.split()


def _played_to(deal: Deal, exercise: Exercise) -> Game:
    game = Game(RULES)
    game.deal(_wall(deal))
    for _ in range(deal.skipped):
        _play_the_others(game, deal)
        game.act(LEARNER, game.decisions[LEARNER].fallback)
    for earlier in deal.exercises[: deal.exercises.index(exercise)]:
        _play_the_others(game, deal)
        if not earlier.options:
            game.act(LEARNER, _action(game.decisions[LEARNER], earlier.right.split()[0]))
    _play_the_others(game, deal)
    return game


def _play_the_others(game: Game, deal: Deal) -> None:
    """They claim nothing, and discard as arranged, until only the learner is waited for."""
    while others := [each for each in game.decisions.values() if each.seat != LEARNER]:
        decision = others[0]
        if decision.offer:
            game.act(decision.seat, PASS)
            continue
        turn = len(game.state.players[decision.seat].river)
        declares = deal.riichi_hand and (decision.seat, turn + 1) == (RIGHT, deal.skipped)
        code = Action(
            Move.RIICHI if declares else Move.DISCARD, deal.river(decision.seat)[turn]
        ).code
        game.act(decision.seat, _action(decision, code))


def _action(decision: Decision, code: str) -> Action:
    return next(each for each in decision.actions if each.code in (code, f"{code}..drawn"))


def _wall(deal: Deal) -> Wall:
    """Each seat has its own pile, so that the learner's calls shift nobody's draws."""
    # A tile is held for a turn before it is discarded, or every river would be grey.
    hands = {seat: deal.river(seat)[:1] for seat in (LEFT, RIGHT, ACROSS)}
    piles = {seat: deal.river(seat)[1:] for seat in hands}
    hands[LEARNER], piles[LEARNER] = tiles(deal.hand), tiles(deal.draws)
    if deal.riichi_hand:
        hands[RIGHT], piles[RIGHT] = tiles(deal.riichi_hand), deal.river(RIGHT)
    indicator, ura = tile(deal.indicator), tile(deal.ura)
    used = Counter(each for part in (*hands.values(), *piles.values()) for each in part)
    spare = (Counter(RULES.tile_set) - used - Counter([indicator, ura])).elements()
    seats, turns = sorted(piles), range(max(map(len, piles.values())))
    draws = [
        piles[s][turn] if turn < len(piles[s]) else next(spare) for turn in turns for s in seats
    ]
    return Wall.arranged(
        RULES,
        hands=[hands[seat] for seat in seats],
        draws=draws,
        indicators=[indicator],
        ura=[ura],
        piles=True,
    )
