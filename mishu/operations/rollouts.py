"""Which versions are in use, and for which conversations."""

import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from hashlib import sha256
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from mishu.clock import Clock
from mishu.operations import versions
from mishu.operations.refusals import OutOfTurn
from mishu.storage import tables
from mishu.storage.database import Database

_TABLE = tables.rollouts

Mode = Literal["shadow", "canary", "live"]


class Trial(BaseModel, frozen=True):
    version: int
    mode: Literal["shadow", "canary"]
    since: datetime
    percent: int = Field(default=0, description="Of conversations, in a canary.")
    resized: bool = Field(default=False, description="The percentage has changed since it began.")


class Rollout(BaseModel):
    number: int = Field(default=0, description="It counts the changes.")
    live: int = 0
    earlier: list[int] = Field(default=[], description="Those live before it, the last one last.")
    trial: Trial | None = None


class Rollouts:
    def __init__(self, database: Database, refresh_seconds: float, clock: Clock) -> None:
        self._database, self._refresh, self._clock = database, refresh_seconds, clock
        self.known, self._read_at = Rollout(), -math.inf

    async def current(self) -> Rollout:
        async with self._database.read() as connection:
            return self._note(await _last(connection))

    async def recent(self) -> Rollout:
        """As it was a moment ago, so that a turn seldom pays for a query."""
        if time.monotonic() - self._read_at >= self._refresh:
            await self.current()
        return self.known

    def _note(self, rollout: Rollout) -> Rollout:
        self._read_at = time.monotonic()
        if rollout.number >= self.known.number:  # a slow read may end after a newer one
            self.known = rollout
        return rollout

    async def version_for(self, user_id: str, session_id: str) -> int:
        rollout = await self.recent()
        trial = rollout.trial
        if not trial or trial.mode != "canary":
            return rollout.live
        if trial.resized:
            sides, turns = (rollout.live, trial.version), tables.turns.c
            taken = select(turns.version).filter_by(user_id=user_id, session_id=session_id)
            taken = taken.where(turns.at >= trial.since.timestamp(), turns.version.in_(sides))
            async with self._database.read() as connection:
                side = await connection.scalar(taken.order_by(turns.number.desc()).limit(1))
            if side is not None:
                return int(side)
        lot = sha256(ascii((trial.version, user_id, session_id)).encode()).hexdigest()
        return trial.version if int(lot, 16) % 100 < trial.percent else rollout.live

    async def approve(self, number: int) -> versions.Version:
        async with self._database.begin(versions.SCOPE) as connection:
            version = await versions.fetch(connection, number)
            if version.state != "draft":
                raise OutOfTurn(f"Version {number} is {version.state}, not a draft.")
            version.require_score((await _last(connection)).live)
            await versions.mark(connection, number, "approved")
        return version.model_copy(update={"state": "approved"})

    async def discard(self, number: int) -> None:
        async with self._database.begin(versions.SCOPE) as connection:
            await versions.fetch(connection, number)
            rollout = await _last(connection)
            if number in (rollout.live, rollout.trial and rollout.trial.version, *rollout.earlier):
                raise OutOfTurn(f"Version {number} is in use, or a rollback may return to it.")
            await versions.mark(connection, number, "discarded")

    async def start(self, number: int, mode: Mode, percent: int) -> Rollout:
        async with self._changing() as (connection, rollout):
            version, trial = await versions.fetch(connection, number), rollout.trial
            if number == rollout.live:
                raise OutOfTurn(f"Version {number} is live already.")
            if version.state in ("draft", "discarded"):
                raise OutOfTurn(f"Version {number} has not been approved.")
            if number:
                version.require_score(rollout.live)
            await versions.mark(connection, number, "approved")
            if mode == "live":
                if number < rollout.live:  # so that the next edit builds on the one gone back to
                    await versions.mark(connection, rollout.live, "withdrawn")
                rollout.earlier.append(rollout.live)
                rollout.live, rollout.trial = number, None
            elif trial and (trial.version, trial.mode, mode) == (number, "canary", "canary"):
                rollout.trial = trial.model_copy(update={"percent": percent, "resized": True})
            else:
                share = percent if mode == "canary" else 0
                rollout.trial = Trial(version=number, mode=mode, since=self._clock(), percent=share)
        return rollout

    async def roll_back(self, number: int | None) -> tuple[int, Rollout]:
        """End the trial, or else go back to the version live before. Gives the one withdrawn."""
        async with self._changing() as (connection, rollout):
            newest = rollout.trial.version if rollout.trial else rollout.live
            if not (rollout.trial or rollout.earlier):
                raise OutOfTurn("There is nothing to roll back.")
            if number not in (None, newest):
                raise OutOfTurn(f"A rollback would now withdraw version {newest}, not {number}.")
            if rollout.trial:
                rollout.trial = None
            else:
                rollout.live = rollout.earlier.pop()
            await versions.mark(connection, newest, "withdrawn")
            await versions.mark(connection, rollout.live, "approved")
        return newest, rollout

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[tuple[AsyncConnection, Rollout]]:
        async with self._database.begin(versions.SCOPE) as connection:
            rollout = await _last(connection)
            yield connection, rollout
            rollout.number += 1
            row = {"number": rollout.number, "rollout": rollout.model_dump(mode="json")}
            await connection.execute(insert(_TABLE).values(row))
        self._note(rollout)


async def _last(connection: AsyncConnection) -> Rollout:
    query = select(_TABLE.c.rollout).order_by(_TABLE.c.number.desc()).limit(1)
    return Rollout.model_validate(await connection.scalar(query) or {})
