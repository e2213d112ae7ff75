"""How an agent offers its texts to a question that may be answered anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from mishu.skills.outcomes import Item
from mishu.skills.skill import Context
from mishu.text.questions.question import Question
from mishu.text.questions.records import Record


@dataclass
class Findings:
    records: list[Record] = field(default_factory=list)
    items: dict[str, list[Item]] = field(default_factory=dict)  # what a record leaves in view
    gaps: list[str] = field(default_factory=list)  # what could not be looked into

    def add(self, other: "Findings") -> None:
        known = {(one.key, one.label) for one in self.records}
        self.records += [one for one in other.records if (one.key, one.label) not in known]
        self.items |= other.items
        self.gaps = list(dict.fromkeys([*self.gaps, *other.gaps]))


class Place(Protocol):
    """Somewhere to look. Its methods may raise ServiceError or IndexFailure."""

    async def is_there(self, context: Context) -> bool:
        """Whether this user has such a place."""

    async def find(self, context: Context, question: Question) -> Findings: ...

    async def beside(self, context: Context, question: Question, items: Sequence[Item]) -> Findings:
        """The texts of those items that are its own, and of what belongs with them."""


def look_ups(question: Question) -> list[list[str]]:
    """Two searches, since a word with many synonyms would crowd out a rare one that has none."""
    own = [term.said for term in question.having("name", "thing", "deed")]
    synonyms = [word for term in question.needs for word in term.synonyms]
    return (
        [[" ".join(own), *more] for more in ([[], synonyms] if synonyms else [[]])] if own else []
    )
