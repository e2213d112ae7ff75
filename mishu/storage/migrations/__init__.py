"""Alembic's migrations. Alembic is imported late, as it takes a while."""

from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, text

from mishu.storage import tables
from mishu.storage.errors import StorageError

if TYPE_CHECKING:
    from alembic.config import Config


def revisions() -> list[str]:
    """Every schema that this release knows, the newest first."""
    from alembic.script import ScriptDirectory

    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def require_known(revision: str, what: str) -> None:
    if revision not in (known := revisions()):
        raise StorageError(
            f"{what} was written by a newer release of Mishu (schema {revision}; this one knows "
            f"up to {known[0]}). Upgrade Mishu, or restore an older backup."
        )


def migrate(connection: Connection, what: str) -> None:
    """The caller's transaction must keep other processes out."""
    from alembic import command
    from alembic.runtime.migration import MigrationContext

    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None:
        require_known(current, what)
    if current != revisions()[0]:
        command.upgrade(_config(connection), "head")


def start_over(connection: Connection, revision: str) -> set[str]:
    """Replace Mishu's tables with the empty ones of an earlier schema, and give their names."""
    from alembic import command

    tables.metadata.drop_all(connection)
    connection.execute(text("DELETE FROM alembic_version"))
    others = set(inspect(connection).get_table_names())
    command.upgrade(_config(connection), revision)
    return set(inspect(connection).get_table_names()) - others


def _config(connection: Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "mishu.storage:migrations")
    return config
