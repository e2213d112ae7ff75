"""A cap on the turns that this process runs and queues, so that overload is refused at once."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from mishu.config.settings import Limits
from mishu.errors import Busy

_RETRY_SECONDS = 2


@dataclass
class _Share:
    places: asyncio.Semaphore
    turns: int = 0  # running or waiting


class Load:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._all = _Share(asyncio.Semaphore(limits.turns_running))
        self._users: dict[str, _Share] = {}
        self.running = 0

    @property
    def waiting(self) -> int:
        return self._all.turns - self.running

    def check(self, user_id: str) -> None:
        """Raises Busy if a turn of this user's would have nowhere to wait."""
        limits, own = self._limits, self._users.get(user_id)
        if own and own.turns >= limits.user_turns_running + limits.user_turns_waiting:
            raise _overloaded("Too many of your messages are waiting (limits.user_turns_waiting).")
        if self._all.turns >= limits.turns_running + limits.turns_waiting:
            raise _overloaded("Mishu is overloaded (limits.turns_waiting).")

    @asynccontextmanager
    async def turn(self, user_id: str) -> AsyncIterator[None]:
        """Waits for a place, first come first served. One user's queue takes nobody's place."""
        self.check(user_id)
        fresh = _Share(asyncio.Semaphore(self._limits.user_turns_running))
        own = self._users.setdefault(user_id, fresh)
        own.turns += 1
        self._all.turns += 1
        try:
            async with own.places, self._all.places:
                self.running += 1
                try:
                    yield
                finally:
                    self.running -= 1
        finally:
            own.turns -= 1
            self._all.turns -= 1
            if not own.turns:
                del self._users[user_id]


def _overloaded(detail: str) -> Busy:
    return Busy("overloaded", f"{detail} Send it again shortly.", _RETRY_SECONDS)
