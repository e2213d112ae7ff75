"""Drive files as index items."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePosixPath

from pydantic import BaseModel, Field

from mishu.agents.drive.model import Entry
from mishu.documents.reader import REVISION
from mishu.memory.index import Hit, Item, LongText, Skipped, Where
from mishu.memory.index.long_text import beyond

HEAD = 6000  # characters that a description is always tested on; the rest are passages
_MOST_TEXT = 20_000  # come back with every hit


class Document(BaseModel, frozen=True):
    entry: Entry
    text: str = ""  # its start
    passages: list[str] = Field(default=[], exclude=True)  # later ones with the words sought


class Known(BaseModel, frozen=True):
    """What stays in memory of a file or a folder."""

    entry: Entry
    unread: bool = False
    skipped: str = ""  # why its content could not be read
    partly: bool = False  # some of it could
    revision: int = REVISION  # of the reader

    @property
    def problem(self) -> Skipped:
        return Skipped(item=self.entry.path, reason=self.skipped, partly=self.partly)


@dataclass(frozen=True)
class Content:
    start: str = ""
    rest: Sequence[LongText] = ()

    @classmethod
    def of(cls, text: str) -> "Content":
        """Blocks."""
        return cls(text[:_MOST_TEXT], [LongText.of(rest)] if (rest := beyond(text, HEAD)) else [])


@dataclass(frozen=True)
class FileFilter:
    under: str = ""  # a folder, at any depth below it
    since: datetime | None = None
    until: datetime | None = None
    extensions: Collection[str] = ()  # with or without the dot


def where(wanted: FileFilter) -> Where:
    groups = [[f"under:{(wanted.under or '').strip('/')}"]]  # only files have this tag
    if wanted.extensions:
        groups.append([_type_tag(extension) for extension in wanted.extensions])
    return Where(groups, since=wanted.since, until=wanted.until)


def to_item(known: Known, content: Content, owner: str) -> Item:
    entry = known.entry
    tags = [owner]
    if not entry.is_folder:
        tags += [f"under:{folder}" for folder in ancestors(entry.path)]
        tags.append(_type_tag(PurePosixPath(entry.path).suffix))
    body = Document(entry=entry, text=content.start).model_dump_json()
    text, brief = content.start[:HEAD], known.model_dump_json()
    return Item(entry.path, entry.modified, entry.path, text, tags, body, brief, content.rest)


def to_document(hit: Hit) -> Document:
    passages = [one.text for one in hit.passages]
    return Document.model_validate_json(hit.content).model_copy(update={"passages": passages})


def ancestors(path: str) -> list[str]:
    """The folders above a path, the root first."""
    parts = path.split("/")
    return ["/".join(parts[:depth]) for depth in range(len(parts))]


def _type_tag(extension: str) -> str:
    return f"type:{extension.lower().lstrip('.')}"
