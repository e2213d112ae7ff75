"""Numbers and comparisons as people write them: 三份, over 50k, 5到10兆."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import inf
from pathlib import Path
from typing import Any

import yaml

from mishu.text.folding import fold

_TOKEN = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{1,15}(?:\.\d+)?|[a-z]+|\S")


@dataclass(frozen=True)
class Range:
    low: float = -inf
    high: float = inf
    closed: bool = True  # the ends belong to it

    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high if self.closed else self.low < value < self.high


@cache
def _words() -> dict[str, Any]:
    return dict(yaml.safe_load((Path(__file__).parent / "words/amounts.yaml").read_text("utf-8")))


def numbers(text: str) -> list[float]:
    """Each number in the text: 两万五 is 25000."""
    return [value for value, _ in _numbers(fold(text))]


def _numbers(folded: str) -> Iterator[tuple[float, int]]:
    digits, powers = _words()["digits"], _words()["powers"]
    run: list[re.Match[str]] = []
    for token in [*_TOKEN.finditer(folded), None]:
        word = token[0] if token else ""
        apart = run and word[:1].isdigit() and run[-1][0][0].isdigit()
        is_part = word[:1].isdigit() or word in digits or word in powers
        is_hyphen = word == "-" and run and not run[-1][0][0].isdigit()  # as in twenty-five
        if run and (apart or not (is_part or is_hyphen)):
            yield _value([one[0] for one in run]), run[-1].end()
            run = []
        if token and is_part:
            run.append(token)


def _value(words: list[str]) -> float:
    digits, powers = _words()["digits"], _words()["powers"]
    parts: list[float] = []
    for before, word in zip(["", *words], words, strict=False):
        if word in powers:
            smaller = [part for part in parts if part < powers[word]]
            parts = [*(p for p in parts if p >= powers[word]), (sum(smaller) or 1) * powers[word]]
            continue
        value = digits[word] if word in digits else float(word.replace(",", ""))
        is_short = word is words[-1] and value < 10 and before in powers and not before.isascii()
        parts.append(value * powers[before] / 10 if is_short else value)
    return sum(parts)


def count_of(text: str) -> int | None:
    """None for a vague one, such as 几封."""
    found = numbers(text)
    return int(found[0]) if len(found) == 1 and found[0] >= 1 else None


def comparison(text: str) -> Range | None:
    """None unless the words hold both a number and a way to compare with it."""
    folded = fold(text)
    if not (values := numbers(folded)) and re.search(_words()["several"], folded):
        return Range(low=2)
    return _range(folded, values)


def size_range(text: str) -> Range | None:
    """In bytes. A size with no comparison is a least size, but for 0."""
    folded = fold(text)
    units = sorted(
        (found.span(), factor)
        for factor, pattern in _words()["bytes"].items()
        for found in re.finditer(pattern, folded)
    )
    for (start, end), _ in units:  # so that the k of 500k is no thousand
        folded = folded[:start] + "|" * (end - start) + folded[end:]
    values = [
        value * next((factor for (start, _), factor in units if start >= end), units[-1][1])
        for value, end in (_numbers(folded) if units else ())
    ]
    if len(values) == 1:
        return _range(folded, values) or Range(values[0], inf if values[0] else 0)
    return _range(folded, values)


def _range(folded: str, values: list[float]) -> Range | None:
    if len(values) == 2 and re.search(_words()["between"], folded):
        return Range(min(values), max(values))
    if len(values) != 1:
        return None
    [value] = values
    ranges = {
        "at_most": Range(high=value),
        "at_least": Range(low=value),
        "under": Range(high=value, closed=False),
        "over": Range(low=value, closed=False),
        "reaches": Range(low=value),
        "exactly": Range(value, value),
    }
    said = (name for name, words in _words()["comparisons"].items() if re.search(words, folded))
    return ranges.get(next(said, ""))
