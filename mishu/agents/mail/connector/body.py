"""What a mail says: as plain text, and as HTML with the pictures that it shows."""

import mimetypes
import re
from collections.abc import Iterable
from hashlib import sha256
from html import escape, unescape
from typing import NamedTuple
from urllib.parse import unquote

from mishu.agents.mail.connector.decoding import decode_transfer, printable
from mishu.agents.mail.connector.html import html_text
from mishu.agents.mail.connector.parts import Part
from mishu.agents.mail.model import Picture
from mishu.text.decoding import decode

_TEXT = ("text/plain", "text/html", "text/enriched", "message/delivery-status")
_META_CHARSET = re.compile(rb"<meta[^<>]+charset=[\"']?([\w-]+)", re.IGNORECASE)
_SOURCE = re.compile(
    r"""(\b(?:src|background)\s*=\s*)(?:"([^"]*+)"|'([^']*+)'|([^\s"'<>]++))""", re.IGNORECASE
)
_DATA = re.compile(r"data:(image/[\w.+-]+);base64,", re.IGNORECASE)


class Body(NamedTuple):
    text: str = ""
    html: str = ""  # empty if no part of it is HTML


def is_body(part: Part) -> bool:
    return part.content_type in _TEXT and not (part.attached or part.name)


def read_body(part: Part, whole: bool) -> Body:
    if part.content_type == "multipart/alternative":
        # HTML first: it is what the user's mail program shows, and the other may say anything.
        choices = sorted(part.children, key=lambda child: child.content_type == "text/plain")
        pictured = ""
        for body in (read_body(one, whole) for one in choices):
            if body.text:
                return Body(body.text, body.html or pictured)
            pictured = pictured or (body.html if "<img" in body.html.lower() else "")
        return Body("", pictured)
    if part.children:
        bodies = [body for one in part.children if any(body := read_body(one, whole))]
        pages = [body.html or as_html(body.text) for body in bodies]
        html = "\n".join(pages) if any(body.html for body in bodies) else ""
        return Body("\n\n".join(body.text for body in bodies if body.text), html)
    if not (is_body(part) and part.content):
        return Body()
    if part.content_type == "text/html":
        meta = _META_CHARSET.search(part.content[:4096])
        html = printable(decode(part.content, part.charset, meta[1].decode() if meta else ""))
        return Body(html_text(html, long_links=whole), html)
    text = re.sub(r"\r\n?", "\n", printable(decode(part.content, part.charset)))
    return Body((_unflowed(text, part.delsp) if part.flowed else text).strip())


def as_html(text: str) -> str:
    lines = escape(text).replace("\n", "<br>")
    return f'<div style="white-space:pre-wrap">{lines}</div>'


def _unflowed(text: str, delsp: bool) -> str:
    """RFC 3676. Apple Mail breaks even a link in this way."""
    lines: list[list[str]] = []
    open_depth = None
    for line in text.split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        words = line[depth:].removeprefix(" ")
        if depth != open_depth:
            lines.append([">" * depth + " " if depth else ""])
        open_depth = depth if words.endswith(" ") and words != "-- " else None
        lines[-1].append(words[:-1] if delsp and open_depth is not None else words)
    return "\n".join(map("".join, lines))


def with_pictures(html: str, parts: Iterable[Part]) -> tuple[str, dict[int | str, Picture]]:
    """The HTML with a `cid:` of ours for each picture that it carries, by the part's `id`.

    The ids come from the content, so several mails can be quoted in one and never clash.
    """
    named: dict[str, Part] = {}
    for part in parts:
        if part.content and not is_body(part):
            named |= {f"cid:{part.content_id}".lower(): part, part.location.lower(): part}
    shown: dict[int | str, Picture] = {}

    def source(found: re.Match[str]) -> str:
        address = unescape(found[2] or found[3] or found[4] or "").strip()
        key: int | str
        if data := _DATA.match(address):
            content = decode_transfer(unquote(address[data.end() :]).encode(), "base64")
            key, part = address, Part(data[1].lower(), content=content)
        elif address.lower() not in ("", "cid:") and (
            known := named.get(address.lower()) or named.get(unquote(address).lower())
        ):
            key, part = id(known), known
        else:
            return found[0]
        if key not in shown and (picture := _picture(part, len(shown) + 1)):
            shown[key] = picture
        return f'{found[1]}"cid:{shown[key].id}"' if key in shown else found[0]

    return _SOURCE.sub(source, html), shown


def _picture(part: Part, number: int) -> Picture | None:
    kind = part.content_type
    if kind == "application/octet-stream":  # as QQ Mail labels every picture
        kind = mimetypes.guess_type(part.name)[0] or "image/png"
    if not (kind.startswith("image/") and part.content):
        return None
    name = re.split(r"[/\\]", part.name)[-1]
    return Picture(
        id=f"{sha256(part.content).hexdigest()[:24]}@picture",
        name=name or f"picture-{number}{mimetypes.guess_extension(kind) or ''}",
        content_type=kind,
        content=part.content,
    )
