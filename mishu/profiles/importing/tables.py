"""CSV files and Excel sheets: find the row of headings, then read the rows below it."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Any

import yaml

from mishu.documents.kinds import Unreadable
from mishu.profiles.importing.entries import Entry, ImportRefused
from mishu.text.addresses import is_email
from mishu.text.folding import fold

_DELIMITERS = ",;\t|，；"
_ROWS_ABOVE = 30  # titles and notes before the headings
_MOST_ROWS = 200_000  # blank ones included
_MOST_COLUMNS = 256
_LONGEST_HEADING = 60
_NOT_THE_HEADING = re.compile(r"\([^)]*\)|[\W\d_]")
_ADDRESS = re.compile(r"@|\d{4}")
_NO_HEADINGS = (
    f"none of its first {_ROWS_ABOVE} rows has a heading for the name and one for the email "
    "address or phone number, such as Name, Email, Mobile or 姓名, 邮箱, 手机"
)

Row = tuple[int, Sequence[str]]


def csv_entries(lines: list[str]) -> Iterator[Entry]:
    def headings_found(delimiter: str) -> int:
        rows = (row for line in lines[:_ROWS_ABOVE] for _, row in _csv_rows([line], delimiter))
        return max((len(_columns(row)) for row in rows), default=0)

    delimiter = max(_DELIMITERS, key=headings_found)
    rows = _csv_rows(lines, delimiter)
    if not (header := _find_header(rows)):
        raise ImportRefused(_NO_HEADINGS)
    columns = _columns(header)
    for number, row in rows:
        entry = _entry(f"line {number}", row, columns)
        if any(_holds_rows(cell, delimiter, len(header)) for cell in row):
            raise ImportRefused(f"line {number} opens a quotation mark that it does not close")
        if entry and any(map(str.strip, row[len(header) :])):
            entry.problem = f"it has more cells than headings; quote any value with a {delimiter!r}"
        if entry:
            yield entry


def workbook_entries(content: bytes) -> Iterator[Entry]:
    found = False
    for title, rows in _sheets(content):
        if header := _find_header(rows):
            found, columns = True, _columns(header)
            entries = (_entry(f"{title}, row {number}", row, columns) for number, row in rows)
            yield from filter(None, entries)
    if not found:
        raise ImportRefused(_NO_HEADINGS)


def _csv_rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for row in reader:
            yield number, row
            number = reader.line_num + 1
    except csv.Error:
        raise ImportRefused(
            f"line {number} has a huge cell or an unclosed quotation mark"
        ) from None


def _holds_rows(cell: str, delimiter: str, width: int) -> bool:
    """Whether a cell's later lines are rows of the table, rather than lines of a note."""
    later = cell.split("\n")[1:]
    return any(line.count(delimiter) == width - 1 and _ADDRESS.search(line) for line in later)


def _sheets(content: bytes) -> Iterator[tuple[str, Iterator[Row]]]:
    from openpyxl import load_workbook

    from mishu.documents.office import package

    try:
        book = load_workbook(package(content), read_only=True, data_only=True, keep_links=False)
    except Unreadable:
        raise
    except Exception:  # openpyxl raises whatever the damage leads to
        raise ImportRefused("it is not an Excel workbook, or it is damaged") from None
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _sheet_rows(sheet)


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # exporters often state a wrong size
    try:
        for number, row in enumerate(islice(sheet.iter_rows(), _MOST_ROWS + 1), 1):
            if number > _MOST_ROWS:
                raise ImportRefused(f"{sheet.title} has over {_MOST_ROWS:,} rows, blanks included")
            yield number, [_cell_text(cell) for cell in row[:_MOST_COLUMNS]]
    except ImportRefused:
        raise
    except Exception:
        raise ImportRefused(f"the sheet {sheet.title} is damaged") from None


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, int | float) and "E+" in cell.number_format and value % 10_000 == 0:
        return f"{value:.2E}"  # it came through a CSV file that kept only the first digits
    return "" if value is None else str(value)


def _find_header(rows: Iterator[Row]) -> Sequence[str] | None:
    return next((row for _, row in islice(rows, _ROWS_ABOVE) if _columns(row)), None)


def _columns(row: Sequence[str]) -> dict[int, str]:
    """What each known column holds, if the row is one of headings."""
    keys = (_known().get(_heading(cell)) for cell in row[:_MOST_COLUMNS])
    columns = {at: key for at, key in enumerate(keys) if key and key != "total"}
    held = set(columns.values())
    if not held & {"name", "given", "family"} or not held & {"email", "mobile", "phone"}:
        return {}
    title = "honorific" if "title" in held else "title"
    return {at: title if key == "title_if_alone" else key for at, key in columns.items()}


def _entry(place: str, row: Sequence[str], columns: dict[int, str]) -> Entry | None:
    """None for a blank row, a row of sums, or the headings repeated."""
    cells = [(key, row[at]) for at, key in columns.items() if at < len(row)]
    if not any(map(str.strip, row)) or _columns([cell for _, cell in cells]):
        return None
    entry = Entry(place)
    for key, cell in cells:
        entry.add(key, cell)
    if any(_known().get(_heading(cell)) == "total" for cell in _labels(row, entry)):
        return None
    return entry


def _labels(row: Sequence[str], entry: Entry) -> list[str]:
    """Where a row of sums says so. With an address of its own, "Total" is somebody's name."""
    if any(map(is_email, entry.all("email"))):
        return []
    first = next(cell for cell in row if cell.strip())
    return [first, " ".join(entry.all("name", "given", "family"))]


def _heading(cell: str) -> str:
    return _NOT_THE_HEADING.sub("", fold(cell[:_LONGEST_HEADING]))


@cache
def _known() -> dict[str, str]:
    listed = yaml.safe_load((files(__package__) / "columns.yaml").read_text("utf-8"))
    return {_heading(heading): key for key, headings in listed.items() for heading in headings}
