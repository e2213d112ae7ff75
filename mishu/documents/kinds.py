"""Which files can be read, and why one could not be."""

from typing import Literal

Kind = Literal[
    "pdf",
    "docx",
    "xlsx",
    "pptx",
    "doc",
    "xls",
    "ppt",
    "open",  # OpenDocument, RTF and .xlsb
    "ofd",
    "zip",
    "html",
    "web_archive",
    "xml_workbook",
    "csv",
    "text",
    "picture",
    "recording",
]
Reason = Literal[
    "too_large",
    "timeout",
    "corrupt",
    "encrypted",
    "unsupported",
    "too_long",  # this and the next two are for speech
    "no_voice",
    "speech_down",
]

MOST_CHARACTERS = 5_000_000
MOST_SCANS = 200  # pages and pictures in one file that OCR reads

_SUFFIXES: dict[Kind, tuple[str, ...]] = {
    "pdf": ("pdf",),
    "docx": ("docx", "docm", "dotx"),
    "xlsx": ("xlsx", "xlsm", "xltx"),
    "pptx": ("pptx", "pptm"),
    "doc": ("doc", "dot", "wps", "wpt", "rtf"),
    "xls": ("xls", "xlt", "et", "ett"),
    "ppt": ("ppt", "pps", "dps", "dpt"),
    "open": ("odt", "ods", "odp", "xlsb"),
    "ofd": ("ofd",),
    "zip": ("zip",),
    "web_archive": ("mht", "mhtml"),
    "html": ("html", "htm"),
    "csv": ("csv", "tsv"),
    "text": ("txt", "text", "md", "markdown", "rst", "log", "json", "xml", "ics", "vcf"),
    "picture": ("jpg", "jpeg", "jfif", "png", "webp", "bmp", "gif", "tif", "tiff", "heic", "heif"),
    "recording": ("mp3", "m4a", "aac", "wav", "ogg", "oga", "opus", "flac", "amr", "wma", "weba"),
}


class Unreadable(Exception):
    """`detail` is safe to show: it holds none of the file's content."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason + (f" ({detail})" if detail else ""))
        self.reason = reason
        self.detail = detail


def kind_of(name: str) -> Kind | None:
    _, dot, suffix = name.strip().lower().rpartition(".")
    return next((kind for kind, known in _SUFFIXES.items() if dot and suffix in known), None)


def can_read(name: str) -> bool:
    """A recording does not count: it is read only where that is asked for by name."""
    return kind_of(name) not in (None, "recording")


def is_recording(name: str) -> bool:
    return kind_of(name) == "recording"


def is_picture(name: str) -> bool:
    return kind_of(name) == "picture"


def needs_ocr(name: str) -> bool:
    """Whether reading is sure to be slow. Scans in other files show only once those are open."""
    return is_picture(name)


def is_a_sheet(name: str) -> bool:
    return name.lower().endswith((".xlsx", ".xlsm", ".xlsb", ".xls", ".et", ".ods", ".csv", ".tsv"))
