"""The text that a person would see in an HTML mail."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from lxml import etree

from mishu.agents.mail import struck
from mishu.agents.mail.connector.decoding import printable
from mishu.agents.mail.connector.tables import Cell, table_lines
from mishu.agents.mail.connector.visibility import Look, Stylesheet

_PARAGRAPHS = frozenset({"p", "h1", "h2", "h3", "h4", "h5", "h6", "table", "ul", "ol", "hr"})
_LINES = frozenset({"div", "li", "dt", "dd", "pre", "section", "article", "center", "caption"})
_BOXES = frozenset({"table", "tr", "td", "th", "blockquote"})
_FILLER = re.compile("[\u00ad\u034f\u200b\u200c\u2060\U000e0000-\U000e007f]")
_LONGEST_LINK = 108  # a longer address is mostly click tracking, and only clutters a reading
_DEEPEST_BOX = 150  # each box copies the text inside it, so endless nesting would take minutes
_DEEPEST_QUOTE = 12  # each also makes every line in it longer
_BREAK = "\0"  # ends a line unless it has just ended


@dataclass
class _Element:
    tag: str
    look: Look
    pieces: list[str]  # shared with the parent, unless the element is a box
    start: int = 0
    link: str = ""
    preformatted: bool = False
    quotes: int = 0
    attributes: Mapping[str, str] = field(default_factory=dict)
    rows: list[list[Cell]] = field(default_factory=list)  # of the nearest table, and shared
    in_table: bool = False  # and not in one of its cells
    nests: bool = False  # there is a table inside it
    number: int | None = None  # of a numbered list's next item


class _Reader:
    """An lxml parser target, so that no depth of nesting exhausts the stack."""

    def __init__(self, styles: Stylesheet, long_links: bool) -> None:
        self._long_links = long_links
        self._styles = styles
        self._open = [_Element("", Look(), [])]

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        parent = self._open[-1]
        look = self._styles.look(tag, attributes, parent.look)
        quotes = parent.quotes + (tag == "blockquote")
        too_deep = len(self._open) > _DEEPEST_BOX and (tag in _BOXES or tag == "a")
        if too_deep or (tag == "blockquote" and quotes > _DEEPEST_QUOTE):
            tag = "div"
        if not look.removed:
            parent.pieces.append("\n" if tag == "br" else _edge(tag))
        if tag == "li" and look.visible:
            parent.pieces.append(_bullet(parent, attributes))
        pieces = [] if tag in _BOXES else parent.pieces
        link = attributes.get("href", "").strip() if tag == "a" else ""
        link = link if self._long_links or len(link) <= _LONGEST_LINK else ""
        preformatted = parent.preformatted or tag == "pre"
        element = _Element(tag, look, pieces, len(pieces), link, preformatted, quotes, attributes)
        element.rows = [] if tag == "table" else parent.rows
        element.in_table = tag == "table" or (parent.in_table and tag not in _BOXES - {"tr"})
        element.number = _whole(attributes.get("start"), 1) if tag == "ol" else None
        if tag == "tr" and element.in_table and not look.removed:
            element.rows.append([])
        self._open.append(element)

    def data(self, text: str) -> None:
        element = self._open[-1]
        if element.look.visible:
            text = _FILLER.sub("", printable(text))
            text = text if element.preformatted else re.sub(r"\s+", " ", text)
            element.pieces.append(struck.marked(text) if element.look.struck else text)

    def end(self, _tag: str) -> None:
        if len(self._open) == 1:
            return
        element, parent = self._open.pop(), self._open[-1]
        if element.look.removed:
            return
        parent.nests |= element.nests or element.tag == "table"
        if element.tag in ("td", "th") and parent.tag == "tr" and parent.in_table:
            wide, high = (_whole(element.attributes.get(n), 1) for n in ("colspan", "rowspan"))
            parent.rows[-1].append(Cell(_tidy(element.pieces), wide, high, element.nests))
        elif element.tag == "table":
            parent.pieces += [_box(element), _edge("table")]
        elif element.tag in _BOXES:
            parent.pieces += [_BREAK, _box(element), _BREAK]
        else:
            parent.pieces += [_link(element, self._long_links), _edge(element.tag)]

    def close(self) -> str:
        while len(self._open) > 1:
            self.end("")
        return struck.joined(_tidy(self._open[0].pieces))


def _edge(tag: str) -> str:
    return "\n\n" if tag in _PARAGRAPHS else _BREAK if tag in _LINES else ""


def _whole(value: str | None, otherwise: int) -> int:
    digits = re.match(r"\s*([0-9]{1,6})", value or "")
    return int(digits[1]) if digits else otherwise


def _bullet(items: _Element, attributes: Mapping[str, str]) -> str:
    if items.number is None:
        return "- "
    number = _whole(attributes.get("value"), items.number)
    items.number, kind = number + 1, items.attributes.get("type")
    return f"{chr(ord(kind) + number - 1) if kind in ('a', 'A') and 0 < number < 27 else number}. "


def _link(element: _Element, unlabelled_too: bool) -> str:
    if not re.fullmatch(r"(?i)(?:https?|ftp)://\S+", element.link) or not element.look.visible:
        return ""
    label = _tidy(element.pieces[element.start :]).rstrip("/")
    if label and label in (element.link.rstrip("/"), element.link.partition("//")[2].rstrip("/")):
        return ""
    return f" ({printable(element.link)})" if label or unlabelled_too else ""


def _box(element: _Element) -> str:
    text = _tidy(element.pieces)
    if element.tag == "blockquote":
        return "\n".join(f"> {line}" for line in text.splitlines())
    lines = table_lines(element.rows) if element.tag == "table" else []
    return "\n".join(filter(None, [text, *lines]))


def _tidy(pieces: list[str]) -> str:
    text = re.sub("[\0\n][\0\n ]*", _line_ends, "".join(pieces))
    return "\n".join(" ".join(line.split()) for line in text.split("\n")).strip()


def _line_ends(run: re.Match[str]) -> str:
    blank_line = run[0].count("\n") + run[0].startswith(_BREAK) > 1
    return "\n\n" if blank_line else "\n"


def html_text(html: str, *, long_links: bool = False) -> str:
    # Mail programs show what follows a closing </html>, such as a gateway's footer.
    source = re.sub(r"</(?:body|html)\s*>", "", html, flags=re.IGNORECASE)
    reader = _Reader(Stylesheet(source), long_links)
    target: Any = reader  # the stubs demand methods that lxml treats as optional
    parser = etree.HTMLParser(target=target, encoding="utf-8", huge_tree=True)
    parser.feed(b"<html>" + source.encode())
    parser.close()
    return reader.close()
