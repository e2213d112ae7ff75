"""Uploads, kept for a while in the database and given only to their owner."""

import secrets
from collections.abc import Sequence
from pathlib import PurePosixPath

from pydantic import BaseModel
from sqlalchemy import ColumnElement, delete, insert, select

from mishu.clock import Clock
from mishu.config.settings import Limits
from mishu.errors import ServiceError
from mishu.skills.wording import shorten
from mishu.storage import tables
from mishu.storage.database import Database

_TABLE = tables.uploads
_LONGEST_NAME = 200  # bytes, which leaves a drive room to number a second copy


class Upload(BaseModel, frozen=True):
    id: str
    name: str
    size: int


class Uploads:
    def __init__(self, database: Database, limits: Limits, clock: Clock) -> None:
        self._database, self._limits, self._clock = database, limits, clock

    async def put(self, user_id: str, name: str, content: bytes) -> Upload:
        """The user's oldest uploads make way, so that a chat is never stuck at the limit."""
        if len(content) > (most := self._limits.attachment_bytes):
            raise ServiceError("uploads", "too_large", f"over {most / 2**20:.3g} MiB")
        upload = Upload(id=secrets.token_hex(16), name=plain_name(name), size=len(content))
        row = upload.model_dump() | {"user_id": user_id, "at": self._clock().timestamp()}
        surplus = (
            select(_TABLE.c.number)
            .filter_by(user_id=user_id)
            .order_by(_TABLE.c.number.desc())
            .offset(self._limits.uploads)
        )
        async with self._database.begin(user_id) as connection:
            await connection.execute(insert(_TABLE).values(content=content, **row))
            await connection.execute(delete(_TABLE).where(_TABLE.c.number.in_(surplus)))
        return upload

    async def find(self, user_id: str, ids: Sequence[str]) -> list[Upload]:
        """Those that are still kept, in the order asked for."""
        if not ids:
            return []
        query = select(_TABLE.c.id, _TABLE.c.name, _TABLE.c.size).filter_by(user_id=user_id)
        async with self._database.read() as connection:
            rows = await connection.execute(query.where(_TABLE.c.id.in_(ids), ~self._expired()))
        found = {row.id: Upload(id=row.id, name=row.name, size=row.size) for row in rows}
        return [found[id] for id in dict.fromkeys(ids) if id in found]

    async def read(self, user_id: str, id: str) -> bytes:
        query = select(_TABLE.c.content).filter_by(user_id=user_id, id=id).where(~self._expired())
        async with self._database.read() as connection:
            content: bytes | None = await connection.scalar(query)
        if content is None:
            raise ServiceError("uploads", "gone")
        return content

    async def forget(self, user_id: str) -> None:
        async with self._database.begin(user_id) as connection:
            await connection.execute(delete(_TABLE).filter_by(user_id=user_id))

    async def drop_expired(self) -> None:
        async with self._database.begin() as connection:
            await connection.execute(delete(_TABLE).where(self._expired()))

    def _expired(self) -> ColumnElement[bool]:
        return _TABLE.c.at <= self._clock().timestamp() - self._limits.upload_seconds


def plain_name(given: str) -> str:
    """One visible file name: no folders, no hidden characters, and its extension kept."""
    last = given.encode(errors="replace").decode().replace("\\", "/").rpartition("/")[2]
    file = PurePosixPath(shorten(last, len(last)).strip(". ") or "file")
    suffix = file.suffix[:16]
    stem = file.stem.encode()[: _LONGEST_NAME - len(suffix.encode())]
    return stem.decode(errors="ignore") + suffix
