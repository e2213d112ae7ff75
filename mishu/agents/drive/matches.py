"""The files that a search came to."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_

from mishu.agents.drive.catalog import Document
from mishu.agents.drive.items import entry_item
from mishu.memory.index import Unread
from mishu.skills.picking import (
    spared,
)
from mishu.skills.selectors import Order
from mishu.skills.skill import Context
from mishu.skills.unread import not_searched


@dataclass(frozen=True)
class Matches:
    documents: list[Document] = field(default_factory=list)  # all that fit, best first
    best: list[Document] = field(default_factory=list)
    likely: list[Document] = field(default_factory=list)  # with none that fits, a clear favourite
    near: list[Document] = field(default_factory=list)
    complete: bool = True
    unread: Unread = field(default_factory=Unread)
    unspared: list[str] = field(default_factory=list)  # exceptions that fit none of them


def left_out(context: Context, found: Matches) -> list[str]:
    """A line for each reason why there may be more."""
    partial = [] if found.complete else [context.say("skills.partial")]
    return partial + not_searched(context.say, "drive", found.unread)


def united(parts: list[Matches]) -> Matches:
    def merged(groups: Iterable[list[Document]]) -> list[Document]:
        return list({one.entry.path: one for group in groups for one in group}.values())

    if len(parts) == 1:
        return parts[0]
    return Matches(
        documents=merged(part.documents for part in parts),
        best=merged(part.best for part in parts),
        near=merged(part.near for part in parts),
        complete=all(part.complete for part in parts),
        unread=reduce(or_, (part.unread for part in parts)),
    )


def less_spared(context: Context, found: Matches, phrases: list[str]) -> Matches:
    if not (phrases and (documents := found.best or found.likely)):
        return found
    kept = {
        phrase: {
            item.key
            for some in (documents, found.documents)
            for item in spared(context, [entry_item(one.entry) for one in some], phrase)
        }
        for phrase in phrases
    }
    gone = set().union(*kept.values())
    everything, best, likely = (
        [one for one in some if one.entry.path not in gone]
        for some in (found.documents, found.best, found.likely)
    )
    unspared = [phrase for phrase, keys in kept.items() if not keys]
    return replace(found, documents=everything, best=best, likely=likely, unspared=unspared)


def in_order(documents: list[Document], order: Order | None) -> list[Document]:
    def measure(one: Document) -> tuple[float, str]:
        at = one.entry.modified.timestamp() if one.entry.modified else 0
        return one.entry.size if order in ("largest", "smallest") else at, one.entry.path

    return (
        sorted(documents, key=measure, reverse=order in ("latest", "largest"))
        if order
        else documents
    )
