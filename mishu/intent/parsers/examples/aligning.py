"""Find a skill's arguments in a request: by an example's exact wording, or by their neighbours."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import groupby, pairwise

from mishu.intent.entities import UNIT
from mishu.intent.parsers.examples.learning import (
    Argument,
    Example,
    Lesson,
    Span,
    overlaps,
    typed_spans,
    units,
)
from mishu.intent.parsers.examples.words import core, listed, phrases
from mishu.intent.parsers.reworded import Said, fit
from mishu.text.folding import fold, is_han, stem
from mishu.text.lexicon import Lexicon, key

Filled = list[tuple[Span, str]]  # where each value is in the phrase, and its argument

_LONGEST_VALUE = 60  # characters, unless the examples show free text; it bounds backtracking too
_QUOTES = "“”\"'「」『』‘’ "


@dataclass
class Phrase:
    """A stretch of a message, without the politeness at its ends."""

    text: str
    start: int
    now: datetime

    @classmethod
    def of(cls, message: str, span: Span, now: datetime) -> "Phrase":
        start, end = core(fold(message[span[0] : span[1]]), 0, span[1] - span[0])
        return cls(message[span[0] + start : span[0] + end], span[0] + start, now)

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def typed(self) -> dict[Span, str]:
        return typed_spans(self.folded, self.now)


def by_template(phrase: Phrase, lesson: Lesson) -> tuple[int, Filled] | None:
    """The closest example whose wording the phrase has, as how many letters of it are fixed."""
    found = [
        (example.fixed, filled)
        for example in lesson.examples
        if example.is_template and (filled := _fit(phrase, lesson, example)) is not None
    ]
    return max(found, key=lambda one: (one[0], len(one[1])), default=None)


def by_rewording(phrase: Phrase, lesson: Lesson, lexicon: Lexicon) -> tuple[int, Filled] | None:
    """Like `by_template`, with other function words, synonyms, or its slots in another order."""
    said = Said(phrase.text, phrase.typed, lexicon)
    for shape in sorted(lesson.shapes, key=lambda one: -one.letters):
        if found := None if shape.is_common else fit(shape, said):
            filled = [(span, part.slot) for part, span in found.placed if part.slot]
            if all(_is_one_value(phrase, lesson, filled, one) for one in filled):
                return shape.letters, filled
    return None


def _fit(phrase: Phrase, lesson: Lesson, example: Example) -> Filled | None:
    fixed = [word for p in example.pieces if not p.argument for word in p.text.split()]
    if not all(word in phrase.folded for word in fixed):
        return None
    open_ = [bool(p.argument) and lesson.arguments[p.argument].is_open for p in example.pieces]
    if any(map(all, pairwise(open_))):  # nothing tells where one ends and the next begins
        return None
    parts = [
        f"({_value_pattern(phrase, lesson.arguments[piece.argument])})"
        if piece.argument
        else r"\s*".join(map(_whole_word, piece.text.split()))
        for piece in example.pieces
    ]
    if not (found := re.fullmatch(r"\s*".join(parts), phrase.folded)):
        return None
    names = [piece.argument for piece in example.pieces if piece.argument]
    filled = [(_unquoted(phrase, found.span(at)), name) for at, name in enumerate(names, 1)]
    return filled if all(_is_one_value(phrase, lesson, filled, one) for one in filled) else None


def _whole_word(word: str) -> str:
    before, after = (end.isascii() and end.isalpha() for end in (word[0], word[-1]))
    return "(?<![a-z])" * before + re.escape(word) + "(?![a-z])" * after


def _value_pattern(phrase: Phrase, argument: Argument) -> str:
    if argument.is_flag or argument.is_closed:
        return "|".join(f"{re.escape(value)}s?" for value in argument.values)
    if argument.kind:
        spans = [span for span, kind in phrase.typed.items() if kind == argument.kind]
        return "|".join(re.escape(phrase.folded[slice(*span)]) for span in spans) or "(?!)"
    return ".+?" if argument.is_prose else f".{{1,{_LONGEST_VALUE}}}?"


def _unquoted(phrase: Phrase, span: Span) -> Span:
    value = phrase.text[slice(*span)]
    start = span[1] - len(value.lstrip(_QUOTES))
    return start, start + len(value.strip(_QUOTES))


def _is_one_value(phrase: Phrase, lesson: Lesson, filled: Filled, one: tuple[Span, str]) -> bool:
    """A slot that has swallowed another clause, or another argument, was a false match."""
    span, argument = one[0], lesson.arguments[one[1]]
    value = phrase.folded[slice(*span)]
    if argument.is_prose or not argument.is_open or value in argument.values:
        return bool(value)
    absent = [a for a in lesson.arguments.values() if a.name not in (name for _, name in filled)]
    times = [place for place, kind in phrase.typed.items() if kind == "time"]
    own = set(units(value))
    return not (
        len(phrases(value)) != 1
        or listed("negations").search(value)
        or listed("halves").fullmatch(value[-1:])
        or (overlaps(span, times) and any(other.kind == "time" for other in absent))
        or any(known in value for other in absent if not other.kind for known in other.values
               if known not in argument.values)
        or any(own & other.before for other in absent if not is_han(value) or len(value) > 3)
    )  # fmt: skip


def by_neighbours(phrase: Phrase, lesson: Lesson, lexicon: Lexicon, asked: str = "") -> Filled:
    """Give each argument the stretch most like its examples' values, in the likeliest place."""
    arguments = list(lesson.arguments.values())
    kinds = {argument.kind for argument in arguments}
    candidates = {span: kind for span, kind in phrase.typed.items() if kind in kinds}
    for argument in arguments:
        if argument.is_flag or argument.is_closed:
            for span in _occurrences(phrase, argument):
                candidates = {s: k for s, k in candidates.items() if not overlaps(s, [span])}
                candidates[span] = argument.name + "="
    # A number inside a name, as in 三亚, is a number only where the examples would put one.
    candidates = {
        span: kind
        for span, kind in candidates.items()
        if kind != "number"
        or not is_han(phrase.folded[span[0]])
        or any(_placed(phrase, span, a) for a in arguments if a.kind == kind)
    }
    times = [span for span, kind in phrase.typed.items() if kind == "time"]
    candidates |= dict.fromkeys(_leftovers(phrase, lesson, lexicon, [*candidates, *times]), "")
    scored = [
        (
            _score(phrase, span, argument, candidates, arguments) + 0.75 * (argument.name == asked),
            -span[0],
            span,
            argument,
        )
        for span, kind in candidates.items()
        for argument in arguments
        if kind
        == (argument.name + "=" if argument.is_flag or argument.is_closed else argument.kind)
    ]
    filled: Filled = []
    for score, _, span, argument in sorted(scored, key=lambda one: one[:2], reverse=True):
        taken = argument.name in (name for _, name in filled) and not argument.repeats
        if score >= 1 and not taken and not overlaps(span, [place for place, _ in filled]):
            filled.append((span, argument.name))
    return _with_prose(phrase, lesson, sorted(filled))


def _occurrences(phrase: Phrase, argument: Argument) -> list[Span]:
    values = sorted(argument.values, key=len, reverse=True)
    plurals = [f"{value}s" for value in values if value.isascii()]
    pattern = "|".join(_whole_word(value) for value in plurals + values if value) or "(?!)"
    return [found.span() for found in re.finditer(pattern, phrase.folded)]


def _placed(phrase: Phrase, span: Span, argument: Argument) -> float:
    before, after = units(phrase.folded[: span[0]])[-1:], units(phrase.folded[span[1] :])[:1]
    before += [f"<{kind}>" for place, kind in phrase.typed.items() if place[1] == span[0]]
    after += [f"<{kind}>" for place, kind in phrase.typed.items() if place[0] == span[1]]
    return 2 * bool(argument.before & set(before)) + 1.5 * bool(argument.after & set(after))


def _score(
    phrase: Phrase,
    span: Span,
    argument: Argument,
    candidates: dict[Span, str],
    others: list[Argument],
) -> float:
    kind, value = candidates[span], phrase.text[slice(*span)]
    alone = [a.kind for a in others if not a.is_flag and not a.is_closed].count(kind) <= 1
    only = list(candidates.values()).count(kind) == 1
    known = fold(value) in argument.values
    proper = value[0].isupper() and span[0] > 0
    return _placed(phrase, span, argument) + known + (alone and (bool(kind) or only or proper))


def _leftovers(
    phrase: Phrase, lesson: Lesson, lexicon: Lexicon, taken: list[Span]
) -> Iterator[Span]:
    """The stretches that are neither the skill's own wording nor function words."""
    folded = phrase.folded
    found = list(UNIT.finditer(folded))
    known = [s for a in lesson.arguments.values() if not a.kind for s in _occurrences(phrase, a)]
    spare = [
        one.span() for one in listed("fillers", "joining", "changing", "questions").finditer(folded)
    ]
    spare += [one.span() for one in re.finditer(rf"(.)(?:{listed('halves').pattern})\1", folded)]
    anchors = {unit for a in lesson.arguments.values() for unit in a.before | a.after}
    at = 0
    for said, _ in lexicon.segment([stem(one[0]) for one in found]):
        size = len(said.split())
        if lexicon.lists("stop", said) or lexicon.lists("asking", said):
            wide = size > 1 or not is_han(found[at][0])
            spare += [(found[at].start(), found[at + size - 1].end())] * wide
        at += size

    def is_value(unit: re.Match[str]) -> bool:
        start, end = unit.span()
        if overlaps((start, end), taken) or overlaps((start, end), known):
            return not overlaps((start, end), taken)
        if not unit[0].isalnum():  # as in A-102
            return unit[0] in "-_/.&" and 0 < start < len(folded) - 1 and folded[end].isalnum()
        pairs = {folded[max(start - 1, 0) : end], folded[start : end + 1]} - {unit[0]}
        glued = unit[0].isascii() and folded[end : end + 1].isdigit()
        own = pairs & lesson.wording if is_han(unit[0]) else stem(unit[0]) in lesson.wording
        return glued or not (own or stem(unit[0]) in anchors or overlaps((start, end), spare))

    for wanted, group in groupby(found, is_value):
        run = list(group)
        for edge in (0, -1):
            while run and is_han(run[edge][0]) and lexicon.lists("stop", key(run[edge][0])):
                run.pop(edge)
        if wanted and run and not (len(run) == 1 and is_han(run[0][0])):
            span = run[0].start(), run[-1].end()
            # A known value with other words stuck to it is that value.
            inside = [k for k in known if span[0] <= k[0] and k[1] <= span[1]]
            yield from inside if inside and _is_whole(phrase, span, inside) else [span]


def _is_whole(phrase: Phrase, span: Span, known: list[Span]) -> bool:
    """Words before a known value are a verb; words after it make another name, as in 上海南站."""
    return is_han(phrase.folded[span[0]]) and max(end for _, end in known) == span[1]


def _with_prose(phrase: Phrase, lesson: Lesson, filled: Filled) -> Filled:
    """Free text runs on to the next argument, or to the end."""
    starts = [*(span[0] for span, _ in filled[1:]), len(phrase.text)]
    return [
        (
            (span[0], core(phrase.folded, span[0], end)[1])
            if lesson.arguments[name].is_prose
            else span,
            name,
        )
        for (span, name), end in zip(filled, starts, strict=False)
    ]
