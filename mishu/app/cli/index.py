"""`mishu user index`: how far a user's indexes have got, and what they could not read."""

from typing import Any
from urllib.parse import quote

import aiohttp
from yarl import URL

from mishu.app.cli.terminal import Refusal, tell
from mishu.app.tokens import USER_ID_RULE, is_user_id
from mishu.config.settings import Settings
from mishu.memory.index import IndexProgress


async def report(settings: Settings, user_id: str) -> None:
    user = await _details(settings, user_id)
    for kind, found in user["indexes"].items():
        if not user[f"has_{kind}"]:
            tell(f"{kind}: not linked")
            continue
        progress = IndexProgress.model_validate(found)
        tell(f"{kind}: {progress.indexed} of {progress.total} indexed")
        if progress.attachments_pending:
            tell(f"  mails with attachments still to read: {progress.attachments_pending}")
        if progress.last_error:
            tell(f"  last error: {progress.last_error}", "red")
        for one in progress.skipped:
            state = "read in part" if one.partly else "not read"
            tell(f"  {state} ({one.reason}): {' '.join(one.item.splitlines())}", "yellow")


async def _details(settings: Settings, user_id: str) -> dict[str, Any]:
    """The running server has the index open, so it is asked."""
    if not is_user_id(user_id):
        raise Refusal(USER_ID_RULE)
    server, path = settings.server.url, "/v1/admin/users/" + quote(user_id, safe="")
    headers = {"Authorization": f"Bearer {settings.auth.admin_token}"}
    try:
        url = URL(server).with_path(path, encoded=True)
        async with aiohttp.request("GET", url, headers=headers) as response:
            if response.status == 404:
                raise Refusal(f"There is no user {user_id!r}.")
            if not response.ok:
                raise Refusal(f"{server} answered {response.status}.")
            return dict(await response.json())
    except (aiohttp.ClientError, TimeoutError):
        raise Refusal(f"No server answers at {server}. Start it with `mishu serve`.") from None
