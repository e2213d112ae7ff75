"""The operator's own rules and examples, which take effect with no training."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from mishu.config.tuning import Tuning
from mishu.intent.clause import Clause, Slot
from mishu.intent.markup import Example, parse
from mishu.skills.vocabulary import vocabulary
from mishu.text.folding import fold, runs

_LEAST_FIXED = 4  # an example with fewer letters of its own would match too much
_ENDING = " .。!?"
_NOT = "not_"  # before the name of a group whose slot is negated
_TASK = "_task"  # with a number, the group that holds one task of an example


@dataclass(frozen=True)
class _Pattern:
    pattern: re.Pattern[str]
    skills: Sequence[str]
    priority: int
    reason: str
    context: str | None = None


class Rules:
    def __init__(self, tuning: Tuning) -> None:
        patterns = [
            _Pattern(rule.pattern, [rule.skill], rule.priority, f"the rule {rule.pattern.pattern}")
            for rule in tuning.rules
        ]
        self._patterns = sorted([*patterns, *_examples(tuning)], key=lambda p: -p.priority)

    @property
    def skills(self) -> set[str]:
        return {skill for pattern in self._patterns for skill in pattern.skills}

    def read(self, text: str, context: str, *, strong: bool) -> list[Clause]:
        """By the first strong rule, or the first weak one, that matches the whole message."""
        folded = fold(text) if self._patterns else text
        for rule in self._patterns:
            applies = (rule.priority > 0) == strong and rule.context in (None, context)
            if applies and (
                found := rule.pattern.fullmatch(text) or rule.pattern.fullmatch(folded)
            ):
                return list(_clauses(rule, found, text))
        return []


def slot_named(group: str) -> str:
    return group.rstrip("0123456789").removeprefix(_NOT)


def _clauses(rule: _Pattern, found: re.Match[str], text: str) -> Iterator[Clause]:
    spans = sorted((*found.span(name), name) for name, words in found.groupdict().items() if words)
    starts = [start for start, _, name in spans if slot_named(name) == _TASK] or [0]
    for skill, first, last in zip(rule.skills, starts, [*starts[1:], len(text)], strict=False):
        slots = [
            Slot(
                name=slot_named(name),
                text=text[start:end],
                start=start,
                end=end,
                negated=name.startswith(_NOT),
            )
            for start, end, name in spans
            if first <= start < last and slot_named(name) != _TASK
        ]
        yield Clause(
            skill=skill, text=text[first:last], start=first, slots=slots, reason=rule.reason
        )


def _examples(tuning: Tuning) -> Iterator[_Pattern]:
    for line in tuning.examples:
        example = parse(line)
        skills = [clause.skill for clause in example.clauses]
        yield _Pattern(
            _template(example), skills, 1, f"the example {example.text}", example.context
        )


def _template(example: Example) -> re.Pattern[str]:
    """The example's wording, with any words in those slots whose edges the wording marks."""
    cues = vocabulary().of_kind("cue")
    pieces = [
        (task, piece) for task, clause in enumerate(example.clauses) for piece in clause.pieces
    ]
    own = (piece.text for _, piece in pieces if not piece.slot or piece.slot in cues)
    general = len("".join(runs(" ".join(own)))) >= _LEAST_FIXED
    tasks = [""] * len(example.clauses)
    for at, ((task, piece), following) in enumerate(zip_longest(pieces, pieces[1:])):
        words = fold(piece.text)
        part = re.escape(words if following or piece.slot else words.rstrip(_ENDING))
        if piece.slot:
            runs_on = following and following[1].slot and following[1].slot not in cues
            free = general and not runs_on and piece.slot not in cues
            part = f"(?P<{_NOT if piece.negated else ''}{piece.slot}{at}>{'.+?' if free else part})"
        tasks[task] += part
    whole = "".join(f"(?P<{_TASK}{at}>{task})" for at, task in enumerate(tasks))
    return re.compile(f"{whole}[{_ENDING}]*", re.DOTALL)
