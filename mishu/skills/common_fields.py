"""The fields that every resource has. Words that cannot be read in full raise Unclear."""

from collections.abc import Callable
from datetime import datetime

from mishu.skills.selectors import Unclear
from mishu.skills.skill import Context
from mishu.text.amounts import Range, size_range
from mishu.text.folding import fold
from mishu.text.times import UNCHANGED, Window, is_half_read, last_change, window_of


def window(context: Context, words: str) -> Window | None:
    """None for words that are no time at all, and so may be part of a title."""
    if UNCHANGED.search(fold(words)):
        if not (then := last_change(words, context.now)):
            raise Unclear(words)
        return then
    if words and is_half_read(words, context.now):
        raise Unclear(words)
    return window_of(words, context.now) if words else None


def in_time(context: Context, words: str) -> Callable[[datetime | None], bool]:
    if not (then := window(context, words)):
        raise Unclear(words)
    return lambda at: at is not None and at in then


def in_range(words: str) -> Range:
    if not (sizes := size_range(words)):
        raise Unclear(words)
    return sizes
