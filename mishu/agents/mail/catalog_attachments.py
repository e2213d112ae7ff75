"""Reads attachments into the index, behind the mails' own text."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace

from mishu.agents.mail.catalog_contents import Contents, Opener, undelivered
from mishu.agents.mail.catalog_holdings import HeldFolder, item_of
from mishu.agents.mail.catalog_items import FLAGS, to_mail
from mishu.agents.mail.catalog_mirror import MailMirror, concerns_folder
from mishu.agents.mail.connector import Mailboxes
from mishu.agents.mail.model import Mail
from mishu.clock import Clock
from mishu.documents import Reader
from mishu.errors import ServiceError
from mishu.memory.index import Found, Hit, IndexFailure, UserIndex, Where
from mishu.memory.index.mirror import Job
from mishu.profiles.model import User

FEW = 20  # mails; a search by words waits a little for so many
_PATIENCE = 3.0
_BATCH = 10
_BATCH_SECONDS = 1.0  # what was read by then is written, so a slow file holds up no other
_MAY_PASS = ("timeout", "undeliverable")


class WholeMailMirror(MailMirror):
    def __init__(
        self,
        shelf: UserIndex,
        account: str,
        user: User,
        mailboxes: Mailboxes,
        reader: Reader,
        clock: Clock,
    ) -> None:
        super().__init__(shelf, account, user, mailboxes, clock)
        self._opener = Opener(reader)
        self._waited: tuple[Job, float] | None = None

    async def fill(self) -> None:
        await super().fill()
        await self._finish(self._opening())

    async def sync_text(self) -> None:
        await self._finish(self._job(object(), super()._sync))
        await self._open_later()

    async def search(
        self, where: Where, words: Sequence[str], limit: int, *, all_flags: bool
    ) -> Found[Hit]:
        found = await super().search(where, words, limit, all_flags=all_flags)
        if not (words and 0 < self.holdings.unopened <= FEW) or self._backlog():
            return found
        job = self._opening()
        if not self._waited or self._waited[0] is not job:  # a turn searches several times
            self._waited = job, time.monotonic() + _PATIENCE
        if (patience := self._waited[1] - time.monotonic()) <= 0:
            return found
        await asyncio.wait([job], timeout=patience)
        return await super().search(where, words, limit, all_flags=all_flags)

    async def _sync(self) -> None:
        await super()._sync()
        self.holdings.open_again(_MAY_PASS)
        while self.holdings.unopened:
            await self._finish(self._opening())

    async def _look_and_fill(self, *, all_flags: bool) -> None:
        await super()._look_and_fill(all_flags=all_flags)
        await self._open_later()

    async def _fill(self) -> None:
        await super()._fill()
        await self._open_later()

    async def _open_later(self) -> None:
        if self.holdings.unopened and not self._backlog():
            await self._later("open", self._open_all)

    def _opening(self) -> Job:
        return self._job("open", self._open_all)

    async def _open_all(self) -> None:
        while self.holdings.unopened:
            await super()._fill()  # new mail's own text comes first
            if self.holdings.unopened:
                await self._open_some(*self.holdings.next_to_open(_BATCH))

    async def _open_some(self, place: HeldFolder, uids: list[int]) -> None:
        opened: dict[int, tuple[Mail, Contents] | None] = {}
        until = time.monotonic() + _BATCH_SECONDS
        try:
            self._opened = place.folder.name
            mails = {mail.id.uid: mail for mail in await self._mailbox.fetch(place.folder, uids)}
            for uid in uids:
                await self._give_way()
                opened[uid], self._opened = None, place.folder.name
                if uid in mails:
                    opened[uid] = await self._opener.open(self._mailbox, mails[uid], self.user.id)
                if time.monotonic() > until:
                    break
        except ServiceError as error:
            if not concerns_folder(error, place.folder):
                raise
            opened = dict.fromkeys(uids)
        await self._give_way()
        async with self._writing():
            now = self.holdings.folders.get(place.folder.name)
            if now and (now.folder, now.uidvalidity) == (place.folder, place.uidvalidity):
                await self._write(now, opened)

    async def _write(
        self, place: HeldFolder, opened: dict[int, tuple[Mail, Contents] | None]
    ) -> None:
        items = []
        for uid, read in opened.items():
            if not (held := place.mails.get(uid)):
                continue
            if not read or read[0].id.uidvalidity != place.uidvalidity:
                read = await self._as_indexed(held.key)
            item = item_of(*read, self._owner, self.user)
            tags = [tag for tag in item.tags if tag not in FLAGS]  # they may have changed since
            items.append(replace(item, tags=[*tags, *held.flags, *held.standing]))
        await self.shelf.put(items)
        for item in items:
            self.holdings.note_contents(item.brief)

    async def _as_indexed(self, key: str) -> tuple[Mail, Contents]:
        """For a mail that the server would not deliver. If it is gone, the next look says so."""
        if not (hits := await self.shelf.get([key])):
            raise IndexFailure("it is being rebuilt")
        mail, texts = to_mail(hits[0]), await self.shelf.long_texts(hits[0])
        return mail, undelivered(mail, [(mail.sources[text.id], text) for text in texts])
