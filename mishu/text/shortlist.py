"""Find, quickly, the lines of a long text that a question could be about."""

import heapq
import math
import re
from collections.abc import Sequence
from itertools import pairwise

from mishu.text.description import Need
from mishu.text.folding import fold, is_han

_IDENTIFIER = re.compile(
    r"(?<![a-z\d.@])(?:[a-z]+[-_]?\d[a-z\d]*(?:-[a-z\d]+)*|\d{6,}[a-z\d]*)(?![a-z\d@])"
)
_LEAST_DIGITS = 3
_YEAR = re.compile(r"([a-z]+[-_]?)(?:19|20)\d\d")


def fold_lines(lines: Sequence[str]) -> list[str]:
    text = "\n".join(lines)
    table = {ord(character): fold(character) for character in set(text) - {"\n"}}
    return text.translate(table).split("\n")


def identifiers(question: str, folded: Sequence[str]) -> dict[str, set[int]]:
    """Each order number or the like in the question, as typed, and the lines that hold just it."""
    found = {}
    for match in _IDENTIFIER.finditer(fold(question)):
        if sum(map(str.isdigit, match[0])) < _LEAST_DIGITS:
            continue
        # Numbers are printed in groups, and typed with or without the hyphen.
        spelt = "[-_ ,]?".join(filter(str.isalnum, match[0]))
        before = r"(?<![a-z\d])" if match[0][0].isalpha() else r"(?<!\d)"
        lines = set(_holding(re.compile(rf"{before}{spelt}(?![a-z\d])"), folded))
        # FY2026 is a way to say a year, unless the text numbers things like that.
        year = _YEAR.fullmatch(match[0])
        if lines or not year or _holding(re.compile(rf"(?<![a-z]){year[1]}\d"), folded):
            found[question[match.start() : match.end()]] = lines
    return found


def shortlist(
    needs: Sequence[Need], folded: Sequence[str], most: int
) -> tuple[list[int], list[float]]:
    """The likeliest lines, and on about how many lines of all each need is met."""
    scores: dict[int, float] = {}
    counts = []
    for need in needs:
        pattern, parts = _pattern(need)
        shares = {
            at: min(len(set(pattern.findall(folded[at]))) / parts, 1)
            for at in _holding(pattern, folded)
        }
        counts.append(sum(shares.values()))
        for at, share in shares.items():
            scores[at] = scores.get(at, 0) + share * need.weight / math.log(2 + counts[-1])
    # Of lines that are equally likely, the last may be the one that changes the others.
    first = heapq.nlargest(most // 2, scores, key=lambda at: (scores[at], -at))
    last = heapq.nlargest(most // 2, scores, key=lambda at: (scores[at], at))
    return sorted({*first, *last}), counts


def _holding(pattern: re.Pattern[str], folded: Sequence[str]) -> list[int]:
    return [at for at, found in enumerate(map(pattern.search, folded)) if found]


def _pattern(need: Need) -> tuple[re.Pattern[str], int]:
    """What a line that meets the need must hold, and how many different matches meet all of it."""
    tokens = need.said.split()
    if not need.concept and is_han(tokens[0]) and len(tokens) > 1:
        pairs = {first + second for first, second in pairwise(tokens)}
        return re.compile(f"(?=({'|'.join(sorted(pairs))}))"), len(pairs)
    forms = (r"\W*".join(map(_token, form.split())) for form in {need.said, *need.forms})
    return re.compile("|".join(sorted(filter(None, forms)))), 1


def _token(token: str) -> str:
    if token[0].isdigit():
        return rf"(?<!\d)0?{re.escape(token)}(?!\d)"
    return token if is_han(token) else rf"(?<![a-z]){re.escape(token)}[a-z]{{0,4}}(?![a-z])"
