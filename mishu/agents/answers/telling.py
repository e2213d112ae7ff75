"""Put an answer into words, with its source, or say where there was none."""

from collections.abc import Sequence

from mishu.agents.answers.looking import Search
from mishu.agents.answers.subject import subject_item
from mishu.skills.outcomes import Done
from mishu.skills.questions import cited
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.folding import fold
from mishu.text.passages import amends, summarise
from mishu.text.questions.choosing import Answer
from mishu.text.questions.question import Question
from mishu.text.questions.records import Record

_MOST_MAILS, _MOST_NAMED, _MOST_CHANGES = 3, 3, 2
_ROOM = 900  # characters of someone's mails


def answered(context: Context, question: Question, answer: Answer, search: Search) -> Done:
    say, record = context.say, answer.match.record
    passage, lines = cited(context, question, answer)
    for change in _changes(question, record, search)[:_MOST_CHANGES]:
        lines += [say("answers.changed", source=change.label), say.quote(change.text, _ROOM // 3)]
    if answer.others:
        sources = say.listed((one.label for one in answer.others), _MOST_NAMED)
        lines.append(say("answers.others", sources=sources))
    lines += caveats(context, search)
    lines += [] if answer.is_whole else [say("skills.is_it_that")]
    if answer.later and question.order == "final" and not record.is_attached:
        record = answer.later[0]  # "accept it" must answer the last offer
    done = _done(context, question, [record], passage, lines, search)
    return done.model_copy(update={"amount": 1 + len(answer.others), "asks": not answer.is_whole})


def _changes(question: Question, record: Record, search: Search) -> list[Record]:
    """Other passages of the same document that amend something on the question's subject."""
    others = (one for one in search.findings.records if one.key == record.key)
    return [
        one
        for one in others
        if one.text != record.text and amends(one.text)
        if any(term.found_in(fold(one.text)) for term in question.matter)
    ]


def what_they_wrote(
    context: Context, question: Question, mails: Sequence[Record], search: Search
) -> Done:
    say, shown, rest = context.say, mails[:_MOST_MAILS], mails[_MOST_MAILS:]
    room = _ROOM // len(shown)
    gists = [summarise(one.text, context.lexicon, room) for one in shown]
    lines = [
        line
        for one, gist in zip(shown, gists, strict=True)
        for line in (one.label, say.quote(gist, room + 50), one.warning)
    ]
    if rest:
        sources = say.listed((one.label for one in rest), _MOST_NAMED)
        lines.append(say("answers.more_mails", count=len(rest), sources=sources))
    return _done(context, question, shown, " ".join(gists), lines, search)


def _done(
    context: Context,
    question: Question,
    records: Sequence[Record],
    passage: str,
    lines: list[str],
    search: Search,
) -> Done:
    items = [search.findings.items.get(one.key, []) for one in records]
    first = records[0]
    return Done(
        text="\n".join(filter(None, lines)),
        items=[subject_item(question, first.title, first.matter, shorten(passage, 600))],
        opened=[some[0] for some in items if some],
        mentions=[item for some in items for item in some],
    )


def nothing(context: Context, question: Question, search: Search) -> Done:
    say = context.say
    places = say.listed(say(f"answers.{name}") for name in search.reached)
    lead = say("answers.nothing", places=places) if places else say("answers.nowhere")
    gaps = [*_not_reached(context, search), *search.findings.gaps]
    return Done(
        text="\n".join([lead, *gaps, *([say("skills.any_hint")] if places else [])]),
        # So that a follow-up is about this, and not about the last thing that was found.
        mentions=[subject_item(question, "", "", "")],
        found=False,
        asks=bool(places),
    )


def caveats(context: Context, search: Search) -> list[str]:
    """What any answer must admit that it has not seen."""
    partial = [gap for gap in search.findings.gaps if gap == context.say("skills.partial")]
    return [*_not_reached(context, search), *partial]


def _not_reached(context: Context, search: Search) -> list[str]:
    say = context.say
    return [
        say("answers.not_reached", place=say(f"answers.{name}"), why=why)
        for name, why in search.failures.items()
    ]
