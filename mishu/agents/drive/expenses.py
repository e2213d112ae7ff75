"""Save an expense sheet of some invoices on the drive."""

import asyncio
from collections.abc import Sequence
from io import BytesIO
from typing import Annotated, Any

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.worksheet.worksheet import Worksheet

from mishu.agents.drive import invoices
from mishu.agents.drive.changing import Changing
from mishu.agents.drive.connector.base import join
from mishu.agents.drive.invoices import Batch
from mishu.agents.drive.names import safe
from mishu.agents.drive.opening import Opening
from mishu.agents.drive.totals import too_many
from mishu.skills import paging
from mishu.skills.outcomes import Changed, Done, Failed, Item, Missing, Outcome, Proposal
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, Parts, Place, Said, Whole
from mishu.skills.wording import Wording

_COLUMNS = {
    "date": 12,
    "seller": 28,
    "goods": 16,
    "number": 24,
    "amount": 14,
    "currency": 10,
    "source": 60,
}
_SUFFIX = ".xlsx"


class Claim(Args, frozen=True):
    files: Annotated[list[Item], Parts("mail", beside=Items("file", "read"))] = []
    name: Annotated[str, Said("name")] = ""
    folder: Annotated[list[Item], Place("folder", "dest")] = []
    words: Annotated[str, Whole()] = ""


class Expenses:
    def __init__(self, opening: Opening, changing: Changing) -> None:
        self._opening, self._changing = opening, changing

    async def propose(self, context: Context, args: Claim) -> Outcome:
        if not isinstance(batch := await self._batch(context, args), Batch):
            return batch
        say, path = context.say, _path(context, args)
        total = batch.total(say)
        return Proposal(
            title=say("drive.preview_expenses", path=path, count=len(batch.entries), total=total),
            fields=[],
            items=[
                one.paper.item.model_copy(update={"label": invoices.line(say, one)})
                for one in batch.entries
            ],
            notes=batch.left_out(say, 2),
            question=say("skills.go_ahead"),
            action={"args": args.model_dump(mode="json"), "path": path, "amounts": _amounts(batch)},
        )

    async def commit(self, context: Context, _id: str, action: dict[str, Any]) -> Outcome:
        batch = await self._batch(context, Claim.model_validate(action["args"]))
        if not isinstance(batch, Batch) or _amounts(batch) != action["amounts"]:
            return Changed()
        say, count = context.say, len(batch.entries)
        content = await asyncio.to_thread(expense_sheet, say, batch)
        saved, undo = await self._changing.store(context, action["path"], content)
        lead = say("drive.expenses_saved", path=saved.label, count=count, total=batch.total(say))
        notes = batch.left_out(say)
        each = batch.numbered(say)
        shown = paging.page(each, paging.PAGE - len("".join(notes)))
        more = [say("drive.rest_in_sheet", count=count - len(shown))] if each[len(shown) :] else []
        return Done(
            text="\n".join([lead, *shown, *more, *notes]),
            items=[saved],
            undo=[undo],
            record={"items": [saved.key]},
        )

    async def _batch(self, context: Context, args: Claim) -> Batch | Outcome:
        say = context.say
        if not args.files:
            return Missing(text=say("drive.which_invoices"), topic="file", argument="files")
        if refusal := too_many(context, args.files):
            return refusal
        papers = await self._opening.papers(context, args.files)
        papers = await asyncio.to_thread(invoices.in_period, context, papers, args.words)
        batch = await asyncio.to_thread(invoices.collect, papers)
        if not batch.entries:
            text = "\n".join([say("drive.no_expenses"), *batch.left_out(say)])
            return Failed(text=text, declined=True)
        return batch


def _amounts(batch: Batch) -> list[str]:
    return [f"{one.amount} {one.invoice.currency}" for one in batch.entries]


def _path(context: Context, args: Claim) -> str:
    name = safe(args.name or context.say("drive.expenses_name", day=context.now.date()))
    name = name if name.lower().endswith(_SUFFIX) else name + _SUFFIX
    return join(args.folder[0].key if args.folder else "", name)


def expense_sheet(say: Wording, batch: Batch) -> bytes:
    """Totals are values, since a formula has none until a spreadsheet program has saved it."""
    book = Workbook()
    sheet = book.active
    sheet.title, sheet.freeze_panes = say("drive.sheet_title"), "A2"
    _append(sheet, [say(f"drive.sheet_{name}") for name in _COLUMNS], bold=True)
    for one in batch.entries:
        invoice = one.invoice
        about = [one.day, one.seller, invoice.goods, invoice.number]
        _append(sheet, [*about, one.amount, invoice.currency, one.paper.label])
    for currency, total in batch.totals.items():
        _append(sheet, [say("drive.sheet_total"), "", "", "", total, currency], bold=True)
    for cells, (name, width) in zip(sheet.columns, _COLUMNS.items(), strict=True):
        sheet.column_dimensions[cells[0].column_letter].width = width
        for cell in cells if name == "amount" else ():
            cell.number_format = "#,##0.00"
    if notes := batch.left_out(say, None):
        others = book.create_sheet(say("drive.sheet_left_out"))
        for note in notes:
            _append(others, [note])
    book.save(out := BytesIO())
    return out.getvalue()


def _append(sheet: Worksheet, values: Sequence[object], *, bold: bool = False) -> None:
    """A seller called =HYPERLINK(…) stays text, even after someone edits the cell."""
    texts = {at: one for at, one in enumerate(values) if isinstance(one, str)}
    plain = {at: ILLEGAL_CHARACTERS_RE.sub("", one) or None for at, one in texts.items()}
    sheet.append([plain.get(at, one) for at, one in enumerate(values)])
    for at, cell in enumerate(sheet[sheet.max_row]):
        cell.font = Font(bold=bold)
        if plain.get(at):
            cell.data_type, cell.quotePrefix = "s", True
