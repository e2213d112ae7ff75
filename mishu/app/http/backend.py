"""What the routes share: the settings, the assistant once it has loaded, and unfinished work."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, TypeVar

from mishu.app.http.live import LiveTurn
from mishu.app.http.oidc import Provider
from mishu.app.http.problems import Problem, retry_after
from mishu.clock import Clock
from mishu.config.settings import Settings
from mishu.profiles.model import User
from mishu.supervisor.messages import Message

if TYPE_CHECKING:
    from mishu.app.assistant import Assistant
    from mishu.app.channels.channel import Channel

BROWSING_FACTOR = 10  # one reply may bring a dozen thumbnails

_Result = TypeVar("_Result")


class Backend:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self.settings, self.clock = settings, clock
        self.provider = Provider(settings.auth.oidc, clock) if settings.auth.oidc else None
        self.decoding = asyncio.Semaphore(2)  # pictures or mails being laid out at once
        self._live: dict[tuple[str, str, str], LiveTurn] = {}
        self._farewells: list[Callable[[], Awaitable[None]]] = []
        self.channels: dict[str, Channel] = {}
        self._assistant: Assistant | None = None
        self._settled = asyncio.Event()
        self._unfinished: set[asyncio.Task[Any]] = set()

    def settle(self, assistant: "Assistant") -> None:
        self._assistant = assistant
        self._settled.set()

    def stop_waiting(self) -> None:
        """Turn away whoever waits for an assistant that will now never load."""
        self._settled.set()

    def loaded(self) -> "Assistant":
        if self._assistant is None:
            state = "stopping" if self._settled.is_set() else "loading"
            raise Problem(503, state, f"Mishu is {state}. Try again shortly.", retry_after(5))
        return self._assistant

    async def once_loaded(self) -> "Assistant":
        with suppress(TimeoutError):
            async with asyncio.timeout(self.settings.limits.turn_seconds):
                await self._settled.wait()
        return self.loaded()

    def see_through(self, work: Coroutine[Any, Any, _Result]) -> asyncio.Task[_Result]:
        """Start work that outlives its connection, and that a shutdown waits for."""
        task = asyncio.create_task(work)
        self._unfinished.add(task)
        task.add_done_callback(self._unfinished.discard)
        return task

    def turn(self, user: User, message: Message) -> LiveTurn:
        """Start the message's turn, or join it if it is running."""
        key, assistant = (user.id, message.session_id, message.message_id), self.loaded()
        if key not in self._live:
            turn = LiveTurn(
                user.id,
                message,
                lambda report: self.see_through(assistant.chat(user, message, report)),
                assistant.coordination,
            )
            if assistant.coordination.is_shared:
                self.see_through(turn.publish(self.settings.limits.turn_seconds))
            turn.task.add_done_callback(lambda _: self._live.pop(key))
            self._live[key] = turn
        return self._live[key]

    @contextmanager
    def on_stopping(self, farewell: Callable[[], Awaitable[None]]) -> Iterator[None]:
        """For a connection that would otherwise stay open."""
        self._farewells.append(farewell)
        try:
            yield
        finally:
            self._farewells.remove(farewell)

    async def drain(self) -> None:
        if self._unfinished:
            await asyncio.wait(self._unfinished, timeout=self.settings.limits.turn_seconds)
        await asyncio.gather(*(farewell() for farewell in self._farewells), return_exceptions=True)
