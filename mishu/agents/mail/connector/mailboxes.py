"""Each user's mailbox, kept so that its connection is reused."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from functools import partial

from mishu.agents.mail.connector.credentials import Credentials, same_but_token
from mishu.agents.mail.connector.mailbox import Mailbox
from mishu.agents.mail.model import Address
from mishu.clock import Clock
from mishu.errors import ServiceError
from mishu.profiles.mail_account import MailAccount
from mishu.profiles.model import User
from mishu.text.addresses import is_email


@dataclass(frozen=True)
class _Kept:
    mailbox: Mailbox
    # A caller may hold a profile from before the refresh token rotated: it is the same account.
    versions: list[MailAccount]

    def note(self, newer: MailAccount) -> None:
        self.versions[1:] = [*self.versions[1:][-3:], newer]


class Mailboxes:
    def __init__(
        self,
        clock: Clock,
        on_account_change: Callable[[str, MailAccount], Awaitable[None]] | None = None,
        hold: Callable[[str], AbstractAsyncContextManager[MailAccount | None]] | None = None,
    ) -> None:
        self._hold = hold
        self._clock = clock
        self._on_account_change = on_account_change
        self._kept: dict[str, _Kept] = {}
        self._closing: set[asyncio.Task[None]] = set()

    def of(self, user: User) -> Mailbox:
        if user.mail is None:
            raise ServiceError("imap", "not_linked")
        address, kept = _own_address(user, user.mail), self._kept.get(user.id)
        if kept and kept.mailbox.address == address:
            if user.mail in kept.versions:
                return kept.mailbox
            # Logging in afresh would rotate the token again, and so on between replicas for ever.
            if self._hold and same_but_token(user.mail, kept.versions[0]):
                kept.note(user.mail)
                kept.mailbox.allow_login()
                return kept.mailbox
        if kept:
            task = asyncio.create_task(kept.mailbox.close())
            self._closing.add(task)
            task.add_done_callback(self._closing.discard)
        self._kept[user.id] = self._open(user.id, address, user.mail)
        return self._kept[user.id].mailbox

    async def drop(self, user_id: str) -> None:
        if kept := self._kept.pop(user_id, None):
            await kept.mailbox.close()

    async def close(self) -> None:
        await asyncio.gather(*map(self.drop, list(self._kept)), *self._closing)

    def _open(self, user_id: str, address: Address, account: MailAccount) -> _Kept:
        async def rotated(newer: MailAccount) -> None:
            kept.note(newer)
            # A mailbox that was replaced or dropped must not write its account back.
            if self._on_account_change and self._kept.get(user_id) is kept:
                await self._on_account_change(user_id, newer)

        hold = partial(self._hold, user_id) if self._hold else nullcontext
        credentials = Credentials(account, self._clock, rotated, hold)
        kept = _Kept(Mailbox(address, credentials, self._clock), [account])
        return kept


def _own_address(user: User, account: MailAccount) -> Address:
    choices = (account.address, account.smtp.username, account.imap.username, user.email)
    address = next((each for each in choices if each and is_email(each)), account.imap.username)
    return Address(name=user.name, address=address)
