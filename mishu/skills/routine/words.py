"""The lists in words.yaml."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def data() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes()))


def either(*names: str) -> str:
    return "(?:{})".format("|".join(one for name in names for one in data()["patterns"][name]))


@cache
def listed(*names: str) -> re.Pattern[str]:
    # ASCII, so that an English word ends where Chinese begins.
    return re.compile(either(*names), re.ASCII)
