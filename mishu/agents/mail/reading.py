"""The skill that shows mails, a thread or an attachment page by page, or answers from them."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from mishu.agents.mail.answering import Answering, Asked, Source
from mishu.agents.mail.attached_mails import is_mail, unwrapped
from mishu.agents.mail.connector import Mailboxes
from mishu.agents.mail.findings import last_word
from mishu.agents.mail.gists import gist
from mishu.agents.mail.items import correspondents, id_of, key_of, mail_item
from mishu.agents.mail.locating import Locator
from mishu.agents.mail.model import Mail
from mishu.agents.mail.nearly import with_differences
from mishu.agents.mail.query import Searcher
from mishu.agents.mail.showing import Shown, remarks, shown
from mishu.agents.mail.thread_finding import thread
from mishu.agents.mail.words import words
from mishu.documents import Reader
from mishu.skills import paging
from mishu.skills.outcomes import Call, Done, Item, Outcome
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, Said, Whole
from mishu.skills.wording import shorten
from mishu.text.folding import fold
from mishu.text.questions.question import says

_MOST_OPENED = 4  # for one reply


class Read(Args, frozen=True):
    mails: Annotated[list[Item], Items("mail", "read")]
    question: Annotated[str, Said("question")] = ""
    attachment: Annotated[str, Said("attachment")] = ""
    thread: Annotated[bool, Said("thread")] = False
    words: Annotated[str, Whole()] = ""
    #: The words pick out this very mail, and not its thread.
    picked: Annotated[bool, Said("from", "time", "ordinal", "oldest", "sent")] = False
    start: int = 0  # how many lines of the first mail have been shown
    folded: bool = False  # it is the folded parts that are being shown
    unfold: list[Item] = []  # the mails whose folded parts come after these


class Reading:
    def __init__(self, mailboxes: Mailboxes, searcher: Searcher, reader: Reader) -> None:
        self._searcher, self._catalog = searcher, searcher.catalog
        self._locator = Locator(mailboxes, searcher.catalog)
        self._answering = Answering(reader)

    async def open(self, context: Context, item: Item) -> tuple[Mail, list[bytes]]:
        mail, contents = await self._locator.open(context.user, id_of(item), whole=True)
        return await asyncio.to_thread(unwrapped, context.say, mail, contents)

    async def read(self, context: Context, args: Read) -> Outcome:
        if args.question:
            answer = await self._last_word(context, args) or await self._answer(context, args)
            return with_differences(args.mails, answer)
        lead, after, asked = [], [], fold(args.words)
        if words("unfolding").search(asked):
            args = args.model_copy(update={"folded": True})
        elif len(args.mails) == 1 and not (args.attachment or args.start or args.folded):
            mails = await thread(self._catalog, context.user, args.mails[0])
            if len(mails) > 1 and args.thread:
                args = args.model_copy(update={"mails": [mail_item(context, m) for m in mails]})
                lead = [context.say("mail.thread", count=len(mails))]
            else:
                after = _since(context, args.mails[0], mails, with_gist=False)
                after += [context.say("mail.in_thread", count=len(mails))] if mails[1:] else []
        done = await self._page(context, args)
        done = done if args.start or args.folded else with_differences(args.mails, done)
        return done.model_copy(update={"text": "\n".join([*lead, done.text, *after])})

    async def _page(self, context: Context, args: Read) -> Done:
        say, left, start, unfold = context.say, list(args.mails), args.start, list(args.unfold)
        lines: list[str] = []
        opened: list[tuple[Item, Source]] = []
        kinds: list[str] = []
        while left and len(opened) < _MOST_OPENED:
            mail, contents = await self.open(context, left[0])
            view = await asyncio.to_thread(shown, say, mail)
            source, own = await self._lines(context, args, left[0], mail, contents, view)
            heading = say("mail.continued", mail=source.heading) if start else source.heading
            fitting = paging.page([heading, *own[start:]], paging.PAGE - len("\n".join(lines)))
            if lines and len(fitting) < 2:
                break
            fitting = [heading, *own[start : start + max(len(fitting) - 1, 1)]]
            lines += fitting
            opened.append((left[0], source))
            start += len(fitting) - 1
            if start < len(own):
                lines.append(say("mail.more_text", count=paging.length(own[start:])))
                break
            if view.folded and not (args.folded or args.attachment):
                unfold.append(left[0])
                kinds += view.folded
            left, start = left[1:], 0
        if later := len(left) - bool(start):
            lines.append(say("mail.more_mails", count=later))
        if unfold and not left:
            names = say.listed(
                say(f"mail.{kind}_part") for kind in dict.fromkeys(kinds or ["some"])
            )
            lines.append(say("mail.folded", parts=names))
        place = {"mails": left, "start": start, "unfold": unfold, "words": "", "thread": False}
        rest = args.model_copy(update=place) if left else Read(mails=unfold, folded=True)
        return _done(lines, opened, rest)

    async def _lines(
        self, context: Context, args: Read, item: Item, mail: Mail, files: list[bytes], view: Shown
    ) -> tuple[Source, list[str]]:
        say = context.say
        if args.attachment and not all(map(is_mail, mail.attachments)):
            return await self._answering.attached(context, args.attachment, item, mail, files)
        if args.folded:
            text = "\n".join([view.text, *map(view.folded_text, view.folded)])
            return Source(item.label, text), view.folded_lines(say) or [say("mail.nothing_folded")]
        is_empty = not (view.lines or mail.sealed)
        lines = [say("mail.empty")] if is_empty else view.lines
        return Source(item.label, view.text), [*lines, *remarks(say, mail)]

    async def _last_word(self, context: Context, args: Read) -> Done | None:
        """A question about a thread is about how it ended."""
        is_final = says("final", f"{args.words} {args.question}")
        if args.mails[1:] or args.attachment or (args.picked and not (is_final or args.thread)):
            return None
        mails = await thread(self._catalog, context.user, args.mails[0])
        if not mails[1:]:
            return None
        imitations = await self._searcher.imitations(context)
        return await asyncio.to_thread(
            last_word, context, args.question, mails, imitations, is_final=is_final
        )

    async def _answer(self, context: Context, args: Read) -> Done:
        say, items, left = context.say, args.mails[:_MOST_OPENED], args.mails[_MOST_OPENED:]
        answers, cited = [], []
        for item in items:
            mail, contents = await self.open(context, item)
            cited.append(mail)
            asked = Asked(args.question, args.attachment, (paging.PAGE - 300) // len(items))
            answers.append(await self._answering.answer(context, asked, item, mail, contents))
        lines = [line for _, said in answers for line in said]
        lines += [say("mail.more_mails", count=len(left))] if left else []
        opened = [(item, source) for item, (source, _) in zip(items, answers, strict=True)]
        rest = args.model_copy(update={"mails": left})
        if len(args.mails) == 1:
            if opened[0][1].is_cut:
                lines.append(say("mail.only_a_part"))
                rest = Read(mails=items, attachment=opened[0][1].attachment)
            mails = await thread(self._catalog, context.user, items[0])
            since = _since(context, items[0], mails, with_gist=True)
            lines += since
            cited += mails[-1:] if since else []
        imitations = await self._searcher.imitations(context)
        lines += filter(None, dict.fromkeys(map(imitations.warning, cited)))
        return _done(lines, opened, rest)


def _since(context: Context, item: Item, mails: Sequence[Mail], *, with_gist: bool) -> list[str]:
    """What a mail says may have been changed since."""
    later = [one for one in mails if item.at and one.at > item.at and key_of(one) != item.key]
    if not later:
        return []
    say, label = context.say, shorten(mail_item(context, later[-1]).label, 100)
    lines = [say("mail.later_in_thread", count=len(later), mail=label)]
    return [*lines, say.quote(gist(context, later[-1], 160), 180)] if with_gist else lines


def _done(lines: list[str], opened: Sequence[tuple[Item, Source]], rest: Read) -> Done:
    items = [item for item, _ in opened]
    return Done(
        text="\n".join(lines),
        items=[
            Item(kind="text", key=item.key, label=shorten(one.answer or one.text, 600))
            for item, one in opened
        ],
        opened=items,
        mentions=[*items, *correspondents(items)],
        texts=[(one.heading, one.text) for _, one in opened],
        rest=Call(skill="mail.read", args=rest.model_dump(mode="json")) if rest.mails else None,
    )
