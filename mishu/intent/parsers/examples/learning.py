"""What a skill's examples teach: its wording, and what stands around each argument."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise
from typing import cast, get_origin

from mishu.extensions.examples import Piece, pieces
from mishu.extensions.values import find_numbers
from mishu.intent.entities import UNIT
from mishu.intent.parsers.examples.words import core, listed, phrases
from mishu.intent.parsers.reworded import Part, Role, Shape
from mishu.intent.parsers.reworded import words as reworded_words
from mishu.skills.skill import Skill
from mishu.text.addresses import find_emails
from mishu.text.folding import fold, is_han, stem, terms
from mishu.text.lexicon import Lexicon, key
from mishu.text.phones import find_phones
from mishu.text.times import find_times

Span = tuple[int, int]

_LEAST_FIXED = 6  # letters, a Chinese character being two: fewer would match too much
_PROSE = 12  # likewise: a value this long is free text


def typed_spans(folded: str, now: datetime) -> dict[Span, str]:
    """Addresses, times and numbers. Where two overlap, the first of these kinds stands."""
    found = {
        "email": [one.span() for one in find_emails(folded)],
        "phone": find_phones(folded),
        "time": [(one.start, one.end) for one in find_times(folded, now)],
        "number": find_numbers(folded),
    }
    kinds: dict[Span, str] = {}
    for kind, spans in found.items():
        kinds |= {span: kind for span in spans if not overlaps(span, list(kinds))}
    return kinds


def overlaps(span: Span, others: list[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


def units(folded: str) -> list[str]:
    return [stem(unit) for unit in UNIT.findall(folded)]


def _letters(text: str) -> int:
    return sum(1 + is_han(letter) for letter in text if letter.isalnum())


def keywords(folded: str, lexicon: Lexicon) -> set[str]:
    """The terms that tell one request from another."""
    text = listed("fillers", "joining", "questions").sub(" ", folded)
    text = reworded_words.listed("asking").sub(" ", text)
    for name in ("stop", "asking"):
        text = " ".join(lexicon.split_at(name, text))
    return {term for term in terms(text) if not lexicon.lists("stop", key(term))}


@dataclass
class Argument:
    name: str
    repeats: bool
    is_flag: bool
    kind: str = ""  # of `typed_spans`, if most of its examples' values are one
    is_prose: bool = False
    is_closed: bool = False  # the schema lists its values
    values: set[str] = field(default_factory=set)
    before: set[str] = field(default_factory=set)  # the units seen next to it
    after: set[str] = field(default_factory=set)

    @property
    def is_open(self) -> bool:
        """Whether any words could be its value."""
        return not (self.kind or self.is_flag or self.is_closed)


@dataclass(frozen=True)
class Example:
    text: str
    pieces: list[Piece]  # folded, and without politeness at the ends
    keywords: set[str]

    @property
    def fixed(self) -> int:
        return sum(_letters(piece.text) for piece in self.pieces if not piece.argument)

    @property
    def is_template(self) -> bool:
        labelled = self.pieces[0].text.rstrip().endswith(":")  # as in 报修：…
        return self.fixed >= _LEAST_FIXED or (labelled and not self.pieces[0].argument)


class Lesson:
    def __init__(self, skill: Skill, lexicon: Lexicon, now: datetime) -> None:
        self.skill = skill
        self.examples = [_example(markup, lexicon) for markup in skill.examples]
        self.weights = Counter(term for example in self.examples for term in example.keywords)
        own = fold(" ".join(example.text for example in self.examples))
        #: Lists of words that change what is asked for, unless the examples use them too.
        self.foreign = [
            name
            for name in ("negations", *["questions"] * (skill.effect != "read"))
            if not listed(name).search(own)
        ]
        self.wording: set[str] = set()  # its fixed words, and pairs of Chinese characters
        self.arguments: dict[str, Argument] = {}
        kinds: dict[str, Counter[str]] = {}
        for example in self.examples:
            parts = [units(piece.text) * (not piece.argument) for piece in example.pieces]
            for at, piece in enumerate(example.pieces):
                if not piece.argument:
                    self.wording |= set(terms(piece.text))
                    continue
                argument = self._argument(piece.argument)
                argument.values.add(piece.text)
                argument.before.update(parts[at - 1][-1:] if at else ())
                argument.after.update(parts[at + 1][:1] if at + 1 < len(parts) else ())
                argument.is_prose |= _is_prose(piece.text)
                kinds.setdefault(piece.argument, Counter())[_kind(piece.text, now)] += 1
        for name, seen in kinds.items():
            self.arguments[name].kind = seen.most_common(1)[0][0]
        for example in self.examples:  # a value may stand next to a time or a number, too
            for one, other in pairwise(example.pieces):
                if one.argument and other.argument:
                    first, second = self.arguments[one.argument], self.arguments[other.argument]
                    first.after.add(f"<{second.kind}>")
                    second.before.add(f"<{first.kind}>")
        for name, declared in skill.args.model_fields.items():
            if declared.examples:
                self._argument(name).values.update(map(fold, declared.examples))
                self.arguments[name].is_closed, self.arguments[name].kind = True, ""
        self.shapes = [Shape(list(map(self._part, pieces(one))), lexicon) for one in skill.examples]

    def _part(self, piece: Piece) -> Part:
        if not piece.argument:
            return Part(piece.text)
        one = self.arguments[piece.argument]
        role = "fixed" if one.is_flag else one.kind or ("prose" if one.is_prose else "thing")
        choices = tuple(one.values) if one.is_closed else ()
        return Part(piece.text, piece.argument, cast(Role, role), choices=choices)

    def _argument(self, name: str) -> Argument:
        kind = self.skill.args.model_fields[name].annotation
        return self.arguments.setdefault(name, Argument(name, bool(get_origin(kind)), kind is bool))

    def shared(self, found: set[str]) -> float:
        """The most of any one example's keywords that are found. Commoner ones count for more."""
        return max(
            sum(self.weights[term] for term in example.keywords & found)
            / (sum(self.weights[term] for term in example.keywords) or 1)
            for example in self.examples
        )


def _kind(value: str, now: datetime) -> str:
    """The kind of what ends the value and makes up most of it, as Friday does in "on Friday"."""
    spans = typed_spans(value, now).items()
    return next((k for (start, end), k in spans if end == len(value) and start < end / 2), "")


def _is_prose(value: str) -> bool:
    long = _letters(value) > _PROSE if is_han(value) else len(value.split()) > 3
    return long or len(phrases(value)) > 1


def _example(markup: str, lexicon: Lexicon) -> Example:
    parts = pieces(markup)
    # With its values blanked, only the example's own words can be trimmed away.
    blanked = "".join("x" * len(p.text) if p.argument else fold(p.text) for p in parts)
    (start, end), at, kept = core(blanked, 0, len(blanked)), 0, []
    for piece in parts:
        text = fold(piece.text)[max(start - at, 0) : max(end - at, 0)]
        kept += [Piece(text, piece.argument)] * bool(text)
        at += len(piece.text)
    own = " ".join(piece.text for piece in kept if not piece.argument)
    return Example("".join(piece.text for piece in parts), kept, keywords(own, lexicon))
