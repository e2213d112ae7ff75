"""A message that is read with a few plain words in the place of each dictated stretch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mishu.intent.clause import Clause, Slot
from mishu.intent.parsers.dictation.words import pattern, simplified, stand_in
from mishu.skills.vocabulary import vocabulary
from mishu.text.encoder import Span

Read = Callable[[str], list[Clause]]

REACH = 240  # characters that are read beyond a place in question


@dataclass(frozen=True)
class Stretch:
    start: int
    end: int
    slot: str = ""  # with none, it is whatever the network makes of it
    hidden: bool = True  # else the network has found it too, and may as well see it
    quoted: bool = False


class Message:
    def __init__(self, text: str, context: str, read: Read) -> None:
        self.text, self.plain, self.context = text, simplified(text), context
        self._read = read
        self._readings: dict[str, list[Clause]] = {}

    def read(self, stretches: Sequence[Stretch], until: int | None = None) -> list[Clause]:
        """The clauses of the text up to there, with their places in the message itself."""
        shown, at, swaps = "", 0, []
        for one in (one for one in stretches if one.hidden):
            shown += self.text[at : one.start]
            words = stand_in(self.text[: stretches[0].start] or self.text)
            words = words if one.quoted else f'"{words}"' if words.isascii() else f"“{words}”"
            swaps.append(((len(shown), len(shown) + len(words)), one))
            shown, at = shown + words, one.end
        shown += self.text[at:until]
        if shown not in self._readings:
            self._readings[shown] = self._read(shown)
        clauses = [self._restored(one, swaps) for one in self._readings[shown]]
        for stretch in (one for one in stretches if one.slot):
            owner = owner_of(clauses, stretch.start)
            clauses = [self._holding(one, stretch) if one is owner else one for one in clauses]
        return clauses

    def next(self, name: str, start: int) -> int:
        """Where the next stop or sentence end is."""
        found = pattern(name).search(self.plain, start)
        return found.start() if found else len(self.text)

    def last(self, name: str, start: int, end: int) -> int:
        """Where the phrase or sentence begins that runs up to `end`."""
        return max([start, *(one.end() for one in pattern(name).finditer(self.plain, start, end))])

    def _restored(self, clause: Clause, swaps: Sequence[tuple[Span, Stretch]]) -> Clause:
        if not swaps:
            return clause

        def span(start: int, end: int) -> Span:
            low = _place(start, swaps, ends=start == end)
            return low, _place(end, swaps, ends=True)

        def slot(one: Slot) -> Slot:
            start, end = span(one.start, one.end)
            is_same = end - start == one.end - one.start and not any(
                one.start < high and low < one.end for (low, high), _ in swaps
            )
            text = one.text if is_same else self.text[start:end]
            return one.model_copy(update={"start": start, "end": end, "text": text})

        start, end = span(clause.start, clause.end)
        return clause.but(
            text=self.text[start:end],
            start=start,
            slots=list(map(slot, clause.slots)),
            asides=clause.asides and [span(*one) for one in clause.asides],
            unfamiliar=[span(*one) for one in clause.unfamiliar],
            rivals=[self._restored(one, swaps) for one in clause.rivals],
        )

    def _holding(self, clause: Clause, stretch: Stretch) -> Clause:
        """With the stretch as one slot, and nothing else made of its words."""
        start, end = stretch.start, stretch.end
        words = Slot(name=stretch.slot, text=self.text[start:end], start=start, end=end)
        own = next((one for one in clause.slots if one.overlaps(words) and is_words(one)), words)
        slots = [*(one for one in clause.slots if not one.overlaps(words)), words.called(own.name)]
        return clause.but(
            text=self.text[clause.start : max(clause.end, end)],
            slots=sorted(slots, key=lambda one: one.start),
            unfamiliar=[one for one in clause.unfamiliar if one[1] <= start or end <= one[0]],
            rivals=[self._holding(one, stretch) for one in clause.rivals],
        )


def is_words(slot: Slot) -> bool:
    return vocabulary().slot(slot.name).sentence


def owner_of(clauses: Sequence[Clause], at: int) -> Clause | None:
    return next((one for one in reversed(clauses) if one.start <= at), None)


def _place(at: int, swaps: Sequence[tuple[Span, Stretch]], *, ends: bool) -> int:
    for (low, high), stretch in reversed(swaps):
        if at >= high:
            return stretch.end + at - high
        if at > low:
            return stretch.end if ends else stretch.start
        if at == low:
            return stretch.start
    return at
