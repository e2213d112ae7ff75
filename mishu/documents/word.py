"""Word files since 2007. This walks the XML: python-docx skips text boxes and tracked changes."""

from collections.abc import Iterator
from typing import Any

from docx.opc.package import OpcPackage
from docx.oxml import parse_xml

from mishu.documents.numbering import Numbering, W, value
from mishu.documents.office import package
from mishu.documents.rows import Merge, grid_lines, struck

_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_NOT_SHOWN = (f"{W}del", f"{W}moveFrom", f"{W}pPr", _FALLBACK)
_SIGNS = {f"{W}tab": "\t", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
_MOST_COLUMNS = 64  # Word's own limit


def read_docx(content: bytes) -> Iterator[str]:
    main = OpcPackage.open(package(content)).main_document_part

    def parts(*kinds: str) -> list[Any]:
        links = (link for link in main.rels.values() if not link.is_external)
        return [
            parse_xml(link.target_part.blob)
            for link in links
            if link.reltype.rpartition("/")[2] in kinds
        ]

    numbering, styles = (next(iter(parts(kind)), None) for kind in ("numbering", "styles"))
    walk = _Walk(Numbering(numbering, styles))
    yield from walk.blocks(main.element if hasattr(main, "element") else parse_xml(main.blob))
    around = parts("footnotes", "endnotes") + parts("header", "footer")
    yield from dict.fromkeys(line for part in around for line in walk.blocks(part) if line)


class _Walk:
    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering

    def blocks(self, parent: Any) -> Iterator[str]:
        for child in parent:
            if child.tag == f"{W}p":
                is_gone = any(
                    value(child, "pPr", "rPr", how) is not None for how in ("del", "moveFrom")
                )
                label = "" if is_gone else self._numbering.label(child)
                text = "".join(self._runs(child)).replace("~~~~", "")
                yield f"{label} {text}" if label else text
            elif child.tag == f"{W}tbl":
                yield from self._table(child)
            elif child.tag not in _NOT_SHOWN:
                yield from self.blocks(child)

    def _runs(self, parent: Any) -> Iterator[str]:
        for child in parent:
            if child.tag == f"{W}t":
                lines = (value(parent, "rPr", name) for name in ("strike", "dstrike"))
                is_struck = any(line in ("", "1", "true", "on") for line in lines)
                yield struck(child.text or "") if is_struck else child.text or ""
            elif child.tag in _SIGNS:
                yield _SIGNS[child.tag]
            elif child.tag == f"{W}txbxContent":
                yield "\n".join(["", *self.blocks(child), ""])
            elif child.tag not in _NOT_SHOWN:
                yield from self._runs(child)

    def _table(self, table: Any) -> Iterator[str]:
        grid: list[list[str]] = []
        merges: list[Merge] = []
        above: dict[int, int] = {}  # for each column, which of the merges starts there last
        for row in _within(table, "tr"):
            if value(row, "trPr", "del") is not None:
                continue
            texts = [""] * _columns(value(row, "trPr", "gridBefore"), 0)
            for cell in _within(row, "tc"):
                left, width = len(texts), _columns(value(cell, "tcPr", "gridSpan"), 1)
                if value(cell, "tcPr", "vMerge") in ("", "continue") and left in above:
                    merges[above[left]] = merges[above[left]]._replace(bottom=len(grid))
                    texts += [""] * width
                else:
                    above[left] = len(merges)
                    merges.append(Merge(len(grid), left, len(grid), left + width - 1))
                    texts += [" ".join(self.blocks(cell)), *[""] * (width - 1)]
            grid.append(texts)
        return grid_lines(grid, merges)


def _within(parent: Any, name: str) -> Iterator[Any]:
    """Its rows or cells, which a form control may wrap."""
    for child in parent:
        if child.tag == W + name:
            yield child
        elif child.tag not in _NOT_SHOWN:
            yield from _within(child, name)


def _columns(count: str | None, least: int) -> int:
    return min(max(int(count), least), _MOST_COLUMNS) if count and count.isdecimal() else least
