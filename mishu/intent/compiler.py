"""From a request to a plan: a task for each thing to do, and a step for each look-up."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any

from mishu.intent.plan import PREVIOUS, Condition, Plan, Step, Task, reference
from mishu.intent.request import (
    At,
    Do,
    Each,
    If,
    LookUp,
    OneOf,
    Request,
    Start,
    Then,
    Value,
    Whenever,
)
from mishu.skills.outcomes import Item
from mishu.skills.registry import Registry
from mishu.skills.selectors import Selector
from mishu.skills.skill import Sending
from mishu.text.amounts import comparison


class Unsupported(Exception):
    """Mishu understood the request, and cannot do it. `why` is a key of its wording."""

    def __init__(self, why: str, words: str) -> None:
        self.why, self.words = why, words


def compile_plan(start: Start, registry: Registry, prefix: str = "") -> Plan:
    """Steps' ids start with `prefix`. Raises Unsupported."""
    tasks = list(_Compiler(registry, prefix).tasks(start.request))
    return Plan(tasks=tasks, unread=list(start.unused))


def as_argument(task: Task, value: Value) -> Any:
    """A value as a step holds it. Look-ups are added to the task, and referred to."""
    if isinstance(value, Selector):
        return value.model_dump(mode="json", exclude_defaults=True)
    if not isinstance(value, tuple):
        return value
    return [
        task.add(one.skill, as_arguments(task, one.arguments), one.reason)
        if isinstance(one, LookUp)
        else one.model_dump(mode="json")
        if isinstance(one, Item)
        else reference(PREVIOUS)
        for one in value
    ]


def as_arguments(task: Task, values: Mapping[str, Value]) -> dict[str, Any]:
    return {name: as_argument(task, value) for name, value in values.items()}


@dataclass
class _Compiler:
    registry: Registry
    prefix: str
    count: int = 0

    def tasks(self, request: Request | None) -> Iterator[Task]:
        match request:
            case None:
                return
            case Then(first, second, needs_first):
                yield from self.tasks(first)
                for at, task in enumerate(self.tasks(second)):
                    yield task.model_copy(update={"after": needs_first}) if at == 0 else task
            case If():
                yield from self._if(request)
            case _:
                self.count += 1
                options = request.alternatives if isinstance(request, OneOf) else (request,)
                ids = (f"{self.prefix}t{self.count}{end}" for end in ["", *ascii_lowercase[1:]])
                task = self._task(next(ids), options[0])
                for id, option in zip(ids, options[1:], strict=False):
                    try:
                        task.rivals.append(self._task(id, option))
                    except Unsupported:  # only the likeliest interpretation is declined
                        continue
                yield task

    def _if(self, request: If) -> Iterator[Task]:
        if not request.test or (request.amount and not comparison(request.amount)):
            raise Unsupported("cannot_check", request.words)
        [test] = self.tasks(request.test)
        id = test.goal.id
        test.condition = Condition(
            id=id, words=request.words, amount=request.amount, negated=request.negated
        )
        yield test
        for holds, branch in ((True, request.then), (False, request.otherwise)):
            for task in self.tasks(branch):
                task.only_if[id] = holds
                yield task

    def _task(self, id: str, request: Request) -> Task:
        match request:
            case Whenever():
                raise Unsupported("no_rules", request.words)
            case At(repeating=True):
                raise Unsupported("no_repeats", request.when)
            case At():
                task = self._task(id, request.request)
                skill = self.registry.skills.get(task.goal.skill)
                if not (skill and skill.effect == "send" and issubclass(skill.args, Sending)):
                    raise Unsupported("only_now", request.when)
                task.goal.args["send_at"] = request.when
                return task
            case Each(Do() as do, own, salute):
                flags = {"each": True, "own": own, "salute": salute}
                return self._task(id, replace(do, arguments={**do.arguments, **flags}))
        assert isinstance(request, Do)
        task = Task(
            text=request.text,
            goal=Step(id=id, skill=request.skill, reason=request.reason),
            confidence=request.confidence,
            doubt=request.doubt,
            unsure_words=request.unsure_words,
            remarks=list(request.remarks),
            careful=request.careful,
        )
        task.goal.args = as_arguments(task, request.arguments)
        return task
