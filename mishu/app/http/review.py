"""Users rate replies, and an operator works through the requests that went badly."""

from pydantic import BaseModel, Field

from mishu.app.http.admin import audited
from mishu.app.http.routing import Call, Route
from mishu.operations.fixes import Fix
from mishu.operations.review import MOST_LISTED, Queue, Rating
from mishu.operations.versions import Version
from mishu.supervisor.messages import Id


class Feedback(BaseModel, extra="forbid"):
    trace_id: Id
    rating: Rating | None = Field(description="Null withdraws the one given before.")
    comment: str = Field(default="", max_length=500)


class Cases(BaseModel, extra="forbid"):
    trace_ids: list[Id] = Field(min_length=1, max_length=MOST_LISTED)


class CasesToFix(Cases):
    hint: str = Field(default="", max_length=500, description="What they mean, for the model.")


class MendedCases(Cases):
    mend: Fix


async def rate(call: Call[Feedback]) -> None:
    """Rate a reply. A thumb down shows its request, redacted, to an operator."""
    await call.assistant.operations.review.rate(call.user.id, **dict(call.body))


async def get_queue(call: Call[None]) -> Queue:
    """List the requests that wait for review, redacted, and grouped by likeness."""
    return await call.assistant.operations.review.queue()


async def propose(call: Call[CasesToFix]) -> Fix:
    """Ask the language model for an example or a prompt change. Nothing is stored."""
    return await call.assistant.operations.propose(call.body.trace_ids, call.body.hint)


async def accept(call: Call[MendedCases]) -> Version:
    """Add a mend to the draft version, and take its cases off the queue."""
    version = await call.assistant.operations.accept(call.body.trace_ids, call.body.mend)
    await audited(call, "version.draft", version=version.number)
    return version


async def dismiss(call: Call[Cases]) -> None:
    """Take cases off the queue, and change nothing."""
    await call.assistant.operations.review.close_cases(call.body.trace_ids)


ROUTES = (
    Route("POST", "/v1/feedback", "user", rate, Feedback, browsing=True),
    Route("GET", "/v1/admin/review", "admin", get_queue, response=Queue),
    Route("POST", "/v1/admin/review/propose", "admin", propose, CasesToFix, Fix),
    Route("POST", "/v1/admin/review/accept", "admin", accept, MendedCases, Version),
    Route("POST", "/v1/admin/review/dismiss", "admin", dismiss, Cases),
)
