"""Words for a whole group of items, such as a mail's thread, which the tagger has no label for.

The tagger reads the message with the plain word for the items in their place.
"""

import re

from mishu.intent.clause import Clause, Slot
from mishu.intent.entities import Entity
from mishu.intent.parsers.phrases import Tag
from mishu.skills.vocabulary import Group, Resource, vocabulary
from mishu.text.folding import fold, has_han


def read_group(text: str, entities: list[Entity], tag: Tag) -> list[Clause]:
    """Nothing unless the message asks to see or to sum up such a group, and no more."""
    for resource in vocabulary().resources.values():
        if resource.group and (found := re.search(resource.group.named, fold(text), re.ASCII)):
            start, end = found.span()
            slot = Slot(name=resource.group.slot, text=text[start:end], start=start, end=end)
            stand_in = resource.group.stand_ins["zh" if has_han(slot.text) else "en"]
            others = [one for one in entities if one.end <= start or end <= one.start]
            clauses = tag(text[:start] + stand_in.rjust(end - start) + text[end:], others)
            if len(clauses) == 1 and (clause := _about(clauses[0], resource, resource.group, slot)):
                return [clause]
    return []


def _about(clause: Clause, resource: Resource, group: Group, slot: Slot) -> Clause | None:
    traits = vocabulary().traits(clause.skill)
    is_shown = traits.verb == "search" and re.search(group.shown, fold(clause.text), re.ASCII)
    if vocabulary().resources.get(traits.of) is not resource or any(
        map(slot.overlaps, clause.slots)
    ):
        return None
    if not (traits.verb == "read" or is_shown):
        return None
    return clause.but(
        skill=resource.read if is_shown else clause.skill,
        slots=sorted([*clause.without(*group.ignores).slots, slot], key=lambda one: one.start),
        rivals=[],
    )
