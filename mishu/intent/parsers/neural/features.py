"""Turn a message into what the network reads: one row a character, word, number or mark."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mishu.intent.entities import UNIT, Entity, Evidence
from mishu.text.encoder import Span, Vectors
from mishu.text.folding import fold, is_han, stem
from mishu.text.sounds import sound

BUCKETS = 24_000
_KINDS = ("email", "phone", "quote", "person", "folder", "time")
FLAGS = 2 * len(_KINDS) + 6


@dataclass(frozen=True)
class Features:
    spans: list[Span]
    words: list[str]
    hashes: NDArray[np.int64]  # the unit itself, its sound or ending, and the pair it ends
    flags: NDArray[np.bool_]


def featurise(text: str, entities: Sequence[Entity], evidence: Evidence) -> Features:
    units = list(UNIT.finditer(fold(text)))
    spans = [unit.span() for unit in units]
    words = ["0" * min(len(unit[0]), 5) if unit[0].isdigit() else unit[0] for unit in units]
    hashes = np.zeros((len(units), 3), dtype=np.int64)
    flags = np.zeros((len(units), FLAGS), dtype=np.bool_)
    for at, (word, (start, _)) in enumerate(zip(words, spans, strict=True)):
        before, after = "".join(words[at - 1 : at]), "".join(words[at + 1 : at + 2])
        han = is_han(word)
        alike = sound(word) if han else stem(word)[:5]
        pair = f"{sound(before) if is_han(before) else before} {alike}"
        hashes[at] = [_bucket(key) for key in (f"w{word}", f"s{alike}", f"p{pair}")]
        in_names = {before + word, word + after} if han else {stem(units[at][0])}
        flags[at, :6] = (
            han,
            word.isalnum(),
            text[start].isupper(),
            start > 0 and text[start - 1].isspace(),
            start > 0 and text[start - 1] == "\n",
            not evidence.file_terms.isdisjoint(in_names),
        )
    starts = np.array([start for start, _ in spans])
    for entity in entities:
        if entity.kind in _KINDS:
            column = 6 + 2 * _KINDS.index(entity.kind)
            flags[:, column] |= (starts >= entity.start) & (starts < entity.end)
            flags[:, column + 1] |= starts == entity.start
    return Features(spans, words, hashes, flags)


def _bucket(key: str) -> int:
    return 1 + zlib.crc32(key.encode(errors="replace")) % (BUCKETS - 1)


def for_encoder(text: str) -> str:
    """Simplified characters, so that both scripts look alike, with Latin case kept as a hint."""
    return "".join(new if is_han(new) else old for old, new in zip(text, fold(text), strict=True))


def alignment(spans: list[Span], subwords: list[Span]) -> Vectors:
    """Weights that average the subwords a unit overlaps."""
    units, pieces = np.array(spans).reshape(-1, 2), np.array(subwords)
    overlap = (units[:, :1] < pieces[:, 1]) & (pieces[:, 0] < units[:, 1:])
    return np.asarray(overlap / np.maximum(overlap.sum(axis=1, keepdims=True), 1), dtype=np.float32)
