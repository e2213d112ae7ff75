"""Servers that share the loaded models. Imports wait, as they take seconds."""

from contextlib import AsyncExitStack

import pytest

from mishu.config.settings import Embedding
from mishu.config.tuning import Tuning
from tests.support.browser import browser  # noqa: F401


@pytest.fixture
async def start_server(tmp_path_factory, brain):
    """`await start_server(clock=..., SECTION={...})`; `intent={"rules": [...]}` runs on words."""
    from mishu.intent.loading import load_brain
    from tests.support.running import run_server

    async with AsyncExitStack() as stack:

        async def start(**options):
            used = brain
            if "intent" in options:
                used = load_brain(Embedding(enabled=False), Tuning(**options["intent"]))
            folder = tmp_path_factory.mktemp("running")
            return await stack.enter_async_context(run_server(folder, used, **options))

        yield start


@pytest.fixture
async def running(start_server):
    return await start_server()
