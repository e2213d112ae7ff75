"""The caller's own mails, whole, and their attachments."""

import asyncio

from aiohttp import web
from pydantic import BaseModel, Field

from mishu.agents.mail.model import Mail
from mishu.agents.mail.viewing import MailView, place_of, view_of
from mishu.agents.uploads.store import plain_name
from mishu.app.http.files import as_download, check_size
from mishu.app.http.permission import permitted
from mishu.app.http.problems import Problem
from mishu.app.http.routing import Call, Route
from mishu.errors import ServiceError
from mishu.skills.skill import Context
from mishu.skills.vocabulary import vocabulary

_KIND = "mail"


class Which(BaseModel):
    id: str = Field(min_length=1, max_length=8000, description="As a mail card gives it.")


class WhichAttachment(Which):
    place: int = Field(ge=0, description="Its place among the mail's attachments, from 0.")
    name: str = Field(default="", description="If given, only a file of this name is sent.")


async def whole_mail(call: Call[None]) -> MailView:
    """Get a whole mail, with nothing that runs or loads. It is not marked as seen."""
    which = call.query(Which)
    async with permitted(call, vocabulary().resources[_KIND].read) as context:
        mail, _ = await _open(call, context, which)
        async with call.backend.decoding:
            return await asyncio.to_thread(view_of, context, mail)


async def attachment(call: Call[None]) -> web.Response:
    """Download an attachment of one of the caller's mails."""
    which = call.query(WhichAttachment)
    async with permitted(call, vocabulary().resources[_KIND].read) as context:
        mail, contents = await _open(call, context, which)
    place = place_of(mail, which.place, which.name)
    if place is None:
        raise Problem(404, "unknown_file", "The mail has no such attachment.")
    check_size(call, len(contents[place]))
    return as_download(plain_name(mail.attachments[place].name), contents[place])


async def _open(call: Call[None], context: Context, which: Which) -> tuple[Mail, list[bytes]]:
    try:
        opened: tuple[Mail, list[bytes]] = await call.assistant.contexts.registry.open(
            context, _KIND, which.id
        )
    except ServiceError as error:
        if error.cause != "gone":
            raise
        raise Problem(404, "unknown_mail", "The mailbox has no such mail any more.") from None
    return opened


ROUTES = (
    Route("GET", "/v1/mails/content", "user", whole_mail, response=MailView, query=Which),
    Route("GET", "/v1/mails/attachment", "user", attachment, query=WhichAttachment),
)
