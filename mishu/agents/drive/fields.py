"""What each field of a selector means for one file."""

from collections.abc import Callable

from mishu.agents.drive.catalog import Document, FileFilter
from mishu.agents.drive.items import as_subject
from mishu.agents.drive.model import Entry
from mishu.skills import common_fields
from mishu.skills.picking import (
    has_type,
)
from mishu.skills.selectors import Is, Unclear
from mishu.skills.skill import Context
from mishu.text.description import describe
from mishu.text.folding import fold_name

Holds = Callable[[Document], bool]


def is_called(document: Document, name: str) -> bool:
    return f"/{fold_name(document.entry.path)}".endswith(f"/{fold_name(name).strip(' /')}")


def is_in(entry: Entry, where: FileFilter) -> bool:
    at, since, until = entry.modified, where.since, where.until
    in_time = not (since and until) or bool(at and since <= at < until)
    return not entry.is_folder and in_time and _is_under(entry, [where.under])


def _is_under(entry: Entry, folders: list[str]) -> bool:
    return any(not folder or entry.path.startswith(f"{folder}/") for folder in folders)


def holds_for(context: Context, test: Is, places: dict[str, list[str]]) -> Holds:
    """vocabulary.yaml declares the fields. Raises Unclear."""
    words = " ".join(test.values)
    match test.field:
        case "folder":
            if unknown := [name for name in test.values if not places[name]]:
                raise Unclear(unknown[0])
            return lambda one: any(_is_under(one.entry, places[name]) for name in test.values)
        case "time":
            is_then = common_fields.in_time(context, words)
            return lambda one: is_then(one.entry.modified)
        case "size":
            sizes = common_fields.in_range(words)
            return lambda one: one.entry.size in sizes
    wanted = describe(words, context.lexicon, context.now)
    if not (wanted.needs or wanted.types):
        raise Unclear(words)
    return lambda one: (
        has_type(one.entry.name, wanted) and wanted.fit(as_subject(one, context.lexicon)).full
    )
