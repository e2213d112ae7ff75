"""An HTML table as lines, in which each value stays under its heading."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

EMPTY = "—"
_LONGEST_CELL = 300  # beyond this, a lone row is page layout and not data
_WIDEST = 200
_MOST_GROWTH = 20  # spans and gaps may make a table this many times larger


class Cell(NamedTuple):
    text: str
    columns: int = 1
    rows: int = 1
    nests: bool = False  # it holds another table


def table_lines(rows: Sequence[Sequence[Cell]]) -> list[str]:
    """A spanning cell is repeated in each place that it covers. A layout table gives its text."""
    grid = _grid(rows) or [dict(enumerate(row)) for row in rows]
    is_data = len(rows) > 1 and any(len(_filled(row)) > 1 for row in rows)
    starts = {at for row in grid for at, cell in row.items() if cell is not row.get(at - 1)}
    columns = sorted({at for row in grid for at in starts.intersection(row) if row[at].text})
    lines = []
    for own, row in zip(rows, grid, strict=True):
        filled = _filled(own)
        is_long = any(len(cell.text) > _LONGEST_CELL for cell in filled)
        has_lines = any(cell.nests and "\n" in cell.text for cell in filled)
        reached = columns[: bisect_right(columns, max(row, default=-1))]
        is_title = len(filled) == 1 and all(row.get(at) is filled[0] for at in reached)
        if has_lines or is_title or (is_long and not is_data) or not filled:
            lines += [cell.text for cell in filled]
        else:
            texts = (row[at].text if at in row else "" for at in reached)
            lines.append(" | ".join(" ".join(text.split()) or EMPTY for text in texts))
    return lines


def _filled(row: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in row if cell.text]


def _grid(rows: Sequence[Sequence[Cell]]) -> list[dict[int, Cell]] | None:
    """None if the spans are out of all proportion."""
    room = _MOST_GROWTH * sum(len(cell.text) + 5 for row in rows for cell in row) + 10_000
    grid: list[dict[int, Cell]] = [{} for _ in rows]
    for top, row in enumerate(rows):
        at = 0
        for cell in row:
            while at in grid[top]:
                at += 1
            width = min(max(cell.columns, 1), _WIDEST)
            bottom = min(top + cell.rows, len(rows)) if cell.rows else len(rows)
            room -= (len(cell.text) + 5) * width * (bottom - top)
            if room < 0:
                return None
            for covered in grid[top:bottom]:
                covered.update(dict.fromkeys(range(at, at + width), cell))
            at += width
    return grid
