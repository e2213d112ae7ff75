"""A rebuildable search index of each user's mail, drive and notes."""

from mishu.memory.index.index import Index
from mishu.memory.index.long_text import LongText
from mishu.memory.index.model import (
    Found,
    Hit,
    IndexFailure,
    IndexProgress,
    Item,
    Skipped,
    Unread,
    Where,
)
from mishu.memory.index.notes import Notes
from mishu.memory.index.shelf import UserIndex

__all__ = [
    "Found",
    "Hit",
    "Index",
    "IndexFailure",
    "IndexProgress",
    "Item",
    "LongText",
    "Notes",
    "Skipped",
    "Unread",
    "UserIndex",
    "Where",
]
