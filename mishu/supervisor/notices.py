"""What a user is told outside a turn. It is stored, and each channel takes it from here."""

import asyncio
import time
from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Select, bindparam, delete, func, insert, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from mishu.clock import Clock
from mishu.skills.outcomes import Item
from mishu.storage import tables
from mishu.storage.database import Database
from mishu.supervisor.messages import MOST_REPLY, Reply
from mishu.supervisor.turn import Turn

_TABLE, _TURNS = tables.notices, tables.turns
_POLL_SECONDS = 0.5
_RECENT_SECONDS = 120  # far more than the replicas' clocks differ by
_PUSH_SECONDS = 24 * 3600
_MOST_AT_ONCE = 100
_MOST_IN_A_REPLY = 3


class Notice(BaseModel, frozen=True):
    id: int = Field(description="A later notice to the same user has a higher one.")
    session_id: str
    at: datetime
    after: int = Field(description="The number of the turn that it follows.")
    text: str
    author: str = Field(description="The operator who wrote it. Empty if Mishu did.")
    offer: str = Field(description="Words that the user may want to send next, for a button.")


def _last_turn(user_id: object, session_id: object) -> Select[int]:
    return select(func.max(_TURNS.c.number)).filter_by(user_id=user_id, session_id=session_id)


_HERE = {name: bindparam(name, type_=_TABLE.c[name].type) for name in ("user_id", "session_id")}
_TOLD_SINCE = (
    select(_TABLE.c.id)
    .filter_by(**_HERE)
    .where(_TABLE.c.after >= _last_turn(**_HERE).scalar_subquery() - 1)
    .limit(1)
)
_MENTIONED = (
    select(_TABLE.c.mentions)
    .filter_by(**_HERE)
    .where(_TABLE.c.after == _last_turn(**_HERE).scalar_subquery() - 1)
    .where(_TABLE.c.mentions.is_not(None))
    .order_by(_TABLE.c.id.desc())
    .limit(_MOST_IN_A_REPLY)
)
_UNSEEN = (
    select(_TABLE)
    .filter_by(user_id=_HERE["user_id"], urgent=True)
    .order_by(_TABLE.c.id)
    .limit(_MOST_IN_A_REPLY)
)


def _is_for(session_id: str) -> ColumnElement[bool]:
    return (_TABLE.c.session_id == session_id) | _TABLE.c.urgent


async def add_notice(
    connection: AsyncConnection,
    user_id: str,
    session_id: str,
    text: str,
    now: datetime,
    *,
    author: str = "",
    offer: str = "",
    urgent: bool = False,
    mentions: Sequence[Item] = (),
) -> None:
    last = await connection.scalar(select(func.max(_TABLE.c.id)).filter_by(user_id=user_id))
    row = {
        "user_id": user_id,
        # By the clock, so that ids go on rising after old notices are deleted.
        "id": max(int(now.timestamp() * 1000), (last or 0) + 1),
        "session_id": session_id,
        "at": now.timestamp(),
        "after": await connection.scalar(_last_turn(user_id, session_id)) or 0,
        "text": text,
        "author": author,
        "offer": offer,
        "push": "due",
        "urgent": urgent,
        "mentions": [one.model_dump(mode="json") for one in mentions] or None,
    }
    await connection.execute(insert(_TABLE).values(row))


def led_by(notices: Sequence[Notice], reply: Reply) -> tuple[Reply, list[Notice]]:
    """The reply, opening with as many of them as it has room for; and which those are."""
    carried = list(notices)
    while carried:
        text = "\n\n".join([*(one.text for one in carried), reply.text])
        if len(text) <= MOST_REPLY:
            return reply.model_copy(update={"text": text}), carried
        carried.pop()
    return reply, []


class Notices:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._recent: dict[str, int] = {}
        self._polled = -_POLL_SECONDS

    async def tell(
        self,
        user_id: str,
        session_id: str,
        text: str,
        *,
        author: str = "",
        offer: str = "",
        urgent: bool = False,
        once: str = "",
        mentions: Sequence[Item] = (),
    ) -> None:
        """An `urgent` notice goes wherever the user is, and not to that conversation alone.

        Of those with the same `once`, the ledger lets only the first through.
        """
        async with self._database.begin(user_id) as connection:
            if once:
                key = {"action_id": f"notice/{user_id}/{once}", "user_id": user_id}
                if await connection.scalar(select(tables.ledger.c.at).filter_by(**key)):
                    return
                row = {"at": self._clock().timestamp(), "skill": "notice", "sends": 0}
                await connection.execute(insert(tables.ledger).values(key | row))
            await add_notice(
                connection,
                user_id,
                session_id,
                text,
                self._clock(),
                author=author,
                offer=offer,
                urgent=urgent,
                mentions=mentions,
            )

    async def withdraw(self, user_id: str, text: str) -> None:
        unseen = delete(_TABLE).filter_by(user_id=user_id, text=text, urgent=True)
        async with self._database.begin(user_id) as connection:
            await connection.execute(unseen)

    async def unseen(self, user_id: str) -> list[Notice]:
        """The urgent ones that no reply and no chat service has yet carried, the oldest first."""
        rows = await self._database.few(_UNSEEN, user_id=user_id)
        return [Notice.model_validate(row, from_attributes=True) for row in rows]

    async def latest(self, user_id: str) -> int:
        """The id to follow from, for whoever wants only what is told from now on."""
        query = select(func.max(_TABLE.c.id)).filter_by(user_id=user_id)
        async with self._database.read() as connection:
            return await connection.scalar(query) or 0

    async def among(
        self, user_id: str, session_id: str, first: int, before: int | None
    ) -> list[Notice]:
        """Those that follow the turns numbered from `first`, and below `before`."""
        wanted = [_TABLE.c.session_id == session_id, _TABLE.c.after >= first]
        wanted += [_TABLE.c.after < before] if before else []
        return await self._find(user_id, *wanted, most=None)

    async def wait(
        self, user_id: str, since: int, seconds: float, session_id: str | None = None
    ) -> list[Notice]:
        """The user's notices with a higher id than `since`, as soon as there are any."""
        wanted = [_TABLE.c.id > since, *([_is_for(session_id)] if session_id else [])]
        end, found = time.monotonic() + seconds, await self._find(user_id, *wanted)
        while not found and time.monotonic() < end:
            await asyncio.sleep(_POLL_SECONDS)
            if (newest := await self._newest(user_id)) > since:
                since, found = newest, await self._find(user_id, *wanted)
        return found

    async def _newest(self, user_id: str) -> int:
        """One query serves all who wait in this process, however many they are."""
        if time.monotonic() - self._polled >= _POLL_SECONDS:
            self._polled = time.monotonic()
            lately = _TABLE.c.at > self._clock().timestamp() - _RECENT_SECONDS
            query = select(_TABLE.c.user_id, func.max(_TABLE.c.id)).where(lately)
            async with self._database.read() as connection:
                rows = await connection.execute(query.group_by(_TABLE.c.user_id))
            self._recent = {row[0]: row[1] for row in rows}
        return self._recent.get(user_id, 0)

    async def interrupted(self, user_id: str, session_id: str) -> bool:
        """For a running turn: whether anything was told since the turn before it began."""
        return bool(await self._database.few(_TOLD_SINCE, user_id=user_id, session_id=session_id))

    async def bring_into_view(self, turn: Turn) -> None:
        """What was told since the turn before is what was mentioned last.

        The user may not have seen it. So where it takes another's place, a change is previewed.
        """
        where = {"user_id": turn.base.user.id, "session_id": turn.message.session_id}
        for row in reversed(await self._database.few(_MENTIONED, **where)):
            first, *others = map(Item.model_validate, row.mentions)
            if any(one.key != first.key for one in turn.conversation.focus.latest(first.kind)):
                first = first.model_copy(update={"note": turn.say("supervisor.from_a_notice")})
            turn.conversation.note([first, *others])

    async def due(self, prefix: str) -> list[tuple[str, str]]:
        """The users and conversations, of those whose ids start so, with something to push."""
        fresh = _TABLE.c.push == "due", _TABLE.c.at > self._clock().timestamp() - _PUSH_SECONDS
        own, other = (
            select(table.c.user_id, table.c.session_id).where(
                table.c.session_id.startswith(prefix, autoescape=True)
            )
            for table in (_TABLE, _TURNS)
        )
        alerted = select(_TABLE.c.user_id).where(*fresh, _TABLE.c.urgent)
        query = union(own.where(*fresh), other.where(_TURNS.c.user_id.in_(alerted)))
        async with self._database.read() as connection:
            rows = await connection.execute(query.limit(_MOST_AT_ONCE))
        return [(row.user_id, row.session_id) for row in rows]

    async def owed(self, user_id: str, session_id: str) -> list[Notice]:
        """Those that a chat service has not yet taken."""
        return await self._find(user_id, _is_for(session_id), _TABLE.c.push != "")

    async def pushed(self, user_id: str, id: int) -> None:
        await self._mark(user_id, {"push": "", "urgent": False}, id=id)

    async def missed(self, user_id: str, session_id: str) -> None:
        """They stay owed, and go with the next reply."""
        await self._mark(user_id, {"push": "missed"}, _is_for(session_id), push="due")

    async def _mark(
        self,
        user_id: str,
        values: dict[str, object],
        *wanted: ColumnElement[bool],
        **columns: object,
    ) -> None:
        change = update(_TABLE).filter_by(user_id=user_id, **columns).where(*wanted).values(values)
        async with self._database.begin(user_id) as connection:
            await connection.execute(change)

    async def forget(self, user_id: str) -> None:
        async with self._database.begin(user_id) as connection:
            await connection.execute(delete(_TABLE).filter_by(user_id=user_id))

    async def _find(
        self, user_id: str, *wanted: ColumnElement[bool], most: int | None = _MOST_AT_ONCE
    ) -> list[Notice]:
        query = select(_TABLE).filter_by(user_id=user_id).where(*wanted).order_by(_TABLE.c.id)
        async with self._database.read() as connection:
            rows = await connection.execute(query.limit(most))
        return [Notice.model_validate(row, from_attributes=True) for row in rows]
