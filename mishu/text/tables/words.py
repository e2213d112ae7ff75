"""The word lists for tables."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mishu.text.folding import fold
from mishu.text.lexicon import key, whole_words


@cache
def shipped() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes()))


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Any word of the list, in folded text."""
    return whole_words(shipped()[name])


@cache
def keys(name: str) -> frozenset[str]:
    return frozenset(map(key, shipped()[name])) - {key("")}


def mentions(name: str, text: str) -> bool:
    return bool(pattern(name).search(fold(text)))


def is_one_of(name: str, text: str) -> bool:
    return bool(pattern(name).fullmatch(fold(text).strip(" :.")))
