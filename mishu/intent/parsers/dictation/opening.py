"""Where dictation begins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from mishu.intent.clause import Clause, Slot
from mishu.intent.parsers.dictation import quotes
from mishu.intent.parsers.dictation.message import REACH, Message, Stretch, is_words, owner_of
from mishu.intent.parsers.dictation.words import is_addressed, is_short, kind_of, pattern
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary

ANSWER = "words"  # the context in which Mishu has asked what to say
UNMARKED = "unmarked"  # only the network says that the words begin here
_MARKS = ("colon", "saying", "line", "greeting")
_MOST_TRIED = 5
_NEAR = 8  # characters
_LIKELY, _FIRM, _SURE = 0.5, 0.7, 0.9


@dataclass(frozen=True)
class Opening:
    start: int
    mark: str  # what opened it
    slot: str
    head: Clause  # the request that the words are for
    closed_at: int | None = None  # by a quotation mark
    is_doubtful: bool = False  # all of it may be a request instead


def has_addressee(clause: Clause, before: int) -> bool:
    """Whether the request has said whom it is for. An edit and a reply need not."""
    traits = vocabulary().traits(clause.skill)
    if not (traits.channel or clause.skill == acts.TELL or traits.verb):
        return True
    named = (slot.name for slot in clause.slots if slot.end <= before)
    return any(name in ("to", "address") or vocabulary().slot(name).of for name in named)


class Openings:
    """Finds the next one after `at`. `seen` is how the network reads the words as they stand."""

    def __init__(self, message: Message, earlier: Sequence[Stretch], at: int) -> None:
        self._message, self._earlier, self._at = message, earlier, at
        self._text, self._plain = message.text, message.plain
        self.seen = message.read(earlier, at + REACH)
        slots = (slot for one in self.seen for slot in one.slots if slot.start >= at)
        self._slots = [slot for slot in slots if slot.end > slot.start]
        self._words = list(filter(is_words, self._slots))

    def first(self) -> Opening | None:
        if self._message.context == ANSWER and not self._at and (answer := self._answer()):
            return answer
        for start, mark in sorted(self._marks())[:_MOST_TRIED]:
            if mark == UNMARKED:
                opening = self._unmarked(start)
            elif mark == "quote":
                opening = self._quoted(start)
            else:
                opening = self._marked(self._past_lead_in(start), mark)
            if opening:
                return opening
        return None

    def _marks(self) -> Iterator[tuple[int, str]]:
        plain, until = self._plain, self._at + 2 * REACH
        quoted = [one for one in quotes.quotations(self._text, self._at) if one[0] < until]
        starts = set()
        for name in _MARKS:
            for found in pattern(name).finditer(plain, self._at, until):
                start = self._past_space(found.start() if name == "greeting" else found.end())
                before = plain[max(found.start() - 14, 0) : found.start()].rstrip()
                is_label = name == "colon" and any(
                    one.end() == len(before) for one in pattern("label").finditer(before)
                )
                is_inside = any(low < found.start() < high for low, high in quoted)
                is_inside = is_inside or self._is_in_a_value(found.start(), start)
                is_apart = name != "greeting" or plain[start - 1 : start] in (",", " ", "。")
                if is_apart and not (is_label or is_inside or start in starts):
                    starts.add(start)
                    yield start, name
        yield from ((low, "quote") for low, _ in quoted if low not in starts)
        for slot in self._words[:1]:
            is_quoted = any(low <= slot.start < high for low, high in quoted)
            near = [one for one in starts if 0 <= one - slot.start < _NEAR]
            is_more = all(self._is_already_dictated(slot.start, one) for one in near)
            if not is_quoted and (not near or (is_more and slot.confidence >= _LIKELY)):
                yield slot.start, UNMARKED

    def _is_in_a_value(self, at: int, start: int) -> bool:
        """As the colon of a subject is, and the "say" of "say no nicely"."""
        values = (one for one in self._slots if not is_words(one) and one.confidence >= _FIRM)
        return any(one.start <= at and start < one.end for one in values)

    def _past_space(self, at: int) -> int:
        while self._plain[at : at + 1] in (" ", "\n", ",", ":"):
            at += 1
        return at

    def _past_lead_in(self, start: int) -> int:
        if found := pattern("lead_in").match(self._plain, start):
            return self._past_space(found.end())
        if found := pattern("may_lead_in").match(self._plain, start):
            after = self._past_space(found.end())
            if any(slot.start == after + quotes.opens(self._text, after) for slot in self._words):
                return after
        return start

    def _answer(self) -> Opening | None:
        """Asked what to say, the user dictates from the first word, or else has moved on."""
        start, first = self._past_lead_in(0) or self._past_chatter(), owner_of(self.seen, 0)
        if not first or start >= len(self._text):
            return None
        head = Clause(skill=acts.AMEND, text=self._text[:start])
        opening = self._opening(start, ANSWER, "body", head)
        if start or opening.closed_at or any(slot.start == 0 for slot in self._words):
            return opening
        sentence = self._plain[: self._message.next("sentence_end", 0) + 1]
        orders = pattern("ordering").match(sentence) or kind_of(self._plain, 0)
        if pattern("greeting").match(sentence):
            return opening
        if first.skill in (acts.NO, acts.HOLD) and is_short(self._plain):
            return None
        if first.skill == acts.AMEND:  # the 3点 of 3点可以吗 is no time to send at
            before = sentence[: self._words[0].start] if self._words else sentence
            is_edit = orders or pattern("sending").search(before) or pattern("colon").search(before)
            only_times = not first.without(*vocabulary().of_kind("time"), "body").slots
            return opening if not is_edit and (only_times or not is_short(self._plain)) else None
        is_a_letter = is_addressed(self._plain) and not is_short(self._plain)
        if vocabulary().traits(first.skill).verb in ("move", "delete"):
            return replace(opening, is_doubtful=not is_a_letter)
        if pattern("you").search(sentence) and not orders:
            return opening
        moves_on = first.confidence >= _SURE and not acts.is_talk(first.skill)
        moves_on = first.skill == acts.NO or (moves_on and not is_addressed(sentence))
        return None if moves_on or is_short(self._plain) else opening

    def _past_chatter(self) -> int:
        """Where the words begin after "um, say like", if the network is sure."""
        for slot in self._words[:1]:
            lead = self._plain[: slot.start]
            is_led = pattern("may_lead_in").search(lead) and len(lead.encode()) < 3 * _NEAR
            if is_led and slot.confidence >= _SURE and slot.name == "body":
                return slot.start - quotes.opens(self._text, slot.start - 1)
        return 0

    def _unmarked(self, start: int) -> Opening | None:
        head = owner_of(self.seen, start)
        if not (head and head.start < start and has_addressee(head, start)):
            return None
        if not any(slot.end <= start for slot in head.slots):
            return None
        return Opening(start, UNMARKED, self._words[0].name, head)

    def _quoted(self, start: int) -> Opening | None:
        """With nothing else to announce them, the words may as well be a name or a topic."""
        end = quotes.closing(self._text, start)
        assert end
        clauses, inside = self.seen, self._plain[start + 1 : end]
        if not is_short(inside) or any(quotes.quotations(self._text[start + 1 : end])):
            stretch = Stretch(start + 1, end, quoted=True)
            clauses = self._message.read([*self._earlier, stretch], end + REACH)
        head = owner_of(clauses, start + 1)
        slot = head and _words_at(head, start + 1)
        if not (head and slot and slot.start >= start and inside.strip()):
            return None
        return Opening(start + 1, "quote", slot.name, head, end)

    def _marked(self, start: int, mark: str) -> Opening | None:
        if start >= len(self._text) or pattern("not_yet").match(self._plain, start):
            return None
        inner = start + quotes.opens(self._text, start)
        found = next((slot for slot in self._words if slot.start in (start, inner)), None)
        if found and (head := owner_of(self.seen, found.start)) and head.start < start:
            return self._opening(start, mark, found.name, head)
        if self._is_something_else(start, mark) or (mark == "saying" and self._is_early(start)):
            return None
        whole = Stretch(start, len(self._text))
        head = owner_of(self._message.read([*self._earlier, whole]), start)
        if not (head and self._is_an_order(head, start, mark)):
            return None
        slot = _words_at(head, start)
        if not slot and (head.skill == acts.AMEND or mark != "colon"):
            return None
        if not has_addressee(head, start) and self._names_someone(start):
            return None
        if slot and self._is_already_dictated(slot.start, start):
            start = slot.start
        return self._opening(start, mark, slot.name if slot else "body", head)

    def _is_already_dictated(self, start: int, end: int) -> bool:
        """Whether words before the mark are for the recipient too, as in 回他 重要：…"""
        before = pattern("may_lead_in").sub("", pattern("saying").sub("", self._plain[start:end]))
        return any(map(str.isalnum, before)) and not pattern("channel").search(before)

    def _opening(self, start: int, mark: str, slot: str, head: Clause) -> Opening:
        """A quotation is all of the words, unless they only begin with one: “星图”下周启动."""
        text = self._text
        end = quotes.closing(text, start) if quotes.opens(text, start) else None
        if not end or not text[start + 1 : end].strip():
            return Opening(start, mark, slot, head)
        rest = self._plain[end + 1 : self._message.next("stop", end + 1)].strip()
        is_seen = any((one.start, one.end) == (start + 1, end) for one in self._words)
        is_used = any(end < one.start <= end + len(rest) for one in self._slots)
        if not rest or kind_of(rest, 0) or (is_seen and is_used and not is_addressed(rest)):
            return Opening(start + 1, mark, slot, head, end)
        return Opening(start, mark, slot, head)

    def _is_early(self, start: int) -> bool:
        """Whether the request goes on to a colon, as in 正文我念一下：."""
        colon = self._message.next("colon", start)
        is_near = colon < self._message.next("stop", start) and colon - start < _NEAR
        is_seen = any(one.start == self._past_space(colon) for one in self._words)
        return is_near and is_seen and not pattern("greeting").match(self._plain, start)

    def _is_something_else(self, start: int, mark: str) -> bool:
        """A few words after a colon may be a file to send, or an instruction such as 婉拒."""
        end = self._message.next("sentence_end", start)
        sentence, owner = self._plain[start : end + 1], owner_of(self.seen, start)
        if owner and mark == "line" and owner.start == start and owner.confidence >= _SURE:
            return bool(owner.slots) and not is_addressed(sentence)
        if not (owner and is_short(self._plain[start:])):
            return False
        people = vocabulary().of_kind("person", "time")
        slots = [one for one in owner.slots if one.start >= start and one.name not in people]
        if any(map(is_words, slots)) or (is_addressed(sentence) and owner.skill != acts.AMEND):
            return False
        covered = sum(one.end - one.start for one in slots if one.confidence >= _LIKELY)
        return 2 * covered >= end - start

    def _is_an_order(self, head: Clause, start: int, mark: str) -> bool:
        """In 老周发邮件说周五交货，回他收到, the first words are 老周's own."""
        traits = vocabulary().traits(head.skill)
        may_edit = head.skill == acts.AMEND and self._message.context != "idle"
        if not (traits.medium or traits.finishes or may_edit):
            return False
        phrase = self._message.next("stop", start)
        is_edit = may_edit and mark != "saying"
        if is_edit or any(start <= one.start <= phrase for one in self._words):
            return True
        stops = pattern("stop").finditer(self._plain, head.start, start)
        phrases = [self._past_space(at) for at in (head.start, *(one.end() for one in stops))]
        orders = any(pattern("ordering").match(self._plain, at, start) for at in phrases)
        return orders and head.confidence >= _LIKELY

    def _names_someone(self, start: int) -> bool:
        """Whether the recipient is still to come, as in 发条短信：告诉老周我到了."""
        phrase = self._message.next("stop", start)
        named = any(
            one.name in ("to", "address") and start <= one.start < phrase for one in self._slots
        )
        return named and not pattern("greeting").match(self._plain, start)


def _words_at(clause: Clause, at: int) -> Slot | None:
    return next((one for one in clause.slots if is_words(one) and one.start <= at < one.end), None)
