"""The earlier mails that a reply quotes or a forward carries, below the user's own words."""

from collections.abc import Collection, Sequence

from mishu.agents.mail import struck
from mishu.agents.mail.connector.body import as_html
from mishu.agents.mail.markup import cleaned, is_too_long
from mishu.agents.mail.meetings import meeting_lines
from mishu.agents.mail.model import Kind, Mail, Picture
from mishu.skills.wording import Wording, shorten

_QUOTE = '<blockquote type="cite" style="margin:0;padding-left:1ex;border-left:1px solid #ccc">'


def text_of(say: Wording, mail: Mail) -> str:
    parts = [_meeting(say, mail), struck.worded(say, mail.text).strip()]
    return "\n\n".join(filter(None, parts))


def bodies(say: Wording, kind: Kind, words: str, originals: Sequence[Mail]) -> tuple[str, str]:
    """The plain text, and the HTML if an earlier mail has any."""
    if kind == "send":
        return f"{words}\n", _draft_html(say, words, originals[0]) if originals else ""
    is_reply = kind == "reply"
    return _full_text(say, words, originals, is_reply), _full_html(say, words, originals, is_reply)


def keeps_formatting(say: Wording, words: str, draft: Mail) -> bool:
    return words.startswith(text_of(say, draft)) and not is_too_long(draft.html)


def _draft_html(say: Wording, words: str, draft: Mail) -> str:
    """Reworded, a draft has only its pictures left of its formatting."""
    if draft.html and keeps_formatting(say, words, draft):
        added = words.removeprefix(text_of(say, draft)).strip()
        return _page([cleaned(draft.html), *([as_html(added)] if added else [])])
    return _page([as_html(words), _pictures(draft)]) if draft.pictures else ""


def _pictures(mail: Mail) -> str:
    return "<br>".join(f'<img src="cid:{one.id}">' for one in pictures_of([mail]))


def _page(parts: list[str]) -> str:
    return f'<html><head><meta charset="utf-8"></head><body>{"<br>".join(parts)}</body></html>'


def _full_text(say: Wording, words: str, originals: Sequence[Mail], is_reply: bool) -> str:
    parts = [words]
    for mail in originals:
        heading, text = _heading(say, mail, is_reply), text_of(say, mail)
        quoted = (f"> {line}".rstrip() for line in text.splitlines())
        parts.append("\n".join([heading, *quoted]) if is_reply else f"{heading}\n\n{text}")
    return "\n\n".join(filter(None, parts)) + "\n"


def _full_html(say: Wording, words: str, originals: Sequence[Mail], is_reply: bool) -> str:
    if not any(mail.html for mail in originals):
        return ""
    parts = [as_html(words)] if words else []
    for mail in originals:
        if mail.html and not is_too_long(mail.html):
            page = (as_html(_meeting(say, mail)) if mail.meeting else "") + cleaned(mail.html)
        else:
            page = as_html(text_of(say, mail)) + _pictures(mail)
        heading = as_html(_heading(say, mail, is_reply))
        parts.append(heading + (f"{_QUOTE}{page}</blockquote>" if is_reply else f"<br>{page}"))
    return _page(parts)


def pictures_of(originals: Sequence[Mail]) -> list[Picture]:
    return list({one.id: one for mail in originals for one in mail.pictures}.values())


def less_pictures(mail: Mail, names: Collection[str]) -> Mail:
    out = {one.id for one in mail.pictures if shorten(one.name, 200) in names}
    return mail.model_copy(update={"pictures": [p for p in mail.pictures if p.id not in out]})


def _meeting(say: Wording, mail: Mail) -> str:
    """With its offset, since the reader may be in another zone than the user."""
    if not mail.meeting:
        return ""
    return "\n".join(meeting_lines(say, mail.meeting, for_others=True))


def _heading(say: Wording, mail: Mail, is_reply: bool) -> str:
    when = f"{mail.at.astimezone(say.now.tzinfo):%Y-%m-%d %H:%M}"
    sender = shorten(str(mail.sender or ""), 200)
    if is_reply:
        return say("mail.wrote", when=when, who=sender)
    to, subject = shorten(", ".join(map(str, mail.to)), 1000), shorten(mail.subject, 500)
    heading = say("mail.forwarded", who=sender, when=when, subject=subject, to=to)
    cc = shorten(", ".join(map(str, mail.cc)), 1000)
    return f"{heading}\n{say('mail.forwarded_cc', cc=cc)}" if cc else heading
