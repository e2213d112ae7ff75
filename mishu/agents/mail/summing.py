"""The skill that sums up mails. A thread is summed up whole: both sides, in order."""

from itertools import dropwhile
from typing import Annotated

from mishu.agents.mail.catalog import MailCatalog
from mishu.agents.mail.gists import gist, shares
from mishu.agents.mail.items import correspondents, key_of, mail_item, person_at
from mishu.agents.mail.reading import Read, Reading
from mishu.agents.mail.showing import shown
from mishu.agents.mail.thread_finding import MOST_IN_THREAD, thread
from mishu.skills.outcomes import Call, Done, Item, Outcome
from mishu.skills.paging import PAGE
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, Said
from mishu.skills.wording import shorten

_MOST_SUMMED = 8  # for one reply
_FEW_THREADS = 3  # with more, it is a day's mail that is wanted, and not each one's history
_MOST_PASSED_ON = 600


class Summarize(Args, frozen=True):
    mails: Annotated[list[Item], Items("mail", "gather")]
    question: Annotated[str, Said("question")] = ""
    attachment: Annotated[str, Said("attachment")] = ""
    thread: Annotated[bool, Said("thread")] = False  # a summary takes that in anyway
    gathered: bool = False  # these are the mails that an earlier page had no room for


class Summing:
    def __init__(self, catalog: MailCatalog, reading: Reading) -> None:
        self._catalog, self._reading = catalog, reading

    async def summarize(self, context: Context, args: Summarize) -> Outcome:
        if args.attachment:
            read = Read(mails=args.mails, question=args.question, attachment=args.attachment)
            return await self._reading.read(context, read)
        say = context.say
        groups = [args.mails] if args.gathered else await self._threads(context, args.mails)
        everything = [item for group in groups for item in group]
        items, earlier = everything[-_MOST_SUMMED:], everything[:-_MOST_SUMMED]
        mails = [(await self._reading.open(context, item))[0] for item in items]
        labels = [shorten(item.label, 90) for item in items]
        rooms = shares(context, mails, PAGE - len("".join(labels)))
        gists = [
            shorten(gist(context, mail, room), room + 20)
            for mail, room in zip(mails, rooms, strict=True)
        ]
        lines = [say("mail.summary")]
        if not args.gathered and len(everything) > len(groups):
            is_cut = any(len(group) >= MOST_IN_THREAD for group in groups)
            lines.append(
                say("mail.thread_cut" if is_cut else "mail.in_order", count=MOST_IN_THREAD)
            )
        for label, text in zip(labels, gists, strict=True):
            lines += [label, say.quote(text, len(text)) or say("mail.empty")]
        lines += [say("mail.more_earlier", count=len(earlier))] if earlier else []
        if len(mails) > 1:  # whoever is sent this must see who said what, up to the last word
            share = _MOST_PASSED_ON // len(mails) - 1
            names = (person_at(context, m.sender).name if m.sender else "" for m in mails)
            gists = [
                shorten(f"{name}: {gist(context, mail, share - len(name) - 2)}", share)
                for name, mail in zip(names, mails, strict=True)
            ]
        rest = Summarize(mails=earlier, gathered=True).model_dump(mode="json")
        return Done(
            text="\n".join(lines),
            items=[Item(kind="text", key="summary", label=" ".join(gists))],
            mentions=[*args.mails, *correspondents(args.mails)],
            texts=[
                (label, shown(say, mail).text) for label, mail in zip(labels, mails, strict=True)
            ],
            rest=Call(skill="mail.summarize", args=rest) if earlier else None,
        )

    async def _threads(self, context: Context, items: list[Item]) -> list[list[Item]]:
        """Each in order, and the one with the latest mail last."""
        newest_first = sorted(items, key=lambda item: item.at or context.now, reverse=True)
        wanted, taken = {item.key for item in items}, set[str]()
        groups: list[list[Item]] = []
        for item in (one for one in newest_first if one.key not in taken):
            is_looked_up = len(groups) < _MOST_SUMMED
            mails = await thread(self._catalog, context.user, item) if is_looked_up else []
            groups.append(
                [mail_item(context, m) for m in mails if key_of(m) not in taken] or [item]
            )
            taken.update(one.key for one in groups[-1])
        if len(groups) > _FEW_THREADS:
            groups = [list(dropwhile(lambda one: one.key not in wanted, group)) for group in groups]
        return groups[::-1]
