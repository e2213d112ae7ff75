"""Tie chat accounts to users, and take the vendors' callbacks."""

from aiohttp import web
from pydantic import BaseModel

from mishu.app.channels.adapter import MISSHAPEN, Callback, ChannelError, Forged
from mishu.app.channels.records import Code, Link
from mishu.app.http.problems import Problem, retry_after
from mishu.app.http.routing import Call, Route
from mishu.app.tokens import is_user_id
from mishu.config.channels import ChannelSettings
from mishu.text.phones import normalise

_MOST_BYTES = 1024 * 1024
_LONGEST_ACCOUNT = 128


class Links(BaseModel):
    links: list[Link]


async def new_code(call: Call[None]) -> Code:
    """Get a one-time code. Sent to the bot in a direct chat, it links that account to you."""
    return await call.assistant.channel_records.new_code(call.user.id)


async def list_links(call: Call[None]) -> Links:
    """List the chat accounts that are linked to the user."""
    return Links(links=await call.assistant.channel_records.links_of(await _user_id(call)))


async def put_link(call: Call[None]) -> None:
    """Link a chat account to a user."""
    if not await call.assistant.channel_records.link(_link(call), await _user_id(call)):
        raise Problem(409, "already_linked", "That account is another user's. Unlink it first.")


async def delete_link(call: Call[None]) -> None:
    """Unlink a chat account from the user."""
    if not await call.assistant.channel_records.unlink(_link(call), await _user_id(call)):
        raise Problem(404, "unknown_link", "That account is not linked to this user.")


async def receive(call: Call[bytes]) -> web.Response:
    """Take a vendor's callback, which proves itself in the vendor's own way."""
    request, name = call.request, call.request.path.split("/")[2]
    await call.backend.once_loaded()
    channel = call.backend.channels.get(name)
    if channel is None:
        raise Problem(404, "unknown_channel", f"The channel {name} is not set up.")
    callback = Callback(
        method=request.method,
        path=request.path,
        secret=request.match_info.get("secret", ""),
        query=request.query,
        headers=request.headers,
        body=call.body,
        source=request.remote or "",
    )
    try:
        return await channel.adapter.answer(callback, channel.accept)
    except Forged:
        detail = "The callback is not signed with this channel's keys, or is a replay."
        raise Problem(403, "forged_callback", detail) from None
    except ChannelError as error:
        raise Problem(
            503, "vendor_failed", f"The vendor failed: {error}.", retry_after(5)
        ) from None
    except MISSHAPEN:
        raise Problem(400, "malformed_callback", "The callback cannot be read.") from None


async def _user_id(call: Call[None]) -> str:
    if call.caller:
        return call.caller.id
    id = call.request.match_info["id"]
    if not (is_user_id(id) and await call.assistant.users.get(id)):
        raise Problem(404, "unknown_user", f"There is no user {id!r}.")
    return id


def _link(call: Call[None]) -> Link:
    channel, account = call.request.match_info["channel"], call.request.match_info["account"]
    if channel not in ChannelSettings.model_fields:
        known = ", ".join(ChannelSettings.model_fields)
        raise Problem(404, "unknown_channel", f"The channels are {known}.")
    if channel == "rcs":
        account = normalise(account, "CN") or ""
    if not (0 < len(account) <= _LONGEST_ACCOUNT and account.isprintable()):
        raise Problem(422, "invalid", f"That is not an account of the channel {channel}.")
    return Link(channel=channel, account=account)


_ADMIN, _ONE = "/v1/admin/users/{id}/channels", "/{channel}/{account}"
_RCS = "/channels/rcs/{secret}"
_CALLBACKS = (
    ("GET", "/channels/wecom_app"),
    ("POST", "/channels/wecom_app"),
    ("POST", "/channels/feishu"),
    ("GET", _RCS + "/notifyPath"),
    ("POST", _RCS + "/messageNotification/{chatbot}/messages"),
    ("POST", _RCS + "/deliveryNotification/{chatbot}/status"),
    ("POST", _RCS + "/notifyInfoNotification/{chatbot}/notice/{notice}"),
    ("POST", _RCS + "/notifyInfoNotification/{chatbot}/check"),
)

ROUTES = (
    Route("POST", "/v1/channels/code", "user", new_code, response=Code),
    Route("GET", "/v1/channels", "user", list_links, response=Links),
    Route("DELETE", "/v1/channels" + _ONE, "user", delete_link),
    Route("GET", _ADMIN, "admin", list_links, response=Links),
    Route("PUT", _ADMIN + _ONE, "admin", put_link),
    Route("DELETE", _ADMIN + _ONE, "admin", delete_link),
    *(Route(*one, "public", receive, bytes, most_bytes=_MOST_BYTES) for one in _CALLBACKS),
)
