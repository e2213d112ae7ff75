"""What is noted with each turn, in the same write as its reply, for figures and review."""

from typing import Any

from mishu.operations.review import Reason, for_reviewers
from mishu.skills import acts
from mishu.supervisor.messages import Reply
from mishu.supervisor.ranking import READING
from mishu.supervisor.turn import Turn


def facts_of(turn: Turn, reply: Reply, version: int) -> dict[str, Any]:
    """Columns of the turn's row."""
    ms = round(turn.seconds * 1000)
    facts: dict[str, Any] = {"status": reply.status, "ms": ms, "version": version}
    if reply.status == "failed":
        facts["failed_agent"] = _failed_agent(turn)
    if found := _for_review(turn):
        facts |= {"review": found[0], "review_text": for_reviewers(found[1])}
    return facts


def _failed_agent(turn: Turn) -> str:
    steps = [event for event in turn.events if event["event"] == "step"]
    # A send whose outcome is unknown is a step that is done, and the turn's last.
    culprits = [step for step in steps if step["outcome"] == "failed"] or steps[-1:]
    return str(culprits[0]["skill"]).partition(".")[0] if culprits else "supervisor"


def _for_review(turn: Turn) -> tuple[Reason, str] | None:
    job, text = turn.job, turn.message.text
    events = {event["event"]: event for event in turn.events}
    tasks = [*job.tasks, *job.done] if job else []
    if (amend := events.get("amend")) and amend["edited"] and not amend["answered"] and tasks:
        return "corrected", tasks[0].text
    if "refused" in events and text:
        return "declined", text
    if "plan" not in events or not text:
        return None
    plan = events["plan"]["plan"]
    if plan["unread"] or any(task["goal"]["skill"] == acts.OTHER for task in plan["tasks"]):
        return "declined", text
    if "advice" in events or (job and job.waiting and job.waiting.step == READING):
        return "unsure", text
    return None
