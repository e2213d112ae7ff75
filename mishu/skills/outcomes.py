"""What a step can come to. Outcomes are plain data, so they can wait in a conversation's state."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from mishu.skills.selectors import Selector

Topic = Literal["choice", "person", "words", "file", "mail", "folder", "name", "time"]


class Offer(BaseModel, frozen=True):
    """A button. To press it is to send its words, so they must say by themselves what is meant."""

    label: str
    words: str


class Entry(BaseModel, frozen=True):
    """How a screen shows an item that has no card of its own, such as an event or a rule."""

    title: str
    when: str = ""  # in the user's words and zone
    fields: list[tuple[str, str]] = []
    state: str = ""  # a word or two that stand out: paused, overdue, clashes
    offers: list[Offer] = []


class Item(BaseModel, frozen=True):
    """A reference to something that a step found or made. It never holds a body or a file."""

    kind: str  # mail, file, folder, attachment, person or text
    key: str
    label: str  # how it is shown
    name: str = ""  # what it is called
    about: str = ""  # more words that tell it from others
    at: datetime | None = None
    note: str = ""  # something that a preview should point out
    data: dict[str, Any] = {}
    entry: Entry | None = None


class Call(BaseModel, frozen=True):
    skill: str
    args: dict[str, Any]


class Pending(BaseModel, frozen=True):
    """What a step has left to happen later, and how a bare "cancel" or a new time reaches it."""

    label: str
    until: datetime
    stop: str  # the skill that calls it off
    move: str  # the skill that gives it another time
    args: dict[str, Any]  # for either


class Passage(BaseModel, frozen=True):
    """A text that an LLM may word an answer from."""

    source: str  # how it is cited
    text: str
    items: list[Item] = []  # what it leaves in view
    warnings: list[str] = []  # why it may mislead, and what was not searched


class Done(BaseModel, frozen=True):
    kind: Literal["done"] = "done"
    text: str = ""
    items: list[Item] = []
    listed: bool = False  # the items are shown under the text, numbered
    numbered: bool = False  # the text itself numbers them
    opened: list[Item] = []  # the text shows these, so they get cards
    footer: str = ""
    rest: Call | None = None  # shows what did not fit, when the user asks for more
    mentions: list[Item] = []  # what else "her" or "it" may mean afterwards
    undo: list[Call] | None = None  # None if what it changed cannot be taken back
    pending: list[Pending] = []
    record: dict[str, Any] = {}  # more for its entry in the audit log
    #: Each heading and whole text that was read, for the writing model. It is never stored.
    texts: list[tuple[str, str]] = Field(default=[], exclude=True, repr=False)
    passages: list[Passage] = Field(default=[], exclude=True, repr=False)  # nor are these
    amount: float | None = None  # the count or total, if it is certain: a condition tests it
    selector: Selector | None = None  # what a list was chosen by
    found: bool = True  # False for a search that came up empty
    asks: bool = False  # its text ends in a question, though no task waits for the answer
    trouble: bool = False  # it ran, and must not run again, but not all went well


class Ambiguous(BaseModel, frozen=True):
    kind: Literal["ambiguous"] = "ambiguous"
    text: str
    candidates: list[Item]
    argument: str = ""  # the argument that the choice fills; else it is the step's result
    cut: bool = False  # there are more than these


class NotFound(BaseModel, frozen=True):
    kind: Literal["not_found"] = "not_found"
    text: str
    topic: Topic
    candidates: list[Item] = []  # near matches
    argument: str = ""  # as for Ambiguous


class Missing(BaseModel, frozen=True):
    kind: Literal["missing"] = "missing"
    text: str
    topic: Topic
    argument: str = ""
    keep: dict[str, Any] = {}  # arguments that the step needs again with the answer


class Detour(BaseModel, frozen=True):
    """An offer to pass one argument through another skill, and use what that gives as another."""

    kind: Literal["detour"] = "detour"
    text: str
    skill: str
    take: str
    give: str


class Caution(BaseModel, frozen=True):
    """A question that comes before any preview. After a yes, the context has `clears`."""

    kind: Literal["caution"] = "caution"
    findings: list[str]
    question: str
    clears: list[str]
    parts: list[Item] = []  # as for Proposal

    @property
    def text(self) -> str:
        return "\n".join([*self.findings, self.question])


class Stopping(BaseModel, frozen=True):
    """The answers to a proposal to stop something, where "cancel" could mean either."""

    stop: str
    keep: str
    kept: str  # the reply to `keep`


class Proposal(BaseModel, frozen=True):
    """An action for the user to confirm. What is committed is `action`, exactly."""

    kind: Literal["proposal"] = "proposal"
    title: str
    fields: list[tuple[str, str]]
    words: str = ""
    items: list[Item] = []  # what it applies to: listed, a page at a time
    notes: list[str] = []
    question: str
    stopping: Stopping | None = None
    if_no: str = ""  # the reply to a no, where "cancelled" would sound as if it had been done
    action: dict[str, Any]
    later: bool = False  # a yes only schedules it
    recipients: list[str] = []  # every address or number that it reaches
    sends: int = 0  # messages that count towards the hourly limit
    parts: list[Item] = []  # what it involves that is in no argument, and that an edit may take out
    keep: dict[str, Any] = {}  # arguments that it has worked out, and that an edit may change


class Failed(BaseModel, frozen=True):
    """Nothing was done."""

    kind: Literal["failed"] = "failed"
    text: str
    retry: bool = False  # the same step may work later
    declined: bool = False  # nothing went wrong: Mishu does not do this


class Changed(BaseModel, frozen=True):
    """What was previewed is no longer what would be done, so it must be shown again."""

    kind: Literal["changed"] = "changed"
    why: str = ""


class Unused(BaseModel, frozen=True):
    """Some of the user's words were not used. A yes goes on without them."""

    kind: Literal["unused"] = "unused"
    text: str


Question = Unused | Ambiguous | NotFound | Missing | Detour | Caution
Outcome = Annotated[Done | Question | Proposal | Failed | Changed, Field(discriminator="kind")]
