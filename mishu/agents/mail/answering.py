"""Answer a question from one mail: from its text, its attachments, or what it quotes."""

import asyncio
from functools import cache
from typing import NamedTuple

from mishu.agents.mail.attached_mails import is_mail
from mishu.agents.mail.items import attachment_item
from mishu.agents.mail.meetings import meeting_lines
from mishu.agents.mail.model import Mail
from mishu.agents.mail.showing import Shown, remarks, shown
from mishu.documents import Reader, Unreadable, can_read
from mishu.skills import paging
from mishu.skills.gaps import left_unread
from mishu.skills.outcomes import Item
from mishu.skills.picking import narrow
from mishu.skills.rows import exact_answer
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.folding import fold
from mishu.text.passages import Passage, find_passage

_MOST_FILES = 8
_MOST_NOTES = 3
_ANSWERED = 0.99
_CLEARLY_BETTER = 0.25  # by this much, quoted history must fit a question better than new text


class Asked(NamedTuple):
    question: str
    attachment: str
    room: int


class Source(NamedTuple):
    """A text that was read."""

    heading: str
    text: str
    attachment: str = ""
    answer: str = ""
    is_cut: bool = False  # only a passage of it is shown


class Answering:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    async def attached(
        self, context: Context, described: str, item: Item, mail: Mail, contents: list[bytes]
    ) -> tuple[Source, list[str]]:
        """The attachments that are meant, as lines to page through."""
        files, notes = await self._files(context, described, item, mail, contents)
        lines = list(notes)
        for one in files:
            lines += [context.say("mail.has", names=one.attachment)] if files[1:] else []
            quoted = await asyncio.to_thread(list, paging.quoted_lines(one.text))
            lines += quoted or [context.say("mail.empty")]
        whole = Source(item.label, "\n".join(one.text for one in files))
        return files[0] if len(files) == 1 else whole, lines

    async def answer(
        self, context: Context, asked: Asked, item: Item, mail: Mail, contents: list[bytes]
    ) -> tuple[Source, list[str]]:
        view = await asyncio.to_thread(shown, context.say, mail)
        own = Source(item.label, view.text)
        passage = await asyncio.to_thread(find_passage, asked.question, own.text, context.lexicon)
        files: list[Source] = []
        notes: list[str] = []
        if asked.attachment or passage.score < _ANSWERED:
            files, notes = await self._files(context, asked.attachment, item, mail, contents)
        source, lines = await asyncio.to_thread(_answer, context, asked, mail, view, own, files)
        return source, [*lines, *_few(context, notes)]

    async def _files(
        self, context: Context, described: str, item: Item, mail: Mail, contents: list[bytes]
    ) -> tuple[list[Source], list[str]]:
        """Their texts, and lines about what could not be read."""
        say = context.say
        files = ((at, one) for at, one in enumerate(mail.attachments) if not is_mail(one))
        items = [attachment_item(item, at, one) for at, one in files]
        if mail.meeting and not described:  # it has been read as that
            items = [one for one in items if not one.name.lower().endswith(".ics")]
        items = narrow(context, described, items) or items
        sources, notes = [], []
        if left := items[_MOST_FILES:]:
            notes.append(say("mail.not_opened", names=say.listed((one.name for one in left), 3)))
        patience = context.limits.agent_seconds / max(len(items[:_MOST_FILES]), 1)
        for one in items[:_MOST_FILES]:
            try:
                if not can_read(one.name):
                    raise Unreadable("unsupported")
                read = await self._reader.extract(
                    one.name, contents[one.data["place"]], context.user.id, patience
                )
            except Unreadable as error:
                notes.append(say(f"skills.file_{error.reason}", name=one.name))
                continue
            heading = say("mail.in_attachment", mail=item.label, name=one.name)
            sources.append(Source(heading, read.text, one.name, is_cut=bool(read.gaps)))
            notes += filter(None, [left_unread(say, one.name, read.gaps)])
        return sources, notes


def _answer(
    context: Context, asked: Asked, mail: Mail, view: Shown, own: Source, files: list[Source]
) -> tuple[Source, list[str]]:
    say, only_files = context.say, bool(asked.attachment and files)
    for file in (one for one in files if not one.is_cut):
        if rows := exact_answer(context, file.heading, file.text, asked.question, asked.room):
            return file._replace(answer=rows[1]), rows[0]

    @cache
    def found(source: Source) -> Passage:
        return find_passage(asked.question, source.text, context.lexicon)

    best = max(files if only_files else [own, *files], key=lambda one: found(one).score)
    lead = []
    for kind in () if only_files else ("signature", "quoted"):
        folded = Source(say(f"mail.{kind}_text"), view.folded_text(kind))
        if found(folded).score > found(best).score + _CLEARLY_BETTER:
            best, lead = folded, [own.heading, say.quote(view.text, asked.room // 3)]
    passage = found(best)
    text = passage.text if passage.score else best.text
    if best is own and mail.meeting:
        text = "\n".join(dict.fromkeys([*meeting_lines(say, mail.meeting), *text.splitlines()]))
    quote = say.quote(text, asked.room - len("".join(lead)))
    lines = [*lead, best.heading, quote or ("" if mail.sealed else say("mail.empty"))]
    lines += [say("mail.more_places", count=passage.more)] if passage.more else []
    everything = " ".join([mail.subject, mail.text, *(one.text for one in files)])
    if missing := [
        shorten(one, 40) for one in passage.missing if fold(one) not in fold(everything)
    ]:
        lines.append(say("mail.nowhere", what=say.listed(missing, 3)))
    lines += remarks(say, mail) if best is own else []
    source = best._replace(answer=passage.value, is_cut=_bare(quote) != _bare(best.text))
    if lead:
        source = Source(own.heading, f"{own.text}\n{best.text}", "", passage.value, is_cut=True)
    return source, list(filter(None, lines))


def _bare(text: str) -> str:
    return shorten(text, len(text)).replace(">", "").replace(" ", "")


def _few(context: Context, notes: list[str]) -> list[str]:
    left = len(notes[_MOST_NOTES:])
    return notes[:_MOST_NOTES] + ([context.say("mail.more_unread", count=left)] if left else [])
