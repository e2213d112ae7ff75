"""Importing the caller's address book."""

import asyncio

from pydantic import BaseModel

from mishu.app.http.problems import Problem
from mishu.app.http.routing import LARGE_BODY, Call, Route
from mishu.profiles.importing import ImportRefused, read_contacts
from mishu.text.phones import region_of


class ImportSummary(BaseModel):
    imported: int
    skipped: list[str]


async def import_contacts(call: Call[bytes]) -> ImportSummary:
    """The body is a vCard, CSV or xlsx file, and `?name=` is its file name."""
    if call.request.content_type.startswith("multipart/"):
        raise Problem(415, "not_a_file", "Send the file itself as the body, not a form.")
    name, region = call.request.query.get("name", ""), region_of(call.user.phone, call.user.locale)
    try:
        book = await asyncio.to_thread(read_contacts, name, call.body, region)
    except ImportRefused as error:
        raise Problem(422, "unreadable_contacts", str(error)) from None
    await call.assistant.users.add_contacts(call.user.id, book.contacts, "import")
    return ImportSummary(imported=len(book.contacts), skipped=book.skipped)


ROUTES = (
    Route("POST", "/v1/contacts/import", "user", import_contacts, bytes, ImportSummary, LARGE_BODY),
)
