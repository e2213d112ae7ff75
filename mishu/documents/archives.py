"""The files in a zip archive, within limits that hold for it and for the archives inside it."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from mishu.documents.kinds import Unreadable
from mishu.text.decoding import IN_NAMES, decode

MOST_MEMBERS = 500
MOST_MEMBER_BYTES = 50 * 2**20
MOST_UNPACKED_BYTES = 300 * 2**20
MOST_DEPTH = 3  # the archive itself counts

_IS_ENCRYPTED, _IS_UTF8 = 0x1, 0x800
_LITTER = ("__MACOSX/", "/._", "/~$", "/.DS_Store", "/Thumbs.db", "/desktop.ini")


@dataclass
class Allowance:
    members: int = 0
    size: int = 0

    @property
    def is_spent(self) -> bool:
        return self.members > MOST_MEMBERS or self.size > MOST_UNPACKED_BYTES


def members(archive: ZipFile) -> Iterator[tuple[int, str]]:
    """Each file's place in the archive and its path, less what systems leave in folders."""
    entries = archive.infolist()
    # Windows writes names in its own code page and does not say which. Together they show it.
    unmarked = [one.filename for one in entries if not one.flag_bits & _IS_UTF8]
    raw = (name.replace("\n", " ").encode("cp437", "replace") for name in unmarked)
    decoded = iter(decode(b"\n".join(raw), among=IN_NAMES).split("\n"))
    for place, entry in enumerate(entries):
        name = entry.filename if entry.flag_bits & _IS_UTF8 else next(decoded, entry.filename)
        path = " ".join(unicodedata.normalize("NFC", name).replace("\\", "/").split())
        if not path.endswith("/") and not any(mark in f"/{path}" for mark in _LITTER):
            yield place, path


def unpack(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.flag_bits & _IS_ENCRYPTED:
        raise Unreadable("encrypted", "it needs a password")
    if entry.file_size > MOST_MEMBER_BYTES:
        raise Unreadable("too_large", f"over {MOST_MEMBER_BYTES} bytes")
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size)
    except NotImplementedError:
        raise Unreadable("unsupported", "it is packed in a way that cannot be read") from None


def nested(content: bytes, places: list[int]) -> bytes:
    """The file at this place in the archive, then the one at the next place in that, and so on."""
    for place in places:
        with ZipFile(BytesIO(content)) as archive:
            content = unpack(archive, archive.infolist()[place])
    return content
