"""What the preview of a mail shows."""

from collections.abc import Sequence

from mishu.agents.mail import composing, replying
from mishu.agents.mail.composing import Letter
from mishu.agents.mail.markup import is_too_long
from mishu.agents.mail.model import Mail
from mishu.skills.skill import Context

_MOST_NAMED = 15  # with more recipients, a preview has room only for their addresses
_MOST_PICTURES = 8


def fields(
    context: Context,
    letter: Letter,
    originals: Sequence[Mail],
    files: Sequence[str],
    pictures: Sequence[str],
) -> list[tuple[str, str]]:
    say, rows = context.say, {"to": letter.to, "cc": letter.cc, "bcc": letter.bcc}
    named = sum(map(len, rows.values())) <= _MOST_NAMED
    shown = [
        (say(f"mail.{name}"), say.listed(str(one) if named else one.address for one in row))
        for name, row in rows.items()
        if row
    ]
    shown.append((say("mail.subject"), letter.subject))
    if files:
        shown.append((say("mail.attachments"), say.listed(files)))
    if pictures:
        shown.append((say("mail.pictures"), say.listed(pictures, _MOST_PICTURES)))
    if letter.kind == "forward":
        shown += [(say("mail.passed_on"), composing.opening(context, mail)) for mail in originals]
    return shown


def notes(
    context: Context, letter: Letter, originals: Sequence[Mail], files: Sequence[str]
) -> list[str]:
    """About the earlier mails: what of them stays behind, and where a reply goes."""
    say, found = context.say, []
    had_files = any(not one.inline for mail in originals for one in mail.attachments)
    if letter.kind == "forward" and had_files and not files:
        found.append(say("mail.without_attachments"))
    if letter.kind != "send" and any(is_too_long(mail.html) for mail in originals):
        found.append(say("mail.goes_plain"))
    if letter.kind == "reply":
        everyone = [one.address for one in letter.to + letter.cc + letter.bcc]
        found += replying.reply_notes(context, originals[0], everyone)
    return found
