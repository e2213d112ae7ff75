"""Times such as 半年没动过 and "not changed since March", which mean everything before them."""

import re
from datetime import datetime

from mishu.text.folding import fold, has_han
from mishu.text.times.finder import find_times, is_half_read, window_of
from mishu.text.times.model import Window
from mishu.text.times.ranges import before

UNCHANGED = re.compile(
    r"[都就也还]?(?:一直)?(?:没有?|未)(?:再|人)?(?:被|做)?(?:修改|改动|更新|编辑|改|动|碰)过?"
    r"|(?:(?:(?:have|has|was|were)(?:n['’]?t| not)|not)(?: been)? |un|no(?:body| one)(?: has)? )"
    r"(?:touched|changed|modified|edited|updated)(?: (?:for|in|since)\b)?"
)
_LEAD = re.compile(r"^(?:the |last |past |over |more than |at least )+|多$|[以之]?内$")


def last_change(text: str, now: datetime) -> Window | None:
    """When something must have last changed, to fit words that match UNCHANGED."""
    said = fold(text)
    rest = UNCHANGED.sub(" ", said).strip(" 的")
    length = _LEAD.sub("", rest)
    older = f"超过{length}" if has_han(length) else f"older than {length}"
    ages = (time for time in find_times(older, now) if time.end - time.start == len(older))
    if "since" not in said and (age := next(ages, None)):
        return age.window
    window = None if is_half_read(rest, now) else window_of(rest, now)
    if not window or window.since > now:
        return None
    return window if window.is_open else before(window)
