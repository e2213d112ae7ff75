"""A whole mail for a screen, and the reference by which a card leads to it."""

import base64
from datetime import datetime
from io import BytesIO

from pydantic import BaseModel, Field

from mishu.agents.mail.locating import Locator
from mishu.agents.mail.markup import is_too_long
from mishu.agents.mail.meetings import meeting_lines
from mishu.agents.mail.model import Address, Attachment, Mail, MailId, Picture
from mishu.agents.mail.viewing_body import Blocked, Node, blocked_in, nodes_of
from mishu.errors import ServiceError
from mishu.skills.skill import Context
from mishu.skills.wording import shorten

_LONGEST_MESSAGE_ID = 998  # a line of a header. A reference has to fit in a URL
_LONGEST_HEADER = 2000
_LARGEST_UID = 2**32 - 1
_DRAWN = ("JPEG", "PNG", "GIF", "WEBP", "BMP")
_MOST_PIXELS = 100_000_000  # of all a mail's pictures, which the reader's browser decodes


class ShownPicture(BaseModel):
    name: str
    content: str = Field(description="In base64.")
    size: tuple[int, int] | None = Field(
        description="Its width and height. Null if it is only to be downloaded, as SVG is."
    )


class MailView(BaseModel):
    id: str = Field(description="Where the mail is now. Ask for its attachments with this.")
    subject: str
    sender: Address | None
    to: list[Address]
    cc: list[Address]
    bcc: list[Address]
    reply_to: list[Address]
    at: datetime
    meeting: list[str] = Field(description="A meeting request's lines, in the user's zone.")
    text: str = Field(description="All of it as plain text.")
    body: list[Node] = Field(description="With its formatting. If this is empty, show `text`.")
    pictures: list[ShownPicture]
    attachments: list[Attachment]
    blocked: list[Blocked] = Field(
        description="What was left out: `remote` pictures, fonts and styles, and `active` "
        "content such as scripts and forms."
    )
    simplified: bool = Field(description="Its HTML is too long to lay out, so `body` is empty.")
    sealed: bool = Field(description="It is encrypted or wrapped, so its text cannot be shown.")


def reference_to(id: MailId) -> str:
    if len(id.message_id.encode(errors="replace")) > _LONGEST_MESSAGE_ID:
        id = id.model_copy(update={"message_id": ""})
    return base64.urlsafe_b64encode(id.model_dump_json().encode()).decode().rstrip("=")


async def open_mail(locator: Locator, context: Context, reference: str) -> tuple[Mail, list[bytes]]:
    """A reference names no mailbox: it is looked up in the caller's own."""
    try:
        id = MailId.model_validate_json(base64.urlsafe_b64decode(reference + "=="))
    except ValueError:
        raise ServiceError("imap", "gone") from None
    if not id.folder or id.uid > _LARGEST_UID:
        raise ServiceError("imap", "gone")
    return await locator.open(context.user, id, whole=True)


def view_of(context: Context, mail: Mail) -> MailView:
    """This blocks."""
    simplified = is_too_long(mail.html)
    body = [] if simplified else nodes_of(mail.html, mail.pictures)
    meeting = meeting_lines(context.say, mail.meeting) if mail.meeting else []
    return MailView(
        id=reference_to(mail.id),
        subject=shorten(mail.subject, _LONGEST_HEADER) or context.say("mail.no_subject"),
        sender=mail.sender and _plain(mail.sender),
        to=list(map(_plain, mail.to)),
        cc=list(map(_plain, mail.cc)),
        bcc=list(map(_plain, mail.bcc)),
        reply_to=list(map(_plain, mail.reply_to)),
        at=mail.at,
        meeting=[shorten(line, _LONGEST_HEADER) for line in meeting],
        text=mail.text,
        body=body if any(node.text.strip() or node.tag == "img" for node in body) else [],
        pictures=_shown(mail.pictures),
        attachments=[
            one.model_copy(update={"name": shorten(one.name, 200)}) for one in mail.attachments
        ],
        blocked=blocked_in(mail.html),
        simplified=simplified,
        sealed=mail.sealed,
    )


def place_of(mail: Mail, place: int, name: str) -> int | None:
    """A card lists the attachments as the index knew them, so a name counts before a place."""
    names = [shorten(one.name, 200) for one in mail.attachments]
    fitting = [at for at, one in enumerate(names) if one == name or (not name and at == place)]
    return place if place in fitting else next(iter(fitting), None)


def _plain(one: Address) -> Address:
    return Address(name=shorten(one.name, 200), address=shorten(one.address, _LONGEST_HEADER))


def _shown(pictures: list[Picture]) -> list[ShownPicture]:
    shown, room = [], _MOST_PIXELS
    for picture in pictures:
        size = _size_of(picture.content)
        if size and size[0] * size[1] <= room:
            room -= size[0] * size[1]
        else:
            size = None
        content = base64.b64encode(picture.content).decode()
        shown.append(ShownPicture(name=shorten(picture.name, 200), content=content, size=size))
    return shown


def _size_of(content: bytes) -> tuple[int, int] | None:
    """From its header alone."""
    from PIL import Image

    try:
        with Image.open(BytesIO(content), formats=_DRAWN) as picture:
            return picture.size
    except (Image.DecompressionBombError, OSError, ValueError, SyntaxError, EOFError):
        return None
