"""What was read of a file, and what was not."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, Literal, Self

from mishu.documents.kinds import Reason

GapReason = (
    Reason
    | Literal[
        "cut",  # the text stops at MOST_CHARACTERS
        "page_limit",  # scanned pages past MOST_SCANS
        "pending",  # scanned pages that are still being read
        "member_limit",  # an archive's files past its limits of number or size
        "too_deep",  # an archive inside too many others
    ]
)


@dataclass(frozen=True)
class Gap:
    """With no `member` and no `pages`, it is about the file as a whole."""

    reason: GapReason
    member: str = ""  # a path inside an archive
    pages: tuple[int, ...] = ()  # counted from 1


@dataclass(frozen=True)
class Scan:
    """A picture or a scanned page, standing in a file's text until OCR has read it."""

    page: int  # 0 for a picture that has no pages
    member: str = ""
    places: tuple[int, ...] = ()  # the member's place in each archive, from the outermost

    def left(self, reason: GapReason) -> Gap:
        return Gap(reason, self.member, (self.page,) if self.page else ())


Part = str | Gap | Scan


@dataclass(frozen=True)
class Extract:
    text: str
    gaps: tuple[Gap, ...] = ()

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_json(cls, stored: str) -> Self:
        found = json.loads(stored)
        return cls(found["text"], tuple(map(_gap, found["gaps"])))


def part_from(sent: str | dict[str, Any]) -> Part:
    """A part as the worker process sends it."""
    if isinstance(sent, str):
        return sent
    if "reason" in sent:
        return _gap(sent)
    return Scan(sent["page"], sent["member"], tuple(sent["places"]))


def _gap(fields: dict[str, Any]) -> Gap:
    return Gap(fields["reason"], fields["member"], tuple(fields["pages"]))


def assemble(parts: Iterable[Part]) -> Extract:
    """Scans that are left in it count as pending. Pages left for one reason make one gap."""
    texts = []
    pages: dict[tuple[GapReason, str, bool], list[int]] = {}
    for part in parts:
        if not isinstance(part, str):
            gap = part.left("pending") if isinstance(part, Scan) else part
            pages.setdefault((gap.reason, gap.member, bool(gap.pages)), []).extend(gap.pages)
        elif part:
            texts.append(part)
    gaps = (Gap(reason, member, tuple(left)) for (reason, member, _), left in pages.items())
    return Extract("\n".join(texts).strip(), tuple(gaps))
