"""A mail's MIME tree, from its bytes or from the server's BODYSTRUCTURE."""

import re
from dataclasses import dataclass, field
from email.message import Message
from email.parser import Parser
from typing import Any

from mishu.agents.mail.connector.decoding import decode_text, decode_transfer, decode_words
from mishu.agents.mail.connector.headers import join_parameters, parameters

_LONGEST_HEADER = 200_000


@dataclass
class Part:
    content_type: str
    charset: str = ""
    name: str = ""
    attached: bool = False
    content_id: str = ""
    location: str = ""  # the address that the HTML may name it by instead
    flowed: bool = False  # a space at the end of a line joins it to the next
    delsp: bool = False  # and that space is no part of the text
    encoding: str = ""
    encoded_size: int = 0
    section: str = ""  # what to ask the server for
    content: bytes | None = None  # None until it is downloaded
    children: list["Part"] = field(default_factory=list)

    @property
    def size(self) -> int:
        if self.content is not None:
            return len(self.content)
        # A base64 line of 78 bytes holds 57.
        return self.encoded_size * 57 // 78 if self.encoding == "base64" else self.encoded_size

    def load(self, encoded: bytes) -> None:
        self.content = decode_transfer(encoded, self.encoding)

    def leaves(self) -> list["Part"]:
        return [leaf for child in self.children for leaf in child.leaves()] or [self]


class Source(Message):
    """A message read as Latin-1, so that each character is still the byte that was sent."""

    @classmethod
    def read(cls, raw: bytes, *, headers_only: bool = False) -> "Source":
        head, gap, body = re.split(rb"(\n\r?\n|\Z)", raw.removeprefix(b"\xef\xbb\xbf"), maxsplit=1)
        # One malformed line would otherwise turn all the headers after it into the body.
        if re.match(rb"[!-9;-~]+[ \t]*:|From ", head) and gap:
            head = re.sub(rb"(?m)^([!-9;-~]++)[ \t]+:", rb"\1:", head)
            head = re.sub(rb"\n(?![!-9;-~]+:|[ \t]|--)", b"\n ", head)
        return Parser(cls).parsestr((head + gap + body).decode("latin-1"), headers_only)

    def get_content_type(self) -> str:
        # An attached mail stays one part, byte for byte, instead of being parsed and rewritten.
        declared = super().get_content_type()
        return "application/octet-stream" if declared.startswith("message/") else declared

    def header(self, name: str, charset: str = "") -> str:
        """Unfolded, with raw 8-bit bytes decoded and encoded words left as they are."""
        value = re.sub(r"[\r\n]", "", self.get(name, "")[:_LONGEST_HEADER])
        if value.isascii() and "\x1b" not in value:
            return decode_text(value.encode())
        escapes = "iso-2022-jp" if value.isascii() else "utf-8"
        return decode_text(value.encode("latin-1"), escapes, charset)

    def part(self) -> Part:
        declared, disposition = self.header("Content-Type"), self.header("Content-Disposition")
        kind = re.match(r"\s*([\w.+-]+/[\w.+-]+)", declared, re.ASCII)
        part = _part(
            kind[1] if kind else self.get_default_type(),
            parameters(declared),
            disposition,
            parameters(disposition),
            self.header("Content-Transfer-Encoding"),
        )
        part.content_id = self.header("Content-ID").strip("<> \t")
        part.location = self.header("Content-Location").strip()
        payload: Any = self.get_payload()
        if isinstance(payload, list):
            part.children = [child.part() for child in payload]
            return part
        if part.content_type.startswith("multipart/"):  # its boundary never came
            part.content_type = "text/plain"
        part.encoded_size = len(payload)
        part.load(payload.encode("latin-1"))
        return part


def _part(
    kind: str, of_type: dict[str, str], disposition: str, of_disposition: dict[str, str], code: str
) -> Part:
    return Part(
        content_type=kind.lower(),
        charset=of_type.get("charset", ""),
        name=decode_words(of_disposition.get("filename") or of_type.get("name", "")),
        attached=disposition.strip().lower().startswith("attachment"),
        flowed=of_type.get("format", "").lower() == "flowed",
        delsp=of_type.get("delsp", "").lower() == "yes",
        encoding=code.strip('"; \t').lower(),
    )


def from_structure(body: Any, section: str = "") -> Part:
    """Raises LookupError, TypeError or ValueError if the server's description is malformed."""
    if isinstance(body[0], list):
        prefix = f"{section}." if section else ""
        children = [from_structure(each, f"{prefix}{n}") for n, each in enumerate(body[0], 1)]
        return Part(f"multipart/{_text(body[1]).lower()}", children=children)
    kind = f"{_text(body[0])}/{_text(body[1])}".lower()
    if kind.startswith("multipart/"):
        raise ValueError("a multipart without parts")
    at = 11 if kind == "message/rfc822" else 9 if kind.startswith("text/") else 8
    disposition, extras = body[at] if len(body) > at and body[at] else (b"", None)
    part = _part(kind, _pairs(body[2]), _text(disposition), _pairs(extras), _text(body[5]))
    part.encoded_size, part.section = int(body[6]), section or "1"
    return part


def _text(atom: bytes | int | None) -> str:
    return str(atom) if isinstance(atom, int) else decode_text(bytes(atom or b""))


def _pairs(atoms: tuple[bytes, ...] | None) -> dict[str, str]:
    texts = [_text(atom) for atom in atoms or ()]
    return join_parameters(zip(texts[::2], texts[1::2], strict=True))
