"""Every parser that needs no LLM, in the order in which they are asked."""

import asyncio
from dataclasses import dataclass, replace

from mishu.intent.entities import Evidence
from mishu.intent.parsers.examples import Awaited, PluginMatcher
from mishu.intent.parsers.local import LocalParser, Parsed
from mishu.skills.skill import Context


@dataclass(frozen=True)
class Parsers:
    local: LocalParser
    plugins: PluginMatcher

    async def parse(
        self, text: str, context: Context, evidence: Evidence, awaited: Awaited
    ) -> Parsed:
        parsed = await asyncio.to_thread(
            self.local.read, text, awaited.topic, context.now, evidence
        )
        clauses = await self.plugins.reread(text, parsed.clauses, context, evidence, awaited)
        return replace(parsed, clauses=clauses)
