"""vCard 2.1, 3.0 and 4.0. A broken card costs only itself.

Lines are unfolded as bytes, because phones fold in the middle of a character.
"""

import binascii
import re
from collections.abc import Iterator
from typing import NamedTuple

from mishu.profiles.importing.entries import Entry
from mishu.profiles.importing.lines import decode_lines
from mishu.text.decoding import declared

_PROPERTY = re.compile(
    rb"\s*(?:[\w-]+\.)?(BEGIN|END|FN|N|NICKNAME|EMAIL|TEL|ORG|TITLE)"
    rb'\s*((?:;(?:"[^"]*"|[^":])*+)?):(.*)',
    re.IGNORECASE | re.DOTALL,
)
_QUOTED_PRINTABLE = re.compile(rb"[^:]*QUOTED-PRINTABLE", re.IGNORECASE)
_CHARSET = re.compile(r'CHARSET="?([\w-]+)')
_COMPONENT = re.compile(r"((?:\\.|[^;])*);")
_COMPONENTS = {"N": ("family", "given", "middle"), "ORG": ("company", "department")}
_WHOLE = {"FN": "name", "NICKNAME": "alias", "EMAIL": "email", "TITLE": "title"}


class _Property(NamedTuple):
    line: int
    name: str
    parameters: str
    value: bytes


def vcard_entries(lines: list[bytes]) -> Iterator[Entry]:
    properties = list(_properties(lines))
    values = decode_lines([each.value if not _stated(each) else b"" for each in properties])
    card: Entry | None = None
    for each, guessed in zip(properties, values, strict=True):
        value = _stated(each) or guessed
        if each.name in ("BEGIN", "END"):
            if card and each.name == "BEGIN":
                card.problem = "the card has no END:VCARD"
            if card:
                yield card
            card = Entry(f"line {each.line}") if each.name == "BEGIN" else None
        elif card:
            _fill(card, each, value)
    if card:
        card.problem = "the card has no END:VCARD; the file may be cut short"
        yield card


def _properties(lines: list[bytes]) -> Iterator[_Property]:
    for number, line in _unfolded(lines):
        if match := _PROPERTY.fullmatch(line):
            name, parameters = (part.decode("latin-1").upper() for part in match.group(1, 2))
            value = binascii.a2b_qp(match[3]) if "QUOTED-PRINTABLE" in parameters else match[3]
            yield _Property(number, name, parameters, b" ".join(value.splitlines()))


def _unfolded(lines: list[bytes]) -> Iterator[tuple[int, bytes]]:
    start, pieces, quoted = 0, [b""], False
    for number, line in enumerate(lines, 1):
        if quoted and pieces[-1].endswith(b"=") and line.upper() != b"END:VCARD":
            pieces[-1:] = [pieces[-1][:-1], line.lstrip()]
        elif line.startswith((b" ", b"\t")) and start:
            pieces.append(line[1:])
        elif line:
            yield start, b"".join(pieces)
            start, pieces, quoted = number, [line], bool(_QUOTED_PRINTABLE.match(line))
    yield start, b"".join(pieces)


def _stated(each: _Property) -> str:
    """The value in the charset that it names, if it names one."""
    charsets = _CHARSET.findall(each.parameters)
    if charsets and "QUOTED-PRINTABLE" not in each.parameters:
        charsets.insert(0, "utf-8")  # an editor may have saved it again
    codec = declared(each.value, *charsets)
    return each.value.decode(codec, "replace") if codec else ""


def _fill(card: Entry, each: _Property, value: str) -> None:
    if each.name in _COMPONENTS:
        components = _COMPONENT.findall(value + ";")
        for key, component in zip(_COMPONENTS[each.name], components, strict=False):
            card.add(key, _unescaped(component))
    elif each.name in _WHOLE:
        card.add(_WHOLE[each.name], _unescaped(value))
    elif "FAX" not in each.parameters:
        number = re.sub(r";\w[\w-]*=.*", "", value)  # a tel: URI's parameters
        card.add("mobile" if "CELL" in each.parameters else "phone", _unescaped(number))


def _unescaped(value: str) -> str:
    return re.sub(r"\\(.)", lambda match: " " if match[1] in "nN" else match[1], value)
