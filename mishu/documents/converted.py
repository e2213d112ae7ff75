"""The formats that anydoc reads: .doc, .ppt, RTF, OpenDocument and .xlsb."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import anydoc

from mishu.documents.kinds import Unreadable
from mishu.documents.numerals import numeral
from mishu.documents.rows import Cell, spanned_lines, struck

_STYLES = {
    "lower_alpha": "lowerLetter",
    "upper_alpha": "upperLetter",
    "lower_roman": "lowerRoman",
    "upper_roman": "upperRoman",
}


def read_converted(content: bytes, relabel: Callable[[str], str] = str) -> Iterator[str]:
    """`relabel` is given each automatic number, such as 第3条, and may write it another way."""
    try:
        document = anydoc.to_document(content)
    except anydoc.EncryptedError:
        raise Unreadable("encrypted", "it needs a password") from None
    except anydoc.ResourceLimitError:
        raise Unreadable("too_large", "it is too large or too deeply nested") from None
    except anydoc.UnsupportedError:
        raise Unreadable("unsupported", "this version of the format cannot be read") from None
    notes = (block for note in document.notes for block in note.blocks)
    return _Walk(relabel).blocks([*document.blocks, *notes])


@dataclass(frozen=True)
class _Walk:
    relabel: Callable[[str], str]

    def blocks(self, blocks: Iterable[anydoc.Block]) -> Iterator[str]:
        for block in blocks:
            if block.list:
                yield from self._items(block.list)
            elif block.table:
                yield from spanned_lines(map(self._cells, block.table.grid))
                yield ""
            elif block.blocks:
                yield from self.blocks(block.blocks)
            elif block.kind == "heading" and block.content:
                first, rest = _text(block.content[:1]), _text(block.content[1:])
                is_label = rest and first.endswith(" ")
                yield f"{self.relabel(first.strip())} {rest}" if is_label else first + rest
            else:
                yield block.text or _text(block.content or ())

    def _items(self, items: anydoc.List) -> Iterator[str]:
        for number, item in enumerate(items.items, items.start):
            label = item.marker_label or f"{numeral(number, _STYLES.get(items.marker, ''))}."
            text = "\n".join(self.blocks(item.blocks))
            yield text if items.marker == "bullet" else f"{self.relabel(label)} {text}"

    def _cells(self, row: Iterable[anydoc.CellSlot]) -> list[Cell]:
        cells = (slot.cell for slot in row if slot.cell)
        return [Cell(" ".join(self.blocks(c.blocks)), c.row_span, c.col_span) for c in cells]


def _text(inlines: Iterable[anydoc.Inline]) -> str:
    parts = []
    for inline in inlines:
        text = inline.text or _text(inline.content or ())
        if inline.kind == "line_break":
            text = "\n"
        elif inline.kind == "checkbox":
            text = "☑" if inline.checked else "☐"
        parts.append(struck(text) if inline.style and inline.style.strike else text)
    return "".join(parts).replace("~~~~", "")
