"""What the channels keep across restarts: whose each account is, and notes that expire."""

import hashlib
import re
import secrets
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import delete, insert, select

from mishu.clock import Clock
from mishu.storage.database import Database
from mishu.storage.tables import channel_links as links
from mishu.storage.tables import channel_notes as notes
from mishu.text.folding import fold

CODE_SECONDS = 600
MOST_ATTEMPTS = 5
_ATTEMPT_SECONDS = 3600
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # nothing that looks like something else
_CODE = re.compile(r"(?<![a-z0-9])mishu-[a-z0-9]{5}-[a-z0-9]{5}(?![a-z0-9])")

Kind = Literal["nonce", "code", "attempts", "unlocked", "shown", "told", "thread"]


class Link(BaseModel, frozen=True):
    channel: str
    account: str


class Code(BaseModel, frozen=True):
    code: str
    expires: datetime


def code_in(text: str) -> str | None:
    found = _CODE.search(fold(text))
    return found[0] if found else None


class ChannelRecords:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def owner(self, link: Link) -> str | None:
        async with self._database.read() as connection:
            found = await connection.scalar(select(links.c.user_id).filter_by(**dict(link)))
        return str(found) if found else None

    async def links_of(self, user_id: str) -> list[Link]:
        query = select(links).filter_by(user_id=user_id).order_by(links.c.channel, links.c.account)
        async with self._database.read() as connection:
            rows = (await connection.execute(query)).all()
        return [Link(channel=row.channel, account=row.account) for row in rows]

    async def link(self, link: Link, user_id: str) -> bool:
        """False if the account is someone else's."""
        async with self._database.begin() as connection:
            owner = await connection.scalar(select(links.c.user_id).filter_by(**dict(link)))
            if owner is None:
                await connection.execute(insert(links).values(user_id=user_id, **dict(link)))
        return owner in (None, user_id)

    async def unlink(self, link: Link, user_id: str) -> bool:
        change = delete(links).filter_by(user_id=user_id, **dict(link))
        async with self._database.begin() as connection:
            return bool((await connection.execute(change)).rowcount)

    async def new_code(self, user_id: str) -> Code:
        """It replaces the user's last code."""
        halves = ("".join(secrets.choice(_ALPHABET) for _ in range(5)) for _ in range(2))
        code = "-".join(["MISHU", *halves])
        await self.put("code", user_id, _digest(code), CODE_SECONDS, user_id)
        expires = self._clock().astimezone(UTC) + timedelta(seconds=CODE_SECONDS)
        return Code(code=code, expires=expires)

    async def spend_code(self, code: str, by: str) -> str | None:
        """The user whose code it was. After too many misses, `by` cannot use even a right one."""
        misses = await self.get("attempts", by) or 0
        if misses >= MOST_ATTEMPTS:
            return None
        live = select(notes).where(notes.c.kind == "code", notes.c.expires > self._now())
        async with self._database.begin() as connection:
            rows = (await connection.execute(live)).all()
            user_id = next((str(row.key) for row in rows if row.value == _digest(code)), None)
            if user_id:
                await connection.execute(delete(notes).filter_by(kind="code", key=user_id))
        if user_id is None:
            await self.put("attempts", by, misses + 1, _ATTEMPT_SECONDS)
        return user_id

    async def first_time(self, kind: Kind, key: str, seconds: float, user_id: str = "") -> bool:
        """True once for each key, until so many seconds have passed."""
        now = self._now()
        ended = delete(notes).filter_by(kind=kind, key=key).where(notes.c.expires <= now)
        async with self._database.begin(key) as connection:
            await connection.execute(ended)
            if await connection.scalar(select(notes.c.key).filter_by(kind=kind, key=key)):
                return False
            row = {"kind": kind, "key": key, "value": True, "expires": now + seconds}
            await connection.execute(insert(notes).values(user_id=user_id, **row))
        return True

    async def get(self, kind: Kind, key: str) -> Any:
        query = select(notes.c.value).filter_by(kind=kind, key=key)
        async with self._database.read() as connection:
            return await connection.scalar(query.where(notes.c.expires > self._now()))

    async def put(
        self, kind: Kind, key: str, value: object, seconds: float, user_id: str = ""
    ) -> None:
        row = {"kind": kind, "key": key, "value": value, "expires": self._now() + seconds}
        async with self._database.begin(key) as connection:
            await connection.execute(delete(notes).filter_by(kind=kind, key=key))
            await connection.execute(insert(notes).values(user_id=user_id, **row))

    async def drop(self, kind: Kind, key: str) -> None:
        async with self._database.begin(key) as connection:
            await connection.execute(delete(notes).filter_by(kind=kind, key=key))

    def _now(self) -> float:
        return self._clock().timestamp()


def _digest(code: str) -> str:
    return hashlib.sha256(code.lower().encode()).hexdigest()
