"""Coordination, jobs and the index, each in the form that the settings ask for."""

import asyncio
import fcntl
import os
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import select

from mishu.clock import Clock
from mishu.config.scaling import QdrantSettings, RedisSettings
from mishu.config.settings import Settings
from mishu.memory.index import Index
from mishu.memory.index.model import Backing
from mishu.storage.coordination import Coordination, InProcess
from mishu.storage.database import Database
from mishu.storage.errors import StorageError
from mishu.storage.jobs import Jobs
from mishu.storage.tables import users
from mishu.storage.tasks import in_background, repeat
from mishu.text.encoder import Encoder

_QDRANT_SECONDS = 10
_TIDY_SECONDS = 600


@asynccontextmanager
async def open_sharing(
    redis: RedisSettings | None, database: Database, clock: Clock
) -> AsyncIterator[tuple[Coordination, Jobs]]:
    """A Redis that is away does not hold this up."""
    if redis is None:
        alone = InProcess(clock)
        yield alone, Jobs(database, alone, clock)
        return
    from mishu.storage.coordination.shared import ThroughRedis
    from mishu.storage.jobs.streams import Streams

    async with (
        ThroughRedis(redis.url, redis.prefix, redis.lock_seconds, clock).open() as shared,
        aclosing(Streams(redis.url, redis.prefix)) as streams,
    ):
        yield shared, Jobs(database, shared, clock, streams, redis.lock_seconds)


@asynccontextmanager
async def open_index(
    settings: Settings,
    encoder: Encoder | None,
    database: Database,
    coordination: Coordination,
    jobs: Jobs,
) -> AsyncIterator[Index]:
    async with AsyncExitStack() as stack:
        folder = settings.data_dir / "index"
        if settings.qdrant:
            server = await asyncio.to_thread(_server, settings.qdrant)
            index = Index(
                Path("/"), encoder, coordination, jobs if settings.redis else None, server
            )
        else:
            folder = _claim(folder, stack) if settings.redis else folder
            index = Index(folder, encoder, coordination)
        stack.push_async_callback(index.close)
        if settings.redis and not settings.qdrant:  # it may have missed the news of an erasure
            tidy = partial(index.keep_only, partial(_user_ids, database))
            await stack.enter_async_context(in_background(repeat("tidying", _TIDY_SECONDS, tidy)))
        yield index


async def check_qdrant(settings: QdrantSettings) -> None:
    store = _server(settings)(None)
    try:
        await store.ask(Path("/nobody"), "erase")
    finally:
        await store.close()


def _server(settings: QdrantSettings) -> Callable[[tuple[str, int] | None], Backing]:
    from qdrant_client import AsyncQdrantClient

    from mishu.memory.index.qdrant import ServerStore

    client = AsyncQdrantClient(
        str(settings.url).rstrip("/"),
        port=settings.url.port,
        api_key=settings.api_key or None,
        timeout=_QDRANT_SECONDS,
        check_compatibility=False,
    )
    return partial(ServerStore, client, settings.prefix)


def _claim(parent: Path, stack: AsyncExitStack) -> Path:
    """A folder that no other process uses, since several may have the same data_dir."""
    number = 1
    while True:
        folder = parent / f"process-{number}"
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            handle = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return folder
        except BlockingIOError:
            number += 1
        except OSError as error:
            raise StorageError(f"Cannot keep an index in {parent}: {error.strerror}.") from None


async def _user_ids(database: Database) -> Sequence[str]:
    async with database.read() as connection:
        return (await connection.scalars(select(users.c.user_id))).all()
