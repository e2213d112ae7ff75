"""What a user has said yes to, and is to be done later with no conversation open."""

from collections.abc import Sequence
from typing import Any, Protocol, Self

from pydantic import BaseModel

from mishu.skills.outcomes import Done, Failed, Item
from mishu.skills.skill import Context, Effect
from mishu.skills.wording import shorten
from mishu.text.folding import Language

ERRAND = "errand"  # the kind of an item that holds one
REFERENCE = "$from"  # {"$from": id} in a list stands for that step's items
ARRIVED = "arrived"  # the id that stands for the item that set a rule off
_MOST_LISTED = 10


class ErrandStep(BaseModel, frozen=True):
    id: str
    skill: str
    args: dict[str, Any]


class Errand(BaseModel, frozen=True):
    """One action. Its people and folders were settled at the yes, and the rest is looked up."""

    label: str  # what it does, with every address and number in full, and its words
    lookups: list[ErrandStep] = []
    goal: ErrandStep
    effect: Effect = "send"
    recipients: list[str] = []  # it reaches nobody else
    takes_words: bool = False  # it has none of its own
    cleared: list[str] = []  # the cautions that the user said yes to
    mentioned: list[list[Item]] = []  # these two are what its "that one" can mean
    listed: list[Item] = []

    @property
    def sends(self) -> bool:
        return self.effect == "send"

    @property
    def items(self) -> list[Item]:
        """Those that were settled at the yes."""
        lists = (value for value in self.goal.args.values() if isinstance(value, list))
        found = (one for values in lists for one in values if isinstance(one, dict))
        return [Item.model_validate(one) for one in found if REFERENCE not in one]

    @classmethod
    def of(cls, item: Item) -> Self:
        return cls.model_validate(item.data)

    def as_item(self, note: str = "") -> Item:
        """`note` is something that the preview should point out."""
        data = self.model_dump(mode="json")
        return Item(kind=ERRAND, key=self.goal.id, label=self.label, note=note, data=data)


def as_notice(outcome: Done | Failed) -> str:
    """A notice has no next page, so it holds the start of a list itself."""
    if isinstance(outcome, Failed):
        return outcome.text
    listed = outcome.items if outcome.listed else []
    lines = [f"· {shorten(item.label, 140)}" for item in listed[:_MOST_LISTED]]
    lines += ["…"] if listed[_MOST_LISTED:] else []
    return "\n".join(filter(None, [outcome.text, *lines, outcome.footer]))


class Origin(BaseModel, frozen=True):
    """Whose it is, and the conversation in which they asked for it."""

    user_id: str
    session_id: str
    language: Language

    @classmethod
    def of(cls, context: Context) -> Self:
        user_id, language = context.user.id, context.say.language
        return cls(user_id=user_id, session_id=context.session_id, language=language)


class Unattended(Protocol):
    """What an agent needs in order to act between turns."""

    async def context(self, origin: Origin) -> Context | None:
        """As a turn would have it now. None if the user is gone."""

    async def carry_out(
        self,
        context: Context,
        errand: Errand,
        action_id: str,
        *,
        arrived: Sequence[Item] = (),
        words: str = "",
        also_to: Sequence[str] = (),
    ) -> Done | Failed:
        """Through the gateway, the ledger and the audit log, at most once for `action_id`.

        Asked again, it gives the recorded outcome. `Failed` means that nothing was done: a step
        had a question, a skill is off, a takeover rule holds it, or it would reach someone who is
        neither among its recipients nor in `also_to`. One that `takes_words` has `words`.
        A `Done` has the items and the undo of the action only when it has just happened.
        """

    async def tell(
        self,
        origin: Origin,
        text: str,
        *,
        offer: str = "",
        urgent: bool = False,
        once: str = "",
        mail: Item | None = None,
    ) -> None:
        """Leave a notice. An `urgent` one follows the user to any conversation.

        Of notices with the same `once`, only the first is left. Its `mail` is then in view.
        """

    async def withdraw(self, user_id: str, text: str) -> None:
        """Take back an urgent notice that has not been seen."""
