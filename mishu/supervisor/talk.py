"""The words that steer a conversation, from talk.yaml."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mishu.text.lexicon import whole_words


@cache
def _lists() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))


@cache
def pattern(name: str) -> re.Pattern[str]:
    """For folded text."""
    words = _lists()[name]
    return re.compile(words) if isinstance(words, str) else whole_words(words)


def words(name: str) -> list[str]:
    return list(_lists()[name])


def verbs(kind: str) -> list[str]:
    """The words for doing what the last part of a skill's id says."""
    return list(_lists()["verbs"].get(kind, ()))
