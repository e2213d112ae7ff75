"""Read a question against one table: what to work out, of which column, over which rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from mishu.text.amounts import count_of
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon, key
from mishu.text.tables import filters
from mishu.text.tables.choosing import amounts, best, with_measure
from mishu.text.tables.filters import Filter
from mishu.text.tables.layout import Column, Table
from mishu.text.tables.marks import HEADINGS, OPERATIONS, TESTS, VALUES, Mark, Marker, state_of
from mishu.text.tables.scopes import list_from, unknown_words
from mishu.text.tables.words import is_one_of, keys, mentions

LONGEST = 200  # characters of a question
_IDLE = ("filler", "title", "records", "reached")


@dataclass(frozen=True)
class Asked:
    """The user's words. All of `question`, `column` and `rows` must be accounted for."""

    question: str = ""
    column: str = ""
    rows: str = ""
    around: str = ""  # the rest of the request, where only an operation or a cell's value counts
    when: str = ""  # a time that is the rows', if some of them have it
    adds: bool = False  # with no other operation named, a sum is wanted
    instead: str = ""  # what the user has said that the unknown words mean


@dataclass
class Query:
    table: Table
    operation: str = ""  # one of OPERATIONS; with none, the rows are looked up
    columns: list[Column] = field(default_factory=list)  # those asked about
    filters: list[Filter] = field(default_factory=list)
    group: Column | None = None
    places: int = 1  # how many of the largest
    unknown: list[str] = field(default_factory=list)
    choices: list[Column] = field(default_factory=list)  # if it is not clear which is meant
    is_together: bool = False  # several columns are to be added to each other too
    counts: bool = False  # groups are ranked by their number of rows

    @property
    def rows(self) -> list[int]:
        everything = frozenset(range(len(self.table.rows)))
        return sorted(everything.intersection(*(one.rows for one in self.filters)))


def read_question(table: Table, asked: Asked, name: str, lexicon: Lexicon, now: datetime) -> Query:
    """`name` is the file's, whose words a question may repeat."""
    reading, marker = _Reading(Query(table), now), Marker(table, name, lexicon, now)
    reading.take(asked.question, marker.marks(asked.question))
    reading.take(asked.rows, marker.marks(asked.rows), only_rows=True)
    if asked.instead:
        reading.query.unknown = []
        reading.take(asked.instead, marker.marks(asked.instead), only_rows=True)
    if exact := [one for one in table.columns if asked.column and one.heading == asked.column]:
        reading.named = [tuple(exact[:1])]
    else:
        before = len(reading.query.unknown)
        reading.take(asked.column, marker.marks(asked.column))
        reading.lacks_column = bool(reading.query.unknown[before:])
        del reading.query.unknown[before:]
    around = asked.around
    for words in filter(None, (asked.column, asked.rows)):
        around = around.replace(words, " ")
    reading.take(around, _sure(around, marker.marks(around), name, reading.query))
    dated = next((one for one in table.columns if one.is_dated), None)
    timed = filters.by_time(dated, asked.when, now, negated=False) if dated and asked.when else None
    reading.query.filters += [timed] if timed and timed.rows else []
    return reading.settled(adds=asked.adds)


def _sure(text: str, marks: list[Mark], name: str, query: Query) -> list[Mark]:
    """Of words that may be mere politeness, those that cannot be."""
    taken = {column for one in query.filters for column in one.columns}
    values = [
        one
        for one in marks
        if one.kind in ("value", "state")
        and fold(text[one.start : one.end]) not in fold(name)
        and not any(column.is_numeric or column in taken for column in one.cells)
        and (one.end - one.start > 1 or one.kind == "state")
    ]
    kinds = (*OPERATIONS[:-2], "heading", "by", *(("not", "not_after") if values else ()))
    return [one for one in marks if one in values or one.kind in kinds]


class _Reading:
    def __init__(self, query: Query, now: datetime) -> None:
        self.query, self._now = query, now
        self.named: list[tuple[Column, ...]] = []  # for each heading said, those that it may be
        self.lacks_column = False
        self._by_price = False
        self._kinds: list[str] = []
        self._compared: list[Column] = []

    def take(self, text: str, marks: list[Mark], *, only_rows: bool = False) -> None:
        marks = [with_measure(self.query.table, text, marks, at) for at in range(len(marks))]
        self.query.unknown += unknown_words(text, marks, strictly=only_rows)
        self._kinds += [one.kind for one in marks]
        self._by_price |= mentions("pricey", text)
        reached = {one.end for one in marks if one.kind == "reached"}
        marks = [one for one in marks if one.kind not in (*_IDLE, "unknown")]
        marks = self._negated(text, self._between_columns(text, marks))
        used: set[int] = set()
        for at, mark in enumerate(marks):
            if mark.kind in TESTS:
                used |= self._test(text, marks, at)
            elif mark.kind == "count" and mark.columns:
                self.named.append(mark.columns)
            elif mark.kind == "monthly":
                dated = [one for one in self.query.table.columns if one.is_dated]
                self.query.group = filters.months(dated[0]) if dated else None
                self.query.unknown += [] if dated else [text[mark.start : mark.end]]
            elif mark.kind == "places":
                self.query.places = count_of(text[mark.start : mark.end]) or 1
        for at, mark in enumerate(marks):
            if mark.kind not in HEADINGS or at in used:
                continue
            flags = [one for one in mark.columns if filters.is_a_flag(one)]
            is_a_test = mark.negated or mark.start in reached or only_rows
            if flags or is_a_test:
                column = (flags or mark.columns)[0]
                found = filters.by_presence(column, negated=mark.negated)
                is_idle = found.way == "filled" and len(found.rows) == len(column.cells)
                self.query.filters += [] if is_idle else [found]
            elif at and marks[at - 1].kind == "by" and not mark.columns[0].is_numeric:
                self.query.group = mark.columns[0]
            else:
                self.named.append(mark.columns)

    def _between_columns(self, text: str, marks: list[Mark]) -> list[Mark]:
        """库存低于安全库存. 超预算 leaves out the first column, if there is only one other."""
        for at, mark in enumerate(marks):
            if mark.kind not in ("under", "over"):
                continue
            before = _numeric(marks[at - 1 : at] if at else [])
            after = _numeric(marks[at + 1 : at + 2])
            others = before or [one for one in self.query.table.numeric if one not in after]
            said = text[mark.start : marks[at + 1].end if after else mark.end]
            if len(after) != 1 or len(others) != 1:
                self.query.unknown.append(said)
                return self._between_columns(text, [*marks[:at], *marks[at + 1 :]])
            found = filters.by_other(others[0], after[0], said, is_over=mark.kind == "over")
            self.query.filters.append(found)
            return self._between_columns(text, [*marks[: at - bool(before)], *marks[at + 2 :]])
        return marks

    def _negated(self, text: str, marks: list[Mark]) -> list[Mark]:
        """A negator is of the list after it, or with none before the next stop, of that before."""
        marks = list(marks)
        for at, mark in enumerate(marks):
            if mark.kind not in ("not", "not_after"):
                continue
            places = list_from(text, marks, at, 1) if mark.kind == "not" else []
            places = places or list_from(text, marks, at, -1)
            for place in places:
                marks[place] = replace(marks[place], negated=True)
            if not (places or self.query.unknown):
                self.query.unknown.append(text[mark.start :].strip())
        return [one for one in marks if one.kind not in ("not", "not_after")]

    def _test(self, text: str, marks: list[Mark], at: int) -> set[int]:
        """Adds a filter, and gives the places of the headings that only say where it looks."""
        mark, query = marks[at], self.query
        said = text[mark.start : mark.end]
        beside = [n for n in (at - 1, at + 1) if 0 <= n < len(marks) and marks[n].kind in HEADINGS]
        found: Filter | None = None
        if mark.kind in VALUES:
            found = filters.by_value(mark, said, [c for n in beside for c in marks[n].columns])
        elif mark.kind == "time":
            dated = [c for one in marks for c in one.columns if one.kind in HEADINGS and c.is_dated]
            column = (dated or mark.columns)[0]
            found = filters.by_time(column, said, self._now, negated=mark.negated)
        else:
            measured = [c for c in query.table.numeric if fold(said)[-1] in fold(c.heading)]
            columns = _numeric([marks[n] for n in beside]) or measured or amounts(query.table)
            if len(columns) == 1 or (beside and columns):
                found = filters.by_size(columns[0], said, negated=mark.negated)
                self._compared.append(columns[0])
        if not found:
            query.unknown.append(said)
            return set()
        self._add(found, is_alternative=at > 0 and marks[at - 1].kind == "either")
        return {n for n in beside if set(marks[n].columns) & set(found.columns)}

    def _add(self, found: Filter, *, is_alternative: bool) -> None:
        """A row has one value in a column, so two for it are alternatives. Parts of one are not."""
        known = self.query.filters
        if found in known:
            return
        for at, one in enumerate(known):
            is_same = one.is_listed and found.is_listed and set(one.columns) & set(found.columns)
            is_last = is_alternative and one is known[-1] and found.way == one.way == "is"
            if is_last or (is_same and not one.rows & found.rows):
                known[at] = one.either(found)
                return
        known.append(found)

    def settled(self, *, adds: bool) -> Query:
        query, kinds = self.query, self._kinds
        numeric = [found for some in self.named if (found := [c for c in some if c.is_numeric])]
        texts = [some[0] for some in self.named if not any(c.is_numeric for c in some)]
        if any(is_one_of("totals", some[0].name) for some in numeric):  # 二月合计
            numeric = [some for some in numeric if not is_one_of("totals", some[0].name)] or numeric
            kinds += [] if query.filters else ["sum"]
        is_listing = not (query.filters or {"sum", "money", "how_much", *OPERATIONS[2:]} & {*kinds})
        if is_listing and numeric and state_of(key(numeric[0][0].name))[1]:  # 哪些还没收回
            query.filters.append(filters.by_presence(numeric.pop(0)[0], negated=False))
        order = (*OPERATIONS[3:], "average", "count", "sum")
        query.operation = next((one for one in order if one in kinds), "sum" if adds else "")
        if "places" in kinds and query.operation not in OPERATIONS[3:]:
            query.operation = "largest"
        if query.operation == "count" and numeric:  # "how many hours"
            query.operation = "sum"
        self._group(texts, has_figure=bool(numeric) or "money" in kinds)
        is_implied = "money" in kinds or "how_much" in kinds or query.group
        if query.operation in ("newest", "oldest"):
            dated = [one for one in (*texts, *query.table.columns) if one.is_dated]
            query.columns = dated[:1]
        elif query.operation == "count" or query.counts:
            query.columns = texts[:1]
        elif query.operation or is_implied or numeric:
            self._choose(numeric, texts)
        else:
            query.columns = texts
        adds_up = query.columns and all(one.is_numeric for one in query.columns)
        if not query.operation and is_implied and adds_up and query.rows[1:]:
            query.operation = "" if any(map(filters.is_a_rate, query.columns)) else "sum"
        query.is_together = "sum" in kinds and "by" not in kinds
        return query

    def _group(self, texts: list[Column], *, has_figure: bool) -> None:
        """ "Which region sold most" adds up each region's rows. "The largest deal" is one row."""
        query, kinds = self.query, self._kinds
        people = [one for one in query.table.columns if mentions("people", one.heading)]
        if rows := [one for one in texts if key(one.name) in keys("records")]:  # "most tickets"
            texts, kinds = [one for one in texts if one not in rows], [*kinds, "records"]
        subjects = [*texts, *(one for one in people if "who" in kinds and not one.is_numeric)]
        if query.operation in ("largest", "smallest", "most", "least") and not (
            "single" in kinds or query.group
        ):
            is_of_rows = "records" in kinds and query.operation in ("largest", "smallest")
            cells = [subjects[0].cells[row] for row in query.rows] if subjects else []
            if len(set(cells)) < len(cells) and not is_of_rows:
                query.group = subjects[0]
                query.counts = not has_figure and ("records" in kinds or not query.table.numeric)
        elif "by" in kinds and not query.group:
            listed = [one.columns[0] for one in query.filters if one.is_listed and one.values[1:]]
            grouping = [*listed, *(subjects if query.operation != "average" else ())]
            query.group = next(iter(grouping), None)
        query.operation = {"most": "largest", "least": "smallest"}.get(
            query.operation, query.operation
        )

    def _choose(self, numeric: list[list[Column]], texts: list[Column]) -> None:
        query = self.query
        if self.lacks_column and not numeric and query.table.numeric:
            query.choices = query.table.numeric
            return
        priced = "money" in self._kinds and query.operation != "sum"
        prices = [one for one in query.table.numeric if mentions("prices", one.heading)]
        numeric = numeric or ([prices] if self._by_price and prices else [])
        options = [best(some) for some in numeric] or [amounts(query.table, priced=priced)]
        if not numeric and len(options[0]) != 1:
            options = [self._compared[:1] or options[0]]
        if unclear := next((some for some in options if len(some) > 1), None):
            query.choices = unclear if query.operation else []
        else:
            query.columns = list(dict.fromkeys(one for some in options for one in some))
        if query.group and filters.is_a_rate((query.columns or texts or [query.group])[0]):
            query.group = None if query.operation in ("largest", "smallest") else query.group


def _numeric(marks: Sequence[Mark]) -> list[Column]:
    return [c for one in marks if one.kind in HEADINGS for c in one.columns if c.is_numeric]
