"""A skill's examples: the corpus's markup, with its arguments' names as the slots."""

import re
from collections.abc import Callable
from typing import NamedTuple

_SLOT = re.compile(r"\[([^\[\]]+)\]\(([^()\s]+)\)")
_TASK = re.compile(r"^\s*<[\w.]+>")


class Piece(NamedTuple):
    text: str
    argument: str = ""


def pieces(example: str) -> list[Piece]:
    """A leading `<skill>` is allowed, and says nothing here."""
    parts = [*_SLOT.split(_TASK.sub("", example).strip()), "", ""]
    found: list[Piece] = []
    for at in range(0, len(parts), 3):
        found += [Piece(parts[at]), Piece(parts[at + 1], parts[at + 2])]
    return [piece for piece in found if piece.text]


def respelt(example: str, name: Callable[[str], str]) -> str:
    """The example with each slot renamed. Raises ValueError if its markup is broken."""
    found = pieces(example)
    if any(set("[]") & set(piece.text) for piece in found):
        raise ValueError("write each slot as [words](argument)")
    if not any(map(str.isalnum, "".join(p.text for p in found if not p.argument))):
        raise ValueError("it has no words of its own")
    return "".join(f"[{p.text}]({name(p.argument)})" if p.argument else p.text for p in found)


def as_plain(text: str) -> str:
    """Someone else's sentence as an example with no slots."""
    return re.sub(r"[\[\]<>]", " ", text)
