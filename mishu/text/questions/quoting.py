"""Cut an answer to the sentences that it needs."""

import re

from mishu.text.folding import fold
from mishu.text.questions.choosing import Answer
from mishu.text.questions.matching import BEFORE, Match, changes, holds, is_courtesy
from mishu.text.questions.question import Question
from mishu.text.questions.records import Record
from mishu.text.questions.vocabulary import cue, kinds

_MOST_LINES = 8
_MOST_EQUALS = 3
_WHOLE = 320  # characters: a text this short is quoted whole, if all of it is the subject
_SHORT_MAIL, _SHORT_ENGLISH_MAIL = 120, 200  # characters: a cut could only mislead
_TOLD_APART = ("money", "percent", "length", "clock")  # kinds whose values are plain to see
_CLAUSE = re.compile(r"(?<=[，；;])|(?<=, )")


def quote(question: Question, answer: Answer) -> str:
    best, record = answer.match, answer.match.record
    if whole := _short_mail(record):
        return whole
    chosen = {one.at for one in _equals(question, answer)}
    for kind in question.kinds:
        if kind.name not in best.kinds:
            more = [one for one in answer.beside if kind.name in one.kinds]
            chosen.update(one.at for one in sorted(more, key=lambda one: -one.score)[:1])
    chosen |= _setting(question, best)
    is_title = best.at == 0 and not record.author and cue("bare_line").fullmatch(best.line)
    if is_title and not question.kinds and len(record.text) <= _WHOLE:
        chosen.update(range(len(record.folded)))
    chosen |= {below for at in chosen for below in _what_follows(question, record, at)}
    shown = sorted(chosen)[: _MOST_LINES + 1]
    if shown == [best.at]:
        return _without_rivals(question, record.lines.texts[best.at])
    return _joined(record, shown)


def _short_mail(record: Record) -> str:
    is_a_letter = record.author and not record.is_attached
    if not is_a_letter or len(record.text) > 2 * _SHORT_ENGLISH_MAIL:
        return ""
    text = _joined(record, [at for at in range(len(record.folded)) if not is_courtesy(record, at)])
    return text if len(text) <= (_SHORT_ENGLISH_MAIL if text.isascii() else _SHORT_MAIL) else ""


def rows_left_out(answer: Answer) -> int:
    """How many rows fit as well as those that are quoted."""
    best = answer.match
    return len(_tied(answer)[_MOST_LINES:]) if best.record.lines.is_row(best.at) else 0


def _tied(answer: Answer) -> list[Match]:
    return [one for one in answer.beside if abs(one.score - answer.match.score) < 0.02]


def _equals(question: Question, answer: Answer) -> list[Match]:
    """Lines that the question's words cannot tell apart."""
    best, record = answer.match, answer.match.record
    is_general = not (question.kinds or any(map(best.has, question.matter)))
    is_subject = record.author or not any(map(best.has, question.having("name")))
    if is_general and is_subject and record.columns(best.at) is None and len(record.text) <= _WHOLE:
        return list(answer.beside)
    changing = [one for one in answer.beside if changes(one.line) and one.score > best.score - 0.2]
    most = _MOST_LINES if record.lines.is_row(best.at) else _MOST_EQUALS
    return [best, *_tied(answer)[:most], *([] if record.lines.is_row(best.at) else changing[:2])]


def _setting(question: Question, best: Match) -> set[int]:
    """The lines without which the answer does not say what it is about."""
    record, at = best.record, best.at
    if (head := record.columns(at)) is not None:
        return {head}
    needed = {at - 1} if BEFORE in best.places.values() else set()
    lead = record.lead_in(at)
    title = fold(record.title)
    unsaid = (one for one in question.matter if not (best.has(one) or one.found_in(title)))
    if lead is not None and any(term.found_in(record.folded[lead]) for term in unsaid):
        needed.add(lead)
    return needed


def _what_follows(question: Question, record: Record, at: int) -> list[int]:
    """A list under its heading, the rest of a broken sentence, and an exception."""
    lines, below = record.folded, range(at + 1, min(at + _MOST_LINES, len(record.folded)))
    if not below or record.lines.is_row(at):
        return []
    line, found = lines[at], list[int]()
    if record.is_heading(at) and not (question.kinds and at == 0):
        for one in below:
            is_listed = cue("list_item").match(lines[at + 1])
            starts = record.lines.heads[one] == one
            has_ended = (
                not cue("list_item").match(lines[one]) if is_listed else record.is_heading(one)
            )
            if found and starts and has_ended:
                break
            found.append(one)
        return found
    if not question.kinds and line.endswith(";") and record.is_labelled(at):
        same = (one for one in below if record.lines.heads[one] == record.lines.heads[at])
        return [one for one in same if not record.is_labelled(one)]
    is_broken = len(line) > 35 and line[-1].isalnum() and lines[at + 1][0].islower()
    is_broken = is_broken and record.lines.texts[at + 1][0].islower()
    is_same = record.lines.heads[at + 1] == record.lines.heads[at]
    goes_on = is_same and not question.kinds and cue("going_on").match(lines[at + 1])
    return [at + 1] if is_broken or goes_on or cue("objecting").match(lines[at + 1]) else []


def _joined(record: Record, shown: list[int]) -> str:
    texts, heads, text = record.lines.texts, record.lines.heads, ""
    for before, at in zip([None, *shown], shown, strict=False):
        runs_on = before == at - 1 and heads[at] == heads[at - 1] and not record.lines.is_row(at)
        gap = (" " if text[-1:].isascii() else "") if runs_on else "\n"
        text += gap + texts[at]
    return text.strip()


def _without_rivals(question: Question, sentence: str) -> str:
    """Of "London is 180, elsewhere 120", only the part that was asked about."""
    clauses, folded = _CLAUSE.split(sentence), fold(sentence)
    if changes(folded) or cue("objecting").search(folded) or cue("condition").search(folded):
        return sentence
    parts = Record("", "", "", "\n".join(clauses))
    wanted = [kind for kind in question.kinds if kind.name in _TOLD_APART]
    if len(parts.folded) != len(clauses) or question.kinds[1:]:
        return sentence
    kind = wanted[0] if wanted else next(one for one in kinds() if one.name == "money")
    valued = [at for at in range(len(clauses)) if holds(parts, at, kind)]
    # What a follow-up itself says counts for more than what it has taken over.
    weights = [(term, 3 if term.said in question.text else 1) for term in question.terms]
    words = [sum(weight * term.found_in(one) for term, weight in weights) for one in parts.folded]
    most = max(words)
    if question.wants("address", "place", "person", "reason", "date") or not most:
        return sentence
    if not all(at in valued for at, count in enumerate(words) if count == most):
        return sentence
    kept = [None if at in valued and words[at] < most else one for at, one in enumerate(clauses)]
    return re.sub("…+", "…", "".join(one or "…" for one in kept))
