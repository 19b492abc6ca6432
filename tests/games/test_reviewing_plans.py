"""A planned move is reviewed on the very table that its player was shown."""

import random

import pytest

from bot.games import planning, turns
from bot.games.seat import Calls, Submission
from bot.games.turns import Mover
from bot.riichi.game.actions import PASS, Action
from bot.riichi.players import Level, decide
from bot.riichi.review import PlayedHand, moments, review_hand
from tests.games.test_planning import begun
from tests.support.games import contested_three_man, seeded_walls
from tests.support.narration import move


def planned_hand(preset, seed):
    """Seat 0 plans at random times. Gives its hand, and its screens by the length of its river."""
    rng, shown = random.Random(seed), {}
    with seeded_walls(seed):
        table = begun(preset, 8)
        turns.advance(table)
        seat = table.seats[0]
        while 0 not in table.closed:
            seat.inbox.seen_moves = table.moves
            if 0 not in table.game.decisions and table.may_plan(seat) and rng.random() < 0.6:
                planning.show_next_draw(table, seat)
                view = table.view_ahead(seat)
                shown[len(view.me.river)] = view
                planning.choose(table, seat, decide(view, Level.NORMAL).action)
                continue
            number, decision = next(iter(table.game.decisions.items()))
            action = decide(table.game.view(number), Level.NORMAL).action
            turns.submit(table, Submission(number, decision.id, action), Mover.PLAYER)
            turns.advance(table)
    return PlayedHand(table.closed[0], table.rules, 0, table.plans[0]), shown


@pytest.mark.parametrize("preset", ["tenhou", "tenhou3"])
def test_a_planned_move_is_judged_without_what_came_later(preset):
    spared = 0
    for seed in range(6):
        hand, shown = planned_hand(preset, seed)
        steps, unplanned = moments(hand), moments(hand._replace(plans=()))
        planned = [each for each in steps if each.planned is not None]
        assert [each.known for each in planned] == [each.at for each in hand.plans if each.at]
        for moment in planned:
            view, screen = moment.view, shown[len(moment.view.me.river)]
            assert (view.table.players, view.held) == (screen.table.players, screen.held)
            assert view.decision.actions == screen.decision.actions
            assert view.table.tiles_left < screen.table.tiles_left
        for moment, then in zip(steps, unplanned, strict=True):
            melds = [[each.melds for each in it.view.table.players] for it in (moment, then)]
            spared += melds[0] != melds[1]
    assert spared
    verdicts = review_hand(hand).verdicts
    assert all(step in verdicts for step, each in enumerate(steps) if each.planned is not None)


def test_a_call_that_went_by_unasked_is_not_the_player_s():
    with contested_three_man():
        table = begun("tenhou", 0)
        turns.advance(table)
    bob, cat = table.seats[1:3]
    cat.orders.calls = Calls.NONE
    move(table, 0, Action.from_code("discard.3m"))
    for seat in (1, 3):
        move(table, seat, PASS)

    events = table.game.events
    claims = [
        moments(PlayedHand(events, table.rules, seat.number, unchosen=seat.unchosen))[0]
        for seat in (bob, cat)
    ]
    assert [(each.action, each.is_own) for each in claims] == [(PASS, True), (PASS, False)]
    assert table.public().seats[cat.number].unchosen == []
