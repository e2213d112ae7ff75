"""Answer from a text, or sum it up, with its own sentences."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from mishu.text.description import Description, Subject, describe
from mishu.text.folding import fold, has_han, terms
from mishu.text.lexicon import Lexicon, key, whole_words
from mishu.text.lines import CELLS, Lines, sentences
from mishu.text.shortlist import fold_lines, identifiers, shortlist

__all__ = ["Passage", "amends", "find_passage", "sentences", "summarise"]

_VALUE = re.compile(r"[A-Za-z]*\d[\w.:%-]*(?<![.:])", re.ASCII)
_WHOLE = 300  # a text this short is quoted whole
_LONGEST_OTHER = 160
_MOST_JUDGED = 400  # lines that are looked at closely
_MOST_OTHERS, _MOST_ROWS = 3, 9
_AS_WELL = 0.8  # of the best line's score


@dataclass(frozen=True)
class Passage:
    text: str  # the best sentence with what stands around it, and others that fit as well
    value: str  # the bare answer where it can be told, else the best sentence
    score: float  # how much of the question it covers
    more: int = 0  # at least this many other places fit as well, and are not in `text`
    missing: tuple[str, ...] = ()  # identifiers that were asked for and are nowhere


def find_passage(question: str, text: str, lexicon: Lexicon) -> Passage:
    """Searches all of the text. That takes a second for a few million characters."""
    lines = Lines(text)
    if not lines.texts:
        return Passage("", "", 0)
    folded = fold_lines(lines.texts)
    named = identifiers(question, folded)
    missing = tuple(name for name, found in named.items() if not found)
    whole = text.strip() if len(text) <= _WHOLE else ""
    if named and len(missing) == len(named):
        return Passage(whole, "", 0, missing=missing)
    wanted = describe(question, lexicon)
    holding = set[int]().union(*named.values())
    rows = sorted(at for at in holding if lines.is_row(at) and lines.heads[at] != at)
    if rows:  # a row is about its own order, and its neighbours are about others
        shown = set[int]().union(*map(lines.setting, rows[:_MOST_ROWS]))
        quoted = "\n".join(lines.texts[at] for at in sorted(shown))
        value = quoted if rows[1:] else _cell(wanted, lines, rows[0])
        return Passage(quoted, value, 1, len(set(rows) - shown), missing)
    scores = _scores(question, wanted, lines, folded, holding)
    best = max(scores, key=scores.__getitem__)
    shown = lines.around(best)
    nearby = sorted(lines.setting(best) | (shown & {best - 1, best + 1}))
    subject = Subject(key(" ".join(lines.texts[at] for at in nearby)))
    coverage = wanted.fit(subject).coverage if wanted.needs else 0
    more = 0
    if not whole and lines.heads[best] == best and (size := lines.long_table(best)):
        # Only a heading fits. If some row was asked for, the first rows are no answer.
        if not all(need.met(subject)[0] for need in wanted.needs):
            coverage = 0
        more = size - sum(at > best for at in shown)
    changes, others = _others(lines, folded, scores, best) if coverage else ([], [])
    unseen = [] if whole else [at for at in dict.fromkeys(changes + others) if at not in shown]
    most = _MOST_ROWS if lines.long_table(best) else _MOST_OTHERS
    quoted = whole or _quoted(lines, shown, unseen[:most])
    if changes:
        value = quoted
    elif lines.long_table(best) and lines.heads[best] != best:
        value = quoted if others else _cell(wanted, lines, best)
    else:
        value = _value(wanted, lines, best)
    return Passage(quoted, value, coverage, more or len(unseen[most:]), missing)


def _scores(
    question: str, wanted: Description, lines: Lines, folded: Sequence[str], holding: set[int]
) -> dict[int, float]:
    judged: Sequence[int] = range(len(folded))
    counts: Sequence[float] = ()
    if len(folded) > _MOST_JUDGED:
        likely, counts = shortlist(wanted.needs, folded, _MOST_JUDGED)
        likely += sorted(holding)[:_MOST_JUDGED]
        judged = sorted({0, *likely, *(lines.heads[at] for at in likely)})
    asked = set(terms(question))
    subjects = [Subject(key(lines.texts[at])) for at in judged]
    found = [[need.met(subject)[0] for subject in subjects] for need in wanted.needs]
    # A word that is on every line says little about which line is meant.
    rarity = [
        need.weight / math.log(2 + count)
        for need, count in zip(wanted.needs, counts or map(sum, found), strict=True)
    ]
    met = {at: [row[place] for row in found] for place, at in enumerate(judged)}
    scores = {}
    for at, own in met.items():
        # A row that adds to its table's headings has them too: 张三 in the row, 工资 above it.
        above = met[lines.heads[at]] if lines.is_row(at) else own
        adds = any(mine > theirs for mine, theirs in zip(own, above, strict=True))
        shares = map(max, own, above) if adds else own
        scores[at] = (
            sum(weight * share for weight, share in zip(rarity, shares, strict=True))
            # The question's own words come before their synonyms.
            + 0.02 * len(asked.intersection(terms(lines.texts[at]))) / (len(asked) or 1)
            + 0.01 * bool(_VALUE.search(lines.texts[at]))
            + 0.02 * adds * _named_cell(question, folded[at])
        )
    return scores


def _named_cell(question: str, row: str) -> int:
    """The length of the longest cell that the question holds whole: 门店77 is more than 77."""
    return min(
        max((len(cell) for cell in row.split(CELLS) if cell in fold(question)), default=0), 8
    )


@cache
def _amending() -> re.Pattern[str]:
    listed = (Path(__file__).parent / "words/amending.yaml").read_text(encoding="utf-8")
    return whole_words(yaml.safe_load(listed))


def amends(text: str) -> bool:
    """Whether it says that something was changed, replaced or cancelled."""
    return bool(_amending().search(fold(text)))


def _others(
    lines: Lines, folded: Sequence[str], scores: dict[int, float], best: int
) -> tuple[list[int], list[int]]:
    """Lines that may change what the best one says, the latest first; and lines as good as it."""
    least = scores[best] - 0.03 if lines.is_row(best) else scores[best] * _AS_WELL
    related = {at for at, score in scores.items() if score >= scores[best] / 4}
    if clause := lines.clause(best).rstrip("."):
        lead = "" if has_han(clause) else r"(?:第|[a-z] )"
        cited = re.compile(rf"{lead}{re.escape(clause)}(?![\d%]|\.\d)")
        related.update(at for at, line in enumerate(folded) if cited.search(line))
    # A row that says "cancelled" is about its own order.
    changes = [
        at
        for at in sorted(related, reverse=True)
        if amends(folded[at]) and not lines.long_table(at)
    ]
    others = sorted((at for at in scores if scores[at] >= least), key=lambda at: -scores[at])
    # A page's header comes again on every page.
    firsts = {(lines.members[at], folded[at]): at for at in reversed([best, *changes, *others])}
    kept = {at for at in others if lines.is_row(at)}.union(firsts.values()) - {best}
    return [at for at in changes if at in kept], [at for at in others if at in kept]


def _quoted(lines: Lines, shown: set[int], others: Sequence[int]) -> str:
    """In the text's own order, with … where lines are passed over."""
    extra: set[int] = set()
    for at in others:
        extra |= lines.setting(at)
        following = lines.members[at + 1 : at + 2] == [lines.members[at]]
        # A scan or a PDF breaks its lines in mid-sentence.
        if following and not lines.is_row(at) and lines.texts[at][-1] not in "。！？；.!?":
            extra.add(at + 1)
    parts, last = [], None
    for at in sorted(shown | extra):
        if others and last is not None and at > last + 1 and not lines.is_row(at):
            parts.append("…")
        line, last = lines.texts[at], at
        is_cut = at not in shown and at not in others and len(line) > _LONGEST_OTHER
        parts.append(f"{line[:_LONGEST_OTHER]}…" if is_cut else line)
    return "\n".join(parts)


def _cell(wanted: Description, lines: Lines, row: int) -> str:
    """The row's cell under the one heading that was asked for, or else the row."""
    pairs = zip(*(lines.texts[at].split(CELLS) for at in (lines.heads[row], row)), strict=False)
    asked = [
        cell
        for heading, cell in pairs
        if wanted.fit(Subject(key(heading))).coverage
        and not wanted.fit(Subject(key(cell))).coverage
    ]
    return asked[0] if len(asked) == 1 and asked[0] else lines.texts[row]


def _value(wanted: Description, lines: Lines, best: int) -> str:
    """The cell under or beside the label asked for, or the one figure in the best sentence."""
    line = lines.texts[best]
    cells = re.split(r" \| |：|: ", line)
    fits = [wanted.fit(Subject(key(cell))).coverage for cell in cells]
    label = fits.index(max(fits))
    below = "".join(lines.texts[best + 1 : best + 2]).split(CELLS)
    is_header = lines.heads[best] == best and not _VALUE.search(line)
    if CELLS in line and is_header and len(below) == len(cells):
        return below[label]
    if len(cells) == 2 and label == 0 and fits[0]:
        return cells[1].strip("。. ")
    figures = _VALUE.findall(line.removeprefix(lines.clause(best)))
    return figures[0] if len(figures) == 1 and not figures[0].isdigit() else line


def summarise(text: str, lexicon: Lexicon, most: int) -> str:
    """About `most` characters of sentences, favouring dates, figures and requests."""
    lines = [
        line
        for line in dict.fromkeys(sentences(text))
        if len(line) > 20 or not lexicon.mentions("greetings", line)
    ]
    words = [set(terms(line)) for line in lines]
    counts = Counter(term for own in words for term in own)

    def weight(at: int) -> float:
        own = words[at]
        central = sum(counts[term] > 1 for term in own) / (len(own) + 4)
        figures = min(len(_VALUE.findall(fold(lines[at]))), 3)
        return central + figures + lexicon.mentions("requests", lines[at]) + 1 / (at + 1)

    kept: list[int] = []
    for at in sorted(range(len(lines)), key=weight, reverse=True):
        if not kept or len(lines[at]) <= most:
            kept.append(at)
            most -= len(lines[at])
    return " ".join(lines[at] for at in sorted(kept))
