"""A backup taken in mid-game, put back after the game has moved on."""

from click.testing import CliRunner

from bot.cli import main
from tests.support.games import contested_three_man, start_game
from tests.support.server import text_of

HOUR = 3600


async def results(server):
    async with server.db.reading() as tx:
        return await tx.value("SELECT count(*) FROM results")


async def test_a_restored_game_prompts_again_with_a_whole_clock_and_counts_once(server, tmp_path):
    copy = tmp_path / "copy.sqlite3"
    with contested_three_man():
        party = await start_game(server, length="hand")
    ann, bob, _, dan = party.people
    await party.tap(ann, "discard.3m")
    await server.env.advance_time(7 * HOUR)
    assert CliRunner().invoke(main, ["backup", str(copy)]).exit_code == 0
    await party.play_out()
    assert await results(server) == 1
    assert party.prompt(dan) is None

    await server.restart(restoring=copy)

    assert await results(server) == 0
    assert "Do you want it?" in text_of(party.prompt(bob))
    sent = len(party.dms(bob))
    await server.restart()
    assert len(party.dms(bob)) == sent
    await server.env.advance_time(7 * HOUR)
    assert await party.waiting() == ["Bob", "Cat", "Dan"]
    await party.play_out()
    assert await results(server) == 1
