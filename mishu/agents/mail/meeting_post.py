"""The mailbox as a calendar uses it: mails that carry an event, coming and going."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from mishu.agents.mail.catalog import MailCatalog, MailFilter
from mishu.agents.mail.connector import Mailboxes
from mishu.agents.mail.connector.decoding import decode_text
from mishu.agents.mail.connector.invitations import is_calendar
from mishu.agents.mail.items import id_of, mail_item
from mishu.agents.mail.locating import Locator
from mishu.agents.mail.model import Address, Mail, Outgoing
from mishu.agents.mail.sections import said_in
from mishu.agents.mail.subjects import bare_subject
from mishu.errors import ServiceError
from mishu.skills.delivery import Delivery
from mishu.skills.outcomes import Item
from mishu.skills.skill import Context

_LOOKED_BACK = timedelta(days=180)
_MOST = 500
_MOST_OPENED = 30  # of those that the index holds no outline of


@dataclass(frozen=True)
class MeetingMail:
    mail: Item
    sender: str
    outline: str


class MeetingPost:
    def __init__(self, mailboxes: Mailboxes, catalog: MailCatalog) -> None:
        self._mailboxes, self._catalog = mailboxes, catalog
        self._locator = Locator(mailboxes, catalog)

    async def meetings(self, context: Context) -> tuple[list[MeetingMail], bool]:
        """The recent ones, newest first, and whether that is all of them."""
        mails, complete = list[Mail](), True
        wanted = MailFilter(since=context.now - _LOOKED_BACK, has_attachment=True)
        async for page in self._catalog.pages(context.user, wanted):
            mails += [one for one in page.items if one.meeting and one.sender]
            complete &= page.complete and len(mails) <= _MOST
            if len(mails) > _MOST:
                break
        found, opened = [], 0
        for mail in mails[:_MOST]:
            assert mail.meeting
            assert mail.sender
            item, outline = mail_item(context, mail), mail.meeting.outline
            if not outline and (opened := opened + 1) <= _MOST_OPENED:
                outline = await self.calendar_in(context, item)
            complete &= bool(outline)
            found += [MeetingMail(item, mail.sender.address.lower(), outline)] if outline else []
        return found, complete

    async def calendar_in(self, context: Context, mail: Item) -> str:
        """Empty if it has none."""
        opened, contents = await self._locator.open(context.user, id_of(mail))
        files = zip(opened.attachments, contents, strict=True)
        calendars = (data for one, data in files if is_calendar(one.content_type, one.name))
        content = next((data for data in calendars if b"BEGIN:VEVENT" in data.upper()), b"")
        return await asyncio.to_thread(decode_text, content, "utf-8")

    async def text_of(self, context: Context, mail: Item) -> tuple[str, str]:
        opened, _ = await self._locator.open(context.user, id_of(mail))
        return bare_subject(opened.subject), await asyncio.to_thread(said_in, opened)

    async def send(
        self,
        context: Context,
        key: str,
        to: Sequence[tuple[str, str]],
        *,
        subject: str,
        text: str,
        calendar: str,
        method: str,
        answering: Item | None,
    ) -> list[Delivery]:
        mailbox = self._mailboxes.of(context.user)
        own, parent = mailbox.address.address, id_of(answering) if answering else None
        deliveries = await mailbox.send(
            Outgoing(
                message_id=f"<{key}@{own.rpartition('@')[2]}>",
                sender=Address(name=context.user.name, address=own),
                to=[Address(name="" if name == at else name, address=at) for name, at in to],
                cc=[],
                bcc=[],
                subject=subject,
                text=text,
                attachments=[],
                references=[parent.message_id] if parent and parent.message_id else [],
                calendar=(method, calendar),
            )
        )
        if parent and any(one.state == "accepted" for one in deliveries):
            with suppress(ServiceError):  # the answer has gone, whatever becomes of the flag
                await mailbox.set_flag([parent], "answered", True)
        return deliveries
