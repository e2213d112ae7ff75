"""The skill that reads a file, or answers from it."""

import asyncio
from dataclasses import dataclass, field
from typing import Annotated

from pydantic.json_schema import SkipJsonSchema

from mishu.agents.drive.connector import Drives
from mishu.documents import Extract, Reader, Unreadable, can_read, is_recording
from mishu.skills import paging
from mishu.skills.gaps import left_unread
from mishu.skills.outcomes import Ambiguous, Call, Done, Item, Outcome
from mishu.skills.rows import answer_from_rows, paged
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, Said
from mishu.skills.wording import shorten
from mishu.text.folding import fold
from mishu.text.passages import find_passage, summarise
from mishu.text.tables import Asked

_MOST_OPENED = 3
_ROOM = 1200  # characters of the files' own words in one reply


class Ask(Args, frozen=True):
    files: Annotated[list[Item], Items("file", "read")]
    question: Annotated[str, Said("question")] = ""
    column: Annotated[str, Said("column")] = ""
    rows: Annotated[str, Said("rows")] = ""
    heading: SkipJsonSchema[str] = ""  # of the column, once that has been asked
    instead: SkipJsonSchema[str] = ""  # which rows, if some words for them were not understood
    start: SkipJsonSchema[int] = 0  # how many of the rows that fit have been shown
    page: SkipJsonSchema[int] = 0  # which page of the whole text to show, when "more" is said


@dataclass
class _Answer:
    lines: list[str] = field(default_factory=list)
    value: str = ""  # for a later step to use; empty if there is nothing that it could
    next_page: int = 0
    next_row: int = 0


class Reading:
    def __init__(self, drives: Drives, reader: Reader) -> None:
        self._drives, self._reader = drives, reader

    async def ask(self, context: Context, args: Ask) -> Outcome:
        say, files = context.say, args.files[:_MOST_OPENED]
        lines, answers, texts, rest = [], [], [], None
        for item in files:
            try:
                read = await self.extract(context, item, context.limits.agent_seconds / len(files))
            except Unreadable as error:
                lines.append(say(f"skills.file_{error.reason}", name=item.label))
                continue
            unread = left_unread(say, item.label, read.gaps)
            answer = await asyncio.to_thread(
                _answer, context, item, read, args, _ROOM // len(files)
            )
            if isinstance(answer, Ambiguous):
                return answer
            lines += [*answer.lines, unread]
            texts.append((item.label, read.text))
            if answer.value:
                answers.append(Item(kind="text", key=item.key, label=shorten(answer.value, _ROOM)))
            if answer.next_page and len(files) == 1:
                rest = Call(skill="drive.ask", args={"files": files, "page": answer.next_page})
                lines.append(say("drive.read_on" if args.page else "drive.read_it_all"))
            if answer.next_row and len(files) == 1:
                more = args.model_copy(update={"start": answer.next_row})
                rest = Call(skill="drive.ask", args=more.model_dump(mode="json"))
        if unopened := args.files[_MOST_OPENED:]:
            names = say.listed((one.label for one in unopened), 3)
            lines.append(say("drive.not_opened", names=names))
        return Done(
            text="\n".join(filter(None, lines)),
            items=answers,
            mentions=files,
            texts=texts,
            rest=rest,
            found=bool(answers) or not texts,
            trouble=not texts,
        )

    async def extract(self, context: Context, item: Item, patience: float | None = None) -> Extract:
        """Raises Unreadable."""
        self._check(item.name)
        return await self.read(context, item.name, await context.fetch(context, item), patience)

    async def read(
        self, context: Context, name: str, content: bytes, patience: float | None
    ) -> Extract:
        """Raises Unreadable."""
        self._check(name)
        return await self._reader.extract(name, content, context.user.id, patience)

    def _check(self, name: str) -> None:
        if is_recording(name) and not self._reader.hears_recordings:
            raise Unreadable("no_voice")
        if not (can_read(name) or is_recording(name)):
            raise Unreadable("unsupported")

    async def content(self, context: Context, item: Item) -> bytes:
        return await self._drives.of(context.user).read(item.key, context.limits.attachment_bytes)


def _answer(
    context: Context, item: Item, read: Extract, args: Ask, room: int
) -> _Answer | Ambiguous:
    say, name, text = context.say, item.label, read.text
    if not text:
        return _Answer([] if read.gaps else [say("drive.no_text", name=name)])
    if args.page:
        pages = paging.pages(list(paging.quoted_lines(text)))
        number = min(args.page, len(pages))
        lead = say("drive.file_page", name=name, number=number, count=len(pages))
        page = pages[number - 1]
        words = " ".join(line.removeprefix("> ") for line in page)
        return _Answer([lead, *page], words, number + 1 if pages[number:] else 0)
    if from_rows := _from_rows(context, item, read, args, room):
        return from_rows
    question = " ".join(filter(None, [args.rows, args.column, args.question]))
    if question and (answer := _from_passage(context, item, read, question, room)):
        return answer
    if _size(text) <= room:
        return _Answer([say("drive.says", name=name), say.quote(text, room)], text)
    unanswered = "drive.not_in_part" if read.gaps else "drive.not_there"
    lead = say(unanswered if args.question else "drive.extracts", name=name)
    gist = summarise(text, context.lexicon, room)
    return _Answer([lead, say.quote(gist, room)], gist, next_page=1)


def _from_rows(
    context: Context, item: Item, read: Extract, args: Ask, room: int
) -> _Answer | Ambiguous | None:
    """A count or a total of a file that was read in part would be wrong."""
    if read.gaps or not (args.question or args.column or args.rows):
        return None
    asked = Asked(args.question, args.heading or args.column, args.rows, instead=args.instead)
    answers = answer_from_rows(context, item.label, read.text, asked)
    is_alone = len(args.files) == 1
    if isinstance(answers, Ambiguous):
        return answers if is_alone else None
    if not answers:
        return None
    lines, next_row = paged(context.say, answers, room, args.start, can_go_on=is_alone)
    return _Answer(lines, "\n".join(one.value for one in answers), next_row=next_row)


def _from_passage(
    context: Context, item: Item, read: Extract, question: str, room: int
) -> _Answer | None:
    say = context.say
    passage = find_passage(question, read.text, context.lexicon)
    if own := [one for one in passage.missing if fold(one) in fold(item.label)]:
        for one in own:  # it names the file, and not something in it
            question = question.replace(one, " ")
        passage = find_passage(question, read.text, context.lexicon)
    lines = []
    if passage.score:
        lines += [say("drive.says", name=item.label), say.quote(passage.text, room)]
    if passage.score and len(passage.text) > room:
        lines.append(say("drive.passage_cut"))
    elif passage.more:
        lines.append(say("drive.more_places", count=passage.more))
    if passage.missing:
        what = say.listed((shorten(one, 40) for one in passage.missing), 3)
        phrase = "drive.nowhere_in_part" if read.gaps else "drive.nowhere"
        lines.append(say(phrase, name=item.label, what=what))
    return _Answer(lines, passage.value) if lines else None


def _size(text: str) -> int:
    """With the mark that quoting puts before each line."""
    return len(text) + 2 * text.count("\n")
