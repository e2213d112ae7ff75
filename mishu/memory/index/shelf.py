"""One user's searchable items of one kind."""

import asyncio
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from mishu.memory.index.embedder import Embedder
from mishu.memory.index.model import Backing, Hit, Item, Where
from mishu.memory.index.words import Sparse, item_words, query_words
from mishu.storage.coordination import Coordination
from mishu.text.encoder import Encoder

_GIST = 400  # characters; the encoder reads only about 128 tokens
_WRITES = ("put", "remove", "retag", "erase")
_PAGE = 500  # items a request, so that a search never queues behind a long one


class UserIndex:
    def __init__(
        self,
        path: Path,
        store: Backing,
        encoder: Encoder | None,
        embedder: Embedder,
        writers: Coordination | None,
    ) -> None:
        """`writers` orders the processes that write to a shared store."""
        self._writers, self._name = writers, f"shelf/{path}"
        self._stamp: str | None = None
        self._path = path
        self._store = store
        self._encoder = encoder
        self._embedder = embedder

    @property
    def losses(self) -> int:
        """Grows when items may have been lost: whoever tracks them must then scan again."""
        return self._store.losses(self._path)

    @asynccontextmanager
    async def held(self) -> AsyncIterator[bool]:
        """Keep other processes from writing. Gives whether one has, since this last held it."""
        if self._writers is None:
            yield False
            return
        async with self._writers.lock(self._name):
            known, self._stamp = self._stamp, await self._writers.stamp_of(self._name)
            # So that a stamp which Redis loses does not pass for none having been made.
            self._stamp = self._stamp or await self._writers.stamp(self._name)
            yield known != self._stamp

    async def put(self, items: Sequence[Item]) -> None:
        """Add or replace items. Their words count at once, and their vectors follow."""
        for at in range(0, len(items), _PAGE):
            await self._ask("put", await asyncio.to_thread(_points, items[at : at + _PAGE]))
            self._embedder.give_way()
            self._want_vectors()

    async def remove(self, keys: Sequence[str]) -> None:
        for at in range(0, len(keys), _PAGE):
            await self._ask("remove", [_clean(key) for key in keys[at : at + _PAGE]])

    async def retag(self, changes: Mapping[str, Sequence[str]], old: Collection[str]) -> None:
        """For each key, drop the `old` tags and add its new ones."""
        pairs = [(_clean(key), list(tags)) for key, tags in changes.items()]
        for at in range(0, len(pairs), _PAGE):
            await self._ask("retag", dict(pairs[at : at + _PAGE]), list(old))

    async def clear(self) -> None:
        self._embedder.drop(self._path)
        await self._ask("erase")

    async def get(self, keys: Sequence[str]) -> list[Hit]:
        return _hits(await self._ask("get", [_clean(key) for key in keys]))

    async def scan(self) -> AsyncIterator[Hit]:
        """Every item, with its brief as the content."""
        rows, offset = await self._ask("scan", None, _PAGE)
        while True:
            for hit in _hits(rows):
                yield hit
            if offset is None:
                break
            rows, offset = await self._ask("scan", offset, _PAGE)
        self._want_vectors()  # an earlier run may have stopped before it had them all

    async def search(self, where: Where, words: Sequence[str], limit: int) -> tuple[list[Hit], int]:
        """The best matches for any of the words, or with no words the newest, and their count."""
        self._embedder.give_way()
        query = query_words(words)
        if not words:
            rows, total = await self._ask("newest", _selection(where), max(limit, 0))
        elif query[0]:
            rows, total = await self._ask("matching", query, _selection(where), max(limit, 0))
        else:
            return [], 0
        return _hits(rows), total

    async def similar(self, text: str, where: Where, limit: int) -> list[Hit]:
        """The nearest in meaning among items that have their vector, scored by cosine."""
        if not self._encoder or limit < 1:
            return []
        self._embedder.give_way()
        [vector] = await asyncio.to_thread(self._encoder.embed, [_clean(text[:_GIST])])
        return _hits(await self._ask("nearest", vector.tolist(), _selection(where), limit))

    async def vectors_pending(self) -> int:
        return int(await self._ask("count_unembedded")) if self._encoder else 0

    async def embed_some(self, most: int) -> bool:
        """Give the newest items that lack one a vector. False when none did."""
        if not self._encoder or not (lacking := await self._ask("unembedded", most)):
            return False
        losses = self.losses
        vectors = await asyncio.to_thread(self._encoder.embed, [gist for _, gist in lacking])
        if losses == self.losses:  # or an erased shelf would come back
            pairs = zip(lacking, vectors.tolist(), strict=True)
            await self._ask("set_vectors", {key: (gist, vector) for (key, gist), vector in pairs})
        return True

    def _want_vectors(self) -> None:
        if self._encoder:
            self._embedder.add(self._path, self.embed_some)

    async def _ask(self, method: str, *arguments: object) -> Any:
        if self._writers and method in _WRITES:  # first, in case this process dies in between
            self._stamp = await self._writers.stamp(self._name)
        return await self._store.ask(self._path, method, *arguments)


def _clean(text: str) -> str:
    """The text without lone surrogates, which broken headers and file names leave behind."""
    return text.encode(errors="backslashreplace").decode()


def _seconds(moment: datetime | None) -> float | None:
    return moment.timestamp() if moment else None


def _points(items: Sequence[Item]) -> list[tuple[dict[str, object], Sparse]]:
    points: list[tuple[dict[str, object], Sparse]] = []
    for item in items:
        at = _seconds(item.at) or 0.0
        payload = {
            "key": _clean(item.key),
            "at": at,
            "tags": [_clean(tag) for tag in item.tags],
            "body": _clean(item.body),
            "brief": _clean(item.brief),
            "gist": _clean(f"{item.title}\n{item.text}".strip()[:_GIST]),
        }
        points.append((payload, item_words(item.title, item.text, at)))
    return points


def _selection(where: Where) -> tuple[object, ...]:
    any_of = [[_clean(tag) for tag in group] for group in where.any_of]
    none_of = [_clean(tag) for tag in where.none_of]
    return any_of, none_of, _seconds(where.since), _seconds(where.until)


def _hits(rows: list[tuple[str, list[str], str, float]]) -> list[Hit]:
    return [Hit(*row) for row in rows]
