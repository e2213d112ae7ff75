"""Files, as texts that may answer a question."""

from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from mishu.agents.drive.catalog import Document, DriveCatalog, FileFilter
from mishu.agents.drive.connector import Drives
from mishu.agents.drive.items import found_item, shows
from mishu.memory.index import Unread
from mishu.skills.findings import Findings, look_ups
from mishu.skills.outcomes import Item
from mishu.skills.skill import Context
from mishu.skills.unread import may_hide_words, not_searched
from mishu.text.questions.question import Question
from mishu.text.questions.records import Record

_BY_WORDS, _BY_MEANING = 20, 5


class DrivePlace:
    def __init__(self, catalog: DriveCatalog, drives: Drives) -> None:
        self._catalog, self._drives = catalog, drives

    async def is_there(self, context: Context) -> bool:
        return bool(context.user.drive)

    async def find(self, context: Context, question: Question) -> Findings:
        user, anywhere, searches = context.user, FileFilter(), look_ups(question)
        found = [await self._catalog.search(user, anywhere, one, _BY_WORDS) for one in searches]
        alike = await self._catalog.similar(user, question.text, anywhere, _BY_MEANING)
        documents = [*(one for one, _ in alike), *(d for one in found for d in one.items)]
        findings = self._findings(context, documents)
        waiting, skipped = await self._catalog.unread(user)
        named = [one.problem for one in skipped if may_hide_words(one.problem)]
        findings.gaps += (
            [] if all(one.complete for one in found) else [context.say("skills.partial")]
        )
        findings.gaps += not_searched(context.say, "drive", Unread(len(waiting), len(named), named))
        return findings

    async def beside(self, context: Context, question: Question, items: Sequence[Item]) -> Findings:
        user, paths = context.user, [one.key for one in items if one.kind == "file"]
        documents = [one for path in paths if (one := await self._catalog.get(user, path))]
        if documents and (searches := look_ups(question)):
            documents = await self._catalog.with_passages(user, documents, searches[-1])
        return self._findings(context, documents)

    def _findings(self, context: Context, documents: Iterable[Document]) -> Findings:
        findings = Findings()
        for path, document in {one.entry.path: one for one in documents}.items():
            entry, start = document.entry, document.text
            item = found_item(context, self._drives, entry)
            later = [passage for passage in document.passages if passage not in start]
            title = " ".join([PurePosixPath(entry.name).stem, *shows(start, context.lexicon)])
            text = "\n".join([start, *later])
            findings.records.append(
                Record(path, item.label, title, text, entry.folder, entry.modified)
            )
            findings.items[path] = [item]
        return findings
