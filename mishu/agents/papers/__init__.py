"""Before papers leave the company: ask about restricted ones, and point out identity ones."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from mishu.documents import Gap, Reader, Unreadable, can_read, is_picture
from mishu.skills.outcomes import Caution
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.papers import marking_of, names_identity, outsiders, shows_identity

_PATIENCE_SECONDS = 8  # for a file that was never read
_GLANCE_SECONDS = 0.05  # enough for a text that is cached
_MOST_NAMED = 6
_ANYONE = "anyone"


@dataclass(frozen=True)
class Paper:
    """A file or a mail that is being passed on."""

    name: str
    title: str  # its path or subject, and any label that it carries
    text: str | None = ""  # None if there was no time to read it
    content: bytes = b""
    seen_by: frozenset[str] = frozenset()  # the addresses that have it already
    gaps: tuple[Gap, ...] = ()


@dataclass(frozen=True)
class Papers:
    reader: Reader
    company_domains: list[str]

    async def mailed(
        self,
        context: Context,
        files: Sequence[Paper],
        mails: Sequence[Paper],
        sender: str,
        to: list[str],
    ) -> Caution | list[str]:
        """A question, or else notes for the preview."""
        own = {address for address in (sender, context.user.email) if address}
        if not (outside := outsiders(to, own, self.company_domains)):
            return []
        # With a warning already due, the preview does not wait for OCR.
        hurried = any(_is_identity(context, one) for one in files)
        read = await asyncio.gather(*(self._read(context, one, hurried) for one in files))
        checked = await asyncio.to_thread(_restricted, context, [*mails, *read], outside)
        if isinstance(checked, Caution):
            return checked
        found = [one for one in read if _is_identity(context, one)]
        late = [one for one in read if one.text is None and not (found and _is_scan(one.name))]
        return (
            checked
            + _note(context, "outside", found, outside)
            + _note(context, "unchecked", late)
            + _note(context, "unread", [one for one in read if one.gaps and one not in found])
        )

    async def _read(self, context: Context, file: Paper, hurried: bool) -> Paper:
        if not can_read(file.name):
            return replace(file, gaps=(Gap("unsupported"),))
        seconds = _GLANCE_SECONDS if hurried and is_picture(file.name) else _PATIENCE_SECONDS
        try:
            read = await self.reader.extract(file.name, file.content, context.user.id, seconds)
        except Unreadable as error:
            if error.reason == "timeout":
                return replace(file, text=None)
            return replace(file, gaps=(Gap(error.reason),))
        if not read.text and any(gap.reason == "pending" for gap in read.gaps):
            return replace(file, text=None)
        return replace(file, text=read.text, gaps=read.gaps)


def linked(context: Context, files: Sequence[Paper]) -> Caution | list[str]:
    """The same for public links to these files."""
    checked = _restricted(context, files, [_ANYONE])
    if isinstance(checked, Caution):
        return checked
    return checked + _note(context, "linked", [one for one in files if _is_identity(context, one)])


def _restricted(context: Context, papers: Sequence[Paper], to: list[str]) -> Caution | list[str]:
    """A yes holds for these papers and these readers, and for no others."""
    say, findings, clears = context.say, [], []
    for paper in papers:
        text = paper.text or ""
        readers = [address for address in to if address.lower() not in paper.seen_by]
        if readers and (marking := marking_of(paper.title, text)):
            digest = sha256(paper.title.encode() + (paper.content or text.encode())).hexdigest()
            clears += [f"{digest[:16]} to {address.lower()}" for address in readers]
            phrase = "papers.restricted_link" if to == [_ANYONE] else "papers.restricted"
            name, whom = shorten(paper.name, 80), say.listed(readers, 3)
            findings.append(say(phrase, name=name, marking=marking, to=whom))
    if more := len(findings[_MOST_NAMED:]):
        findings[_MOST_NAMED:] = [say("papers.more_restricted", count=more)]
    if all(one in context.cleared for one in clears):
        return findings
    return Caution(findings=findings, question=say("papers.let_it_out"), clears=clears)


def _is_scan(name: str) -> bool:
    return is_picture(name) or name.lower().endswith(".pdf")


def _is_identity(context: Context, file: Paper) -> bool:
    named = names_identity(file.name, context.lexicon, is_scan=_is_scan(file.name))
    return named or shows_identity(file.text or "", context.lexicon)


def _note(context: Context, phrase: str, files: list[Paper], to: Sequence[str] = ()) -> list[str]:
    say = context.say
    names = say.listed((shorten(one.name, 60) for one in files), _MOST_NAMED)
    note = say(f"papers.{phrase}", files=names, to=say.listed(to, 3), count=len(files))
    return [note] if files else []
