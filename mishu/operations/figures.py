"""Counts, latency and cost, from the database, so that they cover every replica."""

from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Integer, case, cast, func, literal_column, select
from sqlalchemy.ext.asyncio import AsyncConnection

from mishu.clock import Clock
from mishu.config.console import Console
from mishu.storage import tables
from mishu.storage.database import Database

_TURNS, _USAGE = tables.turns.c, tables.model_usage.c
_MOST_POINTS = 48
_STEPS = (300, 900, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600, 86400, 2 * 86400)  # seconds

Expression = ColumnElement[Any]


class Counts(BaseModel):
    turns: int = 0
    statuses: dict[str, int] = {}
    up: int = 0
    down: int = 0
    p50_ms: int | None = None
    p95_ms: int | None = None


class Point(Counts):
    at: datetime
    tokens: int
    cost: float


class Spend(BaseModel):
    model: str
    calls: int = 0
    tokens: int = 0
    cost: float | None = Field(description="Null if console.prices has no price for it.")


class Overview(BaseModel):
    total: Counts
    step_seconds: int
    points: list[Point]
    failures: dict[str, int] = Field(description="Failed turns, by the agent that failed.")
    models: list[Spend]
    currency: str


class Figures:
    def __init__(self, database: Database, settings: Console, clock: Clock) -> None:
        self._database, self._settings, self._clock = database, settings, clock

    async def overview(self, hours: int) -> Overview:
        """The last point is still filling."""
        step = next(step for step in _STEPS if hours * 3600 / step <= _MOST_POINTS)
        last = int(self._clock().timestamp()) // step
        slots = range(last - hours * 3600 // step + 1, last + 1)
        recent = _TURNS.at >= slots[0] * step
        failed = select(_TURNS.failed_agent, func.count()).group_by(_TURNS.failed_agent)
        failed = failed.where(recent, _TURNS.failed_agent.is_not(None)).order_by(
            func.count().desc()
        )
        async with self._database.read() as connection:
            total = await _counts(connection, _TURNS.status.is_not(None), recent)
            counts = await _counts(connection, _slot(connection, _TURNS.at, step), recent)
            failures = await connection.execute(failed)
            models, tokens, costs = await self._spending(connection, slots[0] * step, step)
        return Overview(
            total=total[True],
            step_seconds=step,
            points=[
                Point(
                    at=datetime.fromtimestamp(slot * step, UTC),
                    tokens=tokens[slot],
                    cost=costs[slot],
                    **dict(counts[slot]),
                )
                for slot in slots
            ],
            failures={row[0]: row[1] for row in failures},
            models=models,
            currency=self._settings.currency,
        )

    async def of_versions(self, numbers: list[int], since: datetime) -> dict[int, Counts]:
        async with self._database.read() as connection:
            counts = await _counts(connection, _TURNS.version, _TURNS.at >= since.timestamp())
        return {number: counts[number] for number in numbers}

    async def _spending(
        self, connection: AsyncConnection, since: int, step: int
    ) -> tuple[list[Spend], dict[int, int], dict[int, float]]:
        """By model; then tokens, and cost, by slot."""
        keys = _slot(connection, _USAGE.at, step), _USAGE.model
        sums = func.count(), func.sum(_USAGE.tokens), func.sum(_USAGE.reply_tokens)
        rows = await connection.execute(
            select(*keys, *sums).where(_USAGE.at >= since).group_by(*keys)
        )
        models: dict[str, Spend] = {}
        tokens, costs = defaultdict[int, int](int), defaultdict[int, float](float)
        for slot, model, calls, *summed in rows:
            used, written = (int(one or 0) for one in summed)
            spend = models.setdefault(model, Spend(model=model, cost=None))
            spend.calls, spend.tokens = spend.calls + calls, spend.tokens + used
            tokens[slot] += used
            if price := self._settings.prices.get(model):
                cost = ((used - written) * price.prompt + written * price.reply) / 1e6
                spend.cost = (spend.cost or 0) + cost
                costs[slot] += cost
        return sorted(models.values(), key=lambda spend: -spend.tokens), tokens, costs


def _slot(connection: AsyncConnection, at: Expression, step: int) -> Expression:
    share = at / literal_column(str(step))  # PostgreSQL cannot group by a bound parameter
    # Its cast rounds, where SQLite's cuts; and SQLite may be built without floor().
    return cast(share if connection.dialect.name == "sqlite" else func.floor(share), Integer)


async def _counts(
    connection: AsyncConnection, key: Expression, wanted: Expression
) -> dict[Any, Counts]:
    """Of finished turns, by the key. One that has no turn gives zeros."""
    place = func.cume_dist().over(partition_by=key, order_by=_TURNS.ms).label("place")
    turns = select(key.label("key"), _TURNS.status, _TURNS.rating, _TURNS.ms, place)
    c = turns.where(wanted, _TURNS.status.is_not(None)).subquery().c
    quantiles = (func.min(case((c.place >= share, c.ms))) for share in (0.5, 0.95))
    keys = c.key, c.status, c.rating
    found = defaultdict[Any, Counts](Counts)
    for name, status, rating, count, p50, p95 in await connection.execute(
        select(*keys, func.count(), *quantiles).group_by(*keys)
    ):
        counts = found[name]
        counts.turns += count
        counts.statuses[status] = counts.statuses.get(status, 0) + count
        counts.up += count * (rating == "up")
        counts.down += count * (rating == "down")
        counts.p50_ms, counts.p95_ms = _least(counts.p50_ms, p50), _least(counts.p95_ms, p95)
    return found


def _least(*values: int | None) -> int | None:
    return min((value for value in values if value is not None), default=None)
