"""The one moment that a time to do something stands for."""

from datetime import datetime, timedelta

from mishu.text.times.finder import window_of

_WORK_STARTS = 9
_USUAL_HOURS = (7, 9, 12, 14, 18, 20)  # for "tomorrow morning", and the like


def moment_of(text: str, now: datetime) -> datetime | None:
    """None if the words name no moment, as "next week" does not, or one that has passed."""
    window = window_of(text, now, coming=True)
    if not window or window.vague:
        return None
    middle = window.since + (window.until - window.since) / 2
    if window.grain in ("minute", "hour"):
        moments = [window.point or middle]
    elif window.grain == "day":
        moments = [window.since + timedelta(hours=_WORK_STARTS)]
    elif window.grain == "part_of_day":
        usual = (window.since.replace(hour=hour) for hour in _USUAL_HOURS)
        moments = sorted(filter(window.__contains__, usual), key=lambda at: abs(at - middle))
    else:
        return None
    return next((at.replace(microsecond=0) for at in moments if at > now), None)
