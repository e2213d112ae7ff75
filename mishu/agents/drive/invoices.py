"""A set of invoices: each counted once, and all that is left out named."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from decimal import Decimal
from itertools import groupby

from mishu.agents.drive.opening import Paper
from mishu.agents.drive.words import words
from mishu.documents import is_picture
from mishu.skills import common_fields
from mishu.skills.row_answers import written
from mishu.skills.skill import Context
from mishu.skills.vocabulary import PERIOD
from mishu.skills.wording import Wording, shorten
from mishu.text.folding import fold
from mishu.text.invoices import Invoice, invoices_in
from mishu.text.lines import members
from mishu.text.tables.cells import Figure, Unit
from mishu.text.tables.tallies import leading

_MOST_NAMED = 4


@dataclass(frozen=True)
class Entry:
    invoice: Invoice
    paper: Paper
    amount: Decimal  # what is added up: its total, unless its tax or its net is asked for

    @property
    def seller(self) -> str:
        """For want of its own word, whoever mailed it."""
        sender = self.paper.mail.data.get("with") if self.paper.mail else None
        return self.invoice.seller or (sender["name"] if sender else "")

    @property
    def day(self) -> date | None:
        mail = self.paper.mail
        return self.invoice.day or (mail.at.date() if mail and mail.at else None)


@dataclass
class Batch:
    entries: list[Entry] = field(default_factory=list)
    copies: list[str] = field(default_factory=list)  # these hold labels, as the rest do
    no_amount: list[str] = field(default_factory=list)
    no_invoice: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # sentences
    doubles: list[str] = field(default_factory=list)  # counted, and perhaps copies all the same

    @property
    def totals(self) -> dict[str, Decimal]:
        sums: dict[str, Decimal] = {}
        for one in self.entries:
            sums[one.invoice.currency] = sums.get(one.invoice.currency, Decimal()) + one.amount
        return sums

    @property
    def averages(self) -> dict[str, Decimal]:
        counts = Counter(one.invoice.currency for one in self.entries)
        return {code: round(value / counts[code], 2) for code, value in self.totals.items()}

    def leading(self, operation: str, places: int) -> list[Entry]:
        """Amounts in different currencies are ranked apart."""
        largest = operation in ("largest", "newest")
        if operation in ("newest", "oldest"):
            undated = date.min if largest else date.max
            days = [Decimal((one.day or undated).toordinal()) for one in self.entries]
            return [self.entries[at] for at in leading(days, places, largest=largest)]
        chosen = []
        for code in self.totals:
            alike = [one for one in self.entries if one.invoice.currency == code]
            amounts = [one.amount for one in alike]
            chosen += [alike[at] for at in leading(amounts, places, largest=largest)]
        return chosen

    def total(self, say: Wording) -> str:
        return " + ".join(money(say, value, code) for code, value in self.totals.items())

    def numbered(self, say: Wording) -> list[str]:
        return [f"{at}. {line(say, one)}" for at, one in enumerate(self.entries, 1)]

    def left_out(self, say: Wording, most: int | None = _MOST_NAMED) -> list[str]:
        lines = [
            say(f"drive.invoices_{name}", count=len(labels), names=_named(say, labels, most))
            for name in ("no_amount", "copies", "doubles", "no_invoice")
            if (labels := getattr(self, name))
        ]
        lines += [shorten(one, 160) if most else one for one in self.problems[:most]]
        if most and self.problems[most:]:
            lines.append(say("drive.invoices_more_unread", count=len(self.problems[most:])))
        return lines


def _named(say: Wording, labels: list[str], most: int | None) -> str:
    return say.listed((shorten(one, 60) if most else one for one in labels), most)


def money(say: Wording, value: Decimal, currency: str) -> str:
    cents = value.quantize(Decimal("0.01")) if value == round(value, 2) else value
    return written(say, Figure(cents, Unit(currency)))


def line(say: Wording, entry: Entry) -> str:
    amount = money(say, entry.amount, entry.invoice.currency)
    label = shorten(entry.paper.label, 90)
    seller = "" if entry.seller in label else shorten(entry.seller, 24)
    day = f"{entry.invoice.day}" if entry.invoice.day else ""
    return " · ".join(filter(None, [amount, seller, day, label]))


def in_period(context: Context, papers: Sequence[Paper], said: str) -> list[Paper]:
    """A file is of the day that is on it, unless the user speaks of when it was saved."""
    by_saving = bool(words("filing").search(fold(said)))

    def holds(paper: Paper) -> bool:
        period, saved = paper.item.data.get(PERIOD, ""), paper.item.at
        if not (window := common_fields.window(context, period)):
            return fold(period) in fold(f"{paper.label} {paper.text}")
        days = [] if by_saving else [one.day for one in _read(paper) if one.day]
        moments = [datetime.combine(day, time(12), context.now.tzinfo) for day in days]
        is_named = re.search(rf"(?<!\d){re.escape(fold(period))}", fold(paper.label))
        return bool(is_named) or any(one in window for one in moments or filter(None, [saved]))

    return list(filter(holds, papers))


def collect(papers: Sequence[Paper]) -> Batch:
    batch = Batch()
    found: list[Entry] = []
    for _, some in groupby(papers, lambda one: (one.mail or one.item).key):
        found += _of_one_source([part for one in some for part in _unpacked(one)], batch)
    # Those with a number first, so that it is a mere notice of one that is dropped.
    for entry in sorted(found, key=lambda one: (not one.invoice.number, one.paper.is_body)):
        alike = [one for one in batch.entries if _may_be_same(one, entry)]
        if any(_is_same(one, entry) for one in alike):
            batch.copies.append(entry.paper.label)
            continue
        batch.doubles += [entry.paper.label] if alike else []
        batch.entries.append(entry)
    batch.entries.sort(key=lambda one: (one.day or date.max, one.paper.label))
    return batch


def _unpacked(paper: Paper) -> Iterator[Paper]:
    """Each file of an archive is a paper of its own."""
    parts = [] if paper.is_body else members(paper.text)
    for at, (name, text) in enumerate(parts):
        problem = "" if at else paper.problem
        yield replace(paper, name=name, label=f"{name} ({paper.label})", text=text, problem=problem)
    if not parts:
        yield paper


def _of_one_source(papers: list[Paper], batch: Batch) -> list[Entry]:
    """A mail's own text counts only where no attachment gives an amount."""
    read = [(one, _read(one)) for one in papers]
    entries = [
        Entry(invoice, paper, invoice.total)
        for paper, invoices in read
        for invoice in invoices
        if invoice.total is not None
    ]
    entries = [one for one in entries if not one.paper.is_body] or entries
    batch.problems += [one.problem for one in papers if one.problem]
    blank = [paper for paper, invoices in read if any(one.total is None for one in invoices)]
    unseen = [one for one in papers if not (one.text or one.problem or one.is_body)]
    files = [one.label for one in (*blank, *unseen) if not one.is_body]
    batch.no_amount += files or [one.label for one in blank if not entries]
    others = [paper for paper, invoices in read if paper.text and not invoices]
    if entries or blank:
        others = [one for one in others if not one.is_body]
    elif papers[0].is_body:  # the mail stands for all that it has
        others = papers[:1]
    batch.no_invoice += [one.label for one in others]
    return entries


def _read(paper: Paper) -> list[Invoice]:
    return invoices_in(
        paper.name, paper.text, is_photo=is_picture(paper.name), is_mail=paper.is_body
    )


def _may_be_same(one: Entry, other: Entry) -> bool:
    mine, theirs = one.invoice, other.invoice
    if mine.number and theirs.number:
        sellers = {fold(mine.seller), fold(theirs.seller)} - {""}
        return mine.number == theirs.number and (mine.total == theirs.total or len(sellers) < 2)
    if (mine.total, mine.currency) != (theirs.total, theirs.currency):
        return False
    return not (mine.day and theirs.day) or mine.day == theirs.day


def _is_same(one: Entry, other: Entry) -> bool:
    """Two rides may cost the same, so without numbers it takes the same text or the same mail."""
    mine, theirs = one.invoice, other.invoice
    if mine.number and theirs.number:
        return mine.total == theirs.total
    same_mail = one.paper.mail and other.paper.mail and one.paper.mail.key == other.paper.mail.key
    same_text = one.paper.text.split() == other.paper.text.split() and not one.paper.is_body
    return bool(same_text or (same_mail and mine.number))
