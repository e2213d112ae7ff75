"""Web pages, and the markup that programs export under the names .doc and .xls."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from email import message_from_bytes
from html.parser import HTMLParser
from typing import Any

from lxml import etree

from mishu.documents.plain import read_text
from mishu.documents.rows import Cell, Merge, grid_lines, spanned_lines, struck

_SHEET = "{urn:schemas-microsoft-com:office:spreadsheet}"
_MOST_COLUMNS = 16_384


def read_html(content: bytes, *charsets: str) -> list[str]:
    page = _Page()
    page.feed(read_text(content, *charsets))
    return page.lines()


def read_web_archive(content: bytes) -> Iterator[str]:
    for part in message_from_bytes(content).walk():
        if part.get_content_type() == "text/html":
            body = part.get_payload(decode=True)
            assert isinstance(body, bytes)
            yield from read_html(body, part.get_content_charset(""))


def read_xml_workbook(content: bytes) -> Iterator[str]:
    """Excel's "XML Spreadsheet 2003"."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, encoding="utf-8")
    book: Any = etree.fromstring(read_text(content).strip().encode(), parser)
    for sheet in book.iter(f"{_SHEET}Worksheet"):
        yield sheet.get(f"{_SHEET}Name", "")
        grid, merges = [], []
        for top, row in enumerate(sheet.iter(f"{_SHEET}Row")):
            texts: list[str] = []
            for cell in row.iter(f"{_SHEET}Cell"):
                place, down, across = (
                    min(int(cell.get(_SHEET + name, 0)), _MOST_COLUMNS)
                    for name in ("Index", "MergeDown", "MergeAcross")
                )
                texts += [""] * (place - 1 - len(texts))
                merges.append(Merge(top, len(texts), top + down, len(texts) + across))
                shown = (
                    part for data in cell.iterfind(f"{_SHEET}Data") for part in data.itertext()
                )
                texts += ["".join(shown), *[""] * across]
            grid.append(texts)
        yield from grid_lines(grid, merges)
        yield ""


@dataclass
class _Table:
    rows: list[list[tuple[list[str], int, int]]] = field(default_factory=list)
    cell: list[str] | None = None  # the words of the one that is open


class _Page(HTMLParser):
    """Collects what a browser would show."""

    _UNSEEN = ("script", "style", "template", "noscript", "xml")
    _STRUCK = ("s", "del", "strike")
    _EMPTY = ("br", "hr", "img", "input", "meta", "link", "col", "area", "source", "wbr")
    _BLOCK = re.compile(
        "p|div|br|hr|li|d[dt]|h[1-6]|title|pre|blockquote|section|article|header|footer|caption"
    )
    _HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)

    def __init__(self) -> None:
        super().__init__()
        self._parts: list[str] = []
        self._open = [("", False, False)]  # each tag, and whether it is hidden, and struck out
        self._tables: list[_Table] = []

    def lines(self) -> list[str]:
        self.close()
        while self._tables:
            self._end_table()
        lines = "".join(self._parts).replace("~~~~", "").split("\n")
        return [re.sub(r"(?<!\|) +", " ", line).strip() for line in lines if line.strip()]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        style = given.get("style") or ""
        if tag in ("td", "th", "tr") and self._tables:  # these need not be closed
            self._close(("td", "th", "tr") if tag == "tr" else ("td", "th"), "table")
        _, hidden, crossed = self._open[-1]
        hidden = hidden or tag in self._UNSEEN or "hidden" in given
        hidden = hidden or bool(self._HIDING.search(style))
        if tag not in self._EMPTY:
            crossed = crossed or tag in self._STRUCK or "line-through" in style
            self._open.append((tag, hidden, crossed))
        if tag == "table":
            self._tables.append(_Table())
        elif tag in ("tr", "td", "th") and self._tables:
            table = self._tables[-1]
            if tag == "tr" or not table.rows:
                table.rows.append([])
            table.cell = None if tag == "tr" or hidden else []
            if table.cell is not None:
                table.rows[-1].append(
                    (table.cell, _span(given, "rowspan"), _span(given, "colspan"))
                )
        elif self._BLOCK.fullmatch(tag):
            self._write("\n")

    def handle_endtag(self, tag: str) -> None:
        self._close((tag,), "" if tag == "table" else "table")
        if tag == "table" and self._tables:
            self._end_table()
        elif self._BLOCK.fullmatch(tag):
            self._write("\n")

    def handle_data(self, data: str) -> None:
        _, hidden, crossed = self._open[-1]
        if not hidden:
            text = re.sub(r"\s+", " ", data)
            self._write(struck(text) if crossed else text)

    def _close(self, tags: tuple[str, ...], within: str) -> None:
        for depth in reversed(range(len(self._open))):
            if self._open[depth][0] == within:
                break
            if self._open[depth][0] in tags:
                del self._open[depth:]
                if len(tags) == 1:
                    break

    def _write(self, text: str) -> None:
        cells = (table.cell for table in reversed(self._tables) if table.cell is not None)
        next(cells, self._parts).append(text)

    def _end_table(self) -> None:
        """A table that holds others only lays the page out, so its cells are read in turn."""
        rows = [
            [Cell("".join(words), down, across) for words, down, across in row]
            for row in self._tables.pop().rows
        ]
        texts = [cell.text for row in rows for cell in row]
        is_layout = any("\n" in text and " | " in text for text in texts)
        self._write("\n".join(["", *(texts if is_layout else spanned_lines(rows)), ""]))


def _span(attributes: dict[str, str | None], name: str) -> int:
    digits = re.match(r"\s*(\d{1,5})", attributes.get(name) or "")
    return max(int(digits[1]), 1) if digits else 1
