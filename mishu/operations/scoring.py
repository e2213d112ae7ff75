"""Score a version against the live one, on held-out sentences and the operator's examples."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from mishu.extensions.arguments import WORDS, slot_of
from mishu.intent.clause import Clause
from mishu.intent.entities import Evidence
from mishu.intent.markup import LANGUAGES, Example, examples_of, is_held
from mishu.intent.taught import for_extensions, parse_taught, reworded
from mishu.operations.loaded_versions import LoadedVersion
from mishu.operations.nobody import OPERATOR
from mishu.operations.refusals import NoLLM
from mishu.operations.versions import Change, Score, Tally
from mishu.skills.skill import Context
from mishu.supervisor.contexts import Contexts
from mishu.text.folding import runs

_HELD_OUT = 50  # sentences of each language
_AT_ONCE = 4
_UNSURE = "?"  # after a skill's id

Task = tuple[str, Sequence[tuple[str, str]]]  # a skill, and each slot's name and words


@dataclass
class Scorer:
    contexts: Contexts

    async def score(self, new: LoadedVersion, live: LoadedVersion, against: int) -> Score:
        """`against` is the live version's number, even if `live` only stands in for it."""
        lines = [*reversed(live.brain.reader.tuning.examples), *new.content.examples]
        # Of two examples for one sentence, the newer is the operator's last word on it.
        own = {(one.context, one.text): one for one in map(parse_taught, lines)}
        context, _ = await self.contexts.of(OPERATOR, None)
        judge = _Judge(new, live, context)
        held_out = await judge.tally(await asyncio.to_thread(judge.sample))
        examples = await judge.tally(list(own.values()), taught=True)
        return Score(
            against=against,
            held_out=held_out,
            examples=examples,
            better=judge.better,
            worse=judge.worse,
            narrow=judge.narrow,
            unmeasured=list(_unmeasured(new, live)),
        )


class _Judge:
    def __init__(self, new: LoadedVersion, live: LoadedVersion, context: Context) -> None:
        self._editions, self._context = (live, new), context
        self._consult = new.needs_model_to_tell_from(live)
        self._room = asyncio.Semaphore(_AT_ONCE if self._consult else 1)
        self._may_differ = self._consult or any(
            getattr(new.content, part) != getattr(live.content, part)
            for part in ("synonyms", "thresholds")
        )
        self._may_differ |= for_extensions(new.content.examples) != for_extensions(
            live.content.examples
        )
        self.narrow: list[Change] = []
        self.better: list[Change] = []
        self.worse: list[Change] = []

    def sample(self) -> list[Example]:
        """An even sample, and up to as many again of those that the patterns read apart.

        A pattern that matches too much may miss a small sample, and is cheap to try on all.
        """
        chosen: list[Example] = []
        for held in _held_out():
            chosen += held[:: max(len(held) // _HELD_OUT, 1)][:_HELD_OUT]
            chosen += list(filter(self._disputed, held))[:_HELD_OUT]
        return list(dict.fromkeys(chosen))

    def _disputed(self, example: Example) -> bool:
        live, new = (
            [rules.read(example.text, _topic(example), strong=strong) for strong in (True, False)]
            for rules in (edition.brain.reader.rules for edition in self._editions)
        )
        return live != new

    async def tally(self, examples: list[Example], *, taught: bool = False) -> Tally:
        try:
            async with asyncio.TaskGroup() as group:
                marks = [group.create_task(self._mark(example, taught)) for example in examples]
        except* NoLLM as errors:
            raise errors.exceptions[0] from None
        before, after = (sum(mark.result()[side] for mark in marks) for side in (0, 1))
        return Tally(sentences=len(examples), before=before, after=after)

    async def _mark(self, example: Example, taught: bool) -> tuple[bool, bool]:
        wanted = _wanted(example)
        async with self._room:
            before = after = await self._read(self._editions[0], example)
            if taught or self._may_differ or self._disputed(example):
                after = await self._read(self._editions[1], example)
        was, now = (_bare(tasks) == _bare(wanted) for tasks in (before, after))
        # A reading with a wrong slot can still get worse, by losing its skill.
        ranks = [
            (right, _skills(one) == _skills(wanted)) for right, one in ((was, before), (now, after))
        ]
        if ranks[0] != ranks[1]:
            shown = {"wanted": _shown(wanted), "before": _shown(before), "after": _shown(after)}
            change = Change(text=example.text, **shown)
            if ranks[1] < ranks[0]:
                self.worse.append(change)
            elif taught and not await self._generalises(example):
                self.narrow.append(change)
            else:
                self.better.append(change)
        return was, now

    async def _generalises(self, example: Example) -> bool:
        """An example that matches only its own sentence has made nothing better."""
        other = reworded(example)
        async with self._room:
            return _bare(await self._read(self._editions[1], other)) == _bare(_wanted(other))

    async def _read(self, edition: LoadedVersion, example: Example) -> list[Task]:
        found = await edition.understand(
            example.text, self._context, Evidence(), _topic(example), consult=self._consult
        )
        sure = edition.brain.reader.tuning.thresholds.act
        return [
            (
                clause.skill + _UNSURE * (clause.confidence < sure),
                _slots(clause),
            )
            for clause in found.readings
        ]


@cache
def _held_out() -> list[list[Example]]:
    """By language."""
    return [list(filter(is_held, examples_of(language))) for language in LANGUAGES]


def _unmeasured(new: LoadedVersion, live: LoadedVersion) -> Iterable[str]:
    ours, theirs = new.content, live.content
    for part in ("synonyms", "thresholds", "agents"):
        if getattr(ours, part) != getattr(theirs, part):
            yield part
    for name in sorted(ours.prompts.keys() | theirs.prompts.keys()):
        measured = name == "plan" and new.needs_model_to_tell_from(live)
        if ours.prompts.get(name) != theirs.prompts.get(name) and not measured:
            yield f"prompts.{name}"


def _wanted(example: Example) -> list[Task]:
    return [(clause.skill, _slots(clause)) for clause in example.as_parsed()]


def _slots(clause: Clause) -> list[tuple[str, str]]:
    """As an example marks them, also for an extension."""
    return [
        (f"!{slot.name}" if slot.negated else slot.name.removeprefix(slot_of("")), slot.text)
        for slot in clause.slots
        if slot.name != slot_of(WORDS)
    ]


def _topic(example: Example) -> str:
    return example.context or "idle"


def _skills(tasks: Sequence[Task]) -> list[str]:
    return [skill.removesuffix(_UNSURE) for skill, _ in tasks]


def _bare(tasks: Sequence[Task]) -> object:
    return [
        (skill, {(name, "".join(runs(words))) for name, words in slots}) for skill, slots in tasks
    ]


def _shown(tasks: Sequence[Task]) -> str:
    return " + ".join(
        " ".join([skill, *(f"[{words}]({name})" for name, words in slots)])
        for skill, slots in tasks
    )
