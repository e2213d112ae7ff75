"""The skills that save, move, copy, rename, delete and share files."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from pathlib import PurePosixPath
from typing import Annotated, Any

from mishu.agents import papers
from mishu.agents.drive.catalog import DriveCatalog, FileFilter
from mishu.agents.drive.connector import Drives
from mishu.agents.drive.connector.base import join
from mishu.agents.drive.items import entry_item, folder_item
from mishu.agents.drive.model import Entry
from mishu.agents.drive.names import renamed, safe
from mishu.agents.drive.undoing import reversal
from mishu.errors import ServiceError
from mishu.skills.outcomes import (
    Call,
    Caution,
    Changed,
    Done,
    Failed,
    Item,
    Missing,
    Outcome,
    Proposal,
)
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, Parts, Place, Said
from mishu.skills.wording import shorten

LINK_LIFETIME = timedelta(days=7)
_MOST_NAMED = 15

#: Does one thing to one item. Gives the item as it is afterwards, and how to take that back.
Act = Callable[[Item], Awaitable[tuple[Item, Call | None]]]


class Chosen(Args, frozen=True):
    files: Annotated[list[Item], Items("file")]


class Relocate(Chosen, frozen=True):
    name: Annotated[str, Said("name")] = ""
    folder: Annotated[list[Item], Place("folder", "dest")] = []


class Save(Relocate, frozen=True):
    files: Annotated[list[Item], Parts("mail")]


class MakeFolder(Args, frozen=True):
    name: Annotated[str, Said("name")] = ""
    folder: Annotated[list[Item], Place("folder", "folder")] = []


class Changing:
    def __init__(self, drives: Drives, catalog: DriveCatalog) -> None:
        self._drives, self._catalog = drives, catalog

    async def save(self, context: Context, args: Save) -> Outcome:
        if stop := _unready(context, "save", args):
            return stop

        async def save(item: Item) -> tuple[Item, Call]:
            content = await context.fetch(context, item)
            saved, undo = await self.store(context, _target(context, item, args, ""), content)
            return saved.model_copy(update={"data": item.data | saved.data}), undo

        done = await _each(context, args.files, save, "drive.saved")
        mails = [
            Item.model_validate(item.data["mail"]) for item in args.files if "mail" in item.data
        ]
        people = [Item.model_validate(mail.data["with"]) for mail in mails if mail.data["with"]]
        return done.model_copy(update={"mentions": [*done.mentions, *mails, *people]})

    async def store(self, context: Context, path: str, content: bytes) -> tuple[Item, Call]:
        """Write a new file, beside any that has its name. Also gives how to take that back."""
        path = await self._free(context, await self._drives.place_for(context.user, path))
        await self._drives.of(context.user).write(path, content)
        await self._catalog.changed(context.user, path)
        undo = await reversal(self._drives.of(context.user), path)
        return entry_item(Entry(path=path, size=len(content), version=undo.args["version"])), undo

    async def move(self, context: Context, args: Relocate) -> Outcome:
        return _unready(context, "move", args) or await self._relocate(context, args, "drive.moved")

    async def rename(self, context: Context, args: Relocate) -> Outcome:
        return _unready(context, "rename", args) or await self._relocate(
            context, args, "drive.renamed"
        )

    async def _relocate(self, context: Context, args: Relocate, phrase: str) -> Outcome:
        drive = self._drives.of(context.user)

        async def place(item: Item) -> str:
            path = _target(context, item, args, _parent(item))
            return await self._drives.as_stored(context.user, path)

        if len(args.files) == 1:
            target = await place(args.files[0])
            if args.files[0].key != target and await drive.stat(target):
                text = context.say("drive.taken", path=target)
                return Missing(text=text, topic="name", argument="name")

        async def move(item: Item) -> tuple[Item, Call | None]:
            path = await place(item)
            if path == item.key:
                return item, None
            await drive.move(item.key, path)
            await self._catalog.changed(context.user, item.key, path)
            undo = await reversal(drive, path, item.key)
            return _at(item, undo), undo

        return await _each(context, args.files, move, phrase)

    async def copy(self, context: Context, args: Relocate) -> Outcome:
        if stop := _unready(context, "copy", args):
            return stop

        async def copy(item: Item) -> tuple[Item, Call]:
            path = await self._free(context, _target(context, item, args, _parent(item)))
            await self._drives.of(context.user).copy(item.key, path)
            await self._catalog.changed(context.user, path)
            undo = await reversal(self._drives.of(context.user), path)
            return _at(item, undo), undo

        return await _each(context, args.files, copy, "drive.copied")

    async def _free(self, context: Context, path: str) -> str:
        """The path, or the first numbered one beside it that is not taken."""
        drive, file = self._drives.of(context.user), PurePosixPath(path)
        for number in range(2, 100):
            path = await self._drives.as_stored(context.user, path)
            if not await drive.stat(path):
                return path
            path = str(file.with_stem(f"{file.stem} ({number})"))
        raise ServiceError("drive", "exists")

    async def make_folder(self, context: Context, args: MakeFolder) -> Outcome:
        steps = [safe(step) for step in args.name.split("/") if step.strip(" .")]
        if not steps:
            return Missing(text=context.say("drive.what_name"), topic="name", argument="name")
        drive = self._drives.of(context.user)
        path = join(args.folder[0].key if args.folder else "", "/".join(steps))
        folder = folder_item(await self._drives.as_stored(context.user, path))
        there = await drive.stat(folder.key)
        undo = []
        if not (there and there.is_folder):
            await drive.make_folder(folder.key)
            await self._catalog.changed(context.user, folder.key)
            undo.append(await reversal(drive, folder.key))
        text = context.say("drive.already_there" if there else "drive.made", path=folder.label)
        return Done(text=text, mentions=[folder], undo=undo)

    async def delete(self, context: Context, args: Chosen) -> Outcome:
        return await self._propose(context, args.files, "delete")

    async def share(self, context: Context, args: Chosen) -> Outcome:
        if not self._drives.of(context.user).can_share:
            return Failed(text=context.say("drive.cannot_share"), declined=True)
        shared = [one for item in args.files for one in await self._contents(context, item)]
        checked = await asyncio.to_thread(papers.linked, context, shared)
        if isinstance(checked, Caution):
            return checked
        proposal = await self._propose(context, args.files, "share")
        return proposal.model_copy(update={"notes": checked + proposal.notes})

    async def _contents(self, context: Context, item: Item) -> list[papers.Paper]:
        """All that a link to the item would open, with its indexed text."""
        if item.kind != "folder":
            document = await self._catalog.get(context.user, item.key)
            return [papers.Paper(item.name, item.key, document.text if document else "")]
        where = FileFilter(under=item.key)
        total = (await self._catalog.search(context.user, where, limit=0)).total
        below = (await self._catalog.search(context.user, where, limit=total)).items
        files = (papers.Paper(one.entry.name, one.entry.path, one.text) for one in below)
        return [papers.Paper(item.name, item.key), *files]

    async def version(self, context: Context, item: Item) -> str:
        if not (entry := await self._drives.of(context.user).stat(item.key)):
            raise ServiceError("drive", "gone")
        return entry.version

    async def _propose(self, context: Context, files: list[Item], verb: str) -> Proposal:
        say, count = context.say, len(files)
        notes = [item.note for item in files if item.note]
        notes += [say("drive.whole_folder") for item in files if item.kind == "folder"]
        return Proposal(
            title=say(f"drive.preview_{verb}", count=count, days=LINK_LIFETIME.days),
            fields=[],
            items=files,
            notes=list(dict.fromkeys(notes)),
            question=say(f"drive.{verb}_them", count=count),
            action={
                "files": [item.model_dump(mode="json") for item in files],
                "versions": await self._versions(context, files),
            },
        )

    async def _versions(self, context: Context, files: Sequence[Item]) -> list[str]:
        return [await self.version(context, item) for item in files]

    async def commit_delete(self, context: Context, _id: str, action: dict[str, Any]) -> Outcome:
        async def trash(item: Item) -> tuple[Item, Call]:
            ticket = await self._drives.of(context.user).trash(item.key)
            await self._catalog.changed(context.user, item.key)
            args = {"path": ticket, "home": item.key, "trashed": True}
            return item, Call(skill="drive.put_back", args=args)

        return await self._commit(context, action, trash, "drive.deleted")

    async def commit_share(self, context: Context, _id: str, action: dict[str, Any]) -> Outcome:
        async def share(item: Item) -> tuple[Item, None]:
            say, link = (
                context.say,
                await self._drives.of(context.user).share(item.key, LINK_LIFETIME),
            )
            parts = [f"{item.name} {link.url}"]
            parts += [say("drive.password", password=link.password)] * bool(link.password)
            parts += [say("drive.until", when=say.time(link.expires))] if link.expires else []
            return Item(kind="text", key=item.key, label=" ".join(parts)), None

        outcome = await self._commit(context, action, share, "drive.shared")
        return outcome.model_copy(update={"undo": None}) if isinstance(outcome, Done) else outcome

    async def _commit(
        self, context: Context, action: dict[str, Any], act: Act, phrase: str
    ) -> Outcome:
        files = [Item.model_validate(item) for item in action["files"]]
        if await self._versions(context, files) != action["versions"]:
            return Changed()
        return await _each(context, files, act, phrase)


async def announce(verb: str, context: Context, args: Relocate) -> str | Outcome:
    say, folder = context.say, args.folder[0].label if args.folder else "/"
    title = say(f"drive.preview_{verb}", count=len(args.files), folder=folder, name=args.name)
    title += say("drive.named", name=args.name) if args.name and verb != "rename" else ""
    title += say("drive.into", folder=folder) if args.folder and verb == "rename" else ""
    return _unready(context, verb, args) or title


def _unready(context: Context, verb: str, args: Relocate) -> Outcome | None:
    say = context.say
    if len(args.files) > 1 and (args.name or verb == "rename"):
        return Failed(text=say("drive.one_name"), declined=True)
    if verb == "rename" and not args.name:
        return Missing(text=say("drive.what_name"), topic="name", argument="name")
    if not args.folder and (verb == "move" or (verb == "copy" and not args.name)):
        return Missing(text=say("drive.where_to"), topic="folder", argument="folder")
    return None


async def _each(context: Context, items: list[Item], act: Act, phrase: str) -> Done:
    """Act on every item, and say what became of each. Raises only if nothing was done."""
    results, sources, undo, errors = [], [], [], []
    for item in items:
        try:
            result, reverse = await act(item)
        except ServiceError as error:
            errors.append((item, error))
        else:
            results.append(result)
            sources.append(item.key)
            undo += [reverse] if reverse else []
    if not results:
        raise errors[0][1]
    paths = context.say.listed((item.label for item in results), _MOST_NAMED)
    lines = [context.say(phrase, paths=paths, count=len(results))]
    lines += [f"{item.label}: {context.say.failure(error)}" for item, error in errors[:5]]
    lines += [context.say("drive.more_failed", count=len(errors) - 5)] if errors[5:] else []
    keys = [item.key for item in results]
    return Done(
        text="\n".join(lines),
        items=results,
        mentions=results,
        undo=undo,
        record={"items": keys, "from": [] if sources == keys else sources},
        trouble=bool(errors),
    )


def _parent(item: Item) -> str:
    return item.key.rpartition("/")[0]


def _target(context: Context, item: Item, args: Relocate, otherwise: str) -> str:
    own = PurePosixPath(item.key).name if item.kind in ("file", "folder") else safe(item.name)
    name = safe(args.name) if args.name and len(args.files) == 1 else own
    if item.kind != "folder":
        name = renamed(own, name, context.lexicon)
    return join(args.folder[0].key if args.folder else otherwise, name)


def _at(item: Item, undo: Call) -> Item:
    """The item in its new place."""
    path = undo.args["path"]
    data = item.data | {"was": item.key, "version": undo.args["version"]}
    place = {"key": path, "label": shorten(path, 200), "name": PurePosixPath(path).name, "note": ""}
    return item.model_copy(update=place | {"data": data})
