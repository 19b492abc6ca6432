"""Calls leave at the real pace, on the simulated clock."""

import time
from unittest.mock import patch

from bot.config import Config
from cogs.common.pacer import Pacer
from tests.support.games import seeded_walls, start_game

DISCORD_LIMIT = 50
GAMES = 12


class Timed(list):
    def append(self, call):
        super().append((time.monotonic(), call))


def slow_to_real_pace(server):
    server.bot.outbox.pacer = Pacer(Config.calls_per_second)
    server.env.settle_timeout = 60


async def test_a_backlog_leaves_under_the_limit_with_prompts_ahead_of_boards(server):
    with patch.object(server.bot.outbox, "serve"):
        parties = [await start_game(server) for _ in range(GAMES)]
    slow_to_real_pace(server)
    with patch.object(server.env.backend, "http_requests", Timed()) as calls:
        with server.env._bot_scope():
            server.bot.dispatch("ready")
        await server.env.settle()

    times = [at for at, _ in calls]
    assert len(times) > DISCORD_LIMIT
    for first, one_too_many in zip(times, times[DISCORD_LIMIT:], strict=False):
        assert one_too_many - first >= 1

    posts = [call.path for _, call in calls if call.path.endswith("/messages")]
    is_board = [str(server.channel.id) in path for path in posts]
    assert sum(is_board[:GAMES]) < GAMES / 3
    for party in parties:
        member, _ = await party.next_move()
        assert party.prompt(member)
        assert await party.board()


async def test_a_game_is_played_to_its_end_at_the_real_pace(server):
    slow_to_real_pace(server)
    with seeded_walls(5):
        table = await (await start_game(server, 2, length="hand")).play_out()
    assert table.standings
