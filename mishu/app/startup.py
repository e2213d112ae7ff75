"""Load the assistant without holding up the event loop."""

import asyncio
import ctypes
import gc
import os
import platform
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from typing import TYPE_CHECKING

from mishu.config.settings import Embedding, Settings

if TYPE_CHECKING:
    from mishu.app.assistant import Assistant

_NEW_OBJECTS = 50_000  # between collections
_ARENA_MAX, _HEAPS = -8, 2  # mallopt's M_ARENA_MAX, and its value


def use_mirror(embedding: Embedding) -> None:
    """The model hub's client reads this once, when it is imported."""
    if embedding.mirror:
        os.environ["HF_ENDPOINT"] = embedding.mirror


def _share_heaps() -> None:
    """glibc gives threads up to eight heaps a core, and each keeps the most that it ever held."""
    if platform.libc_ver()[0] == "glibc" and "MALLOC_ARENA_MAX" not in os.environ:
        ctypes.CDLL(None).mallopt(_ARENA_MAX, _HEAPS)


@asynccontextmanager
async def load_assistant(settings: Settings) -> AsyncIterator["Assistant"]:
    use_mirror(settings.embedding)
    # Loading makes a million objects that stay. Searching them for garbage would slow the start,
    # and then stall every turn now and again.
    gc.set_threshold(_NEW_OBJECTS, 10, 10)
    _share_heaps()
    await asyncio.to_thread(import_module, "mishu.app.wiring")  # takes seconds
    from mishu.app.wiring import open_assistant

    async with open_assistant(settings) as assistant:
        gc.freeze()
        # On a busy server turns outlive young collections, and leave cycles that only a full one
        # frees. By default that would come after 400 MB of them.
        gc.set_threshold(_NEW_OBJECTS, 1, 1)
        yield assistant
