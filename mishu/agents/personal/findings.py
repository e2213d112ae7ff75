"""What the user asked Mishu to remember, as texts that may answer a question."""

from collections.abc import Sequence

from mishu.skills.findings import Findings
from mishu.skills.outcomes import Item
from mishu.skills.skill import Context
from mishu.text.questions.question import Question
from mishu.text.questions.records import Record


class MemoryPlace:
    async def is_there(self, context: Context) -> bool:
        return True

    async def find(self, context: Context, question: Question) -> Findings:
        facts, label = (
            [m for m in context.memories if m.kind == "fact"],
            context.say("personal.cited"),
        )
        return Findings([Record(f"fact:{m.key}", label, "", m.text, at=m.at) for m in facts])

    async def beside(self, context: Context, question: Question, items: Sequence[Item]) -> Findings:
        return Findings()
