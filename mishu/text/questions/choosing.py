"""Among the sentences that answer a question, take the latest word."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from mishu.text.folding import fold
from mishu.text.questions.matching import (
    BEFORE,
    OWN,
    TITLE,
    Match,
    changes,
    holds,
    is_courtesy,
    matches,
)
from mishu.text.questions.question import Question, says
from mishu.text.questions.records import Record
from mishu.text.questions.versions import as_asked
from mishu.text.questions.vocabulary import cue

_ENOUGH = 0.45
_AS_GOOD = 0.13  # a later text wins though its score is this much lower
_OVERRULES = 0.32  # and by this much, if it is in the same thread or speaks of a change
_AGREED = 0.12
_FIGURE = re.compile(r"\d+(?:[.,:]\d+)*")
_CODE = re.compile(r"(?<![a-z\d])[a-z]{1,4}-?\d{3,}(?:-\d+)*")
_ALWAYS = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Answer:
    match: Match
    beside: Sequence[Match]  # all in its record that answer
    reply: Record | None = None  # the one that accepts or answers it
    later: tuple[Record, int] | None = None  # a line that may change it
    others: Sequence[Record] = ()  # on other matters, and they fit as well

    @property
    def is_whole(self) -> bool:
        return not self.match.missing


def choose(
    question: Question, records: Sequence[Record], now: datetime, given: Collection[str] = ()
) -> Answer | None:
    """The records whose matter is `given` are known to be the subject. Blocks."""
    found = [
        match
        for record in as_asked(question.text, records)
        for match in matches(
            question, record, now, given=record.matter in given, earlier=_earlier(record, records)
        )
        if _is_by_the_speaker(question, match) and _is_enough(question, match)
    ]
    found = [one for one in found if not one.missing] or found
    if question.unit:
        found = _preferring(found, re.compile(question.unit), _AS_GOOD)
    elif says("listing", question.text) and not question.kinds:
        found = _preferring(found, cue("enumerating"), _OVERRULES)
    if not found:
        return None
    agreed = {record: _agreement(record, records) for record in {one.record for one in found}}
    if question.order != "first":
        bonus = _AGREED if question.order else _AGREED / 3
        found = [replace(one, score=one.score + bonus * bool(agreed[one.record])) for one in found]
    best = _latest(question, found, agreed)
    is_history = question.order == "first" or question.speaker
    if not is_history and (update := _update_of(question, best, records)):
        return Answer(update, [update])
    return Answer(
        best,
        [one for one in found if one.record is best.record],
        None if is_history else agreed[best.record] or _reply_to(question, best, records),
        None if is_history else _later(question, best, records),
        _others(question, best, found),
    )


def _preferring(found: list[Match], shape: re.Pattern[str], margin: float) -> list[Match]:
    """Those that have the shape of what is asked for, unless they fit much worse."""
    top = max((one.score for one in found), default=0)
    fitting = [one for one in found if shape.search(one.line) and one.score > top - margin]
    return fitting or found


def _is_by_the_speaker(question: Question, match: Match) -> bool:
    """Minutes report what someone said, and so may a colleague's mail."""
    record = match.record
    if question.speaker == "me":
        return record.is_mine or not record.author
    named = (term for term in question.terms if term.addresses)
    return not question.speaker or record.author in question.people or any(map(match.has, named))


def _is_enough(question: Question, match: Match) -> bool:
    """One word may be missing, unless it is a name, a time, or the very thing asked about."""
    if match.record.is_bulk and (match.missing or not question.having("name")):
        return False
    if not match.missing:
        return match.score >= _ENOUGH or bool(match.record.warning)
    lacking, *more = match.missing
    if more or lacking.role in ("name", "time") or (question.kinds and not match.kinds):
        return False
    near = [term for term in question.needs if match.has(term, BEFORE)]
    if lacking.role == "deed":
        return len(near) >= 1 + (lacking.is_known or not question.kinds)
    # A word before the thing tells it from others of its kind, unless a name does that.
    is_named = any(term.role == "name" for term in near)
    is_head = lacking is question.having("thing")[-1]
    is_told = not is_head or any(map(match.has, question.having("deed")))
    return bool(question.kinds) and is_named and is_told and not lacking.is_known and len(near) > 1


def _when(match: Match) -> datetime:
    return match.record.at or _ALWAYS


def _latest(question: Question, found: list[Match], agreed: dict[Record, Record | None]) -> Match:
    top = max(found, key=lambda one: one.score)
    best_of: dict[Record, Match] = {}
    for one in sorted(found, key=lambda one: -one.score):
        best_of.setdefault(one.record, one)
    if question.order == "first":
        close = [one for one in best_of.values() if one.score >= top.score - _OVERRULES]
        same = [one for one in close if one.record.thread] if top.record.thread else close
        return min(same, key=lambda one: (_when(one), -one.score))
    close = [one for one in best_of.values() if one.score >= top.score - _AS_GOOD]
    close = [one for one in close if one is top or _says_as_much(question, one, top)]
    if question.order == "final":
        fitting = (one for one in best_of.values() if one.score >= top.score - 0.2)
        close = [one for one in fitting if agreed[one.record]] or close
    best = max(close, key=lambda one: (_when(one), one.score))
    for one in sorted(found, key=lambda one: (_when(one), one.score)):
        if _overrules(question, one, best, is_settled=bool(agreed[best.record])):
            best = best_of[one.record] if _is_as_good(best_of[one.record], one) else one
    return best


def _is_as_good(first: Match, second: Match) -> bool:
    return changes(first.line) >= changes(second.line)


def _says_as_much(question: Question, later: Match, earlier: Match) -> bool:
    """To mention a matter again is not to say something new of it."""
    if later.enquires and not earlier.enquires and not question.speaker:
        return False
    if later.record.matter == earlier.record.matter and later.record is not earlier.record:
        is_reply = cue("enquiring").search(earlier.line) and later.kinds - {"person", "reason"}
        is_of_it = any(map(later.has, question.matter)) or (
            later.kinds and cue("settled").search(later.line)
        )
        is_last = question.order == "final" and is_of_it
        if is_reply or (is_last and _FIGURE.search(later.line) and not later.enquires):
            return True
        if not question.kinds and says("overview", question.text):
            return True
    if not later.changes and any(earlier.has(one) > later.has(one) for one in question.matter):
        return False
    if not later.changes and later.record.matter != earlier.record.matter:
        own = [one for one in question.having("thing") if one.found_in(earlier.line) == 1]
        if any(one.found_in(f"{fold(later.record.title)} {later.line}") < 1 for one in own):
            return False  # another word for it may be another thing
    has_figure = bool(_FIGURE.search(later.line) or cue("numeral").search(later.line))
    return bool(question.kinds) or has_figure or later.changes or not _FIGURE.search(earlier.line)


def _overrules(question: Question, later: Match, best: Match, *, is_settled: bool) -> bool:
    record = later.record
    is_later = record.at and (not best.record.at or record.at > best.record.at)
    if not is_later or record.warning or later.score < best.score - _OVERRULES:
        return False
    title = fold(best.record.title)
    telling = [one for one in question.matter if best.has(one) and not one.found_in(title)]
    has = any if question.order == "final" and record.matter == best.record.matter else all
    is_of_it = not telling or has(later.has(one, BEFORE) for one in telling)
    if not (is_of_it and _says_as_much(question, later, best)):
        return False
    if best.kinds and not later.kinds:
        return False
    in_thread = record.thread and record.thread == best.record.thread
    if later.changes and not later.enquires:
        is_close = in_thread or later.score >= best.score - 0.22
        return is_close and min(later.places.values(), default=OWN) >= BEFORE
    return bool(in_thread) and not is_settled and later.score >= best.score - 0.22


def _replies(record: Record, records: Sequence[Record]) -> list[Record]:
    """The later mails of its thread, in order."""
    if not (record.thread and record.at):
        return []
    mails = (one for one in records if one.thread == record.thread and not one.is_attached)
    later = (one for one in mails if one.at and one.at > record.at and not one.warning)
    return sorted(later, key=lambda one: one.at or _ALWAYS)


def _earlier(record: Record, records: Sequence[Record]) -> str:
    if not (record.thread and record.at) or record.is_attached:
        return ""
    mails = (one for one in records if one.thread == record.thread and not one.is_attached)
    return "\n".join(line for one in mails if one.at and one.at < record.at for line in one.folded)


def _reply_to(question: Question, best: Match, records: Sequence[Record]) -> Record | None:
    """What only asks or proposes is no answer without the reply that it got."""
    reply = next(iter(_replies(best.record, records)), None)
    is_open = best.enquires or (question.order == "final" and not question.kinds)
    return (
        reply if is_open and reply and reply.folded and reply.author != best.record.author else None
    )


def reply_line(record: Record) -> int:
    stated = (at for at in range(len(record.folded)) if not is_courtesy(record, at))
    return agreeing_line(record) or next(stated, 0)


def agreeing_line(record: Record) -> int | None:
    """Where a mail accepts what came before, with no terms of its own."""
    for at, line in enumerate(record.folded[:3]):
        if cue("agreeing").search(line) and not cue("enquiring").search(line):
            said = " ".join(record.folded[: at + 2])
            return None if cue("objecting").search(said) or _FIGURE.search(line) else at
    return None


def _agreement(record: Record, records: Sequence[Record]) -> Record | None:
    reply = next(iter(_replies(record, records)), None)
    accepts = reply and reply.author != record.author and agreeing_line(reply) is not None
    return reply if accepts else None


def _later(question: Question, best: Match, records: Sequence[Record]) -> tuple[Record, int] | None:
    """A later change in the thread that does not say what it is a change of."""
    title = fold(best.record.title)
    telling = [one for one in question.matter if best.has(one) and not one.found_in(title)]
    for record in reversed(_replies(best.record, records)):
        for at, line in enumerate(record.folded):
            is_of_it = any(term.found_in(line) for term in telling)
            has_value = any(kind.value and holds(record, at, kind) for kind in question.kinds)
            if cue("calling_off").search(line) or (changes(line) and (is_of_it or has_value)):
                return record, at
            if has_value and question.order == "final" and _is_another_offer(line, best.line):
                return None if _agreement(best.record, records) else (record, at)
    return None


def _is_another_offer(line: str, earlier: str) -> bool:
    """In haggling, a new figure comes without the words for what it is of."""
    if cue("enquiring").search(line) or cue("side_sum").search(line):
        return False
    known = cue("measured").findall(earlier)
    units, figures = {_FIGURE.sub("", one) for one in known}, set(_FIGURE.findall(earlier))
    return any(
        _FIGURE.sub("", one) in units and not figures.issuperset(_FIGURE.findall(one))
        for one in cue("measured").findall(line)
    )


def _update_of(question: Question, best: Match, records: Sequence[Record]) -> Match | None:
    """A notice of a change may share only a code with the answer, such as a flight number."""
    codes, since = set(_CODE.findall(best.line)), best.record.at
    later = [one for one in records if since and one.at and one.at > since and not one.warning]
    for record in sorted(later, key=lambda one: one.at or _ALWAYS, reverse=True) if codes else ():
        for at, line in enumerate(record.folded):
            if codes.intersection(_CODE.findall(line)) and changes(line):
                kinds = frozenset(kind.name for kind in question.kinds if holds(record, at, kind))
                if kinds:
                    return Match(record, at, {}, (), kinds, best.score)
    return None


def _others(question: Question, best: Match, found: Sequence[Match]) -> list[Record]:
    """Without a name, "when does the contract end" fits every contract."""
    if question.having("name", "time") or best.changes or not question.kinds:
        return []
    figures = set(_FIGURE.findall(best.line))
    rivals = {
        fold(one.record.title): one.record
        for one in sorted(found, key=_when)
        if one.score >= best.score - 0.05
        and one.record.matter != best.record.matter
        and min(one.places.values(), default=0) >= TITLE
        and not set(_FIGURE.findall(one.line)) <= figures
    }
    rivals.pop(fold(best.record.title), None)
    return list(rivals.values())[::-1]
