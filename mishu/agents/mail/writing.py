"""The skills that send, reply, forward and draft."""

import asyncio
from contextlib import suppress
from hashlib import sha256
from typing import Annotated, Any
from uuid import uuid4

from mishu.agents.mail import composing, earlier, previewing, replying, rule_mail
from mishu.agents.mail.catalog import MailCatalog
from mishu.agents.mail.composing import Letter
from mishu.agents.mail.connector import Mailboxes, encoded_size
from mishu.agents.mail.items import id_of, mail_item, person_at
from mishu.agents.mail.locating import Locator
from mishu.agents.mail.model import Address, Kind, Mail, MailId, Outgoing
from mishu.agents.papers import Papers
from mishu.errors import ServiceError
from mishu.skills import auditing
from mishu.skills.outcomes import (
    Call,
    Caution,
    Changed,
    Detour,
    Done,
    Item,
    Missing,
    Outcome,
    Proposal,
)
from mishu.skills.people import ask_words, mishaps, person_item, too_many, words_of
from mishu.skills.picking import narrow
from mishu.skills.selectors import Unclear
from mishu.skills.skill import Context, Sending
from mishu.skills.sources import Items, Parts, People, Said
from mishu.skills.vocabulary import vocabulary
from mishu.skills.wording import shorten
from mishu.text.description import describe

_MOST_FORWARDED = 10


class Write(Sending, frozen=True):
    to: Annotated[list[Item], People("to", "email")] = []
    cc: Annotated[list[Item], People("cc", "email")] = []
    bcc: Annotated[list[Item], People("bcc", "email")] = []
    subject: Annotated[str, Said("subject")] = ""
    unsigned: Annotated[bool, Said("unsigned")] = False
    without: list[str] = []  # addresses and attachment names that the user took out


class Send(Write, frozen=True):
    files: Annotated[list[Item], Parts("mail", beside=Items("file", "attach"))] = []


class Forward(Write, frozen=True):
    mails: Annotated[list[Item], Items("mail", "forward")]
    files: Annotated[list[Item], Items("file", "attach")] = []
    bare: Annotated[bool, Said("bare")] = False
    leave_out: Annotated[list[str], Said("drop")] = []


class Reply(Write, frozen=True):
    mails: Annotated[list[Item], Items("mail", "answer")]
    files: Annotated[list[Item], Items("file", "attach")] = []
    reply_all: Annotated[bool, Said("reply_all")] = False
    only_sender: Annotated[bool, Said("only_sender")] = False
    away: bool = False  # it is an out-of-office reply


class Draft(Reply, frozen=True):
    """Whatever a mail to send, a reply or a forward would take."""

    kind: Kind = "send"
    mails: Annotated[list[Item], Items("mail", "answer")] = []
    bare: Annotated[bool, Said("bare")] = False
    leave_out: Annotated[list[str], Said("drop")] = []


class Writing:
    def __init__(
        self, mailboxes: Mailboxes, catalog: MailCatalog, papers: Papers, marks_seen: bool = False
    ) -> None:
        self._mailboxes, self._catalog, self._papers = mailboxes, catalog, papers
        self._marks_seen = marks_seen
        self._locator = Locator(mailboxes, catalog)

    async def send(self, context: Context, args: Send) -> Outcome:
        return await self.propose(context, Draft(kind="send", **dict(args)))

    async def reply(self, context: Context, args: Reply) -> Outcome:
        return await self.propose(context, Draft(kind="reply", **dict(args)))

    async def forward(self, context: Context, args: Forward) -> Outcome:
        return await self.propose(context, Draft(kind="forward", **dict(args)))

    async def draft(self, context: Context, args: Draft) -> Outcome:
        args = _less_attachments(context, args)
        if stop := _unready(context, args):
            return stop
        letter, originals, files = await self._write(context, args)
        outgoing = await self._outgoing(context, uuid4().hex, letter, originals, files)
        saved = await self._mailboxes.of(context.user).save_draft(outgoing)
        to = context.say.listed(map(str, letter.to))
        text = context.say("mail.drafted", subject=letter.subject, to=to)
        draft = Mail(id=saved, at=context.now, subject=letter.subject)
        undo = Call(
            skill="mail.discard",
            args={"mails": [mail_item(context, draft).model_dump(mode="json")]},
        )
        return Done(text=text, mentions=_mentions(context, letter, originals), undo=[undo])

    async def propose(self, context: Context, args: Draft) -> Outcome:
        args = _less_attachments(context, args)
        if stop := _unready(context, args):
            return stop
        say = context.say
        letter, originals, files = await self._write(context, args)
        if not letter.to:
            return Missing(text=say("mail.to_whom"), topic="person", argument="to")
        if refusal := too_many(context, len(letter.to + letter.cc + letter.bcc)):
            return refusal
        sender = self._mailboxes.of(context.user).address.address
        everyone = [one.address for one in letter.to + letter.cc + letter.bcc]
        pictures = [(shorten(one.name, 200), one.content) for one in earlier.pictures_of(originals)]
        carried = files + pictures
        parts = [
            *(person_item(person_at(context, one), one.address) for one in letter.to + letter.cc),
            *(Item(kind="attachment", key=name, label=name, name=name) for name, _ in carried),
        ]
        enclosed = composing.enclosed(letter, originals, files) + [
            one
            for one in composing.enclosed(letter, originals, pictures)
            if not one.seen_by.issuperset(map(str.lower, everyone))
        ]
        quoted = [composing.as_paper(context, mail) for mail in originals if args.kind != "send"]
        checked = await self._papers.mailed(context, enclosed, quoted, sender, everyone)
        if isinstance(checked, Caution):
            return checked.model_copy(update={"parts": parts})
        if carried and (stop := await self._too_large(context, letter, originals, files)):
            return stop
        names, picture_names = [name for name, _ in files], [name for name, _ in pictures]
        involved = (*args.to, *args.cc, *args.bcc, *args.mails, *args.files)
        notes = checked + [item.note for item in involved if item.note]
        notes += previewing.notes(context, letter, originals, names)
        about = say.listed(item.label for item in args.mails)
        marks = rule_mail.marks(context, is_reply=args.kind == "reply")
        return Proposal(
            title=say(f"mail.preview_{args.kind}", mail=about),
            fields=previewing.fields(context, letter, originals, names, picture_names),
            words=letter.words,
            notes=list(dict.fromkeys(notes)),
            question=say("mail.send_it"),
            action=letter.model_dump(mode="json") | {"without": args.without, "marks": marks},
            recipients=everyone,
            sends=1,
            parts=parts,
        )

    async def _too_large(
        self,
        context: Context,
        letter: Letter,
        originals: list[Mail],
        files: list[tuple[str, bytes]],
    ) -> Outcome | None:
        outgoing = await self._outgoing(context, "size", letter, originals, files)
        size = await asyncio.to_thread(encoded_size, outgoing)
        limit = await self._mailboxes.of(context.user).size_limit()
        if size <= limit:
            return None
        text = context.say("mail.too_large", size=size / 2**20, limit=limit / 2**20)
        if letter.files and all(item.data.get("shareable") for item in letter.files):
            link = vocabulary().resources[letter.files[0].kind].link
            offer = text + context.say("mail.offer_links")
            return Detour(text=offer, skill=link, take="files", give="results")
        return Missing(
            text=text + context.say("mail.take_some_out"), topic="file", argument="files"
        )

    async def _write(
        self, context: Context, args: Draft
    ) -> tuple[Letter, list[Mail], list[tuple[str, bytes]]]:
        ids = [id_of(item) for item in args.mails]
        originals, files = await self._gather(context, args.kind, ids, args.files, args.without)
        to, cc, bcc = map(composing.addresses, (args.to, args.cc, args.bcc))
        if args.kind == "reply" and rule_mail.is_by_rule(context):
            to = [*filter(None, [originals[0].sender]), *to]  # a header must not choose another
        elif args.kind == "reply":
            everyone = args.reply_all and not args.only_sender
            aliases = await replying.own_aliases(context, self._catalog, originals[0])
            first, copied = replying.reply_addresses(
                context, originals[0], aliases, everyone=everyone, only_sender=args.only_sender
            )
            first, copied = composing.distinct(first, copied, without=args.without)
            to, cc = first + to, copied + cc
        to, cc, bcc = composing.distinct(to, cc, bcc)
        words = words_of(args.body, args.results)
        names = [name for name, _ in files]
        derived = composing.derive_subject(args.kind, words, names, originals)
        letter = Letter(
            kind=args.kind,
            to=to,
            cc=cc,
            bcc=bcc,
            subject=shorten(args.subject, 500) or derived,
            words=words if args.unsigned else composing.signed(context, words),
            files=args.files,
            originals=ids,
            digests=_digests(files),
            account=self._account(context),
            quoted=list(map(_digest, originals)),
        )
        if args.away:
            return rule_mail.out_of_office(letter, originals[0]), [], files
        return letter, originals, files

    def _account(self, context: Context) -> str:
        address, account = self._mailboxes.of(context.user).address.address, context.user.mail
        assert account
        return f"{address} {account.imap.username} {account.smtp.username}".lower()

    async def _gather(
        self, context: Context, kind: Kind, ids: list[MailId], items: list[Item], without: list[str]
    ) -> tuple[list[Mail], list[tuple[str, bytes]]]:
        """The earlier mails, and every attachment: a forward keeps the original's."""
        opened, contents = await asyncio.gather(
            asyncio.gather(*(self._locator.open(context.user, id, whole=True) for id in ids)),
            asyncio.gather(*(context.fetch(context, item) for item in items)),
        )
        kept = [
            (name, content)
            for mail, parts in opened
            for attachment, content in zip(mail.attachments, parts, strict=True)
            if kind == "forward"
            and not attachment.inline
            and (name := shorten(attachment.name, 200)) not in without
        ]
        added = [(item.name, content) for item, content in zip(items, contents, strict=True)]
        originals = [earlier.less_pictures(mail, without) for mail, _ in opened]
        return originals, list(dict.fromkeys(kept + added))

    async def _outgoing(
        self,
        context: Context,
        action_id: str,
        letter: Letter,
        originals: list[Mail],
        files: list[tuple[str, bytes]],
    ) -> Outgoing:
        own = self._mailboxes.of(context.user).address.address
        parent = originals[0] if letter.kind == "reply" else None
        text, html = await asyncio.to_thread(
            earlier.bodies, context.say, letter.kind, letter.words, originals
        )
        return Outgoing(
            message_id=f"<{action_id}@{own.rpartition('@')[2]}>",
            sender=Address(name=context.user.name, address=own),
            to=letter.to,
            cc=letter.cc,
            bcc=letter.bcc,
            subject=letter.subject,
            text=text,
            html=html,
            pictures=earlier.pictures_of(originals),
            attachments=files,
            references=list(filter(None, [*parent.references, parent.id.message_id]))
            if parent
            else letter.references,
        )

    async def commit(self, context: Context, action_id: str, action: dict[str, Any]) -> Outcome:
        letter, mailbox = Letter.model_validate(action), self._mailboxes.of(context.user)
        if letter.account not in ("", self._account(context)):
            return Changed(why=context.say("mail.other_account"))
        originals, files = await self._gather(
            context, letter.kind, letter.originals, letter.files, action["without"]
        )
        if _digests(files) != letter.digests:
            return Changed(why=context.say("mail.attachment_changed"))
        if letter.quoted not in ([], list(map(_digest, originals))):
            return Changed(why=context.say("mail.original_changed"))
        marks = action.get("marks")
        deliveries = await mailbox.send(
            await self._outgoing(context, action_id, letter, originals, files), marks
        )
        accepted = [one.to for one in deliveries if one.state == "accepted"]
        lines = mishaps(context, deliveries)
        if accepted:
            done = context.say("mail.sent", subject=letter.subject, to=context.say.listed(accepted))
            lines.insert(0, done)
        if accepted and letter.kind == "reply" and not marks:
            with suppress(ServiceError):  # the mail has gone, whatever becomes of the flags
                await mailbox.set_flag([mail.id for mail in originals], "answered", True)
                unread = [mail.id for mail in originals if not mail.seen]
                if unread and self._marks_seen:
                    await mailbox.set_flag(unread, "seen", True)
        return Done(
            text="\n".join(lines),
            mentions=_mentions(context, letter, originals),
            record=auditing.deliveries(deliveries),
            trouble=len(accepted) < len(deliveries),
        )


def _less_attachments(context: Context, args: Draft) -> Draft:
    names = [shorten(name, 200) for mail in args.mails for name in mail.data["attachments"]]
    items = [Item(kind="attachment", key=name, label=name, name=name) for name in names]
    out = names if args.bare else []
    for words in args.leave_out:
        wanted = describe(words, context.lexicon)
        if not (meant := narrow(context, words, items) if wanted.needs or wanted.types else items):
            raise Unclear(words)
        out = out + [item.key for item in meant]
    return args.model_copy(update={"without": [*args.without, *out]})


def _unready(context: Context, args: Draft) -> Outcome | None:
    if args.kind != "reply" and not args.to:
        return Missing(text=context.say("mail.to_whom"), topic="person", argument="to")
    if args.kind != "send" and not args.mails:
        return Missing(text=context.say("mail.which"), topic="mail", argument="mails")
    if len(args.mails) > _MOST_FORWARDED:
        text = context.say("mail.too_many", count=len(args.mails), most=_MOST_FORWARDED)
        return Missing(text=text, topic="mail", argument="mails")
    speaks_for_itself = not args.gist and (args.files or args.kind == "forward")
    if not (args.body or args.results or speaks_for_itself):
        return ask_words(context, args.gist)
    return None


def _digests(files: list[tuple[str, bytes]]) -> list[str]:
    return [sha256(content).hexdigest() for _, content in files]


def _digest(mail: Mail) -> str:
    pictures = [picture.id for picture in mail.pictures]
    said = (str(mail.sender), mail.subject, mail.text, *filter(None, (mail.html, pictures)))
    return sha256(ascii(said).encode()).hexdigest()


def _mentions(context: Context, letter: Letter, originals: list[Mail]) -> list[Item]:
    people = [person_item(person_at(context, one), one.address) for one in letter.to]
    mails = [mail_item(context, mail) for mail in originals if letter.kind != "send"]
    return [*people, *mails, *letter.files]
