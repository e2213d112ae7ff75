"""Turn documents and pictures into text."""

from mishu.documents.extract import Extract, Gap
from mishu.documents.kinds import (
    Unreadable,
    can_read,
    is_a_sheet,
    is_picture,
    is_recording,
    needs_ocr,
)
from mishu.documents.reader import Reader

__all__ = [
    "Extract",
    "Gap",
    "Reader",
    "Unreadable",
    "can_read",
    "is_a_sheet",
    "is_picture",
    "is_recording",
    "needs_ocr",
]
