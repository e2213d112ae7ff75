import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mishu.text.decoding import decode

NOTICE = "本周五下午停电，请提前保存文件。"


@pytest.mark.parametrize("label", ["gb2312", "GBK", " x-gbk "])
def test_a_chinese_label_means_gb18030(label):
    assert decode("朱镕基𠮷".encode("gb18030"), label) == "朱镕基𠮷"


@pytest.mark.parametrize(("text", "charset"), [("Привет", "koi8-r"), ("こんにちは", "shift_jis")])
def test_a_declared_charset_is_honoured(text, charset):
    assert decode(text.encode(charset), "no-such-charset", charset) == text


@pytest.mark.parametrize("charset", ["utf-8", "gbk"])
def test_a_stray_byte_spoils_only_itself(charset):
    data = NOTICE.encode(charset)
    assert decode(data + b"\xff " + data, charset) == f"{NOTICE}\ufffd {NOTICE}"


@pytest.mark.parametrize("label", ["utf-8", "us-ascii", "unknown-8bit", "base64", ""])
@pytest.mark.parametrize("charset", ["gbk", "utf-8"])
def test_a_default_or_unknown_label_does_not_garble_the_text(label, charset):
    assert decode(NOTICE.encode(charset), label) == NOTICE


def test_chinese_after_a_long_run_of_ascii_is_recognised():
    text = "order,42\r\n" * 50_000 + NOTICE
    assert decode(text.encode("gbk")) == text


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.binary(max_size=40), st.sampled_from(["", "utf-7", "idna", "punycode", "utf-16", "\0"]))
def test_any_bytes_give_no_more_characters_than_bytes(data, label):
    assert len(decode(data, label)) <= len(data)
