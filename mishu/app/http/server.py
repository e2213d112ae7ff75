"""Listen at once, load the assistant, and on the way out let running turns finish."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import structlog
from aiohttp import web

from mishu.app.http import (
    accounts,
    admin,
    channels,
    completions,
    console,
    contacts,
    conversations,
    erasure,
    extensions,
    files,
    health,
    index,
    jobs,
    knowledge,
    mails,
    memory,
    notices,
    observing,
    overview,
    review,
    sms_reports,
    takeovers,
    traces,
    turns,
    versions,
    voice,
    websocket,
    widget,
)
from mishu.app.http.backend import Backend
from mishu.app.http.cors import allow_origins
from mishu.app.http.openapi import description_route
from mishu.app.http.problems import problems
from mishu.app.working import open_work
from mishu.clock import Clock, system_clock
from mishu.config.problems import SettingsError
from mishu.config.settings import Server, Settings
from mishu.storage.occupancy import Occupied, holding_database, holding_folder

if TYPE_CHECKING:
    from mishu.app.assistant import Assistant

_GROUPS = (
    health,
    observing,
    accounts,
    admin,
    extensions,
    knowledge,
    erasure,
    turns,
    websocket,
    notices,
    takeovers,
    voice,
    completions,
    conversations,
    files,
    mails,
    index,
    jobs,
    memory,
    contacts,
    sms_reports,
    channels,
    widget,
    console,
    overview,
    traces,
    review,
    versions,
)
ROUTES = tuple(route for group in _GROUPS for route in group.ROUTES)

_LAST_WRITE_SECONDS = 2
_LONGEST_URL = 16 * 1024  # a character of a file's path takes up to 12 bytes there

log = structlog.get_logger()


@dataclass(frozen=True)
class Serving:
    url: str
    assistant: "Assistant"
    ousted: asyncio.Future[Occupied]  # set if, after an outage, another server has the database


def build_app(backend: Backend, is_worker: bool = False) -> web.Application:
    app = web.Application(middlewares=[problems])
    observing.observe(app)
    allow_origins(app, backend.settings.server.origins)
    probes = (*health.ROUTES, *observing.ROUTES)
    for route in probes if is_worker else (*ROUTES, description_route(ROUTES)):
        app.router.add_route(route.method, route.path, partial(route.serve, backend))
    app.on_shutdown.append(lambda _: backend.drain())
    return app


@asynccontextmanager
async def serving(
    settings: Settings,
    opening: "AbstractAsyncContextManager[Assistant]",
    clock: Clock = system_clock,
    is_worker: bool = False,
) -> AsyncIterator[Serving]:
    """Enters once the server is ready. A worker answers only probes and /metrics."""
    backend, shared = Backend(settings, clock), bool(settings.redis)
    ousted = asyncio.Future[Occupied]()
    runner = web.AppRunner(
        build_app(backend, is_worker),
        access_log=None,
        shutdown_timeout=_LAST_WRITE_SECONDS,
        max_line_size=_LONGEST_URL,
    )
    await runner.setup()
    async with AsyncExitStack() as stack:  # the assistant closes last
        try:
            stack.enter_context(holding_folder(settings.data_dir, shared=shared))
            url = await _listen(runner, settings.server)
            log.info("listening", url=url)
            if address := settings.database.url:
                hold = holding_database(address, ousted.set_result, shared=shared)
                await stack.enter_async_context(hold)
            assistant = await stack.enter_async_context(opening)
            work = open_work(settings, assistant, clock, is_worker=is_worker)
            backend.channels = await stack.enter_async_context(work)
            backend.settle(assistant)
            log.info("ready")
            yield Serving(url, assistant, ousted)
        finally:
            backend.stop_waiting()
            await runner.cleanup()


async def _listen(runner: web.AppRunner, server: Server) -> str:
    try:
        await web.TCPSite(runner, server.host, server.port).start()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error
        raise SettingsError(
            f"Cannot listen on {server.host} port {server.port}: {cause}. "
            "Change server.host or server.port."
        ) from None
    return Server(host=server.host, port=runner.addresses[0][1]).url
