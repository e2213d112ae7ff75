"""A mail as the lines of a reply: those shown at once, and those that are folded."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from mishu.agents.mail import struck
from mishu.agents.mail.meetings import meeting_lines
from mishu.agents.mail.model import Mail
from mishu.agents.mail.sections import sections
from mishu.skills.paging import quoted_lines
from mishu.skills.wording import Wording, shorten

_LONG_LINK = re.compile(r"https?://[\w.-]+[!#-'*-;=?-~]{100,}", re.ASCII)
_ROOM_FOR_LINKS = 600  # with more than this, as in a newsletter, they would bury the text
_SHORT_QUOTE = 300  # one that an answer stands under is shown with it


@dataclass
class Shown:
    lines: list[str] = field(default_factory=list)
    text: str = ""  # the same without marks, to answer from
    folded: dict[str, list[str]] = field(default_factory=dict)  # texts, by what they are

    def folded_text(self, kind: str) -> str:
        return "\n".join(self.folded.get(kind, ()))

    def folded_lines(self, say: Wording) -> list[str]:
        return [
            line
            for kind in self.folded
            for line in (say(f"mail.{kind}_text"), *quoted_lines(self.folded_text(kind)))
        ]


def shown(say: Wording, mail: Mail) -> Shown:
    view, parts = Shown(), sections(mail)
    texts = ["\n".join(meeting_lines(say, mail.meeting))] if mail.meeting else []
    view.lines += quoted_lines("".join(texts))
    last_new = max((at for at, one in enumerate(parts) if one.kind == "new"), default=0)
    open_text = " ".join(one.text for one in parts if one.kind in ("new", "forwarded"))
    links = dict.fromkeys(_LONG_LINK.findall(open_text))
    numbers = {link: number for number, link in enumerate(links, 1)}
    if sum(map(len, links)) <= _ROOM_FOR_LINKS:
        numbers = {}

    def numbered(link: re.Match[str]) -> str:
        if link[0] not in numbers:
            return link[0]
        return say("mail.long_link", number=numbers[link[0]], host=urlsplit(link[0]).hostname)

    for at, (kind, whole) in enumerate(parts):
        text = struck.worded(say, whole)
        is_answered = kind == "quoted" and at < last_new
        if kind in ("new", "forwarded") or (is_answered and len(text) <= _SHORT_QUOTE):
            texts.append(_LONG_LINK.sub(numbered, text))
            view.lines += [say("mail.forwarded_text")] if kind == "forwarded" else []
            view.lines += quoted_lines(texts[-1])
        else:
            view.folded.setdefault(kind, []).append(text)
            view.lines += [f"> > …{shorten(text[-80:], 80)}"] if is_answered else []
    if numbers:
        view.folded["links"] = [f"{number}. {link}" for link, number in numbers.items()]
    view.text = "\n".join(texts)
    return view


def remarks(say: Wording, mail: Mail) -> list[str]:
    """What the mail has besides its text."""
    names = [shorten(one.name, 60) for one in mail.attachments]
    listed = {one.name for one in mail.attachments}
    pictures = sum(one.name not in listed for one in mail.pictures)
    return [
        *([say("mail.sealed")] if mail.sealed else []),
        *([say("mail.has", names=say.listed(names, 8))] if names else []),
        *([say("mail.has_pictures", count=pictures)] if pictures else []),
    ]
