"""An operator adds, versions, disables and removes extensions."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import BaseModel, Field, RootModel

from mishu.app.http.admin import audited
from mishu.app.http.problems import Problem
from mishu.app.http.routing import Call, Route
from mishu.config.extensions import ID_PATTERN, Declaration
from mishu.extensions.status import Status
from mishu.extensions.tool import ExtensionError, InSettings, Unknown, Unreachable

_PROBLEMS = {
    Unknown: (404, "unknown_extension"),
    InSettings: (409, "declared_in_settings"),
    Unreachable: (502, "extension_unreachable"),
}


class Extension(RootModel[Declaration]):
    """An HTTP service, an MCP server, an A2A agent, a Python plug-in or a declared agent."""


class ExtensionChange(BaseModel, extra="forbid"):
    enabled: bool | None = None
    version: int | None = Field(default=None, ge=1, description="A stored version to use.")


class ExtensionList(BaseModel):
    extensions: list[Status]


@contextmanager
def _about(call: Call[Any]) -> Iterator[str]:
    id = call.request.match_info["id"]
    if not re.fullmatch(ID_PATTERN, id):
        rule = "An extension's id is a small letter, then up to 39 small letters, digits or _."
        raise Problem(422, "invalid", rule)
    try:
        yield id
    except ExtensionError as error:
        status, code = _PROBLEMS.get(type(error), (422, "invalid"))
        raise Problem(status, code, f"The extension {id}: {error}.") from None


async def list_extensions(call: Call[None]) -> ExtensionList:
    """List every extension, with its state and skills. Secrets are never sent back."""
    return ExtensionList(extensions=await call.assistant.extensions.all())


async def get_extension(call: Call[None]) -> Status:
    """Show one extension."""
    with _about(call) as id:
        return await call.assistant.extensions.status(id)


async def put_extension(call: Call[Extension]) -> Status:
    """Add an extension, or a new version of it. If that fails, the old version stays."""
    with _about(call) as id:
        status = await call.assistant.extensions.put(id, call.body.root)
    await audited(call, "extension.put", extension=id, version=status.version)
    return status


async def change_extension(call: Call[ExtensionChange]) -> Status:
    """Enable or disable an extension, or go back to another of its versions."""
    with _about(call) as id:
        status = await call.assistant.extensions.change(id, call.body.version, call.body.enabled)
    await audited(
        call, "extension.change", extension=id, version=status.version, state=status.state
    )
    return status


async def remove_extension(call: Call[None]) -> None:
    """Remove an extension, with all its versions."""
    with _about(call) as id:
        await call.assistant.extensions.remove(id)
    await audited(call, "extension.remove", extension=id)


_ONE = "/v1/admin/extensions/{id}"

ROUTES = (
    Route("GET", "/v1/admin/extensions", "admin", list_extensions, response=ExtensionList),
    Route("GET", _ONE, "admin", get_extension, response=Status),
    Route("PUT", _ONE, "admin", put_extension, Extension, Status),
    Route("PATCH", _ONE, "admin", change_extension, ExtensionChange, Status),
    Route("DELETE", _ONE, "admin", remove_extension),
)
