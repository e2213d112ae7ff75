"""Check the steps that an LLM or a workflow has written, and turn them into clauses."""

import re
from collections.abc import Collection, Iterator, Sequence

from pydantic import ValidationError

from mishu.config.workflows import WrittenStep
from mishu.extensions.arguments import WORDS
from mishu.intent.arguments import MADE
from mishu.intent.clause import Clause, Slot
from mishu.intent.parsers.llm.menu import Menu
from mishu.skills.skill import Skill
from mishu.text.destinations import destinations
from mishu.text.folding import fold

_LONGEST_WHY = 200
_LONGEST_FREE = 500
#: Where a word, an address or a number would go on, so that none is matched in part.
_BEFORE, _AFTER = r"(?<![a-z0-9@])(?<![a-z0-9][._+-])", r"(?![a-z0-9@]|[._+-][a-z0-9])"


def places(words: str, text: str) -> Iterator[tuple[int, int]]:
    """Where the words stand, whole, in the text."""
    wanted = fold(words.strip())
    before, after = (edge.isascii() and edge.isalnum() for edge in (wanted[:1], wanted[-1:]))
    pattern = _BEFORE * before + re.escape(wanted) + _AFTER * after
    return (found.span() for found in re.finditer(pattern, fold(text)) if wanted)


def check_shape(menu: Menu, steps: Sequence[WrittenStep], acts: Collection[str] = ()) -> None:
    """Raises ValueError, saying what to fix, unless every skill, slot and argument exists."""
    skills = menu.skills
    for at, step in enumerate(steps):
        if step.skill not in skills and step.skill not in acts:
            raise ValueError(f"there is no skill {step.skill}")
        filled = {name for name, values in step.slots.items() if values}
        if unknown := filled - menu.slots(step.skill):
            raise ValueError(f"{step.skill} has no slot {min(unknown)}")
        arguments = menu.arguments(skills[step.skill]) if step.skill in skills else []
        if unknown := step.args.keys() - arguments:
            raise ValueError(f"{step.skill} has no argument {min(unknown)}")
        if not at and filled & {"result", MADE}:
            raise ValueError("the first task has no task before it to take a result from")
        if any(_work(step) == _work(earlier) for earlier in steps[:at]):
            raise ValueError(f"the same {step.skill} task is there twice")


def _work(step: WrittenStep) -> object:
    return step.skill, step.slots, step.args


def grounded(menu: Menu, step: WrittenStep, said: Sequence[str]) -> WrittenStep:
    """The step with its words as the user wrote them. Raises ValueError if they did not.

    `said` is the message, then the user's earlier ones.
    """
    slots = {}
    for name, values in step.slots.items():
        free = name in menu.any_words or name in menu.cues
        slots[name] = [
            value.strip()[:_LONGEST_FREE] if free else _as_written(name, value, said)
            for value in values
            if value.strip() and not (name in menu.cues and fold(value) == "false")
        ]
    if step.args:
        _check_arguments(menu.skills[step.skill], step)
    invented = [*(v for name in menu.any_words for v in slots.get(name, [])), str(step.args)]
    for address in destinations(" ".join(invented)):
        _as_written("an address, number or link", address, said)
    slots = {name: values for name, values in slots.items() if values}
    words = next((said[0][a:b] for a, b in places(step.words, said[0])), "")
    return step.model_copy(update={"slots": slots, "words": words, "why": step.why[:_LONGEST_WHY]})


def _as_written(what: str, words: str, said: Sequence[str]) -> str:
    for text in said:
        for start, end in places(words, text):
            return text[start:end]
    raise ValueError(f"{what} must be copied from the user's words, and “{words[:80]}” is not")


def _check_arguments(skill: Skill, step: WrittenStep) -> None:
    """An argument that is left out is not an error: Mishu asks for it."""
    try:
        skill.args.model_validate(step.args)
    except ValidationError as error:
        for problem in error.errors():
            if problem["loc"] and problem["loc"][0] in step.args:
                where = ".".join(map(str, problem["loc"]))
                raise ValueError(f"{skill.id}: {where}: {problem['msg']}") from None


def as_clause(menu: Menu, step: WrittenStep, message: str) -> Clause:
    skill = menu.skills.get(step.skill)
    delegates = skill and WORDS in skill.args.model_fields
    start, end = next(places(step.words, message), (0, len(message)))
    slots = [
        Slot(
            name=name.removeprefix("!"),
            text="" if name in menu.cues and name != MADE and fold(value) == "true" else value,
            start=end,
            end=end,
            negated=name[0] == "!",
        )
        for name, values in (step.slots | {"after": ["true"] * step.after}).items()
        for value in values
    ]
    taken: list[tuple[int, int]] = []
    for at, slot in sorted(enumerate(slots), key=lambda pair: -len(pair[1].text)):
        free = (
            (a, b)
            for a, b in places(slot.text, message)
            if start <= a and b <= end and all(b <= c or d <= a for c, d in taken)
        )
        if span := next(free, None):  # else it keeps an empty place at the end
            taken.append(span)
            slots[at] = slot.model_copy(update={"start": span[0], "end": span[1]})
    return Clause(
        skill=step.skill,
        text=message[start:end],
        start=start,
        slots=sorted(slots, key=lambda slot: slot.start),
        args=step.args | ({WORDS: step.words or message} if delegates else {}),
        reason=step.why,
    )


def as_written(menu: Menu, clause: Clause) -> WrittenStep:
    """A clause in the form that an LLM's steps can be compared with."""
    slots: dict[str, list[str]] = {}
    for slot in clause.slots:
        if (name := f"!{slot.name}" if slot.negated else slot.name) in menu.slots(clause.skill):
            slots[name] = ["true"] if name in menu.cues else [*slots.get(name, []), slot.text]
    return WrittenStep(skill=clause.skill, slots=slots, args=clause.args)


def same(menu: Menu, first: Sequence[WrittenStep], second: Sequence[WrittenStep]) -> bool:
    """Whichever words each cue was taken from."""

    def work(step: WrittenStep) -> object:
        slots = {name: name in menu.cues or values for name, values in step.slots.items()}
        return step.skill, slots, step.args

    return list(map(work, first)) == list(map(work, second))
