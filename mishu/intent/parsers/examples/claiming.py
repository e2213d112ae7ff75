"""Which parts of a message are plug-ins' requests, and what is left for the built-in skills."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from mishu.intent.clause import Clause
from mishu.intent.parsers.examples.aligning import Phrase
from mishu.intent.parsers.examples.choosing import Chooser, Match
from mishu.intent.parsers.examples.learning import Span, overlaps
from mishu.intent.parsers.examples.words import listed, phrases
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.text.folding import fold

CLEAR = 0.9  # a built-in reading this sure stands even against an example's exact wording

_MOST_CLAUSES = 4  # in one request
_MOST_TRIED = 16  # clauses of a message
_DICTATED = (
    "gist",
    "subject",
    "new",
    "question",
    *(n for n, s in vocabulary().slots.items() if s.sentence),
)
_YIELDING = (acts.OTHER, acts.SMALLTALK, acts.RUN_WORKFLOW)  # "run …" is said of anything


def _span(clause: Clause) -> Span:
    return clause.start, clause.end


def _is_unplaced(clause: Clause) -> bool:
    """Out of scope, or a question that names nowhere to look: a plug-in may be the place."""
    only_asks = clause.has("question") and not clause.without("question").slots
    return clause.skill == acts.OTHER or (only_asks and not vocabulary().traits(clause.skill).of)


def _is_unclear(clause: Clause) -> bool:
    return not clause.has(*_DICTATED) and any(slot.confidence < CLEAR for slot in clause.slots)


@dataclass(frozen=True)
class Claims:
    chooser: Chooser
    text: str
    clauses: Sequence[Clause]
    read: Callable[[Span], list[Clause]]  # a part of the message, as if it stood alone
    sure: float
    now: datetime

    def find(self) -> list[tuple[Span, Match]]:
        parts, found, at = phrases(fold(self.text))[:_MOST_TRIED], [], 0
        while at < len(parts):
            spans = [(parts[at][0], end) for _, end in parts[at : at + _MOST_CLAUSES]]
            if refused := self._refused(spans):
                at += refused
                continue
            if claim := self._claim(spans, parts[at:]):
                found.append((spans[claim[0]], claim[1]))
            at += claim[0] + 1 if claim else 1
        return found

    def _refused(self, spans: list[Span]) -> int:
        """How many parts are a request with "don't" before it. None of them asks for anything."""
        first = Phrase.of(self.text, spans[0], self.now)
        negation = listed("negations").match(first.folded)
        if not negation or self.chooser.exactly(first):
            return 0
        rests = (
            Phrase.of(self.text, (first.start + negation.end(), end), self.now) for _, end in spans
        )
        return max((at for at, one in enumerate(rests, 1) if self.chooser.exactly(one)), default=0)

    def _claim(self, spans: list[Span], parts: list[Span]) -> tuple[int, Match] | None:
        """The first span that matches, and then a longer one for as long as that says more."""
        best: tuple[int, Match] | None = None
        for at, span in enumerate(spans):
            match = self._match(span, loosely=at == 0 or best is not None)
            if not match:
                continue
            if not best or self._says_more(match, best[1], parts[best[0] + 1 : at + 1]):
                best = at, match
        return best

    def _says_more(self, longer: Match, match: Match, added: list[Span]) -> bool:
        if longer.lesson is not match.lesson and not longer.exact:
            return False
        if longer.exact and not match.exact:
            return True
        more = len(longer.filled) > len(match.filled)
        last = longer.filled[-1] if longer.filled else None
        prose = last and longer.lesson.arguments[last[1]].is_prose
        own = any(self.chooser.exactly(Phrase.of(self.text, part, self.now)) for part in added)
        return bool(more or prose) and not own

    def _match(self, span: Span, *, loosely: bool) -> Match | None:
        phrase = Phrase.of(self.text, span, self.now)
        words = phrase.start, phrase.start + len(phrase.text)
        over = [clause for clause in self.clauses if overlaps(words, [_span(clause)])]
        if all(map(self._is_open, over)) or self._is_only_led_on(span, over):
            return self.chooser.exactly(phrase) or (
                self.chooser.loosely(phrase) if loosely else None
            )
        match = self.chooser.exactly(phrase)
        is_example = match and not match.filled and span == (0, len(self.text))
        if is_example and all(vocabulary().traits(one.skill).looks_up for one in over):
            return match  # any unknown thing may be taken for a file to look for
        return match if match and self._was_swallowed(match, span, over) else None

    def _is_open(self, clause: Clause) -> bool:
        refuses = clause.skill in (acts.HOLD, acts.NO)
        return _is_unplaced(clause) or (clause.confidence < self.sure and not refuses)

    def _is_only_led_on(self, span: Span, over: list[Clause]) -> bool:
        """A part of the message that only its neighbours made a built-in request of."""
        if len(over) != 1 or span == (0, len(self.text)) or over[0].has(*_DICTATED):
            return False
        [clause] = over
        is_all_of_it = len(phrases(fold(clause.text).rstrip(" ,;.。"))) == 1
        is_doubted = is_all_of_it or clause.confidence < CLEAR
        refuses = clause.skill in (acts.HOLD, acts.NO)
        return is_doubted and not refuses and all(map(self._is_open, self.read(span)))

    def _was_swallowed(self, match: Match, span: Span, over: list[Clause]) -> bool:
        """The model folds a clause that it does not know into a request beside it.

        Such a clause is no clear built-in request when read alone, and is not dictated.
        """
        words = match.phrase.start, match.phrase.start + len(match.phrase.text)
        for slot in (slot for clause in over for slot in clause.slots if slot.name in _DICTATED):
            within = slot.start <= words[0] < slot.end
            if within or (span[0] > 0 and overlaps(words, [(slot.start, slot.end)])):
                return False
        if any(clause.skill in (acts.HOLD, acts.NO) for clause in over):
            return False
        whole = span == (0, len(self.text))
        if whole and self.chooser.is_unmistakable(match):
            return True
        alone = over if whole else self.read(span)
        return all(clause.confidence < CLEAR or clause.skill in _YIELDING for clause in alone)

    def rest(self, taken: list[Span]) -> Iterator[Clause]:
        """What a claim leaves of a clause is read again, and so is an unclear clause beside it."""
        cut = [one for one in self.clauses if overlaps(_span(one), taken) or _is_unclear(one)]
        yield from (clause for clause in self.clauses if clause not in cut)
        kept = [_span(clause) for clause in self.clauses if clause not in cut]
        edges = [0, *(at for span in sorted(taken + kept) for at in span), len(self.text)]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            if start < end and Phrase.of(self.text, (start, end), self.now).text:
                again = self._read_apart(start, end)
                lost = all(map(self._is_open, again))
                yield from (self._remnant(start, end) if lost else None) or again

    def _remnant(self, start: int, end: int) -> list[Clause]:
        """A fragment such as "to Nora" says little alone, so it keeps the reading that it had."""
        return [
            clause.but(
                text=self.text[start:end], start=start, slots=slots, rivals=[], unfamiliar=[]
            )
            for clause in self.clauses
            if not self._is_open(clause) and clause.start <= start and clause.end >= end
            if (slots := [slot for slot in clause.slots if start <= slot.start < end])
        ]

    def _read_apart(self, start: int, end: int) -> list[Clause]:
        """Clause by clause, if the model runs "save it, and mail it" together."""
        whole, parts = self.read((start, end)), phrases(fold(self.text[start:end]))
        if not len(whole) < len(parts) <= _MOST_CLAUSES or any(f.has(*_DICTATED) for f in whole):
            return whole
        apart = [clause for a, b in parts for clause in self.read((start + a, start + b))]
        clear = all(f.confidence >= self.sure and not acts.is_chat(f.skill) for f in apart)
        return apart if clear else whole
