"""Answer from a text, or sum it up, with its own sentences."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from mishu.text.description import Subject, describe
from mishu.text.folding import fold, terms
from mishu.text.lexicon import Lexicon, key

_SENTENCE = re.compile(r"[^\n]+?(?:[。！？；]+|[.!?](?=\s+[A-Z])|$)", re.MULTILINE)
_VALUE = re.compile(r"[A-Za-z]*\d[\w.:%-]*(?<![.:])", re.ASCII)
_CELLS = " | "
_WHOLE = 300  # a text this short is quoted whole


@dataclass(frozen=True)
class Passage:
    text: str  # the best sentence with what stands around it
    value: str  # the bare answer where it can be told, else the best sentence
    score: float  # how much of the question it covers


def sentences(text: str) -> list[str]:
    return [found.strip() for found in _SENTENCE.findall(text) if found.strip()]


def find_passage(question: str, text: str, lexicon: Lexicon) -> Passage:
    lines = sentences(text)[:3000]
    if not lines:
        return Passage("", "", 0)
    wanted = describe(question, lexicon)
    asked = set(terms(question))
    subjects = [Subject(key(line)) for line in lines]
    found = [[need.met(subject)[0] for subject in subjects] for need in wanted.needs]
    # A word that is on every line says little about which line is meant.
    rarity = [n.weight / math.log(2 + sum(row)) for n, row in zip(wanted.needs, found, strict=True)]
    scores = [
        sum(weight * row[at] for weight, row in zip(rarity, found, strict=True))
        + 0.02 * len(asked.intersection(terms(line))) / (len(asked) or 1)  # before synonyms
        + 0.01 * bool(_VALUE.search(line))
        for at, line in enumerate(lines)
    ]
    best = scores.index(max(scores))
    coverage = wanted.fit(Subject(key(" ".join(lines[max(best - 1, 0) : best + 2])))).coverage
    return Passage(
        text.strip() if len(text) <= _WHOLE else "\n".join(_around(lines, best)),
        _value(question, lines, best, lexicon),
        coverage if wanted.needs else 0,
    )


def _header(lines: Sequence[str], row: int) -> int:
    while row and _CELLS in lines[row - 1]:
        row -= 1
    return row


def _around(lines: Sequence[str], best: int) -> list[str]:
    chosen = {best, *range(max(best - 1, 0), min(best + 3, len(lines)))}
    if _CELLS in lines[best]:
        chosen.add(_header(lines, best))
    return [lines[at] for at in sorted(chosen)]


def _value(question: str, lines: Sequence[str], best: int, lexicon: Lexicon) -> str:
    """The cell under or beside the label asked for, or the one figure in the best sentence."""
    wanted, line = describe(question, lexicon), lines[best]
    cells = re.split(r" \| |：|: ", line)
    fits = [wanted.fit(Subject(key(cell))).coverage for cell in cells]
    label = fits.index(max(fits))
    below = "".join(lines[best + 1 : best + 2]).split(_CELLS)
    is_header = _header(lines, best) == best and not _VALUE.search(line)
    if _CELLS in line and is_header and len(below) == len(cells):
        return below[label]
    if len(cells) == 2 and label == 0 and fits[0]:
        return cells[1].strip("。. ")
    figures = _VALUE.findall(line)
    return figures[0] if len(figures) == 1 and not figures[0].isdigit() else line


def summarise(text: str, lexicon: Lexicon, most: int) -> str:
    """About `most` characters of sentences, favouring dates, figures and requests."""
    lines = [
        line
        for line in dict.fromkeys(sentences(text))
        if len(line) > 20 or not lexicon.mentions("greetings", line)
    ]
    counts = Counter(term for line in lines for term in set(terms(line)))

    def weight(at: int) -> float:
        own = set(terms(lines[at]))
        central = sum(counts[term] > 1 for term in own) / (len(own) + 4)
        figures = min(len(_VALUE.findall(fold(lines[at]))), 3)
        return central + figures + lexicon.mentions("requests", lines[at]) + 1 / (at + 1)

    kept: list[int] = []
    for at in sorted(range(len(lines)), key=weight, reverse=True):
        if not kept or sum(len(lines[one]) for one in [*kept, at]) <= most:
            kept.append(at)
    return " ".join(lines[at] for at in sorted(kept))
