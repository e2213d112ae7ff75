"""Plan turns again under the version in shadow, after their replies have gone."""

import asyncio
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

import structlog
from pydantic import BaseModel, Field
from sqlalchemy import func, select, update

from mishu.intent.understanding import Understanding
from mishu.operations.rollouts import Rollouts, Trial
from mishu.storage import tables
from mishu.storage.database import Database
from mishu.text.redaction import redacted

if TYPE_CHECKING:
    from mishu.operations.loaded_versions import LoadedVersion, LoadedVersions
    from mishu.supervisor.turn import Turn

_TABLE = tables.turns
_MOST_WAITING = 50  # a busy server shadows a sample of its turns, and never falls behind
_MOST_LISTED = 100

log = structlog.get_logger()


class Difference(BaseModel):
    trace_id: str
    at: datetime
    text: str
    live: Understanding
    shadow: Understanding


class Findings(BaseModel):
    compared: int
    differing: int
    differences: list[Difference] = Field(description="The newest hundred.")


def _gist(found: Understanding, edition: "LoadedVersion") -> object:
    """The same steps are another plan if one version would ask about them first."""
    sure = edition.brain.reader.tuning.thresholds.act
    readings = [(one.skill, one.confidence >= sure) for one in found.readings]
    return readings, found.unread, [(step.skill, step.args) for step in found.tasks]


def topic_of(events: list[dict[str, Any]]) -> str | None:
    """What the conversation was waiting for when a turn was read."""
    return next((event["context"] for event in events if event["event"] == "read"), None)


@dataclass
class Shadow:
    database: Database
    rollouts: Rollouts
    editions: "LoadedVersions"

    def __post_init__(self) -> None:
        self._waiting: asyncio.Queue[tuple[Turn, int, int]] = asyncio.Queue(_MOST_WAITING)
        self._worker: asyncio.Task[None] | None = None

    def follow(self, turn: "Turn") -> None:
        """Call it once the turn is stored. It returns at once."""
        live, trial = self.rollouts.known.live, self.rollouts.known.trial
        if trial and trial.mode == "shadow" and turn.message.text and not turn.message.preview_id:
            # With a context of its own, its model calls and logs are not taken for this turn's.
            self._worker = self._worker or asyncio.create_task(self._work(), context=Context())
            with suppress(asyncio.QueueFull):
                self._waiting.put_nowait((turn, live, trial.version))

    async def caught_up(self) -> None:
        await self._waiting.join()

    async def close(self) -> None:
        if self._worker:
            self._worker.cancel()
            await asyncio.wait([self._worker])

    async def findings(self, trial: Trial) -> Findings:
        mine = _TABLE.c.at >= trial.since.timestamp(), _TABLE.c.shadow == trial.version
        counts = select(func.count(), func.count(_TABLE.c.difference)).where(*mine)
        listed = select(_TABLE.c.trace_id, _TABLE.c.at, _TABLE.c.difference)
        listed = listed.where(*mine, _TABLE.c.difference.is_not(None)).order_by(_TABLE.c.at.desc())
        async with self.database.read() as connection:
            compared, differing = (await connection.execute(counts)).one()
            rows = await connection.execute(listed.limit(_MOST_LISTED))
        found = [Difference(trace_id=row.trace_id, at=row.at, **row.difference) for row in rows]
        return Findings(compared=compared, differing=differing, differences=found)

    async def _work(self) -> None:
        while True:
            turn, live, version = await self._waiting.get()
            try:
                await self._compare(turn, live, version)
            except Exception:
                log.exception("a turn could not be shadowed", trace_id=turn.trace_id)
            self._waiting.task_done()

    async def _compare(self, turn: "Turn", live: int, version: int) -> None:
        """Both versions read it afresh, so that nothing differs but the version."""
        if not (topic := topic_of(turn.events)):
            return
        old, new = await self.editions.for_turn(live), await self.editions.get(version)
        text, consult = turn.message.text, new.needs_model_to_tell_from(old)
        before, after = [
            await edition.understand(text, turn.base, turn.evidence, topic, consult=consult)
            for edition in (old, new)
        ]
        difference = None
        if _gist(before, old) != _gist(after, new):
            plans = {
                "live": before.model_dump(mode="json"),
                "shadow": after.model_dump(mode="json"),
            }
            difference = redacted({"text": text, **plans})
        row = update(_TABLE).filter_by(trace_id=turn.trace_id)
        async with self.database.begin(turn.base.user.id) as connection:
            await connection.execute(row.values(shadow=version, difference=difference))
