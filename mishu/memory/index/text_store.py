"""The long texts of one shelf. Each is stored once, for as long as some item has its tag."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from mishu.memory.index.edge import PASSAGE
from mishu.memory.index.long_text import LongText, Lookup, Place, length_of, passage_of
from mishu.memory.index.model import Hit, Passage

_TAG = "text:"
_PAGE = 100  # passages a request


def tag_of(id: str) -> str:
    return _TAG + id


def ids_in(tags: Iterable[str]) -> list[str]:
    return [tag.removeprefix(_TAG) for tag in tags if tag.startswith(_TAG)]


def _key(place: Place) -> str:
    return f"\0{place[0]}/{place[1]}"  # no item's key starts so


def _places(id: str) -> list[Place]:
    return [(id, number) for number in range(length_of(id))]


class TextStore:
    def __init__(self, ask: Callable[..., Awaitable[Any]]) -> None:
        self._ask = ask

    async def keep(self, texts: Iterable[LongText]) -> None:
        """A text's last passage is written last and removed first, so it stands for them all."""
        by_last = {(text.id, len(text.records) - 1): text for text in texts}
        stored = await self._records(by_last)
        points: list[object] = [
            ({"key": _key(place), "tags": [PASSAGE], "body": record}, ([], []))
            for last, text in by_last.items()
            if last not in stored
            for place, record in zip(_places(text.id), text.records, strict=True)
        ]
        for at in range(0, len(points), _PAGE):
            await self._ask("put", points[at : at + _PAGE])

    async def release(self, ids: Iterable[str]) -> None:
        """Remove those that no item has any more."""
        for id in ids:
            _, holders = await self._ask("newest", ([[tag_of(id)]], [], None, None), 0)
            if not holders:
                await self._ask("remove", [_key(place) for place in reversed(_places(id))])

    async def passages(self, id: str) -> list[str]:
        records = await self._records(_places(id))
        return [passage_of(records.get(place, "")) for place in _places(id)]

    async def with_passages(self, hits: list[Hit], words: Sequence[str]) -> list[Hit]:
        texts = [tuple(ids_in(hit.tags)) for hit in hits]
        if not any(texts):
            return hits
        lookup = Lookup(words)
        records = await self._records({p for ids in texts for id in ids for p in lookup.shares(id)})
        best = {ids: lookup.best(ids, records) for ids in set(texts)}
        records |= await self._records({p for some in best.values() for p in some} - records.keys())
        found = {
            ids: [Passage(at[0], passage_of(records[at])) for at in some if at in records]
            for ids, some in best.items()
        }
        pairs = zip(hits, texts, strict=True)
        return [replace(hit, passages=found[ids]) if ids else hit for hit, ids in pairs]

    async def _records(self, places: Collection[Place]) -> dict[Place, str]:
        by_key = {_key(place): place for place in places}
        keys, found = list(by_key), dict[Place, str]()
        for at in range(0, len(keys), _PAGE):
            rows = await self._ask("get", keys[at : at + _PAGE])
            found |= {by_key[key]: body for key, _, body, _ in rows}
        return found
