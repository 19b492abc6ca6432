"""Tables that are played in the bot."""

import re

from tests.support.club import press, rows_of
from tests.support.games import Party, latest_dms, seeded_walls
from tests.support.server import controls_of, text_of
from tests.support.tournaments import Cup


def party_at(cup, shown):
    game_id = int(re.search(r"is game (\d+)", text_of(shown))[1])
    return Party(cup.server, list(cup.members.values()), game_id)


async def test_a_table_is_started_for_its_players_and_its_result_comes_back(server):
    cup = await Cup(server).open(4, where="bot", length="hand", counted=True, pace="none")
    assert "you agree to get your hands by DM" in text_of(cup.board)
    with seeded_walls(1):
        (table,) = await cup.seat()
        party = party_at(cup, await cup.run("event table", number=1))
        assert [seat.name for seat in (await party.table()).seats] == table
        assert not controls_of(await cup.run("event table", number=1))
        await server.restart()
        match = await party.play_out()
    points = {name: each.result / 10 for name, each in zip(table, match.standings, strict=True)}
    assert {name: total for _, name, total in cup.standings} == points
    assert len(rows_of(await cup.run("leaderboard"))) == 4
    assert "Every table is in" in text_of(cup.board)
    await cup.run("results void", number=1)
    assert cup.standings == []


async def test_a_game_that_a_manager_ends_leaves_its_table_out_and_can_be_replayed(server):
    cup = await Cup(server).open(4, where="bot", pace="none")
    await cup.seat()
    first = party_at(cup, await cup.run("event table", number=1))
    assert "/play end" in text_of(await cup.run("event unseat"))
    await cup.run("play end", game=first.id)
    assert (cup.standings, "Table 1 is still out" in text_of(cup.board)) == ([], True)
    mine = await press(cup.members["P1"], cup.board, "My table")
    await press(cup.members["P1"], mine, "Play in the bot")
    second = party_at(cup, mine)
    assert (second.id != first.id, (await second.table()).is_playing) == (True, True)


async def test_nobody_gets_a_dm_who_did_not_sign_up_themselves(server):
    cup = await Cup(server).open(3, where="bot", pace="none")
    added = server.member("Added")
    assert "only to those who tap Join" in text_of(await cup.run("event add", member=added))
    await cup.seat()
    assert "not in the bot" in text_of(cup.posts[-1])
    table = await cup.run("event table", added)
    assert [each.label for each in controls_of(table)] == ["Keep score", "Enter scores"]
    assert not list(latest_dms(server.env, added))

    await press(added, cup.board, "Join")
    await press(added, await cup.run("event table", added), "Play in the bot")
    assert list(latest_dms(server.env, added))


async def test_where_tables_choose_none_starts_by_itself(server):
    cup = await Cup(server).open(4, where="either")
    await cup.seat()
    table = await cup.run("event table", cup.members["P1"])
    assert [each.label for each in controls_of(table)] == [
        "Keep score",
        "Enter scores",
        "Play in the bot",
    ]


async def test_a_substitute_in_the_bot_is_a_computer(server):
    cup = await Cup(server).open(3, where="bot", substitutes=True, counted=True, pace="none")
    (table,) = await cup.seat()
    match = await party_at(cup, await cup.run("event table", number=1)).table()
    assert [seat.name or "Substitute 1" for seat in match.seats] == table
    assert (match.is_playing, match.counted) == (True, False)
