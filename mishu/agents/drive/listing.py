"""The skills that list and count files."""

from typing import Annotated

from mishu.agents.drive.catalog import Document
from mishu.agents.drive.catalog_items import HEAD
from mishu.agents.drive.connector import Drives
from mishu.agents.drive.items import folder_item, found_item, sized
from mishu.agents.drive.matches import left_out
from mishu.agents.drive.names import is_system
from mishu.agents.drive.query import MOST_FILES, Searcher, with_order
from mishu.skills.echo import heading
from mishu.skills.outcomes import Done, Item, Outcome
from mishu.skills.picking import (
    in_focus,
)
from mishu.skills.selectors import Selector
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Place, Selected
from mishu.text.description import Subject, describe


class Search(Args, frozen=True):
    which: Annotated[Selector, Selected("file")] = Selector(resource="file")


class Show(Args, frozen=True):
    folder: Annotated[list[Item], Place("folder", "folder")] = []


class Listing:
    def __init__(self, drives: Drives, searcher: Searcher) -> None:
        self._drives, self._searcher = drives, searcher

    async def search(self, context: Context, args: Search) -> Outcome:
        say, (selector, among) = context.say, in_focus(context, with_order(context, args.which))
        found = await self._searcher.select(context, selector, among)
        only_best = selector.order or len(found.best) == 1
        documents = (found.best if only_best else found.documents) or found.likely
        documents = documents[: selector.limit if selector.order else None]
        count = say("drive.count", count=len(documents) if found.documents else 0)
        lines = [heading(say, args.which, count)]
        if not found.documents:
            lines.append(say("drive.none_but_near" if found.near else "drive.none"))
        lines += [say("skills.none_spared", words=words) for words in found.unspared]
        lines += left_out(context, found)
        shown = (documents or found.near)[:MOST_FILES]
        footer = say.quote(_shown_of(context, selector, shown[0]), 160) if len(shown) == 1 else ""
        items = [found_item(context, self._drives, document.entry) for document in shown]
        if selector.order in ("largest", "smallest") or selector.values("size"):
            items = [sized(item) for item in items]
        is_whole = found.complete and not found.unread.waiting
        is_certain = is_whole and (found.documents or not documents)
        return Done(
            text="\n".join(lines),
            items=items,
            listed=True,
            footer=say("skills.list_cut", most=MOST_FILES) if documents[MOST_FILES:] else footer,
            amount=len(documents) if is_certain else None,
            selector=selector,
            found=bool(documents),
        )

    async def show(self, context: Context, args: Show) -> Outcome:
        folder = next(iter(args.folder), folder_item(""))
        children = await self._drives.of(context.user).children(folder.key)
        visible = [entry for entry in children if not is_system(entry.name)]
        visible.sort(key=lambda entry: not entry.is_folder)
        phrase = "drive.holds" if visible else "drive.empty"
        return Done(
            text=context.say(phrase, folder=folder.label, count=len(visible)),
            items=[found_item(context, self._drives, entry) for entry in visible[:MOST_FILES]],
            listed=True,
            footer=context.say("skills.list_cut", most=MOST_FILES) if visible[MOST_FILES:] else "",
            amount=len(visible),
            selector=Selector(resource="file").having("folder", folder.key or "/"),
            mentions=[folder],
        )


def _shown_of(context: Context, selector: Selector, document: Document) -> str:
    """Its start if it was found by its name, and else the line that it was found by."""
    words = "，".join(selector.values("file", "detail"))
    wanted, entry = describe(words, context.lexicon, context.now), document.entry
    if wanted.fit(Subject.of(entry.name, entry.folder, document.text[:160], entry.modified)).full:
        return document.text
    return wanted.excerpt("\n".join([document.text[:HEAD], *document.passages]), 160)
