"""Check the filters that the tagger marked against their own words."""

import re
from collections.abc import Sequence

from mishu.intent.clause import Clause, Slot
from mishu.intent.entities import Entity
from mishu.skills.selectors import ORDERS
from mishu.skills.vocabulary import vocabulary
from mishu.text.folding import fold

_SURE = 0.7


def with_checked_filters(clause: Clause, entities: Sequence[Entity]) -> Clause:
    clause = clause.but(slots=[_right_way_round(s) for s in clause.slots if not _is_a_scrap(s)])
    return _with_the_sender_asked_about(_with_sure_filters(clause), entities)


def _is_a_scrap(slot: Slot) -> bool:
    """The 一 of 一起 asks for no separate sends. Coverage still asks about a word that does."""
    separates = "separately" in vocabulary().slot(slot.name).explains
    return separates and len(slot.text) == 1 and slot.confidence < _SURE


def _right_way_round(slot: Slot) -> Slot:
    """Opposites stand in the same places, so only their own words tell "older" from "newer"."""
    own, text = vocabulary().slot(slot.name), fold(slot.text)
    if not own.worded or slot.negated:
        return slot
    says, denies = (re.search(one.worded, text) for one in (own, vocabulary().slot(own.opposite)))
    if bool(says) == bool(denies):
        return slot
    return slot.model_copy(update={"name": slot.name if says else own.opposite, "confidence": 1.0})


def _with_sure_filters(clause: Clause) -> Clause:
    """Add a filter that its words leave no doubt of. Drop an unsure one that another denies."""
    words = vocabulary()
    if not (declared := words.resources.get(words.traits(clause.skill).of)):
        return clause
    for name in declared.fields:
        pattern = words.slot(name).shown_by
        if pattern and not (clause.has(name, declared.part) or words.traits(clause.skill).medium):
            found = re.search(pattern, fold(clause.text_outside()))
            clause = clause.implying(name, found[0]) if found else clause

    def is_denied(slot: Slot) -> bool:
        alike = (words.slot(slot.name).opposite, slot.negated)
        others = (one for one in clause.slots if (one.name, one.negated) == alike)
        return slot.confidence < _SURE and any(one.confidence > slot.confidence for one in others)

    return clause.but(slots=[slot for slot in clause.slots if not is_denied(slot)])


def _with_the_sender_asked_about(clause: Clause, entities: Sequence[Entity]) -> Clause:
    """In "what does Omar offer in his last mail", the last of all mail is not what is meant."""
    words = vocabulary()
    declared = words.resources.get(words.traits(clause.skill).of)
    if not (declared and declared.party) or clause.has(*declared.fields, "ref", "ordinal"):
        return clause
    people = [
        clause.text[one.start - clause.start : one.end - clause.start]
        for slot in clause.slots
        for one in entities
        if slot.name == "question" and one.kind == "person" and slot.start <= one.start < slot.end
    ]
    is_one = len(people) == 1 and clause.has(*ORDERS)
    return clause.implying(declared.party, people[0]) if is_one else clause
