"""The company's documents that a user may read, as texts that may answer a question."""

from collections.abc import Sequence

from mishu.agents.knowledge.library import Candidate, Library
from mishu.skills.findings import Findings, look_ups
from mishu.skills.outcomes import Item
from mishu.skills.skill import Context
from mishu.skills.wording import Wording, shorten
from mishu.text.questions.question import Question
from mishu.text.questions.records import Record


class KnowledgePlace:
    def __init__(self, library: Library) -> None:
        self._library = library

    async def is_there(self, context: Context) -> bool:
        if await self._library.is_empty():
            return False
        return any(one.is_open_to(context.user) for one in await self._library.all())

    async def find(self, context: Context, question: Question) -> Findings:
        findings = Findings()
        for words in look_ups(question):
            found = await self._library.search(context.user, question.text, words)
            findings.add(Findings([_record(context.say, one) for one in found]))
        return findings

    async def beside(self, context: Context, question: Question, items: Sequence[Item]) -> Findings:
        return Findings()


def source_of(say: Wording, found: Candidate) -> str:
    title = found.document.title
    under = found.heading and found.heading != title
    heading = say("knowledge.heading", heading=shorten(found.heading, 60)) if under else ""
    return say("knowledge.source", title=title, heading=heading, number=found.number)


def _record(say: Wording, found: Candidate) -> Record:
    """It has no date: when it was uploaded says nothing of when it was written."""
    document = found.document
    key = f"knowledge:{document.id}"
    return Record(key, source_of(say, found), found.heading, found.text, document.title)
