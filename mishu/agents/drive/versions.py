"""Tell from their names which files are versions of one document, and in what order."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path, PurePosixPath

import yaml

from mishu.skills.outcomes import Item
from mishu.text.amounts import numbers
from mishu.text.folding import fold_name, runs


@cache
def _pattern(name: str) -> re.Pattern[str]:
    patterns = yaml.safe_load(Path(__file__).with_name("versions.yaml").read_bytes())
    return re.compile(patterns[name], re.ASCII)


def _stem(item: Item) -> str:
    return fold_name(PurePosixPath(item.name).stem).replace("_", " ")


def family(item: Item) -> str:
    """The name, less all that marks a version."""
    stem = _stem(item)
    for name in ("dated", "numbered", "earlier", "later"):
        stem = _pattern(name).sub(" ", stem)
    return "".join(runs(stem))


def _marked(name: str, item: Item) -> tuple[float, ...]:
    found = _pattern(name).search(_stem(item))
    return tuple(numbers(found[0].replace(".", " ").replace("-", " "))) if found else ()


def _stage(item: Item) -> int:
    return sum(
        step for name, step in (("earlier", -1), ("later", 1)) if _pattern(name).search(_stem(item))
    )


def _time(item: Item) -> float:
    mail = Item.model_validate(item.data["mail"]) if "mail" in item.data else item
    return mail.at.timestamp() if mail.at else float("inf")  # an upload has only just come


def asks_for_newest(said: str, *, is_ordered: bool) -> bool:
    """A version that is given by its number is the one meant, whatever else is said."""
    said = fold_name(said).replace("_", " ")
    rest = _pattern("newest").sub(" ", said)
    return (is_ordered or rest != said) and not _pattern("numbered").search(rest)


def newest_version(item: Item, others: Sequence[Item]) -> Item:
    """The one with the highest number, of those whose names differ from its own only in that."""

    def unnumbered(one: Item) -> list[str]:
        return list(runs(_pattern("numbered").sub(" ", _stem(one))))

    name = unnumbered(item)
    same = [one for one in others if unnumbered(one) == name]
    if not _marked("numbered", item):
        return item
    return max([item, *same], key=lambda one: _marked("numbered", one))


def in_order(items: Sequence[Item]) -> list[Item]:
    """The oldest first: by the names where they tell, since a copy gets a new time."""
    by_date = all(_marked("dated", one) for one in items)
    numbered = [one for one in items if _marked("numbered", one)]
    by_number = len(numbered) > 1 or all(one.kind == items[0].kind for one in items)

    def place(item: Item) -> tuple[object, ...]:
        number = _marked("numbered", item) if by_number else ()
        stage = 0 if number else _stage(item)
        return _marked("dated", item) if by_date else (), stage, number, _stage(item), _time(item)

    return sorted(items, key=place)
