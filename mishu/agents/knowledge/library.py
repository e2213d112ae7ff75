"""The company's documents. The database says who may read each; the index only finds passages."""

import asyncio
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import PurePosixPath
from uuid import uuid4

from pydantic import BaseModel
from sqlalchemy import delete, insert, select

from mishu.agents.knowledge.splitting import split
from mishu.clock import Clock
from mishu.documents import Reader, Unreadable
from mishu.memory.index import Index, Item, Where
from mishu.memory.index.index import COMPANY
from mishu.profiles.model import User
from mishu.skills.gaps import left_unread
from mishu.skills.wording import Wording, shorten
from mishu.storage import tables
from mishu.storage.database import Database

EVERYONE = "everyone"

_TABLE = tables.knowledge
_CANDIDATES = 20
_EMPTY_SECONDS = 5  # how long a first document may go unnoticed, if the news of it is lost


class Document(BaseModel, frozen=True):
    id: str
    title: str
    name: str
    groups: list[str]
    passages: int
    at: datetime
    revision: str

    def is_open_to(self, user: User) -> bool:
        return not {EVERYONE, *user.groups}.isdisjoint(self.groups)


@dataclass(frozen=True)
class Candidate:
    document: Document
    number: int
    heading: str
    text: str
    likeness: float  # cosine to the question, or 0 where that is not known


class Library:
    def __init__(self, database: Database, index: Index, reader: Reader, clock: Clock) -> None:
        self._database, self._reader, self._clock = database, reader, clock
        self._shelf = index.shelf(COMPANY, "passages")
        self._indexing = asyncio.Lock()
        self._indexed: tuple[frozenset[str], int] | None = None
        self._empty_until = 0.0
        self._others = index.coordination
        self._others.on("knowledge", self._hear)

    def _hear(self, _id: str) -> None:
        self._empty_until = 0

    async def is_empty(self) -> bool:
        """Remembered for a while, so that an unused library costs turns next to nothing."""
        if time.monotonic() < self._empty_until:
            return True
        async with self._database.read() as connection:
            empty = await connection.scalar(select(_TABLE.c.id).limit(1)) is None
        self._empty_until = time.monotonic() + _EMPTY_SECONDS if empty else 0
        return empty

    async def put(
        self, id: str, name: str, content: bytes, groups: Sequence[str], title: str = ""
    ) -> Document:
        """Add or replace a document. Raises Unreadable, and then changes nothing."""
        owner = f"{COMPANY} {uuid4().hex}"
        try:
            read = await self._reader.extract(name, content, owner)
        finally:
            await self._reader.forget(owner)  # or its text would outlive the document
        if read.gaps:  # an answer from the rest could be one that the unread part overrules
            unread = left_unread(Wording("en", self._clock()), name, read.gaps)
            raise Unreadable("unsupported", f"{unread} Add the parts that matter as separate files")
        if not (passages := await asyncio.to_thread(split, text := read.text)):
            raise Unreadable("unsupported", "it holds no text")
        document = Document(
            id=id,
            title=shorten(title or PurePosixPath(name).stem, 120),
            name=shorten(name, 255),
            groups=sorted(set(groups)),
            passages=len(passages),
            at=self._clock(),
            revision=uuid4().hex,
        )
        row = document.model_dump() | {"at": document.at.timestamp(), "text": text}
        async with self._database.begin() as connection:
            await connection.execute(delete(_TABLE).filter_by(id=id))
            await connection.execute(insert(_TABLE).values(row))
        await self._catch_up()
        self._empty_until = 0
        await self._others.tell_others("knowledge", id)
        return document

    async def remove(self, id: str) -> bool:
        async with self._database.begin() as connection:
            removed = await connection.execute(delete(_TABLE).filter_by(id=id))
        await self._catch_up()
        return bool(removed.rowcount)

    async def all(self) -> list[Document]:
        columns = [column for column in _TABLE.c if column.name != "text"]
        async with self._database.read() as connection:
            rows = await connection.execute(select(*columns).order_by("id"))
        return [
            Document(**row._asdict() | {"at": datetime.fromtimestamp(row.at, UTC)}) for row in rows
        ]

    async def search(self, user: User, question: str, words: Sequence[str]) -> list[Candidate]:
        """Passages that the user may read, found by these words or by the question's meaning."""
        documents = await self.all()
        readable = {one.revision: one for one in documents if one.is_open_to(user)}
        if not readable or not words:
            return []
        if self._indexed != self._state(documents):
            await self._catch_up()
        where = Where(any_of=[readable.keys()])
        (hits, _), near = await asyncio.gather(
            self._shelf.search(where, words, _CANDIDATES),
            self._shelf.similar(question, where, _CANDIDATES),
        )
        likeness = {hit.key: hit.score for hit in near}
        return [
            Candidate(
                readable[hit.tags[0]], **json.loads(hit.content), likeness=likeness.get(key, 0)
            )
            for key, hit in {hit.key: hit for hit in (*hits, *near)}.items()
        ]

    def _state(self, documents: Sequence[Document]) -> tuple[frozenset[str], int]:
        return frozenset(one.revision for one in documents), self._shelf.losses

    async def _catch_up(self) -> None:
        """Make the index hold just the stored documents, whatever it has lost or missed."""
        async with self._indexing, self._shelf.held():
            documents = await self.all()
            state = self._state(documents)
            if state == self._indexed:
                return
            held: dict[str, list[str]] = {}
            async for hit in self._shelf.scan():
                held.setdefault(hit.tags[0], []).append(hit.key)
            await self._shelf.remove([key for old in held.keys() - state[0] for key in held[old]])
            for document in documents:
                if len(held.get(document.revision, ())) != document.passages:
                    await self._index(document)
            self._indexed = state

    async def _index(self, document: Document) -> None:
        query = select(_TABLE.c.text).filter_by(revision=document.revision)
        async with self._database.read() as connection:
            text = await connection.scalar(query) or ""
        passages = await asyncio.to_thread(split, text)
        await self._shelf.put(
            [
                Item(
                    f"{document.revision}/{number}",
                    title=passage.heading,
                    text=f"{passage.text}\n{document.title}",
                    tags=[document.revision],
                    body=json.dumps({"number": number, **passage._asdict()}),
                )
                for number, passage in enumerate(passages, 1)
            ]
        )
