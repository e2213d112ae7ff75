"""An example as words that must be there, slots, and the orders that they may come in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, groupby, pairwise, permutations
from typing import Literal

from mishu.intent.entities import UNIT
from mishu.intent.parsers.reworded.words import MARKS, compiled, data, either, listed
from mishu.text.folding import fold, is_han, stem
from mishu.text.lexicon import Lexicon, spaced

#: `prose` is dictated, and `fixed` is a cue, whose words are its own. The rest are entities' kinds.
Role = Literal["person", "thing", "prose", "question", "fixed", "time", "number", "email", "phone"]

_DISTINCTIVE = 8  # letters, a Chinese character being two
_MOST_PERMUTED = 4
_MOST_MOVED = 7
_INFLECTION = "(?:ies|ing|ed|es|[esy])?"


@dataclass(frozen=True)
class Part:
    """A piece of an example. With no `slot`, it is the example's own words."""

    text: str
    slot: str = ""
    role: Role = "fixed"
    task: int = 0
    choices: tuple[str, ...] = ()  # the only values that it takes, if they are known


@dataclass(frozen=True, eq=False)
class Element:
    """Words that must be there, or a slot."""

    part: Part
    words: re.Pattern[str] | None = None
    marker: re.Pattern[str] | None = None  # stands before the slot, as 给 does
    bound: bool = False  # only 的 parts it from the slot before, so they move together

    @property
    def is_free_text(self) -> bool:
        return self.part.role in ("prose", "question")


Order = tuple[Element, ...]


class Shape:
    def __init__(self, parts: Sequence[Part], lexicon: Lexicon) -> None:
        self.parts = [replace(one, text=fold(one.text)) for one in parts]
        self._lexicon = lexicon
        self.elements: Order = tuple(self._elements())
        self.anchors = [one for one in self.elements if one.words]
        own = " ".join(one.text for one in self.parts if one.role == "fixed")
        self.is_question = bool(listed("asking", "asks").search(own))
        self.dropped = "|".join(set(listed("droppable").findall(own))) or "(?!)"
        words = " ".join(one.part.text for one in self.anchors)
        self.letters = sum(1 + is_han(letter) for letter in words if letter.isalnum())
        self.is_distinctive = self.letters >= _DISTINCTIVE
        #: Its words are those of any request, so it says little about one with other values.
        self.is_common = not listed("common").sub("", words).strip()

    def _elements(self) -> Iterator[Element]:
        parts, marker = self.parts, None
        for at, part in enumerate(parts):
            before, after = parts[at - 1] if at else None, next(iter(parts[at + 1 :]), None)
            if part.role != "fixed":
                is_bound = at > 1 and not _trimmed(before.text if before else "", False, False)
                yield Element(
                    part, marker=marker, bound=is_bound and _is_linked(parts[at - 2 : at])
                )
            elif part.slot:
                yield Element(part, self._pattern(part.text))
            marker = None
            if not part.slot:
                text = _trimmed(part.text, before is None, after is None)
                if after and after.role == "prose":
                    text = re.sub(rf"(?<=\S)\s*{either('saying')}\s*$", "", text)
                if after and after.role != "fixed":
                    text, marker = _less_marker(text)
                for words in _atoms(text):
                    yield Element(replace(part, text=words), self._pattern(words))

    def _pattern(self, words: str) -> re.Pattern[str]:
        """With synonyms, inflections, and a short verb doubled: 敲, 敲敲, 敲一敲."""
        units, at, found = UNIT.findall(words), 0, []
        for key, _ in self._lexicon.segment(list(map(stem, units))):
            size = len(key.split())
            own = units[at : at + size]
            concept = self._lexicon.concept(spaced(map(stem, own)))
            forms = ["".join(own) if is_han(own[0]) else " ".join(own)]
            forms += map(fold, self._lexicon.spellings[concept]) if concept else ()
            forms += chain(*(row for row in data()["alike"] if forms[0] in row))
            longest_first = sorted(set(forms), key=lambda one: (-len(one), one))
            found.append(f"(?:{'|'.join(map(_form, longest_first))})")
            at += size
        joint = rf"\s*{either('softeners', 'one')}?"
        alike = next((row for row in data()["alike"] if words in row), None)
        whole = "|".join(sorted(alike, key=len, reverse=True)) if alike else joint.join(found)
        return compiled(whole)

    @cached_property
    def orders(self) -> list[Order]:
        """The example's own first. Then others, and last those without its dictated words."""
        groups: list[list[Element]] = []
        for one in self.elements:
            if one.bound:
                groups[-1].append(one)
            else:
                groups.append([one])
        moved = _rearranged(groups) if self._may_move else ()
        orders = [self.elements, *(one for one in moved if self._keeps_sense(one))]
        last = self.elements[-1]
        if last.part.role == "prose" and len(self.elements) > len(self.anchors) + 1:
            orders += [order[:-1] for order in orders if order[-1] is last]
        return list(dict.fromkeys(orders))

    @property
    def _may_move(self) -> bool:
        has_slots = len(self.anchors) < len(self.elements)
        return has_slots and self.parts[-1].task == 0 and len(self.elements) <= _MOST_MOVED

    def _keeps_sense(self, order: Order) -> bool:
        """Slots that nothing else tells apart must stay beside their own words."""
        anchors = [one for one in order if one.words]
        if anchors != self.anchors and not all(is_han(one.part.text) for one in anchors):
            return False  # English words keep their order
        is_led = self.elements[0].words and not is_han(self.elements[0].part.text)
        if is_led and not (order[0].words or order[0].is_free_text):
            return False  # and the verb stays first
        plain = [
            one
            for one in self.elements
            if not (one.words or one.marker or one.bound or one.is_free_text)
        ]
        own, new = set(pairwise(self.elements)), set(pairwise(order))
        kept = {one for pair in own & new if pair[0].words or pair[1].words for one in pair}
        return len(plain) < 2 or kept.issuperset(plain)


def _rearranged(groups: list[list[Element]]) -> Iterator[Order]:
    if len(groups) <= _MOST_PERMUTED:
        yield from (tuple(chain(*order)) for order in permutations(groups))
        return
    size = len(groups)
    for start in range(size):  # any two neighbouring stretches change places
        for middle in range(start + 1, size):
            for end in range(middle + 1, size + 1):
                swapped = groups[middle:end] + groups[start:middle]
                yield tuple(chain(*groups[:start], *swapped, *groups[end:]))


def _is_linked(parts: Sequence[Part]) -> bool:
    slot, link = parts
    return slot.role != "fixed" and bool(listed("light").fullmatch(link.text.strip()))


def _trimmed(text: str, is_first: bool, is_last: bool) -> str:
    """Without the words that a rewording may leave out. A space is left for each."""
    if is_first:
        text = compiled(f"^(?:{either('polite', 'looking')}|{MARKS})*").sub("", text)
    if is_last:
        text = compiled(f"(?:{either('particles')}|{MARKS})*$").sub("", text)
    text = re.sub(r"(\w)[一了]?\1", lambda two: two[1] if is_han(two[1]) else two[0], text)
    softened = rf"(?<=\w){either('softeners')}(?=$|{MARKS}|{either('addressing')})"
    return (
        compiled(f"{softened}|{either('light', 'one', 'droppable')}|{MARKS}").sub(" ", text).strip()
    )


def _less_marker(text: str) -> tuple[str, re.Pattern[str] | None]:
    for row in data()["markers"]:
        marker = compiled("|".join(w if is_han(w) else rf"\b{w}\b" for w in row))
        if found := next((one for one in marker.finditer(text) if one.end() == len(text)), None):
            return text[: found.start()], marker
    return text, None


def _atoms(text: str) -> Iterator[str]:
    """The stretches that no rewording parts: Chinese between function words, and other words."""
    for word in listed("asking").sub(r" \g<0> ", listed("measure").sub(" ", text)).split():
        for _, run in groupby(UNIT.findall(word), is_han):
            yield "".join(run)


def _form(word: str) -> str:
    if len(word) == 1 and is_han(word):
        return f"{word}(?:[一了]?{word})?"
    return r"\s*".join(
        rf"\b{stem(unit)}{_INFLECTION}\b" if unit.isascii() and unit.isalpha() else re.escape(unit)
        for unit in UNIT.findall(word)
    )
