"""What a discard costs the database."""

import re
from collections import Counter
from unittest.mock import patch

import pytest

from bot.games import store
from bot.store import Tx
from tests.support.games import move_ids


def recording(statements, method):
    async def record(tx, sql, *values):
        statements.append(sql)
        return await method(tx, sql, *values)

    return record


async def test_a_discard_loads_and_rewrites_the_game_once(server, party):
    for _ in party.people:  # Everyone has now had a first DM.
        await party.discard_draw()
    ann, bob, *_ = party.people
    prompt, statements = party.prompt(ann), []
    spies = {
        name: recording(statements, getattr(Tx, name)) for name in ("run", "many", "all", "by_key")
    }

    with patch.multiple(Tx, **spies):
        await ann.user.click(prompt, custom_id=move_ids(prompt)[-1])

    assert party.prompt(bob)
    written = (re.match(r"(?:UPDATE|INSERT.*? INTO|DELETE FROM) (\w+)", sql) for sql in statements)
    # Ann's answer, Bob's new and old DMs and the board are each noted, after the move itself.
    assert Counter(m[1] for m in written if m) == {"games": 1, "snapshots": 1, "deliveries": 5}
    assert sum(bool(re.search("FROM games", sql)) for sql in statements) == 1


async def test_a_delivery_is_noted_for_a_game_that_is_no_longer_in_memory(server, party):
    with patch("bot.games.writer._TABLES_KEPT", 0):
        server.bot.games._writer._latest.clear()
        await party.discard_draw()

    assert (await party.table()).seats[1].clock.deadline
    async with server.db.reading() as tx:
        assert await store.pending(tx) == []


async def test_nothing_is_sent_from_a_change_that_is_not_on_the_disk(server, party):
    games = server.bot.games
    await party.discard_draw()
    with pytest.raises(ZeroDivisionError):
        async with games._writer.changing(party.id, only_noting=True) as (_, table):
            table.paused = table.changed = True
            assert not (await games.for_channel(party.id))[0].paused
            table.changed = False
            raise ZeroDivisionError
    assert not (await games.for_channel(party.id))[0].paused
