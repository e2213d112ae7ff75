"""Short texts that long-term memory looks up by meaning."""

from mishu.memory.index.model import Item, Where
from mishu.memory.index.shelf import UserIndex

_BATCH = 16


class Notes:
    """A cache: the texts themselves are kept elsewhere, and put again if `keys` lacks them."""

    def __init__(self, shelf: UserIndex) -> None:
        self._shelf = shelf

    async def put(self, key: str, text: str) -> None:
        await self._shelf.put([Item(key, text=text)])

    async def remove(self, key: str) -> None:
        await self._shelf.remove([key])

    async def clear(self) -> None:
        await self._shelf.clear()

    async def keys(self) -> set[str]:
        return {hit.key async for hit in self._shelf.scan()}

    async def nearest(self, text: str, limit: int) -> list[tuple[str, float]]:
        """Keys and cosines, nearest first. Empty with no encoder."""
        while await self._shelf.embed_some(_BATCH):  # a note counts from the moment it is put
            pass
        return [(hit.key, hit.score) for hit in await self._shelf.similar(text, Where(), limit)]
