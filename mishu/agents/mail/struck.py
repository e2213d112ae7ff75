"""Text that its writer struck out. In a mail's plain text it stands `[-like this-]`."""

import re

from mishu.skills.wording import Wording
from mishu.text.passages import sentences

_STRUCK = re.compile(r"\[-((?:(?!\[-|-\]).)+)-\]")


def marked(text: str) -> str:
    return re.sub(r"\S(?:.*\S)?", r"[-\g<0>-]", text)


def joined(text: str) -> str:
    """One mark for neighbours, which an editor often wraps in a tag each."""
    return re.sub(r"-\]( ?)\[-", r"\1", text)


def worded(say: Wording, text: str) -> str:
    """Each sentence says that it was struck out, since it may be quoted alone."""

    def label(found: re.Match[str]) -> str:
        parts = (one.rstrip("。！？；.!?") or one for one in sentences(found[1]))
        return "".join(say("mail.struck", words=one) for one in parts)

    return _STRUCK.sub(label, text)
