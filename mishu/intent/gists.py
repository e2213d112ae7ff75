"""A clause's gist, with the words around it."""

import re

from mishu.intent.clause import Clause
from mishu.skills.routine.asking import SLOT, Gist


def gist_of(clause: Clause) -> Gist | None:
    """The parser may mark 道歉 alone in 道歉，别提日志的事, and the rest still matters."""
    slots = [slot for slot in clause.slots if slot.name == "gist"]
    if not slots:
        return None
    text, start = clause.blanking_slots(clause.text), slots[0].start - clause.start
    before, after = (re.sub(f"{SLOT}+", SLOT, side) for side in (text[:start], text[start:]))
    return Gist(
        words=" ".join(slot.text for slot in slots),
        before=before,
        after=after.removeprefix(SLOT) if _is_apart(clause, slots[0].end) else after,
        dictated=clause.has("body"),
    )


def _is_apart(clause: Clause, end: int) -> bool:
    return not any(slot.start == end for slot in clause.slots)
