"""Keeps one user's shelf in step with their mailbox."""

import asyncio
from collections.abc import Iterable, Sequence

from mishu.agents.mail.catalog_contents import at_first
from mishu.agents.mail.catalog_holdings import HeldFolder, Holdings, item_of
from mishu.agents.mail.catalog_items import FLAGS, LEFT_OUT, STANDINGS
from mishu.agents.mail.connector import FolderStatus, Mailbox, Mailboxes
from mishu.agents.mail.connector.folders import is_stub
from mishu.agents.mail.model import Folder, Mail
from mishu.clock import Clock
from mishu.errors import ServiceError
from mishu.memory.index import Found, Hit, IndexProgress, Item, Skipped, UserIndex, Where
from mishu.memory.index.mirror import Job, Mirror
from mishu.profiles.model import User

BATCH = 50  # mails; a search waits for the batch under way
FEW = 500  # a search waits for a backlog of this size, and is then complete
_PATIENCE = 5.0
# Without CONDSTORE, a flag change shows only by reading every flag of the folder.
SMALL_FOLDER = 1000
_FLAGS_SECONDS = 60
_DELETED = "\\Deleted"


class MailMirror(Mirror):
    def __init__(
        self, shelf: UserIndex, account: str, user: User, mailboxes: Mailboxes, clock: Clock
    ) -> None:
        super().__init__(shelf, account, user)
        self.holdings = Holdings()
        self._mailboxes = mailboxes
        self._clock = clock
        self._looks = 0
        self._opened = ""  # the folder last read, which the connection has open
        self._searches: set[asyncio.Future[None]] = set()
        self._closed_folders: list[str] = []

    def _restore(self, hits: list[Hit], *, lost: bool) -> None:
        holdings = Holdings(hits)
        for name, old in () if lost else self.holdings.folders.items():
            new = holdings.folders.setdefault(name, HeldFolder(old.folder, old.uidvalidity))
            if new.uidvalidity == old.uidvalidity:  # so that a fill under way goes on
                new.pending, new.reached = old.pending - new.mails.keys(), old.reached
        self.holdings = holdings

    def start(self) -> Job:
        return self._job("start", lambda: self._look_and_fill(all_flags=False))

    async def fill(self) -> None:
        await self._finish(self._job(object(), lambda: self._look(all_flags=False)))
        await self._finish(self._job("fill", self._fill))

    async def search(
        self, where: Where, words: Sequence[str], limit: int, *, all_flags: bool
    ) -> Found[Hit]:
        answered = asyncio.get_running_loop().create_future()
        self._searches.add(answered)
        try:
            await self._refresh(all_flags)
            async with self._writing():  # never between a batch and the marking of its copies
                hits, total = await self.shelf.search(where, words, limit)
                return Found(hits, total, self._is_current() and not self._closed_folders)
        finally:
            self._searches.remove(answered)
            answered.set_result(None)

    async def progress(self) -> IndexProgress:
        places = list(self.holdings.folders.values())
        closed = [Skipped(item=name, reason="refused") for name in self._closed_folders]
        indexed = sum(len(place.mails) for place in places)
        return IndexProgress(
            indexed=indexed,
            total=indexed + sum(len(place.pending) + len(place.skipped) for place in places),
            attachments_pending=self.holdings.unopened,
            skipped=[*closed, *self.holdings.skipped()],
            last_error=self.last_error,
            vectors_pending=await self.shelf.vectors_pending(),
        )

    @property
    def _mailbox(self) -> Mailbox:
        return self._mailboxes.of(self.user)

    def _backlog(self) -> int:
        return sum(len(place.pending) for place in self.holdings.folders.values())

    def _is_behind(self) -> bool:
        """Whether there is mail that a search should wait for."""
        places = self.holdings.folders.values()
        return 0 < self._backlog() <= FEW or any(each.urgent and each.pending for each in places)

    def _is_current(self) -> bool:
        places = self.holdings.folders.values()
        looked = bool(places) and all(
            place.status or place.folder.name in self._closed_folders for place in places
        )
        return self.is_loaded and looked and not self._backlog()

    async def _refresh(self, all_flags: bool) -> None:
        # Searches share a look only until it begins: after that it may miss what they must see.
        name = ("look", self._looks, all_flags)
        await self._finish(self._job(name, lambda: self._look_and_fill(all_flags=all_flags)))
        if self._is_behind():
            await self._finish(self._job("catch up", self._catch_up), _PATIENCE)

    async def _sync(self) -> None:
        for place in self.holdings.folders.values():
            place.pending, place.skipped = place.pending | place.skipped, set()
        for _ in range(3):  # again if a folder was renumbered, or the shelf rebuilt, meanwhile
            await self._look(all_flags=True)
            await self._fill()
            if self._is_current():
                return
        raise ServiceError("imap", "refused", "a folder keeps changing or cannot be read")

    async def _look_and_fill(self, *, all_flags: bool) -> None:
        await self._look(all_flags=all_flags)
        if self._backlog():
            await self._later("fill", self._fill)

    async def _look(self, *, all_flags: bool) -> None:
        """Learn what changed: one LIST, and one STATUS for each folder that did not."""
        async with self._writing():
            self._looks += 1
            mailbox, present, closed = self._mailbox, set(), []
            for folder in await mailbox.folders():
                try:
                    await self._look_at(mailbox, folder, all_flags)
                    present.add(folder.name)
                except ServiceError as error:
                    if not concerns_folder(error, folder):
                        raise
                    if error.cause == "refused":
                        closed.append(folder.name)
            for name in self.holdings.folders.keys() - present - set(closed):
                await self._drop(self.holdings.folders[name])
            for name in self.holdings.folders.keys() & set(closed):
                self.holdings.folders[name].pending.clear()
                self.holdings.folders[name].status = None
            await self._mark_copies()
            self._closed_folders, self.last_error = closed, ""
            await self._keep_largest_open(mailbox)

    async def _keep_largest_open(self, mailbox: Mailbox) -> None:
        """For STATUS a server opens any folder but the open one, which is slow if it is large."""
        place = max(self.holdings.folders.values(), key=lambda each: len(each.mails))
        modseq = place.status.highestmodseq if place.status else None
        elsewhere = self._opened != place.folder.name
        if elsewhere and modseq and len(place.mails) > SMALL_FOLDER and not self._backlog():
            await mailbox.flags(place.folder, modseq)  # the cheapest request that opens it
            self._opened = place.folder.name

    async def _look_at(self, mailbox: Mailbox, folder: Folder, all_flags: bool) -> None:
        status = await mailbox.status(folder)
        place = self.holdings.folders.get(folder.name)
        if place and (place.folder, place.uidvalidity) != (folder, status.uidvalidity):
            await self._drop(place)
        place = self.holdings.folders.setdefault(
            folder.name, HeldFolder(folder, status.uidvalidity)
        )
        old = place.status
        if old and old.highestmodseq and status.highestmodseq:
            if status != old:
                await self._read_changes(mailbox, place, old, status)
        elif status != old or (status.messages and (all_flags or self._flags_are_due(place))):
            flags = await mailbox.flags(folder)
            await self._keep_only(place, flags)
            await self._note(place, flags)
            place.flags_read, self._opened = self._clock(), folder.name
        place.status = status

    def _flags_are_due(self, place: HeldFolder) -> bool:
        if len(place.mails) <= SMALL_FOLDER or not place.flags_read:
            return True
        return not 0 <= (self._clock() - place.flags_read).total_seconds() < _FLAGS_SECONDS

    async def _read_changes(
        self, mailbox: Mailbox, place: HeldFolder, old: FolderStatus, status: FolderStatus
    ) -> None:
        changes = await mailbox.flags(place.folder, old.highestmodseq)
        self._opened = place.folder.name
        await self._forget(place, [uid for uid, flags in changes.items() if _DELETED in flags])
        await self._note(place, {uid: on for uid, on in changes.items() if _DELETED not in on})
        arrivals = sum(old.uidnext <= uid < status.uidnext for uid in changes)
        if old.messages + arrivals != status.messages:  # changes do not list what was expunged
            await self._keep_only(place, await mailbox.uids(place.folder))

    async def _note(self, place: HeldFolder, flags: dict[int, frozenset[str]]) -> None:
        """Queue the mails that are new, and record the others' flags."""
        changed = {
            held: on & FLAGS
            for uid, on in flags.items()
            if (held := place.mails.get(uid)) and held.flags != on & FLAGS
        }
        await self.shelf.retag({held.key: list(on) for held, on in changed.items()}, FLAGS)
        for held, on in changed.items():
            held.flags = on
        if new := {uid for uid in flags if uid not in place.mails} - place.pending - place.skipped:
            place.pending |= new
            place.urgent = min(place.urgent + len(new), FEW if place.status else BATCH)

    async def _keep_only(self, place: HeldFolder, uids: Iterable[int]) -> None:
        known = place.mails.keys() | place.pending | place.skipped
        await self._forget(place, list(known.difference(uids)))

    async def _forget(self, place: HeldFolder, uids: list[int]) -> None:
        gone = [place.mails[uid] for uid in uids if uid in place.mails]
        await self.shelf.remove([held.key for held in gone])
        for held in gone:
            self.holdings.remove(held)
        place.pending.difference_update(uids)
        place.skipped.difference_update(uids)

    async def _drop(self, place: HeldFolder) -> None:
        await self._keep_only(place, ())
        del self.holdings.folders[place.folder.name]

    async def _mark_copies(self) -> None:
        await self.shelf.retag(self.holdings.restand(), STANDINGS)

    async def _catch_up(self) -> None:
        while self._is_behind():
            await self._fetch_batch()

    async def _fill(self) -> None:
        while self._backlog():
            await self._give_way()
            await self._fetch_batch()

    async def _give_way(self) -> None:
        if self._searches:  # let them finish, but not a stream of them hold the fill up
            await asyncio.wait(self._searches, timeout=_PATIENCE)

    async def _fetch_batch(self) -> None:
        async with self._writing():
            places = [place for place in self.holdings.folders.values() if place.pending]
            if not places:
                return
            place = max(places, key=_priority)
            uids = sorted(place.pending, reverse=True)[:BATCH]
            self._opened = place.folder.name
            try:
                mails = await self._mailbox.fetch(place.folder, uids)
            except ServiceError as error:
                if not concerns_folder(error, place.folder):
                    raise
                mails = None
            expected = (place.uidvalidity, place.folder.role)
            if mails is None or any((m.id.uidvalidity, m.role) != expected for m in mails):
                place.pending.clear()
                place.status = None  # the next look finds out what became of the folder
                return
            mails = [mail for mail in mails if not is_stub(mail)]
            batch = await asyncio.to_thread(self._items, mails)
            await self.shelf.put(batch)
            for item in batch:
                self.holdings.add(item.brief, item.tags)
            place.pending.difference_update(uids)
            place.skipped.update(uid for uid in uids if uid not in place.mails)
            place.urgent = max(place.urgent - len(uids), 0)
            if mails:  # the median, because a moved mail's UID says nothing about its age
                place.reached = sorted(mail.at for mail in mails)[len(mails) // 2]
            await self._mark_copies()

    def _items(self, mails: list[Mail]) -> list[Item]:
        return [item_of(m, at_first(m), self._owner, self.user) for m in mails]


def concerns_folder(error: ServiceError, folder: Folder) -> bool:
    """One folder that went or cannot be opened must not hide the others."""
    return error.cause in ("gone", "refused") and folder.role != "inbox"


def _priority(place: HeldFolder) -> tuple[bool, bool, float, bool]:
    """Arrivals first, trash and the like last, and between them whichever is least far back."""
    role = place.folder.role
    reached = place.reached.timestamp() if place.reached else float("inf")
    return place.urgent > 0, role not in LEFT_OUT, reached, role == "inbox"
