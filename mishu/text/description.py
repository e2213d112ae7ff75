"""Judge how well something fits the words that a user described it with.

Vectors rank a master's diploma above the bachelor's one that was asked for, so this is decided on
words, synonyms and contrasts.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import groupby
from typing import Literal

from rapidfuzz.distance import OSA

from mishu.text.folding import is_han
from mishu.text.lexicon import FileType, Lexicon, key, searchable, spaced, tokens
from mishu.text.sounds import sound
from mishu.text.times import Window, find_times

#: What a word is worth by where it was found.
TITLE, PLACE, SOUND, CONTENT, DATE = 1.0, 0.9, 0.8, 0.65, 0.6
_SYNONYM, _TRANSLATION = 0.93, 0.8
_HINT = 0.09
_DATED = 200  # characters in which dates are looked for: that is slow, and on the event loop
_SERIAL = re.compile(r"(?<! [v第]) (\d\d?)(?= (?![号日期版周]))")
_YEAR = re.compile(r"\b20\d\d\b")
#: Two capitals that are no part of shouted words: IT is a department, and no stop word.
_INITIALS = re.compile(r"(?<![A-Z] )\b[A-Z]{2}\b(?! [A-Z]{2})", re.ASCII)
_PROPER = re.compile(r"\b[A-Z][A-Za-z]+")


@dataclass(frozen=True)
class Subject:
    """Something that can be described. Each text is a `searchable` key."""

    title: str
    place: str = ""
    content: str = ""
    at: datetime | None = None

    @classmethod
    def of(
        cls, title: str, place: str = "", content: str = "", at: datetime | None = None
    ) -> "Subject":
        return cls(searchable(title), searchable(place), key(content), at)

    @cached_property
    def heard(self) -> str:
        return _heard(self.title + self.place)

    def worth(self, form: str) -> float:
        fields = ((self.title, TITLE), (self.place, PLACE), (self.content, CONTENT))
        return next((worth for text, worth in fields if form in text), 0.0)


def _heard(form: str) -> str:
    return spaced(sound(token) if is_han(token) else token for token in form.split())


@dataclass(frozen=True)
class Need:
    """One thing that a description asks for."""

    said: str  # a key
    concept: str | None = None
    forms: frozenset[str] = frozenset()
    rivals: frozenset[str] = frozenset()
    strict: bool = False  # a name, number or contrast: nothing similar will do
    window: Window | None = None  # the words are a date, so the subject's own date will do

    @property
    def weight(self) -> float:
        return max(len(self.said.split()) / 2, 1) if is_han(self.said[1]) else 1

    def clashes(self, subject: Subject) -> bool:
        return any(form in subject.title for form in self.rivals) and not any(
            form in subject.title for form in self.forms
        )

    def is_in_title(self, subject: Subject) -> bool:
        """A month may stand there as the one number that is no year, version or count."""
        if any(form in subject.title for form in (self.said, *self.forms)):
            return True
        month = self.window and self.window.grain == "month" and self.window.since.month
        return bool(month and self.concept) and set(_SERIAL.findall(subject.title)) == {str(month)}

    def _is_of_another_year(self, subject: Subject) -> bool:
        """The accounts for 2024 are not last year's for having been saved then."""
        if not (self.window and self.window.grain == "year"):
            return False
        years = _YEAR.findall(subject.title)
        return bool(years) and str(self.window.since.year) not in years

    def _likeness(self, form: str) -> float:
        if form == self.said:
            return 1
        return _SYNONYM if self.strict or form.isascii() == self.said.isascii() else _TRANSLATION

    def begins_in(self, subject: Subject) -> bool:
        """Whether the first two characters of unknown Chinese words are found."""
        if self.concept or not is_han(self.said[1]):
            return True
        return bool(replace(self, said=spaced(self.said.split()[:2])).met(subject)[0])

    def met(self, subject: Subject) -> tuple[float, float]:
        """How much of this need is found, and what that is worth."""
        worth = max(self._likeness(form) * subject.worth(form) for form in (self.said, *self.forms))
        if not worth and self.window and self.is_in_title(subject):
            worth = _TRANSLATION
        elif not worth and self.window and subject.at and not self._is_of_another_year(subject):
            worth = DATE * (self.window.since <= subject.at < self.window.until)
        parts = self.said.split()
        if not is_han(parts[0]) or self.window:
            if not worth and len(parts) == 1 and len(parts[0]) > 4 and parts[0].isalpha():
                near = (
                    OSA.distance(parts[0], w) == 1 for w in (subject.title + subject.place).split()
                )
                worth = SOUND * any(near)
            return float(worth > 0), worth
        if worth >= SOUND or (self.concept and (worth or self.strict)) or len(parts) == 1:
            return float(worth > 0), worth
        # Unknown Chinese has no word breaks: a character counts if it is found with a neighbour.
        pairs = [spaced(parts[at : at + 2]) for at in range(len(parts) - 1)]
        found = [max(subject.worth(p), SOUND * (_heard(p) in subject.heard)) for p in pairs]
        each = [max(found[max(at - 1, 0) : at + 1]) for at in range(len(parts))]
        missing = [at for at, one in enumerate(each) if not one]
        if len(missing) == 1 and len(parts) > 2:  # a verb, or a suffix such as 表 or 书
            each[missing[0]] = max(each) * (
                0.9 if spaced([parts[missing[0]]]) in subject.title else 0.6
            )
        return sum(map(bool, each)) / len(each), sum(each) / len(each)


@dataclass(frozen=True)
class Fit:
    coverage: float  # the share of the description that was found
    score: float  # the same, weighed by where it was found
    barred: bool  # it contradicts the description, or lacks a name or number
    names_date: bool = False  # its title has the date that was asked for

    @property
    def full(self) -> bool:
        return self.coverage > 0.99 and not self.barred


@dataclass(frozen=True)
class Description:
    needs: tuple[Need, ...] = ()
    types: tuple[FileType, ...] = ()
    order: Literal["newest", "oldest"] | None = None
    words: tuple[str, ...] = ()  # to look up in an index
    hints: tuple[str, ...] = ()  # keys of lone characters, which only break ties
    several: bool = False

    def fit(self, subject: Subject) -> Fit:
        if not self.needs:
            return Fit(1, 1, barred=False)
        met = [(need, *need.met(subject)) for need in self.needs]
        total = sum(need.weight for need in self.needs)
        dates = [need for need in self.needs if need.window]
        hinted = any(hint in subject.title for hint in self.hints)
        return Fit(
            sum(need.weight * found for need, found, _ in met) / total,
            sum(need.weight * worth for need, _, worth in met) / total + _HINT * hinted,
            any(need.clashes(subject) or (need.strict and not found) for need, found, _ in met),
            bool(dates) and all(need.is_in_title(subject) for need in dates),
        )

    def fit_with(self, subject: Subject, passages: Sequence[str]) -> tuple[Fit, int | None]:
        """With more of the subject's text, and which passage added most, if any added.

        Any long text has some of the words somewhere, so passages add up only to a full fit.
        """
        keys = list(map(key, passages))
        fits = [self.fit(replace(subject, content=subject.content + one)) for one in ["", *keys]]
        best = max(range(len(fits)), key=lambda at: (fits[at].coverage, fits[at].score))
        if best and keys[1:] and not fits[best].full:
            together = self.fit(replace(subject, content=subject.content + "".join(keys)))
            fits[best] = together if together.full else fits[best]
        return fits[best], best - 1 if best else None

    def excerpt(self, text: str, most: int) -> str:
        """The line that has most of the words, or that part of a long one."""
        starts = ((line, range(0, len(line), most // 2)) for line in text.splitlines())
        parts = (line[at : at + most] for line, some in starts for at in some)
        return max(parts, key=lambda part: self.fit(Subject("", "", key(part))).score, default="")

    def asks_for(self, concepts: set[str]) -> bool:
        return any(need.concept in concepts for need in self.needs)


def describe(
    text: str, lexicon: Lexicon, now: datetime | None = None, *, types: bool = True
) -> Description:
    """With `now`, a date in the text may also be met by the subject's own date."""
    proper = {key(word) for word in _PROPER.findall(text)}
    initials = {key(word) for word in _INITIALS.findall(text)}
    needs: list[Need] = []
    kinds: list[FileType] = []
    order: Literal["newest", "oldest"] | None = None
    several = False
    for stretch, window in _stretches(text, now, lexicon):
        found: list[Need] = []
        for said, known in _phrases(stretch, lexicon):
            if concept := lexicon.concept(said):
                rivals = lexicon.rivals(concept)
                strict = bool(rivals) or concept in lexicon.relatives
                found.append(Need(said, concept, lexicon.forms(concept), rivals, strict))
            elif said in lexicon.types:
                kinds += [lexicon.types[said]] * types
            elif lexicon.lists("newest", said) or lexicon.lists("oldest", said):
                order = "newest" if lexicon.lists("newest", said) else "oldest"
            elif not known or said in initials:
                found.append(Need(said, strict=said[1].isdigit() or said in proper))
            several |= known and lexicon.lists("several", said)
        needs += [replace(need, window=window) for need in found]
    # A lone character beside real words is what is left of a particle or a measure word.
    solid = [
        need for need in needs if len(need.said) > 3 or not is_han(need.said[1]) or need.concept
    ]
    hints = tuple(need.said for need in needs if solid and need not in solid)
    needs = list(dict.fromkeys(solid or needs))
    words = [word for need in needs if need.concept for word in lexicon.wordings(need.concept)]
    lookups = (text, *words) if needs else ()
    return Description(tuple(needs), tuple(kinds), order, lookups, hints, several)


def _stretches(
    text: str, now: datetime | None, lexicon: Lexicon
) -> Iterator[tuple[str, Window | None]]:
    at = 0
    for time in find_times(text[:_DATED], now) if now else ():
        if not lexicon.mentions("newest", text[time.start : time.end]):
            yield text[at : time.start], None
            yield text[time.start : time.end], time.window
            at = time.end
    yield text[at:], None


def _phrases(text: str, lexicon: Lexicon) -> Iterator[tuple[str, bool]]:
    """Known phrases, other words, and the runs of Chinese between them."""
    for clause in re.split(r"[,，、;；。\n]", text):
        parts = list(lexicon.segment(tokens(clause)))
        if len(parts) > 1 and not parts[0][1] and lexicon.lists("in_names", parts[1][0]):
            parts[1] = parts[1][0], False  # as in 成都 or 阿里: here it is no function word
        for unknown_han, group in groupby(parts, lambda part: not part[1] and is_han(part[0][1])):
            if unknown_han:
                yield spaced(said.strip() for said, _ in group), False
            else:
                yield from group
