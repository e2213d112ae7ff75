"""Work out a mail's addresses, subject and text. Only headers and the user choose recipients."""

import re
from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel

from mishu.agents.mail.items import is_mine, person_at
from mishu.agents.mail.model import Address, Mail, MailId
from mishu.skills.outcomes import Item
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.passages import sentences

Kind = Literal["send", "reply", "forward"]

_SUBJECT_LENGTH = 40
_REPLY_MARK = re.compile(r"\s*(re|回复|回覆|答复)\s*[:：]", re.IGNORECASE)


class Letter(BaseModel, frozen=True):
    """A mail as previewed. The mails that it quotes are fetched again when it goes."""

    kind: Kind
    to: list[Address]
    cc: list[Address]
    bcc: list[Address]
    subject: str
    words: str
    files: list[Item]
    originals: list[MailId]
    references: list[str] = []  # those of a draft that it is made from
    digests: list[str] = []  # of every attachment, in order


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


def reply_addresses(
    context: Context, mail: Mail, everyone: bool
) -> tuple[list[Address], list[Address]]:
    """To and Cc. A follow-up to the user's own mail goes to those it went to."""
    if is_mine(context, mail.sender):
        to, others = mail.to, mail.cc
    else:
        to, others = mail.reply_to or ([mail.sender] if mail.sender else []), mail.to + mail.cc
    cc = [address for address in others if everyone and not is_mine(context, address)]
    return [_named(context, one) for one in to], [_named(context, one) for one in cc]


def _named(context: Context, address: Address) -> Address:
    name = person_at(context, address).name
    return Address(name="" if name == address.address else name, address=address.address)


def reply_notes(context: Context, mail: Mail) -> list[str]:
    sender = mail.sender.address.lower() if mail.sender else ""
    elsewhere = [one.address for one in mail.reply_to if one.address.lower() != sender]
    if elsewhere and not is_mine(context, mail.sender):
        return [context.say("mail.odd_reply_to", sender=sender, to=context.say.listed(elsewhere))]
    return [context.say("mail.automated")] * mail.automated


def derive_subject(kind: Kind, words: str, names: list[str], original: Mail | None) -> str:
    if original:
        subject = shorten(original.subject, 500)
        if kind == "forward":
            return f"Fwd: {subject}"
        return subject if _REPLY_MARK.match(subject) else f"Re: {subject}"
    opening = next(iter(sentences(words)), "").rstrip("。.!！;；")
    return shorten(names[0].rpartition(".")[0] or names[0] if names else opening, _SUBJECT_LENGTH)


def signed(context: Context, words: str) -> str:
    signature = next((m.text for m in context.memories if m.kind == "signature"), "")
    if signature and f"\n{signature}" in words:  # a draft or an edited preview comes signed
        return words
    return "\n\n".join(filter(None, (words, signature)))


def full_text(context: Context, letter: Letter, originals: list[Mail]) -> str:
    """The user's words first, then each earlier mail."""
    parts = [letter.words]
    for mail in originals:
        when = f"{mail.at.astimezone(context.user.zone):%Y-%m-%d %H:%M}"
        sender = shorten(str(mail.sender or ""), 200)
        if letter.kind == "reply":
            quoted = "\n".join(f"> {line}".rstrip() for line in mail.text.strip().splitlines())
            parts.append(f"{context.say('mail.wrote', when=when, who=sender)}\n{quoted}")
        else:
            to = shorten(", ".join(map(str, mail.to)), 1000)
            subject = shorten(mail.subject, 500)
            heading = context.say("mail.forwarded", who=sender, when=when, subject=subject, to=to)
            parts.append(f"{heading}\n\n{mail.text.strip()}")
    return "\n\n".join(filter(None, parts)) + "\n"
