import logging
import os

import pytest
from hypothesis import HealthCheck, settings

from bot import worker
from bot.store import Database
from tests.support.server import running_server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# The terminal commands take their language from here when they are imported.
os.environ["LC_ALL"] = "C.UTF-8"
# simcord waits for every job, even one that a busy machine would leave for later.
worker.SPARE._niceness = 0


@pytest.fixture(autouse=True)
def database_path(tmp_path, monkeypatch):
    """Keep every test away from the developer's own database, token and `.env`."""
    path = tmp_path / "tenbou.sqlite3"
    monkeypatch.setenv("TENBOU_DATABASE", str(path))
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.chdir(tmp_path)
    return path


@pytest.fixture
async def db(database_path):
    database = await Database(database_path).open()
    yield database
    await database.close()


@pytest.fixture
async def server(request, database_path, caplog):
    """The real bot in a simulated server. The test fails if the bot logs an error."""
    async with running_server(database_path) as running:
        # simcord's plugin puts the test on the simulated clock if it sees the Env here.
        request.node.funcargs["simcord"] = running.env
        yield running
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(map(logging.Formatter().format, errors))


@pytest.fixture
def nothing_drawn_ahead(monkeypatch):
    """Choosing the next daily deal takes seconds, and simcord would wait for it."""

    async def nothing(_):
        pass

    monkeypatch.setattr("bot.games.daily.service.Daily._draw_ahead", nothing)
