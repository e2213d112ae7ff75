"""Sentences that only tell how things stand, such as "the client is waiting", are no tasks."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from mishu.intent.clause import Clause
from mishu.intent.coverage import small_words
from mishu.intent.linking import CONDITION
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon


def apart(
    clauses: Sequence[Clause], is_request: Callable[[Clause], bool], lexicon: Lexicon
) -> tuple[list[Clause], list[str]]:
    """The other clauses, and the words of the background that nothing was taken from."""
    merged = list(clauses)
    for at, (clause, after) in enumerate(pairwise(clauses)):
        if _is_a_statement(clause) and _leads_into(merged[at], after, lexicon):
            merged[at + 1] = _with_background(merged[at], after, lexicon)
            merged[at] = clause.but(skill=acts.SMALLTALK, slots=[], rivals=[])
    idle = [one for one in merged if _asks_nothing(one, is_request) and _is_a_statement(one)]
    rest = [one for one in merged if one not in idle]
    if not any(map(is_request, rest)):
        return list(clauses), []
    return rest, [one.text.strip(" ,，。.;；!！") for one in idle]


def _asks_nothing(clause: Clause, is_request: Callable[[Clause], bool]) -> bool:
    return clause.skill == acts.OTHER or not (acts.is_talk(clause.skill) or is_request(clause))


def _is_a_statement(clause: Clause) -> bool:
    """What may be a request, a condition or a restriction is none."""
    if clause.asides is None or clause.has(*CONDITION, "else", "body", "gist", "unmet", "after"):
        return False
    text = fold(clause.text).strip()
    people = (slot for slot in clause.slots if vocabulary().slot(slot.name).kind == "person")
    subject = next((slot for slot in people if text.startswith(fold(slot.text))), None)
    tells = subject and small_words("telling").match(text, len(subject.text))
    limits = any(small_words(kind).search(text) for kind in ("condition", "ordering"))
    return bool(tells or small_words("stating").search(text)) and not limits


def _leads_into(clause: Clause, after: Clause, lexicon: Lexicon) -> bool:
    """ "Nina needs my passport" is no send of its own when "mail it to her" follows."""
    traits = vocabulary().traits
    sends = all(traits(one.skill).medium for one in (clause, after))
    ways = ("sending", *(traits(one).channel for one in vocabulary().channels))
    if any(lexicon.mentions(name, clause.text_outside()) for name in ways):
        return False
    named = [words for words in after.all("to") if not lexicon.is_pronoun(words)]
    return (
        sends and bool(clause.slots) and (not clause.has("to") or {*named} <= {*clause.all("to")})
    )


def _with_background(background: Clause, task: Clause, lexicon: Lexicon) -> Clause:
    """What the task only points at, the background has named."""
    if background.has("to") and all(map(lexicon.is_pronoun, task.all("to"))):
        task = task.without("to")
    lent = [slot for slot in background.slots if not task.has(slot.name) and slot.name != "ref"]
    if any(vocabulary().slot(slot.name).kind == "free" for slot in lent):
        task = task.without("ref")
    return task.borrowing(lent)
