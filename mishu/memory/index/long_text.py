"""Texts too long to give back with every hit, kept as passages that are found by their words.

An item is ranked by all the words of its long texts. To tell where in one they stand, each passage
also stores a share of a table from words to passages, so a look-up reads little of a huge text.
"""

import base64
import hashlib
import re
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mishu.text.folding import terms

OVERLAP = 80  # characters that neighbours share, so that no phrase is only ever cut in two
MOST_PASSAGES = 4  # for one hit

_LENGTH = 1500
_EDGE = re.compile(r"[^0-9A-Za-z.]")
_ROW = np.dtype([("mark", "<u4"), ("passage", "<u2")])
_OWN_WORDS = 10.0  # how much more the first of a search's words counts than its synonyms

Place = tuple[str, int]  # a text's id, and the number of one of its passages


@dataclass(frozen=True)
class LongText:
    """Making one takes about a second for a million characters, so do it in a thread."""

    id: str  # the same for equal texts, which are stored once
    records: list[str]  # each a share of the table, and a passage
    dimensions: NDArray[np.uint32]

    @classmethod
    def of(cls, text: str) -> "LongText":
        return cls.of_passages(list(_cut(text.encode(errors="replace").decode())))

    @classmethod
    def of_passages(cls, passages: Sequence[str]) -> "LongText":
        digest, words, rows = hashlib.sha256(), [], []
        for number, passage in enumerate(passages):
            digest.update(passage.encode())
            found = terms(passage)
            words.append(_hashed(set(found)))
            marks = np.concatenate([words[-1], _hashed(_pairs(found))])
            rows.append(np.empty(len(marks), _ROW))
            rows[-1]["mark"], rows[-1]["passage"] = marks, number
        table, count = np.concatenate(rows), len(passages)
        table = table[np.argsort(table["mark"], kind="stable")]
        starts = [-(-(share << 32) // count) for share in range(1, count)]
        shares = np.split(table, np.searchsorted(table["mark"], np.array(starts, np.uint32)))
        records = [
            f"{base64.b64encode(share.tobytes()).decode()} {passage}"
            for share, passage in zip(shares, passages, strict=True)
        ]
        return cls(f"{digest.hexdigest()[:24]}.{count}", records, np.unique(np.concatenate(words)))


def length_of(id: str) -> int:
    """In passages."""
    return int(id.rpartition(".")[2])


def passage_of(record: str) -> str:
    return record.partition(" ")[2]


class Lookup:
    """Finds the passages that together have most of a search's words."""

    def __init__(self, words: Sequence[str]) -> None:
        self._weights: dict[int, float] = {}
        for at, word in enumerate(words):
            found = terms(word)
            for mark in _hashed({*found, *_pairs(found)}).tolist():
                self._weights.setdefault(mark, 1 if at else _OWN_WORDS)

    def shares(self, id: str) -> set[Place]:
        """The records that `best` needs of a text."""
        return {_share(id, mark) for mark in self._weights}

    def best(self, ids: Sequence[str], records: Mapping[Place, str]) -> list[Place]:
        """Each adds words to those before it. A word that is everywhere counts for least."""
        wanted: dict[int, list[Place]] = {}
        for id in ids:
            tables = {place: _table(records.get(place, "")) for place in self.shares(id)}
            for mark in self._weights:
                table = tables[_share(id, mark)]
                if numbers := table["passage"][table["mark"] == mark].tolist():
                    wanted.setdefault(mark, []).extend((id, number) for number in numbers)
        chosen: list[Place] = []
        while wanted and len(chosen) < MOST_PASSAGES:
            scores: dict[Place, float] = {}
            for mark, places in wanted.items():
                weight = self._weights[mark] * (1 + 1 / len(places))
                for place in places:
                    scores[place] = scores.get(place, 0) + weight
            chosen.append(max(scores, key=scores.__getitem__))
            wanted = {mark: places for mark, places in wanted.items() if chosen[-1] not in places}
        return chosen


def _share(id: str, mark: int) -> Place:
    return id, mark * length_of(id) >> 32


def _table(record: str) -> NDArray[np.void]:
    return np.frombuffer(base64.b64decode(record.partition(" ")[0]), _ROW)


def _hashed(marks: Collection[str]) -> NDArray[np.uint32]:
    return np.fromiter((zlib.crc32(mark.encode()) for mark in marks), np.uint32, len(marks))


def _pairs(found: Sequence[str]) -> set[str]:
    """Neighbours, to tell "purchase order" from its words apart. Chinese terms are pairs."""
    others = (at for at, term in enumerate(found) if not "\u3400" <= term < "\ua000")
    starts = {start for at in others for start in (at - 1, at) if 0 <= start < len(found) - 1}
    return {f"{found[at]} {found[at + 1]}" for at in starts}


def _cut(text: str) -> Iterator[str]:
    """At the end of a line if there is one near, and else of a word."""
    start = 0
    while len(text) - start > _LENGTH:
        end = _edge(text, start + _LENGTH - 200, start + _LENGTH)
        yield text[start:end]
        start = _edge(text, end - 2 * OVERLAP, end - OVERLAP)
    yield text[start:]


def _edge(text: str, low: int, high: int) -> int:
    if (line := text.rfind("\n", low, high)) >= 0:
        return line + 1
    return max((found.end() for found in _EDGE.finditer(text, low, high)), default=high)


def beyond(text: str, head: int) -> str:
    """What follows a text's first `head` characters, with the words just before it."""
    return text[_edge(text, head - 2 * OVERLAP, head - OVERLAP) :] if len(text) > head else ""
