"""Work out a mail's addresses, subject and text. Only headers and the user choose recipients."""

from collections.abc import Iterable

from pydantic import BaseModel

from mishu.agents.mail import earlier
from mishu.agents.mail.model import Address, Kind, Mail, MailId
from mishu.agents.mail.subjects import bare_subject
from mishu.agents.papers import Paper
from mishu.skills.outcomes import Item
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.passages import sentences
from mishu.text.rewording import after_salutation

_SUBJECT_LENGTH = 40
_OPENING_LENGTH = 300


class Letter(BaseModel, frozen=True):
    """A mail as previewed. The mails that it quotes are fetched again when it goes."""

    kind: Kind
    to: list[Address]
    cc: list[Address]
    bcc: list[Address]
    subject: str
    words: str
    files: list[Item]
    originals: list[MailId]  # for a new mail, the draft that it is made from
    references: list[str] = []  # those of a draft that it is made from
    digests: list[str] = []  # of every attachment, in order
    account: str = ""  # the mailbox that it goes from
    quoted: list[str] = []  # a digest of each original


def addresses(items: Iterable[Item]) -> list[Address]:
    return [
        Address(
            name="" if item.name == item.data["address"] else item.name,
            address=item.data["address"],
        )
        for item in items
    ]


def distinct(*groups: list[Address], without: Iterable[str] = ()) -> list[list[Address]]:
    """Each address once, in the first group that has it."""
    seen = {address.lower() for address in without}
    kept: list[list[Address]] = []
    for group in groups:
        kept.append([])
        for one in group:
            if one.address.lower() not in seen:
                seen.add(one.address.lower())
                kept[-1].append(one)
    return kept


def derive_subject(kind: Kind, words: str, names: list[str], originals: list[Mail]) -> str:
    if kind != "send":
        subject = shorten(bare_subject(originals[0].subject), 500)
        return f"{'Fwd' if kind == 'forward' else 'Re'}: {subject}".rstrip()
    opening = next(iter(sentences(after_salutation(words))), "").rstrip("。.!！;；")
    return shorten(names[0].rpartition(".")[0] or names[0] if names else opening, _SUBJECT_LENGTH)


def _signature(context: Context) -> str:
    return next((m.text for m in context.memories if m.kind == "signature"), "")


def unsigned(context: Context, words: str) -> str:
    """A draft's words, so that more can go before its signature, or that can be left off."""
    signature = _signature(context)
    return words.rstrip().removesuffix(f"\n\n{signature}") if signature else words


def signed(context: Context, words: str) -> str:
    signature = _signature(context)
    if signature and f"\n{signature}" in words:  # a draft or an edited preview comes signed
        return words
    return "\n\n".join(filter(None, (words, signature)))


def opening(context: Context, mail: Mail) -> str:
    """What a forward's preview shows of the mail, and how much more goes with it."""
    say, whole = context.say, earlier.text_of(context.say, mail)
    text = shorten(whole, len(whole))
    shown = say("mail.quoted", words=shorten(text, _OPENING_LENGTH)) if text else say("mail.empty")
    left = len(text) - _OPENING_LENGTH
    return shown + say("mail.and_the_rest", count=left + 1) if left > 0 else shown


def as_paper(context: Context, mail: Mail) -> Paper:
    name = context.say("mail.titled", subject=shorten(mail.subject, 80))
    return Paper(name, f"{mail.subject} {mail.sensitivity}", mail.text, seen_by=_parties(mail))


def enclosed(letter: Letter, originals: list[Mail], files: list[tuple[str, bytes]]) -> list[Paper]:
    """Each attachment, under its whole path. A forward's own are no news to those who had it."""
    paths = {item.name: item.key for item in letter.files if item.kind == "file"}
    added = {item.name for item in letter.files}
    had = _parties(originals[0]) if len(originals) == 1 else frozenset()
    return [
        Paper(name, paths.get(name, name), "", content, frozenset() if name in added else had)
        for name, content in files
    ]


def _parties(mail: Mail) -> frozenset[str]:
    if mail.role == "drafts":
        return frozenset()
    people = (mail.sender, *mail.to, *mail.cc, *mail.bcc, *mail.reply_to)
    return frozenset(one.address.lower() for one in people if one)
