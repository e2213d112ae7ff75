"""Mails that were forwarded as attachments, read as a part of the mail that carries them."""

from mishu.agents.mail import earlier
from mishu.agents.mail.connector.parsing import parse
from mishu.agents.mail.model import Attachment, Mail
from mishu.skills.wording import Wording, shorten

MOST_DEPTH = 3  # mails attached to one another


def is_mail(attachment: Attachment) -> bool:
    return attachment.content_type == "message/rfc822" or attachment.name.lower().endswith(".eml")


def unwrapped(
    say: Wording, mail: Mail, contents: list[bytes], depth: int = 0
) -> tuple[Mail, list[bytes]]:
    """Their texts follow its own, and their attachments its own. This blocks."""
    texts, attachments, files = [mail.text], list(mail.attachments), list(contents)
    for attachment, content in zip(mail.attachments, contents, strict=True):
        if not is_mail(attachment):
            continue
        if depth == MOST_DEPTH:
            texts.append(say("mail.not_opened", names=shorten(attachment.name, 60)))
            continue
        blank = Mail(id=mail.id, at=mail.at)
        inner, inner_files = unwrapped(say, *parse(blank, content, whole=True), depth + 1)
        who, subject = shorten(str(inner.sender or ""), 200), shorten(inner.subject, 500)
        texts += [say("mail.attached_mail", who=who, subject=subject), earlier.text_of(say, inner)]
        attachments += inner.attachments
        files += inner_files
    text = "\n\n".join(filter(None, texts))
    return mail.model_copy(update={"text": text, "attachments": attachments}), files
