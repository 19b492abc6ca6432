from random import Random

import pytest

from bot.quiz import service


@pytest.fixture(autouse=True)
def seeded_questions(monkeypatch):
    rng = Random(0)
    monkeypatch.setattr(service, "Random", lambda: rng)


@pytest.fixture
def ann(server):
    return server.member("ann", manager=True)


@pytest.fixture
def bob(server):
    return server.member("bob")
