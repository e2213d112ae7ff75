"""Find words outside any slot that the corpus has never shown outside one."""

import re
from collections.abc import Collection, Iterable, Iterator

from mishu.intent.clause import Clause
from mishu.intent.markup import Example
from mishu.skills import acts
from mishu.text.encoder import Span
from mishu.text.folding import HAN, fold, is_han, stem, terms

_RUN = re.compile(f"[{HAN}]+|[a-z]{{4,}}")
_STRETCH = re.compile("x{3,}")  # one or two odd characters are mostly a typo or a particle


def familiar_terms(examples: Iterable[Example]) -> list[str]:
    """What stands between the slots of requests: cues, politeness, reasons and hesitation."""
    clauses = (one for example in examples for one in example.clauses)
    pieces = (piece for one in clauses if not acts.is_chat(one.skill) for piece in one.pieces)
    return sorted({term for piece in pieces if not piece.slot for term in terms(piece.text)})


def with_unfamiliar_words(clause: Clause, familiar: Collection[str]) -> Clause:
    found = [
        (clause.start + run.start() + start, clause.start + run.start() + end)
        for run in _RUN.finditer(clause.blanking_slots(fold(clause.text)))
        for start, end in _unfamiliar(run[0], familiar)
    ]
    rivals = [with_unfamiliar_words(one, familiar) for one in clause.rivals]
    return clause.but(unfamiliar=found, rivals=rivals)


def _unfamiliar(run: str, familiar: Collection[str]) -> Iterator[Span]:
    if is_han(run):
        pairs = [False, *(run[at : at + 2] in familiar for at in range(len(run) - 1)), False]
        marks = "".join(" " if pairs[at] or pairs[at + 1] else "x" for at in range(len(run)))
        yield from (found.span() for found in _STRETCH.finditer(marks))
    elif stem(run) not in familiar:
        yield 0, len(run)
