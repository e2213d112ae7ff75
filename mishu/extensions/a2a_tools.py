"""A remote agent's skills, by A2A. Its card says what it can take on, and what it needs."""

import asyncio
from collections.abc import Iterable
from functools import partial
from uuid import uuid4

from a2a import types
from a2a.client import A2ACardResolver, ClientConfig, ClientFactory
from a2a.helpers import new_data_part, new_text_part
from a2a.types import TaskState
from google.protobuf.json_format import MessageToDict

from mishu.config.extensions import A2aExtension, RemoteSkill
from mishu.extensions.examples import as_plain
from mishu.extensions.http_tools import unnamed
from mishu.extensions.results import as_text
from mishu.extensions.tool import (
    BrokeOff,
    ExtensionError,
    File,
    Question,
    Refused,
    Request,
    Result,
    Tool,
    Unavailable,
)
from mishu.extensions.wire import Wire, same_origin
from mishu.skills.wording import shorten

_BINDINGS = ["JSONRPC", "HTTP+JSON"]
_RUNNING = (TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING)
_POLL_SECONDS = 0.3
_MOST_EXAMPLES = 20


async def discover(extension: A2aExtension, wire: Wire) -> list[Tool]:
    url = str(extension.url)
    async with wire.to(url) as (http, _):
        card = await A2ACardResolver(http, url).get_agent_card()
    usable = [
        one
        for one in card.supported_interfaces
        if one.protocol_binding in _BINDINGS and same_origin(one.url, url)
    ]
    if not usable:
        raise ExtensionError("its card offers neither JSON-RPC nor HTTP+JSON on the host in `url`")
    del card.supported_interfaces[:]
    card.supported_interfaces.extend(usable)
    if card.security_requirements and not extension.headers:
        schemes = shorten(", ".join(card.security_schemes), 100)
        raise ExtensionError(f"its card asks for credentials ({schemes}): give them in `headers`")
    if needed := [one.uri for one in card.capabilities.extensions if one.required]:
        raise ExtensionError(f"its card needs the protocol extension {shorten(needed[0], 100)}")
    if unknown := extension.skills.keys() - {skill.id for skill in card.skills}:
        raise ExtensionError(f"its card has no skill {min(unknown)}")
    return [
        _tool(extension, wire, card, skill, options)
        for skill in card.skills
        if (options := extension.skills.get(skill.id, RemoteSkill())).enabled
    ]


def _tool(
    extension: A2aExtension,
    wire: Wire,
    card: types.AgentCard,
    skill: types.AgentSkill,
    options: RemoteSkill,
) -> Tool:
    modes = list(skill.input_modes or card.default_input_modes) or ["*/*"]
    takes_text = any(mode.startswith(("text", "*")) for mode in modes)
    takes_data = any("json" in mode or mode.startswith("*") for mode in modes)
    has_arguments = bool(options.arguments.get("properties"))
    if not (takes_text or (takes_data and has_arguments)):
        raise ExtensionError(
            f"the skill {shorten(skill.id, 60)} takes no text: give its `arguments` if it takes "
            "JSON, or set `enabled: false`"
        )
    own = [as_plain(shorten(one, 300)) for one in skill.examples[:_MOST_EXAMPLES]]
    return Tool(
        skill.id,
        options.description or skill.description or skill.name,
        partial(_call, wire, str(extension.url), card, skill.id, takes_data),
        options.arguments,
        options.effect,
        options.examples or [one for one in own if any(map(str.isalnum, one))],
        options.fallback,
        takes_words=not has_arguments,  # beside edited arguments, the first words would mislead
        timeout_seconds=extension.timeout_seconds,
    )


def _message(skill: str, takes_data: bool, request: Request) -> types.Message:
    parts = [new_text_part(request.words)] if request.words else []
    if request.arguments and request.thread is None:
        values = request.arguments
        parts.append(new_data_part(values) if takes_data else new_text_part(as_text(values)))
    return types.Message(
        message_id=request.action_id or uuid4().hex,
        role=types.Role.ROLE_USER,
        parts=parts,
        metadata={"skill": skill},
        **(request.thread or {}),
    )


async def _call(
    wire: Wire, url: str, card: types.AgentCard, skill: str, takes_data: bool, request: Request
) -> Result | Question:
    sent = types.SendMessageRequest(message=_message(skill, takes_data, request))
    async with wire.to(url, request) as (http, guard):
        config = ClientConfig(
            streaming=False, httpx_client=http, supported_protocol_bindings=_BINDINGS
        )
        client = ClientFactory(config).create(card)
        guard.arm()
        [answer] = [one async for one in client.send_message(sent)]
        if answer.HasField("message"):
            return _result(answer.message.parts)
        task = answer.task
        while task.status.state in _RUNNING:
            await asyncio.sleep(_POLL_SECONDS)
            task = await client.get_task(types.GetTaskRequest(id=task.id))
    return _ending(task)


def _ending(task: types.Task) -> Result | Question:
    said = task.status.message.parts
    match task.status.state:
        case TaskState.TASK_STATE_COMPLETED:
            return _result([*said, *(part for one in task.artifacts for part in one.parts)])
        case TaskState.TASK_STATE_INPUT_REQUIRED:
            return Question(_result(said).text, {"task_id": task.id, "context_id": task.context_id})
        case TaskState.TASK_STATE_REJECTED:
            raise Refused(_result(said).text)
        case TaskState.TASK_STATE_AUTH_REQUIRED:
            raise Unavailable(cause="login")
    # A task that failed or was cancelled had started, and may have done a part of its work.
    raise BrokeOff(shorten(_result(said).text, 200), "refused")


def _result(parts: Iterable[types.Part]) -> Result:
    """A file given by its address is shown as a link, and never fetched."""
    texts, files = [], []
    for part in parts:
        if part.HasField("raw"):
            files.append(File(part.filename or unnamed(part.media_type), part.raw))
        elif part.HasField("data"):
            texts.append(as_text(MessageToDict(part.data)))
        else:
            texts.append(part.text or part.url)
    return Result("\n".join(texts), files)
