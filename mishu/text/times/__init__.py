"""Times in Chinese and English, as windows to search in.

`lexer` finds the words listed in zh.yaml and en.yaml, `grammar` says how they combine, `chart`
applies it, and `resolve` places the result on the calendar, with `festivals` and `lunar`.
With patterns.yaml, `starts`, `clocks`, `lengths` and `repeat_words` read when something is to be,
for how long and how often.
"""

from mishu.text.times.clocks import Clocks, day_and_clocks
from mishu.text.times.coming import moment_of, moved
from mishu.text.times.finder import (
    find_times,
    is_half_read,
    is_only_a_time,
    names_a_topic,
    starts_too_early,
    takes_working_out,
    window_of,
)
from mishu.text.times.lengths import duration_of, shift_of
from mishu.text.times.model import TimeSpan, Window
from mishu.text.times.repeat_words import ending, repeat_of
from mishu.text.times.repeats import Repeat, region_of
from mishu.text.times.starts import Starts, coming_window, starts_of
from mishu.text.times.unchanged import UNCHANGED, last_change

__all__ = [
    "UNCHANGED",
    "Clocks",
    "Repeat",
    "Starts",
    "TimeSpan",
    "Window",
    "coming_window",
    "day_and_clocks",
    "duration_of",
    "ending",
    "find_times",
    "is_half_read",
    "is_only_a_time",
    "last_change",
    "moment_of",
    "moved",
    "names_a_topic",
    "region_of",
    "repeat_of",
    "shift_of",
    "starts_of",
    "starts_too_early",
    "takes_working_out",
    "window_of",
]
