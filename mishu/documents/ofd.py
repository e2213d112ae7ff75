"""OFD (GB/T 33190), the format of China's electronic invoices and official papers.

A page is pieces of text with their places. An invoice keeps its labels on a template and its values
on the page, so the pieces are put in reading order.
"""

import posixpath
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple
from zipfile import ZipFile

from lxml import etree

from mishu.documents.extract import Gap
from mishu.documents.office import package


class _Piece(NamedTuple):
    y: float  # of the baseline, in millimetres
    x: float
    size: float
    text: str


def read_ofd(content: bytes) -> Iterator[str | Gap]:
    with ZipFile(package(content)) as archive:
        files = _Files(archive)
        number = 0
        for root in files.open("OFD.xml").iter("{*}DocRoot"):
            path = _beside("OFD.xml", root.text)
            for layers in _pages(files, path):
                number += 1
                pieces = [piece for layer in layers for piece in _pieces(layer)]
                yield from _lines(pieces)
                if not pieces and any(
                    layer.find(".//{*}*[@Boundary]") is not None for layer in layers
                ):
                    yield Gap("unsupported", pages=(number,))  # a picture, or letters as outlines


class _Files:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._names = {
            name.replace("\\", "/").lstrip("/").lower(): name for name in archive.namelist()
        }

    def open(self, path: str) -> Any:
        parser = etree.XMLParser(resolve_entities=False, no_network=True)
        return etree.fromstring(self._archive.read(self._names[path.lower()]), parser)


def _beside(file: str, location: str) -> str:
    joined = posixpath.join(posixpath.dirname(file), location.strip().replace("\\", "/"))
    return posixpath.normpath(joined).lstrip("/")


def _pages(files: _Files, path: str) -> Iterator[list[Any]]:
    """Each page with all else that is drawn on it: its templates and annotations."""
    document = files.open(path)
    templates = {
        one.get("ID"): files.open(_beside(path, one.get("BaseLoc")))
        for one in document.iter("{*}TemplatePage")
    }
    notes: dict[str, list[str]] = {}
    if (listing := document.findtext("{*}Annotations") or "").strip():
        listing = _beside(path, listing)
        for one in files.open(listing).iter("{*}Page"):
            found = [_beside(listing, place.text) for place in one.iter("{*}FileLoc")]
            notes.setdefault(one.get("PageID"), []).extend(found)
    for entry in document.iterfind("{*}Pages/{*}Page"):
        page = files.open(_beside(path, entry.get("BaseLoc")))
        under = [templates[one.get("TemplateID")] for one in page.iter("{*}Template")]
        yield [*under, page, *map(files.open, notes.get(entry.get("ID"), ()))]


def _pieces(layer: Any) -> Iterator[_Piece]:
    for text in layer.iter("{*}TextObject"):
        if text.get("Visible") == "false":
            continue
        boxes = [_numbers(one, "Boundary", "0 0") for one in (text, *text.iterancestors())]
        left, top = (sum(box[axis] for box in boxes) for axis in (0, 1))
        a, b, c, d, e, f = _numbers(text, "CTM", "1 0 0 1 0 0")
        size = _numbers(text, "Size", "3")[0] * max(abs(c), abs(d))
        x = y = 0.0
        for code in text.iter("{*}TextCode"):
            x, y = float(code.get("X") or x), float(code.get("Y") or y)
            if code.text and code.text.strip():
                yield _Piece(top + b * x + d * y + f, left + a * x + c * y + e, size, code.text)


def _numbers(element: Any, name: str, default: str) -> list[float]:
    return [float(part) for part in (element.get(name) or default).split()]


def _lines(pieces: list[_Piece]) -> Iterator[str]:
    lines: list[list[_Piece]] = []
    for piece in sorted(pieces):
        if lines and piece.y - lines[-1][0].y < piece.size / 2:
            lines[-1].append(piece)
        else:
            lines.append([piece])
    for line in lines:
        line.sort(key=lambda piece: piece.x)
        text = line[0].text
        for last, piece in pairwise(line):
            # Some writers place every character by itself.
            adjoins = len(last.text) == 1 and piece.x - last.x < 1.2 * last.size
            text += piece.text if adjoins else f" {piece.text}"
        yield text.strip()
