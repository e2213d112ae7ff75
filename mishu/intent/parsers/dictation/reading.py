"""Read a message with each stretch of dictation as one slot."""

from pydantic import BaseModel

from mishu.intent.clause import Clause
from mishu.intent.parsers.dictation.ending import Endings
from mishu.intent.parsers.dictation.message import REACH, Message, Read, Stretch, is_words
from mishu.intent.parsers.dictation.opening import ANSWER, Opening, Openings
from mishu.intent.parsers.dictation.tails import For
from mishu.intent.parsers.dictation.words import pattern
from mishu.skills import acts

_MOST = 8  # stretches in one message


class UnclearEnd(BaseModel, frozen=True):
    """Words that were kept in the dictation, and may have been meant for Mishu."""

    words: str
    otherwise: list[Clause]  # the message, if they were


def read_around_dictation(
    text: str, context: str, read: Read
) -> tuple[list[Clause], UnclearEnd | None]:
    message = Message(text, context, read)
    stretches, doubtful = _stretches(message, obeys=False)
    if not (clauses := _clauses(message, stretches)):
        return message.read([]), None
    if not doubtful:
        return clauses, None
    otherwise = _clauses(message, _stretches(message, obeys=True)[0])
    return clauses, UnclearEnd(words=doubtful, otherwise=otherwise)


def _stretches(message: Message, *, obeys: bool) -> tuple[list[Stretch], str]:
    """And the first words in doubt. Those end a stretch if Mishu `obeys` them."""
    found: list[Stretch] = []
    at, doubtful = 0, ""
    while len(found) < _MOST and any(map(str.isalnum, message.text[at:])):
        openings = Openings(message, tuple(found), at)
        if not (opening := openings.first()):
            break
        if opening.is_doubtful:
            whole = Stretch(0, len(message.text), opening.slot)
            return ([], "") if obeys else ([whole], message.text)
        if opening.closed_at:
            stretch = _quoted(message, opening, openings.seen)
        else:
            doubts, endings = [], Endings(message, tuple(found), opening, openings.seen)
            for stretch, verdict in endings.candidates():
                if verdict == For.MISHU or obeys:
                    break
                doubts.append(stretch.end)
            if doubts and not doubtful:
                doubtful = message.text[doubts[0] : stretch.end].strip(" \n,，;；")
        found.append(stretch)
        at = stretch.end + stretch.quoted
    return found, doubtful


def _quoted(message: Message, opening: Opening, seen: list[Clause]) -> Stretch:
    assert opening.closed_at
    span = opening.start, opening.closed_at
    is_seen = any((s.start, s.end) == span and is_words(s) for one in seen for s in one.slots)
    is_seen = is_seen and len(message.text) <= REACH
    return Stretch(*span, opening.slot, hidden=not is_seen, quoted=True)


def _clauses(message: Message, stretches: list[Stretch]) -> list[Clause]:
    clauses = [_unstitched(one, stretches) for one in message.read(stretches)]
    if message.context != ANSWER or not (stretches and clauses):
        return clauses
    first = clauses[0]
    if [one.start for one in first.slots[:1]] != [stretches[0].start]:
        return clauses
    return [first.but(skill=acts.AMEND, confidence=1.0, rivals=[]), *clauses[1:]]


def _unstitched(clause: Clause, stretches: list[Stretch]) -> Clause:
    """Where no opening was found, scraps of a body still take in the words between them."""
    starts, slots = {one.start for one in stretches}, clause.slots[:1]
    for slot in clause.slots[1:]:
        last = slots[-1]
        gap = clause.between(last, slot)
        are_scraps = last.name == slot.name == "body" and not starts & {last.start, slot.start}
        if are_scraps and slot.end > slot.start and not pattern("quote").search(gap):
            text = clause.text[last.start - clause.start : slot.end - clause.start]
            slots[-1] = last.model_copy(update={"end": slot.end, "text": text})
        else:
            slots.append(slot)
    return clause.but(slots=slots)
