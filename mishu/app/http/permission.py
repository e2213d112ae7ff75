"""Reading by a tap comes under the switches and limits of the skill that reads the same by chat."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from mishu.app.http.problems import Problem
from mishu.app.http.routing import Call
from mishu.skills.gateway import seconds_for
from mishu.skills.quotas import over_quota, refuse_if_held_back
from mishu.skills.skill import Context


@asynccontextmanager
async def permitted(
    call: Call[None], skill_id: str, *, counted: bool = True
) -> AsyncIterator[Context]:
    """The caller's context, for as long as the skill may take. A `counted` use is a call of it."""
    assistant, user = call.assistant, call.user
    context, _ = await assistant.contexts.of(user, None)
    # A tap is in no conversation, so it takes no part in a version's trial.
    context = (await assistant.operations.live()).applied(context)
    skill, context = assistant.contexts.registry.offered(context, skill_id)
    if not skill:
        raise Problem(403, "switched_off", f"An operator has switched off {skill_id}.")
    if counted:
        events: list[dict[str, Any]] = []
        noting = replace(
            context, trace=lambda event, **more: events.append({"event": event} | more)
        )
        await over_quota(assistant.coordination, noting, skill_id)
        refuse_if_held_back(events)
    try:
        async with assistant.load.turn(user.id), asyncio.timeout(seconds_for(context, skill)):
            yield context
    except TimeoutError:
        raise Problem(504, "too_slow", "That took too long (limits.agent_seconds).") from None
