"""Search a user's mail through the index."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import replace

from mishu.agents.mail.catalog_attachments import WholeMailMirror
from mishu.agents.mail.catalog_holdings import key_at
from mishu.agents.mail.catalog_items import (
    SKIPPED,
    WAITING,
    IndexedMail,
    MailFilter,
    to_mail,
    where,
)
from mishu.agents.mail.connector import Mailboxes
from mishu.agents.mail.model import Address, Mail, MailId
from mishu.clock import Clock
from mishu.documents import Reader
from mishu.errors import ServiceError
from mishu.memory.index import Found, Index, IndexProgress
from mishu.memory.index.mirror import Mirrors
from mishu.profiles.model import User
from mishu.skills.unread import MOST_LOOKED_AT

__all__ = ["IndexedMail", "MailCatalog", "MailFilter"]

_PAGE = 1000
_REVISION = 4  # raise it when what is kept of a mail changes, so that indexes are built again


class MailCatalog:
    """With no mailbox linked, what needs the server raises `not_linked` and the rest is empty."""

    def __init__(self, index: Index, mailboxes: Mailboxes, reader: Reader, clock: Clock) -> None:
        self._mirrors = Mirrors[WholeMailMirror](index, "mail")
        self._mailboxes = mailboxes
        self._reader = reader
        self._clock = clock

    async def search(
        self, user: User, filter: MailFilter, words: Sequence[str] = (), limit: int = 50
    ) -> Found[Mail]:
        """Mails with any of the words, best first; with none, newest first. Refreshes first.

        Each is an `IndexedMail`, which has only the start of its text.
        """
        mirror = await self._mirror(user)
        by_flag = filter.flagged is not None or filter.unread is not None
        found = await mirror.search(where(filter), words, limit, all_flags=by_flag)
        return Found([to_mail(hit) for hit in found.items], found.total, found.complete)

    async def pages(self, user: User, filter: MailFilter) -> AsyncIterator[Found[Mail]]:
        """Every mail that passes the filter, newest first."""
        seen: set[MailId] = set()
        limit = _PAGE
        while True:
            found = await self.search(user, filter, limit=limit)
            yield replace(found, items=[mail for mail in found.items if mail.id not in seen])
            if len(found.items) < limit:
                return
            last = found.items[-1].at
            seen = {mail.id for mail in found.items if mail.at == last}
            filter, limit = replace(filter, until=last), _PAGE + len(seen)

    async def with_passages(
        self, user: User, mails: Sequence[Mail], words: Sequence[str]
    ) -> list[Mail]:
        """The same mails, with the passages that have other words than they were found by."""
        keys = [key_at(mail.id.folder, mail.id.uid) for mail in mails]
        hits = await (await self._mirror(user)).shelf.get(keys, words)
        fresh = {mail.id: mail for mail in map(to_mail, hits)}
        return [fresh.get(mail.id, mail) for mail in mails]

    async def unread(self, user: User, filter: MailFilter) -> tuple[int, Found[IndexedMail]]:
        """Among these mails: how many have attachments yet to be read, and those read in part."""
        mirror, scope = await self._mirror(user), where(filter)
        waiting, skipped = (replace(scope, any_of=[*scope.any_of, [t]]) for t in (WAITING, SKIPPED))
        count = (await mirror.shelf.search(waiting, (), 0))[1] if mirror.holdings.unopened else 0
        hits, total = await mirror.shelf.search(skipped, (), MOST_LOOKED_AT)
        return count, Found(list(map(to_mail, hits)), total, complete=True)

    async def similar(
        self, user: User, text: str, filter: MailFilter, limit: int
    ) -> list[tuple[Mail, float]]:
        """Mails near in meaning, with their cosines, as of the last refresh."""
        mirror = await self._mirror(user)
        hits = await mirror.shelf.similar(text, where(filter), limit)
        return [(to_mail(hit), hit.score) for hit in hits]

    async def correspondents(self, user: User) -> list[tuple[Address, int, bool]]:
        """The commonest addresses outside junk, each in how many mails, and whether a robot."""
        return await (await self._mirror(user)).holdings.people.listing() if user.mail else []

    async def start(self, user: User) -> None:
        """Begin filling the index in the background."""
        if user.mail:
            (await self._mirror(user, patient=False)).start()

    async def fill(self, user: User) -> None:
        """What `start` begins, to its end."""
        await (await self._mirror(user, patient=False)).fill()

    async def sync(self, user: User, *, attachments: bool = False) -> None:
        """Return once the mails' words match the server. Vectors may still be pending."""
        mirror = await self._mirror(user, patient=False)
        await (self._mirrors.sync(user.id, mirror) if attachments else mirror.sync_text())

    async def progress(self, user: User) -> IndexProgress:
        return await (await self._mirror(user)).progress() if user.mail else IndexProgress()

    async def forget(self, user_id: str) -> None:
        """Stop indexing the user's mail and delete what was indexed."""
        await self._mirrors.forget(user_id)

    async def close(self) -> None:
        await self._mirrors.close()

    async def _mirror(self, user: User, *, patient: bool = True) -> WholeMailMirror:
        if not user.mail:
            raise ServiceError("imap", "not_linked")
        server = user.mail.imap.model_dump_json(include={"host", "port", "username"})
        account = f"{server} {_REVISION}"
        return await self._mirrors.of(
            user,
            account,
            lambda shelf: WholeMailMirror(
                shelf, account, user, self._mailboxes, self._reader, self._clock
            ),
            patient=patient,
        )
