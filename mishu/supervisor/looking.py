"""A step that is about to run, and the other looks that it may take to do its job in full."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from mishu.intent.plan import WHICH, Step, Task
from mishu.skills.gateway import Gateway
from mishu.skills.outcomes import Done, Item, Outcome
from mishu.skills.registry import Registry
from mishu.skills.selectors import Selector
from mishu.skills.skill import Context, Focus
from mishu.skills.vocabulary import Resource, vocabulary
from mishu.supervisor.turn import Turn
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon

FILE, MAIL = "file", "mail"
_MOST_NAMED = 5


@dataclass(frozen=True)
class Look:
    registry: Registry
    gateway: Gateway
    turn: Turn
    context: Context
    task: Task
    step: Step
    arguments: dict[str, Any]

    async def as_planned(self) -> Outcome:
        return await self.gateway.run(self.context, self.step.skill, self.arguments)

    async def among(self, focus: Focus, selector: Selector) -> Outcome:
        """The step, as if only that had been mentioned."""
        arguments = self.arguments | {WHICH: selector}
        return await self.gateway.run(
            replace(self.context, focus=focus), self.step.skill, arguments
        )

    async def also(self, skill: str, arguments: dict[str, Any]) -> Outcome:
        outcome = await self.gateway.run(self.context, skill, arguments)
        self.turn.trace("also", beside=self.step.id, skill=skill, outcome=outcome.kind)
        return outcome

    def leaving(self, items: list[Item], phrase: str, left: Sequence[str]) -> Done:
        """The look-up's result. The task's preview or its report names what it left out."""
        say = self.context.say
        if names := say.listed(dict.fromkeys(left), _MOST_NAMED):
            self.task.left_out[self.step.id] = say(f"supervisor.{phrase}", names=names)
        return Done(items=items)

    @property
    def has_rivals(self) -> bool:
        return bool(self.turn.job and self.turn.job.task.rivals)

    @property
    def follows_a_search(self) -> bool:
        """Whether the list was made by the same request, so that the user has not seen it."""
        return bool(self.turn.job and self.turn.job.done)

    def can_search(self, resource: str) -> bool:
        """Whether the user has such a place, and the operator has not switched its search off."""
        own = declared(resource)
        is_linked = getattr(self.context.user, own.account)
        return bool(is_linked and self.registry.offered(self.context, own.search)[0])


def declared(resource: str) -> Resource:
    return vocabulary().resources[resource]


def other_than(resource: str) -> str:
    return MAIL if resource == FILE else FILE


def is_named(lexicon: Lexicon, resource: str, text: str) -> bool:
    """Whether the words say that this is where to look."""
    own = declared(resource)
    return lexicon.mentions(own.words, text) or bool(re.search(own.placed_by, fold(text), re.ASCII))
