"""Qdrant Edge, as a child process that answers pickled requests on its standard streams.

Edge holds the interpreter lock through every call, and opening a large shard takes a second, so in
a thread it would still freeze the event loop. A damaged memory-mapped file also kills the process
that reads it. This file runs by its path and imports nothing from Mishu, to start in milliseconds.
"""

import ctypes
import json
import mmap
import pickle
import re
import select
import shutil
import sys
import time
import uuid
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import qdrant_edge as q

FORMAT = 2  # raise it when what is stored, or language.text.terms, changes
# Shards stay open while they are few, or small: memory goes by their items.
FEW_OPEN, MOST_OPEN, MOST_ITEMS = 24, 600, 50_000
# A segment's word index is in memory until it is this large, and is then sealed on disk. Sealing
# holds up requests and takes some 20 times this in memory; but each segment slows a search.
SEALED_KB = 8000
_UNMAP, _PAGE_OUT = 4, 21  # Linux's MADV_DONTNEED and MADV_PAGEOUT
_MOST_MAPPED = 80 * 2**20  # bytes of files that requests may add to the resident memory
_LARGE_FILES = rb"/(?:inverted_index|page_\d+|chunk_\d+|matrix)\.\w+$"
_FLUSH_SECONDS = 5.0
_FEW_PAST_LIMIT, PAST_LIMIT = 30, 500
PASSAGE = "\0passage"  # the tag of points that are no items: they have only a key and a body
_WORDS = "words"
_RANKED = ["key", "tags", "body", "at"]
_NEWEST = q.OrderBy("at", q.Direction.Desc)

Sparse = tuple[list[int], list[float]]
Selection = tuple[list[list[str]], list[str], float | None, float | None]
Row = tuple[str, list[str], str, float]  # key, tags, content, score
Model = tuple[str, int] | None  # the dense vectors' name and size
ITEMS: Selection = ([], [PASSAGE], None, None)


def _id(key: str) -> uuid.UUID:
    return uuid.uuid5(uuid.NAMESPACE_URL, key)


def _filter(selection: Selection) -> q.Filter:
    any_of, none_of, since, until = selection
    must: list[Any] = [q.FieldCondition("tags", match=q.MatchAny(tags)) for tags in any_of]
    if since is not None or until is not None:
        must.append(q.FieldCondition("at", range=q.RangeFloat(gte=since, lte=until)))
    must_not: list[Any] = [q.FieldCondition("tags", match=q.MatchAny(none_of))] if none_of else []
    return q.Filter(must=must or None, must_not=must_not or None)


def _sifted(first: Callable[[int], list[Any]], selection: Selection, most: int) -> list[Any] | None:
    """The first points that pass, or None if it takes Edge's filter to find enough of them.

    That tests every candidate, which is several times slower where it only leaves a few out.
    """
    any_of, none_of, since, until = selection
    if any_of or since is not None or until is not None:
        return None
    asked = most + most // 4 + 5
    points, left_out = first(asked), set(none_of)
    kept = [point for point in points if left_out.isdisjoint(point.payload["tags"])]
    return kept[:most] if len(kept) >= most or len(points) < asked else None


def _row(point: Any, content: str = "body", score: float = 0.0) -> Row:
    return point.payload["key"], point.payload["tags"], point.payload[content], score


def _advise(path: Path, part: bytes, advice: int) -> None:
    """Tell Linux what to do with the mapped files under a path that match `part`."""
    maps, under, wanted = Path("/proc/self/maps"), bytes(path.resolve()), re.compile(part).search
    if not maps.exists():
        return
    madvise = ctypes.CDLL(None).madvise
    for line in maps.read_bytes().splitlines():
        # Only a shared mapping's changes outlive its pages.
        if under in line and wanted(line) and line.split()[1].endswith(b"s"):
            start, end = (int(edge, 16) for edge in line.split()[0].split(b"-"))
            madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), advice)


def _mapped() -> int:
    """The resident bytes that are files, where Linux tells."""
    counts = Path("/proc/self/statm")
    return int(counts.read_bytes().split()[2]) * mmap.PAGESIZE if counts.exists() else 0


class Shard:
    """One shelf's points. Its public methods are the requests that a store must answer."""

    def __init__(self, path: Path, model: Model) -> None:
        self._dense = model[0] if model else ""
        manifest = path / "mishu.json"
        stored = json.loads(manifest.read_text()) if manifest.exists() else {}
        self.is_new = stored.get("format") != FORMAT
        if self.is_new:
            stored = {"format": FORMAT, "dense": self._dense}
        self._edge = self._create(path, model) if self.is_new else q.EdgeShard.load(str(path))
        replace_vectors = model is not None and stored["dense"] != self._dense
        if model and replace_vectors:
            if stored["dense"]:
                self._edge.update(q.UpdateOperation.delete_vector_name(stored["dense"]))
            self._edge.update(q.UpdateOperation.create_dense_vector(*model, q.Distance.Dot))
            stored["dense"] = self._dense
        if self.is_new or replace_vectors:
            self._edge.flush()
            manifest.write_text(json.dumps(stored))
        if not self.is_new:
            # Opening reads the payload indexes' files in whole: 8 MB of zeros that no search uses.
            _advise(path, b"/payload_index/", _PAGE_OUT)
        self._path, self.used = path, False
        self._passages: int | None = None  # their count, which is slow to take
        self.dirty, self.items = False, self._edge.info().points_count

    @staticmethod
    def _create(path: Path, model: Model) -> q.EdgeShard:
        shutil.rmtree(path, ignore_errors=True)
        path.mkdir(parents=True)
        # Vectors that are not cold are read in whole on opening: 32 MB, however few there are.
        dense = model and q.EdgeVectorParams(model[1], q.Distance.Dot, memory=q.Memory.Cold)
        words = q.EdgeSparseVectorParams(modifier=q.Modifier.Idf, memory=q.Memory.Cold)
        config = q.EdgeConfig(
            vectors={model[0]: dense} if model and dense else None,
            sparse_vectors={_WORDS: words},
            on_disk_payload=True,
            # Exact search is quick at one person's size, and building a graph takes minutes.
            hnsw_config=q.HnswIndexConfig(0, 4, SEALED_KB, max_indexing_threads=1, payload_m=0),
            optimizers=q.EdgeOptimizersConfig(
                deleted_threshold=0.5,  # a sealed point that is changed counts as deleted
                default_segment_number=1,
                max_segment_size=SEALED_KB * 5 // 4,
                indexing_threshold=SEALED_KB,
            ),
            max_search_threads=1,
            wal_enabled=False,  # what a crash loses is fetched again
        )
        edge = q.EdgeShard.create(str(path), config)
        edge.update(q.UpdateOperation.create_field_index("at", q.PayloadSchemaType.Float))
        edge.update(q.UpdateOperation.create_field_index("tags", q.PayloadSchemaType.Keyword))
        return edge

    def _update(self, operation: q.UpdateOperation) -> None:
        self.dirty = True
        self._edge.update(operation)

    def _retrieve(self, keys: list[str], fields: list[str]) -> list[Any]:
        return self._edge.retrieve([_id(key) for key in keys], ["key", *fields], False)

    def put(self, items: list[tuple[dict[str, Any], Sparse]]) -> None:
        points = [
            q.Point(_id(payload["key"]), {_WORDS: q.SparseVector(*words)}, payload)
            for payload, words in items
        ]
        if any(PASSAGE in payload["tags"] for payload, _ in items):
            self._passages = None
        self._update(q.UpdateOperation.upsert_points(points))

    def remove(self, keys: list[str]) -> None:
        self._passages = None
        self._update(q.UpdateOperation.delete_points([_id(key) for key in keys]))

    def retag(self, changes: dict[str, list[str]], old: list[str]) -> None:
        for point in self._retrieve(list(changes), ["tags"]):
            kept = [tag for tag in point.payload["tags"] if tag not in old]
            tags = kept + changes[point.payload["key"]]
            self._update(q.UpdateOperation.set_payload([point.id], {"tags": tags}))

    def get(self, keys: list[str]) -> list[Row]:
        return [_row(point) for point in self._retrieve(keys, ["tags", "body"])]

    def scan(self, offset: Any, limit: int) -> tuple[list[Row], Any]:
        request = q.ScrollRequest(offset, limit, _filter(ITEMS), ["key", "tags", "brief"])
        points, following = self._edge.scroll(request)
        return [_row(point, "brief") for point in points], following

    def newest(self, selection: Selection, limit: int) -> tuple[list[Row], int]:
        def scroll(most: int, chosen: q.Filter | None = None) -> list[Any]:
            request = q.ScrollRequest(None, most, chosen, _RANKED, order_by=_NEWEST)
            return self._edge.scroll(request)[0]

        points = _sifted(scroll, selection, limit) if limit else []
        if points is None:
            points = scroll(limit, _filter(selection))
        return [_row(point) for point in points], self._count(selection)

    def _count(self, selection: Selection) -> int:
        any_of, none_of, since, until = selection
        if PASSAGE in none_of and not any_of and since is None and until is None:
            # Counting the few that are left out spares a pass over every point.
            if self._passages is None:
                self._passages = self._count(([[PASSAGE]], [], None, None))
            others = [tag for tag in none_of if tag != PASSAGE]
            left_out = self._count(([others], [], None, None)) if others else 0
            return self._edge.info().points_count - self._passages - left_out
        return self._edge.count(q.CountRequest(True, _filter(selection)))

    def matching(self, words: Sparse, selection: Selection, limit: int) -> tuple[list[Row], int]:
        query = q.Query.Nearest(q.SparseVector(*words), _WORDS)

        def unfiltered(most: int) -> list[Any]:
            return self._edge.query(q.QueryRequest(most, query=query, with_payload=_RANKED))

        def is_settled(ranked: list[Any], more: int) -> bool:
            return len(ranked) < limit + more or (
                limit > 0 and ranked[-1].score < ranked[limit - 1].score
            )

        ranked = _sifted(unfiltered, selection, limit + _FEW_PAST_LIMIT) if limit else None
        for more in (_FEW_PAST_LIMIT, PAST_LIMIT):  # every segment gives that many
            if ranked is None or more == PAST_LIMIT:
                request = q.QueryRequest(limit + more, query=query, filter=_filter(selection))
                ranked = self._edge.query(request)
            if is_settled(ranked, more):
                break
        if not ranked or not limit:
            return [], len(ranked or ())
        # All that tie with the last place are read, so that the newest of them can have it.
        floor = ranked[:limit][-1].score
        points = [point for point in ranked if point.score >= floor]
        scores = {point.id: point.score for point in points}
        if not points[0].payload:
            points = self._edge.retrieve(list(scores), _RANKED, False)
        points.sort(key=lambda point: (scores[point.id], point.payload["at"]), reverse=True)
        return [_row(point, score=scores[point.id]) for point in points[:limit]], len(ranked)

    def nearest(self, vector: list[float], selection: Selection, limit: int) -> list[Row]:
        request = q.QueryRequest(
            limit,
            query=q.Query.Nearest(vector, self._dense),
            filter=_filter(selection),
            with_payload=["key", "tags", "body"],
        )
        return [_row(point, score=point.score) for point in self._edge.query(request)]

    def _lacking(self) -> q.Filter:
        return q.Filter(must=[_filter(ITEMS)], must_not=[q.HasVectorCondition(self._dense)])

    def count_unembedded(self) -> int:
        return self._edge.count(q.CountRequest(True, self._lacking()))

    def unembedded(self, limit: int) -> list[tuple[str, str]]:
        request = q.ScrollRequest(None, limit, self._lacking(), ["key", "gist"], order_by=_NEWEST)
        points: list[Any] = self._edge.scroll(request)[0]
        return [(point.payload["key"], point.payload["gist"]) for point in points]

    def set_vectors(self, vectors: dict[str, tuple[str, list[float]]]) -> None:
        """Give each key its vector, unless it went or changed while that was being computed."""
        current = []
        for point in self._retrieve(list(vectors), ["gist"]):
            gist, vector = vectors[point.payload["key"]]
            if gist == point.payload["gist"]:
                current.append(q.PointVectors(point.id, {self._dense: vector}))
        if current:
            self._update(q.UpdateOperation.update_vectors(current))

    def flush(self) -> None:
        self.dirty, self.items = False, self._edge.info().points_count
        self._edge.optimize()  # seals a full segment, and reclaims the space of deleted points
        self._edge.flush()

    def unmap(self) -> None:
        """Leave what a large shard has read to the system's cache, where it can be reclaimed."""
        self.used = False
        if self._edge.info().segments_count > 1:
            _advise(self._path, _LARGE_FILES, _UNMAP)

    def close(self) -> None:
        self._edge.close()


class Shards:
    """The shards used last, kept open."""

    def __init__(self) -> None:
        self._open: OrderedDict[Path, Shard] = OrderedDict()
        self._mapped = 0  # after the last unmapping

    def answer(self, path: Path, model: Model, method: str, arguments: Any) -> tuple[Any, bool]:
        """The result, and whether the shard had to be made anew."""
        if method == "erase":
            self.close(path)
            if path.exists():
                shutil.rmtree(path)
            return None, False
        is_new = False
        if path not in self._open:
            while self._is_full():
                self._open.popitem(last=False)[1].close()
            self._open[path] = Shard(path, model)
            is_new = self._open[path].is_new
        self._open.move_to_end(path)
        self._open[path].used = True
        return getattr(self._open[path], method)(*arguments), is_new

    def _is_full(self) -> bool:
        count, items = len(self._open), sum(shard.items for shard in self._open.values())
        return count >= MOST_OPEN or (count >= FEW_OPEN and items >= MOST_ITEMS)

    def unmap(self, beyond: int = 0) -> None:
        if _mapped() - self._mapped >= beyond:
            for shard in self._open.values():
                if shard.used:
                    shard.unmap()
            self._mapped = _mapped()

    def flush(self) -> None:
        self.unmap()
        for shard in self._open.values():
            if shard.dirty:
                shard.flush()

    def close(self, under: Path | None = None) -> None:
        for path in [path for path in self._open if not under or path.is_relative_to(under)]:
            self._open.pop(path).close()


def serve() -> None:
    """Answer until the parent closes the pipe or dies."""
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    shards = Shards()
    flushed = time.monotonic()
    try:
        while True:
            wait = flushed + _FLUSH_SECONDS - time.monotonic()
            if wait <= 0 or not select.select([requests], [], [], wait)[0]:
                shards.flush()
                flushed = time.monotonic()
                continue
            request = pickle.load(requests)
            try:
                reply = ("done", *shards.answer(*request))
            except (TypeError, OverflowError, UnicodeEncodeError) as error:
                reply = ("refused", type(error).__name__, False)
            except BaseException as error:  # Edge raises bare Exception, and a Rust panic not that
                reply = ("failed", str(error)[:200], False)
            pickle.dump(reply, replies)
            replies.flush()
            shards.unmap(beyond=_MOST_MAPPED)
    except (EOFError, BrokenPipeError):
        shards.close()


if __name__ == "__main__":
    serve()
