import pytest

from tests.support.club import Table, erase
from tests.support.games import arranged_walls, start_game
from tests.support.server import text_of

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
    for expected in ("in the bot: 2", "Win **100.0%**", "Average win: 48,000", "×2"):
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
    await party.play_out()
    assert await table.board() == [*BOARD[:3], (4, "Anonymous", "-57.1")]
