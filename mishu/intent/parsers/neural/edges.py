"""Where slots start and end."""

import re
from collections.abc import Sequence
from itertools import pairwise

from mishu.intent.clause import Clause, Slot
from mishu.intent.entities import Entity
from mishu.skills.vocabulary import vocabulary
from mishu.text.amounts import comparison
from mishu.text.folding import HAN, fold
from mishu.text.lexicon import Lexicon
from mishu.text.times import UNCHANGED, starts_too_early

#: The kinds of slot that are never two in a row with nothing between them.
_UNBROKEN = ("dictated", "free", "time", "place")
#: The kind of slot whose edges should be those of an entity of each kind.
_HOLDS = {"time": "time", "person": "person", "folder": "place"}
_TO_A_STOP = re.compile(rf"[{HAN}]{{1,2}}(?![{HAN}])")
_NEAR = 40  # characters


def with_whole_edges(
    clause: Clause, text: str, entities: Sequence[Entity], lexicon: Lexicon
) -> Clause:
    entities = [one for one in entities if not _is_two_times(one, clause.slots)]
    slots = _joined([_snapped(slot, text, entities) for slot in clause.slots], text, lexicon)
    ends = [clause.start, *(slot.end for slot in slots)]
    starts = [*(slot.start for slot in slots), clause.end]
    whole = [
        _whole_amount(_whole_age(slot, text, ends[at], starts[at + 1]), text, starts[at + 1])
        for at, slot in enumerate(slots)
    ]
    return clause.model_copy(update={"slots": whole})


def _is_two_times(entity: Entity, slots: Sequence[Slot]) -> bool:
    """In "move it from Tuesday to Thursday", what reads as one period is an old time and a new."""
    inside = {one.name for one in slots if entity.start < one.end and one.start < entity.end}
    times = [name for name in inside if "time" in vocabulary().slot(name).explains]
    lengths = [name for name in inside if vocabulary().slot(name).kind == "words"]
    return entity.kind == "time" and len({*times, *lengths}) > 1


def _spanning(slot: Slot, text: str, start: int, end: int) -> Slot:
    return slot.model_copy(update={"start": start, "end": end, "text": text[start:end]})


def _snapped(slot: Slot, text: str, entities: Sequence[Entity]) -> Slot:
    is_a_time = vocabulary().slot(slot.name).kind == "time" and len(slot.text) > 1
    if is_a_time and starts_too_early(text, slot.start):
        slot = _spanning(slot, text, slot.start + 1, slot.end)
    for entity in entities:
        if entity.kind == "quote" and slot.start <= entity.start and entity.end <= slot.end:
            beyond = text[slot.start : entity.start] + text[entity.end : slot.end]
            is_name = not vocabulary().slot(slot.name).sentence and slot.start == entity.start
            if not beyond or (is_name and not any(map(str.isalnum, beyond))):
                quoted = _spanning(slot, text, entity.start, entity.end)
                return quoted.model_copy(update={"confidence": 1.0})
        overlaps = entity.start < slot.end and slot.start < entity.end
        if overlaps and vocabulary().slot(slot.name).kind == _HOLDS.get(entity.kind):
            slot = _spanning(slot, text, min(slot.start, entity.start), max(slot.end, entity.end))
    return slot


def _joined(slots: list[Slot], text: str, lexicon: Lexicon) -> list[Slot]:
    joined = slots[:1]
    for before, slot in pairwise(slots):
        gap = text[before.end : slot.start].strip(" ")
        kind = vocabulary().slot(slot.name).kind
        whose = kind == "person" and (
            (lexicon.mentions("of", gap) and len(gap) < 3)
            or (not gap and lexicon.is_pronoun(before.text))
        )
        touching = whose or (kind in _UNBROKEN and not gap) or slot.start < before.end
        if (before.name, before.negated) == (slot.name, slot.negated) and touching:
            surest = slot if slot.confidence > joined[-1].confidence and whose else joined[-1]
            joined[-1] = _spanning(surest, text, joined[-1].start, slot.end)
        else:
            joined.append(slot)
    return joined


def _whole_age(slot: Slot, text: str, low: int, high: int) -> Slot:
    """A time takes in the "not changed" beside it, which says which side of it is meant."""
    if slot.name != "time":
        return slot
    low, high = max(low, slot.start - _NEAR), min(high, slot.end + _NEAR)
    for found in UNCHANGED.finditer(fold(text[low:high])):
        start, end = low + found.start(), low + found.end()
        if not (text[end : slot.start] + text[slot.end : start]).strip():
            slot = _spanning(slot, text, min(start, slot.start), max(end, slot.end))
            return slot.model_copy(update={"negated": False})
    return slot


def _whole_amount(slot: Slot, text: str, high: int) -> Slot:
    """A filter takes in the number that ends its comparison: 附件不止一个."""
    declared, rest = vocabulary().slot(slot.name), _TO_A_STOP.match(text, slot.end, high)
    if not (declared.kind == "cue" and declared.echo and rest) or comparison(slot.text):
        return slot
    whole = _spanning(slot, text, slot.start, rest.end())
    return (
        whole if comparison(whole.text) and comparison(whole.text) != comparison(rest[0]) else slot
    )
