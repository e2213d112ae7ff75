"""Where a mail's signature starts."""

import re
from collections.abc import Sequence
from functools import cache

from mishu.agents.mail.marks import marks
from mishu.agents.mail.model import Address
from mishu.text.folding import fold

_MOST_LINES = 24
_LONGEST_LINE = 100
_RULE = re.compile(r"[-_=—*]{2,}")
_REACHES = re.compile(r"@|https?://|www\.|\+?\d[\d ()-]{6,}\d")
_SENTENCE = re.compile(r"[。！？!?]|(?:\b[a-z]+\b.*){4}\.$|^p\.?s\b")
_LABELLED = re.compile(r"[^:：]{1,12}[:：](?!//)")


def signature_start(lines: Sequence[str], sender: Address | None, *, may_be_all: bool) -> int:
    """The length of `lines` if they end with none. A name or a closing alone is not folded."""
    lowest = max(len(lines) - _MOST_LINES, 0 if may_be_all else 1)
    ends = (at for at in range(lowest, len(lines)) if _pattern("ending").match(lines[at]))
    end = next((at for at in ends if all(map(_is_ending, lines[at:]))), len(lines))
    for at in range(lowest, end):
        rows = [line for line in lines[at:end] if line]
        if lines[at] and _is_block(rows, sender):
            return at
    return end


def _is_ending(line: str) -> bool:
    return not line or bool(_pattern("ending").match(line) or _RULE.fullmatch(line))


def _is_block(rows: Sequence[str], sender: Address | None) -> bool:
    """It opens as signatures do, and then has only names, titles and ways to reach the writer."""
    first, *rest = rows
    if not rest or not all(map(_is_detail, rest)):
        return False
    is_theirs = any(_names(row, sender) for row in rows[:3])
    reaches = any(map(_REACHES.search, rest))
    if first == "--" or _pattern("closing").fullmatch(first):
        return (reaches and (is_theirs or first == "--")) or (is_theirs and len(rest) > 1)
    opens = _names(rest[0] if _RULE.fullmatch(first) else first, sender)
    return opens and reaches


def _is_detail(line: str) -> bool:
    if len(line) > _LONGEST_LINE or _SENTENCE.search(line) or line.lower().startswith("p.s"):
        return False
    return not _LABELLED.match(line) or bool(_pattern("contact").match(line))


def _names(line: str, sender: Address | None) -> bool:
    """Whether the line is little more than the sender's name or address."""
    known = [fold(one) for one in (sender.name, sender.address) if one] if sender else []
    return any(one in fold(line) and len(line) < len(one) + 12 for one in known) and _is_detail(
        line
    )


@cache
def _pattern(name: str) -> re.Pattern[str]:
    patterns = {
        "ending": rf"{marks('taglines')}[^。，,.]{{0,40}}$|\W*{marks('small_print')}",
        "closing": rf"{marks('closings')}[\s,，.。!！:：]*",
        "contact": rf"{marks('contact')}[\s.]*(?:\(\w+\))?\s*[:：]",
    }
    return re.compile(patterns[name], re.IGNORECASE)
