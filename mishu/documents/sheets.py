"""Excel workbooks, with each value much as its cell shows it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from io import StringIO
from typing import Any

import xlrd
from openpyxl import load_workbook
from openpyxl.styles.numbers import is_timedelta_format
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from mishu.documents.kinds import Unreadable
from mishu.documents.office import package
from mishu.documents.rows import Merge, grid_lines, struck

# Chinese Excel stores its date formats as bare numbers, which openpyxl does not know.
_EAST_ASIAN_DATES = (*range(27, 37), *range(50, 59))
_DEFAULT_TITLE = re.compile(r"Sheet\d*")
_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_TOKEN = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|([#0?,.]+)|(.)')


def read_xlsx(content: bytes) -> Iterator[str]:
    book = load_workbook(package(content), read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # exporters often state a wrong size
            rows = ([_shown(cell, book.epoch) for cell in row] for row in sheet.iter_rows())
            yield from _sheet(sheet.title, rows, _merges(sheet))


def read_xls(content: bytes) -> Iterator[str]:
    try:
        book = xlrd.open_workbook(
            file_contents=content,
            formatting_info=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,  # exporters' slips, which Excel passes over too
            logfile=StringIO(),
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise Unreadable("encrypted", "it needs a password") from None
        raise
    for sheet in book.sheets():
        if not sheet.visibility:
            rows = ([_old_shown(cell, book) for cell in row] for row in sheet.get_rows())
            merges = [
                Merge(top, left, below - 1, beyond - 1)
                for top, below, left, beyond in sheet.merged_cells
            ]
            yield from _sheet(sheet.name, rows, merges)


def _sheet(title: str, rows: Iterable[Sequence[str]], merges: Iterable[Merge]) -> Iterator[str]:
    if not _DEFAULT_TITLE.fullmatch(title):
        yield title
    yield from grid_lines(rows, merges)
    yield ""


def _merges(sheet: Any) -> Iterator[Merge]:
    """openpyxl gives these only if it holds the whole workbook in memory."""
    with sheet._get_source() as source:
        found = _MERGE.findall(source.read())
    for cells in found:
        left, top, right, bottom = range_boundaries(cells.decode())
        yield Merge(top - 1, left - 1, bottom - 1, right - 1)


def _shown(cell: Any, epoch: datetime) -> str:
    if (value := cell.value) is None:
        return ""
    is_date = cell.style_array.numFmtId in _EAST_ASIAN_DATES
    text = _written(value, cell.number_format, epoch if is_date else None)
    return struck(text) if cell.font.strike else text


def _old_shown(cell: Any, book: Any) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(cell.value, ""))
    style = book.xf_list[cell.xf_index]
    pattern = getattr(book.format_map.get(style.format_key), "format_str", None) or "General"
    value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    epoch = MAC_EPOCH if book.datemode else WINDOWS_EPOCH
    text = _written(value, pattern, epoch if cell.ctype == xlrd.XL_CELL_DATE else None)
    fonts = book.font_list[style.font_index : style.font_index + 1]
    return struck(text) if fonts and fonts[0].struck_out else text


def _written(value: object, pattern: str, epoch: datetime | None) -> str:
    """With an epoch, a number is a date."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if epoch is None or not 0 <= value < 10**6:
            return _number(value, pattern)
        value = from_excel(value, epoch, timedelta=is_timedelta_format(pattern))
    if isinstance(value, date | time | timedelta):
        return _moment(value, pattern)
    return str(value)


def _moment(value: date | time | timedelta, pattern: str) -> str:
    """Year first, since 01/02 means different days to different readers."""
    if isinstance(value, timedelta):
        hours, seconds = divmod(round(value.total_seconds()), 3600)
        return f"{hours}:{seconds // 60:02}:{seconds % 60:02}".removesuffix(":00")
    if isinstance(value, time):
        return f"{value:%H:%M:%S}".removesuffix(":00")
    bare = re.sub(r'\[[^\]]*\]|"[^"]*"', "", pattern).lower()
    day = f"{value:%Y-%m}" if "y" in bare and "d" not in bare else f"{value:%Y-%m-%d}"
    if isinstance(value, datetime) and ("h" in bare or (bare == "general" and value.hour)):
        return f"{day} {_moment(value.time(), pattern)}"
    return day


def _number(value: float, pattern: str) -> str:
    exact = Decimal(str(value) if isinstance(value, int) else f"{value:.15g}")
    tokens = _TOKEN.findall(pattern.split(";")[0])
    masks = [token[3] for token in tokens if token[3]]
    signs = [token[4] for token in tokens]
    # Fractions, exponents, conditions and scaling to thousands are left as the plain number.
    if len(masks) != 1 or masks[0].endswith(",") or re.search(r"\[[<>=]", pattern):
        return f"{exact:f}"
    whole, _, fraction = masks[0].partition(".")
    with localcontext(rounding=ROUND_HALF_UP):
        size = abs(exact) * (100 if "%" in signs else 1)
        digits = format(size, f"{',' if ',' in whole else ''}.{len(fraction)}f")
    head, _, tail = digits.partition(".")
    tail = tail.rstrip("0").ljust(fraction.count("0"), "0")
    digits = head.zfill(whole.count("0")) + (f".{tail}" if tail else "")
    shown = "".join(digits if token[3] else "".join(token) for token in tokens).strip()
    return f"-{shown}" if value < 0 else shown
