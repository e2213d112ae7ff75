"""The places where unquoted dictation might end, and what follows each."""

from collections.abc import Iterator, Sequence

from mishu.intent.clause import Clause
from mishu.intent.parsers.dictation import quotes
from mishu.intent.parsers.dictation.message import REACH, Message, Stretch, is_words, owner_of
from mishu.intent.parsers.dictation.opening import UNMARKED, Opening
from mishu.intent.parsers.dictation.tails import For, Tail
from mishu.intent.parsers.dictation.words import is_short, kind_of, pattern

_MOST_TRIED = 6  # of the last places, so that a long message costs a few readings only
_JOINTS = " \n,;:-–—、"
_STOPS = ("。", ".", "!", "?")


class Endings:
    """`seen` is how the network reads the words as they stand."""

    def __init__(
        self, message: Message, earlier: Sequence[Stretch], opening: Opening, seen: Sequence[Clause]
    ) -> None:
        self._message, self._earlier, self._opening = message, earlier, opening
        self._plain, self._start = message.plain, opening.start
        owner = owner_of(seen, opening.start)
        slots = owner.slots if owner else []
        self._found = [one for one in slots if is_words(one) and one.end > opening.start]

    def candidates(self) -> Iterator[tuple[Stretch, For]]:
        """Each stretch that the words may be, shortest first, and whom what follows it is for."""
        for end in self._places():
            if (verdict := self._judge(end)) != For.RECIPIENT:
                yield self._stretch(end), verdict
        yield self._stretch(self._last()), For.MISHU

    def _places(self) -> list[int]:
        plain, start = self._plain, self._start
        stops = [one.end() for one in pattern("stop").finditer(plain, start)]
        stops += [one.start() for one in pattern("unstopped").finditer(plain, start)]
        listed = sorted(at for at in stops if kind_of(plain, self._past_joints(at)))
        places = [start + len(plain[start:at].rstrip(_JOINTS)) for at in listed[-_MOST_TRIED:]]
        places += filter(self._is_agreed, (self._with_its_stop(one.end) for one in self._found))
        quoted = list(quotes.quotations(self._message.text, start))
        return [
            at
            for at in sorted(set(places))
            if at > start
            and any(map(str.isalnum, plain[at:]))
            and not any(low < at < high for low, high in quoted)
        ]

    def _judge(self, end: int) -> For:
        clauses = self._message.read([*self._earlier, self._stretch(end)], end + REACH)
        if not (owner := owner_of(clauses, self._start)):
            return For.RECIPIENT
        is_whole = self._is_agreed(end) and not self._found[1:]
        return Tail(
            message=self._message,
            opening=self._opening,
            end=end,
            start=self._past_joints(end),
            options=[one for one in owner.slots if one.start >= end and one.end > one.start],
            tasks=[one for one in clauses if one.start >= end],
            is_agreed=self._is_agreed(end),
            sureness=self._found[0].confidence if is_whole else 0,
        ).verdict()

    def _last(self) -> int:
        """The question mark of "can you tell him that…?" is not for him."""
        end, head = len(self._plain.rstrip()), self._plain[self._opening.head.start : self._start]
        is_asked = self._opening.mark in ("saying", UNMARKED) and pattern("asking_to").search(head)
        if not (is_asked and self._found and self._is_agreed(found := self._found[-1].end)):
            return end
        is_a_question = pattern("question").search(self._plain[self._start : found])
        is_the_requests = pattern("its_end").fullmatch(self._plain, found, end)
        return found if is_the_requests and not is_a_question else end

    def _stretch(self, end: int) -> Stretch:
        is_seen = self._is_agreed(end) and [one.start for one in self._found] == [self._start]
        hidden = not is_seen or len(self._plain) > REACH
        return Stretch(self._start, end, self._opening.slot, hidden=hidden)

    def _is_agreed(self, end: int) -> bool:
        """Whether the words are one sentence, and the network ends them here too."""
        ends = (one.end for one in self._found if one.end <= end)
        is_same = any(not self._plain[at:end].strip("".join(_STOPS)) for at in ends)
        return is_same and is_short(self._plain[self._start : end])

    def _with_its_stop(self, end: int) -> int:
        while self._plain[end : end + 1] in _STOPS:
            end += 1
        return end

    def _past_joints(self, at: int) -> int:
        return len(self._plain) - len(self._plain[at:].lstrip(_JOINTS))
