"""Stored steps that look for mail or files hold a selector, and conversations are version 2.

    before  {"senders": ["韩梅"], "latest": true, "purpose": "read"}
    after   {"which": {"resource": "mail", "where": [{"field": "from", "values": ["韩梅"]}],
                       "order": "latest"}, "purpose": "read"}

Traces and shadow differences record what happened, so they keep the form that they had.
"""

import json
import logging
from collections.abc import Callable, Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Json = dict[str, Any]

_BATCH = 200
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_RESOURCES = {
    "mail.find": "mail",
    "mail.search": "mail",
    "drive.find": "file",
    "drive.search": "file",
}
_ATTACHING = ("mail.send", "mail.reply", "mail.forward", "mail.draft")
#: Arguments, each with the field that it becomes.
_PEOPLE = {"senders": "from", "recipients": "sent_to"}
_PHRASES = {"file": "file", "detail": "detail", "folder": "folder", "box": "box", "when": "time"}
_CUES = ("unread", "starred", "attached", "sent")

log = logging.getLogger(__name__)


def upgrade() -> None:
    _rewrite("checkpoints", ["user_id", "session_id"], "checkpoint", _upgrade_conversation)
    _rewrite("memories", ["id"], "value", _upgrade_workflow, sa.column("kind") == "workflow")


def _rewrite(
    name: str,
    keys: list[str],
    column: str,
    change: Callable[[Json], None],
    *only: sa.ColumnElement[bool],
) -> None:
    connection = op.get_bind()
    table = sa.table(name, *(sa.column(key) for key in keys), sa.column(column, sa.JSON()))
    # Parsed here, where one bad row can be passed over. SQLite's text may not even be UTF-8.
    is_sqlite = connection.dialect.name == "sqlite"
    raw: sa.types.TypeEngine[Any] = sa.LargeBinary() if is_sqlite else sa.Text()
    order = [table.c[key] for key in keys]
    query = sa.select(sa.cast(table.c[column], raw), *order).where(*only)
    for stored, *key in _in_batches(connection, query, order):
        row = dict(zip(keys, key, strict=True))
        try:
            before, after = json.loads(stored), json.loads(stored)
            change(after)
        except _DAMAGE:
            log.warning("A damaged row of %s was left as it is: %s", name, row)
            continue
        if after != before:
            connection.execute(sa.update(table).filter_by(**row).values({column: after}))


def _in_batches(
    connection: sa.Connection, query: sa.Select[*tuple[Any, ...]], keys: list[sa.ColumnClause[Any]]
) -> Iterator[sa.Row[*tuple[Any, ...]]]:
    """The query's last columns must be the keys."""
    first = batch = query.order_by(*keys).limit(_BATCH)
    while rows := connection.execute(batch).all():
        yield from rows
        batch = first.where(sa.tuple_(*keys) > sa.tuple_(*rows[-1][-len(keys) :]))


def _upgrade_conversation(conversation: Json) -> None:
    if conversation["version"] != 1:
        return
    conversation["version"] = 2
    conversation["awaiting_reply"] = conversation.pop("fresh", False)
    for job in conversation.get("jobs", []):
        _upgrade_tasks([*job["tasks"], *job.get("done", [])])
        _upgrade_learnt(job.get("lesson") or {})
    _upgrade_tasks(conversation.get("last_done", []))


def _upgrade_workflow(memory: Json) -> None:
    """A named workflow has tasks, and a learnt one has steps."""
    _upgrade_tasks(memory["plan"].get("tasks", []))
    _upgrade_learnt(memory["plan"])


def _upgrade_learnt(workflow: Json) -> None:
    """Its steps hold the user's words, which are planned at each run, so they need no selector."""
    for step in workflow.get("steps", []):
        if step["skill"] == "mail.search":
            step["slots"].pop("question", None)  # it was never read, and is refused now


def _upgrade_tasks(tasks: list[Json]) -> None:
    for task in tasks:
        goal = task["goal"]
        # What a declared agent has yet to call, once its question is answered.
        calls = (goal["args"].get("mishu_thread") or {}).get("calls", [])
        for step in [*task.get("lookups", []), goal, *calls]:
            if step["skill"] in _RESOURCES and "which" not in step["args"]:
                _upgrade_step(step, goal["skill"])
        _upgrade_tasks(task.get("rivals", []))


def _upgrade_step(step: Json, goal: str) -> None:
    skill, args = step["skill"], step["args"]
    args["which"] = _take_selector(args, _RESOURCES[skill])
    if skill == "mail.search":
        args.pop("question", None)  # it was never read, and is refused now
    # To "act" on a folder now means the folder itself, which cannot be attached.
    if skill == "drive.find" and goal in _ATTACHING and args.get("purpose", "act") == "act":
        args["purpose"] = "attach"


def _take_selector(args: Json, resource: str) -> Json:
    """Takes the arguments that describe the items out of `args`."""
    where: list[Json] = []
    for name, field in _PEOPLE.items():
        if people := args.pop(name, []):
            where.append(_test(field, people))
    where += [_test("topic", [topic]) for topic in args.pop("topics", [])]
    for name, field in _PHRASES.items():
        if words := args.pop(name, ""):
            where.append(_test(field, [words]))
    where += [_test(cue, [""]) for cue in _CUES if args.pop(cue, False)]
    spared = [{"unless": _test("except", [words])} for words in args.pop("keep", [])]
    orders = [order for order in ("latest", "oldest") if args.pop(order, False)]
    return {
        "resource": resource,
        "where": [*where, *spared],
        "order": orders[0] if orders else None,
        "count": "",
        # With an exception, "the latest" meant all the others, and not just one of them.
        "every": args.pop("every", False) or bool(orders and spared),
        "ref": args.pop("ref", ""),
        "ordinal": args.pop("ordinal", ""),
    }


def _test(field: str, values: list[str]) -> Json:
    return {"field": field, "values": values}
