"""A preview's warning that an identity document is about to leave the company."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mishu.documents import Reader, Unreadable, is_picture
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.papers import names_identity, outsiders, shows_identity

_PATIENCE_SECONDS = 8  # for OCR of a picture that was never read
_GLANCE_SECONDS = 0.05  # enough for a text that is cached
_MOST_NAMED = 6


@dataclass(frozen=True)
class Papers:
    reader: Reader
    company_domains: list[str]

    async def attached(
        self, context: Context, files: Sequence[tuple[str, bytes]], sender: str, to: list[str]
    ) -> list[str]:
        """Notes for the preview of a mail with these attachments."""
        own = {address for address in (sender, context.user.email) if address}
        if not (files and (outside := outsiders(to, own, self.company_domains))):
            return []
        found = [name for name, _ in files if _is_identity(context, name)]
        scans = [(name, content) for name, content in files if _is_scan(name) and name not in found]
        # With a warning already due, the preview does not wait for more of them.
        seconds = _GLANCE_SECONDS if found else _PATIENCE_SECONDS
        texts = await asyncio.gather(*(self._text(context, *scan, seconds) for scan in scans))
        read = [(name, text) for (name, _), text in zip(scans, texts, strict=True)]
        found += [name for name, text in read if shows_identity(text or "", context.lexicon)]
        unread = [name for name, text in read if text is None]
        return _note(context, "outside" if found else "unchecked", found or unread, outside)

    async def _text(
        self, context: Context, name: str, content: bytes, seconds: float
    ) -> str | None:
        try:
            async with asyncio.timeout(seconds):
                return await self.reader.read(name, content, context.user.id)
        except Unreadable:
            return ""
        except TimeoutError:
            return None


def linked(context: Context, files: Iterable[tuple[str, str]]) -> list[str]:
    """Notes for the preview of public links to these files, each a name and its indexed text."""
    return _note(context, "linked", [one[0] for one in files if _is_identity(context, *one)])


def _is_scan(name: str) -> bool:
    return is_picture(name) or name.lower().endswith(".pdf")


def _is_identity(context: Context, name: str, text: str = "") -> bool:
    named = names_identity(name, context.lexicon, is_scan=_is_scan(name))
    return named or shows_identity(text, context.lexicon)


def _note(context: Context, phrase: str, names: list[str], to: Sequence[str] = ()) -> list[str]:
    say = context.say
    files = say.listed((shorten(name, 60) for name in names), _MOST_NAMED)
    note = say(f"papers.{phrase}", files=files, to=say.listed(to, 3), count=len(names))
    return [note] * bool(names)
