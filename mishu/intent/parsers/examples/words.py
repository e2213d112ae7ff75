"""The lists in words.yaml, as patterns for folded text."""

import re
from functools import cache
from pathlib import Path

import yaml

from mishu.text.folding import is_han

_BREAK = r"[;。!?\n]|[,.](?!\d)(?!(?<=\.)[a-z])|(?<!\d)[,.](?=\d)"
_LOOSE = r"[\s,.;:。!?、~]"


@cache
def listed(*names: str) -> re.Pattern[str]:
    lists = yaml.safe_load(Path(__file__).with_name("words.yaml").read_text(encoding="utf-8"))
    words = sorted((word for name in names for word in lists[name]), key=len, reverse=True)
    return re.compile("|".join(w if is_han(w) else rf"(?<![a-z]){w}(?![a-z])" for w in words))


@cache
def _edges() -> tuple[re.Pattern[str], re.Pattern[str]]:
    spare = f"(?:{listed('joining', 'fillers').pattern}|{_LOOSE})"
    return re.compile(f"{spare}*+"), re.compile(rf"{spare}{{0,8}}+\Z")


def core(folded: str, start: int, end: int) -> tuple[int, int]:
    """The span without the politeness and punctuation at its ends."""
    leading, trailing = _edges()
    before = leading.match(folded, start, end)
    start = before.end() if before else start
    after = trailing.search(folded, start, end)
    return start, after.start() if after else end


def phrases(folded: str) -> list[tuple[int, int]]:
    """Punctuation stays with the clause before it, and a joining word starts the one after."""
    cuts = {found.end() for found in re.finditer(_BREAK, folded)}
    cuts |= {found.start() for found in listed("joining", "handing").finditer(folded)}
    spans: list[tuple[int, int]] = []
    start = 0
    for end in sorted(cuts | {len(folded)}):
        if len(range(*core(folded, start, end))):
            spans.append((start, end))
            start = end
    if spans:
        spans[-1] = spans[-1][0], len(folded)
    return spans
