"""What a message means, whichever parser read it. Values stay the user's own words."""

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import JsonValue

from mishu.intent.clause import Clause
from mishu.skills.outcomes import Item
from mishu.skills.routine.asking import Gist
from mishu.skills.selectors import Selector


@dataclass(frozen=True)
class LookUp:
    """The items that a skill which only reads gives: those of a selector, or a field of them."""

    skill: str
    arguments: Mapping[str, "Value"]
    reason: str


@dataclass(frozen=True)
class Result:
    """What the task before this one gave."""


Found = tuple[LookUp | Result | Item, ...]
Value = JsonValue | Selector | Found


@dataclass(frozen=True)
class Do:
    skill: str
    arguments: Mapping[str, Value]
    text: str
    reason: str = ""
    confidence: float = 1.0
    doubt: str = ""  # words that may have been misread in a way that changes what is done
    unsure_words: str = ""  # dictated, but with unsure edges
    remarks: tuple[str, ...] = ()  # words that might matter, and were taken not to
    careful: bool = False  # it needs a preview, whatever it changes
    gist: Gist | None = None


@dataclass(frozen=True)
class OneOf:
    """Interpretations of the same words, likeliest first. The user's data decides."""

    alternatives: tuple["Request", ...]


@dataclass(frozen=True)
class Then:
    first: "Request"
    second: "Request"
    needs_first: bool


@dataclass(frozen=True)
class If:
    """`test` gives a count or a total. With none, Mishu has no way to check the words."""

    words: str
    test: "Request | None"
    amount: str  # what it is compared with; with none, whether there is any
    negated: bool
    then: "Request | None"
    otherwise: "Request | None"
    deadline: str = ""  # when it is checked, if not now


@dataclass(frozen=True)
class Each:
    request: "Request"
    own: bool  # each person gets only the item that is theirs
    salute: bool


@dataclass(frozen=True)
class At:
    when: str
    request: "Request"
    repeating: bool = False
    start: str = ""  # these two bound a repetition
    until: str = ""


@dataclass(frozen=True)
class Whenever:
    """For items yet to come."""

    words: str
    which: Selector
    request: "Request"


Request = Do | OneOf | Then | If | Each | At | Whenever


@dataclass(frozen=True)
class Start:
    request: Request
    unused: tuple[str, ...] = ()  # words that nothing in the request accounts for
    extends: bool = False  # it comes after the open job's tasks, and is no job of its own


@dataclass(frozen=True)
class Edit:
    """An answer or a change. Which item its words mean depends on what the open task has found."""

    change: Clause
    doubt: str = ""
    unused: tuple[str, ...] = ()


@dataclass(frozen=True)
class Confirm:
    sure: bool


@dataclass(frozen=True)
class Cancel:
    pass


@dataclass(frozen=True)
class Resume:
    pass


@dataclass(frozen=True)
class More:
    pass


@dataclass(frozen=True)
class Attach:
    """The message's uploads go to the open job, or else Mishu asks what they are for."""

    to_job: bool


@dataclass(frozen=True)
class Again:
    """The last request once more, with what the clause says in place of what it had."""

    change: Clause


@dataclass(frozen=True)
class Report:
    """Say how the last send ended."""


Command = Attach | Start | Again | Edit | Confirm | Cancel | Resume | More | Report
