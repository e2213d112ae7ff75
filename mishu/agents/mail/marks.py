"""The marks in marks.yaml, as patterns."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def _lists() -> Any:
    return yaml.safe_load(Path(__file__).with_name("marks.yaml").read_bytes())


@cache
def marks(*path: str) -> str:
    """Any one of a list, as part of a pattern."""
    found = _lists()
    for name in path:
        found = found[name]
    return f"(?:{'|'.join(map(re.escape, sorted(found, key=len, reverse=True)))})"


def header_kinds() -> list[str]:
    return list(_lists()["headers"])
