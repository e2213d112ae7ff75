"""What the last answer was about, and the ways to read a question in its light."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from mishu.skills.outcomes import Item
from mishu.skills.questions import question_of
from mishu.skills.skill import Context
from mishu.text.folding import fold
from mishu.text.questions.question import Question
from mishu.text.questions.terms import Term
from mishu.text.questions.vocabulary import kinds

_KEY = "subject"
_SOURCES = ("mail", "file", "event")
_MOST_IN_VIEW = 2


@dataclass(frozen=True)
class Reading:
    question: Question
    in_view: bool = False  # only of what the last answer came from


@dataclass(frozen=True)
class Subject:
    items: Sequence[Item] = ()
    asked: Question | None = None
    topic: Sequence[Term] = ()  # those of its words that a follow-up keeps
    matter: str = ""  # of the record that answered


def subject_item(question: Question, title: str, matter: str, answer: str) -> Item:
    """Later steps use its label as words. The state keeps words, and no text of a mail."""
    named = question.having("name")
    topic = named or [one for one in question.having("thing") if one.found_in(fold(title))]
    kept = {
        "words": [one.said for one in question.terms],
        "topic": [one.said for one in topic],
        "kinds": [kind.name for kind in question.kinds],
        "matter": matter,
    }
    return Item(kind="text", key=_KEY, label=answer, data={_KEY: kept})


def subject_in_view(context: Context) -> Subject:
    """Blocks."""
    last = next(iter(context.focus.recent), ())
    items = [one for one in last if one.kind in _SOURCES]
    items = items if len(items) <= _MOST_IN_VIEW else []
    kept = next((one.data[_KEY] for one in last if one.kind == "text" and _KEY in one.data), None)
    if not kept:
        titles = "，".join(one.name.rpartition(".")[0] or one.name for one in items[:1])
        return Subject(items, topic=question_of(context, titles).having("name")[:1])
    asked = question_of(context, "，".join(["", *kept["words"]]))
    asked = asked.but(kinds=tuple(one for one in kinds() if one.name in kept["kinds"]), speaker="")
    topic = [term for term in asked.terms if term.said in kept["topic"]]
    return Subject(items, asked, topic, kept["matter"])


def readings(question: Question, subject: Subject) -> list[Reading]:
    """In the order in which to try them."""
    asked, names = subject.asked, question.having("name")
    leans = question.is_elliptical or question.points_back
    if not (subject.items or asked) or (names and not leans):
        return [Reading(question)]
    question = question.but(focus=tuple(term.said for term in question.having("thing")[-1:]))
    together = _with(question, subject.topic)
    if not leans:
        return [Reading(together, in_view=True), Reading(together), Reading(question)]
    if asked and not (question.kinds or question.matter):
        # "And Contoso?" asks the same of another.
        roles = {term.role for term in question.needs}
        kept = [one for one in asked.terms if one.role not in roles]
        ways = [kept, *([_less_a_name(kept)] if names else [])]
        same = (_with(question, terms).but(kinds=asked.kinds) for terms in ways)
        return [*map(Reading, same), Reading(question, in_view=True)]
    found = [Reading(together, in_view=True), Reading(together)]
    if question.is_elliptical and not (asked or subject.topic or names):
        return found[:1]  # another file's deposit is not this one's
    if any(term.role == "name" for term in subject.topic) or not question.matter:
        return found
    if asked and not question.kinds:  # "and the glue?", after "when do the boxes come"
        found.append(Reading(_with(question, asked.having("deed")).but(kinds=asked.kinds)))
    return [*found, Reading(question)]


def _less_a_name(terms: Sequence[Term]) -> list[Term]:
    """Unknown words that open a question may be a name, which the segmenter did not see."""
    unknown = list(takewhile(lambda term: not (term.is_known or term.windows), terms[:-1]))
    return [one for one in terms if one not in unknown[:2]]


def _with(question: Question, terms: Sequence[Term]) -> Question:
    own = {fold(term.said) for term in question.terms}
    return question.but(terms=(*(t for t in terms if fold(t.said) not in own), *question.terms))


def widest(question: Question, found: Sequence[Reading]) -> Question:
    """With the words of every reading, to search by."""
    return _with(question, list({t.said: t for one in found for t in one.question.terms}.values()))
