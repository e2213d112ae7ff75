"""What may fill a slot of a reworded example."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from mishu.intent.coverage import small_words
from mishu.intent.parsers.reworded.shapes import Part
from mishu.intent.parsers.reworded.words import MARKS, compiled, either, listed
from mishu.text.encoder import Span
from mishu.text.folding import HAN, fold
from mishu.text.lexicon import Lexicon, key, tokens

_REACHING = ("person", "email", "phone")
_CAPITALISED = re.compile(r"(?:[A-Z][a-z'’-]+\.? ?){1,3}")


@cache
def _called() -> re.Pattern[str]:
    """老周 and 周经理: names that show where they end."""
    surname = either("surname")
    return compiled(f"[老小阿]{surname}|{surname}{either('title')}")


@cache
def _named() -> re.Pattern[str]:
    return compiled(
        f"{either('surname')}[{HAN}]{{1,2}}|[老小阿][{HAN}]|[{HAN}]{{1,2}}{either('title')}"
    )


@cache
def _only_function_words() -> re.Pattern[str]:
    return compiled(f"(?>{either('particles', 'softeners', 'light', 'droppable')}|{MARKS})*+")


@dataclass(frozen=True)
class Said:
    """A request, and the entities that were found in it, by their kind."""

    text: str
    entities: Mapping[Span, str]
    lexicon: Lexicon

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    def cuts(self, at: int) -> bool:
        """Whether the place is inside a word, a time or a known name."""
        pair = self.folded[at - 1 : at + 1] if at else ""
        if len(pair) == 2 and pair.isascii() and pair.isalnum():
            return True
        whole = (span for span, kind in self.entities.items() if kind in ("time", *_REACHING))
        return any(start < at < end for start, end in whole)

    def ends_a_name(self, start: int, end: int) -> bool:
        """Whether a name surely ends there, though more words run on."""
        known = (span for span, kind in self.entities.items() if kind in _REACHING)
        qualifiers = (self.folded[start:a] for a, b in known if start <= a and b == end)
        if any(not one or listed("qualifier").fullmatch(one) for one in qualifiers):
            return True
        is_called = _called().fullmatch(self.folded, start, end)
        return bool(is_called or _CAPITALISED.fullmatch(self.text, start, end))

    def is_a_name(self, start: int, end: int) -> bool:
        """Of a list of people, the last is looked at, and of 采购部的小罗, the name."""
        folded = self.folded
        parted = compiled(f"{either('coordinator', 'light')}\\s*").finditer(
            folded, start + 1, end - 1
        )
        last = max((one.end() for one in parted), default=start)
        if self.ends_a_name(last, end) or listed("role").fullmatch(folded, start, end):
            return True
        is_a_thing = self.lexicon.concept(key(folded[last:end]))
        return bool(_named().fullmatch(folded, last, end)) and not is_a_thing

    def is_known_thing(self, start: int, end: int) -> bool:
        """Whether it starts as a description does, and so is no rest of a longer word."""
        if any(a == start for a, _ in self.entities) or self.folded[start].isascii():
            return True
        first, _ = next(self.lexicon.segment(tokens(self.folded[start:end])), ("", False))
        return self.lexicon.concept(first) is not None

    def may_fill(self, part: Part, start: int, end: int) -> bool:
        value = self.folded[start:end]
        if value == part.text:
            return True
        if part.choices:
            return value in part.choices or value.removesuffix("s") in part.choices
        if _only_function_words().fullmatch(value) or value != value.strip():
            return False
        match part.role:
            case "prose":
                return True
            case "question":
                return not listed("second_task").search(value)
            case "person" | "thing":
                return self._is_one_value(part, value)
            case "time":
                return self._is_one_value(part, value) and self._is_a_time(start, end)
        return self.entities.get((start, end)) == part.role

    def _is_a_time(self, start: int, end: int) -> bool:
        """With at most a word such as "on" or 之前 beside it."""
        times = [span for span, kind in self.entities.items() if kind == "time"]
        inside = [(a, b) for a, b in times if start <= a and b <= end]
        if not inside:
            return False
        rest = self.folded[start : min(inside)[0]] + " " + self.folded[max(inside)[1] : end]
        return not listed("beside_a_time").sub("", rest).strip()

    def _is_one_value(self, part: Part, value: str) -> bool:
        """It has swallowed no other task, negation or condition, unless the example's has too."""
        if part.role == "person":
            value = listed("coordinator").sub(" ", value)
            if listed("role").fullmatch(value) and not listed("droppable").search(value):
                return True
        guards = [listed("more"), *map(small_words, ("negation", "condition", "repetition"))]
        is_loose = any(one.search(value) and not one.search(part.text) for one in guards)
        return len(value) > 1 and not is_loose
