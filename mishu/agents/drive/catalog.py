"""Search a user's drive through the index."""

from collections.abc import Sequence
from contextlib import suppress

from mishu.agents.drive.catalog_items import Document, FileFilter, Known, to_document, where
from mishu.agents.drive.catalog_mirror import DriveMirror
from mishu.agents.drive.connector import Drives
from mishu.agents.drive.model import Entry
from mishu.clock import Clock
from mishu.documents import Reader
from mishu.errors import ServiceError
from mishu.memory.index import Found, Index, IndexProgress
from mishu.memory.index.mirror import Mirrors
from mishu.profiles.model import User
from mishu.storage.errors import Unavailable

__all__ = ["Document", "DriveCatalog", "FileFilter"]

# The settings that say which drive it is. A new password keeps the index.
_IDENTITY = {"kind", "url", "username", "endpoint", "bucket", "prefix", "path"}


class DriveCatalog:
    """With no drive linked, what needs the server raises `not_linked` and the rest is empty."""

    def __init__(self, index: Index, drives: Drives, reader: Reader, clock: Clock) -> None:
        self._mirrors = Mirrors[DriveMirror](index, "drive")
        self._others = index.coordination
        self._drives = drives
        self._reader = reader
        self._clock = clock

    async def search(
        self, user: User, filter: FileFilter, words: Sequence[str] = (), limit: int = 200
    ) -> Found[Document]:
        """Files whose path or text has any of the words, best first; with none, newest first."""
        mirror = await self._mirror(user)
        await mirror.refresh(await self._others.stamp_of(_changes(user)))
        complete = mirror.complete
        hits, total = await mirror.shelf.search(where(filter), words, limit)
        return Found([to_document(hit) for hit in hits], total, complete and mirror.is_loaded)

    async def with_passages(
        self, user: User, documents: Sequence[Document], words: Sequence[str]
    ) -> list[Document]:
        """The same files, with the passages that have other words than they were found by."""
        hits = await (await self._mirror(user)).shelf.get([d.entry.path for d in documents], words)
        fresh = {hit.key: to_document(hit) for hit in hits}
        return [fresh.get(document.entry.path, document) for document in documents]

    async def unread(self, user: User) -> tuple[list[Entry], list[Known]]:
        """The files that have yet to be read, and those that could not be, wholly or in part."""
        tree = (await self._mirror(user)).tree
        return list(tree.unread.values()), list(tree.skipped.values())

    async def similar(
        self, user: User, text: str, filter: FileFilter, limit: int
    ) -> list[tuple[Document, float]]:
        """Files near in meaning, with their cosines, as of the last refresh."""
        mirror = await self._mirror(user)
        hits = await mirror.shelf.similar(text, where(filter), limit)
        return [(to_document(hit), hit.score) for hit in hits]

    async def get(self, user: User, path: str) -> Document | None:
        """The file as last indexed. It has the start of its text, once that has been read."""
        mirror = await self._mirror(user)
        documents = map(to_document, await mirror.shelf.get([path.strip("/")]))
        return next((document for document in documents if not document.entry.is_folder), None)

    async def entries(self, user: User) -> list[Entry]:
        """Every known file and folder, by path: the same list until one of them changes."""
        return (await self._mirror(user)).tree.entries() if user.drive else []

    async def changed(self, user: User, *paths: str) -> None:
        """Catch up with our own change. Give both ends of a move in one call, to keep the text."""
        # The change itself succeeded, so a failure here must not be reported as its failure.
        with suppress(ServiceError, Unavailable):
            before = await self._others.stamp_of(_changes(user))
            after = await self._others.stamp(_changes(user))
            await (await self._mirror(user, patient=False)).changed(paths, before, after)

    async def start(self, user: User) -> None:
        """Begin filling the index in the background."""
        if user.drive:
            (await self._mirror(user, patient=False)).start()

    async def fill(self, user: User) -> None:
        """What `start` begins, to its end."""
        await (await self._mirror(user, patient=False)).fill()

    async def sync(self, user: User) -> None:
        """Return once every name and content is indexed, OCR included."""
        await self._mirrors.sync(user.id, await self._mirror(user, patient=False))

    async def progress(self, user: User) -> IndexProgress:
        return await (await self._mirror(user)).progress() if user.drive else IndexProgress()

    async def forget(self, user_id: str) -> None:
        """Stop indexing the user's drive and delete what was indexed."""
        await self._mirrors.forget(user_id)

    async def close(self) -> None:
        await self._mirrors.close()

    async def _mirror(self, user: User, *, patient: bool = True) -> DriveMirror:
        if not user.drive:
            raise ServiceError("drive", "not_linked")
        account = user.drive.model_dump_json(include=_IDENTITY)
        return await self._mirrors.of(
            user,
            account,
            lambda shelf: DriveMirror(
                shelf, account, user, self._drives, self._reader, self._clock
            ),
            patient=patient,
        )


def _changes(user: User) -> str:
    return f"drive changed/{user.id}"
