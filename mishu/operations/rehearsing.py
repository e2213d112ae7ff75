"""Try a sentence without effects: read it, plan it, and at most run its look-ups."""

import asyncio
import time
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from pydantic import Field

from mishu.intent.plan import Step
from mishu.intent.understanding import PlannedStep, Understanding
from mishu.operations.nobody import OPERATOR
from mishu.profiles.model import User
from mishu.skills.gateway import Gateway
from mishu.skills.outcomes import Done
from mishu.skills.registry import Registry
from mishu.skills.skill import Context
from mishu.supervisor.state import Job

if TYPE_CHECKING:
    from mishu.operations.loaded_versions import LoadedVersion
    from mishu.supervisor.contexts import Contexts


class RehearsedStep(PlannedStep):
    outcome: str | None = Field(default=None, description="Null unless it is a look-up that ran.")
    found: int = Field(default=0, description="How many items or candidates. None is shown.")
    took_ms: float | None = None


class Rehearsal(Understanding):
    tasks: list[RehearsedStep]  # type: ignore[assignment]


@dataclass
class Rehearser:
    contexts: "Contexts"
    registry: Registry
    gateway: Gateway

    async def rehearse(
        self,
        edition: "LoadedVersion",
        user: User | None,
        text: str,
        topic: str,
        at: datetime | None = None,
    ) -> Rehearsal:
        """No goal is ever run, no model is asked, and the conversation is not touched."""
        context, evidence = await self.contexts.of(user or OPERATOR, at)
        understood = await edition.understand(text, context, evidence, topic)
        steps = [RehearsedStep(**dict(step)) for step in understood.tasks]
        if user:
            await self._look_up(edition.applied(context), steps)
        return Rehearsal(**dict(understood) | {"tasks": steps})

    async def _look_up(self, context: Context, steps: list[RehearsedStep]) -> None:
        job, waiting = Job(tasks=[]), list(filter(self._only_finds, steps))

        async def run(step: RehearsedStep) -> None:
            began, arguments = time.monotonic(), job.arguments(Step(**step.model_dump()))
            outcome = await self.gateway.run(context, step.skill, arguments)
            step.outcome, step.took_ms = outcome.kind, round((time.monotonic() - began) * 1000, 1)
            step.found = len(getattr(outcome, "candidates", []))
            if isinstance(outcome, Done):
                job.results[step.id], step.found = outcome.items, len(outcome.items)

        while ready := [s for s in waiting if not s.outcome and {*s.depends_on} <= {*job.results}]:
            await asyncio.gather(*map(run, ready))

    def _only_finds(self, step: RehearsedStep) -> bool:
        """A look-up's id is its goal's, a dot and a number."""
        skill = self.registry.skills.get(step.skill)
        return "." in step.id and skill is not None and skill.effect == "read"
