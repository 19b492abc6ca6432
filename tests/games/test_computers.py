"""Computers think in their own process, in turn, and hold nothing else up."""

import os
import signal
import time
from unittest.mock import AsyncMock

import pytest

from bot import worker
from bot.games.seat import Choice
from bot.games.service import Games
from bot.riichi.players import decide
from tests.support.narration import NOW, begin, changing

FOUR = [(number, f"p{number}") for number in range(1, 5)]


def slow(view, level):
    time.sleep(0.06)
    return decide(view, level)


def broken(view, level):
    raise ZeroDivisionError


@pytest.fixture
async def make_tables(db):
    made = []

    def make(decide):
        always = AsyncMock(return_value=True)
        made.append(
            Games(
                db, wall_clock=lambda: NOW, will_count=always, on_finish=AsyncMock(), decide=decide
            )
        )
        return made[-1]

    yield make
    for tables in made:
        await tables.stop()


async def until_asked(tables, game):
    while (match := await tables.get(game)).thinking:
        await tables._computers.moved(game, 1)
    return match


async def discard(tables, game):
    match = await until_asked(tables, game)
    (seat,) = (seat for seat in match.seats if match.waits_for(seat))
    decision = (await tables.sight(game, seat.user_id)).hand.now.decision
    move = Choice(seat.number, decision.id, decision.fallback)
    await tables.tap(game, seat.user_id, move, is_sure=True)


async def test_twenty_deserted_games_stop_no_clock_and_share_one_place_in_the_line(make_tables):
    tables, served = make_tables(slow), []
    endless = {"length": "east", "extension": "rounds", "target_points": 200_000, "bust": False}
    deserted = [await begin(tables, *FOUR, **endless) for _ in range(20)]
    for game in deserted:
        for user_id, _ in FOUR:
            await tables.leave(game, user_id)
    waiting = await begin(tables, *FOUR)
    async with changing(tables, waiting) as (_, table):
        table.seats[0].clock.deadline = NOW - 1
    alone = await begin(tables, (9, "Ann"))
    await until_asked(tables, alone)
    tables.watch(lambda backlog: served.append(backlog.game_id))

    await tables.timekeeper.tick()
    await discard(tables, alone)
    await until_asked(tables, alone)

    assert (await tables.get(waiting)).seats[0].turns == 1
    assert all([(await tables.get(game)).thinking for game in deserted])
    turns = served[served.index(alone) : len(served) - served[::-1].index(alone)]
    assert sum(game in deserted for game in turns) <= 2 * turns.count(alone)


async def test_a_fault_in_a_computer_costs_it_a_move_and_nobody_the_game(make_tables):
    tables = make_tables(broken)
    game = await begin(tables, (9, "Ann"))
    await discard(tables, game)
    assert sum(seat.turns for seat in (await until_asked(tables, game)).seats) > 1


async def test_the_process_is_replaced_if_it_dies(make_tables):
    pid = await worker.MOVES.run(1, os.getpid)
    assert pid != os.getpid()
    os.kill(pid, signal.SIGTERM)
    tables = make_tables(decide)
    game = await begin(tables, (9, "Ann"))
    await discard(tables, game)
    assert not (await until_asked(tables, game)).thinking
