"""Mark what each word of a question is to one table: a heading, a value, or an operator."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache

from mishu.text.folding import HAN, fold, is_han
from mishu.text.lexicon import Lexicon, key, spaced
from mishu.text.tables.cells import currencies
from mishu.text.tables.layout import Column, Table, is_blank
from mishu.text.tables.words import is_one_of, keys, mentions, shipped
from mishu.text.times import find_times

OPERATIONS = ("sum", "count", "average", "largest", "smallest", "most", "least", "newest", "oldest")
VALUES = ("value", "state", "part")
HEADINGS = ("heading", "near heading")
TESTS = (*VALUES, "comparison", "time")
_OPERATORS = ("not", "not_after", "reached", "by", "who", "single", "either", "joining", "under")
#: Of marks over the same words, the earliest here stands.
_RANKS = (
    *(
        "heading",
        "value",
        "comparison",
        "places",
        "monthly",
        *OPERATIONS,
        *_OPERATORS,
        "over",
        "state",
    ),
    *("near heading", "money", "how_much", "records", "filler", "part", "time", "title"),
)
_TOKEN = re.compile(rf"[{HAN}]|[^\W\d_{HAN}]+(?:['’]t)?|\d+(?:\.\d+)?")
_CODE = re.compile(r"[A-Za-z]+-(?=\d)[A-Za-z\d-]+|[A-Za-z\d]+")
_LONGEST = 24  # tokens in a phrase


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    kind: str
    columns: tuple[Column, ...] = ()
    cells: dict[Column, set[str]] = field(default_factory=dict)  # those that the words mean
    opposites: dict[Column, set[str]] = field(default_factory=dict)  # 未付, for 付
    passed: dict[Column, set[str]] = field(default_factory=dict)  # they only contain the words
    negated: bool = False


def state_of(phrase: str) -> tuple[str, bool]:
    """A key less its 已 or 未, and whether that was a negator."""
    for name in ("not_reached", "reached"):
        for lead in _leads(name):
            if phrase.startswith(lead) and phrase != lead:
                return phrase[len(lead) - 1 :], name == "not_reached"
    bare = phrase.removeprefix(f" {shipped()['prefix']}")
    return (f" {bare}", True) if bare != phrase and bare[3:] else (phrase, False)


@cache
def _leads(name: str) -> list[str]:
    return sorted(keys(name), key=len, reverse=True)


@cache
def _alike() -> dict[str, frozenset[str]]:
    groups = [frozenset(map(key, group)) for group in shipped()["alike"]]
    return {word: group for group in groups for word in group}


class _Values:
    """A column's cells, by their words."""

    def __init__(self, column: Column) -> None:
        self.whole: dict[str, set[str]] = defaultdict(set)
        self.states: dict[tuple[str, bool], set[str]] = defaultdict(set)
        for cell in set(column.cells):
            if not (is_blank(cell) or is_one_of("yes", cell) or is_one_of("no", cell)):
                self.whole[key(cell)].add(cell)
        is_text = not (column.is_numeric or column.is_dated)
        for phrase, cells in self.whole.items() if is_text else ():
            self.states[state_of(phrase)] |= cells
        self._all = "|".join(self.whole) if is_text else ""

    def holding(self, phrase: str, *, negated: bool = False) -> set[str]:
        """The cells that have the words, with a negator before them or with none."""
        if phrase not in self._all:
            return set()
        leads = tuple(_leads("not_reached"))
        return {
            cell
            for words, cells in self.whole.items()
            if phrase in words and f"{words.partition(phrase)[0]} ".endswith(leads) == negated
            for cell in cells
        }


class Marker:
    def __init__(self, table: Table, name: str, lexicon: Lexicon, now: datetime) -> None:
        self._table, self._lexicon, self._now = table, lexicon, now
        self._title = key(f"{name} {table.title}")
        self._names = {column: key(column.name) for column in table.columns if column.heading}
        self._values: dict[Column, _Values] = {}

    def marks(self, text: str) -> list[Mark]:
        """In order, and the longest where two overlap. What is left is marked `unknown`."""
        folded = fold(text)
        words = list(_TOKEN.finditer(folded))
        found = [*self._of_patterns(text)]
        for at, first in enumerate(words):
            for last in words[at : at + _LONGEST]:
                found += self._of_phrase(text, first.start(), last.end())
        found.sort(key=lambda one: (one.start - one.end, _RANKS.index(one.kind), one.start))
        taken: set[int] = set()
        chosen = []
        for mark in found:
            if taken.isdisjoint(span := range(mark.start, mark.end)):
                taken.update(span)
                chosen.append(mark)
        chosen += [Mark(*one.span(), "unknown") for one in words if one.start() not in taken]
        return _with_unknowns_joined(folded, sorted(chosen, key=lambda one: one.start))

    def _of_patterns(self, text: str) -> Iterator[Mark]:
        folded, columns = fold(text), self._table.columns
        for name, kind in (("comparisons", "comparison"), ("places", "places")):
            for one in _patterns(name):
                yield from (Mark(*found.span(), kind) for found in one.finditer(folded))
        for found in re.finditer(shipped()["lettered"], folded):
            if (at := ord(found["n"] or found["m"]) - ord("a")) < len(columns):
                yield Mark(*found.span(), "heading", (columns[at],))
        if dated := tuple(one for one in columns if one.is_dated):
            for time in find_times(text, self._now):
                yield Mark(time.start, time.end, "time", dated)

    def _of_phrase(self, text: str, start: int, end: int) -> Iterator[Mark]:
        said, lexicon = text[start:end], self._lexicon
        phrase, here = key(said), Mark(start, end, "")
        is_small = lexicon.lists("stop", phrase) or lexicon.lists("asking", phrase)
        for kind in (*OPERATIONS, *_OPERATORS, "over", "money", "how_much", "records", "monthly"):
            if phrase in keys(kind):
                yield replace(here, kind=kind)
        if is_small or phrase in keys("fillers"):
            yield replace(here, kind="filler")
        if _cuts_a_word(text, start, end) and not said.isdigit():
            return
        named = tuple(one for one, name in self._names.items() if name == phrase)
        if named and not self._is_a_cell(said, named):
            yield replace(here, kind="heading", columns=named)
        if is_small and not (said.isascii() and said.isupper()):  # grade A
            return
        is_long = len(said) > (2 if said.isdigit() else 1) and not _cuts_a_word(text, start, end)
        is_long = is_long and not self._has_a_loose_end(phrase)
        yield from self._of_values(here, phrase, is_long)
        yield from self._of_headings(here, phrase, is_long)
        if phrase in self._title or any(one in self._title for one in self._forms(phrase)):
            yield replace(here, kind="title")

    def _is_a_cell(self, said: str, named: tuple[Column, ...]) -> bool:
        """ "Open" is a status, though it has the stem of the heading Opened."""
        word = fold(said)
        if any(one.name in (word, word.removesuffix("s")) for one in named):
            return False
        return any(word in map(fold, set(one.cells)) for one in self._table.columns)

    def _has_a_loose_end(self, phrase: str) -> bool:
        ends = (spaced([word]) for word in (phrase.split()[0], phrase.split()[-1]))
        return any(self._lexicon.lists("stop", one) for one in ends)

    def _forms(self, phrase: str) -> frozenset[str]:
        concept = self._lexicon.concept(phrase)
        known = self._lexicon.forms(concept) if concept else frozenset()
        return known | _alike().get(phrase, frozenset())

    def _of_headings(self, here: Mark, phrase: str, is_long: bool) -> Iterator[Mark]:
        names, (bare, negated) = self._names, state_of(phrase)
        near = [one for one, name in names.items() if is_long and phrase in name]
        if not near and is_long and phrase in keys("people"):
            near = [one for one in names if mentions("people", one.heading)]
        for words in (phrase, bare) if negated and phrase.isascii() else (phrase,):
            forms = self._forms(words) | {words}
            near = near or [
                one
                for one, name in names.items()
                if state_of(name) in {(form, False) for form in forms}
                or name in forms
                or any(form in name and len(form.replace(" ", "")) > 1 for form in forms - {words})
            ]
            if near:
                yield replace(here, kind="near heading", columns=(*near,), negated=words != phrase)
                return

    def _of_values(self, here: Mark, phrase: str, is_long: bool) -> Iterator[Mark]:
        has_digits = any(map(str.isdigit, phrase))
        columns = [one for one in self._table.columns if has_digits or not one.is_numeric]
        for column in columns:
            if column not in self._values:
                self._values[column] = _Values(column)
        index = {column: self._values[column] for column in columns}
        forms, (bare, negated) = self._forms(phrase) | {phrase}, state_of(phrase)
        whole = {c: v.whole[phrase] for c, v in index.items() if phrase in v.whole}
        owed = [one for one in forms if state_of(one)[1]]  # 欠 is 未付
        whole = whole or {c: v.whole[f] for c, v in index.items() for f in owed if f in v.whole}
        for column in whole if negated or owed else ():
            late = {cell for cell in set(column.cells) if is_one_of("owing", cell)}
            whole[column] = whole[column] | late
        parts = {
            column: held
            for column, values in index.items()
            if is_long and (held := set().union(*map(values.holding, _long(forms))))
        }
        opposites = _states(index, forms, negated=True)
        if whole:
            loose = {c: cells for c, cells in parts.items() if mentions("descriptions", c.heading)}
            cells = whole | {c: whole.get(c, set()) | more for c, more in loose.items()}
            passed = {c: index[c].holding(phrase) - cells[c] for c in whole if is_long}
            yield replace(here, kind="value", cells=cells, opposites=opposites, passed=passed)
        elif (states := _states(index, forms, negated=False)) or opposites:
            cells = {column: set[str]() for column in opposites} | states
            cells |= {c: cells.get(c, set()) | more for c, more in parts.items() if c in cells}
            loose = {c: more for c, more in parts.items() if mentions("descriptions", c.heading)}
            yield replace(here, kind="state", cells=loose | cells, opposites=opposites)
        elif parts:
            opposites = {c: index[c].holding(phrase, negated=True) for c in parts}
            yield replace(here, kind="part", cells=parts, opposites=opposites)
        elif negated and phrase.isascii() and len(phrase.split()) == 1:  # unpaid, beside Paid
            yield from self._of_values(replace(here, negated=True), bare, is_long=False)


def _long(forms: frozenset[str]) -> list[str]:
    return [form for form in forms if len(form.replace(" ", "")) > 1]


def _states(
    index: dict[Column, _Values], forms: frozenset[str], *, negated: bool
) -> dict[Column, set[str]]:
    return {
        column: cells
        for column, values in index.items()
        if (cells := set().union(*(values.states.get((form, negated), ()) for form in forms)))
    }


def _cuts_a_word(text: str, start: int, end: int) -> bool:
    """The PO of PO1024 or PO-1024 is no word."""
    return any(
        found.start() < at < found.end() for found in _CODE.finditer(text) for at in (start, end)
    )


def _with_unknowns_joined(text: str, marks: list[Mark]) -> list[Mark]:
    """Unknown characters or words that stand together are quoted together."""
    joined: list[Mark] = []
    for mark in marks:
        before = joined[-1] if joined else None
        if before and before.kind == mark.kind == "unknown":
            gap = text[before.end : mark.start]
            if not gap.strip(" -_/") and is_han(text[before.start]) == is_han(text[mark.start]):
                joined[-1] = replace(before, end=mark.end)
                continue
        joined.append(mark)
    return joined


@cache
def _patterns(name: str) -> list[re.Pattern[str]]:
    words = shipped()
    units = sorted([*currencies(), *words["measures"]], key=len, reverse=True)
    unit = "|".join(map(re.escape, units))
    number = rf"(?:(?:{unit}) ?)??{words['number']}(?: ?(?:{unit})(?![a-z]))?"
    return [re.compile(one.replace("{n}", number), re.ASCII) for one in words[name]]
