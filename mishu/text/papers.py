"""Tell an identity document, or a restricted one, by its name or by the words on it."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mishu.text.folding import fold, runs
from mishu.text.lexicon import Lexicon, key, searchable, whole_words
from mishu.text.shortlist import fold_lines

_LONGEST = 1500  # characters; a longer text only mentions such a document
_LABEL_EDGES = re.compile(r"[|【】\[\]★·•–—]| - ")
_FOOTER_LINES = 3


@cache
def _shipped() -> dict[str, Any]:
    return dict(yaml.safe_load((Path(__file__).parent / "words/papers.yaml").read_text("utf-8")))


@cache
def _keys(name: str) -> frozenset[str]:
    return frozenset(map(key, _shipped()[name]))


def names_identity(name: str, lexicon: Lexicon, *, is_scan: bool) -> bool:
    forms = _keys("names").union(*map(lexicon.forms, _keys("kinds")))
    words = searchable(name)
    return any(form in words for form in (forms if is_scan else forms - _keys("weak_names")))


def shows_identity(text: str, lexicon: Lexicon) -> bool:
    if not 0 < len(text) <= _LONGEST:
        return False
    signs = [words for words, names in lexicon.signs if names[0] in _shipped()["kinds"]]
    printed = key(text)
    return any(all(word in printed for word in sign) for sign in (*signs, *_more_signs()))


@cache
def _more_signs() -> list[list[str]]:
    return [list(map(key, sign)) for sign in _shipped()["signs"]]


@cache
def _restricted(name: str) -> re.Pattern[str]:
    return whole_words(_shipped()["restricted"][name])


def _marking(name: str, text: str) -> str:
    """The first word of the list, as the text spells it."""
    folded = _restricted("harmless").sub(lambda found: " " * len(found[0]), fold(text))
    found = _restricted(name).search(_plain(folded))
    return text[found.start() : found.end()] if found else ""


def _plain(folded: str) -> str:
    return re.sub("[_-]", " ", folded).replace("’", "'")


def marking_of(name: str, text: str = "") -> str:
    """The words that keep something inside the company, such as 勿外发. Empty if there are none."""
    if found := _marking("orders", name) or _marking("labels", name):
        return found
    words = [fold(word) for name in ("orders", "labels") for word in _shipped()["restricted"][name]]
    plain = _plain("\n".join(fold_lines([text])))
    if not (words := [word for word in words if word in plain]):
        return ""
    for line in _own_lines(text):
        plain = _plain(fold(line))
        if not any(word in plain for word in words):
            continue
        if found := _marking("orders", line):
            return found
        for part in _LABEL_EDGES.split(line):
            rest = _restricted("label_leads").sub("", _restricted("labels").sub("", fold(part)))
            if not runs(rest) and (found := _marking("labels", part)):
                return found
    return ""


def _own_lines(text: str) -> Iterator[str]:
    """Less footers and clauses. Mail is often wrapped, so a footer takes its later lines along."""
    for paragraph in re.split(r"\n[\s>]*\n", text):
        lines = paragraph.splitlines()
        stock = [
            at for at, line in enumerate(lines) if _restricted("boilerplate").search(fold(line))
        ]
        skipped = {at + more for at in stock for more in range(_FOOTER_LINES)}
        yield from (line for at, line in enumerate(lines) if at not in skipped)


def _within(domain: str, domains: list[str]) -> bool:
    return any(f".{domain}".endswith(f".{one}") for one in domains)


def outsiders(addresses: list[str], own: set[str], company_domains: list[str]) -> list[str]:
    """With no domains given, the company is wherever the user's own addresses are."""
    own = set(map(str.lower, own))
    usual = [
        domain for domain in map(_domain, own) if not _within(domain, _shipped()["public_domains"])
    ]
    return [
        address
        for address in addresses
        if address.lower() not in own and not _within(_domain(address), company_domains or usual)
    ]


def _domain(address: str) -> str:
    return address.rpartition("@")[2].lower()
