"""Make what a parser gives fit to store and to show."""

import re
from collections.abc import Iterable

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff\ufffe\ud800-\udfff]")
_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*m")
_SPACES = re.compile("[\xa0\u2007\u202f]")


def tidy(parts: Iterable[str]) -> str:
    text = _COLOUR_CODES.sub("", "\n".join(parts))
    text = _SPACES.sub(" ", _INVISIBLE.sub("", text))
    text = "\n".join(line.rstrip() for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", text).strip()
