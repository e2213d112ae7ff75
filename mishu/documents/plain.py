"""Text and CSV, in the encodings that office computers save."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from mishu.documents.kinds import MOST_CHARACTERS, Unreadable
from mishu.documents.rows import row_line
from mishu.text.decoding import decode

_SAMPLE = 16_384
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")
_DELIMITERS = "\t;,|"  # a tie goes to the first: commas also occur inside numbers


def read_text(content: bytes, *charsets: str) -> str:
    text = decode(content, *charsets).rstrip("\0")
    sample = text[:_SAMPLE]
    if len(_NOT_TEXT.findall(sample)) > 1 + len(sample) / 20:
        raise Unreadable("corrupt", "it is not text in a known encoding: save it as UTF-8")
    return text


def read_csv(content: bytes) -> Iterator[str]:
    text = read_text(content)
    csv.field_size_limit(len(text) + MOST_CHARACTERS)
    if stated := re.match(r'"?sep=(.)"?[\r\n]+', text):  # Excel's own hint
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda mark: _regularity(text[:_SAMPLE], mark))
    for row in _rows(text, delimiter):
        # ="007" is how exports keep leading zeros.
        if line := row_line(re.sub(r'^="(.*)"$', r"\1", cell) for cell in row):
            yield line


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _regularity(text: str, delimiter: str) -> int:
    """How many rows split to the same width. csv.Sniffer is misled by a title above a table."""
    widths = Counter(len(row) for row in islice(_rows(text, delimiter), 100) if len(row) > 1)
    return max(widths.values(), default=0)
