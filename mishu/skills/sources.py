"""Where an argument's value comes from. The grammar and edits both follow these annotations."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

#: To `read`, the likeliest item will do. `answer` takes exactly one, and `gather` all that fit.
#: To `attach` a folder is to attach its files, and to `finish` is to pick among unsent drafts.
#: To `forward` is to act, where the latest of a thread stands for the rest.
Purpose = Literal["act", "read", "answer", "gather", "attach", "finish", "forward"]


class Source:
    pass


class Said(Source):
    """The user's own words in these slots; for a flag, whether any is there."""

    def __init__(self, *slots: str) -> None:
        self.slots = slots


class Whole(Source):
    """The task's own words, less the names, descriptions and dictated words in it."""


class Earlier(Source):
    """What the task before this one gave, or a field of an item, if the user asked to use it."""


@dataclass(frozen=True)
class People(Source):
    """Those whom the slot names or describes."""

    slot: str
    need: Literal["email", "phone", "any"]


@dataclass(frozen=True)
class Selected(Source):
    """The selector itself, for a skill that evaluates it."""

    resource: str


@dataclass(frozen=True)
class Items(Source):
    """The items that are described, as their resource's look-up finds them.

    An argument with a default is looked up only if the words are about its resource, unless that
    is what the skill is `of`.
    """

    resource: str
    purpose: Purpose = "act"


@dataclass(frozen=True)
class Parts(Source):
    """What some items contain, such as a mail's attachments, and perhaps other `Items` too."""

    resource: str
    beside: Items | None = None


@dataclass(frozen=True)
class Place(Source):
    """The item that a slot names, such as a folder."""

    resource: str
    slot: str


def sources(args: type[BaseModel]) -> dict[str, Source]:
    return {
        name: note
        for name, field in args.model_fields.items()
        for note in field.metadata
        if isinstance(note, Source)
    }


def objects(noted: dict[str, Source]) -> list[str]:
    """The arguments that hold what a skill acts on."""
    return [name for name, one in noted.items() if isinstance(one, Items | Parts)]
