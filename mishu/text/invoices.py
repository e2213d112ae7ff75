"""Read what an invoice or a receipt says of itself: its total with tax, number, date and seller."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mishu.text.folding import HAN, fold, has_han
from mishu.text.tables.cells import NO_YEAR, currencies, dates, figures

_LONGEST = 200_000  # characters; a longer text is no invoice
_TITLE_LINES, _SHORT = 6, 600
_SPACED_OUT = re.compile(f"(?<=[{HAN}]) +(?=[{HAN}](?![{HAN}]))")  # as forms print 合  计
_SERIAL = re.compile(r"[ :|#.]*((?=[a-z/-]{0,12}\d)[a-z\d][a-z\d/-]{2,29})(?![a-z\d]|[.,]\d)")
_DAY = re.compile(
    r"(?:19|20)\d\d ?\D ?\d\d? ?\D ?\d\d?(?!\d)|\d\d?[/.-]\d\d?[/.-]\d{4}"
    r"|\d\d? [a-z]{3,9},? \d{4}|[a-z]{3,9} \d\d?,? \d{4}"
)
_HEADLINE = re.compile(r"[^|。]{1,60}")  # no row, and no sentence
_WORD, _GAP = re.compile(r" ?[^\W\d]"), re.compile("[ |]+")
_SHARED_SIGNS = {"$": ("AUD", "CAD", "HKD", "NZD", "SGD", "TWD"), "¥": ("JPY",)}


class Money(NamedTuple):
    value: Decimal
    sign: str  # as written, and folded; empty if there is none


@dataclass(frozen=True)
class Invoice:
    total: Decimal | None  # with tax; None if it cannot be read
    currency: str = ""
    tax: Decimal | None = None
    number: str = ""
    day: date | None = None
    seller: str = ""
    goods: str = ""


@cache
def _words() -> dict[str, Any]:
    return dict(yaml.safe_load((Path(__file__).parent / "words/invoices.yaml").read_bytes()))


def _find(pattern: str, text: str) -> Iterator[re.Match[str]]:
    return re.finditer(pattern, text, re.ASCII | re.MULTILINE)


def _has(name: str, text: str) -> bool:
    return any(_find(_words()[name], text))


@cache
def _amount() -> re.Pattern[str]:
    signs = "|".join(map(re.escape, sorted(currencies(), key=len, reverse=True)))
    return re.compile(
        rf"(?P<minus>-)?(?:(?<![a-z])(?P<before>{signs}) ?[$¥]? ?)?(?P<also>-)?"
        r"(?<![\d.,])(?P<digits>\d{1,3}(?:[ '’]\d{3})+[.,]\d\d|\d(?:[\d,.]{0,16}\d)?)"
        rf"(?![\d%/:]|[.,-]\d)(?P<power> ?万)?(?: ?(?P<after>{signs})(?![a-z]| ?\d))?"
    )


def invoices_in(
    name: str, text: str, *, is_photo: bool = False, is_mail: bool = False
) -> list[Invoice]:
    """Empty if the text is something else. `name` is its file's, or its mail's subject.

    A till's slip does not call itself a receipt, so a photo with a total is taken for one.
    """
    if len(text) > _LONGEST:
        return []
    lines = [_SPACED_OUT.sub("", line.strip()) for line in text.splitlines() if line.strip()]
    plain = "\n".join(lines)
    folded = "\n".join(map(fold, lines))
    title = [re.sub("[_-]", " ", fold(name)), *folded.split("\n")[:_TITLE_LINES]]
    is_else = _has("something_else", "\n".join(title[:2]))
    is_called = _has("called", "\n".join([title[0], *filter(_HEADLINE.fullmatch, title)]))
    if is_mail:
        is_called = (_has("called", title[0]) or _has("issued", folded)) and not _has(
            "reply", title[0]
        )
    is_a_slip = is_photo and len(plain) <= _SHORT and _total(folded, tiers=2)
    is_sure = (
        _has("sure", folded)
        and _numbers(folded)
        and not _has("something_else", "".join(title[1:2]))
    )
    if not (is_sure or (not is_else and (is_called or is_a_slip or _has("sure", folded)))):
        return []
    starts = [0, *list(_numbers(folded).values())[1:], len(folded)]
    parts = [slice(start, end) for start, end in pairwise(starts)]
    if not all(_total(folded[part], tiers=2) for part in parts):
        parts = [slice(None)]
    return [_invoice(title[0], plain[part], folded[part]) for part in parts]


def _invoice(name: str, text: str, folded: str) -> Invoice:
    tax = next(reversed(list(_labelled(_words()["tax"], folded))), [None])[-1]
    total = _total(folded, tiers=2 if tax and not _has("included", folded) else 3)
    total = total or (None if tax else _only_amount(folded) or _only_amount(name))
    value = total.value if total else None
    if value and _has("credit", "\n".join([name, *folded.split("\n")[:_TITLE_LINES]])):
        value = -abs(value)
    goods = (text[one.start(1) : one.end(1)] for one in _find(_words()["goods"], folded))
    return Invoice(
        total=value,
        currency=_currency(total.sign if total else "", folded),
        tax=tax.value if tax else _tax_beside_net(folded, value),
        number=next(iter(_numbers(folded) or _numbers(name)), "").upper(),
        day=_day(folded),
        seller=_seller(text, folded),
        goods=" ".join(dict.fromkeys(goods)),
    )


def _money(found: re.Match[str]) -> Money | None:
    [figure] = figures([found["digits"]])
    if not figure:
        return None
    value = figure.value * (10_000 if found["power"] else 1)
    sign = found["before"] or found["after"] or ""
    return Money(-value if found["minus"] or found["also"] else value, sign)


def _labelled(label: str, folded: str) -> Iterator[list[Money]]:
    """The amounts after each such label, on its line or else on the next."""
    lead = re.compile(rf"{_words()['between']}\n?[ |]*", re.ASCII)
    for found in _find(label, folded):
        if _has("partial", folded[max(found.start() - 12, 0) : found.start()].split("\n")[-1]):
            continue
        at, row = found.end(), []
        between = lead.match(folded, at)
        at = between.end() if between else at
        while (amount := _amount().match(folded, at)) and (money := _money(amount)):
            is_a_count = not money.sign and _WORD.match(folded, amount.end())
            row += [] if is_a_count else [money]
            at = gap.end() if (gap := _GAP.match(folded, amount.end())) else amount.end()
        if row:
            yield row


def _total(folded: str, tiers: int) -> Money | None:
    """The last under the best label, since a total comes after its parts."""
    for tier, label in enumerate(_words()["totals"][:tiers]):
        rows = [row for row in _labelled(label, folded) if row[-1].value]
        if not rows:
            continue
        *parts, last = rows[-1]
        is_gross = tier == 0 or not parts or last.value >= max(one.value for one in parts)
        is_one = tier < 2 or len({row[-1].value for row in rows}) == 1
        return (rows[-1][0] if tier == 0 else last) if is_gross and is_one else None
    return None


def _tax_beside_net(folded: str, total: Decimal | None) -> Decimal | None:
    """A Chinese invoice has 合计 ¥100.00 ¥6.00, under headings far above."""
    rows = _labelled(_words()["totals"][1], folded)
    pairs = (row for row in rows if len(row) == 2 and row[0].value + row[1].value == total)
    return next((row[1].value for row in pairs), None)


def _only_amount(folded: str) -> Money | None:
    """In a short text, the one figure that has a currency."""
    found = [one for one in _amount().finditer(folded[:_SHORT]) if one["before"] or one["after"]]
    amounts = list(filter(None, map(_money, found)))
    if folded[_SHORT:] or len({one.value for one in amounts}) != 1:
        return None
    leads = (folded[max(one.start() - 12, 0) : one.start()] for one in found)
    return None if any(_has("inexact", lead) for lead in leads) else amounts[0]


def _currency(sign: str, folded: str) -> str:
    named = {
        code
        for word, code in currencies().items()
        if word in folded and (not word.isalpha() or any(_find(rf"\b{word}\b", folded)))
    }
    if sign:
        return next(
            (one for one in _SHARED_SIGNS.get(sign, ()) if one in named), currencies()[sign]
        )
    return named.pop() if len(named) == 1 else "CNY" if not named and has_han(folded) else ""


def _numbers(folded: str) -> dict[str, int]:
    """Each different number under the best label, and where that label first stands."""
    for label in _words()["numbers"]:
        numbers: dict[str, int] = {}
        for found in _find(label, folded):
            if serial := _SERIAL.match(folded, found.end()):
                numbers.setdefault(serial[1].strip("-/"), found.start())
        if numbers:
            return numbers
    return {}


def _day(folded: str) -> date | None:
    ends = (found.end() for label in _words()["dates"] for found in _find(label, folded))
    labelled = (_DAY.search(folded, end, end + 24) for end in ends)
    written = [found[0] for found in _DAY.finditer(folded[:_SHORT])]
    chosen = next((found[0] for found in labelled if found), "".join(written[:1]))
    day = dates([chosen, *written])[0]
    return day if day and day.year != NO_YEAR else None


def _seller(text: str, folded: str) -> str:
    """Where both parties are only under 名称, the buyer stands first."""
    ends = [found.end() for found in _find(_words()["sellers"], folded)]
    unlabelled = [one.end() for one in _find(f"{_words()['party_name']} ?:", folded)]
    for end in [*ends, *unlabelled[1:2]]:
        name = re.split(r"\s{2}|[|\n]", text[end:].lstrip(" :：|"))[0].strip()
        if name[1:] and not _has("buyers", fold(name)):
            return name[:60]
    return ""
