"""The skill that answers a question from mail, drive, calendar, company documents or memory."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic.json_schema import SkipJsonSchema

from mishu.agents.answers import telling
from mishu.agents.answers.looking import Search
from mishu.agents.answers.offering import with_passages
from mishu.agents.answers.subject import Reading, readings, subject_in_view, widest
from mishu.skills.findings import Place
from mishu.skills.outcomes import Done, Item, Missing, Outcome
from mishu.skills.questions import question_of
from mishu.skills.skill import Agent, Args, Context, Skill
from mishu.skills.sources import Said, Whole
from mishu.text.questions.choosing import Answer, choose
from mishu.text.questions.question import Question, says, without_asides
from mishu.text.questions.quoting import rows_left_out
from mishu.text.questions.records import Record


class Find(Args, frozen=True):
    question: Annotated[str, Said("question")] = ""
    words: Annotated[str, Whole()] = ""  # any that the parser left outside the question
    #: It may be no such question, so it is not asked what is meant.
    in_doubt: SkipJsonSchema[bool] = False


@dataclass(frozen=True)
class Answering:
    places: Callable[[Context], Mapping[str, Place]]  # those that are not switched off, by name
    ask_file: Callable[[Context, Item, str], Awaitable[Outcome]]

    async def find(self, context: Context, args: Find) -> Outcome:
        question, *others = await asyncio.to_thread(_questions, context, args)
        subject = await asyncio.to_thread(subject_in_view, context)
        tried = [one for asked in (question, *others) for one in readings(asked, subject)]
        tried = list(filter(_can_be_answered, tried))
        if not tried or (args.in_doubt and not _is_specific(question, tried)):
            asking = Missing(text=context.say("answers.which"), topic="words", argument="question")
            return Done(found=False) if args.in_doubt else asking
        places = self.places(context).items()
        search = Search(context, {name: one for name, one in places if await one.is_there(context)})
        wide = widest(question, tried)
        await search.find(wide)
        offered = partial(with_passages, context, wide, search)
        given = {subject.matter}
        if subject.items and any(one.in_view for one in tried):
            given |= {one.matter for one in (await search.beside(wide, subject.items)).records}
        if _asks_what_they_wrote(last := tried[-1].question):
            if mails := _written_by(last, search.findings.records):
                return telling.what_they_wrote(context, last, mails, search)
        elif found := await self._answer(context, tried, search, given):
            told = telling.answered(context, *found, search)
            tallied = await self._from_rows(context, *found, told)
            return tallied or await asyncio.to_thread(offered, told)
        nothing = telling.nothing(context, tried[-1].question, search)
        return await asyncio.to_thread(offered, nothing)

    async def _from_rows(
        self, context: Context, question: Question, answer: Answer, told: Done
    ) -> Done | None:
        """A total, a count or a ranking takes all of a sheet, and not the rows that are quoted."""
        match, files = answer.match, [one for one in told.opened if one.kind == "file"]
        if not (files and match.record.columns(match.at) is not None and answer.is_whole):
            return None
        if not (says("tallying", question.text) or rows_left_out(answer)):
            return None
        read = await self.ask_file(context, files[0], question.text)
        if not (isinstance(read, Done) and read.found and read.items and not read.trouble):
            return None
        subject = told.items[0].model_copy(update={"label": read.items[0].label})
        return read.model_copy(update={"items": [subject], "opened": files})

    async def _answer(
        self, context: Context, tried: Sequence[Reading], search: Search, given: set[str]
    ) -> tuple[Question, Answer] | None:
        def best(tried: Sequence[Reading]) -> tuple[Reading, Answer] | None:
            return _best(context, tried, search.findings.records, given)

        found = await asyncio.to_thread(best, tried)
        if found and found[1].match.record.thread:  # a later mail in it need have none of the words
            reading, record = found[0], found[1].match.record
            known = await search.beside(reading.question, search.findings.items[record.key][:1])
            given |= {one.matter for one in known.records if reading.in_view}
            found = await asyncio.to_thread(best, [reading]) or found
        return (found[0].question, found[1]) if found else None


def _questions(context: Context, args: Find) -> list[Question]:
    """Words outside the marked question may be a part of it, or only say why it is asked."""
    text = "，".join(filter(str.strip, [args.words, args.question]))
    whole, asked = question_of(context, text), without_asides(args.question or text)
    if asked == text:
        return [whole]
    marked = question_of(context, asked)
    if asked != (args.question or text) and len(marked.needs) < 2 and not marked.having("name"):
        # So bare a question has its subject in the other clause.
        marked = question_of(context, args.question or text)
    if not marked.needs or len(marked.needs) == len(whole.needs):
        return [marked if marked.needs else whole]
    names = [] if marked.having("name") else whole.having("name")
    names = [one for one in names if not one.addresses] or names  # or else they only want to know
    return [whole, marked.but(terms=(*names, *marked.terms))]


def _best(
    context: Context, tried: Sequence[Reading], records: Sequence[Record], given: set[str]
) -> tuple[Reading, Answer] | None:
    """The first reading that has a whole answer, or else a near one for the last."""
    for reading in tried:
        among = [one for one in records if one.matter in given] if reading.in_view else records
        answer = choose(reading.question, among, context.now, given if reading.in_view else ())
        if answer and (answer.is_whole or reading is tried[-1]):
            return reading, answer
    return None


def _can_be_answered(reading: Reading) -> bool:
    question = reading.question
    return bool(question.having("name", "thing", "deed") or (reading.in_view and question.kinds))


def _is_specific(question: Question, tried: Sequence[Reading]) -> bool:
    """One common word would be found somewhere, whatever was asked."""
    leans = (question.is_elliptical or question.points_back) and tried[0].question is not question
    words = question.having("name", "thing", "deed")
    is_typed = bool(question.kinds) or says("code", question.text)
    return bool(leans or question.speaker or len(words) + is_typed > 1)


def _asks_what_they_wrote(question: Question) -> bool:
    others = [term for term in question.having("name", "thing", "deed") if not term.addresses]
    return question.speaker == "named" and not (others or question.kinds)


def _written_by(question: Question, records: Sequence[Record]) -> list[Record]:
    """Their mails of the time that was named, or else their last. The newest first."""
    windows = [term.windows[0] for term in question.having("time")]
    dated = [
        (one.at, one)
        for one in records
        if one.at and one.author in question.people and not one.is_attached
        if all(one.at in window for window in windows)
    ]
    mails = [one for _, one in sorted(dated, key=lambda pair: pair[0], reverse=True)]
    return mails if windows else mails[:1]


def answers_agent(answering: Answering) -> Agent:
    about = (
        "Answer a question that names no source, by quoting mail, files, the calendar, "
        "company documents or memory."
    )
    # As `transfers`, it outlasts each of its places, and can say which one was too slow.
    skill = Skill("answers.find", about, Find, "read", answering.find, transfers=True)
    return Agent(
        "answers", "Finds the answer to a question, wherever it is.", [skill], ("answers.",)
    )
