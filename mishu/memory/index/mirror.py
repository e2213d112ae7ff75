"""What the mail and drive catalogs share: a shelf kept in step with a server by background jobs."""

import asyncio
import hashlib
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Generic, TypeVar

import structlog

from mishu.errors import ServiceError
from mishu.memory.index.index import Index
from mishu.memory.index.model import Hit, IndexFailure
from mishu.memory.index.shelf import UserIndex
from mishu.profiles.model import User
from mishu.storage.errors import Unavailable
from mishu.storage.jobs import Jobs

log = structlog.get_logger()

Job = asyncio.Task[None]

MOST_MIRRORS = 2000  # in memory; one that is dropped is read from its shelf again
_FIRST_LOOK_SECONDS = 3
_SYNC_SECONDS = 20
_STOPPED = "the account was unlinked, or Mishu is stopping"


class Mirror(ABC):
    """Writes happen in jobs, so a turn that times out never leaves memory and shelf apart."""

    def __init__(self, shelf: UserIndex, account: str, user: User) -> None:
        self.user = user
        self.shelf = shelf
        self.account = account
        self.last_error = ""
        self.hand_over: Callable[[], Awaitable[None]] | None = None  # has a worker `fill` it
        self.synced: str | None = None  # the stamp of the last sync, by any replica, followed here
        # Every item carries this tag, which tells a relinked user's old items from the new.
        self._owner = f"account:{hashlib.sha256(account.encode()).hexdigest()[:16]}"
        self._losses: int | None = None
        self._is_outdated = False
        self._lock = asyncio.Lock()
        self._following: tuple[Job, float] | None = None
        self._jobs: dict[Hashable, Job] = {}
        self._stopped = False

    @abstractmethod
    def _restore(self, hits: list[Hit], *, lost: bool) -> None:
        """Replace what is known in memory by what a scan of the shelf found. Runs in a thread.

        Unless something may be `lost`, the shelf was only brought further by another process.
        """

    @abstractmethod
    def start(self) -> Job:
        """Look at the server, and leave what takes long to the background."""

    @abstractmethod
    async def fill(self) -> None:
        """What `start` does, to its end."""

    @abstractmethod
    async def _sync(self) -> None:
        """Make the shelf match the server, however long it takes."""

    @property
    def is_loaded(self) -> bool:
        return self._losses == self.shelf.losses

    async def load(self) -> None:
        if not self.is_loaded:
            await self._finish(self._job("load", self._load))

    @property
    def is_idle(self) -> bool:
        return not self._jobs

    async def sync(self) -> None:
        await self._finish(self._job(object(), self._sync))

    async def follow(self, synced: str) -> None:
        """Catch up with what other replicas know of the user. Turns wait for that only a while."""
        if synced != self.synced:
            self.synced = synced
            job = self._job(object(), self._sync) if synced else self.start()
            patience = _SYNC_SECONDS if synced else _FIRST_LOOK_SECONDS
            self._following = job, time.monotonic() + patience
        if self._following and not self._following[0].done():
            job, until = self._following
            await asyncio.wait([job], timeout=max(until - time.monotonic(), 0))

    async def stop(self) -> None:
        self._stopped = True
        for job in self._jobs.values():
            job.cancel()
        await asyncio.gather(*self._jobs.values(), return_exceptions=True)

    async def _load(self) -> None:
        async with self._writing():
            pass

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[None]:
        """Nobody else writes meanwhile, and memory holds what the shelf does."""
        async with self._lock, self.shelf.held() as was_changed:
            self._is_outdated |= was_changed
            while self._is_outdated or not self.is_loaded:
                losses = self.shelf.losses
                hits = [hit async for hit in self.shelf.scan()]
                if any(self._owner not in hit.tags for hit in hits):
                    await self.shelf.clear()
                    continue
                await asyncio.to_thread(self._restore, hits, lost=not (hits and self.is_loaded))
                self._losses, self._is_outdated = losses, False
            yield

    async def _later(self, name: str, work: Callable[[], Awaitable[None]]) -> None:
        if self.hand_over:
            await self.hand_over()
        else:
            self._job(name, work)

    def _job(self, name: Hashable, work: Callable[[], Awaitable[None]]) -> Job:
        """The job running under that name, or else a new one."""
        if self._stopped:
            raise IndexFailure(_STOPPED)
        if name not in self._jobs:
            self._jobs[name] = asyncio.create_task(self._run(name, work))
            # Nobody need wait for a job: its error is kept in last_error.
            self._jobs[name].add_done_callback(lambda job: job.cancelled() or job.exception())
        return self._jobs[name]

    async def _run(self, name: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except Exception as error:
            safe = isinstance(error, ServiceError | Unavailable)
            self.last_error = str(error) if safe else type(error).__name__
            cause = error.cause if isinstance(error, ServiceError) else type(error).__name__
            log.warning("index.update_failed", mirror=type(self).__name__, cause=cause)
            raise
        finally:
            del self._jobs[name]

    @staticmethod
    async def _finish(job: Job, patience: float | None = None) -> None:
        """Wait for a job and raise its error. It goes on if the wait runs out or is cancelled."""
        await asyncio.wait([job], timeout=patience)
        if job.cancelled():
            raise IndexFailure(_STOPPED)
        if job.done():
            job.result()


M = TypeVar("M", bound=Mirror)


class Mirrors(Generic[M]):
    """Each user's mirror of one kind."""

    def __init__(self, index: Index, kind: str) -> None:
        self._index = index
        self._kind = kind
        self._by_user: dict[str, M] = {}  # the one used last comes last
        self._others = index.coordination
        self._others.on(f"unlinked {kind}", self._drop)

    async def of(
        self, user: User, account: str, make: Callable[[UserIndex], M], *, patient: bool = True
    ) -> M:
        old = self._by_user.pop(user.id, None)
        mirror = old if old and old.account == account else self._new(user.id, make)
        self._by_user[user.id] = mirror
        mirror.user = user  # jobs under way go on with the newest password
        if old and old is not mirror:
            await old.stop()
        await mirror.load()
        if patient and self._others.is_shared:
            with suppress(Unavailable):
                await mirror.follow(await self._others.stamp_of(self._synced(user.id)))
        return mirror

    async def sync(self, user_id: str, mirror: M) -> None:
        """Each other replica does the same before its next turn of this user's."""
        await mirror.sync()
        mirror.synced = await self._others.stamp(self._synced(user_id))

    async def forget(self, user_id: str) -> None:
        await self._drop(user_id)
        await self._others.tell_others(f"unlinked {self._kind}", user_id)

    def _new(self, user_id: str, make: Callable[[UserIndex], M]) -> M:
        idle = (id for id, mirror in self._by_user.items() if mirror.is_idle)
        if len(self._by_user) >= MOST_MIRRORS and (oldest := next(idle, None)):
            del self._by_user[oldest]
        mirror = make(self._index.shelf(user_id, self._kind))
        if self._index.jobs:
            mirror.hand_over = partial(self._hand_over, self._index.jobs, user_id)
        return mirror

    async def _hand_over(self, jobs: Jobs, user_id: str) -> None:
        minute = str(time.time() // 60)  # every search asks, until the work is done
        await jobs.add("index", f"{self._kind}/{user_id}", user_id, {"kind": self._kind}, minute)

    async def _drop(self, user_id: str) -> None:
        if mirror := self._by_user.pop(user_id, None):
            await mirror.stop()
        shelf = self._index.shelf(user_id, self._kind)
        async with shelf.held():
            await shelf.clear()

    def _synced(self, user_id: str) -> str:
        return f"synced/{self._kind}/{user_id}"

    async def close(self) -> None:
        while self._by_user:
            await self._by_user.popitem()[1].stop()
