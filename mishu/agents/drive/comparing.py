"""The skill that tells what changed between two versions of a document."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated

from pydantic.json_schema import SkipJsonSchema

from mishu.agents.drive.items import entry_item
from mishu.agents.drive.opening import Opening, Paper
from mishu.agents.drive.query import Searcher
from mishu.agents.drive.versions import family, in_order
from mishu.documents import can_read, needs_ocr
from mishu.skills import paging
from mishu.skills.outcomes import Ambiguous, Call, Done, Failed, Item, Missing, Outcome
from mishu.skills.picking import MOST_CHOICES
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, Parts
from mishu.skills.wording import Wording, shorten
from mishu.text.differences import MOST_LINES, Change, TooLong, differences

_LONGEST = 280  # characters quoted of one sentence or row


class Compare(Args, frozen=True):
    files: Annotated[list[Item], Parts("mail", beside=Items("file", "read"))] = []
    chosen: SkipJsonSchema[list[Item]] = []  # one that is settled, while the other is asked for
    start: SkipJsonSchema[int] = 0  # how many changes have been shown


class Comparing:
    def __init__(self, opening: Opening, searcher: Searcher) -> None:
        self._opening, self._searcher = opening, searcher

    async def compare(self, context: Context, args: Compare) -> Outcome:
        say = context.say
        items = list({one.key: one for one in (*args.chosen, *args.files)}.values())
        if not isinstance(versions := await self._versions(context, items), list):
            return versions
        pair = versions[-2:]
        old, new = await self._opening.papers(context, pair)
        if unread := [one for one in (old, new) if one.problem or not one.text]:
            why = unread[0].problem or say("drive.no_text", name=unread[0].label)
            return Failed(text=say("drive.no_comparison", why=why), declined=True)
        is_wrapped = any(needs_ocr(one.name) or _is_a_pdf(one) for one in (old, new))
        try:
            changes = await asyncio.to_thread(differences, old.text, new.text, unwrap=is_wrapped)
        except TooLong:
            return Failed(text=say("drive.too_long_to_compare", most=MOST_LINES), declined=True)
        names = {"old": shorten(old.label, 120), "new": shorten(new.label, 120)}
        lines = [say("drive.changes" if changes else "drive.same", count=len(changes), **names)]
        told = ["\n".join(_told(say, at, one)) for at, one in enumerate(changes, 1)]
        shown = paging.page(told[args.start :]) or told[args.start :][:1]
        lines += shown
        rest = None
        if left := len(told[args.start + len(shown) :]):
            lines.append(say("drive.more_changes", count=left))
            more = Compare(files=pair, start=args.start + len(shown))
            rest = Call(skill="drive.compare", args=more.model_dump(mode="json"))
        if earlier := versions[:-2]:
            others = say.listed((shorten(one.name, 50) for one in reversed(earlier)), 3)
            lines.append(say("drive.other_versions", names=others))
        text = "\n".join(lines)
        result = Item(kind="text", key="changes", label=text)
        return Done(text=text, items=[result], mentions=pair, rest=rest)

    async def _versions(self, context: Context, items: list[Item]) -> list[Item] | Outcome:
        """At least two, the oldest first. The last two are those to compare."""
        say = context.say
        items = [one for one in items if one.kind not in ("mail", "folder")]
        items = [one for one in items if can_read(one.name)] or items
        if not items:
            return Missing(text=say("drive.which_two"), topic="file", argument="files")
        if len(items) == 1:
            return await self._with_its_others(context, items[0])
        if len(items) == 2:
            return in_order(items)
        families = defaultdict(list)
        for item in items:
            families[family(item)].append(item)
        if len(several := [one for one in families.values() if one[1:]]) == 1:
            return in_order(several[0])
        candidates = items[:MOST_CHOICES]
        return Ambiguous(text=say("drive.which_two"), candidates=candidates, argument="files")

    async def _with_its_others(self, context: Context, item: Item) -> list[Item] | Outcome:
        """It is compared with the version before it, or if it is the first, with the last."""
        entries, name = await self._searcher.entries(context), family(item)

        def alike() -> list[Item]:
            files = (entry_item(one) for one in entries if not one.is_folder and can_read(one.name))
            return [one for one in files if one.key != item.key and family(one) == name]

        others = await asyncio.to_thread(alike) if name else []
        folder = item.key.rpartition("/")[0]
        others = [one for one in others if one.key.rpartition("/")[0] == folder] or others
        if not others:
            text = context.say("drive.compare_with", name=item.label)
            keep = {"chosen": [item.model_dump(mode="json")]}
            return Missing(text=text, topic="file", argument="files", keep=keep)
        ordered = in_order([*others, item])
        at = ordered.index(item)
        return ordered[: at + 1] if at else [item, ordered[-1]]


def _is_a_pdf(paper: Paper) -> bool:
    return paper.name.lower().endswith((".pdf", ".ofd"))


def _told(say: Wording, number: int, change: Change) -> Iterator[str]:
    place = f" {shorten(change.place, 60)}" if change.place else ""
    yield f"{number}. " + say(f"drive.change_{change.kind}", place=place)
    for heading, old, new in change.cells[:8]:
        old, new = (shorten(one, 60) or say("skills.rows_blank") for one in (old, new))
        yield f"> {shorten(heading, 30)} {old} → {new}".replace(">  ", "> ")
    if change.cells[8:]:
        yield say("drive.more_cells", count=len(change.cells[8:]))
    for side, text in () if change.cells else (("old", change.old), ("new", change.new)):
        lead = say(f"drive.side_{side}") if change.kind == "changed" else ""
        if text:
            yield f"> {lead}{shorten(text, _LONGEST)}"
