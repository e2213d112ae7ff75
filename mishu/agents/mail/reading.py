"""The skills that read a mail, answer from it, sum it up, and hand over its attachments."""

from typing import Annotated

from mishu.agents.mail.catalog import MailCatalog, MailFilter
from mishu.agents.mail.connector import Mailboxes
from mishu.agents.mail.items import attachment_item, correspondents, id_of, mail_item
from mishu.agents.mail.locating import Locator
from mishu.agents.mail.model import Mail
from mishu.agents.mail.sections import own_words
from mishu.documents import Reader, Unreadable, can_read
from mishu.errors import ServiceError
from mishu.skills.outcomes import Ambiguous, Done, Failed, Item, NotFound, Outcome
from mishu.skills.picking import narrow, settle, spared
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, Said
from mishu.skills.wording import shorten
from mishu.text.description import describe
from mishu.text.passages import find_passage, summarise

_MOST_SHOWN = 1400
_MOST_SUMMED = 8
_MOST_OPENED = 4


class Read(Args, frozen=True):
    mails: Annotated[list[Item], Items("mail", "read")]
    question: Annotated[str, Said("question")] = ""
    attachment: Annotated[str, Said("attachment")] = ""


class Summarize(Read, frozen=True):
    mails: Annotated[list[Item], Items("mail", "gather")]


class PickAttachments(Args, frozen=True):
    mails: list[Item]
    described: list[str] = []
    spare: list[str] = []  # descriptions of mails or of attachments


class Reading:
    def __init__(self, mailboxes: Mailboxes, catalog: MailCatalog, reader: Reader) -> None:
        self._mailboxes, self._catalog, self._reader = mailboxes, catalog, reader
        self._locator = Locator(mailboxes, catalog)

    async def read(self, context: Context, args: Read) -> Outcome:
        say, mails = context.say, args.mails[:_MOST_OPENED]
        parts, answers, texts = [], [], []
        for item in mails:
            mail, contents = await self._mailboxes.of(context.user).open(id_of(item))
            name, text = await self._source(context, args, mail, contents)
            heading = say("mail.in_attachment", mail=item.label, name=name) if name else item.label
            texts.append((heading, text))
            passage = find_passage(args.question, text, context.lexicon)
            shown = passage.text if args.question and passage.score else text
            parts += [heading, say.quote(shown, _MOST_SHOWN // len(mails)) or say("mail.empty")]
            if mail.attachments and not name:
                parts.append(say("mail.has", names=say.listed(item.data["attachments"], 8)))
            answer = passage.value if args.question else text
            answers.append(Item(kind="text", key=item.key, label=shorten(answer, 600)))
        parts += [say("mail.not_shown", count=len(args.mails) - len(mails))] * (mails != args.mails)
        mentions = [*mails, *correspondents(mails)]
        return Done(text="\n".join(parts), items=answers, mentions=mentions, texts=texts)

    async def _source(
        self, context: Context, args: Read, mail: Mail, contents: list[bytes]
    ) -> tuple[str, str]:
        """The attachment's name and text if the answer is there, else the mail's own text."""
        lexicon = context.lexicon
        sources = (
            [] if args.attachment and mail.attachments else [("", own_words(mail.text, lexicon))]
        )
        answered = sources and find_passage(args.question, sources[0][1], lexicon).score > 0.99
        if args.attachment or (args.question and not answered):
            items = [
                attachment_item(mail_item(context, mail), n, a)
                for n, a in enumerate(mail.attachments)
            ]
            for item in (narrow(context, args.attachment, items) or items)[:_MOST_OPENED]:
                sources.append((item.name, await self._text(context, item, contents)))
        return max(
            sources, key=lambda source: find_passage(args.question, source[1], lexicon).score
        )

    async def _text(self, context: Context, item: Item, contents: list[bytes]) -> str:
        try:
            if can_read(item.name):
                return await self._reader.read(
                    item.name, contents[item.data["place"]], context.user.id
                )
            reason = "unsupported"
        except Unreadable as error:
            reason = error.reason
        return context.say(f"skills.file_{reason}", name=item.name)

    async def summarize(self, context: Context, args: Read) -> Outcome:
        if args.attachment:
            return await self.read(context, args)
        threads = {item.data["thread"] for item in args.mails}
        where = MailFilter(message_ids=[id_of(item).message_id for item in args.mails])
        if len(threads) == 1:
            where = MailFilter(thread_of=threads.pop())
        found = (await self._catalog.search(context.user, where, limit=_MOST_SUMMED)).items
        if not found:  # it has no Message-ID, or is in a folder that searches leave out
            mailbox = self._mailboxes.of(context.user)
            found = [(await mailbox.open(id_of(item)))[0] for item in args.mails[:_MOST_SUMMED]]
        room = min(300, _MOST_SHOWN // len(found) - 60)
        lines, gists = [], []
        for mail in reversed(found):
            gists.append(summarise(own_words(mail.text, context.lexicon), context.lexicon, room))
            lines += [mail_item(context, mail).label, context.say.quote(gists[-1], room + 20)]
        left = len(args.mails) - len(found)
        lines += [context.say("mail.not_shown", count=left)] * (left > 0)
        return Done(
            text="\n".join([context.say("mail.summary"), *lines]),
            items=[Item(kind="text", key="summary", label=shorten(" ".join(gists), 600))],
            mentions=[*args.mails, *correspondents(args.mails)],
            texts=[
                (mail_item(context, mail).label, own_words(mail.text, context.lexicon))
                for mail in reversed(found)
            ],
        )

    async def attachments(self, context: Context, args: PickAttachments) -> Outcome:
        say, items = context.say, []
        for item in args.mails:
            mail, _ = await self._mailboxes.of(context.user).open(id_of(item))
            items += [
                attachment_item(item, place, one) for place, one in enumerate(mail.attachments)
            ]
        if not items:
            return Failed(text=say("mail.no_attachments", mail=args.mails[0].label), declined=True)
        for words in args.spare:
            mails = {mail.key for mail in spared(context, args.mails, words)}
            out = [one for one in items if one.data["mail"]["key"] in mails]
            out = out if 0 < len(out) < len(items) else spared(context, items, words)
            if len(out) in (0, len(items)):
                question = say("mail.which_exactly", words=words)
                return Ambiguous(text=question, candidates=items)
            items = [one for one in items if one not in out]
        chosen: list[Item] = []
        for words in args.described:
            wanted = describe(words, context.lexicon)
            if not (wanted.needs or wanted.types):
                continue
            fitting = narrow(context, words, items)
            if not fitting and (
                len(items) > len(args.mails) or any(n.strict for n in wanted.needs)
            ):
                return NotFound(
                    text=say("mail.no_such_attachment", what=words),
                    topic="choice",
                    candidates=items,
                )
            if len(fitting) > len(args.mails) and wanted.needs and not words.endswith("s"):
                return settle(context, fitting, say("mail.which_attachment"), several=False)
            chosen += fitting
        return Done(items=chosen or items)

    async def content(self, context: Context, item: Item) -> bytes:
        _, contents = await self._locator.open(context.user, id_of(item), whole=True)
        if item.data["place"] >= len(contents):
            raise ServiceError("imap", "gone")
        return contents[int(item.data["place"])]
