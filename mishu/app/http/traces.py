"""An operator finds turns, reads their traces, and tries sentences without effects."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field, RootModel

from mishu.app.http.admin import known_user
from mishu.app.http.routing import LARGE_BODY, Call, Route
from mishu.app.http.versions import Number
from mishu.config.versions import Content
from mishu.operations.browsing import TurnFilter, TurnLine
from mishu.operations.refusals import Invalid, UnknownTrace
from mishu.operations.rehearsing import Rehearsal
from mishu.operations.shadow import topic_of
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor.messages import Id, Text
from mishu.text.redaction import redacted

if TYPE_CHECKING:
    from mishu.operations.loaded_versions import LoadedVersion


class Trace(RootModel[dict[str, Any]]):
    """A turn's decisions, steps and timings."""


class TurnList(BaseModel):
    turns: list[TurnLine]


class Replay(BaseModel, extra="forbid"):
    version: Number | None = Field(default=None, description="By default, the live one.")


class Sentence(Replay):
    text: Text
    user_id: Id | None = Field(default=None, description="Whose contacts, mail and files to use.")
    context: str = Field(default="idle", description="What Mishu has just asked for.")
    content: Content | None = Field(default=None, description="Unsaved, in place of a version.")


def _trace_id(call: Call[Any]) -> str:
    if not (trace_id := call.request.match_info["id"]).isprintable():
        raise UnknownTrace(trace_id)
    return trace_id


async def _edition(call: Call[Any]) -> "LoadedVersion":
    operations, number = call.assistant.operations, call.body.version
    return await (operations.live() if number is None else operations.editions.get(number))


async def list_turns(call: Call[None]) -> TurnList:
    """List every user's turns, the newest first."""
    return TurnList(turns=await call.assistant.operations.browser.turns(call.query(TurnFilter)))


async def get_trace(call: Call[None]) -> Trace:
    """Read the trace that a reply's `trace_id` names."""
    if (trace := await call.assistant.trace(_trace_id(call))) is None:
        raise UnknownTrace(_trace_id(call))
    return Trace(trace)


async def replay(call: Call[Replay]) -> Rehearsal:
    """Read and plan a turn again, and run its look-ups. Nothing is sent, changed or remembered."""
    operations = call.assistant.operations
    turn = await operations.browser.turn(_trace_id(call))
    if not turn.text:
        raise Invalid("That turn has no words to read.")
    rehearsal = await operations.rehearser.rehearse(
        await _edition(call),
        await known_user(call, turn.user_id),
        turn.text,
        topic_of(turn.trace.get("events", [])) or "idle",
        datetime.fromtimestamp(turn.at, UTC),
    )
    whole = redacted({"text": turn.text, "rehearsal": rehearsal.model_dump(mode="json")})
    return Rehearsal.model_validate(whole["rehearsal"])


async def try_sentence(call: Call[Sentence]) -> Rehearsal:
    """Show how a sentence is read and planned. With a user, its look-ups run too."""
    asked, operations = call.body, call.assistant.operations
    if asked.context not in (contexts := vocabulary().contexts):
        raise Invalid(f"context must be one of {', '.join(contexts)}.")
    user = await known_user(call, asked.user_id) if asked.user_id else None
    edition = await (
        operations.editions.unsaved(asked.content) if asked.content else _edition(call)
    )
    return await operations.rehearser.rehearse(edition, user, asked.text, asked.context)


ROUTES = (
    Route("GET", "/v1/admin/traces", "admin", list_turns, response=TurnList, query=TurnFilter),
    Route("GET", "/v1/admin/traces/{id}", "admin", get_trace, response=Trace),
    Route("POST", "/v1/admin/traces/{id}/replay", "admin", replay, Replay, Rehearsal),
    Route("POST", "/v1/admin/playground", "admin", try_sentence, Sentence, Rehearsal, LARGE_BODY),
)
