"""Ask an LLM what a message means, when the local parsers leave words over.

It is shown what the user wrote and nothing else: no mail, file, contact or memory.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from pydantic import AliasChoices, BaseModel, Field

from mishu.config.tuning import Thresholds
from mishu.config.workflows import WrittenStep
from mishu.intent.clause import Clause, Slot
from mishu.intent.linking import IT
from mishu.intent.parsers.llm.dropping import dropped
from mishu.intent.parsers.llm.menu import Menu, guide
from mishu.intent.parsers.written import check_shape, grounded, places
from mishu.llm import LLMs
from mishu.skills import acts
from mishu.skills.skill import Context
from mishu.skills.vocabulary import vocabulary
from mishu.text.folding import terms

MOST_TASKS = 8
_LONGEST_SHOWN = 120
_GAP = "[...]"  # stands for the middle of a long text, which need then not be copied
#: A message of these alone is never an LLM's to overrule.
_SETTLED = frozenset((acts.YES, acts.NO, acts.HOLD, acts.MORE, acts.RESUME))
_UNWRITTEN = frozenset((acts.UNDO, acts.HUMAN))  # it is not offered these, so it would drop them


class Outline(BaseModel, frozen=True):
    tasks: list[WrittenStep] = Field(max_length=MOST_TASKS)
    unmet: list[str] = Field(
        default=[],
        max_length=MOST_TASKS,
        validation_alias=AliasChoices("unmet", "unread"),  # as operators' own prompts may call it
    )
    remarks: list[str] = Field(default=[], max_length=2 * MOST_TASKS)


@dataclass(frozen=True)
class Attempt:
    """A reading that was tried, and what it came to."""

    tasks: Sequence[WrittenStep]
    failure: str


@dataclass(frozen=True)
class Scene:
    """Where the conversation stands, in skills, kinds and counts, and in nobody's words."""

    topic: str = "idle"  # what the open task waits for
    open_skill: str = ""
    candidates: int = 0
    listed: dict[str, int] = field(default_factory=dict)  # how many of each kind
    last_done: list[str] = field(default_factory=list)


class LLMParser:
    def __init__(self, models: LLMs, menu: Menu, thresholds: Thresholds) -> None:
        self._models, self.menu, self._thresholds = models, menu, thresholds

    def may_read(self, clauses: Sequence[Clause]) -> bool:
        skills = {clause.skill for clause in clauses} - {acts.SMALLTALK}
        is_settled = bool(skills) and skills <= _SETTLED
        return bool(clauses) and not (is_settled or skills & _UNWRITTEN)

    async def doubt(self, clauses: Sequence[Clause], left_over: Sequence[str] = ()) -> str:
        """Why the local reading needs a second opinion; nothing if it does not."""
        if not self.may_read(clauses):
            return ""
        limits = self._thresholds
        requests = [clause for clause in clauses if not acts.is_chat(clause.skill)]
        if any(clause.skill == acts.OTHER for clause in clauses):
            return "it found no skill for a part"
        if left_over:
            return "it could not place " + ", ".join(f"“{words}”" for words in left_over)
        if any(self._certainty(clause) < limits.act for clause in requests):
            return "it is unsure of the skill"
        if any(s.confidence < limits.act for one in requests for s in one.slots if _tells(s)):
            return "it is unsure of a slot"
        for clause in (clause for clause in clauses if clause not in requests):
            asks = [r.confidence for r in clause.rivals if not acts.is_chat(r.skill)]
            is_a_word = len(terms(clause.text)) < 2  # such as a yes with nothing to agree to
            if sum(asks) >= limits.rival and not is_a_word:
                return "it is unsure whether anything is asked for"
        return ""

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
        scene: Scene | None = None,
    ) -> Outline:
        """`history` is the user's earlier messages, newest first. Raises LLMUnavailable."""
        scene = scene or Scene()

        def checked(outline: Outline) -> Outline:
            return self.checked(outline, context, [message, *history], clauses)

        values: dict[str, Any] = await self.menu.of(message, clauses, scene.topic) | {
            "message": message,
            "history": list(history),
            "today": f"{context.now:%A %Y-%m-%d}",
            "mentioned": sorted({item.kind for group in context.focus.recent for item in group}),
            "scene": asdict(scene),
            "writes": self._models.available("writing"),
            "translates": self._models.available("writing", content=True),
            "guess": _abridged(self.menu.shown(clauses)),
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

    def checked(
        self, outline: Outline, context: Context, said: Sequence[str], local: Sequence[Clause]
    ) -> Outline:
        """In the user's own words, and with only the remarks that might matter.

        `said` is the message, then the earlier ones. Raises ValueError, saying what to fix.
        """
        message = said[0]
        check_shape(self.menu, outline.tasks, guide().acts)
        tasks = [self._grounded(step, said) for step in outline.tasks]
        if len(tasks) == 1:
            tasks = [tasks[0].model_copy(update={"words": message})]
        # Words that it cannot do are never lost for being misquoted.
        unmet = [_quoted(words, message) or message for words in outline.unmet]
        remarks = [
            span for words in outline.remarks for span in places(_whole(words, said), message)
        ]
        named, lost = [], []
        for start, end in dropped(message, local, tasks, unmet, context.lexicon):
            if around := [message[a:b] for a, b in remarks if a < end and start < b]:
                named += around
            else:
                lost.append(message[start:end])
        if lost and not unmet:
            words = ", ".join(f"“{one[:40]}”" for one in lost[:5])
            raise ValueError(f"it leaves out {words}: put each in a slot, `unmet` or `remarks`")
        return Outline(tasks=tasks, unmet=[*unmet, *lost][:MOST_TASKS], remarks=named[:MOST_TASKS])

    def _grounded(self, step: WrittenStep, said: Sequence[str]) -> WrittenStep:
        slots = {name: [_whole(one, said) for one in values] for name, values in step.slots.items()}
        unsaid = {"ref": [IT]} if slots.get("ref") == ["true"] else {}  # the item in view
        slots = {name: values for name, values in slots.items() if name not in unsaid}
        whole = step.model_copy(update={"slots": slots, "words": _whole(step.words, said)})
        step = grounded(self.menu, whole, said)
        return step.model_copy(update={"slots": step.slots | unsaid})


def _tells(slot: Slot) -> bool:
    """Whether a slip in it could change the request, as one in "then" or "that" hardly does."""
    declared = vocabulary().slot(slot.name)
    return bool(declared.kind not in ("cue", "words") or declared.decisive or declared.echo)


def _quoted(words: str, message: str) -> str:
    return next((message[a:b] for a, b in places(_whole(words, [message]), message)), "")


def _abridged(value: object) -> object:
    """The message is in the prompt already, so a long part of it need not be there again."""
    if isinstance(value, dict):
        return {key: _abridged(one) for key, one in value.items()}
    if isinstance(value, list):
        return list(map(_abridged, value))
    is_long = isinstance(value, str) and len(value) > _LONGEST_SHOWN
    return f"{str(value)[:30]}{_GAP}{str(value)[-30:]}" if is_long else value


def _whole(words: str, said: Sequence[str]) -> str:
    """From the first place of the words before a gap to the last place of those after it."""
    first, _, last = (part.strip() for part in words.partition(_GAP))
    for text in said if first and last else ():
        start, end = text.find(first), text.rfind(last)
        if 0 <= start < end:
            return text[start : end + len(last)]
    return words
