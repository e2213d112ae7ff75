"""Read a file for the index."""

from mishu.documents import Extract, Reader, Unreadable

_STOPPED = "reading was stopped"


async def extract(reader: Reader, name: str, content: bytes, owner: str) -> Extract:
    """Raises Unreadable. Clearing a user's memory stops the reader, so that is tried again."""
    while True:
        try:
            return await reader.extract(name, content, owner)
        except Unreadable as error:
            if error.detail != _STOPPED:
                raise
