"""Count each day's tokens, alert as a budget runs out, and stop when it has."""

import asyncio
from datetime import UTC

import aiohttp
import structlog
from sqlalchemy import delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from mishu.clock import Clock
from mishu.config.llm import Budget
from mishu.llm.failures import LLMUnavailable
from mishu.storage import tables
from mishu.storage.database import Database

_ALERT_SECONDS = 10
_KEPT_SECONDS = 90 * 86400

log = structlog.get_logger()


class Spending:
    def __init__(self, budget: Budget, database: Database, clock: Clock) -> None:
        self._budget, self._database, self._clock = budget, database, clock
        self._alerts: set[asyncio.Task[None]] = set()

    async def require(self, user_id: str) -> None:
        async with self._database.read() as connection:
            for scope, used, most in await self._standing(connection, user_id):
                if used >= most:
                    raise LLMUnavailable("budget", scope)

    async def add(self, user_id: str, model: str, tokens: int, reply_tokens: int) -> None:
        usage, now = tables.model_usage, self._clock().timestamp()
        async with self._database.begin() as connection:
            await connection.execute(delete(usage).where(usage.c.at < now - _KEPT_SECONDS))
            await connection.execute(
                insert(usage).values(
                    user_id=user_id, at=now, model=model, tokens=tokens, reply_tokens=reply_tokens
                )
            )
            standing = await self._standing(connection, user_id)
        for scope, used, most in standing:
            if any(used - tokens < mark <= used for mark in (most * self._budget.alert_at, most)):
                self._alert({"budget": scope, "user_id": user_id, "used": used, "limit": most})

    async def _standing(
        self, connection: AsyncConnection, user_id: str
    ) -> list[tuple[str, int, int]]:
        """Each budget that is set: its name, today's tokens and its limit."""
        usage = tables.model_usage
        midnight = self._clock().astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
        today = select(func.sum(usage.c.tokens)).where(usage.c.at >= midnight.timestamp())
        budgets = (
            ("per_user", today.where(usage.c.user_id == user_id), self._budget.per_user),
            ("total", today, self._budget.total),
        )
        return [
            (scope, await connection.scalar(query) or 0, most)
            for scope, query, most in budgets
            if most
        ]

    def _alert(self, facts: dict[str, object]) -> None:
        log.warning("model budget is running out", **facts)
        if self._budget.alert_url:
            task = asyncio.create_task(self._post(facts))
            self._alerts.add(task)
            task.add_done_callback(self._alerts.discard)

    async def _post(self, facts: dict[str, object]) -> None:
        url, timeout = str(self._budget.alert_url), aiohttp.ClientTimeout(_ALERT_SECONDS)
        try:
            async with aiohttp.request("POST", url, json=facts, timeout=timeout) as response:
                response.raise_for_status()
        except (aiohttp.ClientError, TimeoutError) as error:
            log.warning("budget alert was not delivered", error=type(error).__name__)

    async def close(self) -> None:
        await asyncio.gather(*self._alerts)
