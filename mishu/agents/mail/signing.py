"""What a person has lately written of themselves: their own words, and their signature."""

from collections.abc import Callable

from mishu.agents.mail.catalog import MailCatalog, MailFilter
from mishu.agents.mail.items import id_of, mail_item
from mishu.agents.mail.locating import Locator
from mishu.agents.mail.sections import sections
from mishu.profiles.directory import Person
from mishu.skills.outcomes import Item
from mishu.skills.skill import Context

_MOST_OPENED = 5  # a reply from a phone often has no signature


class Signing:
    def __init__(
        self, catalog: MailCatalog, locator: Locator, may_read: Callable[[Context], bool]
    ) -> None:
        self._catalog, self._locator, self._may_read = catalog, locator, may_read

    async def mails_of(self, context: Context, person: Person) -> list[Item]:
        """The latest that they sent, newest first."""
        if not (person.emails and context.user.mail and self._may_read(context)):
            return []
        theirs = MailFilter(senders=person.emails)
        found = await self._catalog.search(context.user, theirs, limit=_MOST_OPENED)
        return [mail_item(context, mail) for mail in found.items]

    async def own_words(self, context: Context, item: Item) -> tuple[str, str]:
        """A mail's new text and its signature, with nothing that it quotes or forwards."""
        mail, _ = await self._locator.open(context.user, id_of(item))
        parts = sections(mail)
        new, signature = (
            "\n".join(one.text for one in parts if one.kind == kind)
            for kind in ("new", "signature")
        )
        return new, signature
