"""What `/v1/understand` and the console show of a message."""

from typing import Any

from pydantic import BaseModel

from mishu.intent.clause import Clause
from mishu.intent.compiler import Unsupported, compile_plan
from mishu.intent.entities import Entity
from mishu.intent.plan import PREVIOUS
from mishu.intent.request import Start
from mishu.skills import acts
from mishu.skills.registry import Registry


class PlannedStep(BaseModel):
    id: str
    skill: str
    args: dict[str, Any]
    depends_on: list[str]
    reason: str


class Understanding(BaseModel):
    tasks: list[PlannedStep]
    entities: list[Entity]
    readings: list[Clause]  # each part of the message, its slots, and the interpretations that lost
    unread: list[str]  # words that Mishu would ask about before it did anything


def explain(
    start: Start, registry: Registry, clauses: list[Clause], entities: list[Entity]
) -> Understanding:
    try:
        plan = compile_plan(start, registry)
    except Unsupported as error:
        step = PlannedStep(id="t1", skill=acts.OTHER, args={}, depends_on=[], reason=error.why)
        return Understanding(
            tasks=[step], entities=entities, readings=clauses, unread=[error.words]
        )
    steps: list[PlannedStep] = []
    for task in plan.tasks:
        before = dict.fromkeys([*([steps[-1].id] if steps and task.after else []), *task.only_if])
        for one in task.steps:
            needs = [step_id for step_id in one.depends_on if step_id != PREVIOUS]
            steps.append(PlannedStep(depends_on=[*needs, *before], **one.model_dump()))
    return Understanding(tasks=steps, entities=entities, readings=clauses, unread=plan.unread)
