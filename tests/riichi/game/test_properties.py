"""What holds in every game, under random rules and random play."""

import json
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.riichi.game.actions import CALLS, CLAIMS, PASS, Action, Move
from bot.riichi.game.codec import event_from_json, event_to_json
from bot.riichi.game.events import Discarded, Drew, Extracted, Melded, announced, seen_by
from bot.riichi.game.game import Game
from bot.riichi.game.legality import objection
from bot.riichi.game.tracker import Tracker
from bot.riichi.game.wall import LiveWall, Wall
from bot.riichi.mjai.play import MjaiTracker
from bot.riichi.mjai.replay import replay
from bot.riichi.mjai.write import write_event, write_game
from bot.riichi.options import OneOf, SomeOf, options_for
from bot.riichi.rules import Rules
from bot.riichi.tiles import tile
from tests.support.engine import eager_choice, random_play

STEPS = 500
FOULS = 0.02


def random_rules(rng, players):
    values = {
        "players": players,
        "red_fives": (rng.randint(0, 2) * (players == 4), rng.randint(0, 2), rng.randint(0, 2)),
        "uma": rng.choice([(20, 0), (30, -7.5, -22.5) if players == 3 else "floating"]),
        "start_points": rng.choice([2000, 25000, 30000]),
        "return_points": rng.choice([25000, 30000]),
        "yakitori": rng.choice([0, 5]),
    }
    for name, option in options_for(players).items():
        if isinstance(option, OneOf):
            values[name] = rng.choice(option.values)
        elif isinstance(option, SomeOf):
            values[name] = tuple(value for value in option.values if rng.random() < 0.6)
    values["north"] = rng.choice(["kita", values["north"]])
    return Rules(**values | {"min_han": rng.choice([1, 1, 1, values["min_han"]])})


def over_random_games(count):
    """Runs a test on so many new games of each size, each with its own source of chance."""

    def decorate(test):
        @pytest.mark.parametrize("players", [3, 4])
        @settings(max_examples=count, deadline=None)
        @given(st.integers(0, 2**32))
        def run(players, seed):
            rng = Random(seed)
            test(Game(random_rules(rng, players)), rng)

        return run

    return decorate


def through_json(value):
    return json.loads(json.dumps(value))


@over_random_games(8)
def test_tiles_and_points_are_conserved_and_play_never_stalls(game, rng):
    rules = game.rules
    whole_set = Counter(rules.tile_set)
    for step, _ in enumerate(islice(random_play(game, rng, fouls=FOULS), 3 * STEPS)):
        state = game.state
        assert bool(game.decisions) + game.needs_deal + bool(game.standings) == 1
        assert all(decision.fallback in decision.actions for decision in game.decisions.values())
        assert (
            sum(each.score for each in state.players) + 1000 * state.sticks
            == rules.players * rules.start_points
        )
        if step % 5 == 0:
            left = Counter(game.wall.tiles)
            left.subtract(tile for hand in game.events[0].hands for tile in hand)
            left.subtract(event.tile for event in game.events if isinstance(event, Drew))
            assert not -left
            held = [tile for player in state.players for tile in player.held]
            laid = replace(game.table_view(), indicators=()).face_up()
            assert Counter([*left.elements(), *held, *laid]) == whole_set
    if game.standings:
        lost = 10 * game.state.sticks * (rules.leftover_sticks == "nobody")
        assert sum(each.result - each.chombo for each in game.standings) == -lost


@over_random_games(5)
def test_storing_and_restoring_changes_nothing(game, rng):
    twin = Game.restore(through_json(game.snapshot()))
    for _ in range(STEPS):
        if game.standings:
            break
        if game.needs_deal:
            wall = Wall.shuffled(game.rules, rng, piles=rng.random() < 0.5)
            assert game.deal(wall) == twin.deal(wall)
        else:
            seat = rng.choice(sorted(game.decisions))
            action = eager_choice(game, seat, rng, fouls=FOULS)
            assert game.act(seat, action) == twin.act(seat, Action.from_code(action.code))
        if rng.random() < 0.05 or len(game.decisions) != 1:
            twin = Game.restore(through_json(twin.snapshot()))
            assert [twin.view(seat) for seat in range(game.rules.players)] == [
                game.view(seat) for seat in range(game.rules.players)
            ]
        assert (twin.decisions, twin.upcoming, twin.standings) == (
            game.decisions,
            game.upcoming,
            game.standings,
        )


def exchanged(game, observer, rng):
    """The game's wall, with every tile that the observer has not seen shuffled among its places."""
    wall, state = game.wall, game.state
    places = replace(wall, tiles=tuple(range(len(wall.tiles))))
    held = [list(hand) for hand in places.hands(state.header.dealer)]
    live, hidden = LiveWall(places, state.header.dealer), {*places.live, *places.replacements}
    for event in game.events:
        if isinstance(event, Drew):
            held[event.seat].append(live.draw(event.seat, replacement=event.replacement))
            hidden.remove(held[event.seat][-1])
        elif isinstance(event, Discarded | Melded | Extracted):
            hand = held[event.seat]
            for played in tiles_played(event):
                copies = [at for at in hand if wall.tiles[at] == played]
                is_drawn = isinstance(event, Extracted) or getattr(event, "tsumogiri", False)
                hand.remove(copies[-1 if is_drawn else 0])
    hidden = [*sorted(hidden), *places.tiles[-10 + len(state.indicators) :]]
    hidden += (at for seat, hand in enumerate(held) if seat != observer for at in hand)
    tiles = list(wall.tiles)
    for at, source in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
        tiles[at] = wall.tiles[source]
    return replace(wall, tiles=tuple(tiles))


def tiles_played(event):
    if isinstance(event, Discarded):
        return [event.tile]
    if isinstance(event, Extracted):
        return [tile("4z")]
    meld = event.meld
    return [meld.added] if meld.added else (Counter(meld.tiles) - Counter([meld.called])).elements()


def played_again(game, wall, moves):
    """The same moves on another wall. Claims on the latest tile are left open."""
    twin = Game(game.rules)
    twin.deal(wall)
    for number, seat, action in moves:
        while seat not in twin.decisions or twin.decisions[seat].id != number:
            twin.act(min(twin.decisions), PASS)
        twin.act(seat, action)
        while action.move in CALLS and seat not in twin.decisions:
            twin.act(min(twin.decisions), PASS)
    return twin


@over_random_games(8)
def test_exchanging_hidden_tiles_leaves_a_view_the_same(game, rng):
    # Any closed hand may declare riichi here, so the same moves stay possible.
    game = Game(replace(game.rules, fouls="penalised"))
    game.deal(Wall.shuffled(game.rules, rng, piles=rng.random() < 0.5))
    moves = []
    while game.decisions and game.state.tiles_left > 1:
        if rng.random() < 0.2:
            # Whoever draws next cannot help learning that nobody claimed the tile.
            observer = rng.choice(
                [None, *(each.seat for each in game.state.others(game.state.turn))]
            )
            twin = played_again(game, exchanged(game, observer, rng), moves)
            assert twin.table_view() == game.table_view()
            assert announced(twin.events, observer) == announced(game.events, observer)
            if observer is not None and observer not in game.decisions | twin.decisions:
                assert twin.view(observer) == game.view(observer)
        seat, decision = game.decisions.popitem()
        action = eager_choice(game, seat, rng)
        if action.move is Move.CLOSED_KAN and game.state.players[seat].riichi:
            action = decision.fallback
        game.act(seat, action)
        while action.move in CALLS and seat not in game.decisions:
            game.act(min(game.decisions), PASS)
        if action != PASS:
            moves.append((decision.id, seat, action))


@over_random_games(8)
def test_a_tracker_that_sees_one_hand_gives_the_engines_view(game, rng):
    seat = rng.randrange(game.rules.players)
    tracker = Tracker(game.rules)
    for events in islice(random_play(game, rng, fouls=FOULS), STEPS):
        for event in events:
            tracker.apply(event_from_json(through_json(event_to_json(seen_by(event, seat)))))
        if events:
            assert tracker.view(seat) == game.view(seat)
            assert tracker.table_view() == game.table_view()


@over_random_games(6)
def test_a_tracker_of_mjai_offers_the_engines_choices(game, rng):
    game, seat = (
        Game(replace(game.rules, fouls="prevented", local_yaku=())),
        rng.randrange(game.rules.players),
    )
    tracker = MjaiTracker(game.rules)
    for events in islice(random_play(game, rng), STEPS):
        for event in events:
            for message in write_event(seen_by(event, seat), game.rules.players):
                tracker.feed(message)
        if events and game.decisions:
            ours, theirs = game.view(seat), tracker.view(seat)
            assert replace(theirs, table=None, events=()) == replace(ours, table=None, events=())
            assert theirs.table.face_up() == ours.table.face_up()


@over_random_games(8)
def test_a_written_game_replays_to_the_same_events(game, rng):
    played = [
        event for events in islice(random_play(game, rng, fouls=FOULS), STEPS) for event in events
    ]
    log = list(write_game(played, rules=game.rules))
    [replayed] = replay(map(json.dumps, log), lambda stated: stated)
    assert list(replayed.messages()) == log


@over_random_games(4)
def test_exactly_the_fair_actions_meet_no_objection(game, rng):
    met = set()
    for _ in islice(random_play(game, rng, fouls=FOULS), STEPS // 2):
        for seat, decision in game.decisions.items():
            met.update(decision.actions)
            for action in {*rng.sample(sorted(met, key=str), min(len(met), 15)), *decision.actions}:
                if (action.move in CLAIMS) == bool(decision.offer):
                    assert (objection(game.state, seat, action) is None) == (
                        action in decision.fair
                    )
