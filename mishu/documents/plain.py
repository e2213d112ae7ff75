"""Text, CSV and HTML, in the encodings that office computers save."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from html.parser import HTMLParser
from io import StringIO
from itertools import islice

from mishu.documents.kinds import MOST_CHARACTERS, Unreadable
from mishu.documents.rows import row_line
from mishu.text.decoding import decode

_SAMPLE = 16_384
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")
_DELIMITERS = "\t;,|"  # a tie goes to the first: commas also occur inside numbers


def read_text(content: bytes) -> str:
    text = decode(content).rstrip("\0")
    sample = text[:_SAMPLE]
    if len(_NOT_TEXT.findall(sample)) > 1 + len(sample) / 20:
        raise Unreadable("corrupt", "it is not text in a known encoding: save it as UTF-8")
    return text


def read_csv(content: bytes) -> Iterator[str]:
    text = read_text(content)
    csv.field_size_limit(len(text) + MOST_CHARACTERS)
    if stated := re.match(r'"?sep=(.)"?[\r\n]+', text):  # Excel's own hint
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda mark: _regularity(text[:_SAMPLE], mark))
    for row in _rows(text, delimiter):
        # ="007" is how exports keep leading zeros.
        if line := row_line(re.sub(r'^="(.*)"$', r"\1", cell) for cell in row):
            yield line


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _regularity(text: str, delimiter: str) -> int:
    """How many rows split to the same width. csv.Sniffer is misled by a title above a table."""
    widths = Counter(len(row) for row in islice(_rows(text, delimiter), 100) if len(row) > 1)
    return max(widths.values(), default=0)


def read_html(content: bytes) -> list[str]:
    page = _Page()
    page.feed(read_text(content))
    page.close()
    lines = (row_line(line.split("\t")) for line in "".join(page.parts).split("\n"))
    return list(filter(None, lines))


class _Page(HTMLParser):
    """Collects what a browser would show, with a tab after each cell."""

    _UNSEEN = ("script", "style", "template", "noscript")
    _EMPTY = ("br", "hr", "img", "input", "meta", "link", "col", "area", "source", "wbr")
    _BLOCK = re.compile(
        "p|div|br|hr|li|d[dt]|h[1-6]|title|pre|blockquote|section|article|header|footer|caption"
    )
    _HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._open: list[tuple[str, bool]] = []  # each tag, and whether it is out of sight
        self._in_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        hides = tag in self._UNSEEN or "hidden" in given
        hides = hides or bool(self._HIDING.search(given.get("style") or ""))
        if tag not in self._EMPTY:
            self._open.append((tag, hides or self._is_hidden()))
        if tag in ("td", "th"):
            self.parts.append("\t" if self._in_cell else "")
            self._in_cell = True
        self._break_at(tag)

    def handle_endtag(self, tag: str) -> None:
        for depth in reversed(range(len(self._open))):
            if self._open[depth][0] == tag:
                del self._open[depth:]
                break
        self._break_at(tag)

    def handle_data(self, data: str) -> None:
        if not self._is_hidden():
            self.parts.append(re.sub(r"\s+", " ", data))

    def _is_hidden(self) -> bool:
        return bool(self._open) and self._open[-1][1]

    def _break_at(self, tag: str) -> None:
        if tag in ("tr", "table"):
            self._in_cell = False
            self.parts.append("\n")
        elif self._BLOCK.fullmatch(tag):
            self.parts.append(" " if self._in_cell else "\n")
