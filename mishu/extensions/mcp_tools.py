"""An MCP server's tools, over Streamable HTTP."""

from base64 import b64decode
from functools import partial
from urllib.parse import unquote

from mcp import Client, MCPError, types
from mcp.client.streamable_http import streamable_http_client

from mishu.config.extensions import McpExtension, SkillOptions
from mishu.extensions.http_tools import unnamed
from mishu.extensions.results import as_text
from mishu.extensions.tool import ExtensionError, File, Refused, Request, Result, Tool
from mishu.extensions.wire import Wire

_MOST_PAGES = 20
_NOT_RUN = (types.INVALID_PARAMS, types.METHOD_NOT_FOUND)


async def discover(extension: McpExtension, wire: Wire) -> list[Tool]:
    url, offered, cursor = str(extension.url), list[types.Tool](), None
    async with (
        wire.to(url) as (http, _),
        Client(streamable_http_client(url, http_client=http)) as client,
    ):
        for _page in range(_MOST_PAGES):
            page = await client.list_tools(cursor=cursor)
            offered += page.tools
            if not (cursor := page.next_cursor):
                break
    if unknown := extension.skills.keys() - {tool.name for tool in offered}:
        raise ExtensionError(f"the server has no tool {min(unknown)}")
    return [
        Tool(
            tool.name,
            options.description or tool.description or tool.name,
            partial(_call, wire, url, tool.name),
            tool.input_schema,
            options.effect,
            options.examples,
            options.fallback,
            timeout_seconds=extension.timeout_seconds,
        )
        for tool in offered
        if (options := extension.skills.get(tool.name, SkillOptions())).enabled
    ]


async def _call(wire: Wire, url: str, name: str, request: Request) -> Result:
    async with wire.to(url, request) as (http, guard):
        transport = streamable_http_client(url, http_client=http, max_sse_event_size=guard.room)
        async with Client(transport, validate_tool_results=False) as client:
            guard.arm()
            try:
                answer = await client.call_tool(name, request.arguments)
            except MCPError as error:
                if error.code not in _NOT_RUN:
                    raise
                why = types.TextContent(text=error.message)
                answer = types.CallToolResult(content=[why], is_error=True)
        result = _result(answer)
    if answer.is_error:
        raise Refused(result.text)
    return result


def _result(answer: types.CallToolResult) -> Result:
    """A link to a resource is shown, and never followed."""
    texts, files = [], []
    for block in answer.content:
        match block:
            case types.TextContent():
                texts.append(block.text)
            case types.ResourceLink():
                texts.append(str(block.uri))
            case types.ImageContent() | types.AudioContent():
                files.append(File(unnamed(block.mime_type), b64decode(block.data)))
            case types.EmbeddedResource(resource=types.TextResourceContents() as resource):
                texts.append(resource.text)
            case types.EmbeddedResource(resource=types.BlobResourceContents() as blob):
                name = unquote(str(blob.uri).rpartition("/")[2]) or unnamed(blob.mime_type)
                files.append(File(name, b64decode(blob.blob)))
    if not texts and not files and answer.structured_content is not None:
        texts.append(as_text(answer.structured_content))
    return Result("\n".join(texts), files)
