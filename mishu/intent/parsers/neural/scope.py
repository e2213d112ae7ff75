"""Settle a close call between a request and no request, by whether it touches the user's office.

The corpus is mostly requests, so the network leans to reading any question as one.
"""

import re
from collections.abc import Sequence

from mishu.intent.clause import Clause
from mishu.intent.entities import Entity, Evidence
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.text.description import describe
from mishu.text.folding import fold, terms
from mishu.text.lexicon import Lexicon, tokens

_ODDS = 12  # for "no request", when nothing in the words is of the office
_LOOK_ODDS = 5  # for a look in the mailbox, when they are


def weigh_scope(
    clause: Clause, entities: Sequence[Entity], evidence: Evidence, lexicon: Lexicon
) -> Clause:
    if clause.skill in (acts.OTHER, acts.HELP):
        mail = next(one for one in vocabulary().resources.values() if one.party)
        looks = [mail.search, mail.read] if _has_office_words(clause, lexicon) else []
        return _favour(clause, [*looks, *_own_looks(clause)], _LOOK_ODDS, "a look costs nothing")
    if clause.skill == acts.HOLD:  # to answer a question does nothing that was forbidden
        asking = [
            r.skill
            for r in clause.rivals
            if r.has("question") and vocabulary().traits(r.skill).answering
        ]
        return _favour(clause, asking, _LOOK_ODDS, "a look costs nothing")
    if acts.is_talk(clause.skill):
        return clause
    clause = _with_nothing_to_edit(clause)
    if clause.skill in _own_looks(clause):
        return clause
    other = _favour(clause, (acts.OTHER,), _ODDS, "it names nothing of the user's")
    return clause if other is clause or _is_own(clause, entities, evidence, lexicon) else other


def _with_nothing_to_edit(clause: Clause) -> Clause:
    """With no task open, an edit in the same slots asks for the same thing."""
    said = [slot.text for slot in clause.slots]
    edits = (one for one in clause.rivals if one.skill == acts.AMEND and one.slots)
    same = [one.confidence for one in edits if [slot.text for slot in one.slots] == said]
    return clause.but(confidence=min(clause.confidence + sum(same), 1))


def _own_looks(clause: Clause) -> list[str]:
    """The searches that answer a question about the user, as "what do I have on Friday" is."""
    resources, text = vocabulary().resources.values(), fold(clause.text)
    return [one.search for one in resources if one.asked_by and re.search(one.asked_by, text)]


def _has_office_words(clause: Clause, lexicon: Lexicon) -> bool:
    words = vocabulary()
    lists = [one.words for one in words.resources.values()] + [
        one.channel for one in words.skills.values()
    ]
    return any(lexicon.mentions(name, clause.text) for name in {*lists, "office_words"} - {""})


def _is_own(
    clause: Clause, entities: Sequence[Entity], evidence: Evidence, lexicon: Lexicon
) -> bool:
    things = " ".join(
        clause.all(
            *(n for one in vocabulary().resources.values() for n in (one.named_by, one.part))
        )
    )
    return (
        clause.has("ref", "ordinal")
        or any(entity.kind not in ("time", "quote") for entity in entities)
        or _has_office_words(clause, lexicon)
        or any(one.is_called(lexicon, clause.text) for one in vocabulary().resources.values())
        or any(lexicon.concept(word) for word, _ in lexicon.segment(tokens(things)))
        or not evidence.file_terms.isdisjoint(terms(things))
        or bool(describe(things, lexicon).types)
    )


def _favour(clause: Clause, skills: Sequence[str], odds: float, reason: str) -> Clause:
    """The first rival of those skills, if those odds put it ahead."""
    rival = next((one for one in clause.rivals if one.skill in skills), None)
    if not rival or rival.confidence * odds <= clause.confidence:
        return clause
    total = 1 + rival.confidence * (odds - 1)
    others = [
        one.model_copy(update={"confidence": round(one.confidence / total, 4), "rivals": []})
        for one in (clause, *clause.rivals)
        if one is not rival
    ]
    confidence = round(rival.confidence * odds / total, 4)
    return rival.model_copy(update={"confidence": confidence, "rivals": others, "reason": reason})
