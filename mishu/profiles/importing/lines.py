"""A text file's lines, whatever its encoding and line ends."""

import codecs

from mishu.text.decoding import decode, detect

_END_OF_FILE = b"\x1a\0"  # what old Windows tools leave


def byte_lines(content: bytes) -> list[bytes]:
    """Lines in which ASCII is itself: UTF-16 becomes UTF-8, other encodings stay as they are."""
    if (encoding := detect(content)).startswith(("utf-16", "utf-32")):
        content = content.decode(encoding, "replace").encode()
    # Files joined end to end have a mark at the start of each.
    return [
        line.removeprefix(codecs.BOM_UTF8) for line in content.rstrip(_END_OF_FILE).splitlines()
    ]


def decode_lines(lines: list[bytes]) -> list[str]:
    """Together, since one line is too little to show its encoding."""
    return decode(b"\n".join(lines)).split("\n") if lines else []
