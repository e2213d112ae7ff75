"""The skills that move, archive, delete and mark mails, and take that back."""

from typing import Annotated, Any, Literal

from mishu.agents.mail.connector import Mailboxes
from mishu.agents.mail.folders import folders_named, role_named
from mishu.agents.mail.items import correspondents, id_of
from mishu.agents.mail.model import Folder
from mishu.skills.outcomes import Ambiguous, Call, Done, Item, Missing, NotFound, Outcome, Proposal
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, Said
from mishu.text.folding import fold_name

_NAMED = 5
_BOX = "mail folder"


class Delete(Args, frozen=True):
    mails: Annotated[list[Item], Items("mail")]


class Move(Delete, frozen=True):
    folder: Annotated[str, Said("dest")] = ""
    archive: Annotated[bool, Said("archive")] = False


class Mark(Delete, frozen=True):
    seen: Annotated[bool, Said("seen")] = False
    unseen: Annotated[bool, Said("unseen")] = False
    flag: Annotated[bool, Said("flag")] = False
    unflag: Annotated[bool, Said("unflag")] = False
    mark: Literal["seen", "unseen", "flag", "unflag", ""] = ""


class MakeFolder(Args, frozen=True):
    name: Annotated[str, Said("name")] = ""


class PutBack(Args, frozen=True):
    mails: list[Item]
    folder: str


class Tidying:
    def __init__(self, mailboxes: Mailboxes) -> None:
        self._mailboxes = mailboxes

    async def move(self, context: Context, args: Move) -> Outcome:
        to = await self._destination(context, args)
        if not isinstance(to, Folder):
            return to
        return await self._move(context, args.mails, to, "mail.moved")

    async def announce_move(self, context: Context, args: Move) -> str | Outcome:
        to = await self._destination(context, args)
        if not isinstance(to, Folder):
            return to
        return context.say("mail.preview_move", count=len(args.mails), folder=to.name)

    async def make_folder(self, context: Context, args: MakeFolder) -> Outcome:
        say, mailbox, name = context.say, self._mailboxes.of(context.user), args.name.strip(" /")
        if not name:
            return Missing(text=say("mail.what_name"), topic="name", argument="name")
        there = [one for one in await mailbox.folders() if fold_name(one.name) == fold_name(name)]
        folder = there[0] if there else await mailbox.create_folder(name)
        return Done(
            text=say("mail.folder_there" if there else "mail.folder_made", folder=folder.name),
            mentions=[Item(kind=_BOX, key=folder.name, label=folder.name, name=folder.name)],
            undo=[] if there else None,
        )

    async def _destination(self, context: Context, args: Move) -> Folder | Outcome:
        say, mailbox = context.say, self._mailboxes.of(context.user)
        folders, made = await mailbox.folders(), context.focus.latest(_BOX)
        if made and not args.archive and context.lexicon.is_pronoun(args.folder):
            return Folder(name=made[0].key)
        named = folders_named(args.folder, folders, context.lexicon) if args.folder else []
        role = role_named(args.folder, context.lexicon)
        if not named and (role == "archive" or (args.archive and not args.folder)):
            named = [await mailbox.folder_for("archive")]
        choices = [
            Item(kind="choice", key=folder.name, label=folder.name, name=folder.name)
            for folder in named or folders
            if folder.role not in ("sent", "drafts", "trash")
        ]
        if not args.folder and not named:
            return Missing(text=say("mail.where_to"), topic="folder", argument="folder")
        if not named:
            text = say(
                "mail.no_folder", name=args.folder, names=say.listed(c.name for c in choices)
            )
            return Missing(text=text, topic="folder", argument="folder")
        if len(named) > 1:
            return Ambiguous(text=say("mail.where_to"), candidates=choices, argument="folder")
        return await self.delete(context, args) if named[0].role == "trash" else named[0]

    async def delete(self, context: Context, args: Delete) -> Outcome:
        say, count = context.say, len(args.mails)
        if not count:
            return NotFound(text=say("mail.none"), topic="mail")
        return Proposal(
            title=say("mail.preview_delete", count=count),
            fields=[],
            items=args.mails,
            notes=list(dict.fromkeys(item.note for item in args.mails if item.note)),
            question=say("mail.delete_them", count=count),
            action={"mails": [item.model_dump(mode="json") for item in args.mails]},
        )

    async def commit(self, context: Context, _action_id: str, action: dict[str, Any]) -> Outcome:
        trash = await self._mailboxes.of(context.user).folder_for("trash")
        return await self._move(context, Delete(**action).mails, trash, "mail.deleted")

    async def discard(self, context: Context, args: Delete) -> Outcome:
        trash = await self._mailboxes.of(context.user).folder_for("trash")
        return await self._move(context, args.mails, trash, "mail.moved")

    async def put_back(self, context: Context, args: PutBack) -> Outcome:
        return await self._move(context, args.mails, Folder(name=args.folder), "mail.moved_back")

    async def _move(self, context: Context, mails: list[Item], to: Folder, phrase: str) -> Done:
        ids = await self._mailboxes.of(context.user).move([id_of(item) for item in mails], to)
        moved = [_with(item, id=id.model_dump()) for item, id in zip(mails, ids, strict=True)]
        homes: dict[str, list[dict[str, Any]]] = {}
        for before, after in zip(mails, moved, strict=True):
            homes.setdefault(id_of(before).folder, []).append(after.model_dump(mode="json"))
        return Done(
            text=context.say(
                phrase, count=len(mails), mails=_names(context, mails), folder=to.name
            ),
            mentions=[*moved, *correspondents(mails)],
            record={"from": list(homes), "folder": to.name},
            undo=[
                Call(skill="mail.put_back", args={"mails": items, "folder": home})
                for home, items in homes.items()
            ],
        )

    async def announce_mark(self, context: Context, args: Mark) -> str | Outcome:
        say, marks = context.say, _marks(context, args)
        if isinstance(marks, Ambiguous):
            return marks
        how = say.listed(say(f"mail.as_{name}") for name in marks)
        return say("mail.preview_mark", count=len(args.mails), how=how)

    async def mark(self, context: Context, args: Mark) -> Outcome:
        say, mailbox, marks = context.say, self._mailboxes.of(context.user), _marks(context, args)
        if isinstance(marks, Ambiguous):
            return marks
        mails, undo = args.mails, []
        for name in marks:
            on, is_seen = not name.startswith("un"), name.endswith("seen")
            await mailbox.set_flag([id_of(m) for m in mails], "seen" if is_seen else "flagged", on)
            state = {"unread": not on} if is_seen else {"flagged": on}
            changed = [
                _with(m, **state).model_dump(mode="json") for m in mails if m.data | state != m.data
            ]
            opposite = f"un{name}" if on else name.removeprefix("un")
            undo += [Call(skill="mail.mark", args={"mails": changed, "mark": opposite})] * bool(
                changed
            )
            mails = [_with(mail, **state) for mail in mails]
        how = say.listed(say(f"mail.as_{name}") for name in marks)
        text = say("mail.marked", count=len(mails), mails=_names(context, mails), how=how)
        return Done(
            text=text, mentions=[*mails, *correspondents(mails)], undo=undo, record={"as": marks}
        )


def _marks(context: Context, args: Mark) -> list[str] | Ambiguous:
    say, names = context.say, ("seen", "unseen", "flag", "unflag")
    marks = [name for name in names if getattr(args, name) or args.mark == name]
    if marks and not ({"seen", "unseen"} <= set(marks) or {"flag", "unflag"} <= set(marks)):
        return marks
    if args.mark:
        return [args.mark]
    choices = [Item(kind="choice", key=name, label=say(f"mail.as_{name}")) for name in names]
    return Ambiguous(text=say("mail.mark_how"), candidates=choices, argument="mark")


def _with(item: Item, **data: object) -> Item:
    return item.model_copy(update={"data": item.data | data, "note": ""})


def _names(context: Context, mails: list[Item]) -> str:
    return context.say.listed((context.say("mail.titled", subject=m.name) for m in mails), _NAMED)
