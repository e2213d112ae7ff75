"""What stays in memory of one user's indexed mail: enough to tell what a server changed."""

import hashlib
import heapq
import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar

from mishu.agents.mail.catalog_contents import Contents, is_slow
from mishu.agents.mail.catalog_items import ARCHIVED, COPY, FLAGS, LEFT_OUT, STANDINGS, to_item
from mishu.agents.mail.catalog_people import Correspondents, Mention, mentions
from mishu.agents.mail.connector import FolderStatus
from mishu.agents.mail.model import Folder, Mail
from mishu.agents.mail.ownership import author_of
from mishu.documents.reader import REVISION
from mishu.memory.index import Hit, Item, Skipped
from mishu.profiles.model import User

T = TypeVar("T")

# Which folder lists a mail that All Mail also holds. A label comes before the rest.
_PRECEDENCE = {"inbox": 0, "sent": 1, None: 2, "archive": 2, "all": 4}
_OTHER_PRECEDENCE = 3


@dataclass(eq=False)
class HeldFolder:
    folder: Folder
    uidvalidity: int
    mails: "dict[int, HeldMail]" = field(default_factory=dict)
    pending: set[int] = field(default_factory=set)  # on the server, not yet fetched
    skipped: set[int] = field(default_factory=set)  # the server would not deliver them
    #: Indexed mails with attachments to read, each with whether that is quick, and its time.
    unopened: dict[int, tuple[bool, float]] = field(default_factory=dict)
    unread: dict[int, list[Skipped]] = field(default_factory=dict)  # what could not be, by mail
    urgent: int = 0  # how many of the newest pending mails a search waits for
    reached: datetime | None = None  # how far back the fill has come
    status: FolderStatus | None = None  # at the last look
    flags_read: datetime | None = None


@dataclass(eq=False, slots=True)
class HeldMail:
    place: HeldFolder
    uid: int
    identity: str  # the same for every copy of a mail
    mentions: tuple[Mention, ...]
    flags: frozenset[str]
    standing: frozenset[str]

    @property
    def key(self) -> str:
        return key_at(self.place.folder.name, self.uid)


class Holdings:
    def __init__(self, hits: Iterable[Hit] = ()) -> None:
        self.folders: dict[str, HeldFolder] = {}
        self.people = Correspondents()
        self._copies: dict[str, list[HeldMail]] = {}
        self._counted: dict[str, tuple[Mention, ...]] = {}
        self._touched: set[str] = set()
        self._shared: dict[Any, Any] = {}
        for hit in hits:
            self.add(hit.content, hit.tags)

    def add(self, brief: str, tags: Iterable[str]) -> None:
        name, role, uidvalidity, uid, identity, people, _ = json.loads(brief)
        if name not in self.folders:
            self.folders[name] = HeldFolder(Folder(name=name, role=role), uidvalidity)
        place, marks = self.folders[name], frozenset(tags)
        mentioned = self._share(tuple(self._share(tuple(person)) for person in people))
        flags, standing = self._share(marks & FLAGS), self._share(marks & STANDINGS)
        place.mails[uid] = held = HeldMail(place, uid, identity, mentioned, flags, standing)
        self._copies.setdefault(identity, []).append(held)
        self._touch(identity)
        self.note_contents(brief)

    def note_contents(self, brief: str) -> None:
        """What an older reader read is read again."""
        name, _, _, uid, _, _, contents = json.loads(brief)
        place = self.folders[name]
        place.unopened.pop(uid, None)
        place.unread.pop(uid, None)
        if contents:
            revision, is_quick, at, skipped = contents
            if revision != REVISION:
                place.unopened[uid] = is_quick, at
            if skipped:
                place.unread[uid] = [Skipped(**one) for one in skipped]

    @property
    def unopened(self) -> int:
        return sum(len(place.unopened) for place in self.folders.values())

    def next_to_open(self, most: int) -> tuple[HeldFolder, list[int]]:
        """Some of one folder: documents before pictures, the newest first, and trash last."""

        def turn(place: HeldFolder) -> tuple[bool, tuple[bool, float]]:
            return place.folder.role not in LEFT_OUT, max(place.unopened.values())

        place = max((one for one in self.folders.values() if one.unopened), key=turn)
        return place, heapq.nlargest(most, place.unopened, key=place.unopened.__getitem__)

    def open_again(self, reasons: Collection[str]) -> None:
        for place in self.folders.values():
            for uid, skipped in place.unread.items():
                if any(one.reason in reasons for one in skipped):
                    place.unopened.setdefault(uid, (False, 0))

    def skipped(self) -> Iterator[Skipped]:
        for name, place in self.folders.items():
            for uid in sorted(place.skipped):
                yield Skipped(item=f"{name} UID {uid}", reason="undeliverable")
            for uid, unread in sorted(place.unread.items()):
                for one in unread:
                    yield one.model_copy(update={"item": f"{name} UID {uid}: {one.item}"})

    def remove(self, held: HeldMail) -> None:
        held.place.unopened.pop(held.uid, None)
        held.place.unread.pop(held.uid, None)
        del held.place.mails[held.uid]
        self._copies[held.identity].remove(held)
        self._touch(held.identity)

    def restand(self) -> dict[str, list[str]]:
        """Work out which mails are now copies, and give the new tags of those that changed."""
        changes = {}
        for identity in self._touched:
            copies = self._copies.get(identity, [])
            in_all_mail = any(held.place.folder.role == "all" for held in copies)
            for held in copies:
                tags = []
                if in_all_mail and held.place is not _original(copies).place:
                    tags = [COPY]
                elif held.place.folder.role == "all":
                    tags = [ARCHIVED]
                if held.standing != frozenset(tags):
                    held.standing, changes[held.key] = self._share(frozenset(tags)), tags
        self._touched.clear()
        return changes

    def _touch(self, identity: str) -> None:
        """A mail counts once towards its people, however many folders hold it."""
        self._touched.add(identity)
        self.people.count(self._counted.pop(identity, ()), -1)
        if copies := self._copies[identity]:
            self._counted[identity] = _original(copies).mentions
            self.people.count(self._counted[identity], 1)
        else:
            del self._copies[identity]

    def _share(self, value: T) -> T:
        """One object for equal values: most mails repeat another's people and flags."""
        shared: T = self._shared.setdefault(value, value)
        return shared


def item_of(mail: Mail, contents: Contents, owner: str, user: User) -> Item:
    key, brief = key_at(mail.id.folder, mail.id.uid), _brief(mail, contents)
    return to_item(mail, contents, key, brief, owner, author_of(user, mail))


def key_at(folder: str, uid: int) -> str:
    return f"{uid} {folder}"


def _brief(mail: Mail, contents: Contents) -> str:
    # The Message-ID alone will not do: some senders reuse one, and some give none.
    traits = (mail.id.message_id or mail.at.isoformat(), str(mail.sender), mail.subject)
    identity = hashlib.sha256(ascii(traits).encode()).hexdigest()[:20]
    place = [mail.id.folder, mail.role, mail.id.uidvalidity, mail.id.uid]
    read = None
    if mail.attachments or contents.waiting or contents.skipped:
        revision = None if contents.waiting else REVISION
        skipped = [one.model_dump() for one in contents.skipped]
        read = [revision, not is_slow(mail), mail.at.timestamp(), skipped]
    return json.dumps([*place, identity, mentions(mail), read])


def _original(copies: list[HeldMail]) -> HeldMail:
    def precedence(held: HeldMail) -> tuple[int, str]:
        folder = held.place.folder
        return _PRECEDENCE.get(folder.role, _OTHER_PRECEDENCE), folder.name

    return min(copies, key=precedence)
