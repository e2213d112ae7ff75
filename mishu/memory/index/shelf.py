"""One user's searchable items of one kind."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from mishu.memory.index.edge import PASSAGE
from mishu.memory.index.embedder import Embedder
from mishu.memory.index.long_text import LongText
from mishu.memory.index.model import Backing, Hit, Item, Where
from mishu.memory.index.text_store import TextStore, ids_in, tag_of
from mishu.memory.index.words import Sparse, item_words, query_words
from mishu.storage.coordination import Coordination
from mishu.text.encoder import Encoder

_GIST = 400  # characters; the encoder reads only about 128 tokens
_WRITES = ("put", "remove", "retag", "erase")
_MOST_WORDS = 20_000  # of long texts, in a request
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
        self._texts = TextStore(self._ask)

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
            page = items[at : at + _PAGE]
            before = await self._texts_of([item.key for item in page])
            await self._texts.keep(text for item in page for text in item.texts)
            for some in _by_weight(page):
                await self._ask("put", await asyncio.to_thread(_points, some))
            await self._texts.release(before)
            self._embedder.give_way()
            self._want_vectors()

    async def remove(self, keys: Sequence[str]) -> None:
        for at in range(0, len(keys), _PAGE):
            before = await self._texts_of(keys[at : at + _PAGE])
            await self._ask("remove", [_clean(key) for key in keys[at : at + _PAGE]])
            await self._texts.release(before)

    async def _texts_of(self, keys: Sequence[str]) -> set[str]:
        return {id for hit in await self.get(keys) for id in ids_in(hit.tags)}

    async def long_texts(self, hit: Hit) -> list[LongText]:
        """An item's own, to put it again under another key."""
        texts = [await self._texts.passages(id) for id in ids_in(hit.tags)]
        return [await asyncio.to_thread(LongText.of_passages, passages) for passages in texts]

    async def retag(self, changes: Mapping[str, Sequence[str]], old: Collection[str]) -> None:
        """For each key, drop the `old` tags and add its new ones."""
        pairs = [(_clean(key), list(tags)) for key, tags in changes.items()]
        for at in range(0, len(pairs), _PAGE):
            await self._ask("retag", dict(pairs[at : at + _PAGE]), list(old))

    async def clear(self) -> None:
        self._embedder.drop(self._path)
        await self._ask("erase")

    async def get(self, keys: Sequence[str], words: Sequence[str] = ()) -> list[Hit]:
        """Each with its passages that have these words."""
        hits = _hits(await self._ask("get", [_clean(key) for key in keys]))
        return await self._texts.with_passages(hits, words) if words else hits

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
        """The best matches for any of the words, or with no words the newest, and their count.

        In choosing passages, the first of the words counts for most.
        """
        self._embedder.give_way()
        query = query_words(words)
        if not words:
            rows, total = await self._ask("newest", _selection(where), max(limit, 0))
            return _hits(rows), total
        if not query[0]:
            return [], 0
        rows, total = await self._ask("matching", query, _selection(where), max(limit, 0))
        return await self._texts.with_passages(_hits(rows), words), total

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


def _by_weight(items: Sequence[Item]) -> Iterator[list[Item]]:
    """In groups that are quick to write: one huge sheet has the words of a thousand mails."""
    group: list[Item] = []
    weight = 0
    for item in items:
        if weight > _MOST_WORDS:
            yield group
            group, weight = [], 0
        group.append(item)
        weight += sum(len(text.dimensions) for text in item.texts)
    yield group


def _points(items: Sequence[Item]) -> list[tuple[dict[str, object], Sparse]]:
    points: list[tuple[dict[str, object], Sparse]] = []
    for item in items:
        at = _seconds(item.at) or 0.0
        payload = {
            "key": _clean(item.key),
            "at": at,
            "tags": [*map(_clean, item.tags), *dict.fromkeys(tag_of(t.id) for t in item.texts)],
            "body": _clean(item.body),
            "brief": _clean(item.brief),
            "gist": _clean(f"{item.title}\n{item.text}".strip()[:_GIST]),
        }
        points.append((payload, item_words(item.title, item.text, item.texts, at)))
    return points


def _selection(where: Where) -> tuple[object, ...]:
    any_of = [[_clean(tag) for tag in group] for group in where.any_of]
    none_of = [PASSAGE, *map(_clean, where.none_of)]
    return any_of, none_of, _seconds(where.since), _seconds(where.until)


def _hits(rows: list[tuple[str, list[str], str, float]]) -> list[Hit]:
    return [Hit(*row) for row in rows]
