"""What the calendar needs of the user's mailbox."""

from collections.abc import Sequence
from typing import Protocol

from mishu.skills.delivery import Delivery
from mishu.skills.outcomes import Item
from mishu.skills.skill import Context


class Mailed(Protocol):
    """A mail that carries an event."""

    @property
    def mail(self) -> Item: ...

    @property
    def sender(self) -> str:
        """Their address, in lower case."""

    @property
    def outline(self) -> str:
        """The iCalendar, perhaps less its descriptions."""


class Post(Protocol):
    async def meetings(self, context: Context) -> tuple[Sequence[Mailed], bool]:
        """The recent ones, received and sent, newest first; and whether that is all of them."""

    async def calendar_in(self, context: Context, mail: Item) -> str:
        """The whole iCalendar of one of those."""

    async def text_of(self, context: Context, mail: Item) -> tuple[str, str]:
        """Any mail's subject, less its "Re:", and what it says, less what it quotes."""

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
        """One mail to these names and addresses. Raises only if surely nothing was sent."""
