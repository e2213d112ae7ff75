"""Tell the user which parts of a file were not read."""

from collections.abc import Sequence
from itertools import groupby

from mishu.documents import Gap
from mishu.skills.wording import Wording, shorten

_MOST_REASONS = 4
_MOST_NAMED = 3


def left_unread(say: Wording, name: str, gaps: Sequence[Gap]) -> str:
    """One line, such as "I read only part of a.pdf. Not read: pages 4–9 (…)", or none."""
    by_reason: dict[str, list[str]] = {}
    for gap in gaps:
        by_reason.setdefault(gap.reason, []).append(_place(say, gap))
    parts = [
        say("skills.gap", what=say.listed(places, _MOST_NAMED), why=say(f"skills.gap_{reason}"))
        for reason, places in by_reason.items()
    ]
    if not parts:
        return ""
    return say("skills.read_in_part", name=name, gaps=say.listed(parts, _MOST_REASONS))


def _place(say: Wording, gap: Gap) -> str:
    member = shorten(gap.member, 50)
    if gap.pages:
        pages = say("skills.gap_pages", pages=_ranges(say, gap.pages), count=len(gap.pages))
        return f"{member} {pages}".strip()
    if gap.reason in ("cut", "member_limit"):
        return say("skills.gap_from", member=member) if member else say("skills.gap_rest")
    return member or say("skills.gap_rest")


def _ranges(say: Wording, pages: Sequence[int]) -> str:
    runs = (
        [page for _, page in run]
        for _, run in groupby(enumerate(pages), key=lambda pair: pair[1] - pair[0])
    )
    return say.listed((f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs), 6)
