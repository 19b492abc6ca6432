"""Random plans, marks, calls and restarts, held to what playing ahead promises."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from bot.games import lobby, planning, turns
from bot.games.match import Pace, Place, Terms
from bot.games.seat import Choice, PlannedDraw
from bot.games.table import Table
from bot.games.turns import Mover
from bot.riichi.game.actions import DISCARDS, RON, Move
from bot.riichi.game.ahead import LAST_TILES
from bot.riichi.game.codec import from_json, to_json
from bot.riichi.game.events import Discarded, Drew, Melded
from bot.riichi.mjai.write import write_game
from bot.riichi.players import Level, decide
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import KINDS
from tests.support.games import seeded_walls
from tests.support.referee import moves_that_riichienv_refuses


def begun(preset, ahead):
    rules = replace(PRESETS[preset], length="east")
    terms = Terms(
        place=Place(1, 1),
        preset=preset,
        rules=rules,
        pace=Pace.NONE,
        level=Level.EASY,
        locale="en",
        ahead=ahead,
    )
    table = Table(id=1, terms=terms, host_id=None)
    lobby.arrange(table, [lobby.Person(n + 1, "", "en") for n in range(rules.players)])
    lobby.begin(table)
    return table


def restarted(table):
    again = from_json(Table, json.loads(json.dumps(to_json(table))))
    again.snapshot, again.dealt, again.closed = (
        json.dumps(table.game.snapshot()),
        table.dealt,
        table.closed,
    )
    return again


class Witness:
    """Keeps its own account of what each player chose and saw, and checks every move against it."""

    def __init__(self, players):
        self.planned = [[] for _ in range(players)]
        self.seen = [[] for _ in range(players)]
        self.tally = Counter()

    def shown(self, table, seat, view):
        seen, depth = self.seen[seat], len(self.planned[seat])
        assert depth < table.ahead
        assert depth <= len(seen), "a draw was shown before the turn ahead of it was chosen"
        assert view.table.tiles_left - depth * table.rules.players >= LAST_TILES
        seen[depth : depth + 1] = [view.drawn] if depth == len(seen) else seen[depth : depth + 1]
        assert seen[depth] == view.drawn, "a reopened turn has another draw"

    def submit(self, submit, table, move, by):
        decision, known = table.game.decisions[move.seat], len(table.game.events)
        planned = self.planned[move.seat]
        if RON in decision.fair and move.action != RON:
            assert by is Mover.PLAYER, "a ron was passed unasked"
            self.tally["rons passed"] += 1
            planned.clear()
        if by is Mover.PLAN:
            assert planned, "a planned move was played after a reopening"
            assert planned.pop(0) == move.action
            self.tally["planned turns"] += 1
        elif decision.offer is None:
            assert not planned or table.seats[move.seat].reopened, "a planned move was lost"
            planned.clear()
        assert submit(table, move, by)
        for event in table.game.events[known:]:
            self._follow(table, event)
        self._conserved(table)
        return True

    def _follow(self, table, event):
        if isinstance(event, Drew) and not event.replacement and (seen := self.seen[event.seat]):
            assert seen.pop(0) == event.tile or not table.game.pile(event.seat)
        reopens = isinstance(event, Discarded) and event.riichi
        if isinstance(event, Melded):
            melds = table.game.state.players[event.seat].melds
            reopens = event.meld.is_kan or sum(meld.is_open for meld in melds) == 3
            self.planned[event.seat].clear()
            self.tally["calls"] += 1
        for planned in self.planned if reopens else ():
            self.tally["reopenings"] += bool(planned)
            planned.clear()
        if table.game.needs_deal:
            for each in (*self.planned, *self.seen):
                each.clear()

    def _conserved(self, table):
        game, state = table.game, table.game.state
        assert sum(p.score for p in state.players) + 1000 * state.sticks == (
            table.rules.players * table.rules.start_points
        )
        held = [tile for player in state.players for tile in player.held]
        piles = [tile for seat in state.seats for tile in game.pile(seat)]
        out = Counter([*held, *piles, *replace(game.table_view(), indicators=()).face_up()])
        replacements = sum(isinstance(e, Drew) and e.replacement for e in game.events)
        assert not out - Counter(game.wall.tiles)
        assert out.total() == len(game.wall.tiles) - 14 + min(replacements, 4)


def pick(rng, view):
    """Mostly sense, so that hands are won; but any call, kan or passed ron may happen."""
    actions = view.decision.actions
    unusual = [each for each in actions if each.move not in DISCARDS or each.move is Move.RIICHI]
    if unusual and rng.random() < 0.4:
        return rng.choice(unusual)
    return decide(view, Level.EASY).action


def play(table, rng, witness):
    while table.is_playing:
        seat = rng.choice(table.seats)
        if rng.random() < 0.02:
            table = restarted(table)
            continue
        if rng.random() < 0.2:
            planning.mark(table, seat, rng.sample(KINDS, 12), rng.sample(KINDS, 12))
            turns.advance(table)
            continue
        if rng.random() < 0.7:
            planning.show_next_draw(table, seat)
        if (view := table.view_ahead(seat)).decision:
            action = pick(rng, view)
            question = table.question(seat)
            if isinstance(question, PlannedDraw):
                witness.shown(table, seat.number, view)
                witness.planned[seat.number].append(action)
            assert table.takes_answer(seat, question)
            turns.choose(table, Choice(seat.number, question, action))
    return table


@pytest.mark.parametrize(("preset", "ahead"), [("tenhou", 5), ("classic", 8), ("tenhou3", 5)])
def test_plans_keep_their_promises(monkeypatch, preset, ahead):
    tally, submit = Counter(), turns.submit
    for seed in range(3):
        witness = Witness(PRESETS[preset].players)
        monkeypatch.setattr(turns, "submit", lambda *move, w=witness: w.submit(submit, *move))
        with seeded_walls(seed):
            table = play(begun(preset, ahead), random.Random(seed), witness)
        tally += witness.tally
        if preset == "tenhou":
            events = [event for hand in table.closed.values() for event in hand]
            log = list(write_game(events, names="abcd", rules=table.rules))
            assert log[1]["piles"]
            assert list(moves_that_riichienv_refuses(log)) == []
    assert min(tally["planned turns"] // 20, tally["calls"], tally["reopenings"]) > 5


def test_a_screen_ahead_holds_no_tile_that_its_player_has_not_been_shown():
    with seeded_walls(0):
        table = begun("tenhou", 5)
    seat = table.seats[2]
    assert table.view_ahead(seat) == table.game.view(2)
    for depth in range(5):
        planning.show_next_draw(table, seat)
        planning.show_next_draw(table, seat)
        view = table.view_ahead(seat)
        drawn = Counter([*view.held, *(each.tile for each in view.me.river)])
        assert drawn == Counter([*table.game.view(2).held, *table.game.pile(2)[: depth + 1]])
        assert view.events == table.game.view(2).events
        planning.choose(table, seat, view.decision.fallback)
    planning.show_next_draw(table, seat)
    assert table.view_ahead(seat).drawn is None
