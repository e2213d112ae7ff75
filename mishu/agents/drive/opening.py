"""Get the texts of files, attachments and mails, for a skill that needs several at once."""

import asyncio
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from typing import Protocol

from mishu.agents.drive.reading import Reading
from mishu.documents import Extract, Unreadable
from mishu.errors import ServiceError
from mishu.skills.gaps import left_unread
from mishu.skills.outcomes import Item
from mishu.skills.skill import Context
from mishu.skills.wording import shorten

_AT_ONCE = 4
_MOST_ATTACHED = 50  # to one mail
_GLANCE_SECONDS = 0.2  # enough for a text that is cached


class Mails(Protocol):
    async def contents(self, context: Context, item: Item) -> tuple[str, list[tuple[str, bytes]]]:
        """What a mail says, and each of its attachments' names and bytes."""


@dataclass(frozen=True)
class Paper:
    item: Item  # the file or the attachment, or the mail that it is part of
    name: str  # a file's name, or a mail's subject
    label: str
    text: str = ""
    problem: str = ""  # a sentence on what was not read
    is_body: bool = False

    @property
    def mail(self) -> Item | None:
        if "mail" in self.item.data:
            return Item.model_validate(self.item.data["mail"])
        return self.item if self.item.kind == "mail" else None


class Opening:
    def __init__(self, reading: Reading, mails: Mails) -> None:
        self._reading, self._mails = reading, mails

    async def papers(self, context: Context, items: Sequence[Item]) -> list[Paper]:
        """A mail gives its own text and then each attachment's. All share one time limit."""
        loop, slots = asyncio.get_running_loop(), asyncio.Semaphore(_AT_ONCE)
        deadline = loop.time() + context.limits.agent_seconds

        def patience() -> float:
            return max(deadline - loop.time(), _GLANCE_SECONDS)

        async def opened(item: Item) -> list[Paper]:
            async with slots:
                if item.kind != "mail":
                    reading = self._reading.extract(context, item, patience())
                    return [await _paper(context, item, item.name, _label(context, item), reading)]
                text, files = await self._mails.contents(context, item)
                found = [Paper(item, item.name, item.data.get("label", item.label), text, "", True)]
                for at, (name, content) in enumerate(files):
                    label = _attached(context, name, item)
                    seconds = patience() if at < _MOST_ATTACHED else _GLANCE_SECONDS
                    reading = self._reading.read(context, name, content, seconds)
                    found.append(await _paper(context, item, name, label, reading))
                return found

        distinct = {(item.kind, item.key): item for item in items}.values()
        return [paper for some in await asyncio.gather(*map(opened, distinct)) for paper in some]


def _label(context: Context, item: Item) -> str:
    if "mail" not in item.data:
        return item.label
    return _attached(context, item.name, Item.model_validate(item.data["mail"]))


def _attached(context: Context, name: str, mail: Item) -> str:
    label = mail.data.get("label", mail.label)
    return context.say("drive.attached", name=shorten(name, 60), mail=label)


async def _paper(
    context: Context, item: Item, name: str, label: str, reading: Awaitable[Extract]
) -> Paper:
    say = context.say
    try:
        read = await reading
    except Unreadable as error:
        return Paper(item, name, label, problem=say(f"skills.file_{error.reason}", name=label))
    except ServiceError as error:
        if error.cause not in ("gone", "too_large"):
            raise
        return Paper(item, name, label, problem=f"{label}: {say.failure(error)}")
    return Paper(item, name, label, read.text, left_unread(say, label, read.gaps))
