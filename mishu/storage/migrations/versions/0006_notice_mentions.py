"""What a notice is about, so that the next message can point at it."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("notices", sa.Column("mentions", sa.JSON()))
