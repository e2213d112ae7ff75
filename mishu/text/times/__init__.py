"""Times in Chinese and English, as windows to search in.

`lexer` finds the words listed in zh.yaml and en.yaml, `grammar` says how they combine, `chart`
applies it, and `resolve` places the result on the calendar, with `festivals` and `lunar`.
"""

from mishu.text.times.coming import moment_of, moved
from mishu.text.times.finder import (
    find_times,
    is_half_read,
    is_only_a_time,
    names_a_topic,
    takes_working_out,
    window_of,
)
from mishu.text.times.model import TimeSpan, Window
from mishu.text.times.unchanged import UNCHANGED, last_change

__all__ = [
    "UNCHANGED",
    "TimeSpan",
    "Window",
    "find_times",
    "is_half_read",
    "is_only_a_time",
    "last_change",
    "moment_of",
    "moved",
    "names_a_topic",
    "takes_working_out",
    "window_of",
]
