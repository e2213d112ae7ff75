"""The stored versions. An edit is a new version: only an erasure changes one that is there."""

from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import Row, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from mishu.clock import Clock
from mishu.config.versions import Content
from mishu.operations.refusals import OutOfTurn, Unknown
from mishu.storage import tables
from mishu.storage.database import Database

SCOPE = "versions"  # of every transaction that changes a version or the roll-out
_TABLE = tables.versions
_MOST_LISTED = 100

State = Literal["draft", "approved", "withdrawn", "discarded"]


class Change(BaseModel):
    text: str
    wanted: str = Field(description="Its skills and slots, as annotated.")
    before: str
    after: str


class Tally(BaseModel):
    sentences: int
    before: int = Field(description="How many the live version reads wholly right, and is sure of.")
    after: int


class Score(BaseModel):
    against: int = Field(description="The version that was live.")
    held_out: Tally
    examples: Tally
    better: list[Change]
    worse: list[Change]
    narrow: list[Change] = Field(
        default=[], description="Examples that are now read right, though a rewording is not."
    )
    unmeasured: list[str] = Field(description="Changed parts that no reading can show.")


class Summary(BaseModel):
    number: int = Field(description="0 stands for the settings alone.")
    at: datetime | None = None
    state: State = Field(description="`withdrawn` was approved, and then rolled back.")
    note: str = ""
    score: Score | None = None

    def require_score(self, live: int) -> None:
        if not self.score or self.score.against != live:
            raise OutOfTurn(f"Score version {self.number} against the live version first.")


class Version(Summary):
    content: Content


def _fields(row: Row[Any]) -> dict[str, Any]:
    return row._asdict() | {"at": datetime.fromtimestamp(row.at, UTC)}


async def fetch(connection: AsyncConnection, number: int) -> Version:
    if number == 0:
        return Version(number=0, state="approved", content=Content())
    row = (await connection.execute(select(_TABLE).filter_by(number=number))).first()
    if row is None:
        raise Unknown(f"There is no version {number}.")
    return Version.model_validate(_fields(row))


async def mark(connection: AsyncConnection, number: int, state: State) -> None:
    await connection.execute(update(_TABLE).filter_by(number=number).values(state=state))


class VersionStore:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def get(self, number: int) -> Version:
        async with self._database.read() as connection:
            return await fetch(connection, number)

    async def all(self) -> list[Summary]:
        """The newest first, without those discarded."""
        query = select(*(_TABLE.c[name] for name in Summary.model_fields))
        query = query.where(_TABLE.c.state != "discarded").order_by(_TABLE.c.number.desc())
        async with self._database.read() as connection:
            rows = await connection.execute(query.limit(_MOST_LISTED))
        return [Summary.model_validate(_fields(row)) for row in rows]

    async def head(self, live: int) -> int:
        """The version that the next edit builds on: the newest that may yet go live."""
        async with self._database.read() as connection:
            return await _head(connection, live)

    async def add(self, content: Content, note: str, base: int | None, live: int) -> Version:
        """A new draft. It takes the place of `base`, if that is a draft too."""
        async with self._database.begin(SCOPE) as connection:
            if base is not None:
                if base != (head := await _head(connection, live)):
                    raise OutOfTurn(f"The version to build on is now {head}. Load it again.")
                if (earlier := await fetch(connection, base)).state == "draft":
                    await mark(connection, base, "discarded")
                    note = "\n".join(dict.fromkeys(filter(None, [earlier.note, note])))
            number = (await connection.scalar(select(func.max(_TABLE.c.number))) or 0) + 1
            row = {"number": number, "at": self._clock().timestamp(), "note": note}
            await connection.execute(
                insert(_TABLE).values(state="draft", content=content.model_dump(mode="json"), **row)
            )
            return await fetch(connection, number)

    async def keep_score(self, number: int, score: Score) -> None:
        async with self._database.begin(SCOPE) as connection:
            await connection.execute(
                update(_TABLE).filter_by(number=number).values(score=score.model_dump())
            )


async def _head(connection: AsyncConnection, live: int) -> int:
    coming = select(func.max(_TABLE.c.number)).where(_TABLE.c.state.in_(("draft", "approved")))
    return max(await connection.scalar(coming) or 0, live)
