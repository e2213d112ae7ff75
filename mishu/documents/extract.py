"""What was read of a file, and what was not."""

import json
from dataclasses import asdict, dataclass
from typing import Literal, Self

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
class Extract:
    text: str
    gaps: tuple[Gap, ...] = ()

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_json(cls, stored: str) -> Self:
        found = json.loads(stored)
        gaps = (Gap(gap["reason"], gap["member"], tuple(gap["pages"])) for gap in found["gaps"])
        return cls(found["text"], tuple(gaps))
