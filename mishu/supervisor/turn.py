"""Everything about one turn that does not outlive it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from mishu.intent.clause import Clause
from mishu.intent.entities import Evidence
from mishu.intent.parsers.llm.parser import Attempt, Outline
from mishu.skills.gateway import Preview
from mishu.skills.outcomes import Item, Outcome
from mishu.skills.skill import Context
from mishu.skills.wording import Wording
from mishu.supervisor.earlier_previews import EarlierPreviews
from mishu.supervisor.messages import Card, Message, OnProgress, Reply, Status
from mishu.supervisor.state import MOST_OPEN, Conversation, HeldMessage, Job


@dataclass(frozen=True)
class Moment:
    """A turn's state, to go back to while it has changed nothing outside itself."""

    conversation: Conversation
    job: Job | None
    earlier_previews: EarlierPreviews
    lines: list[str]
    cards: list[Card]
    statuses: list[Status]


@dataclass
class Advice:
    """What has been asked of an LLM about a message."""

    local: Sequence[Clause]
    before: Moment  # any of the message's commands was applied
    outline: Outline | None = None  # the one in use, unless that is the local parsers'
    asked: int = 0
    tried: list[Attempt] = field(default_factory=list)
    first_miss: Moment | None = None


@dataclass
class Turn:
    message: Message
    base: Context
    evidence: Evidence
    trace_id: str
    on_progress: OnProgress | None = None
    uploads: list[Item] = field(default_factory=list)  # those sent with the message
    waited: list[Item] = field(default_factory=list)  # the uploads that a reply must account for
    follows: str = ""  # the trace id of the last reply that the user was given
    conversation: Conversation = field(default_factory=Conversation)
    job: Job | None = None  # the one being worked on
    confirmed: Preview | None = None
    earlier_previews: EarlierPreviews = field(default_factory=EarlierPreviews)
    outcomes: dict[str, Outcome] = field(default_factory=dict)  # of steps run, by id
    stalled: Job | None = None  # tasks that failed, and may be tried again
    broken: bool = False  # the task before the current one did not succeed
    paging: bool = False  # the user asked for more of a question's choices, or of a preview's items
    lines: list[str] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    statuses: list[Status] = field(default_factory=list)
    events: list[dict[str, Any]] = field(default_factory=list)
    advice: Advice | None = None
    chose_reading: bool = False  # the user has said how the message is to be read
    earlier_words: str = ""  # what the user has asked to have reworded
    dropped: HeldMessage | None = None  # this message does not answer the question about it
    reply: Reply | None = None
    started: float = field(default_factory=time.monotonic)

    @property
    def say(self) -> Wording:
        return self.base.say

    @property
    def context(self) -> Context:
        return replace(
            self.base,
            trace=self.trace,
            preview_all=self.message.preview_all or self.is_behind,
            focus=self.conversation.focus,
            session_id=self.message.session_id,
        )

    @property
    def is_behind(self) -> bool:
        """Its client missed a reply, so "yes" and "the second" may be about something else."""
        return self.message.follows not in (None, self.follows)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.started

    @property
    def llm_timeout(self) -> float:
        """How long an LLM may take, so that there is still time to go on without it."""
        return (self.base.limits.turn_seconds - self.seconds) / 2

    def open(self, job: Job) -> None:
        # Said again, as after a fault: left open, the older would be offered and go out too.
        words = [task.text for task in job.tasks]
        others = [old for old in self.conversation.jobs if [t.text for t in old.tasks] != words]
        self.job, self.conversation.jobs = job, [*others[-MOST_OPEN + 1 :], job]

    def tell(self, status: Status, text: str) -> None:
        self.statuses.append(status)
        self.lines.append(text)

    def trace(self, event: str, **details: object) -> None:
        self.events.append({"event": event, "ms": round(self.seconds * 1000, 1), **details})
