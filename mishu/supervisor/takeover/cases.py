"""The record of takeovers, and of who is on duty for them."""

from datetime import datetime, timedelta
from typing import Any, Literal
from uuid import uuid4

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, delete, insert, or_, select, update

from mishu.clock import Clock
from mishu.config.takeover import TakeoverSettings
from mishu.storage.database import Database
from mishu.storage.tables import operators, takeovers
from mishu.text.folding import Language

Reason = Literal["asked", "failures", "rule"]
Ending = Literal["resumed", "ended", "left", "timed_out"]

_OPEN = takeovers.c.state.in_(("waiting", "active"))
_SCOPE = "takeovers"


class Case(BaseModel, frozen=True):
    id: str
    user_id: str
    session_id: str
    at: datetime
    language: Language
    reason: Reason
    rule: str = Field(description="The name of the rule that held an action.")
    held: str = Field(description="That action as the user saw it, while the case is open.")
    state: Literal["waiting", "active"] | Ending
    operator: str = Field(description="Who last acted on it.")
    expires: datetime = Field(description="When it times out, unless an operator writes.")

    @property
    def is_open(self) -> bool:
        return self.state in ("waiting", "active")


class Operator(BaseModel, frozen=True):
    name: str
    until: datetime


class Cases:
    def __init__(self, settings: TakeoverSettings, database: Database, clock: Clock) -> None:
        self._settings, self._database, self._clock = settings, database, clock

    async def on_duty(self) -> list[Operator]:
        query = select(operators).where(operators.c.until > self._in(0)).order_by(operators.c.name)
        async with self._database.read() as connection:
            rows = await connection.execute(query)
        return [Operator.model_validate(row, from_attributes=True) for row in rows]

    async def set_duty(self, name: str, minutes: float) -> None:
        """With no minutes, the operator goes off duty."""
        past = or_(operators.c.name == name, operators.c.until <= self._in(0))
        async with self._database.begin(_SCOPE) as connection:
            await connection.execute(delete(operators).where(past))
            if minutes:
                row = {"name": name, "until": self._in(minutes)}
                await connection.execute(insert(operators).values(row))

    async def open(
        self,
        user_id: str,
        session_id: str,
        language: Language,
        reason: Reason,
        rule: str = "",
        held: str = "",
    ) -> str | None:
        """The new case's id, or None with nobody on duty."""
        if not await self.on_duty():
            return None
        id = uuid4().hex
        row = insert(takeovers).values(
            id=id,
            user_id=user_id,
            session_id=session_id,
            at=self._in(0),
            language=language,
            reason=reason,
            rule=rule,
            held=held,
            state="waiting",
            operator="",
            announced=0,
            expires=self._in(self._settings.wait_minutes),
        )
        async with self._database.begin(_SCOPE) as connection:
            await connection.execute(row)
        return id

    async def get(self, id: str) -> Case | None:
        return next(iter(await self._find(takeovers.c.id == id, 1)), None)

    async def newest(self, *, is_open: bool, limit: int) -> list[Case]:
        return await self._find(_OPEN if is_open else ~_OPEN, limit)

    async def attend(self, id: str, operator: str) -> Case | None:
        """None if the case is no longer open."""
        expires = self._in(self._settings.idle_minutes)
        return await self._change_one(id, state="active", operator=operator, expires=expires)

    async def close(self, id: str, ending: Ending, operator: str = "") -> Case | None:
        """None if it was closed already: of two who try at once, one succeeds."""
        by = {"operator": operator} if operator else {}
        return await self._change_one(id, state=ending, held="", **by)

    def is_overdue(self, case: Case) -> bool:
        return case.is_open and case.expires <= self._clock()

    async def time_out(self) -> list[Case]:
        return await self._claim(takeovers.c.expires <= self._in(0), state="timed_out", held="")

    async def unannounced(self) -> list[Case]:
        """Each open case is given once."""
        return await self._claim(takeovers.c.announced == 0, announced=1)

    async def forget(self, user_id: str) -> None:
        async with self._database.begin(_SCOPE) as connection:
            await connection.execute(delete(takeovers).filter_by(user_id=user_id))

    async def _find(self, wanted: ColumnElement[bool], limit: int) -> list[Case]:
        query = select(takeovers).where(wanted).order_by(takeovers.c.at.desc()).limit(limit)
        async with self._database.read() as connection:
            rows = await connection.execute(query)
        return [Case.model_validate(row, from_attributes=True) for row in rows]

    async def _change_one(self, id: str, **values: Any) -> Case | None:
        return next(iter(await self._claim(takeovers.c.id == id, **values)), None)

    async def _claim(self, wanted: ColumnElement[bool], **values: Any) -> list[Case]:
        """Change the open cases that fit. Mostly none does, and then nothing is written."""
        if not await self._find(_OPEN & wanted, 1):
            return []
        change = update(takeovers).where(_OPEN, wanted).values(values).returning(takeovers)
        async with self._database.begin(_SCOPE) as connection:
            rows = (await connection.execute(change)).all()
        return [Case.model_validate(row, from_attributes=True) for row in rows]

    def _in(self, minutes: float) -> float:
        return (self._clock() + timedelta(minutes=minutes)).timestamp()
