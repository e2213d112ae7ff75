"""The lists in words.yaml."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

MARKS = r"[\s,.;:。!?、~]"


@cache
def data() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes()))


def either(*names: str) -> str:
    return "(?:{})".format("|".join(one for name in names for one in data()["patterns"][name]))


def compiled(pattern: str) -> re.Pattern[str]:
    """An English word ends where Chinese begins."""
    return re.compile(pattern.replace(r"\b", r"(?a:\b)"))


@cache
def listed(*names: str) -> re.Pattern[str]:
    return compiled(either(*names))
