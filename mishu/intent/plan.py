"""A plan: typed steps, and what each needs from the others."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from mishu.skills.errands import ARRIVED, REFERENCE
from mishu.skills.routine.asking import Gist
from mishu.skills.routine.suggestions import Suggestion
from mishu.skills.selectors import Selector
from mishu.skills.vocabulary import vocabulary
from mishu.text.amounts import Range, comparison
from mishu.text.folding import Language

PREVIOUS = "previous"  # the id of whichever task finished last
WHICH = "which"  # the argument that holds a step's selector


class PlanError(ValueError):
    pass


def reference(step_id: str) -> dict[str, str]:
    return {REFERENCE: step_id}


def referred(value: object) -> str | None:
    return str(value[REFERENCE]) if isinstance(value, dict) and REFERENCE in value else None


class Suggested(BaseModel, frozen=True):
    """The template's words that a step was given, and what they were made for."""

    gist: Gist
    language: Language
    to: list[str]
    suggestion: Suggestion


class Step(BaseModel):
    id: str
    skill: str
    args: dict[str, Any] = {}
    reason: str = ""
    errand: bool = False  # it is done later, so its result is the errand that will do it
    afresh: bool = False  # a look-up that the errand runs again
    gist: Gist | None = None  # with the words around it, which may ask for more
    suggested: Suggested | None = None

    @property
    def depends_on(self) -> list[str]:
        return [step_id for step_id in self._referred if step_id != ARRIVED]

    @property
    def awaits(self) -> bool:
        """Whether it is about an item that is yet to come."""
        return ARRIVED in self._referred

    @property
    def _referred(self) -> list[str]:
        lists = (value for value in self.args.values() if isinstance(value, list))
        return [step_id for values in lists for value in values if (step_id := referred(value))]

    @property
    def selector(self) -> Selector | None:
        which = self.args.get(WHICH)
        return (
            Selector.model_validate(which)
            if isinstance(which, dict) and "resource" in which
            else None
        )


class Condition(BaseModel):
    """A test of the count or the total that a task gives."""

    id: str
    words: str
    amount: str = ""
    negated: bool = False

    def holds(self, amount: float) -> bool:
        return (amount in (comparison(self.amount) or Range(low=0, closed=False))) != self.negated


class Task(BaseModel):
    """One thing that the user asked for: look-ups, which only read, and the goal that they feed."""

    text: str
    lookups: list[Step] = []
    goal: Step
    after: bool = False  # it must not run unless the task before it succeeded
    confidence: float = 1.0
    unsure_words: str = ""  # dictated, but held as the gist: to ask for again, never to draft from
    unworded: str = ""  # its words, before the user last asked to have them rewritten
    doubt: str = ""  # words to ask about before anything is done
    remarks: list[str] = []  # words that might matter, and were taken not to
    left_out: dict[str, str] = {}  # by look-up, a note of what it saw and did not take
    careful: bool = False  # it needs a preview, whatever it changes
    condition: Condition | None = None  # it only decides which of the later tasks run
    only_if: dict[str, bool] = {}  # what each condition, by its id, must have come to
    rivals: list["Task"] = []  # other interpretations, until one is settled on

    @property
    def steps(self) -> list[Step]:
        return [*self.lookups, self.goal]

    @property
    def action(self) -> str:
        """The skill that does what the user asked, now or later."""
        return next((step for step in reversed(self.lookups) if step.errand), self.goal).skill

    def add(self, skill: str, args: dict[str, Any], reason: str) -> dict[str, str]:
        """Add a look-up, and give a reference to its result."""
        number = 1 + max((int(step.id.rpartition(".")[2]) for step in self.lookups), default=0)
        self.lookups.append(
            Step(id=f"{self.goal.id}.{number}", skill=skill, args=args, reason=reason)
        )
        return reference(self.lookups[-1].id)

    def feeding(self, step: Step) -> Iterator[Step]:
        """The look-ups that a step needs, directly or not."""
        for lookup in self.lookups:
            if lookup.id in step.depends_on:
                yield from self.feeding(lookup)
                yield lookup

    def prune(self) -> None:
        needed = {step.id for step in self.feeding(self.goal)}
        self.lookups = [step for step in self.lookups if step.id in needed]


class Plan(BaseModel):
    tasks: list[Task] = []
    unread: list[str] = []  # words of the message that nothing in the plan accounts for

    def check(self, skills: set[str], most_steps: int) -> None:
        """Steps may refer only to those before them, so a plan has no cycle.

        Recipients have a limit of their own, and do not count as steps.
        """
        steps = (step for task in self.tasks for step in task.steps)
        counted = (step for step in steps if vocabulary().found_by(step.skill) != "person")
        if sum(step.selector.ways if step.selector else 1 for step in counted) > most_steps:
            raise PlanError(f"more than {most_steps} steps")
        for task in self.tasks:
            known = {PREVIOUS}
            for step in task.steps:
                if step.skill not in skills:
                    raise PlanError(f"unknown skill {step.skill}")
                if missing := set(step.depends_on) - known:
                    raise PlanError(
                        f"{step.id} needs {min(missing)}, which does not come before it"
                    )
                known.add(step.id)
