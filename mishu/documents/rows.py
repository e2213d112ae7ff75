"""How a table reads, whatever file it came from: a line for each row, with ` | ` between cells.

A cell merged downwards is repeated in each of its rows, so that a row can be quoted alone. One
merged sideways is followed by an arrow in each column that it covers.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mishu.text.lines import AGAIN, BESIDE, CELLS

_FIGURE = re.compile(r"\D{0,5}\d[\d,.]*\D{0,6}")
_WIDEST = 256  # columns that one cell covers: people merge a title across the whole sheet


class Merge(NamedTuple):
    """Counted from 0, and both ends are included."""

    top: int
    left: int
    bottom: int
    right: int


class Cell(NamedTuple):
    text: str
    rows: int = 1
    columns: int = 1


def row_line(cells: Iterable[str]) -> str:
    """Empty cells stay, except at the end, so that values keep under their headings."""
    texts = [" ".join(cell.split()) for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return CELLS.join(texts)


def struck(text: str) -> str:
    """Crossed-out words, marked so that they do not read as current."""
    return f"~~{text}~~" if text.strip() else text


def grid_lines(rows: Iterable[Sequence[str]], merges: Iterable[Merge] = ()) -> Iterator[str]:
    """For a table that has a place for every cell, covered ones too, as a sheet does."""
    waiting = sorted(merges, reverse=True)
    begun: list[tuple[Merge, str]] = []
    for number, row in enumerate(rows):
        while waiting and waiting[-1].top <= number:
            merge = waiting.pop()
            if merge.left < len(row) and (value := row[merge.left].strip()):
                begun.append((merge, value))
        begun = [(merge, value) for merge, value in begun if merge.bottom >= number]
        if not (filled := sum(1 for cell in row if cell.strip())):
            continue
        cells = list(row)
        is_title = filled == 1 and all(merge.top == number for merge, _ in begun)
        for merge, value in () if is_title else begun:
            if merge.top < number and _FIGURE.fullmatch(value):
                value += AGAIN
            covered = [value, *[BESIDE] * min(merge.right - merge.left, _WIDEST)]
            cells += [""] * (merge.left - len(cells))
            cells[merge.left : merge.left + len(covered)] = covered
        yield row_line(cells)


def spanned_lines(rows: Iterable[Iterable[Cell]]) -> Iterator[str]:
    """For a table that leaves out the covered cells, as HTML does."""
    grid, merges = [], []
    taken: dict[int, int] = {}  # each column's last row that a cell above covers
    for number, row in enumerate(rows):
        texts: list[str] = []
        for cell in row:
            while taken.get(len(texts), -1) >= number:
                texts.append("")
            left, width = len(texts), min(cell.columns, _WIDEST)
            texts += [cell.text, *[""] * (width - 1)]
            if cell.rows > 1 or width > 1:
                merges.append(Merge(number, left, number + cell.rows - 1, left + width - 1))
                taken |= dict.fromkeys(range(left, left + width), merges[-1].bottom)
        grid.append(texts)
    return grid_lines(grid, merges)
