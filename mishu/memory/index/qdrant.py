"""A Qdrant server as the store. Every shelf is a slice of one collection."""

import asyncio
import re
import uuid
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel
from qdrant_client import AsyncQdrantClient
from qdrant_client import models as q
from qdrant_client.common.client_exceptions import QdrantException
from qdrant_client.http.exceptions import ApiException, UnexpectedResponse

from mishu.memory.index.edge import FORMAT, ITEMS, PAST_LIMIT, Model, Row, Selection, Sparse
from mishu.memory.index.model import IndexFailure

Part = TypeVar("Part", bound=BaseModel)

OLDEST_SERVER = (1, 19)  # earlier ones ignore `idf`, and so rank by every user's words
_REQUEST_BYTES = 8 * 2**20  # Qdrant refuses a request over 32 MiB
_WORDS, _MEANING = "words", "meaning"
_NEWEST = q.OrderBy(key="at", direction=q.Direction.DESC)
_INDEXES: dict[str, Any] = {
    "shelf": q.KeywordIndexParams(type=q.KeywordIndexType.KEYWORD, is_tenant=True),
    "home": q.PayloadSchemaType.KEYWORD,
    "tags": q.PayloadSchemaType.KEYWORD,
    "at": q.PayloadSchemaType.FLOAT,
}


def _is(field: str, path: Path) -> q.FieldCondition:
    return q.FieldCondition(key=field, match=q.MatchValue(value=path.as_posix()))


def _row(point: Any, content: str = "body", score: float = 0.0) -> Row:
    return point.payload["key"], point.payload["tags"], point.payload[content], score


def _requests(parts: Iterable[Part]) -> list[list[Part]]:
    """The parts in order, in groups that each fit one request."""
    groups: list[list[Part]] = []
    room = 0
    for part in parts:
        size = len(part.model_dump_json().encode())
        if size > room:
            groups.append([])
            room = _REQUEST_BYTES
        groups[-1].append(part)
        room -= size
    return groups


class ServerStore:
    is_shared = True

    def __init__(self, client: AsyncQdrantClient, prefix: str, model: Model) -> None:
        self._client, self._prefix, self._model = client, prefix, model
        self._name = f"{prefix}-{FORMAT}-{model[0] if model else _WORDS}"
        self._is_ready, self._preparing = False, asyncio.Lock()
        self._is_recent = False
        self._vanished, self._erased = 0, Counter[Path]()

    def losses(self, path: Path) -> int:
        return self._vanished + self._erased[path] + self._erased[path.parent]

    async def ask(self, path: Path, method: str, *arguments: object) -> Any:
        try:
            if method == "erase":
                await self._erase(path)  # first, since a server that is too old can still do this
                return await self._check_version()
            await self._check_version()
            await self._prepare()
            return await getattr(_Slice(self._client, self._name, path), method)(*arguments)
        except (ApiException, QdrantException) as error:
            status = error.status_code if isinstance(error, UnexpectedResponse) else None
            if status == 404 and "Collection" in str(error):  # the next request makes it again
                self._is_ready, self._vanished = False, self._vanished + 1
            if status in (401, 403):
                raise IndexFailure("Qdrant refuses qdrant.api_key") from None
            cause = f"answers HTTP {status}" if status else "is not answering"
            raise IndexFailure(f"Qdrant {cause}") from None

    async def close(self) -> None:
        await self._client.close()

    async def _check_version(self) -> None:
        if self._is_recent:
            return
        version = (await self._client.info()).version
        if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST_SERVER:
            oldest = ".".join(map(str, OLDEST_SERVER))
            raise IndexFailure(f"Qdrant is version {version[:20]}, and must be {oldest} or later")
        self._is_recent = True

    async def _prepare(self) -> None:
        if self._is_ready:
            return
        exists = await self._client.collection_exists(self._name)
        async with self._preparing:
            if self._is_ready:
                return
            if not exists:
                await self._create()
            known = (await self._client.get_collection(self._name)).payload_schema
            for field in _INDEXES.keys() - known.keys():
                await self._client.create_payload_index(self._name, field, _INDEXES[field])
            self._is_ready = True

    async def _create(self) -> None:
        dense = {}
        if self._model:
            size = self._model[1]
            dense[_MEANING] = q.VectorParams(size=size, distance=q.Distance.DOT, on_disk=True)
        try:
            await self._client.create_collection(
                self._name,
                dense,
                {_WORDS: q.SparseVectorParams(modifier=q.Modifier.IDF)},
                hnsw_config=q.HnswConfigDiff(m=0),  # exact search is quick at one person's size
            )
        except UnexpectedResponse:
            if not await self._client.collection_exists(self._name):  # another replica was first
                raise

    async def _erase(self, path: Path) -> None:
        """Also from the collections of earlier formats and embedding models."""
        self._erased[path] += 1
        within = q.Filter(should=[_is("shelf", path), _is("home", path)])
        for one in (await self._client.get_collections()).collections:
            if re.fullmatch(rf"{self._prefix}-\d+-({_WORDS}|[0-9a-f]{{32}})", one.name):
                await self._client.delete(one.name, within)


class _Slice:
    """One shelf's points. It answers the same requests as `edge.Shard`."""

    def __init__(self, client: AsyncQdrantClient, name: str, path: Path) -> None:
        self._client, self._name, self._path = client, name, path

    def _id(self, key: str) -> str:
        return str(uuid.uuid5(uuid.NAMESPACE_URL, f"{self._path.as_posix()}/{key}"))

    def _filter(self, selection: Selection = ITEMS, *, lacking: bool = False) -> q.Filter:
        any_of, none_of, since, until = selection
        must: list[Any] = [_is("shelf", self._path)]
        must += [q.FieldCondition(key="tags", match=q.MatchAny(any=tags)) for tags in any_of]
        if since is not None or until is not None:
            must.append(q.FieldCondition(key="at", range=q.Range(gte=since, lte=until)))
        must_not: list[Any] = [q.HasVectorCondition(has_vector=_MEANING)] * lacking
        if none_of:
            must_not.append(q.FieldCondition(key="tags", match=q.MatchAny(any=none_of)))
        return q.Filter(must=must, must_not=must_not or None)

    async def _retrieve(self, keys: list[str], *fields: str) -> list[Any]:
        return await self._client.retrieve(self._name, list(map(self._id, keys)), ["key", *fields])

    async def _newest(self, chosen: q.Filter, limit: int, *fields: str) -> list[Any]:
        if not limit:
            return []
        wanted = ["key", *fields]
        return (await self._client.scroll(self._name, chosen, limit, _NEWEST, None, wanted))[0]

    async def put(self, items: list[tuple[dict[str, Any], Sparse]]) -> None:
        place = {"shelf": self._path.as_posix(), "home": self._path.parent.as_posix()}
        points = (
            q.PointStruct(
                id=self._id(payload["key"]),
                vector={_WORDS: q.SparseVector(indices=indices, values=values)},
                payload=payload | place,
            )
            for payload, (indices, values) in items
        )
        for group in await asyncio.to_thread(_requests, points):
            await self._client.upsert(self._name, group)

    async def remove(self, keys: list[str]) -> None:
        await self._client.delete(self._name, [self._id(key) for key in keys])

    async def retag(self, changes: dict[str, list[str]], old: list[str]) -> None:
        updates = []
        for point in await self._retrieve(list(changes), "tags"):
            kept = [tag for tag in point.payload["tags"] if tag not in old]
            tags = {"tags": kept + changes[point.payload["key"]]}
            change = q.SetPayload(payload=tags, points=[point.id])
            updates.append(q.SetPayloadOperation(set_payload=change))
        for group in await asyncio.to_thread(_requests, updates):
            await self._client.batch_update_points(self._name, group)

    async def get(self, keys: list[str]) -> list[Row]:
        return [_row(point) for point in await self._retrieve(keys, "tags", "body")]

    async def scan(self, offset: Any, limit: int) -> tuple[list[Row], Any]:
        points, following = await self._client.scroll(
            self._name, self._filter(), limit, offset=offset, with_payload=["key", "tags", "brief"]
        )
        return [_row(point, "brief") for point in points], following

    async def newest(self, selection: Selection, limit: int) -> tuple[list[Row], int]:
        chosen = self._filter(selection)
        points = await self._newest(chosen, limit, "tags", "body")
        return list(map(_row, points)), (await self._client.count(self._name, chosen)).count

    async def matching(
        self, words: Sparse, selection: Selection, limit: int
    ) -> tuple[list[Row], int]:
        answer = await self._client.query_points(
            self._name,
            q.SparseVector(indices=words[0], values=words[1]),
            _WORDS,
            query_filter=self._filter(selection),
            # A word's rarity in other people's mail must not show in this one's ranking.
            search_params=q.SearchParams(idf=q.IdfCorpusParams(corpus=self._filter())),
            limit=limit + PAST_LIMIT,
            with_payload=["key", "at"],
        )
        ranked: list[Any] = answer.points
        ranked.sort(key=lambda point: (point.score, point.payload["at"]), reverse=True)
        scores = {point.payload["key"]: point.score for point in ranked[:limit]}
        rows = {row[0]: row[:3] for row in await self.get(list(scores))} if scores else {}
        return [(*rows[key], score) for key, score in scores.items() if key in rows], len(ranked)

    async def nearest(self, vector: list[float], selection: Selection, limit: int) -> list[Row]:
        answer = await self._client.query_points(
            self._name,
            vector,
            _MEANING,
            query_filter=self._filter(selection),
            limit=limit,
            with_payload=["key", "tags", "body"],
        )
        return [_row(point, score=point.score) for point in answer.points]

    async def count_unembedded(self) -> int:
        return (await self._client.count(self._name, self._filter(lacking=True))).count

    async def unembedded(self, limit: int) -> list[tuple[str, str]]:
        points = await self._newest(self._filter(lacking=True), limit, "gist")
        return [(point.payload["key"], point.payload["gist"]) for point in points]

    async def set_vectors(self, vectors: dict[str, tuple[str, list[float]]]) -> None:
        current = [
            q.PointVectors(id=point.id, vector={_MEANING: vectors[point.payload["key"]][1]})
            for point in await self._retrieve(list(vectors), "gist")
            if vectors[point.payload["key"]][0] == point.payload["gist"]
        ]
        if current:
            await self._client.update_vectors(self._name, current)
