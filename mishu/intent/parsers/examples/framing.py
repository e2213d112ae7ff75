"""Matches as clauses."""

from mishu.extensions.arguments import WORDS, slot_of
from mishu.intent.clause import Clause, Slot
from mishu.intent.parsers.examples.choosing import Match
from mishu.intent.parsers.examples.learning import Span
from mishu.skills.sources import Said, sources

EXACT, LOOSE = 0.95, 0.8  # only the first is sure enough to interrupt an open question


def slots_of(match: Match) -> list[Slot]:
    said, phrase = sources(match.lesson.skill.args), match.phrase
    return [
        Slot(
            name=source.slots[0],
            text=phrase.text[start:end],
            start=phrase.start + start,
            end=phrase.start + end,
        )
        for (start, end), name in match.filled
        if isinstance(source := said.get(name), Said)
    ]


def clause_of(match: Match, message: str, span: Span, *, may_interrupt: bool) -> Clause:
    skill = match.lesson.skill
    clause = Clause(
        skill=skill.id,
        text=message[span[0] : span[1]],
        start=span[0],
        slots=slots_of(match),
        confidence=EXACT if match.exact and may_interrupt else LOOSE,
        reason="worded as one of its examples" if match.exact else "like its examples",
    )
    if WORDS in skill.args.model_fields:
        return clause.implying(slot_of(WORDS), clause.text.strip(" ,，;；"))
    return clause


def moved(clause: Clause, by: int) -> Clause:
    slots = [s.model_copy(update={"start": s.start + by, "end": s.end + by}) for s in clause.slots]
    rivals = [moved(rival, by) for rival in clause.rivals]
    asides = clause.asides and [(start + by, end + by) for start, end in clause.asides]
    unfamiliar = [(start + by, end + by) for start, end in clause.unfamiliar]
    return clause.but(
        start=clause.start + by, slots=slots, rivals=rivals, asides=asides, unfamiliar=unfamiliar
    )
