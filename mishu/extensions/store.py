"""Every version of what the admin routes declared. Declarations hold secrets, so are encrypted."""

from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import ColumnElement, delete, func, insert, select, update

from mishu.clock import Clock
from mishu.config.extensions import Declaration
from mishu.extensions.tool import ExtensionError
from mishu.storage import tables
from mishu.storage.database import Database
from mishu.storage.errors import WrongKey
from mishu.storage.vault import Vault

_TABLE = tables.extensions
_DECLARATION: TypeAdapter[Declaration] = TypeAdapter(Declaration)


@dataclass(frozen=True)
class Version:
    id: str
    number: int
    at: datetime
    state: str  # "enabled", "disabled", or "past" for one that is not the current version
    sealed: bytes


class Versions:
    def __init__(self, database: Database, vault: Vault, clock: Clock) -> None:
        self._database, self._vault, self._clock = database, vault, clock

    async def current(self) -> list[Version]:
        return await self._select(_TABLE.c.state != "past")

    async def of(self, id: str) -> list[Version]:
        return await self._select(_TABLE.c.id == id)

    async def _select(self, condition: ColumnElement[bool]) -> list[Version]:
        async with self._database.read() as connection:
            rows = await connection.execute(select(_TABLE).where(condition).order_by("version"))
        return [
            Version(row.id, row.version, datetime.fromtimestamp(row.at, UTC), row.state, row.sealed)
            for row in rows
        ]

    def open(self, version: Version) -> Declaration:
        try:
            return _DECLARATION.validate_json(self._vault.open(_owner(version.id), version.sealed))
        except (WrongKey, ValidationError):
            raise ExtensionError(
                "it was stored under another secret_key or release: declare it again"
            ) from None

    async def add(self, id: str, declaration: Declaration) -> None:
        """Keep a new version, and make it the current one."""
        sealed = self._vault.seal(_owner(id), declaration.model_dump_json().encode())
        row = {"id": id, "at": self._clock().timestamp(), "sealed": sealed}
        async with self._database.begin() as connection:
            last = await connection.scalar(select(func.max(_TABLE.c.version)).filter_by(id=id))
            await connection.execute(update(_TABLE).filter_by(id=id).values(state="past"))
            await connection.execute(
                insert(_TABLE).values(
                    version=(last or 0) + 1, state=_state(declaration.enabled), **row
                )
            )

    async def use(self, id: str, number: int, *, enabled: bool) -> None:
        async with self._database.begin() as connection:
            await connection.execute(update(_TABLE).filter_by(id=id).values(state="past"))
            await connection.execute(
                update(_TABLE).filter_by(id=id, version=number).values(state=_state(enabled))
            )

    async def remove(self, id: str) -> None:
        async with self._database.begin() as connection:
            await connection.execute(delete(_TABLE).filter_by(id=id))


def _state(enabled: bool) -> str:
    return "enabled" if enabled else "disabled"


def _owner(id: str) -> str:
    return str(_TABLE.c.sealed.info["sealed_for"]).format(id=id)
