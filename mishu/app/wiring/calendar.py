"""Install the calendar agent."""

from functools import partial

from mishu.agents.calendar.agent import calendar_agent
from mishu.agents.calendar.connector import Calendars
from mishu.agents.calendar.diary import Diary
from mishu.agents.calendar.findings import CalendarPlace
from mishu.agents.mail.meeting_post import MeetingPost
from mishu.app.wiring.parts import Office


def install(office: Office) -> CalendarPlace:
    calendars = Calendars(office.base.clock)
    office.base.stack.push_async_callback(calendars.close)
    office.on_erase.append(calendars.drop)
    post = MeetingPost(office.sources.mailboxes, office.sources.mail)
    domains = office.base.settings.security.company_domains
    office.registry.add(calendar_agent(calendars, post, domains))
    return CalendarPlace(partial(Diary.open, calendars, post, domains))
