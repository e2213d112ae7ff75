import random

import pytest

from tests.support.files import extracted

SIMPLIFIED = "会议纪要：下周三下午两点在三楼开会，请带上预算表。"
TRADITIONAL = "會議紀要：下週三下午兩點在三樓開會，請帶上預算表。"
TABLE = "姓名 | 金额\n林晓 | 1,200.50\n何嘉 | 007"


def read(kind, text):
    return extracted(kind, text.encode()).text


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        (SIMPLIFIED, "utf-8 utf-8-sig gbk utf-16 utf-16-le utf-16-be utf-32"),
        (TRADITIONAL, "big5 gbk utf-16"),
        ("报销凭证", "gbk utf-16"),
        ("朱镕基 𠮷 WiFi密码abc123", "gb18030 utf-16-le utf-16-be"),
        ("Plain words", "ascii utf-16-le utf-16-be"),
        ("Müller’s résumé costs €5", "cp1252 utf-16-le"),
        ("Привет, 안녕, こんにちは", "utf-8 utf-16"),
        ("", "utf-8 utf-16"),
    ],
)
def test_the_encoding_is_worked_out(text, encodings):
    found = {name: extracted("text", text.encode(name)).text for name in encodings.split()}
    assert found == dict.fromkeys(found, text)


def test_a_cut_off_character_spoils_only_itself():
    assert extracted("text", SIMPLIFIED.encode()[:-1]).text.startswith(SIMPLIFIED[:-1])


def test_stray_nuls_and_colour_codes_are_dropped():
    assert read("text", "José\0 paid \x1b[32m25\x1b[0m for lunch") == "José paid 25 for lunch"


def test_noise_is_not_text():
    assert extracted("text", random.Random(1).randbytes(4000)) == "corrupt"


def test_line_ends_and_invisible_characters_are_tidied():
    assert read("text", "a\u200bb\xa0c \r\nd\re\n\n\n\nf\x1a") == "ab c\nd\ne\n\nf"


@pytest.mark.parametrize(
    "text",
    [
        '姓名,金额\r\n林晓,"1,200.50"\r\n何嘉,007\r\n',
        "姓名;金额;;\n;;;\n林晓;1,200.50;;\n\n何嘉;007;;",
        '姓名\t金额\r林晓\t1,200.50\r何嘉\t="007"',
        'sep=;\n"姓名"; "金额"\n林晓; 1,200.50\n何嘉; 007',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text):
    assert read("csv", text) == TABLE


def test_a_title_does_not_hide_the_delimiter():
    assert read("csv", 'Costs, March\na;b\n"two\nlines";2') == "Costs, March\na | b\ntwo lines | 2"


def test_a_page_reads_as_a_browser_shows_it():
    page = """<style>p {}</style><h1>Q&amp;A</h1><p>one <b>t</b>wo
        three<br>four<div style="display: none"><p>hidden</div><script>x()</script>
        <table><tr><th>a<th>b<tr><td><p>1</p></td><td>2</td></tr></table>end"""
    assert read("html", page) == "Q&A\none two three\nfour\na | b\n1 | 2\nend"
