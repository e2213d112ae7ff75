"""Bytes to text: in the charset that was declared, or else the one that chardet finds."""

import codecs
import re
from collections.abc import Sequence

import chardet

# Senders write the name of a charset and use characters from a later, wider one.
_SUPERSETS = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "x-gbk": "gb18030",
    "big5": "big5hkscs",
    "euc_kr": "cp949",
    "shift_jis": "cp932",
    "iso2022_jp": "iso2022_jp_ext",
    "iso8859-1": "cp1252",
    "windows-874": "cp874",
    "iso-8859-8-i": "iso8859-8",
    "unicode-1-1-utf-7": "utf-7",
    "ascii": "utf-8",
}
# With more encodings to choose from, a name is too short to tell: 报销单 in GBK passes for Big5.
IN_NAMES = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "cp1252")
IN_TEXTS = (*IN_NAMES, "big5hkscs")
# chardet judges by the start of what it is given, and these lines tell it nothing.
_ASCII_LINES = re.compile(rb"(?<![^\r\n])[\t -~]*+(?:[\r\n]++|\Z)")


def decode(data: bytes, *charsets: str, among: Sequence[str] = IN_TEXTS) -> str:
    """Never raises: a byte that does not fit becomes U+FFFD."""
    return data.decode(declared(data, *charsets) or detect(data, among), "replace")


def detect(data: bytes, among: Sequence[str] = IN_TEXTS) -> str:
    found = chardet.detect(
        _ASCII_LINES.sub(b"", data),
        include_encodings=among,
        no_match_encoding="utf-8",
        compat_names=False,
    )
    return found["encoding"] or "utf-8"


def declared(data: bytes, *charsets: str) -> str | None:
    """The codec of the first charset that is known.

    Programs write "utf-8" or "us-ascii" by default, whatever they are given, so those two count
    only where they fit.
    """
    for charset in filter(None, charsets):
        try:
            label = charset.strip().lower()
            name = _SUPERSETS.get(label) or codecs.lookup(label).name
            codec = _SUPERSETS.get(name, name)
            data.decode(codec, "strict" if codec == "utf-8" else "replace")
        except (LookupError, ValueError):
            continue
        return codec
    return None
