"""Look in every place at once, and keep a note of those that could not be reached."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence

from mishu.skills.findings import Findings, Place
from mishu.skills.outcomes import Item
from mishu.skills.reaching import Unreached, reach
from mishu.skills.skill import Context
from mishu.text.questions.question import Question


class Search:
    """For one question. A place that fails or is slow leaves a gap, and the others still count."""

    def __init__(self, context: Context, places: Mapping[str, Place]) -> None:
        self._context, self._places = context, places
        self.findings = Findings()
        self.failures: dict[str, str] = {}  # why, by place

    @property
    def reached(self) -> list[str]:
        return [name for name in self._places if name not in self.failures]

    async def find(self, question: Question) -> None:
        self.findings.add(await self._each(lambda place: place.find(self._context, question)))

    async def beside(self, question: Question, items: Sequence[Item]) -> Findings:
        """What it finds takes the place of the same records, since it knows their thread."""
        found = await self._each(lambda place: place.beside(self._context, question, items))
        merged = Findings()
        merged.add(found)
        merged.add(self.findings)
        self.findings = merged
        return found

    async def _each(self, look: Callable[[Place], Awaitable[Findings]]) -> Findings:
        findings = Findings()
        for one in await asyncio.gather(*(self._one(name, look) for name in self.reached)):
            findings.add(one)
        return findings

    async def _one(self, name: str, look: Callable[[Place], Awaitable[Findings]]) -> Findings:
        context = self._context
        seconds = context.limits.agent_seconds / 3
        found = await reach(context.say, seconds, lambda: look(self._places[name]))
        if isinstance(found, Unreached):
            self.failures[name] = found.why
            return Findings()
        return found
