"""Choose the parser for a file. Each is imported when first needed, as most are slow to load."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import ZipFile

from mishu.documents import archives
from mishu.documents.extract import Gap, Part, Scan
from mishu.documents.kinds import Kind, Unreadable, kind_of
from mishu.documents.office import OLE, ZIP, kind_inside
from mishu.text.lines import member_heading

if TYPE_CHECKING:
    from mishu.documents.ocr import Ocr

_OUT_OF_MEMORY = re.compile("bad_alloc|allocate|out of memory|insufficient memory", re.IGNORECASE)
_HEAD = 4096
# Programs export these under the names of Word and Excel files, which open them all the same.
_DISGUISED: dict[Kind, re.Pattern[bytes]] = {
    "xml_workbook": re.compile(rb"<\?xml.*<(?:\w+:)?Workbook\b", re.DOTALL),
    "web_archive": re.compile(rb"(?im)^content-type:\s*multipart/related"),
    "html": re.compile(rb"(?i)<(?:!doctype html|html|head|meta|body|table|div|p)\b"),
}
_AS_TEXT: dict[Kind, Kind] = {"doc": "text", "xls": "csv"}


def true_kind(named: Kind, content: bytes) -> Kind:
    """What the file is, by its content where that says."""
    if content.startswith((OLE, ZIP)):
        return kind_inside(content)
    if content.startswith(b"%PDF-"):
        return "pdf"
    if content.startswith(b"{\\rtf"):
        return "open"
    if named in ("doc", "docx", "xls", "xlsx"):
        head = content[:_HEAD].replace(b"\0", b"")
        found = (kind for kind, marks in _DISGUISED.items() if marks.search(head))
        return next(found, _AS_TEXT.get(named, named))
    return named


def parse(named: Kind, content: bytes) -> Iterable[Part]:
    kind = true_kind(named, content)
    return _archive(content, archives.Allowance(), 1) if kind == "zip" else _file(kind, content)


def read_scan(named: Kind, content: bytes, scan: Scan, ocr: "Ocr") -> list[str]:
    content = archives.nested(content, list(scan.places))
    if true_kind(kind_of(scan.member) or named, content) == "pdf":
        from mishu.documents.pdf import read_scanned_page

        return read_scanned_page(content, scan.page, ocr)
    from mishu.documents.pictures import open_picture

    return ocr.read(open_picture(content, scan.page))


def why_unreadable(kind: str, error: Exception) -> Unreadable:
    """A damaged file can make a parser raise anything."""
    if isinstance(error, Unreadable):
        return error
    if isinstance(error, ImportError):
        return Unreadable("unsupported", f"a library could not be loaded: {error}")
    if isinstance(error, MemoryError) or _OUT_OF_MEMORY.search(str(error)):
        return Unreadable("too_large", "reading it takes too much memory")
    return Unreadable("corrupt", f"not a valid {kind} file ({type(error).__name__})")


def _file(kind: Kind, content: bytes) -> Iterable[Part]:
    match kind:
        case "pdf":
            from mishu.documents.pdf import read_pdf

            return read_pdf(content)
        case "picture":
            from mishu.documents.pictures import pages_of

            return map(Scan, pages_of(content))
        case "xlsx" | "xls":
            from mishu.documents.sheets import read_xls, read_xlsx

            return read_xlsx(content) if kind == "xlsx" else read_xls(content)
        case "docx":
            from mishu.documents.word import read_docx

            return read_docx(content)
        case "doc":
            from mishu.documents.old_word import read_doc

            return read_doc(content)
        case "pptx":
            from mishu.documents.slides import read_pptx

            return read_pptx(content)
        case "ppt" | "open":
            from mishu.documents.converted import read_converted

            if not content.startswith((OLE, ZIP, b"{")):
                raise Unreadable("corrupt", "it is not what its name says")
            return read_converted(content)
        case "ofd":
            from mishu.documents.ofd import read_ofd

            return read_ofd(content)
        case "html" | "web_archive" | "xml_workbook":
            from mishu.documents import pages

            if kind == "xml_workbook":
                return pages.read_xml_workbook(content)
            return pages.read_html(content) if kind == "html" else pages.read_web_archive(content)
        case _:
            from mishu.documents.plain import read_csv, read_text

            return read_csv(content) if kind == "csv" else [read_text(content)]


def _archive(
    content: bytes, used: archives.Allowance, depth: int, within: str = ""
) -> Iterator[Part]:
    """A file that cannot be read costs only itself, and its name is still there to be found."""
    with ZipFile(BytesIO(content)) as archive:
        for place, name in archives.members(archive):
            path, entry = within + name, archive.infolist()[place]
            named = kind_of(name)
            used.members += 1
            if named and entry.file_size <= archives.MOST_MEMBER_BYTES:
                used.size += entry.file_size
            if used.is_spent:
                yield Gap("member_limit", path)
                return
            yield f"\n{member_heading(path)}"
            try:
                if named in (None, "recording"):
                    raise Unreadable("unsupported")
                for part in _member(named, archives.unpack(archive, entry), used, depth, path):
                    if isinstance(part, Scan):
                        part = replace(part, places=(place, *part.places))
                    yield (
                        part if isinstance(part, str) else replace(part, member=part.member or path)
                    )
            except Exception as error:
                yield Gap(why_unreadable(name, error).reason, path)


def _member(
    named: Kind, content: bytes, used: archives.Allowance, depth: int, path: str
) -> Iterable[Part]:
    if (kind := true_kind(named, content)) != "zip":
        return _file(kind, content)
    if depth >= archives.MOST_DEPTH:
        return [Gap("too_deep")]
    return _archive(content, used, depth + 1, f"{path}/")
