"""Read a question, knowing the user's people and their firms, and cite its answer."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from mishu.profiles.directory import Person
from mishu.skills.skill import Context
from mishu.text.folding import HAN, fold, is_han, runs
from mishu.text.lexicon import key
from mishu.text.questions.choosing import Answer, reply_line
from mishu.text.questions.question import Question, read_question, says
from mishu.text.questions.quoting import quote, rows_left_out
from mishu.text.questions.terms import Term, is_everyday, synonyms_of

_UNIT = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_LONGEST_NAME = 4  # characters or words
_MOST_BEARERS = 20
_MOST_QUOTED, _MOST_AFTER = 800, 200  # characters


def question_of(context: Context, text: str) -> Question:
    """Blocks."""
    question = read_question(text, context.lexicon, context.now, partial(_people, context))
    question = question.but(
        terms=tuple(one for term in question.terms for one in _firms(context, term))
    )
    words = question.having("name", "thing", "deed")
    if len(words) != 1 or question.speaker or question.kinds or not says("wanting", text):
        return question
    [subject] = words
    match = context.who(subject.said)  # what did finance want
    if match.meant == "near":
        return question
    terms = (_person(context, subject.said, match.people), *question.having("time"))
    return question.but(terms=terms, speaker="named")


def cited(context: Context, question: Question, answer: Answer) -> tuple[str, list[str]]:
    """The passage, and the lines that quote it with its source and what came after it."""
    say, record, passage = context.say, answer.match.record, quote(question, answer)
    lines = [say("skills.nearest_passage", word=one.said) for one in answer.match.missing]
    lines += filter(None, [record.label, say.quote(passage, _MOST_QUOTED), record.warning])
    lines += [say("skills.rows_unquoted")] if rows_left_out(answer) else []
    after = answer.later or (answer.reply and (answer.reply, reply_line(answer.reply)))
    if after:
        reply, at = after
        lead = say(
            "skills.changed_in" if answer.later else "skills.accepted_in", source=reply.label
        )
        lines += [lead, say.quote(reply.lines.texts[at], _MOST_AFTER)]
        passage += f" {reply.lines.texts[at]}" if answer.later else ""
    return passage, lines


def _people(context: Context, text: str) -> Iterator[tuple[int, Term]]:
    units, at = list(_UNIT.finditer(fold(text))), 0
    while at < len(units):
        start, step = units[at].start(), 1
        for size in range(min(_LONGEST_NAME, len(units) - at), 0, -1):
            said = text[start : units[at + size - 1].end()]
            if people := _bearers(context, said, is_first=at == 0):
                yield start, _person(context, said, people)
                step = size
                break
        at += step


def _bearers(context: Context, said: str, *, is_first: bool) -> Sequence[Person]:
    flat, lexicon = "".join(runs(said)), context.lexicon
    if len(flat) < 2 or not all(one.isalnum() or one in " ." for one in said):
        return ()
    is_alias = any(m.kind == "alias" and key(m.text) == key(said) for m in context.memories)
    is_titled = is_han(flat) and (
        flat[1:] in lexicon.words("titles")
        or (len(flat) == 2 and flat[0] in lexicon.words("familiar"))
    )
    if not (is_alias or is_titled or context.directory.books.knows(flat)):
        return ()
    # Will and Mark are words too, and so are the names of many robots.
    match, is_capital = context.who(said), said[0].isupper() and not is_first
    people = [] if match.meant == "near" or match.by_role else match.people[:_MOST_BEARERS]
    if is_everyday(said, lexicon) and not (is_alias or is_capital):
        return [one for one in people if fold(said) in map(fold, one.aliases)]
    return people


def _person(context: Context, said: str, people: Sequence[Person]) -> Term:
    names = [name for one in people for name in (one.name, *one.aliases)]
    names += synonyms_of(said, context.lexicon)
    for one in people:
        first = one.name.partition(" ")[0]
        titled = [one.name[0] + title for title in context.lexicon.words("titles") if is_han(title)]
        names += [first] if first != one.name else titled if is_han(one.name) else []
    addresses = frozenset(email.lower() for one in people for email in one.emails)
    return Term(said, "name", tuple(dict.fromkeys(names)), addresses=addresses, is_known=True)


def _firms(context: Context, term: Term) -> list[Term]:
    """The segmenter takes many a firm's name for a word, or runs it into the next character."""
    said = term.said
    if term.is_known or term.role in ("light", "time"):
        return [term]
    if _is_a_firm(context, said):
        return [Term(said, "name")]
    if is_han(said) and len(said) > 2 and _is_a_firm(context, said[:2]):
        return [Term(said[:2], "name"), Term(said[2:], "thing" if said[3:] else "light")]
    return [term]


def _is_a_firm(context: Context, said: str) -> bool:
    people = context.who(said).people[:_MOST_BEARERS] if said[1:] else []
    return any(fold(one.organization).startswith(fold(said)) for one in people)
