"""Events, as texts that may answer a question."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta

from mishu.agents.calendar import showing
from mishu.agents.calendar.diary import Diary
from mishu.agents.calendar.known import KIND, Known
from mishu.agents.calendar.matching import one_of_each_series
from mishu.skills.findings import Findings
from mishu.skills.outcomes import Item
from mishu.skills.skill import Context
from mishu.text.folding import fold
from mishu.text.questions.question import Question
from mishu.text.questions.records import Record

_BACK, _AHEAD = timedelta(days=60), timedelta(days=180)
_MOST = 30


class CalendarPlace:
    """Requests that are only in mail are found there."""

    def __init__(self, open_diary: Callable[[Context], Awaitable[Diary]]) -> None:
        self._open_diary = open_diary

    async def is_there(self, context: Context) -> bool:
        return bool(context.user.calendar)

    async def find(self, context: Context, question: Question) -> Findings:
        diary = await self._open_diary(context)
        events = await diary.between(context.now - _BACK, context.now + _AHEAD)
        findings = await asyncio.to_thread(_fitting, context, question, events)
        findings.gaps += diary.gaps_in_reading()
        return findings

    async def beside(self, context: Context, question: Question, items: Sequence[Item]) -> Findings:
        events = [Known.in_item(one) for one in items if one.kind == KIND]
        if not events:
            return Findings()
        diary = await self._open_diary(context)
        return _findings(context, [now for one in events if (now := await diary.stored(one))])


def _fitting(context: Context, question: Question, events: list[Known]) -> Findings:
    def is_touched(event: Known) -> bool:
        text = fold(f"{event.title}\n{event.place}\n{event.description}")
        is_in_it = any(one.email in question.people for one in event.others)
        return is_in_it or any(term.found_in(text) for term in question.needs)

    windows = [window for term in question.terms for window in term.windows]
    dated = [one for one in events if any(one.start in window for window in windows)]
    events = [*one_of_each_series(list(filter(is_touched, events)), context.now), *dated]
    nearest = sorted(events, key=lambda one: (one.end < context.now, abs(one.start - context.now)))
    return _findings(context, list({one.key: one for one in nearest}.values())[:_MOST])


def _findings(context: Context, events: Sequence[Known]) -> Findings:
    say, findings = context.say, Findings()
    for event in events:
        item = showing.item(context, event)
        details = [line.removeprefix("> ") for line in showing.details(context, event)]
        findings.items[item.key] = [item]
        findings.records.append(
            Record(
                key=item.key,
                label=say("calendar.cited", title=details[0]),
                title=event.title,
                text="\n".join(details[1:]).replace("\n> ", "\n"),
                about=f"{say('calendar.any_event')} {item.about}",
                at=event.start if event.end < context.now else None,
                happens=event.start,
                people=frozenset(one.email for one in event.others),
            )
        )
    return findings
