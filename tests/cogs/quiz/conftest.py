import pytest


@pytest.fixture
def ann(server):
    return server.member("ann", manager=True)


@pytest.fixture
def bob(server):
    return server.member("bob")
