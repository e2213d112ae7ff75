"""Talking to the assistant."""

import asyncio

from aiohttp import web
from pydantic import AwareDatetime, BaseModel, Field, NaiveDatetime

from mishu.app.http import sse
from mishu.app.http.callbacks import answer_later
from mishu.app.http.problems import Problem
from mishu.app.http.routing import Call, Route
from mishu.intent.understanding import Understanding
from mishu.supervisor.messages import Message, Reply, Text


class ChatRequest(Message, frozen=True):
    callback_url: str | None = Field(
        default=None, description="One of `callbacks.urls`: answer 202, and post the reply there."
    )


class Utterance(BaseModel):
    text: Text
    sent_at: AwareDatetime | NaiveDatetime | None = None


async def chat(call: Call[ChatRequest]) -> Reply | web.StreamResponse:
    """Take one turn. With `Accept: text/event-stream`, progress events come before the reply.

    Sending the same `message_id` again, with any `Last-Event-ID`, resumes and does nothing twice.
    """
    if call.body.callback_url is not None:
        return await _call_back(call, call.body.callback_url)
    turn, headers = call.backend.turn(call.user, call.body), call.request.headers
    if sse.EVENT_STREAM not in headers.get("Accept", "").lower():
        return await asyncio.shield(turn.task)
    events = (
        f"id: {event.id}\nevent: {event.type}\ndata: {event.data.model_dump_json()}"
        async for event in turn.events(headers.get("Last-Event-ID", ""), call.request)
    )
    return await sse.stream(call.request, events)


async def understand(call: Call[Utterance]) -> Understanding:
    """Show how a text is read. Nothing is run or stored."""
    return await call.assistant.understand(call.user, call.body.text, call.body.sent_at)


async def _call_back(call: Call[ChatRequest], url: str) -> web.Response:
    backend, allowed = call.backend, call.backend.settings.callbacks
    if not allowed or url not in allowed.urls:
        raise Problem(422, "invalid", "callback_url: is not one of the server's callbacks.urls")
    message = call.body.model_copy(update={"sent_at": call.body.sent_at or backend.clock()})
    await answer_later(call.assistant.jobs, call.user.id, message, url)
    return web.Response(status=202)


ROUTES = (
    Route(
        "POST", "/v1/chat", "user", chat, ChatRequest, Reply, produces=sse.EVENT_STREAM, status=202
    ),
    Route("POST", "/v1/understand", "user", understand, Utterance, Understanding),
)
