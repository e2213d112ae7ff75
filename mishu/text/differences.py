"""What changed between two texts, sentence by sentence and cell by cell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal, NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Indel

from mishu.text.folding import fold, has_han
from mishu.text.lines import CELLS, sentences
from mishu.text.tables.cells import figures

MOST_LINES = 20_000  # sentences and rows in either text
_CLAUSE = re.compile(
    r"(?:第\w{1,6}[条章节]|[一二三四五六七八九十]{1,3}、|"
    r"\d{1,2}(?:\.\d{1,2})+(?= )|\d{1,2}[.、)](?!\d))\s*"
)
_REACH = 200  # of the other text's changed lines, those in which a line's counterpart is sought
_ALIKE = 55  # per cent
_PIECE = 260  # characters; a longer sentence is compared clause by clause
_PART = re.compile(rf".{{1,{_PIECE}}}$|.{{1,{_PIECE}}}[,，、;；]|.{{1,{_PIECE}}}")


class TooLong(Exception):
    pass


@dataclass(frozen=True)
class Change:
    kind: Literal["changed", "added", "removed"]
    old: str = ""
    new: str = ""
    place: str = ""  # its clause's number, or what its row is of
    cells: list[tuple[str, str, str]] = field(default_factory=list)  # a heading, before and after


class _Line(NamedTuple):
    text: str
    key: str  # the same for lines that differ only in spacing or in their numbering
    place: str = ""
    headings: tuple[str, ...] = ()  # of its table, if it is a row
    is_numbered: bool = False  # its first cell only counts the rows


def differences(old: str, new: str, *, unwrap: bool = False) -> list[Change]:
    """In the new text's order. A line that has only moved is no change. Raises TooLong.

    `unwrap` is for a text whose lines end where its page did, as a PDF's do.
    """
    before, after = _lines(old, unwrap), _lines(new, unwrap)
    edits = Indel.editops([one.key for one in before], [one.key for one in after])
    gone = [(edit.dest_pos, before[edit.src_pos]) for edit in edits if edit.tag == "delete"]
    come = [(edit.dest_pos, after[edit.dest_pos]) for edit in edits if edit.tag == "insert"]
    moved = Counter(map(_identity, gone)) & Counter(map(_identity, come))
    gone, come = _less(gone, moved.copy()), _less(come, moved)
    pairs = _paired([line for _, line in gone], [line for _, line in come])
    taken = set(pairs.values())
    found = [
        (at, Change("removed", old=line.text, place=line.place))
        for index, (at, line) in enumerate(gone)
        if index not in taken
    ]
    for index, (at, line) in enumerate(come):
        if index not in pairs:
            found.append((at, Change("added", new=line.text, place=line.place)))
        elif change := _changed(gone[pairs[index]][1], line):
            found.append((at, change))
    return [change for _, change in sorted(found, key=lambda pair: pair[0])]


def _identity(edit: tuple[int, _Line]) -> str:
    return edit[1].key


def _less(edits: list[tuple[int, _Line]], moved: Counter[str]) -> list[tuple[int, _Line]]:
    kept = []
    for edit in edits:
        moved[_identity(edit)] -= 1
        kept += [edit] if moved[_identity(edit)] < 0 else []
    return kept


def _lines(text: str, unwrap: bool) -> list[_Line]:
    found: list[_Line] = []
    clause, headings, serial = "", tuple[str, ...](), 0
    for line in _paragraphs(text, unwrap):
        if CELLS.strip() in line:
            cells = [cell.strip() for cell in line.split(CELLS.strip())]
            if len(cells) > len(headings) and not (headings and any(figures(cells[1:]))):
                headings = ("",) * len(cells) if _has_figures(cells) else tuple(cells)
            is_numbered = cells[0] == str(serial + 1) and len(cells) > 2
            serial += is_numbered
            own = cells[is_numbered:]
            label = next((cell for cell in own if cell and not figures([cell])[0]), own[0])
            key = "|".join(map(_key, own))
            found.append(_Line(line, key, label, headings or ("",), is_numbered))
        else:
            headings, serial = (), 0
            number = _CLAUSE.match(line)
            clause = number[0].strip(" .、") if number else clause
            parts = (
                p for one in sentences(line[number.end() if number else 0 :]) for p in _cut(one)
            )
            found += [_Line(part, _key(part), clause) for part in parts]
        if len(found) > MOST_LINES:
            raise TooLong
    return found


def _has_figures(cells: Sequence[str]) -> bool:
    return any(one and not 1900 < one.value < 2100 for one in figures(cells))


def _cut(sentence: str) -> list[str]:
    return _PART.findall(sentence)


def _paragraphs(text: str, unwrap: bool) -> Iterator[str]:
    held: list[str] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        if held and (not unwrap or "|" in line + held[-1] or _CLAUSE.match(line)):
            yield "".join(held).strip()
            held = []
        held.append(line if has_han(line[-1]) else f"{line} ")
    if held:
        yield "".join(held).strip()


def _key(text: str) -> str:
    """Case and the width of punctuation change no meaning, and nor does 1,200.00 for 1200."""
    bare = "".join(fold(text).split())
    figure = figures([text])[0] if len(bare) < 30 and any(map(str.isdigit, bare)) else None
    return f"{figure.value.normalize():f}{figure.unit}" if figure else bare


def _paired(gone: list[_Line], come: list[_Line]) -> dict[int, int]:
    """For a new line, the old one that it replaces: the row of the same thing, or the likest."""
    pairs: dict[int, int] = {}
    free = dict(enumerate(gone))
    rows: dict[str, list[int]] = {}
    for index, line in free.items():
        rows.setdefault(line.place if line.headings else "", []).append(index)
    for index, line in enumerate(come):
        if line.headings:
            near = rows.get(line.place, [])[:_REACH]
        else:
            middle = index * len(gone) // len(come)
            around = range(max(middle - _REACH // 2, 0), middle + _REACH // 2)
            near = [at for at in around if at in free and not free[at].headings]
        keys = {at: free[at].key for at in near}
        least = 0 if line.headings else _ALIKE
        if best := process.extractOne(line.key, keys, scorer=fuzz.ratio, score_cutoff=least):
            pairs[index] = best[2]
            del free[best[2]]
            if line.headings:
                rows[line.place].remove(best[2])
    return pairs


def _changed(old: _Line, new: _Line) -> Change | None:
    """Cells are matched by their headings, so that a new column does not shift the rest."""
    if not new.headings:
        return Change("changed", old.text, new.text, new.place)
    before, after = _by_heading(old), _by_heading(new)
    if tuple(after.values()) == new.headings:
        return Change("changed", old.text, new.text)
    cells = [
        (name if isinstance(name, str) else "", before.get(name, ""), after.get(name, ""))
        for name in after | before
        if _key(before.get(name, "")) != _key(after.get(name, ""))
    ]
    return Change("changed", old.text, new.text, new.place, cells) if cells else None


def _by_heading(row: _Line) -> dict[str | int, str]:
    cells = (cell.strip() for cell in row.text.split(CELLS.strip()))
    pairs = enumerate(zip_longest(row.headings, cells, fillvalue=""))
    return {
        name if name and row.headings.count(name) == 1 else at: cell
        for at, (name, cell) in pairs
        if at or not row.is_numbered
    }
