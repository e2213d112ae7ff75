"""Tell an identity document by its name, or by the words printed on it."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mishu.text.lexicon import Lexicon, key, searchable

_LONGEST = 1500  # characters; a longer text only mentions such a document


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
