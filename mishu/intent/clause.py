"""A stretch of a message that asks for one thing, with its words marked. Parsers make these."""

from collections.abc import Iterable, Mapping
from typing import Self

from pydantic import BaseModel, JsonValue

from mishu.text.encoder import Span


class Slot(BaseModel, frozen=True):
    name: str
    text: str  # as the user wrote it
    start: int
    end: int
    confidence: float = 1.0
    negated: bool = False

    def overlaps(self, other: "Slot") -> bool:
        return self.start < other.end and other.start < self.end

    def called(self, name: str) -> Self:
        return self.model_copy(update={"name": name})


class Clause(BaseModel, frozen=True):
    skill: str
    text: str
    start: int = 0  # where the text is in the message, as its slots' places are
    slots: list[Slot] = []
    args: dict[str, JsonValue] = {}  # a plug-in skill's, from an LLM or a workflow
    confidence: float = 1.0
    reason: str = ""
    #: Small words that the parser takes for a mere remark. None: it vouches for all of the text.
    asides: list[Span] | None = None
    unfamiliar: list[Span] = []  # words in no slot, which the parser has never seen left out
    channel_named: bool = True  # else the conversation decides between a mail and a text
    rivals: list["Clause"] = []  # other interpretations of the same words, likeliest first

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def all(self, *names: str) -> list[str]:
        return [slot.text for slot in self.slots if slot.name in names and not slot.negated]

    def first(self, *names: str) -> str:
        return next(iter(self.all(*names)), "")

    def has(self, *names: str) -> bool:
        return any(slot.name in names for slot in self.slots)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def without(self, *names: str) -> Self:
        return self.but(slots=[slot for slot in self.slots if slot.name not in names])

    def only(self, *names: str) -> Self:
        return self.but(slots=[slot for slot in self.slots if slot.name in names])

    def joined(self, other: "Clause") -> Self:
        """With the clause that follows it in the message."""
        asides = None if self.asides is None else [*self.asides, *(other.asides or ())]
        text = self.text.ljust(other.start - self.start) + other.text
        slots, unfamiliar = [*self.slots, *other.slots], [*self.unfamiliar, *other.unfamiliar]
        return self.but(text=text, slots=slots, asides=asides, unfamiliar=unfamiliar, rivals=[])

    def renamed(self, names: Mapping[str, str]) -> Self:
        return self.but(slots=[slot.called(names.get(slot.name, slot.name)) for slot in self.slots])

    def implying(self, name: str, text: str = "") -> Self:
        """With one more slot, which takes up none of the clause's own words."""
        return self.borrowing([Slot(name=name, text=text, start=0, end=0)])

    def borrowing(self, slots: Iterable[Slot]) -> Self:
        place = {"start": self.end, "end": self.end}
        return self.but(slots=[*self.slots, *(slot.model_copy(update=place) for slot in slots)])

    def between(self, first: Slot, second: Slot) -> str:
        return self.text[first.end - self.start : second.start - self.start]

    def blanking_slots(self, text: str) -> str:
        """A form of the clause's text that has its length, with NUL wherever a slot is."""
        characters = list(text)
        for slot in self.slots:
            start, end = slot.start - self.start, slot.end - self.start
            characters[start:end] = "\0" * (end - start)
        return "".join(characters)

    def text_outside(self, *names: str) -> str:
        """The text less these slots; with no names, less every slot."""
        parts, at = [], 0
        for slot in self.slots:
            if slot.name in names or not names:
                parts.append(self.text[at : max(slot.start - self.start, at)])
                at = max(slot.end - self.start, at)
        return " ".join([*parts, self.text[at:]])
