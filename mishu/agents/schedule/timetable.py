"""Confirmed sends that wait in the database, so that they outlive any process."""

from datetime import datetime, timedelta

from pydantic import BaseModel
from sqlalchemy import delete, insert, select, update

from mishu.clock import Clock
from mishu.skills.outcomes import Proposal
from mishu.storage import tables
from mishu.storage.database import Database
from mishu.text.folding import Language

_TABLE = tables.scheduled


class Send(BaseModel, frozen=True):
    id: str
    user_id: str
    session_id: str  # where to say how it ended
    language: Language
    skill: str
    due: datetime
    proposal: Proposal  # as the skill made it, with no time

    @property
    def recipients(self) -> str:
        is_batch = self.proposal.items
        return ", ".join(self.proposal.recipients) if is_batch else self.proposal.fields[0][1]


class Timetable:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def add(self, send: Send) -> None:
        row = {"id": send.id, "user_id": send.user_id, "send": send.model_dump(mode="json")}
        async with self._database.begin(send.user_id) as connection:
            await connection.execute(
                insert(_TABLE).values(next_try=send.due.timestamp(), taken=False, **row)
            )

    async def waiting(self, user_id: str) -> list[Send]:
        """The soonest first."""
        async with self._database.read() as connection:
            found = await connection.scalars(select(_TABLE.c.send).filter_by(user_id=user_id))
        return sorted(map(Send.model_validate, found), key=lambda send: (send.due, send.id))

    async def cancel(self, user_id: str, send_id: str) -> bool:
        """False if it has gone, or is on its way."""
        statement = delete(_TABLE).filter_by(id=send_id, user_id=user_id, taken=False)
        async with self._database.begin(user_id) as connection:
            return bool((await connection.execute(statement)).rowcount)

    async def take_due(self, most: int, hold: timedelta) -> list[Send]:
        """Sends whose time has come. Each is the caller's alone, unless it is silent for `hold`."""
        now = self._clock()
        is_due = _TABLE.c.next_try <= now.timestamp()
        query = select(_TABLE.c.id).where(is_due).order_by(_TABLE.c.next_try).limit(most)
        async with self._database.read() as connection:
            ids = list(await connection.scalars(query))
        if not ids:
            return []
        taking = update(_TABLE).where(is_due, _TABLE.c.id.in_(ids)).returning(_TABLE.c.send)
        async with self._database.begin() as connection:
            taken = await connection.scalars(
                taking.values(taken=True, next_try=(now + hold).timestamp())
            )
            return list(map(Send.model_validate, taken))

    async def put_off(self, send: Send, wait: timedelta) -> None:
        """Nothing went out, so it can be tried again, or cancelled."""
        values = {"taken": False, "next_try": (self._clock() + wait).timestamp()}
        async with self._database.begin() as connection:
            await connection.execute(update(_TABLE).filter_by(id=send.id).values(values))

    async def remove(self, send: Send) -> None:
        async with self._database.begin() as connection:
            await connection.execute(delete(_TABLE).filter_by(id=send.id))
