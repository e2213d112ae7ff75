"""Read a number, a date or one of a list out of the user's words."""

import json
import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mishu.text.addresses import find_emails
from mishu.text.folding import fold, is_han
from mishu.text.times import window_of

_AHEAD = (6, 27, 364)  # days: far enough to reach the next such weekday, day of a month, or date


@cache
def _words() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("words.yaml").read_text(encoding="utf-8")))


@cache
def _numeral() -> re.Pattern[str]:
    names = [*_words()["digits"], *_words()["numbers"], *_words()["scales"]]
    spelt = "|".join(name if is_han(name) else rf"(?<![a-z]){name}(?![a-z])" for name in names)
    return re.compile(rf"{spelt}|(?<![a-z\d.])-?\d+(?:,\d{{3}})*(?:\.\d+)?")


def find_numbers(text: str) -> list[tuple[int, int]]:
    """Where the numbers are, in figures or in words."""
    folded, spans = fold(text), list[tuple[int, int]]()
    for found in _numeral().finditer(folded):
        goes_on = spans and folded[spans[-1][1] : found.start()] in ("", " ", "-")
        if goes_on and not found[0][-1].isdigit():
            spans[-1] = spans[-1][0], found.end()
        else:
            spans.append(found.span())
    return spans


def _number(text: str) -> float | None:
    if len(spans := find_numbers(text)) != 1:
        return None
    words = _words()
    parts = _numeral().findall(fold(text[slice(*spans[0])]))
    total = group = 0.0
    last: float | None = None
    for at, part in enumerate(parts):
        if not (scale := words["scales"].get(part)):
            if last and (last < 20 or last % 10):  # 两三 is a range, unlike twenty-three
                return None
            spelt = (words["digits"] | words["numbers"]).get(part)
            last = (last or 0) + (float(part.replace(",", "")) if spelt is None else spelt)
            if at and at == len(parts) - 1 and is_han(parts[at - 1]):
                last *= max(words["scales"].get(parts[at - 1], 0) // 10, 1)  # 两百五 is 250
        elif part in ("万", "thousand"):
            total, group, last = total + (group + (last or 0) or 1) * scale, 0, None
        else:
            group, last = group + (last or 1) * scale, None
    return round(total + group + (last or 0), 9)


def _moment(text: str, now: datetime, *, past: bool) -> datetime | None:
    """The time parser leans to the past, as a search does. A booking looks ahead."""
    placed = past or any(word in fold(text) for word in _words()["placed"])
    first = None
    for days in (0, *(() if placed else _AHEAD)):
        window = window_of(text, now + timedelta(days=days), one_day=True)
        if not window or window.vague or window.grain in ("week", "month", "year", "range"):
            break
        moment = (window.point or window.since).astimezone(now.tzinfo)
        if moment.date() >= now.date():
            return moment
        first = first or moment
    return first


def choices(schema: Mapping[str, Any]) -> dict[str, Any]:
    """Each allowed value, by itself and by its title."""
    options = [one for one in schema.get("oneOf", ()) if isinstance(one, dict) and "const" in one]
    named = {str(value): value for value in schema.get("enum", ()) if value is not None}
    named |= {str(one["const"]): one["const"] for one in options}
    return named | {one["title"]: one["const"] for one in options if "title" in one}


def _holds(said: str, name: str) -> bool:
    return bool(re.search(rf"(?<![a-z0-9]){re.escape(name)}s?(?![a-z0-9])", said))


def typed(words: str, schema: Mapping[str, Any], now: datetime) -> object:
    """The value that the words stand for. If there is none, the words, for the schema to refuse."""
    if named := choices(schema):
        said = fold(words).strip()
        found = [value for name, value in named.items() if fold(name) == said]
        found = found or [value for name, value in named.items() if _holds(said, fold(name))]
        return found[0] if len(set(map(str, found))) == 1 else words
    match schema.get("type"), schema.get("format"):
        case ("integer" | "number", _) if (number := _number(words)) is not None:
            return int(number) if number.is_integer() else number
        case ("object" | "array", _):
            try:
                return json.loads(words)
            except ValueError:
                return words
        case (_, "email") if len(addresses := list(find_emails(words))) == 1:
            return addresses[0][0]
        case (_, "date" | "date-time" as form):
            if moment := _moment(words, now, past=schema.get("x-when") == "past"):
                return moment.date().isoformat() if form == "date" else moment.isoformat()
    return words
