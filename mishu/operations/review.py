"""Users' ratings, and the requests that wait for an operator. Both are kept on the turn's row."""

import asyncio
from collections import Counter
from collections.abc import Collection
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field
from rapidfuzz import fuzz, process
from sqlalchemy import Row, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from mishu.operations.refusals import Unknown, UnknownTrace
from mishu.storage import tables
from mishu.storage.database import Database
from mishu.text.addresses import find_emails
from mishu.text.folding import runs
from mishu.text.phones import find_phones
from mishu.text.redaction import HIDDEN, redact

MOST_LISTED = 500
_TABLE = tables.turns
_LONGEST_TASK = 6  # turns
_ALIKE = 60  # of a hundred: the same wording with another name in it
_COMPARED = 120  # characters; dictated words come last, and say nothing of the wording
_ADDRESS, _NUMBER = "someone@example.com", "13800000000"  # they keep a sentence's shape

Rating = Literal["up", "down"]
Reason = Literal["declined", "unsure", "corrected", "disliked"]


class Case(BaseModel):
    trace_id: str
    at: datetime
    reason: Reason
    text: str
    comment: str | None


class Group(BaseModel):
    users: int
    reasons: dict[Reason, int]
    cases: list[Case] = Field(description="The newest first.")


class Queue(BaseModel):
    waiting: int
    groups: list[Group] = Field(description=f"Of the newest {MOST_LISTED}; the largest first.")


def for_reviewers(text: str) -> str:
    """With no secret, address or number: an example made from it outlives its user's data."""
    text = redact(text).replace(HIDDEN, "****")  # brackets are markup in an example
    for found in reversed(find_emails(text)):
        text = text[: found.start()] + _ADDRESS + text[found.end() :]
    for start, end in sorted(find_phones(text), reverse=True):
        text = text[:start] + _NUMBER + text[end:]
    return text


class Review:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def rate(
        self, user_id: str, trace_id: str, rating: Rating | None, comment: str = ""
    ) -> None:
        """No rating withdraws the one before. The turn must be the user's own."""
        key = {"user_id": user_id, "trace_id": trace_id}
        said = for_reviewers(comment) if rating and comment else None
        values: dict[str, str | None] = {"rating": rating, "comment": said}
        async with self._database.begin(user_id) as connection:
            found = await connection.execute(select(_TABLE).filter_by(**key))
            if not (row := found.first()):
                raise UnknownTrace(trace_id)
            if rating == "down" and not row.review and (text := await _request(connection, row)):
                values |= {"review": "disliked", "review_text": for_reviewers(text)}
            elif rating != "down" and row.review == "disliked":
                values |= {"review": None, "review_text": None}
            await connection.execute(update(_TABLE).filter_by(**key).values(values))

    async def queue(self) -> Queue:
        c, waits = _TABLE.c, _TABLE.c.review.is_not(None)
        named = c.review.label("reason"), c.review_text.label("text")
        query = select(c.user_id, c.trace_id, c.at, c.comment, *named).where(waits)
        async with self._database.read() as connection:
            waiting = await connection.scalar(select(func.count()).where(waits))
            rows = (await connection.execute(query.order_by(c.at.desc()).limit(MOST_LISTED))).all()
        cases = [(row.user_id, Case.model_validate(row._asdict())) for row in rows]
        return Queue(waiting=waiting or 0, groups=await asyncio.to_thread(_grouped, cases))

    async def texts(self, trace_ids: Collection[str]) -> list[str]:
        """The requests as the queue shows them, the newest first."""
        query = select(_TABLE.c.review_text).where(
            _TABLE.c.trace_id.in_(trace_ids), _TABLE.c.review.is_not(None)
        )
        async with self._database.read() as connection:
            found = list(await connection.scalars(query.order_by(_TABLE.c.at.desc())))
        if not found:
            raise Unknown("None of those turns is waiting for review.")
        return found

    async def close_cases(self, trace_ids: Collection[str]) -> None:
        done = update(_TABLE).where(_TABLE.c.trace_id.in_(trace_ids))
        async with self._database.begin() as connection:
            await connection.execute(done.values(review=None, review_text=None))


async def _request(connection: AsyncConnection, turn: Row[Any]) -> str:
    """The message that began the turn's task: a bare yes says nothing of what went wrong."""
    earlier = (
        select(_TABLE.c.text, _TABLE.c.trace)
        .filter_by(user_id=turn.user_id, session_id=turn.session_id)
        .where(_TABLE.c.number <= turn.number, _TABLE.c.trace.is_not(None))
        .order_by(_TABLE.c.number.desc())
    )
    for text, trace in await connection.execute(earlier.limit(_LONGEST_TASK)):
        if any(event["event"] == "plan" for event in trace.get("events", [])):
            return str(text)
    return str(turn.text)


def _grouped(cases: list[tuple[str, Case]]) -> list[Group]:
    """Each case joins the group whose first wording is most like its own, or starts one."""
    groups: dict[str, list[tuple[str, Case]]] = {}
    for user_id, case in cases:
        wording = " ".join(runs(case.text[:_COMPARED])) or case.text
        near = process.extractOne(wording, list(groups), scorer=fuzz.ratio, score_cutoff=_ALIKE)
        groups.setdefault(near[0] if near else wording, []).append((user_id, case))
    return [
        Group(
            users=len({user_id for user_id, _ in members}),
            reasons=Counter(case.reason for _, case in members),
            cases=[case for _, case in members],
        )
        for members in sorted(groups.values(), key=len, reverse=True)
    ]
