"""An operator saves, scores and approves versions, rolls them out, and rolls them back."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, Field

from mishu.app.http.admin import audited
from mishu.app.http.routing import LARGE_BODY, Call, Route
from mishu.config.versions import Content
from mishu.operations.figures import Counts
from mishu.operations.refusals import Unknown
from mishu.operations.rollouts import Mode, Rollout
from mishu.operations.shadow import Findings
from mishu.operations.versions import Summary, Version

Number = Annotated[int, Field(ge=0, le=10**9)]


class VersionList(BaseModel):
    head: int = Field(description="The one to build on: the newest that may yet go live.")
    versions: list[Summary]


class Draft(BaseModel, extra="forbid"):
    content: Content
    note: str = Field(default="", max_length=500)
    base: Number | None = Field(
        default=None, description="The head that was edited. If it has moved, the answer is 409."
    )


class Start(BaseModel, extra="forbid"):
    version: Number
    mode: Mode
    percent: int = Field(default=10, ge=1, le=100, description="Of conversations, for a canary.")


class Rollback(BaseModel, extra="forbid"):
    version: Number | None = Field(default=None, description="Withdraw this one, or else nothing.")


class Standing(Rollout):
    figures: dict[int, Counts] = Field(default={}, description="Of each side, in a canary.")
    shadow: Findings | None = None


def _number(call: Call[Any]) -> int:
    number = call.request.match_info["number"]
    if not re.fullmatch("[0-9]{1,9}", number):
        raise Unknown(f"There is no version {number!r}.")
    return int(number)


async def list_versions(call: Call[None]) -> VersionList:
    """List the newest hundred versions, without their content."""
    operations = call.assistant.operations
    return VersionList(head=await operations.head(), versions=await operations.editions.store.all())


async def get_version(call: Call[None]) -> Version:
    """Show a version, with its content and its last score."""
    return await call.assistant.operations.editions.store.get(_number(call))


async def add_version(call: Call[Draft]) -> Version:
    """Save a draft. It changes nothing until it is scored, approved and rolled out."""
    version = await call.assistant.operations.draft(**dict(call.body))
    await audited(call, "version.draft", version=version.number)
    return version


async def score_version(call: Call[None]) -> Version:
    """Compare a version with the live one, and list what it reads better and worse."""
    return await call.assistant.operations.score(_number(call))


async def approve_version(call: Call[None]) -> Version:
    """Approve a draft that has been scored against the live version."""
    version = await call.assistant.operations.rollouts.approve(_number(call))
    assert version.score
    changes = {"better": len(version.score.better), "worse": len(version.score.worse)}
    await audited(call, "version.approve", "", version=version.number, **changes)
    return version


async def discard_version(call: Call[None]) -> None:
    """Discard a version that is not in use."""
    await call.assistant.operations.rollouts.discard(_number(call))
    await audited(call, "version.discard", version=_number(call))


async def get_rollout(call: Call[Any]) -> Standing:
    """Show which version is live, and how the one on trial is doing."""
    operations = call.assistant.operations
    standing = Standing(**dict(await operations.rollouts.current()))
    if (trial := standing.trial) and trial.mode == "shadow":
        standing.shadow = await operations.shadow.findings(trial)
    elif trial:
        sides = [standing.live, trial.version]
        standing.figures = await operations.figures.of_versions(sides, trial.since)
    return standing


async def roll_out(call: Call[Start]) -> Standing:
    """Run an approved version in shadow, on a share of conversations, or for everyone."""
    start = call.body
    await call.assistant.operations.rollouts.start(start.version, start.mode, start.percent)
    share = {"percent": start.percent} if start.mode == "canary" else {}
    await audited(call, f"rollout.{start.mode}", "", version=start.version, **share)
    return await get_rollout(call)


async def roll_back(call: Call[Rollback]) -> Standing:
    """End the trial. With none running, go back to the version that was live before."""
    withdrawn, rollout = await call.assistant.operations.rollouts.roll_back(call.body.version)
    await audited(call, "rollout.rollback", version=withdrawn, live=rollout.live)
    return await get_rollout(call)


_ONE = "/v1/admin/versions/{number}"

ROUTES = (
    Route("GET", "/v1/admin/versions", "admin", list_versions, response=VersionList),
    Route("POST", "/v1/admin/versions", "admin", add_version, Draft, Version, LARGE_BODY),
    Route("GET", _ONE, "admin", get_version, response=Version),
    Route("DELETE", _ONE, "admin", discard_version),
    Route("POST", f"{_ONE}/score", "admin", score_version, response=Version),
    Route("POST", f"{_ONE}/approve", "admin", approve_version, response=Version),
    Route("GET", "/v1/admin/rollout", "admin", get_rollout, response=Standing),
    Route("PUT", "/v1/admin/rollout", "admin", roll_out, Start, Standing),
    Route("POST", "/v1/admin/rollout/rollback", "admin", roll_back, Rollback, Standing),
)
