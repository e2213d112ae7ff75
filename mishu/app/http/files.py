"""Uploads, and the caller's own files and folders."""

import asyncio
import re
from mimetypes import guess_type
from urllib.parse import quote

from aiohttp import web
from pydantic import BaseModel, Field

from mishu.agents.drive.connector.base import below_root, inside
from mishu.agents.drive.names import is_system
from mishu.agents.uploads.store import Upload, plain_name
from mishu.app.http.permission import permitted
from mishu.app.http.problems import Problem
from mishu.app.http.routing import Call, Route
from mishu.app.http.thumbnails import thumbnail_of
from mishu.errors import ServiceError
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor.messages import FileCard

_FOLDER_PAGE = 200
_BYTES = "application/octet-stream"
#: A page may open a download as a blob under its own origin, so no type that can hold a script.
_INERT = ("image/jpeg", "image/png", "image/gif", "image/webp", "application/pdf", "text/plain")


class Named(BaseModel):
    name: str = Field(min_length=1, description="The file's name, with its extension.")


class Located(BaseModel):
    path: str = Field(min_length=1, max_length=1024, description="As a file card gives it.")


class FolderPage(BaseModel):
    path: str = Field(default="", max_length=1024, description="Empty for the drive's root.")
    start: int = Field(default=0, ge=0, description="The `next` of the previous page.")


class FolderListing(BaseModel):
    files: list[FileCard]
    count: int = Field(description="Of all its pages.")
    next: int | None


async def upload(call: Call[bytes]) -> Upload:
    """Keep a file for a message's `uploads`. The body is the file itself."""
    if call.request.content_type.startswith("multipart/"):
        raise Problem(415, "not_a_file", "Send the file itself as the body, not a form.")
    return await call.assistant.upload(call.user, call.query(Named).name, call.body)


async def download_upload(call: Call[None]) -> web.Response:
    """Download one of the caller's uploads."""
    return as_download(*await _read_upload(call))


async def upload_thumbnail(call: Call[None]) -> web.Response:
    """Get a small JPEG of a picture that the caller uploaded."""
    _, content = await _read_upload(call)
    return await _as_thumbnail(call, content)


async def download(call: Call[None]) -> web.Response:
    """Download a file from the caller's drive."""
    return as_download(*await _read(call, counted=True))


async def thumbnail(call: Call[None]) -> web.Response:
    """Get a small JPEG of a picture on the caller's drive."""
    _, content = await _read(call, counted=False)  # the user did not ask for it
    return await _as_thumbnail(call, content)


async def folder(call: Call[None]) -> FolderListing:
    """List a folder of the caller's drive: its folders and then its files, each by name."""
    asked = call.query(FolderPage)
    try:
        path = inside(asked.path)
    except ServiceError:
        raise Problem(422, "invalid", "path: must be that of a folder inside the drive") from None
    listing = next(id for id, traits in vocabulary().skills.items() if traits.lists == "file")
    async with permitted(call, listing):
        drive = call.assistant.drives.of(call.user)
        if path and not ((entry := await drive.stat(path)) and entry.is_folder):
            raise Problem(404, "unknown_file", "The drive has no such folder.")
        entries = [one for one in await drive.children(path) if not is_system(one.name)]
    entries.sort(key=lambda one: not one.is_folder)
    end = asked.start + _FOLDER_PAGE
    files = [
        FileCard(path=one.path, size=one.size, modified=one.modified, is_folder=one.is_folder)
        for one in entries[asked.start : end]
    ]
    return FolderListing(files=files, count=len(entries), next=end if end < len(entries) else None)


async def _read_upload(call: Call[None]) -> tuple[str, bytes]:
    uploads, id = call.assistant.uploads, call.request.match_info["id"]
    for found in await uploads.find(call.user.id, [id]):
        return found.name, await uploads.read(call.user.id, id)
    raise Problem(404, "unknown_upload", "There is no such upload. It may have expired.")


async def _read(call: Call[None], *, counted: bool) -> tuple[str, bytes]:
    try:
        path = below_root(call.query(Located).path)
    except ServiceError:
        raise Problem(422, "invalid", "path: must be that of a file inside the drive") from None
    async with permitted(call, vocabulary().resources["file"].read, counted=counted) as context:
        drive = call.assistant.drives.of(call.user)
        entry = await drive.stat(path)
        if entry is None or entry.is_folder:
            raise Problem(404, "unknown_file", "The drive has no such file.")
        check_size(call, entry.size)
        return plain_name(entry.name), await drive.read(path, context.limits.attachment_bytes)


def check_size(call: Call[None], size: int) -> None:
    if size > (most := call.backend.settings.limits.attachment_bytes):
        raise Problem(413, "too_large", f"The file is over {most // 1024} KiB.")


async def _as_thumbnail(call: Call[None], content: bytes) -> web.Response:
    async with call.backend.decoding:
        return as_download("thumbnail.jpg", await asyncio.to_thread(thumbnail_of, content))


def as_download(name: str, content: bytes) -> web.Response:
    kind, packing = guess_type(f"/{name}")  # without the slash, `data:…` would be read as a URL
    ascii_name = re.sub(r"[^A-Za-z0-9._ -]", "_", name)
    headers = {
        "Content-Type": kind if kind in _INERT and not packing else _BYTES,
        "Content-Disposition": (
            f"attachment; filename=\"{ascii_name}\"; filename*=UTF-8''{quote(name, safe='')}"
        ),
        "X-Content-Type-Options": "nosniff",
        "Content-Security-Policy": "sandbox; default-src 'none'",
        "Cache-Control": "no-store",
    }
    return web.Response(body=content, headers=headers)


ROUTES = (
    Route(
        "POST",
        "/v1/uploads",
        "user",
        upload,
        bytes,
        Upload,
        most_bytes=lambda limits: limits.attachment_bytes,
        query=Named,
    ),
    Route("GET", "/v1/uploads/{id}", "user", download_upload, browsing=True),
    Route(
        "GET",
        "/v1/uploads/{id}/thumbnail",
        "user",
        upload_thumbnail,
        produces="image/jpeg",
        browsing=True,
    ),
    Route(
        "GET", "/v1/files", "user", folder, response=FolderListing, query=FolderPage, browsing=True
    ),
    Route("GET", "/v1/files/content", "user", download, query=Located, browsing=True),
    Route(
        "GET",
        "/v1/files/thumbnail",
        "user",
        thumbnail,
        query=Located,
        produces="image/jpeg",
        browsing=True,
    ),
)
