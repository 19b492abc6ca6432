"""Random plans, marks, calls, stops and restarts, held to what playing ahead promises."""

import json
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.errors import RefusalError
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
from bot.riichi.tiles import DRAGONS, KINDS, NORTH, Tile, dora_of
from tests.support.games import seeded_walls
from tests.support.referee import moves_that_riichienv_refuses

SEEDS = range(3)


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
    again.snapshot = json.dumps(table.game.snapshot())
    again.dealt, again.closed, again.plans = table.dealt, table.closed, table.plans
    return again


def han_shown(table, player):
    dora = [dora_of(each.kind, table.rules.players) for each in table.indicators]
    valued = [*DRAGONS, table.header.round.kind, table.header.wind(player.seat).kind]
    valued += [NORTH] * table.rules.north_is_yakuhai
    laid = [tile for meld in player.melds for tile in meld.tiles]
    bonus = laid + [Tile(NORTH)] * player.kita * bool(laid)
    han = sum(dora.count(tile.kind) + tile.red for tile in bonus) + len(bonus) - len(laid)
    return han + sum(valued.count(meld.kind) for meld in player.melds)


def cannot_ron(events, seat, kind):
    """Worked out from the events, where the rules go by the rivers."""
    own, passed, in_riichi = set(), set(), False
    for event in events:
        if isinstance(event, Discarded) and event.seat == seat:
            own.add(event.tile.kind)
            passed, in_riichi = passed if in_riichi else set(), in_riichi or event.riichi
        elif isinstance(event, Discarded):
            passed.add(event.tile.kind)
    return kind in own | passed


class Witness:
    """Keeps its own account of what each player chose and saw, and checks every move against it."""

    def __init__(self, players):
        self.planned = [[] for _ in range(players)]
        self.seen = [[] for _ in range(players)]
        self.threats = [set() for _ in range(players)]
        """Who has threatened since the seat's turns were chosen or kept."""
        self.is_stopped, self.has_call_to_stop_for = [False] * players, [False] * players
        self.played, self.tally = {}, Counter()

    def looked(self, table, seat, view):
        seen = self.seen[seat]
        depth = 0 if self.is_stopped[seat] else len(self.planned[seat])
        assert depth < (table.terms.ahead or max(5, 8 - len(table.game.view(seat).me.river)))
        assert depth <= len(seen), "a draw was shown before the turn ahead of it was chosen"
        assert view.table.tiles_left - depth * table.rules.players >= LAST_TILES
        if depth == len(seen):
            seen.append(view.drawn)
            self.has_call_to_stop_for[seat] = False
        assert seen[depth] == view.drawn, "a reopened turn has another draw"

    def chose(self, seat, action):
        if self.is_stopped[seat]:
            self._clear(seat)
        self.planned[seat].append(action)

    def stopped(self, seat):
        assert self.has_call_to_stop_for[seat] or self.threats[seat], "a stop was a free look"
        self.tally["stops"] += not self.threats[seat]
        self.is_stopped[seat], self.has_call_to_stop_for[seat] = True, False
        self.threats[seat].clear()

    def keeps(self, seat):
        assert self.is_stopped[seat] and self.planned[seat]
        self.is_stopped[seat] = self.has_call_to_stop_for[seat] = False
        self.threats[seat].clear()
        self.tally["kept"] += 1

    def _clear(self, seat):
        self.planned[seat].clear()
        self.threats[seat].clear()
        self.is_stopped[seat] = self.has_call_to_stop_for[seat] = False

    def submit(self, submit, table, move, by):
        game, seat = table.game, move.seat
        decision, known, planned = game.decisions[seat], len(game.events), self.planned[seat]
        if RON in decision.fair and move.action != RON:
            assert by is Mover.PLAYER, "a ron was passed unasked"
            self.is_stopped[seat] = bool(planned)
            self.threats[seat].clear()
        if by is Mover.PLAN:
            assert planned.pop(0) == move.action
            self._check_planned(game, seat, move.action)
            self.played.setdefault(table.deal, []).append((seat, move.action, known))
        elif decision.offer is None:
            assert not planned or table.seats[seat].reopened, "a planned move was lost"
            planned.clear()
        if not planned:
            self._clear(seat)
        before = game.table_view()
        assert submit(table, move, by)
        for event in game.events[known:]:
            self._follow(table, event)
        after = game.table_view()
        for was, now in zip(before.players, after.players, strict=True):
            if han_shown(before, was) < 3 <= han_shown(after, now):
                self._threatened_by(now.seat)
        self._conserved(table)
        return True

    def _check_planned(self, game, seat, action):
        self.tally["planned turns"] += 1
        if self.is_stopped[seat]:
            assert self.threats[seat], "a stopped plan was played"
            assert action.move in (Move.TSUMO, Move.DISCARD)
            for other in self.threats[seat] if action.tile else ():
                assert cannot_ron(game.events, other, action.tile.kind), "an unsafe tile went"
            self.tally["safe turns"] += 1

    def _follow(self, table, event):
        game = table.game
        if isinstance(event, Drew) and not event.replacement and (seen := self.seen[event.seat]):
            assert seen.pop(0) == event.tile or not game.pile(event.seat)
        if isinstance(event, Discarded) and event.riichi:
            self._threatened_by(event.seat)
        if isinstance(event, Melded):
            self.has_call_to_stop_for = [bool(each) for each in self.planned]
            self._clear(event.seat)
            melds = game.state.players[event.seat].melds
            if event.meld.is_kan or sum(meld.is_open for meld in melds) > 1:
                self._threatened_by(event.seat)
        for seat in game.state.seats if game.needs_deal or game.standings else ():
            self._clear(seat)
            self.seen[seat].clear()

    def _threatened_by(self, other):
        for seat, planned in enumerate(self.planned):
            if seat != other and planned and (self.threats[seat] or not self.is_stopped[seat]):
                self.threats[seat].add(other)
                self.is_stopped[seat] = True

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
        if rng.random() < 0.3:
            stop_or_keep(table, seat, rng, witness)
            continue
        if rng.random() < 0.7:
            planning.show_next_draw(table, seat)
        if (view := look(table, seat, witness)).decision:
            action, question = pick(rng, view), table.question(seat)
            if isinstance(question, PlannedDraw):
                witness.chose(seat.number, action)
            assert table.takes_answer(seat, question)
            turns.choose(table, Choice(seat.number, question, action))
            if table.is_playing:
                look(table, seat, witness)
    return table


def look(table, seat, witness):
    seat.inbox.seen_moves = table.moves
    view = table.view_ahead(seat)
    if view.decision and seat.clock.asked is None:
        witness.looked(table, seat.number, view)
    return view


def stop_or_keep(table, seat, rng, witness):
    """Both are tried whether or not they are on offer."""
    seat.inbox.seen_moves = table.moves
    with suppress(RefusalError):
        if rng.random() < 0.5:
            planning.stop(table, seat)
            witness.stopped(seat.number)
        elif planning.keep(table, seat, seat.reopenings):
            witness.keeps(seat.number)
    turns.advance(table)


@pytest.mark.parametrize(("preset", "ahead"), [("tenhou", None), ("classic", 8), ("tenhou3", 5)])
def test_plans_keep_their_promises(monkeypatch, preset, ahead):
    tally, submit = Counter(), turns.submit
    for seed in SEEDS:
        witness = Witness(PRESETS[preset].players)
        monkeypatch.setattr(turns, "submit", lambda *move, w=witness: w.submit(submit, *move))
        with seeded_walls(seed):
            table = play(begun(preset, ahead), random.Random(seed), witness)
        tally += witness.tally
        for deal, moves in table.plans.items():
            played = [each for each in moves if each.at is not None]
            assert {(m.seat, m.action, m.at) for m in played} == {*witness.played.get(deal, ())}
            assert all(0 < each.seen <= each.at for each in played)
            discards = [(m, table.closed[deal][m.at]) for m in played if m.action.move in DISCARDS]
            assert all((m.seat, m.action.tile) == (e.seat, e.tile) for m, e in discards)
        if preset == "tenhou":
            events = [event for hand in table.closed.values() for event in hand]
            log = list(write_game(events, names="abcd", rules=table.rules))
            assert log[1]["piles"]
            assert list(moves_that_riichienv_refuses(log)) == []
    assert tally["planned turns"] > 100
    assert min(tally["stops"], tally["kept"], tally["safe turns"]) > 0, tally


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
