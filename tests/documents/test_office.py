from datetime import date, datetime, time, timedelta
from io import BytesIO

import pytest
from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl import Workbook
from pptx import Presentation
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from mishu.documents import office
from tests.support.files import extracted, picture, render


def read(kind, document):
    document.save(out := BytesIO())
    return extracted(kind, out.getvalue()).text


def test_word_tables_stay_in_place_and_merged_cells_count_once():
    document = Document()
    document.sections[0].header.paragraphs[0].text = "星河科技"
    document.add_paragraph("before")
    table = document.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "标准"
    table.cell(1, 0).text, table.cell(1, 1).text = "住宿\n每晚", "500"
    document.add_paragraph("after")
    assert read("docx", document) == "before\n标准\n住宿 每晚 | 500\nafter\n星河科技"


def test_tracked_changes_read_as_accepted_and_text_boxes_are_read():
    document = Document()
    paragraph = f"""<w:p {nsdecls("w")}><w:del><w:r><w:delText>300</w:delText></w:r></w:del>
        <w:ins><w:r><w:t>500</w:t></w:r></w:ins>
        <w:r><w:pict><w:txbxContent><w:p><w:r><w:t>boxed</w:t></w:r></w:p></w:txbxContent>
        </w:pict></w:r></w:p>"""
    document.element.body.insert(0, parse_xml(paragraph))
    assert read("docx", document) == "500\nboxed"


def test_slides_give_their_groups_tables_and_notes():
    deck = Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[6])
    table = slide.shapes.add_table(1, 2, 0, 900, 99, 99).table
    table.cell(0, 0).text, table.cell(0, 1).text = "Q1", "42"
    slide.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text_frame.text = "top"
    slide.notes_slide.notes_text_frame.text = "note"
    assert read("pptx", deck) == "top\nQ1 | 42\nnote"


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (13800000001, "General", "13800000001"),
        (1200.0, "General", "1200"),
        (1234.5, "#,##0.00", "1,234.50"),
        (2.675, "0.00", "2.68"),
        (0.125, "0.0%", "12.5%"),
        (7, "000", "007"),
        (-1234.5, '"¥"#,##0.00_);[Red]\\("¥"#,##0.00\\)', "-¥1,234.50"),
        (5, "[$€-407] 0.##", "€ 5"),
        (500, '0"元"', "500元"),
        (1500, "0.00E+00", "1500"),
        (True, "General", "TRUE"),
        (date(2026, 3, 5), "mm-dd-yy", "2026-03-05"),
        (date(2026, 3, 1), 'yyyy"年"m"月"', "2026-03"),
        (datetime.fromisoformat("2026-03-05 14:30"), "yyyy/m/d h:mm", "2026-03-05 14:30"),
        (time(9, 0), "h:mm", "09:00"),
        (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
    ],
)
def test_a_cell_reads_as_it_is_shown(value, pattern, shown):
    book = Workbook()
    book.active.cell(1, 1, value).number_format = pattern
    assert read("xlsx", book) == shown


def test_chinese_excels_built_in_date_format_is_a_date():
    book = Workbook()
    cell = book.active.cell(1, 1, 46086)
    cell.number_format = "0"
    cell._style.numFmtId = 31
    assert read("xlsx", book) == "2026-03-05"


def test_visible_sheets_are_named_and_gaps_keep_columns():
    book = Workbook()
    book.active.title = "预算"
    for row in (["a", None, "c", None], [], [1]):
        book.active.append(row)
    hidden = book.create_sheet("hidden")
    hidden.sheet_state = "hidden"
    assert read("xlsx", book) == "预算\na |  | c\n1"


@pytest.mark.parametrize("kind", ["docx", "xlsx", "pptx"])
def test_locked_unknown_and_swollen_files_are_told_apart(kind, monkeypatch):
    old = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
    assert extracted(kind, old) == "unsupported"
    assert extracted(kind, old + "EncryptedPackage".encode("utf-16-le")) == "encrypted"
    monkeypatch.setattr(office, "MOST_UNPACKED_BYTES", 1000)
    assert extracted(kind, render(f"a.{kind}", "a")) == "too_large"


def test_a_locked_pdf_is_encrypted():
    canvas = Canvas(None, encrypt="password")
    canvas.showPage()
    assert extracted("pdf", canvas.getpdfdata()) == "encrypted"


@pytest.mark.parametrize(("side", "scans"), [(500, 1), (40, 0)])
def test_a_scan_with_a_page_number_needs_ocr_but_a_logo_does_not(side, scans):
    canvas = Canvas(None)
    canvas.drawImage(ImageReader(picture("毕业证书")), 0, 99, side, side)
    canvas.drawString(50, 50, "Page 1")
    read = extracted("pdf", canvas.getpdfdata())
    assert (read.text, len(read.gaps)) == ("Page 1", scans)
