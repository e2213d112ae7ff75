"""How often an agent or a skill may be called, by one user and by all of them."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from mishu.errors import Busy
from mishu.skills.outcomes import Failed
from mishu.skills.skill import Context
from mishu.storage.coordination import Coordination

_MINUTE = 60


async def over_quota(coordination: Coordination, context: Context, skill_id: str) -> Failed | None:
    """Count one call. The user's own limits come first, so a flood spends nobody else's share."""
    for setting, whose in (("calls_per_minute", context.user.id), ("total_calls_per_minute", "")):
        limits: dict[str, int] = getattr(context.limits, setting)
        for name in filter(limits.__contains__, (skill_id, skill_id.partition(".")[0])):
            if wait := await coordination.admit(f"calls/{name}/{whose}", limits[name], _MINUTE):
                limit, seconds = f"limits.{setting}.{name}", math.ceil(wait)
                context.trace("limit", skill=skill_id, limit=limit, retry_after=seconds)
                return Failed(text=context.say("skills.call_limit", count=seconds), retry=True)
    return None


def refuse_if_held_back(events: Sequence[Mapping[str, Any]]) -> None:
    """Raises Busy if the turn met a limit and changed nothing, so that it can be dropped whole."""
    met = [event for event in events if event["event"] == "limit"]
    if met and not any(event["event"] == "act" for event in events):
        last = max(met, key=lambda event: event["retry_after"])
        detail = f"{last['skill']} is called too often ({last['limit']}). Nothing was done."
        raise Busy("too_many_calls", detail, last["retry_after"])
