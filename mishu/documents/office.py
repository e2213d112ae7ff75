"""Office's containers: which format one holds, and whether it is safe to open."""

from io import BytesIO
from zipfile import ZipFile

import anydoc

from mishu.documents.kinds import Kind, Unreadable

MOST_UNPACKED_BYTES = 300 * 2**20
OLE, ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"
_LOCKED = "EncryptedPackage".encode("utf-16-le")
_KINDS: dict[str | None, Kind] = {
    "doc": "doc",
    "docx": "docx",
    "ppt": "ppt",
    "pptx": "pptx",
    "odt": "open",
    "ods": "open",
    "odp": "open",
}


def kind_inside(content: bytes) -> Kind:
    """What an OLE or zip container holds. WPS files are Office's formats under other names."""
    found = anydoc.format_from_bytes(content)
    if content.startswith(OLE):
        if found is None and _LOCKED in content:
            raise Unreadable("encrypted", "it needs a password")
        if found is None:
            raise Unreadable("unsupported", "it holds no Word, Excel or PowerPoint document")
        return _KINDS.get(found, "xls")
    with ZipFile(BytesIO(content)) as archive:
        names = archive.namelist()
    if found == "xlsx":
        return "open" if "xl/workbook.bin" in names else "xlsx"
    return _KINDS.get(found) or ("ofd" if "OFD.xml" in names else "zip")


def package(content: bytes) -> BytesIO:
    """The file, once it is known to be a zip archive that is safe to unpack."""
    with ZipFile(BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise Unreadable("too_large", f"it unpacks to over {MOST_UNPACKED_BYTES} bytes")
    return BytesIO(content)
