"""The operator's own rules and examples, which take effect with no training."""

import re
from collections.abc import Iterator, Sequence

from mishu.config.tuning import Rule, Tuning
from mishu.intent.clause import Clause, Slot
from mishu.intent.entities import Entity
from mishu.intent.markup import Example
from mishu.intent.parsers.reworded import Fit, Part, Said, Shape, fit
from mishu.intent.taught import is_all_question, is_for_an_extension, parse_taught, role_of
from mishu.skills import acts
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon

_ENDING = " .。!?"
_NOT = "not_"  # before the name of a group whose slot is negated
_EXAMPLES = 1  # their priority


class Rules:
    def __init__(self, tuning: Tuning, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._rules = sorted(tuning.rules, key=lambda rule: -rule.priority)
        examples = [
            one for one in map(parse_taught, tuning.examples) if not is_for_an_extension(one)
        ]
        self._examples = [(one, Shape(list(_parts(one)), lexicon)) for one in examples]

    @property
    def skills(self) -> set[str]:
        return {rule.skill for rule in self._rules}

    def read(
        self, text: str, context: str, entities: Sequence[Entity] = (), *, strong: bool
    ) -> list[Clause]:
        """By the first strong rule or example, or the first weak one, that fits all of the text."""
        if not (self._rules or self._examples):
            return []
        said = Said(text, {(one.start, one.end): one.kind for one in entities}, self._lexicon)
        for rule in self._rules:
            if (rule.priority >= _EXAMPLES) == strong and (
                found := rule.pattern.fullmatch(text) or rule.pattern.fullmatch(said.folded)
            ):
                return [_by_rule(rule, found, text)]
        return self._by_example(said, context, strong)

    def _by_example(self, said: Said, context: str, strong: bool) -> list[Clause]:
        """An example's own sentence comes first, then the example with most words of its own."""
        fits = []
        for example, shape in self._examples:
            if example.context not in (None, context):
                continue
            if strong and fold(example.text).rstrip(_ENDING) == said.folded.rstrip(_ENDING):
                return _as_it_is(example, said.text)
            is_a_yes = any(one.skill == acts.YES for one in example.clauses)
            found = fit(shape, said) if shape.anchors and not is_a_yes else None
            if found and (found.same_values or not shape.is_common) == strong:
                fits.append((shape.letters, example, found))
        _, best, found = max(fits, key=lambda one: one[0], default=(0, None, None))
        return list(_clauses(best, found, said.text)) if best and found else []


def slot_named(group: str) -> str:
    return group.rstrip("0123456789").removeprefix(_NOT)


def _slot(group: str, text: str, start: int, end: int) -> Slot:
    name, negated = slot_named(group), group.startswith(_NOT)
    return Slot(name=name, text=text[start:end], start=start, end=end, negated=negated)


def _by_rule(rule: Rule, found: re.Match[str], text: str) -> Clause:
    spans = sorted((*found.span(name), name) for name, words in found.groupdict().items() if words)
    slots = [_slot(name, text, start, end) for start, end, name in spans]
    reason = f"the rule {rule.pattern.pattern}"
    return Clause(skill=rule.skill, text=text, slots=slots, reason=reason)


def _parts(example: Example) -> Iterator[Part]:
    if is_all_question(example):
        yield Part(example.text)
        return
    for task, clause in enumerate(example.clauses):
        for piece in clause.pieces:
            name = (_NOT if piece.negated else "") + (piece.slot or "")
            yield Part(piece.text, name, role_of(piece), task)


def _as_it_is(example: Example, text: str) -> list[Clause]:
    placed, at = [], 0
    for part in _parts(example):
        placed.append((part, (at, min(at + len(part.text), len(text)))))
        at += len(part.text)
    return list(_clauses(example, Fit(placed, same_values=True), text))


def _clauses(example: Example, found: Fit, text: str) -> Iterator[Clause]:
    if is_all_question(example):
        found = Fit([(Part(text, "question"), (0, len(text)))], found.same_values)
    tasks = [
        [(part, span) for part, span in found.placed if part.task == task]
        for task in range(len(example.clauses))
    ]
    if not all(tasks):  # one of them has only function words
        return
    starts = [0, *(placed[0][1][0] for placed in tasks[1:]), len(text)]
    for at, (clause, placed) in enumerate(zip(example.clauses, tasks, strict=True)):
        yield Clause(
            skill=clause.skill,
            text=text[starts[at] : starts[at + 1]],
            start=starts[at],
            slots=[_slot(part.slot, text, *span) for part, span in placed if part.slot],
            reason=f"the example {example.text}",
        )
