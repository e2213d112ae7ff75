from contextlib import AsyncExitStack

import pytest

from tests.support.operating import operated
from tests.support.scripted_model import scripted_model


@pytest.fixture
async def start(tmp_path):
    """Each call starts another server on the same data."""
    async with AsyncExitStack() as stack:
        yield lambda **options: stack.enter_async_context(operated(tmp_path, **options))


@pytest.fixture
async def mishu(start):
    return await start()


@pytest.fixture
async def model():
    async with scripted_model() as model:
        yield model
