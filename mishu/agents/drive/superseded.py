"""Tell a file from the copies of it that their own names call old."""

from collections.abc import Sequence
from posixpath import splitext

from mishu.agents.drive.catalog import Document
from mishu.agents.drive.words import words
from mishu.text.folding import fold_name, runs


def current(documents: Sequence[Document], said: str) -> Document | None:
    """报价.xlsx, beside such as 报价_旧.xlsx, unless the user asked for an old one."""
    marks = words("superseded")
    unmarked = [one for one in documents if not marks.search(fold_name(one.entry.name))]
    if len(unmarked) != 1 or len(documents) == 1 or marks.search(fold_name(said)):
        return None
    [newest], names = unmarked, (splitext(fold_name(one.entry.name))[0] for one in documents)
    is_one_name = len({"".join(runs(marks.sub(" ", name))) for name in names}) == 1
    return newest if is_one_name else None
