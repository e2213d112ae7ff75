"""Skills that are one HTTP request each."""

import asyncio
import json
import mimetypes
from base64 import b64decode
from email.message import Message
from functools import partial

import httpx2

from mishu.config.extensions import HttpExtension, HttpSkill
from mishu.extensions.results import as_text
from mishu.extensions.tool import File, Refused, Request, Result, Tool
from mishu.extensions.wire import Wire

_ABOUT_THE_REQUEST = (400, 404, 409, 422)


async def discover(extension: HttpExtension, wire: Wire) -> list[Tool]:
    return [
        Tool(
            name,
            skill.description,
            partial(_call, wire, skill),
            skill.arguments,
            skill.effect,
            skill.examples,
            skill.fallback,
            timeout_seconds=extension.timeout_seconds,
        )
        for name, skill in extension.skills.items()
        if skill.enabled
    ]


async def _call(wire: Wire, skill: HttpSkill, request: Request) -> Result:
    url = httpx2.URL(str(skill.url))
    async with wire.to(str(url), request) as (client, guard):
        guard.arm()
        if skill.method == "GET":
            # What the operator put in the address, such as a key, is not the user's to replace.
            query = {k: v for k, v in request.arguments.items() if k not in url.params}
            response = await client.get(url.copy_merge_params(query))
        else:
            response = await client.post(url, json=request.arguments)
        if response.status_code in _ABOUT_THE_REQUEST and (why := _explanation(response)):
            raise Refused(why)
        response.raise_for_status()
        return await asyncio.to_thread(_result, response)


def _explanation(response: httpx2.Response) -> str:
    try:
        body = response.json()
    except ValueError:
        return ""
    why = (body.get("detail") or body.get("text")) if isinstance(body, dict) else ""
    return why if isinstance(why, str) else ""


def _result(response: httpx2.Response) -> Result:
    if not response.content:
        return Result()
    head = Message()
    for name in ("Content-Type", "Content-Disposition"):
        head[name] = response.headers.get(name, "")
    kind, file_name = head.get_content_type(), head.get_filename()
    if file_name or not (kind.endswith("json") or kind.startswith("text/")):
        return Result(files=[File(file_name or unnamed(kind), response.content)])
    if not kind.endswith("json"):
        return Result(response.text)
    body = json.loads(response.content)
    if not (isinstance(body, dict) and body and body.keys() <= {"text", "files"}):
        return Result(as_text(body))
    files = [
        File(str(file["name"]), b64decode(file["base64"], validate=True))
        for file in body.get("files", ())
    ]
    return Result(as_text(body.get("text") or ""), files)


def unnamed(media_type: str | None) -> str:
    return f"file{mimetypes.guess_extension(media_type or '') or ''}"
