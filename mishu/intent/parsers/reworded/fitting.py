"""Lay a request over a shape. It fits only if no word of it is left over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from mishu.intent.parsers.reworded.shapes import Element, Order, Part, Shape
from mishu.intent.parsers.reworded.values import Said
from mishu.intent.parsers.reworded.words import MARKS, compiled, either, listed
from mishu.text.encoder import Span
from mishu.text.folding import is_han

_LONGEST_VALUE = 60  # characters
_LONGEST_INNER_TEXT = 300  # of free text that more of the example follows
_MOST_SKIPPED = 12  # function words and marks in a row
_QUOTES = {"“": "”", '"': '"', "「": "」", "『": "』", "‘": "’"}

Placed = list[tuple[Element, Span]]


@dataclass(frozen=True)
class Fit:
    placed: list[tuple[Part, Span]]  # the example's words and slots, in the request's order
    same_values: bool


@cache
def _skippable(place: str, dropped: str) -> re.Pattern[str]:
    lists = {
        "start": ("polite", "looking", "light"),
        "middle": ("softeners", "light", "one", "particles"),
        "end": ("softeners", "particles"),
    }
    return compiled(f"{either(*lists[place])}|{dropped}|{MARKS}")


@cache
def _before_text() -> re.Pattern[str]:
    """Its group is what sets dictated words off. Nothing is skipped after that: 说下楼."""
    stop, saying = r"[,.;:。!]", either("saying")
    soft = f"(?:\\s*{either('softeners', 'particles')})*(?={MARKS}|{saying})|一下"
    off = rf"\s*{stop}+\s*(?:{saying}{MARKS}*)?|\s*{saying}{MARKS}*|(?<![a-z])\s+|\s+(?![a-z])"
    return compiled(rf"(?:{soft})?({off})?\s*")


def fit(shape: Shape, said: Said) -> Fit | None:
    """People are first looked for by their names, since any words might pass for one."""
    is_looked_up = bool(listed("looking").search(said.folded[:20]))
    needed = [one for one in shape.anchors if not (is_looked_up and _only_asks(shape, one))]
    if not all(one.words and one.words.search(said.folded) for one in needed):
        return None
    lacking = [one for one in shape.anchors if one.words and not one.words.search(said.folded)]
    for any_name in (False, True) if shape.is_distinctive else (False,):
        for order in shape.orders:
            search = _Search(shape, said, tuple(e for e in order if e not in lacking), any_name)
            if (placed := search.rest(0, 0)) is not None:
                values = (
                    (one.part.text, said.folded[a:b]) for one, (a, b) in placed if not one.words
                )
                same = len(placed) == len(shape.elements) and all(a == b for a, b in values)
                return Fit([(one.part, span) for one, span in placed], same)
    return None


def _only_asks(shape: Shape, element: Element) -> bool:
    """查一下他的门牌号 needs no 是多少."""
    is_last = element is shape.elements[-1] and len(shape.anchors) > 1
    return is_last and bool(listed("asking").fullmatch(element.part.text))


def _leads(element: Element, order: Order) -> bool:
    return not any(one.words for one in order[: order.index(element)])


def _follows_all(element: Element, order: Order) -> bool:
    return not any(one.words for one in order[order.index(element) :])


class _Search:
    def __init__(self, shape: Shape, said: Said, order: Order, any_name: bool) -> None:
        self._shape, self._said, self._order, self._any_name = shape, said, order, any_name
        self._text = said.folded
        self._is_moved = order != shape.elements[: len(order)]
        self._failed: set[tuple[int, int, bool]] = set()

    def rest(self, index: int, at: int, open_edge: bool = False) -> Placed | None:
        """`open_edge` says that the value before could end anywhere, so something must end it."""
        if index == len(self._order):
            return [] if self._ends(at) else None
        if (index, at, open_edge) in self._failed:
            return None
        element = self._order[index]
        for span, after, is_open in self._places(index, at, open_edge):
            if (others := self.rest(index + 1, after, is_open)) is not None:
                return [(element, span), *others]
        self._failed.add((index, at, open_edge))
        return None

    def _skipping(self, place: str, at: int) -> list[int]:
        """Where the next words may start, the furthest first."""
        pattern, places = _skippable(place, self._shape.dropped), [at]
        while len(places) <= _MOST_SKIPPED and (found := pattern.match(self._text, places[-1])):
            places.append(found.end())
        return [one for one in reversed(places) if not self._said.cuts(one)]

    def _ends(self, at: int) -> bool:
        """A last 吗 makes a question of a request, unless it started with "can you"."""
        end = next(iter(self._skipping("end", at)), at)
        may_ask = self._shape.is_question or listed("able").search(self._text[:8])
        if may_ask and (asks := listed("ends_a_question").match(self._text, end)):
            end = self._skipping("end", asks.end())[0]
        return end == len(self._text)

    def _places(self, index: int, at: int, open_edge: bool) -> Iterator[tuple[Span, int, bool]]:
        """Each span that the element may have, where the next may start, and if its end is open."""
        element = self._order[index]
        if element.is_free_text and index and not element.marker:
            yield from self._after_a_separator(index, at, open_edge)
            return
        for start in self._skipping("middle" if index else "start", at):
            if element.words:
                found = element.words.match(self._text, start)
                if found and not self._said.cuts(found.end()):
                    yield found.span(), found.end(), False
                continue
            for begin in self._past_marker(element, start):
                gap = self._text[at:begin]
                is_parted = bool(gap.strip()) or (gap and is_han(self._text[begin:]))
                if is_parted or not open_edge:
                    yield from self._values(index, begin, is_glued=begin == at)

    def _past_marker(self, element: Element, start: int) -> list[int]:
        is_addressed = self._is_moved and element.part.role == "person" and not element.bound
        marker = element.marker or (listed("addressing") if is_addressed else None)
        found = marker.match(self._text, start) if marker else None
        marked = self._skipping("middle", found.end()) if found else []
        # Brought to the front, a bare name could be who does it: 韩梅敲一下.
        is_fronted = _leads(element, self._order) and _follows_all(element, self._shape.elements)
        return marked if element.marker or (is_addressed and is_fronted) else [*marked, start]

    def _after_a_separator(
        self, index: int, at: int, open_edge: bool
    ) -> Iterator[tuple[Span, int, bool]]:
        link = self._link(index)
        is_linked = bool(link) and self._text.startswith(link, at)
        found = _before_text().match(self._text, at + len(link) * is_linked)
        assert found
        start, before = found.end(), self._order[index - 1]
        if not (found[1] or is_linked) and self._text[start : start + 1] not in _QUOTES:
            # With nothing to set them off, the words may be the rest of a word: 报修单.
            in_a_word = before.words and start == at and not self._is_glued_in_example(index)
            if open_edge or in_a_word or listed("runs_on").match(self._text, start):
                return
        yield from self._values(index, start, is_glued=False)

    def _link(self, index: int) -> str:
        """A light word, such as 是, with which the example itself leads into its free text."""
        before = self._before_in_example(index)
        last = before.text[-1:] if before and before.role == "fixed" else ""
        return last if listed("light").fullmatch(last) else ""

    def _is_glued_in_example(self, index: int) -> bool:
        before = self._before_in_example(index)
        return before is not None and before.text.endswith(self._order[index - 1].part.text)

    def _before_in_example(self, index: int) -> Part | None:
        parts = self._shape.parts
        at = next(at for at, one in enumerate(parts) if one is self._order[index].part)
        return parts[at - 1] if at else None

    def _values(
        self, index: int, start: int, *, is_glued: bool
    ) -> Iterator[tuple[Span, int, bool]]:
        element, said, text = self._order[index], self._said, self._text
        part, closing = element.part, _QUOTES.get(text[start : start + 1])
        if closing and part.role != "person" and (end := text.find(closing, start + 2)) > 0:
            yield (start + 1, end), end + 1, False
            return
        for end in self._value_ends(index, start):
            if said.cuts(end) or not said.may_fill(part, start, end):
                continue
            is_own = text[start:end] == part.text
            if is_own or self._is_likely(index, start, end, is_glued=is_glued):
                is_closed = part.role == "person" and said.ends_a_name(start, end)
                is_open = part.role in ("person", "thing", "prose", "question") and not part.choices
                yield (start, end), end, is_open and not (is_own or is_closed)

    def _value_ends(self, index: int, start: int) -> range | list[int]:
        element, text = self._order[index], self._text
        if not element.is_free_text:
            ends = range(start + 1, min(start + _LONGEST_VALUE, len(text)) + 1)
            is_name = element.part.role == "person" and not self._any_name
            names = [end for end in ends if is_name and self._said.ends_a_name(start, end)]
            return [*reversed(names), *ends]
        if index == len(self._order) - 1:
            return [len(text.rstrip())]
        ends = range(start + 1, min(start + _LONGEST_INNER_TEXT, len(text)))
        if element is not self._shape.elements[-1]:
            return ends
        # Dictated words come first only in quotation marks, and a question only before a stop.
        return [end for end in ends if element.part.role == "question" and text[end] in ",?"]

    def _is_likely(self, index: int, start: int, end: int, *, is_glued: bool) -> bool:
        """An example with few words of its own needs values that look the part."""
        shape, part = self._shape, self._order[index].part
        if part.role == "person":
            return self._any_name or self._said.is_a_name(start, end)
        if part.role != "thing" or part.choices or shape.is_distinctive or shape.anchors[1:]:
            return True
        # A lone character may be a part of another word: 盘 in 盘山公路 or 云盘.
        before = self._order[index - 1] if index else None
        if before and before.words and len(before.part.text) == 1 and is_glued:
            is_doubled = self._text[: start - 1].count(self._text[start - 1]) > 0
            return is_doubled or self._said.is_known_thing(start, end)
        after = next(iter(self._order[index + 1 :]), None)
        if self._is_moved and after and after.words and after is self._order[-1]:
            softened = listed("softeners").search(self._text, end)
            is_fronted = listed("fronting").search(self._text, 0, start)
            return bool(softened or is_fronted) or not is_han(after.part.text)
        return True
