import quopri
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from mishu.profiles.importing import MOST_BYTES, ImportRefused, read_contacts
from mishu.profiles.model import Contact

HE_JIA = Contact(
    name="何嘉",
    emails=["hejia@xinghe.example"],
    phones=["+8613800000002"],
    aliases=["嘉姐"],
    organization="星河科技 人事部",
    title="招聘经理",
)
TABLE = (
    "姓名,昵称,电子邮件地址,手机,公司,部门,职位\n"
    "何嘉,嘉姐,hejia@xinghe.example,13800000002,星河科技,人事部,招聘经理\n"
)
CARD = (
    "BEGIN:VCARD\r\nVERSION:3.0\r\nN:何;嘉;;;\r\nFN:嘉 何\r\nNICKNAME:嘉姐\r\n"
    "item1.EMAIL;type=INTERNET:hejia@xing\r\n he.example\r\nTEL;TYPE=CELL:138 0000 0002\r\n"
    "TEL;TYPE=FAX:010-12345678\r\nORG:星河科技;人事部\r\nTITLE:招聘经理\r\nEND:VCARD\r\n"
)


def read(content):
    return read_contacts("book", content.encode() if isinstance(content, str) else content, "CN")


def workbook(*sheets):
    book = Workbook()
    for at, rows in enumerate(sheets):
        sheet = book.create_sheet(f"表{at + 1}")
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("text", [TABLE, CARD], ids=["csv", "vcard"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-le"])
def test_the_encoding_is_recognised(text, encoding):
    imported = read(text.encode(encoding))
    assert (imported.contacts, imported.skipped) == ([HE_JIA], [])


@pytest.mark.parametrize(
    "text",
    [
        TABLE.replace(",", ";"),
        TABLE.replace(",", "\t"),
        "sep=;\n" + TABLE.replace(",", ";"),
        "通讯录,,\n更新于 2026-03-01\n\n" + TABLE + ",,,\n" + TABLE,
        TABLE.replace("13800000002", "'13800000002"),
        TABLE.replace("13800000002", '"=""13800000002"""'),
        TABLE.replace("13800000002", "1.3800000002E+10"),
        TABLE.replace("13800000002", "13800000002.0"),
        TABLE.replace("13800000002", "13800000002（微信同号）"),
        TABLE.replace("何嘉", "何\u3000嘉").replace("手机", "*手機號碼（必填）"),
        TABLE.replace("hejia@xinghe.example", "何嘉 <hejia@xinghe.example>"),
        # Outlook in English and in Chinese, then Gmail
        "Title,First Name,Last Name,Nickname,Company,Department,Job Title,Business Fax,"
        "Mobile Phone,E-mail Address,E-mail Type,Notes\n"
        "Ms,嘉,何,嘉姐,星河科技,人事部,招聘经理,01012345678,13800000002,hejia@xinghe.example,SMTP,"
        '"a, b\nc"',
        "英文称谓,名,姓,昵称,单位,部门,职务,移动电话,电子邮件地址,电子邮件 2 地址\n"
        ",嘉,何,嘉姐,星河科技,人事部,招聘经理,13800000002,,hejia@xinghe.example",
        "First Name,Last Name,Nickname,Organization Name,Organization Title,"
        "Organization Department,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Value\n"
        "嘉,何,嘉姐,星河科技,招聘经理,人事部,* Work,hejia@xinghe.example,"
        "+86 138 0000 0002 ::: 13800000002",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text):
    imported = read(text)
    assert (imported.contacts, imported.skipped) == ([HE_JIA], [])


def test_chinese_far_down_an_ascii_file_is_still_recognised():
    rows = "".join(f"Person {n},p{n}@corp.example\n" for n in range(900))
    content = f"Name,Email\n{rows}何嘉,hejia@xinghe.example\n".encode("gbk")
    assert read(content).contacts[-1].name == "何嘉"


def test_western_names_keep_their_order_and_accents():
    content = "First Name;Last Name;Title;Email\nJürgen;Müller;CFO;j@corp.example".encode("cp1252")
    (contact,) = read(content).contacts
    assert (contact.name, contact.title) == ("Jürgen Müller", "CFO")


def test_mobiles_come_first_and_a_cell_may_hold_several():
    (contact,) = read("姓名,座机,手机\n何嘉,010-12345678转801,13800000002/13900000003").contacts
    assert contact.phones == ["+8613800000002", "+8613900000003", "+861012345678"]


def test_what_is_left_out_is_named_by_line_and_cause():
    imported = read(
        "姓名,邮箱,手机\n何嘉,hejia@xinghe.example,1.38E+10\n\n周明,zhou@,13900000003\n王芳,,\n"
        "Lee, Ann,ann@corp.example,13700000004\n??,x@corp.example,\n"
    )
    assert [(c.name, c.emails, c.phones) for c in imported.contacts] == [
        ("何嘉", ["hejia@xinghe.example"], []),
        ("周明", [], ["+8613900000003"]),
    ]
    starts = [
        "line 2: Excel shortened the number to 1.38E+10",
        "line 4: 'zhou@' is not an email address",
        "line 5: left out",
        "line 6: it has more cells than headings",
        "line 7: the name's characters were lost",
    ]
    assert [line[: len(s)] for line, s in zip(imported.skipped, starts, strict=True)] == starts


@pytest.mark.parametrize("charset", ["UTF-8", "GB2312"])
def test_version_2_1_is_read_through_quoted_printable_and_soft_breaks(charset):
    name = quopri.encodestring("欧阳嘉".encode(charset)).decode()
    card = (
        f"BEGIN:VCARD\nVERSION:2.1\nFN;CHARSET={charset};ENCODING=QUOTED-PRINTABLE:{name[:3]}=\n"
        f"{name[3:]}\nPHOTO;ENCODING=BASE64:AAAA\n BBBB\n\nTEL;CELL:13800000002\nEND:VCARD\n"
    )
    assert read(card).contacts == [Contact(name="欧阳嘉", phones=["+8613800000002"])]


def test_version_4_has_uris_escapes_and_quoted_parameters():
    card = (
        "begin:vcard\nversion:4.0\nfn:Lee\\, Ann\norg:A\\;B;Sales\n"
        'tel;value=uri;type="voice,cell";label="a:b":tel:+1-415-555-0134;ext=5\nend:vcard'
    )
    assert read(card).contacts == [
        Contact(name="Lee, Ann", phones=["+14155550134"], organization="A;B Sales")
    ]


def test_a_line_folded_inside_a_character_is_mended():
    whole = "招".encode()
    assert read(CARD.encode().replace(whole, whole[:1] + b"\r\n " + whole[1:])).contacts == [HE_JIA]


def test_a_card_cut_short_is_reported_and_the_others_kept():
    imported = read(CARD + "BEGIN:VCARD\nFN:周明\nEMAIL:zhou@corp.ex")
    assert imported.contacts == [HE_JIA]
    assert imported.skipped[0].startswith("line 13: the card has no END:VCARD")


def test_every_sheet_with_headings_is_read_and_numbers_stay_whole():
    heading, row = (line.split(",") for line in TABLE.splitlines())
    row[3] = 13800000002
    book = workbook(
        [["通讯录"], [], heading, row], [["说明"]], [["Name", "Mobile"], ["周明", 1.39e10]]
    )
    book["表3"]["B2"].number_format = "0.00E+00"
    imported = read(saved(book))
    assert imported.contacts == [HE_JIA]
    assert imported.skipped[0].startswith("表3, row 2: Excel shortened")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        ("姓名,邮箱\n", "no contacts"),
        ("何嘉,hejia@xinghe.example\n", "heading"),
        ('姓名,邮箱\n"何嘉,a@corp.example\n周明,b@corp.example\n', "line 2 opens a quotation mark"),
        (b"\xd0\xcf\x11\xe0....", "save it as .xlsx"),
        (b"PK\x03\x04....", "Cannot import book"),
        (b"x" * (MOST_BYTES + 1), "over 16 MiB"),
        ("Name,Email\n" + "a,\n" * 50_001, "over 50,000"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "bytes",
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(content, cause):
    with pytest.raises(ImportRefused, match=cause):
        read(content)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from([TABLE, CARD]), st.integers(0, 250), st.binary(max_size=6))
def test_damage_gives_contacts_or_a_refusal_and_never_a_crash(text, at, noise):
    content = text.encode()
    try:
        imported = read(content[:at] + noise + content[at + 1 :])
    except ImportRefused as refusal:
        assert str(refusal).startswith("Cannot import book: ")
    else:
        assert imported.contacts or imported.skipped


@pytest.mark.parametrize(
    "last", ["Total,,27700000005", "合计：,,27700000005", "共2人,,", "Total,2,"]
)
def test_a_row_of_sums_is_no_contact(last):
    imported = read(f"姓名,邮箱,手机\nTotal,sales@total.example,\n周明,,13900000003\n{last}")
    assert ([one.name for one in imported.contacts], imported.skipped) == (["Total", "周明"], [])
