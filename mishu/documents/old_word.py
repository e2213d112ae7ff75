"""Word 97 to 2003.

anydoc reads the body, with its tables and automatic numbers, but writes those in digits and leaves
out text boxes, headers and footers. office-oxide has the latter, and none of the numbers.
"""

import json
import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import office_oxide
from olefile import OleFileIO

from mishu.documents.converted import read_converted
from mishu.documents.extract import Gap
from mishu.documents.numerals import numeral

_MARGINS = ("header", "footer")
_LETTERS_AND_BULLETS = (1, 2, 3, 4, 23, 255)


def read_doc(content: bytes) -> Iterator[str | Gap]:
    styles: dict[str, set[int]] = {}
    with suppress(OSError, struct.error):  # the numbers are still right, in digits
        for template, code in _list_levels(content):
            if code not in _LETTERS_AND_BULLETS:
                styles.setdefault(template, set()).add(code)
    yield from read_converted(content, partial(_relabel, styles))
    try:
        outline = json.loads(office_oxide.Document.from_bytes(content, "doc").to_ir_json())
    except office_oxide.OfficeOxideError:
        yield Gap("corrupt")
    else:
        yield from dict.fromkeys(_asides(outline, False))


def _relabel(styles: dict[str, set[int]], label: str) -> str:
    """第3条 as 第三条, where every level that is written 第…条 counts that way."""
    codes = styles.get(re.sub(r"\d+", "%", label), ())
    ways = {re.sub(r"\d+", partial(_written, code), label) for code in codes}
    return ways.pop() if len(ways) == 1 and len(re.findall(r"\d+", label)) == 1 else label


def _written(code: int, digits: re.Match[str]) -> str:
    return numeral(int(digits[0]), code)


def _list_levels(content: bytes) -> Iterator[tuple[str, int]]:
    """Each level's template and number format: PlfLst and its LVLs, in [MS-DOC]."""
    with OleFileIO(content) as file:
        head = file.openstream("WordDocument").read(0x2EA)
        (flags,) = struct.unpack_from("<H", head, 0x0A)
        table = file.openstream("1Table" if flags & 0x200 else "0Table").read()
    start, size = struct.unpack_from("<II", head, 0x2E2)
    lists = range(start + 2, start + size, 28)
    is_simple = (struct.unpack_from("B", table, one + 26)[0] & 1 for one in lists)
    at = start + 2 + 28 * len(lists)
    for _ in range(sum(1 if simple else 9 for simple in is_simple)):
        code, *properties = struct.unpack_from("<4xB19xBB", table, at)
        at += 28 + sum(properties)
        (length,) = struct.unpack_from("<H", table, at)
        template = table[at + 2 : at + 2 + 2 * length].decode("utf-16-le", "replace")
        at += 2 + 2 * length
        yield re.sub("[\0-\x08]", "%", template).strip(), code


def _asides(node: Any, is_aside: bool) -> Iterator[str]:
    if isinstance(node, list):
        for child in node:
            yield from _asides(child, is_aside)
    elif isinstance(node, dict):
        if is_aside and node.get("type") in ("paragraph", "heading"):
            yield "".join(run.get("text", " ") for run in node.get("content", ()))
            return
        for key, child in node.items():
            starts = key.endswith(_MARGINS) or node.get("type") == "text_box"
            yield from _asides(child, is_aside or starts)
