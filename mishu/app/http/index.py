"""The caller's mail and drive indexes."""

from pydantic import RootModel

from mishu.app.http.routing import Call, Route
from mishu.memory.index.model import IndexProgress


class Indexes(RootModel[dict[str, IndexProgress]]):
    """How far each index has got."""


async def progress(call: Call[None]) -> Indexes:
    """How much has been indexed, and what was skipped or read only in part."""
    return Indexes(await call.assistant.index_progress(call.user))


async def sync(call: Call[None]) -> Indexes:
    """Return once the indexes match the servers, attachments included. Chat never needs this."""
    await call.assistant.sync(call.user)
    return await progress(call)


ROUTES = (
    Route("GET", "/v1/index", "user", progress, response=Indexes),
    Route("POST", "/v1/sync", "user", sync, response=Indexes),
)
