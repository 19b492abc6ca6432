import pytest

from tests.support.games import contested_three_man, start_game


@pytest.fixture
def contested():
    with contested_three_man():
        yield


@pytest.fixture
async def party(server, contested):
    """Ann, Bob, Cat and Dan, with Ann about to make the first discard."""
    return await start_game(server)
