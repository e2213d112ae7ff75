"""What goes into the index and what comes out, whatever stores it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from pydantic import BaseModel

from mishu.memory.index.long_text import LongText
from mishu.storage.errors import Unavailable

T = TypeVar("T")


class IndexFailure(Unavailable):
    """Qdrant is away, or the disk is full or read-only."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"The search index cannot be used: {cause}.")


class Backing(Protocol):
    """What holds the shelves. The requests are `erase` and the methods of `edge.Shard`."""

    is_shared: bool  # other processes may write to it

    def losses(self, path: Path) -> int: ...
    async def ask(self, path: Path, method: str, *arguments: object) -> Any: ...
    async def close(self) -> None: ...


@dataclass(frozen=True)
class Found(Generic[T]):
    items: list[T]
    total: int  # exact with no words; with words, counting stops some way past the limit
    complete: bool  # the words index covered everything when asked


class Skipped(BaseModel, frozen=True):
    item: str
    reason: str
    partly: bool = False  # some of it was read


@dataclass(frozen=True)
class Unread:
    """What a search by words could not look into, among the items that it was about."""

    waiting: int = 0  # items whose content is still to be read
    count: int = 0  # items with something that could not be
    named: Sequence[Skipped] = ()  # of the newest of those

    def __or__(self, other: "Unread") -> "Unread":
        """Two searches may have had the same items in scope, so the counts are lower bounds."""
        named = list(dict.fromkeys([*self.named, *other.named]))
        return Unread(max(self.waiting, other.waiting), max(self.count, other.count), named)


class IndexProgress(BaseModel, frozen=True):
    indexed: int = 0
    total: int = 0
    attachments_pending: int = 0  # mails whose attachments are still to be read
    vectors_pending: int = 0
    skipped: list[Skipped] = []
    last_error: str = ""


@dataclass(frozen=True)
class Item:
    key: str
    at: datetime | None = None
    title: str = ""  # its words count for more than the text's
    text: str = ""
    tags: Sequence[str] = ()  # what a Where selects by
    body: str = ""  # given back by a search
    brief: str = ""  # given back by a scan, so keep it small
    texts: Sequence[LongText] = ()  # their words count too; a search gives back what matched


@dataclass(frozen=True)
class Passage:
    source: str  # the id of its long text
    text: str


@dataclass(frozen=True)
class Hit:
    key: str
    tags: list[str]
    content: str  # the item's body, or from a scan its brief
    score: float = 0.0
    passages: Sequence[Passage] = ()  # of its long texts, those with the words that were sought


@dataclass(frozen=True)
class Where:
    """Items with a tag from every group of `any_of`, none of `none_of`, and since ≤ at ≤ until."""

    any_of: Sequence[Collection[str]] = ()
    none_of: Collection[str] = ()
    since: datetime | None = None
    until: datetime | None = None
