"""From a request to a plan: a task for each thing to do, and a step for each look-up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any

from mishu.intent.later import adopt, await_items, keeping, with_parts
from mishu.intent.plan import PREVIOUS, WHICH, Condition, Plan, Step, Task, reference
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
            case Then(first, _, True) if _repeats(first):  # what needs it would run only once
                raise Unsupported("one_repeats", _repeats(first))
            case Then(first, second, needs_first):
                yield from self.tasks(first)
                for at, task in enumerate(self.tasks(second)):
                    yield task.model_copy(update={"after": needs_first}) if at == 0 else task
            case If(deadline=""):
                yield from self._if(request)
            case _:
                self.count += 1
                options = _interpretations(request)
                ids = (f"{self.prefix}t{self.count}{end}" for end in ["", *ascii_lowercase[1:]])
                task = self._task(next(ids), options[0])
                for id, option in zip(ids, options[1:], strict=False):
                    try:
                        task.rivals.append(self._task(id, option))
                    except Unsupported:  # only the likeliest interpretation is declined
                        continue
                yield task

    def _if(self, request: If) -> Iterator[Task]:
        [test] = self.tasks(_checkable(request))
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
                return self._rule(id, request)
            case At(repeating=True):
                return self._repeating(id, request)
            case If():
                return self._check(id, request)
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
            goal=Step(id=id, skill=request.skill, reason=request.reason, gist=request.gist),
            confidence=request.confidence,
            doubt=request.doubt,
            unsure_words=request.unsure_words,
            remarks=list(request.remarks),
            careful=request.careful,
        )
        task.goal.args = as_arguments(task, request.arguments)
        return task

    def _rule(self, id: str, request: Whenever) -> Task:
        task, which = keeping(id, "whenever", request.words), request.which
        for action in self._errands(task, request.request):
            if not await_items(action, which.resource):
                raise Unsupported("no_such_rule", action.text)
            which = with_parts(which, action)
            adopt(task, "actions", action)
        task.goal.args |= {WHICH: as_argument(task, which), "words": request.words}
        return task

    def _repeating(self, id: str, request: At) -> Task:
        task = keeping(id, "repeat", request.when)
        for action in self._errands(task, request.request):
            skill = self.registry.skills[action.goal.skill]
            if skill.effect != "read" and not issubclass(skill.args, Sending):
                raise Unsupported("no_repeats", request.when)
            task.text = action.text
            adopt(task, "actions", action)
        task.goal.args |= {"repeat": request.when, "start": request.start, "until": request.until}
        return task

    def _check(self, id: str, request: If) -> Task:
        task = keeping(id, "deadline", request.words)
        parts = {"test": _checkable(request), "then": request.then, "otherwise": request.otherwise}
        for name, part in parts.items():
            for action in self._errands(task, part):
                if self.registry.takes(action.goal.skill, "now"):  # the deadline is its time
                    action.goal.args["now"] = True
                adopt(task, name, action)
        task.goal.args |= {
            "words": request.words,
            "deadline": request.deadline,
            "amount": request.amount,
            "negated": request.negated,
        }
        return task

    def _errands(self, task: Task, request: Request | None) -> Iterator[Task]:
        """Each action of a request that is kept for later. Adopt one before taking the next."""
        match request:
            case Then(first, second, _):
                yield from self._errands(task, first)
                yield from self._errands(task, second)
            case OneOf(alternatives):
                yield from self._errands(task, alternatives[0])
            case If() | Whenever() | At(repeating=True):
                raise Unsupported("too_nested", task.text)
            case Do() | Each() | At():
                action = self._task(f"{task.goal.id}.{len(task.lookups) + 1}", request)
                uses_a_result = any(PREVIOUS in step.depends_on for step in action.steps)
                if uses_a_result or action.goal.skill not in self.registry.skills:
                    raise Unsupported("too_nested", action.text)
                yield action


def _interpretations(request: Request) -> Sequence[Request]:
    """What is kept for later has as many as its one action has."""
    match request:
        case OneOf(alternatives):
            return alternatives
        case Whenever(request=OneOf(alternatives)):
            return [replace(request, request=one) for one in alternatives]
        case If(then=OneOf(alternatives)):
            return [replace(request, then=one) for one in alternatives]
    return [request]


def _checkable(request: If) -> Request:
    if not request.test or (request.amount and not comparison(request.amount)):
        raise Unsupported("cannot_check", request.words)
    return request.test


def _repeats(request: Request) -> str:
    """The words that make the last part of a request repeat."""
    last = request.second if isinstance(request, Then) else request
    last = _interpretations(last)[0]
    return last.when if isinstance(last, At) and last.repeating else ""
