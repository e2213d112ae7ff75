"""Make a workflow from one request, and recognise the next request of its kind."""

import re
from collections.abc import Callable, Sequence

from pydantic import ValidationError

from mishu.config.workflows import Workflow, WrittenStep, pieces
from mishu.intent.parsers.llm.menu import Menu
from mishu.intent.parsers.written import places
from mishu.skills.vocabulary import vocabulary
from mishu.text.folding import fold

_LONGEST_NAME = 60
_PROSE = ("gist", "subject", "question")
_CLAUSE_END = re.compile(r"[,;!?。\n]|\.\s")  # in folded text
_ENDING = " .。!！?？"

Span = tuple[int, int]


def generalise(menu: Menu, message: str, steps: Sequence[WrittenStep]) -> Workflow | None:
    """None if the plan rests on more than the message, so that it would not hold again."""
    message = message.rstrip(_ENDING)
    spans: dict[str, Span] = {}
    for step in steps:
        for name, values in step.slots.items():
            for value in () if name in menu.cues else values:
                span = _place(value, message, spans)
                if not span and name not in menu.any_words:
                    return None
                spans |= {value: span} if span else {}
        for argument in step.args.values():
            span = _place(str(argument), message, spans)
            if not span and re.search(r"\d", str(argument)):
                return None  # such as the date that "tomorrow" stood for
            spans |= {str(argument): span} if span else {}
    variables = _apart(message, sorted(set(spans.values())))

    def template(start: int, end: int) -> str:
        parts = []
        for number, (a, b) in enumerate(variables, 1):
            if start <= a and b <= end:
                parts += [_escaped(message[start:a]), f"{{{number}}}"]
                start = b
        return "".join([*parts, _escaped(message[start:end])])

    def varied(text: str) -> str:
        span = spans.get(text) or next(places(text.rstrip(_ENDING), message), None)
        return template(*span) if span else _escaped(text)

    steps = [_rewritten(step, varied, numbers=True) for step in steps]
    phrase = template(0, len(message))
    try:
        return Workflow(name=re.sub(r"\{\d+\}", "…", phrase), say=[phrase], steps=steps)
    except ValidationError:
        return None


def _place(value: str, message: str, spans: dict[str, Span]) -> Span | None:
    found = list(places(value.rstrip(_ENDING), message))
    free = [(a, b) for a, b in found if all(b <= c or d <= a for c, d in spans.values())]
    return spans.get(value) or next(iter(free or found), None)


def _apart(message: str, spans: list[Span]) -> list[Span]:
    """Where two touch, nothing would tell where one ends, so both stay fixed."""

    def touch(first: Span, second: Span) -> bool:
        return not message[min(first[1], second[1]) : max(first[0], second[0])].strip()

    return [span for span in spans if not any(touch(span, o) for o in spans if o != span)]


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _rewritten(
    step: WrittenStep, change: Callable[[str], str], *, numbers: bool = False
) -> WrittenStep:
    args = dict(step.args)
    for name, value in args.items():
        if isinstance(value, str) or (numbers and type(value) in (int, float)):
            args[name] = change(str(value))
    slots = {name: list(map(change, values)) for name, values in step.slots.items()}
    return step.model_copy(update={"words": change(step.words), "slots": slots, "args": args})


def recognise(workflow: Workflow, message: str) -> list[WrittenStep] | None:
    """The workflow's steps for this message, if it is one of the workflow's phrases."""
    sentences = {
        variable
        for step in workflow.steps
        for name, texts in step.slots.items()
        if name in _PROSE or vocabulary().slot(name).sentence
        for text in texts
        for _, variable in pieces(text)
    }
    for phrase in workflow.say:
        values = _match(phrase.rstrip(_ENDING), message.rstrip(_ENDING))
        # A name that runs on into another clause has swallowed a further request.
        if values is not None and all(
            name in sentences
            or (len(value) <= _LONGEST_NAME and not _CLAUSE_END.search(fold(value)))
            for name, value in values.items()
        ):
            return filled(workflow, values)
    return None


def _match(phrase: str, message: str) -> dict[str, str] | None:
    """Each variable runs to the next fixed words. With no backtracking, it takes linear time."""
    parts, text, values = pieces(phrase), fold(message), {}
    fixed = [fold(words) for words, _ in parts]
    if not text.startswith(fixed[0]) or not text.endswith(fixed[-1]):
        return None
    at = len(fixed[0])
    for number, (_, variable) in enumerate(parts[:-1], 1):
        last = number == len(parts) - 1
        end = len(text) - len(fixed[-1]) if last else text.find(fixed[number], at + 1)
        if end <= at or not message[at:end].strip():
            return None
        values[variable], at = message[at:end].strip(), end + len(fixed[number])
    return values if at == len(text) else None


def filled(workflow: Workflow, values: dict[str, str]) -> list[WrittenStep]:
    def fill(template: str) -> str:
        return "".join(words + values.get(variable, "") for words, variable in pieces(template))

    why = {"why": f"the workflow {workflow.name}"}
    return [_rewritten(step, fill).model_copy(update=why) for step in workflow.steps]
