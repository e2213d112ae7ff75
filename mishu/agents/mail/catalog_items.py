"""Mails as index items."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import Field

from mishu.agents.mail.catalog_contents import HEAD, Contents, Source, meeting_words
from mishu.agents.mail.model import Address, Mail, Role
from mishu.memory.index import Hit, Item, Skipped, Where
from mishu.skills.unread import may_hide_words

# Tags that change while a mail stays where it is. The flags keep their IMAP names.
SEEN, FLAGGED, ANSWERED = "\\Seen", "\\Flagged", "\\Answered"
FLAGS = frozenset({SEEN, FLAGGED, ANSWERED})
COPY = "copy"  # All Mail's or a label's view of a mail that is listed from another folder
ARCHIVED = "archived"  # in All Mail and nowhere else
STANDINGS = frozenset({COPY, ARCHIVED})
LEFT_OUT: tuple[Role, ...] = ("trash", "junk", "drafts")
WAITING = "waiting"  # its attachments are still to be read
SKIPPED = "skipped"  # it may have words that could not be read


class IndexedMail(Mail, frozen=True):
    """Its text is only the start. A search by words adds the other passages that have them."""

    sources: dict[str, Source] = {}  # of its long texts, by id
    skipped: list[Skipped] = []
    passages: list[tuple[Source, str]] = Field(default=[], exclude=True)
    #: The place that made it fit a description, and its text, unless the mail's start did.
    found: tuple[Source, str] | None = Field(default=None, exclude=True)


@dataclass(frozen=True)
class MailFilter:
    """Every field given must hold, by any of its values. Folders and roles add to each other."""

    senders: Collection[str] = ()
    not_senders: Collection[str] = ()
    recipients: Collection[str] = ()  # in To or Cc
    since: datetime | None = None
    until: datetime | None = None
    folders: Collection[str] = ()
    roles: Collection[Role] = ()
    unread: bool | None = None
    flagged: bool | None = None
    has_attachment: bool | None = None
    message_ids: Collection[str] = ()
    thread_of: str | None = None  # this Message-ID's mail, and all that refer to it


def where(wanted: MailFilter) -> Where:
    places = _tags("folder", wanted.folders or ()) + _tags("role", wanted.roles or ())
    if "role:archive" in places:
        places.append(ARCHIVED)
    any_of = [
        places,
        _address_tags("from", wanted.senders or ()),
        _address_tags("to", wanted.recipients or ()),
        _id_tags("id", wanted.message_ids or ()),
        _id_tags("thread", [wanted.thread_of] if wanted.thread_of else []),
    ]
    none_of = [] if places else [COPY, *_tags("role", LEFT_OUT)]
    none_of += _address_tags("from", wanted.not_senders)
    seen = None if wanted.unread is None else not wanted.unread
    for tag, has in (SEEN, seen), (FLAGGED, wanted.flagged), ("files", wanted.has_attachment):
        if has:
            any_of.append([tag])
        elif has is not None:
            none_of.append(tag)
    return Where([group for group in any_of if group], none_of, wanted.since, wanted.until)


def flags_of(mail: Mail) -> frozenset[str]:
    marks = {SEEN: mail.seen, FLAGGED: mail.flagged, ANSWERED: mail.answered}
    return frozenset(flag for flag, on in marks.items() if on)


def to_item(
    mail: Mail, contents: Contents, key: str, brief: str, owner: str, author: Address | None
) -> Item:
    texts = {text.id: (source, text) for source, text in reversed(contents.texts)}
    beside: dict[str, Any] = {
        "text": mail.text[:HEAD],
        "sources": {id: source for id, (source, _) in texts.items()},
        "skipped": list(filter(may_hide_words, contents.skipped)),
    }
    mail = IndexedMail.model_construct(**dict(mail) | beside)
    own_id = [mail.id.message_id] if mail.id.message_id else []
    tags = [
        owner,
        f"folder:{mail.id.folder}",
        f"role:{mail.role}",
        *flags_of(mail),
        *_address_tags("from", [author.address] if author else []),
        *_address_tags("to", (person.address for person in (*mail.to, *mail.cc))),
        *_id_tags("id", own_id),
        *_id_tags("thread", own_id + mail.references),
        *(["files"] if mail.attachments else []),
        *([WAITING] if contents.waiting else []),
        *([SKIPPED] if mail.skipped else []),
    ]
    sender = [mail.sender.name] if mail.sender else []
    title = "\n".join([mail.subject, *sender, *(file.name for file in mail.attachments)])
    text = "\n".join([mail.text, meeting_words(mail), mail.sender.address if mail.sender else ""])
    body, long_texts = mail.model_dump_json(), [one for _, one in texts.values()]
    return Item(key, mail.at, title[:HEAD], text, tags, body, brief, long_texts)


def to_mail(hit: Hit) -> IndexedMail:
    flags = {"seen": SEEN, "flagged": FLAGGED, "answered": ANSWERED}
    current = {name: flag in hit.tags for name, flag in flags.items()}
    mail = IndexedMail.model_validate_json(hit.content)
    passages = [(mail.sources[one.source], one.text) for one in hit.passages]
    return mail.model_copy(update=current | {"passages": passages})


def _tags(kind: str, values: Iterable[str]) -> list[str]:
    return [f"{kind}:{value}" for value in values]


def _address_tags(kind: str, addresses: Iterable[str]) -> list[str]:
    return _tags(kind, (address.lower() for address in addresses))


def _id_tags(kind: str, ids: Iterable[str]) -> list[str]:
    return _tags(kind, (each.strip("<>") for each in ids))
