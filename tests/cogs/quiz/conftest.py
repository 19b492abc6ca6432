import pytest


@pytest.fixture(autouse=True)
def _short_settling(server):
    # simcord waits in real time for any timer due within this limit, such as a race's.
    server.env.settle_timeout = 20


@pytest.fixture
def ann(server):
    return server.member("ann", manager=True)


@pytest.fixture
def bob(server):
    return server.member("bob")
