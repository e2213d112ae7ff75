"""Score each sentence or row of a record as the answer to a question."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import takewhile

from mishu.text.folding import fold
from mishu.text.lines import CELLS
from mishu.text.passages import amends
from mishu.text.questions.question import Question, says
from mishu.text.questions.records import Record
from mishu.text.questions.terms import PART, Term
from mishu.text.questions.vocabulary import Kind, cue
from mishu.text.times import find_times, window_of

#: What a word is worth by where it stands, seen from the sentence.
OWN, TITLE, BEFORE, AROUND = 1.0, 0.8, 0.6, 0.35
_SHORT = 14  # lines: such a text is about one thing throughout
_MOST_JUDGED = 60  # lines of a record
_MOST_DATED = 6  # lines of a record in which dates are worked out, which is slow


@dataclass(frozen=True)
class Match:
    record: Record
    at: int
    places: dict[str, float]  # for each term that was found, by its words
    missing: tuple[Term, ...]
    kinds: frozenset[str]  # those of the wanted kinds that it holds a value of
    score: float
    enquires: bool = False  # it asks, and does not state

    @property
    def line(self) -> str:
        return self.record.folded[self.at]

    @property
    def changes(self) -> bool:
        return changes(self.line) or changes(fold(self.record.title))

    def has(self, term: Term, least: float = OWN) -> bool:
        return self.places.get(term.said, 0) >= least


def changes(folded: str) -> bool:
    return amends(folded) or bool(cue("changing").search(folded))


def holds(record: Record, at: int, kind: Kind) -> bool:
    """Whether the line surely has a value of that kind."""
    line = record.folded[at]
    if not kind.value or kind.value.search(_unnumbered(line)) or cue("undecided").search(line):
        return True
    if CELLS not in line:
        return False
    head, cells = record.columns(at), line.split(CELLS)
    names = record.folded[head].split(CELLS) if head is not None else ["", *cells]
    needs_digit = kind.name not in ("address", "place", "reason")
    return any(
        kind.column.search(name) and (any(map(str.isdigit, cell)) if needs_digit else cell)
        for name, cell in zip(names, cells, strict=False)
    )


def _unnumbered(line: str) -> str:
    number = cue("list_item").match(line)
    return line[number.end() :] if number else line


def matches(
    question: Question, record: Record, now: datetime, *, given: bool = False, earlier: str = ""
) -> list[Match]:
    """The lines that bear on the question.

    A record that is `given` is known to be the subject. `earlier` is the folded text of the mails
    that it answers, whose words it need not repeat.
    """
    return list(_Judge(question, record, now, given, earlier).matches())


@dataclass
class _Judge:
    question: Question
    record: Record
    now: datetime
    given: bool
    earlier: str

    @cached_property
    def _title(self) -> str:
        """With its first line, where that is a document's own title."""
        record = self.record
        is_a_letter = record.author and not record.is_attached
        is_titled = record.folded[1:] and (not is_a_letter or record.lines.is_row(1))
        first = record.folded[0] if is_titled and len(record.folded[0]) < 40 else ""
        return fold(record.title) + ("" if first.count(CELLS) > 1 else f"\n{first}")

    @cached_property
    def _about(self) -> str:
        return fold(self.record.about)

    @cached_property
    def _in_earlier(self) -> dict[str, float]:
        return {term.said: term.found_in(self.earlier) for term in self.question.needs}

    def matches(self) -> Iterator[Match]:
        question, record, text = self.question, self.record, fold(self.record.text)
        whole = f"{fold(record.title)}\n{self._about}\n{text}\n{self.earlier}"
        lacking = [
            term
            for term in question.having("name", "thing", "deed")
            if not (term.found_in(whole) or term.addresses & record.people)
        ]
        if lacking[1:] or any(term.role == "name" for term in lacking):
            return
        if any(term.is_ruled_out_by(fold(record.title)) for term in question.needs):
            return
        found = {term.said: self._in_lines(term) for term in question.terms}
        titled = {term.said: self._in_title(term) for term in question.needs}

        def words_in(at: int) -> float:
            return sum((term.weight or 0.1) * found[term.said][at] for term in question.terms)

        likely = sorted(range(len(record.folded)), key=words_in, reverse=True)[:_MOST_JUDGED]
        following = (at + 1 for at in likely if words_in(at) and at + 1 < len(record.folded))
        for at in sorted({*likely, *following}):
            if match := self._match(at, found, titled):
                yield match

    def _in_lines(self, term: Term) -> list[float]:
        lines = self.record.folded
        found = [term.found_in(cue("salutation").sub("", line)) for line in lines]
        if term.windows:
            dated = [at for at, line in enumerate(lines) if _is_dated(line)]
            for at in dated[:_MOST_DATED]:
                is_then = self._is_then(term, lines[at])
                # "Tomorrow" in last week's mail is not the user's tomorrow.
                found[at] = float(is_then or (found[at] and any(map(str.isdigit, term.said))))
        return found

    def _is_then(self, term: Term, line: str) -> bool:
        written = (self.record.at or self.now).astimezone(self.now.tzinfo)
        line = line[:200]
        for span in find_times(line, written):
            coming = window_of(line[span.start : span.end], written, coming=True)
            for one in filter(None, (span.window, coming)):
                within = [w for w in term.windows if one.grain != "range" or one.until <= w.until]
                if one.grain != "year" and any(one.since in w for w in within):
                    return True
        return False

    def _in_title(self, term: Term) -> float:
        record = self.record
        if term.windows:
            moment = record.happens or record.at
            is_then = moment and any(moment in window for window in term.windows)
            is_titled = _is_dated(self._title) and self._is_then(term, self._title)
            return 1 if is_titled or (is_then and record.happens) else 0.85 * bool(is_then)
        if term.addresses & record.people:
            return 1 if record.author in term.addresses else 0.85
        around = term.found_in(self._about)  # part of a word may be a job, as 律师 of 律师费 is
        return term.found_in(self._title) or 0.9 * around * (around > PART or term.role == "name")

    def _match(
        self, at: int, found: dict[str, list[float]], titled: dict[str, float]
    ) -> Match | None:
        question, record = self.question, self.record
        kinds = frozenset(kind.name for kind in question.kinds if holds(record, at, kind))
        perhaps = any(kind.perhaps.search(record.folded[at]) for kind in question.kinds)
        is_header = at + 1 < len(record.folded) and record.columns(at + 1) == at
        if is_header or is_courtesy(record, at):
            return None
        if question.kinds and not (kinds or perhaps):
            return None
        places, worth = {}, 0.0
        for term in question.needs:
            strength, place = self._place(term, at, found[term.said], titled[term.said])
            if strength:
                places[term.said] = place
                # A text that is about someone need not name them in each sentence.
                nearness = 0.95 if term.role == "name" and place == TITLE else place
                worth += term.weight * strength * nearness
        is_vague = question.wants("money") and not (
            kinds or any(places.get(one.said) == OWN for one in question.matter[-1:])
        )
        if is_vague or not self._is_about_it(at, places):
            return None
        total = sum(term.weight for term in question.needs)
        light = sum(found[term.said][at] for term in question.having("light"))
        score = (worth / total if total else TITLE) + 0.04 * min(light, 2) + self._merit(at, kinds)
        missing = tuple(term for term in question.needs if term.said not in places)
        return Match(
            record, at, places, missing, kinds, score, _enquires(question, record.folded[at])
        )

    def _place(self, term: Term, at: int, found: list[float], titled: float) -> tuple[float, float]:
        """How surely the term is there, and how near."""
        record, lines = self.record, self.record.lines
        head, lead = record.columns(at), record.lead_in(at)
        is_addressed = term.addresses and _is_salutation(term, record.folded[at])
        options = [(0 if is_addressed else found[at], OWN), (titled, TITLE)]
        options += [(found[one], TITLE) for one in (head, lead) if one is not None]
        if head is None:  # in a table, the other rows are about other things
            is_short = len(found) <= _SHORT or term.role == "name"
            runs_on = at > 0 and not (record.is_labelled(at) and record.is_labelled(at - 1))
            runs_on = runs_on and not (
                lines.is_row(at) or cue("list_item").match(record.folded[at])
            )
            runs_on = runs_on and (
                lines.heads[at] != at or bool(cue("running_on").match(record.folded[at]))
            )
            options += [(found[at - 1], BEFORE)] if runs_on else []
            # Last week's report has a line on "next week", and is not about it.
            if not any(window.grain in ("week", "month") for window in term.windows):
                options.append((max(found if is_short else found[max(at - 2, 0) : at + 3]), AROUND))
        if not term.windows:
            options.append((self._in_earlier[term.said], AROUND))
        return max(options, key=lambda option: option[0] * option[1])

    def _is_about_it(self, at: int, places: dict[str, float]) -> bool:
        """Words that merely stand in the same text do not make its figure the answer."""
        question, record = self.question, self.record
        if (
            record.columns(at) is not None
            and not says("tallying", question.text)
            and OWN not in places.values()
            and record.lines.long_table(at)
        ):
            return False
        if any(places.get(word, 0) < TITLE for word in question.focus):
            return False
        matter = [places[term.said] for term in question.matter if term.said in places]
        if not matter:
            is_there = self.given or max(places.values(), default=0) >= BEFORE
            return is_there and (self._is_open or self._has_a_light_word(at))
        things = [places[term.said] for term in question.having("thing") if term.said in places]
        is_near = max(things, default=OWN) >= BEFORE
        return is_near and (max(matter) == OWN or min(matter) >= BEFORE)

    @cached_property
    def _is_open(self) -> bool:
        """Whether any word on the subject will do, with a value if one is wanted."""
        question = self.question
        is_typed = question.kinds and not question.wants("person")
        is_bare = question.is_elliptical or not question.having("light")
        return bool(is_typed or is_bare or question.speaker == "named") or says(
            "overview", question.text
        )

    def _has_a_light_word(self, at: int) -> bool:
        text = f"{self._title}\n{self.record.folded[at]}"
        return any(term.found_in(text) for term in self.question.having("light"))

    def _merit(self, at: int, kinds: frozenset[str]) -> float:
        question, record, line = self.question, self.record, self.record.folded[at]
        merit = 0.05 * (len(kinds) > 1) - 0.3 * record.is_bulk - 0.4 * bool(record.warning)
        if _enquires(question, line) and question.speaker != "named":
            merit -= 0.25
        for term in question.having("light"):
            merit -= (0.25 if term.synonyms else 0.8) * term.is_ruled_out_by(
                f"{self._title}\n{line}"
            )
        if question.kinds and not kinds:
            merit -= 0.18
        if question.speaker == "named" and record.author not in question.people:
            merit -= 0.15
        is_signature = at == len(record.folded) - 1 > 0 and cue("phone_number").search(line)
        if is_signature and question.wants("figure", "count"):
            merit -= 0.3
        if question.order == "final" and cue("settled").search(line):
            merit += 0.15
        if question.wants("money"):
            is_aside = cue("side_sum").search(line) and not cue("side_sum").search(
                fold(question.text)
            )
            merit += 0.04 * bool(cue("price").search(line)) - 0.25 * bool(is_aside)
        if not question.kinds:
            merit += 0.03 * any(map(str.isdigit, _unnumbered(line)))
        return merit - 0.03 * record.is_attached


def is_courtesy(record: Record, at: int) -> bool:
    """A greeting, or a name above or below a mail's text."""
    line, is_a_letter = record.folded[at], record.author and not record.is_attached
    is_an_end = record.folded[1:] and at in (0, len(record.folded) - 1)
    is_a_name = is_a_letter and is_an_end and cue("signing_off").fullmatch(line)
    return bool(is_a_name or cue("greeting").search(line))


def _enquires(question: Question, line: str) -> bool:
    """In "we need 16 tables, can you do 3,500?" one figure is stated, and one is asked."""
    clauses = re.split(r",(?!\d)", line)
    stated = list(takewhile(lambda one: not cue("enquiring").search(one), clauses))
    values = (kind.value.search(",".join(stated)) for kind in question.kinds if kind.value)
    return stated != clauses and not any(values)


def _is_dated(folded: str) -> bool:
    return bool(cue("dated").search(folded))


def _is_salutation(term: Term, line: str) -> bool:
    opening, comma, rest = line.partition(",")
    is_alone = comma and len(opening) <= len(term.said) + 6 * opening.isascii() + 1
    return bool(is_alone and term.found_in(opening) and not term.found_in(rest))
