"""PowerPoint files since 2007."""

from collections.abc import Iterable, Iterator
from typing import Any

from pptx import Presentation

from mishu.documents.office import package
from mishu.documents.rows import Cell, spanned_lines


def read_pptx(content: bytes) -> Iterator[str]:
    for slide in Presentation(package(content)).slides:
        yield from _shapes(slide.shapes)
        if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame) is not None:
            yield notes.text
        yield ""


def _shapes(shapes: Iterable[Any]) -> Iterator[str]:
    for shape in sorted(shapes, key=lambda shape: (shape.top or 0, shape.left or 0)):
        if hasattr(shape, "shapes"):
            yield from _shapes(shape.shapes)
        elif getattr(shape, "has_table", False):
            yield from spanned_lines(map(_cells, shape.table.rows))
        elif shape.has_text_frame and shape.text_frame.text:
            yield shape.text_frame.text


def _cells(row: Any) -> list[Cell]:
    shown = (cell for cell in row.cells if not cell.is_spanned)
    return [Cell(cell.text, cell.span_height, cell.span_width) for cell in shown]
