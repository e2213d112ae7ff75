"""How far a negator reaches among a question's marks, and which words were not understood."""

import re

from mishu.text.folding import fold, is_han
from mishu.text.tables.marks import HEADINGS, TESTS, Mark
from mishu.text.tables.words import shipped

_STOP = re.compile("[,;。]")


def list_from(text: str, marks: list[Mark], at: int, step: int) -> list[int]:
    """The places of the tests that stand together beside a mark, or else that of a heading."""
    found: list[int] = []
    heading: list[int] = []
    is_joined = True
    for place in range(at + step, len(marks) if step > 0 else -1, step):
        mark, (low, high) = marks[place], sorted((place, place - step))
        gap = fold(text[marks[low].end : marks[high].start])
        same = found and set(mark.cells) & set(marks[found[-1]].cells)
        if _STOP.search(gap) and not same:
            break
        if mark.kind in TESTS and (is_joined or same):
            own = [c for n in heading for c in marks[n].columns]
            if own and not (found or set(own) & {*mark.cells, *mark.columns} or own[0].is_numeric):
                break
            found, is_joined = [*found, place], False
        elif mark.kind in ("joining", "either") and found:
            is_joined = mark.kind == "either" or (step > 0 and _goes_on(marks, place, found[-1]))
        elif mark.kind in HEADINGS and not (found or heading):
            heading = [place]
        else:
            break
    return found or heading


def _goes_on(marks: list[Mark], at: int, last: int) -> bool:
    """ "Not Omar and Nina" rules out both, and "not paid and over 500" only the first."""
    return any(set(one.cells) & set(marks[last].cells) for one in marks[at + 1 : at + 2])


def unknown_words(text: str, marks: list[Mark], *, strictly: bool) -> list[str]:
    """A lone character is most often a verb. In a filter it is quoted with the word before it."""
    found = []
    for at, mark in enumerate(marks):
        said = text[mark.start : mark.end]
        if mark.kind != "unknown":
            continue
        before = marks[at - 1] if at and marks[at - 1].end == mark.start else None
        if len(said) > 1 or not is_han(said):
            found.append(said)
        elif re.match(shipped()["after_a_verb"], text[mark.end :]):
            continue
        elif asking := re.search(shipped()["before_a_noun"], text[: mark.start]):
            found.append(asking[0] + said)
        elif before and before.kind in ("value", "part"):
            if not any(fold(said) in fold(one.heading) for one in before.cells):
                found.append(text[before.start : mark.end])
        elif strictly and not (before and before.kind == "state"):
            found.append(text.strip())
    return found
