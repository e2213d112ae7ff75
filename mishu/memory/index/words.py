"""Words as sparse vectors. The store multiplies in each word's rarity."""

import zlib
from collections.abc import Iterable

from mishu.memory.index.long_text import LongText
from mishu.text.folding import is_han, terms

Sparse = tuple[list[int], list[float]]

_TITLE_WEIGHT = 3.0
_LONG_TEXT_WEIGHT = 0.9
# A term's weight grows by this much over 68 years, so that of equal matches the newest ranks first.
_RECENCY = 0.05
_LAST_SECOND = 2**31


def item_words(title: str, text: str, texts: Iterable[LongText], at: float) -> Sparse:
    """Repeats and length are ignored: the latest weekly report must not lose to a shorter one."""
    boost = 1 + _RECENCY * min(max(at / _LAST_SECOND, 0), 1)
    headline = set(terms(title))
    # Lone characters let a bare surname match; from the text they would match nearly everything.
    headline |= {character for term in headline if is_han(term) for character in term}
    weights: dict[int, float] = {}
    for one in texts:
        weights |= dict.fromkeys(one.dimensions.tolist(), boost * _LONG_TEXT_WEIGHT)
    weights |= dict.fromkeys(_dimensions(terms(text)), boost)
    weights |= dict.fromkeys(_dimensions(headline), boost * _TITLE_WEIGHT)
    return list(weights), list(weights.values())


def query_words(words: Iterable[str]) -> Sparse:
    dimensions = sorted(_dimensions(term for word in words for term in terms(word)))
    return dimensions, [1.0] * len(dimensions)


def _dimensions(found: Iterable[str]) -> set[int]:
    return {zlib.crc32(term.encode()) for term in set(found)}
