"""What tests of the search index share."""

import asyncio
import zlib

import numpy as np

from mishu.documents import Extract, Unreadable
from mishu.text.folding import terms


class WordEncoder:
    """Stands in for the model: texts that share words are near."""

    name = "words"

    def __init__(self, size=256):
        self.size = size
        self.seen = []

    def embed(self, texts):
        self.seen += texts
        vectors = np.full((len(texts), self.size), 1e-6, dtype=np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            for term in terms(text):
                vector[zlib.crc32(term.encode()) % self.size] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


async def until(condition):
    """Wait for background work to make the awaited `condition()` true."""
    async with asyncio.timeout(60):
        while not await condition():
            await asyncio.sleep(0.02)


class TextReader:
    """Reads every file as text, remembers which, and can be held up like a slow OCR."""

    hears_recordings = True

    def __init__(self):
        self.names = []
        self.may_read = asyncio.Event()
        self.may_read.set()

    async def extract(self, name, content, owner):
        await self.may_read.wait()
        self.names.append(name)
        if not content:
            raise Unreadable("corrupt")
        return Extract(content.decode())
