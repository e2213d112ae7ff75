"""Ask the other agents, and keep a note of whatever could not be looked at."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any, Protocol

from mishu.skills.gateway import Gateway
from mishu.skills.outcomes import Done, Failed, Item, Outcome
from mishu.skills.reaching import Unreached, reach
from mishu.skills.registry import Registry
from mishu.skills.selectors import Selector
from mishu.skills.skill import Context, Focus
from mishu.skills.vocabulary import vocabulary

EVENT, REMINDER, MAIL, FILE = "event", "reminder", "mail", "file"


class Open(Protocol):
    """The labels say what is pressing, who is silent, or what is wrong with a sender."""

    @property
    def suspicious(self) -> Sequence[Item]: ...

    @property
    def owed(self) -> Sequence[Item]:
        """Received mails that wait for the user, the most pressing first."""

    @property
    def awaited(self) -> Sequence[Item]:
        """The user's mails that wait for a reply."""

    @property
    def notes(self) -> Sequence[str]: ...


class Correspondence(Protocol):
    """What a brief needs of mail, besides its search."""

    async def lately(self, context: Context) -> Open: ...

    async def among(self, context: Context, mails: Sequence[Item]) -> Open: ...


class Gathering:
    """For one brief. A source that fails or is slow leaves a gap, and the others still show."""

    def __init__(self, registry: Registry, gateway: Gateway, context: Context) -> None:
        self._registry, self._gateway, self._context = registry, gateway, context
        self._gaps: dict[str, str] = {}
        self._caveats: dict[str, None] = {}

    @property
    def gaps(self) -> list[str]:
        say = self._context.say
        gaps = [
            say("briefs.gap", what=say(f"briefs.{resource}"), why=why)
            for resource, why in sorted(self._gaps.items())
        ]
        return [*gaps, *self._caveats]

    def about(self, item: Item) -> "Gathering":
        """One in which "it" is this item."""
        context = replace(self._context, focus=Focus([[item]]))
        return Gathering(self._registry, self._gateway, context)

    async def ask(self, skill: str, args: dict[str, Any]) -> Outcome:
        try:
            async with asyncio.timeout(self._context.limits.agent_seconds / 2):
                return await self._gateway.run(self._context, skill, args)
        except TimeoutError:
            return Failed(text=self._context.say("skills.too_slow"))

    async def search(self, selector: Selector) -> Done | None:
        """Only what was found, and not what merely comes close."""
        resource = selector.resource
        outcome = await self.ask(vocabulary().resources[resource].search, {"which": selector})
        if not isinstance(outcome, Done):
            self._gaps[resource] = getattr(outcome, "text", "")
            return None
        if (partial := self._context.say("skills.partial")) in outcome.text:
            self._caveats[partial] = None
        items = [one for one in outcome.items if outcome.found and one.kind == resource]
        return outcome.model_copy(update={"items": items})

    async def mail(self, look: Callable[[], Awaitable[Open]]) -> Open | None:
        say, search = self._context.say, vocabulary().resources[MAIL].search
        if not self._registry.offered(self._context, search)[0]:
            self._gaps[MAIL] = say("skills.unavailable", skill=search)
            return None
        found = await reach(say, self._context.limits.agent_seconds / 2, look)
        if isinstance(found, Unreached):
            self._gaps[MAIL] = found.why
            return None
        return found
