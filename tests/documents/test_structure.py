"""Merged cells and automatic numbers."""

import pytest
from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl import Workbook
from pptx import Presentation

from mishu.documents.numerals import numeral
from tests.support.files import extracted, saved

CELLS = [["组", "排班", "", "奖金"], ["甲", "早", "", "900"], ["", "晚", "夜", ""]]
MERGES = [(0, 1, 0, 2), (1, 0, 2, 0), (1, 3, 2, 3)]
SHOWN = "组 | 排班 | ← | 奖金\n甲 | 早 |  | 900\n甲 | 晚 | 夜 | 900 ↑"


def filled(table):
    for top, left, bottom, right in MERGES:
        table.cell(top, left).merge(table.cell(bottom, right))
    for top, row in enumerate(CELLS):
        for left, text in enumerate(row):
            if text:
                table.cell(top, left).text = text


def test_merged_cells_read_alike_in_every_format():
    book, document, deck = Workbook(), Document(), Presentation()
    for row in CELLS:
        book.active.append(row)
    for cells in ("B1:C1", "A2:A3", "D2:D3"):
        book.active.merge_cells(cells)
    filled(document.add_table(3, 4))
    filled(deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_table(3, 4, 0, 0, 9, 9).table)
    page = (
        "<table><tr><th>组<th colspan=2>排班<th>奖金<tr><td rowspan=2>甲<td>早<td></td>"
        "<td rowspan='2'>900</td></tr><tr><td>晚<td>夜</table>"
    )
    files = {
        "xlsx": saved(book),
        "docx": saved(document),
        "pptx": saved(deck),
        "html": page.encode(),
    }
    assert {kind: extracted(kind, file).text for kind, file in files.items()} == dict.fromkeys(
        files, SHOWN
    )


def test_a_table_inside_one_that_lays_the_page_out_keeps_its_rows():
    page = "<table><tr><td>Prices<table><tr><td>a<td><s>5</s>4<tr><td>b<td>7</table><td>End</table>"
    assert extracted("html", page.encode()).text == "Prices\na | ~~5~~4\nb | 7\nEnd"


class Contract:
    def __init__(self, *levels):
        self.document = Document()
        self.numbering = self.document.part.numbering_part.element
        rules = "".join(
            f'<w:lvl w:ilvl="{at}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>{extra}'
            f'<w:lvlText w:val="{text}"/></w:lvl>'
            for at, (style, text, extra) in enumerate(levels)
        )
        scheme = f'<w:abstractNum {nsdecls("w")} w:abstractNumId="50">{rules}</w:abstractNum>'
        self.numbering.insert(0, parse_xml(scheme))
        self.list = self.numbering.add_num(50)

    def add(self, *depths):
        for depth in depths:
            mark = self.document.add_paragraph("x")._p.get_or_add_pPr().get_or_add_numPr()
            mark.get_or_add_ilvl().val, mark.get_or_add_numId().val = depth, self.list.numId

    def labels(self):
        return extracted("docx", saved(self.document)).text.replace(" x", "").split("\n")


def test_each_level_starts_again_under_the_one_above():
    contract = Contract(
        ("chineseCounting", "第%1条", ""),
        ("decimal", "%1.%2", "<w:isLgl/>"),
        ("lowerLetter", "(%3)", ""),
    )
    contract.add(0, 1, 1, 2, 2, 0, 1, 2)
    assert contract.labels() == ["第一条", "1.1", "1.2", "(a)", "(b)", "第二条", "2.1", "(a)"]


def test_articles_may_count_on_through_chapters():
    contract = Contract(("upperRoman", "%1", ""), ("decimal", "§%2", '<w:lvlRestart w:val="0"/>'))
    contract.add(0, 1, 0, 1)
    assert contract.labels() == ["I", "§1", "II", "§2"]


def test_a_list_goes_on_unless_it_is_told_to_restart():
    contract = Contract(("decimal", "%1.", ""))
    contract.add(0)
    contract.list = contract.numbering.add_num(50)
    contract.add(0)
    contract.list = contract.numbering.add_num(50)
    contract.list.add_lvlOverride(0).add_startOverride(1)
    contract.add(0, 0)
    assert contract.labels() == ["1.", "2.", "1.", "2."]


def test_a_style_numbers_its_paragraphs_and_a_bullet_is_no_number():
    contract = Contract()
    styles = contract.document.styles
    styles.add_style("Clause", 1).base_style = styles["List Number"]
    for style in ("List Number", "List Bullet", "Clause"):
        contract.document.add_paragraph("x", style)
    assert contract.labels() == ["1.", "x", "2."]


@pytest.mark.parametrize(
    ("style", "written"),
    [
        (
            "chineseCountingThousand",
            {10: "十", 14: "十四", 20: "二十", 105: "一百零五", 110: "一百一十"},
        ),
        ("chineseLegalSimplified", {12: "壹拾贰"}),
        ("lowerRoman", {4: "iv", 49: "xlix"}),
        ("upperLetter", {26: "Z", 28: "BB"}),
        ("decimalEnclosedCircleChinese", {3: "③", 21: "21"}),
        ("thaiLetters", {7: "7"}),
    ],
)
def test_numbers_are_written_as_word_writes_them(style, written):
    assert {number: numeral(number, style) for number in written} == written
