import json

import pytest

from tests.support.club import Table, erase, press
from tests.support.games import arranged_walls, start_game
from tests.support.server import controls_of, text_of

BOARD = [(1, "Alice", "+131.3"), (2, "Bob", "-27.1"), (3, "Carol", "-47.1"), (4, "Dave", "-57.1")]


@pytest.fixture
def table(server):
    """The dealer wins on every deal, so the second hand busts everyone else."""
    with arranged_walls(["123456789m123p9s"], draws="9s"):
        yield Table(server)


async def play(table, people=4, **options):
    party = await start_game(table.server, table.players[:people], length="east", **options)
    return await party.play_out()


async def test_a_finished_game_is_on_every_board_after_a_restart(server, table):
    await play(table)
    await server.restart()
    assert await table.board() == BOARD
    assert await table.board(board="hand") == [(1, "Alice", "48,000")]
    stats = text_of(await table.run("stats", table.players[0]))
    for expected in ("Hands played: 2", "Win **100.0%**", "Average win: 48,000", "×2"):
        assert expected in stats


async def test_it_exports_as_a_known_game_and_can_be_voided(table):
    await play(table)
    export = await table.run("results export")
    file = "results.csv", await export.response.attachments[0].read()
    assert "Nothing new" in text_of(await table.run("results import", file=file))
    await table.run("results void", number=1)
    assert await table.board() == await table.board(board="hand") == []


@pytest.mark.parametrize("options", [{"people": 3}, {"rules": "tenhou"}])
async def test_a_game_with_a_computer_or_other_rules_is_personal_history_only(table, options):
    await play(table, **options)
    assert await table.board() == []
    assert "#1" not in text_of(await table.run("results list"))
    history = text_of(await table.run("results list", member=table.players[0]))
    assert "not counted" in history and "Alice 121,300" in history


async def test_a_game_counts_as_promised_though_the_rules_change_meanwhile(server, table):
    party = await start_game(server, table.players, length="east")
    await table.run("settings", preset="ema")
    await party.play_out()
    assert await table.board() == BOARD


async def test_someone_erased_in_mid_game_is_anonymous_in_its_result(server, table):
    party = await start_game(server, table.players, length="east")
    await erase(table, table.players[3])
    assert "Dave" not in text_of(await party.board())
    assert "no seat" in text_of(
        await table.players[3].click(await party.board(), label="Show my hand")
    )
    await party.play_out()
    assert await table.board() == [*BOARD[:3], (4, "Anonymous", "-57.1")]


async def test_a_game_ended_by_agreement_is_personal_history_only(server, table):
    await start_game(server, table.players, length="east")
    for player in table.players:
        await table.run("play end", player)
    assert await table.board() == []
    assert "not counted" in text_of(await table.run("results list", member=table.players[0]))


async def test_a_season_decides_which_lengths_count(server, table):
    await table.run("season start", name="Hanchan league", lengths="south")
    await play(table)
    assert await table.board() == []
    await (await start_game(server, table.players, length="south")).play_out()
    assert await table.board() == BOARD


async def test_a_win_that_a_computer_made_for_someone_who_left_gains_nothing(server):
    """Alice plays her first turn, and would have drawn her winning tile on the second."""
    table = Table(server)
    hands = ("111222333444m9s", "5689m147p1247s12z", "5689m258p1258s34z", "5689m369p1369s56z")
    with arranged_walls(hands, draws="7z7z7z7z9s"):
        party = await start_game(server, table.players, length="east")
        await party.discard_draw()
        await table.run("play leave", table.players[0])
        await party.play_out()
    result = text_of(await table.run("results list", number=1))
    assert "1st Alice" in result and "a computer played too many turns" in result
    assert (await table.board())[0] == (1, "Alice", "+0.0")
    assert await table.board(board="hand") == []


async def test_scores_past_64_bits_are_stored_and_shown_exactly(server):
    table = Table(server)
    alice = table.players[0]
    await table.run("settings", option="aotenjou", value="true")
    with arranged_walls(["1112223334445z"], draws="5z"):
        game = await play(table)
    await server.restart()
    winner = game.standings[0]
    assert winner.score > 2**64
    score, points = f"{winner.score:,}", f"+{winner.result // 10:,}.{winner.result % 10}"

    assert (await table.board())[0] == (1, "Alice", points)
    assert (await table.board(board="hand"))[0][2] == f"{winner.score - 25000:,}"
    assert score in text_of(await table.run("results list", number=1))
    stats = await table.run("stats", alice)
    assert points in text_of(stats) and stats.response.attachments

    history = await table.run("play history", alice)
    assert score in text_of(history)
    log = await history.response.attachments[0].read()
    assert json.loads(log.splitlines()[-1])["scores"][0] == winner.score
    (menu,) = controls_of(history, "review-hand:")
    page = await alice.select(history.response, ["0"], custom_id=menu.custom_id)
    assert score in text_of(await press(alice, page, "End"))

    export = await (await table.run("results export")).response.attachments[0].read()
    assert str(winner.score).encode() in export
    assert "Nothing new" in text_of(await table.run("results import", file=("a.csv", export)))
