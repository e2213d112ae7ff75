import pytest

from mishu.text.phones import find_phones, normalise, region_of


@pytest.mark.parametrize(
    "written",
    [
        "13800000002",
        "138 0000 0002",
        "138-0000-0002",
        "１３８００００ ０００２",
        "0086 13800000002",
        "+86 138 0000 0002",
        "(+86)13800000002",
        "8613800000002",
        "\u202d138\u00a00000\u20110002\u202c",
    ],
)
def test_every_way_to_write_a_mobile_gives_one_number(written):
    assert normalise(written, "CN") == "+8613800000002"


def test_the_region_only_fills_in_a_missing_country_code():
    assert normalise("(415) 555-0134", "US") == "+14155550134"
    assert normalise("0086 13800000002", "US") == "+8613800000002"
    assert normalise("+44 7700 900123", "CN") == "+447700900123"


@pytest.mark.parametrize(
    "written", ["", "何嘉", "1380000000", "138000000021", "1.38E+10", "12345", "1-800-FLOWERS"]
)
def test_what_cannot_be_dialled_is_no_number(written):
    assert normalise(written, "CN") is None


@pytest.mark.parametrize(
    ("phone", "locale", "region"),
    [
        ("+8613800000001", "en-US", "CN"),
        ("+447700900123", "zh-CN", "GB"),
        ("13800000001", "zh-Hant-TW", "TW"),
        (None, "en_GB", "GB"),
        (None, "en", "US"),
        (None, "zh", "CN"),
    ],
)
def test_the_region_comes_from_the_own_number_then_the_locale(phone, locale, region):
    assert region_of(phone, locale) == region


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("给13800000002发短信", ["13800000002"]),
        ("发给138 0000 0002 3点开会", ["138 0000 0002"]),
        ("13800000002,13900000003 13700000004", ["13800000002", "13900000003", "13700000004"]),
        ("text +1 (415) 555-0134.", ["+1 (415) 555-0134"]),
        ("text +14155550134 10 minutes late", ["+14155550134"]),
        ("text +44 7700 900123 5 minutes late", ["+44 7700 900123"]),
        ("call 415-555-0134 or 010-12345678", ["415-555-0134", "010-12345678"]),
        ("2026-03-10、20260310、2025-2026", []),
        ("预算1250000元，$12345678，1234567.89，3000-5000", []),
        ("13800000002@qq.com INV12345678 12345678.pdf 110101199003071234", []),
    ],
)
def test_numbers_are_found_but_not_dates_amounts_or_ids(text, numbers):
    assert [text[start:end] for start, end in find_phones(text)] == numbers
