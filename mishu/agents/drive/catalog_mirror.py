"""Keeps one user's shelf in step with their drive: names first, then contents."""

import asyncio
import heapq
import itertools
from collections.abc import Collection
from datetime import datetime

from mishu.agents.drive.catalog_items import Content, Known, ancestors, to_document, to_item
from mishu.agents.drive.catalog_tree import Tree
from mishu.agents.drive.connector import Drives
from mishu.agents.drive.connector.webdav import JIANGUOYUN_REQUESTS
from mishu.agents.drive.model import Entry
from mishu.agents.drive.names import is_system
from mishu.clock import Clock
from mishu.documents import Reader, Unreadable, can_read, is_recording, needs_ocr
from mishu.documents.reader import REVISION
from mishu.errors import ServiceError
from mishu.memory.index import Hit, IndexProgress, Skipped, UserIndex
from mishu.memory.index.extracting import extract
from mishu.memory.index.mirror import Job, Mirror
from mishu.profiles.drive_account import WebDavAccount
from mishu.profiles.model import User

MOST_BYTES = 30 * 2**20
MOST_LISTINGS = 2000  # a walk
_MOST_DEPTH = 40  # a server that follows a link to a parent folder has no bottom
_PARALLEL = 4
_MOVED_TOGETHER = 20
_FRESH_SECONDS = 2.0
_SECONDS_A_LISTING = 0.05
_WALK_PATIENCE = 3.0
_READ_PATIENCE = 1.0
_SHARE = 4  # walks and downloads each take at most a quarter of a metered drive's requests
_A_DOWNLOAD = 2  # requests
_UNHEARD = ("no_voice", "speech_down")
_ITEM_CAUSES = ("gone", "refused", "too_large", "unsupported")  # the rest concern the whole drive


class DriveMirror(Mirror):
    def __init__(
        self,
        shelf: UserIndex,
        account: str,
        user: User,
        drives: Drives,
        reader: Reader,
        clock: Clock,
    ) -> None:
        super().__init__(shelf, account, user)
        self.tree = Tree()
        self._drives = drives
        self._reader = reader
        self._clock = clock
        self._reading, self._listening = asyncio.Lock(), asyncio.Lock()
        self._walked: datetime | None = None
        self._listings = 0  # in the last walk
        self._whole = False  # whether it reached every folder
        self._turns = itertools.count(1)
        self._listed: dict[str, int] = {}  # each folder's last turn
        self._closed_folders: dict[str, str] = {}
        self._downloads = 0
        self._changed = ""  # the stamp of Mishu's last change to the drive, by any replica

    def _restore(self, hits: list[Hit], *, lost: bool) -> None:
        self.tree = Tree(self._revived(Known.model_validate_json(hit.content)) for hit in hits)
        if lost:
            self._walked, self._whole = None, False

    def _revived(self, known: Known) -> Known:
        """What could not be read or heard then may be now."""
        may_differ = known.revision != REVISION or known.skipped in _UNHEARD
        return self._unread(known.entry) if may_differ else known

    def _unread(self, entry: Entry) -> Known:
        if entry.is_folder:
            return Known(entry=entry)
        if not (can_read(entry.name) or is_recording(entry.name)):
            return Known(entry=entry, skipped="unsupported")
        if is_recording(entry.name) and not self._reader.hears_recordings:
            return Known(entry=entry, skipped="no_voice")
        if entry.size > MOST_BYTES:
            return Known(entry=entry, skipped="too_large")
        return Known(entry=entry, unread=True)

    @property
    def complete(self) -> bool:
        """Whether every name is known. Contents may still be unread."""
        return self.is_loaded and self._whole

    def start(self) -> Job:
        return self._job("walk", self._refresh)

    async def fill(self) -> None:
        await self._finish(self._job(object(), lambda: self._walk(self._budget)))
        await self._finish(self._job("read", self._read_slowly))

    async def refresh(self, changed: str) -> None:
        """Walk if it is time, and wait a little. A slow walk goes on behind the search."""
        if changed != self._changed:
            if "walk" in self._jobs:  # it may have passed the folder already
                await asyncio.wait([self._jobs["walk"]], timeout=_WALK_PATIENCE)
            self._changed, self._walked = changed, None
        if "walk" in self._jobs or self._is_stale():
            try:
                await self._finish(self.start(), _WALK_PATIENCE)
            except ServiceError as error:
                if error.cause != "throttled" or not self.tree.known:
                    raise
        if self.tree.unread and "read" in self._jobs:
            await asyncio.wait([self._jobs["read"]], timeout=_READ_PATIENCE)

    async def changed(self, paths: Collection[str], before: str, after: str) -> None:
        if before == self._changed:
            self._changed = after
        await self._finish(self._job(object(), lambda: self._relist(paths)), _WALK_PATIENCE)

    async def progress(self) -> IndexProgress:
        files = [known for known in self.tree.known.values() if not known.entry.is_folder]
        closed = [Skipped(item=path, reason=why) for path, why in self._closed_folders.items()]
        return IndexProgress(
            indexed=len(files) - len(self.tree.unread),
            total=len(files),
            skipped=[*closed, *(known.problem for known in self.tree.skipped.values())],
            last_error=self.last_error,
            vectors_pending=await self.shelf.vectors_pending(),
        )

    @property
    def _allowance(self) -> int | None:
        """The requests that one kind of background work may make in half an hour."""
        account = self.user.drive
        if not isinstance(account, WebDavAccount):
            return None
        usual = JIANGUOYUN_REQUESTS if account.dialect == "jianguoyun" else 0
        return (account.requests_per_half_hour or usual) // _SHARE or None

    @property
    def _budget(self) -> int:
        return min(self._allowance or MOST_LISTINGS, MOST_LISTINGS)

    def _is_stale(self) -> bool:
        if self._walked is None:
            return True
        each = 1800 / self._allowance if self._allowance else _SECONDS_A_LISTING
        age = (self._clock() - self._walked).total_seconds()
        return not 0 <= age < max(_FRESH_SECONDS, self._listings * each)

    async def _refresh(self) -> None:
        await self._walk(self._budget)
        if self.tree.unread:
            await self._later("read", self._read_slowly)

    async def _sync(self) -> None:
        for known in list(self.tree.skipped.values()):
            if known.skipped == "timeout":  # the machine may only have been busy
                self.tree.add(self._unread(known.entry))
        while True:
            await self.load()
            await self._walk(None)
            while self.tree.unread:
                await self._read_some(self._next(False) or self._next(True), paced=False)
            if self.is_loaded:
                return

    async def _walk(self, budget: int | None) -> None:
        """List folders, those that waited longest first, so that cut walks add up to a whole."""
        queued = {"", *(entry.path for entry in self.tree.entries() if entry.is_folder)}
        queue = sorted((self._listed.get(folder, 0) if folder else 0, folder) for folder in queued)
        listings = 0
        try:
            while queue and (budget is None or listings < budget):
                folders = [heapq.heappop(queue)[1] for _ in range(min(_PARALLEL, len(queue)))]
                async with self._writing():
                    folders = [folder for folder in folders if self.tree.has_folder(folder)]
                    listed = await self._list(folders)
                    await self._apply(listed)
                listings += len(folders)
                for folder in _subfolders(listed) - queued:
                    queued.add(folder)
                    heapq.heappush(queue, (0, folder))
        except ServiceError as error:
            self._whole = False
            # Asking again at once would prolong a block; any other failure may already be mended.
            self._walked = self._clock() if error.cause == "throttled" and self.tree.known else None
            raise
        self._closed_folders = {
            path: why for path, why in self._closed_folders.items() if self.tree.has_folder(path)
        }
        self._walked, self._listings = self._clock(), listings
        self._whole = not queue and not self._closed_folders
        self.last_error = ""

    async def _relist(self, paths: Collection[str]) -> None:
        """List the way down to each path and all below it together, so a move shows as one."""
        targets = {path.strip("/") for path in paths}
        above = {folder for path in targets for folder in ancestors(path)}
        listed: dict[str, list[Entry]] = {}
        queue = [""]
        async with self._writing():
            walked, self._walked = self._walked, None  # stays unset if this fails or is cut
            while queue and len(listed) < (self._allowance or MOST_LISTINGS):
                found = await self._list(queue[:_PARALLEL])
                listed |= found
                queue = queue[_PARALLEL:] + [
                    folder
                    for folder in _subfolders(found)
                    if folder in above or targets & {folder, *ancestors(folder)}
                ]
            await self._apply(listed)
            if not queue:
                self._walked = walked
        if self.tree.unread:
            await self._later("read", self._read_slowly)

    async def _list(self, folders: list[str]) -> dict[str, list[Entry]]:
        drive = self._drives.of(self.user)
        answers = await asyncio.gather(*map(drive.children, folders), return_exceptions=True)
        listed = {}
        for folder, answer in zip(folders, answers, strict=True):
            if isinstance(answer, ServiceError) and folder and answer.cause in _ITEM_CAUSES:
                self._closed_folders[folder] = answer.cause
            elif isinstance(answer, BaseException):
                raise answer
            else:
                self._closed_folders.pop(folder, None)
                listed[folder] = [entry for entry in answer if _is_indexed(entry)]
            self._listed[folder] = next(self._turns)
        return listed

    async def _apply(self, listed: dict[str, list[Entry]]) -> None:
        changes = self.tree.compare(listed)
        moves = {new: old for new, old in changes.moves().items() if new not in changes.gone}
        moved = [entry for entry in changes.fresh if entry.path in moves]
        for at in range(0, len(moved), _MOVED_TOGETHER):  # while their texts are still stored
            some = moved[at : at + _MOVED_TOGETHER]
            await self._put([await self._moved(moves[entry.path], entry) for entry in some])
        await self.shelf.remove(list(changes.gone))
        for path in changes.gone:
            self.tree.remove(path)
        await self._put(
            [(self._unread(e), Content()) for e in changes.fresh if e.path not in moves]
        )

    async def _moved(self, old: str, entry: Entry) -> tuple[Known, Content]:
        if not (hits := await self.shelf.get([old])):
            return self._unread(entry), Content()
        content = Content(to_document(hits[0]).text, await self.shelf.long_texts(hits[0]))
        return self.tree.known[old].model_copy(update={"entry": entry}), content

    async def _put(self, files: list[tuple[Known, Content]]) -> None:
        await self.shelf.put([to_item(known, content, self._owner) for known, content in files])
        for known, _ in files:
            self.tree.add(known)

    async def _read_slowly(self) -> None:
        while entries := self._next(False):
            await self._read_some(entries, paced=True)
        if self.tree.unread:  # a job of their own, since one recording can take an hour
            self._job("listen", self._listen)

    async def _listen(self) -> None:
        while entries := self._next(True):
            await self._read_some(entries, paced=True)

    def _next(self, recordings: bool) -> list[Entry]:
        """Those that need no OCR first, and of those the newest."""
        unread = (one for one in self.tree.unread.values() if is_recording(one.name) == recordings)
        return heapq.nsmallest(20, unread, key=_reading_order)

    async def _read_some(self, entries: list[Entry], *, paced: bool) -> None:
        for entry in entries:
            if paced and self._allowance and self._downloads * _A_DOWNLOAD >= self._allowance:
                await asyncio.sleep(1800 * _A_DOWNLOAD / self._allowance)
            async with self._listening if is_recording(entry.name) else self._reading:
                if self.tree.unread.get(entry.path) == entry:
                    await self._read(entry)

    async def _read(self, entry: Entry) -> None:
        content, skipped, partly = Content(), "", False
        self._downloads += 1
        try:
            file = await self._drives.of(self.user).read(entry.path, MOST_BYTES)
            found = await extract(self._reader, entry.name, file, self.user.id)
            content = await asyncio.to_thread(Content.of, found.text)
            if found.gaps:
                skipped, partly = found.gaps[0].reason, True
        except Unreadable as error:
            skipped = error.reason
        except ServiceError as error:
            if error.cause not in _ITEM_CAUSES:
                raise
            skipped = error.cause
        async with self._writing():
            if self.tree.unread.get(entry.path) == entry:  # it may have moved or changed since
                await self._put([(Known(entry=entry, skipped=skipped, partly=partly), content)])


def _subfolders(listed: dict[str, list[Entry]]) -> set[str]:
    return {entry.path for children in listed.values() for entry in children if entry.is_folder}


def _is_indexed(entry: Entry) -> bool:
    return not is_system(entry.name) and entry.path.count("/") < _MOST_DEPTH


def _reading_order(entry: Entry) -> tuple[bool, float]:
    return needs_ocr(entry.name), -entry.modified.timestamp() if entry.modified else 0
