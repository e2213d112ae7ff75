"""samples/office97.zip holds files that LibreOffice saved in the formats of Office 97."""

import struct
from pathlib import Path
from zipfile import ZipFile

import pytest
from olefile import OleFileIO
from reportlab.pdfgen.canvas import Canvas

from mishu.documents import Gap, archives, worker
from mishu.documents.kinds import kind_of
from tests.support.files import extracted, render, zipped

LEASE = """仓库租赁合同
第一条 租期两年。
(a) 可以续租。
续租须提前告知。
第二条 押金三万元。
第三条 逾期每日加收千分之三。
1. Scope
1.1 Storage only
1.2 No retail
月租~~9800~~9200元
库区 | 货位 | 面积
东区 | E1 | 120
东区 | E2 | 80

内部资料"""
STOCK = """库存
三月库存
库区 | 货品 | 单价 | 折扣 | 入库
东区 | 纸箱 | 1,234.50 | 12.5% | 2026-03-05
东区 | 胶带 | 8 |  | 2026-03-06 14:30"""
ROWS = "品名 | 数量\n纸箱 | 40"
TABLE = "<table><tr><td>品名<td>数量<tr><td>纸箱<td>40</table>"


def sample(name):
    with ZipFile(Path(__file__).with_name("samples") / "office97.zip") as archive:
        return archive.read(name)


def read(name, content):
    return extracted(kind_of(name), content)


@pytest.mark.parametrize("name", ["a.doc", "a.wps", "a.docx"])
def test_old_word_keeps_its_numbers_tables_and_header(name):
    assert read(name, sample("lease.doc")).text == LEASE


def test_old_words_footnotes_and_text_boxes_are_read():
    assert read("a.doc", sample("box.doc")).text.split() == [
        "Main",
        "Foot",
        "note",
        "Boxed",
        "words",
    ]


@pytest.mark.parametrize("name", ["a.xls", "a.et"])
def test_old_excel_reads_as_it_is_shown(name):
    assert read(name, sample("stock.xls")).text == STOCK


@pytest.mark.parametrize("name", ["a.ppt", "a.dps"])
def test_old_slides_and_their_notes_are_read(name):
    assert read(name, sample("review.ppt")).text.startswith(
        "季度回顾\n销量增长12%\nNew depot in Wuhan\n先讲华东"
    )


@pytest.mark.parametrize(
    ("name", "stream", "at", "mark"),
    [
        ("lease.doc", "WordDocument", 0x0B, b"\x13"),  # fEncrypted
        ("stock.xls", "Workbook", 20, struct.pack("<H", 0x2F)),  # a FilePass record
    ],
)
def test_an_old_file_with_a_password_is_called_encrypted(name, stream, at, mark):
    content = sample(name)
    start = content.index(OleFileIO(content).openstream(stream).read(24)) + at
    assert read(name, content[:start] + mark + content[start + len(mark) :]) == "encrypted"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xls", TABLE.encode("gbk")),
        ("a.xls", "品名\t数量\r\n纸箱\t40".encode("utf-16")),
        ("a.et", render("a.xlsx", ROWS)),
        ("a.csv", render("a.xlsx", ROWS)),
        ("a.wps", render("a.docx", ROWS)),
        ("a.dps", render("a.pptx", ROWS)),
        (
            "a.doc",
            rb"{\rtf1\ansi\ansicpg936 \'c6\'b7\'c3\'fb | \u25968?\u-28209?"
            rb"\par \u32440?\u31665? | 40}",
        ),
        (
            "a.doc",
            b"MIME-Version: 1.0\nContent-Type: multipart/related; boundary=x\n\n--x\n"
            b"Content-Type: text/html; charset=gb2312\n\n%b\n--x--" % TABLE.encode("gbk"),
        ),
        (
            "a.xls",
            '<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">'
            "<Worksheet><Table><Row><Cell><Data>品名</Data></Cell><Cell><Data>数量</Data></Cell>"
            "</Row><Row><Cell><Data>纸箱</Data></Cell><Cell><Data>40</Data></Cell></Row></Table>"
            "</Worksheet></Workbook>".encode(),
        ),
    ],
    ids=range(9),
)
def test_a_file_is_read_as_what_it_is_and_not_as_it_is_named(name, content):
    assert read(name, content).text == ROWS


def ofd_page(*pieces, extra=""):
    texts = "".join(
        f'<TextObject Boundary="{x} {y} 60 6" Size="4"><TextCode X="0" Y="4">{text}</TextCode>'
        "</TextObject>"
        for x, y, text in pieces
    )
    return f'<Page xmlns="http://www.ofdspec.org/2016">{extra}<Content>{texts}</Content></Page>'


def test_an_ofd_invoices_values_stand_beside_its_templates_labels():
    invoice = {
        "OFD.xml": "<OFD><DocBody><DocRoot>D/Document.xml</DocRoot></DocBody></OFD>",
        "D/Document.xml": '<Document><CommonData><TemplatePage ID="7" BaseLoc="T.xml"/>'
        '</CommonData><Pages><Page ID="1" BaseLoc="/D/1.xml"/><Page ID="2" BaseLoc="2.xml"/>'
        "</Pages></Document>",
        "D/T.xml": ofd_page((10, 30, "税额："), (10, 10, "发"), (14, 10, "票"), (18, 10, "号码：")),
        "D/1.xml": ofd_page(
            (50, 29.5, "¥78.00"), (50, 10.5, "264"), extra='<Template TemplateID="7"/>'
        ),
        "D/2.xml": ofd_page(extra='<ImageObject Boundary="0 0 210 297"/>'),
    }
    found = read("a.ofd", zipped(invoice))
    assert found.text == "发票号码： 264\n税额： ¥78.00"
    assert found.gaps == (Gap("unsupported", pages=(2,)),)


def test_what_was_filled_into_a_pdf_stands_beside_its_label():
    page = Canvas(None)
    for x, y, label in [
        (50, 750, "Name:"),
        (300, 750, "Desk:"),
        (50, 700, "Reason"),
        (75, 600, "Urgent"),
        (175, 600, "Paid"),
        (50, 550, "Site:"),
    ]:
        page.drawString(x, y, label)
    form = page.acroForm
    form.textfield(name="f2", value="B12", x=340, y=744, height=20)
    form.textfield(name="f1", value="Ines Roy", x=100, y=744, height=20)
    form.textfield(name="f3", value="New laptop", x=50, y=675, height=20)
    form.checkbox(name="f4", checked=True, x=50, y=595)
    form.checkbox(name="f5", x=150, y=595)
    form.choice(
        name="f6", value="2", options=[("Leeds", "1"), ("York", "2")], x=100, y=544, height=20
    )
    form.textfield(name="f7", tooltip="Signed by", value="Omar", x=50, y=100)
    form.textfield(name="f8", value="hunter2", fieldFlags="password", x=50, y=50)
    page.showPage()
    assert " ".join(read("a.pdf", page.getpdfdata()).text.split()) == (
        "Name: Ines Roy Desk: B12 Reason New laptop ☑ Urgent ☐ Paid Site: York Signed by: Omar"
    )


def test_an_archive_gives_each_file_under_its_name_and_says_what_it_left():
    content = zipped(
        {
            "locked.txt": "secret",
            "合同/a.docx": render("a.docx", "租期两年"),
            "__MACOSX/合同/._a.docx": "x",
            "inner.zip": zipped({"b.txt": "押金三万"}),
            "setup.exe": "MZ",
            "broken.pdf": "nothing",
        }
    )
    flags = content.index(b"PK\x01\x02", content.index(b"broken.pdf")) + 8
    found = read("a.zip", content[:flags] + b"\x01" + content[flags + 1 :])
    assert "=== 合同/a.docx ===\n租期两年" in found.text
    assert "=== inner.zip/b.txt ===\n押金三万" in found.text
    assert found.gaps == (
        Gap("encrypted", "locked.txt"),
        Gap("unsupported", "setup.exe"),
        Gap("corrupt", "broken.pdf"),
    )


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_names_that_an_archive_does_not_mark_are_decoded(encoding):
    name = "报销单.txt".encode(encoding)
    content = zipped({"x" * len(name): "86元"}).replace(b"x" * len(name), name)
    assert read("a.zip", content).text == "=== 报销单.txt ===\n86元"


@pytest.mark.parametrize(
    ("limit", "value", "gap"),
    [
        ("MOST_MEMBERS", 1, Gap("member_limit", "b.zip")),
        ("MOST_UNPACKED_BYTES", 5, Gap("member_limit", "b.zip")),
        ("MOST_MEMBER_BYTES", 5, Gap("too_large", "b.zip")),
        ("MOST_DEPTH", 1, Gap("too_deep", "b.zip")),
    ],
)
def test_an_archive_is_read_up_to_its_limits(monkeypatch, limit, value, gap):
    monkeypatch.setattr(archives, limit, value)
    found = read("a.zip", zipped({"a.txt": "first", "b.zip": zipped({"c.txt": "second"})}))
    assert ("first" in found.text, "second" in found.text, found.gaps) == (True, False, (gap,))


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_a_text_that_is_too_long_ends_at_a_whole_line_and_says_so(monkeypatch, name):
    monkeypatch.setattr(worker, "MOST_CHARACTERS", 12)
    found = read(name, b"1000\n2000\n3000\n")
    assert (found.text, found.gaps) == ("1000\n2000", (Gap("cut"),))
