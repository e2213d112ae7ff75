"""Every user's shelves."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path

from mishu.clock import system_clock
from mishu.memory.index.embedder import Embedder
from mishu.memory.index.model import Backing
from mishu.memory.index.notes import Notes
from mishu.memory.index.shelf import UserIndex
from mishu.memory.index.store import Store
from mishu.storage.coordination import Coordination, InProcess
from mishu.storage.jobs import Jobs
from mishu.text.encoder import Encoder

COMPANY = "\0knowledge"  # no user can have this id


class Index:
    def __init__(
        self,
        directory: Path,
        encoder: Encoder | None,
        coordination: Coordination | None = None,
        jobs: Jobs | None = None,
        backing: Callable[[tuple[str, int] | None], Backing] = Store,
    ) -> None:
        """Long indexing is left to `jobs`, if given."""
        self.coordination, self.jobs = coordination or InProcess(system_clock), jobs
        self._directory = directory.absolute()
        self._encoder = encoder
        model = (_digest(f"{encoder.name} {encoder.size}"), encoder.size) if encoder else None
        self._store = backing(model)
        self._embedder = Embedder()

    def shelf(self, user_id: str, kind: str) -> UserIndex:
        writers = self.coordination if self._store.is_shared else None
        path = self._home(user_id) / kind
        return UserIndex(path, self._store, self._encoder, self._embedder, writers)

    def notes(self, user_id: str) -> Notes:
        return Notes(self.shelf(user_id, "notes"))

    async def erase(self, user_id: str) -> None:
        """Delete the user's items. Have the catalogs `forget` the user first, or they refill."""
        await self._erase(self._home(user_id))

    async def keep_only(self, user_ids: Callable[[], Awaitable[Iterable[str]]]) -> None:
        """Delete from this machine what belongs to nobody."""
        homes = await asyncio.to_thread(lambda: set(self._directory.glob("[0-9a-f]" * 32)))
        # Asked after the listing, so that a user who is added meanwhile is kept.
        for home in homes - set(map(self._home, [COMPANY, *await user_ids()])):
            await self._erase(home)

    async def _erase(self, home: Path) -> None:
        self._embedder.drop(home)
        await self._store.ask(home, "erase")

    async def close(self) -> None:
        await self._embedder.close()
        await self._store.close()

    def _home(self, user_id: str) -> Path:
        return self._directory / _digest(user_id)  # an id is any text, a path is not


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]
