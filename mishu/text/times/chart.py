"""A bottom-up parser: every way in which the rules combine neighbouring tokens."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import product
from typing import NamedTuple

from mishu.text.times.lexer import Meaning, Token
from mishu.text.times.model import Window
from mishu.text.times.units import Duration
from mishu.text.times.when import When

Build = Callable[..., When | Window | Duration | Meaning | None]


class Rule(NamedTuple):
    kinds: tuple[str, ...]
    build: Build


class Phrase(NamedTuple):
    kind: str
    value: object
    stop: int  # the index of the token after it


def compile_rules(rules: Iterable[tuple[str, Build]]) -> dict[tuple[str, ...], list[Rule]]:
    """Rules by their first two kinds. In a pattern, `a|b` is either and `a?` is optional."""
    compiled: dict[tuple[str, ...], list[Rule]] = {}
    for pattern, build in rules:
        choices = [part.replace("?", "|").split("|") for part in pattern.split()]
        for choice in product(*choices):
            kinds = tuple(filter(None, choice))
            compiled.setdefault(kinds[:2], []).append(Rule(kinds, build))
    return compiled


def parse(
    tokens: Sequence[Token], rules: Mapping[tuple[str, ...], list[Rule]], now: datetime
) -> list[list[Phrase]]:
    """The phrases that start at each token."""
    chart: list[list[Phrase]] = [[] for _ in tokens]

    def complete(kinds: Sequence[str], at: int) -> Iterator[list[Phrase]]:
        if not kinds:
            yield []
        elif at < len(tokens) and tokens[at].joined:
            for phrase in chart[at]:
                if phrase.kind == kinds[0]:
                    yield from ([phrase, *rest] for rest in complete(kinds[1:], phrase.stop))

    # From the right, so that whatever may follow a phrase is already known.
    for at in reversed(range(len(tokens))):
        phrases = chart[at]
        phrases += [Phrase(kind, value, at + 1) for kind, value in tokens[at].meanings]
        for first in phrases:  # grows as it is read
            following = chart[first.stop] if first.stop < len(chart) else []
            keys = dict.fromkeys([(first.kind,), *((first.kind, each.kind) for each in following)])
            for rule in (rule for key in keys for rule in rules.get(key, ())):
                for rest in complete(rule.kinds[1:], first.stop):
                    phrase = _apply(rule, [first, *rest], now)
                    if phrase and phrase not in phrases:
                        phrases.append(phrase)
    return chart


def _apply(rule: Rule, parts: list[Phrase], now: datetime) -> Phrase | None:
    try:
        built = rule.build(now, *(part.value for part in parts if part.value is not None))
    except (ValueError, OverflowError):  # off the calendar, as 9999 years ago is
        return None
    if built is None:
        return None
    if isinstance(built, Meaning):
        return Phrase(built.kind, built.value, parts[-1].stop)
    return Phrase(type(built).__name__.lower(), built, parts[-1].stop)
