"""What a question asks: the kind of answer, and what about."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, Self

from mishu.text.folding import fold, stem
from mishu.text.lexicon import Lexicon, key
from mishu.text.questions.terms import Term, terms_in
from mishu.text.questions.vocabulary import Kind, cue, groups, kinds
from mishu.text.times import find_times, window_of

#: Finds the people and firms in a text, each with its place.
Names = Callable[[str], Iterable[tuple[int, Term]]]

LONGEST = 300  # characters of a question
_CLAUSE = re.compile(r"(?<=[，。；？！;?!])|(?<=[,.] )")
_LOOSE_KINDS = ("figure", "person")


@dataclass(frozen=True)
class Question:
    text: str
    terms: tuple[Term, ...]
    kinds: tuple[Kind, ...] = ()
    order: Literal["final", "first", ""] = ""
    speaker: Literal["named", "me", ""] = ""  # whose own words are wanted
    is_elliptical: bool = False  # as 运费呢 is
    focus: tuple[str, ...] = ()  # words that the answer itself must be about
    unit: str = ""  # a pattern for a figure in what it counts, as 16桌 is for 几桌
    points_back: bool = False  # it has a pronoun

    def but(self, **changes: object) -> Self:
        return replace(self, **changes)  # type: ignore[arg-type]

    def having(self, *roles: str) -> list[Term]:
        return [term for term in self.terms if term.role in roles]

    @property
    def needs(self) -> list[Term]:
        return [term for term in self.terms if term.weight]

    @property
    def matter(self) -> list[Term]:
        """What is asked about, besides who and when."""
        return self.having("thing", "deed")

    @property
    def people(self) -> frozenset[str]:
        return frozenset().union(*(term.addresses for term in self.terms))

    def wants(self, *names: str) -> bool:
        return any(kind.name in names for kind in self.kinds)


def is_question(text: str) -> bool:
    """Whether it asks about something other than Mishu."""
    folded = fold(text)
    asks = cue("question").search(folded) or kinds_of(text)
    return bool(asks) and len(text) <= LONGEST and not cue("personal").search(folded)


def without_asides(text: str) -> str:
    """Less the clauses that only say why it is asked."""
    clauses = _CLAUSE.split(text[:LONGEST])
    kept = [one for one in clauses if not says("aside", one.strip()) or is_question(one)]
    return "".join(kept) if kept != clauses and any(map(str.strip, kept)) else text


def says(name: str, text: str) -> bool:
    return bool(cue(name).search(fold(text)))


def kinds_of(text: str) -> set[str]:
    return {kind.name for kind in _kinds(text)[0]}


def read_question(text: str, lexicon: Lexicon, now: datetime, names: Names) -> Question:
    text = text[:LONGEST]
    found = list(names(text))
    rest = _blanked(text, ((at, at + len(term.said)) for at, term in found))
    wanted, rest = _kinds(rest)
    order = next((name for name in ("first", "final") if says(name, rest)), "")
    for name in ("first", "final", "filler"):
        rest = _without(cue(name), rest)
    times = list(_times(rest, now))
    rest = _blanked(rest, ((at, at + len(term.said)) for at, term in times))
    found += [*times, *terms_in(rest, lexicon)]
    if says("lacking", text):  # the request to do it does not tell who has not
        found.append((len(text), Term("not", "name", signs=(cue("negating").pattern,))))
    terms = {fold(term.said): term for _, term in sorted(found, key=lambda pair: pair[0])}
    question = Question(
        text,
        tuple(terms.values()),
        wanted,
        is_elliptical=says("elliptical", text) and len([t for t in terms.values() if t.weight]) < 3,
        unit=_unit(text, wanted),
        points_back=says("pointing", text),
    )
    is_theirs = question.people and says("saying", text)
    speaker = "me" if says("my_saying", text) else "named" if is_theirs else ""
    return question.but(order=order, speaker=speaker)


def _unit(text: str, wanted: Iterable[Kind]) -> str:
    asked = (found[0] for kind in wanted for found in kind.asks.finditer(fold(text)))
    if unit := next(filter(None, map(cue("unit").search, asked)), None):
        return cue("before_a_unit").pattern + unit[0]
    counted = cue("counted").search(fold(text))
    return cue("before_counted").pattern + stem(counted[0]) if counted else ""


def _kinds(text: str) -> tuple[tuple[Kind, ...], str]:
    """And the text less the words that ask for them."""
    wanted, implied = [], []
    for kind in kinds():
        if kind.asks.search(fold(text)):
            wanted.append(kind)
            found = kind.asks.finditer(fold(text))
            text = _blanked(text, [one.span() for one in found if not _is_in_a_phrase(one)])
        elif kind.implied.search(fold(text)):
            implied.append(kind)
    # In 价格是多少, the second word asks for nothing more.
    exact = [kind for kind in wanted or implied if kind.name not in _LOOSE_KINDS]
    return tuple(exact or wanted), text


def _is_in_a_phrase(found: re.Match[str]) -> bool:
    """The "fee" of "late fee" stays with it."""
    before = found.string[: found.start()].split()[-1:]
    after = found.string[found.end() :].split()[:1]
    phrases = (key(" ".join(words)) for words in ([*before, found[0]], [found[0], *after]))
    return any(one in groups() and one != key(found[0]) for one in phrases)


def _times(text: str, now: datetime) -> Iterator[tuple[int, Term]]:
    """A festival is left as a word: a notice of it comes weeks before."""
    for span in find_times(text, now):
        said, window = text[span.start : span.end], span.window
        if cue("festival").search(fold(said)):
            continue
        if window.vague or says("rate", text[: span.end]):
            yield span.start, Term(said, "light")
        elif window.grain == "year":  # most texts do not say which year they are of
            year = window.since.year
            others = tuple(str(one) for one in range(year - 5, year + 3) if one != year)
            yield span.start, Term(said, "light", (str(year),), rivals=others)
        else:
            coming = window_of(said, now, coming=True) or window
            yield span.start, Term(said, "time", windows=tuple(dict.fromkeys((window, coming))))


def _without(pattern: re.Pattern[str], text: str) -> str:
    return _blanked(text, (found.span() for found in pattern.finditer(fold(text))))


def _blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """With commas, so that the words on either side do not run together."""
    characters = list(text)
    for start, end in spans:
        characters[start:end] = "," * (end - start)
    return "".join(characters)
