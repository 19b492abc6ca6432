import asyncio
import json
from hashlib import sha256

import pytest
import riichienv
from click.testing import CliRunner
from jansou.io.tenhou_json import parse_tenhou_json

from bot.cli import main
from bot.riichi.mjai.names import TILE_NAMES
from bot.riichi.tiles import tiles
from tests.support.narration import (
    NOW,
    begin,
    changing,
    end_early,
    let_computers_move,
    play_out,
    unwatched_tables,
)
from tests.support.referee import moves_that_riichienv_refuses

ANN = (7, '安 "Ann"')


@pytest.fixture
def tables(db):
    """The database stays open for writing, as it is under a running bot."""
    return unwatched_tables(db)


async def run(*arguments, text=None):
    result = await asyncio.to_thread(CliRunner().invoke, main, arguments, input=text)
    assert result.exit_code == 0, result.output
    return result.stdout


def events_of(log, kind=None):
    return [event for event in map(json.loads, log.splitlines()) if kind in (None, event["type"])]


async def test_only_games_that_were_played_out_are_exported(tables):
    await begin(tables, ANN)
    await end_early(tables, await begin(tables, ANN))
    assert await run("export") == ""

    await play_out(tables, await begin(tables, ANN, preset="wrc"))

    (start,) = events_of(await run("export"), "start_game")
    assert ANN[1] in start["names"]
    assert len(set(start["names"])) == 4
    assert start["rules"]["start_points"] == 30000


async def test_an_erased_player_is_not_named(tables):
    await play_out(tables, await begin(tables, ANN))
    async with tables.db.transaction() as tx:
        await tables.data.erase_user(tx, ANN[0], NOW)
    (start,) = events_of(await run("export"), "start_game")
    assert "Former player" in start["names"]
    assert ANN[1] not in start["names"]


async def test_the_record_gives_the_wall_that_was_hashed_at_the_deal_and_then_dealt(tables):
    game = await begin(tables, ANN)
    async with tables.db.reading() as tx:
        salt = await tx.value("SELECT salt FROM hands")
    promised = (await tables._table(game)).game.wall.fingerprint(salt)
    await play_out(tables, game)

    log = await run("export")

    (deal,) = events_of(log, "start_kyoku")
    assert sha256(f"{deal['salt']}:{deal['wall']}".encode()).hexdigest() == promised
    wall = [TILE_NAMES[tile] for tile in tiles(deal["wall"])]
    assert sorted(deal["tehais"][0]) == sorted([*wall[0:4], *wall[16:20], *wall[32:36], wall[48]])
    assert [draw["pai"] for draw in events_of(log, "tsumo")[:4]] == wall[52:56]
    assert deal["dora_marker"] == wall[126]


async def test_replay_referees_each_exported_game_under_its_own_rules(tables):
    await play_out(tables, await begin(tables, ANN, preset="ema", length="east"))
    await play_out(tables, await begin(tables, ANN, preset="classic", honba_value=1500, seed=1))
    log = await run("export")

    replayed = await run("replay", "-", "--json", text=log)

    assert len(events_of(log, "end_game")) == 2
    assert events_of(replayed, "end_game") == events_of(log, "end_game")


async def test_a_foul_is_exported_and_replays(tables):
    game = await begin(tables, ANN, fouls="penalised")
    async with changing(tables, game) as (_, table):
        let_computers_move(table)
        table.game.fine(table.seat_of(ANN[0]).number)
        table.moved = True
    await play_out(tables, game)
    log = await run("export")

    assert [foul["foul"] for foul in events_of(log, "foul")] == ["timeout"]
    replayed = await run("replay", "-", "--json", text=log)
    assert events_of(replayed, "end_game") == events_of(log, "end_game")


def test_a_missing_database_is_reported_and_not_created(database_path):
    result = CliRunner().invoke(main, ["export"])
    assert result.exit_code == 1
    assert str(database_path) in result.stderr
    assert not database_path.exists()


async def test_riichienv_reads_an_exported_game_and_allows_its_every_move(tables, tmp_path):
    await play_out(tables, await begin(tables, ANN, length="east"))
    log = await run("export")
    (tmp_path / "game.jsonl").write_text(log)

    replay = riichienv.MjaiReplay.from_jsonl(str(tmp_path / "game.jsonl"))

    assert replay.num_rounds() == len(events_of(log, "start_kyoku"))
    assert all(list(hand.steps()) for hand in replay.take_kyokus())
    events = events_of(log)
    assert {"pon", "reach", "hora"} <= {event["type"] for event in events}
    assert list(moves_that_riichienv_refuses(events)) == []
    assert next(moves_that_riichienv_refuses([*events[:3], {"type": "hora", "actor": 0}]))


async def test_the_tenhou_format_is_one_game_a_line_that_jansou_reads(tables):
    for seed in range(2):
        await play_out(tables, await begin(tables, ANN, preset="tenhou", seed=seed))
    games = (await run("export", "--format", "tenhou")).splitlines()
    assert [len(parse_tenhou_json(game).rounds) for game in games] == [1, 1]
    assert ANN[1] in json.loads(games[0])["name"]


async def test_a_three_player_game_is_exported_in_both_formats_and_replays(tables):
    await play_out(tables, await begin(tables, ANN, preset="tenhou3", length="east"))
    log = await run("export")
    replayed = await run("replay", "-", "--json", text=log)
    assert events_of(replayed, "end_game") == events_of(log, "end_game") != []
    assert list(moves_that_riichienv_refuses(events_of(log), "3p-red-east")) == []
    game = json.loads(await run("export", "--format", "tenhou"))
    assert game["sc"][:6:2] == events_of(log, "end_game")[0]["scores"]
