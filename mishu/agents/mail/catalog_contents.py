"""What a mail says beyond its start: the rest of its text, and its attachments."""

import asyncio
import mimetypes
from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel

from mishu.agents.mail.attached_mails import MOST_DEPTH, is_mail
from mishu.agents.mail.connector import Mailbox
from mishu.agents.mail.connector.parsing import parse
from mishu.agents.mail.connector.reading import Clipped
from mishu.agents.mail.model import Attachment, Mail
from mishu.agents.mail.sections import said_in, sections
from mishu.documents import Extract, Reader, Unreadable, can_read, needs_ocr
from mishu.documents.kinds import MOST_CHARACTERS
from mishu.memory.index import LongText, Skipped
from mishu.memory.index.extracting import extract

HEAD = 4000  # characters of a mail that come back with every hit
MOST_BYTES = 50 * 2**20  # of a mail's attachments together


class Source(BaseModel, frozen=True):
    """Where in a mail some words are. With neither field, they are in its own text."""

    attachment: str = ""
    folded: bool = False  # in quoted history or the signature


@dataclass
class Contents:
    texts: list[tuple[Source, LongText]] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    waiting: bool = False  # the mail has yet to be downloaded
    room: int = MOST_CHARACTERS  # for all its texts together

    def add(self, source: Source, text: str, name: str) -> None:
        """Blocks."""
        if len(text) > self.room:
            self.skipped.append(Skipped(item=name, reason="cut", partly=True))
        if (text := text[: self.room]).strip():
            self.texts.append((source, LongText.of(text)))
            self.room -= len(text)


def is_slow(mail: Mail) -> bool:
    return any(needs_ocr(_name_to_read(one)) for one in mail.attachments)


def at_first(mail: Mail) -> Contents:
    """What can be told with no download. Blocks."""
    contents = _of_text(mail)
    files = [(one, _obstacle(one, mail)) for one in mail.attachments if not _is_told(one, mail)]
    contents.skipped += [Skipped(item=one.name, reason=why) for one, why in files if why]
    contents.waiting = not all(why for _, why in files)
    if isinstance(mail, Clipped) and _is_too_large(mail):
        contents.skipped.append(Skipped(item=mail.subject, reason="too_large", partly=True))
    elif isinstance(mail, Clipped):
        contents.waiting = True
    return contents


def undelivered(mail: Mail, texts: list[tuple[Source, LongText]]) -> Contents:
    names = [one.name for one in mail.attachments] or [mail.subject]
    return Contents(texts, [Skipped(item=name, reason="undeliverable") for name in names])


class Opener:
    """Downloads a mail and reads its attachments."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    async def open(self, mailbox: Mailbox, mail: Mail, owner: str) -> tuple[Mail, Contents]:
        contents = await asyncio.to_thread(at_first, mail)
        if not contents.waiting:
            return mail, contents
        if not (whole := await mailbox.download(mail)):
            return mail, undelivered(mail, contents.texts)
        contents = await asyncio.to_thread(_of_text, whole[0])
        await self._add_files(contents, *whole, owner, within=[])
        return whole[0], contents

    async def _add_files(
        self, contents: Contents, mail: Mail, files: Sequence[bytes], owner: str, within: list[str]
    ) -> None:
        for one, content in zip(mail.attachments, files, strict=True):
            if _is_told(one, mail):
                continue
            path = [*within, one.name]
            name = "/".join(path)
            try:
                if is_mail(one) and len(within) < MOST_DEPTH:
                    inner, its_files = await asyncio.to_thread(parse, mail, content)
                    await self._add_files(contents, inner, its_files, owner, path)
                    found = Extract(f"{inner.subject}\n{inner.sender or ''}\n{inner.text}")
                else:
                    found = await extract(self._reader, _name_to_read(one), content, owner)
            except Unreadable as error:
                contents.skipped.append(Skipped(item=name, reason=error.reason))
                continue
            for gap in found.gaps[:1]:
                contents.skipped.append(Skipped(item=name, reason=gap.reason, partly=True))
            await asyncio.to_thread(contents.add, Source(attachment=name), found.text, name)


def _of_text(mail: Mail) -> Contents:
    contents = Contents()
    if mail.sealed:
        contents.skipped.append(Skipped(item=mail.subject, reason="encrypted"))
    if len(mail.text) <= HEAD:
        return contents
    contents.add(Source(), said_in(mail), mail.subject)
    contents.add(Source(folded=True), folded_in(mail), mail.subject)
    return contents


def folded_in(mail: Mail) -> str:
    return "\n".join(one.text for one in sections(mail) if one.kind in ("quoted", "signature"))


def meeting_words(mail: Mail) -> str:
    if not (meeting := mail.meeting):
        return ""
    about = "" if meeting.description in mail.text else meeting.description[:HEAD]
    return "\n".join([meeting.title, meeting.place, meeting.organizer, about])


def _obstacle(attachment: Attachment, mail: Mail) -> str:
    if not (is_mail(attachment) or can_read(_name_to_read(attachment))):
        return "unsupported"
    return "too_large" if _is_too_large(mail) else ""


def _is_too_large(mail: Mail) -> bool:
    return sum(one.size for one in mail.attachments) > MOST_BYTES


def _is_told(attachment: Attachment, mail: Mail) -> bool:
    """Whether it is only the wrapping of an encrypted mail, or a meeting that is known in full."""
    if (meeting := mail.meeting) and attachment.name.lower().endswith(".ics"):
        return not meeting.others and len(meeting.description) <= HEAD
    return mail.sealed


def _name_to_read(attachment: Attachment) -> str:
    """A name that does not say what kind of file it is gets that from the declared type."""
    if can_read(attachment.name) or "." in attachment.name[-6:]:
        return attachment.name
    return attachment.name + (mimetypes.guess_extension(attachment.content_type) or "")
