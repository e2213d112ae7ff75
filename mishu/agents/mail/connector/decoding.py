"""Bytes to text, however the sender labelled them. Nothing here raises."""

import binascii
import codecs
import re

from mishu.text.decoding import IN_NAMES, decode

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_NOT_BASE64 = re.compile(rb"[^A-Za-z0-9+/=]+")
ENCODED_WORD = r"=\?([^?\s]{0,40})\?([bBqQ])\?([^?]*)\?="
_ENCODED_WORD = re.compile(ENCODED_WORD)


def printable(text: str) -> str:
    """Text that is safe to store and serialise: no surrogates and no control characters."""
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    return re.sub(r"[ \t\r\n\u2028\u2029]+", " ", printable(text)).strip()


def decode_text(data: bytes, *charsets: str) -> str:
    return printable(decode(data, *charsets, among=IN_NAMES))


def decode_transfer(data: bytes, encoding: str) -> bytes:
    if encoding == "base64":
        # Some senders pad every line, and a part that was cut short ends anywhere.
        pieces = _NOT_BASE64.sub(b"", data).split(b"=")
        whole = (piece[:-1] if len(piece) % 4 == 1 else piece for piece in pieces)
        return b"".join(binascii.a2b_base64(piece + b"==") for piece in whole if piece)
    if encoding.replace("-", "").replace(" ", "") == "quotedprintable":
        return binascii.a2b_qp(data)
    if "uue" in encoding:
        try:
            return codecs.decode(data.replace(b"\r\n", b"\n") + b"\n", "uu")
        except ValueError:
            return data
    return data


def decode_words(value: str) -> str:
    """RFC 2047. Neighbouring words are joined first, as senders split characters across them."""
    pieces: list[str] = []
    pending, charset, end = b"", "", 0
    for word in _ENCODED_WORD.finditer(value):
        gap, label = value[end : word.start()], word[1].partition("*")[0].lower()
        if gap.strip() or label != charset:
            pieces += [decode_text(pending, charset), gap if gap.strip() else ""]
            pending, charset = b"", label
        data = word[3].encode()
        is_base64 = word[2] in "bB"
        pending += decode_transfer(data, "base64") if is_base64 else binascii.a2b_qp(data, True)
        end = word.end()
    return one_line("".join([*pieces, decode_text(pending, charset), value[end:]]))
