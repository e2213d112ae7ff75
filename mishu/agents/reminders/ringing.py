"""Deliver what has fallen due, once, however often a process dies or another joins."""

import asyncio
from datetime import datetime, timedelta
from functools import partial

import structlog

from mishu.agents.reminders.items import matter, moment, request
from mishu.agents.reminders.model import Reminder
from mishu.agents.reminders.store import Reminders
from mishu.agents.reminders.texting import errand_for
from mishu.skills.errands import Unattended
from mishu.skills.outcomes import Done
from mishu.skills.skill import Context
from mishu.text.times import region_of

LATEST_TEXT = timedelta(hours=2)  # after that, a text would only mislead
_LATE = timedelta(minutes=5)
_AT_ONCE = 50

log = structlog.get_logger()


class Ringer:
    def __init__(self, reminders: Reminders, unattended: Unattended, hold: timedelta) -> None:
        """What a dead process had taken is taken up again after `hold`."""
        self._reminders, self._unattended, self._hold = reminders, unattended, hold
        self._ringing: set[asyncio.Task[None]] = set()

    async def start_due(self) -> None:
        """It waits for none, so that a slow SMS provider delays nobody's notice."""
        for reminder in await self._reminders.take_due(_AT_ONCE, self._hold):
            task = asyncio.create_task(self._see_to(reminder))
            self._ringing.add(task)
            task.add_done_callback(self._ringing.discard)

    async def finish(self) -> None:
        await asyncio.gather(*self._ringing)

    async def _see_to(self, reminder: Reminder) -> None:
        user_id, now, due = reminder.origin.user_id, self._reminders.now(), reminder.next_time
        try:
            if not (context := await self._unattended.context(reminder.origin)):
                return await self._reminders.forget(user_id)
            if not due or due > now:  # taken only because a backup was restored
                change = {reminder.id: lambda old: old and old.but(restored=False)}
                await self._reminders.change(user_id, change)
                return None
            notice = await self._deliver(context, reminder, due, now)
            rung = partial(_rung, context, due, now, notice)
            await self._reminders.change(user_id, {reminder.id: rung})
        except Exception:  # it is taken again when the hold ends, and then nothing goes twice
            log.exception("a reminder broke off", reminder=reminder.id)

    async def _deliver(
        self, context: Context, reminder: Reminder, due: datetime, now: datetime
    ) -> str:
        say, zone = context.say, context.user.zone
        action_id = f"{reminder.id}.{int(due.timestamp())}"
        last = _last_by(context, reminder, due, now)
        what = matter(say, reminder, 500)
        lines = [say("reminders.notice", matter=what, when=moment(say, last))]
        if now - last > _LATE:
            lines.append(say("reminders.late"))
        if last != due:
            lines.append(say("reminders.missed_since", when=moment(say, due)))
        elif reminder.rang_for:
            lines.append(say("reminders.unfinished", when=moment(say, reminder.rang_for)))
        if reminder.repeat and reminder.repeat.is_unannounced(last, region_of(zone)):
            lines.append(say("reminders.unannounced", year=last.astimezone(zone).year))
        texted = False
        if reminder.phone:
            texted, how = await self._text(context, reminder, action_id, now - last)
            lines.append(how)
        text = "\n".join(lines)
        offer = request(say, reminder, "finish", last)
        mail = reminder.about[0].mail if len(reminder.about) == 1 else None
        await self._unattended.tell(
            reminder.origin,
            text,
            offer=offer,
            urgent=not texted,
            once=f"{action_id}.told",
            mail=mail,
        )
        return text

    async def _text(
        self, context: Context, reminder: Reminder, action_id: str, late: timedelta
    ) -> tuple[bool, str]:
        """Whether it went, and a line about that."""
        say = context.say
        if reminder.restored:
            return False, say("reminders.text_restored")
        if reminder.phone != context.user.phone:
            return False, say("reminders.text_other_number")
        if late > LATEST_TEXT:
            return False, say("reminders.text_too_late")
        outcome = await self._unattended.carry_out(
            context, errand_for(context, reminder), action_id
        )
        if isinstance(outcome, Done) and not outcome.trouble:
            return True, say("reminders.texted", phone=reminder.phone)
        return False, say("reminders.text_failed", why=outcome.text)


def _last_by(context: Context, reminder: Reminder, due: datetime, now: datetime) -> datetime:
    """Of the times that passed while no process was running, only the last is delivered."""
    zone, back = context.user.zone, timedelta(minutes=10)
    if not reminder.due or reminder.due > now:
        return due
    # Searched from the end, so that a month of five-minute steps is not walked through.
    while now - back > due and not _has_come(reminder.after(now - back, zone), now):
        back *= 4
    last, following = due, reminder.after(max(due, now - back), zone)
    while following and following <= now:
        last, following = following, reminder.after(following, zone)
    return last


def _has_come(at: datetime | None, now: datetime) -> bool:
    return bool(at and at <= now)


def _rung(
    context: Context, due: datetime, now: datetime, notice: str, old: Reminder | None
) -> Reminder | None:
    if not old or old.next_time != due:  # the user changed it meanwhile
        return old
    return old.but(
        due=old.after(now, context.user.zone) if _has_come(old.due, now) else old.due,
        extra=None if _has_come(old.extra, now) else old.extra,
        rang_for=_last_by(context, old, due, now),
        rang_at=now,
        notice=notice,
        restored=False,
    )
