"""Things in a message that can be recognised without understanding it."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from pydantic import BaseModel

from mishu.text.addresses import find_emails
from mishu.text.folding import HAN, fold, fold_name, terms
from mishu.text.phones import find_phones
from mishu.text.times import Window, find_times

UNIT = re.compile(rf"[{HAN}]|[^\W\d_{HAN}]+|\d+|\S")
_QUOTED = re.compile(
    r'“([^”]+)”|"([^"]+)"|「([^」]+)」|『([^』]+)』|‘([^’]+)’(?!\w)|(?<!\w)\'(.+?)\'(?!\w)',
    re.DOTALL,
)
_LONGEST_NAME = 8  # units


class Entity(BaseModel, frozen=True):
    kind: str
    text: str
    start: int
    end: int
    window: Window | None = None


@lru_cache(maxsize=50_000)
def _key(name: str) -> str:
    return "".join(fold_name(name).split())


@dataclass(frozen=True)
class Evidence:
    """The names in a user's own data, which hint at what the words of a message are."""

    people: Container[str] = frozenset()
    folders: frozenset[str] = frozenset()
    file_terms: frozenset[str] = frozenset()
    has_uploads: bool = False  # in this conversation

    @classmethod
    def of(cls, people: Iterable[str], folders: Iterable[str], files: Iterable[str]) -> "Evidence":
        return cls(
            frozenset(key for key in map(_key, people) if len(key) > 1),
            frozenset(key for key in map(_key, folders) if len(key) > 1),
            frozenset(term for name in files for term in terms(name)),
        )


def find_entities(
    text: str, now: datetime, evidence: Evidence, formats: Mapping[str, re.Pattern[str]]
) -> list[Entity]:
    folded = fold(text)
    units = list(UNIT.finditer(folded))
    spans = {
        "email": [found.span() for found in find_emails(folded)],
        "phone": find_phones(folded),
        "quote": [found.span(found.lastindex or 0) for found in _QUOTED.finditer(text)],
        "person": list(_names(units, evidence.people)),
        "folder": list(_names(units, evidence.folders)),
        **{kind: [found.span() for found in form.finditer(text)] for kind, form in formats.items()},
    }
    entities = [
        Entity(kind=kind, text=text[start:end], start=start, end=end)
        for kind, found in spans.items()
        for start, end in found
    ]
    entities += [
        Entity(kind="time", text=text[t.start : t.end], start=t.start, end=t.end, window=t.window)
        for t in find_times(text, now)
    ]
    return sorted(entities, key=lambda entity: entity.start)


def _names(units: list[re.Match[str]], known: Container[str]) -> Iterator[tuple[int, int]]:
    """The longest known name at each place, left to right."""
    words, at = [unit[0] for unit in units], 0
    while at < len(words):
        ends = range(min(at + _LONGEST_NAME, len(words)), at, -1)
        end = next((end for end in ends if "".join(words[at:end]) in known), None)
        if end:
            yield units[at].start(), units[end - 1].end()
        at = end or at + 1
