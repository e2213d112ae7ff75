"""The patterns and the thesaurus of questions, loaded once."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from mishu.text.folding import is_han, runs, stem
from mishu.text.lexicon import key

_NEVER = "(?!)"
_ENDINGS = "(?:e|es|s|ed|d|ing|y|ies|ied|ly)?"


@dataclass(frozen=True)
class Kind:
    """A kind of answer, such as a sum of money or a place."""

    name: str
    asks: re.Pattern[str]
    implied: re.Pattern[str]
    value: re.Pattern[str] | None  # None if no pattern tells one
    perhaps: re.Pattern[str]
    column: re.Pattern[str]


@dataclass(frozen=True)
class Group:
    words: tuple[str, ...]
    hints: tuple[str, ...]  # they point to it in a text
    sign: str
    role: Literal["name", "thing", "deed"]


@cache
def _file(name: str) -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8")))


def _compiled(pattern: str) -> re.Pattern[str]:
    """As ASCII where it can be, so that an English word ends where Chinese begins."""
    pattern = pattern.replace("NUMBER", _file("words")["number"])
    return re.compile(pattern, re.ASCII if "\\W" not in pattern else 0)


@cache
def cue(name: str) -> re.Pattern[str]:
    return _compiled(_file("words")[name])


@cache
def kinds() -> tuple[Kind, ...]:
    return tuple(
        Kind(
            name,
            _compiled(one["asks"]),
            _compiled(one.get("implied", _NEVER)),
            _compiled(one["value"]) if "value" in one else None,
            _compiled(one.get("perhaps", _NEVER)),
            _compiled(one["column"]),
        )
        for name, one in _file("words")["kinds"].items()
    )


@cache
def listed(name: str) -> frozenset[str]:
    """Folded words, as they are written."""
    return frozenset(_file("words")[name].split())


@cache
def groups() -> dict[str, list[Group]]:
    """By the key of each word."""
    data, found = _file("thesaurus"), defaultdict[str, list[Group]](list)
    for role in ("thing", "deed"):
        for line in data[f"{role}s"]:
            words, hints = (
                tuple(filter(None, (word.strip() for word in part.split(","))))
                for part in line.partition(">")[::2]
            )
            group = Group(words, hints, data["signs"].get(words[0], ""), role)
            for word in words:
                found[key(word)].append(group)
    for wide, narrower in data["wider"].items():
        for word in narrower:
            found[key(word)].append(Group((word,), (wide,), "", "name"))
    return dict(found)


@cache
def opposites() -> dict[str, str]:
    pairs = _file("thesaurus")["opposites"]
    return {
        word: other for first, second in pairs for word, other in ((first, second), (second, first))
    }


def pattern_for(words: Iterable[str], *signs: str) -> re.Pattern[str]:
    """Finds any of the words in folded text, whatever their inflection."""
    forms = dict.fromkeys(filter(None, [*map(_form, words), *signs]))
    return re.compile("|".join(forms) or _NEVER)


def _form(word: str) -> str:
    parts = []
    for run in runs(word):
        if is_han(run):
            parts.append(run)
        elif run[0].isdigit():
            parts.append(rf"(?<!\d){re.escape(run)}(?!\d)")
        elif len(run) < 3:
            parts.append(rf"(?<![a-z]){run}s?(?![a-z])")
        else:
            root = stem(run)
            root = root[:-1] if root != run and root[-1] == root[-2] else root  # as in shipping
            parts.append(rf"(?<![a-z]){root}{root[-1]}?{_ENDINGS}(?![a-z])")
    return r"[\W_]{0,2}".join(parts)
