"""Tell the user what a search by words could not look into."""

import mimetypes

from mishu.memory.index import Skipped, Unread
from mishu.skills.wording import Wording, shorten

MOST_LOOKED_AT = 20  # of the items with something unread; older ones are only counted
_MOST_NAMED = 3
_WORDLESS = ("audio", "video", "font")


def may_hide_words(skipped: Skipped) -> bool:
    """Nobody expects a search to look into a film, unless recordings are being transcribed."""
    kind = (mimetypes.guess_type(skipped.item)[0] or "").partition("/")[0]
    return kind not in _WORDLESS or skipped.reason not in ("unsupported", "no_voice")


def not_searched(say: Wording, kind: str, unread: Unread) -> list[str]:
    """No line, one or two. The agent `kind` words them, as `unread` and `waiting`."""
    lines = [say(f"{kind}.waiting", count=unread.waiting)] if unread.waiting else []
    if unread.named:
        each = list(dict.fromkeys(_named(say, one) for one in unread.named))
        names = say.listed(each[:_MOST_NAMED])
        names = say("skills.unread_and_others", names=names) if each[_MOST_NAMED:] else names
        lines.append(say(f"{kind}.unread", count=unread.count, names=names))
    return lines


def _named(say: Wording, skipped: Skipped) -> str:
    why = "skills.unread_in_part" if skipped.partly else f"skills.gap_{skipped.reason}"
    why = why if say.has(why) else "skills.unread_otherwise"
    return say("skills.gap", what=shorten(skipped.item, 60), why=say(why))
