import pytest

from tests.support.child import Child
from tests.support.loopback import Loopback


@pytest.fixture
async def loopback():
    async with Loopback().serving() as serving:
        yield serving


@pytest.fixture
async def child(loopback, tmp_path):
    process = Child(loopback, tmp_path)
    yield process
    await process.kill()
