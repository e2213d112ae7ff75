"""Add up some rows of a sheet, or a set of invoices."""

import asyncio
import re
from dataclasses import replace
from typing import Annotated

from pydantic.json_schema import SkipJsonSchema

from mishu.agents.drive import invoices
from mishu.agents.drive.invoices import Batch
from mishu.agents.drive.opening import Opening, Paper
from mishu.agents.drive.words import words
from mishu.documents import is_a_sheet
from mishu.skills import paging
from mishu.skills.outcomes import Ambiguous, Call, Done, Failed, Item, Missing, Outcome
from mishu.skills.row_answers import RowAnswer, written
from mishu.skills.rows import answer_from_rows, paged, question_about
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, Parts, Said, Whole
from mishu.skills.vocabulary import GATHERED, MOST_GATHERED
from mishu.skills.wording import Wording, shorten
from mishu.text.folding import fold
from mishu.text.lines import CELLS
from mishu.text.tables import Asked, Query, Table, read_question
from mishu.text.tables.layout import stated_totals
from mishu.text.tables.questions import LONGEST
from mishu.text.tables.tallies import Sum
from mishu.text.tables.words import mentions

_MOST_SHEETS = 8
_ROOM = 1400
_ASKED = "asked"  # in a sheet's data: the column and the rows that were last added up


class Total(Args, frozen=True):
    files: Annotated[list[Item], Parts("mail", beside=Items("file", "read"))] = []
    column: Annotated[str, Said("column")] = ""
    rows: Annotated[str, Said("rows")] = ""
    question: Annotated[str, Said("question")] = ""
    described: Annotated[str, Said("file", "detail")] = ""  # may have run into the rows
    when: Annotated[str, Said("time")] = ""
    words: Annotated[str, Whole()] = ""
    tested: Annotated[bool, Said("if", "amount")] = False
    heading: SkipJsonSchema[str] = ""  # of the column, once that has been asked
    instead: SkipJsonSchema[str] = ""  # which rows, if some words for them were not understood
    start: SkipJsonSchema[int] = 0  # how many rows or invoices have been shown


class Totals:
    def __init__(self, opening: Opening) -> None:
        self._opening = opening

    async def total(self, context: Context, args: Total) -> Outcome:
        say = context.say
        if not args.files:
            return Missing(text=say("drive.which"), topic="file", argument="files")
        if any(len(one) > LONGEST for one in (args.column, args.rows, args.question)):
            return Failed(text=say("drive.question_too_long", most=LONGEST), declined=True)
        if refusal := too_many(context, args.files):
            return refusal
        papers = await self._opening.papers(context, args.files)
        return await asyncio.to_thread(_total, context, args, papers)


def too_many(context: Context, items: list[Item]) -> Failed | None:
    text = context.say("drive.too_many_invoices", count=len(items), most=MOST_GATHERED)
    return Failed(text=text, declined=True) if items[MOST_GATHERED:] else None


def _total(context: Context, args: Total, papers: list[Paper]) -> Outcome:
    if not (papers := invoices.in_period(context, papers, args.words)):
        return Done(text=context.say("drive.no_invoices"), found=False)
    say, files = context.say, [one for one in papers if not one.is_body] or papers
    batch = invoices.collect(papers)
    if _are_invoices(args, files, batch):
        return _of_invoices(context, args, batch)
    if len(files) > _MOST_SHEETS:
        return Failed(text=say("drive.too_many_sheets", most=_MOST_SHEETS), declined=True)
    if unread := next((one for one in files if one.problem), None):
        text = say("drive.no_total", unread=unread.problem) if unread.text else unread.problem
        return Failed(text=text, declined=True)
    return _of_sheets(context, args, files)


def _are_invoices(args: Total, files: list[Paper], batch: Batch) -> bool:
    """A lone invoice's own table answers what its total does not."""
    if all(is_a_sheet(one.name) for one in files):
        return bool(batch.entries) and all(one.invoice.number for one in batch.entries)
    is_of_its_lines = args.rows or not _part(args.column) or not batch.entries
    if len(files) == 1 and CELLS in files[0].text and is_of_its_lines:
        return False
    is_most = batch.entries and 2 * (len(batch.entries) + len(batch.copies)) >= len(files)
    return bool(is_most or any(one.data.get(GATHERED) for one in args.files))


def _of_sheets(context: Context, args: Total, papers: list[Paper]) -> Outcome:
    say, answers, sheets, lacking = context.say, [], [], []
    for paper in papers:
        asked = _asked(args, paper.item)
        found = answer_from_rows(context, paper.label, paper.text, asked)
        if isinstance(found, Ambiguous):
            return found
        answers += found
        lacking += [] if found else [paper]
        last = {_ASKED: {"column": asked.column, "rows": asked.rows}}
        sheets.append(paper.item.model_copy(update={"data": paper.item.data | last}))
    if not answers and all(stated := [stated_totals(one.text) for one in papers]):
        return _quoted(context, papers, stated)
    if not answers:
        return Failed(text=say("drive.no_numbers", name=lacking[0].label), declined=True)
    if args.tested or papers[1:]:
        answers = [replace(one, rows=[]) if args.tested or one.is_whole else one for one in answers]
    lines, start = paged(say, answers, _ROOM, args.start, can_go_on=True)
    lines += [say("drive.no_numbers", name=shorten(one.label, 60)) for one in lacking]
    value, amount = "\n".join(one.value for one in answers), answers[0].amount
    if answers[1:]:
        sums = _together(answers) if len(answers) == len(papers) - len(lacking) else []
        value = " + ".join(written(say, one.figure()) for one in sums) or value
        amount = float(sums[0].value) if len(sums) == 1 else None
        lines += [say("drive.grand_total", total=value)] if sums else []
    return _done(args, lines, value, None if lacking else amount, start, sheets)


def _asked(args: Total, item: Item) -> Asked:
    """ "And the tax?" keeps the rows of the total before it, and "and Leeds?" keeps its column."""
    last = item.data.get(_ASKED, {}) if mentions("following_up", args.words) else {}
    is_the_files = fold(args.when) in fold(item.label) or words("filing").search(fold(args.words))
    return Asked(
        question=args.question,
        column=args.heading or args.column or last.get("column", ""),
        rows=args.rows or last.get("rows", ""),
        around=f"{args.described}，{args.words}"[:LONGEST],
        when="" if is_the_files or item.kind != "file" else args.when,
        adds=True,
        instead=args.instead,
    )


def _together(answers: list[RowAnswer]) -> list[Sum]:
    """Empty unless each is a sum. A figure with no unit is taken to be in that of the others."""
    if not all(one.sums or one.amount == 0 for one in answers):
        return []
    parts = [part for one in answers for part in one.sums]
    known = {one.measure for one in parts} - {""}
    sums: dict[str, Sum] = {}
    for part in parts:
        measure = next(iter(known)) if len(known) == 1 else part.measure
        total = sums.setdefault(measure, Sum(measure))
        total.value += part.value
        total.powers |= part.powers
    return list(sums.values())


def _quoted(context: Context, papers: list[Paper], stated: list[str]) -> Done:
    say, lines, room = context.say, [], _ROOM // len(papers) - 100
    for paper, text in zip(papers, stated, strict=True):
        lines += [say("drive.says", name=paper.label), say.quote(text, room)]
    if any(len(text) > room for text in stated):
        lines.append(say("drive.stated_cut"))
    if papers[1:]:
        lines.append(say("drive.stated_apart"))
    answer = Item(kind="text", key="total", label=shorten("\n".join(stated), _ROOM))
    return Done(text="\n".join(lines), items=[answer], mentions=[one.item for one in papers])


def _part(column: str) -> str:
    """Which of an invoice's figures the words mean. Empty for none of them."""
    said = fold(column)
    return (
        next((one for one in ("net", "gross", "tax") if _names(one, said)), "") if said else "gross"
    )


def _names(part: str, said: str) -> bool:
    """含税金额 is the total, and 税额 and "total VAT" are not."""
    rest = re.sub(words("gross"), " ", said)
    return bool(words(part).search(said)) and not (part == "gross" and words("tax").search(rest))


def _of_invoices(context: Context, args: Total, batch: Batch) -> Outcome:
    say, part = context.say, _part(args.column)
    rows = " ".join(filter(None, [args.rows, args.question, "" if part else args.column]))
    operation, places = "sum", 1
    if batch.entries:
        query = _query(context, args, batch, rows)
        if query.unknown and (question := question_about(say, say("drive.these_invoices"), query)):
            return question
        operation, places = query.operation, query.places
        if query.group and operation != "sum":
            return Failed(text=say("drive.invoices_not_by_group"), declined=True)
        batch.entries = [batch.entries[row] for row in query.rows]
    if part in ("tax", "net"):
        batch.no_amount += [one.paper.label for one in batch.entries if one.invoice.tax is None]
        batch.entries = [
            replace(one, amount=tax if part == "tax" else one.amount - tax)
            for one in batch.entries
            if (tax := one.invoice.tax) is not None
        ]
    notes = batch.left_out(say)
    if not batch.entries:
        return Done(text="\n".join([say("drive.no_invoices"), *notes]), found=False)
    lead, total, figure = _worked_out(say, batch, part or "gross", operation, places)
    lead = f"{shorten(rows, 60)} · {lead}" if rows else lead
    notes[:0] = [say("drive.currencies_apart")] if len(batch.totals) > 1 else []
    each = batch.numbered(say)
    shown = paging.page(each[args.start :], max(_ROOM + 300 - len("".join(notes)), 400))
    shown = shown[:3] if args.tested else shown
    left = len(each) - args.start - len(shown)
    more = [say("drive.more_invoices", count=left)] if left > 0 else []
    amount = None if batch.no_amount or batch.problems or batch.doubles else figure
    counted = list({one.paper.item.key: one.paper.item for one in batch.entries}.values())
    start = args.start + len(shown) if more else 0
    return _done(args, [lead, *shown, *more, *notes], total, amount, start, counted)


def _query(context: Context, args: Total, batch: Batch, rows: str) -> Query:
    """Of the words outside `rows`, only a call for an average or a ranking counts."""
    table = _as_a_table(batch)
    query, whole = (
        read_question(table, asked, "", context.lexicon, context.now)
        for asked in (
            Asked(rows=rows, adds=True, instead=args.instead),
            Asked(around=args.words[:LONGEST], adds=True),
        )
    )
    if query.operation == "sum" and whole.operation in ("average", "largest", "smallest"):
        query.operation, query.group = whole.operation, whole.group
    return query


def _worked_out(
    say: Wording, batch: Batch, part: str, operation: str, places: int
) -> tuple[str, str, float | None]:
    """The first line, the result, and its figure if it is one. A ranking cuts the batch down."""
    count, among = len(batch.entries), ""
    if operation in ("largest", "smallest", "newest", "oldest"):
        batch.entries = batch.leading(operation, places)
        among = say(f"drive.invoices_{operation}", count=count) + " · "
    figures = batch.averages if operation == "average" else batch.totals
    total = batch.total(say)
    lead = among + say(f"drive.invoices_{part}", count=len(batch.entries), total=total)
    if operation == "count":
        return lead, str(count), count
    if operation == "average":
        total = say.listed(invoices.money(say, value, code) for code, value in figures.items())
        lead = say(f"drive.invoices_average_{part}", count=count, total=total)
    return lead, total, float(*figures.values()) if len(figures) == 1 else None


def _as_a_table(batch: Batch) -> Table:
    """So that "the taxis" and "those over 500" are read as they are of a sheet."""
    rows = [
        [f"{one.day or ''}", one.seller, f"{one.amount:f}", shorten(_about(one), 600)]
        for one in batch.entries
    ]
    return Table("", ["date", "seller", "amount", "description"], rows)


def _about(entry: invoices.Entry) -> str:
    return f"{entry.paper.label} {entry.invoice.goods} {entry.paper.text}"


def _done(
    args: Total, lines: list[str], value: str, amount: float | None, start: int, items: list[Item]
) -> Done:
    more = args.model_copy(update={"start": start, "tested": False}).model_dump(mode="json")
    return Done(
        text="\n".join(lines),
        items=[Item(kind="text", key="total", label=shorten(value, _ROOM))],
        mentions=items,
        amount=amount,
        rest=Call(skill="drive.total", args=more) if start else None,
    )
