"""The parts of a mail's text: new, forwarded, quoted, and the signature.

Every line belongs to one of them. In doubt a line is new, since new text is never folded.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from mishu.agents.mail.marks import header_kinds, marks
from mishu.agents.mail.model import Mail
from mishu.agents.mail.signatures import signature_start
from mishu.agents.mail.subjects import prefix_of

Kind = Literal["new", "forwarded", "quoted", "signature"]

_RULE = re.compile(r"[-_=—*]{4,}")
_QUOTE = re.compile(r">(?:[> ]|$)")
_WHO_OR_WHEN = re.compile(r"@|\d{4}|\d:\d\d")
_LONGEST_OPENER = 300
_HEADER_LINES = 14


class Section(NamedTuple):
    kind: Kind
    text: str


def sections(mail: Mail) -> list[Section]:
    """In the order in which they stand."""
    lines = mail.text.splitlines()
    bare = [line.strip()[:_LONGEST_OPENER] for line in lines]
    prefix = prefix_of(mail.subject)
    is_reply = prefix == "reply" or (bool(mail.references) and not prefix)
    kinds = _earlier(bare, "quoted" if is_reply else "forwarded", is_reply or bool(prefix))
    end = next((at + 1 for at in reversed(range(len(lines))) if bare[at] and kinds[at] == "new"), 0)
    start = next((at + 1 for at in reversed(range(end)) if kinds[at] != "new"), 0)
    signed = start + signature_start(
        bare[start:end], mail.sender, may_be_all="new" in kinds[:start]
    )
    kinds[signed:end] = ["signature"] * (end - signed)
    runs = groupby(zip(kinds, lines, strict=True), key=lambda pair: pair[0])
    found = [Section(kind, "\n".join(line for _, line in run).strip()) for kind, run in runs]
    return [_unquoted(one) if one.kind == "forwarded" else one for one in found if one.text]


def said_in(mail: Mail) -> str:
    """What the mail has to say: its new and its forwarded text."""
    return "\n".join(one.text for one in sections(mail) if one.kind in ("new", "forwarded"))


def _unquoted(section: Section) -> Section:
    return Section(section.kind, re.sub(r"(?m)^> ?", "", section.text))


def _earlier(lines: Sequence[str], usual: Kind, has_parent: bool) -> list[Kind]:
    """An earlier mail runs to the end, unless its lines are marked with `>`."""
    kinds: list[Kind] = []
    while (at := len(kinds)) < len(lines):
        size, is_forward = _opener(lines, at)
        kind = "forwarded" if is_forward else usual
        below = at + size
        while size and below < len(lines) and not lines[below]:
            below += 1
        end = below
        while end < len(lines) and lines[end].startswith(">"):
            end += 1
        if size:
            kinds += [kind] * ((end if end > below else len(lines)) - at)
        elif has_parent and any(map(_QUOTE.match, lines[at:end])):
            kinds += [kind] * (end - at)
        else:
            kinds += ["new"] * max(end - at, 1)
    return kinds


def _opener(lines: Sequence[str], at: int) -> tuple[int, bool]:
    """How many lines open an earlier mail here, and whether they call it a forward."""
    line = lines[at]
    if not line or line.startswith(">"):
        return 0, False
    title = _pattern("title").fullmatch(line)
    if title and (title["lead"] or _has_headers(lines, at + 1) or _is_quoted(lines, at + 1)):
        return 1, bool(title["forward"])
    if _has_headers(lines, at + bool(_RULE.fullmatch(line))):
        return 1, False
    wrote = _pattern("wrote")
    if wrote.search(line) and (_WHO_OR_WHEN.search(line) or _is_quoted(lines, at + 1)):
        return 1, False
    below = "".join(lines[at + 1 : at + 2])
    is_wrapped = wrote.search(below) and not re.search(r"\d{4}", below) and below[0] != ">"
    return 2 * bool(is_wrapped and re.search(r"\d{4}.*\d:\d\d|\d:\d\d.*\d{4}", line)), False


def _is_quoted(lines: Sequence[str], at: int) -> bool:
    return next(filter(None, lines[at : at + 3]), "").startswith(">")


def _has_headers(lines: Sequence[str], at: int) -> bool:
    """A ticket has From, To and Date too, so a subject or an address must be among them."""
    rows = list(filter(None, lines[at : at + _HEADER_LINES]))
    if not rows or _header(rows[0]) != "from":
        return False
    found = {kind: row for row in reversed(rows[:8]) if (kind := _header(row))}
    return len(found) > 2 and "date" in found and ("subject" in found or "@" in found["from"])


def _header(line: str) -> str | None:
    found = _pattern("header").match(re.sub(r"[\s*]", "", line[:40]))
    return found.lastgroup if found else None


@cache
def _pattern(name: str) -> re.Pattern[str]:
    titles = f"(?:(?P<forward>{marks('forwarded')})|{marks('earlier')})"
    headers = "|".join(f"(?P<{kind}>{marks('headers', kind)})" for kind in header_kinds())
    patterns = {
        "title": rf"(?P<lead>[-_=—]{{2,}})?\s*{titles}\s*(?:[:：]|[-_=—]*)",
        "wrote": rf"{marks('wrote')}\s*[:：]$",
        "header": rf"\|?(?:{headers})[:：|]",
    }
    return re.compile(patterns[name], re.IGNORECASE)
