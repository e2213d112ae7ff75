"""Cut a message into clauses, and tag each one's skill and slots, with the trained network."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mishu.intent.clause import Clause, Slot
from mishu.intent.entities import Entity, Evidence
from mishu.intent.parsers.neural.decoding import best_path
from mishu.intent.parsers.neural.features import featurise
from mishu.intent.parsers.neural.network import Network
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.text.encoder import Encoder, Span, Vectors

_LIKELIEST = 3  # skills
_DOUBTFUL_CUT = 0.2
_STOP = re.compile(r"[;；]\s*$")
_LISTED = 8  # how much likelier a new task is after a semicolon than the corpus teaches
_SURE_ALONE = 0.7
_MOST_TRIED = 8  # semicolons, and cuts to take back
_REMARK = 0.6  # the least chance at which a small word counts as a mere remark


@dataclass(frozen=True)
class _Units:
    """A stretch of a message, and what the network made of each unit of it."""

    text: str  # the whole message
    spans: list[Span]
    states: Vectors
    marks: Vectors
    bound: NDArray[np.bool_]

    def part(self, start: int, end: int) -> "_Units":
        at = slice(start, end)
        return _Units(self.text, self.spans[at], self.states[at], self.marks[at], self.bound[at])


class Tagger:
    """Blocks: call it from a worker thread."""

    def __init__(self, folder: Path, encoder: Encoder | None) -> None:
        self._network = Network(folder, encoder)
        self._card = self._network.card
        self.familiar = frozenset(self._card.familiar)

    @property
    def uses_encoder(self) -> bool:
        return self._network.encoder is not None

    def read(
        self, text: str, context: str, entities: Sequence[Entity], evidence: Evidence
    ) -> list[Clause]:
        features = featurise(text, entities, evidence)
        if not (spans := features.spans):
            return []
        states, starts, marks = self._network.units(text, features, context)
        units = _Units(text, spans, states, marks, _bound(spans, entities))

        def clause(start: int, end: int) -> Clause:
            return self._clause(units.part(start, end))

        after_stop = np.array([bool(_STOP.search(text[max(a - 3, 0) : a])) for a, _ in spans])
        chances = np.where(units.bound, 0, starts)
        chances = np.where(after_stop, np.minimum(chances * _LISTED, 1), chances)
        cuts = [*_cuts(chances), len(spans)]
        for at in np.flatnonzero(after_stop & ~units.bound)[:_MOST_TRIED].tolist():
            start, end = max(c for c in cuts if c <= at), min(c for c in cuts if c > at)
            if at > start + 1 and _are_two(clause, start, at, end):
                cuts = sorted([*cuts, at])
        clauses = [_doubted(clause(a, b), chances[a + 3 : b - 2]) for a, b in pairwise(cuts)]
        for at in reversed(range(1, len(clauses))[:_MOST_TRIED]):
            if _may_be_one(clauses[at - 1], clauses[at]):
                whole = clause(cuts[at - 1], cuts[at + 1])
                if _accounts_for(whole, clauses[at - 1], clauses[at]):
                    clauses[at - 1 : at + 1] = [whole]
                    del cuts[at]
        return clauses

    def _clause(self, units: _Units) -> Clause:
        chances, spans = self._network.skills(units.states), units.spans
        skills: list[int] = np.argsort(-chances)[:_LIKELIEST].tolist()
        skills += [at for at in self._counterparts(skills[0]) if at not in skills]
        asides = [spans[at] for at in np.flatnonzero(units.marks[:, 1] > _REMARK)]
        clause, *rivals = (
            Clause(
                skill=self._card.skills[skill],
                text=units.text[spans[0][0] : spans[-1][1]],
                start=spans[0][0],
                slots=self._slots(units, tags),
                confidence=round(float(chances[skill]), 4),
                reason="the neural parser's likeliest interpretation",
                asides=asides,
            )
            for skill, tags in zip(skills, self._network.tags(units.states, skills), strict=True)
        )
        return clause.but(rivals=rivals)

    def _counterparts(self, skill: int) -> list[int]:
        """The skills that do the same to another resource: only the user's data can tell which."""
        traits = list(map(vocabulary().traits, self._card.skills))
        own = traits[skill]
        others = (at for at, one in enumerate(traits) if one.verb == own.verb and one.of != own.of)
        return list(others)[:1] if own.verb else []

    def _slots(self, units: _Units, chances: Vectors) -> list[Slot]:
        text, spans, path = units.text, units.spans, best_path(np.log(chances + 1e-9), units.bound)
        belongs = chances[:, 1::2] + chances[:, 2::2]
        slots = []
        for first in (at for at, tag in enumerate(path) if tag % 2):
            slot, last = path[first] // 2, first
            while path[last + 1 : last + 2] == [path[first] + 1]:
                last += 1
            start, end = spans[first][0], spans[last][1]
            sure = float(belongs[first : last + 1, slot].mean())
            if self._card.slots[slot] == "body":  # here a word too many or too few matters too
                words = [at for at in range(first, last + 1) if text[spans[at][0]].isalnum()]
                sure = float(min([sure, *belongs[words[:1] + words[-1:], slot]]))
            slots.append(
                Slot(
                    name=self._card.slots[slot],
                    text=text[start:end],
                    start=start,
                    end=end,
                    confidence=round(sure, 4),
                    negated=bool(units.marks[first : last + 1, 0].mean() > 0.5),
                )
            )
        return slots


def _doubted(clause: Clause, cuts: Vectors) -> Clause:
    """A near miss at splitting inside a task is doubt about the task as a whole."""
    doubt = float(cuts.max(initial=0))
    confidence = clause.confidence * (1 - doubt) if doubt > _DOUBTFUL_CUT else clause.confidence
    return clause.model_copy(update={"confidence": round(confidence, 4)})


def _are_two(clause: Callable[[int, int], Clause], start: int, at: int, end: int) -> bool:
    """Whether the sides of a semicolon are each a clear task, where together they are none."""
    if clause(start, end).confidence > _SURE_ALONE:
        return False
    return all(
        one.confidence > _SURE_ALONE and one.slots for one in (clause(start, at), clause(at, end))
    )


def _is_fragment(clause: Clause) -> bool:
    """Whether a part of a message is too little to be a task of its own."""
    traits = vocabulary().traits(clause.skill)
    if traits.channel or clause.skill == acts.TELL:
        addressed = clause.has("to", "address")
        return not (addressed and clause.without("to", "address", "cc", "bcc", "after").slots)
    bare = not clause.slots and (traits.personal or traits.of) and not traits.verb
    return bool(bare) or clause.confidence < _SURE_ALONE


def _may_be_one(first: Clause, second: Clause) -> bool:
    if first.has("if", "none") or second.has("if", "none", "else"):
        return False
    # "…, then text Omar" lacks its words, but has a verb and a recipient of its own.
    unfinished = second.confidence > 0.9 and second.has("to") and not _is_fragment(first)
    before, after = (vocabulary().traits(one.skill) for one in (first, second))
    attaches = before.carries_files and after.verb == "search"
    return (attaches or _is_fragment(first) or _is_fragment(second)) and not unfinished


def _accounts_for(whole: Clause, first: Clause, second: Clause) -> bool:
    """Whether reading two parts as one loses nothing that either of them said."""

    def is_kept(part: Clause) -> bool:
        inside = [slot for slot in whole.slots if part.start <= slot.start < part.end]
        kept = all(any(map(slot.overlaps, inside)) for slot in part.slots)
        return kept and (bool(inside) or part.skill == whole.skill)

    same = whole.skill in (first.skill, second.skill) and not acts.is_chat(whole.skill)
    return same and whole.confidence > 0.5 and is_kept(first) and is_kept(second)


def _bound(spans: list[Span], entities: Sequence[Entity]) -> NDArray[np.bool_]:
    """Units that belong with the one before: inside a quotation, an address or a code."""
    starts = np.array([start for start, _ in spans])
    bound = np.zeros(len(spans), dtype=np.bool_)
    for entity in entities:
        if entity.kind not in ("person", "folder", "time"):
            bound[np.flatnonzero((starts >= entity.start) & (starts < entity.end))[1:]] = True
    return bound


def _cuts(chances: Vectors) -> list[int]:
    """Where tasks start. Neighbours share the chance of one cut whose exact place is unsure."""
    cuts = [0]
    for at in range(2, len(chances) - 1):
        near = chances[max(at - 2, 1) : at + 3]
        if chances[at] == near.max() and near.sum() > 0.5 and at > cuts[-1] + 1:
            cuts.append(at)
    return cuts
