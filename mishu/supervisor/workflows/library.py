"""A user's workflows, named and learnt, beside the operator's.

A user's are among their memories, so they are listed, forgotten and erased with the rest.
"""

from collections.abc import Sequence
from hashlib import sha256

from mishu.config.problems import SettingsError
from mishu.config.workflows import Workflow, WrittenStep
from mishu.extensions.arguments import ANSWER, THREAD
from mishu.intent.parsers.llm.menu import Menu
from mishu.intent.parsers.workflows import recognise
from mishu.intent.parsers.written import check_shape
from mishu.intent.plan import Task
from mishu.memory.long_term import LongTerm, Memory
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.lexicon import key

MOST_NAMED = 50
_MOST_LEARNT = 50
_LONGEST_NAME = 80

Recognised = tuple[Workflow, list[WrittenStep]]


class Library:
    def __init__(self, declared: Sequence[Workflow], memory: LongTerm, menu: Menu) -> None:
        self.declared, self._memory = declared, memory
        for workflow in declared:
            try:  # a plug-in may be added later, so its steps are checked when they run
                if not any(menu.is_plug_in(step.skill) for step in workflow.steps):
                    check_shape(menu, workflow.steps)
            except ValueError as error:
                raise SettingsError(f"workflows: {workflow.name}: {error}") from None
        if len({key(workflow.name) for workflow in declared}) < len(declared):
            raise SettingsError("workflows: two have the same name")

    def named(self, context: Context) -> dict[str, list[Task]]:
        return {
            memory.text: [Task.model_validate(task) for task in memory.plan["tasks"]]
            for memory in _kept(context, "tasks")
        }

    async def name(self, context: Context, name: str, tasks: Sequence[Task]) -> None:
        # Another agent's question and its answer belong to the run that is over.
        unkept = {"goal": {"args": {ANSWER, THREAD}}}
        plan = {"tasks": [task.model_dump(mode="json", exclude=unkept) for task in tasks]}
        text = shorten(name, _LONGEST_NAME)
        memory = Memory(kind="workflow", key=key(text).strip(), text=text, plan=plan)
        await self._memory.put(context.user.id, memory)

    async def learn(self, context: Context, workflow: Workflow) -> None:
        """Those unused for longest make room."""
        await self._memory.forget(context.user.id, _kept(context, "steps")[_MOST_LEARNT - 1 :])
        digest = sha256(workflow.say[0].encode()).hexdigest()[:16]
        plan = workflow.model_dump(mode="json")
        memory = Memory(kind="workflow", key=f"#{digest}", text=workflow.name, plan=plan)
        await self._memory.put(context.user.id, memory)

    def declared_for(self, message: str) -> Recognised | None:
        return _first(self.declared, message)

    def learnt_for(self, context: Context, message: str) -> Recognised | None:
        return _first([Workflow.model_validate(m.plan) for m in _kept(context, "steps")], message)


def _kept(context: Context, part: str) -> list[Memory]:
    return [m for m in context.memories if m.kind == "workflow" and part in m.plan]


def _first(workflows: Sequence[Workflow], message: str) -> Recognised | None:
    found = ((workflow, recognise(workflow, message)) for workflow in workflows)
    return next(((workflow, steps) for workflow, steps in found if steps), None)
