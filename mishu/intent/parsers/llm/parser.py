"""Ask an LLM what a message means, when the local parsers are unsure.

It is shown what the user wrote and nothing else: no mail, file, contact or memory.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel, Field

from mishu.config.tuning import Thresholds
from mishu.config.workflows import WrittenStep
from mishu.intent.clause import Clause
from mishu.intent.coverage import explained_by, operators
from mishu.intent.parsers.llm.menu import Menu
from mishu.intent.parsers.written import check_shape, grounded, places
from mishu.llm import LLMs
from mishu.skills import acts
from mishu.skills.skill import Context

MOST_TASKS = 8


class Outline(BaseModel, frozen=True):
    tasks: list[WrittenStep] = Field(max_length=MOST_TASKS)
    unread: list[str] = Field(default=[], max_length=MOST_TASKS)


@dataclass(frozen=True)
class Attempt:
    """A reading that was tried, and the look-up of it that found nothing."""

    tasks: Sequence[WrittenStep]
    failure: str


class LLMParser:
    def __init__(self, models: LLMs, menu: Menu, thresholds: Thresholds) -> None:
        self._models, self.menu, self._thresholds = models, menu, thresholds

    async def doubt(self, clauses: Sequence[Clause], unused: Sequence[str] = ()) -> str:
        """Why the local reading needs a second opinion; nothing if it does not."""
        limits = self._thresholds
        if any(f.skill == acts.HOLD or acts.is_dialogue(f.skill) for f in clauses):
            return ""  # an LLM never decides on a yes, nor overrules a "don't"
        if any(
            f.has("whenever", "repeat") or (f.has("if") and acts.is_chat(f.skill)) for f in clauses
        ):
            return ""  # it has no way to write these, and could only turn them into something else
        requests = [clause for clause in clauses if not acts.is_chat(clause.skill)]
        if any(self._certainty(clause) < limits.act for clause in requests):
            return "unsure of the skill"
        if any(s.name == "body" and s.confidence < limits.words for f in requests for s in f.slots):
            return "unsure of the dictated words"
        for clause in (clause for clause in clauses if clause not in requests):
            asks = [r.confidence for r in clause.rivals if not acts.is_chat(r.skill)]
            if clause.confidence < limits.act and sum(asks) >= limits.rival:
                return "unsure whether it asks for something"
            if clause.skill == acts.OTHER and requests:
                return "a part is unread"
            if clause.skill == acts.OTHER and await self.menu.plug_ins_for(clause.text):
                return "a plug-in skill might fit"
        return "some words are unused" if unused else ""

    def dropped(self, local: Sequence[Clause], written: Sequence[Clause]) -> list[str]:
        """Operators that the local parsers saw, and that none of an LLM's steps has."""
        said = {kind for one in written for slot in one.slots for kind in explained_by(slot)}
        within = [slot.text for one in written for slot in one.slots if slot.text]
        return [
            words
            for one in local
            if not acts.is_chat(one.skill)
            for kind, words in operators(one)
            if kind not in said and not any(words in text for text in within)
        ]

    def _certainty(self, clause: Clause) -> float:
        """Readings that only read count as one: trying them on the user's data costs less."""
        reads = {id for id, skill in self.menu.skills.items() if skill.effect == "read"}
        alike = [rival for rival in clause.rivals if {clause.skill, rival.skill} <= reads]
        return clause.confidence + sum(rival.confidence for rival in alike)

    async def outline(
        self,
        context: Context,
        message: str,
        clauses: Sequence[Clause],
        history: Sequence[str],
        attempts: Sequence[Attempt] = (),
    ) -> Outline:
        """`history` is the user's earlier messages, newest first. Raises LLMUnavailable."""

        def checked(outline: Outline) -> Outline:
            check_shape(self.menu, outline.tasks)
            tasks = [grounded(self.menu, step, [message, *history]) for step in outline.tasks]
            unread = [message[a:b] for part in outline.unread for a, b in places(part, message)]
            return Outline(tasks=tasks, unread=unread[:MOST_TASKS])

        values = await self.menu.of(message, clauses) | {
            "message": message,
            "history": list(history),
            "today": f"{context.now:%A %Y-%m-%d}",
            "mentioned": sorted({item.kind for group in context.focus.recent for item in group}),
            "attempts": [
                {
                    "tasks": [step.model_dump(include={"skill", "slots"}) for step in one.tasks],
                    "failure": one.failure,
                }
                for one in attempts
            ],
        }
        return checked(
            await self._models.structured(context.user.id, "plan", values, Outline, checked)
        )
