"""A request about an item that is there already: what names it, and what is to change."""

import re

from mishu.intent.clause import Clause, Slot
from mishu.intent.coverage import small_words
from mishu.intent.selecting import selecting
from mishu.skills.vocabulary import Resource, vocabulary
from mishu.text.folding import fold

_START = "start"
_PLAIN = 0.9  # the confidence of a request that has such words
_ODDS = 0.5  # of a new item, against a change that the words say and the parser did not see


def with_old_time(clause: Clause) -> Clause:
    """A time ahead of the item, with another change after it, is not the item's new time.

    In 周三的晚宴改到望江厅 it names the item. In 我周二有事，面谈推迟半小时 it is a remark.
    """
    kind = vocabulary().traits(clause.skill).of
    declared = vocabulary().resources.get(kind)
    if not declared or clause.skill != declared.change:
        return clause
    naming = [slot for slot in clause.slots if slot.name in selecting(kind)]
    for slot in (one for one in clause.slots if one.name == _START):
        after = next((one for one in naming if one.start >= slot.end), None)
        is_first = not any(
            one.name == declared.named_by and one.end <= slot.start for one in naming
        )
        changes = [one for one in _changes(clause, kind) if one.start >= slot.end]
        if not (is_first and changes) or _is_a_target(clause, slot):
            continue
        if after and not small_words("stop").search(fold(clause.between(slot, after))):
            when = slot.called(declared.borrows[_START])
            clause = clause.but(slots=[when if one == slot else one for one in clause.slots])
        elif after and not any(one.name == _START for one in changes):
            others = [one for one in clause.slots if one != slot]
            clause = clause.but(
                slots=others, unfamiliar=[*clause.unfamiliar, (slot.start, slot.end)]
            )
    return clause


def _changes(clause: Clause, kind: str) -> list[Slot]:
    others = clause.without(*selecting(kind), "unmet").slots
    return [slot for slot in others if vocabulary().slot(slot.name).kind != "cue"]


def _is_a_target(clause: Clause, slot: Slot) -> bool:
    return bool(small_words("becoming").search(fold(clause.text[: slot.start - clause.start])))


def as_told(clause: Clause) -> Clause:
    """The skill that adds an item reads 按她通知上的时间 itself, so none of that is left over."""
    patterns = (one.as_told for one in vocabulary().resources.values() if one.add == clause.skill)
    found = next((re.search(one, fold(clause.text), re.ASCII) for one in patterns), None)
    if not found:
        return clause
    start, end = (clause.start + at for at in found.span())
    slots = [s for s in clause.slots if s.name != "unmet" or s.start < start or s.end > end]
    others = [span for span in clause.unfamiliar if span[1] <= start or end <= span[0]]
    return clause.but(slots=slots, unfamiliar=others, confidence=max(clause.confidence, _PLAIN))


def change_first(readings: list[Clause]) -> list[Clause]:
    """Between adding an item and changing the one of that name, it is a change if that exists.

    So the change comes first, with the odds of both, and gives way if it finds nothing. That
    does not hold for a new time: a second meeting may well have the name of the first.
    """
    resources = vocabulary().resources.items()
    kind = next((k for k, r in resources if r.add and readings[0].skill in (r.add, r.change)), "")
    if not kind:
        return readings
    declared = vocabulary().resources[kind]
    add = next((one for one in readings if one.skill == declared.add), None)
    change = next((one for one in readings if one.skill == declared.change), None)
    if not add:
        return readings
    others = [one for one in readings if one is not add and one is not change]
    odds = add.confidence + (change.confidence if change else 0)
    if not change and (change := _as_a_change(add, declared)):
        add = add.but(confidence=add.confidence * _ODDS)
    if not (change and change.has(declared.named_by) and _changes(change, kind)):
        return readings
    return readings if change.has(_START) else [change.but(confidence=min(odds, 1)), add, *others]


def _as_a_change(add: Clause, declared: Resource) -> Clause | None:
    if not re.search(declared.changed_by, fold(add.text_outside()), re.ASCII):
        return None
    reason = f"the same words as {add.skill}, said of one that exists"
    change = add.renamed(declared.as_change).but(skill=declared.change, rivals=[], reason=reason)
    return with_old_time(change)
