"""Read files in worker processes, and remember the results."""

import asyncio
from functools import partial
from hashlib import sha256
from typing import TYPE_CHECKING

from mishu.documents.extract import Extract, Part, Scan, assemble
from mishu.documents.kinds import MOST_SCANS, Kind, Unreadable, kind_of
from mishu.documents.worker_process import Lane

if TYPE_CHECKING:  # the worker processes import this package, and should start quickly
    from mishu.documents.cache import TextCache
    from mishu.documents.speech.hearing import Speech

# Raise this when a parser changes what it gives, so that cached texts are read again.
REVISION = 3


class Reader:
    def __init__(
        self,
        cache: "TextCache",
        seconds: float = 60,
        most_bytes: int = 50 * 2**20,
        most_memory: int = 1536 * 2**20,
        idle_seconds: float = 60,
        speech: "Speech | None" = None,
    ) -> None:
        self._cache = cache
        self._most_bytes, self._speech = most_bytes, speech
        self.hears_recordings = bool(speech and speech.hears_recordings)
        # Two lanes, so that a queue of photos never holds up a document.
        self._quick = Lane(seconds, most_memory, idle_seconds, ocr=False)
        self._ocr = Lane(seconds, most_memory, idle_seconds, ocr=True)
        self._jobs: dict[tuple[str, str], asyncio.Task[Extract]] = {}
        self._so_far: dict[tuple[str, str], list[Part]] = {}

    async def extract(
        self, name: str, content: bytes, owner: str, patience: float | None = None
    ) -> Extract:
        """The file's text, which is empty for a picture with no writing. Raises Unreadable.

        After `patience` seconds, a long scan is given as far as it has been read.
        """
        kind = kind_of(name)
        if kind is None or (kind == "recording" and not self.hears_recordings):
            raise Unreadable("unsupported", "this kind of file cannot be read")
        if len(content) > self._most_bytes:
            raise Unreadable("too_large", f"over {self._most_bytes} bytes")
        digest = await asyncio.to_thread(sha256, content)
        key = f"{digest.hexdigest()}.{kind}.{REVISION}"
        job = self._jobs.get((owner, key))
        if job is None:
            job = self._jobs[owner, key] = asyncio.create_task(
                self._read(kind, content, owner, key)
            )
            job.add_done_callback(partial(self._finished, (owner, key)))
        # The job outlives a caller who gives up, so that their next try finds it cached.
        await asyncio.wait([job], timeout=patience)
        if not job.done() and (so_far := self._so_far.get((owner, key))):
            return assemble(so_far)
        if not job.done() or job.cancelled():
            raise Unreadable("timeout", "reading was stopped")
        return job.result()

    async def forget(self, owner: str) -> None:
        await _stop([job for (whose, _), job in self._jobs.items() if whose == owner])
        await self._cache.forget(owner)

    async def close(self) -> None:
        await _stop(list(self._jobs.values()))
        await self._quick.close()
        await self._ocr.close()

    async def _read(self, kind: Kind, content: bytes, owner: str, key: str) -> Extract:
        if stored := await self._cache.get(owner, key):
            return await asyncio.to_thread(Extract.from_json, stored)
        if kind == "recording" and self._speech:
            extract = Extract(await self._speech.recording(content))
        else:
            lane = self._ocr if kind == "picture" else self._quick
            parts = self._so_far[owner, key] = await lane.parse(kind, content)
            await self._read_scans(kind, content, parts)
            extract = assemble(parts)
        # A busy moment must not leave a page unread for good.
        if not any(gap.reason == "timeout" and gap.pages for gap in extract.gaps):
            await self._cache.put(owner, key, await asyncio.to_thread(extract.to_json))
        return extract

    async def _read_scans(self, kind: Kind, content: bytes, parts: list[Part]) -> None:
        """A page at a time, so that each has its own time limit and other files get their turn."""
        scans = [(at, part) for at, part in enumerate(parts) if isinstance(part, Scan)]
        for at, scan in scans[MOST_SCANS:]:
            parts[at] = scan.left("page_limit")
        for at, scan in scans[:MOST_SCANS]:
            try:
                parts[at] = assemble(await self._ocr.parse(kind, content, scan)).text
            except Unreadable as error:
                if len(parts) == 1:
                    raise
                parts[at] = scan.left(error.reason)

    def _finished(self, key: tuple[str, str], job: asyncio.Task[Extract]) -> None:
        del self._jobs[key]
        self._so_far.pop(key, None)
        if not job.cancelled():
            job.exception()  # every caller may have left, and asyncio would then log it


async def _stop(jobs: list[asyncio.Task[Extract]]) -> None:
    for job in jobs:
        job.cancel()
    await asyncio.gather(*jobs, return_exceptions=True)
