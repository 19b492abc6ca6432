"""Setting up and playing hands in tests."""

from dataclasses import replace
from random import Random

import pytest

from bot.riichi.efficiency import shanten
from bot.riichi.game.actions import CLAIMS, PASS, Action, Move
from bot.riichi.game.events import HandDrawn, HandEnded, Won
from bot.riichi.game.game import Game
from bot.riichi.game.legality import IllegalActionError
from bot.riichi.game.shapes import without
from bot.riichi.game.wall import Wall, draws_in_a_hand
from bot.riichi.rules import PRESETS
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.tiles import count_kinds, dora_of, tile, tiles

EAGERNESS = {
    Move.TSUMO: 0.9,
    Move.RON: 0.8,
    Move.NINE_TERMINALS: 0.5,
    Move.KITA: 0.8,
    Move.CLOSED_KAN: 0.8,
    Move.ADDED_KAN: 0.8,
    Move.OPEN_KAN: 0.6,
    Move.RIICHI: 0.6,
    Move.PON: 0.3,
    Move.CHI: 0.1,
}


def eager_choice(game, seat, rng, *, fouls=0.0):
    """A random choice that still heads for tenpai, so that hands are won and rare moves made."""
    decision = game.decisions[seat]
    if decision.fouls and rng.random() < fouls:
        move = rng.choice(sorted({action.move for action in decision.fouls}))
        return next(
            each for each in decision.actions if each in decision.fouls and each.move is move
        )
    actions = decision.fair or decision.actions
    moves = {action.move for action in actions}
    for move, eagerness in EAGERNESS.items():
        if move in moves and rng.random() < eagerness:
            return rng.choice([action for action in actions if action.move is move])
    if decision.offer:
        return PASS
    counts = count_kinds(game.state.players[seat].held)
    discards = [action for action in actions if action.move is Move.DISCARD]
    return min(discards, key=lambda each: shanten(without(counts, each.tile.kind)) + rng.random())


def random_play(game, rng, *, fouls=0.0):
    """Plays a game out, claims being answered in any order. Yields it after every change."""
    while not game.standings:
        if game.needs_deal:
            yield game.deal(Wall.shuffled(game.rules, rng))
            continue
        seat = rng.choice(sorted(game.decisions))
        if rng.random() < fouls / 4:
            yield game.time_out(seat)
        else:
            yield game.act(seat, eager_choice(game, seat, rng, fouls=fouls))


class Scene:
    """One hand with the tiles that matter arranged. The rest are shuffled, and never dora.

    `draws` is by position in the live wall, or text in which `?` is any tile. Actions are given
    by their codes. Claims stay open until they are answered or play goes on.
    """

    def __init__(
        self, hands=None, draws="", *, replacements="", indicators="", ura="", preset="tenhou",
        header=None, **options,
    ):  # fmt: skip
        self.rules = replace(PRESETS[preset], **options)
        scores = (self.rules.start_points,) * self.rules.players
        header = Header(**{"scores": scores, **(header or {})})
        if isinstance(draws, str):
            draws = {at: name for at, name in enumerate(draws.split()) if name != "?"}
        hands = [tiles((hands or {}).get(seat, "")) for seat in range(self.rules.players)]
        named = [*sum(hands, ()), *map(tile, draws.values()), *tiles(replacements)]
        spare = list(self.rules.tile_set)
        for each in (*named, *tiles(indicators), *tiles(ura)):
            spare.remove(each)
        Random(0).shuffle(spare)
        kinds = {each.kind for each in named}
        spare.sort(key=lambda each: dora_of(each.kind, self.rules.players) not in kinds)

        def filled(row, size):
            return [*row, *(spare.pop() for _ in range(size - len(row)))]

        markers = {"indicators": filled(tiles(indicators), 5), "ura": filled(tiles(ura), 5)}
        Random(0).shuffle(spare)
        live = draws_in_a_hand(self.rules.players)
        wall = Wall.arranged(
            self.rules,
            dealer=header.dealer,
            hands=[filled(hand, 13) for hand in hands],
            draws=[tile(draws[at]) if at in draws else spare.pop() for at in range(live)],
            replacements=tiles(replacements),
            **markers,
        )
        self.game = Game(self.rules, header)
        self.game.deal(wall)

    def do(self, seat, code):
        action = Action.from_code(code)
        if action.move not in CLAIMS:
            self.all_pass()
        self.game.act(seat, action)
        return self

    def claim(self, seat, code):
        """A claim that everyone else lets stand."""
        return self.do(seat, code).all_pass()

    def all_pass(self):
        while claims := [seat for seat, each in self.game.decisions.items() if each.offer]:
            self.game.act(claims[0], PASS)
        return self

    def go(self, turns=1):
        """So many players discard what they draw."""
        for _ in range(turns):
            [(seat, decision)] = self.all_pass().game.decisions.items()
            discards = [each for each in decision.fair if each.move is Move.DISCARD]
            self.game.act(seat, discards[-1])
        return self

    def riichi(self):
        """The player in turn declares riichi with the tile that they draw."""
        [seat] = self.all_pass().game.decisions
        return self.do(seat, f"riichi.{self.game.view(seat).drawn}..drawn")

    def run_out(self):
        while self.all_pass().game.decisions:
            self.go()
        return self

    def choices(self, seat, move=None):
        decision = self.game.decisions.get(seat)
        actions = decision.actions if decision else ()
        return {action.code for action in actions if move in (None, action.move)}

    def refusal(self, seat, code):
        before = self.game.snapshot()
        with pytest.raises(IllegalActionError) as caught:
            self.game.act(seat, Action.from_code(code))
        assert self.game.snapshot() == before
        return caught.value.reason.removeprefix("illegal-")

    def all(self, kind):
        return [event for event in self.game.events if isinstance(event, kind)]

    @property
    def win(self):
        [won] = self.all(Won)
        return won

    @property
    def drawn(self):
        [drawn] = self.all(HandDrawn)
        return drawn

    @property
    def changes(self):
        """What the hand did to each score."""
        [ended] = self.all(HandEnded)
        before = self.game.table_view().header.scores
        return [after - start for after, start in zip(ended.scores, before, strict=True)]

    @property
    def next(self):
        """The next hand as `E1-0`, or None if the game is over."""
        header = self.game.upcoming
        return header and f"{header.round.letter}{header.number}-{header.honba}"
