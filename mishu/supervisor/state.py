"""What a conversation keeps between turns: plain values and references, bounded in size."""

from collections.abc import Sequence
from datetime import datetime
from secrets import token_hex
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field
from pydantic_core import to_jsonable_python

from mishu.config.workflows import Workflow
from mishu.intent.clause import Clause
from mishu.intent.plan import Step, Task, referred
from mishu.skills.gateway import Preview
from mishu.skills.outcomes import (
    Ambiguous,
    Call,
    Caution,
    Done,
    Failed,
    Item,
    NotFound,
    Pending,
    Question,
    Stopping,
    Unused,
)
from mishu.skills.selectors import Selector
from mishu.skills.skill import CITED, Focus
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor.takeover.pause import Pause
from mishu.text.folding import Language

VERSION = 2
UNUSED = "unused"  # stands for the step in a question about words that were not used
MOST_OPEN = 4
_REMINDERS = 3
_RECENT = 6

Sent = Literal["accepted", "scheduled", "reported", "failed", "cancelled"]


class Waiting(BaseModel):
    """Why a job has stopped: a question, a preview, or a failure that may pass."""

    step: str
    on: Annotated[Question | Failed, Field(discriminator="kind")] | None = None
    preview: Preview | None = None

    @property
    def candidates(self) -> list[Item]:
        return self.on.candidates if isinstance(self.on, Ambiguous | NotFound) else []

    @property
    def parts(self) -> list[Item]:
        """What is involved without being an argument, so that an edit can take it out."""
        if isinstance(self.on, Caution):
            return self.on.parts
        return self.preview.proposal.parts if self.preview else []

    @property
    def stopping(self) -> Stopping | None:
        return self.preview.proposal.stopping if self.preview else None

    @property
    def pages(self) -> bool:
        return bool(self.candidates or (self.preview and self.preview.proposal.items))

    @property
    def topic(self) -> str:
        """The context in which the user's next message is read."""
        if isinstance(self.on, Unused):
            return "idle"
        return "choice" if self.candidates else getattr(self.on, "topic", "preview")


class Settled(BaseModel):
    """A task, and its goal's arguments with what was looked up and chosen for them."""

    task: Task
    args: dict[str, Any]


class LastSend(BaseModel):
    skill: str
    state: Sent
    text: str  # how it was reported
    at: datetime
    to: list[str] = []  # the addresses or numbers that were accepted


class Job(BaseModel):
    """What is left of one request. Its tasks run in order."""

    tasks: list[Task]
    results: dict[str, list[Item]] = {}
    conditions: dict[str, bool] = {}  # what each has come to, by its id
    waiting: Waiting | None = None
    reminded: int = 0
    done: list[Task] = []
    faulty: bool = False  # a task of it did not succeed
    confirmed: bool = False
    lesson: Workflow | None = None  # to keep, if it is confirmed and succeeds
    drafted: str = ""  # the words that an LLM last wrote for it
    id: str = Field(default_factory=lambda: token_hex(4))
    cleared: list[str] = []  # by a yes to a caution
    restored: bool = False  # it comes from a backup, and may have been done since

    @property
    def task(self) -> Task:
        return self.tasks[0]

    @property
    def is_stale(self) -> bool:
        """It can still be resumed, but is no longer brought up."""
        return self.reminded >= _REMINDERS

    @property
    def asking(self) -> tuple[str, str]:
        """The skill that waits, and the argument that it asked for."""
        return self.task.goal.skill, getattr(self.waiting and self.waiting.on, "argument", "")

    def may_run(self, task: Task) -> bool:
        """False once a condition has gone against it."""
        return all(self.conditions.get(id, wanted) == wanted for id, wanted in task.only_if.items())

    def step(self, step_id: str) -> Step | None:
        return next((step for step in self.task.steps if step.id == step_id), None)

    def items(self, values: Sequence[Any]) -> list[Item]:
        """A list argument's items, as far as they are known."""
        found: dict[tuple[str, str], Item] = {}
        for value in values:
            source = referred(value)
            for item in self.results.get(source, []) if source else [Item.model_validate(value)]:
                found.setdefault((item.kind, item.key), item)
        return list(found.values())

    def arguments(self, step: Step) -> dict[str, Any]:
        return {
            name: self.items(value)
            if isinstance(value, list) and any(map(referred, value))
            else value
            for name, value in step.args.items()
        }

    def settled(self, task: Task) -> Settled:
        return Settled(task=task, args=to_jsonable_python(self.arguments(task.goal)))


class HeldMessage(BaseModel):
    """A message whose dictation has an unclear end, until the user says where that is."""

    text: str
    quoted: str
    words: str  # those in doubt
    whole: list[Clause]  # if they are dictated too
    cut: list[Clause]  # if they are for Mishu
    was_an_answer: bool


class Conversation(BaseModel):
    version: int = VERSION
    language: Language | None = None
    jobs: list[Job] = []  # those still open, the newest last
    awaiting_reply: bool = False  # the last reply ended with the newest job's question or preview
    saved_by: str = ""  # the trace id of the turn that left it so
    recent: list[list[Item]] = []  # what each finished task mentioned, newest first
    listed: list[Item] = []
    selector: Selector | None = None  # what the list was chosen by
    cut: bool = False  # that found more than the list holds
    shown: int = 0  # how many of the listed items, or of a question's choices, the user has seen
    rest: Call | None = None  # shows the next page of the text that was read last
    offered: list[Item] = []  # uploads that came with no request, until the next message
    uploaded: list[list[Item]] = []  # what each message with uploads brought, newest first
    changed_by: str = ""  # the id of the last job that changed anything; the next four are its
    undo: list[Call] = []
    lasting: list[str] = []  # the words of its tasks that cannot be undone
    pending: list[Pending] = []
    changes: list[Settled] = []  # for "the same for Omar"
    last_send: LastSend | None = None
    held: HeldMessage | None = None
    pause: Pause = Pause()
    channel: str = ""
    said: list[str] = []  # the user's last requests, newest first, for an LLM
    last_done: list[Task] = []  # the last job that succeeded, for "save that"

    @property
    def job(self) -> Job | None:
        return self.jobs[-1] if self.jobs else None

    @property
    def focus(self) -> Focus:
        return Focus(self.recent, self.listed, self.selector if self.cut else None)

    def note_change(self, job: Job, change: Settled, words: str, outcome: Done) -> None:
        """An undo is of the whole request, however many turns it took."""
        if self.changed_by != job.id:
            self.changed_by, self.undo, self.lasting, self.pending = job.id, [], [], []
            self.changes = []
        self.changes.append(change)
        self.undo += outcome.undo or []
        self.pending += outcome.pending
        if outcome.undo is None and outcome.found:
            self.lasting.append(words)

    def keep_list(self, outcome: Done) -> None:
        """What "the second", "those", "more" and "only this week's" will be about."""
        if outcome.rest or outcome.texts or outcome.listed or outcome.numbered or outcome.selector:
            self.rest = outcome.rest
        if outcome.selector or (outcome.items and (outcome.listed or outcome.numbered)):
            self.listed, self.selector = outcome.items, outcome.selector
            self.shown = 0 if outcome.listed else len(outcome.items)
            self.cut = bool(outcome.selector) and (outcome.amount or 0) > len(outcome.items)
        if outcome.selector and not outcome.found:
            self._forget(outcome.selector.resource)

    def _forget(self, kind: str) -> None:
        """After a search that found none, "those" must not mean some earlier ones."""
        groups = ([item for item in group if item.kind != kind] for group in self.recent)
        self.recent = list(filter(None, groups))

    def note(self, items: Sequence[Item], task: Task | None = None) -> None:
        """Older mentions shrink to the last one of each kind, so a long talk costs no more."""
        if not items:
            return
        if task and task.goal.args.get("question") and not vocabulary().traits(task.goal.skill).of:
            items = [one.model_copy(update={"data": one.data | {CITED: True}}) for one in items]
        self.recent.insert(0, list({(item.kind, item.key): item for item in items}.values()))
        older = [item for group in reversed(self.recent[_RECENT:]) for item in group]
        if older:
            self.recent[_RECENT:] = [list({item.kind: item for item in older}.values())]
        current = {item.key: item for item in items if item.kind == "mail"}  # they may have moved
        self.listed = [current.get(item.key, item) for item in self.listed]
