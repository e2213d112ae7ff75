"""Read files in worker processes, and remember the results."""

import asyncio
from functools import partial
from hashlib import sha256
from typing import TYPE_CHECKING

from mishu.documents.extract import Extract, Gap
from mishu.documents.kinds import MOST_CHARACTERS, Kind, Unreadable, kind_of
from mishu.documents.worker_process import Lane

if TYPE_CHECKING:  # the worker processes import this package, and should start quickly
    from mishu.documents.cache import TextCache
    from mishu.documents.speech.hearing import Speech

# Raise this when a parser changes what it gives, so that cached texts are read again.
REVISION = 2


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

    async def read(self, name: str, content: bytes, owner: str) -> str:
        """Just the text. Whoever answers from it needs `extract`, to say what was left."""
        return (await self.extract(name, content, owner)).text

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
            return Extract.from_json(stored)
        text = None
        if kind == "recording" and self._speech:
            text = await self._speech.recording(content)
        elif kind != "picture":
            text = await self._quick.parse(kind, content)
        if text is None:
            text = await self._ocr.parse(kind, content) or ""
        extract = Extract(text, (Gap("cut"),) if len(text) >= MOST_CHARACTERS else ())
        await self._cache.put(owner, key, extract.to_json())
        return extract

    def _finished(self, key: tuple[str, str], job: asyncio.Task[Extract]) -> None:
        del self._jobs[key]
        if not job.cancelled():
            job.exception()  # every caller may have left, and asyncio would then log it


async def _stop(jobs: list[asyncio.Task[Extract]]) -> None:
    for job in jobs:
        job.cancel()
    await asyncio.gather(*jobs, return_exceptions=True)
